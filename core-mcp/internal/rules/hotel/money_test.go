package hotel_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	yen   = hotel.Currency{Code: "JPY"}
	euro  = hotel.Currency{Code: "EUR", Digits: 2}
	dinar = hotel.Currency{Code: "KWD", Digits: 3}
)

func TestAmountsFromClientsAreExactOrRoundedDown(t *testing.T) {
	for _, tc := range []struct {
		currency hotel.Currency
		major    float64
		minor    hotel.Money
		exact    bool
	}{
		{euro, 1003.2, 1003_20, true},
		{euro, 19.99, 19_99, true},
		{euro, 0.30000000000000004, 30, true},
		{euro, 10.999, 10_99, false},
		{euro, -0.001, -1, false},
		{yen, 1500.5, 1500, false},
		{dinar, 10.999, 10_999, true},
		{euro, 1e11, 1e13, true},
		{euro, 1e11 + 1, 1e13, false},
		{euro, math.Inf(-1), -1e13, false},
	} {
		minor, exact := tc.currency.Minor(tc.major)
		assert.Equal(t, tc.minor, minor, tc)
		assert.Equal(t, tc.exact, exact, tc)
	}
	_, exact := euro.Minor(math.NaN())
	assert.False(t, exact)
}

func TestAmountsAreWrittenWithAllTheirDecimals(t *testing.T) {
	for text, amount := range map[string]hotel.Amount{
		"1003.20 EUR": euro.Amount(1003_20), "0.05 EUR": euro.Amount(5), "1500 JPY": yen.Amount(1500), "1.500 KWD": dinar.Amount(1500),
	} {
		assert.Equal(t, text, amount.String())
	}
	written, err := json.Marshal(euro.Amount(1003_20))
	require.NoError(t, err)
	assert.Equal(t, `{"amount":1003.20,"currency":"EUR"}`, string(written))
}

func TestAnAmountThatAClientCopiesComesBackTheSame(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		cents := dice.Int64N(1e12) >> dice.IntN(40)
		text := fmt.Sprintf("%d.%02d", cents/100, cents%100)
		require.Equal(t, text, euro.Decimal(hotel.Money(cents)))

		major, err := strconv.ParseFloat(text, 64)
		require.NoError(t, err)
		require.Equal(t, major, euro.Major(hotel.Money(cents)))
		minor, exact := euro.Minor(major)
		require.True(t, exact, text)
		require.EqualValues(t, cents, minor)
	}
}

func TestFactorsRoundHalfUp(t *testing.T) {
	for _, tc := range []struct {
		factor          hotel.Factor
		text, percent   string
		amount, product hotel.Money
	}{
		{0, "0", "0", 99, 0},
		{1, "0.000001", "0.0001", 499_999, 0},
		{75_000, "0.075", "7.5", 20, 2},
		{100_000, "0.1", "10", 25, 3},
		{100_000, "0.1", "10", 24, 2},
		{hotel.One, "1", "100", 1e13, 1e13},
		{1_150_000, "1.15", "115", 199_99, 229_99},
		{10_000_000, "10", "1000", 1e13, 1e14},
	} {
		assert.Equal(t, tc.product, tc.factor.Of(tc.amount), tc)
		assert.Equal(t, tc.text, tc.factor.String())
		assert.Equal(t, tc.percent, tc.factor.Percent())
	}
}

func TestASharesProductMayExceed64Bits(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		amount, whole := dice.Int64N(1e13), 1+dice.Int64N(1e12)>>dice.IntN(40)
		part := dice.Int64N(3 * whole)
		exact := new(big.Rat).Mul(big.NewRat(amount, 1), big.NewRat(part, whole))
		// FloatString rounds halves away from zero.
		require.Equal(t, exact.FloatString(0), fmt.Sprint(hotel.Money(amount).Share(part, whole)), "%d × %d ÷ %d", amount, part, whole)
	}
}
