package notify

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	netmail "net/mail"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"
	"golang.org/x/net/idna"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Mailer hands mail to an SMTP server.
type Mailer struct {
	host           string
	port           int
	user, password string
	fromName, from string
	// local is true for a server on this machine, which needs no TLS.
	local bool
	tls   *tls.Config
}

// SMTP is the SMTP_ settings.
type SMTP struct{ Host, Port, User, Password, FromEmail, FromName string }

// NewMailer returns nil if nothing is set.
func NewMailer(s SMTP) (*Mailer, error) {
	login := httpclient.Settings{{"SMTP_USER", s.User}, {"SMTP_PASSWORD", s.Password}}
	optional := append(login, httpclient.Settings{{"SMTP_PORT", s.Port}, {"SMTP_FROM_NAME", s.FromName}}...)
	err := cmp.Or(httpclient.Settings{{"SMTP_HOST", s.Host}, {"SMTP_FROM_EMAIL", s.FromEmail}}.Require(optional), login.Require(nil))
	if err != nil || s == (SMTP{}) {
		return nil, err
	}
	m := &Mailer{host: s.Host, user: s.User, password: s.Password, fromName: s.FromName, from: s.FromEmail}
	if _, err := netip.ParseAddr(m.host); err != nil && strings.ContainsAny(m.host, ":/@ ") {
		return nil, httpclient.Blame("SMTP_HOST", errors.New("SMTP_HOST must be a host name alone, such as smtp.example.com; the port goes in SMTP_PORT"), nil)
	}
	if m.port, err = strconv.Atoi(cmp.Or(s.Port, "587")); err != nil || m.port < 1 || m.port > 65535 {
		return nil, httpclient.Blame("SMTP_PORT", errors.New("SMTP_PORT must be a port number, such as 587"), nil)
	}
	if address, err := netmail.ParseAddress(m.from); err != nil || address.Address != m.from {
		return nil, httpclient.Blame("SMTP_FROM_EMAIL",
			errors.New("SMTP_FROM_EMAIL must be an address alone, such as stay@hotel.example; the name goes in SMTP_FROM_NAME"), nil)
	}
	m.local = httpclient.Loopback(m.host)
	// A relay on this machine often has a certificate of its own making, and nobody can stand between.
	m.tls = &tls.Config{ServerName: m.host, MinVersion: tls.VersionTLS12, InsecureSkipVerify: m.local}
	return m, nil
}

// Probe takes the steps of a mail from the sender to itself, and stops before the text, so that nothing is sent.
func (m *Mailer) Probe(ctx context.Context) error {
	return m.session(ctx, func(_ *mail.Client, connection *smtp.Client) error {
		address := (&netmail.Address{Address: m.from}).String()
		err := connection.Mail(address)
		if err == nil {
			// Many servers judge the sender only once they know a recipient. The sender need have no mailbox.
			if err = connection.Rcpt(address); err != nil && aboutRecipient(withoutAddresses(err), true) {
				return nil
			}
		}
		if err != nil {
			return httpclient.Blame("SMTP_FROM_EMAIL", locale.NewPhrase("cause.senderRefused"), errors.New(withoutAddresses(err)))
		}
		return nil
	})
}

// message is one mail to one address.
type message struct {
	// id stays the same when a job runs again, so that a mailbox can drop the second copy.
	id         string
	date       time.Time
	senderName string
	to         string
	replyTo    string
	subject    string
	text, html string
	calendar   string
}

func (m *Mailer) send(ctx context.Context, message message) error {
	msg, err := m.build(message)
	if err != nil {
		return jobs.GiveUp(locale.NewPhrase("cause.mailUnwritten", "reply", withoutAddresses(err)))
	}
	return m.session(ctx, func(client *mail.Client, connection *smtp.Client) error {
		err := client.SendWithSMTPClient(connection, msg)
		if err == nil || msg.IsDelivered() {
			return nil
		}
		// The library puts the step that failed before the server's reply.
		_, reply, _ := strings.Cut(withoutAddresses(err), ": ")
		if refusal, ok := errors.AsType[*mail.SendError](err); ok && aboutRecipient(reply, refusal.Reason == mail.ErrSMTPRcptTo) {
			return jobs.GiveUp(locale.NewPhrase("cause.mailRefused", "reply", withoutAddresses(err)))
		}
		return locale.NewPhrase("cause.mailNotTaken", "reply", withoutAddresses(err))
	})
}

var (
	// Of the enhanced codes of RFC 3463, these say that there is no such mailbox or domain,
	noMailbox = regexp.MustCompile(`\b5\.1\.([1-36]|10)\b`)
	// and these blame the sender's address, the server itself, a daily cap or a policy. Some servers have only words for that.
	blamesSender = regexp.MustCompile(`(?i)\b5\.(1\.[78]|3\.\d+|4\.5|7\.\d+)\b|\b53\d |\bsend(er|ing)\b|\brelay(ing)? (access|denied|not)|to relay|\bauth`)
)

