package concierge_test

import (
	"io"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// mailbox is an SMTP session that passes on each mail's recipient and text.
type mailbox chan string

func (mailbox) Mail(string, *smtp.MailOptions) error { return nil }
func (mailbox) Rcpt(string, *smtp.RcptOptions) error { return nil }
func (mailbox) Reset()                               {}
func (mailbox) Logout() error                        { return nil }

func (m mailbox) Data(data io.Reader) error {
	message, err := mail.ReadMessage(data)
	if err != nil {
		return err
	}
	// A multipart mail's boundaries are not quoted-printable; what comes before an error will do.
	text, _ := io.ReadAll(quotedprintable.NewReader(message.Body))
	m <- message.Header.Get("To") + "\n" + string(text)
	return nil
}

func (m mailbox) next(t *testing.T) string {
	select {
	case text := <-m:
		return text
	case <-time.After(harness.Patience):
		require.FailNow(t, "no mail came")
		return ""
	}
}

func TestMailReachesTheHotelAndTheGuest(t *testing.T) {
	t.Parallel()
	box := make(mailbox, 10)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return box, nil }))
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	adapter := harness.NewHotel(t, "", "SMTP_HOST=127.0.0.1", "SMTP_PORT="+strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), "SMTP_FROM_EMAIL=stay@hotel.example").
		Import(lima(t, "guarantee: email")).Adapter()

	for _, complaint := range []string{"Tengo una queja sobre mi última estadía", "I have a complaint about my last stay"} {
		g := newGuest(t, adapter)
		assert.True(t, g.says(complaint).RequiresHuman)
		notice := box.next(t)
		assert.Contains(t, notice, "reservas@miramar.example")
		assert.Contains(t, notice, g.id)
		assert.NotRegexp(t, "estadía|last stay", notice)
		assert.True(t, g.says("quiero hablar con una persona").RequiresHuman)
	}

	g := newGuest(t, adapter)
	assert.Contains(t, g.reachesSummary("April 1").Message, "open a link")
	answer := g.says("yes")
	assert.Equal(t, "pending", answer.ReservationInProgress.Status)
	assert.NotContains(t, strings.ToLower(answer.Message+g.says("yes").Message), "confirmed")
	assert.Contains(t, box.next(t), "ana@example.com", "asking twice must not have written to the hotel twice")
}
