package reviews_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

func TestAnErasureReachesNobodyWhoBookedAfterItsReview(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		d.book("1", "2027-05-01", "2027-05-02", harness.Guest(email))
		yes := args{"email": email, "confirm": true, "expectedReview": harness.Must[wire.StaffWrite](d.Client, "erase_guest", args{"email": email}).ReviewVersion}
		d.book("2", "2027-05-01", "2027-05-02", args{"lastName": "Ruiz", "email": email})
		d.Refused(fault.PriceChanged, "erase_guest", yes)
		names, _ := d.find(args{})
		assert.Equal(t, []string{"Ruiz", "Thompson"}, names)
	})
}

func TestAReviewThatAnotherChangeHasOvertakenIsNotConfirmed(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		number, guest := d.book("1", "2027-10-10", "2027-10-13", harness.Guest(email)), d.hotel.Core()
		change, yes := number.With(args{"departure": "2027-10-14"}), args{"confirm": true, "expectedTotal": 400}
		ofGuest := change.With(args{"email": email})
		terms := harness.Must[wire.BookingResult](guest.Client, "modify_booking", ofGuest).TermsVersion
		review := harness.Must[wire.StaffWrite](d.Client, "change_for_guest", change).ReviewVersion

		d.write("change_for_guest", number.With(args{"departure": "2027-10-20"}))
		guest.Refused(fault.PriceChanged, "modify_booking", ofGuest.With(yes))
		d.hotel.Core().Refused(fault.PriceChanged, "modify_booking", ofGuest.With(yes).With(args{"expectedTerms": terms}))
		d.Refused(fault.PriceChanged, "change_for_guest", change.With(yes).With(args{"expectedReview": review}))
		assert.Equal(t, "2027-10-14", guest.Confirm("modify_booking", ofGuest).Details.Departure)
	})
}

func TestAFreeBabyDoesNotBringTodaysPrices(t *testing.T) {
	atTheDesk(t, func(t *testing.T, d desk) {
		number := d.book("1", "2027-05-01", "2027-05-03", named("Gil"))
		d.write("set_rate", args{"percent": 10})
		assert.InDelta(t, 200, d.write("change_for_guest", number.With(args{"guestDetails": args{"childAges": []int{0}}})).Booking.TotalPrice, 0)
		assert.InDelta(t, 260, d.write("change_for_guest", number.With(args{"guestDetails": args{"childAges": []int{0, 7}}})).Booking.TotalPrice, 0)
	})
}
