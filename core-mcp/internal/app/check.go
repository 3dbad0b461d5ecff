package app

import (
	"context"
	"fmt"
	"time"
)

type checkCommand struct {
	RetryJobs bool `help:"Give the jobs that gave up another try."`
}

func (c *checkCommand) Run(ctx context.Context, a *App) error {
	if err := a.open(ctx); err != nil {
		return err
	}
	report, err := a.Store.Check(ctx)
	if err != nil {
		return err
	}
	for _, sentence := range report.Faults {
		fmt.Fprintln(a.Stdout, "Fault:", sentence)
	}
	if len(report.Faults) == 0 {
		fmt.Fprintf(a.Stdout, "OK: %d bookings and %d taken nights agree, and no night is sold twice.\n", report.Bookings, report.Nights)
	}
	if err := c.showFailedJobs(ctx, a); err != nil {
		return err
	}
	if len(report.Faults) > 0 {
		return fmt.Errorf("the stored data has %d fault(s)", len(report.Faults))
	}
	return nil
}

func (c *checkCommand) showFailedJobs(ctx context.Context, a *App) error {
	failures, err := a.Store.Queue().Failures(ctx)
	if err != nil || len(failures) == 0 {
		return err
	}
	for _, failure := range failures {
		fmt.Fprintf(a.Stdout, "Job %d (%s %s) gave up at %s: %s\n", failure.ID, failure.Kind, failure.Args, failure.At.Format(time.RFC3339), failure.Error)
		if c.RetryJobs {
			if err := a.Store.Queue().Retry(ctx, failure.ID); err != nil {
				return err
			}
		}
	}
	if c.RetryJobs {
		fmt.Fprintln(a.Stdout, "These jobs will be tried again.")
	} else {
		fmt.Fprintln(a.Stdout, "Once the cause is mended, `gauvendi-core check --retry-jobs` tries them again.")
	}
	return nil
}
