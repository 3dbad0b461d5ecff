package lifecycle

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// mailServer is a real SMTP server that keeps what it is given.
type mailServer struct {
	t    *testing.T
	port string
	// While down it hangs up on every connection, and counts them.
	down       atomic.Bool
	turnedAway atomic.Int32
	// While stalled it takes connections and never greets.
	stalled atomic.Bool
	// unknown is an address that it refuses for good.
	unknown atomic.Value

	mu   sync.Mutex
	mail []received
}

type received struct {
	recipients                    []string
	header                        mail.Header
	subject, text, html, calendar string
}

func startMailServer(t *testing.T) *mailServer {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	m := &mailServer{t: t}
	_, m.port, _ = net.SplitHostPort(listener.Addr().String())
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &mailSession{server: m}, nil }))
	go func() { _ = server.Serve(mailListener{listener, m}) }()
	t.Cleanup(func() { server.Close() })
	return m
}

type mailListener struct {
	net.Listener
	server *mailServer
}

func (l mailListener) Accept() (net.Conn, error) {
	for {
		connection, err := l.Listener.Accept()
		switch {
		case err == nil && l.server.down.Load():
			connection.Close()
		case err == nil && l.server.stalled.Load():
			go func() { _, _ = io.Copy(io.Discard, connection); connection.Close() }()
		default:
			return connection, err
		}
		l.server.turnedAway.Add(1)
	}
}

func (m *mailServer) settings() []string {
	return []string{"SMTP_HOST=127.0.0.1", "SMTP_PORT=" + m.port, "SMTP_FROM_EMAIL=stay@hotel.example"}
}

// to is the mail for an address so far whose subject has these words.
func (m *mailServer) to(address, subject string) []received {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(m.mail), func(r received) bool {
		return !slices.Contains(r.recipients, address) || !strings.Contains(r.subject, subject)
	})
}

func (m *mailServer) await(address, subject string) received {
	m.t.Helper()
	eventually(m.t, "a mail to "+address+" about "+subject, func() bool { return len(m.to(address, subject)) > 0 })
	return m.to(address, subject)[0]
}

var linkInMail = regexp.MustCompile(`\?booking=(\S+)`)

func (r received) token(t *testing.T) string {
	t.Helper()
	found := linkInMail.FindStringSubmatch(r.text)
	require.NotNil(t, found, "no link in:\n%s", r.text)
	return found[1]
}

type mailSession struct {
	server     *mailServer
	recipients []string
}

func (s *mailSession) Mail(string, *smtp.MailOptions) error { return nil }
func (s *mailSession) Reset()                               { s.recipients = nil }
func (s *mailSession) Logout() error                        { return nil }

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if s.server.unknown.Load() == to {
		return &smtp.SMTPError{Code: 550, Message: "no mailbox " + to}
	}
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *mailSession) Data(body io.Reader) error {
	raw, err := io.ReadAll(body)
	if err != nil {
		return err
	}
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if !assert.NoError(s.server.t, err) {
		return err
	}
	r := received{recipients: s.recipients, header: message.Header}
	r.subject, err = new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	assert.NoError(s.server.t, err)
	assert.NoError(s.server.t, r.read(message.Header.Get, message.Body))
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.mail = append(s.server.mail, r)
	return nil
}

func (r *received) read(header func(string) string, body io.Reader) error {
	kind, params, err := mime.ParseMediaType(header("Content-Type"))
	if err != nil {
		return err
	}
	if strings.HasPrefix(kind, "multipart/") {
		for parts := multipart.NewReader(body, params["boundary"]); ; {
			part, err := parts.NextRawPart()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err == nil {
				err = r.read(part.Header.Get, part)
			}
			if err != nil {
				return err
			}
		}
	}
	switch header("Content-Transfer-Encoding") {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	content, err := io.ReadAll(body)
	*map[string]*string{"text/plain": &r.text, "text/html": &r.html, "text/calendar": &r.calendar}[kind] = string(content)
	return err
}
