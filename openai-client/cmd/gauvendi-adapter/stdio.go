package main

import (
	"context"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/hotelsite"
	"gauvendi/openai-client/internal/manifest"
)

// serveStdio serves one local user, so there is no sign-in, no limit and only the public child.
func serveStdio(ctx context.Context, launch apps.Launch, options apps.Options, stdin io.Reader, stdout io.Writer) error {
	if options.Manifest.Site == hotelsite.Name {
		launch.Env = hotelsite.Env(options.PublicURL, "", false)
	}
	fleet, err := apps.Start(launch, options)
	if err != nil {
		return err
	}
	defer fleet.Stop()
	if err := fleet.AwaitPublic(ctx); err != nil {
		return err
	}
	transport := &mcp.IOTransport{Reader: io.NopCloser(stdin), Writer: keepOpen{stdout}}
	if err := fleet.For(manifest.Public).SessionServer().Run(ctx, transport); ctx.Err() == nil {
		return err
	}
	return nil
}

type keepOpen struct{ io.Writer }

func (keepOpen) Close() error { return nil }
