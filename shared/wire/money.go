package wire

// Account is a booking's money, for its guest and for staff.
type Account struct {
	// AmountPaid is what was paid, less refunds. As in 1.0.0, it still has what a cancellation sent back to the card, which is AmountRefunded.
	AmountPaid     float64 `json:"amountPaid"`
	AmountRefunded float64 `json:"amountRefunded,omitempty"`
	// Balance is what is still owed, fees included. Below zero, the hotel owes it.
	Balance float64 `json:"balance"`
	// StillDue is a balance above zero by its dates. A fee has today's.
	StillDue []Due `json:"stillDue,omitempty"`
	// CardSaved is true if the hotel can charge a fee to the guest's card.
	CardSaved bool `json:"cardSaved,omitempty"`
	// NoShow is true if the booking is cancelled because the guest did not come.
	NoShow bool `json:"noShow,omitempty"`
}

// BankTransfer is where to send money, and what to write with it.
type BankTransfer struct {
	Details   string `json:"details"`
	Reference string `json:"reference"`
}

// StaffAccount adds what only staff see.
type StaffAccount struct {
	Account
	// Overdue is the part of the balance that was due before today, and FeeDue the part that is fees.
	Overdue float64 `json:"overdue,omitempty"`
	FeeDue  float64 `json:"feeDue,omitempty"`
	// NextDue is what to ask for now: all that is due up to today, or else the next part. Of a hold, it is what would confirm it.
	NextDue float64 `json:"nextDue,omitempty"`
	// Entries has the oldest first.
	Entries []MoneyEntry `json:"entries,omitempty"`
}

// MoneyEntry is one line of a booking's money. A negative amount takes back an earlier one.
type MoneyEntry struct {
	// Kind is charged, paid or refunded.
	Kind   string  `json:"kind"`
	Amount float64 `json:"amount"`
	// Method is cash, card, transfer, other, or online for Stripe.
	Method string `json:"method,omitempty"`
	At     string `json:"at"`
}

// PaymentInput is the arguments of record_payment. A negative Amount is a refund.
type PaymentInput struct {
	ConfirmationNumber string   `json:"confirmationNumber"`
	Amount             *float64 `json:"amount"`
	Method             string   `json:"method"`
	IdempotencyKey     string   `json:"idempotencyKey,omitempty"`
	StaffConsent
}

// MarkInput is the arguments of mark_stay.
type MarkInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	// As is arrived, left, noShow or expected.
	As       string `json:"as"`
	WaiveFee bool   `json:"waiveFee,omitempty"`
	StaffConsent
	ExpectedFee *float64 `json:"expectedFee,omitempty"`
}

// ChargeInput is the arguments of charge_fee. Without Amount, it is all of the fee that is due.
type ChargeInput struct {
	ConfirmationNumber string   `json:"confirmationNumber"`
	Amount             *float64 `json:"amount,omitempty"`
	StaffConsent
	// ExpectedFee is the rehearsal's Fee: what is charged.
	ExpectedFee *float64 `json:"expectedFee,omitempty"`
}

// WaiveInput is the arguments of waive_fee.
type WaiveInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	Room               *int   `json:"room,omitempty"`
	StaffConsent
}
