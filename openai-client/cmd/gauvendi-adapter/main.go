// Command gauvendi-adapter puts HTTP, widgets, sign-in and limits in front of stdio MCP servers.
package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/hotelsite"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/metrics"
	"gauvendi/openai-client/manifests"
	"gauvendi/shared/settings"
	"gauvendi/widget"
)

const memoryPerCall = 768 << 10

func main() {
	// Little is kept between calls, so at the default the collector would run every few dozen of them.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	if err := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "gauvendi-adapter:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	var f flags
	if _, err := settings.Parse(&f, "gauvendi-adapter", description, args); err != nil {
		return err
	}
	if f.PrintManifest {
		_, err := stdout.Write(manifests.Default)
		return err
	}
	if f.CheckHealth {
		return checkHealth(ctx, f.Listen, stdout)
	}
	if err := f.check(); err != nil {
		return err
	}
	// In a burst of large answers, the collector would otherwise let the heap grow to four times what is in use.
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(int64(max(f.MaxCalls, 256)) * memoryPerCall)
	}
	m, err := loadManifest(f.Manifest)
	if err != nil {
		return err
	}

	options := apps.Options{
		Manifest:  m,
		PublicURL: f.PublicURL,
		Metrics:   metrics.New(),
		Log:       slog.New(slog.NewJSONHandler(stderr, &slog.HandlerOptions{Level: f.LogLevel})),
	}
	launch := apps.Launch{Audiences: []manifest.Audience{manifest.Public}, Command: f.Core, MaxCalls: f.MaxCalls, Stderr: stderr}
	if f.Stdio {
		return serveStdio(ctx, launch, options, stdin, stdout)
	}
	return serveHTTP(ctx, &f, launch, options, stdout)
}

func loadManifest(path string) (*manifest.Manifest, error) {
	sites := []string{hotelsite.Name}
	if path == "" {
		return manifest.Parse("the built-in manifest", manifests.Default, manifest.BuiltIn{Sites: sites})
	}
	m, err := manifest.Load(path, manifest.BuiltIn{Sites: sites, Pages: widget.Names()})
	if err == nil && m.Site == hotelsite.Name {
		err = hotelsite.Check(m)
	}
	return m, err
}
