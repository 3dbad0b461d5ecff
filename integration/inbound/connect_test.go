package inbound

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/wire"
)

func (in *inn) blockRoom(room, from, to string) {
	in.write("block_room", args{"roomNumber": room, "from": april(from), "to": april(to), "reason": "Paint"})
}

func TestConnectingMatchesWhatIsOnBothSides(t *testing.T) {
	onEachDatabase(t, "", func(t *testing.T, in *inn) {
		in.Env = append(in.Env, "BEDS24_REFRESH_TOKEN=")
		in.Must("import", "--as", "bookings", in.File("old.csv", "reference,room,arrival,departure,guest,total\n"+
			"R-Ek,11,2027-04-01,2027-04-03,Jo Ek,200\nR-Gone,12,2027-04-01,2027-04-03,Jo Gone,200\n"))
		in.beds24.Put(sold(double, "01", "04", "Ek"))
		gone := sold(double, "01", "03", "Gone")
		gone.Status = "cancelled"
		in.beds24.Put(gone)

		typedTwice := in.book("suite", "05", "07", "Li")
		typed := in.beds24.Put(there{RoomID: suite, Arrival: april("05"), Departure: april("07"), LastName: "LI, Jo"})
		in.book("double", "05", "07", "Copied")
		in.beds24.Put(sold(double, "05", "07", "Copied"))
		onlyHere := in.book("double", "10", "12", "Here")
		in.beds24.Put(sold(double, "10", "12", "There"))
		in.blockRoom("21", "20", "21")
		in.beds24.Put(there{RoomID: suite, Status: "black", Arrival: april("20"), Departure: april("22")})
		before := in.taken()

		assert.Contains(t, in.Run("connect").Stderr, "--invite-code")
		code := in.beds24.Invite()
		rehearsal := in.Must("connect", "--invite-code", code)
		t.Log(rehearsal)
		assert.Regexp(t, `double +3 +5001 Double Room +3\nsuite +1 +5002 Junior Suite +1`, rehearsal)
		assert.Contains(t, rehearsal, "Would come in: 1 booking")
		assert.Contains(t, rehearsal, "matched: 5.")
		assert.Contains(t, rehearsal, "Would go out: 1 room.\n  2027-04-10 to 2027-04-12, Jo Here: "+onlyHere)
		assert.Equal(t, before, in.taken())
		assert.NotContains(t, in.Must("export", "hotel"), "beds24")
		assert.False(t, in.beds24.Heard("POST /bookings"))

		in.Must("connect", "--confirm")
		assert.Equal(t, []string{"Jo Copied 05-07", "Jo Ek 01-04", "Jo Here 10-12", "Jo Li 05-07", "Jo There 10-12", "Paint 20-22"}, in.taken())
		assert.Len(t, in.live(), 6)
		assert.Equal(t, "Beds24: no change.\n", in.Must("sync"))

		in.write("cancel_for_guest", args{"confirmationNumber": typedTwice, "expectedFee": 0})
		in.Must("sync")
		for _, stay := range in.live() {
			assert.NotEqual(t, typed, stay.ID)
		}
	})
}

func TestAnEmptyListDoublesNothing(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "")
	in.book("double", "05", "07", "Li")
	in.beds24.Put(there{RoomID: double, Arrival: april("05"), Departure: april("07"), LastName: "Li"})
	in.beds24.Always("GET /bookings", fakes.EmptyList)
	assert.Equal(t, 1, in.Import(section).Run("sync").ExitCode)
	in.beds24.Recover()
	in.Must("sync")
	assert.Len(t, in.live(), 1)
	assert.Len(t, in.taken(), 1)
}

func TestConnectRefusesAMappingThatCannotBe(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "")
	assert.Contains(t, in.Run("connect", "--room", "attic=5001").Stderr, `no room type "attic"`)
	assert.Contains(t, in.Run("connect", "--room", "double=7").Stderr, "5001 (Double Room)")
	assert.Contains(t, in.Run("connect", "--room", "double=5001", "--room", "suite=5001").Stderr, "two of yours")
	assert.Regexp(t, `suite +1 +\(not sold there\)`, in.Must("connect", "--room", "suite="))
	in.beds24.SetRooms(fakes.Beds24Room{ID: 1, Name: "Doble A", Qty: 2}, fakes.Beds24Room{ID: 2, Name: "Doble B", Qty: 2})
	assert.Contains(t, in.Run("connect", "--confirm").Stderr, "Say which is which")
}

