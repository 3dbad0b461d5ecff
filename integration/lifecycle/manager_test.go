package lifecycle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const (
	theirSuite, theirDouble = 5001, 5002
	posting                 = "POST /bookings"
	managerSection          = "channelManager: { provider: beds24, propertyId: 1234, rooms: { suite: 5001, double: 5002 }, %s }"
)

// managedInn also sells through a channel manager.
type managedInn struct {
	*inn
	there *fakes.Beds24
}

func newManagedInn(t *testing.T, location, profile string) managedInn {
	there := fakes.StartBeds24(t, fakes.Beds24Room{ID: theirSuite, Name: "Suite", Qty: 1}, fakes.Beds24Room{ID: theirDouble, Name: "Double", Qty: 6})
	return managedInn{newInn(t, location, "EUR", profile, there.Settings()...), there}
}

// open connects and serves. The first reading is over by then, so a stay that is sold there next is unknown here for a while.
func (in managedInn) open(more string) managedInn {
	in.Import(fmt.Sprintf(managerSection, more))
	in.serve()
	eventually(in.t, "the first comparison", func() bool { return in.count(`manager_sender WHERE state LIKE '%matched%'`) == 1 })
	in.quiet()
	return in
}

func (in managedInn) sellThere(room, inDays, nights int) int {
	in.t.Helper()
	id, sold := in.there.Sell(fakes.Beds24Booking{RoomID: room, Arrival: date(inDays), Departure: date(inDays + nights), Channel: "booking", LastName: "Portal"})
	require.True(in.t, sold)
	return id
}

func place(room, from, to int) string { return fmt.Sprint(room, " ", date(from), " ", date(to)) }

// ours lists our stays that take a room there, once all is sent.
func (in managedInn) ours() (stays []fakes.Beds24Booking) {
	in.t.Helper()
	eventually(in.t, "everything to be sent", func() bool { return in.count("manager_errands") == 0 })
	return slices.DeleteFunc(in.there.Bookings(), func(b fakes.Beds24Booking) bool { return b.Custom1 == "" || b.Status == "cancelled" })
}

func (in managedInn) has(places ...string) {
	in.t.Helper()
	var found []string
	for _, b := range in.ours() {
		found = append(found, fmt.Sprint(b.RoomID, " ", b.Arrival, " ", b.Departure))
	}
	require.ElementsMatch(in.t, places, found)
}

func (in managedInn) writes() (n int) {
	for _, request := range in.there.Requests() {
		if request.Route == posting {
			n++
		}
	}
	return n
}

// agreed is the arguments with a yes to what their rehearsal shows.
func (in managedInn) agreed(tool string, arguments harness.Args) harness.Args {
	in.t.Helper()
	return arguments.With(harness.Args{"confirm": true, "expectedTotal": harness.Must[wire.BookingResult](in.Client, tool, arguments).Details.TotalPrice})
}

func TestABookingIsThereBeforeItIsConfirmedAndGoesWhenCancelled(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newManagedInn(t, location, "").open("")
		request := in.agreed("create_booking", stay(suite, 14, "ana@example.com"))
		assert.Zero(t, in.writes(), "a rehearsal")
		ana := guest{"ana@example.com", harness.Must[wire.BookingResult](in.Client, "create_booking", request)}
		require.Equal(t, "confirmed", ana.Status)
		require.Zero(t, in.there.Free(theirSuite, date(14)))
		assert.True(t, harness.Must[wire.BookingResult](in.Client, "create_booking", request).Replayed)
		sent := in.ours()[0]
		assert.Equal(t, []any{ana.ConfirmationNumber, "Thompson", 2, 440.0, 1}, []any{sent.Custom1, sent.LastName, sent.NumAdult, sent.Price, in.writes()})
		in.mail.Await(desk, "New booking")
		in.quiet()
		assert.Len(t, in.mail.To(ana.email, ""), 1)

		in.Confirm("modify_booking", ana.key().With(harness.Args{"guestDetails": harness.Args{"lastName": "Ruiz"}}))
		assert.Equal(t, "Ruiz", in.ours()[0].LastName)
		in.Confirm("cancel_booking", ana.key())
		in.has()
		in.Must("check")
	})
}

