package reviews_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

type args = harness.Args

// desk is the staff tools on one day.
type desk struct {
	*harness.Client
	t     *testing.T
	hotel *harness.Hotel
}

func atTheDesk(t *testing.T, test func(t *testing.T, d desk)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(inn)
		test(t, desk{h.Core("--toolsets", "staff").Client, t, h})
		h.Must("check")
	})
}

func (d desk) on(today string) desk {
	later := *d.hotel
	later.Env = []string{"GAUVENDI_TODAY=" + today}
	return desk{later.Core("--toolsets", "staff").Client, d.t, &later}
}

// write rehearses and confirms, and holds the write to the rehearsal's account.
func (d desk) write(tool string, arguments args) wire.StaffWrite {
	d.t.Helper()
	rehearsal, consent := harness.Must[wire.StaffWrite](d.Client, tool, arguments), args{"confirm": true}
	consent["expectedReview"] = rehearsal.ReviewVersion
	if tool == "book_for_guest" || tool == "change_for_guest" {
		consent["expectedTotal"] = rehearsal.Booking.TotalPrice
	}
	done := harness.Must[wire.StaffWrite](d.Client, tool, arguments.With(consent))
	require.Equal(d.t, "done", done.Status, done.Message)
	require.Equal(d.t, rehearsal.Changes, done.Changes)
	return done
}

func stayIn(room, arrival, departure string, guest args) args {
	return args{"roomNumber": room, "arrival": arrival, "departure": departure, "guestDetails": args{"numberOfAdults": 2}.With(guest)}
}

// book returns the argument that names the booking.
func (d desk) book(room, arrival, departure string, guest args) args {
	d.t.Helper()
	return args{"confirmationNumber": d.write("book_for_guest", stayIn(room, arrival, departure, guest)).Booking.ConfirmationNumber}
}

func (d desk) find(query args) (names []string, next string) {
	found := harness.Must[wire.FoundBookings](d.Client, "find_bookings", query)
	for _, b := range found.Bookings {
		names = append(names, b.GuestsOwnWords.LastName)
	}
	return names, found.NextCursor
}

func named(lastName string) args { return args{"lastName": lastName} }

func TestAGuestChangesRoomInMidStayAndPastNightsStayWhereTheyWereSlept(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		mover := d.book("1", "2027-03-01", "2027-03-08", named("Mover"))
		d.book("2", "2027-03-01", "2027-03-04", named("Leaver"))
		d = d.on("2027-03-04")

		assert.Contains(t, d.Refused(fault.RoomBooked, "move_room", mover.With(args{"roomNumber": "2", "from": "2027-03-03"})).Message, "Room 2 is taken by booking")
		assert.Contains(t, d.Refused(fault.InvalidInput, "move_room", mover.With(args{"roomNumber": "2", "from": "2027-03-05"})).Message, "to 2027-03-04")
		moved := d.write("move_room", mover.With(args{"roomNumber": "2"}))
		assert.Equal(t, []wire.EarlierRoom{{RoomNumber: "1", Arrival: "2027-03-01", Departure: "2027-03-04"}}, moved.Booking.Rooms[0].EarlierRooms)
		assert.Equal(t, "2027-03-04", moved.Changes[0].After.MovedOn)
		assert.InDelta(t, 700, moved.Booking.TotalPrice, 0)
		assert.Equal(t, "unchanged", harness.Must[wire.StaffWrite](d.Client, "move_room", mover.With(args{"roomNumber": "2", "confirm": true})).Status)

		assert.Contains(t, d.Refused(fault.RoomBooked, "book_for_guest", stayIn("1", "2027-03-03", "2027-03-05", named("Late"))).Message, mover["confirmationNumber"])
		d.Refused(fault.RoomBooked, "book_for_guest", stayIn("2", "2027-03-07", "2027-03-09", named("Late")))
		d.book("1", "2027-03-04", "2027-03-06", named("Next"))

		week := args{"from": "2027-03-01", "nights": 7, "roomId": "double", "byRoom": true}
		calendar := d.Call("get_calendar", week)
		assert.Equal(t, []int{1, 1, 1, 1, 1, 2, 2}, harness.Decode[wire.Calendar](t, calendar.Data).Kinds[0].Free)
		assert.Contains(t, calendar.Text, "Room 1, 2027-03-01 to 2027-03-04: "+moved.Booking.ConfirmationNumber)
		assert.Contains(t, calendar.Text, "Room 2, 2027-03-04 to 2027-03-08: "+moved.Booking.ConfirmationNumber)
		assert.Equal(t, 12, harness.Must[wire.Occupancy](d.Client, "get_occupancy", args{"from": "2027-03-01"}).Total.NightsSold)
		assert.Len(t, harness.Must[wire.DayResult](d.Client, "get_arrivals", args{}).Arrivals, 1, "a move is no arrival")

		d = d.on("2027-03-06")
		assert.Contains(t, d.Call("cancel_for_guest", mover).Text, "The stay has begun")
		upgraded := d.write("change_for_guest", mover.With(args{"roomId": "attic", "departure": "2027-03-09"})).Booking.Rooms[0]
		assert.InDelta(t, 5*100+3*80, upgraded.TotalPrice, 0, "slept nights keep their price")
		assert.Equal(t, "9", upgraded.AssignedRoom)
		assert.Len(t, upgraded.EarlierRooms, 2)
		d.hotel.Must("check")

		short := d.write("change_for_guest", mover.With(args{"departure": "2027-03-06", "waiveFee": true})).Booking.Rooms[0]
		assert.Equal(t, []any{"2", "Double", 1}, []any{short.AssignedRoom, short.RoomName, len(short.EarlierRooms)})
	})
}

