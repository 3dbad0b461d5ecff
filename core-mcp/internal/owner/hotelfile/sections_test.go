package hotelfile

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/docs"
)

// variedHotels have, between them, every sort of entry.
func variedHotels(t *testing.T) (all []*hotel.Hotel) {
	paths, err := filepath.Glob("../../../../examples/price-lists/*.yaml")
	require.NoError(t, err)
	for _, path := range append(paths, "testdata/every-key.yaml") {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		file, err := Open(data)
		require.NoError(t, err)
		h, err := file.Hotel(nil, nil)
		require.NoError(t, err, path)
		all = append(all, h)
	}
	return all
}

func TestSectionsAreReadBackAsTheSameHotel(t *testing.T) {
	for _, h := range variedHotels(t) {
		sent, err := json.Marshal(Sections(h))
		require.NoError(t, err)
		// A client that decodes them has only floats, and no order of keys.
		var decoded any
		require.NoError(t, json.Unmarshal(sent, &decoded))
		sent, err = json.Marshal(decoded)
		require.NoError(t, err)
		file, err := OpenSections(sent, h)
		require.NoError(t, err)
		again, err := file.Hotel(nil, nil)
		require.NoError(t, err, h.Name)
		assert.Empty(t, Changes(h, again), h.Name)
		assert.Equal(t, Version(h), Version(again), h.Name)
	}
}

// The manual is all that an assistant knows of the format.
func TestTheManualNamesEveryKeyOfTheReader(t *testing.T) {
	var spoil func(*yaml.Node)
	spoil = func(node *yaml.Node) {
		for _, child := range node.Content {
			spoil(child)
		}
		if node.Kind == yaml.MappingNode {
			node.Content = append(node.Content, bare("zzzzzzzzzz"), bare(1))
		}
	}
	keys := map[string]string{}
	for _, h := range variedHotels(t) {
		root := document(h)
		spoil(root)
		_, err := (&File{root: root}).Hotel(nil, nil)
		var faults Faults
		require.ErrorAs(t, err, &faults)
		for _, fault := range faults {
			if _, listed, found := strings.Cut(fault.Cause.Error(), "The keys here are: "); found {
				for key := range strings.SplitSeq(listed, ", ") {
					keys[key] = fault.Field
				}
			}
		}
	}
	require.Greater(t, len(keys), 150)
	for key, place := range keys {
		named := regexp.MustCompile("`" + key + "`|\\b" + key + ":|[{,] " + key + "\\b").MatchString(docs.HotelFile + docs.Prices)
		assert.True(t, named, "neither hotel-file.md nor prices.md names %s, a key beside %s", key, place)
	}
}
