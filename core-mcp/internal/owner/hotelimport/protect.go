package hotelimport

import (
	"errors"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// ComingStay is a booked room whose guests have not yet left.
type ComingStay struct {
	// Booking is the confirmation number.
	Booking string
	KindID  string
	// Room is empty for a scheduled booking, which holds none yet.
	Room  string
	Stay  hotel.Stay
	Party hotel.Party
}

const maxNamedBookings = 20

// protectBookings refuses a hotel that could not honour what the current one has sold.
func protectBookings(tx Tx, current, next *hotel.Hotel, today hotel.Day) error {
	if current.Currency != next.Currency {
		bookings, err := tx.CountBookings()
		if err != nil {
			return err
		}
		if bookings > 0 {
			return fmt.Errorf("the currency cannot change from %s to %s: the database has %s in %[1]s. Start a new database with --db",
				current.Currency.Code, next.Currency.Code, locale.English.Count(bookings, "booking"))
		}
	}
	coming, err := tx.ComingStays(today)
	if err != nil {
		return err
	}
	var harms []string
	harmed := map[string][]string{}
	for _, stay := range coming {
		if harm := harmTo(stay, current, next); harm != "" {
			if harmed[harm] == nil {
				harms = append(harms, harm)
			}
			harmed[harm] = append(harmed[harm], stay.Booking+", "+stay.Stay.String())
		}
	}
	if len(harms) == 0 {
		return nil
	}
	var message strings.Builder
	message.WriteString("coming bookings would lose their room. Keep these rooms as they are, or first move or cancel the bookings:")
	for _, harm := range harms {
		fmt.Fprintf(&message, "\n  %s", harm)
		for _, line := range shortened(harmed[harm], maxNamedBookings) {
			fmt.Fprintf(&message, "\n    %s", line)
		}
	}
	return errors.New(message.String())
}

func harmTo(stay ComingStay, current, next *hotel.Hotel) string {
	was, kind, home := current.Kind(stay.KindID), next.Kind(stay.KindID), next.KindOfRoom(stay.Room)
	switch {
	case was == nil:
		return ""
	case stay.Room != "" && home != nil && home != kind:
		return fmt.Sprintf("room %s would move from %s to %s", stay.Room, was.ID, home.ID)
	case kind == nil:
		return fmt.Sprintf("%s would be removed", was.ID)
	case stay.Room != "" && home == nil:
		return fmt.Sprintf("room %s of %s would be removed", stay.Room, was.ID)
	case kind.Capacity < was.Capacity && kind.Capacity < current.Occupancy(stay.Party).Beds():
		return fmt.Sprintf("the capacity of %s would shrink from %d to %d, too few for these guests", was.ID, was.Capacity, kind.Capacity)
	}
	return ""
}