func TestChangingTheSectionSendsNoGuestAway(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		in.beds24.Put(sold(double, "01", "03", "Ek"))
		inSuite, leaves := in.beds24.Put(sold(suite, "01", "03", "Li")), in.beds24.Put(sold(double, "05", "07", "Wu"))
		in.beds24.Put(there{RoomID: double, RoomQty: 2, Status: "black", Arrival: april("10"), Departure: april("12")})
		in.Must("sync")

		in.Import(`channelManager: { provider: beds24, propertyId: 1234, rooms: { double: 5001 } }`)
		in.beds24.Edit(inSuite, func(b *there) { b.Departure = april("04") })
		in.Must("sync")
		all := []string{"Closed in Beds24 10-12", "Closed in Beds24 10-12", "Jo Ek 01-03", "Jo Li 01-04", "Jo Wu 05-07"}
		require.Equal(t, all, in.taken())

		assert.Contains(t, in.Must("import", in.File("off.yaml", "channelManager: null")), "3 bookings and 2 block(s) keep their rooms")
		assert.Equal(t, all, in.taken())
		assert.Empty(t, in.attention())
		found := harness.Must[wire.FoundBookings](in.staff.Client, "find_bookings", args{"query": "Wu"})
		require.Len(t, found.Bookings, 1)
		in.write("cancel_for_guest", args{"confirmationNumber": found.Bookings[0].ConfirmationNumber, "expectedFee": 0})
		in.beds24.Edit(leaves, func(b *there) { b.Status = "cancelled" })

		in.Import(section).Must("sync")
		assert.Equal(t, all[:4], in.taken())
		assert.False(t, in.beds24.Heard("POST /bookings"))
	})
}

func TestTroubleIsToldWithWhatToDo(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", section)
	assert.Contains(t, in.attention()["stale"], "has not been read yet")

	in.beds24.SetRooms(fakes.Beds24Room{ID: double, Name: "Double Room", Qty: 4}, fakes.Beds24Room{ID: dorm, Name: "Dorm", Qty: 1})
	assert.Contains(t, in.Run("doctor").Stdout, "4 there, 3 here", "doctor asks, and needs no sync first")
	in.beds24.Put(sold(dorm, "01", "03", "Ek"))
	in.Must("sync")
	found := in.attention()
	assert.Len(t, found, 3)
	assert.Contains(t, found["count"], "4 there, 3 here")
	assert.Contains(t, found["unmapped"], `5003 ("Dorm")`)
	assert.Contains(t, found["unmapped"], "1 coming stay left out")
	assert.Contains(t, found["type"], "no room type 5002")

	in.beds24.SetRooms(fakes.Beds24Room{ID: double, Name: "Double Room", Qty: 3}, fakes.Beds24Room{ID: dorm, Name: "Dorm", Qty: 1})
	in.Must("connect", "--room", "suite=5003", "--confirm")
	assert.Equal(t, []string{"Jo Ek 01-03"}, in.taken())
	assert.Empty(t, in.attention())

	in.beds24.Put(sold(dorm, "02", "04", "Li"))
	in.Must("sync")
	assert.Len(t, in.exported("reference"), 2, "an overbooking comes in too")
	assert.Regexp(t, `(?i)overbook`, in.staff.Call("get_attention", nil).Text)

	in.beds24.RevokeKeys()
	assert.Equal(t, 1, in.Run("sync").ExitCode)
	assert.Contains(t, in.attention()["key"], "--invite-code")
	assert.Contains(t, in.Run("doctor").Stdout, "--invite-code")
	assert.Contains(t, in.Must("connect", "--invite-code", in.beds24.Invite()), "The new key is stored")
	assert.Empty(t, in.attention())

	in.beds24.Always("", fakes.TooMany)
	assert.Equal(t, 1, in.Run("sync").ExitCode)
	assert.Contains(t, in.attention()["credits"], "within 5 minutes")
}

func TestARoomTypeThatIsSoldOnlyThereNeedsNoAttention(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "")
	beds := fakes.Beds24Room{ID: dorm, Name: "Dorm", Qty: 8}
	in.beds24.SetRooms(roomTypes[0], roomTypes[1], beds)
	in.beds24.Put(sold(dorm, "01", "03", "Ek"))
	assert.Contains(t, in.Must("connect", "--room", "suite="), `5003 ("Dorm") is not mapped`, "it may be the suite")
	assert.NotContains(t, in.Must("connect", "--confirm"), "ATTENTION")
	exported := in.Must("export", "hotel")
	assert.Contains(t, exported, "notSoldHere: [5003]")
	assert.Equal(t, "Beds24: no change.\n", in.Import(exported).Must("sync"))

	in.beds24.SetRooms(roomTypes[0], roomTypes[1], beds, fakes.Beds24Room{ID: 5004, Name: "Attic", Qty: 1})
	assert.Contains(t, in.Must("connect", "--invite-code", in.beds24.Invite()), "The new key is stored")
	assert.Contains(t, in.attention()["unmapped"], "Attic")
	assert.NotContains(t, in.attention()["unmapped"], "Dorm")
}

