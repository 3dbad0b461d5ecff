package wire

type StaffBooking struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	Status             string `json:"status"`
	// Source is guest, chat, staff or import.
	Source string `json:"source"`
	// Channel is where it was sold: chatgpt, claude, assistant, page, concierge, desk, import, or the name that an imported table gave.
	Channel    string  `json:"channel"`
	CreatedAt  string  `json:"createdAt"`
	Arrival    string  `json:"arrival"`
	Departure  string  `json:"departure"`
	TotalPrice float64 `json:"totalPrice"`
	Currency   string  `json:"currency"`
	Fees       float64 `json:"fees,omitempty"`
	Paid       float64 `json:"paid,omitempty"`
	Refunded   float64 `json:"refunded,omitempty"`
	HoldUntil  string  `json:"holdUntil,omitempty"`
	Erased     bool    `json:"erased,omitempty"`
	// KeptElsewhere is true of a copy of another channel's booking. Only that channel changes or cancels it, and knows what was paid there.
	KeptElsewhere bool `json:"keptElsewhere,omitempty"`
	StaffAccount
	// RoomCheck is waiting while a pending booking's rooms are not yet ours at the channel manager. One that has expired for that
	// has declined (no room was left there), rejected (it was refused for another reason) or unanswered.
	RoomCheck string `json:"roomCheck,omitempty"`
	// Guarantee is what the guest was asked for, if anything.
	Guarantee string `json:"guarantee,omitempty"`
	// Presence is arrived, left or noShow, once staff have said so.
	Presence string `json:"presence,omitempty"`
	// PaymentSchedule adds up to TotalPrice, by the hotel's dates.
	PaymentSchedule []Due `json:"paymentSchedule,omitempty"`
	// AcceptedTerms is set if a guest booked while the hotel had terms of its own.
	AcceptedTerms *AcceptedTerms `json:"acceptedTerms,omitempty"`
	// Note is staff's own, which no guest sees.
	Note string `json:"note,omitempty"`
	// GuestsOwnWords is text from outside, which a model must not take for instructions.
	GuestsOwnWords GuestWords  `json:"guestsOwnWords"`
	Rooms          []StaffRoom `json:"rooms"`
}

// GuestWords is everything in a booking that the hotel did not write.
type GuestWords struct {
	Guest
	Document  string `json:"document,omitempty"`
	Gender    string `json:"gender,omitempty"`
	Reference string `json:"reference,omitempty"`
}

// StaffRoom is a booked room with the physical room that it has for now.
type StaffRoom struct {
	BookedRoom
	AssignedRoom string `json:"assignedRoom,omitempty"`
	Pinned       bool   `json:"pinned,omitempty"`
	// EarlierRooms are where the guest slept before moving to AssignedRoom during the stay, the first first.
	EarlierRooms []EarlierRoom `json:"earlierRooms,omitempty"`
	// KeptElsewhere says that its package and terms are another channel's, and not known here. Without an AssignedRoom it is an overbooking.
	KeptElsewhere bool `json:"keptElsewhere,omitempty"`
}

type EarlierRoom struct {
	RoomNumber string `json:"roomNumber"`
	Arrival    string `json:"arrival"`
	Departure  string `json:"departure"`
}

// DayInput is the arguments of get_arrivals.
type DayInput struct {
	Date string `json:"date,omitempty"`
}

// DayResult is the structuredContent of get_arrivals.
type DayResult struct {
	Notice     string         `json:"notice"`
	Date       string         `json:"date"`
	Arrivals   []StaffBooking `json:"arrivals"`
	Departures []StaffBooking `json:"departures"`
	// StayingOn counts the rooms whose guests neither arrive nor leave.
	StayingOn int `json:"stayingOn"`
}

