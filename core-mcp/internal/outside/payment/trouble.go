package payment

import "gauvendi/core-mcp/internal/rules/hotel"

// Snag is a booking whose money is stuck, and why.
type Snag struct{ Booking, Cause string }

// Trouble is what the hotel must look into at Stripe. Each entry goes by itself once its cause has.
type Trouble struct{ MissingLinks, WaitingRefunds []Snag }

// TroubleReader is what FindTrouble needs of a transaction.
type TroubleReader interface {
	Hotel() *hotel.Hotel
	MissingLinks(limit int) ([]Snag, error)
	WaitingRefunds(limit int) ([]Snag, error)
}

func FindTrouble(r TroubleReader) (found Trouble, err error) {
	const most = 20
	if found.WaitingRefunds, err = r.WaitingRefunds(most); err == nil && r.Hotel().Asks(hotel.Guarantee.Online) {
		found.MissingLinks, err = r.MissingLinks(most)
	}
	return found, err
}
