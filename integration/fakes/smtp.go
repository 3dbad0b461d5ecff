package fakes

import (
	"cmp"
	"crypto/tls"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The one account of the mail server. It also takes mail from a client that does not sign in.
const (
	SMTPUser     = "apikey"
	SMTPPassword = "SECRET-of-the-mail-server"
)

// Everyone stands for each address in Refuse.
const Everyone = "*"

// SMTP is a real mail server that keeps what it is given.
type SMTP struct {
	// While Down it hangs up on every connection, and while Stalled it never greets. TurnedAway counts both, and what Answer refuses.
	Down, Stalled atomic.Bool
	TurnedAway    atomic.Int32

	t    T
	port string

	mu       sync.Mutex
	refusals map[string]int
	replies  map[string]error
	mail     []Mail
}

// StartSMTP starts a mail server without TLS.
func StartSMTP(t T) *SMTP { return StartSMTPWithTLS(t, nil) }

// StartSMTPWithTLS starts a mail server that offers STARTTLS.
func StartSMTPWithTLS(t T, certificates *tls.Config) *SMTP {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s := &SMTP{t: t, refusals: map[string]int{}, replies: map[string]error{}}
	_, s.port, _ = net.SplitHostPort(listener.Addr().String())
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &mailSession{server: s}, nil }))
	server.TLSConfig, server.AllowInsecureAuth = certificates, true
	go func() { _ = server.Serve(mailListener{listener, s}) }()
	t.Cleanup(func() { server.Close() })
	return s
}

// Settings send a hotel's mail here, without signing in.
func (s *SMTP) Settings() []string {
	return []string{"SMTP_HOST=127.0.0.1", "SMTP_PORT=" + s.port, "SMTP_FROM_EMAIL=stay@hotel.example"}
}

// Refuse answers a recipient with this code, and quotes the address as real servers do. Code 0 takes its mail again.
func (s *SMTP) Refuse(address string, code int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals[address] = code
}

// Answer refuses a command, MAIL, RCPT or DATA, with a reply such as 550 "5.4.5 Daily limit exceeded". Code 0 takes it again.
func (s *SMTP) Answer(command string, code int, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if delete(s.replies, command); code != 0 {
		s.replies[command] = &smtp.SMTPError{Code: code, EnhancedCode: smtp.NoEnhancedCode, Message: text}
	}
}

func (s *SMTP) replyTo(command string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.replies[command] != nil {
		s.TurnedAway.Add(1)
	}
	return s.replies[command]
}

// All is the mail so far, in the order that it came.
func (s *SMTP) All() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.mail)
}

// To is the mail for an address so far whose subject has these words.
func (s *SMTP) To(address, subject string) []Mail {
	return slices.DeleteFunc(s.All(), func(m Mail) bool {
		return !slices.Contains(m.Recipients, address) || !strings.Contains(m.Subject, subject)
	})
}

// Await waits for the first mail that To would list.
func (s *SMTP) Await(address, subject string) Mail {
	s.t.Helper()
	came := func() bool { return len(s.To(address, subject)) > 0 }
	require.Eventually(s.t, came, time.Minute, 20*time.Millisecond, "no mail to %s about %q", address, subject)
	return s.To(address, subject)[0]
}

type mailListener struct {
	net.Listener
	server *SMTP
}

func (l mailListener) Accept() (net.Conn, error) {
	for {
		connection, err := l.Listener.Accept()
		switch {
		case err == nil && l.server.Down.Load():
			connection.Close()
		case err == nil && l.server.Stalled.Load():
			go func() { _, _ = io.Copy(io.Discard, connection); connection.Close() }()
		default:
			return connection, err
		}
		l.server.TurnedAway.Add(1)
	}
}

type mailSession struct {
	server     *SMTP
	recipients []string
}

func (*mailSession) AuthMechanisms() []string               { return []string{sasl.Plain} }
func (s *mailSession) Mail(string, *smtp.MailOptions) error { return s.server.replyTo("MAIL") }
func (*mailSession) Logout() error                          { return nil }
func (s *mailSession) Reset()                               { s.recipients = nil }

func (*mailSession) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		if user != SMTPUser || password != SMTPPassword {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if err := s.server.replyTo("RCPT"); err != nil {
		return err
	}
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if code := max(s.server.refusals[to], s.server.refusals[Everyone]); code != 0 {
		return &smtp.SMTPError{Code: code, Message: "no mailbox <" + to + ">"}
	}
	s.recipients = append(s.recipients, to)
	return nil
}

func (s *mailSession) Data(body io.Reader) error {
	// A sender that is killed halfway has sent nothing, and is no fault of the mail.
	raw, err := io.ReadAll(body)
	if err = cmp.Or(err, s.server.replyTo("DATA")); err != nil {
		return err
	}
	mail, err := parseMail(raw)
	if !assert.NoError(s.server.t, err, "a malformed mail:\n%s", raw) {
		return err
	}
	mail.Recipients = s.recipients
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.mail = append(s.server.mail, mail)
	return nil
}
