package spreadsheet

import (
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// checkChangeover asks what "to" means where one season ends on the day that the next begins, since the order of the rows would decide.
func (t *table) checkChangeover(listed []listedRate) {
	const mostCompared = 300
	if len(listed) == 0 || t.options.EndDate != "" || !t.endIsVague() {
		return
	}
	starting := map[hotel.Day][]*listedRate{}
	for i, l := range listed {
		if l.From != 0 && l.From != l.To && len(starting[l.From]) < mostCompared {
			starting[l.From] = append(starting[l.From], &listed[i])
		}
	}
	for _, l := range listed {
		for _, next := range starting[l.To] {
			if l.From == l.To || (l.Price == nil) != (next.Price == nil) || l.Block() != next.Block() || !hotelfile.Meet(&l.Scope, &next.Scope) {
				continue
			}
			const shared = "the night of %s is both the last of row %d and the first of row %d"
			if header := t.header.Cells; slices.Equal(header[:min(len(header), len(exportedRates))], exportedRates) {
				t.note("As in any export, \"to\" is the last night. So "+shared+", and the later row wins.", l.To, l.row.Number, next.row.Number)
			} else {
				l.row.fail(t.endColumn(), shared, l.To, l.row.Number, next.row.Number)
				t.offer(Remedy{Option: "endDate", flags: "; add --end-date " + EndDeparture + " if a season ends on the day that guests leave, " +
					"or --end-date " + EndLastNight + " to let the later row win"})
			}
			return
		}
	}
}

// checkTwins stops at a column that is not read, if it is all that tells two prices for the same nights apart.
func (t *table) checkTwins(listed []listedRate) {
	unread, seen := t.unreadColumns(), map[string]listedRate{}
	for i := 0; len(unread) > 0 && i < len(listed); i++ {
		l := listed[i]
		nights := fmt.Sprint(l.From, l.To, l.Days, l.Rooms, l.Packages, l.MinNights, l.Block())
		if twin, twice := seen[nights]; twice && l.Price != nil && twin.Price != nil && !slices.Equal(l.Price, twin.Price) {
			if at := slices.IndexFunc(unread, func(d Decision) bool { return l.row.Cell(d.Column) != twin.row.Cell(d.Column) }); at >= 0 {
				choices := []string{ignored.name}
				if t.everyCell(unread[at].Column, func(cell string) bool { return t.kindsCalled(cell) != nil }) {
					choices = []string{rateRooms.name, ignored.name}
				}
				why := "this is not read, and without it " + rowList([]int{twin.row.Number, l.row.Number}) +
					" give two prices for the same nights, of which the later would win"
				if t.everyCell(unread[at].Column, func(cell string) bool { return hotel.Capacities.Has(count(cell)) }) {
					why += `. Prices by the number of guests go in one row, under "1 person", "2 persons" and so on`
				}
				t.ask(unread[at].Column, why, choices...)
				return
			}
		}
		seen[nights] = l
	}
}

// noteIdleRates warns of the rule that surprises most: a room's own rate beats a price that names no room.
func (t *table) noteIdleRates(rates []listedRate) {
	general := slices.IndexFunc(rates, func(r listedRate) bool { return r.Price != nil && len(r.Rooms) == 0 })
	own := slices.IndexFunc(t.hotel.Kinds, func(k hotel.Kind) bool { return k.Rate != nil })
	if general >= 0 && own >= 0 {
		t.note("Row %d names no room, so it does not apply to rooms with a rate of their own, such as %s. Name them in a column \"rooms\" if it should.",
			rates[general].row.Number, quote(t.hotel.Kinds[own].Name))
	}
}
