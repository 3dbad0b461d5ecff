package sqlstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// eachDemo runs a test on the demo hotel in each database.
func eachDemo(t *testing.T, test func(t *testing.T, s *Store)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		s, err := Open(t.Context(), location, Options{})
		require.NoError(t, err)
		defer s.Close()
		demo, err := hoteltest.Demo()
		require.NoError(t, err)
		require.NoError(t, s.Write(t.Context(), func(tx *Tx) error { return tx.SaveHotel(demo) }))
		test(t, s)
	})
}

var twoNights = hotel.Stay{Arrival: hotel.Date(2027, 3, 15), Departure: hotel.Date(2027, 3, 17)}

func bookRoom201(t *testing.T, s *Store, email string, listeners ...Listener) error {
	s.options.Listeners = listeners
	service := booking.Service{Store: s, Clock: hotel.Clock{Pinned: hotel.Date(2027, 3, 1)}}
	_, err := service.Create(t.Context(), booking.Actor{Role: booking.AsGuest}, booking.Request{
		Choice: booking.Choice{RecommendationID: "pkg_romantic_room201"}, Arrival: "2027-03-15", Departure: "2027-03-17",
		GuestDetails: &booking.GuestDetails{FirstName: new("Ana"), LastName: new("Ruiz"), Email: &email,
			Phone: new("5550100"), Party: booking.Party{NumberOfAdults: new(2)}},
	}, booking.Consent{Confirm: true, Expected: new(1003.2)})
	return err
}

func rowsIn(t *testing.T, s *Store, table string) (count int) {
	require.NoError(t, s.db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&count))
	return count
}

func TestAHotelComesBackAsItWasSaved(t *testing.T) {
	inn, err := os.ReadFile("../../../../examples/inn-hotel.yaml")
	require.NoError(t, err)
	eachDemo(t, func(t *testing.T, s *Store) {
		for _, parse := range []func() (*hotel.Hotel, error){func() (*hotel.Hotel, error) { return hoteltest.Parse(inn) }, hoteltest.Demo} {
			saved, err := parse()
			require.NoError(t, err)
			require.NoError(t, s.Write(t.Context(), func(tx *Tx) error { return tx.SaveHotel(saved) }))
			loaded, err := s.Hotel(t.Context())
			require.NoError(t, err)
			require.Empty(t, hotelfile.Changes(saved, loaded))
		}
		require.EqualValues(t, 1, s.CurrentHotel(t.Context()).Kind("room_101").Serial, "a kind that comes back has its old number")
	})
}

func TestABookingAndAllThatFollowsItCommitTogether(t *testing.T) {
	eachDemo(t, func(t *testing.T, s *Store) {
		enqueue := func(tx *Tx, _ booking.Event) error { return tx.Enqueue(jobs.Job{Kind: "send_test"}) }
		broken := errors.New("the last step fails")
		rows := map[string]int{"bookings": 1, "booking_rooms": 1, "availability": 2, "receipts": 1, "idempotency_records": 1, "river_job": 1}

		require.ErrorIs(t, bookRoom201(t, s, "a@example.com", enqueue, func(*Tx, booking.Event) error { return broken }), broken)
		for table := range rows {
			require.Zero(t, rowsIn(t, s, table), table)
		}
		require.NoError(t, bookRoom201(t, s, "a@example.com", enqueue))
		for table, want := range rows {
			require.Equal(t, want, rowsIn(t, s, table), table)
		}
	})
}

// Fifty guests all see the night free before any of them takes it, and none takes
// the write lock. Then the unique index alone must stop them; the control drops it.
func TestTheIndexAloneStopsASecondSale(t *testing.T) {
	eachDemo(t, func(t *testing.T, s *Store) {
		_, err := s.db.Exec(`INSERT INTO blocks (room_id, holds_nights, arrival_date, departure_date, nights, source, reason, version)
			VALUES ('room_201', TRUE, '2027-03-15', '2027-03-16', 1, 'test', '', 0)`)
		require.NoError(t, err)
		race := func() (sold int) {
			_, err := s.db.Exec(`DELETE FROM availability`)
			require.NoError(t, err)
			var looked, done sync.WaitGroup
			looked.Add(50)
			for range 50 {
				done.Go(func() {
					var taken int
					assert.NoError(t, s.db.QueryRow(`SELECT COUNT(*) FROM availability`).Scan(&taken))
					looked.Done()
					looked.Wait()
					if taken == 0 {
						_, _ = s.db.Exec(`INSERT INTO availability (room_id, date, block_id) VALUES ('room_201', '2027-03-15', 1)`)
					}
				})
			}
			done.Wait()
			return rowsIn(t, s, "availability")
		}
		require.Equal(t, 1, race())

		_, err = s.db.Exec(`DROP INDEX availability_one_guest_a_night`)
		require.NoError(t, err)
		require.Equal(t, 50, race())
		report, err := s.Check(t.Context())
		require.NoError(t, err)
		require.Contains(t, report.Faults, "Room 201 is taken 50 times on the night of 2027-03-15.")
	})
}

