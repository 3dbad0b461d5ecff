package hotelfile_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func parseFile(t *testing.T, path string) *hotel.Hotel {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	h, err := hoteltest.Parse(data)
	require.NoError(t, err)
	return h
}

func inn(t *testing.T) *hotel.Hotel { return parseFile(t, "../../../../examples/inn-hotel.yaml") }

func everyKey(t *testing.T) *hotel.Hotel { return parseFile(t, "testdata/every-key.yaml") }

func TestExportImportsAgainUnchanged(t *testing.T) {
	demo, err := hoteltest.Demo()
	require.NoError(t, err)
	demo.Demo, demo.FileLines = false, nil
	for _, h := range []*hotel.Hotel{demo, inn(t), everyKey(t)} {
		exported, err := hotelfile.Export(h)
		require.NoError(t, err)
		again, err := hoteltest.Parse(exported)
		require.NoError(t, err)
		require.Equal(t, h, again)
	}
}

func TestExportLeavesOutTheLinesOfStaff(t *testing.T) {
	h := inn(t)
	h.Rates = append(h.Rates, hotel.Rate{Price: hotel.Flat(1), StaffID: 1})
	h.Restrictions = append(h.Restrictions, hotel.Restriction{StopSell: true, StaffID: 2})
	exported, err := hotelfile.Export(h)
	require.NoError(t, err)
	again, err := hoteltest.Parse(exported)
	require.NoError(t, err)
	require.Equal(t, inn(t), again)
}

func TestCheckHoldsAnEditedHotelToTheSameRules(t *testing.T) {
	h := inn(t)
	checked, err := hotelfile.Check(h)
	require.NoError(t, err)
	require.Equal(t, h, checked)

	h.Kinds[0].Numbers = []string{"11"}
	h.Kinds[2].Rate = hotel.Flat(-100)
	_, err = hotelfile.Check(h)
	require.EqualError(t, err, `rooms > double > numbers: the room number "11" is already used
rooms > family > rate: -1 is negative, which a price cannot be`)
}

// Whatever is accepted must come back from an export as the same hotel.
func FuzzParse(f *testing.F) {
	for _, path := range []string{"testdata/every-key.yaml", "starter.yaml", "../../../../examples/inn-hotel.yaml"} {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		f.Add(data)
	}
	f.Add([]byte(smallJSON))
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := hoteltest.Parse(data)
		if err != nil {
			require.ErrorAs(t, err, new(hotelfile.Faults))
			return
		}
		exported, err := hotelfile.Export(h)
		require.NoError(t, err)
		again, err := hoteltest.Parse(exported)
		require.NoError(t, err)
		require.Equal(t, h, again)
	})
}
