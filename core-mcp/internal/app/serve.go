package app

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/staff"
	"gauvendi/shared/stdio"
)

type serveCommand struct {
	Toolsets []string `default:"guest" enum:"guest,staff,service" help:"Which tools to serve: any of guest, staff and service, with commas."`
	Jobs     *bool    `negatable:"" help:"Send mail, sync feeds and make scheduled bookings. On by default with the service toolset."`
	ReadOnly bool     `help:"Serve no tool that writes, and work no jobs."`
	SignIn   bool     `hidden:"" help:"Set by the adapter when guests can sign in."`
}

func (c *serveCommand) Run(ctx context.Context, a *App) error {
	if err := a.assemble(ctx); err != nil {
		return err
	}
	a.Log.Info("using database", "db", a.Store.Name(), "toolsets", strings.Join(c.Toolsets, ","))
	if err := a.loadDemoIfEmpty(ctx); err != nil {
		return err
	}
	h, err := a.Store.Hotel(ctx)
	if err != nil {
		return err
	}
	if c.serves("guest") && !c.ReadOnly && !c.SignIn && a.openToAnyone(h) {
		a.Log.Warn("anyone who finds this address can book every room for nothing: set guarantee to email or payment in the hotel file")
	}

	server := &tools.Server{Tools: c.tools(a), Hotel: a.currentHotel, Log: a.Log}
	if c.serves("guest") {
		server.Instructions = guest.Instructions
	}
	if c.serves("staff") {
		server.Instructions = staff.Instructions
	}
	// What staff search for is not demand.
	if !c.ReadOnly && !c.serves("staff") {
		defer a.countMisses(ctx)()
	}
	if c.serves("guest") {
		go a.loadCalendar(ctx)
	}
	var working *worker
	if c.worksJobs() {
		if working, err = a.startWorker(ctx); err != nil {
			return err
		}
		defer working.stop()
	}
	server.Ready = func(ctx context.Context) error {
		if _, err := a.Store.Hotel(ctx); err != nil {
			a.Log.Error("the database does not answer", "error", err)
			return errors.New("the database does not answer")
		}
		return working.ready()
	}

	err = server.MCP().Run(ctx, stdio.Transport(a.Stdin, a.Stdout))
	if ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *serveCommand) serves(toolset string) bool { return slices.Contains(c.Toolsets, toolset) }

func (c *serveCommand) worksJobs() bool {
	if c.Jobs != nil {
		return *c.Jobs && !c.ReadOnly
	}
	return c.serves("service") && !c.ReadOnly
}

func (c *serveCommand) tools(a *App) (served []tools.Tool) {
	for _, p := range a.parts {
		for _, toolset := range []struct {
			name  string
			tools []tools.Tool
		}{{"guest", p.Guest}, {"staff", p.Staff}, {"service", p.Service}} {
			for _, tool := range toolset.tools {
				// A tool may be in two toolsets.
				isTool := func(t tools.Tool) bool { return t.Name == tool.Name }
				if c.serves(toolset.name) && (tool.Effect == tools.Reads || !c.ReadOnly) && !slices.ContainsFunc(served, isTool) {
					served = append(served, tool)
				}
			}
		}
	}
	if c.SignIn && c.serves("guest") {
		served = append(served, guest.ListMyBookings(a.Bookings))
	}
	return served
}

// openToAnyone reports whether a real hotel is on a public address with nothing asked of those who book.
func (a *App) openToAnyone(h *hotel.Hotel) bool {
	address, err := url.Parse(a.PublicURL)
	if err != nil || h.Demo || h.Guarantee != hotel.GuaranteeNone {
		return false
	}
	host := address.Hostname()
	return host != "" && host != "localhost" && !net.ParseIP(host).IsLoopback()
}