// aboutRecipient reports whether a reply refuses the recipient for good. Any other 5xx, such as a daily cap or an
// unverified sender, passes or can be fixed. toRcpt says that it answers the command that names the recipient.
func aboutRecipient(reply string, toRcpt bool) bool {
	return strings.HasPrefix(reply, "5") && !blamesSender.MatchString(reply) && (toRcpt || noMailbox.MatchString(reply))
}

func (m *Mailer) build(message message) (*mail.Msg, error) {
	msg := mail.NewMsg(mail.WithNoDefaultUserAgent())
	msg.FromMailAddress(&netmail.Address{Name: oneLine(cmp.Or(m.fromName, message.senderName)), Address: m.from})
	if err := msg.To(asciiDomain(message.to)); err != nil {
		return nil, errors.New("the address is not valid")
	}
	if message.replyTo != "" {
		// A mail without Reply-To is better than none.
		_ = msg.ReplyTo(asciiDomain(message.replyTo))
	}
	msg.Subject(oneLine(message.subject))
	msg.SetDateWithValue(message.date)
	msg.SetMessageIDWithValue(message.id + asciiDomain(m.from[strings.LastIndex(m.from, "@"):]))
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	msg.SetBodyString(mail.TypeTextPlain, message.text)
	if message.html != "" {
		msg.AddAlternativeString(mail.TypeTextHTML, message.html)
	}
	if message.calendar == "" {
		return msg, nil
	}
	return msg, msg.AttachReader("booking.ics", strings.NewReader(message.calendar), mail.WithFileContentType("text/calendar; charset=utf-8; method=PUBLISH"))
}

func (m *Mailer) session(ctx context.Context, use func(*mail.Client, *smtp.Client) error) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	policy := mail.TLSMandatory
	switch {
	case m.startsWithTLS():
		policy = mail.NoTLS
	case m.local:
		policy = mail.TLSOpportunistic
	}
	client, err := mail.NewClient(m.host, mail.WithPort(m.port), mail.WithTLSPolicy(policy), mail.WithTLSConfig(m.tls),
		mail.WithDialContextFunc(func(dialing context.Context, _, _ string) (net.Conn, error) { return m.dial(dialing, ctx) }))
	if err != nil {
		return err
	}
	connection, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return httpclient.Blame("SMTP_HOST", locale.NewPhrase("cause.noMailServer"), err)
	}
	defer func() { _ = client.CloseWithSMTPClient(connection) }()
	if err := m.signIn(connection); err != nil {
		return httpclient.Blame("SMTP_PASSWORD", locale.NewPhrase("cause.signInRefused"), err)
	}
	return use(client, connection)
}

func (m *Mailer) startsWithTLS() bool { return m.port == 465 || m.port == 2465 }

// dial ties the connection to the session: the library heeds no context once it has
// connected, and leaves the connection open when the greeting or STARTTLS fails.
func (m *Mailer) dial(dialing, session context.Context) (net.Conn, error) {
	connection, err := new(net.Dialer).DialContext(dialing, "tcp", net.JoinHostPort(m.host, strconv.Itoa(m.port)))
	if err != nil {
		return nil, err
	}
	context.AfterFunc(session, func() { connection.Close() })
	if m.startsWithTLS() {
		return tls.Client(connection, m.tls), nil
	}
	return connection, nil
}

func (m *Mailer) signIn(connection *smtp.Client) error {
	offered, list := connection.Extension("AUTH")
	switch mechanisms := strings.Fields(list); {
	case m.user == "" || m.local && !offered:
		return nil
	case slices.Contains(mechanisms, "PLAIN"):
		return connection.Auth(smtp.PlainAuth("", m.user, m.password, m.host, m.local))
	case slices.Contains(mechanisms, "LOGIN"):
		return connection.Auth(smtp.LoginAuth(m.user, m.password, m.host, m.local))
	default:
		return locale.NewPhrase("cause.noMechanism")
	}
}

// asciiDomain writes the domain as every mail server takes it: müller.de as xn--mller-kva.de.
func asciiDomain(address string) string {
	at := strings.LastIndex(address, "@") + 1
	domain, err := idna.Lookup.ToASCII(address[at:])
	if err != nil {
		return address
	}
	return address[:at] + domain
}

var anyAddress = regexp.MustCompile(`\S*@\S*`)

// withoutAddresses is an error's text fit for the log: servers quote the guest's address.
func withoutAddresses(err error) string {
	text, _, _ := strings.Cut(err.Error(), ", affected ")
	return oneLine(anyAddress.ReplaceAllString(text, "(address)"))
}
