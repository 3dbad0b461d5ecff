package spreadsheet

import (
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/locale"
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
			shared := locale.NewPhrase("table.sharedNight", "night", l.To, "first", l.row.Number, "second", next.row.Number)
			if header := t.header.Cells; slices.Equal(header[:min(len(header), len(exportedRates))], exportedRates) {
				t.note(locale.NewPhrase("table.laterWins", "shared", shared))
			} else {
				l.row.fail(t.endColumn(), shared)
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
				byGuests := t.everyCell(unread[at].Column, func(cell string) bool { return hotel.Capacities.Has(count(cell)) })
				why := locale.NewPhrase("table.twins", "rows", rowList([]int{twin.row.Number, l.row.Number}), "byGuests", byGuests)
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
		t.note(locale.NewPhrase("table.namesNoRoom", "row", rates[general].row.Number, "kind", quote(t.hotel.Kinds[own].Name)))
	}
}
