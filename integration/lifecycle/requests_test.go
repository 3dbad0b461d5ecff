package lifecycle

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
)

func TestAnAddedRequestKeepsTheEarlierOnes(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "guarantee: none").serve()
	g := in.book(double, 14, numbered(0))
	adding := func(request string) harness.Args { return g.key().With(harness.Args{"addRequest": request}) }

	assert.Equal(t, new(true), in.Confirm("modify_booking", adding("A cot")).MailQueued)
	assert.Equal(t, "A cot; We arrive at 23:00", in.Confirm("modify_booking", adding(" We arrive at 23:00 ")).Details.SpecialRequests)
	in.quiet()
	assert.True(t, slices.ContainsFunc(in.mail.To(desk, ""), func(m fakes.Mail) bool { return strings.Contains(m.Text, "A cot; We arrive at 23:00") }))
	assert.Nil(t, in.Confirm("modify_booking", adding("A cot")).Receipt, "a repeat adds nothing")

	refused := in.Refused(fault.InvalidInput, "modify_booking", adding(strings.Repeat("é", 474)))
	assert.Equal(t, "addRequest", refused.Field)
	assert.Contains(t, refused.Message, "473 are left")
	assert.Contains(t, in.Call("get_booking", g.key()).Text, `"A cot; We arrive at 23:00"`)
	in.Confirm("modify_booking", adding(strings.Repeat("é", 473)))
}
