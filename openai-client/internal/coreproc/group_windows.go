package coreproc

import (
	"os"
	"syscall"
)

// ownGroup keeps a console's Ctrl-C from the child, which must outlive the calls in progress.
func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func killGroup(p *os.Process) { _ = p.Kill() }
