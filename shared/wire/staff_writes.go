package wire

// StaffConsent ends the arguments of every staff tool that writes.
type StaffConsent struct {
	Confirm bool `json:"confirm,omitempty"`
	// ExpectedReview is the rehearsal's ReviewVersion.
	ExpectedReview string `json:"expectedReview,omitempty"`
}

func (c StaffConsent) Reviewed() string { return c.ExpectedReview }

// To is the last night blocked.
type BlockInput struct {
	// BlockID names a block to edit, which keeps whatever is left out.
	BlockID    int64   `json:"blockId,omitempty"`
	RoomNumber string  `json:"roomNumber,omitempty"`
	From       string  `json:"from,omitempty"`
	To         string  `json:"to,omitempty"`
	Reason     *string `json:"reason,omitempty"`
	// MoveBookings lets bookings in the way go to other rooms of their kind.
	MoveBookings bool `json:"moveBookings,omitempty"`
	StaffConsent
}

type UnblockInput struct {
	BlockID int64 `json:"blockId"`
	StaffConsent
}

type StaffBookInput struct {
	BookingRequest
	// RoomNumber is the very room to give the first guest, who is then pinned to it.
	RoomNumber  string `json:"roomNumber,omitempty"`
	IgnoreRules bool   `json:"ignoreRules,omitempty"`
	// AgreedTotal replaces the hotel's prices, and includes all taxes.
	AgreedTotal *float64 `json:"agreedTotal,omitempty"`
	StaffConsent
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}

type MoveInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	Room               *int   `json:"room,omitempty"`
	RoomNumber         string `json:"roomNumber,omitempty"`
	// From is the first night in the new room: by default tonight, if the stay has begun.
	From string `json:"from,omitempty"`
	// Pinned is true if left out: a room chosen by hand should stay chosen.
	Pinned *bool `json:"pinned,omitempty"`
	StaffConsent
}

// An empty Note removes it.
type NoteInput struct {
	ConfirmationNumber string  `json:"confirmationNumber"`
	Note               *string `json:"note"`
	StaffConsent
}

type StaffChangeInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	BookingChange
	IgnoreRules bool `json:"ignoreRules,omitempty"`
	WaiveFee    bool `json:"waiveFee,omitempty"`
	// ListPrice ends an agreed price.
	ListPrice   bool     `json:"listPrice,omitempty"`
	AgreedTotal *float64 `json:"agreedTotal,omitempty"`
	StaffConsent
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}

type StaffCancelInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	Room               *int   `json:"room,omitempty"`
	WaiveFee           bool   `json:"waiveFee,omitempty"`
	StaffConsent
	ExpectedFee *float64 `json:"expectedFee,omitempty"`
}

type StaffConfirmInput struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	StaffConsent
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}

// One of Email and ConfirmationNumber is enough.
type EraseInput struct {
	Email              string `json:"email,omitempty"`
	ConfirmationNumber string `json:"confirmationNumber,omitempty"`
	// Except and ExceptBlocks are the confirmation numbers and the blocks, of those that the rehearsal listed, to leave alone.
	Except       []string `json:"except,omitempty"`
	ExceptBlocks []int64  `json:"exceptBlocks,omitempty"`
	StaffConsent
}

// StaffWrite is the structuredContent of every staff tool that writes.
type StaffWrite struct {
	// Status is rehearsal, done, or unchanged when things already were as asked.
	Status  string `json:"status"`
	Message string `json:"message"`
	Notice  string `json:"notice,omitempty"`
	// ReviewVersion stands for all that a rehearsal says would change.
	ReviewVersion string        `json:"reviewVersion,omitempty"`
	Booking       *StaffBooking `json:"booking,omitempty"`
	// Changes, PreviousTotal, Fee and Refund are as in BookingResult.
	Changes       []Change `json:"changes,omitempty"`
	PreviousTotal *float64 `json:"previousTotal,omitempty"`
	Fee           *float64 `json:"fee,omitempty"`
	Refund        *float64 `json:"refund,omitempty"`
	// SamePayment is the entry that a payment repeats, or looks as if it might.
	SamePayment *MoneyEntry `json:"samePayment,omitempty"`
	// Charge is missing in a rehearsal of charge_fee.
	Charge *ChargeOutcome `json:"charge,omitempty"`
	// ID is the new block's or line's.
	ID int64 `json:"id,omitempty"`
	// Block is the one that is set or lifted, and PreviousBlock what an edited one was.
	Block         *CalendarBlock `json:"block,omitempty"`
	PreviousBlock *CalendarBlock `json:"previousBlock,omitempty"`
	// Moves are other bookings that change rooms to make way.
	Moves []RoomMove `json:"moves,omitempty"`
	// Samples show what a new or removed rate does to a guest's price.
	Samples []PriceSample `json:"samples,omitempty"`
	// Touched has every kind, package and party whose total it changes, but for about MoreTouched that are left out.
	Touched     []TouchedStay `json:"touched,omitempty"`
	MoreTouched int           `json:"moreTouched,omitempty"`
	// OnTop are the amounts and percentages that apply on top of a new price.
	OnTop   []PriceSource `json:"onTop,omitempty"`
	Caveat  *LineCaveat   `json:"caveat,omitempty"`
	Erased  *Erased       `json:"erased,omitempty"`
	Receipt *Receipt      `json:"receipt,omitempty"`
}

// RoomMove is a booking that changes rooms within its kind.
type RoomMove struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	From               string `json:"from"`
	To                 string `json:"to"`
}

type Erased struct {
	Bookings int `json:"bookings"`
	// ComingBookings stay valid, but have no name any more.
	ComingBookings int `json:"comingBookings"`
	// CancelledBookings were pending or scheduled.
	CancelledBookings int `json:"cancelledBookings"`
	Conversations     int `json:"conversations"`
	Questions         int `json:"questions,omitempty"`
	// List and Notes are all that the erasure reaches, with what is left alone. Only a rehearsal gives them.
	List  []ErasedBooking `json:"list,omitempty"`
	Notes []ErasedNote    `json:"notes,omitempty"`
	// Mentions are blocks whose reason has only the surname, which may be an ordinary word. They are left alone.
	Mentions []CalendarBlock `json:"mentions,omitempty"`
}

type ErasedBooking struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	// GuestsOwnWords is the guest's name.
	GuestsOwnWords string `json:"guestsOwnWords"`
	Status         string `json:"status"`
	Arrival        string `json:"arrival"`
	Departure      string `json:"departure"`
	// FoundBy is email, phone (with the name) or confirmationNumber.
	FoundBy string `json:"foundBy"`
	Kept    bool   `json:"kept,omitempty"`
}

// ErasedNote is a block whose reason names the guest. The block itself stays.
type ErasedNote struct {
	CalendarBlock
	Kept bool `json:"kept,omitempty"`
}
