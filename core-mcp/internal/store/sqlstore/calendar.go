package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	blockClaims = ` UNION ALL SELECT id, TRUE, room_id, arrival_date, departure_date, kind_stay_id = 0, NOT holds_nights, NULL FROM blocks WHERE `

	// PostgreSQL would plan this anew for each value of $1, at ten times the cost of running it. A range
	// whose ends it cannot see gets one plan, by the index.
	writtenSince = `version > (SELECT CAST($1 AS BIGINT)) AND version <= (SELECT version FROM hotel_state)`
	// One statement sees one moment, so with the versions on each row it needs no transaction.
	selectChangedClaims = `SELECT c.*, s.version, s.catalog_version FROM (
		SELECT ` + roomClaim + `, NOT holds_nights, (SELECT hold_until FROM bookings b WHERE b.id = booking_id)
		FROM booking_rooms WHERE ` + writtenSince + blockClaims + writtenSince + `) c CROSS JOIN hotel_state s`

	// Earlier rooms have only past nights, which no search sells.
	// This reads only the index booking_rooms_held, where naming each kind skips its past, and the few bookings that are due.
	comingRooms = `
		SELECT ` + roomClaim + `, FALSE,
		  CASE WHEN booking_id IN (SELECT id FROM bookings WHERE due_at > 0) THEN (SELECT hold_until FROM bookings b WHERE b.id = booking_id) END
		FROM booking_rooms WHERE holds_nights AND departure_date > $1 AND `
	comingBlocks             = blockClaims + `holds_nights AND departure_date > $1`
	selectComingClaims       = comingRooms + `kind_id IN (SELECT id FROM room_kinds)` + comingBlocks
	selectComingClaimsOfKind = comingRooms + `kind_id = $2` + comingBlocks + ` AND room_id IN (SELECT id FROM physical_rooms WHERE kind_id = $2)`
)

// Changes tells a search what was written after the version since. When nothing was,
// which is the usual case, it costs one statement; after a booking, two.
func (s *Store) Changes(ctx context.Context, since int64, from hotel.Day) (changes search.Changes, err error) {
	// Watching a context costs the drivers more than these statements do, and they have time limits of their own.
	quick := context.WithoutCancel(ctx)
	versions, err := s.prepared(ctx, selectVersions)
	if err != nil {
		return changes, err
	}
	var hotelVersion int64
	if err := versions.QueryRowContext(quick).Scan(&changes.Version, &hotelVersion); err != nil {
		return changes, err
	}
	// A new hotel may come with deleted rows, and a lower version means a restored backup.
	cached := s.lastHotel.Load()
	continues := func() bool {
		return cached != nil && cached.version == hotelVersion && hotelVersion <= since && since <= changes.Version
	}
	if continues() && changes.Version > since {
		changed, err := s.prepared(ctx, selectChangedClaims)
		if err != nil {
			return changes, err
		}
		if changes.Claims, err = readClaims(quick, changed, []any{since}, &changes.Version, &hotelVersion); err != nil {
			return changes, err
		}
	}
	if continues() {
		changes.Hotel = cached.hotel
		return changes, nil
	}

	err = s.Read(ctx, func(t *Tx) error {
		if t.hotel == nil {
			return errors.New("the database holds no hotel")
		}
		changes = search.Changes{Version: t.version, Hotel: t.hotel, Complete: true}
		coming, err := t.statement(selectComingClaims)
		if err == nil {
			changes.Claims, err = readClaims(t.ctx, coming, []any{asDate{&from}})
		}
		return err
	})
	return changes, err
}

// ComingClaims is one kind's part of what Changes reads at first.
func (s *Store) ComingClaims(ctx context.Context, kindID string, from hotel.Day) ([]search.Claim, error) {
	coming, err := s.prepared(ctx, selectComingClaimsOfKind)
	if err != nil {
		return nil, err
	}
	return readClaims(ctx, coming, []any{asDate{&from}, kindID})
}

// readClaims scans any further columns into more. It is thriftier than collect, as a calendar can have a million rows.
func readClaims(ctx context.Context, statement *sql.Stmt, arguments []any, more ...any) (claims []search.Claim, err error) {
	rows, err := statement.QueryContext(ctx, arguments...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var claim search.Claim
	columns := slices.Concat(claimFields(&claim.Claim), []any{&claim.Released, asInstant{&claim.HoldUntil}}, more)
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return nil, err
		}
		claims = append(claims, claim)
	}
	return claims, rows.Err()
}
