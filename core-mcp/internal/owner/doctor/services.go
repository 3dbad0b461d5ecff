package doctor

import (
	"context"
	"time"
)

// patience is how long an outside service may take to answer.
const patience = 15 * time.Second

// Service is an optional outside service.
type Service struct {
	Topic string
	// Works and Without say what a passed probe shows, and what is missed without the service.
	Works, Without string
	// Absent is the level of not having it.
	Absent Level
}

// The services that a hotel can set up.
var (
	Mail = Service{"Mail", "the mail server answers and lets us in; nothing was sent",
		"guests get no confirmation. Set SMTP_HOST and SMTP_FROM_EMAIL", Warning}
	SMS       = Service{"SMS", "Twilio accepts the account; nothing was sent", "guests get no text messages", Off}
	Payment   = Service{"Stripe", "it accepts the key. Only a payment can test the webhook", "no payment is taken", Off}
	Model     = Service{"Language model", "it answers", "the concierge goes by its own rules", Off}
	WebSearch = Service{"Web search", "Tavily answers", "the concierge knows only the hotel file", Off}
)

// Try probes a service's client, which is nil if it is not set up or its settings gave an error.
// It reports whether the service is set up.
func Try[T any, Client interface {
	*T
	Probe(context.Context) error
}](ctx context.Context, r *Report, service Service, client Client, badSetting error) bool {
	if badSetting != nil {
		r.Add(Problem, service.Topic, "%v", badSetting)
		return false
	}
	if client == nil {
		r.Add(service.Absent, service.Topic, "not set up, so %s", service.Without)
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := client.Probe(ctx); err != nil {
		r.Add(Problem, service.Topic, "%v", err)
	} else {
		r.Add(OK, service.Topic, "%s", service.Works)
	}
	return true
}
