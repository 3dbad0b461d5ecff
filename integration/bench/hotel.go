package main

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/lib/pq"
	_ "modernc.org/sqlite"

	"gauvendi/shared/pgtest"
)

// hotel is a filled database.
type hotel struct {
	engine, location string
	// free has the gaps that are still unsold.
	free chan stay
}

func newHotel(engine, location string, p plan) *hotel {
	gaps := p.gaps()
	h := &hotel{engine: engine, location: location, free: make(chan stay, len(gaps))}
	for _, gap := range gaps {
		h.free <- gap
	}
	return h
}

func (h *hotel) takeGap() (stay, error) {
	select {
	case gap := <-h.free:
		return gap, nil
	default:
		return stay{}, errors.New("the hotel is sold out; use fewer -rounds or a shorter -turn")
	}
}

func (h *hotel) isPostgres() bool { return strings.HasPrefix(h.location, "postgres://") }

func (h *hotel) open(sqliteOptions string) (*sql.DB, error) {
	if h.isPostgres() {
		return sql.Open("postgres", h.location)
	}
	return sql.Open("sqlite", "file:"+h.location+"?"+sqliteOptions)
}

// onSQLite makes a hotel when it is first asked for.
func (b *bench) onSQLite(p plan) (*hotel, error) {
	if h := b.hotels[p.name]; h != nil {
		return h, nil
	}
	h := newHotel("SQLite", filepath.Join(b.dir, p.name+".db"), p)
	b.hotels[p.name] = h
	kept := filepath.Join(b.kept, p.name+".db")
	if _, err := os.Stat(kept); err == nil && b.kept != "" {
		return h, copyFile(kept, h.location)
	}
	if err := b.furnish(h, p); err != nil || b.kept == "" {
		return h, err
	}
	return h, cmp.Or(os.MkdirAll(b.kept, 0o700), copyFile(h.location, kept))
}

// onEachDatabase is the usual hotel on SQLite and, if it is installed, on PostgreSQL.
func (b *bench) onEachDatabase() ([]*hotel, error) {
	onSQLite, err := b.onSQLite(usual)
	if err != nil {
		return nil, err
	}
	if b.hotels["postgres"] == nil {
		server, err := pgtest.Launch()
		if errors.Is(err, pgtest.ErrNotInstalled) {
			log.Printf("skipping the rows for PostgreSQL: %v", err)
			return []*hotel{onSQLite}, nil
		}
		if err != nil {
			return nil, err
		}
		b.atEnd(server.Remove)
		location, err := server.CreateDatabase()
		if err != nil {
			return nil, err
		}
		b.hotels["postgres"] = newHotel("PostgreSQL", location, usual)
		if err := b.furnish(b.hotels["postgres"], usual); err != nil {
			return nil, err
		}
	}
	return []*hotel{onSQLite, b.hotels["postgres"]}, nil
}

// furnish imports the hotel and one booking, and has the database copy that booking:
// an import of 730,000 would take longer than all the rest of the run.
func (b *bench) furnish(h *hotel, p plan) error {
	log.Printf("filling %s on %s", p.name, h.engine)
	sections, _ := json.Marshal(p.file())
	hotelFile, modelFile := filepath.Join(b.dir, "hotel.json"), filepath.Join(b.dir, "model.csv")
	model := "room,arrival,departure,first name,last name,email,phone,adults,total\n" +
		roomNumber(0) + ",2020-01-06,2020-01-09,Emma,Thompson,emma@example.com,+1-555-0123,2,990\n"
	if err := errors.Join(os.WriteFile(hotelFile, sections, 0o600), os.WriteFile(modelFile, []byte(model), 0o600)); err != nil {
		return err
	}
	for _, args := range [][]string{{absolute("examples/demo/hotel.yaml")}, {hotelFile}, {"--as", "bookings", modelFile}} {
		if err := b.runCore(h, append([]string{"import"}, args...)...); err != nil {
			return err
		}
	}
	if err := h.fill(p); err != nil || p != usual {
		return err
	}
	// The larger hotels are filled by the same code, and checking them takes minutes.
	return b.runCore(h, "check")
}

func (b *bench) runCore(h *hotel, args ...string) error {
	if output, err := b.command(h.location, absolute(corePath), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("gauvendi-core %s: %w\n%s", strings.Join(args, " "), err, output)
	}
	return nil
}

