package cli

import (
	"cmp"
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/outside/channels"
)

type calendarsCommand struct {
	Renew string `env:"-" placeholder:"ROOM" help:"Give this room or room type a new address. The old one stops working."`
	Kinds bool   `env:"-" help:"The calendars of the room types, which list their sold-out nights."`
}

func (c *calendarsCommand) Run(ctx context.Context, t *terminal) error {
	a, _, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	calendars, err := c.calendars(ctx, a.Channels)
	if err != nil {
		return err
	}
	for _, calendar := range calendars {
		fmt.Fprintf(t.stdout, "%s\t%s\n", cmp.Or(calendar.Room, calendar.Subject()), a.Channels.CalendarURL(calendar))
	}
	if c.Renew != "" {
		fmt.Fprintln(t.stderr, "The old address no longer works. Give the new one to each channel that sells this room.")
	}
	if a.Channels.PublicURL == "" {
		fmt.Fprintln(t.stderr, "Put the hotel's public address before each path, or add --public-url.")
	}
	return nil
}

func (c *calendarsCommand) calendars(ctx context.Context, rooms *channels.Service) ([]channels.RoomCalendar, error) {
	if c.Renew == "" && c.Kinds {
		return rooms.KindCalendars(ctx)
	}
	if c.Renew == "" {
		return rooms.Calendars(ctx)
	}
	renewed, err := rooms.RenewCalendar(ctx, c.Renew, c.Kinds)
	return []channels.RoomCalendar{renewed}, err
}
