// Package doctor examines an installation, and says in plain words what is wrong or unsafe. It sends no message and books nothing.
package doctor

import (
	"fmt"
	"io"
	"strings"
)

// Level is how much a finding matters.
type Level string

// The levels of a finding.
const (
	OK Level = "OK"
	// Off is an optional part that is not set up.
	Off Level = "Off"
	// Warning works, but is unsafe or unlikely to be meant.
	Warning Level = "Warning"
	// Problem does not work.
	Problem Level = "Problem"
)

// Report prints each finding as it is made, since a service that is down takes its time to fail.
type Report struct {
	Out                io.Writer
	Problems, Warnings int
}

// Add notes a finding.
func (r *Report) Add(level Level, topic, format string, args ...any) {
	switch level {
	case Problem:
		r.Problems++
	case Warning:
		r.Warnings++
	}
	fmt.Fprintf(r.Out, "%-8s %s: %s.\n", level, topic, strings.TrimSuffix(fmt.Sprintf(format, args...), "."))
}
