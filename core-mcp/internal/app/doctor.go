package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

type doctorCommand struct{}

// Run goes on past every fault, where any other command stops at the first.
func (doctorCommand) Run(ctx context.Context, a *App) error {
	report := &doctor.Report{Out: a.Stdout}
	h, err := a.examineDatabase(ctx, report)
	if err != nil {
		report.Add(doctor.Problem, "Database", "%v", err)
	}
	can := a.examineServices(ctx, report)
	if h != nil {
		report.Hotel(h, a.Clock.At(h.Zone()), can)
		if err := a.examineWork(ctx, report, can); err != nil {
			report.Add(doctor.Problem, "Database", "%v", err)
		}
	}
	a.examineSettings(ctx, report)

	problems := report.Count(doctor.Problem)
	fmt.Fprintf(a.Stdout, "\n%d problem(s), %d warning(s).\n", problems, report.Count(doctor.Warning))
	if problems > 0 {
		return errors.New("the hotel is not ready; see each Problem above")
	}
	return nil
}

func (a *App) examineDatabase(ctx context.Context, report *doctor.Report) (*hotel.Hotel, error) {
	const load = "Check GAUVENDI_DB, or load a hotel with `gauvendi-core import FILE`"
	location, err := a.database()
	if err != nil {
		return nil, err
	}
	if !sqlstore.IsPostgres(location) {
		// Opening would create it, and hide a mistyped name. A mistyped URL is left to Open, which does not print its password.
		if _, err := os.Stat(location); errors.Is(err, fs.ErrNotExist) && !strings.Contains(location, "://") {
			return nil, fmt.Errorf("there is no file %s. %s", location, load)
		}
		report.Private(location, "guests' details")
	}
	if err := a.connect(ctx); err != nil {
		return nil, err
	}
	h, err := a.Store.Hotel(ctx)
	if err != nil {
		return nil, err
	} else if h == nil {
		return nil, fmt.Errorf("%s holds no hotel. %s", a.Store.Name(), load)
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

func (a *App) examineServices(ctx context.Context, report *doctor.Report) jobs.Abilities {
	can := jobs.Abilities{Links: a.PublicURL != ""}
	mailer, err := notify.NewMailer(os.Getenv)
	can.Mail = doctor.Try(ctx, report, doctor.Mail, mailer, err)
	texter, err := notify.NewTexter(os.Getenv)
	can.SMS = doctor.Try(ctx, report, doctor.SMS, texter, err)
	stripe, err := payment.NewStripe(os.Getenv)
	can.Payment = doctor.Try(ctx, report, doctor.Payment, stripe, err)
	model, err := languageModel()
	if err == nil {
		_, err = modelTimeout()
	}
	doctor.Try(ctx, report, doctor.Model, model, err)
	web, err := webSearch()
	doctor.Try(ctx, report, doctor.WebSearch, web, err)
	return can
}

// examineWork looks at what a server does in the background: channels and jobs.
func (a *App) examineWork(ctx context.Context, report *doctor.Report, can jobs.Abilities) error {
	sources, err := a.channels().Probe(ctx)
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
		clashes, err := channels.OpenClashes(r, a.Clock.At(r.Hotel().Zone()))
		if err != nil {
			return err
		}
		for _, clash := range clashes {
			if !clash.ProbableEcho {
				report.Add(doctor.Problem, "Channels", "%s", clash)
			}
		}
		backlog, err := channels.PushBacklog(r)
		if err != nil {
			return err
		} else if backlog.Failure != "" && r.Hotel().PMS != nil {
			report.Add(doctor.Problem, "Channels", "%d event(s) have not reached the hotel's own system: %s", backlog.Waiting, backlog.Failure)
		}
		running, err := r.Workers(a.Clock.Now())
		if err == nil {
			report.Worker(running, can)
		}
		return err
	})
}

func (a *App) examineSettings(ctx context.Context, report *doctor.Report) {
	report.Settings(a.PublicURL, os.Getenv)
	if a.PublicURL != "" {
		report.Reach(ctx, a.PublicURL)
	}
	if a.Today != 0 {
		report.Add(doctor.Warning, "Date", "GAUVENDI_TODAY pins it to %s, so arrivals and cancellation deadlines ignore the real date", a.Today)
	}
	if a.AllowPrivateFeeds {
		report.Add(doctor.Warning, "Channels", "with GAUVENDI_ALLOW_PRIVATE_FEEDS, a feed may travel unencrypted, or redirect into your own network")
	}
	report.Private(".env", "your keys")
}
