package spreadsheet

import (
	"regexp"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	paidWords = listOf("bookings", "paid")
	// bit is how programs write yes and no. With cents it is money.
	bit = regexp.MustCompile(`^[01](?:[.,]0)?$`)
)

// countsMoney is false of a column that says only yes and no, in words or as 1 and 0.
func (t *table) countsMoney(c *column) bool {
	return t.someCell(t.index(c), func(cell string) bool { return isAmount(cell) && !bit.MatchString(cell) }) ||
		t.someCell(t.index(c), isAmount) && !t.someCell(t.index(c), isTicked)
}

// paid is what a row says that the guest has paid. Beside a column of what was paid, a deposit is only what was asked for.
func (r *stayReader) paid(rooms []booking.FactRoom) (sum hotel.Money) {
	switch {
	case r.saysPaid(paid):
		for _, room := range rooms {
			sum += orZero(room.AgreedTotal)
		}
		if rooms[0].AgreedTotal == nil {
			r.unpaid = append(r.unpaid, r.Number)
		}
		return sum
	case r.inAmounts[paid]:
		return r.payment(paid)
	case r.saysPaid(depositPaid) && r.has(deposit):
		sum = r.payment(deposit)
	case r.has(depositPaid):
		sum = r.payment(depositPaid)
	default:
		sum = r.payment(deposit)
	}
	if sum == 0 {
		return r.payment(paid)
	}
	return sum
}

// saysPaid is true of a tick, and of the day on which it was paid.
func (r *stayReader) saysPaid(c *column) bool {
	cell := r.cell(c)
	if isAmount(cell) {
		return isTicked(cell) && !r.inAmounts[c]
	}
	return isTicked(cell) || paidWords.has(cell) || c == depositPaid && r.isDate(cell)
}

// payment is 0 for a cell such as "cash", which a note then names.
func (r *stayReader) payment(c *column) hotel.Money {
	switch cell := r.cell(c); {
	case isNone(cell), isMark(cell) && !isTicked(cell):
	case !hasDigit(cell), r.isDate(cell) && !isAmount(cell), c == depositPaid && r.saysPaid(c):
		r.unpaid = append(r.unpaid, r.Number)
	case slices.Contains(r.Merged, r.at[c]):
		// The row above has counted it.
	default:
		return orZero(r.amount(c))
	}
	return 0
}
