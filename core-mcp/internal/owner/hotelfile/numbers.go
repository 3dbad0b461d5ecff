package hotelfile

import (
	"cmp"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	decimalPattern = regexp.MustCompile(`^[-+]?(\d{1,30}(\.\d{0,30})?|\.\d{1,30})([eE][-+]?\d{1,2})?$`)
	// In much of the world 1.200 is twelve hundred.
	thousandsPattern = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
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
	v.fault("%.50q is not a plain number. Write it like 1200 or 12.50, with no comma, space or currency sign", text)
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
		v.fault("%s must be a whole number from %d to %d", v.node.Value, least, most)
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
		v.fault("%s must be from %v to %v", v.node.Value, least, most)
	}
	return f
}

func (v value) money() hotel.Money { return v.amount(maxCharge) }

func (v value) amount(most hotel.Money) hotel.Money {
	number, currency := v.decimal(""), v.r.hotel.Currency
	if number == nil {
		return 0
	}
	written := v.node.Value
	amount, whole := scale(number, currency.Digits)
	switch {
	case number.Sign() < 0:
		v.fault("%s is negative, which a price cannot be", written)
	case currency.Code == "":
		// The currency is at fault, so its decimals are unknown.
	case currency.Digits < 3 && thousandsPattern.MatchString(written):
		v.fault("%s has more decimals than %s, which has %d. If it means thousands, write %s",
			written, currency.Code, currency.Digits, strings.Replace(written, ".", "", 1))
	case !whole:
		v.fault("%s has more decimals than %s, which has %d", written, currency.Code, currency.Digits)
	case amount > int64(most):
		v.fault("%s is too large: the limit is %s", written, currency.Text(most))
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
	if v.node.Kind != yaml.MappingNode {
		return hotel.Flat(v.amount(hotel.MaxPrice))
	}
	if len(v.node.Content) == 0 {
		v.fault("the table of prices is empty. Write it like { 1: 110, 2: 160 }")
	}
	var price hotel.Price
	for i := 0; i+1 < len(v.node.Content); i += 2 {
		key, entry := v.child(v.node.Content[i], ""), v.child(v.node.Content[i+1], "")
		adults, err := strconv.Atoi(key.node.Value)
		switch {
		case !entry.present() && onlyDigits.MatchString(key.node.Value):
			key.fault("%.50s has no price: %s", key.node.Value, commaAdvice)
		case err != nil || !hotel.Capacities.Has(adults):
			key.fault("%.50q is not a number of adults from 1 to %d. Write the table like { 1: 110, 2: 160 }", key.node.Value, hotel.Capacities.Most)
		case slices.ContainsFunc(price, func(step hotel.PriceStep) bool { return step.Adults == adults }):
			key.fault("the price for %d is given twice", adults)
		default:
			price = append(price, hotel.PriceStep{Adults: adults, Amount: entry.amount(hotel.MaxPrice)})
		}
	}
	slices.SortFunc(price, func(a, b hotel.PriceStep) int { return cmp.Compare(a.Adults, b.Adults) })
	return price
}

// percent reads a number of percent, with or without its sign.
func (v value) percent(least, most int) hotel.Factor {
	const onePercent = hotel.One / 100
	share, ok := v.factor("%", 4)
	if ok && (share < hotel.Factor(least)*onePercent || share > hotel.Factor(most)*onePercent) {
		v.fault("%s must be from %d to %d percent", v.node.Value, least, most)
	}
	return share
}

func (v value) modifier() hotel.Factor {
	modifier, ok := v.factor("", 6)
	if !ok {
		return hotel.One
	}
	if modifier <= 0 || modifier > 10*hotel.One {
		v.fault("%s must be above 0 and at most 10. It multiplies the room's price: 1.15 adds 15%%, 0.9 takes off 10%%", v.node.Value)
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
		v.fault("%s has more than %d decimals", v.node.Value, decimals)
	}
	return hotel.Factor(scaled), whole
}