func TestARoomThatWasSoldThereIsRefusedUnderEveryGuarantee(t *testing.T) {
	t.Parallel()
	for _, guarantee := range []string{"none", "email", "card", "payment", "transfer"} {
		t.Run(guarantee, func(t *testing.T) {
			t.Parallel()
			in := newManagedInn(t, "", "bankDetails: IBAN ES91, guarantee: "+guarantee).open("")
			request := in.agreed("create_booking", stay(suite, 14, "ana@example.com").With(harness.Args{"idempotencyKey": "0123456789abcdef"}))
			in.sellThere(theirSuite, 15, 1)
			for range 2 {
				assert.Equal(t, "roomGone", in.Refused(fault.RoomBooked, "create_booking", request).Kind)
			}
			in.has()
			in.quiet()
			assert.Empty(t, in.mail.All())
			if in.stripe != nil {
				assert.Empty(t, in.stripe.Sessions())
			}

			ben := in.book(double, 14, "ben@example.com")
			in.has(place(theirDouble, 14, 16))
			assert.Empty(t, ben.RoomCheck)
			if guarantee != "none" {
				assert.Equal(t, []string{"pending", guarantee}, []string{ben.Status, ben.Guarantee})
				in.mail.Await(ben.email, "Please")
				in.runOut(ben)
				in.mail.Await(ben.email, "hold has expired")
				in.has()
			}
			in.Must("check")
		})
	}
}

func TestAGroupIsThereWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	group := func(inDays int) harness.Args {
		return stay(double, inDays, "ana@example.com").With(harness.Args{"additionalRooms": []harness.Args{{"recommendationId": suite, "numberOfAdults": 1}}})
	}
	request := in.agreed("create_booking", group(14))
	in.sellThere(theirSuite, 14, 1)
	_ = in.Refused(fault.RoomBooked, "create_booking", request)
	in.has()

	ana := guest{"ana@example.com", in.Confirm("create_booking", group(20))}
	in.has(place(theirDouble, 20, 22), place(theirSuite, 20, 22))
	in.Confirm("cancel_booking", ana.key().With(harness.Args{"room": 1}))
	in.has(place(theirSuite, 20, 22))
}

func TestNoGlitchDoublesOrLosesABooking(t *testing.T) {
	t.Parallel()
	for name, glitch := range map[string]fakes.Beds24Glitch{
		"lost reply": fakes.LostReply, "lost request": fakes.LostRequest, "timeout": fakes.GatewayTimeout, "partial write": fakes.PartialWrite,
		"web page": fakes.HTMLPage, "down": fakes.Down, "too many": fakes.TooMany, "late": fakes.Late(time.Second),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := newManagedInn(t, "", "").open("")
			in.there.Next(posting, glitch)
			ana := in.book(double, 14, "ana@example.com")
			in.awaitStatus(ana, "confirmed")
			in.has(place(theirDouble, 14, 16))

			in.there.Next(posting, fakes.Beds24Glitch{}, glitch)
			in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(17)}))
			in.has(place(theirDouble, 14, 17))
			in.there.Next(posting, glitch)
			in.Confirm("cancel_booking", ana.key())
			if name != "late" {
				in.has()
			}
			// A change that arrives after the cancellation brings the stay back there, until the next reading.
			eventually(t, "nothing to be left there", func() bool { return len(in.ours()) == 0 || in.Run("sync").ExitCode == 0 && len(in.ours()) == 0 })
		})
	}
}

func TestAnotherProcessFinishesWhatAKilledOneBegan(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newManagedInn(t, location, "")
		in.Import(fmt.Sprintf(managerSection, ""))
		doomed := in.Core()
		in.Client = doomed.Client
		request := in.agreed("create_booking", stay(double, 14, "ana@example.com"))
		in.there.Next(posting, fakes.SlowReply(time.Minute))
		go func() { _, _ = doomed.Try("create_booking", request) }()
		eventually(t, "the stay to be made", func() bool { return len(in.there.Bookings()) == 1 })
		doomed.Kill()

		in.serve()
		in.mail.Await("ana@example.com", "is confirmed")
		in.has(place(theirDouble, 14, 16))
		assert.Equal(t, 1, in.writes())
	})
}

func TestWhileItIsDownNothingIsConfirmedOrAskedFor(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "guarantee: payment, bankDetails: IBAN ES91").open("")
	staff := in.clerk()
	in.there.Always("", fakes.Down)
	lucky, unlucky, late := in.book(double, 14, "lucky@example.com"), in.book(suite, 14, "unlucky@example.com"), in.book(double, 20, "late@example.com")
	assert.Equal(t, []any{"pending", "waiting", false, "", ""}, []any{lucky.Status, lucky.RoomCheck, lucky.BookingConfirmed, lucky.Guarantee, lucky.PaymentURL})
	assert.Nil(t, lucky.BankTransfer)
	assert.Contains(t, lucky.Message, "The outcome follows by email")
	for tool, more := range map[string]harness.Args{
		"confirm_for_guest": nil, "record_payment": {"amount": 220, "method": "cash"}, "change_for_guest": {"departure": date(18)},
	} {
		assert.Equal(t, "awaitsRoom", staff.Refused(fault.InvalidState, tool, lucky.with(more)).Kind)
	}
	assert.Contains(t, staff.Call("get_attention", harness.Args{}).Text, "Not yet sent to the channel manager")
	in.runOut(late)
	assert.Contains(t, in.mail.Await(late.email, "could not confirm").Text, "could not make sure in time")
	assert.Equal(t, "unanswered", in.get(late).RoomCheck)
	assert.Empty(t, in.stripe.Sessions())
	assert.Empty(t, in.mail.To(lucky.email, ""))

	in.sellThere(theirSuite, 14, 1)
	in.there.Recover()
	in.Run("sync")
	in.mail.Await(lucky.email, "Please pay")
	assert.Contains(t, in.mail.Await(unlucky.email, "could not confirm").Text, "sold elsewhere")
	in.has(place(theirDouble, 14, 16))
	assert.Len(t, in.stripe.Sessions(), 1)
	in.Must("check")
}

