package notify

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/jobs"
)

func mailerWith(changes ...string) (*Mailer, error) {
	s := settings(changes...)
	return NewMailer(SMTP{Host: s["SMTP_HOST"], Port: s["SMTP_PORT"], User: s["SMTP_USER"], Password: s["SMTP_PASSWORD"], FromEmail: s["SMTP_FROM_EMAIL"]})
}

func texterWith(changes ...string) (*Texter, error) {
	s := settings(changes...)
	return NewTexter(Twilio{AccountSID: s["TWILIO_ACCOUNT_SID"], AuthToken: s["TWILIO_AUTH_TOKEN"], From: s["TWILIO_FROM"], BaseURL: s["TWILIO_BASE_URL"]})
}

func settings(changes ...string) map[string]string {
	all := map[string]string{
		"SMTP_HOST": "127.0.0.1", "SMTP_PORT": "1", "SMTP_USER": "apikey", "SMTP_PASSWORD": "secret", "SMTP_FROM_EMAIL": "stay@hotel.example",
		"TWILIO_ACCOUNT_SID": "AC1", "TWILIO_AUTH_TOKEN": "secret", "TWILIO_FROM": "+15550100123", "TWILIO_BASE_URL": "http://127.0.0.1:1",
	}
	for i := 0; i < len(changes); i += 2 {
		maps.Copy(all, map[string]string{changes[i]: changes[i+1]})
	}
	return all
}

func TestABadSettingIsNamed(t *testing.T) {
	for _, bad := range [][2]string{
		{"SMTP_HOST", ""}, {"SMTP_HOST", "mail.example:587"}, {"SMTP_PORT", "smtp"}, {"SMTP_PORT", "70000"},
		{"SMTP_USER", ""}, {"SMTP_PASSWORD", ""}, {"SMTP_FROM_EMAIL", ""}, {"SMTP_FROM_EMAIL", "Inn <stay@hotel.example>"},
		{"TWILIO_ACCOUNT_SID", "SK1"}, {"TWILIO_AUTH_TOKEN", ""}, {"TWILIO_FROM", "555-0100"}, {"TWILIO_BASE_URL", "http://sms.example"},
	} {
		_, mailErr := mailerWith(bad[:]...)
		_, smsErr := texterWith(bad[:]...)
		assert.ErrorContains(t, errors.Join(mailErr, smsErr), bad[0]+" must", bad[1])
	}
}

// relay takes mail from one user, and answers two addresses with errors that quote them.
type relay struct{}

func (relay) AuthMechanisms() []string { return []string{sasl.Plain} }

func (relay) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		if user != "apikey" || password != "secret" {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (relay) Rcpt(to string, _ *smtp.RcptOptions) error {
	if code := map[string]int{"full@example.com": 452, "gone@example.com": 550, "ana@müller.example": 553}[to]; code != 0 {
		return &smtp.SMTPError{Code: code, Message: "not now or never: <" + to + ">"}
	}
	return nil
}

func (relay) Mail(string, *smtp.MailOptions) error { return nil }
func (relay) Data(body io.Reader) error            { _, err := io.Copy(io.Discard, body); return err }
func (relay) Reset()                               {}
func (relay) Logout() error                        { return nil }

func mailerFor(t *testing.T, certificates *tls.Config, changes ...string) *Mailer {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return relay{}, nil }))
	server.TLSConfig, server.AllowInsecureAuth = certificates, true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { server.Close() })
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	mailer, err := mailerWith(append(changes, "SMTP_PORT", port)...)
	require.NoError(t, err)
	return mailer
}

func TestOnlyAPermanentRefusalIsGivenUp(t *testing.T) {
	mailer := mailerFor(t, nil)
	assert.NoError(t, mailer.send(t.Context(), message{to: "o'neil@example.com"}))
	assert.NoError(t, mailer.send(t.Context(), message{to: "ana@müller.example"}))
	for to, final := range map[string]bool{"full@example.com": false, "gone@example.com": true, "a@example.com\r\nBcc: b@example.com": true} {
		err := mailer.send(t.Context(), message{to: to})
		require.Error(t, err)
		assert.Equal(t, final, jobs.GaveUp(err), to)
		assert.NotContains(t, err.Error(), "example.com")
	}
	err := mailerFor(t, nil, "SMTP_PASSWORD", "wrong").Probe(t.Context())
	assert.ErrorContains(t, err, "SMTP_PASSWORD")
	assert.False(t, jobs.GaveUp(err), "the hotel can mend a password")
}

func TestAServerElsewhereNeedsTLSAndATrustedCertificate(t *testing.T) {
	certified := httptest.NewTLSServer(nil)
	defer certified.Close()
	elsewhere := func(m *Mailer) *Mailer { m.local, m.tls.InsecureSkipVerify = false, false; return m }

	assert.NoError(t, mailerFor(t, certified.TLS).Probe(t.Context()), "a relay on this machine")
	assert.ErrorContains(t, elsewhere(mailerFor(t, nil)).Probe(t.Context()), "STARTTLS")
	mailer := elsewhere(mailerFor(t, certified.TLS))
	assert.ErrorContains(t, mailer.Probe(t.Context()), "certificate")
	mailer.tls.RootCAs = x509.NewCertPool()
	mailer.tls.RootCAs.AddCert(certified.Certificate())
	assert.NoError(t, mailer.send(t.Context(), message{to: "ana@example.com"}))
}

func TestTwilioIsAskedAgainOnlyWhenItIsBusy(t *testing.T) {
	for status, final := range map[int]bool{400: true, 401: true, 429: false, 503: false} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = io.WriteString(w, `{"code":21211,"message":"The number +15550123 is not valid."}`)
		}))
		texter, err := texterWith("TWILIO_BASE_URL", server.URL)
		require.NoError(t, err)
		err = texter.send(t.Context(), "+15550123", "Hello")
		require.ErrorContains(t, err, "21211")
		assert.Equal(t, final, jobs.GaveUp(err), status)
		assert.NotContains(t, err.Error(), "5550123")
		assert.Error(t, texter.Probe(t.Context()))
		server.Close()
	}
}

func TestPhonesAreDialledAsPeopleWriteThem(t *testing.T) {
	for _, tc := range [][3]string{
		{"+1 (212) 555-0123", "", "+12125550123"},
		{"0034 612 34 56 78", "", "+34612345678"},
		{"987 654 321", "PE", "+51987654321"},
		{"987 654 321", "", ""},
		{"", "US", ""},
	} {
		got, _ := dialable(tc[0], tc[1])
		assert.Equal(t, tc[2], got, tc[0])
	}
}
