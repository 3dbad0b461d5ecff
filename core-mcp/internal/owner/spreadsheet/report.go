package spreadsheet

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
)

type Report struct {
	// Added and Changed describe each booking in a line.
	Added, Changed []locale.Phrase
	Unchanged      int
	Notes          []locale.Phrase
	Lookalikes     []Lookalike
}

// Print tells a hotelier what happened. A dry run is for checking, so it lists more.
func (r Report) Print(out io.Writer, dryRun bool) error {
	text, shown := bufio.NewWriter(out), 5
	if dryRun {
		shown = 100
	}
	if len(r.Added) > 0 {
		fmt.Fprintln(text, indented("New:", r.Added, shown))
	}
	if len(r.Changed) > 0 {
		fmt.Fprintln(text, indented("Changed:", r.Changed, shown))
	}
	fmt.Fprint(text, NoteLines(r.Notes))
	switch {
	case len(r.Added)+len(r.Changed) == 0:
		fmt.Fprintf(text, "No changes: %s already stored.\n", locale.English.Count(r.Unchanged, "booking"))
	case dryRun:
		fmt.Fprintf(text, "Would import %s.\nThis was a dry run: nothing was written.\n", r.Tally())
	default:
		fmt.Fprintf(text, "Imported %s. No mail was sent.\n", r.Tally())
	}
	return text.Flush()
}

func (r Report) Tally() string {
	return fmt.Sprintf("%s, %d changed, %d already stored", locale.English.Count(len(r.Added), "newBooking"), len(r.Changed), r.Unchanged)
}

func rowList(numbers []int) locale.Phrase {
	return locale.NewPhrase("table.rows", "several", len(numbers) != 1, "rows", shortList(mapped(numbers, strconv.Itoa)))
}

func mapped[From, To any](items []From, convert func(From) To) (all []To) {
	for _, item := range items {
		all = append(all, convert(item))
	}
	return all
}

func commaList[T any](items []T, text func(T) string) string {
	return strings.Join(mapped(items, text), ", ")
}

func shortList(items []string) locale.Phrase { return some(items, 10) }

func some(items []string, shown int) locale.Phrase {
	shown = min(shown, len(items))
	return locale.NewPhrase("table.some", "items", items[:shown], "more", len(items)-shown)
}

func indented[T any](title string, lines []T, shown int) string {
	const indent = "\n  "
	text := title + indent + strings.Join(mapped(lines[:min(len(lines), shown)], func(line T) string { return fmt.Sprint(line) }), indent)
	if len(lines) > shown {
		text += fmt.Sprintf("%sand %d more", indent, len(lines)-shown)
	}
	return text
}

func NoteLines(notes []locale.Phrase) string {
	return strings.Join(mapped(notes, func(note locale.Phrase) string { return "Note: " + note.Error() + "\n" }), "")
}

// DecisionLines tell a hotelier what each column was read as.
func DecisionLines(decisions []Decision) string {
	var lines []string
	for _, d := range decisions {
		if d.Field != "" && d.Field != ignored.name && key(d.Field) != key(d.Heading) {
			lines = append(lines, fmt.Sprintf("%s %s as %s", tabular.ColumnName(d.Column), quote(d.Heading), d.Field))
		}
	}
	if lines == nil {
		return ""
	}
	return indented("Columns read:", lines, len(lines)) + "\n"
}

const faultsShown = 100

type Fault struct {
	Row int
	// Column counts from 0, and is -1 for a fault of the whole row.
	Column int
	Header string
	Cause  error
	Remedy
}

// Remedy is the option that would settle a fault. It is zero where only a change of the file would.
type Remedy struct {
	// Option is a field of Options, as tools spell it. Name is the file's own text that it is to explain.
	Option, Name string
	Choices      []string
	// flags goes on from the message, for someone at a command line.
	flags string
}

// Question is a fault with a remedy, as an error.
type Question struct {
	Cause error
	Remedy
}

func (q *Question) Error() string { return locale.English.Word(q.Cause) + q.flags }

func (f Fault) String() string {
	if f.Column < 0 {
		return fmt.Sprintf("row %d: %s", f.Row, locale.English.Word(f.Cause)+f.flags)
	}
	return fmt.Sprintf("row %d, column %s (%.40s): %s", f.Row, tabular.ColumnName(f.Column), strings.Join(strings.Fields(f.Header), " "),
		locale.English.Word(f.Cause)+f.flags)
}

// Faults is the error that lists everything wrong with a table, so that it can be fixed in one go.
type Faults []Fault

// err is nil when there are no faults.
func (f Faults) err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b Fault) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return f
}

func (f Faults) Error() string {
	return indented(locale.English.Count(len(f), "fault")+", so nothing was imported:", []Fault(f), faultsShown)
}
