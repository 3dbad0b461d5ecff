// Package app wires the core's packages together from one Config, and serves them.
package app

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/chat/websearch"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/connections"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/owner/accounts"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/owner/exports"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/legal"
	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/owner/searchcount"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/guest"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/core-mcp/internal/tools/service"
	stafftools "gauvendi/core-mcp/internal/tools/staff"
)

// App is the core on an open database, which may hold no hotel yet. Its user closes Store.
type App struct {
	Clock    hotel.Clock
	Store    *sqlstore.Store
	Bookings *booking.Service
	Importer *hotelimport.Service
	Channels *channels.Service
	Manager  *manager.Service
	Sender   *manager.Sender
	Inbound  *inbound.Service
	Desk     *staff.Desk
	Exports  *exports.Service
	Accounts *accounts.Service

	*lasting
	// config has what was connected on the desk filled in.
	config    Config
	connected connections.Settings
	log       *slog.Logger
	mailer    *notify.Mailer
	tools     []tools.Tool
	handlers  []jobs.Handler
	abilities jobs.Abilities
}

// Build opens the database and constructs everything on it. It calls no other service and starts no work.
func Build(ctx context.Context, c Config, log *slog.Logger) (*App, error) {
	location, err := c.Database()
	if err != nil {
		return nil, err
	}
	store, err := sqlstore.Open(ctx, location, sqlstore.Options{
		Connections: c.DBConnections, SSLMode: c.postgres.sslMode, ReadOnly: c.ReadOnly,
		Listeners: []sqlstore.Listener{
			func(tx *sqlstore.Tx, event booking.Event) error { return notify.Listen(tx, event) },
			func(tx *sqlstore.Tx, event booking.Event) error { return payment.Listen(tx, event) },
			func(tx *sqlstore.Tx, event booking.Event) error { return channels.Listen(tx, event) },
		},
		Reclaim: func(l *booking.Ledger, tx *sqlstore.Tx, kindID string) error { return channels.Reclaim(l, tx, kindID) },
	})
	if err != nil {
		return nil, err
	}
	l := &lasting{environment: c, misses: &missedsearch.Counter{Store: store}}
	var observers []func(*search.Result)
	if c.countsSearches() {
		observers = append(observers, l.misses.Observe)
		l.searches = &searchcount.Counter{Store: store}
	}
	l.engine = search.New(store, hotel.Clock{Pinned: c.Today}, log, observers...)
	connected, err := store.Connections(ctx)
	if err == nil {
		err = l.wire(store, connected, log)
	}
	if err != nil {
		_ = store.Close()
		return nil, err
	}
	return l.latest.Load(), nil
}

// wire makes the latest App.
func (l *lasting) wire(store *sqlstore.Store, connected connections.Settings, log *slog.Logger) error {
	app, err := l.construct(store, l.environment.with(connected), log)
	if err == nil {
		app.lasting, app.connected, app.abilities.Connections = l, connected, connected.Version
		l.latest.Store(app)
	}
	return err
}

