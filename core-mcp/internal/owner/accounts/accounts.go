// Package accounts knows who may use the desk: their accounts, and the keys that stand for them.
package accounts

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

type Role string

const (
	Owner Role = "owner"
	Desk  Role = "desk"
)

const (
	MaxAccounts = 100
	MaxName     = 60
)

type Account struct {
	ID   int64
	Name string
	Role Role
	// Password is a salted hash, with the way that it was made.
	Password string
}

func (a Account) isOwner() bool { return a.Role == Owner }

// Caller is who manages accounts. With the staff token it is an owner without an ID.
type Caller struct {
	ID, SessionID int64
	IsOwner       bool
}

type Store interface {
	ReadAccounts(ctx context.Context, do func(Tx) error) error
	WriteAccounts(ctx context.Context, do func(Tx) error) error
}

type Tx interface {
	booking.Tx
	// Accounts lists them all, the oldest first.
	Accounts() ([]Account, error)
	SaveAccount(*Account) error
	// RemoveAccount removes its keys too.
	RemoveAccount(id int64) error
	FindKey(digest string) (Key, bool, error)
	// Keys lists an account's keys of a kind, the oldest first. Account 0 has those that are nobody's.
	Keys(accountID int64, kind KeyKind) ([]Key, error)
	AddKey(*Key) error
	RemoveKey(id int64) error
	RemoveKeysEndedBy(time.Time) error
}

type Service struct {
	Store    Store
	Bookings *booking.Service

	// hashing lets one password be worked on at a time. That bounds the memory, and keeps guesses that come together within the limits.
	hashing sync.Mutex
}

func (s *Service) now() time.Time { return s.Bookings.Clock.Now() }

// nameKey is what two names that look alike have in common.
func nameKey(name string) string {
	return cases.Fold().String(norm.NFKC.String(plainMarks.Replace(tidy(name))))
}

// plainMarks undoes what a phone's keyboard makes of apostrophes, quotes and hyphens.
var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "´", "'", "`", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "‐", "-", "‑", "-")

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

func checkName(field, name string) (string, error) {
	switch name = tidy(name); {
	case name == "" || utf8.RuneCountInString(name) > MaxName:
		return "", refusal.Invalid(field, "nameLength", "max", MaxName)
	case strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return "", refusal.Invalid(field, "nameInvisible")
	}
	return name, nil
}

func checkRole(role Role) error {
	if role != Owner && role != Desk {
		return refusal.Invalid("role", "oneOf", "choices", []string{string(Owner), string(Desk)})
	}
	return nil
}

func find(tx Tx, matches func(Account) bool) (account Account, found bool, err error) {
	all, err := tx.Accounts()
	if at := slices.IndexFunc(all, matches); at >= 0 {
		return all[at], true, err
	}
	return account, false, err
}

func named(name string) func(Account) bool {
	key := nameKey(name)
	return func(a Account) bool { return nameKey(a.Name) == key }
}

func byID(tx Tx, id int64) (Account, error) {
	account, found, err := find(tx, func(a Account) bool { return a.ID == id })
	if err == nil && !found {
		err = refusal.NotFound.New("unknownAccount")
	}
	return account, err
}

// draft checks and hashes outside any transaction, which would hold up bookings meanwhile.
func (s *Service) draft(name, password string, role Role) (account Account, err error) {
	if account.Name, err = checkName("name", name); err != nil {
		return account, err
	}
	if err := checkRole(role); err != nil {
		return account, err
	}
	account.Role = role
	account.Password, err = s.newPassword(password)
	return account, err
}

func add(tx Tx, account *Account) error {
	all, err := tx.Accounts()
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(all, named(account.Name)):
		return refusal.Invalid("name", "nameTaken")
	case len(all) >= MaxAccounts:
		return refusal.InvalidState.New("tooManyAccounts", "max", MaxAccounts)
	}
	return tx.SaveAccount(account)
}
