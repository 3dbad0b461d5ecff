package booking

// The types of this file are what a caller asks for, before it is checked. Digests and
// stored conversations hold their JSON, so their tags and the order of their fields stay.

// Choice names a room in a package: by a card's id, or by both of its parts.
type Choice struct {
	RecommendationID string `json:"recommendationId,omitempty"`
	PackageID        string `json:"packageId,omitempty"`
	RoomID           string `json:"roomId,omitempty"`
}

// Party is who sleeps in one room. In a change, what is left out stays as it is.
type Party struct {
	NumberOfAdults   *int  `json:"numberOfAdults,omitempty"`
	NumberOfChildren *int  `json:"numberOfChildren,omitempty"`
	ChildAges        []int `json:"childAges,omitempty"`
}

// GuestDetails is the guest who books, and the party of the first room.
type GuestDetails struct {
	FirstName *string `json:"firstName,omitempty"`
	LastName  *string `json:"lastName,omitempty"`
	Email     *string `json:"email,omitempty"`
	Phone     *string `json:"phone,omitempty"`
	Party
	SpecialRequests *string `json:"specialRequests,omitempty"`
}

type AdditionalRoom struct {
	Choice
	Party
}

type Request struct {
	Choice
	Arrival         string           `json:"arrival"`
	Departure       string           `json:"departure"`
	GuestDetails    *GuestDetails    `json:"guestDetails"`
	Extras          []string         `json:"extras,omitempty"`
	AdditionalRooms []AdditionalRoom `json:"additionalRooms,omitempty"`
	Locale          string           `json:"locale,omitempty"`
	IdempotencyKey  string           `json:"idempotencyKey,omitempty"`
	ExtraCounts     map[string]int   `json:"extraCounts,omitempty"`
	PromoCode       string           `json:"promoCode,omitempty"`
}

// Change is what to change about a booking, or about the Room at one position.
type Change struct {
	Room *int `json:"room,omitempty"`
	Choice
	Arrival      string         `json:"arrival,omitempty"`
	Departure    string         `json:"departure,omitempty"`
	GuestDetails *GuestDetails  `json:"guestDetails,omitempty"`
	Extras       *[]string      `json:"extras,omitempty"`
	ExtraCounts  map[string]int `json:"extraCounts,omitempty"`
	PromoCode    string         `json:"promoCode,omitempty"`
	AddRequest   string         `json:"addRequest,omitempty"`
}

// Caller is who makes a call. Subject is Verified when it comes from a checked token.
type Caller struct {
	Subject       string `json:"subject,omitempty"`
	Verified      bool   `json:"verified"`
	SkippedSignIn bool   `json:"skippedSignIn,omitempty"`
}
