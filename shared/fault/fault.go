// Package fault holds the error codes of the public interface and the one kind
// of error whose message a client may read.
package fault

import (
	"fmt"
	"net/http"
)

// Code says what kind of failure an Error is.
type Code string

// The codes of the public interface.
const (
	InvalidInput        Code = "ERR_INVALID_INPUT"
	InvalidEmail        Code = "ERR_INVALID_EMAIL"
	Unauthorized        Code = "ERR_UNAUTHORIZED"
	PaymentFailed       Code = "ERR_PAYMENT_FAILED"
	NotFound            Code = "ERR_NOT_FOUND"
	RoomBooked          Code = "ERR_ROOM_BOOKED"
	NoAvailability      Code = "ERR_NO_AVAILABILITY"
	PriceChanged        Code = "ERR_PRICE_CHANGED"
	IdempotencyMismatch Code = "ERR_IDEMPOTENCY_MISMATCH"
	InvalidState        Code = "ERR_INVALID_STATE"
	RateLimited         Code = "ERR_RATE_LIMITED"
	ServerError         Code = "ERR_SERVER_ERROR"
	Busy                Code = "ERR_BUSY"
	Timeout             Code = "ERR_TIMEOUT"
)

// HTTPStatus is the status that the REST routes answer with.
func (c Code) HTTPStatus() int {
	switch c {
	case InvalidInput, InvalidEmail:
		return http.StatusBadRequest
	case Unauthorized:
		return http.StatusUnauthorized
	case PaymentFailed:
		return http.StatusPaymentRequired
	case NotFound:
		return http.StatusNotFound
	case RoomBooked, NoAvailability, PriceChanged, IdempotencyMismatch, InvalidState:
		return http.StatusConflict
	case RateLimited:
		return http.StatusTooManyRequests
	case Busy:
		return http.StatusServiceUnavailable
	case Timeout:
		return http.StatusGatewayTimeout
	default:
		return http.StatusInternalServerError
	}
}

// Error is a failure that a client may read. Its JSON is the structuredContent of a failed call.
type Error struct {
	Message string `json:"error"`
	Code    Code   `json:"code"`
	// Field is the argument at fault, with dots for nested ones: "guestDetails.email".
	Field string `json:"field,omitempty"`
	// Kind names the cause, and Values holds what the message says of it, so that no client need read the message.
	Kind   string         `json:"kind,omitempty"`
	Values map[string]any `json:"values,omitempty"`
	// TotalPrice or Fee is the amount that now applies, with PriceChanged.
	TotalPrice *float64 `json:"totalPrice,omitempty"`
	Fee        *float64 `json:"fee,omitempty"`
	// RetryAfterSeconds is the wait, with RateLimited.
	RetryAfterSeconds int `json:"retryAfterSeconds,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// New makes an Error from a format whose result is safe to show.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Invalid reports bad input in one argument.
func Invalid(field, format string, args ...any) *Error {
	return New(InvalidInput, format, args...).In(field)
}

// In names the argument at fault.
func (e *Error) In(field string) *Error {
	named := *e
	named.Field = field
	return &named
}
