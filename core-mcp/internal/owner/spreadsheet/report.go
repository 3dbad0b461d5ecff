package spreadsheet

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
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
	if len(r.Added) > 0 {
		text.WriteString(indented("New:", r.Added, shown) + "\n")
	}
	if len(r.Changed) > 0 {
		text.WriteString(indented("Changed:", r.Changed, shown) + "\n")
	}
	text.WriteString(NoteLines(r.Notes))
	tally := fmt.Sprintf("%s, %d changed, %d already stored", locale.English.Count(len(r.Added), "newBooking"), len(r.Changed), r.Unchanged)
	switch {
	case len(r.Added)+len(r.Changed) == 0:
		fmt.Fprintf(&text, "No changes: %s already stored.\n", locale.English.Count(r.Unchanged, "booking"))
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

func shortList(items []string) string { return shortened(items, 10, ", ", " ") }

func indented(title string, lines []string, shown int) string {
	const indent = "\n  "
	return title + indent + shortened(lines, shown, indent, indent)
}

func shortened(items []string, shown int, between, beforeRest string) string {
	if len(items) <= shown {
		return strings.Join(items, between)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:shown], between), beforeRest, len(items)-shown)
}

// NoteLines is notes as they are printed.
func NoteLines(notes []string) string {
	var text strings.Builder
	for _, note := range notes {
		text.WriteString("Note: " + note + "\n")
	}
	return text.String()
}
