package spreadsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxListCell = 20_000

var (
	spreadsheetError = regexp.MustCompile(`^#(?:N/[AD]|[¡¿]?[A-Z/0]+[!?]|#+)$`)
	wholeNumber      = regexp.MustCompile(`(?i)^([-−]?\d{1,4})(?:[.,]0{1,2})?\s*(?:pax|p|pers|persons?|people|guests?|adults?|` +
		`personas?|plazas?|huéspedes|adultos?|child(?:ren)?|niños?|nights?|noches?|st|nd|rd|th|\.?[ao°])?\.?$`)
	trailingZeros = regexp.MustCompile(`^(\d+)[.,]0+$`)
	priceStep     = regexp.MustCompile(`(?:^|[;|,]\s*|\s+)(\d\d?)\s*[:=]\s*`)

	yesWords = wordSet("x, yes, y, true, sí, s, verdadero, 1, 1.0")
	noWords  = wordSet(", no, n, false, falso, 0, 0.0")
)

// integer is nil for an empty or faulty cell.
func (r record) integer(c *column, least, most int) *int {
	return r.integerIn(c, r.filled(c), least, most)
}

// within is 0 for an empty or faulty cell.
func (r record) within(c *column, bounds hotel.Range) int {
	return orElse(r.integer(c, bounds.Least, bounds.Most), 0)
}

func (r record) integerIn(c *column, text string, least, most int) *int {
	if text == "" {
		return nil
	}
	if parts := wholeNumber.FindStringSubmatch(plain(text)); parts != nil {
		if n, _ := strconv.Atoi(strings.Replace(parts[1], "−", "-", 1)); least <= n && n <= most {
			return &n
		}
	}
	r.fail(c, "%s is not a whole number from %d to %d", quote(text), least, most)
	return nil
}

func orElse[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

// label is a room number or a reference, without the ".0" that programs add to what they take for a number.
func (r record) label(c *column, most int) string {
	text := r.text(c, most)
	if _, err := strconv.Atoi(plain(text)); err == nil {
		// A workbook keeps the zeros of 007 in the cell's format.
		if shown := r.sheet.Shown(r.Row, r.at[c]); strings.TrimLeft(shown, "0") == text {
			return shown
		}
		return plain(text)
	}
	if r.hotel.KindOfRoom(text) != nil {
		return text
	}
	if parts := trailingZeros.FindStringSubmatch(text); parts != nil && len(text)-len(parts[1]) == 2 {
		return parts[1]
	}
	return text
}

// mark reads a cell that says yes or no.
func mark(cell string) (yes, ok bool) {
	if strings.ContainsAny(cell, "✓✔☑✅√") {
		return true, true
	}
	word := key(cell)
	return yesWords[word], yesWords[word] || (noWords[word] && (word != "" || strings.Trim(cell, "-–—☐") == ""))
}

// list parts a cell at commas and the like. What is known as a whole stays whole, such as "Desk, large".
func (r record) list(c *column, known func(string) bool) []string {
	cell := r.paragraph(c, maxListCell)
	var items []string
	var part func(text string, marks []string)
	part = func(text string, marks []string) {
		switch text = strings.TrimSpace(text); {
		case strings.Trim(text, "-–— ") == "":
		case len(marks) == 0 || known(text):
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
			r.fail(c, "%s must give each number of adults once, like 1: 110 | 2: 160", quote(text))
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
