package wire

type HotelInfo struct {
	Name           string `json:"name"`
	Description    string `json:"description,omitempty"`
	Address        string `json:"address,omitempty"`
	Phone          string `json:"phone,omitempty"`
	Email          string `json:"email,omitempty"`
	Timezone       string `json:"timezone"`
	Currency       string `json:"currency"`
	CurrencyDigits int    `json:"currencyDigits"`
	Language       string `json:"language"`
	// Today is the date at the hotel, and LastArrival the furthest one on sale.
	Today       string `json:"today"`
	LastArrival string `json:"lastArrival"`
	CheckIn     string `json:"checkIn"`
	CheckOut    string `json:"checkOut"`
	// FreeCancellationHours is the hotel section's own value, which lines of terms may replace. CancellationPolicy is what holds.
	FreeCancellationHours int           `json:"freeCancellationHours"`
	CancellationPolicy    string        `json:"cancellationPolicy"`
	Guarantee             string        `json:"guarantee"`
	Amenities             []string      `json:"amenities"`
	ChildBands            []ChildBand   `json:"childBands"`
	ChildAgesMatter       bool          `json:"childAgesMatter"`
	Taxes                 []string      `json:"taxes"`
	Features              []Feature     `json:"features"`
	Rooms                 []RoomInfo    `json:"rooms"`
	Packages              []PackageInfo `json:"packages"`
	Extras                []ExtraInfo   `json:"extras"`
	MaxStayNights         int           `json:"maxStayNights"`
	// HasPromoCodes says only that there is a code to ask for. No code, and no offer that needs one, is ever listed.
	HasPromoCodes bool `json:"hasPromoCodes,omitempty"`
	// The rest is in English, as Taxes is. Seasons has the dates of those that any text names.
	PaymentPolicy    string   `json:"paymentPolicy,omitempty"`
	ChildPolicy      string   `json:"childPolicy"`
	GuestPrices      []string `json:"guestPrices,omitempty"`
	PartyRules       []string `json:"partyRules,omitempty"`
	Offers           []string `json:"offers,omitempty"`
	CompulsoryExtras []string `json:"compulsoryExtras,omitempty"`
	Seasons          []string `json:"seasons,omitempty"`
	HotelAnswers
	HotelSite
	LegalLinks
	// PhoneOptional is true if a guest may book without a phone number.
	PhoneOptional bool `json:"phoneOptional,omitempty"`
}

// HotelSite is how the hotel looks, and where it is.
type HotelSite struct {
	Website string `json:"website,omitempty"`
	// Logo is an https URL, or a path under /media/ for a stored picture. So is the URL of each of Images, which show the house.
	Logo   string  `json:"logo,omitempty"`
	Images []Image `json:"images,omitempty"`
	// Colour is #rrggbb, as the hotel gave it: whoever draws with it sees to the contrast.
	Colour string `json:"colour,omitempty"`
	City   string `json:"city,omitempty"`
	// Country is its two-letter code.
	Country   string   `json:"country,omitempty"`
	Latitude  *float64 `json:"latitude,omitempty"`
	Longitude *float64 `json:"longitude,omitempty"`
}

type Image struct {
	URL string `json:"url"`
	Alt string `json:"alt,omitempty"`
}

// LegalLinks are absolute: the hotel's own URLs, or else /terms, /privacy and /legal on its public URL.
// Without a public URL the latter are left out; those paths always answer, so the hotel's own pages can link them.
type LegalLinks struct {
	TermsURL   string `json:"termsUrl,omitempty"`
	PrivacyURL string `json:"privacyUrl,omitempty"`
	LegalURL   string `json:"legalUrl,omitempty"`
}

// HotelInfoInput without a topic gives a HotelInfo, and with one a HotelTopic.
type HotelInfoInput struct {
	Topic string `json:"topic,omitempty"`
}

type HotelTopic struct {
	Name  string `json:"name"`
	Phone string `json:"phone,omitempty"`
	Email string `json:"email,omitempty"`
	Today string `json:"today"`
	HotelAnswers
}

type HotelAnswers struct {
	// FAQ has the hotel's own entries and then, for a topic, the other facts on it. It is empty if the hotel has not said.
	FAQ []Answer `json:"faq"`
	// Related has what shares a word with a topic of which the hotel has not said anything.
	Related []Answer `json:"related,omitempty"`
	// OtherQuestions are entries that are not in FAQ. Each can be sent as a topic.
	OtherQuestions []string `json:"otherQuestions,omitempty"`
	Message        string   `json:"message,omitempty"`
}

type Answer struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

// ChildBand is what a child up to an age pays a night.
type ChildBand struct {
	MaxAge int     `json:"maxAge"`
	Price  float64 `json:"price"`
	Bed    bool    `json:"bed"`
}

// RoomInfo is a kind of room, without a price: that depends on dates and party.
type RoomInfo struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Capacity    int      `json:"capacity"`
	Floor       *int     `json:"floor,omitempty"`
	Size        string   `json:"size,omitempty"`
	Limits      string   `json:"limits,omitempty"`
	Features    []string `json:"features"`
}

type PackageInfo struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Includes    []string `json:"includes"`
	Refundable  bool     `json:"refundable"`
}

// ExtraInfo is something that a guest can add. Per is a unit of the hotel file, such as stay, night or personNight.
type ExtraInfo struct {
	Code  string  `json:"code"`
	Name  string  `json:"name"`
	Price float64 `json:"price"`
	Per   string  `json:"per"`
	// PriceVaries is true if Price does not say what it costs. Rule has, in English, whatever Price and Per leave out.
	PriceVaries bool   `json:"priceVaries,omitempty"`
	Rule        string `json:"rule,omitempty"`
	// MaxCount is set if a room can have more than one.
	MaxCount int `json:"maxCount,omitempty"`
	// It is sold only with these Rooms and Packages, if any are named, and in a room with the features that it Requires.
	Rooms    []string `json:"rooms,omitempty"`
	Packages []string `json:"packages,omitempty"`
	Requires []string `json:"requires,omitempty"`
}

// Path is as a result gave it: /media/NAME.
type PictureInput struct {
	Path string `json:"path"`
}

// Data is base64.
type Picture struct {
	MimeType string `json:"mimeType"`
	Data     string `json:"data"`
}
