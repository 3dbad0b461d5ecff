package hotelimport_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const guesthouse = `
hotel: { name: Mine, timezone: Europe/Lisbon, currency: EUR }
rooms:
  - { id: double, numbers: [1, 2], capacity: 2, rate: 100 }
  - { id: family, number: 3, capacity: 4, rate: { 2: 150, 4: 200 } }
`

func owner(h *harness.Hotel) *harness.Client { return h.Core("--toolsets", "staff").Client }

func read(c *harness.Client) wire.HotelFile { return harness.Must[wire.HotelFile](c, "get_hotel", nil) }

// saving is the arguments that confirm these sections at the present version.
func saving(c *harness.Client, sections string) harness.Args {
	return harness.Args{"sections": json.RawMessage(sections), "expectedVersion": read(c).Version, "confirm": true}
}

func valueOf[T any](t *testing.T, refusal *fault.Error, name string) T {
	encoded, err := json.Marshal(refusal.Values[name])
	require.NoError(t, err)
	return harness.Decode[T](t, encoded)
}

func TestEveryExampleIsTheSameAfterAWayThroughTheTools(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(harness.Path(t, "examples", "price-lists", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range append(files, harness.Path(t, "examples", "inn-hotel.yaml")) {
		from, to := harness.NewHotel(t, ""), harness.NewHotel(t, "")
		from.Must("import", file)
		source, target := owner(from), owner(to)
		stored := read(source)
		args := harness.Args{"sections": stored.Sections, "expectedVersion": stored.Version, "confirm": true}
		assert.Equal(t, "unchanged", harness.Must[wire.HotelUpdate](source, "update_hotel", args).Status, file)

		rehearsal := harness.Must[wire.HotelUpdate](target, "update_hotel", harness.Args{"sections": stored.Sections})
		assert.True(t, rehearsal.ReplacesDemo, file)
		assert.NotEmpty(t, rehearsal.Samples, file)
		done := harness.Must[wire.HotelUpdate](target, "update_hotel", args.With(harness.Args{"expectedVersion": rehearsal.Version}))
		assert.Equal(t, stored.Version, done.Version, file)
		assert.Equal(t, from.Must("export", "hotel"), to.Must("export", "hotel"), file)
	}
}

func TestARehearsalShowsTheTotalsThatChangeAndWritesNothing(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse)
	c, before := owner(h), h.Must("export", "hotel")
	args := saving(c, `{"rates": [{"from": "2027-08-01", "to": "2027-08-31", "rooms": ["family"], "price": 180}]}`)
	rehearsal := harness.Must[wire.HotelUpdate](c, "update_hotel", args.With(harness.Args{"confirm": false}))
	assert.Equal(t, before, h.Must("export", "hotel"))
	require.Len(t, rehearsal.Changes, 1)
	totals := map[string][2]float64{}
	for _, s := range rehearsal.Samples {
		totals[fmt.Sprint(s.RoomID, " ", s.Arrival, " ", s.Adults, "+", len(s.ChildAges))] = [2]float64{*s.Before, *s.After}
	}
	assert.Equal(t, [2]float64{300, 360}, totals["family 2027-08-01 2+0"])
	assert.Equal(t, [2]float64{400, 360}, totals["family 2027-08-01 3+0"], "a rise for two is a cut for more")

	done := harness.Must[wire.HotelUpdate](c, "update_hotel", args)
	assert.Equal(t, read(c).Version, done.Version)
	assert.NotNil(t, done.Receipt)
	assert.Contains(t, h.Must("quote", "family", "2027-08-01", "2027-08-03"), "360")
}

func TestARehearsalFindsTheOneChangedDayOfMany(t *testing.T) {
	t.Parallel()
	c := owner(harness.NewHotel(t, "").Import(guesthouse))
	var rates []harness.Args
	for day := range 200 {
		date := time.Date(2027, 4, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		rates = append(rates, harness.Args{"rooms": "double", "from": date, "to": date, "price": 120})
	}
	args := harness.Args{"sections": harness.Args{"rates": rates}}
	harness.Must[wire.HotelUpdate](c, "update_hotel", saving(c, `{}`).With(args))
	rates[150]["price"] = 12
	first := harness.Must[wire.HotelUpdate](c, "update_hotel", args).Samples[0]
	assert.Equal(t, []any{rates[150]["from"], 240.0, 132.0}, []any{first.Arrival, *first.Before, *first.After})
}

func TestOfTwoEditorsOneIsToldAndBookingsDisturbNeither(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(guesthouse)
		editors := []*harness.Client{owner(h), owner(h)}
		args := saving(editors[0], `{}`)
		h.Core().Confirm("create_booking", harness.Stay("standard_double", arrival, departure, email))
		harness.Must[wire.StaffWrite](editors[0], "set_restriction", harness.Args{"minStay": 2, "confirm": true})

		codes := make([]fault.Code, 2)
		var racing sync.WaitGroup
		for i, editor := range editors {
			racing.Go(func() {
				result, err := editor.Try("update_hotel", args.With(harness.Args{"sections": harness.Args{"extras": []harness.Args{{"code": "COT", "price": i + 1}}}}))
				assert.NoError(t, err)
				codes[i] = result.Code()
			})
		}
		racing.Wait()
		assert.ElementsMatch(t, []fault.Code{"", fault.InvalidState}, codes)
		unversioned := harness.Args{"sections": harness.Args{"extras": nil}, "confirm": true}
		assert.Equal(t, "expectedVersion", editors[0].Refused(fault.InvalidInput, "update_hotel", unversioned).Field)
	})
}

