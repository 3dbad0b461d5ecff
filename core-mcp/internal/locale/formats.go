package locale

import (
	"fmt"
	"strings"
	"time"

	"github.com/bojanz/currency"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Count is a number with its noun from the section count: "1 night", "3 nights".
func (l *Language) Count(n int, noun string) string {
	type counted struct {
		n    int
		noun string
	}
	if text, known := l.formats.Load(counted{n, noun}); known {
		return text.(string)
	}
	text := fmt.Sprint(n, " ", l.Say("count."+noun, "count", n))
	// Every search counts its nights and guests.
	if n >= 0 && n <= hotel.MaxNights {
		l.formats.Store(counted{n, noun}, text)
	}
	return text
}

// List joins items as a sentence does: "a, b and c".
func (l *Language) List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Plain("and", "first", strings.Join(items[:last], ", "), "last", items[last])
}

// Colon stands between a label and its value, with the language's spaces.
func (l *Language) Colon() string { return l.Plain("colon") }

// Semicolon stands between clauses, with the language's spaces.
func (l *Language) Semicolon() string { return l.Plain("semicolon") }

// Percent is a share as a number of percent. As a value of a Phrase it is written for the reader.
type Percent hotel.Factor

func (p Percent) String() string { return hotel.Factor(p).Percent() }

// In has the decimal mark of the reader's money. English is also for models, and keeps the point in every region.
func (p Percent) In(l *Language) string {
	whole, fraction, cut := strings.Cut(p.String(), ".")
	if !cut || l.Code == English.Code {
		return p.String()
	}
	formatter := currency.NewFormatter(currency.NewLocale(l.Tag))
	formatter.CurrencyDisplay = currency.DisplayNone
	zero, _ := currency.NewAmount("0", "EUR")
	return whole + strings.Trim(formatter.Format(zero), "0 \u00a0\u202f") + fraction
}

// Weekday names a day of the week.
func (l *Language) Weekday(day time.Weekday) string {
	return strings.Split(l.Plain("weekdays"), ", ")[day]
}

// Month names a month.
func (l *Language) Month(month time.Month) string {
	return strings.Split(l.Plain("months"), ", ")[month-1]
}

// Date writes a day in one of the styles of the section date. They name the month, since 03/04 is March to some guests and April to others.
func (l *Language) Date(style string, day hotel.Day) string {
	year, month, number := day.Time().Date()
	return l.Say("date."+style, "weekday", l.Weekday(day.Weekday()), "day", number, "month", l.Month(month), "year", year)
}

// Amount writes money as the reader's region does.
func (l *Language) Amount(amount hotel.Amount) string { return Money(amount, l.Tag) }

// Money writes an amount for a reader of the locale with this tag: "$1,003.20".
func Money(amount hotel.Amount, tag string) string {
	parsed, err := currency.NewAmount(amount.Decimal(), amount.Currency.Code)
	if err != nil {
		return amount.String()
	}
	return currency.NewFormatter(currency.NewLocale(tag)).Format(parsed)
}

// ParseCurrency looks up a code such as EUR.
func ParseCurrency(code string) (hotel.Currency, error) {
	digits, known := currency.GetDigits(code)
	if !known || code == "" {
		return hotel.Currency{}, fmt.Errorf("%q is not a currency code; use three capitals such as EUR or USD", code)
	}
	return hotel.Currency{Code: code, Digits: int(digits)}, nil
}
