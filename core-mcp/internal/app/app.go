package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
)

// App is what every command and part is given.
type App struct {
	Settings
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Log            *slog.Logger

	// The rest is set by open.
	Clock    hotel.Clock
	Store    *sqlstore.Store
	Bookings *booking.Service
	// Abilities is what this process could do as a worker. The parts fill it in.
	Abilities jobs.Abilities
	parts     []part
	shared    map[any]any
}

// part is what one side of the product adds to the core.
type part struct {
	Guest, Staff, Service []tools.Tool
	Jobs                  []jobs.Handler
	Followers             []booking.Follower
}

// open opens the database for a command that a person runs, and says which it is.
func (a *App) open(ctx context.Context) error {
	if err := a.assemble(ctx); err != nil {
		return err
	}
	fmt.Fprintln(a.Stderr, "Database:", a.Store.Name())
	return nil
}

// openHotel is open for a command that needs a hotel to be there.
func (a *App) openHotel(ctx context.Context) (*hotel.Hotel, error) {
	if err := a.open(ctx); err != nil {
		return nil, err
	}
	h, err := a.Store.Hotel(ctx)
	if err == nil && h == nil {
		err = errors.New("the database holds no hotel yet. Write a hotel file with `gauvendi-core init`, and load it with `gauvendi-core import`")
	}
	return h, err
}

// connect opens the database. The hotel may not be there yet.
func (a *App) connect(ctx context.Context) error {
	location, err := a.database()
	if err != nil {
		return err
	}
	if a.Store, err = sqlstore.Open(ctx, location, sqlstore.Options{Connections: a.DBConnections}); err != nil {
		return err
	}
	a.Clock = hotel.Clock{Pinned: a.Today}
	a.Bookings = &booking.Service{Summarize: present.Summary, Store: a.Store, Clock: a.Clock}
	return nil
}

// assemble opens the database and builds every part on it.
func (a *App) assemble(ctx context.Context) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	for _, build := range []func() (part, error){
		a.searchPart, a.bookingPart, a.catalogPart, a.localSearchPart,
		a.notifyPart, a.paymentPart, a.channelsPart, a.conciergePart, a.staffPart,
	} {
		built, err := build()
		if err != nil {
			return err
		}
		a.parts = append(a.parts, built)
		a.Bookings.Followers = append(a.Bookings.Followers, built.Followers...)
	}
	return nil
}

// single builds the one T that several parts share, such as the search engine, when it is first asked for.
func single[T any](a *App, build func() T) T {
	if a.shared == nil {
		a.shared = map[any]any{}
	}
	key := (*T)(nil)
	if _, built := a.shared[key]; !built {
		a.shared[key] = build()
	}
	return a.shared[key].(T)
}

// currentHotel is the hotel as it stands or, while the database is down, as it last stood.
func (a *App) currentHotel(ctx context.Context) *hotel.Hotel {
	if h, err := a.Store.Hotel(ctx); err == nil {
		return h
	}
	return a.Store.LastHotel()
}

func (a *App) close() {
	if a.Store != nil {
		_ = a.Store.Close()
	}
}
