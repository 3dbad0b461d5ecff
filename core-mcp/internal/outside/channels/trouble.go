package channels

import "gauvendi/core-mcp/internal/rules/hotel"

// Trouble is what is out of step.
type Trouble struct {
	// Clashes are the coming nights that are sold twice, and the probable echoes.
	Clashes []Clash
	// Failing are in the order of the hotel file.
	Failing []FailingSource
	// Backlog counts the events that the hotel's own system has yet to accept, of which Oldest holds up the others.
	Backlog int
	Oldest  Push
}

// FailingSource is one whose last read failed.
type FailingSource struct {
	Source
	State SourceState
}

// FindTrouble goes by what is stored, and calls no source.
func FindTrouble(tx Tx, now hotel.Moment) (found Trouble, err error) {
	open, err := tx.OpenStays()
	if err != nil {
		return found, err
	}
	for _, stay := range open {
		claims, err := claimsOn(tx, stay.Room, coming(stay.Stay, now.Today), now)
		if err != nil {
			return found, err
		}
		if clash := clashOf(stay, claims); len(clash.Bookings) > 0 {
			found.Clashes = append(found.Clashes, clash)
		}
	}
	states, err := tx.SourceStates()
	if err != nil {
		return found, err
	}
	for _, from := range sourcesOf(tx.Hotel()) {
		if state := states[from.ID]; state.Failure != "" {
			found.Failing = append(found.Failing, FailingSource{from, state})
		}
	}
	found.Oldest, found.Backlog, err = tx.OldestPush()
	return found, err
}