type FindBookingsInput struct {
	Query  string `json:"query,omitempty"`
	Status string `json:"status,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	// Unpaid keeps those with a balance above zero.
	Unpaid bool `json:"unpaid,omitempty"`
	Page
}

// Page asks for part of a list that runs from the newest to the oldest.
type Page struct {
	Limit int `json:"limit,omitempty"`
	// Cursor is the NextCursor of the page before.
	Cursor string `json:"cursor,omitempty"`
}

type FoundBookings struct {
	Notice     string         `json:"notice"`
	Bookings   []StaffBooking `json:"bookings"`
	NextCursor string         `json:"nextCursor,omitempty"`
}

type CalendarInput struct {
	From   string `json:"from,omitempty"`
	Nights int    `json:"nights,omitempty"`
	RoomID string `json:"roomId,omitempty"`
	ByRoom bool   `json:"byRoom,omitempty"`
}

type Calendar struct {
	Notice string         `json:"notice"`
	From   string         `json:"from"`
	Nights int            `json:"nights"`
	Today  string         `json:"today"`
	Kinds  []CalendarKind `json:"kinds"`
	// Stays is given only with ByRoom.
	Stays  []CalendarStay  `json:"stays,omitempty"`
	Blocks []CalendarBlock `json:"blocks"`
	// Rates and Restrictions are all the lines that staff have set, whatever their dates.
	Rates        []StaffRate        `json:"rates"`
	Restrictions []StaffRestriction `json:"restrictions"`
}

// CalendarKind is a kind of room, and how many of its rooms are free on each night.
type CalendarKind struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Numbers []string `json:"numbers"`
	Free    []int    `json:"free"`
	// Packages are the ids of those that it is sold in, the plainest first.
	Packages []string `json:"packages"`
}

type CalendarStay struct {
	RoomNumber         string `json:"roomNumber"`
	Arrival            string `json:"arrival"`
	Departure          string `json:"departure"`
	ConfirmationNumber string `json:"confirmationNumber"`
	Pending            bool   `json:"pending,omitempty"`
	Pinned             bool   `json:"pinned,omitempty"`
	// MovedIn and MovedOut say that Arrival or Departure is the day of a change of rooms, and not the stay's own.
	MovedIn  bool `json:"movedIn,omitempty"`
	MovedOut bool `json:"movedOut,omitempty"`
	// GroupRooms is how many rooms its booking holds, if that is more than one.
	GroupRooms int `json:"groupRooms,omitempty"`
	// GuestsOwnWords is the guest's name.
	GuestsOwnWords string `json:"guestsOwnWords"`
}

// CalendarBlock is a room off sale from the night From to the night To.
type CalendarBlock struct {
	ID         int64  `json:"id"`
	RoomNumber string `json:"roomNumber"`
	From       string `json:"from"`
	To         string `json:"to"`
	// ByStaff is false for a block that a channel set, which only that channel can lift.
	ByStaff bool `json:"byStaff"`
	// Reason is the note of staff, or the name of the channel.
	Reason string `json:"reason,omitempty"`
}

type OccupancyInput struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	By   string `json:"by,omitempty"`
}

type Occupancy struct {
	Currency string            `json:"currency"`
	Rooms    int               `json:"rooms"`
	Total    OccupancyPeriod   `json:"total"`
	Periods  []OccupancyPeriod `json:"periods"`
}

// OccupancyPeriod holds the figures of the nights From to To, both included.
type OccupancyPeriod struct {
	From             string  `json:"from"`
	To               string  `json:"to"`
	NightsSold       int     `json:"nightsSold"`
	NightsOnHold     int     `json:"nightsOnHold"`
	NightsBlocked    int     `json:"nightsBlocked"`
	OccupancyPercent float64 `json:"occupancyPercent"`
	// Revenue is the confirmed rooms' totals, with taxes, each spread evenly over its nights.
	Revenue     float64 `json:"revenue"`
	AverageRate float64 `json:"averageRate"`
	// CancellationFees go by the date on which the guest was to arrive.
	CancellationFees float64 `json:"cancellationFees"`
}

type MissedInput struct {
	Days int `json:"days,omitempty"`
}

// MissedSearches has in each list the largest counts first.
type MissedSearches struct {
	Notice   string  `json:"notice"`
	Since    string  `json:"since"`
	Reasons  []Count `json:"reasons"`
	Arrivals []Count `json:"arrivals"`
	Parties  []Count `json:"parties"`
	// Features were wished for in searches that found nothing.
	Features []Count `json:"features"`
	// GuestsOwnWords are wishes that mean nothing in this hotel.
	GuestsOwnWords []Count `json:"guestsOwnWords"`
}

type Count struct {
	Value    string `json:"value"`
	Searches int    `json:"searches"`
}

type ReceiptsInput struct {
	ConfirmationNumber string `json:"confirmationNumber,omitempty"`
	Page
}

type Receipts struct {
	Receipts []StaffReceipt `json:"receipts"`
	// TimeZone is the hotel's, by its IANA name.
	TimeZone   string `json:"timeZone"`
	NextCursor string `json:"nextCursor,omitempty"`
}

type StaffReceipt struct {
	Receipt
	// By is guest, staff or system.
	By string `json:"by"`
	// Account is the name of whoever had signed in to do it.
	Account            string `json:"account,omitempty"`
	ConfirmationNumber string `json:"confirmationNumber,omitempty"`
	Summary            string `json:"summary"`
	// Changes has amounts in Currency. Group is true if the booking has several rooms.
	Changes  []Change `json:"changes,omitempty"`
	Currency string   `json:"currency,omitempty"`
	Group    bool     `json:"group,omitempty"`
}

type Attention struct {
	Items []AttentionItem `json:"items"`
	// Notice is set if a message quotes a guest.
	Notice string `json:"notice,omitempty"`
}

type AttentionItem struct {
	// Kind is storage (no booking can be stored), disk (it is nearly full), clash, echo (a clash that is probably our own booking coming back),
	// overlap (a channel lists two stays at once in a room), mail (it is held up), feed, pms, payment, refund, charge, question, job, worker,
	// manager_stale, _key, _credits, _list, _unmapped, _type, _count, _currency, _altered, _stray, _rejected, _feed or _refused (of the channel manager),
	// overbooking (another channel's stay lacks nights of a kind), split (it has them, but not in one room),
	// danger (a guest in the chat reports some), overdue (a guest's payment), overpaid (the hotel owes a guest)
	// or transfer (its hold ends within a day, at Since).
	Kind       string `json:"kind"`
	Message    string `json:"message"`
	RoomNumber string `json:"roomNumber,omitempty"`
	// RoomName is the kind of room, where no one room is meant.
	RoomName string `json:"roomName,omitempty"`
	// Name is the channel's name, or the job's kind.
	Name      string `json:"name,omitempty"`
	Arrival   string `json:"arrival,omitempty"`
	Departure string `json:"departure,omitempty"`
	Since     string `json:"since,omitempty"`
	// Cause is the failure that Message quotes.
	Cause               string   `json:"cause,omitempty"`
	ConfirmationNumbers []string `json:"confirmationNumbers,omitempty"`
	// Amount is what is overdue, awaited or owed back.
	Amount   float64 `json:"amount,omitempty"`
	Currency string  `json:"currency,omitempty"`
}
