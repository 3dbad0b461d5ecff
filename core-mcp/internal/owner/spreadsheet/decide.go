package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
)

// Decision is what an import made of one column of the file.
type Decision struct {
	// Column counts from 0.
	Column  int
	Heading string
	// Field is what it was read as, in the words of Options.Columns, or "" if it was not read.
	Field string
	Basis Basis
	// Choices are the likely fields of a column that is Unsettled.
	Choices []string
	// Examples are its cells in the first rows.
	Examples []string
}

const exampleRows = 3

type Basis string

const (
	ByHeading Basis = "heading"
	// ByCells is for a heading that can mean two things, and that its cells or the other headings have settled.
	ByCells  Basis = "cells"
	ByOption Basis = "option"
	// Needless is a column that says what a better one says too.
	Needless Basis = "needless"
	Unknown  Basis = "unknown"
	// Unsettled stops the import, until Options.Columns says what the column is.
	Unsettled Basis = "unsettled"
)

// decide gives each of our columns the file's column with the best claim to it.
func (t *table) decide(claims []claim) {
	for at, heading := range t.header.Cells {
		examples := mapped(t.rows[:min(len(t.rows), exampleRows)], func(r record) string { return fmt.Sprintf("%.60s", r.Cell(at)) })
		t.decisions = append(t.decisions, Decision{Column: at, Heading: heading, Basis: Unknown, Examples: examples})
	}
	for _, o := range t.told {
		if o.place(t.header.Cells) < 0 {
			t.header.failAt(-1, locale.NewPhrase("table.unknownHeading", "heading", quote(o.heading), "headings", headingList(t.decisions)))
		}
	}
	claims = t.settleDoubts(claims)
	// "Price" is meant rather than "Price (weekend)", whichever comes first.
	slices.SortStableFunc(claims, func(a, b claim) int {
		return cmp.Or(a.rank-b.rank, len(t.header.Cells[a.at])-len(t.header.Cells[b.at]))
	})
	for _, c := range t.layout.fields() {
		t.choose(c, slices.DeleteFunc(slices.Clone(claims), func(other claim) bool { return other.column != c || t.decisions[other.at].Field != "" }))
	}
	if !t.hasAsked() {
		for _, need := range t.layout.lacking(t.has) {
			t.header.failAt(-1, locale.NewPhrase("table.noColumn", "what", need.what, "hints", t.hint(need)))
			t.offerUnread(need)
		}
	}
}

func (t *table) hasAsked() bool {
	return slices.ContainsFunc(t.decisions, func(d Decision) bool { return d.Basis == Unsettled })
}

// hint names the columns that might have been taken for the one that is needed.
func (t *table) hint(n need) locale.Phrase {
	var hints []any
	for _, d := range t.decisions {
		if d.Basis == ByCells && slices.ContainsFunc(t.claimsOf(d.Heading), func(c claim) bool { return slices.Contains(n.anyOf, c.column) }) {
			hints = append(hints, " ", locale.NewPhrase("table.takenAs", "heading", quote(d.Heading), "field", d.Field))
		}
	}
	return locale.Concat(hints...)
}

// offerUnread offers only the columns that mean nothing yet, since naming any other would change its meaning.
func (t *table) offerUnread(n need) {
	text := ", or check --as"
	if unread := t.unreadColumns(); slices.ContainsFunc(unread, Decision.isNamed) {
		text += fmt.Sprintf(". If it is one of %s, add --column \"HEADING=%s\"", headingList(unread), n.anyOf[0].name)
	}
	t.offer(Remedy{Option: "columns", Choices: []string{n.anyOf[0].name}, flags: text})
}

func (d Decision) isNamed() bool { return d.Heading != "" }

func headingList(columns []Decision) locale.Phrase {
	named := slices.DeleteFunc(slices.Clone(columns), func(d Decision) bool { return !d.isNamed() })
	return some(mapped(named, func(d Decision) string { return quote(d.Heading) }), 40)
}

