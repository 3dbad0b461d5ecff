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
		report.Add(doctor.OK, topic, "the key opens %s in %s", property.Name, inbound.Name)
	} else if !errors.Is(failure, manager.ErrNoKey) || !slices.ContainsFunc(troubles, func(t inbound.Trouble) bool { return t.Kind == inbound.DeadKey }) {
		report.Add(doctor.Problem, topic, "%s", locale.English.Explain(failure))
	}
	for _, trouble := range troubles {
		level := doctor.Problem
		if trouble.Harmless {
			level = doctor.Warning
		}
		report.Add(level, topic, "%s", trouble.Message)
	}
	return err
}
