package payment

import (
	"cmp"
	"context"
	"errors"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
)

func needsLink(b *booking.Booking) bool { return b.AwaitsCheckout() && b.Payment.URL == "" }

// openForHold makes a hold's page before the guest asks for it, so that no link is given out which Stripe would refuse.
func (c *Cashier) openForHold(ctx context.Context, args jobArgs) error {
	shown, earlier, err := c.look(ctx, args.Booking)
	switch {
	case err != nil:
		return err
	case shown.Booking.Status == booking.Expired && len(earlier) == 0:
		return c.linkFailed(ctx, args.Booking, locale.NewPhrase("cause.noPageInTime").Keep())
	case !needsLink(shown.Booking):
		return nil
	}
	wanted, err := c.wantedOf(ctx, args.Booking, booking.Whenever)
	if err != nil || wanted.kind == "" || wanted.replaces != "" {
		return err
	}
	_, err = c.openPage(ctx, wanted, func(l *booking.Ledger, tx Tx, b *booking.Booking) error {
		what := locale.NewPhrase("receipt.cardLink")
		if wanted.kind == PayPage {
			what = locale.NewPhrase("receipt.payLink", "amount", wanted.due)
		}
		receipt, err := l.RecordFor(b, linkMade, string(what.Keep()))
		if err != nil {
			return err
		}
		return notify.PaymentLink(tx, booking.Event{Receipt: receipt, Booking: b}, len(earlier) > 0)
	})
	if jobs.GaveUp(err) || errors.Is(err, errBadKey) {
		// A key is still tried again, but nobody can count on its being fixed in time.
		return cmp.Or(c.linkFailed(ctx, args.Booking, locale.Keep(err)), err)
	}
	return err
}

// linkFailed tells the guest and the hotel, once, that no link is to be expected. The hold stands, so that they can settle it between them.
func (c *Cashier) linkFailed(ctx context.Context, number string, cause locale.Kept) error {
	return c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		b, err := tx.BookingByNumber(number)
		if err != nil || b.Payment.NoLink || !needsLink(b) && b.Status != booking.Expired {
			return err
		}
		b.Payment.NoLink = true
		if err := tx.SaveBooking(b); err != nil {
			return err
		}
		receipt, err := l.RecordFor(b, LinkFailed, string(cause))
		if err != nil {
			return err
		}
		if b.AwaitsCheckout() {
			if err := notify.NoPaymentLink(tx, booking.Event{Receipt: receipt, Booking: b}); err != nil {
				return err
			}
		}
		return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.noLinkSubject", "number", number),
			locale.NewPhrase("notice.noLink", "number", number, "held", b.AwaitsCheckout(), "why", cause)))
	})
}

// renewLink gives a guest whose hold still runs another page, unless they have one.
func renewLink(l *booking.Ledger, tx Tx, b *booking.Booking) error {
	checkouts, err := tx.CheckoutsOf(b.ID)
	if _, open := first(checkouts, Checkout.openPage); err != nil || open || !b.AwaitsCheckout() {
		return err
	}
	b.Payment.URL = ""
	if err := tx.SaveBooking(b); err != nil {
		return err
	}
	if _, err := l.RecordFor(b, linkEnded, string(locale.NewPhrase("receipt.linkEnded").Keep())); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: openJob, Args: jobArgs{Booking: b.Number}})
}
