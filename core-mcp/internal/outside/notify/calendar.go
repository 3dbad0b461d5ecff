package notify

import (
	"fmt"
	"time"

	ics "github.com/arran4/golang-ical"

	"gauvendi/core-mcp/internal/rules/booking"
)

// hasCalendar is true for a booking that is, or just was, confirmed. An outdated file would undo a newer one.
func (d draft) hasCalendar() bool {
	return !d.Facts.Topic.leavesStay() && !d.outdated() && (d.Facts.Status == booking.Confirmed || d.Facts.Was == booking.Confirmed)
}

// calendar has an event for each room, which later mail updates. People share calendars, so it holds no link.
func (d draft) calendar() string {
	b, h := d.booking, d.hotel
	calendar := ics.NewCalendarFor("Gauvendi")
	calendar.SetMethod(ics.MethodPublish)
	for _, room := range b.Rooms {
		event := calendar.AddEvent(fmt.Sprintf("%s-%d@gauvendi", b.Number, room.Position))
		event.SetDtStampTime(d.At)
		event.SetSequence(max(0, int(d.At.Sub(b.CreatedAt)/time.Second)))
		event.SetStartAt(room.Stay.Arrival.At(h.CheckIn, h.Zone()))
		event.SetEndAt(room.Stay.Departure.At(h.CheckOut, h.Zone()))
		event.SetSummary(oneLine(h.Name + d.language().Colon() + room.Sold.KindName))
		event.SetDescription(d.say("label.number") + d.language().Colon() + b.Number)
		event.SetTimeTransparency(ics.TransparencyTransparent)
		if h.Address != "" {
			event.SetLocation(oneLine(h.Address))
		}
		event.SetStatus(ics.ObjectStatusConfirmed)
		if room.Cancelled {
			event.SetStatus(ics.ObjectStatusCancelled)
		}
	}
	return calendar.Serialize(ics.WithNewLineWindows)
}
