// Package tools serves tools over MCP: it reads their arguments, guards their
// errors and shapes their results. The tools themselves are in its subpackages.
package tools

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/meta"
)

// Effect is what a tool does to the stored data.
type Effect int

// The effects of a tool. A server started with --read-only has only the first.
const (
	Reads Effect = iota + 1
	Writes
	// Destroys marks a write that cannot simply be taken back, or that binds the guest to pay.
	Destroys
)

type Tool struct {
	Name        string
	Title       string
	Description string
	// ForHotel, if set, gives a text to append to the description, and the other sites that the tool's widget needs.
	ForHotel func(*hotel.Hotel) (string, Origins)
	// Input is hand-written, because inferred schemas have unions that some clients refuse.
	Input Schema
	// InputFor, if set, gives the schema for a hotel that asks for less than Input does, or nil.
	InputFor func(*hotel.Hotel) Schema
	// Output is a zero value of the type of Reply.Data. Its slices must never be nil, unless omitted when empty.
	Output any
	Effect Effect
	// OpenWorld is true if the tool reaches beyond the hotel: mail, payment, the web.
	OpenWorld bool
	// Idempotent is true if a write that is sent twice takes effect once.
	Idempotent bool
	// WidgetOnly hides the tool from the model.
	WidgetOnly bool
	// For says which of the staff may call the tool.
	For Access
	// DeskOnly keeps a staff tool from every model: only the desk's routes have it.
	DeskOnly bool
	// MaxArguments is the size of the largest arguments in bytes, where that is more than usual.
	MaxArguments int
	// Failure is what the client reads in place of an error that is no refusal.
	Failure string
	// EnglishErrors keeps errors English for a caller that names no locale, whatever the hotel's language: programs compare them.
	EnglishErrors bool
	Handle        Handler
}

// Handler answers a call. Make one with Typed.
type Handler func(ctx context.Context, call Call) (Reply, error)

// Call is a request, with what the adapter knows about it.
type Call struct {
	Arguments json.RawMessage
	Caller    meta.Caller
	Staff     meta.Staff
	Origin    booking.Origin
	// Locale is the language tag that the caller asks for, or empty.
	Locale       string
	Conversation string
	// Channel is meta.Page or an assistant's.
	Channel string
	// PublicURL is where guests reach the hotel's pages, or empty.
	PublicURL string
	// BookingWait is how long until the caller's limit allows another booking.
	BookingWait time.Duration
	// File is the path of the desk's upload, or of the download to write. It is empty in any other call.
	File string
	// only is nil if the caller has every tool.
	only []any
}

// Serves reports whether the caller has this tool too.
func (c Call) Serves(tool string) bool { return c.only == nil || slices.Contains(c.only, any(tool)) }

// Having is the call of someone who has only this other tool.
func (c Call) Having(tool string) Call {
	c.only = []any{tool}
	return c
}

// Language is the one to answer in. h may be nil.
func (c Call) Language(h *hotel.Hotel) *locale.Language { return locale.Of(h, c.Locale) }

func (c Call) Actor(role booking.Role) booking.Actor {
	return booking.Actor{Role: role, Caller: booking.Caller(c.Caller), Origin: c.Origin, Locale: c.Locale, Channel: c.Channel, BookingWait: c.BookingWait}
}

// Reply is a successful result. Hosts may show a model either Text or Data, so each must be enough alone.
type Reply struct {
	Text string
	Data any
	// Details is for the widget only.
	Details any
	// Booked counts the call against the caller's limit on bookings.
	Booked bool
	// Plain has Data and Details written by an encoder that is twice as fast, but knows less of struct tags than encoding/json.
	// A test must show that both write their types alike.
	Plain bool
}

// Typed makes a Handler that reads the arguments into an In first.
func Typed[In any](handle func(ctx context.Context, call Call, in In) (Reply, error)) Handler {
	return func(ctx context.Context, call Call) (Reply, error) {
		var in In
		if json.Unmarshal(call.Arguments, &in) != nil {
			// The decoder's own words name Go types.
			return Reply{}, refusal.Invalid("", "malformed")
		}
		return handle(ctx, call, in)
	}
}

// Origins are the sites that a widget loads pictures from, and those that it links to.
type Origins struct{ Pictures, Links []string }
