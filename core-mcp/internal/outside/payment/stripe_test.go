package payment

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/integration/fakes"
)

func TestAmountsAreInStripesUnits(t *testing.T) {
	for _, tc := range []struct {
		code  string
		price float64
		want  int64
	}{
		{"USD", 1003.20, 100320},
		{"JPY", 18000, 18000},
		{"CLP", 95000, 95000},
		{"MGA", 250000, 250000},
		{"ISK", 24900, 2490000},
		{"UGX", 370000, 37000000},
		{"HUF", 42000, 4200000},
		{"COP", 380000, 38000000},
		{"KWD", 45.25, 45250},
	} {
		currency, err := locale.ParseCurrency(tc.code)
		require.NoError(t, err)
		price, _ := currency.Minor(tc.price)
		got, err := stripeAmount(price, currency)
		require.NoError(t, err)
		assert.Equal(t, tc.want, got, tc.code)
		assert.Equal(t, price, ourAmount(got, currency), tc.code)
	}
	_, err := stripeAmount(1050, hotel.Currency{Code: "MGA", Digits: 2})
	assert.ErrorContains(t, err, "whole amounts of MGA")
}

func TestABadSettingIsNamed(t *testing.T) {
	good := map[string]string{"STRIPE_SECRET_KEY": "sk_test_1", "STRIPE_WEBHOOK_SECRET": "whsec_1", "STRIPE_BASE_URL": "http://127.0.0.1:1"}
	for _, bad := range [][2]string{
		{"STRIPE_SECRET_KEY", ""}, {"STRIPE_SECRET_KEY", "pk_test_1"},
		{"STRIPE_WEBHOOK_SECRET", ""}, {"STRIPE_WEBHOOK_SECRET", "we_1"},
		{"STRIPE_BASE_URL", "http://stripe.example"}, {"STRIPE_BASE_URL", "stripe.example"},
		{"STRIPE_PAYMENT_METHODS", "card,sepa_debit"},
	} {
		settings := maps.Clone(good)
		settings[bad[0]] = bad[1]
		_, err := NewStripe(Settings{
			settings["STRIPE_SECRET_KEY"], settings["STRIPE_WEBHOOK_SECRET"], settings["STRIPE_BASE_URL"], settings["STRIPE_PAYMENT_METHODS"],
		})
		assert.ErrorContains(t, err, bad[0]+" must", bad[1])
	}
	_, err := NewStripe(Settings{good["STRIPE_SECRET_KEY"], good["STRIPE_WEBHOOK_SECRET"], good["STRIPE_BASE_URL"], ""})
	assert.NoError(t, err)
}

func TestAProbeNamesAWrongKeyWithoutQuotingIt(t *testing.T) {
	server := fakes.StartStripe(t)
	probe := func(key string) error {
		account, err := NewStripe(Settings{key, fakes.StripeWebhookSecret, server.URL, strings.Join(instantMethods, ", ")})
		require.NoError(t, err)
		return account.Probe(t.Context(), hotel.Currency{Code: "EUR", Digits: 2}.Amount(10000), true, "")
	}
	assert.NoError(t, probe(fakes.StripeTestKey))
	assert.EqualError(t, probe("sk_test_wrong"), "a guest would get no link to pay 100.00 EUR: Stripe does not accept STRIPE_SECRET_KEY")
}
