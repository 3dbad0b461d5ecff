package notify

import (
	"context"
	"crypto/rand"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// SendTest mails the sender's own address, so that the owner sees a mail arrive. h may be nil.
func (m *Mailer) SendTest(ctx context.Context, h *hotel.Hotel, now time.Time) error {
	if err := m.Probe(ctx); err != nil {
		return err
	}
	l, name := locale.English, ""
	if h != nil && !h.Demo {
		l, name = locale.For(h.Language), h.Name
	}
	subject, text := l.Say("mail.test.subject"), l.Say("mail.test.body")+"\n"
	return m.send(ctx, message{id: rand.Text(), date: now, senderName: name, to: m.from, subject: subject, text: text})
}
