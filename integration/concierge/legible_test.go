package concierge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
)

func TestANoteFromTheChatReachesTheExportWithoutControlCharacters(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "").Import(lima(t, "guarantee: none"))
	g := newGuest(t, hotel.Adapter())
	g.reachesSummary("April 1")
	g.says("note: a \x1b\u202ecot\u009b please")
	g.says("yes")
	assert.Contains(t, hotel.Must("export", "bookings"), ",a cot please,")
}
