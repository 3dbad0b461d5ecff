package concierge_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

var bookingNumber = regexp.MustCompile(`(http\S+)?BK[0-9A-Z]{10}(\.[\w.-]{9,})?`)

// Each example price list has a transcript, in which the guest's lines start with "> ". UPDATE_SNAPSHOTS=1 writes the answers anew.
func TestTalksAtThePublishedLists(t *testing.T) {
	lists, err := filepath.Glob(harness.Path(t, "examples", "price-lists", "*.yaml"))
	require.NoError(t, err)
	require.Len(t, lists, 10)
	for _, list := range lists {
		name := strings.TrimSuffix(filepath.Base(list), ".yaml")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join("testdata", "price-lists", name+".txt")
			want, err := os.ReadFile(path)
			require.NoError(t, err)
			h := harness.NewHotel(t, "")
			h.Must("import", list)
			g, got := newGuest(t, h.Adapter()), ""
			for line := range strings.Lines(string(want)) {
				if message, typed := strings.CutPrefix(line, "> "); typed {
					got += line + bookingNumber.ReplaceAllString(strings.ReplaceAll(g.says(message).Message, "\n\n", "\n"), "BK…") + "\n\n"
				}
			}
			if os.Getenv("UPDATE_SNAPSHOTS") == "1" {
				require.NoError(t, os.WriteFile(path, []byte(got), 0o600))
				return
			}
			assert.Equal(t, string(want), got)
		})
	}
}

const codeHotel = `
hotel: { name: Inn, timezone: Asia/Tokyo, currency: EUR, maxStayNights: 60 }
rooms:
  - { id: double, name: Double, numbers: [1, 2, 3], capacity: 2, rate: 100 }
  - { id: barn, name: Barn, number: 4, capacity: 2, rate: 120, features: PETS }
features: [{ code: PETS, name: Kennel }]
offers:
  - { name: Friends, promoCode: MAY2027, percentOff: 10, uses: 1 }
  - { name: Long stay, promoCode: WEEK, nights: 7+, percentOff: 20 }
extras:
  - { code: bike, name: Bike, price: 10, maxCount: 3 }
  - { code: goat, name: Goat, price: 5, requires: PETS }
  - { code: ski, name: Ski pass, price: 50, from: 2027-12-01, to: 2028-03-01 }
`

const aDouble = "A Double for 2 adults, April 1 to 3. I am Ana Ruiz, ana@example.com, +34 612 345 678"

func TestACodeThatIsUsedUpBeforeTheYesBooksNothingAtTheHigherPrice(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(codeHotel)
	adapter := h.Adapter()
	first, second := newGuest(t, adapter), newGuest(t, adapter)
	for _, g := range []*guest{first, second} {
		assert.Contains(t, g.says(aDouble, "code may2027").Message, "Shall I book it for €180.00?")
	}
	assert.Contains(t, first.says("yes").Message, "Friends (by the promotion code), which saves €20.00")
	assert.Regexp(t, `(?s)has been used up.*Shall I book it for €200.00\?`, second.says("yes").Message)
	assert.Equal(t, 1, bookings(t, h))

	assert.Regexp(t, `(?s)saves nothing here.*Shall I book it for €200.00\?`, second.says("code WEEK").Message)
	assert.Contains(t, second.says("yes").Message, "is confirmed", "a code that does not suit is left out of the booking")
}

func TestGuessingCodesInTheChatIsLimited(t *testing.T) {
	t.Parallel()
	g := newGuest(t, harness.NewHotel(t, "").Import(codeHotel).Adapter())
	g.says(aDouble)
	guesses := 0
	for ; strings.Contains(g.says("code WRONG").Message, "no such promotion code"); guesses++ {
		require.LessOrEqual(t, guesses, 100)
	}
	assert.Contains(t, []int{10, 100}, guesses, "each message is one guess")
	assert.Regexp(t, `(?s)Too many promotion codes.*€200.00\?`, g.says("code MAY2027").Message)
}

func TestCountsLimitsAndLongStaysInTheChat(t *testing.T) {
	t.Parallel()
	g := newGuest(t, harness.NewHotel(t, "").Import(codeHotel).Adapter())
	g.says(aDouble)
	for _, step := range [][2]string{
		{"add 2 bikes", `2 × Bike.*€220.00\?`},
		{"4 bikes", `at most 3 × “Bike”.*2 × Bike.*€220.00\?`},
		{"bike x3", `3 × Bike.*€230.00\?`},
		{"only one bike", `Includes: Bike\..*€210.00\?`},
		{"with a ski pass", `no free room can have “Ski pass”.*€210.00\?`},
		{"no bikes", `€200.00\?`},
		{"April 1 to May 21", `50 nights.*€5,000.00\?`},
		{"arriving April 2", `49 nights.*€4,900.00\?`},
		{"with a goat", `“Goat” cannot be had with Double.*1\. Barn: €5,885.00`},
		{"for 61 nights", `at most 60 nights`},
	} {
		assert.Regexp(t, "(?s)"+step[1], g.says(step[0]).Message, step[0])
	}
}
