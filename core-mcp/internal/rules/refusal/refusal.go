// Package refusal is how the rules say no: with a kind and its values, never a sentence.
// Package locale has the words for each kind. Kinds and the names of their values reach clients, so a released one stays.
package refusal

import (
	"errors"
	"fmt"
	"time"
)

// Code is a class of refusals, spelled as the public interface spells it.
type Code string

const (
	InvalidInput        Code = "ERR_INVALID_INPUT"
	InvalidEmail        Code = "ERR_INVALID_EMAIL"
	Unauthorized        Code = "ERR_UNAUTHORIZED"
	NotFound            Code = "ERR_NOT_FOUND"
	RoomBooked          Code = "ERR_ROOM_BOOKED"
	NoAvailability      Code = "ERR_NO_AVAILABILITY"
	PriceChanged        Code = "ERR_PRICE_CHANGED"
	IdempotencyMismatch Code = "ERR_IDEMPOTENCY_MISMATCH"
	InvalidState        Code = "ERR_INVALID_STATE"
	RateLimited         Code = "ERR_RATE_LIMITED"
	Busy                Code = "ERR_BUSY"
)

type Values map[string]any

// Named pairs each name with the value that follows it.
func Named(pairs ...any) Values {
	values := Values{}
	for i := 0; i < len(pairs); i += 2 {
		values[pairs[i].(string)] = pairs[i+1]
	}
	return values
}

// Error is a refusal that the caller may know of. Any other error can quote SQL, a path or a guest's details.
type Error struct {
	Code   Code
	Kind   string
	Values Values
	// Field is the argument at fault, with dots for nested ones: "guestDetails.email".
	Field      string
	RetryAfter time.Duration
}

func (e *Error) Error() string { return fmt.Sprint("refused: ", e.Kind, " ", e.Values) }

// New makes a refusal of this class. Its values come as Named takes them.
func (c Code) New(kind string, pairs ...any) *Error {
	return &Error{Code: c, Kind: kind, Values: Named(pairs...)}
}

// Invalid refuses bad input in one argument.
func Invalid(field, kind string, pairs ...any) *Error {
	return InvalidInput.New(kind, pairs...).In(field)
}

func (e Error) In(field string) *Error {
	e.Field = field
	return &e
}

// After says when trying again can help.
func (e Error) After(wait time.Duration) *Error {
	e.RetryAfter = wait
	return &e
}

func As(err error) (*Error, bool) { return errors.AsType[*Error](err) }
