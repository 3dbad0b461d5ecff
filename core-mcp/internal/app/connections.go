package app

import (
	"context"
	"encoding/json"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/connections"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/backups"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/searchcount"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// rewireEvery is how soon a process takes up a connection that was changed on the desk.
const rewireEvery = 500 * time.Millisecond

// lasting is what outlives a change of the connections. All else is constructed anew, and calls in progress finish on the old.
type lasting struct {
	// environment is the Config without what was connected on the desk.
	environment Config
	engine      *search.Engine
	misses      *missedsearch.Counter
	searches    *searchcount.Counter

	rewiring sync.Mutex
	latest   atomic.Pointer[App]
}

// rewire makes a new latest App if the desk's connections have changed.
func (l *lasting) rewire(ctx context.Context) error {
	// The lock is not held while the database is asked, or one slow answer would hold up every job.
	a := l.latest.Load()
	desk, err := a.Store.Connections(ctx)
	l.rewiring.Lock()
	defer l.rewiring.Unlock()
	if err != nil || desk.Version <= l.latest.Load().connected.Version {
		return err
	}
	return l.wire(a.Store, desk, a.log)
}

// latestHandlers do each job on the connections as they are stored then.
func (a *App) latestHandlers() []jobs.Handler {
	handlers := slices.Clone(a.handlers)
	for i := range handlers {
		handlers[i].Do = func(ctx context.Context, args json.RawMessage) error {
			if err := a.rewire(ctx); err != nil {
				return err
			}
			// Every App has the same handlers, in the same order.
			return a.latest.Load().handlers[i].Do(ctx, args)
		}
	}
	return handlers
}

func (c Config) connections() connections.Settings {
	settings := connections.Settings{Mail: c.SMTP, Stripe: c.Stripe}
	if !c.LocalURL {
		settings.PublicURL = c.PublicURL
	}
	return settings
}

// with fills in what was connected on the desk, where the environment says nothing.
func (c Config) with(desk connections.Settings) Config {
	holds := c.connections().Over(desk)
	c.SMTP, c.Stripe, c.Exposure.StripeKey = holds.Mail, holds.Stripe, holds.Stripe.SecretKey
	if holds.PublicURL != "" {
		c.PublicURL, c.Exposure.PublicURL, c.LocalURL = holds.PublicURL, holds.PublicURL, false
	}
	return c
}

func connectionsOf(environment Config, store *sqlstore.Store, clock hotel.Clock) *connections.Service {
	return &connections.Service{
		Store: store, Clock: clock, Environment: environment.connections(),
		TryStripe: func(ctx context.Context, stripe *payment.Stripe, publicURL string) error {
			return probeStripe(ctx, stripe, store.CurrentHotel(ctx), clock, publicURL)
		},
		TryAddress: func(ctx context.Context, publicURL string) error {
			report := &doctor.Report{Out: io.Discard}
			if report.Reach(ctx, publicURL); report.Problems+report.Warnings > 0 {
				return locale.Concat(report.Findings[0].OnDesk, ".")
			}
			return nil
		},
	}
}

func probeStripe(ctx context.Context, stripe *payment.Stripe, h *hotel.Hotel, clock hotel.Clock, publicURL string) error {
	cards := h != nil && slices.Contains(h.AskedGuarantees(), hotel.GuaranteeCard)
	return stripe.Probe(ctx, doctor.SmallPayment(h, clock), cards, publicURL)
}

func backupsOf(c Config, store *sqlstore.Store, clock hotel.Clock) *backups.Service {
	nightly := &backups.Service{Store: store, Now: clock.Now, Folder: c.Backups}
	if !sqlstore.IsPostgres(store.Name()) {
		nightly.Database = store.Name()
	}
	return nightly
}
