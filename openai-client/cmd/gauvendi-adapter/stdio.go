package main

import (
	"context"
	"errors"
	"io"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/hotelsite"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/stdio"
)

// serveStdio serves one local user, so there is no sign-in, no limit and only the public child.
func serveStdio(ctx context.Context, launch apps.Launch, options apps.Options, stdin io.Reader, stdout io.Writer) error {
	if options.Manifest.Site == hotelsite.Name {
		launch.Env = hotelsite.Env(options.PublicURL, "", false)
	}
	fleet, err := apps.Start(ctx, launch, options)
	if err != nil {
		return err
	}
	defer fleet.Stop()

	// A signal ends the input, so that calls in progress are still answered.
	input, feed := io.Pipe()
	defer context.AfterFunc(ctx, func() { feed.Close() })()
	go func() {
		_, err := io.Copy(feed, stdin)
		feed.CloseWithError(err)
	}()
	err = fleet.For(manifest.Public).SessionServer().Run(context.WithoutCancel(ctx), stdio.Transport(input, stdout, nil))
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
