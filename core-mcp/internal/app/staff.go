package app

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/missed"
	"gauvendi/core-mcp/internal/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	stafftools "gauvendi/core-mcp/internal/tools/staff"
)

const flushMissesEvery = 5 * time.Second

func (a *App) desk() *staff.Desk {
	return &staff.Desk{Store: a.Store, Bookings: a.Bookings, FailedJobs: a.Store.Queue().Failures}
}

func (a *App) misses() *missed.Counter {
	return single(a, func() *missed.Counter { return &missed.Counter{Store: a.Store} })
}

func (a *App) staffPart() (part, error) {
	today := func(ctx context.Context) hotel.Day { return a.Clock.At(a.currentHotel(ctx).Zone()).Today }
	// Staff quote prices on the phone with the guests' own tools.
	quoting := []tools.Tool{guest.FindStayOptions(a.searchEngine()), guest.GetHotelInfo(a.currentHotel, a.Clock)}
	return part{Staff: append(stafftools.All(a.desk(), a.misses(), today), quoting...)}, nil
}

// countMisses counts the searches that find nothing, until stop is called.
func (a *App) countMisses(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	go a.repeat(ctx, "storing the counts of missed searches", flushMissesEvery, a.misses().Flush)
	return func() {
		cancel()
		last, done := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer done()
		_ = a.misses().Flush(last)
	}
}