func TestEachFaultNamesItsField(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse + "rates: [{ rooms: family, percent: 5 }]")
	c, secret := owner(h), h.File("secret.svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`)
	h.Core().Confirm("create_booking", harness.Stay("standard_family", arrival, departure, email))
	const double = `{"id": "double", "numbers": ["1", "2"], "capacity": 2, "rate": 100}`
	for sections, fields := range map[string][]string{
		`{"hotel": {"name": "Mine", "currency": "EUR", "email": "x", "colur": "red"}}`:                   {"hotel.timezone", "hotel.email", "hotel.colur"},
		`{"rooms": [` + double + `, {"id": "family", "number": "1", "capacity": 4, "rate": {"2": -1}}]}`: {"rooms.1.number", "rooms.1.rate.2"},
		`{"rooms": [` + double + `]}`:                                 {"rates.0.rooms.0"},
		`{"rooms": [` + double + `], "rates": []}`:                    {"rooms"},
		`{"feeds": [["url"], {"room": "1", "url": "(hidden 00)"}]}`:   {"feeds.1.url"},
		`{"features": [{"code": "A", "images": ["` + secret + `"]}]}`: {"features.0.images.0"},
		`{"room": []}`: {"room"},
	} {
		refusal := c.Refused(fault.InvalidInput, "update_hotel", saving(c, sections))
		var found []string
		for _, f := range valueOf[[]wire.HotelFault](t, refusal, "faults") {
			found = append(found, f.Field)
			assert.Contains(t, refusal.Message, f.Message)
		}
		assert.ElementsMatch(t, fields, found, refusal.Message)
	}
}

func TestWhatTheDeskShowsIsInTheHotelsLanguageAndTheModelsTextInEnglish(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(strings.Replace(guesthouse, "EUR", "EUR, language: de", 1))
	c := owner(h)
	h.Core().Confirm("create_booking", harness.Stay("standard_family", arrival, departure, email))
	const double = `{"id": "double", "numbers": ["1", "9"], "capacity": 2}`
	for sections, wanted := range map[string]string{
		`{"rooms": [` + double + `]}`: `family würde entfernt\n +\S+, .*\d+\. \pL+ \d{4}`,
		`{"seasons": [{"id": "a", "dates": "1 Oct to 1 Jun"}, {"id": "b", "dates": "1 Jun to 30 Sep"}]}`: `der 1\. Juni gehört zu b und zu a,`,
	} {
		refusal := c.Call("update_hotel", saving(c, sections)).Fault
		require.NotNil(t, refusal, sections)
		assert.Regexp(t, wanted, valueOf[[]wire.HotelFault](t, refusal, "faults")[0].Message)
		assert.Regexp(t, wanted, refusal.Message)
	}
	assert.Contains(t, c.Call("add_picture", harness.Args{"data": []byte("no picture")}).Fault.Message, "kein Bild im Format")

	args := harness.Args{"sections": json.RawMessage(`{"rooms": [` + double + `, {"id": "family", "number": "3", "capacity": 4, "rate": 150}]}`)}
	rehearsal := harness.Must[wire.HotelUpdate](c, "update_hotel", args)
	assert.Contains(t, rehearsal.Warnings[0].Message, "double hat keinen Preis")
	assert.Contains(t, rehearsal.Notes[0], "Zimmer 2 wird zu Zimmer 9")
	assert.Contains(t, rehearsal.Changes[0].Lines[0], "rate entfernt")
	assert.Contains(t, fmt.Sprintf("%s", c.Call("update_hotel", args)), "Warning: double has no price")
}

