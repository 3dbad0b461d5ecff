package reviews_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const email = "emma@example.com"

// Today is 1 March 2027, so a stay from the 2nd costs a fee to cancel.
const inn = `
hotel:
  name: Inn
  timezone: America/New_York
  currency: USD
  cancellationFee: 50%
  children: [{ maxAge: 2, price: 0, bed: false }, { maxAge: 11, price: 20 }]
features: [{ code: PETS }]
rooms:
  - { id: double, name: Double, numbers: [1, 2, 3], capacity: 4, rate: { 2: 100, 4: 185 }, features: PETS }
  - { id: attic, name: Attic, number: 9, capacity: 2, rate: 80 }
extras:
  - { code: dog, name: Dog, price: 10, per: night, requires: PETS }
  - { code: transfer, name: Transfer, price: 45 }
`

func onEachDatabase(t *testing.T, test func(t *testing.T, guest, staff *harness.Core)) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(inn)
		test(t, h.Core(), h.Core("--toolsets", "staff"))
		h.Must("check")
	})
}

func aspects(changes []wire.Change) (all []string) {
	for _, change := range changes {
		all = append(all, change.What)
	}
	return all
}

func TestThePartysExtrasOutliveItsFirstRoom(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, guest, _ *harness.Core) {
		further := func(id string) harness.Args { return harness.Args{"recommendationId": id, "numberOfAdults": 2} }
		booked := guest.Confirm("create_booking", harness.Stay("standard_double", "2027-03-02", "2027-03-04", email).With(harness.Args{
			"extras": []string{"dog", "transfer"}, "additionalRooms": []harness.Args{further("standard_attic"), further("standard_double")},
		}))
		key := harness.Key(booked.ConfirmationNumber, email)
		rehearsal := guest.Call("cancel_booking", key.With(harness.Args{"room": 1}))
		assert.Contains(t, rehearsal.Text, "Only room 1 would be")
		assert.Contains(t, rehearsal.Text, "room 2: extras: Transfer (was none)")
		assert.Contains(t, rehearsal.Text, "room 3: extras: Dog (was none)")

		first := guest.Confirm("cancel_booking", key.With(harness.Args{"room": 1}))
		assert.InDelta(t, 100, *first.Fee, 0, "half of the room, without the extras that stay")
		assert.InDelta(t, 160+45+200+20, first.Details.TotalPrice, 0)

		rest := guest.Confirm("cancel_booking", key)
		assert.InDelta(t, 212.5, *rest.Fee, 0)
		assert.InDelta(t, 312.5, rest.Details.CancellationFees, 0)
		assert.Contains(t, rest.Message, "the fees come to 312.50 USD")
	})
}

func TestAChildThatIsAddedTakesNoAgeFromTheOthers(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, guest, _ *harness.Core) {
		stay := harness.Stay("standard_double", "2027-05-01", "2027-05-02", email)
		stay["guestDetails"] = harness.Guest(email).With(harness.Args{"childAges": []int{5}})
		key := harness.Key(guest.Confirm("create_booking", stay).ConfirmationNumber, email)
		rehearsal := guest.Call("modify_booking", key.With(harness.Args{"guestDetails": harness.Args{"numberOfChildren": 2}}))
		assert.Contains(t, rehearsal.Text, "party: 2 adults and 2 children (aged 5), with an age missing (was 2 adults and 1 child (aged 5))")
		assert.Equal(t, []string{"party", "terms", "total"}, aspects(harness.Decode[wire.BookingResult](t, rehearsal.Data).Changes))
	})
}

func TestAnAgreedPriceStandsWhileTheDatesAndTheRoomDo(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, guest, staff *harness.Core) {
		yes := harness.Args{"confirm": true, "expectedTotal": 200}
		booked := harness.Must[wire.StaffWrite](staff.Client, "book_for_guest",
			harness.Stay("standard_double", "2027-05-01", "2027-05-06", email).With(yes).With(harness.Args{"agreedTotal": 200})).Booking
		assert.True(t, booked.Rooms[0].Agreed)
		number := harness.Args{"confirmationNumber": booked.ConfirmationNumber}
		require.Empty(t, staff.Call("change_for_guest", number.With(yes).With(harness.Args{"guestDetails": harness.Args{"childAges": []int{1, 7}}})).Code())

		key := harness.Key(booked.ConfirmationNumber, email)
		rehearse := func(change harness.Args) harness.Result { return guest.Call("modify_booking", key.With(change)) }
		assert.Contains(t, rehearse(harness.Args{"guestDetails": harness.Args{"childAges": []int{0, 1, 7}}}).Text, "The total would be 200.00 USD")
		assert.Contains(t, rehearse(harness.Args{"guestDetails": harness.Args{"childAges": []int{1, 5, 7}}}).Text, "The total would be 300.00 USD")
		assert.Contains(t, rehearse(harness.Args{"arrival": "2027-06-01", "departure": "2027-06-02"}).Text, "the agreed price of 200.00 USD ends")
	})
}

func TestAChangeOfEmailCanBeSentAgain(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, guest, _ *harness.Core) {
		key := harness.Key(guest.Confirm("create_booking", harness.Stay("standard_double", "2027-05-01", "2027-05-02", email)).ConfirmationNumber, email)
		change := key.With(harness.Args{"guestDetails": harness.Args{"email": "new@example.com"}, "confirm": true, "expectedTotal": 100})
		assert.Equal(t, []string{"email"}, aspects(harness.Must[wire.BookingResult](guest.Client, "modify_booking", change).Changes))
		assert.Contains(t, harness.Must[wire.BookingResult](guest.Client, "modify_booking", change).Message, "already as asked")
		change["guestDetails"] = harness.Args{"email": "stranger@example.com"}
		assert.EqualValues(t, "ERR_NOT_FOUND", guest.Call("modify_booking", change).Code())
	})
}
