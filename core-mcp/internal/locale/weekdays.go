package locale

import (
	"slices"
	"strings"
	"sync"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// dayNames are each language's names of the days, from Sunday.
var dayNames = sync.OnceValue(func() (names []string) {
	for _, language := range Languages {
		for day := range time.Saturday + 1 {
			names = append(names, hotel.Fold(language.Weekday(day)))
		}
	}
	return names
})

// ParseWeekday reads a day's name in any of the languages, or at least its first three letters.
func ParseWeekday(text string) (day time.Weekday, known bool) {
	start := hotel.Fold(text)
	at := slices.IndexFunc(dayNames(), func(name string) bool { return len(start) >= 3 && strings.HasPrefix(name, start) })
	return time.Weekday(max(at, 0) % 7), at >= 0
}
