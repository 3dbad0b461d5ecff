package cli

import (
	"context"

	"gauvendi/core-mcp/internal/app"
)

type serveCommand struct{ app.Serving }

func (c *serveCommand) Run(ctx context.Context, t *terminal) error {
	config := t.config
	config.Serving = c.Serving
	a, err := app.Build(ctx, config, t.log)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	return a.Serve(ctx, t.stdin, t.verbatim)
}
