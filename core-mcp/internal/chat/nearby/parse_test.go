package nearby

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

var typePhrases = map[string]string{
	"find coffee shops near downtown": "coffee shop",
	"restaurants":                     "restaurant",
	"coffee shops":                    "coffee shop",
	"bars":                            "bar",
	"grocery stores":                  "grocery store",
	"banks":                           "bank",
	"pharmacies":                      "pharmacy",
	"gas stations":                    "gas station",
	"hotels":                          "hotel",
	"Italian restaurants":             "restaurant",
	"sushi":                           "restaurant",
	"pizza places":                    "restaurant",
	"tacos":                           "restaurant",
	"Thai food":                       "restaurant",
	"hair salons":                     "hair salon",
	"gyms":                            "gym",
	"auto repair":                     "auto repair",
	"dentists":                        "dentist",
	"veterinarians":                   "veterinarian",
	"mechanic":                        "auto repair",
	"vet":                             "veterinarian",
	"coffee shops or bakeries":        "coffee shop,bakery",
	"find parking near there":         "parking",
	"something near Times Square":     "business",
	"find a xylophone tuner":          "business",
	"tacos or coffee":                 "restaurant,coffee shop",
	"where can I park?":               "parking",
	"a coffee joint":                  "coffee shop",
	"a hotel with parking":            "hotel",
	"coffee near central park":        "coffee shop",
	"a bank near the train station":   "bank",
	"no bars or pubs, just coffee":    "coffee shop",
	"¿dónde comer?":                   "restaurant",
	"una cafetería o una panadería":   "coffee shop,bakery",
	"farmacias cerca del hotel":       "pharmacy",
}

func TestTypes(t *testing.T) {
	for query, want := range typePhrases {
		result := ask(t, new(Service), query)
		assert.Equal(t, strings.Split(want, ","), result.BusinessTypes, query)
		assert.Equal(t, result.BusinessTypes[0], result.BusinessType, query)
	}
}

var locationPhrases = map[string]string{
	"find coffee shops near downtown":                "downtown",
	"bars near Times Square":                         "Times Square",
	"bars downtown Seattle":                          "downtown Seattle",
	"bars by Central Park":                           "Central Park",
	"bars near me":                                   "near me",
	"bars nearby":                                    "nearby",
	"bars close by":                                  "close by",
	"bars within walking distance":                   "within walking distance",
	"bars within 2 miles of Boston Common":           "Boston Common",
	"bars within 2 miles of the hotel":               "the hotel",
	"bars in the mission district":                   "mission district",
	"bars near 123 Main Street open now":             "123 Main Street",
	"bars in la jolla, ca for two":                   "la jolla, ca",
	"bars in my area":                                "in my area",
	"bars in 94103":                                  "94103",
	"pizza chicago":                                  "chicago",
	"BARS IN NEW YORK":                               "NEW YORK",
	"Coffee Shops Near Pike Place Market":            "Pike Place Market",
	"bars in portland, or":                           "portland, or",
	"bars in St. Louis on Friday":                    "St. Louis",
	"bars in the French Quarter":                     "French Quarter",
	"bars in São Paulo":                              "São Paulo",
	"a table for Ann and me in Truro at 8 pm in May": "Truro",
	"a pub near my sister's hotel for six":           "my sister's hotel",
	"a Truro Beach bar":                              "Truro Beach",
	"cenar en la Plaza Mayor":                        "Plaza Mayor",
}

func TestLocations(t *testing.T) {
	for query, want := range locationPhrases {
		result := ask(t, new(Service), query)
		assert.Equal(t, want, result.Location, query)
		assert.Nil(t, result.Ambiguity, query)
		assert.Greater(t, result.Confidence.Location, 0.6, query)
	}
}

