package app

import (
	"context"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/doctor"
)

// examineSales looks for what stops or endangers sales while every service answers a probe.
func examineSales(ctx context.Context, a *App, report *doctor.Report) error {
	found, err := a.Desk.Attention(ctx)
	if found.Unwritable != nil {
		report.Say(doctor.Problem, "Database", locale.NewPhrase("checklist.unwritable", "why", found.Unwritable))
	}
	if found.LowSpace {
		report.Say(doctor.Warning, "Database", locale.NewPhrase("checklist.lowSpace", "megabytes", found.FreeMegabytes))
	}
	if late := found.LateMessages; late.Count > 0 {
		report.Say(doctor.Problem, "Mail", locale.NewPhrase("checklist.lateMail", "messages", late.Count, "why", locale.Kept(late.Error)))
	}
	for _, overlap := range found.Overlaps {
		report.Say(doctor.Problem, "Channels", overlap.Phrase())
	}
	for _, source := range found.Unread {
		level := doctor.Problem
		if source.State.SucceededAt.IsZero() || found.NoWorker {
			// So it is with every hotel before its server starts.
			level = doctor.Warning
		}
		report.Add(level, "Channels", "%s %s, so its nights may be sold twice. Run `gauvendi-core sync`", source.Source, source.Lapse())
		report.OnDesk(locale.NewPhrase("checklist.unread", "source", source.Phrase(), "why", source.Cause()))
	}
	return err
}
