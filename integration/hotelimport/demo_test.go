package hotelimport_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestOneOfSeveralStartingProcessesLoadsTheDemo(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db)
		cores, errs := make([]*harness.Core, 4), make([]error, 4)
		var starting sync.WaitGroup
		for i := range cores {
			starting.Go(func() { cores[i], errs[i] = h.TryCore() })
		}
		starting.Wait()
		logs := ""
		for i, core := range cores {
			require.NoError(t, errs[i])
			assert.Len(t, harness.Must[wire.HotelInfo](core.Client, "get_hotel_info", nil).Rooms, 10)
			require.NoError(t, core.Close())
			logs += core.Log.String()
		}
		assert.Equal(t, 1, strings.Count(logs, "the demo hotel is loaded"))
	})
}

func TestReplacingTheDemoLeavesNothingOfIt(t *testing.T) {
	const own = "hotel: { name: Mine, timezone: Asia/Tokyo, currency: JPY }\nrooms: [{ id: room_101, number: 101, capacity: 2, rate: 9000 }]"
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db)
		core := h.Core()
		trial := core.Confirm("create_booking", harness.Stay("pkg_value_room101", arrival, departure, email))
		core.Search(arrival, departure, nil)

		assert.Contains(t, refused(t, h, own), "--replace-demo")
		assert.Contains(t, refused(t, h, "rates: []", "--replace-demo"), "rooms: this section is missing")
		file := h.File("own.yaml", own)
		assert.Contains(t, h.Must("import", "--replace-demo", "--dry-run", file), "Would replace the demo hotel, and delete its 1 trial booking.")
		harness.Must[wire.BookingResult](core.Client, "get_booking", harness.Key(trial.ConfirmationNumber, email))

		assert.Contains(t, h.Must("import", "--replace-demo", file), "deleted its 1 trial booking.")
		_ = core.Refused(fault.NotFound, "get_booking", harness.Key(trial.ConfirmationNumber, email))
		cards := core.Search(arrival, departure, nil).Recommendations
		require.Len(t, cards, 1)
		assert.Equal(t, "standard_room101", cards[0].ID)
		assert.Equal(t, 18000.0, cards[0].TotalPrice)
		assert.Equal(t, harness.NewHotel(t, "").Import(own).Must("export", "hotel"), h.Must("export", "hotel"))

		booked := core.Confirm("create_booking", harness.Stay(cards[0].ID, arrival, departure, email))
		h.Import(edited(t, own, "9000", "9500"), "--replace-demo")
		harness.Must[wire.BookingResult](core.Client, "get_booking", harness.Key(booked.ConfirmationNumber, email))
		h.Must("check")
	})
}

func TestTheDemosFolderAndItsExportImportAnywhere(t *testing.T) {
	served := harness.NewHotel(t, "")
	served.Core()
	exported := served.Must("export", "hotel")
	assert.Equal(t, exported, harness.NewHotel(t, "").Import(exported).Must("export", "hotel"))

	copied := harness.NewHotel(t, "")
	copied.Must("import", harness.Path(t, "examples", "demo", "hotel.yaml"))
	assert.Equal(t, exported, copied.Must("export", "hotel"))
}

func TestHotelInfoAnswersInTextAlone(t *testing.T) {
	feed := "feeds: [{ room: 1, url: 'https://channel.example/secret.ics' }]"
	answer := harness.NewHotel(t, "").Import(innFile(t)+feed).Core().Call("get_hotel_info", nil)
	for _, fact := range []string{
		"Today at the hotel (Europe/Madrid) is 2027-03-01",
		"Free cancellation until 72 hours before check-in (15:00 hotel time on the day of arrival); after that it costs the first night",
		"up to age 2, free (needs no bed); up to age 11, 30.00 EUR a night",
		"IVA: 10%, included in the prices",
		"Tasa turística: 2.50 EUR per person and night, from age 13, for at most 7 nights",
		"Suite familiar (family): Sleeps 4. Vista al mar, Balcón",
		"No reembolsable (saver): Non-refundable",
		"Perro (DOG): 12.00 EUR per room and night",
	} {
		assert.Contains(t, answer.Text, fact)
	}
	assert.NotContains(t, answer.Text+string(answer.Data), "secret")
}
