package manager

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Provider is a channel manager's service, and our key to it.
type Provider interface {
	// Connect trades a code that the hotel made there for a key, which replaces any earlier one.
	Connect(ctx context.Context, code string) error
	// KeepAlive keeps the key, if there is one, from lapsing for lack of use.
	KeepAlive(ctx context.Context) error
	// Properties lists those that the key opens.
	Properties(ctx context.Context) ([]Property, error)
	// Open makes no call.
	Open(propertyID string, currency hotel.Currency) Manager
}

// Secret is a key or a token. It is stored as it is, and printed as a mask.
type Secret string

func (Secret) String() string     { return "(secret)" }
func (s Secret) GoString() string { return s.String() }

// Account is what all processes share about the account at the channel manager.
type Account struct {
	// Key lasts, and is traded for a Token that lasts until TokenEnds.
	Key       Secret    `json:"key,omitempty"`
	Token     Secret    `json:"token,omitempty"`
	TokenEnds time.Time `json:"tokenEnds,omitzero"`
	// Tried has the digests of the settings' keys and codes that were used, so that a restart does not go back to one.
	Tried []string `json:"tried,omitempty"`
	// Renewer is the one caller that may trade a key, until RenewerEnds.
	Renewer     string    `json:"renewer,omitempty"`
	RenewerEnds time.Time `json:"renewerEnds,omitzero"`
	// RefusedAt is when the Key was last refused or, if there is none, the settings' key or code.
	RefusedAt time.Time `json:"refusedAt,omitzero"`
	// Denied has what even a new token was not allowed to do, such as "write bookings", and when.
	Denied map[string]time.Time `json:"denied,omitempty"`
	// Credits are what is left of the allowance of calls until CreditsEnd.
	Credits    float64   `json:"credits,omitempty"`
	CreditsEnd time.Time `json:"creditsEnd,omitzero"`
}

type AccountTx interface {
	ManagerAccount() (Account, error)
}

// Accounts keeps the Account. It is no part of the hotel, so changing it waits for no booking.
type Accounts interface {
	ManagerAccount(ctx context.Context) (Account, error)
	// ChangeManagerAccount stores what change makes of it. change runs again if another was quicker.
	ChangeManagerAccount(ctx context.Context, change func(*Account)) error
}

// Connected is false until a key is stored. One from the settings is stored by the first call.
func (a Account) Connected() bool { return a.Key != "" }

// KeyTrouble is nil unless the channel manager has turned the key down. It wraps ErrNoKey.
func (a Account) KeyTrouble() error {
	switch {
	case !a.RefusedAt.IsZero() && !a.Connected():
		return locale.NewPhrase("cause.settingRefused", "cause", ErrNoKey)
	case !a.RefusedAt.IsZero():
		return locale.NewPhrase("cause.keyLapsed", "cause", ErrNoKey)
	case len(a.Denied) > 0:
		return locale.NewPhrase("cause.keyDenied", "cause", ErrNoKey, "rights", strings.Join(slices.Sorted(maps.Keys(a.Denied)), " or "))
	}
	return nil
}

// SpentUntil is when calls can be made again, or zero if they can now.
func (a Account) SpentUntil(now time.Time) time.Time {
	if a.Credits < 1 && now.Before(a.CreditsEnd) {
		return a.CreditsEnd
	}
	return time.Time{}
}

type urgency struct{}

// Urgent marks the reads that a booking waits for. Like writes, they may spend the credits that other reads leave.
func Urgent(ctx context.Context) context.Context { return context.WithValue(ctx, urgency{}, true) }

func IsUrgent(ctx context.Context) bool { return ctx.Value(urgency{}) != nil }
