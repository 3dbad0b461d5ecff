package staff

import (
	"context"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// CalendarLinks is the command calendars. The addresses are secrets, and so for the desk alone.
func CalendarLinks(feeds *channels.Service) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_calendar_links", Title: "Calendar Links", For: tools.OwnerOnly, DeskOnly: true, Effect: tools.Writes, Idempotent: true,
		Description: "Gives the addresses at which other channels read our calendars, and makes those that are lacking.",
		Input:       tools.Object(nil),
	}, func(ctx context.Context, _ struct{}, text *report) (wire.CalendarLinks, error) {
		calendars, err := feeds.Calendars(ctx)
		text.add("%d calendar(s).", len(calendars))
		return wire.CalendarLinks{Links: present.Each(calendars, func(c channels.RoomCalendar) wire.CalendarLink {
			return wire.CalendarLink{RoomNumber: c.Room, RoomID: c.Kind, URL: feeds.CalendarURL(c)}
		})}, err
	})
}
