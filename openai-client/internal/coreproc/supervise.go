package coreproc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"gauvendi/shared/introduction"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/version"
)

const (
	// A start may have to wait for another process's migration.
	startTimeout = time.Minute
	firstBackoff = 50 * time.Millisecond
	maxBackoff   = 10 * time.Second
	// A run that lasted this long, or answered a call, was not part of a crash loop.
	steadyRun       = 10 * time.Second
	protocolVersion = "2025-11-25"
)

// startError is a start that the child itself, or the system, turned down.
type startError struct{ error }

// Started yields one value: nil when the child first answers, or the end of its log
// if it exits before that.
func (c *Child) Started() <-chan error { return c.started }

// Run keeps the child running until ctx ends, and returns when it has exited.
func (c *Child) Run(ctx context.Context) {
	defer c.setState(nil, true)
	reported := false
	backoff := firstBackoff
	for {
		began := time.Now()
		p, err := c.start(ctx)
		if _, refused := errors.AsType[startError](err); !reported && (err == nil || refused) {
			reported = true
			c.started <- err
		}
		if err == nil {
			c.setState(p, false)
			c.config.Log.Info("child started", "pid", p.cmd.Process.Pid)
			err = c.watch(ctx, p)
		} else {
			c.setState(nil, true)
		}
		if ctx.Err() != nil {
			return
		}

		if p != nil && p.served.Load() || time.Since(began) > steadyRun {
			backoff = firstBackoff
		}
		c.config.Log.Error("child stopped", "reason", err.Error(), "restartIn", backoff.String())
		select {
		case <-time.After(backoff):
		case <-ctx.Done():
			return
		}
		backoff = min(2*backoff, maxBackoff)
		c.config.OnRestart()
	}
}

func (c *Child) start(ctx context.Context) (*process, error) {
	p, err := spawn(c.config, func() {
		select {
		case c.toolsChanged <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return nil, startError{err}
	}
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	if err = c.handshake(ctx, p); err == nil {
		return p, nil
	}
	p.stop(drainGrace)
	if state := p.cmd.ProcessState; errors.Is(err, ErrDied) && state.Exited() {
		return nil, startError{errors.New(cmp.Or(p.logTail, state.String()))}
	}
	return nil, fmt.Errorf("no MCP handshake: %w", err)
}

func (c *Child) handshake(ctx context.Context, p *process) error {
	reply, err := p.request(ctx, "initialize", map[string]any{
		"protocolVersion": protocolVersion,
		"capabilities":    map[string]any{},
		"clientInfo":      map[string]any{"name": "gauvendi-adapter", "version": version.Number},
	})
	if err != nil {
		return err
	}
	var hello struct {
		Instructions string        `json:"instructions"`
		ServerInfo   rawjson.Value `json:"serverInfo"`
	}
	if err := reply.Decode(&hello); err != nil {
		return err
	}
	var introduced introduction.Introduction
	if rawjson.Decode(hello.ServerInfo, &introduced) != nil {
		introduced = introduction.Introduction{} // a server with a malformed icon can still serve
	}
	introduced.Instructions = hello.Instructions
	c.mu.Lock()
	c.introduction = introduced
	c.mu.Unlock()
	p.post(outgoing{Method: "notifications/initialized"})
	_, err = c.listTools(ctx, p)
	return err
}

// watch returns, with the reason, once the process is gone.
func (c *Child) watch(ctx context.Context, p *process) error {
	pings := time.NewTicker(c.config.HangAfter / 4)
	defer pings.Stop()
	for {
		var probe func(context.Context)
		select {
		case <-ctx.Done():
			p.stop(stopGrace)
			return ctx.Err()
		case <-p.closed:
			p.stop(drainGrace)
			return errors.New(p.cmd.ProcessState.String())
		case <-c.toolsChanged:
			probe = func(ctx context.Context) { _, _ = c.listTools(ctx, p) }
		case <-pings.C:
			probe = func(ctx context.Context) { _, _ = p.request(ctx, "ping", nil) }
		}
		// Any message is a sign of life: a busy child may be slow, and some know no ping.
		heard := p.heard.Load()
		probeCtx, cancel := context.WithTimeout(ctx, c.config.HangAfter)
		probe(probeCtx)
		cancel()
		if p.heard.Load() == heard && ctx.Err() == nil && !p.isClosed() {
			p.stop(0)
			return fmt.Errorf("killed after %s of silence", c.config.HangAfter)
		}
	}
}
