package inbound

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Store runs transactions.
type Store interface {
	ReadInbound(context.Context, func(Tx) error) error
	WriteInbound(context.Context, func(Tx) error) error
}

// Tx is what this package needs of a transaction.
type Tx interface {
	manager.PriceTx
	booking.Tx
	manager.LinkTx
	manager.AccountTx
	SaveHotel(h *hotel.Hotel) error

	// Reading is zero until the first try.
	Reading() (Reading, error)
	SaveReading(Reading) error

	TheirStay(id string) (Record, bool, error)
	// TheirStays lists the records that depart after a day.
	TheirStays(after hotel.Day) ([]Record, error)
	TheirStaysOf(bookingID int64) ([]Record, error)
	// BookingOfGroup is zero if no stay of the group has one.
	BookingOfGroup(group string) (int64, error)
	SaveTheirStay(Record) error
	RemoveTheirStay(id string) error
	RemoveTheirStays() error

	BlocksFrom(source string, after hotel.Day) ([]booking.Block, error)
}

// ledger is a booking ledger whose transaction also keeps this package's records.
type ledger struct {
	*booking.Ledger
	Tx Tx
}

// Record is one of their stays as it was last read. It holds nothing about the guest, so an erasure leaves it whole.
type Record struct {
	ID string
	// Group is its own ID if it is in none.
	Group string
	// BookingID is the booking that it is, or once was, a part of.
	BookingID int64
	Stay      hotel.Stay
	Details
}

// Details are what no record is searched by.
type Details struct {
	Status   manager.Status `json:"status"`
	RoomType string         `json:"roomType"`
	// KindID is empty while its room type is not mapped.
	KindID    string      `json:"kind,omitempty"`
	Rooms     int         `json:"rooms"`
	Party     hotel.Party `json:"party"`
	Price     hotel.Money `json:"price"`
	Channel   string      `json:"channel,omitempty"`
	ChangedAt time.Time   `json:"changedAt,omitzero"`
	ReadAt    time.Time   `json:"readAt"`
	// Refusal is why the ledger would not have it.
	Refusal locale.Kept `json:"refusal,omitempty"`
}

// The stays that we sent have a record only while something is wrong with them.
const (
	// altered is one that the hotel has changed or cancelled there.
	altered manager.Status = "altered"
	// stray has our mark, and nothing here that it belongs to: it was copied or revived there, or a backup was restored here.
	stray manager.Status = "stray"
)

func takesRoom(status manager.Status) bool {
	return status == manager.Booked || status == manager.Requested || status == manager.Closed
}

// isGuest is true of a record that is part of a booking here, and isBlock of one that only takes nights.
func (r Record) isGuest() bool {
	return r.KindID != "" && r.Status == manager.Booked && r.Stay.Nights() <= booking.MaxSaleNights
}
func (r Record) isBlock() bool { return r.KindID != "" && takesRoom(r.Status) && !r.isGuest() }

const sourcePrefix = "manager:"

// source names the blocks of one of their stays.
func source(theirID string) string { return sourcePrefix + theirID }

// Reading is how reading the channel manager has gone.
type Reading struct {
	// Account is the one that the records are of. They outlast its section, in case that comes back.
	Account string `json:"account,omitempty"`
	// ReadAt is when the last pass that succeeded began, and ComparedAt the last full comparison.
	ReadAt     time.Time `json:"readAt,omitzero"`
	ComparedAt time.Time `json:"comparedAt,omitzero"`
	// Section is the fingerprint of the hotel at that comparison, and Property what was there.
	Section  string           `json:"section,omitempty"`
	Property manager.Property `json:"property,omitzero"`
	// Doubt says why that comparison did not believe the list.
	Doubt locale.Kept `json:"doubt,omitempty"`

	// Failure is why the last pass failed, and Cause what sort of trouble that is.
	Failure      locale.Kept `json:"failure,omitempty"`
	Cause        Kind        `json:"cause,omitempty"`
	FailingSince time.Time   `json:"failingSince,omitzero"`
	// Told is true once the hotel has been mailed about this run of failures.
	Told bool `json:"told,omitempty"`

	// WebhookSecret is empty until somebody asks for the address.
	WebhookSecret string `json:"webhookSecret,omitempty"`
}

// fingerprint changes with whatever decides where their stays belong.
func fingerprint(h *hotel.Hotel) string {
	if h == nil || h.ChannelManager == nil {
		return ""
	}
	sum := sha256.New()
	fmt.Fprintf(sum, "%q", account(h))
	for _, kindID := range slices.Sorted(maps.Keys(h.ChannelManager.Rooms)) {
		fmt.Fprintf(sum, "%q%q", kindID, h.ChannelManager.Rooms[kindID])
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// account is what their IDs belong to.
func account(h *hotel.Hotel) string {
	if h == nil || h.ChannelManager == nil {
		return ""
	}
	return h.ChannelManager.Provider + " " + h.ChannelManager.PropertyID
}

// kindOf is empty for a room type that is not mapped.
func kindOf(h *hotel.Hotel, roomType string) string {
	for kindID, mapped := range h.ChannelManager.Rooms {
		if mapped == roomType && h.Kind(kindID) != nil {
			return kindID
		}
	}
	return ""
}
