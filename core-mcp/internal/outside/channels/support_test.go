package channels_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/integration/fakes"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// fixture is the inn with a channel manager. It stands between the service and the store, to count the mails to the hotel.
type fixture struct {
	*inn.Inn
	service *channels.Service
	manager *fakes.ChannelManager
	notices int
}

func onEachDatabase(t *testing.T, test func(f *fixture)) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		f := &fixture{Inn: i, manager: fakes.StartChannelManager(i.T)}
		f.service = &channels.Service{
			Store: f, Bookings: i.Bookings, Client: httpclient.New(true), Log: slog.New(slog.DiscardHandler),
			PMSSecret: strings.TrimPrefix(f.manager.Settings()[0], "PMS_SECRET="),
		}
		test(f)
	})
}

func (f *fixture) ReadChannels(ctx context.Context, do func(channels.Tx) error) error {
	return f.Store.ReadChannels(ctx, do)
}

func (f *fixture) WriteChannels(ctx context.Context, do func(channels.Tx) error) error {
	return f.Store.WriteChannels(ctx, func(tx channels.Tx) error { return do(watchedTx{tx, f}) })
}

type watchedTx struct {
	channels.Tx
	f *fixture
}

func (t watchedTx) Enqueue(job jobs.Job) error {
	if job.Kind == "send_hotel_notice" {
		t.f.notices++
	}
	return t.Tx.Enqueue(job)
}

func stay(arrival, departure int) hotel.Stay {
	return hotel.Stay{Arrival: inn.July(arrival), Departure: inn.July(departure)}
}

func event(arrival, departure int, summary string) string {
	return fmt.Sprint(inn.July(arrival), " ", inn.July(departure), " ", summary)
}

// readFeed makes this text the hotel's only feed, for one room, and syncs.
func (f *fixture) readFeed(room, text string) channels.Result {
	f.Helper()
	f.Load(fmt.Sprintf("feeds: [{room: %q, url: %q}]", room, f.manager.Publish("/feed.ics", text)))
	return f.sync()
}

func (f *fixture) sync(reallyEmpty ...string) channels.Result {
	f.Helper()
	f.Now = f.Now.Add(time.Second)
	results, err := f.service.Sync(f.Context(), reallyEmpty...)
	require.NoError(f, err)
	require.Len(f, results, 1)
	return results[0]
}

func (f *fixture) blocked() (stays []hotel.Stay) {
	f.Helper()
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) error {
		blocks, err := tx.BlocksDuring(stay(1, 32))
		for _, block := range blocks {
			stays = append(stays, block.Stay)
		}
		return err
	}))
	return stays
}

func (f *fixture) trouble() (found channels.Trouble) {
	f.Helper()
	require.NoError(f, f.Store.Read(f.Context(), func(tx *sqlstore.Tx) (err error) {
		found, err = channels.FindTrouble(tx, f.Bookings.Clock.At(tx.Hotel().Zone()))
		return err
	}))
	return found
}

func (f *fixture) cancel(b *booking.Booking) {
	f.Helper()
	f.Write(booking.AsStaff, func(l *booking.Ledger) (booking.Event, error) { return l.Cancel(b, nil, true) })
}
