// Package wire holds the arguments and results of the hotel's tools as they
// travel in JSON. Amounts are in major units, dates are YYYY-MM-DD, and instants
// are RFC 3339. The widget's TypeScript types are generated from this package.
package wire

type SearchInput struct {
	Arrival           string         `json:"arrival"`
	Departure         string         `json:"departure"`
	NumberOfAdults    int            `json:"numberOfAdults"`
	NumberOfChildren  *int           `json:"numberOfChildren,omitempty"`
	ChildAges         []int          `json:"childAges,omitempty"`
	NumberOfRooms     *int           `json:"numberOfRooms,omitempty"`
	FeaturePriorities []string       `json:"featurePriorities,omitempty"`
	MustHave          []string       `json:"mustHave,omitempty"`
	Avoid             []string       `json:"avoid,omitempty"`
	Extras            []string       `json:"extras,omitempty"`
	MaxTotalPrice     *float64       `json:"maxTotalPrice,omitempty"`
	Sort              string         `json:"sort,omitempty"`
	Limit             *int           `json:"limit,omitempty"`
	ExtraCounts       map[string]int `json:"extraCounts,omitempty"`
	PromoCode         string         `json:"promoCode,omitempty"`
	// Parties says who shares which room. The counts above may then be left out; if given, they must agree with it.
	Parties []RoomParty `json:"parties,omitempty"`
}

// RoomParty is who sleeps in one room.
type RoomParty struct {
	NumberOfAdults   int   `json:"numberOfAdults"`
	NumberOfChildren *int  `json:"numberOfChildren,omitempty"`
	ChildAges        []int `json:"childAges,omitempty"`
}

type SearchResult struct {
	Recommendations []Recommendation `json:"recommendations"`
	// Combinations are offers of several rooms. With any, Recommendations is empty.
	Combinations []Combination `json:"combinations,omitempty"`
	Arrival      string        `json:"arrival"`
	Departure    string        `json:"departure"`
	Currency     string        `json:"currency"`
	Message      string        `json:"message,omitempty"`
	// Reason is why there is no offer: soldOut, tooSmall, features, rule, notForSale or budget.
	Reason          string        `json:"reason,omitempty"`
	UnknownFeatures []string      `json:"unknownFeatures,omitempty"`
	Alternatives    []Alternative `json:"alternatives,omitempty"`
	// WaitFor is what schedule_booking could wait for, where all is sold out: one room or several, at today's prices.
	WaitFor *Combination `json:"waitFor,omitempty"`
	// PriceNote is set if a card's price lacks taxes that its total has.
	PriceNote string `json:"priceNote,omitempty"`
	// PromoCodeApplied is set if a code was given. PromoCodeReason says why it has made no offer cheaper.
	PromoCodeApplied *bool  `json:"promoCodeApplied,omitempty"`
	PromoCodeReason  string `json:"promoCodeReason,omitempty"`
	// PromoCodeKind names that reason, as the kind of an error does.
	PromoCodeKind string `json:"promoCodeKind,omitempty"`
	// Stale is true when the database was down and the answer came from memory.
	Stale bool `json:"stale,omitempty"`
	// NextStep tells a model that sees no text how to book.
	NextStep string `json:"nextStep,omitempty"`
}

// Recommendation is one card: a kind of room in one package.
type Recommendation struct {
	ID        string `json:"id"`
	PackageID string `json:"packageId"`
	RoomID    string `json:"roomId"`
	Name      string `json:"name"`
	Label     string `json:"label"`
	// TotalPrice is what the guest pays, with all taxes.
	TotalPrice float64 `json:"totalPrice"`
	// LowestTotalPrice is set if the same room costs less in another package, which is the first of OtherPackages.
	LowestTotalPrice *float64 `json:"lowestTotalPrice,omitempty"`
	// Price and PricePerNight are before added taxes.
	Price                 float64        `json:"price" jsonschema:"For the whole stay, without added taxes."`
	PricePerNight         float64        `json:"pricePerNight" jsonschema:"The average, without added taxes."`
	MatchingFeaturesCount int            `json:"matchingFeaturesCount"`
	MatchPercent          *int           `json:"matchPercent,omitempty"`
	MissingFeatures       []string       `json:"missingFeatures"`
	Summary               string         `json:"summary"`
	RoomsLeft             int            `json:"roomsLeft"`
	Includes              []string       `json:"includes"`
	Cancellation          string         `json:"cancellation"`
	OtherPackages         []OtherPackage `json:"otherPackages"`
	// Offers are already taken off the prices.
	Offers []Saving `json:"offers,omitempty"`
	Floor  *int     `json:"floor,omitempty"`
	// Size is in the hotel's own words, with its unit: "28 m²".
	Size string `json:"size,omitempty"`
	// Distinctions names the room's features that not every room of this result has.
	Distinctions []string `json:"distinctions,omitempty"`
	// BookingURL has children=N if an age is missing, and extra=CODE or extra=CODE,COUNT for each extra.
	// ImageURL and BookingURL are absolute. Without a public URL there is no link, and no address for a stored picture.
	ImageURL   string `json:"imageUrl,omitempty"`
	BookingURL string `json:"bookingUrl,omitempty"`
}

