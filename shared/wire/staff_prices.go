package wire

type PricesInput struct {
	From       string `json:"from"`
	To         string `json:"to"`
	RoomID     string `json:"roomId,omitempty"`
	Package    string `json:"package,omitempty"`
	ChildAges  []int  `json:"childAges,omitempty"`
	StayNights int    `json:"stayNights,omitempty"`
	Skip       int    `json:"skip,omitempty"`
}

// Prices are what the nights from From to To cost a guest who books today.
type Prices struct {
	From     string       `json:"from"`
	To       string       `json:"to"`
	Today    string       `json:"today"`
	Currency string       `json:"currency"`
	Kinds    []KindPrices `json:"kinds"`
	// Lines are named by their positions in this list.
	Lines []PriceSource `json:"lines"`
	// MoreKinds counts those after this page. Ask for them with skip.
	MoreKinds int `json:"moreKinds,omitempty"`
}

// KindPrices has no package and no periods if the kind is not sold in the package that was asked for.
type KindPrices struct {
	ID          string        `json:"id"`
	Name        string        `json:"name"`
	Package     string        `json:"package,omitempty"`
	PackageName string        `json:"packageName,omitempty"`
	Periods     []PricePeriod `json:"periods"`
}

// PricePeriod is some nights in a row that are alike in everything. To is the last.
type PricePeriod struct {
	From string `json:"from"`
	To   string `json:"to"`
	// Prices leave out the parties that have none.
	Prices []PartyPrice `json:"prices"`
	// MinStay is for an arrival on one of these dates.
	MinStay           int  `json:"minStay,omitempty"`
	WholeWeeks        bool `json:"wholeWeeks,omitempty"`
	StopSell          bool `json:"stopSell,omitempty"`
	ClosedToArrival   bool `json:"closedToArrival,omitempty"`
	ClosedToDeparture bool `json:"closedToDeparture,omitempty"`
	// TooLate is an arrival that needs more notice, and NotYetOpen a date that goes on sale later.
	TooLate    bool `json:"tooLate,omitempty"`
	NotYetOpen bool `json:"notYetOpen,omitempty"`
	// Rules are the lines behind those.
	Rules []int `json:"rules,omitempty"`
}

// PartyPrice is one night for one party, in the shortest stay that is sold.
type PartyPrice struct {
	Adults    int   `json:"adults"`
	ChildAges []int `json:"childAges,omitempty"`
	// Price has every amount and percentage, and the package. Total also has the night's share of offers, compulsory extras and taxes.
	Price float64 `json:"price"`
	Total float64 `json:"total"`
	// StayNights is the length of that stay, if it is more than one night.
	StayNights int `json:"stayNights,omitempty"`
	// Lines made the price. The first lists it.
	Lines []int `json:"lines"`
}

// PriceSource is a line that bears on a price or a rule.
type PriceSource struct {
	// Section is that of the hotel file: rates, restrictions, rooms, features, packages, guests, offers, extras, taxes, hotel.baseRate or hotel.children.
	Section string `json:"section"`
	// Text is the line as the hotel file would have it.
	Text string `json:"text"`
	// StaffID is the id of a line that staff set. FileLine is where another stood in the file that was last imported.
	StaffID     int64 `json:"staffId,omitempty"`
	FileLine    int   `json:"fileLine,omitempty"`
	FromManager bool  `json:"fromManager,omitempty"`
	// Name is that of a room, feature, package, offer, extra or tax.
	Name string `json:"name,omitempty"`
	// Rate or Rule is what the line does, where set_rate or set_restriction could say it.
	Rate      *RateLine        `json:"rate,omitempty"`
	Rule      *RestrictionLine `json:"rule,omitempty"`
	Seasons   []string         `json:"seasons,omitempty"`
	MaxNights int              `json:"maxNights,omitempty"`
	// Guests and DaysAhead are ranges, like 2, 1-3 or 4+.
	Guests    string `json:"guests,omitempty"`
	DaysAhead string `json:"daysAhead,omitempty"`
	// Conditional is true if the line has further conditions, which only Text gives.
	Conditional bool `json:"conditional,omitempty"`
}

// TouchedStay is a stay whose total a rate changes, with each party that fits in the room.
type TouchedStay struct {
	RoomName    string        `json:"roomName"`
	PackageName string        `json:"packageName,omitempty"`
	Arrival     string        `json:"arrival"`
	Departure   string        `json:"departure"`
	Parties     []PartyTotals `json:"parties"`
}

// PartyTotals lack the amount for which the stay is not sold.
type PartyTotals struct {
	Adults    int      `json:"adults"`
	ChildAges []int    `json:"childAges,omitempty"`
	Before    *float64 `json:"before,omitempty"`
	After     *float64 `json:"after,omitempty"`
}

type QuoteInput struct {
	RoomID      string         `json:"roomId"`
	Arrival     string         `json:"arrival"`
	Departure   string         `json:"departure"`
	Adults      *int           `json:"adults,omitempty"`
	ChildAges   []int          `json:"childAges,omitempty"`
	Package     string         `json:"package,omitempty"`
	ExtraCounts map[string]int `json:"extraCounts,omitempty"`
	PromoCode   string         `json:"promoCode,omitempty"`
	BookedOn    string         `json:"bookedOn,omitempty"`
}

type StayQuote struct {
	RoomName string          `json:"roomName"`
	Currency string          `json:"currency"`
	Packages []QuotedPackage `json:"packages"`
	// Working is each amount with the lines behind it, the payments and the fees for cancelling.
	Working string `json:"working"`
}

// QuotedPackage has a total, or else the reason why it is NotForSale.
type QuotedPackage struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	TotalPrice *float64 `json:"totalPrice,omitempty"`
	NotForSale string   `json:"notForSale,omitempty"`
}
