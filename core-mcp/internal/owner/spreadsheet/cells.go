package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxListCell = 20_000

var (
	spreadsheetError = regexp.MustCompile(`^#(?:N/[AD]|[¡¿]?[A-Z/0]+[!?]|#+)$`)
	wholeNumber      = regexp.MustCompile(`^([-−]?\d{1,4})(?:[.,]0{1,2})?(?:[eE]\+00)?\.?\s*(?:°|(\pL+))?\.?$`)
	trailingZeros    = regexp.MustCompile(`^(\d+)[.,]0+$`)
	priceStep        = regexp.MustCompile(`(?:^|[;|,]\s*|\s+)(\d\d?)\s*[:=]\s*`)

	yesWords, noWords = listOf("cells", "yes"), listOf("cells", "no")
	countedWords      = listOf("cells", "counted")
)

// integer is nil for an empty or faulty cell.
func (r record) integer(c *column, least, most int) *int {
	return r.integerIn(c, r.filled(c), least, most)
}

// within is 0 for an empty or faulty cell.
func (r record) within(c *column, bounds hotel.Range) int {
	return orZero(r.integer(c, bounds.Least, bounds.Most))
}

func (r record) integerIn(c *column, text string, least, most int) *int {
	if text == "" {
		return nil
	}
	if n, ok := parseInteger(text); ok && least <= n && n <= most {
		return &n
	}
	r.fail(c, locale.NewPhrase("table.noWholeNumber", "cell", quote(text), "min", least, "max", most))
	return nil
}

// parseInteger reads "2", "2.0", "2 pax" and "2nd".
func parseInteger(text string) (n int, ok bool) {
	parts := wholeNumber.FindStringSubmatch(plain(text))
	if parts == nil || parts[2] != "" && !countedWords.has(parts[2]) {
		return 0, false
	}
	n, _ = strconv.Atoi(strings.Replace(parts[1], "−", "-", 1))
	return n, true
}

// count is below 0 for a cell that is no count.
func count(cell string) int {
	if n, ok := parseInteger(cell); ok {
		return n
	}
	return -1
}

func orZero[T any](value *T) T { return *cmp.Or(value, new(T)) }

// label is a room number or a reference, without the ".0" that programs add to what they take for a number.
func (r record) label(c *column, most int) string {
	text := r.text(c, most)
	if _, err := strconv.Atoi(plain(text)); err == nil {
		// A workbook keeps the zeros of 007 in the cell's format.
		if shown := r.Padded(r.index(c)); strings.TrimLeft(shown, "0") == text {
			return shown
		}
		return plain(text)
	}
	if parts := trailingZeros.FindStringSubmatch(text); parts != nil && len(text)-len(parts[1]) == 2 && r.hotel.KindOfRoom(text) == nil {
		return parts[1]
	}
	return text
}

// mark reads a cell that says yes or no.
func mark(cell string) (yes, ok bool) {
	if strings.ContainsAny(cell, "✓✔☑✅√") {
		return true, true
	}
	cell = trailingZeros.ReplaceAllString(cell, "$1")
	yes = yesWords.has(cell)
	return yes, yes || noWords.has(cell) || isBlank(cell) || strings.Trim(cell, "-–—☐") == ""
}

func isTicked(cell string) bool {
	yes, _ := mark(cell)
	return yes
}

func isMark(cell string) bool {
	_, ok := mark(cell)
	return ok
}

// list parts a cell at commas and the like. What is known as a whole stays whole, such as "Desk, large".
func (r record) list(c *column, known func(string) bool) []string {
	return splitList(r.paragraph(c, maxListCell), known)
}

func splitList(cell string, known func(string) bool) (items []string) {
	var part func(text string, marks []string)
	part = func(text string, marks []string) {
		switch text = strings.TrimSpace(text); {
		case strings.Trim(text, "-–— ") == "", isBlank(text) && (known == nil || !known(text)):
		case len(marks) == 0 || known != nil && known(text):
			items = append(items, text)
		default:
			for piece := range strings.SplitSeq(text, marks[0]) {
				part(piece, marks[1:])
			}
		}
	}
	part(cell, []string{"\n", "\r", "|", ";", ",", "\t", " / ", " + "})
	return items
}

// price is one amount, or amounts by adults: "1: 110 | 2: 160".
func (r record) price(c *column) hotel.Price {
	text := strings.Trim(r.cell(c), "{} ")
	steps := priceStep.FindAllStringSubmatchIndex(text, 50)
	if len(steps) == 0 || steps[0][0] != 0 {
		if amount := r.amount(c); amount != nil {
			return hotel.Flat(*amount)
		}
		return nil
	}
	var price hotel.Price
	for i, step := range steps {
		end := len(text)
		if i+1 < len(steps) {
			end = steps[i+1][0]
		}
		adults, _ := strconv.Atoi(text[step[2]:step[3]])
		amount := r.amountIn(c, strings.TrimSpace(text[step[1]:end]))
		if amount == nil {
			return nil
		}
		if adults == 0 || slices.ContainsFunc(price, func(s hotel.PriceStep) bool { return s.Adults == adults }) {
			r.fail(c, locale.NewPhrase("table.badParties", "cell", quote(text)))
			return nil
		}
		price = append(price, hotel.PriceStep{Adults: adults, Amount: *amount})
	}
	slices.SortFunc(price, func(a, b hotel.PriceStep) int { return a.Adults - b.Adults })
	return price
}

func priceText(currency hotel.Currency, price hotel.Price) string {
	steps := make([]string, len(price))
	for i, step := range price {
		if steps[i] = currency.Decimal(step.Amount); step.Adults > 0 {
			steps[i] = fmt.Sprintf("%d: %s", step.Adults, steps[i])
		}
	}
	return strings.Join(steps, " | ")
}

// namedPackage finds a package by its id, code or name. It is nil for a cell that is empty, faulty or one of noPackage.
func (r record) namedPackage(c *column, noPackage wordList) *hotel.Package {
	text, offered := r.filled(c), r.hotel.Offered()
	if exact := r.hotel.Package(text); exact != nil || text == "" {
		return exact
	}
	for i, p := range offered {
		if key(text) != "" && slices.Contains([]string{key(p.ID), key(p.Code), key(p.Name)}, key(text)) {
			return &offered[i]
		}
	}
	for i, p := range offered {
		if key(text) != "" && slices.Contains(mapped(r.hotel.Names(hotel.PackageName, p.ID, p.Name), key), key(text)) {
			return &offered[i]
		}
	}
	if noPackage == nil || !noPackage.has(text) {
		r.fail(c, locale.NewPhrase("table.noPackage", "cell", quote(text), "choices", commaList(offered, func(p hotel.Package) string { return p.Name })))
	}
	return nil
}