func TestAChannelThatGoesRoundTheManagerNeedsAttention(t *testing.T) {
	t.Parallel()
	other := fakes.StartChannelManager(t)
	in := newInn(t, "", "channelManager: { provider: beds24, propertyId: 1234, rooms: { double: 5001 } }")
	in.Env = append(in.Env, other.Settings()...)
	in.Import(fmt.Sprintf("pms: { url: %q }\nfeeds: [{ room: '21', name: Vrbo, url: %q }, { room: '11', name: Airbnb, url: %q }]",
		other.URL, other.Publish("/21.ics", fakes.Calendar()), other.Publish("/11.ics", fakes.Calendar())))
	assert.Contains(t, in.attention()["feed"], "nights that Airbnb takes")
	assert.NotRegexp(t, "Vrbo|PMS", in.attention()["feed"])
	other.List(`{"kind": "double", "arrival": "2027-04-01", "departure": "2027-04-03"}`)
	in.Must("sync")
	assert.Contains(t, in.attention()["feed"], "nights that the hotel's PMS takes")
}

func TestAGuestsBookingThatIsAStayOfSeveralRoomsThereIsKeptThere(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "")
	guests := in.Core()
	number := guests.Confirm("create_booking", harness.Stay("standard_double", april("05"), april("07"), "ana@example.com").
		With(args{"additionalRooms": []args{{"recommendationId": "standard_double", "numberOfAdults": 2}}})).ConfirmationNumber
	in.write("record_payment", args{"confirmationNumber": number, "amount": 150, "method": "cash"})
	id := in.beds24.Put(there{
		RoomID: double, RoomQty: 2, Arrival: april("05"), Departure: april("07"), NumAdult: 4, LastName: "Ruiz", Email: "ana@example.com", Price: 400,
	})
	assert.Contains(t, in.Must("connect"), fmt.Sprintf("%s is its number %d, and is changed there", number, id))
	in.Must("connect", "--confirm")
	assert.Equal(t, []string{"Ruiz 05-07", "Ruiz 05-07"}, in.taken())
	assert.False(t, in.beds24.Heard("POST /bookings"))
	found := harness.Must[wire.FoundBookings](in.staff.Client, "find_bookings", args{"query": number}).Bookings
	require.Len(t, found, 1)
	assert.Equal(t, []any{true, 400.0, 150.0}, []any{found[0].KeptElsewhere, found[0].TotalPrice, found[0].Paid})

	in.beds24.Edit(id, func(b *there) { b.RoomQty = 1 })
	in.Must("sync")
	assert.Len(t, in.taken(), 1)
}

func TestAnotherPropertyGetsEveryStayOnceThoughItsNumbersAreTheSame(t *testing.T) {
	onEachDatabase(t, section, func(t *testing.T, in *inn) {
		in.beds24.Put(sold(double, "01", "03", "Moved"))
		in.beds24.Put(sold(double, "05", "07", "Left"))
		in.Must("sync")
		in.book("suite", "10", "12", "Ours")
		in.Must("sync")
		old, before := in.beds24, in.live()
		require.Len(t, before, 3)

		in.beds24 = fakes.StartBeds24(t, roomTypes...)
		in.beds24.Set(func(w *fakes.Beds24Ways) { w.Property = 5678 })
		in.Env = append(in.Env, "BEDS24_BASE_URL="+in.beds24.BaseURL())
		in.beds24.Put(sold(double, "20", "22", "First"))
		in.beds24.Put(sold(double, "01", "03", "Moved"))
		require.Equal(t, before[2].ID, in.beds24.Put(sold(suite, "24", "26", "Third")))
		in.Must("connect", "--invite-code", in.beds24.Invite(), "--property", "5678", "--confirm")

		assert.Equal(t, []string{"Jo First 20-22", "Jo Left 05-07", "Jo Moved 01-03", "Jo Ours 10-12", "Jo Third 24-26"}, in.taken())
		var names []string
		for _, stay := range in.live() {
			names = append(names, stay.LastName)
		}
		assert.ElementsMatch(t, []string{"First", "Left", "Moved", "Ours", "Third"}, names)
		assert.Equal(t, before, old.Bookings())
		assert.Equal(t, "Beds24: no change.\n", in.Must("sync"))
	})
}
