package hotel

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
)

// Money is whole minor units of the hotel's currency.
type Money int64

// MaxAmount bounds every amount, so that sums stay exact in an int64 and in a JSON number.
const MaxAmount Money = 1e13

// Currency is an ISO 4217 currency and its number of decimals.
type Currency struct {
	Code   string `json:"code"`
	Digits int    `json:"digits"`
}

// Major is the amount as it travels in JSON.
func (c Currency) Major(m Money) float64 { return float64(m) / math.Pow10(c.Digits) }

// Minor converts an amount from JSON, rounding down. exact is false if it had
// more decimals than the currency, or lies beyond MaxAmount.
func (c Currency) Minor(major float64) (m Money, exact bool) {
	scaled := major * math.Pow10(c.Digits)
	if !(math.Abs(scaled) <= float64(MaxAmount)) {
		return Money(math.Copysign(float64(MaxAmount), scaled)), false
	}
	// A client that adds two prices in floating point is off by far less than this.
	const noise = 1e-3
	if nearest := math.Round(scaled); math.Abs(scaled-nearest) < noise {
		return Money(nearest), true
	}
	return Money(math.Floor(scaled)), false
}

// Decimal is the bare amount with all its decimals: "1003.20".
func (c Currency) Decimal(m Money) string { return strconv.FormatFloat(c.Major(m), 'f', c.Digits, 64) }

// Text is the amount for a model or a log, which can be copied into an argument: "1003.20 USD".
func (c Currency) Text(m Money) string { return c.Decimal(m) + " " + c.Code }

// Chargeable rounds down to what a card can be charged or paid back: card networks count no thousandths.
func (c Currency) Chargeable(m Money) Money {
	if c.Digits == 3 {
		return m - m%10
	}
	return m
}

// Amount is money with its currency, for a fact that is worded elsewhere.
type Amount struct {
	Minor    Money
	Currency Currency
}

func (c Currency) Amount(m Money) Amount { return Amount{m, c} }

func (a Amount) String() string { return a.Currency.Text(a.Minor) }

func (a Amount) Decimal() string { return a.Currency.Decimal(a.Minor) }

// MarshalJSON writes the amount in major units.
func (a Amount) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"amount":%s,"currency":%q}`, a.Decimal(), a.Currency.Code), nil
}

// Factor is an exact decimal multiplier in millionths: a modifier of 1.15 is
// 1150000, and 10% is 100000.
type Factor int64

// One is the Factor that changes nothing.
const One Factor = 1_000_000

// Of is m × f, rounded half up. Neither may be negative.
func (f Factor) Of(m Money) Money { return m.Share(int64(f), int64(One)) }

// Percent is the factor as a number of percent: "7.5".
func (f Factor) Percent() string { return strconv.FormatFloat(float64(f)/1e4, 'f', -1, 64) }

func (f Factor) String() string { return strconv.FormatFloat(float64(f)/1e6, 'f', -1, 64) }

// Share is m × part ÷ whole, rounded half up, without overflow on the way.
// Nothing may be negative, and whole not zero.
func (m Money) Share(part, whole int64) Money {
	high, low := bits.Mul64(uint64(m), uint64(part))
	low, carry := bits.Add64(low, uint64(whole)/2, 0)
	quotient, _ := bits.Div64(high+carry, low, uint64(whole))
	return Money(quotient)
}
