package main

import (
	"bytes"
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
)

const (
	bookers            = 8
	searchesPerBooking = 10
)

func order(s stay, confirm bool) []byte {
	return request(1, "create_booking", map[string]any{
		"recommendationId": plainPackage + "_" + kindID(s.kind()), "arrival": date(s.from), "departure": date(s.to),
		"confirm": confirm, "expectedTotal": s.total(),
		"guestDetails": map[string]any{
			"firstName": "Emma", "lastName": "Thompson", "phone": "+1-555-0123", "numberOfAdults": 2,
			"email": fmt.Sprintf("room%d.day%d@example.com", s.room, s.from),
		},
	})
}

// book is the work of selling a free stay.
func (h *hotel) book(c *caller, _ int) error {
	gap, err := h.takeGap()
	if err != nil {
		return err
	}
	message, err := c.call(order(gap, true))
	if err == nil && (!bytes.Contains(message, []byte(`"bookingConfirmed":true`)) || bytes.Contains(message, []byte(`"replayed":true`))) {
		err = fmt.Errorf("%+v was not booked: %.600s", gap, message)
	}
	return err
}

// mixed holds searches beside another adapter's bookings against searches alone.
func (b *bench) mixed() error {
	hotels, err := b.onEachDatabase()
	if err != nil {
		return err
	}
	for _, h := range hotels {
		searched, err := b.launch(b.adapter(h.location))
		if err != nil {
			return err
		}
		booked, err := b.launch(b.adapter(h.location))
		if err != nil {
			return err
		}
		all, err := b.compare(b.searchesWithBookings(h, searched, booked), b.load(searched, connections, searchAfresh))
		if err != nil {
			return err
		}
		b.table.add("Searches on "+h.engine+": with a booking for every ten, without", rate, all[0], all[1], atLeast(0.7))
		b.table.add("The same: the searching replica's own CPU a search", cpuTime, all[0], all[1], goal{})
		searched.stop()
		booked.stop()
	}
	return nil
}

// searchesWithBookings makes searches wait for a free booker, so that the bookings cannot fall behind.
func (b *bench) searchesWithBookings(h *hotel, searched, booked *server) side {
	return func() (sample, error) {
		due, failures := make(chan int), make([]error, bookers)
		var booking sync.WaitGroup
		for i := range bookers {
			booking.Go(func() {
				c, err := dial(booked.address)
				if err == nil {
					defer c.Close()
				}
				for n := range due {
					if err == nil {
						err = h.book(c, n)
					}
				}
				failures[i] = err
			})
		}
		measured, err := b.load(searched, connections, func(c *caller, n int) error {
			if n%searchesPerBooking == 0 {
				due <- n
			}
			return searchAfresh(c, n)
		})()
		close(due)
		booking.Wait()
		return measured, cmp.Or(err, cmp.Or(failures...))
	}
}

func (b *bench) bookings() error {
	hotels, err := b.onEachDatabase()
	if err != nil {
		return err
	}
	past, err := b.onSQLite(withPast)
	if err != nil {
		return err
	}
	// The same bookings on both, in case an earlier part has sold some.
	for len(past.free) > len(hotels[0].free) {
		<-past.free
	}
	var sides []side
	for _, h := range append(hotels, past) {
		s, err := b.launch(b.adapter(h.location))
		if err != nil {
			return err
		}
		defer s.stop()
		sides = append(sides, b.load(s, bookers, h.book))
	}
	for _, h := range hotels {
		bare, err := openBare(h)
		if err != nil {
			return err
		}
		defer bare.db.Close()
		sides = append(sides, func() (sample, error) {
			measured, _, err := b.drive(bookers, func(int, int) error { return bare.book() })
			return measured, err
		})
	}
	all, err := b.compare(sides...)
	if err != nil {
		return err
	}
	for i, h := range hotels {
		least := 0.25
		if h.isPostgres() {
			least = 0.2 // there the bare transactions run side by side, and ours one at a time
		}
		b.table.add("Bookings on "+h.engine+": through /mcp, the bare transaction", rate, all[i], all[len(hotels)+1+i], atLeast(least))
	}
	b.table.add("Bookings on SQLite: five past years, none", rate, all[len(hotels)], all[0], atLeast(1-noSlower))
	return nil
}

// bare is the least that a durable booking must write: the booking, its room and its nights, by prepared
// statements. It reads and prices nothing, takes no lock of its own and leaves no receipt.
type bare struct {
	db            *sql.DB
	made          atomic.Int64
	booking, room *sql.Stmt
	// nights has a statement for each length of stay.
	nights []*sql.Stmt
}

func openBare(h *hotel) (*bare, error) {
	db, err := h.open("_pragma=busy_timeout(20000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxIdleConns(bookers)
	if !h.isPostgres() {
		db.SetMaxOpenConns(1) // queueing here is faster than SQLite's own waiting
	}
	w := &bare{db: db}
	prepare := func(query string) *sql.Stmt {
		statement, failure := db.Prepare(query)
		err = errors.Join(err, failure)
		return statement
	}
	insert := func(table string, own map[string]string) *sql.Stmt {
		columns, values, failure := copyOfModel(db, table, own)
		err = errors.Join(err, failure)
		return prepare(fmt.Sprintf(`INSERT INTO %[1]s (%s) SELECT %s FROM %[1]s model WHERE id = 1`, table, columns, values))
	}
	w.booking = insert("bookings", map[string]string{"id": "$1", "confirmation_number": "$2", "email_key": "$3", "reference": "''"})
	w.room = insert("booking_rooms", map[string]string{
		"id": "$1", "booking_id": "$1", "kind_id": "$2", "room_id": "$3", "arrival_date": "$4", "departure_date": "$5", "nights": "$6",
	})
	for query := `INSERT INTO availability (room_id, booking_room_id, date) VALUES ($1, $2, $3)`; len(w.nights) < 3; {
		w.nights = append(w.nights, prepare(query))
		query += fmt.Sprintf(", ($1, $2, $%d)", len(w.nights)+3)
	}
	return w, err
}

func (w *bare) book() error {
	// It sells nights beyond the horizon, room after room, since at its pace the gaps would run out.
	const longest, stride = 3, 137
	n, rooms := int(w.made.Add(1)), usual.kinds*roomsOfKind
	from := horizon + longest*(n/rooms)
	gap := stay{n * stride % rooms, from, from + 1 + n%longest}
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	// Negative ids stay clear of those that the database hands out.
	id, room, code := int64(n)-1<<40, "room_"+roomNumber(gap.room), fmt.Sprintf("%x", rand.Uint64())
	nights := []any{room, id}
	for night := gap.from; night < gap.to; night++ {
		nights = append(nights, date(night))
	}
	if _, err := tx.Stmt(w.booking).Exec(id, "BK"+code, code+"@example.com"); err != nil {
		return err
	}
	if _, err := tx.Stmt(w.room).Exec(id, kindID(gap.kind()), room, date(gap.from), date(gap.to), gap.to-gap.from); err != nil {
		return err
	}
	if _, err := tx.Stmt(w.nights[gap.to-gap.from-1]).Exec(nights...); err != nil {
		return err
	}
	return tx.Commit()
}
