package sqlstore

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/allot"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// usualStay is the length beyond which a stay is in the index booking_rooms_held_long.
const usualStay = 30

// takeNights makes the write fail on the unique index if any night is taken. holder is the column that points at id.
func (t *Tx) takeNights(holder string, id int64, room string, stay hotel.Stay) error {
	for nights := range slices.Chunk(slices.Collect(stay.EachNight()), usualStay) {
		rows := make([][]any, len(nights))
		for i, night := range nights {
			rows[i] = []any{asRoomID{&room}, id, night.String()}
		}
		if err := t.add("availability", "room_id, "+holder+", date", rows...); err != nil {
			return err
		}
	}
	return nil
}

func (t *Tx) freeNights(bookingRoomID int64) error {
	return t.exec(`DELETE FROM availability WHERE booking_room_id = $1`, bookingRoomID)
}

// MoveRooms frees all the nights before it takes any, since bookings may swap rooms.
func (t *Tx) MoveRooms(moves []allot.Move) error {
	for _, move := range moves {
		_, holder := tableOf(move.Claim.ID)
		if err := t.exec(`DELETE FROM availability WHERE `+holder+` = $1`, move.Claim.ID.Serial); err != nil {
			return err
		}
	}
	for _, move := range moves {
		id := move.Claim.ID.Serial
		table, holder := tableOf(move.Claim.ID)
		if err := t.exec(`UPDATE `+table+` SET room_id = $2, version = $3 WHERE id = $1`, id, asRoomID{&move.To}, t.version); err != nil {
			return err
		}
		if err := t.takeNights(holder, id, move.To, move.Claim.Stay); err != nil {
			return err
		}
	}
	return nil
}

// tableOf is where a claim is stored, and the column by which its nights point at it.
func tableOf(id allot.ID) (table, holder string) {
	if id.Block {
		return "blocks", "block_id"
	}
	return "booking_rooms", "booking_room_id"
}

// roomClaim is a booked room's claim, which has only the nights since a move during the stay.
const roomClaim = `id, FALSE, room_id, COALESCE(moved_on, arrival_date), departure_date, pinned`

func claimFields(c *allot.Claim) []any {
	return []any{&c.ID.Serial, &c.ID.Block, asRoomID{&c.Room}, asDate{&c.Stay.Arrival}, asDate{&c.Stay.Departure}, &c.Pinned}
}

// Claims lists what takes the kind's rooms on any night of the window. A usual
// stay that overlaps it ends soon after it, which bounds the part of the index to read.
func (t *Tx) Claims(kindID string, window hotel.Stay) ([]allot.Claim, error) {
	latestEnd := min(window.Departure, lastDay) + usualStay
	const held = `SELECT ` + roomClaim + ` FROM booking_rooms WHERE holds_nights AND kind_id = $1 AND arrival_date < $3 AND COALESCE(moved_on, '') < $3`
	return collect(t, claimFields, held+` AND departure_date > $2 AND departure_date <= $4
		UNION ALL `+held+` AND nights > 30 AND departure_date > $4
		UNION ALL
		SELECT e.booking_room_id, FALSE, e.room_id, e.arrival_date, e.departure_date, TRUE FROM earlier_rooms e JOIN physical_rooms r ON r.id = e.room_id
		WHERE r.kind_id = $1 AND e.departure_date > $2 AND e.arrival_date < $3
		UNION ALL
		SELECT b.id, TRUE, b.room_id, b.arrival_date, b.departure_date, b.kind_stay_id = 0 FROM physical_rooms r JOIN blocks b ON b.room_id = r.id
		WHERE b.holds_nights AND r.kind_id = $1 AND b.departure_date > $2 AND b.arrival_date < $3`,
		kindID, asDate{&window.Arrival}, asDate{&window.Departure}, asDate{&latestEnd})
}

const blockColumns = `room_id, arrival_date, departure_date, source, reason, kind_stay_id`

func blockFields(b *booking.Block) []any {
	return []any{asRoomID{&b.Room}, asDate{&b.Stay.Arrival}, asDate{&b.Stay.Departure}, &b.Source, &b.Reason, &b.KindStayID}
}

// AddBlock stores a block, takes its nights and gives a new one its ID.
func (t *Tx) AddBlock(block *booking.Block) error {
	values := append(blockFields(block), true, block.Stay.Nights(), t.version)
	if err := t.save("blocks", blockColumns+", holds_nights, nights, version", &block.ID, values...); err != nil {
		return err
	}
	return t.takeNights("block_id", block.ID, block.Room, block.Stay)
}

// RemoveBlock frees a block's nights. Its row stays, without the reason, so that every search learns of it.
func (t *Tx) RemoveBlock(id int64) error {
	if err := t.exec(`DELETE FROM availability WHERE block_id = $1`, id); err != nil {
		return err
	}
	return t.exec(`UPDATE blocks SET holds_nights = FALSE, reason = '', version = $2 WHERE id = $1`, id, t.version)
}

// blocksWhere lists the standing blocks that meet a condition.
func (t *Tx) blocksWhere(condition string, args ...any) ([]booking.Block, error) {
	return collect(t, func(b *booking.Block) []any { return append(blockFields(b), &b.ID) },
		`SELECT `+blockColumns+`, id FROM blocks WHERE holds_nights AND `+condition+` ORDER BY arrival_date, id`, args...)
}

// Block finds a standing block.
func (t *Tx) Block(id int64) (booking.Block, bool, error) {
	blocks, err := t.blocksWhere(`id = $1`, id)
	if len(blocks) == 0 {
		return booking.Block{}, false, err
	}
	return blocks[0], true, err
}
