package hotel_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// refused is the field and kind of a refusal of bad input, or empty if there is no error.
func refused(t *testing.T, err error) string {
	if err == nil {
		return ""
	}
	why, ok := refusal.As(err)
	require.True(t, ok, err)
	assert.Equal(t, refusal.InvalidInput, why.Code)
	return why.Field + " " + why.Kind
}

func TestWhichStaysAGuestMayAskFor(t *testing.T) {
	for _, tc := range []struct{ arrival, departure, want string }{
		{"2027-06-01", "2027-06-02", ""},
		{"2027-06-01", "2027-07-01", ""},
		{"2027-06-01", "2027-07-02", "departure tooManyNights"},
		{"2027-05-31", "2027-06-02", "arrival arrivalPast"},
		{"2027-06-05", "2027-06-05", "departure noNights"},
		{"2027-06-05", "2027-06-04", "departure noNights"},
		{"2027-06-31", "soon", "arrival badDate"},
		{"2027-06-30", "soon", "departure badDate"},
	} {
		stay, err := hotel.ParseStay(tc.arrival, tc.departure)
		if err == nil {
			err = stay.Check(hotel.Date(2027, 6, 1), hotel.UsualMaxNights, "")
		}
		assert.Equal(t, tc.want, refused(t, err), tc)
	}
}

func TestWhichPartiesAGuestMayAskFor(t *testing.T) {
	for _, tc := range []struct {
		rooms int
		party hotel.Party
		want  string
	}{
		{1, hotel.NewParty(4, nil, []int{0, 17}), ""},
		{1, hotel.NewParty(5, nil, []int{0, 17}), "x.numberOfAdults tooManyGuests"},
		{2, hotel.NewParty(6, new(6), []int{3}), ""},
		{2, hotel.NewParty(7, new(6), nil), "x.numberOfAdults tooManyGuests"},
		{1, hotel.NewParty(1<<62, new(1<<62), nil), "x.numberOfAdults tooManyGuests"},
		{1, hotel.NewParty(0, new(2), nil), "x.numberOfAdults noAdult"},
		{1, hotel.NewParty(2, new(-1), nil), "x.numberOfChildren negativeChildren"},
		{1, hotel.NewParty(2, new(0), []int{5}), "x.childAges tooManyAges"},
		{1, hotel.NewParty(2, nil, []int{18}), "x.childAges badAge"},
		{1, hotel.NewParty(2, nil, []int{-1}), "x.childAges badAge"},
	} {
		assert.Equal(t, tc.want, refused(t, tc.party.Check(tc.rooms, "x.")), tc)
	}
}

func TestAChildWithoutAnAgeCountsAsSeventeen(t *testing.T) {
	party := hotel.NewParty(2, new(2), []int{4})
	assert.True(t, party.LacksAges())
	assert.Equal(t, []int{4, 17}, party.Ages())
	assert.True(t, party.Same(hotel.NewParty(2, nil, []int{17, 4})))
	assert.False(t, party.Same(hotel.NewParty(2, nil, []int{16, 4})))
	assert.False(t, party.Same(hotel.NewParty(1, new(2), []int{4})))
	assert.False(t, hotel.NewParty(2, nil, []int{4}).LacksAges())
}

func TestAnAbsurdNumberOfChildrenTakesNoMemory(t *testing.T) {
	absurd, couple := hotel.Party{Adults: 2, Children: 1_000_000}, hotel.Party{Adults: 2}
	assert.Zero(t, testing.AllocsPerRun(1, func() { absurd.Same(couple) }))
}

