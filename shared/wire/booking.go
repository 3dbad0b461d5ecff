package wire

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

// BookingRequest is what create_booking and schedule_booking have in common.
type BookingRequest struct {
	Choice
	Arrival         string           `json:"arrival"`
	Departure       string           `json:"departure"`
	GuestDetails    *GuestDetails    `json:"guestDetails"`
	Extras          []string         `json:"extras,omitempty"`
	AdditionalRooms []AdditionalRoom `json:"additionalRooms,omitempty"`
	// Locale is the language of mail to the guest; the host's or the hotel's if empty.
	Locale         string         `json:"locale,omitempty"`
	IdempotencyKey string         `json:"idempotencyKey,omitempty"`
	ExtraCounts    map[string]int `json:"extraCounts,omitempty"`
	PromoCode      string         `json:"promoCode,omitempty"`
}

// Consent turns a rehearsal into a write.
type Consent struct {
	Confirm bool `json:"confirm,omitempty"`
	// ConfirmationToken comes from a rehearsal's _meta, where the hotel asks for one.
	ConfirmationToken string `json:"confirmationToken,omitempty"`
}

// TermsConsent is the Consent to a write that sets a stay's terms, which a cancellation does not.
type TermsConsent struct {
	Consent
	// ExpectedTerms is a rehearsal's TermsVersion.
	ExpectedTerms string `json:"expectedTerms,omitempty"`
}

type CreateBookingInput struct {
	BookingRequest
	TermsConsent
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}

type ScheduleBookingInput struct {
	BookingRequest
	TermsConsent
	MaxTotalPrice *float64 `json:"maxTotalPrice,omitempty"`
	NotBefore     string   `json:"notBefore,omitempty"`
	ExpiresAt     string   `json:"expiresAt,omitempty"`
}

// BookingKey is what opens a booking, and the arguments of get_booking.
type BookingKey struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	Email              string `json:"email"`
}

type BookingChange struct {
	// Room is the position of one room of a group. Without it, new dates apply to every room.
	Room *int `json:"room,omitempty"`
	Choice
	Arrival      string        `json:"arrival,omitempty"`
	Departure    string        `json:"departure,omitempty"`
	GuestDetails *GuestDetails `json:"guestDetails,omitempty"`
	// Extras replaces the chosen extras; an empty list removes them.
	Extras *[]string `json:"extras,omitempty"`
	// ExtraCounts without Extras changes only the extras that it names.
	ExtraCounts map[string]int `json:"extraCounts,omitempty"`
	PromoCode   string         `json:"promoCode,omitempty"`
}

type ModifyBookingInput struct {
	BookingKey
	BookingChange
	// AddRequest is added to the special requests, which GuestDetails would replace.
	AddRequest string `json:"addRequest,omitempty"`
	TermsConsent
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}

type CancelBookingInput struct {
	BookingKey
	// Room is the position of one room of a group. Without it, every room is cancelled.
	Room *int `json:"room,omitempty"`
	Consent
	ExpectedFee *float64 `json:"expectedFee,omitempty"`
}

// BookingResult is the structuredContent of every tool that makes, shows or changes a booking.
type BookingResult struct {
	BookingConfirmed bool `json:"bookingConfirmed"`
	// Status is rehearsal, confirmed, pending, scheduled, cancelled or expired.
	Status string `json:"status"`
	// Action is what was done or rehearsed: create, schedule, get, modify or cancel.
	Action             string         `json:"action"`
	ConfirmationNumber string         `json:"confirmationNumber,omitempty"`
	Message            string         `json:"message"`
	Details            BookingDetails `json:"details"`
	// TermsVersion, on a rehearsal, stands for the terms that it shows.
	TermsVersion string `json:"termsVersion,omitempty"`
	// PromoCodeApplied is set if the booking has a code, and false if another offer saves more.
	PromoCodeApplied *bool    `json:"promoCodeApplied,omitempty"`
	PreviousTotal    *float64 `json:"previousTotal,omitempty"`
	// Changes is all that a change or a cancellation does, or would do.
	Changes []Change `json:"changes,omitempty"`
	// Fee is what a cancellation costs, and Refund what it, or a change, sends back to the card.
	Fee    *float64 `json:"fee,omitempty"`
	Refund *float64 `json:"refund,omitempty"`
	Account
	// RoomCheck is waiting while a pending booking's rooms are not yet ours at the channel manager. One that has expired for that
	// has declined (no room was left there), rejected (it was refused for another reason) or unanswered.
	RoomCheck string `json:"roomCheck,omitempty"`
	// PendingChange waits for the channel manager, and the booking stays confirmed as Details has it. The call that asked for it has the status pending.
	PendingChange *PendingChange `json:"pendingChange,omitempty"`
	// Guarantee is email, card, transfer or payment when the booking waits, or would wait, for one.
	Guarantee string `json:"guarantee,omitempty"`
	// AmountDue is what a guarantee by payment or transfer asks for now: the total or a deposit.
	AmountDue *float64 `json:"amountDue,omitempty"`
	// PaymentURL is where a hold is paid or its card saved, and where any other booking's PayableOnline is paid.
	PaymentURL string `json:"paymentUrl,omitempty"`
	// PayableOnline is the balance without what is paid on site, if the hotel takes cards online.
	PayableOnline float64 `json:"payableOnline,omitempty"`
	// BankTransfer is given while something can be paid that way.
	BankTransfer *BankTransfer `json:"bankTransfer,omitempty"`
	// TransferDays is set until the guest presses the link in the mail, which holds the rooms to the end of so many days after today.
	TransferDays *int `json:"transferDays,omitempty"`
	// NoPaymentLink is true when none is to be expected, so that the guest must contact the hotel.
	NoPaymentLink bool      `json:"noPaymentLink,omitempty"`
	HoldUntil     string    `json:"holdUntil,omitempty"`
	Schedule      *Schedule `json:"schedule,omitempty"`
	Replayed      bool      `json:"replayed,omitempty"`
	// MailQueued, on a call that wrote, says whether a mail to the guest is on its way.
	MailQueued *bool    `json:"mailQueued,omitempty"`
	Receipt    *Receipt `json:"receipt,omitempty"`
	// The terms of LegalLinks are, once booked, those that the guest accepted.
	LegalLinks
}

