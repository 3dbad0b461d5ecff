package spreadsheet

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

var layouts = []*layout{bookingsLayout, ratesLayout, roomsLayout}

func TestGlossariesListOnlyWhatIsRead(t *testing.T) {
	english := glossaries()[slices.IndexFunc(glossaries(), func(g glossary) bool { return g.Months[0] == "january jan" })].Sections
	for _, g := range glossaries() {
		assert.Len(t, g.Months, 12)
		assert.Len(t, g.Weekdays, 7)
		for section, lists := range g.Sections {
			known := slices.Collect(maps.Keys(english[section]))
			if at := slices.IndexFunc(layouts, func(l *layout) bool { return l.section == section }); at >= 0 {
				known = append(namesOf(layouts[at].columns...), "sheet")
			}
			assert.Subset(t, known, slices.Collect(maps.Keys(lists)), "%s, in the language of %s", section, g.Months[0])
		}
	}
}

func TestLanguagesDoNotContradictEachOther(t *testing.T) {
	for _, g := range glossaries() {
		for name, month := range numbering(1, g.Months) {
			assert.Equal(t, month, monthNames()[name], name)
		}
		for name, day := range numbering(0, g.Weekdays) {
			if mixed, known := unmistakableWeekdays()[name]; known {
				assert.Equal(t, day, mixed, name)
			}
		}
		for list := range g.Sections["statuses"] {
			for _, word := range g.entries("statuses", list) {
				if list != "cancelled part" {
					assert.Equal(t, list == "cancelled" || list == "cancelled start", saysCancelled(word), word)
					assert.Equal(t, list == "confirmed" || list == "confirmed start", saysConfirmed(word), word)
				}
			}
		}
	}
}

// A shared heading goes to the earlier column without a question, so each such pair must be meant.
func TestSharedHeadingsAreSettled(t *testing.T) {
	meant := [][2]*column{{firstName, lastName}, {roomNumber, roomName}, {rateLastNight, rateDeparture}}
	for _, l := range layouts {
		for _, d := range l.doubts {
			meant = append(meant, [2]*column{d.either, d.or})
		}
		l.named("")
		for heading, claims := range l.meanings {
			if sure := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.weak }); len(sure) > 1 {
				assert.True(t, len(sure) == 2 && slices.Contains(meant, [2]*column{sure[0].column, sure[1].column}), "%s in %s", heading, l.section)
			}
			for _, c := range claims {
				assert.True(t, !c.weak || c.fits != nil, "nothing can bear out %s in %s", heading, l.section)
			}
		}
	}
}