func TestChildBandsDecideBeds(t *testing.T) {
	banded := &hotel.Hotel{Profile: hotel.Profile{Children: []hotel.ChildBand{{MaxAge: 2, Price: 5_00}, {MaxAge: 11, Price: 20_00, Bed: true}}}}
	for _, tc := range []struct {
		hotel *hotel.Hotel
		party hotel.Party
		want  hotel.Occupancy
		beds  int
	}{
		{banded, hotel.NewParty(2, nil, []int{2}), hotel.Occupancy{Adults: 2, Cots: 1, Counted: 3, Sharing: 2}, 2},
		{banded, hotel.NewParty(1, nil, []int{0, 3, 11}), hotel.Occupancy{Adults: 1, ChildBeds: 2, Cots: 1, Counted: 4, Sharing: 3}, 3},
		{banded, hotel.NewParty(1, nil, []int{12}), hotel.Occupancy{Adults: 2, Counted: 2, Sharing: 2}, 2},
		{banded, hotel.NewParty(1, new(1), nil), hotel.Occupancy{Adults: 2, Counted: 2, Sharing: 2}, 2},
		{&hotel.Hotel{}, hotel.NewParty(1, new(2), []int{0}), hotel.Occupancy{Adults: 1, ChildBeds: 2, Counted: 3, Sharing: 3}, 3},
	} {
		require.NoError(t, tc.hotel.Prepare())
		occupancy := tc.hotel.Occupancy(tc.party)
		assert.Equal(t, tc.want, occupancy, tc.party)
		assert.Equal(t, tc.beds, occupancy.Beds(), tc.party)
	}
	assert.True(t, banded.ChildAgesMatter())
	taxed := &hotel.Hotel{Taxes: []hotel.Tax{{Charge: hotel.Charge{Share: 100_000}}}}
	require.NoError(t, taxed.Prepare())
	assert.False(t, taxed.ChildAgesMatter())
	taxed.Taxes[0].Exempt(16, 0)
	require.NoError(t, taxed.Prepare())
	assert.True(t, taxed.ChildAgesMatter())
}

func TestExtrasAreChosenByCodeOrName(t *testing.T) {
	h := &hotel.Hotel{Extras: []hotel.Extra{
		{Charge: hotel.Charge{Code: "BOARD", Name: "Media Pensión", Per: hotel.PerPersonNight}},
		{Charge: hotel.Charge{Code: "WALK", Name: "Dog", Per: hotel.PerStay}},
		{Charge: hotel.Charge{Code: "DOG", Name: "Pet", Per: hotel.PerNight}},
	}}
	for _, tc := range []struct {
		names, codes []string
		refused      string
	}{
		{names: nil},
		{names: []string{"pet", "media_pension", "board"}, codes: []string{"BOARD", "DOG"}},
		{names: []string{"DOG"}, codes: []string{"DOG"}},
		{names: slices.Repeat([]string{"walk"}, 20), codes: []string{"WALK"}},
		{names: slices.Repeat([]string{"walk"}, 21), refused: "extras tooManyExtras"},
		{names: []string{"DOG", "cat"}, refused: "extras unknownExtra"},
	} {
		chosen, err := h.ChooseExtras(tc.names, nil)
		assert.Equal(t, tc.refused, refused(t, err), tc.names)
		assert.Equal(t, tc.codes, hotel.ExtraCodes(chosen), tc.names)
	}

	_, err := h.ChooseExtras([]string{"cat"}, nil)
	assert.Equal(t, refusal.Invalid("extras", "unknownExtra", "given", "cat", "choices", []string{"BOARD", "WALK", "DOG"}), err)
	_, err = (&hotel.Hotel{}).ChooseExtras([]string{"cat"}, nil)
	assert.Equal(t, "extras noExtras", refused(t, err))

	assert.Equal(t, h.Extras, hotel.ExtrasOfRoom(h.Extras, true))
	assert.Equal(t, h.Extras[:1], hotel.ExtrasOfRoom(h.Extras, false), "a further room has only what is priced by the person")
}

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "",
		" -_- ":             "",
		"Media-Pensión":     "media pension",
		"pensio\u0301n":     "pension",
		"  KING__BED (2m)!": "king bed 2m",
		"Verbindungstür":    "verbindungstur",
		"ВИД на море":       "вид на море",
		"海景、阳台":             "海景 阳台",
		"किताब":             "किताब",
	} {
		assert.Equal(t, want, hotel.Fold(text), text)
	}
}
