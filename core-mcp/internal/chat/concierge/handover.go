package concierge

import (
	"time"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
)

// noticeInterval keeps one upset guest from filling the hotel's mailbox.
const noticeInterval = time.Hour

// handOver tells the hotel of the conversation, unless it has just been told. It reports whether the hotel really hears of it,
// so that a guest who is not passed on is told how else to reach it.
func (t *turn) handOver() bool {
	mails := t.reachesHotel()
	if t.now.Real.Sub(t.state.EscalatedAt) <= noticeInterval {
		return mails
	}
	if mails && !t.mayHandOver {
		wait, err := t.Bookings.Spend(t.ctx, notify.ToHotel(t.actor.Origin)...)
		if err != nil || wait > 0 {
			t.Log.Warn("a chat was not handed over, and its guest was told so", "wait", wait, "error", err)
			return false
		}
		t.mayHandOver = true
	}
	t.state.EscalatedAt = t.now.Real
	t.follow = append(t.follow, notify.HotelNotice("A guest in the chat asks for a person",
		"A guest has made a complaint, or asked for a person, in the chat on your site.\n\n"+
			"The conversation, with any contact details that they leave, is at /api/chatbot/conversation/"+t.c.ID+" on your booking site.\n"))
	return mails
}

// reachesHotel reports whether a notice would really be mailed.
func (t *turn) reachesHotel() (mails bool) {
	err := t.Bookings.Store.ReadBookings(t.ctx, func(r booking.Reader) error {
		workers, err := r.Workers(t.now.Real)
		mails = workers.Mail
		return err
	})
	return err == nil && mails && t.h.Email != ""
}
