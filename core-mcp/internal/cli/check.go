package cli

import (
	"context"
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/store/riverjobs"
)

type checkCommand struct {
	RetryJobs bool `help:"Give the jobs that gave up another try."`
}

func (c *checkCommand) Run(ctx context.Context, t *terminal) error {
	a, err := t.open(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	report, err := a.Store.Check(ctx)
	if err != nil {
		return err
	}
	for _, sentence := range report.Faults {
		fmt.Fprintln(t.stdout, "Fault:", sentence)
	}
	if len(report.Faults) == 0 {
		fmt.Fprintf(t.stdout, "OK: %d bookings and %d taken nights agree, and no night is sold twice.\n", report.Bookings, report.Nights)
	}
	if err := c.showFailedJobs(ctx, t, a.Store.Queue()); err != nil {
		return err
	}
	if len(report.Faults) > 0 {
		return fmt.Errorf("the stored data has %d fault(s)", len(report.Faults))
	}
	return nil
}

func (c *checkCommand) showFailedJobs(ctx context.Context, t *terminal, queue *riverjobs.Queue) error {
	failures, err := queue.Failures(ctx)
	if err != nil || len(failures) == 0 {
		return err
	}
	for _, failure := range failures {
		fmt.Fprintf(t.stdout, "Job %d (%s %s) gave up at %s: %s\n", failure.ID, failure.Kind, failure.Args, failure.At.Format(time.RFC3339), failure.Error)
		if c.RetryJobs {
			if err := queue.Retry(ctx, failure.ID); err != nil {
				return err
			}
		}
	}
	if c.RetryJobs {
		fmt.Fprintln(t.stdout, "These jobs will be tried again.")
	} else {
		fmt.Fprintln(t.stdout, "Once the cause is fixed, `gauvendi-core check --retry-jobs` tries them again.")
	}
	return nil
}
