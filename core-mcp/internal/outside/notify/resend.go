package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"math"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	resendJob = "send_coming_bookings"
	// maxResent is the most bookings in one mail.
	maxResent = 20
)

// Resend has an address mailed its coming bookings. It counts, takes and answers the same whether or not there are any, since the job finds that out.
func Resend(ctx context.Context, store Store, bookings *booking.Service, actor booking.Actor, email string) error {
	if email = strings.TrimSpace(email); email == "" {
		return refusal.Invalid("email", "required")
	}
	if !booking.ValidEmail(email) {
		return refusal.InvalidEmail.New("badEmail").In("email")
	}
	return booking.RunIn(ctx, bookings, store.WriteNews, actor, true, func(l *booking.Ledger, tx Tx) error {
		workers, err := tx.Workers(l.Now.Real)
		if err != nil || !workers.Mail {
			return cmp.Or[error](err, refusal.InvalidState.New("sendsNoMail", "contact", l.Hotel.Contact()))
		}
		wait, err := booking.Spend(tx, l.Now.Real, 0, actor.Origin.MailAgainTo(email)...)
		if wait > 0 {
			return refusal.RateLimited.New("resentTooOften", "hours", int(math.Ceil(wait.Hours())), "contact", l.Hotel.Contact()).After(wait)
		} else if err != nil {
			return err
		}
		// A job holds no address, so one of its bookings stands for it.
		number, err := tx.AnyNumberOf(booking.EmailKey(email))
		if err != nil {
			return err
		}
		return tx.Enqueue(jobs.Job{Kind: resendJob, Args: messageArgs{News: rand.Text(), Booking: number}})
	})
}

// mailComing leaves out the name and the requests: anyone can book under an address, and would then choose what its owner reads.
func (s *Sender) mailComing(ctx context.Context, args messageArgs) error {
	if args.Booking == "" {
		return nil
	}
	to, coming, err := s.loadComing(ctx, args.Booking)
	if err != nil || len(coming) == 0 {
		return err
	}
	if s.Mailer == nil {
		return errNoMailer
	}
	first := coming[0]
	first.publicURL = s.PayPage.PublicURL
	l := first.letter(first.say("resent.heading", "count", len(coming)), first.say("resent.why"))
	l.FooterLinks = first.footerLinks(first.booking.Accepted)
	if more := len(coming) - maxResent; more > 0 {
		coming = coming[:maxResent]
		l.add(first.say("resent.more", "max", maxResent))
	}
	for _, d := range coming {
		d.tag = first.tag
		sections := d.sections(false)
		sections[0].Title = d.say("resent.status." + string(d.booking.Status))
		l.Sections = append(l.Sections, sections...)
		if d.link != "" {
			l.Links = append(l.Links, row{d.say("manage") + " " + d.booking.Number, d.link})
		}
	}
	m := message{id: args.News, to: to, replyTo: first.hotel.Email}
	if len(coming) == 1 && first.hasCalendar() {
		m.calendar = first.calendar()
	}
	return s.mail(ctx, first, l, m)
}

// loadComing finds the live bookings that share this one's address and are not over, by arrival.
func (s *Sender) loadComing(ctx context.Context, number string) (to string, coming []draft, err error) {
	err = s.Store.ReadNews(ctx, func(r Tx) error {
		known, err := r.BookingByNumber(number)
		if errors.Is(err, booking.ErrNoSuchBooking) {
			return nil
		} else if err != nil || known.Guest.Email == "" {
			return err
		}
		all, err := r.BookingsOfEmail(booking.EmailKey(known.Guest.Email))
		now := s.Clock.At(r.Hotel().Zone())
		for _, stored := range all {
			if b := *stored.AsOf(now); b.Status.Live() && !b.Elsewhere && b.Stay().Departure >= now.Today {
				to, b.Guest = b.Guest.Email, booking.Guest{}
				news := newsOf(confirmed, booking.Event{Booking: &b, Receipt: booking.Receipt{At: now.Real}})
				d := draft{News: news, hotel: r.Hotel(), now: now, booking: &b, current: &b, tag: b.Locale, link: s.linkTo(r, stored, now)}
				coming = append(coming, d.inGuestsWords())
			}
		}
		return err
	})
	slices.SortStableFunc(coming, func(a, b draft) int { return cmp.Compare(a.booking.Stay().Arrival, b.booking.Stay().Arrival) })
	return to, coming, err
}
