package accounts

import (
	"context"
	"math"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

var (
	failuresOfAddress = booking.Allowance{Name: "failed sign-ins from an address", Most: 10, Per: 15 * time.Minute}
	// It takes several addresses to use this up, so one stranger cannot shut an owner out.
	failuresOfName = booking.Allowance{Name: "failed sign-ins under a name", Most: 100, Per: time.Hour}
)

// verify treats a name without an account as it does a wrong password, in its answer, its time and its limits.
func (s *Service) verify(ctx context.Context, name, password, address string) (account Account, right bool, err error) {
	s.hashing.Lock()
	defer s.hashing.Unlock()
	uses := []booking.Use{failuresOfAddress.By(address), failuresOfName.By(nameKey(name))}
	var wait time.Duration
	err = s.Store.ReadAccounts(ctx, func(tx Tx) (err error) {
		if wait, err = booking.WaitFor(tx, s.now(), uses...); err == nil {
			account, _, err = find(tx, named(name))
		}
		return err
	})
	switch {
	case err != nil:
		return account, false, err
	case wait > 0:
		return account, false, refusal.RateLimited.New("tooManySignIns", "minutes", int(math.Ceil(wait.Minutes()))).After(wait)
	case matches(password, account.Password):
		return account, true, nil
	}
	// A guess counts even if its sender has hung up.
	_, err = s.Bookings.Spend(context.WithoutCancel(ctx), uses...)
	return account, false, err
}

// SignIn returns the secret of a new session.
func (s *Service) SignIn(ctx context.Context, name, password, address string) (session string, err error) {
	wrong := refusal.Unauthorized.New("wrongSignIn")
	account, right, err := s.verify(ctx, name, password, address)
	if err != nil {
		return "", err
	} else if !right {
		return "", wrong
	}
	err = s.Store.WriteAccounts(ctx, func(tx Tx) error {
		// It may have been removed, or given another password, since it was read.
		_, stands, err := find(tx, func(a Account) bool { return a.ID == account.ID && a.Password == account.Password })
		if err != nil {
			return err
		} else if !stands {
			return wrong
		}
		session, err = s.issue(tx, account.ID, Session, SessionLife)
		return err
	})
	return session, err
}

// Identify says whose session or token a secret is, and gives that key's id. Nothing is cached, so what one process ends is ended for all.
func (s *Service) Identify(ctx context.Context, kind KeyKind, secret string) (account Account, keyID int64, err error) {
	err = s.Store.ReadAccounts(ctx, func(tx Tx) error {
		key, live, err := s.liveKey(tx, kind, secret)
		if err != nil {
			return err
		} else if !live {
			return refusal.Unauthorized.New("notSignedIn")
		}
		keyID = key.ID
		account, err = byID(tx, key.AccountID)
		return err
	})
	return account, keyID, err
}

// CheckTokenSession refuses a session of the staff token that was signed out.
func (s *Service) CheckTokenSession(ctx context.Context, secret string) error {
	return s.Store.ReadAccounts(ctx, func(tx Tx) error {
		_, over, err := s.liveKey(tx, signedOut, secret)
		if over {
			return refusal.Unauthorized.New("notSignedIn")
		}
		return err
	})
}

// SignOut ends a session: an account's or, with ofToken, one that the adapter has signed.
func (s *Service) SignOut(ctx context.Context, secret string, ofToken bool) error {
	return s.Store.WriteAccounts(ctx, func(tx Tx) error {
		now := s.now()
		if err := tx.RemoveKeysEndedBy(now); err != nil {
			return err
		}
		switch key, found, err := tx.FindKey(digest(secret)); {
		case err != nil:
			return err
		case found && key.Kind == Session:
			return tx.RemoveKey(key.ID)
		case !found && ofToken:
			return tx.AddKey(&Key{Kind: signedOut, Digest: digest(secret), Made: now, Ends: now.Add(SessionLife)})
		}
		return nil
	})
}

// Census is all that a stranger learns, which the sign-in page needs in order to offer the right form.
func (s *Service) Census(ctx context.Context) (hasAccounts, hasOwner bool, err error) {
	err = s.Store.ReadAccounts(ctx, func(tx Tx) error {
		all, err := tx.Accounts()
		hasAccounts, hasOwner = len(all) > 0, slices.ContainsFunc(all, Account.isOwner)
		return err
	})
	return hasAccounts, hasOwner, err
}
