package payment

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// takeCard confirms a hold, also one that has run out if its rooms are free. A card that guarantees nothing is not kept.
func takeCard(l *booking.Ledger, tx Tx, b *booking.Booking, card Checkout) error {
	if b.Payment.CardSaved || b.Erased || b.Status == booking.Cancelled {
		return dropCard(tx, b, card)
	}
	b.Payment.CardSaved, card.State = true, Saved
	err := tx.Try(func() (err error) {
		if err := tx.SaveCheckout(card); err != nil {
			return err
		}
		if b.Status != booking.Confirmed {
			_, err = l.Confirm(b)
		} else if err = tx.SaveBooking(b); err == nil {
			_, err = l.RecordFor(b, cardSaved, string(locale.NewPhrase("receipt.cardSaved").Keep()))
		}
		return err
	})
	if _, refused := refusal.As(err); refused {
		return dropCard(tx, b, card)
	}
	return err
}

func dropCard(tx Tx, b *booking.Booking, card Checkout) error {
	card.State = Unwanted
	if err := tx.SaveCheckout(card); err != nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: forgetJob, Args: jobArgs{Booking: b.Number}})
}

// Forget ends whatever is under way at Stripe for a booking, and has its card deleted there.
func Forget(l *booking.Ledger, tx Tx, b *booking.Booking) error {
	if err := stop(tx, b, Checkout.UnderWay); err != nil {
		return err
	}
	checkouts, err := tx.CheckoutsOf(b.ID)
	card, saved := first(checkouts, Checkout.savedCard)
	if !saved {
		return err
	}
	b.Payment.CardSaved = false
	if err := tx.SaveBooking(b); err != nil {
		return err
	}
	if _, err := l.RecordFor(b, cardForgotten, string(locale.NewPhrase("receipt.cardForgotten").Keep())); err != nil {
		return err
	}
	return dropCard(tx, b, card)
}

func (c *Cashier) forgetCards(ctx context.Context, args jobArgs) error {
	_, checkouts, err := c.look(ctx, args.Booking)
	for _, card := range checkouts {
		if err != nil || card.State != Unwanted {
			continue
		}
		if err = c.Stripe.deleteCustomer(ctx, card.Customer); err == nil {
			card.State, card.Customer, card.Intent = Forgotten, "", ""
			err = c.Store.WritePayments(ctx, func(tx Tx) error { return tx.SaveCheckout(card) })
		}
	}
	return err
}

// After the departure, staff have some days to note a no-show, and a year to charge a fee.
const (
	DaysToMark   = 30
	DaysToCharge = 365
)

func cardServes(b *booking.Booking, today hotel.Day) bool {
	if b.FeeDue() > 0 {
		return today <= b.Stay().Departure+DaysToCharge
	}
	return (b.Status.Live() || b.Presence == booking.NoShow) && today <= b.Stay().Departure+DaysToMark
}

// dropOldCards forgets the cards to which nothing can be charged any more.
func (c *Cashier) dropOldCards(ctx context.Context) error {
	var old []*booking.Booking
	err := c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		today := c.Bookings.Clock.At(r.Hotel().Zone()).Today
		old, err = r.WithCard(today - DaysToMark)
		old = slices.DeleteFunc(old, func(b *booking.Booking) bool { return cardServes(b, today) })
		return err
	})
	for _, found := range old {
		if err != nil {
			break
		}
		err = c.write(ctx, func(l *booking.Ledger, tx Tx) error {
			b, err := tx.Booking(found.ID)
			if err != nil || cardServes(b, l.Now.Today) {
				return err
			}
			return Forget(l, tx, b)
		})
	}
	return err
}
