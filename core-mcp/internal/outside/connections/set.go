package connections

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/net/idna"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
)

// patience is how long the owner waits for a service that does not answer.
const patience = 20 * time.Second

// MaxLength bounds each setting, in bytes.
const MaxLength = 1000

type Reason string

const (
	Missing          Reason = "missing"
	Malformed        Reason = "malformed"
	Failed           Reason = "failed"
	SetByEnvironment Reason = "environment"
	NotConnected     Reason = "notConnected"
)

// Fault is why a connection was not stored, or does not work.
type Fault struct {
	Reason Reason
	// Setting is the variable that stands for what is to blame, or empty.
	Setting string
	Detail  locale.Kept
}

func (f *Fault) Error() string { return string(f.Reason) + " " + f.Setting + ": " + f.Detail.String() }

// faultOf keeps the secrets out of what a server has answered, which may repeat them.
func faultOf(reason Reason, err error, secrets ...string) error {
	if err == nil {
		return nil
	}
	fault := &Fault{Reason: reason, Detail: locale.Keep(err)}
	if blamed, ok := errors.AsType[*httpclient.SettingError](err); ok {
		fault.Setting, fault.Detail = blamed.Name, locale.Keep(blamed.Cause)
	}
	for _, secret := range secrets {
		if text := fault.Detail.String(); secret != "" && strings.Contains(text, secret) {
			fault.Detail = locale.Verbatim(strings.ReplaceAll(text, secret, "…"))
		}
	}
	return fault
}

func require(settings httpclient.Settings) error {
	for _, setting := range settings {
		if setting[1] == "" {
			return &Fault{Reason: Missing, Setting: setting[0]}
		}
	}
	return nil
}

// Set stores a connection only if it works, so that a mistake cannot replace one that does. A secret that is left out is kept.
// An address is not tried first: the server answers at it only once it is stored.
func (s *Service) Set(ctx context.Context, kind Kind, wanted Settings) error {
	if err := s.mayChange(kind); err != nil {
		return err
	}
	mail, keys := wanted.Mail, wanted.Stripe
	for _, setting := range (httpclient.Settings{
		{"SMTP_FROM_EMAIL", mail.FromEmail}, {"SMTP_HOST", mail.Host}, {"SMTP_PORT", mail.Port}, {"SMTP_USER", mail.User}, {"SMTP_PASSWORD", mail.Password},
		{"STRIPE_SECRET_KEY", keys.SecretKey}, {"STRIPE_WEBHOOK_SECRET", keys.WebhookSecret}, {"GAUVENDI_PUBLIC_URL", wanted.PublicURL},
	}) {
		if len(setting[1]) > MaxLength || strings.ContainsFunc(setting[1], unicode.IsControl) {
			return &Fault{Reason: Malformed, Setting: setting[0]}
		}
	}
	next, err := s.Current(ctx)
	if err != nil {
		return err
	}
	switch kind {
	case Mail:
		if next.Mail, err = completeMail(wanted.Mail, next.Mail); err == nil {
			err = s.tryMail(ctx, next)
		}
	case Stripe:
		keys := &next.Stripe
		keys.SecretKey, keys.WebhookSecret = cmp.Or(wanted.Stripe.SecretKey, keys.SecretKey), cmp.Or(wanted.Stripe.WebhookSecret, keys.WebhookSecret)
		if err = require(httpclient.Settings{{"STRIPE_SECRET_KEY", keys.SecretKey}, {"STRIPE_WEBHOOK_SECRET", keys.WebhookSecret}}); err == nil {
			err = s.tryStripe(ctx, next)
		}
	case Address:
		next.PublicURL, err = asOrigin(wanted.PublicURL)
	}
	if err != nil {
		return err
	}
	return s.store(ctx, kind, next)
}

// Test tries the connection that holds, whoever set it.
func (s *Service) Test(ctx context.Context, kind Kind) error {
	current, err := s.Current(ctx)
	switch {
	case err != nil:
		return err
	case !current.Has(kind):
		return &Fault{Reason: NotConnected}
	case kind == Mail:
		return s.tryMail(ctx, current)
	case kind == Stripe:
		return s.tryStripe(ctx, current)
	}
	return faultOf(Failed, s.TryAddress(ctx, current.PublicURL))
}

// completeMail keeps the stored password only for the server and user that it was given for.
func completeMail(wanted, stored notify.SMTP) (notify.SMTP, error) {
	if err := require(httpclient.Settings{{"SMTP_FROM_EMAIL", wanted.FromEmail}, {"SMTP_HOST", wanted.Host}}); err != nil {
		return wanted, err
	}
	user := cmp.Or(wanted.User, wanted.FromEmail)
	if wanted.Password == "" && wanted.Host == stored.Host && user == stored.User {
		wanted.Password = stored.Password
	}
	if wanted.Password == "" && wanted.User == "" {
		// A relay may ask for no sign-in.
		return wanted, nil
	}
	wanted.User = user
	return wanted, require(httpclient.Settings{{"SMTP_PASSWORD", wanted.Password}})
}

func (s *Service) tryMail(ctx context.Context, settings Settings) error {
	mailer, err := notify.NewMailer(settings.Mail)
	if err != nil {
		return faultOf(Malformed, err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return faultOf(Failed, mailer.SendTest(ctx, s.Store.CurrentHotel(ctx), s.Clock.Now()), settings.Mail.Password)
}

func (s *Service) tryStripe(ctx context.Context, settings Settings) error {
	stripe, err := payment.NewStripe(settings.Stripe)
	if err != nil {
		return faultOf(Malformed, err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return faultOf(Failed, s.TryStripe(ctx, stripe, settings.PublicURL), settings.Stripe.SecretKey)
}

var domainName = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+$`)

// asOrigin takes an address as people write it, and writes it as browsers write an Origin.
func asOrigin(text string) (string, error) {
	const setting = "GAUVENDI_PUBLIC_URL"
	if text == "" {
		return "", &Fault{Reason: Missing, Setting: setting}
	}
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	malformed := &Fault{Reason: Malformed, Setting: setting}
	address, err := url.Parse(strings.ToLower(text))
	if err != nil || address.User != nil || strings.Trim(address.Path, "/")+address.RawQuery+address.Fragment != "" {
		return "", malformed
	}
	host, err := idna.Lookup.ToASCII(address.Hostname())
	local := httpclient.Loopback(host)
	if err != nil || !local && !domainName.MatchString(host) || address.Scheme != "https" && (address.Scheme != "http" || !local) {
		return "", malformed
	}
	if port := address.Port(); port != "" && (port != "443" || address.Scheme != "https") {
		host += ":" + port
	}
	return address.Scheme + "://" + host, nil
}
