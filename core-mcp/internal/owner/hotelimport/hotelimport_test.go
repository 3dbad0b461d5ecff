package hotelimport_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

const own = "hotel: { name: Mine, timezone: UTC, currency: USD }\nrooms: [{ id: room_101, number: 101, capacity: 2, rate: 90 }]\n"

var (
	today = hotel.Date(2027, 3, 1)
	stay  = hotel.Stay{Arrival: today + 10, Departure: today + 12}
)

func newService(t *testing.T) (*hotelimport.Service, *sqlstore.Store) {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "hotel.db"), sqlstore.Options{Scratch: true})
	require.NoError(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return &hotelimport.Service{Store: store, Bookings: &booking.Service{Store: store, Clock: hotel.Clock{Pinned: today}}}, store
}

func importText(t *testing.T, s *hotelimport.Service, text string) (hotelimport.Report, error) {
	return s.Import(t.Context(), strings.NewReader(text), t.TempDir(), hotelimport.ImportOptions{ReplaceDemo: true})
}

func setByStaff(t *testing.T, s *hotelimport.Service, store *sqlstore.Store) {
	require.NoError(t, store.Write(t.Context(), func(tx *sqlstore.Tx) error {
		_, err := tx.AddStaffRate(hotel.Rate{Change: 100_000})
		require.NoError(t, err)
		_, err = tx.AddStaffRestriction(hotel.Restriction{MinStay: 2})
		require.NoError(t, err)
		return s.Bookings.Within(tx, booking.Actor{Role: booking.AsStaff}, func(l *booking.Ledger) error {
			return l.Block(&booking.Block{Room: "101", Stay: stay.Shift(5), Source: booking.StaffBlock})
		})
	}))
}

func takenNights(t *testing.T, store *sqlstore.Store) int {
	checked, err := store.Check(t.Context())
	require.NoError(t, err)
	require.Empty(t, checked.Faults)
	return checked.Nights
}

func TestWhatStaffSetSurvivesAnImportAndAppliesLast(t *testing.T) {
	s, store := newService(t)
	_, err := importText(t, s, own)
	require.NoError(t, err)
	setByStaff(t, s, store)

	report, err := importText(t, s, own+"rates: [{ percent: 5 }]\nrestrictions: []")
	require.NoError(t, err)
	require.Len(t, report.Hotel.Rates, 2)
	assert.Equal(t, hotel.Factor(100_000), report.Hotel.Rates[1].Change)
	assert.Len(t, report.Hotel.Restrictions, 1)
	assert.Equal(t, 2, takenNights(t, store))
}

func TestReplacingTheDemoKeepsOnlyImportedBookings(t *testing.T) {
	s, store := newService(t)
	_, err := s.LoadDemo(t.Context())
	require.NoError(t, err)
	setByStaff(t, s, store)
	require.NoError(t, s.Bookings.Run(t.Context(), booking.Actor{Role: booking.AsSystem}, true, func(l *booking.Ledger) error {
		offer := pricing.Offer{Kind: l.Hotel.Kind("room_101"), Package: l.Hotel.Package("pkg_value"), Stay: stay, Party: hotel.Party{Adults: 2}}
		_, err := l.Create(booking.Order{Source: booking.FromImport, Rooms: []booking.OrderedRoom{{Offer: offer}}})
		return err
	}))

	_, err = importText(t, s, strings.ReplaceAll(own, "101", "7"))
	require.ErrorContains(t, err, "room_101 would be removed")
	assert.Equal(t, 4, takenNights(t, store))

	report, err := importText(t, s, own)
	require.NoError(t, err)
	assert.Empty(t, report.Hotel.Rates)
	assert.Empty(t, report.Hotel.Restrictions)
	assert.Equal(t, 2, takenNights(t, store))
}

func TestEdit(t *testing.T) {
	s, _ := newService(t)
	priceAt := func(amount hotel.Money) (hotelimport.Report, error) {
		return s.Edit(t.Context(), false, func(current *hotel.Hotel) (*hotel.Hotel, error) {
			revised := *current
			revised.Kinds = slices.Clone(current.Kinds)
			revised.Kinds[0].Rate = hotel.Flat(amount)
			return &revised, nil
		})
	}
	_, err := priceAt(9500)
	require.ErrorIs(t, err, hotelimport.ErrNoHotel)
	_, err = importText(t, s, own)
	require.NoError(t, err)

	_, err = priceAt(-1)
	require.ErrorContains(t, err, "negative")

	report, err := priceAt(9500)
	require.NoError(t, err)
	assert.Equal(t, hotel.Flat(9500), report.Hotel.Kinds[0].Rate)
	assert.Equal(t, "changed rooms; 1 room in 1 room type", report.Receipt.Summary)

	report, err = priceAt(9500)
	require.NoError(t, err)
	assert.Empty(t, report.Changes)
	assert.Zero(t, report.Receipt)
}

func TestStaysByKindFollowAnImportOrStopIt(t *testing.T) {
	s, store := newService(t)
	file := func(id, numbers string) string {
		return "hotel: { name: Mine, timezone: UTC, currency: USD }\nrooms: [{ id: " + id + ", numbers: [" + numbers + "], capacity: 2, rate: 90 }]\n"
	}
	_, err := importText(t, s, file("double", "1, 2"))
	require.NoError(t, err)
	require.NoError(t, s.Bookings.Run(t.Context(), booking.Actor{Role: booking.AsSystem}, true, func(l *booking.Ledger) error {
		_, _, err := l.SetKindStays("pms", slices.Repeat([]booking.KindStay{{Channel: "Portal", KindID: "double", Stay: stay}}, 3))
		return err
	}))
	for _, step := range []struct {
		id, numbers string
		refused     bool
		nights      int
	}{
		{"double", "11, 12", false, 4}, {"double", "11, 12, 13, 14", false, 6}, {"double", "12, 13, 14", false, 6},
		{"double", "12, 13", true, 6}, {"twin", "12, 13, 14", true, 6},
	} {
		if _, err = importText(t, s, file(step.id, step.numbers)); step.refused {
			require.ErrorContains(t, err, "a room of the type double is taken in Portal")
		} else {
			require.NoError(t, err)
		}
		assert.Equal(t, step.nights, takenNights(t, store), step)
	}
}
