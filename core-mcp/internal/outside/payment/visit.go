package payment

import (
	"context"
	"errors"
	"time"

	"github.com/stripe/stripe-go/v85"

	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Obstacle is why a payment link leads to no page just now.
type Obstacle string

const (
	Unreachable Obstacle = "unreachable"
	TooSmall    Obstacle = "tooSmall"
	// NotTaken is a payment that Stripe refuses for another reason, or a hotel without Stripe.
	NotTaken Obstacle = "notTaken"
	TooOften Obstacle = "tooOften"
	Charging Obstacle = "charging"
)

// Visit is where a payment link leads.
type Visit struct {
	Hotel   *hotel.Hotel
	Booking *booking.Booking
	// URL is Stripe's page, or else the booking's.
	URL      string
	Obstacle Obstacle
	// Cause is the obstacle for the hotel's log, if it is Stripe's.
	Cause error
}

// Whoever has a link can make us call Stripe, and store pages.
var (
	visitsOfBooking = booking.Allowance{Name: "visits to a booking's payment link", Most: 60, Per: time.Hour}
	pagesOfBooking  = booking.Allowance{Name: "payment pages of a booking", Most: 30, Per: 24 * time.Hour}

	errTooOften = errors.New("the payment link is opened too often")
	errCharging = errors.New("a fee is being charged to the card")
)

// visitPatience is how long a guest looks at an empty tab.
const visitPatience = 12 * time.Second

// Follow leads to the page on which the guest does what a payment link asks. It charges and mails nothing, since mail scanners open links too.
func (c *Cashier) Follow(ctx context.Context, token string) (Visit, error) {
	visit, upTo, due, err := c.arrive(ctx, token)
	switch {
	case err != nil || !due:
		return visit, err
	case c.Stripe == nil:
		visit.Obstacle = NotTaken
		return visit, nil
	}
	ctx, cancel := context.WithTimeout(ctx, visitPatience)
	defer cancel()
	var url string
	if err = c.spendVisit(ctx, visit.Booking); err == nil {
		url, err = c.pageFor(ctx, visit.Booking.Number, upTo)
	}
	switch {
	case errors.Is(err, errTooOften):
		visit.Obstacle = TooOften
	case errors.Is(err, errCharging):
		visit.Obstacle = Charging
	case errors.Is(err, errTooSmall):
		visit.Obstacle = TooSmall
	case jobs.GaveUp(err) || errors.Is(err, errBadKey):
		visit.Obstacle, visit.Cause = NotTaken, err
	case err != nil:
		visit.Obstacle, visit.Cause = Unreachable, err
	case url != "":
		visit.URL = url
	}
	return visit, nil
}

// Return counts what the guest has just done on Stripe's page, whose event may be late, and leads to the booking whatever comes of that.
func (c *Cashier) Return(ctx context.Context, token string) (Visit, error) {
	visit, _, _, err := c.arrive(ctx, token)
	if err != nil || c.Stripe == nil {
		return visit, err
	}
	ctx, cancel := context.WithTimeout(ctx, visitPatience)
	defer cancel()
	_, checkouts, err := c.look(ctx, visit.Booking.Number)
	if _, unsettled := first(checkouts, Checkout.UnderWay); unsettled && c.spendVisit(ctx, visit.Booking) == nil {
		_, visit.Cause = c.reviewPages(ctx, visit.Booking.Number)
	}
	return visit, err
}

func (c *Cashier) arrive(ctx context.Context, token string) (visit Visit, upTo hotel.Day, due bool, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		if visit.Booking, upTo, err = links.ToPay(r, token, c.Bookings.Clock); err != nil {
			return err
		}
		_, wanted, err := c.wantedIn(r, visit.Booking.Number, upTo)
		visit.Hotel, visit.URL, due = r.Hotel().In(visit.Booking.Locale), links.WithToken(c.PublicURL, visit.Booking, token), wanted.kind != ""
		return err
	})
	return visit, upTo, due, err
}

func (c *Cashier) spendVisit(ctx context.Context, b *booking.Booking) error {
	return c.Store.WritePayments(ctx, func(tx Tx) error { return spend(tx, c.Bookings.Clock.Now(), b, visitsOfBooking) })
}

func spend(tx Tx, now time.Time, b *booking.Booking, allowance booking.Allowance) error {
	wait, err := booking.Spend(tx, now, b.ID, allowance.By(b.Number))
	if wait > 0 {
		return errTooOften
	}
	return err
}

// pageFor gives a page's address only when every other page of the booking is closed. It is empty if nothing is left to do.
func (c *Cashier) pageFor(ctx context.Context, number string, upTo hotel.Day) (string, error) {
	const rounds = 4
	for range rounds {
		open, err := c.reviewPages(ctx, number)
		if err != nil {
			return "", err
		}
		wanted, err := c.wantedOf(ctx, number, upTo)
		switch {
		case err != nil || wanted.kind == "":
			return "", err
		case wanted.charging:
			return "", errCharging
		case wanted.replaces != open.ID:
			continue // it has just ended, or another visit was quicker
		case open.Status == stripe.CheckoutSessionStatusComplete:
			return "", nil // with a method that takes days
		case open.serves(wanted.page, c.Bookings.Clock.Now().Add(timeToPay)):
			return open.URL, nil
		}
		_, err = c.openPage(ctx, wanted, func(l *booking.Ledger, tx Tx, b *booking.Booking) error {
			return spend(tx, l.Now.Real, b, pagesOfBooking)
		})
		if err != nil && !errors.Is(err, errOvertaken) {
			return "", err
		}
	}
	return "", errOvertaken
}
