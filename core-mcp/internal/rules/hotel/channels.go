package hotel

// Feed is another channel's iCal calendar for one room. Its URL is a secret.
type Feed struct {
	// Room is a room number.
	Room string `json:"room"`
	URL  string `json:"url"`
	// Name is what staff call the channel; the URL's host if empty.
	Name string `json:"name,omitempty"`
	// IgnoreUnavailable skips "Not available" events, which some channels export for their notice period.
	IgnoreUnavailable bool `json:"ignoreUnavailable,omitempty"`
}

// PMS is the hotel's own system, which inventory is pulled from and bookings are pushed to.
type PMS struct {
	URL string `json:"url"`
}
