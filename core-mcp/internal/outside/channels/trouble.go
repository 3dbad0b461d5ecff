package channels

import (
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// unreadAfter is an hour.
const unreadAfter = 4 * syncEvery

// Trouble is what is out of step.
type Trouble struct {
	// Clashes are the coming nights that are sold twice, and the probable echoes.
	Clashes  []Clash
	Overlaps []Overlap
	// Overbookings are the stays by kind that lack a room, and the probable echoes of a kind's calendar.
	Overbookings []Overbooking
	// Failing are the sources whose last read failed, and Unread the others that were not read lately, or ever.
	// Both are in the order of the hotel file.
	Failing, Unread []TroubledSource
	// Backlog counts the events that the hotel's own system has yet to accept, of which Oldest holds up the others.
	Backlog int
	Oldest  Push
}

type TroubledSource struct {
	Source
	State SourceState
}

// Lapse says of an unread source how long that has been.
func (s TroubledSource) Lapse() string {
	if s.State.SucceededAt.IsZero() {
		return "has not been read yet"
	}
	return "has not been read for over an hour"
}

// Cause is Lapse as a clause of its own.
func (s TroubledSource) Cause() locale.Phrase {
	if s.State.SucceededAt.IsZero() {
		return locale.NewPhrase("cause.neverRead")
	}
	return locale.NewPhrase("cause.unreadForAnHour")
}

// FindTrouble goes by what is stored, and calls no source.
func FindTrouble(tx Tx, now hotel.Moment) (found Trouble, err error) {
	open, err := tx.OpenStays()
	if err != nil {
		return found, err
	}
	for _, stay := range open {
		claims, err := claimsOn(tx, stay.Room, stay.Stay.From(now.Today), now)
		if err != nil {
			return found, err
		}
		if clash := clashOf(stay, claims); len(clash.Bookings) > 0 {
			found.Clashes = append(found.Clashes, clash)
		}
		rivals, err := rivalsOf(tx, stay, claims, now.Today)
		if found.Overlaps = append(found.Overlaps, rivals...); err != nil {
			return found, err
		}
	}
	if found.Overbookings, err = overbookings(tx, now.Today); err != nil {
		return found, err
	}
	states, err := tx.SourceStates()
	if err != nil {
		return found, err
	}
	for _, from := range SourcesOf(tx.Hotel()) {
		state := states[from.ID]
		if state.Failure != "" {
			found.Failing = append(found.Failing, TroubledSource{from, state})
		} else if now.Real.Sub(state.SucceededAt) > unreadAfter {
			found.Unread = append(found.Unread, TroubledSource{from, state})
		}
		for _, overlap := range state.Overlaps {
			if overlap.Stay.Departure > now.Today {
				found.Overlaps = append(found.Overlaps, overlap)
			}
		}
	}
	found.Oldest, found.Backlog, err = tx.OldestPush()
	return found, err
}