func TestCheckNamesEachKindOfDamage(t *testing.T) {
	eachDemo(t, func(t *testing.T, s *Store) {
		require.NoError(t, bookRoom201(t, s, "a@example.com"))
		for _, step := range []struct{ damage, repair, words string }{
			{`UPDATE availability SET date = '2027-03-17' WHERE date = '2027-03-16'`,
				`UPDATE availability SET date = '2027-03-16' WHERE date = '2027-03-17'`, "does not hold exactly its nights"},
			{`UPDATE availability SET room_id = 'room_101'`, `UPDATE availability SET room_id = 'room_201'`, "does not hold exactly its nights"},
			{`UPDATE bookings SET status = 'cancelled'`, `UPDATE bookings SET status = 'confirmed'`, "holds nights"},
			{`UPDATE receipts SET booking_id = NULL`, `UPDATE receipts SET booking_id = 1`, "has no receipt"},
			{`DELETE FROM availability`, ``, "does not hold exactly its nights"},
		} {
			before, err := s.Check(t.Context())
			require.NoError(t, err)
			require.Empty(t, before.Faults)
			_, err = s.db.Exec(step.damage)
			require.NoError(t, err)
			after, err := s.Check(t.Context())
			require.NoError(t, err)
			require.Contains(t, fmt.Sprint(after.Faults), step.words, step.damage)
			_, err = s.db.Exec(step.repair)
			require.NoError(t, err)
		}
	})
}

func TestClaimsFindAStayOfAnyLength(t *testing.T) {
	eachDemo(t, func(t *testing.T, s *Store) {
		winter := hotel.Stay{Arrival: twoNights.Arrival - 90, Departure: twoNights.Departure + 90}
		require.NoError(t, s.Write(t.Context(), func(tx *Tx) error {
			b := &booking.Booking{Number: "BK1", Status: booking.Confirmed, CreatedAt: winter.Arrival.Time()}
			room := &booking.Room{Position: 1, KindID: "room_201", Number: "201", HoldsNights: true, Stay: winter}
			require.NoError(t, tx.SaveBooking(b))
			require.NoError(t, tx.SaveRoom(b.ID, room))
			for window, want := range map[hotel.Stay]int{twoNights: 1, twoNights.Shift(91): 1, twoNights.Shift(92): 0, twoNights.Shift(-92): 0} {
				claims, err := tx.Claims("room_201", window)
				require.NoError(t, err)
				require.Len(t, claims, want, window)
				if want > 0 {
					require.Equal(t, allot.Claim{ID: allot.ID{Serial: room.ID}, Room: "201", Stay: winter}, claims[0])
				}
			}
			return nil
		}))
	})
}

func TestANewerDatabaseIsRefusedByName(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		s, err := Open(t.Context(), location, Options{})
		require.NoError(t, err)
		_, err = s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
		require.NoError(t, errors.Join(err, s.Close()))
		_, err = Open(t.Context(), location, Options{})
		require.ErrorContains(t, err, s.Name())
		require.ErrorContains(t, err, "a newer version of gauvendi-core wrote it (format 9999")
	})
}

func TestTheFileIsDurableAndItsOwnersAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder #1", "hotel 100%.db")
	s, err := Open(t.Context(), path, Options{})
	require.NoError(t, err)
	defer s.Close()
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		require.NoError(t, s.db.QueryRow(`PRAGMA `+pragma).Scan(&got))
		require.Equal(t, want, got, pragma)
	}
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		require.NoError(t, err)
		require.True(t, runtime.GOOS == "windows" || info.Mode().Perm() == 0o600, "%s is %s", file, info.Mode())
	}
}

func TestAPasswordIsInNoMessage(t *testing.T) {
	for _, location := range []string{
		"postgres://u:s3cret@127.0.0.1:port/db", "mysql://u:s3cret@127.0.0.1/db", "postgres://u:s3cret@127.0.0.1/db?sslmode=nonsense",
	} {
		_, err := Open(t.Context(), location, Options{})
		require.Error(t, err)
		require.NotContains(t, err.Error(), "s3cret")
	}
}