func TestAHotelCanChooseToSellWhileItIsDown(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("sellWhileDown: true")
	in.there.Always("", fakes.Down)
	ana := in.book(suite, 14, "ana@example.com")
	require.Equal(t, "confirmed", ana.Status)
	in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(17)}))
	in.sellThere(theirSuite, 14, 1)
	in.there.Recover()
	in.Run("sync")
	in.has(place(theirSuite, 14, 17))
	assert.Equal(t, "confirmed", in.get(ana).Status)
}

func TestAChangeHasItsNightsThereFirstOrLeavesTheBookingAsItWas(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newManagedInn(t, location, "").open("")
		ana := in.book(suite, 14, "ana@example.com")
		id := in.ours()[0].ID
		change := func(from, to int) harness.Args {
			return in.agreed("modify_booking", ana.key().With(harness.Args{"arrival": date(from), "departure": date(to)}))
		}
		_ = in.Refused(fault.PriceChanged, "modify_booking", change(13, 17).With(harness.Args{"expectedTotal": 1}))
		assert.Equal(t, 1, in.writes(), "nothing is taken for a change that the guest has not agreed to")

		wider := change(13, 17)
		in.sellThere(theirSuite, 16, 1)
		_ = in.Refused(fault.RoomBooked, "modify_booking", wider)
		in.has(place(theirSuite, 14, 16))
		assert.Equal(t, ana.Details, in.get(ana).Details)

		// Its own night is the kind's last, and is not in its way.
		harness.Must[wire.BookingResult](in.Client, "modify_booking", change(13, 15))
		in.has(place(theirSuite, 13, 15))
		in.Confirm("modify_booking", ana.key().With(harness.Args{"recommendationId": double}))
		in.has(place(theirDouble, 13, 15))
		assert.Equal(t, []any{id, 220.0}, []any{in.ours()[0].ID, in.ours()[0].Price})

		in.there.Always("", fakes.Down)
		assert.Equal(t, "pending", harness.Must[wire.BookingResult](in.Client, "modify_booking", change(13, 16)).Status)
		assert.Nil(t, harness.Must[wire.BookingResult](in.Client, "modify_booking", change(13, 14)).PendingChange, "a later change replaces it")
		in.there.Recover()
		in.Run("sync")
		in.has(place(theirDouble, 13, 14))
		in.Must("check")
	})
}

func TestALatePaymentNeedsItsRoomThereAgain(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "guarantee: payment, holdMinutes: 5").open("")
	lucky, unlucky := in.hold(10, "lucky@example.com"), in.hold(20, "unlucky@example.com")
	for _, g := range []guest{lucky, unlucky} {
		in.runOut(g)
		in.mail.Await(g.email, "hold has expired")
	}
	in.has()
	in.sellThere(theirSuite, 21, 1)
	in.pay(lucky)
	in.pay(unlucky)
	assert.Equal(t, []string{"confirmed", "expired"}, []string{in.get(lucky).Status, in.get(unlucky).Status})
	assert.Empty(t, in.refunded(lucky))
	assert.Equal(t, []int64{44000}, in.refunded(unlucky))
	in.has(place(theirSuite, 10, 12))
	assert.Equal(t, []any{lucky.email, 440.0}, []any{in.ours()[0].Email, in.ours()[0].Price})
	in.Must("check")
}

