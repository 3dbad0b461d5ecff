package cli

import (
	"context"
	"errors"
	"fmt"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/owner/doctor"
)

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context, t *terminal) error {
	report := &doctor.Report{Out: t.stdout}
	app.Examine(ctx, t.config, t.log, report)
	fmt.Fprintf(t.stdout, "\n%d problem(s), %d warning(s).\n", report.Problems, report.Warnings)
	if report.Problems > 0 {
		return errors.New("the hotel is not ready; see each Problem above")
	}
	return nil
}
