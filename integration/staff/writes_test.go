package staff

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

func TestWhatIsInTheWayIsNamed(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		pinned := in.write("book_for_guest", inRoom("13", 10, 12)).Booking.ConfirmationNumber
		floating, inSuite := in.book(double, 11, 13), in.book(suite, 11, 12)
		room := in.booking(floating).Rooms[0].AssignedRoom
		block := func(room string) args { return args{"roomNumber": room, "from": day(11), "to": day(11)} }

		before := in.receipts()
		for _, refused := range []struct {
			tool      string
			arguments args
			names     string
		}{
			{"move_room", args{"confirmationNumber": floating, "roomNumber": "13"}, pinned},
			{"move_room", args{"confirmationNumber": pinned, "roomNumber": room}, floating},
			{"move_room", args{"confirmationNumber": floating, "roomNumber": "21"}, inSuite},
			{"block_room", block("21"), inSuite},
			{"block_room", block(room), floating},
			{"block_room", block("13").With(args{"moveBookings": true}), pinned},
			{"book_for_guest", inRoom("13", 11, 12).With(args{"ignoreRules": true, "expectedTotal": 110}), pinned},
		} {
			for _, confirm := range []bool{false, true} {
				refusal := in.staff.Refused(fault.RoomBooked, refused.tool, refused.arguments.With(args{"confirm": confirm}))
				assert.Contains(t, refusal.Message, refused.names)
			}
		}
		assert.Equal(t, before, in.receipts())
		assert.Equal(t, room, in.booking(floating).Rooms[0].AssignedRoom)

		moves := in.write("block_room", block(room).With(args{"moveBookings": true})).Moves
		assert.Equal(t, []wire.RoomMove{{ConfirmationNumber: floating, From: room, To: in.booking(floating).Rooms[0].AssignedRoom}}, moves)
	})
}

func TestARehearsalWritesNothingAndADoubleClickOnce(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		other := in.Core("--toolsets=staff").Client
		twice := func(tool string, arguments args) (done wire.StaffWrite) {
			t.Helper()
			before := in.receipts()
			confirmed := in.rehearse(tool, arguments)
			require.Equal(t, before, in.receipts(), tool)

			var clicks sync.WaitGroup
			var results [2]harness.Result
			for i, client := range []*harness.Client{in.staff, other} {
				clicks.Go(func() {
					var err error
					results[i], err = client.Try(tool, confirmed)
					assert.NoError(t, err)
				})
			}
			clicks.Wait()
			for _, result := range results {
				assert.Contains(t, []fault.Code{"", fault.NotFound, fault.InvalidState}, result.Code(), result.Text)
				if write := harness.Decode[wire.StaffWrite](t, result.Data); write.Status == "done" {
					require.Empty(t, done.Status, "%s took effect twice", tool)
					done = write
				}
			}
			require.NotNil(t, done.Receipt, tool)
			after := in.receipts()
			assert.Equal(t, []string{done.Receipt.ID, "staff"}, []string{after[0].ID, after[0].By})
			if tool != "erase_guest" {
				assert.Len(t, after, len(before)+1, tool)
			}
			return done
		}

		// With no room named, a second room would be there for a second click to take.
		call := inRoom("", 10, 12).With(args{"roomId": "double"})
		key := args{"confirmationNumber": twice("book_for_guest", call).Booking.ConfirmationNumber}
		twice("move_room", key.With(args{"roomNumber": "21"}))
		twice("move_room", key.With(args{"pinned": false}))
		twice("change_for_guest", key.With(args{"departure": day(13), "agreedTotal": 300}))
		twice("cancel_for_guest", key)
		twice("erase_guest", key)
		twice("unblock_room", args{"blockId": twice("block_room", args{"roomNumber": "11", "from": day(1), "to": day(2)}).ID})
		twice("set_rate", args{"removeId": twice("set_rate", args{"percent": 10}).ID})
		twice("set_restriction", args{"removeId": twice("set_restriction", args{"minStay": 2}).ID})
		assert.Len(t, in.exported(), 1)
	})
}

