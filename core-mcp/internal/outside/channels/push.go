package channels

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	pushJob = "push_to_pms"
	// pushEvery picks up after a process that died while sending.
	pushEvery = time.Minute
	// sendingTime outlasts one call, and keeps other processes off the oldest event meanwhile.
	sendingTime  = 45 * time.Second
	longestPause = 5 * time.Minute
	// triesBeforeNotice is about four minutes of them.
	triesBeforeNotice = 8

	// PushRefused is the receipt of an event that the hotel's own system would not take.
	PushRefused booking.Action = "pms_refused"
)

// refusals are answers about one event, which would hold up all the others for good.
var refusals = []httpclient.StatusError{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}

// delivery is the oldest event, claimed for sending.
type delivery struct {
	Push
	booking *booking.Booking
	pms     *hotel.PMS
	known   PMSNumber
	body    []byte
}

// Push sends the waiting events, oldest first, until one fails; a job then tries that one again.
// With now it does not wait out the pause after an earlier failure.
func (s *Service) Push(ctx context.Context, now bool) error {
	for {
		next, err := s.claim(ctx, now)
		if err != nil || next == nil {
			return err
		}
		header := http.Header{"Content-Type": {"application/json"}, "Idempotency-Key": {next.Event.ID}}
		answer, failure := s.callPMS(ctx, next.pms, http.MethodPost, "/api/v1/bookings", header, next.body)
		if failure != nil && ctx.Err() == nil {
			s.Log.Warn("the hotel's PMS did not take an event", "event", next.Event.ID, "try", next.Attempts, "reason", failure)
		}
		// The outcome is stored even while shutting down, so that the next start need not wait for the claim to end.
		err = s.run(context.WithoutCancel(ctx), system, func(l ledger) error { return next.settle(l, answer, failure) })
		if err != nil {
			return err
		}
		now = now && failure == nil
	}
}

// claim is nil if nothing is due. It takes the write lock only when something is.
func (s *Service) claim(ctx context.Context, now bool) (claimed *delivery, err error) {
	oldestDue := func(tx Tx) (Push, bool, error) {
		push, waiting, err := tx.OldestPush()
		pausing := push.Failure != ""
		return push, waiting > 0 && tx.Hotel().PMS != nil && (!push.NextTry.After(s.Bookings.Clock.Now()) || (now && pausing)), err
	}
	var due bool
	err = s.Store.ReadChannels(ctx, func(tx Tx) (err error) {
		_, due, err = oldestDue(tx)
		return err
	})
	if err != nil || !due {
		return nil, err
	}
	err = s.Store.WriteChannels(ctx, func(tx Tx) error {
		push, due, err := oldestDue(tx)
		if claimed = nil; err != nil || !due {
			return err
		}
		b, err := tx.Booking(push.BookingID)
		if err != nil {
			return err
		}
		push.Attempts, push.NextTry, push.Failure = push.Attempts+1, s.Bookings.Clock.Now().Add(sendingTime), ""
		claimed = &delivery{Push: push, booking: b, pms: tx.Hotel().PMS}
		if claimed.known, err = tx.PMSNumber(b.ID); err != nil {
			return err
		}
		if claimed.body, err = json.Marshal(push.complete(b.Guest, claimed.known)); err != nil {
			return err
		}
		return tx.SavePushAttempt(push)
	})
	return claimed, err
}

func (d *delivery) settle(l ledger, answer []byte, failure error) error {
	if failure == nil {
		var given struct {
			ConfirmationNumber code `json:"confirmationNumber"`
			BookingID          code `json:"bookingId"`
		}
		// It has accepted the event, whatever else it says.
		_ = json.Unmarshal(answer, &given)
		number := PMSNumber{Number: cmp.Or(given.ConfirmationNumber.printable(), d.known.Number), ID: cmp.Or(given.BookingID.printable(), d.known.ID)}
		if number != d.known {
			if err := l.Tx.SavePMSNumber(d.BookingID, number); err != nil {
				return err
			}
		}
		return l.Tx.RemovePush(d.ID)
	}

	what := locale.NewPhrase("notice.pushed", "event", d.Event.Type, "number", d.Event.Booking.ConfirmationNumber)
	if status, _ := errors.AsType[httpclient.StatusError](failure); slices.Contains(refusals, status) && d.Attempts >= triesBeforeNotice {
		reason := locale.NewPhrase("notice.pushRefused", "what", what, "times", d.Attempts, "why", failure)
		if _, err := l.RecordFor(d.booking, PushRefused, string(reason.Keep())); err != nil {
			return err
		}
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.pushRefusedSubject"), reason)); err != nil {
			return err
		}
		return l.Tx.RemovePush(d.ID)
	}
	if d.Attempts == triesBeforeNotice {
		body := locale.NewPhrase("notice.pushWaits", "what", what, "why", failure)
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.pushWaitsSubject"), body)); err != nil {
			return err
		}
	}
	d.Failure, d.NextTry = locale.Keep(failure), l.Now.Real.Add(min(time.Second<<min(d.Attempts, 10), longestPause))
	if err := l.Tx.SavePushAttempt(d.Push); err != nil {
		return err
	}
	return l.Tx.Enqueue(jobs.Job{Kind: pushJob, RunAt: d.NextTry})
}
