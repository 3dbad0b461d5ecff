package app

import (
	"context"
	"errors"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

func examineManager(ctx context.Context, a *App, h *hotel.Hotel, report *doctor.Report) error {
	if h.ChannelManager == nil {
		return nil
	}
	const topic = "Channel manager"
	property, failure := a.Inbound.Probe(ctx, h)
	var troubles []inbound.Trouble
	err := a.Store.Read(ctx, func(r *sqlstore.Tx) (err error) {
		troubles, err = inbound.FindTroubleWith(r, a.Clock.At(h.Zone()), property)
		return err
	})
	if failure == nil {
		report.Say(doctor.OK, topic, locale.NewPhrase("checklist.keyOpens", "property", property.Name, "manager", inbound.Name))
	} else if !errors.Is(failure, manager.ErrNoKey) || !slices.ContainsFunc(troubles, func(t inbound.Trouble) bool { return t.Kind == inbound.DeadKey }) {
		report.Say(doctor.Problem, topic, failure)
	}
	for _, trouble := range troubles {
		level := doctor.Problem
		if trouble.Harmless {
			level = doctor.Warning
		}
		report.Say(level, topic, locale.Concat(trouble.Message))
		switch trouble.Kind {
		case inbound.DeadKey:
			report.OnDesk(locale.NewPhrase("checklist.deadKey", "manager", inbound.Name))
		case inbound.NoSuchType:
			report.OnDesk(locale.NewPhrase("checklist.typeGone", "kind", trouble.Name, "manager", inbound.Name))
		}
	}
	return err
}
