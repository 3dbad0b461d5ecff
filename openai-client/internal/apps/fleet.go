package apps

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
)

// Launch says which of a manifest's children to spawn, and how.
type Launch struct {
	Audiences []manifest.Audience
	// Command replaces the command of every child.
	Command string
	// Env is added to the variables that the manifest lists.
	Env      map[manifest.Audience][]string
	MaxCalls int
	Stderr   io.Writer
}

// Fleet is the running children of one adapter.
type Fleet struct {
	apps     map[manifest.Audience]*App
	stop     context.CancelFunc
	running  sync.WaitGroup
	publicUp chan struct{}
	failed   chan error
}

// Start spawns the children side by side. It waits for a required public child, so that its bad
// setting is reported instead of a start. One that is merely slow is not waited for to the end.
func Start(ctx context.Context, launch Launch, options Options) (*Fleet, error) {
	f := &Fleet{apps: map[manifest.Audience]*App{}, publicUp: make(chan struct{}), failed: make(chan error, len(launch.Audiences))}
	for name, spec := range options.Manifest.Children {
		if !slices.Contains(launch.Audiences, spec.Audience) {
			continue
		}
		program := cmp.Or(launch.Command, spec.Command)
		if program == "" {
			return nil, fmt.Errorf("the manifest has no command for %s: name the server with --core", name)
		}
		command, err := coreproc.Locate(program)
		if err != nil {
			return nil, fmt.Errorf("%w; give its path with --core", err)
		}
		f.apps[spec.Audience] = newApp(name, coreproc.New(coreproc.Config{
			Command:   append(command, spec.Args...),
			Env:       append(coreproc.Environment(spec.Env, os.Environ()), launch.Env[spec.Audience]...),
			HangAfter: spec.HangAfter,
			MaxCalls:  launch.MaxCalls,
			Log:       options.Log.With("child", name),
			Stderr:    launch.Stderr,
			OnRestart: options.Metrics.Restarts(name),
		}), options)
	}

	var life context.Context
	life, f.stop = context.WithCancel(context.Background())
	for _, app := range f.apps {
		f.running.Go(func() { app.child.Run(life) })
		f.running.Go(func() { f.watchFirstStart(life, app) })
	}
	if public := f.For(manifest.Public).spec; public.Required {
		select {
		case err := <-f.failed:
			f.Stop()
			return nil, err
		case <-f.publicUp:
		case <-time.After(public.HangAfter):
		case <-ctx.Done():
		}
	}
	return f, nil
}

func (f *Fleet) watchFirstStart(ctx context.Context, app *App) {
	select {
	case <-ctx.Done():
	case err := <-app.child.Started():
		if err != nil && app.spec.Required {
			f.failed <- fmt.Errorf("the %s server could not start: %w", app.name, err)
		} else if app.spec.Audience == manifest.Public {
			close(f.publicUp)
			app.warnOfMissingTools(ctx)
		}
	}
}

// warnOfMissingTools points out a misspelt name. A site's own child lists tools by its settings.
func (a *App) warnOfMissingTools(ctx context.Context) {
	tools, err := a.child.Tools(ctx)
	if err != nil || a.Manifest.Site != "" {
		return
	}
	for name, policy := range a.Manifest.Tools {
		if policy.Child == a.name && tools.Find(name) == nil {
			a.Log.Warn("the manifest names a tool that the child does not list", "child", a.name, "tool", name)
		}
	}
}

// For returns the app with this audience, or nil if it was not spawned.
func (f *Fleet) For(audience manifest.Audience) *App { return f.apps[audience] }

// Failed yields an error if a required child exits before its first answer.
func (f *Fleet) Failed() <-chan error { return f.failed }

// Readiness maps each child's name to "ok" or to what is wrong. Its Status is "ok" if all are.
type Readiness struct {
	Status   string            `json:"status"`
	Children map[string]string `json:"children"`
}

// Readiness asks every child at once.
func (f *Fleet) Readiness(ctx context.Context) Readiness {
	answer := Readiness{"ok", map[string]string{}}
	var mu sync.Mutex
	var asking sync.WaitGroup
	for _, app := range f.apps {
		asking.Go(func() {
			err := app.ready(ctx)
			mu.Lock()
			defer mu.Unlock()
			if answer.Children[app.name] = "ok"; err != nil {
				answer.Children[app.name], answer.Status = err.Error(), "not ready"
			}
		})
	}
	asking.Wait()
	return answer
}

// Stop ends every child and waits until all are gone.
func (f *Fleet) Stop() {
	f.stop()
	f.running.Wait()
}
