// Package doctor examines an installation, and says in plain words what is wrong or unsafe. It sends no message and books nothing.
package doctor

import (
	"fmt"
	"io"
	"strings"
)

// Level is how much a Finding matters.
type Level string

// The levels of a Finding.
const (
	OK Level = "OK"
	// Off is an optional part that is not set up.
	Off Level = "Off"
	// Warning works, but is unsafe or unlikely to be meant.
	Warning Level = "Warning"
	// Problem does not work.
	Problem Level = "Problem"
)

// Finding is one thing that was looked at.
type Finding struct {
	Level       Level
	Topic, Text string
}

// Report prints each finding as it is made, since a service that is down takes its time to fail.
type Report struct {
	Out      io.Writer
	Findings []Finding
}

// Add notes a finding.
func (r *Report) Add(level Level, topic, format string, args ...any) {
	text := strings.TrimSuffix(fmt.Sprintf(format, args...), ".") + "."
	r.Findings = append(r.Findings, Finding{level, topic, text})
	fmt.Fprintf(r.Out, "%-8s %s: %s\n", level, topic, text)
}

// Count is the number of findings at a level.
func (r *Report) Count(level Level) (n int) {
	for _, finding := range r.Findings {
		if finding.Level == level {
			n++
		}
	}
	return n
}
