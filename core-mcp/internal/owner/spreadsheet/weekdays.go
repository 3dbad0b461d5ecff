package spreadsheet

import (
	"regexp"
	"slices"
	"sync"
	"time"
)

var (
	throughWords = listOf("cells", "through")
	dayFillers   = listOf("cells", "days")

	dayTokens = regexp.MustCompile(`[\pL\pM\pN]+|[-–—]|\.\.`)

	// weekdayNames are kept apart by language, since "do" is Sunday in Spanish and Thursday in German.
	weekdayNames = sync.OnceValue(func() []map[string]int {
		return mapped(glossaries(), func(g glossary) map[string]int { return numbering(0, g.Weekdays) })
	})
	anyWeekday = numbered(0, func(g glossary) []string { return g.Weekdays })
)

// parseWeekdays reads "fri, sat" and "lunes a jueves". It refuses "weekend", since hotels differ on its nights.
// Where languages read the text differently, that of the heading decides.
func parseWeekdays(text, heading string) (days []time.Weekday, ok bool) {
	// A lone M or S starts two days in English.
	if word := key(text); word == "m" || word == "s" {
		return nil, false
	}
	var readings [][]time.Weekday
	for i, names := range weekdayNames() {
		if days = weekdaysIn(text, names); days == nil {
			continue
		}
		if slices.ContainsFunc(glossaries()[i].entries("rates", rateDays.name), func(own string) bool { return headingKey(own) == headingKey(heading) }) {
			return days, true
		}
		readings = append(readings, days)
	}
	if readings = slices.CompactFunc(readings, slices.Equal); len(readings) == 0 {
		days = weekdaysIn(text, unmistakableWeekdays())
		return days, days != nil
	}
	return readings[0], len(readings) == 1
}

// unmistakableWeekdays are the names that can be mixed with those of another language.
var unmistakableWeekdays = sync.OnceValue(func() map[string]int {
	names := map[string]int{}
	for name, day := range anyWeekday() {
		if len(name) > 2 {
			names[name] = day
		}
	}
	return names
})

// weekdaysIn is nil unless the whole text is days and ranges of days.
func weekdaysIn(text string, names map[string]int) (days []time.Weekday) {
	previous, inRange := -1, false
	for _, token := range dayTokens.FindAllString(plain(text), -1) {
		last, isDay := names[key(token)]
		switch {
		case isDay:
			first := last
			if inRange {
				first = previous
			}
			for step := range (last-first+7)%7 + 1 {
				if day := time.Weekday((first + step) % 7); !slices.Contains(days, day) {
					days = append(days, day)
				}
			}
			previous, inRange = last, false
		case previous >= 0 && (key(token) == "" || throughWords.has(token)):
			inRange = true
		case !dayFillers.has(token):
			return nil
		}
	}
	if inRange {
		return nil
	}
	return days
}
