package hotel

// Quote is the price of one room for one stay, with the lines that add up to it.
// A booking stores the Quote that it was sold at.
type Quote struct {
	// Nights has the price of each night, from the arrival on, with the Offers taken off.
	Nights []Money `json:"nights"`
	// Guests and Board have those parts of each night, unless they are nothing throughout. The rest is the room.
	Guests []Money `json:"guests,omitempty"`
	Board  []Money `json:"board,omitempty"`
	// Offers say what each offer has saved. The Code of one is the promotion code that it needed.
	Offers []Line `json:"offers,omitempty"`
	Extras []Line `json:"extras,omitempty"`
	// Subtotal is Nights and Extras together.
	Subtotal Money  `json:"subtotal"`
	Taxes    []Line `json:"taxes,omitempty"`
	// Total is Subtotal and the taxes that are not included in it.
	Total Money `json:"total"`
	// Base and Surcharges are the first night's, before percentages and package.
	Base       Money `json:"base"`
	Surcharges Money `json:"surcharges,omitempty"`
	// Agreed marks a total that staff set or that was imported. Its Nights include everything.
	Agreed bool `json:"agreed,omitempty"`
}

// Line is an offer, an extra or a tax of a Quote.
type Line struct {
	Code   string `json:"code,omitempty"`
	Name   string `json:"name"`
	Amount Money  `json:"amount"`
	// Count is set if more than one was chosen. Amount is for all of them.
	Count      int  `json:"count,omitempty"`
	Included   bool `json:"included,omitempty"`
	OnSite     bool `json:"onSite,omitempty"`
	Compulsory bool `json:"compulsory,omitempty"`
}

// Payable is the total without what is paid on site. No deposit or fee is ever more.
func (q *Quote) Payable() Money {
	payable := q.Total
	for _, lines := range [][]Line{q.Extras, q.Taxes} {
		for _, line := range lines {
			if line.OnSite {
				payable -= line.Amount
			}
		}
	}
	return payable
}

// UsedCode is the promotion code that has lowered the price, or "".
func (q *Quote) UsedCode() string {
	for _, offer := range q.Offers {
		if offer.Code != "" {
			return offer.Code
		}
	}
	return ""
}
