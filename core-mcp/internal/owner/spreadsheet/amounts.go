package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bojanz/currency"
	symbols "golang.org/x/text/currency"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	DecimalComma = "comma"
	DecimalPoint = "point"

	maxAmountText = 60
)

var (
	errNoAmount        error = locale.NewPhrase("table.noAmount")
	errNegative              = errors.New("is negative")
	errAmbiguousAmount       = &Question{locale.NewPhrase("table.whichMark"),
		Remedy{Option: "decimal", flags: "; add --decimal comma (1.234,50) or --decimal point (1,234.50)"}}

	// amountParts are what stands before the number, the number, and what follows it.
	amountParts = regexp.MustCompile(`^(\D*?)\s*([.,]?\d(?:[\d.,'’ ]*\d)?(?:[eE][+-]?\d\d?)?)(?:[.,][-–]+)?\s*(\D*)$`)
	eitherMark  = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	withPoint   = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?([eE].+)?$`)
	withComma   = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?([eE].+)?$`)

	currencyWords = map[string]string{"€": "euro euros", "$": "dollar dollars dólar dólares peso pesos", "£": "pound pounds libra libras"}
)

// amountStyle is how one file writes its amounts.
type amountStyle struct {
	currency hotel.Currency
	// decimal is the mark that the user named, and usual the one that the file's other amounts have.
	decimal, usual string
	// signs are the ways to write the hotel's currency, in lower case.
	signs []string
	// rounds takes more decimals than the currency has.
	rounds bool
}

func newAmountStyle(c hotel.Currency, decimal string) amountStyle {
	signs := []string{"", c.Code}
	for _, locale := range []string{"en", "es", "en-" + c.Code[:2], "es-" + c.Code[:2]} {
		sign, _ := currency.GetSymbol(c.Code, currency.NewLocale(locale))
		signs = append(signs, sign)
	}
	if unit, err := symbols.ParseISO(c.Code); err == nil {
		narrow := fmt.Sprint(symbols.NarrowSymbol(unit))
		signs = append(append(signs, narrow, c.Code[:2]+narrow, c.Code+narrow), strings.Fields(currencyWords[narrow])...)
	}
	return amountStyle{currency: c, decimal: decimal, signs: mapped(signs, signKey)}
}

func signKey(sign string) string { return strings.ToLower(strings.Trim(plain(sign), " .")) }

func isCurrencyCode(word string) bool {
	return len(word) == 3 && currency.IsValid(strings.ToUpper(word))
}

func isCurrency(sign string) bool {
	return isCurrencyCode(sign) || strings.ContainsFunc(sign, func(r rune) bool { return unicode.Is(unicode.Sc, r) }) || strings.HasPrefix(signKey(sign), "euro")
}

// number takes the hotel's currency off an amount, and refuses any other.
func (s amountStyle) number(text string) (string, error) {
	if len(text) > maxAmountText {
		return "", errNoAmount
	}
	_, bare := cutUnit(text)
	parts := amountParts.FindStringSubmatch(bare)
	if parts == nil {
		return "", errNoAmount
	}
	for _, sign := range []string{parts[1], parts[3]} {
		switch {
		case slices.Contains(s.signs, signKey(sign)):
		case strings.ContainsAny(sign, "-−("):
			return "", errNegative
		case isCurrency(sign):
			return "", locale.NewPhrase("table.otherCurrency", "currency", s.currency.Code)
		default:
			return "", errNoAmount
		}
	}
	return parts[2], nil
}

func (s amountStyle) parseNumber(number string) (float64, error) {
	forms := []*regexp.Regexp{withPoint, withComma}
	if eitherMark.MatchString(number) {
		switch s.decimalIn(number) {
		case "":
			return 0, errAmbiguousAmount
		case DecimalComma:
			forms = forms[1:]
		}
	}
	for _, form := range forms {
		if parts := form.FindStringSubmatch(number); parts != nil {
			whole := strings.NewReplacer(",", "", ".", "", "'", "", "’", "", " ", "").Replace(parts[1])
			if value, err := strconv.ParseFloat("0"+whole+"."+parts[2]+parts[3], 64); err == nil {
				return value, nil
			}
		}
	}
	return 0, errNoAmount
}

