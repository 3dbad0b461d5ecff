package notify

import (
	"crypto/x509"
	"errors"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/integration/fakes"
)

func mailerWith(settings ...string) (*Mailer, error) {
	s := fakes.Getenv(append([]string{"SMTP_USER=" + fakes.SMTPUser, "SMTP_PASSWORD=" + fakes.SMTPPassword}, settings...)...)
	return NewMailer(SMTP{Host: s("SMTP_HOST"), Port: s("SMTP_PORT"), User: s("SMTP_USER"), Password: s("SMTP_PASSWORD"), FromEmail: s("SMTP_FROM_EMAIL")})
}

func texterWith(settings ...string) (*Texter, error) {
	s := fakes.Getenv(settings...)
	return NewTexter(Twilio{AccountSID: s("TWILIO_ACCOUNT_SID"), AuthToken: s("TWILIO_AUTH_TOKEN"), From: s("TWILIO_FROM"), BaseURL: s("TWILIO_BASE_URL")})
}

func TestABadSettingIsNamed(t *testing.T) {
	good := append(fakes.StartSMTP(t).Settings(), fakes.StartTwilio(t).Settings()...)
	for _, bad := range [][2]string{
		{"SMTP_HOST", ""}, {"SMTP_HOST", "mail.example:587"}, {"SMTP_PORT", "smtp"}, {"SMTP_PORT", "70000"},
		{"SMTP_USER", ""}, {"SMTP_PASSWORD", ""}, {"SMTP_FROM_EMAIL", ""}, {"SMTP_FROM_EMAIL", "Inn <stay@hotel.example>"},
		{"TWILIO_ACCOUNT_SID", "SK1"}, {"TWILIO_AUTH_TOKEN", ""}, {"TWILIO_FROM", "555-0100"}, {"TWILIO_BASE_URL", "http://sms.example"},
	} {
		settings := append(slices.Clip(good), bad[0]+"="+bad[1])
		_, mailErr := mailerWith(settings...)
		_, smsErr := texterWith(settings...)
		assert.ErrorContains(t, errors.Join(mailErr, smsErr), bad[0]+" must", bad[1])
	}
}

func mailerFor(t *testing.T, server *fakes.SMTP, changes ...string) *Mailer {
	mailer, err := mailerWith(append(server.Settings(), changes...)...)
	require.NoError(t, err)
	return mailer
}

func TestOnlyAPermanentRefusalIsGivenUp(t *testing.T) {
	server := fakes.StartSMTP(t)
	for address, code := range map[string]int{"full@example.com": 452, "gone@example.com": 550, "ana@müller.example": 553} {
		server.Refuse(address, code)
	}
	mailer := mailerFor(t, server)
	assert.NoError(t, mailer.send(t.Context(), message{to: "o'neil@example.com"}))
	assert.NoError(t, mailer.send(t.Context(), message{to: "ana@müller.example"}))
	for to, final := range map[string]bool{"full@example.com": false, "gone@example.com": true, "a@example.com\r\nBcc: b@example.com": true} {
		err := mailer.send(t.Context(), message{to: to})
		require.Error(t, err)
		assert.Equal(t, final, jobs.GaveUp(err), to)
		assert.NotContains(t, err.Error(), "example.com")
	}
	err := mailerFor(t, server, "SMTP_PASSWORD=wrong").Probe(t.Context())
	assert.ErrorContains(t, err, "SMTP_PASSWORD")
	assert.False(t, jobs.GaveUp(err), "the hotel can fix a password")
}

func TestAServerElsewhereNeedsTLSAndATrustedCertificate(t *testing.T) {
	certified := httptest.NewTLSServer(nil)
	defer certified.Close()
	plain, secure := fakes.StartSMTP(t), fakes.StartSMTPWithTLS(t, certified.TLS)
	elsewhere := func(m *Mailer) *Mailer { m.local, m.tls.InsecureSkipVerify = false, false; return m }

	assert.NoError(t, mailerFor(t, secure).Probe(t.Context()), "a relay on this machine")
	assert.ErrorContains(t, elsewhere(mailerFor(t, plain)).Probe(t.Context()), "STARTTLS")
	mailer := elsewhere(mailerFor(t, secure))
	assert.ErrorContains(t, mailer.Probe(t.Context()), "certificate")
	mailer.tls.RootCAs = x509.NewCertPool()
	mailer.tls.RootCAs.AddCert(certified.Certificate())
	assert.NoError(t, mailer.send(t.Context(), message{to: "ana@example.com"}))
}

func TestTwilioIsAskedAgainOnlyWhenItIsBusy(t *testing.T) {
	for status, final := range map[int]bool{400: true, 401: true, 429: false, 503: false} {
		twilio := fakes.StartTwilio(t)
		twilio.Will(fakes.TwilioError(status, 21211, "The number +15550123 is not valid."))
		texter, err := texterWith(twilio.Settings()...)
		require.NoError(t, err)
		err = texter.send(t.Context(), "+15550123", "Hello")
		require.ErrorContains(t, err, "21211")
		assert.Equal(t, final, jobs.GaveUp(err), status)
		assert.NotContains(t, err.Error(), "5550123")
		assert.Error(t, texter.Probe(t.Context()))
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
		got, _ := toE164(tc[0], tc[1])
		assert.Equal(t, tc[2], got, tc[0])
	}
}
