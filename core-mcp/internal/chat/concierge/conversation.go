package concierge

import (
	"cmp"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// Beyond either limit a conversation loses its oldest messages.
const (
	maxMessages     = 200
	maxHistoryBytes = 64 << 10
)

// Conversation is what is stored between messages.
type Conversation struct {
	ID       string
	ClientID *int64
	// Version counts the saves; it is 0 before the first.
	Version              int64
	Messages             []wire.ChatMessage
	State                State
	CreatedAt, UpdatedAt time.Time
	// NewEmails and NewBooking tie the conversation to a guest, for erasure. A save adds them to the earlier ones.
	NewEmails  []string
	NewBooking int64

	// trouble and danger are set by handOver, for the next save.
	trouble, danger bool
}

// State is where a conversation stands. It is stored as JSON.
type State struct {
	Language phrases.Language `json:"language"`
	// LanguageShown is true once the guest's own words have settled the language.
	LanguageShown bool     `json:"languageShown,omitempty"`
	Asked         question `json:"asked,omitempty"`
	Suggestions   []string `json:"suggestions,omitempty"`
	Draft         *Draft   `json:"draft,omitempty"`
	// Unread is the code of the last message's language, if the rules do not read it.
	Unread string `json:"unread,omitempty"`
	// AwaitsCode is true for one message after a promotion code was asked for, so that a lone word is taken for it.
	AwaitsCode bool `json:"awaitsCode,omitempty"`
	// Proposal is what a yes to askedProposal does.
	Proposal *Proposal `json:"proposal,omitempty"`
	// Unanswered is the last question that the hotel's facts left open, which the guest can have passed on.
	Unanswered string `json:"unanswered,omitempty"`
	// PlaceTopic is what the guide was last asked, which "open now?" narrows.
	PlaceTopic []string `json:"placeTopic,omitempty"`
	// Puzzled is true after a message that did nothing and was not understood.
	Puzzled bool `json:"puzzled,omitempty"`
	// Context is the last one sent. A page sends it with every message, and must not undo corrections.
	Context     wire.ChatContext `json:"context,omitzero"`
	EscalatedAt time.Time        `json:"escalatedAt,omitzero"`
}

// Proposal is a change that waits for a yes: to the draft, or else a Request to add to the booking.
type Proposal struct {
	// Text is the guest's words about rooms and extras.
	Text    string          `json:"text,omitempty"`
	Stay    phrases.Request `json:"stay,omitzero"`
	Kind    string          `json:"kind,omitempty"`
	Request string          `json:"request,omitempty"`
}

// question is what the concierge last asked: one of these, or one of those about the stay.
type question = phrases.Asked

const (
	askedRoom     question = "room"
	askedPrice    question = "price"
	askedDetails  question = "details"
	askedToBook   question = "book"
	askedProposal question = "proposal"
	// askedEmail is for the answer to a question.
	askedEmail question = "email"
	// After askedChange and askedContact the booking waits until the guest returns to it.
	askedChange  question = "change"
	askedContact question = "contact"
)

// The steps of a booking.
const (
	stepDates        = "dates"
	stepGuests       = "guests"
	stepRoom         = "room_type"
	stepDetails      = "personal_data"
	stepConfirmation = "confirmation"
	stepCompleted    = "completed"
)

// Draft is the booking being put together.
type Draft struct {
	Step      string    `json:"step"`
	Arrival   hotel.Day `json:"arrival,omitempty"`
	Departure hotel.Day `json:"departure,omitempty"`
	// Around starts the month or week that the guest named before giving days.
	Around hotel.Day `json:"around,omitempty"`
	// Nights is set while the guest's last word on the stay's end was its length.
	Nights int `json:"nights,omitempty"`

	Party             hotel.Party `json:"party"`
	UncountedChildren bool        `json:"uncountedChildren,omitempty"`
	// Family is true while the children still to be counted are among Party.Adults.
	Family    bool `json:"family,omitempty"`
	AgesAsked bool `json:"agesAsked,omitempty"`
	Rooms     int  `json:"rooms,omitempty"`

	// Kinds are those that the guest's words could mean; one alone is chosen.
	Kinds       []string `json:"kinds,omitempty"`
	Combination string   `json:"combination,omitempty"`
	PackageID   string   `json:"packageId,omitempty"`
	Wishes      []string `json:"wishes,omitempty"`
	Extras      []string `json:"extras,omitempty"`
	// ExtraCounts has those of Extras that the guest has counted.
	ExtraCounts map[string]int `json:"extraCounts,omitempty"`
	// Code is a promotion code that the hotel has admitted, whether or not it suits the stay.
	Code     string `json:"code,omitempty"`
	Cheapest bool   `json:"cheapest,omitempty"`
	ListAll  bool   `json:"listAll,omitempty"`
	// Budget is in whole units of the hotel's currency.
	Budget         int  `json:"budget,omitempty"`
	BudgetPerNight bool `json:"budgetPerNight,omitempty"`
	// Listed is the numbered list last shown.
	Listed []Listed `json:"listed,omitempty"`
	Quoted *Quoted  `json:"quoted,omitempty"`

	Person   wire.PersonalData `json:"person,omitzero"`
	Note     string            `json:"note,omitempty"`
	Required []string          `json:"required,omitempty"`

	Summary *Summary `json:"summary,omitempty"`
	// Number and Status are set once the booking is made.
	Number string         `json:"number,omitempty"`
	Status booking.Status `json:"status,omitempty"`
}

// Listed is one line of a numbered list: a kind, a combination or other dates.
type Listed struct {
	Kind        string      `json:"kind,omitempty"`
	Combination string      `json:"combination,omitempty"`
	Stay        hotel.Stay  `json:"stay"`
	Total       hotel.Money `json:"total"`
}

// Quoted is the price last shown for the chosen room.
type Quoted struct {
	Offer    string         `json:"offer"`
	Kind     string         `json:"kind"`
	Package  string         `json:"package"`
	Serial   int64          `json:"serial"`
	Stay     hotel.Stay     `json:"stay"`
	Total    hotel.Money    `json:"total"`
	Currency hotel.Currency `json:"currency"`
	Agreed   bool           `json:"agreed,omitempty"`
}

// Summary is the very request that a yes books.
type Summary struct {
	// ID is random, but ends in the TermsVersion of what was shown. One that does not is never accepted.
	ID      string         `json:"id"`
	Request bookingRequest `json:"request"`
	// Terms records the words in which the terms were shown.
	Terms string `json:"terms"`
	// Alone is true when nothing else was said with it, so that even "ok" can only answer it.
	Alone bool `json:"alone,omitempty"`
	// AcceptedAt and Caller are stored before booking, so that any process can finish it.
	AcceptedAt time.Time      `json:"acceptedAt,omitzero"`
	Caller     booking.Caller `json:"caller,omitzero"`
}

func (d *Draft) stay() hotel.Stay { return hotel.Stay{Arrival: d.Arrival, Departure: d.Departure} }
func (d *Draft) hasStay() bool    { return d.Arrival != 0 && d.Departure != 0 }
func (d *Draft) underWay() bool   { return d != nil && d.Number == "" }
func (d *Draft) booked() bool     { return d != nil && d.Number != "" }

func (d *Draft) dropRoom() { d.Kinds, d.Combination, d.PackageID, d.Quoted = nil, "", "", nil }

func (d *Draft) progress() *wire.ReservationInProgress {
	if d == nil {
		return nil
	}
	p := &wire.ReservationInProgress{Step: d.Step, RequiredFields: d.Required, ConfirmationNumber: d.Number, Status: string(d.Status)}
	if d.Arrival != 0 {
		p.FechaEntrada = d.Arrival.String()
	}
	if d.Departure != 0 {
		p.FechaSalida = d.Departure.String()
	}
	if d.Party.Adults > 0 {
		p.CantidadAdultos, p.CantidadNinhos = &d.Party.Adults, &d.Party.Children
	}
	if q := d.Quoted; q != nil && d.Step != stepDates && d.Step != stepGuests {
		p.TipoHabitacionID, p.PrecioCalculado, p.Currency = q.Serial, new(q.Currency.Major(q.Total)), q.Currency.Code
	}
	if d.Person != (wire.PersonalData{}) {
		p.PersonalData = new(masked(d.Person))
	}
	if d.Summary != nil {
		p.SummaryID = d.Summary.ID
	}
	return p
}

func masked(person wire.PersonalData) wire.PersonalData {
	if person.NumeroDocumento != "" {
		person.NumeroDocumento = phrases.Mask(person.NumeroDocumento)
	}
	if person.Genero != "" {
		person.Genero = "*"
	}
	return person
}

func (c *Conversation) history() wire.ConversationHistory {
	return wire.ConversationHistory{
		ID: c.ID, ClienteID: c.ClientID, Messages: c.Messages,
		CreatedAt: c.CreatedAt.UTC().Format(time.RFC3339), UpdatedAt: c.UpdatedAt.UTC().Format(time.RFC3339),
		ReservationInProgress: c.State.Draft.progress(), RequiresHuman: !c.State.EscalatedAt.IsZero(),
		Language: cmp.Or(c.State.Unread, string(c.State.Language)), SuggestedActions: c.State.Suggestions,
	}
}

func (c *Conversation) record(said, answered string) {
	c.Messages = append(c.Messages, wire.ChatMessage{Role: "user", Content: said}, wire.ChatMessage{Role: "assistant", Content: answered})
	size := 0
	for i, message := range slices.Backward(c.Messages) {
		if size += len(message.Content); size > maxHistoryBytes || len(c.Messages)-i > maxMessages {
			// An answer goes together with its question.
			c.Messages = c.Messages[i+2-i%2:]
			return
		}
	}
}

type bookingRequest struct {
	booking.Request
	ExpectedTotal *float64 `json:"expectedTotal,omitempty"`
}
