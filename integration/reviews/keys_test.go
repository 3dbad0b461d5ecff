package reviews_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

var keyed = args{"idempotencyKey": "one-key-for-one-booking"}

func TestAClerksKeyBooksOnceWhateverTheEmail(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		try := func(room, address string) args {
			return stayIn(room, "2027-05-01", "2027-05-02", args{"lastName": "Late", "email": address}).With(keyed).With(args{"confirm": true, "expectedTotal": 100})
		}
		number := harness.Must[wire.StaffWrite](d.Client, "book_for_guest", try("1", "first@example.com")).Booking.ConfirmationNumber
		for _, address := range []string{"", email} {
			refused := d.Refused(fault.IdempotencyMismatch, "book_for_guest", try("2", address))
			assert.Equal(t, []any{"keyReused", number}, []any{refused.Kind, refused.Values["confirmationNumber"]})
		}
		assert.Equal(t, number, harness.Must[wire.StaffWrite](d.Client, "book_for_guest", try("1", "first@example.com")).Booking.ConfirmationNumber)
		names, _ := d.find(args{})
		assert.Equal(t, []string{"Late"}, names)
	})
}

func TestAReusedKeyNamesItsBookingOnlyToThePresentEmail(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		guest, stay := d.hotel.Core(), harness.Stay("standard_double", "2027-05-01", "2027-05-02", email).With(keyed)
		number := guest.Confirm("create_booking", stay).ConfirmationNumber
		longer := stay.With(args{"departure": "2027-05-03"})
		refused := guest.Refused(fault.IdempotencyMismatch, "create_booking", longer)
		assert.Equal(t, number, refused.Values["confirmationNumber"])
		assert.Contains(t, refused.Message, number)

		guest.Confirm("modify_booking", harness.Key(number, email).With(args{"guestDetails": args{"email": "heir@example.com"}}))
		hidden := guest.Call("create_booking", longer)
		assert.Equal(t, fault.IdempotencyMismatch, hidden.Code())
		assert.NotContains(t, hidden.Text+string(hidden.Data), number)
	})
}
