package booking

// MaxNote is the most characters of a note on a booking.
const MaxNote = 2000

// SetNote replaces staff's note, also on a booking that is over. No listener hears of it, since they write to guests and to other systems.
func (l *Ledger) SetNote(b *Booking, note string) (event Event, err error) {
	event = Event{Booking: b, Before: b.clone()}
	if note == b.Note {
		return event, nil
	}
	// What is written about an erased guest must be found by the next erasure.
	b.Note, b.Erased = note, false
	if err := l.Tx.SaveBooking(b); err != nil {
		return Event{}, err
	}
	return l.account(ActionNote, event)
}
