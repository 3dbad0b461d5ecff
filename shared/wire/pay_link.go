package wire

// PayLinkInput is the arguments of follow_payment_link.
type PayLinkInput struct {
	Token     string `json:"token"`
	Returning bool   `json:"returning,omitempty"`
}

// PayStep is where a payment link leads. With a Notice, URL is the booking's page, and the guest reads the notice first.
type PayStep struct {
	URL    string      `json:"url"`
	Notice *PageNotice `json:"notice,omitempty"`
}

// ChargeOutcome is what has come of charge_fee.
type ChargeOutcome struct {
	// State is paid, pending (Stripe has not answered yet), declined, needsGuest (their bank wants them to approve it) or stopped.
	State string `json:"state"`
	Cause string `json:"cause,omitempty"`
}
