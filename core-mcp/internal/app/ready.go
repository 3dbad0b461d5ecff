package app

import (
	"context"
	"errors"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// guardEvery is how soon the bookings of a moved SQLite file are saved. Writes check for themselves.
	guardEvery     = 500 * time.Millisecond
	checkMailEvery = 2 * time.Second
	// A mail server is probed this seldom, since it may lock an account whose sign-in keeps failing.
	probeMailEvery = 30 * time.Second
	probeMailWait  = 10 * time.Second
)

// ready says why this process can take or confirm no booking. working is nil if it is not meant to work jobs.
func (a *App) ready(ctx context.Context, working *worker) error {
	if err := a.Store.Writable(ctx); err != nil {
		return err
	}
	if _, err := a.Store.Hotel(ctx); err != nil {
		a.log.Error("the database does not answer", "error", err)
		return errors.New("the database does not answer")
	}
	switch {
	case working == nil:
	case working.ended.Load():
		return errors.New("jobs are not being worked")
	case working.mailDown.Load():
		return errors.New("the mail server takes no mail, so guests cannot confirm their bookings")
	}
	return nil
}

// checkMail notes whether mail that bookings depend on is held up by its server.
// Late mail alone does not show that: one guest's full mailbox must not make a hotel unready.
func (a *App) checkMail(ctx context.Context, w *worker) error {
	if a.mailer == nil || !a.Store.CurrentHotel(ctx).Asks(hotel.Guarantee.ByMail) {
		w.mailDown.Store(false)
		return nil
	}
	late, err := a.Store.Queue().LateMessages(ctx)
	switch {
	case err != nil:
	case late.Count == 0:
		w.mailDown.Store(false)
	case time.Since(w.mailProbedAt) >= probeMailEvery:
		ctx, cancel := context.WithTimeout(ctx, probeMailWait)
		defer cancel()
		w.mailDown.Store(a.mailer.Probe(ctx) != nil)
		w.mailProbedAt = time.Now()
	}
	return err
}
