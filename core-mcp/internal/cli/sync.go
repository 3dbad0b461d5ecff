package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

type syncCommand struct {
	ConfirmEmpty []string `env:"-" placeholder:"ROOM" help:"The feed of this room or room type, or pms or beds24, really is empty: free its nights."`
}

func (c *syncCommand) Run(ctx context.Context, t *terminal) error {
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	// Pushing comes first, so that the inventory which is pulled already has our bookings.
	if err := a.Channels.Push(ctx, true); err != nil {
		return err
	}
	empty, failed := c.ConfirmEmpty, false
	if h.ChannelManager != nil {
		empty = slices.DeleteFunc(slices.Clone(empty), func(name string) bool { return name == h.ChannelManager.Provider })
		err := t.syncManager(ctx, a, len(empty) < len(c.ConfirmEmpty))
		if failed = errors.Is(err, errOutOfStep); err != nil && !failed {
			return err
		}
	}
	results, err := a.Channels.Sync(ctx, empty...)
	for _, result := range results {
		fmt.Fprintln(t.stdout, result)
		failed = failed || result.Failure != ""
	}
	if err != nil {
		return err
	}
	if len(h.Feeds) == 0 && h.PMS == nil && h.ChannelManager == nil {
		fmt.Fprintln(t.stdout, "The hotel file has no feeds and no pms, so there is nothing to read.")
	}
	stuck, err := t.showChannelTrouble(ctx, a)
	if err == nil && (failed || stuck) {
		err = errOutOfStep
	}
	return err
}

// showChannelTrouble prints the clashes and overlaps, and reports whether bookings are failing to reach the hotel's own system.
func (t *terminal) showChannelTrouble(ctx context.Context, a *app.App) (stuck bool, err error) {
	err = a.Store.Read(ctx, func(r *sqlstore.Tx) error {
		trouble, err := channels.FindTrouble(r, a.Clock.At(r.Hotel().Zone()))
		for _, clash := range trouble.Clashes {
			if clash.Echo {
				fmt.Fprintln(t.stdout, "Note:", clash)
			} else {
				fmt.Fprintln(t.stdout, "CLASH:", clash)
			}
		}
		for _, overbooking := range trouble.Overbookings {
			if overbooking.Echo {
				fmt.Fprintln(t.stdout, "Note:", overbooking)
			} else {
				fmt.Fprintln(t.stdout, "OVERBOOKED:", overbooking)
			}
		}
		for _, overlap := range trouble.Overlaps {
			fmt.Fprintln(t.stdout, "OVERLAP:", overlap)
		}
		if stuck = trouble.Oldest.Failure != "" && r.Hotel().PMS != nil; stuck {
			fmt.Fprintf(t.stdout, "Sending to the hotel's PMS FAILED: %s. %d event(s) wait, and will be sent in order.\n",
				trouble.Oldest.Failure, trouble.Backlog)
		}
		return err
	})
	return stuck, err
}