// Saving is an offer that applies, and what it takes off before added taxes.
type Saving struct {
	Name   string  `json:"name"`
	Amount float64 `json:"amount"`
	// ByCode is true if it needs the guest's promotion code.
	ByCode bool `json:"byCode,omitempty"`
}

// OtherPackage is another way to buy a card's room. ID is the package's id.
type OtherPackage struct {
	ID         string  `json:"id"`
	Name       string  `json:"name"`
	TotalPrice float64 `json:"totalPrice"`
}

// Combination is several rooms that together hold the party. To book it, its
// first room goes in create_booking's own arguments and the rest in additionalRooms.
type Combination struct {
	ID         string            `json:"id"`
	Name       string            `json:"name"`
	TotalPrice float64           `json:"totalPrice"`
	Connecting bool              `json:"connecting,omitempty"`
	Rooms      []CombinationRoom `json:"rooms"`
	// BookingURL opens this combination: it has party=2,3,9 (adults, then ages), room and package for each room.
	BookingURL string `json:"bookingUrl,omitempty"`
}

type CombinationRoom struct {
	RecommendationID string   `json:"recommendationId"`
	PackageID        string   `json:"packageId"`
	RoomID           string   `json:"roomId"`
	Name             string   `json:"name"`
	NumberOfAdults   int      `json:"numberOfAdults"`
	NumberOfChildren int      `json:"numberOfChildren"`
	ChildAges        []int    `json:"childAges,omitempty"`
	TotalPrice       float64  `json:"totalPrice"`
	Cancellation     string   `json:"cancellation"`
	Offers           []Saving `json:"offers,omitempty"`
	// LowestTotalPrice is set if the same room costs less in another package, which is LowestPackageID.
	LowestTotalPrice *float64 `json:"lowestTotalPrice,omitempty"`
	LowestPackageID  string   `json:"lowestPackageId,omitempty"`
	// Summary and ImageURL are given for the combinations of a search, as for a Recommendation.
	Summary  string `json:"summary,omitempty"`
	ImageURL string `json:"imageUrl,omitempty"`
}

// Alternative is a nearby stay that would work, with its lowest total.
type Alternative struct {
	Arrival    string  `json:"arrival"`
	Departure  string  `json:"departure"`
	TotalPrice float64 `json:"totalPrice"`
}

// SearchMeta is what find_stay_options tells the widget alone.
type SearchMeta struct {
	RecommendationsByID map[string]RecommendationDetails `json:"recommendationsById"`
	// CombinationsByID has the details of each combination's rooms, in their order.
	CombinationsByID map[string][]RecommendationDetails `json:"combinationsById,omitempty"`
	SearchContext    SearchContext                      `json:"searchContext"`
}

type RecommendationDetails struct {
	RoomDetails        RoomDetails    `json:"roomDetails"`
	PackageName        string         `json:"packageName"`
	PackageDescription string         `json:"packageDescription,omitempty"`
	MatchingFeatures   []Feature      `json:"matchingFeatures"`
	AllFeatures        []Feature      `json:"allFeatures"`
	PriceBreakdown     PriceBreakdown `json:"priceBreakdown"`
	Terms              Terms          `json:"terms"`
	// Payments add up to the total. They are left out if all of it is due on arrival.
	Payments []Due `json:"payments,omitempty"`
	// Images are https URLs, or paths under /media/ for stored pictures.
	Images []string `json:"images"`
}

