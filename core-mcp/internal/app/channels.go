package app

import (
	"context"
	"fmt"
	"os"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/service"
)

func (a *App) channels() *channels.Service {
	return single(a, func() *channels.Service {
		return &channels.Service{Bookings: a.Bookings, Client: httpclient.New(a.AllowPrivateFeeds), PMSSecret: os.Getenv("PMS_SECRET"), PublicURL: a.PublicURL, Log: a.Log}
	})
}

func (a *App) channelsPart() (part, error) {
	a.Bookings.Reclaim = channels.Reclaim
	return part{
		// Of two tools with one name the first is served, so only a read-only server gets the second.
		Service:   []tools.Tool{service.GetRoomCalendar(a.channels(), tools.Writes), service.GetRoomCalendar(a.channels(), tools.Reads)},
		Jobs:      a.channels().Handlers(),
		Followers: []booking.Follower{channels.Follow},
	}, nil
}

type calendarsCommand struct {
	Renew string `env:"-" placeholder:"ROOM" help:"Give this room a new address. The old one stops working."`
}

func (c *calendarsCommand) Run(ctx context.Context, a *App) error {
	if _, err := a.openHotel(ctx); err != nil {
		return err
	}
	links, err := c.links(ctx, a)
	if err != nil {
		return err
	}
	for _, link := range links {
		fmt.Fprintf(a.Stdout, "%s\t%s\n", link.Room, link.URL)
	}
	if c.Renew != "" {
		fmt.Fprintln(a.Stderr, "The old address no longer works. Give the new one to each channel that sells this room.")
	}
	if a.PublicURL == "" {
		fmt.Fprintln(a.Stderr, "Put the hotel's public address before each path, or add --public-url.")
	}
	return nil
}

func (c *calendarsCommand) links(ctx context.Context, a *App) ([]channels.CalendarLink, error) {
	if c.Renew == "" {
		return a.channels().CalendarLinks(ctx)
	}
	var link channels.CalendarLink
	err := a.Bookings.Run(ctx, booking.Actor{Role: booking.AsStaff}, true, func(l *booking.Ledger) (err error) {
		link, _, err = a.channels().RenewCalendar(l, c.Renew)
		return err
	})
	return []channels.CalendarLink{link}, err
}