func (h *hotel) fill(p plan) error {
	db, err := h.open("_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)&_pragma=cache_size(-500000)&_pragma=temp_store(MEMORY)")
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // a temporary table belongs to its connection

	statements := []string{`CREATE TEMPORARY TABLE stays (id BIGINT, kind TEXT, room TEXT, arrival INTEGER, departure INTEGER)`,
		`CREATE TEMPORARY TABLE days (day INTEGER PRIMARY KEY, date TEXT)`}
	var days, stays []string
	for day := -365 * p.pastYears; day <= horizon; day++ {
		days = append(days, fmt.Sprintf("(%d, '%s')", day, date(day)))
	}
	for s := range p.stays() {
		stays = append(stays, fmt.Sprintf("(%d, '%s', 'room_%s', %d, %d)", len(stays)+2, kindID(s.room/p.roomsOfKind()), roomNumber(s.room), s.from, s.to))
	}
	statements = append(statements, `INSERT INTO days VALUES `+strings.Join(days, ","))
	const batch = 5000
	for at := 0; at < len(stays); at += batch {
		statements = append(statements, `INSERT INTO stays VALUES `+strings.Join(stays[at:min(at+batch, len(stays))], ","))
	}
	statements = append(statements, `ANALYZE stays`, `ANALYZE days`)

	const dateOf = `(SELECT date FROM days WHERE day = s.%s)`
	for _, table := range []struct {
		name, key string
		own       map[string]string
	}{
		{"bookings", "id", map[string]string{
			"id": "s.id", "confirmation_number": "'BK' || (1000000000 + s.id)", "reference": "''", "email_key": "'guest' || s.id || '@example.com'",
		}},
		{"booking_rooms", "id", map[string]string{
			"id": "s.id", "booking_id": "s.id", "kind_id": "s.kind", "room_id": "s.room", "nights": "s.departure - s.arrival",
			"pinned":       fmt.Sprintf("%t AND s.id * 7919 %% 1009 < 303", p.crowded),
			"arrival_date": fmt.Sprintf(dateOf, "arrival"), "departure_date": fmt.Sprintf(dateOf, "departure"),
		}},
		{"money_entries", "booking_id", map[string]string{"id": "s.id + 100", "booking_id": "s.id"}},
		{"receipts", "booking_id", map[string]string{"serial": "s.id + 100", "id": "'RC' || (10000000000000 + s.id)", "booking_id": "s.id"}},
	} {
		columns, values, err := copyOfModel(db, table.name, table.own)
		if err != nil {
			return err
		}
		const copyModel = `INSERT INTO %[1]s (%s) SELECT %s FROM %[1]s model CROSS JOIN stays s WHERE model.%[4]s = 1`
		statements = append(statements, fmt.Sprintf(copyModel, table.name, columns, values, table.key))
		if h.isPostgres() {
			serial := map[bool]string{false: "id", true: "serial"}[table.own["serial"] != ""]
			statements = append(statements, fmt.Sprintf(`SELECT setval(pg_get_serial_sequence('%s', '%s'), MAX(%[2]s)) FROM %[1]s`, table.name, serial))
		}
	}
	statements = append(statements, `INSERT INTO availability (room_id, date, booking_room_id)
		SELECT s.room, d.date, s.id FROM stays s CROSS JOIN (VALUES (0), (1), (2), (3), (4), (5)) night
		CROSS JOIN days d WHERE d.day = s.arrival + night.column1 AND d.day < s.departure`)
	if h.isPostgres() {
		// Autovacuum would otherwise do this in the middle of a turn.
		statements = append(statements, `VACUUM ANALYZE`, `CHECKPOINT`)
	}
	for _, statement := range statements {
		if _, err := db.Exec(statement); err != nil {
			return fmt.Errorf("%.60s: %w", statement, err)
		}
	}
	return nil
}

// copyOfModel lists a table's columns, and for each its own value or else that of the row named model.
func copyOfModel(db *sql.DB, table string, own map[string]string) (columns, values string, err error) {
	rows, err := db.Query(`SELECT * FROM ` + table + ` LIMIT 0`)
	if err != nil {
		return "", "", err
	}
	defer rows.Close()
	names, err := rows.Columns()
	expressions := make([]string, len(names))
	for i, name := range names {
		expressions[i] = cmp.Or(own[name], "model."+name)
	}
	return strings.Join(names, ", "), strings.Join(expressions, ", "), cmp.Or(err, rows.Err())
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}
