package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
)

// suspicion tells why a column that is not read may matter, and the fields that it may be. why is "" if it sees no cause.
type suspicion func(t *table, u unread) (fields []string, why error)

type unread struct {
	Decision
	// words are those of the heading.
	words []string
	// familiar is true of a heading that the glossaries have, for something that its cells are not.
	familiar bool
}

var (
	statusSigns    = listOf("signs", "status", "cancelled", "confirmed")
	cancelledSigns = listOf("signs", "cancelled")
	confirmedSigns = listOf("signs", "confirmed")
	roomSigns      = listOf("signs", "rooms")
	furtherSigns   = listOf("signs", "further")
	closedSigns    = listOf("signs", "closed")
	referenceSigns = listOf("signs", "reference")
	amountSigns    = listOf("signs", "amount")
	sideAmounts    = listOf("signs", "side amount")
	harmlessSigns  = listOf("signs", "harmless")

	codeShape = regexp.MustCompile(`^#?[\pL\d][\pL\d_/-]*$`)
	cents     = regexp.MustCompile(`\d[.,]\d\d$`)
)

func (t *table) unreadColumns() []Decision {
	return slices.DeleteFunc(slices.Clone(t.decisions), func(d Decision) bool { return d.Field != "" || d.Basis == Unsettled })
}

// checkUnread stops at the columns whose loss could sell a room twice or at the wrong price, and names the others.
func (t *table) checkUnread() {
	harmless := slices.DeleteFunc(t.unreadColumns(), func(d Decision) bool {
		return t.suspect(unread{d, headingWords(d.Heading), t.claimsOf(d.Heading) != nil})
	})
	if slices.ContainsFunc(harmless, Decision.isNamed) {
		t.note(locale.NewPhrase("table.unreadColumns", "columns", headingList(harmless)))
	}
}

func (t *table) suspect(u unread) bool {
	if !t.someCell(u.Column, func(string) bool { return true }) {
		return false
	}
	for _, suspicion := range t.layout.suspicions {
		if fields, why := suspicion(t, u); why != nil {
			t.ask(u.Column, why, append(fields, ignored.name)...)
			return true
		}
	}
	return false
}

func (u unread) harmless() bool { return harmlessSigns.occursIn(u.words) }

// holdsAmounts reports whether a column's heading or the form of its cells is that of money.
func (t *table) holdsAmounts(u unread) bool {
	if amountSigns.occursIn(u.words) || unitIn(u.Heading).person {
		return t.someCell(u.Column, func(cell string) bool { return isAmount(cell) && strings.ContainsAny(cell, "123456789") })
	}
	return !u.harmless() && t.everyCell(u.Column, isAmount) && t.someCell(u.Column, func(cell string) bool {
		parts := amountParts.FindStringSubmatch(plain(cell))
		return parts != nil && isCurrency(strings.TrimSpace(parts[1]+parts[3])) || cents.MatchString(cell)
	})
}

// holdsSums reports whether a column has only numbers, and some too large to be counts of guests or nights.
func (t *table) holdsSums(u unread) bool {
	const least, most = 20, 1e6
	return !u.harmless() && !u.familiar && t.everyCell(u.Column, isAmount) &&
		t.someCell(u.Column, func(cell string) bool {
			amount, err := t.amounts.parse(cell)
			value := t.hotel.Currency.Major(amount)
			_, notDate := t.dates.parse(cell)
			return err == nil && notDate != nil && least <= value && value < most
		})
}

// isAmount is true of a number with no more beside it than a currency and a unit.
func isAmount(cell string) bool {
	if len(cell) > maxAmountText {
		return false
	}
	_, bare := cutUnit(cell)
	parts := amountParts.FindStringSubmatch(bare)
	if parts == nil || !withPoint.MatchString(parts[2]) && !withComma.MatchString(parts[2]) {
		return false
	}
	sign := strings.Trim(parts[1]+parts[3], " -−")
	return sign == "" || isCurrency(sign)
}
