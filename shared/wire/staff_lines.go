package wire

// LineScope says what a line of rates or restrictions applies to. To is the last date covered.
type LineScope struct {
	From      string   `json:"from,omitempty"`
	To        string   `json:"to,omitempty"`
	Days      []string `json:"days,omitempty"`
	Rooms     []string `json:"rooms,omitempty"`
	Package   string   `json:"package,omitempty"`
	MinNights int      `json:"minNights,omitempty"`
}

// RateLine sets a price, adds an amount to prices, or changes them by a percentage.
type RateLine struct {
	LineScope
	Price *float64 `json:"price,omitempty"`
	// Prices are by the number of guests who pay. A party takes its entry, or the next higher.
	Prices map[string]float64 `json:"prices,omitempty"`
	// Replaces puts a price in the place of earlier amounts and percentages that go by dates and rooms alone.
	Replaces bool     `json:"replaces,omitempty"`
	Percent  *float64 `json:"percent,omitempty"`
	// Amount is added for each night, or taken off if it is negative.
	Amount *float64 `json:"amount,omitempty"`
	// Per is the unit of a price: night, week, stay, "3 nights", personNight, personWeek, person or "person 3 nights".
	// That of an amount is night or personNight. Left out it is night, which is refused for a price that replaces one by the person.
	Per string `json:"per,omitempty"`
}

type RestrictionLine struct {
	LineScope
	MinStay           int    `json:"minStay,omitempty"`
	MaxStay           int    `json:"maxStay,omitempty"`
	ClosedToArrival   bool   `json:"closedToArrival,omitempty"`
	ClosedToDeparture bool   `json:"closedToDeparture,omitempty"`
	StopSell          bool   `json:"stopSell,omitempty"`
	OpensAt           string `json:"opensAt,omitempty"`
	// Replaces puts MinStay in the place of earlier minimums, and of whole weeks.
	Replaces   bool `json:"replaces,omitempty"`
	WholeWeeks bool `json:"wholeWeeks,omitempty"`
	// A stay must be booked NoticeDays before its arrival, and before LastHour (like 20:00) of that day.
	NoticeDays int    `json:"noticeDays,omitempty"`
	LastHour   string `json:"lastHour,omitempty"`
	// GoesBy is what the dates are held against for a stay's length and notice: arrival (the default), anyNight or everyNight.
	GoesBy string `json:"goesBy,omitempty"`
}

type StaffRate struct {
	ID int64 `json:"id"`
	RateLine
}

type StaffRestriction struct {
	ID int64 `json:"id"`
	RestrictionLine
}

// SetRateInput is a line to add, or the id of one to remove.
type SetRateInput struct {
	RateLine
	RemoveID int64 `json:"removeId,omitempty"`
	StaffConsent
}

// SetRestrictionInput is a line to add, or the id of one to remove.
type SetRestrictionInput struct {
	RestrictionLine
	RemoveID int64 `json:"removeId,omitempty"`
	StaffConsent
}

// PriceSample is the total of a short stay before and after. A stay that has no price has no amount.
type PriceSample struct {
	RoomName  string   `json:"roomName"`
	Arrival   string   `json:"arrival"`
	Departure string   `json:"departure"`
	Adults    int      `json:"adults"`
	Before    *float64 `json:"before,omitempty"`
	After     *float64 `json:"after,omitempty"`
}

// LineCaveat says why a new line does less or more than staff may expect.
type LineCaveat struct {
	// Kind is minimumHolds (an earlier rule still refuses a stay of the new minStay; send the line again with replaces: true),
	// noPriceChanges (no stay that was tried costs anything else with this rate), stopsSelling (a stay that had a price has none)
	// or bothWays (some totals rise and others fall).
	Kind string `json:"kind"`
	// MinStay or WholeWeeks is the rule that still holds, and RoomName and Arrival are of the first stay that it refuses.
	MinStay    int    `json:"minStay,omitempty"`
	WholeWeeks bool   `json:"wholeWeeks,omitempty"`
	RoomName   string `json:"roomName,omitempty"`
	Arrival    string `json:"arrival,omitempty"`
}
