//go:build !unix

package pgtest

import "os/exec"

func unprivileged(*exec.Cmd) {}

func handOver(string) error { return nil }
