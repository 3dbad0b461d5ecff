package booking

import (
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
)

func TestProcessesThatStartTogetherShareOneDemo(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db)
		cores := make([]*harness.Core, 6)
		var starting sync.WaitGroup
		for i := range cores {
			starting.Go(func() {
				var err error
				cores[i], err = hotel.TryCore()
				assert.NoError(t, err)
			})
		}
		starting.Wait()
		require.False(t, t.Failed())
		var logs string
		for _, core := range cores {
			require.Len(t, core.Search("2027-03-15", "2027-03-17", harness.Args{"limit": 10}).Recommendations, 10)
			require.Contains(t, core.Log.String(), "using database")
			logs += core.Log.String()
		}
		require.Equal(t, 1, strings.Count(logs, "the demo hotel is loaded"))
	})
}

func TestAReadOnlyCoreCannotWrite(t *testing.T) {
	core := harness.NewHotel(t, "").Core("--read-only", "--toolsets", "guest,staff,service")
	for tool, err := range core.Tools(t.Context(), nil) {
		require.NoError(t, err)
		require.True(t, tool.Annotations.ReadOnlyHint, tool.Name)
	}
	require.Contains(t, core.ToolNames(), "find_stay_options")
	core.Refused(fault.NotFound, "create_booking", harness.Stay("pkg_value_room101", "2027-03-15", "2027-03-17", "a@example.com"))
}

func TestStdoutCarriesOnlyTheProtocolAndTheCoreEndsWithItsInput(t *testing.T) {
	command := harness.NewHotel(t, "").Command("gauvendi-core")
	command.Stdin = strings.NewReader(strings.Join([]string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"pipe","version":"1"}}}`,
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
		`a stray line`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"get_hotel_info"}}`,
	}, "\n"))
	output, err := command.Output()
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	require.Len(t, lines, 3)
	for _, line := range lines {
		require.Equal(t, "2.0", harness.Decode[map[string]any](t, []byte(line))["jsonrpc"])
	}
	require.Contains(t, string(output), `"name":"gauvendi-hotel"`)
	require.Contains(t, lines[2], "Ocean Drive Hotel")
}

func TestABadSettingStopsTheStartAndIsNamed(t *testing.T) {
	for setting, name := range map[string]string{
		"GAUVENDI_TODAY=tomorrow":         "today",
		"GAUVENDI_TOOLSETS=guest,owner":   "toolsets",
		"GAUVENDI_PUBLIC_URL=example.com": "public-url",
		"GAUVENDI_READ_ONLY=perhaps":      "read-only",
		"GAUVENDI_DB=mysql://db/hotel":    "--db",
	} {
		output := harness.NewHotel(t, "", setting).Run()
		require.NotZero(t, output.ExitCode, setting)
		require.Contains(t, output.Stderr, name)
		require.Empty(t, output.Stdout)
	}
}

func TestWhereTheDatabaseComesFrom(t *testing.T) {
	hotel := harness.NewHotel(t, "")
	using := func(env ...string) string {
		command := hotel.Command("gauvendi-core", "check")
		command.Env = harness.WithoutRealBeds24(t, append([]string{"HOME=" + hotel.Dir, "XDG_DATA_HOME=" + filepath.Join(hotel.Dir, "data")}, env...))
		output, err := command.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}
	require.Contains(t, using("GAUVENDI_TODAY=", "GAUVENDI_READ_ONLY="), filepath.Join("data", "gauvendi", "hotel.db"), "an empty variable is one that is not set")
	hotel.File(".env", "GAUVENDI_DB=from-the-file.db\n")
	require.Contains(t, using(), "from-the-file.db")
	require.Contains(t, using("GAUVENDI_DB=from-outside.db"), "from-outside.db")

	address, err := url.Parse(pgtest.Database(t))
	require.NoError(t, err)
	hotel.File(".env", "")
	output := using("DB_HOST=127.0.0.1", "DB_PORT="+address.Port(), "DB_USER=hotel", "DB_PASSWORD=p@ss/word", "DB_NAME="+address.Path[1:])
	require.Contains(t, output, "postgres://"+address.Host+address.Path)
	require.NotContains(t, output, "word")
}

func TestARealHotelOpenToAnyoneIsWarned(t *testing.T) {
	const hotelFile = "hotel: {name: Inn, timezone: UTC, currency: EUR}\nrooms: [{id: a, number: '1', capacity: 2, rate: 50}]"
	hotel := harness.NewHotel(t, "").Import(hotelFile)
	for address, warned := range map[string]bool{"https://book.example.com": true, "http://127.0.0.1:8080": false} {
		output := hotel.Run("--public-url", address)
		require.Equal(t, warned, strings.Contains(output.Stderr, "set guarantee"), address)
	}
}
