package channels

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/outside/channels/ical"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Renewed is the receipt of a calendar's new address.
const Renewed booking.Action = "renew_calendar"

// CalendarURL is the secret address of a calendar. Without a public URL it is only the path.
func (s *Service) CalendarURL(calendar RoomCalendar) string {
	return strings.TrimRight(s.PublicURL, "/") + "/ical/" + calendar.Token + ".ics"
}

// Subject is what the calendar is of: "room 12" or "kind double".
func (c RoomCalendar) Subject() string { return hotel.Feed{Room: c.Room, Kind: c.Kind}.Subject() }

// storedCalendars has those of rooms and of kinds, by their subjects.
func storedCalendars(tx Tx) (map[string]RoomCalendar, error) {
	all := map[string]RoomCalendar{}
	for _, read := range []func() (map[string]RoomCalendar, error){tx.RoomCalendars, tx.KindCalendars} {
		calendars, err := read()
		if err != nil {
			return nil, err
		}
		for _, calendar := range calendars {
			all[calendar.Subject()] = calendar
		}
	}
	return all, nil
}

// Calendars lists every room's, and then those of the kinds that have a feed or a calendar already.
func (s *Service) Calendars(ctx context.Context) ([]RoomCalendar, error) {
	return s.calendars(ctx, func(h *hotel.Hotel, stored map[string]RoomCalendar) (wanted []RoomCalendar) {
		for _, kind := range h.Kinds {
			for _, room := range kind.Numbers {
				wanted = append(wanted, RoomCalendar{Room: room})
			}
		}
		for _, kind := range h.Kinds {
			calendar := RoomCalendar{Kind: kind.ID}
			if _, has := stored[calendar.Subject()]; has || slices.ContainsFunc(h.Feeds, func(f hotel.Feed) bool { return f.Kind == kind.ID }) {
				wanted = append(wanted, calendar)
			}
		}
		return wanted
	})
}

// KindCalendars lists every kind's.
func (s *Service) KindCalendars(ctx context.Context) ([]RoomCalendar, error) {
	return s.calendars(ctx, func(h *hotel.Hotel, _ map[string]RoomCalendar) (wanted []RoomCalendar) {
		for _, kind := range h.Kinds {
			wanted = append(wanted, RoomCalendar{Kind: kind.ID})
		}
		return wanted
	})
}

// calendars may write, since a room or a kind gets one when it is first asked for.
func (s *Service) calendars(ctx context.Context, choose func(*hotel.Hotel, map[string]RoomCalendar) []RoomCalendar) (all []RoomCalendar, err error) {
	var lacking bool
	list := func(tx Tx, create bool) error {
		stored, err := storedCalendars(tx)
		all = choose(tx.Hotel(), stored)
		for i := range all {
			if calendar, has := stored[all[i].Subject()]; has {
				all[i] = calendar
			} else if lacking = true; create && err == nil {
				all[i].Token = rand.Text()
				err = tx.SaveRoomCalendar(all[i])
			}
		}
		return err
	}
	err = s.Store.ReadChannels(ctx, func(tx Tx) error { return list(tx, false) })
	if err == nil && lacking {
		err = s.Store.WriteChannels(ctx, func(tx Tx) error { return list(tx, true) })
	}
	return all, err
}

// RenewCalendar gives the calendar of a room, or else of a kind, a new address. The old one stops working.
// ofKind settles it where a kind is called like a room.
func (s *Service) RenewCalendar(ctx context.Context, name string, ofKind bool) (calendar RoomCalendar, err error) {
	err = s.run(ctx, booking.Actor{Role: booking.AsStaff}, func(l ledger) error {
		switch {
		case !ofKind && l.Hotel.KindOfRoom(name) != nil:
			calendar = RoomCalendar{Room: name}
		case l.Hotel.Kind(name) != nil:
			calendar = RoomCalendar{Kind: name}
		case ofKind:
			return refusal.NotFound.New("unknownCalendarKind", "given", name).In("roomId")
		default:
			return refusal.NotFound.New("unknownRoomNumber", "given", name).In("roomNumber")
		}
		stored, err := storedCalendars(l.Tx)
		if err != nil {
			return err
		}
		calendar.Token, calendar.Published = rand.Text(), stored[calendar.Subject()].Published
		if err := l.Tx.SaveRoomCalendar(calendar); err != nil {
			return err
		}
		_, err = l.Record(Renewed, "%s", calendar.Subject())
		return err
	})
	return calendar, err
}

