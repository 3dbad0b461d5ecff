package cli

import (
	"context"
	"fmt"
)

type backupCommand struct {
	File      string `arg:"" env:"-" help:"Where to put the copy."`
	Overwrite bool   `help:"Replace the file if it exists, once the new copy is whole."`
}

func (c *backupCommand) Run(ctx context.Context, t *terminal) error {
	// With a mistyped --db this stops, where an empty database would make a backup that looks fine.
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	if err := a.Store.Backup(ctx, c.File, c.Overwrite); err != nil {
		return err
	}
	fmt.Fprintf(t.stdout, "Backed up %s to %s. It holds guests' details, so keep it private.\n", h.Name, c.File)
	return nil
}
