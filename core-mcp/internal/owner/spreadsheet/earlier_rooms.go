package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// earlierRoom ends at its date, since a room's number may hold a comma.
var earlierRoom = regexp.MustCompile(`(?i)^(.+?) (?:until|hasta) (\d{4}-\d\d-\d\d)\s*(?:[,;|]\s*|$)`)

func earlierText(earlier []booking.Lodging) string {
	return commaList(earlier, func(l booking.Lodging) string { return l.Number + " until " + l.Stay.Departure.String() })
}

// earlier reads the rooms that a guest had before the row's own: "11 until 2027-03-04, 12 until 2027-03-06".
func (r *stayReader) earlier(room booking.FactRoom) (earlier []booking.Lodging) {
	text := r.text(earlierRooms, maxListCell)
	if isNone(text) {
		return nil
	}
	fault := func(why error) []booking.Lodging {
		r.fail(earlierRooms, why)
		return nil
	}
	last := booking.Lodging{Stay: hotel.Stay{Departure: room.Stay.Arrival}}
	for text != "" {
		parts := earlierRoom.FindStringSubmatch(text)
		if parts == nil {
			return fault(locale.NewPhrase("table.badEarlier", "cell", quote(text)))
		}
		number, _ := r.names.find(strings.TrimSpace(parts[1]), false)
		left, err := time.Parse(time.DateOnly, parts[2])
		stay := hotel.Stay{Arrival: last.Stay.Departure, Departure: hotel.DayOf(left)}
		switch {
		case number == "":
			return fault(locale.NewPhrase("table.noRoomNumber", "cell", quote(parts[1])))
		case err != nil:
			return fault(locale.NewPhrase("table.noSuchDay", "cell", quote(parts[2])))
		case stay.Nights() < 1 || stay.Departure >= room.Stay.Departure:
			return fault(locale.NewPhrase("table.badLeaving", "room", number, "after", stay.Arrival, "departure", room.Stay.Departure))
		case number == last.Number:
			return fault(locale.NewPhrase("table.followsItself", "room", number))
		}
		last = booking.Lodging{Number: number, Stay: stay}
		earlier, text = append(earlier, last), text[len(parts[0]):]
	}
	room.Earlier = earlier
	switch room.Lodgings()[len(earlier)].Number {
	case "":
		return fault(locale.NewPhrase("table.presentRoom"))
	case last.Number:
		return fault(locale.NewPhrase("table.ownRoom", "room", last.Number))
	}
	return earlier
}

// checkMovesArePast refuses a move that is still to come: a search would take the nights before it for free.
func (listed *listedBooking) checkMovesArePast(today hotel.Day) {
	for i, room := range listed.Rooms {
		if at := slices.IndexFunc(room.Earlier, func(l booking.Lodging) bool { return l.Stay.Departure > today }); at >= 0 {
			listed.rows[i].fail(earlierRooms, locale.NewPhrase("table.moveToCome", "day", room.Earlier[at].Stay.Departure))
		}
	}
}

// keepMoves gives the rows that say nothing of earlier rooms those of the stored booking, with which they are aligned.
func (im *importer) keepMoves(listed *listedBooking, b *booking.Booking) {
	for i, old := range b.Rooms {
		room := &listed.Rooms[i]
		if listed.rows[i].cell(earlierRooms) != "" || room.Cancelled || old.MovedOn() <= room.Stay.Arrival || old.MovedOn() >= room.Stay.Departure {
			continue
		}
		// A row that names a room which the guest has left was written before the move.
		left := slices.ContainsFunc(old.Earlier, func(l booking.Lodging) bool { return l.Number == room.Number })
		if kind := im.hotel.KindOfRoom(old.Number); kind != nil && room.Number != old.Number && left {
			room.Kind, room.Number, room.Pinned = kind, old.Number, old.Pinned
		}
		room.Earlier = old.Lodgings(hotel.Stay{Arrival: room.Stay.Arrival, Departure: old.MovedOn()})
		room.Earlier[0].Stay.Arrival = room.Stay.Arrival
	}
}
