package spreadsheet

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
)

var (
	confirmedWords, confirmedStart = listOf("statuses", "confirmed"), listOf("statuses", "confirmed start")
	cancelledWords, cancelledStart = listOf("statuses", "cancelled"), listOf("statuses", "cancelled start")
	cancelledParts, pendingWords   = listOf("statuses", "cancelled part"), listOf("statuses", "pending")

	housekeepingWords = listOf("cells", "housekeeping")
)

// A status may go on, as in "Cancelled (late)". "Cancellation requested" is neither cancelled nor confirmed.
func saysCancelled(text string) bool {
	return cancelledWords.has(text) || cancelledStart.starts(wordsOf(text)) && !strings.Contains(text, "?")
}

func saysConfirmed(text string) bool {
	if confirmedWords.has(text) {
		return true
	}
	for part := range cancelledParts() {
		if strings.Contains(key(text), part) {
			return false
		}
	}
	return confirmedStart.starts(wordsOf(text))
}

func (t *table) isStatus(cell string) bool {
	return saysCancelled(cell) || saysConfirmed(cell) || pendingWords.has(cell)
}

func (r record) statusText() string {
	text := r.filled(status)
	if text == "" {
		return ""
	}
	return cmp.Or(r.statuses[key(text)], text)
}

// isCancelled goes by a day of cancellation only where no status speaks, since a stay may have been taken up again.
func (r record) isCancelled() bool {
	flag, state := r.cell(cancelled), r.statusText()
	return isTicked(flag) || saysCancelled(flag) || r.isDate(flag) || saysCancelled(state) || state == "" && r.isDate(r.cell(cancelledOn))
}

// cancelledInPassing finds "Smith (cancelled)", and a note that begins with such a word. Further on, it may be said of a dinner.
func (r *stayReader) cancelledInPassing() bool {
	return slices.ContainsFunc(append(r.remarkColumns(), channel, paid, deposit, depositPaid), func(c *column) bool { return saysCancelled(r.cell(c)) }) ||
		slices.ContainsFunc([]*column{firstName, lastName, wholeName}, func(c *column) bool { return cancelledStart.occursIn(wordsOf(r.cell(c))) })
}

// status keeps a hold or a wait only if the row says when it ends, as our own export does.
// A row that is at fault counts as cancelled, so that it is not also blamed for an overlap.
func (r *stayReader) status(ends bool) booking.Status {
	text := r.statusText()
	word := booking.Status(key(text))
	switch day := r.filled(cancelledOn); {
	case r.isCancelled(), r.yes(cancelled):
	case text == "" && !isNone(day) && strings.Trim(day, "0-:/. ") != "":
		r.unreadable(cancelledOn, day, errNoDate)
	case text == "" && r.cancelledInPassing():
		r.failAt(-1, locale.NewPhrase("table.cancelledInCell"))
	case word == booking.Expired, ends && (word == booking.Pending || word == booking.Scheduled):
		return word
	case text == "", saysConfirmed(text):
		return booking.Confirmed
	case pendingWords.has(text):
		r.doubtful = append(r.doubtful, r.Number)
		return booking.Confirmed
	default:
		r.fail(status, locale.NewPhrase("table.noStatus", "cell", quote(text)))
		r.offer(Remedy{Option: "statuses", Name: text, flags: `, or add --status "WORD=confirmed" or "WORD=cancelled"`})
	}
	return booking.Cancelled
}