func TestSecretsAreMaskedAndKept(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse + `pms: { url: "https://pms.example/s3cret" }
feeds: [{ room: 1, url: "https://a.example/s3cret" }, { room: 2, url: "https://b.example/s3cret" }]`)
	c := owner(h)
	assert.NotContains(t, fmt.Sprintf("%s", c.Call("get_hotel", nil)), "s3cret")
	sections := read(c).Sections
	second := sections["feeds"].([]any)[1].(map[string]any)["url"]
	result := c.Call("update_hotel", saving(c, fmt.Sprintf(`{"feeds": [{"room": "2", "name": "B", "url": %q}]}`, second)))
	require.Empty(t, result.Code())
	assert.NotContains(t, fmt.Sprintf("%s", result), "s3cret")
	assert.Contains(t, h.Must("export", "hotel"), "https://b.example/s3cret")
	assert.NotContains(t, h.Must("export", "hotel"), "a.example")

	// Anywhere else, a mask would come back as the secret itself.
	_ = c.Refused(fault.InvalidInput, "update_hotel", saving(c, fmt.Sprintf(`{"features": [{"code": "A", "images": [{"url": %q}]}]}`, second)))
}

func TestTheDemoIsEditedUntilARealHotelReplacesIt(t *testing.T) {
	t.Parallel()
	const own = `{"hotel": {"name": "Mine", "timezone": "Asia/Tokyo", "currency": "JPY"}, "rooms": [{"id": "a", "number": 1, "capacity": 2, "rate": 9000}]}`
	h := harness.NewHotel(t, "")
	c := owner(h)
	h.Core().Confirm("create_booking", harness.Stay("pkg_value_room101", arrival, departure, email))
	harness.Must[wire.HotelUpdate](c, "update_hotel", saving(c, `{"taxes": []}`))
	assert.Equal(t, "demo", read(c).State)

	assert.Equal(t, "replaceDemo", c.Refused(fault.InvalidInput, "update_hotel", saving(c, own)).Field)
	assert.Equal(t, 1, harness.Must[wire.HotelUpdate](c, "update_hotel", saving(c, own).With(harness.Args{"replaceDemo": true})).TrialBookings)
	assert.Equal(t, "own", read(c).State)
	assert.Equal(t, harness.NewHotel(t, "").Import(own).Must("export", "hotel"), h.Must("export", "hotel"))
}

func TestAnAddedPictureCanBeShown(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse)
	c := owner(h)
	file, err := os.ReadFile(harness.Path(t, "examples", "demo", "pictures", "city-view.svg"))
	require.NoError(t, err)
	url := harness.Must[wire.AddedPicture](c, "add_picture", harness.Args{"data": file}).URL
	harness.Must[wire.HotelUpdate](c, "update_hotel", saving(c, fmt.Sprintf(`{"features": [{"code": "VIEW", "images": [{"url": %q}]}]}`, url)))
	assert.Contains(t, h.Must("export", "hotel", "--pictures", h.Dir), url)
	assert.FileExists(t, filepath.Join(h.Dir, url))
	assert.Equal(t, "badPicture", c.Refused(fault.InvalidInput, "add_picture", harness.Args{"data": []byte("no picture")}).Kind)
	assert.Equal(t, "notAFile", c.Refused(fault.InvalidInput, "add_picture", harness.Args{"data": "not base64!"}).Kind)
}

func TestTheChecklistIsWhatDoctorSays(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(guesthouse)
	list, printed := harness.Must[wire.Checklist](owner(h), "get_checklist", nil), h.Run("doctor").Stdout
	require.Greater(t, len(list.Items), 5)
	for _, item := range list.Items {
		assert.Contains(t, printed, fmt.Sprintf("%-8s %s: %s\n", item.Level, item.Topic, item.Text))
	}
}
