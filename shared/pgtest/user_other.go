//go:build !unix

package pgtest

import "os/exec"

func unprivileged(*exec.Cmd) {}

func HandOver(string) error { return nil }
