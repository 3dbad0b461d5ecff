package inbound

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

func TestTheirStaysComeInChangeAndGo(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		changed, cancelled := in.beds24.Put(sold(double, "01", "03", "Ek")), in.beds24.Put(sold(double, "01", "04", "Li"))
		deleted := in.beds24.Put(sold(suite, "02", "05", "Wu"))
		closure := in.beds24.Put(there{RoomID: double, RoomQty: 2, Status: "black", Arrival: april("10"), Departure: april("12")})
		request := sold(suite, "10", "11", "Oz")
		request.Status = "request"
		requested := in.beds24.Put(request)
		in.beds24.Put(there{RoomID: suite, Status: "inquiry", Arrival: april("20"), Departure: april("22")})
		in.beds24.Put(sold(suite, "25", "25", "Dayuse"))

		assert.Equal(t, "Beds24: 3 bookings came in, 0 changed, 0 cancelled; 5 nights blocked, 0 freed.\n", in.Must("sync"))
		assert.Equal(t, []string{
			"Closed in Beds24 10-12", "Closed in Beds24 10-12", "Jo Ek 01-03", "Jo Li 01-04", "Jo Wu 02-05", "Requested in Booking.com 10-11",
		}, in.taken())
		assert.Contains(t, in.exported("channel", "reference", "total"), "Booking.com R-Ek 200.00")
		assert.Equal(t, "Beds24: no change.\n", in.Must("sync"))

		in.beds24.Edit(changed, func(b *there) { b.RoomID, b.Departure = suite, april("06") })
		in.beds24.Edit(cancelled, func(b *there) { b.Status = "cancelled" })
		in.beds24.Edit(closure, func(b *there) { b.RoomQty = 1 })
		in.beds24.Edit(requested, func(b *there) { b.Status = "confirmed" })
		in.beds24.Delete(deleted)
		assert.Equal(t, "Beds24: 1 booking came in, 1 changed, 2 cancelled; 0 nights blocked, 3 freed.\n", in.Must("sync"))
		assert.Equal(t, []string{"Closed in Beds24 10-12", "Jo Ek 01-06", "Jo Oz 10-11"}, in.taken())

		in.beds24.Edit(cancelled, func(b *there) { b.Status = "confirmed" })
		in.beds24.Delete(closure)
		in.Must("sync")
		assert.Equal(t, []string{"Jo Ek 01-06", "Jo Li 01-04", "Jo Oz 10-11"}, in.taken())
		assert.Len(t, in.exported("reference"), 4, "a revived stay is the booking that it was")
		assert.Empty(t, in.attention())
		assert.False(t, in.beds24.Heard("POST /bookings"), "nothing of theirs goes back")
	})
}

func TestAGroupIsOneBooking(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		first, second := sold(double, "01", "03", "Ek"), sold(suite, "01", "04", "Li")
		first.RoomQty, first.NumAdult, first.Price = 2, 3, 400.01
		master := in.beds24.Put(first)
		in.Must("sync")
		second.MasterID = master
		member := in.beds24.Put(second)
		in.Must("sync")
		assert.Equal(t, []string{"R-Ek 2 200.01", "R-Ek 1 200.00", "R-Ek 2 200.00"}, in.exported("reference", "adults", "total"))

		in.beds24.Delete(master)
		in.Must("sync")
		assert.Equal(t, []string{"Jo Li 01-04"}, in.taken())
		in.beds24.Edit(member, func(b *there) { b.Status = "cancelled" })
		in.Must("sync")
		assert.Empty(t, in.taken())
	})
}

func TestABadAnswerFreesNothing(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", section)
	in.beds24.Set(func(w *fakes.Beds24Ways) { w.PageSize, w.Window = 2, time.Second })
	var ids []int
	for _, name := range []string{"Ek", "Li", "Wu"} {
		ids = append(ids, in.beds24.Put(sold(double, "01", "03", name)))
	}
	in.Must("sync")
	all := in.taken()
	require.Len(t, all, 3)

	in.beds24.Next("GET /bookings", fakes.EmptyList)
	assert.Equal(t, "Beds24: no change.\n", in.Must("sync"), "the look-up by ID finds them")
	for name, glitch := range map[string]fakes.Beds24Glitch{"down": fakes.Down, "HTML": fakes.HTMLPage, "page": fakes.MissingPage, "empty": fakes.EmptyList} {
		in.beds24.Always("GET /bookings", glitch)
		output := in.Run("sync")
		assert.Equal(t, 1, output.ExitCode, name)
		assert.Equal(t, all, in.taken(), name)
		assert.NotEmpty(t, in.attention(), name)
		in.beds24.Recover()
		in.Must("sync")
		assert.Empty(t, in.attention(), name)
	}

	for _, id := range ids {
		in.beds24.Delete(id)
	}
	in.Must("sync")
	assert.Empty(t, in.taken(), "the calendar bears an empty list out")

	in.beds24.Put(sold(suite, "01", "03", "Oz"))
	in.Must("sync")
	in.beds24.Always("GET /bookings", fakes.EmptyList)
	assert.Contains(t, in.Run("sync").Stdout, "--confirm-empty beds24")
	in.Must("sync", "--confirm-empty", "beds24")
	assert.Empty(t, in.taken())
}