func TestAWaitingGuestGetsAFreedRoomOnlyIfItIsFreeThereToo(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	wait := func(inDays int, email string) guest {
		return guest{email, in.Confirm("schedule_booking", stay(suite, inDays, email).With(harness.Args{"maxTotalPrice": 500}))}
	}
	first, second := in.book(suite, 10, "first@example.com"), in.book(suite, 20, "second@example.com")
	lucky, unlucky := wait(10, "lucky@example.com"), wait(21, "unlucky@example.com")
	// The cancellation must reach them first, even if it takes two tries.
	in.there.Next(posting, fakes.LostRequest)
	in.Confirm("cancel_booking", first.key())
	assert.Contains(t, in.mail.Await(lucky.email, "is confirmed").Text, "became available")

	in.sellThere(theirSuite, 22, 1)
	in.Confirm("cancel_booking", second.key())
	in.has(place(theirSuite, 10, 12))
	assert.Equal(t, "scheduled", in.get(unlucky).Status)
	in.quiet()
	assert.Len(t, in.mail.To(unlucky.email, ""), 1)
	in.Must("check")
}

func TestWhatStaffDoGoesOut(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "guarantee: email").open("")
	staff := in.clerk()
	sure := harness.Args{"confirm": true}
	booked := harness.Must[wire.StaffWrite](staff.Client, "book_for_guest", stay(double, 0, "ana@example.com").With(sure).With(harness.Args{"expectedTotal": 220}))
	require.Equal(t, "confirmed", booked.Booking.Status)
	ana := guest{"ana@example.com", wire.BookingResult{ConfirmationNumber: booked.Booking.ConfirmationNumber}}
	staff.does("move_room", ana, harness.Args{"roomNumber": "16"})
	assert.Equal(t, 1, in.writes(), "they do not know our rooms' numbers")
	staff.does("move_room", ana, harness.Args{"roomNumber": "1"})
	in.has(place(theirSuite, 0, 2))

	staff.does("mark_stay", ana, harness.Args{"as": "noShow"})
	in.has()
	staff.does("mark_stay", ana, harness.Args{"as": "arrived"})
	in.has(place(theirSuite, 0, 2))
	staff.does("mark_stay", ana, harness.Args{"as": "expected"})
	staff.does("mark_stay", ana, harness.Args{"as": "noShow"})
	in.has()
	in.sellThere(theirSuite, 1, 1)
	assert.Equal(t, "managerDeclined", staff.Refused(fault.RoomBooked, "mark_stay", ana.with(harness.Args{"as": "arrived"}).With(sure)).Kind)

	block := harness.Must[wire.StaffWrite](staff.Client, "block_room",
		sure.With(harness.Args{"roomNumber": "12", "from": date(5), "to": date(6), "reason": "Leak"}))
	in.has(place(theirDouble, 5, 7))
	assert.Equal(t, "black", in.ours()[0].Status)
	assert.False(t, in.there.Heard(posting, "Leak"))
	harness.Must[wire.StaffWrite](staff.Client, "block_room", sure.With(harness.Args{"blockId": block.ID, "to": date(8)}))
	in.has(place(theirDouble, 5, 9))
	harness.Must[wire.StaffWrite](staff.Client, "unblock_room", sure.With(harness.Args{"blockId": block.ID}))
	in.has()
	in.quiet()
	assert.Empty(t, in.mail.To(desk, "New booking"))
}

func TestWhatTheHotelDidThereIsNotUndone(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	ana, ben := in.book(double, 14, "ana@example.com"), in.book(double, 20, "ben@example.com")
	sent := in.ours()
	in.there.Edit(sent[0].ID, func(b *fakes.Beds24Booking) { b.Status = "cancelled" })
	in.there.Delete(sent[1].ID)
	in.Confirm("modify_booking", ana.key().With(harness.Args{"guestDetails": harness.Args{"lastName": "Ruiz"}}))
	in.Confirm("cancel_booking", ben.key())
	in.has()
	assert.Equal(t, "confirmed", in.get(ana).Status)

	in.Confirm("modify_booking", ana.key().With(harness.Args{"departure": date(17)}))
	in.has(place(theirDouble, 14, 17))
}

func TestARefusedCancellationNeedsAttentionAndHoldsUpNobody(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	ana := in.book(double, 14, "ana@example.com")
	in.there.Next(posting, fakes.RefusedItem(0))
	in.Confirm("cancel_booking", ana.key())
	assert.Equal(t, "confirmed", in.book(double, 20, "ben@example.com").Status)
	eventually(t, "the refusal's receipt", func() bool { return in.count("receipts WHERE action = 'manager_refused'") == 1 })
	in.has(place(theirDouble, 20, 22))

	in.there.Always(posting, fakes.RefusedItem(0))
	staff := in.clerk()
	harness.Must[wire.StaffWrite](staff.Client, "block_room", harness.Args{"roomNumber": "12", "from": date(5), "to": date(6), "confirm": true})
	eventually(t, "attention", func() bool {
		return strings.Contains(staff.Call("get_attention", harness.Args{}).Text, "refuses block")
	})
}
