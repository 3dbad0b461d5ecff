package app

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/staff"
	"gauvendi/shared/introduction"
	"gauvendi/shared/stdio"
)

// Serving is the flags of the serve command.
type Serving struct {
	Toolsets   []string `default:"guest" enum:"guest,staff,service" help:"Which tools to serve: any of guest, staff and service, with commas."`
	Jobs       *bool    `negatable:"" help:"Send mail, sync feeds and make scheduled bookings. On by default with the service toolset."`
	ReadOnly   bool     `help:"Serve no tool that writes, and work no jobs."`
	SignIn     bool     `hidden:"" help:"Set by the adapter when guests can sign in."`
	DeskRoutes bool     `hidden:"" help:"Set by the adapter, which keeps the desk's own tools from every model."`
	LocalURL   bool     `hidden:"" name:"local-url" help:"Set by the adapter when the public URL is only its own local address."`
}

// Serve answers MCP on in and out, and does the background work, until in or ctx ends.
func (a *App) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	c := a.config
	a.log.Info("using database", "db", a.Store.Name(), "toolsets", strings.Join(c.Toolsets, ","))
	if loaded, err := a.Importer.LoadDemo(ctx); err != nil {
		return err
	} else if loaded {
		a.log.Info("the database is empty, so the demo hotel is loaded until you set up your own")
	}
	h, err := a.Store.Hotel(ctx)
	if err != nil {
		return err
	}
	if c.serves("guest") && !c.ReadOnly && !c.SignIn && c.openToAnyone(h) {
		a.log.Warn("anyone who finds this address can book every room for nothing: set guarantee to email, card, transfer or payment in the hotel file")
	}

	go a.warmUp(ctx)
	if c.countsSearches() {
		defer a.storeCounts(ctx)()
	}
	var working *worker
	if c.worksJobs() {
		if working, err = a.startWorker(ctx); err != nil {
			return err
		}
		defer working.stop()
	}
	defer a.inBackground(ctx, "checking the database's file", guardEvery, a.Store.Guard)()
	defer a.inBackground(ctx, "looking for changed connections", rewireEvery, a.rewire)()

	ready := func(ctx context.Context) error { return a.ready(ctx, working) }
	latest := tools.Latest(func() *tools.Server { return a.latest.Load().server(ready) })
	err = latest.MCP().Run(ctx, stdio.Transport(in, out, latest))
	if ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// warmUp loads what searches need. Once the start is over it gives memory back, as loading takes several times what is kept.
func (a *App) warmUp(ctx context.Context) {
	const restOfStart = 2 * time.Second
	if a.config.serves("guest") {
		a.engine.Preload(ctx, a.Store)
	}
	time.AfterFunc(restOfStart, debug.FreeOSMemory)
}

func (a *App) server(ready func(context.Context) error) *tools.Server {
	server := &tools.Server{Tools: a.tools, Introduce: a.introduce, Hotel: a.Store.CurrentHotel, LastHotel: a.Store.LastHotel, Ready: ready, Log: a.log}
	if !a.config.LocalURL {
		server.PublicURL = a.config.PublicURL
	}
	return server
}

func (a *App) introduce(ctx context.Context, h *hotel.Hotel, call tools.Call) introduction.Introduction {
	introduced := guest.Introduce(ctx, h, call, a.Store, a.config.PublicURL)
	if a.config.serves("staff") {
		// An owner may have both connectors side by side.
		introduced.Title, introduced.Instructions = h.Name+" (staff)", staff.Instructions(h)
	} else if !a.config.serves("guest") {
		introduced.Instructions = ""
	}
	return introduced
}

func (c Serving) serves(toolset string) bool { return slices.Contains(c.Toolsets, toolset) }

func (c Serving) worksJobs() bool {
	if c.Jobs != nil {
		return *c.Jobs && !c.ReadOnly
	}
	return c.serves("service") && !c.ReadOnly
}

// countsSearches is false for staff, whose searches are not demand.
func (c Serving) countsSearches() bool { return !c.ReadOnly && !c.serves("staff") }

// choose leaves out the tools that may not be served, and all but the first of a name.
func (c Serving) choose(offered []tools.Tool) (served []tools.Tool) {
	for _, tool := range offered {
		sameName := func(t tools.Tool) bool { return t.Name == tool.Name }
		if (tool.Effect == tools.Reads || !c.ReadOnly) && (!tool.DeskOnly || c.DeskRoutes) && !slices.ContainsFunc(served, sameName) {
			served = append(served, tool)
		}
	}
	return served
}

// openToAnyone reports whether a real hotel is on a public address with nothing asked of those who book.
func (c Config) openToAnyone(h *hotel.Hotel) bool {
	address, err := url.Parse(c.PublicURL)
	if err != nil || h.Demo || !slices.Contains(h.AskedGuarantees(), hotel.GuaranteeNone) {
		return false
	}
	host := address.Hostname()
	return host != "" && host != "localhost" && !net.ParseIP(host).IsLoopback()
}
