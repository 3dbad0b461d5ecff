package sqlstore

import (
	"context"
	"encoding/json"

	"gauvendi/core-mcp/internal/outside/manager"
)

func (s *Store) ReadManager(ctx context.Context, do func(manager.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteManager(ctx context.Context, do func(manager.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

const selectAccount = `SELECT account FROM manager_account`

func (t *Tx) ManagerAccount() (account manager.Account, err error) {
	err = t.row(selectAccount).Scan(asJSON{&account})
	return account, err
}

func (s *Store) ManagerAccount(ctx context.Context) (account manager.Account, err error) {
	err = s.db.QueryRowContext(context.WithoutCancel(ctx), selectAccount).Scan(asJSON{&account})
	return account, err
}

func (s *Store) ChangeManagerAccount(ctx context.Context, change func(*manager.Account)) error {
	// As in a Tx, no statement is interrupted.
	steady := context.WithoutCancel(ctx)
	for ctx.Err() == nil {
		var before string
		var account manager.Account
		if err := s.db.QueryRowContext(steady, selectAccount).Scan(&before); err != nil {
			return err
		}
		if err := json.Unmarshal([]byte(before), &account); err != nil {
			return err
		}
		change(&account)
		after, err := json.Marshal(account)
		if err != nil || string(after) == before {
			return err
		}
		var changed int64
		err = s.durably(func() error {
			result, err := s.db.ExecContext(steady, `UPDATE manager_account SET account = $1 WHERE account = $2`, string(after), before)
			if err == nil {
				changed, err = result.RowsAffected()
			}
			return err
		})
		if err != nil || changed > 0 {
			return err
		}
	}
	return ctx.Err()
}
