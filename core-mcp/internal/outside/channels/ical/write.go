package ical

import (
	"time"

	ics "github.com/arran4/golang-ical"
)

// Write makes a calendar that says which nights are taken, and nothing about who takes them.
func Write(name string, events []Event, now time.Time) string {
	calendar := ics.NewCalendarFor("gauvendi")
	calendar.SetProductId("-//GauVendi//Room calendar//EN")
	calendar.SetMethod(ics.MethodPublish)
	calendar.SetCalscale("GREGORIAN")
	calendar.SetXWRCalName(name)
	for _, event := range events {
		entry := calendar.AddEvent(event.UID)
		entry.SetDtStampTime(now)
		entry.SetAllDayStartAt(event.Arrival.Time())
		entry.SetAllDayEndAt(event.Departure.Time())
		entry.SetSummary("Not available")
	}
	return calendar.Serialize(ics.WithNewLineWindows)
}