// longAgo is the one event of a room with nothing booked. RFC 5545 allows no calendar without any, and a reader
// may take an empty one for a failure, and keep the nights of the last cancelled booking closed.
var longAgo = hotel.Stay{Arrival: hotel.Date(2000, 1, 1), Departure: hotel.Date(2000, 1, 2)}

// Calendar is the iCal text behind a token. With remember it notes what it said, by which an echo is known later.
func (s *Service) Calendar(ctx context.Context, token string, remember bool) (text string, err error) {
	var calendar RoomCalendar
	var published []hotel.Stay
	err = s.Store.ReadChannels(ctx, func(tx Tx) (err error) {
		now := s.now(tx)
		var found bool
		if calendar, found, err = tx.RoomCalendarByToken(token); err != nil {
			return err
		}
		kind := entry{room: calendar.Room, kind: calendar.Kind}.kindIn(tx.Hotel())
		if !found || kind == nil {
			return refusal.NotFound.New("unknownCalendar")
		}
		var events []ical.Event
		title := calendar.Subject()
		if calendar.Kind == "" {
			events, err = roomEvents(tx, calendar.Room, now)
		} else {
			title = kind.Name
			events, err = kindEvents(tx, kind, now)
		}
		for _, event := range events {
			published = append(published, event.Stay)
		}
		if events == nil {
			events = []ical.Event{eventOf(tx, longAgo, cmp.Or(calendar.Room, calendar.Subject()))}
		}
		text = ical.Write(tx.Hotel().Name+", "+title, events, now.Real)
		return err
	})
	if err != nil || !remember || slices.Equal(published, calendar.Published) {
		return text, err
	}
	// Failing to note this only makes an echo count as a clash, which is no reason to keep the calendar from a channel.
	_ = s.Store.WriteChannels(ctx, func(tx Tx) error {
		current, found, err := tx.RoomCalendarByToken(token)
		if current.Published = published; found {
			err = tx.SaveRoomCalendar(current)
		}
		return err
	})
	return text, nil
}

// roomEvents are the bookings and the blocks of staff.
// What sources have taken is left out, so that nothing can travel in a circle and close a room for good.
func roomEvents(tx Tx, room string, now hotel.Moment) (events []ical.Event, err error) {
	claims, err := claimsOn(tx, room, hotel.Stay{Arrival: now.Today, Departure: math.MaxInt32}, now)
	for _, claim := range claims {
		if claim.booking != "" || claim.source == booking.StaffBlock {
			events = append(events, eventOf(tx, claim.Stay, fmt.Sprint(room, claim.ID)))
		}
	}
	return events, err
}

func kindEvents(tx Tx, kind *hotel.Kind, now hotel.Moment) (events []ical.Event, err error) {
	runs, err := soldOut(tx, kind, now)
	for _, run := range runs {
		// A run is known by its end, since its start moves on with the date.
		events = append(events, eventOf(tx, run, fmt.Sprint("kind ", kind.ID, " until ", run.Departure)))
	}
	return events, err
}

func eventOf(tx Tx, stay hotel.Stay, identity string) ical.Event {
	return ical.Event{Stay: stay, UID: pseudonym(tx.Secret(), identity) + ourDomain(tx.Secret())}
}

// pseudonym is a stable name that gives away neither its text nor how many bookings there are.
func pseudonym(secret []byte, text string) string {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte("calendar " + text))
	return hex.EncodeToString(mac.Sum(nil)[:10])
}

// ourDomain differs from hotel to hotel, so that one that runs this program too still counts as a channel.
func ourDomain(secret []byte) string { return "@" + pseudonym(secret, "domain") + ".gauvendi" }
