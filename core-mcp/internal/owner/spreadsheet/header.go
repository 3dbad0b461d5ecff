package spreadsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
)

// inPercent finds the sign in "Deposit %", whose cells are no amounts, but not in "Deposit (30%)".
var inPercent = regexp.MustCompile(`(?:^|[^\d ]) *%`)

// claims is all that a row would mean as the header.
func (t *table) claims(cells []string) (all []claim) {
	told := t.toldIn(cells)
	for at, heading := range cells {
		claims := []claim{{column: told[at].column, rank: -1, told: true}}
		if told[at].column == nil {
			claims = t.claimsOf(heading)
		}
		for _, c := range claims {
			if c.at = at; c.told || c.holds != amountColumn || !inPercent.MatchString(heading) {
				all = append(all, c)
			}
		}
	}
	return all
}

// asHeader counts the cells of a row that mean something as headings, and reports whether they say all that is needed.
func (t *table) asHeader(cells []string) (score int, complete bool) {
	claims := t.claims(cells)
	complete = len(t.layout.lacking(func(c *column) bool { return claimed(claims, c) })) == 0
	return len(slices.CompactFunc(claims, func(a, b claim) bool { return a.at == b.at })), complete
}

// findHeader is the index of the first row that says all that is needed, or else of the likeliest row.
func (t *table) findHeader(s *tabular.Sheet) (at, best int, complete bool) {
	for i, row := range s.Rows[:min(len(s.Rows), tabular.HeaderRows)] {
		score, complete := t.asHeader(row.Cells)
		if complete {
			return i, score, true
		}
		if score > best {
			at, best = i, score
		}
	}
	return at, best, false
}

// chooseSheet finds the one sheet that holds this table, or else the likeliest, and the index of its header.
func (t *table) chooseSheet(sheets []*tabular.Sheet) (*tabular.Sheet, int, error) {
	if wanted := t.options.Sheet; wanted != "" && sheets[0].Name != "" {
		at := slices.IndexFunc(sheets, func(s *tabular.Sheet) bool { return strings.EqualFold(s.Name, wanted) })
		if at < 0 {
			return nil, 0, locale.NewPhrase("table.noSheet", "sheet", fmt.Sprintf("%q", wanted), "sheets", sheetNames(sheets))
		}
		sheets = sheets[at : at+1]
	}
	var fitting, titled []*tabular.Sheet
	var likeliest *tabular.Sheet
	best, headerAt, titles := -1, map[*tabular.Sheet]int{}, listOf(t.layout.section, "sheet")
	for _, s := range sheets {
		at, score, complete := t.findHeader(s)
		if headerAt[s] = at; complete {
			fitting = append(fitting, s)
			if titles.has(s.Name) {
				titled = append(titled, s)
			}
		}
		if len(s.Rows) > 0 && score > best {
			likeliest, best = s, score
		}
	}
	if len(titled) == 1 {
		fitting = titled
	}
	switch {
	case len(fitting) == 1:
		return fitting[0], headerAt[fitting[0]], nil
	case len(fitting) > 1:
		return nil, 0, &Question{locale.NewPhrase("table.whichSheet", "sheets", sheetNames(fitting)),
			Remedy{Option: "sheet", Choices: mapped(fitting, func(s *tabular.Sheet) string { return s.Name }), flags: "; choose one with --sheet"}}
	case likeliest == nil:
		return nil, 0, locale.NewPhrase("table.emptyFile")
	}
	return likeliest, headerAt[likeliest], nil
}

func sheetNames(sheets []*tabular.Sheet) string {
	return commaList(sheets, func(s *tabular.Sheet) string { return quote(s.Name) })
}

// lowerHeader is the index of the header's last row. Headings that are merged down over two rows are in both.
func (t *table) lowerHeader(at int) int {
	rows := t.sheet.Rows
	if at+1 == len(rows) {
		return at
	}
	upper, lower := rows[at], &rows[at+1]
	if _, complete := t.asHeader(lower.Cells); !complete || t.hasLetters() && len(lower.Merged) == 0 {
		return at
	}
	// The lower row has headings of its own only under one such as "Features".
	cells := make([]string, max(len(upper.Cells), len(lower.Cells)))
	for i := range cells {
		if cells[i] = lower.Cell(i); isUnit(cells[i]) {
			cells[i] = upper.Cell(i)
		}
	}
	lower.Cells = cells
	return at + 1
}
