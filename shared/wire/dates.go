package wire

// DatesInput asks find_dates for the cheapest stays of one length within a window of at most 366 nights.
// The party, wishes, extras, budget and code are those of a SearchInput.
type DatesInput struct {
	EarliestArrival string `json:"earliestArrival"`
	LatestDeparture string `json:"latestDeparture"`
	Nights          int    `json:"nights"`
	// ArrivalDays are weekdays as in the hotel file: mon, tue and so on. None means any.
	ArrivalDays       []string       `json:"arrivalDays,omitempty"`
	NumberOfAdults    int            `json:"numberOfAdults,omitempty"`
	NumberOfChildren  *int           `json:"numberOfChildren,omitempty"`
	ChildAges         []int          `json:"childAges,omitempty"`
	NumberOfRooms     *int           `json:"numberOfRooms,omitempty"`
	Parties           []RoomParty    `json:"parties,omitempty"`
	FeaturePriorities []string       `json:"featurePriorities,omitempty"`
	MustHave          []string       `json:"mustHave,omitempty"`
	Avoid             []string       `json:"avoid,omitempty"`
	Extras            []string       `json:"extras,omitempty"`
	ExtraCounts       map[string]int `json:"extraCounts,omitempty"`
	PromoCode         string         `json:"promoCode,omitempty"`
	MaxTotalPrice     *float64       `json:"maxTotalPrice,omitempty"`
	Limit             *int           `json:"limit,omitempty"`
	// Calendar is for a date picker, which sends it with nights: 1 and a window of at most 93 nights. The answer
	// then has DatesMeta.Days in place of stays, and is never counted as a missed search.
	Calendar bool `json:"calendar,omitempty"`
}

type DatesResult struct {
	// Stays has the cheapest offer for each possible arrival: the cheapest first, then the earliest.
	Stays           []DatedStay `json:"stays"`
	EarliestArrival string      `json:"earliestArrival"`
	LatestDeparture string      `json:"latestDeparture"`
	Nights          int         `json:"nights"`
	Currency        string      `json:"currency"`
	// PossibleArrivals counts the stays before the limit cut the list.
	PossibleArrivals int `json:"possibleArrivals"`
	// NextArrival is set if the window was cut short, as LatestDeparture then shows. The rest takes another call, from this day.
	NextArrival string `json:"nextArrival,omitempty"`
	// The rest are as in a SearchResult.
	Message          string   `json:"message,omitempty"`
	Reason           string   `json:"reason,omitempty"`
	UnknownFeatures  []string `json:"unknownFeatures,omitempty"`
	PromoCodeApplied *bool    `json:"promoCodeApplied,omitempty"`
	PromoCodeReason  string   `json:"promoCodeReason,omitempty"`
	PromoCodeKind    string   `json:"promoCodeKind,omitempty"`
	Stale            bool     `json:"stale,omitempty"`
	NextStep         string   `json:"nextStep,omitempty"`
}

// DatedStay is the cheapest offer, of any room and package, for one arrival.
type DatedStay struct {
	Arrival   string `json:"arrival"`
	Departure string `json:"departure"`
	// TotalPrice is what the guest pays for all rooms, with all taxes.
	TotalPrice float64 `json:"totalPrice"`
	// RecommendationID is the offer's, or its first room's if it has Rooms.
	RecommendationID string `json:"recommendationId"`
	Name             string `json:"name"`
	// Cancellation is the terms in English, and FreeCancellation whether cancelling every room would cost nothing now.
	Cancellation     string `json:"cancellation,omitempty"`
	FreeCancellation bool   `json:"freeCancellation"`
	// MissingFeatures are the priorities that this offer lacks, since only mustHave and avoid rule one out.
	MissingFeatures []string `json:"missingFeatures,omitempty"`
	// Rooms is set if the party needs several.
	Rooms      []CombinationRoom `json:"rooms,omitempty"`
	BookingURL string            `json:"bookingUrl,omitempty"`
}

// DatesMeta is what find_dates tells the widget alone.
type DatesMeta struct {
	// DatesInput repeats what was asked. With a stay's dates, its party and wishes make the search that shows that stay's rooms.
	DatesInput DatesInput `json:"datesInput"`
	// Days answers calendar: true, with each date from earliestArrival, or today if that is later, to the day before latestDeparture.
	Days []CalendarDay `json:"days,omitempty"`
}

// CalendarDay is one date of a date picker, for the party and filters that were asked.
type CalendarDay struct {
	Date string `json:"date"`
	// SoldOut is true if the night that begins on this date has too few rooms left for the party. A stay can still end on it.
	SoldOut bool `json:"soldOut,omitempty"`
	// MinNights is the shortest stay, of at least the nights asked for, that can be booked with this arrival. It may end after the window.
	// It is left out if nobody can arrive: the night is sold out, a rule forbids it, or no stay of up to 31 nights is for sale.
	MinNights int `json:"minNights,omitempty"`
	// TotalPrice is the lowest total for arriving on this date and staying exactly MinNights nights: the whole party, all rooms,
	// all taxes and compulsory extras. It is a night's price only where MinNights is 1, and the days' totals do not add up to a longer stay's.
	TotalPrice *float64 `json:"totalPrice,omitempty"`
}
