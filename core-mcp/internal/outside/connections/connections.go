// Package connections keeps the services that the owner connects on the desk. Whatever the environment sets wins.
package connections

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Settings are the connections from one source. They hold secrets, so they go into no result and no log.
type Settings struct {
	// Version rises with each change on the desk.
	Version   int64            `json:"version,omitempty"`
	Mail      notify.SMTP      `json:"mail,omitzero"`
	Stripe    payment.Settings `json:"stripe,omitzero"`
	PublicURL string           `json:"publicUrl,omitempty"`
}

// Kind is one of the connections.
type Kind string

const (
	Mail    Kind = "mail"
	Stripe  Kind = "stripe"
	Address Kind = "address"
)

func (s Settings) Has(kind Kind) bool {
	switch kind {
	case Mail:
		return s.Mail != notify.SMTP{}
	case Stripe:
		return s.Stripe.HasKeys()
	case Address:
		return s.PublicURL != ""
	}
	return false
}

// Over fills in from the desk each connection that s lacks. None is mixed from both, or a stored password could go to another server.
func (s Settings) Over(desk Settings) Settings {
	s.Version = desk.Version
	if !s.Has(Mail) {
		s.Mail = desk.Mail
	}
	if !s.Has(Stripe) {
		s.Stripe.SecretKey, s.Stripe.WebhookSecret = desk.Stripe.SecretKey, desk.Stripe.WebhookSecret
	}
	if !s.Has(Address) {
		s.PublicURL = desk.PublicURL
	}
	return s
}

type Store interface {
	Connections(context.Context) (Settings, error)
	// ChangeConnections stores what change makes of them, in one transaction.
	ChangeConnections(ctx context.Context, change func(*Settings)) error
	Workers(ctx context.Context, now time.Time) (jobs.Abilities, error)
	CurrentHotel(context.Context) *hotel.Hotel
}

type Service struct {
	Store       Store
	Clock       hotel.Clock
	Environment Settings
	// TryStripe and TryAddress are the doctor's checks.
	TryStripe  func(ctx context.Context, stripe *payment.Stripe, publicURL string) error
	TryAddress func(ctx context.Context, publicURL string) error
}

// Current is the settings that hold.
func (s *Service) Current(ctx context.Context) (Settings, error) {
	desk, err := s.Store.Connections(ctx)
	return s.Environment.Over(desk), err
}

// Remove forgets a connection of the desk's, with its secrets.
func (s *Service) Remove(ctx context.Context, kind Kind) error {
	if err := s.mayChange(kind); err != nil {
		return err
	}
	return s.store(ctx, kind, Settings{})
}

func (s *Service) mayChange(kind Kind) error {
	switch {
	case kind != Mail && kind != Stripe && kind != Address:
		return &Fault{Reason: Malformed, Detail: "there is no such connection"}
	case s.Environment.Has(kind):
		return &Fault{Reason: SetByEnvironment}
	}
	return nil
}

// store returns once the worker has taken the change up, so that the very next booking gets its mail or its payment page.
func (s *Service) store(ctx context.Context, kind Kind, from Settings) error {
	const lookEvery, longest = 100 * time.Millisecond, 5 * time.Second
	var version int64
	err := s.Store.ChangeConnections(ctx, func(stored *Settings) {
		switch kind {
		case Mail:
			stored.Mail = from.Mail
		case Stripe:
			stored.Stripe = payment.Settings{SecretKey: from.Stripe.SecretKey, WebhookSecret: from.Stripe.WebhookSecret}
		case Address:
			stored.PublicURL = from.PublicURL
		}
		stored.Version++
		version = stored.Version
	})
	if err != nil {
		return err
	}
	for until := time.Now().Add(longest); time.Now().Before(until); time.Sleep(lookEvery) {
		if workers, err := s.Store.Workers(ctx, s.Clock.Now()); err != nil || !workers.Alive || workers.Connections >= version {
			break
		}
	}
	return nil
}
