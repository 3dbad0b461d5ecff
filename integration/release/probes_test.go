package release

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

func TestTheDoctorMeetsTheRefusalsThatAGuestWould(t *testing.T) {
	t.Parallel()
	mail, model := fakes.StartSMTP(t), fakes.StartModel(t)
	h := harness.NewHotel(t, "", slices.Concat(mail.Settings(), model.Settings())...).Import(fmt.Sprintf(patient, "none"))
	examine(t, h, 0, "OK Language model", "OK Mail")
	assert.True(t, model.Heard("POST", `"check_availability"`), "the concierge's tools")

	h.Env = append(h.Env, "OPENAI_MODEL=gpt-6-astra")
	mail.Answer("RCPT", 553, "5.7.1 Sender address rejected")
	examine(t, h, 1, `Problem Language model: .*"gpt-6-astra" refuses.*OPENAI_MODEL`, "Problem Mail: .*SMTP_FROM_EMAIL.*553")
}

func TestTheDoctorMakesAPaymentPageAndClosesIt(t *testing.T) {
	t.Parallel()
	stripe := fakes.StartStripe(t)
	stripe.ManagedPayments.Store(true)
	h := harness.NewHotel(t, "", stripe.Settings()...).Import(fmt.Sprintf(patient, "payment, deposit: { percent: 30 }"))
	examine(t, h, 0, "OK Stripe")
	page := stripe.Session("cs_1")
	assert.Equal(t, []any{"expired", int64(3000), "eur"}, []any{page.Status, page.Amount, page.Currency})
	assert.Len(t, stripe.Requests(), 2)
}

func TestTheDoctorReportsAPageThatStripeRefuses(t *testing.T) {
	t.Parallel()
	stripe := fakes.StartStripe(t)
	h := harness.NewHotel(t, "", stripe.Settings()...).Import(fmt.Sprintf(strings.Replace(patient, "EUR", "JPY", 1), "payment, deposit: { percent: 1 }"))
	examine(t, h, 1, "Problem Stripe: a guest would get no link to pay 1 JPY: .*too small")
}
