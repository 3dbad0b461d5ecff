package hotel

import (
	"cmp"
	"slices"
)

// Guarantee is what a guest must do before a booking is confirmed.
type Guarantee string

const (
	GuaranteeNone  Guarantee = "none"
	GuaranteeEmail Guarantee = "email"
	// GuaranteeCard saves a card with the payment service, and charges nothing.
	GuaranteeCard     Guarantee = "card"
	GuaranteeTransfer Guarantee = "transfer"
	GuaranteePayment  Guarantee = "payment"
)

// Guarantees has them from the weakest to the strongest.
var Guarantees = []Guarantee{GuaranteeNone, GuaranteeEmail, GuaranteeCard, GuaranteeTransfer, GuaranteePayment}

func (g Guarantee) StrongerThan(other Guarantee) bool {
	return slices.Index(Guarantees, g) > slices.Index(Guarantees, other)
}

// Waits reports whether a booking is held for it at all.
func (g Guarantee) Waits() bool { return g != GuaranteeNone }

// TakesMoney reports whether the guarantee is to pay what is due on booking.
func (g Guarantee) TakesMoney() bool { return g == GuaranteePayment || g == GuaranteeTransfer }

// ByMail reports whether it begins with a link in a mail.
func (g Guarantee) ByMail() bool { return g == GuaranteeEmail || g == GuaranteeTransfer }

// Online reports whether it is given on the payment service's page.
func (g Guarantee) Online() bool { return g == GuaranteePayment || g == GuaranteeCard }

// AskedGuarantees lists the hotel's own guarantee, and then those that only some of its rates have.
func (h *Hotel) AskedGuarantees() []Guarantee {
	asked := []Guarantee{h.Guarantee}
	for _, line := range h.Terms {
		if line.Guarantee != "" && !slices.Contains(asked, line.Guarantee) {
			asked = append(asked, line.Guarantee)
		}
	}
	return asked
}

// Asks reports whether any rate has a guarantee of some sort.
func (h *Hotel) Asks(sort func(Guarantee) bool) bool {
	return slices.ContainsFunc(h.AskedGuarantees(), sort)
}

const (
	usualTransferDays = 5
	MaxTransferDays   = 30
	MaxBankDetails    = 500
)

// LastDayForTransfer is the day with which a hold for a transfer ends.
func (p *Profile) LastDayForTransfer(today, arrival Day) Day {
	return min(today+Day(p.DaysForTransfer()), arrival)
}

// DaysForTransfer is how many days after that of booking a room is held for a transfer.
func (p *Profile) DaysForTransfer() int { return cmp.Or(p.TransferDays, usualTransferDays) }

// DepositUnder is the deposit where no line of terms has one. All of the total is the default, which is asked for only by a guarantee that takes money.
func (p *Profile) DepositUnder(guarantee Guarantee) *Sum {
	if p.Deposit < One || guarantee.TakesMoney() {
		return &Sum{Share: p.Deposit}
	}
	return nil
}
