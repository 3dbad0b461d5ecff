package hotelfile

import (
	"cmp"
	"math"
	"math/big"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// YAML reads "Calle 5 #12" as "Calle 5" and a comment.
var numberSignComment = regexp.MustCompile(`^#\d`)

// scalar is the value as written. ok is false if it is absent or at fault.
func (v value) scalar() (text string, ok bool) {
	switch {
	case !v.present():
	case !v.is(yaml.ScalarNode):
		v.fault("notSingle")
	case v.node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(v.node.Tag, "!!"):
		v.miswritten(`put quotes around a text that starts with "!"`)
	default:
		return norm.NFC.String(strings.TrimSpace(v.node.Value)), true
	}
	return "", false
}

// paragraphs reads a text that may have several lines.
func (v value) paragraphs(longest int) string {
	text, ok := v.scalar()
	switch {
	case !ok:
	case utf8.RuneCountInString(text) > longest:
		v.fault("tooLong", "most", longest)
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		v.fault("controlCharacter")
	case v.node.Style == 0 && numberSignComment.MatchString(v.node.LineComment):
		v.miswritten(`the "#" starts a comment, which cuts the text short. Put quotes around the whole text, or a space after the "#" of a comment`)
	default:
		return text
	}
	return ""
}

// optionalText reads one line, which may be empty.
func (v value) optionalText(longest int) string {
	return strings.Join(strings.Fields(v.paragraphs(longest)), " ")
}

// text reads one line, which if given may not be empty.
func (v value) text(longest int) string {
	before := len(v.r.faults)
	text := v.optionalText(longest)
	if text == "" && v.present() && len(v.r.faults) == before {
		v.fault("empty")
	}
	return text
}

func (o object) phrase(key string) string { return o.get(key).optionalText(hotel.MaxName) }

func (o object) nameOr(id string) string { return cmp.Or(o.caption("name"), id) }

func (o object) description() string {
	return o.get("description").worded(value.paragraphs, hotel.MaxDescription, false)
}

func (v value) words() []string {
	return each(v, maxWords, func(item value) string { return item.text(hotel.MaxName) })
}

var idPattern = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_.-]*$`)

func (v value) id() string {
	id := v.text(hotel.MaxID)
	if id != "" && !idPattern.MatchString(id) {
		v.fault("badID", "given", id)
	}
	return id
}

func (v value) choice(fallback string, choices ...string) string {
	text := v.text(hotel.MaxName)
	if text == "" {
		return fallback
	}
	for _, choice := range choices {
		if strings.EqualFold(choice, text) {
			return choice
		}
	}
	v.fault("notAChoice", "given", text, "advice", advice(v.r.meant(text, choices), locale.NewPhrase("file.chooseFrom", "choices", choices)))
	return fallback
}

func (v value) flag(fallback bool) bool {
	text, ok := v.scalar()
	if !ok {
		return fallback
	}
	switch hotel.Fold(text) {
	case "true", "yes", "on", "si":
		return true
	case "false", "no", "off":
		return false
	}
	v.fault("notAFlag", "given", text)
	return fallback
}

// webAddress never quotes the address in a fault, since a feed's is a secret.
func (v value) webAddress(schemes ...string) string {
	text := v.text(maxURL)
	if text == "" {
		return ""
	}
	address, err := url.Parse(text)
	if err != nil || !slices.Contains(schemes, address.Scheme) || address.Hostname() == "" || strings.Contains(text, " ") {
		v.fault("notAWebAddress")
		return ""
	}
	return address.Scheme + text[len(address.Scheme):]
}

var dateLayouts = []string{
	"2006-1-2", "2006/1/2", "2006.1.2", "2/1/2006", "2.1.2006", "2-1-2006", "1/2/2006", "1-2-2006",
	"2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006",
	// Converters from YAML to JSON write a date as its midnight.
	time.RFC3339, "2006-01-02T15:04:05", time.DateTime,
}

func parseTime(text string, zone *time.Location, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

func (v value) day() hotel.Day {
	text, ok := v.scalar()
	if !ok {
		return 0
	}
	return v.dayIn(text)
}

func (v value) dayIn(text string) hotel.Day {
	dayFirst, isDayFirst := parseTime(text, time.UTC, "2/1/2006", "2.1.2006", "2-1-2006")
	if monthFirst, ok := parseTime(text, time.UTC, "1/2/2006", "1.2.2006", "1-2-2006"); ok && isDayFirst && !monthFirst.Equal(dayFirst) {
		v.fault("ambiguousDate", "given", text, "first", hotel.DayOf(dayFirst), "second", hotel.DayOf(monthFirst))
		return 0
	}
	t, ok := parseTime(text, time.UTC, dateLayouts...)
	if hour, minute, second := t.Clock(); !ok || hour+minute+second > 0 || !hotel.Years.Has(t.Year()) {
		v.fault("notADate", "given", text, "least", hotel.Years.Least, "most", hotel.Years.Most)
		return 0
	}
	return hotel.DayOf(t)
}

// instant reads a time that is the hotel's own unless it has an offset.
func (v value) instant() time.Time {
	text, ok := v.scalar()
	if !ok {
		return time.Time{}
	}
	zone, err := time.LoadLocation(v.r.hotel.Timezone)
	if err != nil {
		zone = time.UTC
	}
	t, ok := parseTime(strings.Replace(text, " ", "T", 1), zone,
		time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly)
	if !ok || !hotel.Years.Has(t.In(zone).Year()) {
		v.fault("notAnInstant", "given", text, "least", hotel.Years.Least, "most", hotel.Years.Most)
		return time.Time{}
	}
	return t.Truncate(time.Second).UTC()
}

func (v value) timeOfDay(fallback hotel.TimeOfDay) hotel.TimeOfDay {
	text, ok := v.scalar()
	if !ok {
		return fallback
	}
	t, ok := parseTime(strings.ToUpper(strings.Join(strings.Fields(text), "")), time.UTC, "15:04", "15:04:05", "15.04", "3:04PM", "3PM")
	if !ok {
		v.fault("notATimeOfDay", "given", text)
		return fallback
	}
	return hotel.TimeOfDay(t.Hour()*60 + t.Minute())
}

func (v value) weekday() time.Weekday {
	text := v.text(hotel.MaxName)
	day, known := locale.ParseWeekday(text)
	if !known && text != "" {
		v.fault("notAWeekday", "given", text)
	}
	return day
}

var (
	decimalPattern = regexp.MustCompile(`^[-+]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})([eE][-+]?\d{1,2})?$`)
	// In much of the world 1.200 is twelve hundred.
	thousandsPattern = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	onlyDigits       = regexp.MustCompile(`^\d+$`)
)

// decimal reads a number exactly, or returns nil. It may end in unit.
func (v value) decimal(unit string) *big.Rat {
	text, ok := v.scalar()
	if !ok {
		return nil
	}
	digits := strings.TrimSpace(strings.TrimSuffix(strings.Replace(text, "−", "-", 1), unit))
	if decimalPattern.MatchString(digits) {
		if number, ok := new(big.Rat).SetString(digits); ok {
			return number
		}
	}
	if v.isPercentage() && unit == "" {
		v.fault("percentForNumber", "given", text)
		return nil
	}
	v.fault("notANumber", "given", text)
	return nil
}

// scale is number × 10^decimals, held between the int64 limits, and whether that is whole.
func scale(number *big.Rat, decimals int) (scaled int64, whole bool) {
	product := new(big.Rat).Mul(number, big.NewRat(int64(math.Pow10(decimals)), 1))
	quotient := new(big.Int).Quo(product.Num(), product.Denom())
	if !quotient.IsInt64() {
		return int64(quotient.Sign()) << 62, true
	}
	return quotient.Int64(), product.IsInt()
}

func (v value) integer(fallback, least, most int) int {
	number := v.decimal("")
	if number == nil {
		return fallback
	}
	n, whole := scale(number, 0)
	if !whole || n < int64(least) || n > int64(most) || thousandsPattern.MatchString(v.node.Value) {
		v.fault("notWhole", "given", v.node.Value, "least", least, "most", most)
		return fallback
	}
	return int(n)
}

func (v value) within(r hotel.Range) int { return v.integer(0, r.Least, r.Most) }

func (v value) float(least, most float64) float64 {
	number := v.decimal("")
	if number == nil {
		return 0
	}
	f, _ := number.Float64()
	if f < least || f > most {
		v.fault("outOfRange", "given", v.node.Value, "least", least, "most", most)
	}
	return f
}

func (v value) money() hotel.Money { return v.amount(maxCharge) }

// signedMoney reads an amount that is added or, with a minus, taken off.
func (v value) signedMoney() hotel.Money {
	number := v.decimal("")
	if number == nil {
		return 0
	}
	return hotel.Money(number.Sign()) * v.minorUnits(new(big.Rat).Abs(number), maxCharge)
}

func (v value) amount(most hotel.Money) hotel.Money { return v.minorUnits(v.decimal(""), most) }

func (v value) minorUnits(number *big.Rat, most hotel.Money) hotel.Money {
	if number == nil {
		return 0
	}
	written, currency := v.node.Value, v.r.hotel.Currency
	amount, whole := scale(number, currency.Digits)
	switch {
	case number.Sign() < 0:
		v.fault("negative", "given", written)
	case currency.Code == "":
		// The currency is at fault, so its decimals are unknown.
	case currency.Digits < 3 && thousandsPattern.MatchString(strings.TrimLeft(written, "-−+")):
		v.fault("maybeThousands", "given", written, "currency", currency.Code, "decimals", currency.Digits, "meant", strings.Replace(written, ".", "", 1))
	case !whole:
		v.fault("tooFine", "given", written, "currency", currency.Code, "decimals", currency.Digits)
	case amount > int64(most):
		v.fault("tooLarge", "given", written, "most", currency.Amount(most))
	default:
		return hotel.Money(amount)
	}
	return 0
}

// price reads an amount, or a table of amounts by the number of adults.
func (v value) price() hotel.Price {
	if !v.present() {
		return nil
	}
	if !v.is(yaml.MappingNode) {
		return hotel.Flat(v.amount(hotel.MaxPrice))
	}
	if len(v.node.Content) == 0 {
		v.fault("emptyPrices")
	}
	var price hotel.Price
	for pair := range slices.Chunk(v.node.Content, 2) {
		key, entry := v.child(pair[0], ""), v.child(pair[1], "")
		entry.field = joinField(v.field, key.node.Value)
		adults, err := strconv.Atoi(key.node.Value)
		switch {
		case !entry.present() && onlyDigits.MatchString(key.node.Value):
			key.fault("noPriceFor", "adults", key.node.Value, "advice", commaAdvice)
		case err != nil || !hotel.Capacities.Has(adults):
			key.fault("notAdults", "given", key.node.Value, "most", hotel.Capacities.Most)
		case slices.ContainsFunc(price, func(step hotel.PriceStep) bool { return step.Adults == adults }):
			key.fault("priceTwice", "adults", adults)
		default:
			price = append(price, hotel.PriceStep{Adults: adults, Amount: entry.amount(hotel.MaxPrice)})
		}
	}
	slices.SortFunc(price, func(a, b hotel.PriceStep) int { return a.Adults - b.Adults })
	return price
}

// percent reads a number of percent, with or without its sign.
func (v value) percent(least, most int) hotel.Factor {
	const onePercent = hotel.One / 100
	share, ok := v.factor("%", 4)
	if ok && (share < hotel.Factor(least)*onePercent || share > hotel.Factor(most)*onePercent) {
		v.fault("percentOutOfRange", "given", v.node.Value, "least", least, "most", most)
	}
	return share
}

func (v value) modifier() hotel.Factor {
	modifier, ok := v.factor("", 6)
	if !ok {
		return hotel.One
	}
	if modifier <= 0 || modifier > 10*hotel.One {
		v.fault("badModifier", "given", v.node.Value)
	}
	return modifier
}

func (v value) factor(unit string, decimals int) (hotel.Factor, bool) {
	number := v.decimal(unit)
	if number == nil {
		return 0, false
	}
	scaled, whole := scale(number, decimals)
	if !whole {
		v.fault("tooManyDecimals", "given", v.node.Value, "decimals", decimals)
	}
	return hotel.Factor(scaled), whole
}
