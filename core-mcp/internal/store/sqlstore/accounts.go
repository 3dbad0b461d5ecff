package sqlstore

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/owner/accounts"
)

func (s *Store) ReadAccounts(ctx context.Context, do func(accounts.Tx) error) error {
	return s.Read(ctx, func(t *Tx) error { return do(t) })
}

func (s *Store) WriteAccounts(ctx context.Context, do func(accounts.Tx) error) error {
	return s.Write(ctx, func(t *Tx) error { return do(t) })
}

func (t *Tx) Accounts() ([]accounts.Account, error) {
	return collect(t, func(a *accounts.Account) []any { return []any{&a.ID, &a.Name, &a.Role, &a.Password} },
		`SELECT id, name, role, password FROM accounts ORDER BY id`)
}

func (t *Tx) SaveAccount(a *accounts.Account) error {
	return t.save("accounts", "name, role, password", &a.ID, a.Name, a.Role, a.Password)
}

func (t *Tx) RemoveAccount(id int64) error {
	if err := t.exec(`DELETE FROM account_keys WHERE account_id = $1`, id); err != nil {
		return err
	}
	return t.exec(`DELETE FROM accounts WHERE id = $1`, id)
}

const accountKeyColumns = "account_id, kind, digest, label, made_at, ends_at"

func accountKeyFields(k *accounts.Key) []any {
	return []any{&k.ID, &k.AccountID, &k.Kind, &k.Digest, &k.Label, asInstant{&k.Made}, asInstant{&k.Ends}}
}

func (t *Tx) FindKey(digest string) (key accounts.Key, ok bool, err error) {
	ok, err = found(t.row(`SELECT id, `+accountKeyColumns+` FROM account_keys WHERE digest = $1`, digest).Scan(accountKeyFields(&key)...))
	return key, ok, err
}

func (t *Tx) Keys(accountID int64, kind accounts.KeyKind) ([]accounts.Key, error) {
	return collect(t, accountKeyFields, `SELECT id, `+accountKeyColumns+` FROM account_keys WHERE account_id = $1 AND kind = $2 ORDER BY id`, accountID, kind)
}

func (t *Tx) AddKey(k *accounts.Key) error {
	return t.save("account_keys", accountKeyColumns, &k.ID, k.AccountID, k.Kind, k.Digest, k.Label, asInstant{&k.Made}, asInstant{&k.Ends})
}

func (t *Tx) RemoveKey(id int64) error { return t.exec(`DELETE FROM account_keys WHERE id = $1`, id) }

func (t *Tx) RemoveKeysEndedBy(now time.Time) error {
	return t.exec(`DELETE FROM account_keys WHERE ends_at <= $1`, asInstant{&now})
}