// RoomDetails describes a kind of room. RoomNumber is empty for a kind of several rooms.
type RoomDetails struct {
	RoomNumber  string `json:"roomNumber,omitempty"`
	RoomName    string `json:"roomName"`
	Floor       *int   `json:"floor,omitempty"`
	Size        string `json:"size,omitempty"`
	Capacity    int    `json:"capacity"`
	Description string `json:"description,omitempty"`
}

type Feature struct {
	Code        string `json:"code"`
	Name        string `json:"name"`
	Type        string `json:"type"`
	ImageURL    string `json:"imageUrl,omitempty"`
	Description string `json:"description,omitempty"`
}

// PriceBreakdown shows how a total comes about: Nightly and Extras add up to
// Subtotal, and Subtotal and the tax lines that are not included add up to Total.
type PriceBreakdown struct {
	// BasePrice and FeatureSurcharges are the first night's, before seasons and package.
	BasePrice         float64      `json:"basePrice"`
	FeatureSurcharges float64      `json:"featureSurcharges"`
	Nights            int          `json:"nights"`
	Nightly           []NightPrice `json:"nightly"`
	// Parts are given by a search, where features have surcharges. Their sum less the Offers is the sum of Nightly.
	Parts []PricePart `json:"parts,omitempty"`
	// Offers are already taken off Nightly.
	Offers   []Saving    `json:"offers,omitempty"`
	Extras   []PriceLine `json:"extras,omitempty"`
	Subtotal float64     `json:"subtotal"`
	TaxLines []PriceLine `json:"taxLines,omitempty"`
	// Taxes is the sum of the added taxes.
	Taxes float64 `json:"taxes"`
	Total float64 `json:"total"`
}

// PricePart is a share of what all the nights cost, before offers and added taxes.
type PricePart struct {
	// Kind is base (the base rate), feature (one's surcharge), dates (seasons, weekdays and the like),
	// package (what it adds to the room's price, or takes off), guests (children and extra beds) or board.
	Kind string `json:"kind"`
	// Name is the feature's or the package's.
	Name string `json:"name,omitempty"`
	// Amount is for the whole stay. That of dates or package can be below zero.
	Amount float64 `json:"amount"`
	// PerNight is set for the base rate and a feature, if Amount is that much for every night.
	PerNight float64 `json:"perNight,omitempty"`
}

// NightPrice is what one night costs before added taxes.
type NightPrice struct {
	Date  string  `json:"date"`
	Price float64 `json:"price"`
}

// PriceLine is an extra or a tax.
type PriceLine struct {
	Code   string  `json:"code,omitempty"`
	Name   string  `json:"name"`
	Amount float64 `json:"amount"`
	// Count is set if more than one was chosen. Amount is for all of them.
	Count    int  `json:"count,omitempty"`
	Included bool `json:"included,omitempty"`
	// OnSite is in the total, but paid on arrival.
	OnSite     bool `json:"onSite,omitempty"`
	Compulsory bool `json:"compulsory,omitempty"`
}

// Terms are the cancellation terms in a form that a page can put in any language.
type Terms struct {
	Refundable bool `json:"refundable"`
	// FreeUntil carries the hotel's UTC offset. It is empty once cancelling costs Fee.
	FreeUntil string  `json:"freeUntil,omitempty"`
	Fee       float64 `json:"fee"`
	// Steps has the one that applies now and those to come; FreeUntil and Fee are the first. A search leaves out a lone step.
	// It is a pointer so that an empty list is still sent.
	Steps *[]FeeStep `json:"steps,omitempty"`
	// NoShowFee is left out by a search if it is the last step's fee.
	NoShowFee *float64 `json:"noShowFee,omitempty"`
	// Guarantee is set where the rate has one of its own.
	Guarantee string `json:"guarantee,omitempty"`
}

// FeeStep is what cancelling costs from an instant on. A deadline in days begins at midnight.
type FeeStep struct {
	From string  `json:"from"`
	Fee  float64 `json:"fee"`
}

// Due is a part of a payment schedule.
type Due struct {
	DueOn  string  `json:"dueOn"`
	Amount float64 `json:"amount"`
}

// SearchContext repeats what was asked, so that the widget can refine and book it.
type SearchContext struct {
	Arrival           string      `json:"arrival"`
	Departure         string      `json:"departure"`
	Guests            int         `json:"guests"`
	RequestedFeatures []string    `json:"requestedFeatures"`
	Input             SearchInput `json:"input"`
}
