package app

import (
	"context"

	"gauvendi/core-mcp/internal/owner/doctor"
)

// examineSales looks for what stops or endangers sales while every service answers a probe.
func examineSales(ctx context.Context, a *App, report *doctor.Report) error {
	found, err := a.Desk.Attention(ctx)
	if found.Unwritable != nil {
		report.Add(doctor.Problem, "Database", "no booking can be stored: %v", found.Unwritable)
	}
	if found.LowSpace {
		report.Add(doctor.Warning, "Database", "its disk has only %d MB left, and bookings stop when it is full", found.FreeMegabytes)
	}
	if late := found.LateMessages; late.Count > 0 {
		report.Add(doctor.Problem, "Mail", "the running server has not sent %d mail or text message(s), so holds may run out unconfirmed: %s", late.Count, late.Error)
	}
	for _, overlap := range found.Overlaps {
		report.Add(doctor.Problem, "Channels", "%s", overlap)
	}
	for _, source := range found.Unread {
		level := doctor.Problem
		if source.State.SucceededAt.IsZero() || found.NoWorker {
			// So it is with every hotel before its server starts.
			level = doctor.Warning
		}
		report.Add(level, "Channels", "%s %s, so its nights may be sold twice. Run `gauvendi-core sync`", source.Source, source.Lapse())
	}
	return err
}
