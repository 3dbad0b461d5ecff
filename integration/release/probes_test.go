package release

import (
	"fmt"
	"slices"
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
