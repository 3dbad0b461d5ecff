package sqlstore

import (
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/booking"
)

func TestAWriteWaitsForOnlyOneOfAFlood(t *testing.T) {
	for name, flood := range map[string]struct {
		address string
		confirm bool
	}{"rehearsals": {}, "calls from one address": {"192.0.2.1", true}} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				store, err := Open(t.Context(), filepath.Join(t.TempDir(), "hotel.db"), Options{Scratch: true})
				require.NoError(t, err)
				defer store.Close()
				h, err := hoteltest.Parse([]byte("hotel: {name: Inn, timezone: UTC, currency: EUR}\nrooms: [{id: double, number: \"1\", capacity: 2, rate: 80}]"))
				require.NoError(t, err)
				require.NoError(t, store.Write(t.Context(), func(tx *Tx) error { return tx.SaveHotel(h) }))

				var order []booking.Role
				var writes sync.WaitGroup
				start := make(chan struct{})
				queue := func(actor booking.Actor, confirm bool) {
					writes.Go(func() {
						assert.NoError(t, (&booking.Service{Store: store}).Run(t.Context(), actor, confirm, func(*booking.Ledger) error {
							<-start
							order = append(order, actor.Role)
							return nil
						}))
					})
					synctest.Wait()
				}
				for range 20 {
					queue(booking.Actor{Role: booking.AsGuest, Origin: booking.Origin{Address: flood.address}}, flood.confirm)
				}
				queue(booking.Actor{Role: booking.AsStaff}, true)
				close(start)
				writes.Wait()
				require.Equal(t, booking.AsStaff, order[1])
			})
		})
	}
}
