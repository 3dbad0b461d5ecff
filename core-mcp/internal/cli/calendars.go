package cli

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/outside/channels"
)

type calendarsCommand struct {
	Renew string `env:"-" placeholder:"ROOM" help:"Give this room a new address. The old one stops working."`
}

func (c *calendarsCommand) Run(ctx context.Context, t *terminal) error {
	a, _, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	links, err := c.links(ctx, a.Channels)
	if err != nil {
		return err
	}
	for _, link := range links {
		fmt.Fprintf(t.stdout, "%s\t%s\n", link.Room, link.URL)
	}
	if c.Renew != "" {
		fmt.Fprintln(t.stderr, "The old address no longer works. Give the new one to each channel that sells this room.")
	}
	if t.config.PublicURL == "" {
		fmt.Fprintln(t.stderr, "Put the hotel's public address before each path, or add --public-url.")
	}
	return nil
}

func (c *calendarsCommand) links(ctx context.Context, rooms *channels.Service) ([]channels.CalendarLink, error) {
	if c.Renew == "" {
		return rooms.CalendarLinks(ctx)
	}
	link, err := rooms.RenewCalendar(ctx, c.Renew)
	return []channels.CalendarLink{link}, err
}
