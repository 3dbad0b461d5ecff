package accounts

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Listed is an account with its tokens.
type Listed struct {
	Account
	Tokens []Key
}

// List gives an owner every account, and anyone else their own.
func (s *Service) List(ctx context.Context, who Caller) (listed []Listed, err error) {
	err = s.Store.ReadAccounts(ctx, func(tx Tx) (err error) {
		listed, err = list(tx, who)
		return err
	})
	return listed, err
}

func list(tx Tx, who Caller) (listed []Listed, err error) {
	all, err := tx.Accounts()
	for _, account := range all {
		if err == nil && (who.IsOwner || account.ID == who.ID) {
			var tokens []Key
			tokens, err = tx.Keys(account.ID, Token)
			listed = append(listed, Listed{account, tokens})
		}
	}
	return listed, err
}

// write stores a change with a receipt, whose summary do returns. Whichever way there comes to be an owner, it ends the first-run links.
func (s *Service) write(ctx context.Context, action booking.Action, do func(Tx) (string, error)) error {
	return booking.RunIn(ctx, s.Bookings, s.Store.WriteAccounts, booking.Actor{Role: booking.AsStaff}, true, func(l *booking.Ledger, tx Tx) error {
		_, hadOwner, err := find(tx, Account.isOwner)
		if err != nil {
			return err
		}
		summary, err := do(tx)
		if err != nil {
			return err
		}
		switch _, hasOwner, err := find(tx, Account.isOwner); {
		case err != nil:
			return err
		case hadOwner && !hasOwner:
			return refusal.InvalidState.New("lastOwner")
		case hasOwner:
			if err := revoke(tx, 0, 0, firstRunLink); err != nil {
				return err
			}
		}
		_, err = l.Record(action, "%s", summary)
		return err
	})
}

func (s *Service) Add(ctx context.Context, name, password string, role Role) error {
	drafted, err := s.draft(name, password, role)
	if err != nil {
		return err
	}
	return s.write(ctx, "add_account", func(tx Tx) (string, error) {
		account := drafted
		return fmt.Sprintf("%q, as %s", account.Name, role), add(tx, &account)
	})
}

func (s *Service) edit(ctx context.Context, action booking.Action, id int64, note string, do func(Tx, Account) error) error {
	return s.write(ctx, action, func(tx Tx) (string, error) {
		account, err := byID(tx, id)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%q%s", account.Name, note), do(tx, account)
	})
}

func (s *Service) SetRole(ctx context.Context, id int64, role Role) error {
	if err := checkRole(role); err != nil {
		return err
	}
	return s.edit(ctx, "set_role", id, ", to "+string(role), func(tx Tx, account Account) error {
		account.Role = role
		return tx.SaveAccount(&account)
	})
}

func (s *Service) Remove(ctx context.Context, id int64) error {
	return s.edit(ctx, "remove_account", id, "", func(tx Tx, _ Account) error { return tx.RemoveAccount(id) })
}

// ResetPassword sets someone else's password, and ends their sessions and tokens. One's own takes the old, or an unattended desk would do.
func (s *Service) ResetPassword(ctx context.Context, who Caller, id int64, password string) error {
	if id == who.ID {
		return refusal.Invalid("id", "ownPassword")
	}
	hashed, err := s.newPassword(password)
	if err != nil {
		return err
	}
	return s.edit(ctx, "reset_password", id, "", func(tx Tx, account Account) error { return resetPassword(tx, account, hashed) })
}

func (s *Service) own(ctx context.Context, who Caller) (account Account, err error) {
	if who.ID == 0 {
		return account, refusal.InvalidState.New("noOwnAccount")
	}
	err = s.Store.ReadAccounts(ctx, func(tx Tx) (err error) {
		account, err = byID(tx, who.ID)
		return err
	})
	return account, err
}

// ChangePassword sets the caller's own, and ends their other sessions.
func (s *Service) ChangePassword(ctx context.Context, who Caller, current, password string) error {
	known, err := s.own(ctx, who)
	if err != nil {
		return err
	}
	hashed, err := s.newPassword(password)
	if err != nil {
		return err
	}
	wrong := refusal.Invalid("current", "wrongPassword")
	verified, right, err := s.verify(ctx, known.Name, current, fmt.Sprint("account ", who.ID))
	if err != nil {
		return err
	} else if !right {
		return wrong
	}
	return s.edit(ctx, "change_password", who.ID, "", func(tx Tx, account Account) error {
		if account.Password != verified.Password {
			return wrong
		}
		account.Password = hashed
		if err := tx.SaveAccount(&account); err != nil {
			return err
		}
		return revoke(tx, account.ID, who.SessionID, Session, passwordLink)
	})
}

// AddToken makes a token with which an MCP client acts as the caller, and returns its secret, which begins with prefix.
func (s *Service) AddToken(ctx context.Context, who Caller, label, prefix string) (secret string, err error) {
	if _, err := s.own(ctx, who); err != nil {
		return "", err
	}
	if label, err = checkName("label", label); err != nil {
		return "", err
	}
	secret = prefix + rand.Text()
	return secret, s.edit(ctx, "add_token", who.ID, fmt.Sprintf(", for %q", label), func(tx Tx, _ Account) error {
		if tokens, err := tx.Keys(who.ID, Token); err != nil {
			return err
		} else if len(tokens) >= MaxTokens {
			return refusal.InvalidState.New("tooManyTokens", "max", MaxTokens)
		}
		return tx.AddKey(&Key{AccountID: who.ID, Kind: Token, Digest: digest(secret), Label: label, Made: s.now()})
	})
}

// RemoveToken ends one of the tokens that List shows the caller.
func (s *Service) RemoveToken(ctx context.Context, who Caller, id int64) error {
	return s.write(ctx, "remove_token", func(tx Tx) (string, error) {
		listed, err := list(tx, who)
		if err != nil {
			return "", err
		}
		for _, account := range listed {
			if at := slices.IndexFunc(account.Tokens, func(k Key) bool { return k.ID == id }); at >= 0 {
				return fmt.Sprintf("%q, for %q", account.Name, account.Tokens[at].Label), tx.RemoveKey(id)
			}
		}
		return "", refusal.NotFound.New("unknownToken")
	})
}
