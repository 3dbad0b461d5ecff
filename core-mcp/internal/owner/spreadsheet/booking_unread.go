package spreadsheet

import "slices"

func (t *table) suspectStatus(u unread) (why string, fields []string) {
	ticks := t.everyCell(u.Column, func(cell string) bool { return isMark(cell) || t.isDate(cell) })
	switch {
	case u.harmless() && (t.has(status) || !t.someCell(u.Column, saysCancelled)):
		return "", nil
	case slices.ContainsFunc(t.rows, func(r record) bool { return saysCancelled(r.Cell(u.Column)) && !r.isCancelled() }):
		return "this is not read, but says of a stay that it is cancelled", []string{status.name}
	case u.Basis == Needless || u.harmless():
		return "", nil
	case t.has(status) && (ticks || t.everyCell(u.Column, func(cell string) bool { return t.isStatus(cell) || housekeepingWords.has(cell) })):
	case ticks && (cancelledSigns.occursIn(u.words) || saysCancelled(u.Heading)):
		return "this is not read, but may say which stays are cancelled", []string{cancelled.name}
	case ticks && confirmedSigns.occursIn(u.words) && t.everyCell(u.Column, func(cell string) bool { return isTicked(cell) || t.isDate(cell) }):
	case statusSigns.occursIn(u.words), !t.has(status) && t.someCell(u.Column, saysConfirmed):
		return "this is not read, but looks like a status, and a cancelled stay would count as confirmed", []string{status.name}
	}
	return "", nil
}

// suspectRooms finds the likes of "Second room" beside the room, and of "Count" beside the kind. In a portal's export any small number may be that.
func (t *table) suspectRooms(u unread) (why string, fields []string) {
	named := roomSigns.occursIn(u.words) && len(roomSigns.without(furtherSigns.without(numberFillers.without(u.words)))) == 0
	portal, _ := t.portal()
	switch {
	case u.familiar:
	case t.has(bookedRoom) && named && roomWords.occursIn(u.words) && t.someCell(u.Column, t.namesRooms):
		return "this is not read, but names rooms, which would stay on sale. Write all of a row's rooms in one cell, like 3, 4", nil
	case t.has(bookedRoom), t.has(roomCount), !t.someCell(u.Column, func(cell string) bool { return count(cell) > 1 }):
	case named, portal != "" && !u.harmless() && t.everyCell(u.Column, func(cell string) bool { return t.isCount(cell) && count(cell) <= likelyRoomsInRow }):
		return "this is not read, but may say how many rooms are booked", []string{roomCount.name, partySize.name}
	}
	return "", nil
}

func (t *table) suspectReference(u unread) (why string, fields []string) {
	const shortestCode = 5
	if t.has(reference) || t.has(confirmation) || u.harmless() || u.familiar || t.countsRows(u.Column) {
		return "", nil
	}
	isCode := func(cell string) bool {
		return len(cell) >= shortestCode && codeShape.MatchString(cell) && hasDigit(cell) && !t.isDate(cell)
	}
	if referenceSigns.occursIn(u.words) && t.someCell(u.Column, hasDigit) || t.everyCell(u.Column, isCode) && !amountSigns.occursIn(u.words) {
		return "this is not read, but looks like a reference, without which a stay that has changed would be imported twice", []string{reference.name}
	}
	return "", nil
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

func (t *table) suspectTotal(u unread) (why string, fields []string) {
	priced, side := t.has(total) || t.has(earnings) || t.has(nightlyPrice), sideAmounts.occursIn(u.words)
	switch {
	case t.has(total) && claimed(t.claimsOf(u.Heading), total) && t.outbidsTotal(u.Column):
		return "this is not read, but is more than " + quote(t.header.cell(total)) + ", which would be taken for the total", []string{total.name}
	case u.Basis == Needless, inPercent.MatchString(u.Heading), t.has(total) && priceWords.has(u.Heading):
		return "", nil
	case (side || u.harmless()) && (priced || !amountSigns.occursIn(u.words)):
		return "", nil
	case !t.holdsAmounts(u) && (priced || referenceSigns.occursIn(u.words) || !t.holdsSums(u)):
		return "", nil
	case unitIn(u.Heading).person:
		return "this is a price by the person, and a booking needs the total of its stay, in a column of its own", nil
	case priced && t.has(paid):
		fields = []string{total.name}
	case priced:
		fields = []string{total.name, paid.name}
	default:
		fields = []string{total.name, nightlyPrice.name, paid.name}
	}
	return "this is not read, but looks like an amount", fields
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
