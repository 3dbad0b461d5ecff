package channels

import (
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

// CalendarURL is the secret address of a room's calendar. Without a public URL it is only the path.
func (s *Service) CalendarURL(calendar RoomCalendar) string {
	return strings.TrimRight(s.PublicURL, "/") + "/ical/" + calendar.Token + ".ics"
}

// Calendars lists every room's. It may write, since a room gets one when it is first asked for.
func (s *Service) Calendars(ctx context.Context) (all []RoomCalendar, err error) {
	var lacking bool
	list := func(tx Tx, create bool) error {
		calendars, err := tx.RoomCalendars()
		all = nil
		for _, kind := range tx.Hotel().Kinds {
			for _, room := range kind.Numbers {
				calendar, has := calendars[room]
				if lacking = lacking || !has; !has && create && err == nil {
					calendar, has = RoomCalendar{Room: room, Token: rand.Text()}, true
					err = tx.SaveRoomCalendar(calendar)
				}
				if has {
					all = append(all, calendar)
				}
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

// RenewCalendar gives a room's calendar a new address. The old one stops working.
func (s *Service) RenewCalendar(ctx context.Context, room string) (calendar RoomCalendar, err error) {
	err = s.run(ctx, booking.Actor{Role: booking.AsStaff}, func(l ledger) error {
		if l.Hotel.KindOfRoom(room) == nil {
			return refusal.NotFound.New("unknownRoomNumber", "given", room).In("roomNumber")
		}
		calendars, err := l.Tx.RoomCalendars()
		if err != nil {
			return err
		}
		calendar = RoomCalendar{Room: room, Token: rand.Text(), Published: calendars[room].Published}
		if err := l.Tx.SaveRoomCalendar(calendar); err != nil {
			return err
		}
		_, err = l.Record(Renewed, "room %s", room)
		return err
	})
	return calendar, err
}

// longAgo is the one event of a room with nothing booked. RFC 5545 allows no calendar without any, and a reader
// may take an empty one for a failure, and keep the nights of the last cancelled booking closed.
var longAgo = hotel.Stay{Arrival: hotel.Date(2000, 1, 1), Departure: hotel.Date(2000, 1, 2)}

// Calendar is the iCal text behind a token: our bookings and the blocks of staff.
// What sources have taken is left out, so that nothing can travel in a circle and close a room for good.
// With remember it notes what it said, by which an echo is known later.
func (s *Service) Calendar(ctx context.Context, token string, remember bool) (text string, err error) {
	var calendar RoomCalendar
	var published []hotel.Stay
	err = s.Store.ReadChannels(ctx, func(tx Tx) (err error) {
		now := s.now(tx)
		var found bool
		if calendar, found, err = tx.RoomCalendarByToken(token); err != nil {
			return err
		}
		if !found || tx.Hotel().KindOfRoom(calendar.Room) == nil {
			return refusal.NotFound.New("unknownCalendar")
		}
		claims, err := claimsOn(tx, calendar.Room, hotel.Stay{Arrival: now.Today, Departure: math.MaxInt32}, now)
		var events []ical.Event
		for _, claim := range claims {
			if claim.booking != "" || claim.source == booking.StaffBlock {
				uid := pseudonym(tx.Secret(), fmt.Sprint(calendar.Room, claim.ID)) + ourDomain(tx.Secret())
				events, published = append(events, ical.Event{Stay: claim.Stay, UID: uid}), append(published, claim.Stay)
			}
		}
		if events == nil {
			events = []ical.Event{{Stay: longAgo, UID: pseudonym(tx.Secret(), calendar.Room) + ourDomain(tx.Secret())}}
		}
		text = ical.Write(tx.Hotel().Name+", room "+calendar.Room, events, now.Real)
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

// pseudonym is a stable name that gives away neither its text nor how many bookings there are.
func pseudonym(secret []byte, text string) string {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte("calendar " + text))
	return hex.EncodeToString(mac.Sum(nil)[:10])
}

// ourDomain differs from hotel to hotel, so that one that runs this program too still counts as a channel.
func ourDomain(secret []byte) string { return "@" + pseudonym(secret, "domain") + ".gauvendi" }
