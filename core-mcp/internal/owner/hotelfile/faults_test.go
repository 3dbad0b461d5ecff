package hotelfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
)

// A case that adds to sound starts on line 4.
const sound = `hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR }
rooms:
  - { id: room_1, number: 1, capacity: 2, rate: 100 }
`

func changed(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }

func TestOneMistakeIsOneFault(t *testing.T) {
	for _, tc := range []struct {
		file string
		line int
		want string
	}{
		{"", 0, "the file is empty"},
		{"PK\x03\x04\x00\x00 sheet", 0, "--as rooms"},
		{"number,capacity\n1,2\n", 1, `expected "key: value" pairs`},
		{strings.Repeat("#", hotelfile.MaxBytes+1), 0, "larger than 8 MB"},
		{strings.Repeat(",", 1_000_001), 0, "more than a million"},
		{sound[:strings.Index(sound, "rooms")], 1, "rooms: this section is missing"},
		{sound[strings.Index(sound, "rooms"):], 1, "hotel: this section is missing"},
		{sound + "---\nrates: []", 5, "a second document"},
		{sound + "\t- { id: b }", 4, "indented with a tab"},
		{sound + "  - id: b\n    number: 2\n   capacity: 2\n", 6, "indented like its neighbours"},
		{sound + "  - id: b\n    name: Suite: big\n", 5, `contains ": "`},
		{sound + "# é\n# \xe9", 5, "not in UTF-8"},
		{"{\n\"hotel\": {}\n\"rooms\": []}", 3, "cannot be read as JSON"},
		{strings.Replace(smallJSON, "capacity", "capasity", 1), 3, `Did you mean "capacity"?`},
		{sound + "offers:\n  - name: Friends\n    percentOff: 50\n    promoCode:\n", 7, "this has no value"},
		{sound + "rates:\n  - rooms: room_1\n    price: 60\n    per:\n", 7, "this has no value"},
		{sound + "terms:\n  - cancellation:\n    - percent: 80\n      after:\n", 7, "this has no value"},
		{sound + "faq: [{ question: Gym }]", 4, `"answer" is missing`},
		{sound + `faq: [{ question: Gym, answer: "" }]`, 4, "may not be empty"},
		{sound + "faq: [{ question: Gym, answer: " + strings.Repeat("n", 2001) + " }]", 4, "longer than 2000"},
		{sound + "faq:\n  - { question: Gym, answer: No }\n  - { question: gym!, answer: Yes }", 6, "already has an answer"},
		{sound + "faq: [" + strings.Repeat("a, ", 201) + "]", 4, "the limit is 200"},
		{sound + "ratse: []", 4, `unknown key "ratse". Did you mean "rates"?`},
		{sound + "rates: []\nrates: []", 5, "its first value is on line 4"},
		{changed("timezone", "time_zone"), 1, `Did you mean "timezone"?`},
		{changed("Europe/Madrid", "Madrid"), 1, `unknown time zone "Madrid"`},
		{changed("Europe/Madrid", "Local"), 1, "unknown time zone"},
		{changed("EUR", "EURO"), 1, `unknown currency "EURO"`},
		{changed("Inn", strings.Repeat("n", 201)), 1, "longer than 200"},
		{changed("Inn", `"I\u001bnn"`), 1, "control character"},
		{changed("EUR", "EUR, latitude: 3"), 1, `"longitude" is missing`},
		{changed("EUR", "EUR, deposit: 30"), 1, "{ percent: 30 }"},
		{changed("EUR", "EUR, checkIn: 25:00"), 1, "not a time of day"},
		{changed("EUR", "EUR, children: [{ maxAge: 11 }, { maxAge: 2 }]"), 1, "youngest first"},
		{changed("100", "-1"), 3, "rooms > room_1 > rate: -1 is negative"},
		{changed("100", "99.999"), 3, "more decimals than EUR"},
		{changed("100", "0.1000000000000000000001"), 3, "more decimals than EUR"},
		{changed("100", "1.200"), 3, "If it means thousands, write 1200"},
		{changed("100", "12,50"), 3, "a comma inside { }"},
		{changed("100", "{ 1: 1,200 }"), 3, "a comma inside { }"},
		{changed("100", "€100"), 3, "not a plain number"},
		{changed("100", ".inf"), 3, "not a plain number"},
		{changed("100", "1e40"), 3, "too large"},
		{changed("rate: 100", "rate:100"), 3, "space after the colon"},
		{changed("capacity: 2", "capacity: 0"), 3, "from 1 to 50"},
		{changed("number: 1", "numbers: [101-110]"), 3, "looks like a range"},
		{changed("number: 1", "number: 1, numbers: [2]"), 3, "only one of number and numbers"},
		{changed("number: 1", "numbers: []"), 3, "may not be empty"},
		{sound + "  - { id: room_1, number: 2, capacity: 2 }", 4, "already used on line 3"},
		{sound + "  - { id: room1, number: 2, capacity: 2 }", 4, `collides with "room_1" on line 3`},
		{sound + "  - { id: b, number: '1', capacity: 2 }", 4, `room number "1" is already used`},
		{sound + "  - id: b\n    name: Suite #2\n    number: 2\n    capacity: 2", 5, "starts a comment"},
		{changed("rate: 100", "features: [BALCONI]") + "features: [{ code: BALCONY }]", 3, `unknown feature "BALCONI". Did you mean "BALCONY"?`},
		{changed("rate: 100", "features: [A, A]") + "features: [{ code: A }]", 3, "listed twice"},
		{changed("rate: 100", "images: ['http://pictures.example/a.jpg']"), 3, "https://"},
		{sound + "features: [{ code: SEA_VIEW }, { code: sea-view }]", 4, "collides"},
		{sound + "packages: [{ id: a }, { id: a }]", 4, "already used"},
		{sound + "packages: [{ id: a, modifier: 15 }]", 4, "1.15 adds 15%"},
		{sound + "rates: [{ from: 01/02/2027, price: 1 }]", 4, "could be 2027-02-01 or 2027-01-02"},
		{sound + "rates: [{ from: 2027-02-29, price: 1 }]", 4, "not a date"},
		{sound + "rates: [{ from: 2027-02-02, to: 2027-02-01, price: 1 }]", 4, "before the line's first date"},
		{sound + "rates:\n  - to:\n    price: 1", 5, "has no value"},
		{sound + "rates: [{ rooms: [], price: 1 }]", 4, "may not be empty"},
		{sound + "rates: [{ package: half, price: 1 }]", 4, "unknown package id"},
		{sound + "rates: [{ days: [mon-fri], price: 1 }]", 4, "not a day of the week"},
		{sound + "rates: [{ price: 1, percent: 1 }]", 4, "only one of price and percent"},
		{sound + "rates: [{ percent: -101 }]", 4, "from -100 to 1000"},
		{sound + "rates:\n" + strings.Repeat("  - { percent: 1000 }\n", 7), 5, "could cost more than"},
		{sound + "restrictions: [{ from: 2027-01-01 }]", 4, "restricts nothing"},
		{sound + "restrictions: [{ minStay: 3, maxStay: 2 }]", 4, "less than minStay"},
		{sound + "feeds: [{ room: 9, url: 'https://channel.example' }]", 4, `unknown room number "9"`},
		{sound + "guide: [{ name: Bar, type: bar, latitude: 1, longitude: 1, hours: sometimes }]", 4, "guide > Bar > hours: "},
		{sound + "rates: &loop [*loop]", 0, "nested too deeply"},
		{sound + aliasBomb(), 0, "aliases"},
	} {
		t.Run(tc.want, func(t *testing.T) {
			_, err := hoteltest.Parse([]byte(tc.file))
			var faults hotelfile.Faults
			require.ErrorAs(t, err, &faults)
			require.Len(t, faults, 1)
			assert.Contains(t, faults[0].String(), tc.want)
			assert.Equal(t, tc.line, faults[0].Line)
		})
	}
}

