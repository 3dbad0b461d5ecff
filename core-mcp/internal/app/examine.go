package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"strings"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/chat/websearch"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// Examine is the command doctor. It goes on past every fault, where any other command stops at the first.
func Examine(ctx context.Context, c Config, log *slog.Logger, report *doctor.Report) {
	a, err := openExisting(ctx, c, log, report)
	if err == nil {
		defer a.Store.Close()
	}
	examine(ctx, c, a, err, report)
}

// checklist is what Examine says, from within a running server.
func (a *App) checklist(ctx context.Context) *doctor.Report {
	report := &doctor.Report{Out: io.Discard}
	examine(ctx, a.config, a, nil, report)
	return report
}

// examine takes an app, or the reason why there is none.
func examine(ctx context.Context, c Config, a *App, err error, report *doctor.Report) {
	var h *hotel.Hotel
	if err == nil {
		c = c.with(a.connected)
		h, err = examineDatabase(ctx, a, report)
	}
	if err != nil {
		report.Add(doctor.Problem, "Database", "%s", locale.English.Explain(err))
	}
	can := examineServices(ctx, c, h, report)
	if h != nil {
		report.Hotel(h, a.Clock.At(h.Zone()), can)
		report.Privacy(h, c.Uses())
		if err := errors.Join(examineSales(ctx, a, report), examineManager(ctx, a, h, report), examineWork(ctx, a, report, can)); err != nil {
			report.Add(doctor.Problem, "Database", "%s", locale.English.Explain(err))
		}
	}
	examineSettings(ctx, c, report)
	if h != nil {
		examineListing(ctx, a, h, c.Exposure, report)
	}
}

const howToLoad = "Check GAUVENDI_DB, or load a hotel with `gauvendi-core import FILE`"

func openExisting(ctx context.Context, config Config, log *slog.Logger, report *doctor.Report) (*App, error) {
	location, err := config.Database()
	if err != nil {
		return nil, err
	}
	if !sqlstore.IsPostgres(location) {
		// Opening would create it, and hide a mistyped name. A mistyped URL is left to Open, which does not print its password.
		if _, err := os.Stat(location); errors.Is(err, fs.ErrNotExist) && !strings.Contains(location, "://") {
			return nil, fmt.Errorf("there is no file %s. %s", location, howToLoad)
		}
		report.Private(location, "guests' details")
	}
	// The services are examined one by one, and a bad setting of theirs must not hide the database.
	config.Services = Services{}
	return Build(ctx, config, log)
}

func examineDatabase(ctx context.Context, a *App, report *doctor.Report) (*hotel.Hotel, error) {
	h, err := a.Store.Hotel(ctx)
	if err != nil {
		return nil, err
	} else if h == nil {
		return nil, fmt.Errorf("%s holds no hotel. %s", a.Store.Name(), howToLoad)
	}
	checked, err := a.Store.Check(ctx)
	if err != nil {
		return h, err
	} else if len(checked.Faults) > 0 {
		return h, fmt.Errorf("%s has %d fault(s), which `gauvendi-core check` lists. The first: %s", a.Store.Name(), len(checked.Faults), checked.Faults[0])
	}
	report.Add(doctor.OK, "Database", "%s holds %d booking(s), and no night is sold twice", a.Store.Name(), checked.Bookings)
	return h, nil
}

func examineServices(ctx context.Context, c Config, h *hotel.Hotel, report *doctor.Report) jobs.Abilities {
	can := jobs.Abilities{Links: c.PublicURL != ""}
	mailer, err := notify.NewMailer(c.SMTP)
	can.Mail = doctor.Try(ctx, report, doctor.Mail, mailer, err, mailer.Probe)
	texter, err := notify.NewTexter(c.Twilio)
	can.SMS = doctor.Try(ctx, report, doctor.SMS, texter, err, texter.Probe)
	stripe, err := payment.NewStripe(c.Stripe)
	payments := doctor.Payment
	payments.Works += ", which should have the events " + strings.Join(payment.Events, ", ")
	can.Payment = doctor.Try(ctx, report, payments, stripe, err, func(ctx context.Context) error {
		return probeStripe(ctx, stripe, h, hotel.Clock{Pinned: c.Today}, c.PublicURL)
	})
	model, err := chatmodel.New(c.Model)
	timeout, timeoutErr := c.ModelTimeout()
	doctor.Try(ctx, report, doctor.Model, model, cmp.Or(err, timeoutErr), func(ctx context.Context) error { return concierge.ProbeModel(ctx, model, timeout) })
	web, err := websearch.New(c.TavilyKey, c.TavilyURL)
	doctor.Try(ctx, report, doctor.WebSearch, web, err, web.Probe)
	return can
}

// examineWork looks at what a server does in the background: channels and jobs.
func examineWork(ctx context.Context, a *App, report *doctor.Report, can jobs.Abilities) error {
	sources, err := a.Channels.Probe(ctx)
	if err != nil {
		return err
	}
	for _, source := range sources {
		if source.Failure != "" {
			report.Add(doctor.Problem, "Channels", "%s cannot be read, so its nights may be sold twice: %s", source.Source, source.Failure)
		} else {
			report.Add(doctor.OK, "Channels", "%s lists %d coming stay(s)", source.Source, source.Stays)
		}
	}
	failures, err := a.Store.Queue().Failures(ctx)
	if err != nil {
		return err
	} else if len(failures) > 0 {
		report.Add(doctor.Warning, "Jobs", "%d gave up; `gauvendi-core check` lists them", len(failures))
	}
	return a.Store.Read(ctx, func(r *sqlstore.Tx) error {
		trouble, err := channels.FindTrouble(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, clash := range trouble.Clashes {
			if !clash.Echo {
				report.Add(doctor.Problem, "Channels", "%s", clash)
			}
		}
		for _, overbooking := range trouble.Overbookings {
			if !overbooking.Echo {
				report.Add(doctor.Problem, "Channels", "Overbooked: %s", overbooking)
			}
		}
		if trouble.Oldest.Failure != "" && r.Hotel().PMS != nil {
			report.Add(doctor.Problem, "Channels", "%d event(s) have not reached the hotel's own system: %s", trouble.Backlog, trouble.Oldest.Failure)
		}
		unsent, err := manager.SendTroubles(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, t := range unsent {
			report.Add(doctor.Problem, "Channels", "%s %s", t.Text(), t.Advice())
		}
		running, err := r.Workers(a.Clock.Now())
		if err == nil {
			report.Worker(running, can)
		}
		return err
	})
}

func examineListing(ctx context.Context, a *App, h *hotel.Hotel, exposure doctor.Exposure, report *doctor.Report) {
	var logo media.Picture
	if name, stored := media.NameOf(h.Logo); stored {
		logo, _, _ = a.Store.Picture(ctx, name) // a database that cannot be read has been reported
	}
	report.Directories(h, logo.Data, exposure)
	report.Challenge(ctx, exposure)
}

func examineSettings(ctx context.Context, c Config, report *doctor.Report) {
	report.Settings(c.Exposure)
	if c.PublicURL != "" {
		report.Reach(ctx, c.PublicURL)
	}
	if c.Today != 0 {
		report.Add(doctor.Warning, "Date", "GAUVENDI_TODAY pins it to %s, so arrivals and cancellation deadlines ignore the real date", c.Today)
	}
	if c.AllowPrivateFeeds {
		report.Add(doctor.Warning, "Channels", "with GAUVENDI_ALLOW_PRIVATE_FEEDS, a feed may travel unencrypted, or redirect into your own network")
	}
	report.Private(".env", "your keys")
}