// PendingChange is what a booking would come to. If that is not settled by Until, it stays as it is.
type PendingChange struct {
	Arrival    string  `json:"arrival"`
	Departure  string  `json:"departure"`
	TotalPrice float64 `json:"totalPrice"`
	Until      string  `json:"until"`
}

// BookingDetails sums up a booking. Its room fields are the first live room's.
type BookingDetails struct {
	// TotalPrice is for all rooms, with all taxes.
	TotalPrice   float64 `json:"totalPrice"`
	Currency     string  `json:"currency"`
	RoomID       string  `json:"roomId"`
	RoomName     string  `json:"roomName"`
	RoomNumber   string  `json:"roomNumber,omitempty"`
	PackageID    string  `json:"packageId"`
	PackageName  string  `json:"packageName"`
	Arrival      string  `json:"arrival"`
	Departure    string  `json:"departure"`
	Nights       int     `json:"nights"`
	GuestName    string  `json:"guestName"`
	Cancellation string  `json:"cancellation"`
	// SpecialRequests is the guest's own text.
	SpecialRequests string `json:"specialRequests,omitempty"`
	// CancellationFees is what all cancelled rooms have cost together. It is not in TotalPrice.
	CancellationFees float64 `json:"cancellationFees,omitempty"`
	// PaymentSchedule adds up to TotalPrice, by the hotel's dates.
	PaymentSchedule []Due `json:"paymentSchedule"`
	// Rooms has every room, the first one too.
	Rooms []BookedRoom `json:"rooms"`
}

// BookedRoom is one room of a booking as it was sold.
type BookedRoom struct {
	// Room is its position in the booking, from 1.
	Room             int      `json:"room"`
	RecommendationID string   `json:"recommendationId"`
	RoomID           string   `json:"roomId"`
	RoomName         string   `json:"roomName"`
	RoomNumber       string   `json:"roomNumber,omitempty"`
	PackageID        string   `json:"packageId"`
	PackageName      string   `json:"packageName"`
	Arrival          string   `json:"arrival"`
	Departure        string   `json:"departure"`
	NumberOfAdults   int      `json:"numberOfAdults"`
	NumberOfChildren int      `json:"numberOfChildren"`
	ChildAges        []int    `json:"childAges,omitempty"`
	Extras           []string `json:"extras,omitempty"`
	// ExtraCounts has the extras that are chosen more than once.
	ExtraCounts map[string]int `json:"extraCounts,omitempty"`
	Offers      []Saving       `json:"offers,omitempty"`
	Includes    []string       `json:"includes,omitempty"`
	TotalPrice  float64        `json:"totalPrice"`
	Terms       Terms          `json:"terms"`
	Cancelled   bool           `json:"cancelled,omitempty"`
	// Fee is what cancelling this room has cost.
	Fee float64 `json:"fee,omitempty"`
	// Agreed is true if staff set the price, or it was imported.
	Agreed bool `json:"agreed,omitempty"`
}

// Schedule is what a guest authorised with schedule_booking.
type Schedule struct {
	MaxTotalPrice float64 `json:"maxTotalPrice"`
	NotBefore     string  `json:"notBefore,omitempty"`
	ExpiresAt     string  `json:"expiresAt"`
}

type Receipt struct {
	ID     string `json:"id"`
	Action string `json:"action"`
	At     string `json:"at"`
}

// BookingMeta is what a booking tool tells the widget alone.
type BookingMeta struct {
	BookingDetails BookingFacts `json:"bookingDetails"`
	NextSteps      []string     `json:"nextSteps"`
	// Guest fills the widget's form.
	Guest Guest `json:"guest"`
	// PriceBreakdowns has one entry for each of Details.Rooms.
	PriceBreakdowns []PriceBreakdown `json:"priceBreakdowns"`
	// MailQueued is true when a mail to the guest is on its way.
	MailQueued bool `json:"mailQueued,omitempty"`
	// Request is a rehearsal's arguments, for the widget to send again with confirm.
	Request           map[string]any `json:"request,omitempty"`
	ConfirmationToken string         `json:"confirmationToken,omitempty"`
}

// BookingFacts is what a guest needs to know on the day.
type BookingFacts struct {
	ConfirmationNumber string `json:"confirmationNumber"`
	BookingID          string `json:"bookingId"`
	HotelName          string `json:"hotelName"`
	CheckInTime        string `json:"checkInTime"`
	CheckOutTime       string `json:"checkOutTime"`
	CancellationPolicy string `json:"cancellationPolicy"`
	ContactPhone       string `json:"contactPhone"`
	HotelAddress       string `json:"hotelAddress"`
}

// Guest is the guest's own text, as typed.
type Guest struct {
	FirstName       string `json:"firstName"`
	LastName        string `json:"lastName"`
	Email           string `json:"email"`
	Phone           string `json:"phone"`
	SpecialRequests string `json:"specialRequests,omitempty"`
}

type BookingList struct {
	Bookings []ListedBooking `json:"bookings"`
}

// ListedBooking has the key that the other booking tools ask for.
type ListedBooking struct {
	BookingKey
	Status  string         `json:"status"`
	Details BookingDetails `json:"details"`
}

// LinkInput is the signed token of a link in a mail.
type LinkInput struct {
	Token string `json:"token"`
}