func aliasBomb() string {
	bomb := "a0: &a0 [lol]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	return bomb
}

func TestEveryFaultIsListedInOrder(t *testing.T) {
	_, err := hoteltest.Parse([]byte(`rooms:
  - { id: a, number: 1, capacity: 2, rate: -5, features: [SPA] }
hotel:
  name: Inn
  timezone: Mars/Olympus
  currency: JPY
  baseRate: 100.5
`))
	require.EqualError(t, err, `line 2: rooms > a > rate: -5 is negative, which a price cannot be
line 2: rooms > a > features: unknown feature "SPA". It must be listed under "features"
line 5: hotel > timezone: unknown time zone "Mars/Olympus". Name it by region and city, like Europe/Madrid or America/New_York
line 7: hotel > baseRate: 100.5 has more decimals than JPY, which has 0`)
}

func TestAFaultNeverQuotesAFeedsAddress(t *testing.T) {
	_, err := hoteltest.Parse([]byte(sound + "feeds: [{ room: 1, url: 'ftp://channel.example/secret' }]"))
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "secret")
}

func TestSeasonsThatNeverMeetDoNotCountTowardsTheCeiling(t *testing.T) {
	file := sound + "rates:\n"
	for year := 2027; year < 2127; year++ {
		file += fmt.Sprintf("  - { from: %d-07-01, to: %[1]d-08-31, percent: 100 }\n", year)
	}
	_, err := hoteltest.Parse([]byte(file))
	require.NoError(t, err)
}