func (l *lasting) construct(store *sqlstore.Store, c Config, log *slog.Logger) (*App, error) {
	clock, engine, searches := hotel.Clock{Pinned: c.Today}, l.engine, l.searches
	confidence, confidenceErr := c.placesConfidence()
	mailer, mailErr := notify.NewMailer(c.SMTP)
	texter, smsErr := notify.NewTexter(c.Twilio)
	stripe, stripeErr := payment.NewStripe(c.Stripe)
	model, modelErr := chatmodel.New(c.Model)
	web, webErr := websearch.New(c.TavilyKey, c.TavilyURL)
	modelTimeout, timeoutErr := c.ModelTimeout()
	c.Beds24.BaseURL = cmp.Or(c.Beds24.BaseURL, beds24.LiveURL)
	provider, providerErr := beds24.New(c.Beds24, store, clock)
	if err := cmp.Or(confidenceErr, providerErr, mailErr, smsErr, stripeErr, modelErr, webErr, timeoutErr); err != nil {
		return nil, err
	}

	payPage := links.PayPage{PublicURL: c.PublicURL}
	if c.LocalURL {
		// Guests cannot reach it, but they can reach Stripe.
		payPage.PublicURL = ""
	}
	bookings := &booking.Service{Store: store, Clock: clock, Summarize: present.Summary, WaysToPay: payPage.Ways}
	nightly := backupsOf(c, store, clock)
	sender := &notify.Sender{Store: store, Clock: clock, Mailer: mailer, Texter: texter, PublicURL: c.PublicURL, PayPage: payPage, Log: log}
	cashier := &payment.Cashier{Store: store, Bookings: bookings, Stripe: stripe, PublicURL: c.PublicURL}
	feeds := &channels.Service{
		Store: store, Bookings: bookings, Client: httpclient.New(c.AllowPrivateFeeds), PMSSecret: c.pmsSecret, PublicURL: c.PublicURL, Log: log,
	}
	managed := &manager.Service{Store: store, Bookings: bookings, Provider: provider, PublicURL: c.PublicURL, Log: log}
	outlet := &manager.Sender{Store: store, Bookings: bookings, Manager: managed.Manager, Log: log}
	bookings.Outlet, bookings.Firm = outlet, manager.Firm
	reader := &inbound.Service{Store: store, Bookings: bookings, Provider: provider, PublicURL: c.PublicURL, Log: log}
	// If the cue is lost, the next poll reads the same.
	outlet.Refused = func(ctx context.Context) { _ = reader.Cue(ctx) }
	asking := &questions.Service{Store: store, Bookings: bookings, Sender: sender}
	chats := &concierge.Service{
		Store: store, Search: engine, Bookings: bookings, Model: model, ModelTimeout: modelTimeout, Web: web,
		Questions: asking, Location: c.hotelLocation, PublicURL: c.PublicURL, LegalBase: payPage.PublicURL, Log: log,
	}
	desk := &staff.Desk{Store: store, Bookings: bookings, Storage: store, Jobs: store.Queue(), Backups: nightly, Summarize: stafftools.Summary}
	files := &exports.Service{Store: store, Desk: desk, Clock: clock}

	people := &accounts.Service{Store: store, Bookings: bookings}

	today := func(ctx context.Context) hotel.Day { return clock.At(store.CurrentHotel(ctx).Zone()).Today }
	shop := guest.Shop{PublicURL: c.PublicURL, ForStaff: c.serves("staff"), Searches: searches}
	findStays, hotelInfo := guest.FindStayOptions(engine, bookings, shop), guest.GetHotelInfo(store.CurrentHotel, clock, c.PublicURL)
	findDates := guest.FindDates(engine, bookings, shop)
	chat := service.CountingSearches(service.Chat(chats), func(ctx context.Context) {
		searches.Count(booking.ByConcierge, clock.Now().In(store.CurrentHotel(ctx).Zone()))
	})
	importer := &hotelimport.Service{Store: store, Bookings: bookings}
	var built *App
	// Clients list the tools in this order.
	var offered []tools.Tool
	if c.serves("guest") {
		offered = append(offered,
			findStays, findDates, guest.CreateBooking(bookings), guest.GetBooking(bookings), guest.ModifyBooking(bookings), guest.CancelBooking(bookings),
			guest.ScheduleBooking(bookings), hotelInfo, guest.GetPicture(store), guest.SearchBusinesses(store.CurrentHotel, clock, confidence),
			guest.AskHotel(asking), guest.ResendConfirmation(store, bookings))
	}
	if c.serves("service") {
		offered = append(offered,
			service.OpenBookingLink(bookings), service.ConfirmBookingLink(bookings), service.HandlePaymentEvent(cashier), service.FollowPaymentLink(cashier, log),
			service.GetLegalPage(&legal.Service{Store: store, Uses: c.Uses(), PublicURL: c.PublicURL}),
			// Only a read-only server gets the second.
			service.GetRoomCalendar(feeds, tools.Writes), service.GetRoomCalendar(feeds, tools.Reads),
			service.GetPageHead(store.CurrentHotel, c.PublicURL), service.HandleManagerCue(reader),
			chat, service.GetConversation(chats), service.ListConversations(chats))
	}
	if c.serves("staff") {
		offered = append(append(offered, stafftools.All(desk, store, today)...), stafftools.Download(files), stafftools.CalendarLinks(feeds))
		offered = append(offered, stafftools.Borrowed(findStays, findDates, hotelInfo)...)
		offered = slices.Concat(offered, stafftools.Accounts(people), stafftools.SignIn(people))
		offered = append(offered, stafftools.Setup(importer, func(ctx context.Context) *doctor.Report { return built.checklist(ctx) })...)
		offered = append(offered, stafftools.Connecting{
			Settings: connectionsOf(l.environment, store, clock), Backups: nightly, Inbound: reader, Accounts: store,
			Importer: importer, Rewire: l.rewire,
		}.Tools()...)
	}
	if c.serves("guest") && c.SignIn {
		offered = append(offered, guest.ListMyBookings(bookings))
	}

	built = &App{
		Clock: clock, Store: store, Bookings: bookings, Importer: importer, Channels: feeds, Desk: desk,
		Manager: managed, Sender: outlet, Inbound: reader, Exports: files, Accounts: people,
		config: c, log: log, mailer: mailer, tools: c.choose(offered),
		handlers: slices.Concat(sender.Handlers(), cashier.Handlers(), feeds.Handlers(), managed.Handlers(), reader.Handlers(), asking.Handlers(), []jobs.Handler{{
			Kind: "delete_old_conversations", Every: time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error { return chats.DeleteOld(ctx) },
		}, {
			Kind: "collect_payments", Every: time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error { return bookings.Collect(ctx) },
		}, {
			Kind: "back_up", Every: time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error { return nightly.MakeIfDue(ctx) },
		}, {
			Kind: "erase_past_guests", Every: time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error { return desk.ErasePastGuests(ctx) },
		}}),
		abilities: jobs.Abilities{Mail: mailer != nil, SMS: texter != nil, Payment: stripe != nil, Links: c.PublicURL != ""},
	}
	return built, nil
}
