package payment

import (
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Snag is a booking whose money is stuck, and why.
type Snag struct {
	Booking string
	Cause   locale.Kept
}

// Trouble is what the hotel must look into at Stripe. Each entry goes by itself once its cause has.
type Trouble struct{ MissingLinks, WaitingRefunds, UnpaidCharges []Snag }

// TroubleReader is what FindTrouble needs of a transaction.
type TroubleReader interface {
	Hotel() *hotel.Hotel
	MissingLinks(limit int) ([]Snag, error)
	WaitingRefunds(limit int) ([]Snag, error)
	// UnpaidCharges lists the bookings with a fee due whose last charge was refused, or was ordered before an instant and has no cause yet.
	UnpaidCharges(before time.Time, limit int) ([]Snag, error)
}

func FindTrouble(r TroubleReader, now time.Time) (found Trouble, err error) {
	const most, slowCharge = 20, 5 * time.Minute
	if found.UnpaidCharges, err = r.UnpaidCharges(now.Add(-slowCharge), most); err != nil {
		return found, err
	}
	for i := range found.UnpaidCharges {
		if found.UnpaidCharges[i].Cause == "" {
			found.UnpaidCharges[i].Cause = locale.NewPhrase("cause.stripeSilent").Keep()
		}
	}
	if found.WaitingRefunds, err = r.WaitingRefunds(most); err == nil && r.Hotel().Asks(hotel.Guarantee.Online) {
		found.MissingLinks, err = r.MissingLinks(most)
	}
	return found, err
}
