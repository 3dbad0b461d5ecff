package app

import (
	"context"
	"errors"
	"fmt"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
)

type syncCommand struct {
	ConfirmEmpty []string `env:"-" placeholder:"ROOM" help:"This room's feed really is empty, so free its nights. Write pms for the hotel's own system."`
}

func (c *syncCommand) Run(ctx context.Context, a *App) error {
	h, err := a.openHotel(ctx)
	if err != nil {
		return err
	}
	// Pushing comes first, so that the inventory which is pulled already has our bookings.
	if err := a.channels().Push(ctx, true); err != nil {
		return err
	}
	results, err := a.channels().Sync(ctx, c.ConfirmEmpty...)
	failed := false
	for _, result := range results {
		fmt.Fprintln(a.Stdout, result)
		failed = failed || result.Failure != ""
	}
	if err != nil {
		return err
	}
	if len(h.Feeds) == 0 && h.PMS == nil {
		fmt.Fprintln(a.Stdout, "The hotel file has no feeds and no pms, so there is nothing to read.")
	}
	stuck, err := a.showChannelTrouble(ctx)
	if err == nil && (failed || stuck) {
		err = errors.New("not every channel is in step; see what failed above")
	}
	return err
}

// showChannelTrouble prints the clashes, and reports whether bookings are failing to reach the hotel's own system.
func (a *App) showChannelTrouble(ctx context.Context) (stuck bool, err error) {
	err = a.Store.ReadBookings(ctx, func(r booking.Reader) error {
		clashes, err := channels.OpenClashes(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, clash := range clashes {
			if clash.ProbableEcho {
				fmt.Fprintln(a.Stdout, "Note:", clash)
			} else {
				fmt.Fprintln(a.Stdout, "CLASH:", clash)
			}
		}
		backlog, err := channels.PushBacklog(r)
		if stuck = backlog.Failure != "" && r.Hotel().PMS != nil; stuck {
			fmt.Fprintf(a.Stdout, "Sending to the hotel's own system FAILED: %s. %d event(s) wait, and will be sent in order.\n", backlog.Failure, backlog.Waiting)
		}
		return err
	})
	return stuck, err
}
