package spreadsheet

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var christmasEves = []string{
	"2027-12-24", "2027/12/24", "20271224", "24.12.2027", "24. 12. 2027", "24/12/27", "12/24/2027", "24-Dec-27", "Dec 24th, 2027", "Friday, 24 December 2027",
	"24 de diciembre de 2027", "vie, 24 dic. 2027", "46745", "46745.625", "2027-12-24 15:00", "2027-12-24T00:00:00Z", "12/24/2027 3:00 PM", "２０２７-１２-２４",
	"2027-12-23T23:30:00Z",
}

func TestDates(t *testing.T) {
	madrid, err := time.LoadLocation("Europe/Madrid")
	require.NoError(t, err)
	style := dateStyle{years: bookingYears, zone: madrid}
	for _, text := range christmasEves {
		day, err := style.parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, "2027-12-24", day.String(), text)
	}
	for text, want := range map[string]error{
		"03/04/2027": errAmbiguousDate, "2027-02-30": errNoSuchDate, "31/31/2027": errNoSuchDate, "24/12": errNoDate, "Dec 2027": errNoDate,
		"24/12/207": errNoDate, "soon": errNoDate, "12": errNoDate, "24 Dec 2027 or so": errNoDate,
	} {
		_, err := style.parse(text)
		assert.ErrorIs(t, err, want, text)
	}
	_, err = style.parse("24/12/1027")
	assert.EqualError(t, err, "is not between 1990 and 2199")
	day, err := dateStyle{years: bookingYears, from1904: true}.parse("45283")
	require.NoError(t, err)
	assert.Equal(t, "2027-12-24", day.String())
}

// FuzzDate checks that a date which is read without being told the order is never one that the order would change.
func FuzzDate(f *testing.F) {
	for _, text := range append(christmasEves, "03/04/2027", "mar 3 mar 2027") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		day, err := dateStyle{years: bookingYears, zone: time.UTC}.parse(text)
		if err != nil {
			return
		}
		require.True(t, day.Time().Year() >= bookingYears.Least && day.Time().Year() <= bookingYears.Most)
		for _, order := range []string{DayFirst, MonthFirst} {
			if told, err := (dateStyle{years: bookingYears, zone: time.UTC, order: order}).parse(text); err == nil {
				require.Equal(t, day, told)
			}
		}
	})
}

var euro = hotel.Currency{Code: "EUR", Digits: 2}

var spellingsOfAnAmount = []string{
	"1234.50", "1234,5", "1,234.50", "1.234,50", "1\u00a0234,50", "1'234.50", "€1,234.50", "1.234,50 €", "EUR 1234.50", "1234,50 euros",
	"1.2345E+03", "１２３４.５０", "1234.5000", "1234,50 € / noche",
}

func TestAmounts(t *testing.T) {
	for _, text := range spellingsOfAnAmount {
		amount, err := newAmountStyle(euro, "").parse(text)
		require.NoError(t, err, text)
		assert.EqualValues(t, 123450, amount, text)
	}
	for text, want := range map[string]string{
		"1.234": "--decimal", "1,234": "--decimal", "$120": "not in the hotel's currency", "120 USD": "not in the hotel's currency",
		"-5": "negative", "(5)": "negative",
		"12.3456": "more decimals", "NaN": "not an amount", "about 120": "not an amount", "100-120": "not an amount", "1.2.3": "not an amount", "1e30": "too large",
	} {
		_, err := newAmountStyle(euro, "").parse(text)
		assert.ErrorContains(t, err, want, text)
	}
	for _, tc := range []struct {
		currency      hotel.Currency
		decimal, text string
		want          hotel.Money
	}{
		{euro, DecimalComma, "1.234", 123400},
		{euro, DecimalPoint, "1.230", 123},
		{hotel.Currency{Code: "JPY"}, "", "¥12,000", 12000},
		{hotel.Currency{Code: "CLP"}, "", "$45.000", 45000},
		{hotel.Currency{Code: "KWD", Digits: 3}, DecimalPoint, "45.125", 45125},
		{hotel.Currency{Code: "INR", Digits: 2}, "", "₹1,23,456.00", 12345600},
	} {
		amount, err := newAmountStyle(tc.currency, tc.decimal).parse(tc.text)
		require.NoError(t, err, tc.text)
		assert.Equal(t, tc.want, amount, tc.text)
	}
}

// FuzzAmount checks the same of amounts and the decimal mark.
func FuzzAmount(f *testing.F) {
	for _, text := range append(spellingsOfAnAmount, "1.234", "120,-") {
		f.Add(text)
	}
	untold, comma, point := newAmountStyle(euro, ""), newAmountStyle(euro, DecimalComma), newAmountStyle(euro, DecimalPoint)
	f.Fuzz(func(t *testing.T, text string) {
		amount, err := untold.parse(text)
		if err != nil {
			return
		}
		require.True(t, amount >= 0 && amount < hotel.MaxAmount)
		for _, style := range []amountStyle{comma, point} {
			told, err := style.parse(text)
			require.NoError(t, err)
			require.Equal(t, amount, told)
		}
	})
}

func TestWeekdays(t *testing.T) {
	for _, text := range []string{
		"fri, sat, sun", "Fri-Sun", "Friday to Sunday", "vie; sáb; dom", "de viernes a domingo",
		"Vie.-Dom.", "V, S, D", "fri/sat & sun", "viernes, sábado y domingo",
	} {
		days, ok := parseWeekdays(text, "")
		require.True(t, ok, text)
		assert.Equal(t, []time.Weekday{time.Friday, time.Saturday, time.Sunday}, days, text)
	}
	for _, text := range []string{"weekend", "5", "s", "fri-"} {
		_, ok := parseWeekdays(text, "")
		assert.False(t, ok, text)
	}
}
