package spreadsheet

import (
	"regexp"
	"strings"
)

// unit is what a text says that an amount is for.
type unit struct {
	person, room, night, week, stay bool
	// other is a length of time that a table cannot price, such as a month.
	other bool
}

var (
	perWords, andWords = listOf("units", "per"), listOf("units", "and")
	personWords        = listOf("units", "person")
	roomUnits          = listOf("units", "room")
	nightWords         = listOf("units", "night")
	nightsWords        = listOf("units", "nights")
	weekWords          = listOf("units", "week")
	stayWords          = listOf("units", "stay")
	otherUnits         = listOf("units", "other")
	byPerson, byWeek   = listOf("units", "by person"), listOf("units", "by week")

	unitTokens = regexp.MustCompile(`\pL+\.?|\d+|/`)
	// unitInBrackets is a bracket that may hold a unit without its "per", as in "Price (person/night)".
	unitInBrackets = regexp.MustCompile(`\((\pL+\.?) ?(\)|/)`)
)

// take adds the unit that a word names, if any.
func (u *unit) take(word string) bool {
	switch {
	case personWords.has(word):
		u.person = true
	case roomUnits.has(word):
		u.room = true
	case nightWords.has(word):
		u.night = true
	case weekWords.has(word):
		u.week = true
	case stayWords.has(word):
		u.stay = true
	case otherUnits.has(word):
		u.other = true
	default:
		return false
	}
	return true
}

var camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// spaced parts the words of "PricePerPerson".
func spaced(text string) string { return camelHump.ReplaceAllString(text, "$1 $2") }

// cutUnit finds the likes of "per person and night", "p.P." and "/ Woche", and gives the text without them.
func cutUnit(text string) (u unit, rest string) {
	text = unitInBrackets.ReplaceAllStringFunc(spaced(plain(text)), func(bracket string) string {
		if new(unit).take(bracket) {
			return "(/" + bracket[1:]
		}
		return bracket
	})
	tokens := unitTokens.FindAllStringIndex(text, -1)
	word := func(i int) string { return text[tokens[i][0]:tokens[i][1]] }
	kept, inUnit := 0, false
	for i := 0; i < len(tokens); i++ {
		start, leads := tokens[i][0], word(i) == "/" || perWords.has(word(i)) || inUnit && andWords.has(word(i))
		switch {
		case leads && i+1 < len(tokens) && u.take(word(i+1)):
			i++
		case inUnit && (u.take(word(i)) || andWords.has(word(i)) && i+1 < len(tokens) && perWords.has(word(i+1))):
		case i > 0 && isPriceWord(word(i-1)) && personWords.has(word(i)), byPerson.has(word(i)):
			u.person = true
		case weekWords.has(word(i)) && (i > 0 && isPriceWord(word(i-1)) || i+1 < len(tokens) && isPriceWord(word(i+1))), byWeek.has(word(i)):
			u.week = true
		default:
			inUnit = false
			continue
		}
		rest, kept, inUnit = rest+text[kept:start], tokens[i][1], true
	}
	return u, strings.TrimSpace(rest + text[kept:])
}

// Beside a word for price, a unit needs no "per": "Prix semaine".
func isPriceWord(word string) bool { return key(word) == "price" || priceWords.has(word) }

func unitIn(text string) unit {
	u, _ := cutUnit(text)
	return u
}

// or fills in from a more general text what this one leaves unsaid.
func (u unit) or(general unit) unit {
	if !u.person && !u.room {
		u.person, u.room = general.person, general.room
	}
	if !u.night && !u.week && !u.stay && !u.other {
		u.night, u.week, u.stay, u.other = general.night, general.week, general.stay, general.other
	}
	return u
}

func (u unit) within(allowed unit) bool {
	return !u.other && (!u.person || allowed.person) && (!u.room || allowed.room) &&
		(!u.night || allowed.night) && (!u.week || allowed.week) && (!u.stay || allowed.stay)
}

// unitOf is what a column's amounts are for. Naming its field does not take away what its heading says.
func (t *table) unitOf(c *column) unit {
	return unitIn(t.meaning(c)).or(unitIn(t.header.cell(c))).or(unitIn(t.units.Cell(t.index(c))))
}
