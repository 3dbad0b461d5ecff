package spreadsheet

import (
	"cmp"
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
	return orZero(r.integer(c, bounds.Least, bounds.Most))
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

func orZero[T any](value *T) T { return *cmp.Or(value, new(T)) }

// label is a room number or a reference, without the ".0" that programs add to what they take for a number.
func (r record) label(c *column, most int) string {
	text := r.text(c, most)
	if _, err := strconv.Atoi(plain(text)); err == nil {
		// A workbook keeps the zeros of 007 in the cell's format.
		if shown := r.Padded(r.at[c]); strings.TrimLeft(shown, "0") == text {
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
	word := key(cell)
	return yesWords[word], yesWords[word] || (noWords[word] && (word != "" || strings.Trim(cell, "-–—☐") == ""))
}

// list parts a cell at commas and the like. What is known as a whole stays whole, such as "Desk, large".
func (r record) list(c *column, known func(string) bool) (items []string) {
	var part func(text string, marks []string)
	part = func(text string, marks []string) {
		switch text = strings.TrimSpace(text); {
		case strings.Trim(text, "-–— ") == "":
		case len(marks) == 0 || known != nil && known(text):
			items = append(items, text)
		default:
			for piece := range strings.SplitSeq(text, marks[0]) {
				part(piece, marks[1:])
			}
		}
	}
	part(r.paragraph(c, maxListCell), []string{"\n", "\r", "|", ";", ",", "\t", " / ", " + "})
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

// roomNames finds what a cell means by a room: a number, or a kind's id or name.
type roomNames struct {
	hotel   *hotel.Hotel
	numbers map[string][]string
	kinds   map[string][]*hotel.Kind
}

func newRoomNames(h *hotel.Hotel) roomNames {
	names := roomNames{hotel: h, numbers: map[string][]string{}, kinds: map[string][]*hotel.Kind{}}
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		for _, name := range slices.Compact([]string{key(kind.Name), key(kind.ID)}) {
			names.kinds[name] = append(names.kinds[name], kind)
		}
		for _, number := range kind.Numbers {
			names.numbers[numberKey(number)] = append(names.numbers[numberKey(number)], number)
		}
	}
	return names
}

var roomWords = wordSet("room, habitación, hab, no, nr")

// numberKey is the same for "Room 007" and the 7 that a spreadsheet makes of it.
func numberKey(text string) string {
	words := strings.Fields(hotel.Fold(plain(text)))
	for len(words) > 1 && roomWords[words[0]] {
		words = words[1:]
	}
	return strings.TrimLeft(strings.Join(words, " "), "0")
}

// find gives a room's number and its kind, or no number and each kind of that name.
// With preferKind, a kind's id outranks a room of that number.
func (n roomNames) find(text string, preferKind bool) (number string, kinds []*hotel.Kind) {
	kind, home := n.hotel.Kind(text), n.hotel.KindOfRoom(text)
	if kind != nil && (preferKind || home == nil) {
		return "", []*hotel.Kind{kind}
	}
	if home != nil {
		return text, []*hotel.Kind{home}
	}
	if key(text) == "" {
		return "", nil
	}
	if kinds := n.kinds[key(text)]; kinds != nil {
		return "", kinds
	}
	if numbers := n.numbers[numberKey(text)]; len(numbers) == 1 {
		return numbers[0], []*hotel.Kind{n.hotel.KindOfRoom(numbers[0])}
	}
	return "", nil
}

func (n roomNames) known(text string) bool {
	_, kinds := n.find(text, false)
	return kinds != nil
}

func (n roomNames) unknown(text string) string {
	const shown = 12
	var names []string
	for _, kind := range n.hotel.Kinds {
		if !slices.Contains(names, kind.Name) && len(names) < shown {
			names = append(names, kind.Name)
		}
	}
	return quote(text) + " is neither a room's number nor a kind of room, such as " + strings.Join(names, ", ")
}

// namedPackage finds a package by its id, code or name. It is nil for a cell that is empty, faulty or one of noPackage.
func (r record) namedPackage(c *column, noPackage map[string]bool) *hotel.Package {
	text, offered := r.filled(c), r.hotel.Offered()
	if exact := r.hotel.Package(text); exact != nil || text == "" {
		return exact
	}
	for i, p := range offered {
		if key(text) != "" && slices.Contains([]string{key(p.ID), key(p.Code), key(p.Name)}, key(text)) {
			return &offered[i]
		}
	}
	if !noPackage[key(text)] {
		r.fail(c, "%s is not one of the packages in the hotel file: %s", quote(text), commaList(offered, func(p hotel.Package) string { return p.Name }))
	}
	return nil
}
