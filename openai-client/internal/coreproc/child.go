// Package coreproc spawns an MCP server over stdio, keeps it running and calls it.
//
// It has a client of its own because go-sdk's neither restarts a child nor survives
// a stray line, and scans each reply several times.
package coreproc

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"sync"
	"time"

	"gauvendi/shared/introduction"
	"gauvendi/shared/rawjson"
)

// The ways in which a call fails without an answer from the child.
var (
	ErrDown     = errors.New("the child is not running")
	ErrBusy     = errors.New("the child has too many calls in progress")
	ErrDied     = errors.New("the child stopped before it answered")
	ErrBadReply = errors.New("the child's reply is too large or malformed")
)

// Config says how to run a child.
type Config struct {
	Command []string
	Env     []string
	// HangAfter is how long the child may stay silent after a ping. It is also how
	// long a call waits for a child that is starting.
	HangAfter time.Duration
	MaxCalls  int
	Log       *slog.Logger
	// Stderr receives the child's own JSON log lines.
	Stderr    io.Writer
	OnRestart func()
}

// Child is a supervised server. Its methods are safe for concurrent use.
type Child struct {
	config Config
	slots  chan struct{}
	// toolsChanged holds a note that the child announced a new tool list.
	toolsChanged chan struct{}
	started      chan error

	mu sync.Mutex
	// running is nil between runs, and failing is true if the latest start failed.
	running *process
	failing bool
	// changed is closed and replaced whenever those two are set.
	changed      chan struct{}
	tools        *Tools
	introduction introduction.Introduction
	watchers     []func()
}

// New prepares a child. Run starts it.
func New(config Config) *Child {
	return &Child{
		config:       config,
		slots:        make(chan struct{}, config.MaxCalls),
		toolsChanged: make(chan struct{}, 1),
		started:      make(chan error, 1),
		changed:      make(chan struct{}),
	}
}

// Call is one tools/call.
type Call struct {
	Name      string         `json:"name"`
	Arguments rawjson.Value  `json:"arguments"`
	Meta      map[string]any `json:"_meta,omitempty"`
	// OnProgress, if set, receives the child's progress reports.
	OnProgress func(Progress) `json:"-"`
}

// CallTool sends the call once. A JSON-RPC error comes back as a *jsonrpc.Error.
func (c *Child) CallTool(ctx context.Context, call Call) (*Reply, error) {
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	default:
		return nil, ErrBusy
	}
	p, err := c.await(ctx)
	if err != nil {
		return nil, err
	}
	id := p.nextID()
	if call.OnProgress != nil {
		// Clients choose their tokens and would collide, so the child sees the call's id.
		meta := map[string]any{"progressToken": id}
		maps.Copy(meta, call.Meta)
		call.Meta = meta
	}
	reply, err := p.exchange(ctx, id, "tools/call", call, call.OnProgress)
	if err == nil {
		p.served.Store(true)
	}
	return reply, err
}

// Request sends any other request.
func (c *Child) Request(ctx context.Context, method string, params any) (*Reply, error) {
	p, err := c.await(ctx)
	if err != nil {
		return nil, err
	}
	return p.request(ctx, method, params)
}

// Introduction is what the child told its client at its latest start.
func (c *Child) Introduction(ctx context.Context) introduction.Introduction {
	if _, err := c.Tools(ctx); err != nil {
		return introduction.Introduction{}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.introduction
}

// await waits out a restart, but not a child whose latest start failed.
func (c *Child) await(ctx context.Context) (*process, error) {
	var deadline <-chan time.Time
	for {
		c.mu.Lock()
		running, failing, changed := c.running, c.failing, c.changed
		c.mu.Unlock()
		switch {
		case running != nil && !running.isClosed():
			return running, nil
		case failing:
			return nil, ErrDown
		case deadline == nil:
			deadline = time.After(c.config.HangAfter)
		}
		select {
		case <-changed:
		case <-deadline:
			return nil, ErrDown
		case <-ctx.Done():
			return nil, ErrDown
		}
	}
}

func (c *Child) setState(running *process, failing bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running, c.failing = running, failing
	close(c.changed)
	c.changed = make(chan struct{})
}
