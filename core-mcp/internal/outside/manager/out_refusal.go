package manager

import (
	"context"
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// rejectionLasts is how long one needs attention if no guest books after it.
const rejectionLasts = 24 * time.Hour

// Rejection is a booking or a change that they refused although they seem to have its room. The same may befall every guest.
type Rejection struct {
	Booking string    `json:"booking"`
	Reason  string    `json:"reason"`
	At      time.Time `json:"at"`
}

func (r Rejection) Recent(now time.Time) bool { return now.Sub(r.At) < rejectionLasts }

func (r Rejection) Phrase() locale.Phrase {
	return locale.NewPhrase("notice.rejected", "number", r.Booking, "reply", fmt.Sprintf("%q", r.Reason))
}

// answerOf is empty if no stay was refused. The wording of their refusals is not documented, so where it does not say why, their calendar is asked.
func answerOf(ctx context.Context, m Manager, stays []Stay, outcomes []Outcome) booking.Answer {
	type night struct {
		roomType string
		day      hotel.Day
	}
	needed := map[night]int{}
	var span hotel.Stay
	for i, outcome := range outcomes {
		if outcome.ID != "" {
			continue
		} else if outcome.NoRoom {
			return booking.Declined
		} else if len(needed) == 0 {
			span = stays[i].Stay
		}
		span = span.Span(stays[i].Stay)
		for day := range stays[i].Stay.EachNight() {
			needed[night{stays[i].RoomType, day}]++
		}
	}
	if len(needed) == 0 {
		return ""
	}
	// The guest is waiting, and the answer is no either way.
	ctx, cancel := context.WithTimeout(ctx, courtesy)
	defer cancel()
	nights, err := m.Nights(ctx, span)
	if err != nil {
		return booking.Declined
	}
	for _, n := range nights {
		if rooms := needed[night{n.RoomType, n.Day}]; rooms > 0 && (n.Closed || n.Free < rooms) {
			return booking.Declined
		}
	}
	return booking.Rejected
}

// noteRejection mails the hotel about the first of a run.
func (c *sendCall) noteRejection(tx LinkTx, state *SendState, reason string, now time.Time) error {
	if c.action == toBook && !c.force && c.answer == "" {
		state.Rejection = Rejection{}
	}
	if c.answer != booking.Rejected || reason == "" {
		return nil
	}
	told := state.Rejection.Recent(now)
	if state.Rejection = (Rejection{c.subject.Booking, reason, now}); told {
		return nil
	}
	return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.rejectedSubject"), state.Rejection.Phrase(), "\n"))
}
