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
		report.Say(doctor.Problem, "Database", err)
		if errors.Is(err, errNoHotel) {
			report.OnDesk(locale.NewPhrase("checklist.noHotel"))
		}
	}
	can := examineServices(ctx, c, h, report)
	if h != nil {
		report.Hotel(h, a.Clock.At(h.Zone()), can)
		report.Privacy(h, c.Uses())
		if err := errors.Join(examineSales(ctx, a, report), examineManager(ctx, a, h, report), examineWork(ctx, a, report, can)); err != nil {
			report.Say(doctor.Problem, "Database", err)
		}
	}
	examineSettings(ctx, c, report)
	if h != nil {
		examineListing(ctx, a, h, c.Exposure, report)
	}
}

var errNoHotel = errors.New("holds no hotel")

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
		report.Private(location, locale.NewPhrase("checklist.guestsDetails"))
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
		return nil, fmt.Errorf("%s %w. %s", a.Store.Name(), errNoHotel, howToLoad)
	}
	checked, err := a.Store.Check(ctx)
	if err != nil {
		return h, err
	} else if len(checked.Faults) > 0 {
		return h, locale.NewPhrase("checklist.faults", "database", a.Store.Name(), "faults", len(checked.Faults), "first", checked.Faults[0])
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
	payments.Works = locale.Concat(payments.Works, ", which should have the events "+strings.Join(payment.Events, ", "))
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
			report.Say(doctor.Problem, "Channels", locale.NewPhrase("checklist.unreadable", "source", source.Source, "why", source.Failure))
		} else {
			report.Say(doctor.OK, "Channels", locale.NewPhrase("checklist.read", "source", source.Source, "stays", source.Stays))
		}
	}
	failures, err := a.Store.Queue().Failures(ctx)
	if err != nil {
		return err
	} else if len(failures) > 0 {
		report.Say(doctor.Warning, "Jobs", locale.NewPhrase("checklist.jobsGaveUp", "jobs", len(failures)))
	}
	return a.Store.Read(ctx, func(r *sqlstore.Tx) error {
		trouble, err := channels.FindTrouble(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, clash := range trouble.Clashes {
			if !clash.Echo {
				report.Say(doctor.Problem, "Channels", clash.Phrase())
			}
		}
		for _, overbooking := range trouble.Overbookings {
			if !overbooking.Echo {
				report.Say(doctor.Problem, "Channels", locale.NewPhrase("checklist.overbooked", "what", overbooking.Phrase()))
			}
		}
		if trouble.Oldest.Failure != "" && r.Hotel().PMS != nil {
			report.Say(doctor.Problem, "Channels", locale.NewPhrase("checklist.backlog", "events", trouble.Backlog, "why", trouble.Oldest.Failure))
		}
		unsent, err := manager.SendTroubles(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, t := range unsent {
			report.Say(doctor.Problem, "Channels", locale.Concat(t.Text(), " ", t.Advice()))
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
		report.Say(doctor.Warning, "Date", locale.NewPhrase("checklist.pinnedDate", "day", c.Today))
	}
	if c.AllowPrivateFeeds {
		report.Say(doctor.Warning, "Channels", locale.NewPhrase("checklist.privateFeeds"))
	}
	report.Private(".env", locale.NewPhrase("checklist.keys"))
}
