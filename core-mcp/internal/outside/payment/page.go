package payment

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Stripe keeps a page open for 30 minutes to 24 hours; the margin is for clocks that differ.
const (
	shortestPage = 35 * time.Minute
	longestPage  = 23 * time.Hour
	// timeToPay is what a guest may need on the page.
	timeToPay = 10 * time.Minute
)

// page is all that Stripe is told of a booking, with nothing about the guest.
type page struct {
	// kind is empty if there is nothing for the guest to do.
	kind                         Kind
	reference, name, description string
	due                          hotel.Amount
	// locale is Stripe's name for the language of the description, or empty to go by the browser.
	locale string
	// done and back are where the guest goes after finishing and after giving up, or empty.
	done, back string
}

// wantedPage is the page that a booking needs for what is due up to a day, with how things stood when that was worked out.
type wantedPage struct {
	page
	upTo    hotel.Day
	expires time.Time
	// replaces is the id of the open page, if there is one.
	replaces string
	charging bool
}

func (c *Cashier) wantedOf(ctx context.Context, number string, upTo hotel.Day) (wanted wantedPage, err error) {
	err = c.Store.ReadPayments(ctx, func(r Tx) (err error) {
		_, wanted, err = c.wantedIn(r, number, upTo)
		return err
	})
	return wanted, err
}

// wantedIn leaves out dates and rooms: a guest may change them while the page is open.
func (c *Cashier) wantedIn(r Tx, number string, upTo hotel.Day) (*booking.Booking, wantedPage, error) {
	b, err := r.BookingByNumber(number)
	if err != nil {
		return nil, wantedPage{}, err
	}
	h, language := r.Hotel().In(b.Locale), locale.For(b.Locale)
	now := c.Bookings.Clock.At(h.Zone())
	b = b.AsOf(now)
	wanted := wantedPage{upTo: upTo, expires: now.Real.Add(min(max(b.HoldUntil.Sub(now.Real), shortestPage), longestPage))}
	wanted.reference, wanted.name, wanted.due = b.Number, h.Name+", "+b.Number, b.Currency.Amount(payable(b, upTo, now))
	total := b.Currency.Text(b.Cost())
	if language.Code != locale.English.Code {
		wanted.locale, total = stripeLocale(language), language.Amount(b.Currency.Amount(b.Cost()))
	}
	if c.PublicURL != "" {
		token := links.PayToken(r, b, booking.Whenever)
		wanted.done, wanted.back = c.PublicURL+"/pay/"+token+"/done", links.WithToken(c.PublicURL, b, token)
	}
	switch due := wanted.due.Minor; {
	case b.Erased, b.Status == booking.Pending && !b.AwaitsCheckout():
	case b.Status == booking.Pending && b.Guarantee == hotel.GuaranteeCard:
		wanted.kind, wanted.description = CardPage, language.Say("pay.page.card", "hotel", h.Name, "number", b.Number)
	case due == 0:
	case due <= b.FeeDue():
		wanted.kind, wanted.description = PayPage, feeName(b)
	case due >= b.Currency.Chargeable(b.Cost()):
		wanted.kind, wanted.description = PayPage, language.Say("mail.label.total")
	case b.Status == booking.Pending:
		wanted.kind, wanted.description = PayPage, language.Say("mail.deposit", "total", total)
	default:
		wanted.kind, wanted.description = PayPage, language.Say("pay.page.part", "total", total)
	}
	checkouts, err := r.CheckoutsOf(b.ID)
	open, _ := first(checkouts, Checkout.openPage)
	wanted.replaces, wanted.charging = open.ID, slices.ContainsFunc(checkouts, Checkout.charging)
	return b, wanted, err
}

// stripeLocales are those that Checkout takes. It refuses to make a page for any other.
var stripeLocales = strings.Fields("bg cs da de el es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sv th tr vi zh")

func stripeLocale(l *locale.Language) string {
	for tag := language.Make(l.Tag); !tag.IsRoot(); tag = tag.Parent() {
		if slices.Contains(stripeLocales, tag.String()) {
			return tag.String()
		}
	}
	return ""
}

// payable lets a link of an earlier day pay a fee, which has today's date every day.
func payable(b *booking.Booking, upTo hotel.Day, now hotel.Moment) hotel.Money {
	return b.Currency.Chargeable(max(b.Payable(upTo, now), min(b.FeeDue(), b.Payable(booking.Whenever, now))))
}

func feeName(b *booking.Booking) string {
	if b.Presence == booking.NoShow {
		return locale.For(b.Locale).Say("mail.label.noShowFee")
	}
	return locale.For(b.Locale).Say("mail.label.fee")
}

var errOvertaken = errors.New("the booking changed while its payment page was being made")

// openPage makes a page at Stripe, and stores it as the booking's only open one together with whatever also writes.
func (c *Cashier) openPage(ctx context.Context, wanted wantedPage, also func(*booking.Ledger, Tx, *booking.Booking) error) (session, error) {
	made, err := c.Stripe.open(ctx, wanted.page, wanted.expires)
	if err != nil {
		return session{}, err
	}
	return made, c.write(ctx, func(l *booking.Ledger, tx Tx) error {
		b, now, err := c.wantedIn(tx, wanted.reference, wanted.upTo)
		if err != nil {
			return err
		}
		if now.page != wanted.page || now.replaces != wanted.replaces || now.charging {
			return errOvertaken // nobody learns the page's address, so nobody can pay on it
		}
		if err := stop(tx, b, Checkout.openPage); err != nil {
			return err
		}
		if err := tx.SaveCheckout(Checkout{ID: made.ID, BookingID: b.ID, Kind: wanted.kind, State: Open, Amount: wanted.due.Minor, At: l.Now.Real}); err != nil {
			return err
		}
		// In case no event reaches us, ask Stripe soon, or while the room is still held, and once the page has closed.
		soon := l.Now.Real.Add(timeToPay)
		if b.AwaitsCheckout() {
			soon, b.Payment.URL, b.Payment.NoLink = b.HoldUntil.Add(-30*time.Second), made.URL, false
			if err := tx.SaveBooking(b); err != nil {
				return err
			}
		}
		for _, at := range []time.Time{soon, wanted.expires.Add(time.Minute)} {
			if err := tx.Enqueue(jobs.Job{Kind: checkJob, Args: jobArgs{Booking: b.Number}, RunAt: at}); err != nil {
				return err
			}
		}
		return also(l, tx, b)
	})
}

// reviewPages closes a booking's unwanted pages, asks Stripe about the open one, and acts on the answers as on events.
// It returns what Stripe said of the open one.
func (c *Cashier) reviewPages(ctx context.Context, number string) (open session, err error) {
	_, checkouts, err := c.look(ctx, number)
	for _, checkout := range checkouts {
		if err != nil || checkout.Kind == Charge || !checkout.UnderWay() {
			continue
		}
		var answer session
		if checkout.State == Stopping {
			answer, err = c.Stripe.close(ctx, checkout.ID)
		} else {
			answer, err = c.Stripe.session(ctx, checkout.ID)
			open = answer
		}
		if err == nil {
			err = c.learn(ctx, answer, false)
		}
	}
	return open, err
}