var filterPhrases = map[string]string{
	"4-star":                    `{"rating":4}`,
	"4-star rated":              `{"rating":4}`,
	"5 stars":                   `{"rating":5}`,
	"rated above 4.2":           `{"rating":4.2}`,
	"highly rated":              `{"rating":4}`,
	"top rated":                 `{"rating":4.5}`,
	"good reviews":              `{"rating":4}`,
	"open now":                  `{"openNow":true}`,
	"open late":                 `{"openLate":true}`,
	"24 hours":                  `{"open24Hours":true}`,
	"open on Sunday":            `{"openOn":"sunday"}`,
	"open at 9 pm tomorrow":     `{"openOn":"tomorrow","openAt":"21:00"}`,
	"open until 10":             `{"openAt":"21:59"}`,
	"cheap":                     `{"price":1}`,
	"affordable":                `{"price":2}`,
	"expensive":                 `{"price":3}`,
	"fine dining":               `{"price":4}`,
	"$":                         `{"price":1}`,
	"$$":                        `{"price":2}`,
	"$$$":                       `{"price":3}`,
	"under $30":                 `{}`,
	"with wifi":                 `{"attributes":["wifi"]}`,
	"outdoor seating":           `{"attributes":["outdoor seating"]}`,
	"delivery available":        `{"attributes":["delivery"]}`,
	"wheelchair accessible":     `{"attributes":["wheelchair accessible"]}`,
	"with parking":              `{"attributes":["parking"]}`,
	"within 2 miles":            `{"distance":{"value":2,"unit":"miles"}}`,
	"within 3 km":               `{"distance":{"value":3,"unit":"km"}}`,
	"less than 5km away":        `{"distance":{"value":5,"unit":"km"}}`,
	"within half a mile":        `{"distance":{"value":0.5,"unit":"miles"}}`,
	"10 minute drive":           `{"distance":{"value":10,"unit":"minutes","mode":"drive"}}`,
	"walking distance":          `{"distance":{"value":15,"unit":"minutes","mode":"walk"}}`,
	"close by":                  `{"distance":{"value":2,"unit":"km"}}`,
	"in 10 minutes":             `{}`,
	"Italian":                   `{"cuisine":"italian"}`,
	"southern Brazilian food":   `{"cuisine":"brazilian"}`,
	"south american":            `{"cuisine":"south american"}`,
	"Thai food":                 `{"cuisine":"thai"}`,
	"sushi or pizza places":     `{"cuisine":"sushi","otherCuisines":["pizza"]}`,
	"tacos":                     `{"cuisine":"tacos"}`,
	"not expensive":             `{"price":2}`,
	"that isn't too pricey":     `{"price":2}`,
	"nothing fancy":             `{"price":2}`,
	"not cheap":                 `{"price":3}`,
	"without wifi":              `{"exclude":["wifi"]}`,
	"but no sushi or pizza":     `{"exclude":["sushi","pizza"]}`,
	"that doesn't need wifi":    `{}`,
	"not necessarily open":      `{}`,
	"no music, with wifi":       `{"attributes":["wifi"]}`,
	"cheap 4-star, open, wi-fi": `{"rating":4,"price":1,"openNow":true,"attributes":["wifi"]}`,
}

func TestFilters(t *testing.T) {
	for phrase, want := range filterPhrases {
		got, err := json.Marshal(ask(t, new(Service), "restaurants "+phrase).Filters)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(got), phrase)
	}
	assert.Equal(t, wire.PlaceFilters{Price: 2, Cuisine: "italian", OtherCuisines: []string{}, Attributes: []string{"outdoor seating"}},
		ask(t, new(Service), "un restaurante italiano no muy caro con terraza").Filters)
}

func TestMarkupIsStripped(t *testing.T) {
	result := ask(t, new(Service), "<b>coffee</b>\x00 in <a href='x'>Boston</a><script>bars('<i>')</script> <5km")
	assert.Equal(t, "coffee in Boston 5km", result.OriginalQuery)
	assert.Equal(t, []string{"coffee shop"}, result.BusinessTypes)
}

func TestVocabularyIsConsistent(t *testing.T) {
	v := words()
	assert.Equal(t, roleFiller, role(1)<<slices.Index(roleNames, "filler"), "a role lacks its name")
	for _, file := range []languageFile{v.en, v.translations["es"]} {
		for name := range file.Roles {
			assert.Contains(t, roleNames, name)
		}
		for _, section := range []struct{ used, canonical map[string]string }{
			{file.Types, v.en.Types}, {file.Hints, v.en.Types}, {file.Includes, v.en.Types},
			{file.Cuisines, v.en.Cuisines}, {file.Serves, v.en.Cuisines}, {file.Attributes, v.en.Attributes}, {file.Days, v.en.Days},
		} {
			for name := range section.used {
				assert.Contains(t, section.canonical, name)
			}
		}
	}
	for _, name := range knownTypes() {
		assert.Equal(t, []string{name}, parse(name, nil).types)
		assert.Contains(t, v.translations["es"].Types, name, "every type has a Spanish label")
	}
}

func FuzzSearch(f *testing.F) {
	for _, phrases := range []map[string]string{typePhrases, locationPhrases, filterPhrases} {
		for phrase := range phrases {
			f.Add(phrase, "in Portland")
		}
	}
	h := seaside(f)
	f.Fuzz(func(t *testing.T, first, second string) {
		var s Service
		for _, in := range []wire.PlacesInput{{Query: first}, {Query: second}, {BusinessType: first, Location: second}} {
			in.ConversationID = "fuzz"
			result, err := s.Search(h, friday(h), "", in)
			if err != nil {
				require.True(t, hoteltest.Refused(err, refusal.InvalidInput), "%v", err)
				continue
			}
			require.True(t, result.Location != "" || result.Ambiguity != nil, "no place and no question")
			require.Contains(t, append(knownTypes(), genericType, "kayak hire"), result.BusinessType)
			require.NotContains(t, result.OriginalQuery+result.Location, "<")
			require.True(t, utf8.ValidString(Text(result)))
			_, err = json.Marshal(result)
			require.NoError(t, err)
		}
	})
}

func knownTypes() []string { return slices.Sorted(maps.Keys(words().en.Types)) }
