package spreadsheet

import (
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Report is what an import of bookings did.
type Report struct {
	// Added and Changed describe each booking in a line.
	Added, Changed []string
	Unchanged      int
	Notes          []string
}

// Print tells a hotelier what happened. A dry run is for checking, so it lists more.
func (r Report) Print(out io.Writer, dryRun bool) error {
	var text strings.Builder
	shown := 5
	if dryRun {
		shown = 100
	}
	list := func(title string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&text, "%s:\n  %s\n", title, strings.Join(lines[:min(len(lines), shown)], "\n  "))
		}
		if len(lines) > shown {
			fmt.Fprintf(&text, "  and %d more\n", len(lines)-shown)
		}
	}
	list("New", r.Added)
	list("Changed", r.Changed)
	text.WriteString(NoteLines(r.Notes))
	tally := fmt.Sprintf("%s, %d changed, %d already stored", count(len(r.Added), "new booking"), len(r.Changed), r.Unchanged)
	switch {
	case len(r.Added)+len(r.Changed) == 0:
		fmt.Fprintf(&text, "No changes: %s already stored.\n", count(r.Unchanged, "booking"))
	case dryRun:
		fmt.Fprintf(&text, "Would import %s.\nThis was a dry run: nothing was written.\n", tally)
	default:
		fmt.Fprintf(&text, "Imported %s. No mail was sent.\n", tally)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func rowList(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, number := range numbers {
		texts[i] = strconv.Itoa(number)
	}
	if len(texts) == 1 {
		return "row " + texts[0]
	}
	return "rows " + shortList(texts)
}

func shortList(items []string) string {
	const shown = 10
	if len(items) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	}
	return strings.Join(items, ", ")
}

// NoteLines is notes as they are printed.
func NoteLines(notes []string) string {
	var text strings.Builder
	for _, note := range notes {
		text.WriteString("Note: " + note + "\n")
	}
	return text.String()
}