func TestAPrivateNoteReachesNoGuestAndNoReceipt(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		const remark = "Rude on the phone"
		number := d.book("1", "2027-05-01", "2027-05-02", harness.Guest(email))
		assert.Equal(t, remark, d.write("set_note", number.With(args{"note": remark})).Booking.Note)
		assert.Contains(t, d.Call("find_bookings", args{}).Text, remark)
		assert.Contains(t, d.Call("set_note", number.With(args{"note": "Apologised"})).Text, `The note was: "`+remark)
		d.Refused(fault.InvalidInput, "set_note", number)
		d.Refused(fault.InvalidInput, "set_note", number.With(args{"note": strings.Repeat("é", 2001)}))

		guest, key := d.hotel.Core(), number.With(args{"email": email})
		for _, result := range []harness.Result{guest.Call("get_booking", key), guest.Call("cancel_booking", key), d.Call("list_receipts", number)} {
			require.Empty(t, result.Code())
			assert.NotContains(t, result.Text+string(result.Data), remark)
		}
		d.write("erase_guest", number)
		assert.NotContains(t, d.Call("find_bookings", args{}).Text, remark)
	})
}

func TestHistoryTellsEveryChangeInHotelTime(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		number := d.book("1", "2027-05-01", "2027-05-03", named("Gil"))
		changed := d.write("change_for_guest", number.With(args{"roomId": "attic", "guestDetails": args{"childAges": []int{1}}}))
		assert.Equal(t, []string{"room", "roomNumber", "party", "terms", "total"}, aspects(changed.Changes))

		result := d.Call("list_receipts", number)
		history := harness.Decode[wire.Receipts](t, result.Data)
		assert.Equal(t, changed.Changes, history.Receipts[0].Changes)
		assert.Equal(t, []string{"America/New_York", "USD"}, []string{history.TimeZone, history.Receipts[0].Currency})
		assert.Contains(t, result.Text, "in hotel time (America/New_York)")
		at, err := time.Parse(time.RFC3339, history.Receipts[0].At)
		require.NoError(t, err)
		zone, err := time.LoadLocation(history.TimeZone)
		require.NoError(t, err)
		assert.Contains(t, result.Text, at.In(zone).Format(time.DateTime))
	})
}

func TestAClerkCanEndAnAgreedPrice(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		booked := d.write("book_for_guest", stayIn("1", "2027-05-01", "2027-05-06", named("Gil")).With(args{"agreedTotal": 200})).Booking
		assert.Contains(t, d.Call("find_bookings", args{}).Text, "agreed price 200.00 USD")
		listed := d.write("change_for_guest", args{"confirmationNumber": booked.ConfirmationNumber, "listPrice": true}).Booking
		assert.InDelta(t, 500, listed.TotalPrice, 0)
		assert.False(t, listed.Rooms[0].Agreed)
	})
}

func TestStaffBookAYearFromYesterdayBySurnameAlone(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		number := d.book("1", "2027-02-28", "2028-02-28", named("Long"))
		assert.Contains(t, d.Refused(fault.InvalidInput, "change_for_guest", number.With(args{"departure": "2028-03-05"})).Message, "365")
		assert.NotEmpty(t, d.Call("book_for_guest", stayIn("2", "2027-02-27", "2027-03-02", named("Early"))).Code())
	})
}

