package hotelfile

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
)

// slipsIn gives what is found in sound hotels that have each had a few values or keys replaced or added.
func slipsIn(t *testing.T, tries int) (found Faults) {
	random := rand.New(rand.NewPCG(1, 2))
	odd := []string{"", "0", "1", "-5", "400", "1.200", "0.5", "99999999999", "120%", "x y", "3-1", "20+", "2/3/2027", "2020-01-01", "true", "week", "5 hours"}
	scalar := func(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: value} }
	for _, h := range variedHotels(t) {
		for range tries {
			root := document(h)
			mappings := mappingsIn(root.Content[1+2*random.IntN(len(root.Content)/2)])
			for range min(len(mappings), 3) {
				in, other := mappings[random.IntN(len(mappings))], mappings[random.IntN(len(mappings))]
				at, from := 2*random.IntN(len(in.Content)/2), 2*random.IntN(len(other.Content)/2)
				switch given := scalar(odd[random.IntN(len(odd))]); random.IntN(4) {
				case 0:
					in.Content[at+1] = given
				case 1:
					in.Content = append(in.Content, text(guestKeys[random.IntN(len(guestKeys))]), given)
				case 2:
					in.Content[at] = other.Content[from]
				default:
					in.Content[at+1] = scalar(other.Content[from+1].Value)
				}
			}
			file := &File{root: root}
			_, err := file.Hotel(nil, nil)
			faults, _ := errors.AsType[Faults](err)
			found = append(append(found, faults...), file.Warnings...)
		}
	}
	return found
}

func mappingsIn(node *yaml.Node) (all []*yaml.Node) {
	if node.Kind == yaml.MappingNode && len(node.Content) > 0 {
		all = append(all, node)
	}
	for _, child := range node.Content {
		all = append(all, mappingsIn(child)...)
	}
	return all
}

// An entry whose values are of the wrong type falls back to English, which no check of the entries alone can see.
func TestFaultsAreWordedInEveryLanguage(t *testing.T) {
	kinds := map[string]locale.Phrase{}
	for _, fault := range slipsIn(t, 40) {
		if phrase, ok := errors.AsType[locale.Phrase](fault.Cause); ok {
			kinds[phrase.Key] = phrase
		}
	}
	require.Greater(t, len(kinds), 30)
	for key, phrase := range kinds {
		for _, l := range locale.Languages[1:] {
			require.NotEqual(t, phrase.Error(), l.Word(phrase), "%s in %s", key, l.Code)
			require.NotRegexp(t, `%!|<no value>|map\[`, l.Word(phrase)+phrase.Error())
		}
	}
}