func TestManyStaysComeInOnceThoughTwoProcessesRead(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		const stays = 250
		for i := range stays {
			day := time.Date(2027, 5, 1+i/3, 0, 0, 0, 0, time.UTC)
			in.beds24.Put(there{RoomID: double, Arrival: day.Format(time.DateOnly), Departure: day.AddDate(0, 0, 1).Format(time.DateOnly), LastName: fmt.Sprint(i)})
		}
		other := in.Command("gauvendi-core", "sync")
		require.NoError(t, other.Start())
		in.Must("sync")
		require.NoError(t, other.Wait())
		assert.Len(t, in.exported("reference"), stays)
	})
}

func TestWhatTheHotelDoesToOurBookingThere(t *testing.T) {
	onEachDatabase(t, "", func(t *testing.T, in *inn) {
		number := in.book("double", "05", "08", "Ek")
		in.Import(section).Must("sync")
		require.Len(t, in.live(), 1)
		ours := in.live()[0]
		assert.Equal(t, "Beds24: no change.\n", in.Must("sync"))

		in.beds24.Edit(ours.ID, func(b *there) { b.Arrival, b.Departure = april("06"), april("10") })
		in.Must("sync")
		assert.Equal(t, []string{"Changed in Beds24 08-10", "Jo Ek 05-08"}, in.taken())
		assert.Contains(t, in.attention()["altered"], number)

		in.beds24.Edit(ours.ID, func(b *there) { b.Arrival, b.Departure = ours.Arrival, ours.Departure })
		in.Must("sync")
		assert.Equal(t, []string{"Jo Ek 05-08"}, in.taken())
		assert.Empty(t, in.attention())

		copied := ours
		copied.Arrival, copied.Departure = april("20"), april("21")
		copyID := in.beds24.Put(copied)
		in.beds24.Delete(ours.ID)
		in.Must("sync")
		assert.Equal(t, []string{"Changed in Beds24 20-21", "Jo Ek 05-08"}, in.taken())
		assert.Contains(t, in.attention()["altered"], "it is cancelled there")
		assert.Contains(t, in.attention()["stray"], fmt.Sprint(copyID))

		in.beds24.Edit(copyID, func(b *there) { b.Custom1 = "" })
		in.Must("sync")
		assert.Equal(t, []string{"Jo Ek 05-08", "Jo Ek 20-21"}, in.taken())
		assert.NotContains(t, in.attention(), "stray")

		in.write("cancel_for_guest", args{"confirmationNumber": number, "expectedFee": 0})
		in.Must("sync")
		assert.Empty(t, in.attention())
	})
}

func TestASyncDoesNotUndoAnErasure(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", section)
	stay := sold(double, "01", "03", "Quillfeather")
	stay.Email, stay.APIReference, stay.Arrival, stay.Departure = "jo@example.com", "77", "2027-02-27", harness.Today
	id := in.beds24.Put(stay)
	in.Must("sync")
	require.Contains(t, in.Must("export", "bookings"), "Quillfeather")
	in.write("erase_guest", args{"email": stay.Email})
	in.beds24.Edit(id, func(b *there) { b.Price = 250 })
	assert.Contains(t, in.Must("sync"), "1 changed")
	assert.NotContains(t, in.Must("export", "bookings"), "Quillfeather")
}

func TestTheWebhookIsOnlyACue(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		adapter := in.Adapter()
		post := func(path, body string) int {
			response, err := http.Post(adapter.URL+path, "application/json", strings.NewReader(body))
			require.NoError(t, err)
			defer response.Body.Close()
			return response.StatusCode
		}
		eventually := func(what string, is func() bool) {
			require.Eventually(t, is, harness.Patience, 50*time.Millisecond, what)
		}
		eventually("the first reading", func() bool { return len(in.attention()) == 0 })
		assert.Equal(t, http.StatusNotFound, post("/webhooks/beds24/guess", "{}"))
		path := strings.TrimSpace(in.Must("connect", "--webhook"))
		assert.Equal(t, http.StatusNotFound, post("/webhooks/beds24/guess", "{}"))

		id := in.beds24.Put(sold(double, "01", "03", "Ek"))
		assert.Equal(t, http.StatusOK, post(path, in.beds24.Webhook(id)))
		eventually("the stay", func() bool { return len(in.taken()) == 1 })

		in.beds24.Put(sold(double, "01", "03", "Li"))
		forged := strings.ReplaceAll(in.beds24.Webhook(id), "confirmed", "cancelled")
		require.Contains(t, forged, "cancelled")
		before := len(in.beds24.Requests())
		for range 60 {
			require.Equal(t, http.StatusOK, post(path, forged))
			time.Sleep(20 * time.Millisecond)
		}
		eventually("both stays", func() bool { return len(in.taken()) == 2 })
		assert.LessOrEqual(t, len(in.beds24.Requests())-before, 18, "15 cues, and the polls")

		renewed := strings.TrimSpace(in.Must("connect", "--renew-webhook"))
		assert.Equal(t, http.StatusNotFound, post(path, "{}"))
		assert.Equal(t, http.StatusOK, post(renewed, "not JSON"))
		assert.NotContains(t, adapter.Log.String(), "R-Ek")
		assert.NotContains(t, adapter.Log.String(), strings.TrimPrefix(path, "/webhooks/beds24/"))
	})
}
