package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	day = 24 * time.Hour
	// keepNews outlasts a job's retries and the month in which a failed one can be run again.
	keepNews = 35 * day
	// staleAfter keeps a hotel that sets up mail from writing to every guest it ever had.
	staleAfter = 2 * day
)

// Sender does the jobs that send messages. Mailer and Texter are nil where they are not set up.
type Sender struct {
	Store  Store
	Clock  hotel.Clock
	Mailer *Mailer
	Texter *Texter
	// PublicURL is where links lead, without a final slash. If it is empty, mail has none.
	PublicURL string
	PayPage   links.PayPage
	Log       *slog.Logger
}

var errNoMailer = locale.NewPhrase("cause.noMailer")

// Handlers lists the sender's jobs.
func (s *Sender) Handlers() []jobs.Handler {
	var noMail, noSMS error
	if s.Mailer == nil {
		noMail = errNoMailer
	}
	if s.Texter == nil {
		noSMS = locale.NewPhrase("cause.noTexter")
	}
	return []jobs.Handler{
		s.handler(guestMailJob, noMail, s.mailGuest),
		s.handler(formerMailJob, noMail, s.mailFormerAddress),
		s.handler(hotelMailJob, noMail, s.mailHotel),
		s.handler(smsJob, noSMS, s.textGuest),
		jobs.Handle(resendJob, s.mailComing),
		jobs.Handle(noticeJob, s.sendNotice),
		{Kind: "forget_old_news", Every: day, Do: func(ctx context.Context, _ json.RawMessage) error {
			return s.Store.WriteNews(ctx, func(tx Tx) error {
				return cmp.Or(tx.ForgetNews(s.Clock.Now().Add(-keepNews)), tx.ForgetUses(s.Clock.Now()))
			})
		}},
	}
}

// handler loads a message's draft and sends it, unless the service is missing or nobody is left to tell.
func (s *Sender) handler(kind string, missing error, send func(context.Context, draft) error) jobs.Handler {
	return jobs.Handle(kind, func(ctx context.Context, args messageArgs) error {
		d, found, err := s.load(ctx, args.News)
		switch {
		case err != nil || !found || d.current.Erased:
			return err
		case d.Facts.NoWorker && (missing != nil || d.now.Real.Sub(d.At) > staleAfter):
			return nil
		case missing != nil:
			return missing
		}
		return send(ctx, d)
	})
}

func (s *Sender) load(ctx context.Context, id string) (d draft, found bool, err error) {
	err = s.Store.ReadNews(ctx, func(r Tx) error {
		if d.News, found, err = r.News(id); !found {
			return err
		}
		b, err := r.Booking(d.BookingID)
		if err != nil {
			return err
		}
		d.hotel, d.now = r.Hotel(), s.Clock.At(r.Hotel().Zone())
		d.current, d.booking, d.tag = b.AsOf(d.now), d.Facts.atEvent(b), b.Locale
		d.publicURL = s.PayPage.PublicURL
		d.link, d.ways = s.linkTo(r, b, d.now), s.PayPage.WaysUpTo(r, d.current, d.upTo(), d.now)
		return nil
	})
	return d, found, err
}

// linkTo is empty without a public URL.
func (s *Sender) linkTo(r Tx, b *booking.Booking, now hotel.Moment) string {
	if s.PublicURL == "" {
		return ""
	}
	return links.ToBooking(r, s.PublicURL, b, now)
}

// inGuestsWords has the names that the booking was sold with, and the hotel's texts in its language.
func (d draft) inGuestsWords() draft {
	d.hotel, d.Facts.Changes = d.hotel.In(d.tag), d.booking.TellGuest(d.Facts.Changes)
	d.booking, d.current = d.booking.InGuestsWords(), d.current.InGuestsWords()
	if d.ways.BankDetails != "" {
		d.ways.BankDetails = d.hotel.BankDetails
	}
	return d
}

func (s *Sender) mailGuest(ctx context.Context, d draft) error {
	d = d.inGuestsWords()
	topic, b := d.Facts.Topic, d.current
	if b.Guest.Email == "" || d.overtaken() {
		return nil
	}
	if (topic == askToConfirm || topic == askToTransfer) && d.link == "" {
		return locale.NewPhrase("cause.noLinks")
	}
	m := message{id: d.ID + ".guest", to: b.Guest.Email, replyTo: d.hotel.Email}
	if d.hasCalendar() {
		m.calendar = d.calendar()
	}
	return s.mail(ctx, d, d.toGuest(), m)
}

func (s *Sender) mailFormerAddress(ctx context.Context, d draft) error {
	if d.FormerEmail == "" {
		return nil
	}
	d = d.inGuestsWords()
	err := s.mail(ctx, d, d.toFormerAddress(), message{id: d.ID + ".former", to: d.FormerEmail, replyTo: d.hotel.Email})
	if err != nil {
		return err
	}
	if err := s.Store.WriteNews(ctx, func(tx Tx) error { return tx.ForgetFormerEmail(d.ID) }); err != nil {
		// Failing would send the mail again, and the address goes with the news in any case.
		s.Log.Warn("a guest's former address could not be removed yet", "error", err)
	}
	return nil
}

func (s *Sender) mailHotel(ctx context.Context, d draft) error {
	if d.hotel.Email == "" {
		return nil
	}
	d.tag = d.hotel.Language
	return s.mail(ctx, d, d.toHotel(), message{id: d.ID + ".hotel", to: d.hotel.Email, replyTo: d.current.Guest.Email})
}

func (s *Sender) mail(ctx context.Context, d draft, l letter, m message) (err error) {
	// The date is the event's, so that mail which was held up still sorts in the right order.
	m.date, m.senderName, m.subject = d.At, d.hotel.Name, l.Heading+" – "+d.current.Number
	if m.text, m.html, err = l.render(); err != nil {
		return jobs.GiveUp(err)
	}
	return s.Mailer.send(ctx, m)
}

func (s *Sender) textGuest(ctx context.Context, d draft) error {
	to, ok := toE164(d.current.Guest.Phone, d.hotel.Country)
	if !ok {
		s.Log.Info("no SMS: the guest's phone number is incomplete or lacks its country code", "news", d.ID)
		return nil
	}
	return s.Texter.send(ctx, to, d.inGuestsWords().sms())
}

func (s *Sender) sendNotice(ctx context.Context, n notice) error {
	return s.MailHotel(ctx, Plain{ID: rand.Text(), At: s.Clock.Now(), Subject: n.Subject, Body: n.Body})
}

// Plain is a mail of text alone. Its ID stays the same if it is sent again.
type Plain struct {
	ID                     string
	At                     time.Time
	ReplyTo, Subject, Body string
}

// MailHotel writes to the hotel's own address, for a job. Without mail settings or such an address it does nothing.
func (s *Sender) MailHotel(ctx context.Context, n Plain) error {
	var h *hotel.Hotel
	if err := s.Store.ReadNews(ctx, func(r Tx) error { h = r.Hotel(); return nil }); err != nil {
		return err
	}
	if s.Mailer == nil || h.Email == "" {
		s.Log.Warn("a notice to the hotel was not mailed: that needs SMTP_HOST, and an email in the hotel file", "subject", n.Subject)
		return nil
	}
	return s.Mailer.send(ctx, message{id: n.ID, date: n.At, senderName: h.Name, to: h.Email, replyTo: n.ReplyTo, subject: n.Subject, text: n.Body})
}
