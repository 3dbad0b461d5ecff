package channels

import (
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// OpenClashes lists the coming nights that are sold twice, and the probable echoes.
func OpenClashes(r Tx, now hotel.Moment) (clashes []Clash, err error) {
	open, err := r.OpenStays()
	if err != nil {
		return nil, err
	}
	for _, stay := range open {
		numbers, err := clashingBookings(r, stay, now)
		if err != nil {
			return nil, err
		}
		if len(numbers) > 0 {
			clashes = append(clashes, Clash{Channel: stay.Channel, Room: stay.Room, Stay: stay.Stay, Bookings: numbers, ProbableEcho: stay.Echo})
		}
	}
	return clashes, nil
}

// FailingSource is a feed, or the hotel's own system, whose last read failed.
type FailingSource struct {
	// Source names it for staff. Room is empty for the hotel's own system.
	Source, Room string
	// Name is the channel alone.
	Name      string
	Failure   string
	CheckedAt time.Time
	// SucceededAt is zero if it has never been read.
	SucceededAt time.Time
}

// FailingSources lists them in the order of the hotel file.
func FailingSources(r Tx) (failing []FailingSource, err error) {
	states, err := r.SourceStates()
	for _, from := range sourcesOf(r.Hotel()) {
		if state := states[from.id]; state.Failure != "" {
			failing = append(failing, FailingSource{
				Source: from.String(), Name: from.name, Room: from.feed.Room, Failure: state.Failure, CheckedAt: state.CheckedAt, SucceededAt: state.SucceededAt,
			})
		}
	}
	return failing, err
}

// Backlog is the events that the hotel's own system has yet to accept.
type Backlog struct {
	Waiting int
	// Since is when the oldest happened, and Failure why it has not gone through.
	Since   time.Time
	Failure string
}

// PushBacklog is zero when nothing waits.
func PushBacklog(r Tx) (Backlog, error) {
	oldest, waiting, err := r.OldestPush()
	return Backlog{Waiting: waiting, Since: oldest.Event.OccurredAt, Failure: oldest.Failure}, err
}
