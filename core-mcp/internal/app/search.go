package app

import (
	"context"
	"runtime/debug"

	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
)

func (a *App) searchPart() (part, error) {
	return part{Guest: []tools.Tool{guest.FindStayOptions(a.searchEngine())}}, nil
}

// searchEngine is shared, so that a process holds one picture of the calendar.
func (a *App) searchEngine() *search.Engine {
	return single(a, func() *search.Engine { return search.New(a.Store, a.Clock, a.Log) })
}

// loadCalendar spares the first search the wait. If it fails, that search tries again and reports why.
func (a *App) loadCalendar(ctx context.Context) {
	_, _ = a.searchEngine().Hotel(ctx)
	// Loading takes several times the memory that is kept.
	debug.FreeOSMemory()
}
