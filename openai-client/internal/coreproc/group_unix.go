//go:build unix

package coreproc

import (
	"os"
	"syscall"
)

// ownGroup keeps a terminal's Ctrl-C from the child, which must outlive the calls in progress.
func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killGroup also ends what the child started, such as the server behind npx.
func killGroup(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