func TestStaffOverrideRulesPricesAndFees(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		july := inRoom("21", 130, 131)
		in.staff.Refused(fault.NoAvailability, "book_for_guest", july)
		july = july.With(args{"ignoreRules": true, "agreedTotal": 99.5})
		in.staff.Refused(fault.InvalidInput, "book_for_guest", july.With(args{"confirm": true}))
		in.staff.Refused(fault.PriceChanged, "book_for_guest", july.With(args{"confirm": true, "expectedTotal": 220}))
		booked := in.write("book_for_guest", july).Booking
		assert.Equal(t, []any{"confirmed", 99.5, "21", true}, []any{booked.Status, booked.TotalPrice, booked.Rooms[0].AssignedRoom, booked.Rooms[0].Pinned})

		charged, waived := args{"confirmationNumber": in.book(double, 1, 3)}, args{"confirmationNumber": in.book(suite, 1, 3)}
		shorter := waived.With(args{"departure": day(2)})
		assert.Equal(t, "waiveFee", in.staff.Refused(fault.InvalidState, "change_for_guest", shorter).Field)
		assert.InDelta(t, 220, in.write("change_for_guest", shorter.With(args{"waiveFee": true})).Booking.TotalPrice, 0)
		in.staff.Refused(fault.PriceChanged, "cancel_for_guest", charged.With(args{"confirm": true, "expectedFee": 0}))
		assert.Positive(t, *in.write("cancel_for_guest", charged).Fee)
		assert.Zero(t, *in.write("cancel_for_guest", waived.With(args{"waiveFee": true})).Fee)

		family := args{"confirmationNumber": in.book(double, 30, 32)}
		assert.InDelta(t, 440, in.write("change_for_guest", family.With(args{"roomId": "suite"})).Booking.TotalPrice, 0)
		in.write("change_for_guest", family.With(args{"guestDetails": args{"numberOfChildren": 2, "childAges": []int{4, 9}}}))
		assert.Empty(t, in.write("change_for_guest", family.With(args{"guestDetails": args{"numberOfChildren": 0}})).Booking.Rooms[0].ChildAges)

		upgraded := in.book(double, 20, 22)
		in.write("move_room", args{"confirmationNumber": upgraded, "roomNumber": "21"})
		seen := harness.Must[wire.BookingResult](in.guest, "get_booking", harness.Key(upgraded, emma)).Details
		assert.Equal(t, []any{"Suite", 220.0}, []any{seen.RoomName, seen.TotalPrice})
	})
}

func TestStaffConfirmAHold(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		in.importBookings("room,arrival,departure,guest,status,expires utc", "21,2027-03-10,2027-03-12,Ana Ruiz,pending,2099-01-01T00:00:00Z")
		held := in.find(args{"status": "pending"}).Bookings
		require.Len(t, held, 1)
		key := args{"confirmationNumber": held[0].ConfirmationNumber}
		confirmed := in.write("confirm_for_guest", key).Booking
		assert.Equal(t, []any{"confirmed", 440.0, 0.0}, []any{confirmed.Status, confirmed.TotalPrice, confirmed.Paid})
		assert.Equal(t, "unchanged", harness.Must[wire.StaffWrite](in.staff, "confirm_for_guest", key.With(args{"confirm": true, "expectedTotal": 440})).Status)
		in.write("cancel_for_guest", key)
		in.staff.Refused(fault.InvalidState, "confirm_for_guest", key)
	})
}

