package app

import (
	"context"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	stafftools "gauvendi/core-mcp/internal/tools/staff"
)

const (
	flushMissesEvery = 5 * time.Second
	// lastFlushWait keeps a database that is down from holding up the exit.
	lastFlushWait = 2 * time.Second
)

func (a *App) desk() *staff.Desk {
	return &staff.Desk{Store: a.Store, Bookings: a.Bookings, FailedJobs: a.Store.Queue().Failures}
}

func (a *App) misses() *missedsearch.Counter {
	return single(a, func() *missedsearch.Counter { return &missedsearch.Counter{Store: a.Store} })
}

func (a *App) staffPart() (part, error) {
	today := func(ctx context.Context) hotel.Day { return a.Clock.At(a.currentHotel(ctx).Zone()).Today }
	// Staff quote prices on the phone with the guests' own tools.
	quoting := []tools.Tool{guest.FindStayOptions(a.searchEngine()), guest.GetHotelInfo(a.currentHotel, a.Clock)}
	return part{Staff: append(stafftools.All(a.desk(), a.misses(), today), quoting...)}, nil
}

// countMisses counts the searches that find nothing, until stop is called. Call it before the first search.
func (a *App) countMisses(ctx context.Context) (stop func()) {
	counter := a.misses()
	a.searchEngine().Observe = counter.Observe
	ctx, cancel := context.WithCancel(ctx)
	var flushing sync.WaitGroup
	flushing.Go(func() { a.repeat(ctx, "storing the counts of missed searches", flushMissesEvery, counter.Flush) })
	return func() {
		cancel()
		flushing.Wait()
		last, done := context.WithTimeout(context.WithoutCancel(ctx), lastFlushWait)
		defer done()
		_ = counter.Flush(last)
	}
}
