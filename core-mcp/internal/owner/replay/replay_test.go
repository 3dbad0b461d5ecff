package replay_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/replay"
)

// In two rooms, the fourth guest finds room 1 taken on one night and room 2 on the next.
const smallLog = "\ufeff" + `Booked on,arrival,nights,room_type,cancelled_on
2027-01-01,2027-03-01,1,A,
2027-01-01,2027-03-02,1,A,2027-01-02
2027-01-01,2027-03-02,1,A,
2027-01-02,2027-03-01,2,A,
2027-01-02,2027-03-01,1,B,
2027-01-03,2027-04-01,0,A,
2027-01-03,2027-05-01,3,A,2027-01-03
2027-01-03,2027-06-01,1,A,2027-06-02
`

func TestRearrangingSeatsAGuestThatFixedRoomsRefuse(t *testing.T) {
	log, err := replay.ReadLog(strings.NewReader(smallLog), replay.Filter{RoomType: "A", Year: 2027})
	require.NoError(t, err)
	assert.Equal(t, 1, log.Unbookable)
	assert.Equal(t, []string{"A", "B"}, log.RoomTypes)

	for rearrange, want := range map[bool]replay.Tally{
		false: {Requests: 6, Refused: 1, FalseSoldOuts: 1, NightsSold: 2},
		true:  {Requests: 6, NightsSold: 4, Rearranged: 1, Moves: 1},
	} {
		tally, err := replay.Run(t.Context(), log.Requests, 2, rearrange)
		require.NoError(t, err)
		assert.Equal(t, want, tally)
	}
}

func TestFaultyLogs(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(smallLog))
	require.NoError(t, err)
	require.NoError(t, packer.Close())

	const header = "booked_on,arrival,nights\n"
	for text, want := range map[string]string{
		"":                                   "empty",
		"booked_on;arrival\n":                "no column booked_on",
		header + "2027-01-01,2027-02-29,1":   `line 2: arrival is "2027-02-29"`,
		header + "2027-01-01,2027-02-01,two": `line 2: nights is "two"`,
		header + "\n2027-03-01,2027-02-01,1": "line 3: the arrival on 2027-02-01 is before booked_on",
		header + "2027-01-01,2027-02-01":     "line 2: wrong number of fields",
		packed.String()[:packed.Len()-4]:     "cut short",
	} {
		_, err := replay.ReadLog(strings.NewReader(text), replay.Filter{})
		assert.ErrorContains(t, err, want)
	}
}

func resortLog(t *testing.T, filter replay.Filter) []replay.Request {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	if folder == "" {
		t.Skip("GAUVENDI_TEST_DATA names no folder with stays-resort.csv.gz")
	}
	file, err := os.Open(filepath.Join(folder, "stays-resort.csv.gz"))
	require.NoError(t, err)
	defer file.Close()
	log, err := replay.ReadLog(file, filter)
	require.NoError(t, err)
	return log.Requests
}

// expect compares with figures from a separate simulation, in which rooms are
// handed out at booking, the lowest first, or only on arrival.
func expect(t *testing.T, requests []replay.Request, rooms int, fixed, onArrival replay.Tally) {
	for rearrange, want := range map[bool]replay.Tally{false: fixed, true: onArrival} {
		tally, err := replay.Run(t.Context(), requests, rooms, rearrange)
		require.NoError(t, err)
		assert.Equal(t, rearrange, tally.Moves > 0)
		tally.Rearranged, tally.Moves = 0, 0
		assert.Equal(t, want, tally)
	}
}

func TestResortLogInFull(t *testing.T) {
	if os.Getenv("GAUVENDI_LONG_TESTS") != "1" {
		t.Skip("runs only with GAUVENDI_LONG_TESTS=1")
	}
	expect(t, resortLog(t, replay.Filter{RoomType: "A", Year: 2016}), 60,
		replay.Tally{Requests: 10907, Refused: 10907 - 8372, FalseSoldOuts: 1087, NightsSold: 18748},
		replay.Tally{Requests: 10907, Refused: 10907 - 8323, NightsSold: 19420})
}

func TestPartOfTheResortLog(t *testing.T) {
	expect(t, resortLog(t, replay.Filter{RoomType: "E", Year: 2015}), 8,
		replay.Tally{Requests: 878, Refused: 878 - 326, FalseSoldOuts: 73, NightsSold: 1232},
		replay.Tally{Requests: 878, Refused: 878 - 314, NightsSold: 1263})
}