func TestRatesRulesAndBlocksReachTheNextSearchAndOutliveAnImport(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		offers := func(arrival, departure int) map[string]float64 {
			totals := map[string]float64{}
			for _, card := range in.guest.Search(day(arrival), day(departure), nil).Recommendations {
				totals[card.RoomID] = card.TotalPrice
			}
			return totals
		}
		asInTheFile := map[string]float64{"double": 220, "suite": 440}
		require.Equal(t, asInTheFile, offers(10, 12))

		rate := in.write("set_rate", args{"from": day(11), "to": day(11), "rooms": []string{"double"}, "price": 150})
		require.Len(t, rate.Samples, 1)
		assert.Equal(t, []float64{110, 165}, []float64{*rate.Samples[0].Before, *rate.Samples[0].After})
		rule := in.write("set_restriction", args{"from": day(10), "to": day(10), "minStay": 2})
		block := in.write("block_room", args{"roomNumber": "21", "from": day(11), "to": day(11)})
		for range 2 {
			assert.Equal(t, map[string]float64{"double": 275}, offers(10, 12))
			assert.Empty(t, offers(10, 11))
			assert.Equal(t, asInTheFile, offers(12, 14))
			in.Import(strings.Replace(innFile, "name: Inn", "name: The Inn", 1))
		}

		in.write("set_rate", args{"removeId": rate.ID})
		in.write("set_restriction", args{"removeId": rule.ID})
		in.write("unblock_room", args{"blockId": block.ID})
		assert.Equal(t, asInTheFile, offers(10, 12))
		assert.Len(t, offers(10, 11), 2)
	})
}

func TestBadArgumentsAreRefusedByName(t *testing.T) {
	t.Parallel()
	in := openInn(t, "")
	number := in.book(double, 10, 12)
	before := in.receipts()
	block := args{"roomNumber": "11", "from": day(1), "to": day(2), "confirm": true}
	for _, bad := range []struct {
		tool      string
		arguments args
		field     string
	}{
		{"block_room", block.With(args{"roomNumber": "99"}), "roomNumber"},
		{"block_room", block.With(args{"from": "2027-02-30"}), "from"},
		{"block_room", block.With(args{"to": day(0)}), "to"},
		{"block_room", block.With(args{"to": day(800)}), "to"},
		{"block_room", block.With(args{"from": day(-3), "to": day(-2)}), "to"},
		{"block_room", block.With(args{"reason": strings.Repeat("x", 201)}), "reason"},
		{"unblock_room", args{"blockId": 7}, "blockId"},
		{"move_room", args{"confirmationNumber": "BK0", "roomNumber": "12"}, "confirmationNumber"},
		{"move_room", args{"confirmationNumber": number, "room": 2}, "room"},
		{"change_for_guest", args{"confirmationNumber": number, "agreedTotal": 10.005}, "agreedTotal"},
		{"book_for_guest", inRoom("11", 1, 2).With(args{"roomId": "suite"}), "roomNumber"},
		{"set_rate", args{"confirm": true}, "price"},
		{"set_rate", args{"price": 90, "percent": 5}, "price"},
		{"set_rate", args{"percent": -101}, "percent"},
		{"set_rate", args{"percent": 5, "rooms": []string{"11"}}, "rooms"},
		{"set_rate", args{"percent": 5, "removeId": 1}, "removeId"},
		{"set_restriction", args{"minStay": 5, "maxStay": 2}, "minStay"},
		{"set_restriction", args{"removeId": 1, "confirm": true}, "removeId"},
		{"erase_guest", args{"confirm": true}, "email"},
		{"find_bookings", args{"cursor": "next"}, "cursor"},
		{"get_calendar", args{"nights": 94}, "nights"},
		{"get_occupancy", args{"to": day(2000)}, "to"},
		{"get_missed_searches", args{"days": 366}, "days"},
	} {
		result := in.staff.Call(bad.tool, bad.arguments)
		if assert.Contains(t, []fault.Code{fault.InvalidInput, fault.NotFound}, result.Code(), "%s %v: %s", bad.tool, bad.arguments, result.Text) {
			assert.Equal(t, bad.field, result.Fault.Field, result.Text)
		}
	}
	assert.Equal(t, before, in.receipts())
}
