package accounts

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// LinkAtStart is OwnerLink for a hotel that nobody has begun to set up. For any other it returns "", and writes nothing.
func (s *Service) LinkAtStart(ctx context.Context) (secret string, err error) {
	var untouched bool
	err = s.Store.ReadAccounts(ctx, func(tx Tx) error {
		all, err := tx.Accounts()
		untouched = len(all) == 0 && (tx.Hotel() == nil || tx.Hotel().Demo)
		return err
	})
	if err != nil || !untouched {
		return "", err
	}
	return s.OwnerLink(ctx)
}

// OwnerLink makes the secret of a link that creates the first owner.
func (s *Service) OwnerLink(ctx context.Context) (secret string, err error) {
	err = s.Store.WriteAccounts(ctx, func(tx Tx) error {
		_, hasOwner, err := find(tx, Account.isOwner)
		if err != nil {
			return err
		} else if hasOwner {
			return refusal.InvalidState.New("hasOwner")
		}
		secret, err = s.issue(tx, 0, firstRunLink, LinkLife)
		return err
	})
	return secret, err
}

// PasswordLink makes the secret of a link that sets an account's password. Without a name, that is the only owner's.
func (s *Service) PasswordLink(ctx context.Context, name string) (account Account, secret string, err error) {
	err = s.Store.WriteAccounts(ctx, func(tx Tx) error {
		all, err := tx.Accounts()
		if err != nil {
			return err
		}
		meant, names := named(name), []string{}
		if name == "" {
			meant = Account.isOwner
		}
		for _, a := range all {
			names = append(names, a.Name)
		}
		switch all = slices.DeleteFunc(all, func(a Account) bool { return !meant(a) }); {
		case len(names) == 0, name == "" && len(all) == 0:
			return refusal.InvalidState.New("noOwnerYet")
		case len(all) != 1:
			return refusal.Invalid("name", "whichAccount", "choices", names)
		}
		account = all[0]
		if err := revoke(tx, account.ID, 0, passwordLink); err != nil {
			return err
		}
		secret, err = s.issue(tx, account.ID, passwordLink, LinkLife)
		return err
	})
	return account, secret, err
}

// FirstRun creates the owner, and returns the secret of their session.
func (s *Service) FirstRun(ctx context.Context, link, name, password string) (session string, err error) {
	var account Account
	return s.follow(ctx, firstRunLink, link, func() (err error) {
		account, err = s.draft(name, password, Owner)
		return err
	}, func(tx Tx, _ Key) (int64, error) {
		err := add(tx, &account)
		return account.ID, err
	})
}

// NewPassword sets a password by a link. It ends all that the old one had opened, and returns the secret of a new session.
func (s *Service) NewPassword(ctx context.Context, link, password string) (session string, err error) {
	var hashed string
	return s.follow(ctx, passwordLink, link, func() (err error) {
		hashed, err = s.newPassword(password)
		return err
	}, func(tx Tx, key Key) (int64, error) {
		account, err := byID(tx, key.AccountID)
		if err != nil {
			return 0, err
		}
		return account.ID, resetPassword(tx, account, hashed)
	})
}

// follow uses a link once, and signs in to the account that write gives. It looks at the link before prepare too, so that a stranger costs no hashing.
func (s *Service) follow(ctx context.Context, kind KeyKind, link string, prepare func() error, write func(Tx, Key) (int64, error)) (session string, err error) {
	var key Key
	open := func(tx Tx) (err error) {
		var live bool
		if key, live, err = s.liveKey(tx, kind, link); err == nil && !live {
			err = refusal.Unauthorized.New("deadLink")
		}
		return err
	}
	if err := s.Store.ReadAccounts(ctx, open); err != nil {
		return "", err
	}
	if err := prepare(); err != nil {
		return "", err
	}
	err = s.Store.WriteAccounts(ctx, func(tx Tx) error {
		if err := open(tx); err != nil {
			return err
		}
		id, err := write(tx, key)
		if err == nil {
			err = revoke(tx, key.AccountID, 0, kind)
		}
		if err == nil {
			session, err = s.issue(tx, id, Session, SessionLife)
		}
		return err
	})
	return session, err
}

func resetPassword(tx Tx, account Account, hashed string) error {
	account.Password = hashed
	if err := tx.SaveAccount(&account); err != nil {
		return err
	}
	return revoke(tx, account.ID, 0, Session, Token, passwordLink)
}
