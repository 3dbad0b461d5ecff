// Package jobs describes work that follows a write or comes round on a timer.
// It keeps the queue's library out of the packages that make and do such work.
package jobs

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// Job is one piece of work. It is stored in the transaction that causes it.
type Job struct {
	Kind string
	// Args is stored as JSON. It holds ids, never a guest's details or a secret.
	Args any
	// RunAt delays the job; zero is now.
	RunAt time.Time
}

// Handler does the jobs of one kind. A job may run again after a crash. An error
// means "try again later", unless it is marked by GiveUp; its text is stored, so
// it names no guest and no secret URL.
type Handler struct {
	Kind string
	Do   func(ctx context.Context, args json.RawMessage) error
	// Every, if set, also runs the job at that interval, on one process, with no arguments.
	Every time.Duration
}

// Handle makes the handler of jobs whose arguments are a T.
func Handle[T any](kind string, do func(context.Context, T) error) Handler {
	return Handler{Kind: kind, Do: func(ctx context.Context, raw json.RawMessage) error {
		var args T
		if err := json.Unmarshal(raw, &args); err != nil {
			return GiveUp(err)
		}
		return do(ctx, args)
	}}
}

type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

// GiveUp marks a failure that trying again cannot fix.
func GiveUp(err error) error { return finalError{err} }

func GaveUp(err error) bool {
	_, final := errors.AsType[finalError](err)
	return final
}

// Failure is a job that was given up.
type Failure struct {
	ID    int64
	Kind  string
	Args  json.RawMessage
	Error string
	// Kept is the Error with its facts, as a locale.Kept.
	Kept string
	At   time.Time
}

// Backlog is jobs that are overdue, and still being tried.
type Backlog struct {
	Count int
	Since time.Time
	// Error is that of the latest which has failed. While every try still hangs, it says so. It is a locale.Kept.
	Error string
}

// Abilities say what the workers that are alive can do. A core without jobs,
// such as a desktop's, learns from them what it may promise.
type Abilities struct {
	Alive   bool `json:"-"`
	Mail    bool `json:"mail,omitempty"`
	SMS     bool `json:"sms,omitempty"`
	Payment bool `json:"payment,omitempty"`
	// Links is true when the worker knows the public URL that mail links to.
	Links bool `json:"links,omitempty"`
	// Connections is the version of the desk's connections that the worker has taken up.
	Connections int64 `json:"connections,omitempty"`
}