func TestABlockIsEditedAndARefusalNamesWhatIsInTheWay(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		id := d.write("block_room", args{"roomNumber": "1", "from": "2027-05-01", "to": "2027-05-02", "reason": "Paint"}).ID
		guest := d.hotel.Core()
		number := d.book("1", "2027-05-06", "2027-05-07", named("Gil"))["confirmationNumber"]
		other := d.book("2", "2027-05-04", "2027-05-06", named("Ruiz"))["confirmationNumber"]
		d.book("3", "2027-05-05", "2027-05-06", named("Paz"))
		assert.Len(t, guest.Search("2027-05-05", "2027-05-06", nil).Recommendations, 2)

		assert.Contains(t, d.Refused(fault.RoomBooked, "block_room", args{"blockId": id, "to": "2027-05-06", "confirm": true}).Message, number)
		longer := d.write("block_room", args{"blockId": id, "to": "2027-05-05"})
		assert.Equal(t, "2027-05-02", longer.PreviousBlock.To)
		assert.Equal(t, []wire.CalendarBlock{{ID: id, RoomNumber: "1", From: "2027-05-01", To: "2027-05-05", ByStaff: true, Reason: "Paint"}},
			harness.Must[wire.Calendar](d.Client, "get_calendar", args{"from": "2027-05-01"}).Blocks)
		assert.Len(t, guest.Search("2027-05-05", "2027-05-06", nil).Recommendations, 1)

		full := d.Refused(fault.RoomBooked, "book_for_guest", stayIn("", "2027-05-03", "2027-05-08", named("Late")).With(args{"roomId": "double"})).Message
		assert.Contains(t, full, "The night of 2027-05-05 is full: room 1 has block")
		assert.Contains(t, full, other)

		d.write("block_room", args{"blockId": id, "roomNumber": "9", "reason": ""})
		assert.Equal(t, "unchanged", harness.Must[wire.StaffWrite](d.Client, "block_room", args{"blockId": id, "roomNumber": "9", "confirm": true}).Status)
		assert.Equal(t, "standard_double", guest.Search("2027-05-05", "2027-05-06", nil).Recommendations[0].ID)
		assert.Contains(t, d.Refused(fault.InvalidInput, "block_room", args{"roomNumber": "9", "to": "2027-05-06"}).Message, "from is required")
	})
}

func TestSearchFindsANameInOneWordAndARoomsGuestOfToday(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		d.book("1", "2027-03-01", "2027-03-03", named("O’Connor"))
		d.book("1", "2027-02-28", "2027-03-01", named("Leaving"))
		d.book("1", "2027-04-01", "2027-04-03", named("April"))
		d.book("1", "2027-05-01", "2027-05-03", named("May"))
		for _, query := range []string{"oconnor", "o'connor", "Connor"} {
			names, _ := d.find(args{"query": query})
			assert.Equal(t, []string{"O’Connor"}, names, query)
		}
		var all []string
		for page := (args{"query": "1", "limit": 1}); page["cursor"] != ""; {
			names, next := d.find(page)
			all, page["cursor"] = append(all, names...), next
		}
		assert.Equal(t, []string{"O’Connor", "Leaving", "May", "April"}, all)
	})
}

func TestAnErasureListsWhatWillGoAndLeavesWhatTheClerkKeeps(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		ann := args{"firstName": "Ann", "lastName": "Wall", "phone": "+44 20 7946 0958"}
		d.book("1", "2027-05-01", "2027-05-02", ann.With(args{"email": email}))
		d.book("1", "2027-06-01", "2027-06-02", ann.With(args{"phone": "020 7946 0958"}))
		colleague := d.book("2", "2027-05-01", "2027-05-02", args{"firstName": "Bo", "lastName": "Lee", "email": email})["confirmationNumber"]
		blocks := map[string]int64{}
		for reason, night := range map[string]string{"Paint the wall": "01", "Held for Ann Wall": "02", "Call 7946 0958": "03", "Bo Lee's cot": "04"} {
			blocks[reason] = d.write("block_room", args{"roomNumber": "9", "from": "2027-05-" + night, "to": "2027-05-" + night, "reason": reason}).ID
		}

		rehearsal := d.Call("erase_guest", args{"email": email})
		assert.Contains(t, rehearsal.Text, `"Bo Lee"`)
		listed := harness.Decode[wire.StaffWrite](t, rehearsal.Data).Erased
		require.Len(t, listed.List, 3)
		assert.Equal(t, "phone", listed.List[2].FoundBy)
		assert.Len(t, listed.Notes, 3)
		assert.Equal(t, "Paint the wall", listed.Mentions[0].Reason)

		d.Refused(fault.NotFound, "erase_guest", args{"email": email, "except": []string{"BKNOSUCH"}, "confirm": true})
		done := d.write("erase_guest", args{"email": email, "except": []any{colleague}, "exceptBlocks": []int64{blocks["Call 7946 0958"]}})
		assert.Equal(t, &wire.Erased{Bookings: 2, ComingBookings: 2}, done.Erased)
		names, _ := d.find(args{})
		assert.Equal(t, []string{"Lee", "", ""}, names)
		var reasons []string
		for _, block := range harness.Must[wire.Calendar](d.Client, "get_calendar", args{"from": "2027-05-01"}).Blocks {
			reasons = append(reasons, block.Reason)
		}
		assert.Equal(t, []string{"Paint the wall", "", "Call 7946 0958", "Bo Lee's cot"}, reasons)
	})
}