// decimalIn is the decimal mark to read the likes of 1.234 with, or "" if there is no telling.
func (s amountStyle) decimalIn(number string) string {
	asThousands := DecimalPoint
	if strings.Contains(number, ".") {
		asThousands = DecimalComma
	}
	switch {
	case s.decimal != "":
		return s.decimal
	case s.currency.Digits == 0:
		return asThousands
	case s.currency.Digits == 3, s.rounds, s.usual == asThousands:
		return s.usual
	}
	// Three decimals are too odd in this currency to be believed on the word of other cells.
	return ""
}

func (s amountStyle) parse(text string) (hotel.Money, error) {
	number, err := s.number(text)
	if err != nil {
		return 0, err
	}
	value, err := s.parseNumber(number)
	if err != nil {
		return 0, err
	}
	if s.rounds {
		value = s.rounded(value)
	}
	amount, exact := s.currency.Minor(value)
	switch {
	case amount >= hotel.MaxAmount:
		return 0, locale.NewPhrase("table.tooLarge")
	case !exact:
		return 0, locale.NewPhrase("table.decimals", "digits", s.currency.Digits, "currency", s.currency.Code)
	}
	return amount, nil
}

func (s amountStyle) rounded(value float64) float64 {
	scale := math.Pow10(s.currency.Digits)
	return math.Floor(value*scale+0.500001) / scale
}

// findUsualDecimal lets amounts that can be read only one way, such as 99,50, settle the others.
func (t *table) findUsualDecimal(columns []*column) string {
	points, commas := false, false
	for column, row := range t.cellsOf(columns) {
		number, err := t.amounts.number(row.cell(column))
		if err != nil || eitherMark.MatchString(number) || !strings.ContainsAny(number, ".,") || row.isNumber(column) {
			continue
		}
		points, commas = points || withPoint.MatchString(number), commas || withComma.MatchString(number)
	}
	switch {
	case points && !commas:
		return DecimalPoint
	case commas && !points:
		return DecimalComma
	case !points && t.sheet.Separator == ',':
		// Spreadsheets part cells with commas only where the decimal mark is a point.
		return DecimalPoint
	}
	return ""
}

func (t *table) checkHeaderCurrency(at int) {
	words := strings.FieldsFunc(plain(t.header.Cells[at]), func(r rune) bool { return strings.ContainsRune(" ()[]/_", r) })
	for _, word := range words {
		// "all" is the lek only in capitals.
		isCode := isCurrencyCode(word) && !strings.HasSuffix(word, "ll")
		isSign := strings.ContainsAny(word, "€$£¥") && !strings.ContainsAny(word, "aeiou")
		if (isCode || isSign) && !slices.Contains(t.amounts.signs, signKey(word)) {
			t.header.failAt(at, locale.NewPhrase("table.notConverted", "currency", t.hotel.Currency.Code))
		}
	}
}

func (c *column) wrongUnit() error {
	return cmp.Or[error](c.advice, locale.NewPhrase("table.wrongUnit", "field", c.name))
}

var currencyColumn = &column{name: "currency"}

func (r record) checkCurrency() {
	if cell := r.filled(currencyColumn); !slices.Contains(r.amounts.signs, signKey(cell)) {
		r.fail(currencyColumn, locale.NewPhrase("table.strangeCurrency", "cell", quote(cell), "currency", r.hotel.Currency.Code))
	}
}

// amount is nil for an empty or faulty cell.
func (r record) amount(c *column) *hotel.Money {
	text := r.filled(c)
	if text == "" {
		return nil
	}
	// A workbook's formula leaves decimals that the spreadsheet does not show.
	if value, err := strconv.ParseFloat(text, 64); err == nil && value >= 0 && r.isNumber(c) {
		text = strconv.FormatFloat(r.amounts.rounded(value), 'f', 4, 64)
	}
	return r.amountIn(c, text)
}

func (r record) amountIn(c *column, text string) *hotel.Money {
	if !unitIn(text).within(c.units) {
		r.fail(c, locale.NewPhrase("cause.detailed", "what", quote(text), "cause", c.wrongUnit()))
		return nil
	}
	amount, err := r.amounts.parse(text)
	if err != nil {
		r.unreadable(c, text, err)
		return nil
	}
	return &amount
}
