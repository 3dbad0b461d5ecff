package spreadsheet

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// paid is what a row says that the guest has paid. Beside a column of amounts paid, a deposit is only what was asked for.
func (r *stayReader) paid(rooms []booking.FactRoom) (sum hotel.Money) {
	switch cell := r.filled(paid); {
	case cell == "":
	case hasDigit(cell), !isMark(cell) && !paidWords.has(cell):
		return r.payment(paid)
	case isTicked(cell), paidWords.has(cell):
		for _, room := range rooms {
			if room.AgreedTotal == nil {
				r.fail(paid, "%s says that all is paid, but the row has no total; write the amount", quote(cell))
				return 0
			}
			sum += *room.AgreedTotal
		}
		return sum
	}
	if r.paidInAmounts || isNone(r.cell(deposit)) {
		return 0
	}
	return r.payment(deposit)
}

var paidWords = listOf("bookings", "paid")

func (r *stayReader) payment(c *column) hotel.Money {
	switch cell := r.cell(c); {
	case !hasDigit(cell), r.isDate(cell) && !isAmount(cell):
		r.fail(c, "%s is not an amount that was paid; write the amount, or add %s", quote(cell), r.flag(r.at[c], ignored.name))
	case slices.Contains(r.Merged, r.at[c]):
		// The row above has counted it.
	default:
		return orZero(r.amount(c))
	}
	return 0
}
