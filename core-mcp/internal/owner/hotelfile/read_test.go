package hotelfile_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const smallJSON = `{
	"hotel": {"name": "Inn \ud83c\udf0a \/ Spa", "timezone": "UTC", "currency": "USD", "city": null},
	"rooms": [{"id": "a", "number": 7, "capacity": 2.0, "rate": {"1": 1.1e2, "2": 0.29}}],
	"rates": [{"from": "2027-07-01T00:00:00.000Z", "percent": 5}]
}`

func TestValuesAreReadAsWritten(t *testing.T) {
	h := everyKey(t)
	assert.Equal(t, []string{"010"}, h.Kinds[0].Numbers)
	assert.Equal(t, []string{"1.10", "1e3", "0x1F", "no", "1-2"}, h.Kinds[1].Numbers)
	assert.Equal(t, 2, h.Kinds[1].Capacity, "merged from the first room")
	assert.Equal(t, hotel.Flat(0), h.Kinds[0].Rate, "free is not the same as no price")
	assert.Equal(t, "+96522223333", h.Phone)
	assert.Equal(t, hotel.Price{{Adults: 1, Amount: 20005}, {Adults: 2, Amount: 30500}}, h.BaseRate)
	assert.Equal(t, hotel.Factor(88750), h.Taxes[0].Share)
	assert.Equal(t, hotel.Factor(1123456), h.Packages[0].Modifier)
	assert.Equal(t, hotel.Sum{Share: 125000}, h.CancellationFee)
	assert.Equal(t, hotel.Factor(300000), h.Deposit)
	assert.Equal(t, "14:30", h.CheckIn.String())
	assert.Equal(t, []time.Weekday{time.Friday, time.Saturday}, h.Rates[0].Days)
	assert.Equal(t, "https://channel.example/a.ics?s=secret", h.Feeds[0].URL)
	assert.True(t, h.ConfirmInWidget)
	assert.True(t, h.Accessible(h.Kind("b_1")))
	for i, want := range []string{"2027-02-28T21:00:00Z", "2027-03-01T06:30:00Z", "2027-03-01T14:30:00Z"} {
		assert.Equal(t, want, h.Restrictions[2+i].OpensAt.Format(time.RFC3339))
	}
}

func TestJSONWithDefaults(t *testing.T) {
	h, err := hoteltest.Parse([]byte("// A comment\n" + smallJSON))
	require.NoError(t, err)
	want := hotel.DefaultProfile()
	want.Name, want.Timezone, want.Currency = "Inn 🌊 / Spa", "UTC", hotel.Currency{Code: "USD", Digits: 2}
	assert.Equal(t, want, h.Profile)
	assert.Equal(t, []hotel.Kind{{
		ID: "a", Name: "a", Numbers: []string{"7"}, Capacity: 2, Rate: hotel.Price{{Adults: 1, Amount: 11000}, {Adults: 2, Amount: 29}},
	}}, h.Kinds)
	assert.Equal(t, hotel.Date(2027, time.July, 1), h.Rates[0].From)
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	data, err := os.ReadFile("../../../../examples/inn-hotel.yaml")
	require.NoError(t, err)
	text := string(data)
	encoded := func(as encoding.Encoding) string {
		saved, err := as.NewEncoder().String(text)
		require.NoError(t, err)
		return saved
	}
	for name, saved := range map[string]string{
		"BOM":                "\ufeff" + text,
		"CRLF":               strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16 LE":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":          encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 without BOM": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"Windows-1252":       encoded(charmap.Windows1252),
		"decomposed accents": norm.NFD.String(text),
		"document marks":     "---\n" + text + "---\n",
		"tabs on blank line": strings.ReplaceAll(text, "\n\n", "\n\t\n"),
		"no-break indent":    strings.ReplaceAll(text, "\n  ", "\n\u00a0\u00a0"),
		"no-break after key": strings.ReplaceAll(text, "  name: ", "  name:\u00a0"),
		"code fence":         "```yaml\n" + text + "```\n",
		"other clear dates":  strings.NewReplacer("2027-12-24", "24.12.2027", "2027-12-25", "12/25/2027", "2027-07-01", "1 July 2027").Replace(text),
		"bare room numbers":  strings.ReplaceAll(text, `"`, ""),
	} {
		h, err := hoteltest.Parse([]byte(saved))
		require.NoError(t, err, name)
		assert.Equal(t, inn(t), h, name)
	}
}

func over(stored *hotel.Hotel, text string) (*hotel.Hotel, error) {
	file, err := hotelfile.Open([]byte(text))
	if err != nil {
		return nil, err
	}
	return file.Hotel(stored, &media.Album{})
}

func TestAbsentSectionsAreKept(t *testing.T) {
	h, err := over(inn(t), "rates: [{ rooms: [double], percent: 5 }]\nextras:\n")
	require.NoError(t, err)
	want := inn(t)
	want.Rates, want.Extras = []hotel.Rate{{Scope: hotel.Scope{Rooms: []string{"double"}}, Change: 50000}}, nil
	want.FileLines = map[string][]int{"rates": {1}}
	assert.Equal(t, want, h)
}

func TestKeptSectionsMustFitTheFile(t *testing.T) {
	_, err := over(inn(t), "features: [{ code: SEA_VIEW }, { code: BALCONY }]")
	require.ErrorContains(t, err, `stored rooms > double > features: unknown feature "PET_FRIENDLY"`)

	_, err = over(inn(t), "hotel: { name: Inn, timezone: UTC, currency: USD }")
	require.ErrorContains(t, err, "stored prices are in EUR: taxes, rooms, packages, extras, rates")
}

func TestStarterImportsWithAndWithoutItsExamples(t *testing.T) {
	h, err := hoteltest.Parse([]byte(hotelfile.Starter))
	require.NoError(t, err)
	assert.Len(t, h.Kinds, 1)

	filled := regexp.MustCompile(`(?m)^( *)# ([a-z]\w+:|  - )`).ReplaceAllString(hotelfile.Starter, "$1$2")
	h, err = hoteltest.Parse([]byte(strings.Replace(filled, "pictures/", "https://pictures.example/", 1)))
	require.NoError(t, err)
	assert.Len(t, h.Children, 2)
	assert.Len(t, h.Feeds, 1)
}

func TestDemoIsIllustrated(t *testing.T) {
	demo, pictures, err := hotelfile.DemoWithPictures()
	require.NoError(t, err)
	assert.True(t, demo.Demo)
	for _, kind := range demo.Kinds {
		assert.NotEmpty(t, kind.Description, kind.ID)
		assert.GreaterOrEqual(t, len(kind.Images), 2, kind.ID)
	}
	files, err := os.ReadDir("demo/pictures")
	require.NoError(t, err)
	assert.Len(t, pictures, len(files), "every embedded picture is used")
}