// settleDoubts leaves a heading with two meanings the one that the table shows, or none.
func (t *table) settleDoubts(all []claim) []claim {
	kept := slices.Clone(all)
	for _, d := range t.layout.doubts {
		for _, either := range all {
			if either.column != d.either || !slices.ContainsFunc(all, func(c claim) bool { return c.column == d.or && c.at == either.at }) {
				continue
			}
			kept = slices.DeleteFunc(kept, func(c claim) bool { return c.at == either.at })
			meant := d.settle(t, either, slices.DeleteFunc(slices.Clone(all), func(c claim) bool { return c.at == either.at }))
			if meant == nil {
				t.ask(either.at, locale.NewPhrase("table.either", "what", d.question), d.either.name, d.or.name)
				continue
			}
			t.decisions[either.at].Basis = ByCells
			kept = append(kept, claim{column: meant, at: either.at, rank: either.rank})
		}
	}
	return kept
}

// choose reads a column from the first of its claims that the cells bear out, or else from the first that is not weak.
func (t *table) choose(c *column, claims []claim) {
	fits := func(o claim) bool {
		return o.told || c.fits != nil && t.someCell(o.at, func(cell string) bool { return c.fits(t, cell) })
	}
	claims = slices.DeleteFunc(claims, func(o claim) bool { return o.weak && !fits(o) })
	best := max(0, slices.IndexFunc(claims, fits))
	for i, o := range claims {
		switch {
		case c.many:
			t.read(o, t.copyOf(c))
		case i == best && (o.told || !t.has(c.unless)):
			t.read(o, c)
		case o.told:
			t.header.failAt(o.at, locale.NewPhrase("table.chosenTwice", "column", tabular.ColumnName(claims[best].at), "field", c.name))
		case i < best && !o.weak:
			t.decisions[o.at].Basis = Unknown
		case t.has(c) && !claims[best].told && t.rivals(c, o.at, t.at[c]):
			t.ask(o.at, locale.NewPhrase("table.thisOrThat", "column", tabular.ColumnName(t.at[c]), "field", c.name), c.name, ignored.name)
		default:
			t.decisions[o.at].Basis = Needless
		}
	}
}

func (t *table) copyOf(c *column) *column {
	copied := *c
	t.copies[c] = append(t.copies[c], &copied)
	return &copied
}

// rivals reports whether nothing in their headings makes one of two columns the better.
func (t *table) rivals(c *column, at, other int) bool {
	a, b := t.header.Cells[at], t.header.Cells[other]
	return key(a) == key(b) || c.holds == amountColumn && brackets.MatchString(b) && headingKey(unbracketed(a)) == headingKey(unbracketed(b))
}

func (t *table) read(o claim, as *column) {
	t.at[as] = o.at
	d := &t.decisions[o.at]
	switch d.Field = as.name; {
	case o.told:
		d.Basis, d.Field = ByOption, t.toldIn(t.header.Cells)[o.at].field
	case o.weak:
		d.Basis = ByCells
	case d.Basis != ByCells:
		d.Basis = ByHeading
	}
}

// ask stops the import at a column, and offers the fields that it may be.
func (t *table) ask(at int, why error, choices ...string) {
	d := &t.decisions[at]
	d.Field, d.Basis, d.Choices = "", Unsettled, choices
	t.header.failAt(at, why)
	t.offerFields("; add ", at, choices...)
}

// meaning is the text that says what a column holds: its heading, unless the user has named its field.
func (t *table) meaning(c *column) string {
	if d := t.decisions[t.at[c]]; d.Basis == ByOption {
		return d.Field
	}
	return t.header.cell(c)
}

// someCell and everyCell pass over the cells that say nothing.
func (t *table) someCell(at int, test func(string) bool) bool {
	return slices.ContainsFunc(t.rows, func(r record) bool { return !isBlank(r.Cell(at)) && test(r.Cell(at)) })
}

func (t *table) everyCell(at int, test func(string) bool) bool {
	return !t.someCell(at, func(cell string) bool { return !test(cell) })
}
