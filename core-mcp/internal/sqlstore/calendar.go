package sqlstore

import (
	"context"
	"errors"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/search"
)

const (
	roomClaims = `SELECT r.id, FALSE, r.room_id, r.arrival_date, r.departure_date, r.pinned, NOT r.holds_nights, b.hold_until
		FROM booking_rooms r JOIN bookings b ON b.id = r.booking_id WHERE `
	blockClaims = ` UNION ALL SELECT id, TRUE, room_id, arrival_date, departure_date, FALSE, NOT holds_nights, NULL FROM blocks WHERE `

	selectChangedClaims = roomClaims + `r.version > $1` + blockClaims + `version > $1`
	selectComingClaims  = roomClaims + `r.holds_nights AND r.departure_date > $1` + blockClaims + `holds_nights AND departure_date > $1`
)

// Changes tells a search what was written after the version since. When nothing
// was, which is the usual case, it costs one statement and no transaction.
func (s *Store) Changes(ctx context.Context, since int64, from hotel.Day) (changes search.Changes, err error) {
	versions, err := s.prepared(ctx, selectVersions)
	if err != nil {
		return changes, err
	}
	var catalogVersion int64
	if err := versions.QueryRowContext(ctx).Scan(&changes.Version, &catalogVersion); err != nil {
		return changes, err
	}
	if cached := s.catalog.Load(); changes.Version == since && cached != nil && cached.version == catalogVersion {
		changes.Hotel = cached.hotel
		return changes, nil
	}

	err = s.Read(ctx, func(t *Tx) (err error) {
		if t.hotel == nil {
			return errors.New("the database holds no hotel")
		}
		// A new hotel may come with deleted rows, and a lower version means a restored backup.
		changes = search.Changes{Version: t.version, Hotel: t.hotel, Complete: t.catalogVersion > since || t.version < since}
		if changes.Complete {
			changes.Claims, err = collect(t, searchClaimFields, selectComingClaims, asDate{&from})
		} else {
			changes.Claims, err = collect(t, searchClaimFields, selectChangedClaims, since)
		}
		return err
	})
	return changes, err
}

func searchClaimFields(c *search.Claim) []any {
	return append(claimFields(&c.Claim), &c.Released, asInstant{&c.HoldUntil})
}
