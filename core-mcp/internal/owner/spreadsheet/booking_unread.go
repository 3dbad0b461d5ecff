package spreadsheet

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
)

func (t *table) suspectStatus(u unread) (fields []string, why error) {
	ticks := t.everyCell(u.Column, func(cell string) bool { return isMark(cell) || t.isDate(cell) })
	switch {
	case u.harmless() && (t.has(status) || !t.someCell(u.Column, saysCancelled)):
		return nil, nil
	case slices.ContainsFunc(t.rows, func(r record) bool { return saysCancelled(r.Cell(u.Column)) && !r.isCancelled() }):
		return []string{status.name}, locale.NewPhrase("table.unreadCancelled")
	case u.Basis == Needless || u.harmless():
		return nil, nil
	case t.has(status) && (ticks || t.everyCell(u.Column, func(cell string) bool { return t.isStatus(cell) || housekeepingWords.has(cell) })):
	case ticks && (cancelledSigns.occursIn(u.words) || saysCancelled(u.Heading)):
		return []string{cancelled.name}, locale.NewPhrase("table.unreadWhichCancelled")
	case ticks && confirmedSigns.occursIn(u.words) && t.everyCell(u.Column, func(cell string) bool { return isTicked(cell) || t.isDate(cell) }):
	case statusSigns.occursIn(u.words), !t.has(status) && t.someCell(u.Column, saysConfirmed):
		return []string{status.name}, locale.NewPhrase("table.unreadStatus")
	}
	return nil, nil
}

// suspectRooms finds the likes of "Second room" beside the room, and of "Count" beside the kind. In a portal's export any small number may be that.
func (t *table) suspectRooms(u unread) (fields []string, why error) {
	named := roomSigns.occursIn(u.words) && len(roomSigns.without(furtherSigns.without(numberFillers.without(u.words)))) == 0
	portal, _ := t.portal()
	switch {
	case u.familiar:
	case t.has(bookedRoom) && named && roomWords.occursIn(u.words) && t.someCell(u.Column, t.namesRooms):
		return nil, locale.NewPhrase("table.unreadRooms")
	case t.has(bookedRoom), t.has(roomCount), !t.someCell(u.Column, func(cell string) bool { return count(cell) > 1 }):
	case named, portal != "" && !u.harmless() && t.everyCell(u.Column, func(cell string) bool { return t.isCount(cell) && count(cell) <= likelyRoomsInRow }):
		return []string{roomCount.name, partySize.name}, locale.NewPhrase("table.unreadRoomCount")
	}
	return nil, nil
}

func (t *table) suspectReference(u unread) (fields []string, why error) {
	const shortestCode = 5
	if t.has(reference) || t.has(confirmation) || u.harmless() || u.familiar || t.countsRows(u.Column) {
		return nil, nil
	}
	isCode := func(cell string) bool {
		return len(cell) >= shortestCode && codeShape.MatchString(cell) && hasDigit(cell) && !t.isDate(cell)
	}
	if referenceSigns.occursIn(u.words) && t.someCell(u.Column, hasDigit) || t.everyCell(u.Column, isCode) && !amountSigns.occursIn(u.words) {
		return []string{reference.name}, locale.NewPhrase("table.unreadReference")
	}
	return nil, nil
}

// countsRows is true of 1, 2, 3 and so on, which another sorting would give to other stays.
func (t *table) countsRows(at int) bool {
	for i, r := range t.rows {
		if count(r.Cell(at)) != i+1 {
			return false
		}
	}
	return true
}

func (t *table) suspectTotal(u unread) (fields []string, why error) {
	priced, side := t.has(total) || t.has(earnings) || t.has(nightlyPrice), sideAmounts.occursIn(u.words)
	switch {
	case t.has(total) && claimed(t.claimsOf(u.Heading), total) && t.outbidsTotal(u.Column):
		return []string{total.name}, locale.NewPhrase("table.unreadHigher", "column", quote(t.header.cell(total)))
	case u.Basis == Needless, inPercent.MatchString(u.Heading), t.has(total) && priceWords.has(u.Heading):
		return nil, nil
	case (side || u.harmless()) && (priced || !amountSigns.occursIn(u.words)):
		return nil, nil
	case !t.holdsAmounts(u) && (priced || referenceSigns.occursIn(u.words) || !t.holdsSums(u)):
		return nil, nil
	case unitIn(u.Heading).person:
		return nil, locale.NewPhrase("table.byThePerson")
	case priced && t.has(paid):
		fields = []string{total.name}
	case priced:
		fields = []string{total.name, paid.name}
	default:
		fields = []string{total.name, nightlyPrice.name, paid.name}
	}
	return fields, locale.NewPhrase("table.unreadAmount")
}

// outbidsTotal reports whether a column is above the total in some row, where the total's heading is a mere "Price" or "Amount".
func (t *table) outbidsTotal(at int) bool {
	return t.decisions[t.at[total]].Basis != ByOption && isPriceWord(unbracketed(t.header.cell(total))) &&
		slices.ContainsFunc(t.rows, func(r record) bool {
			other, _ := t.amounts.parse(r.Cell(at))
			taken, err := t.amounts.parse(r.cell(total))
			return err == nil && other > taken
		})
}
