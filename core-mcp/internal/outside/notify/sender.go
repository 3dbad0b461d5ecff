package notify

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"net/url"
	"time"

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
	// A link works for this long after the departure.
	linkGrace = 30 * day
)

// Sender does the jobs that send messages. Mailer and Texter are nil where they are not set up.
type Sender struct {
	Store  Store
	Clock  hotel.Clock
	Mailer *Mailer
	Texter *Texter
	// PublicURL is where links lead, without a final slash. If it is empty, mail has none.
	PublicURL string
	Log       *slog.Logger
}

// Handlers lists the sender's jobs.
func (s *Sender) Handlers() []jobs.Handler {
	noMail := errors.New("this server is not set up to send mail: SMTP_HOST is missing")
	noSMS := errors.New("this server is not set up to send SMS: TWILIO_ACCOUNT_SID is missing")
	if s.Mailer != nil {
		noMail = nil
	}
	if s.Texter != nil {
		noSMS = nil
	}
	return []jobs.Handler{
		s.handler(guestMailJob, noMail, s.mailGuest),
		s.handler(formerMailJob, noMail, s.mailFormerAddress),
		s.handler(hotelMailJob, noMail, s.mailHotel),
		s.handler(smsJob, noSMS, s.textGuest),
		{Kind: noticeJob, Do: s.sendNotice},
		{Kind: "forget_old_news", Every: day, Do: func(ctx context.Context, _ json.RawMessage) error {
			return s.Store.WriteNews(ctx, func(tx Tx) error { return tx.ForgetNews(s.Clock.Now().Add(-keepNews)) })
		}},
	}
}

// handler loads a message's story and sends it, unless the service is missing or nobody is left to tell.
func (s *Sender) handler(kind string, missing error, send func(context.Context, story) error) jobs.Handler {
	return jobs.Handler{Kind: kind, Do: func(ctx context.Context, raw json.RawMessage) error {
		var args messageArgs
		if err := json.Unmarshal(raw, &args); err != nil {
			return jobs.GiveUp(err)
		}
		story, found, err := s.load(ctx, args.News)
		switch {
		case err != nil || !found || story.current.Erased:
			return err
		case story.Facts.Unpromised && (missing != nil || story.now.Real.Sub(story.At) > staleAfter):
			return nil
		case missing != nil:
			return missing
		}
		return send(ctx, story)
	}}
}

func (s *Sender) load(ctx context.Context, id string) (st story, found bool, err error) {
	err = s.Store.ReadNews(ctx, func(r Tx) error {
		if st.News, found, err = r.News(id); !found {
			return err
		}
		b, err := r.Booking(st.BookingID)
		if err != nil {
			return err
		}
		st.hotel, st.now = r.Hotel(), s.Clock.At(r.Hotel().Zone())
		st.current, st.booking = b.AsOf(st.now), st.Facts.then(b)
		if s.PublicURL != "" {
			// Counted in days from now, as the hotel's date may be pinned.
			expires := st.now.Real.Add(time.Duration(max(b.Stay().Departure-st.now.Today, 0))*day + linkGrace)
			st.link = s.PublicURL + "/?booking=" + url.QueryEscape(links.Signer{Key: r.Secret()}.Token(b.Number, b.Guest.Email, expires))
		}
		return nil
	})
	return st, found, err
}

func (s *Sender) mailGuest(ctx context.Context, st story) error {
	topic, b := st.Facts.Topic, st.current
	// With no payment link yet, its own mail is still to come.
	if b.Guest.Email == "" || topic.asks() && (b.Status != booking.Pending || topic != askToConfirm && b.Payment.URL == "") {
		return nil
	}
	if topic == askToConfirm && st.link == "" {
		return errors.New("the mail needs a link, and this server has no --public-url")
	}
	w := st.writer(b.Locale)
	m := message{id: st.ID + ".guest", to: b.Guest.Email, replyTo: st.hotel.Email}
	if w.hasCalendar() {
		m.calendar = w.calendar()
	}
	return s.post(ctx, st, w.toGuest(), m)
}

func (s *Sender) mailFormerAddress(ctx context.Context, st story) error {
	if st.FormerEmail == "" {
		return nil
	}
	err := s.post(ctx, st, st.writer(st.current.Locale).toFormerAddress(), message{id: st.ID + ".former", to: st.FormerEmail, replyTo: st.hotel.Email})
	if err != nil {
		return err
	}
	if err := s.Store.WriteNews(ctx, func(tx Tx) error { return tx.ForgetFormerEmail(st.ID) }); err != nil {
		// Failing would send the mail again, and the address goes with the news in any case.
		s.Log.Warn("a guest's former address could not be removed yet", "error", err)
	}
	return nil
}

func (s *Sender) mailHotel(ctx context.Context, st story) error {
	if st.hotel.Email == "" {
		return nil
	}
	return s.post(ctx, st, st.writer(st.hotel.Language).toHotel(), message{id: st.ID + ".hotel", to: st.hotel.Email, replyTo: st.current.Guest.Email})
}

func (s *Sender) post(ctx context.Context, st story, l letter, m message) (err error) {
	// The date is the event's, so that mail which was held up still sorts in the right order.
	m.date, m.senderName, m.subject = st.At, st.hotel.Name, l.Heading+" – "+st.current.Number
	if m.text, m.html, err = l.render(); err != nil {
		return jobs.GiveUp(err)
	}
	return s.Mailer.send(ctx, m)
}

func (s *Sender) textGuest(ctx context.Context, st story) error {
	to, ok := dialable(st.current.Guest.Phone, st.hotel.Country)
	if !ok {
		s.Log.Info("no SMS: the guest's phone number is incomplete or lacks its country code", "news", st.ID)
		return nil
	}
	return s.Texter.send(ctx, to, st.writer(st.current.Locale).sms())
}

func (s *Sender) sendNotice(ctx context.Context, raw json.RawMessage) error {
	var n notice
	if err := json.Unmarshal(raw, &n); err != nil {
		return jobs.GiveUp(err)
	}
	var h *hotel.Hotel
	if err := s.Store.ReadNews(ctx, func(r Tx) error { h = r.Hotel(); return nil }); err != nil {
		return err
	}
	if s.Mailer == nil || h.Email == "" {
		s.Log.Warn("a notice to the hotel was not mailed: that needs SMTP_HOST, and an email in the hotel file", "subject", n.Subject)
		return nil
	}
	return s.Mailer.send(ctx, message{id: rand.Text(), date: s.Clock.Now(), senderName: h.Name, to: h.Email, subject: n.Subject, text: n.Body})
}
