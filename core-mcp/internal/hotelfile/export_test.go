package hotelfile_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/hotelfile"
)

func parseFile(t *testing.T, path string) *hotel.Hotel {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	h, err := hotelfile.Parse(data)
	require.NoError(t, err)
	return h
}

func inn(t *testing.T) *hotel.Hotel { return parseFile(t, "../../../examples/inn-hotel.yaml") }

func TestExportImportsAgainUnchanged(t *testing.T) {
	demo, err := hotelfile.Demo()
	require.NoError(t, err)
	demo.Demo = false
	for _, h := range []*hotel.Hotel{demo, inn(t)} {
		exported, err := hotelfile.Export(h)
		require.NoError(t, err)
		again, err := hotelfile.Parse(exported)
		require.NoError(t, err)
		require.Equal(t, h, again)
	}
}
