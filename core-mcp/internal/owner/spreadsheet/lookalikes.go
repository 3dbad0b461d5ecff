package spreadsheet

import (
	"maps"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Lookalike is a row that would be a new booking, and the booking of an earlier table that it may be a correction of.
type Lookalike struct {
	Row           int
	Number, Guest string
	Stay          hotel.Stay
}

// findLookalikes comes before seating, which would move the earlier booking out of the room that gives it away.
func (im *importer) findLookalikes() (found []Lookalike, err error) {
	added := slices.DeleteFunc(slices.Clone(im.written), func(w written) bool { return !w.isNew })
	if len(added) == 0 {
		return nil, nil
	}
	coming, err := im.archive.ComingImports(im.ledger.Now.Today)
	if err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(coming)) {
		if im.met[id] {
			continue
		}
		earlier, err := im.ledger.Tx.BookingByNumber(coming[id])
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(added, func(w written) bool { return w.resembles(earlier) }); at >= 0 {
			found = append(found, Lookalike{added[at].rows[0].Number, earlier.Number, earlier.Guest.Name(), earlier.Stay()})
			added = slices.Delete(added, at, at+1)
		}
	}
	slices.SortFunc(found, func(a, b Lookalike) int { return a.Row - b.Row })
	return found, nil
}

// resembles is true where both have a night in the same room or under the same name or, if the row names no room, the same stay in the same kind.
func (w written) resembles(earlier *booking.Booking) bool {
	if w.Status != booking.Confirmed && w.Status != booking.Pending || !w.Stay().Overlaps(earlier.Stay()) {
		return false
	}
	if name := w.Guest.Name(); name != "" && strings.EqualFold(name, earlier.Guest.Name()) {
		return true
	}
	for _, room := range w.Standing() {
		for _, other := range earlier.Standing() {
			sameRoom := room.Number != "" && room.Number == other.Number && room.Stay.Overlaps(other.Stay)
			if sameRoom || room.Number == "" && room.KindID == other.KindID && room.Stay == other.Stay {
				return true
			}
		}
	}
	return false
}
