package hotel

// Feed is another channel's iCal calendar for one room. Its URL is a secret.
type Feed struct {
	// Room is a room number. A feed has either that or a Kind, of which each event takes one room.
	Room string `json:"room"`
	Kind string `json:"kind,omitempty"`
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

// ChannelManager is the service through which the hotel sells on the portals.
type ChannelManager struct {
	Provider   string `json:"provider"`
	PropertyID string `json:"propertyId"`
	// Rooms has their room type for each of our kinds that is sold there.
	Rooms map[string]string `json:"rooms"`
	// NotSoldHere are their room types that are meant to have no kind.
	NotSoldHere []string `json:"notSoldHere,omitempty"`
	// TheirPrices makes their daily prices and restrictions ours.
	TheirPrices bool `json:"theirPrices,omitempty"`
	// SellWhileDown confirms bookings that it cannot be asked about.
	SellWhileDown bool `json:"sellWhileDown,omitempty"`
}

// Subject is what the feed is of: "room 12" or "kind double".
func (f Feed) Subject() string {
	if f.Kind != "" {
		return "kind " + f.Kind
	}
	return "room " + f.Room
}
