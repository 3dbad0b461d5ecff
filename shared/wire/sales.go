package wire

type SalesInput struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Sales is what was searched and booked on the days From to To, whenever the stays are.
type Sales struct {
	From     string `json:"from"`
	To       string `json:"to"`
	Currency string `json:"currency"`
	// Channels has the one with most revenue first, and none that did nothing.
	Channels []ChannelSales `json:"channels"`
	Total    ChannelSales   `json:"total"`
}

type ChannelSales struct {
	// Channel is as in StaffBooking. The total has none.
	Channel  string `json:"channel,omitempty"`
	Searches int    `json:"searches"`
	// Bookings, Nights and Revenue are of those that are confirmed now.
	Bookings  int     `json:"bookings"`
	Nights    int     `json:"nights"`
	Revenue   float64 `json:"revenue"`
	Cancelled int     `json:"cancelled"`
}
