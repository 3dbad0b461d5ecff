package accounts

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// Key is a random secret that stands for someone. Only its digest is stored, so a backup opens nothing.
type Key struct {
	ID int64
	// AccountID is 0 for a key that is nobody's yet.
	AccountID     int64
	Kind          KeyKind
	Digest, Label string
	// Ends is zero for a key that lasts until it is removed.
	Made, Ends time.Time
}

type KeyKind string

const (
	Session KeyKind = "session"
	// Token is an MCP client's.
	Token        KeyKind = "token"
	firstRunLink KeyKind = "first_run"
	passwordLink KeyKind = "new_password"
	// signedOut marks a session of the staff token as over. The adapter signs those itself, and we hear of them only then.
	signedOut KeyKind = "signed_out"
)

const (
	SessionLife = 12 * time.Hour
	LinkLife    = 24 * time.Hour
	MaxTokens   = 20
	// maxKeys is how many sessions an account has, and how many links are out, before the oldest ends.
	maxKeys = 50
)

func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// issue stores a key that ends by itself, and returns its secret.
func (s *Service) issue(tx Tx, accountID int64, kind KeyKind, life time.Duration) (string, error) {
	now, secret := s.now(), rand.Text()
	if err := tx.RemoveKeysEndedBy(now); err != nil {
		return "", err
	}
	keys, err := tx.Keys(accountID, kind)
	if err == nil && len(keys) >= maxKeys {
		err = tx.RemoveKey(keys[0].ID)
	}
	if err != nil {
		return "", err
	}
	return secret, tx.AddKey(&Key{AccountID: accountID, Kind: kind, Digest: digest(secret), Made: now, Ends: now.Add(life)})
}

func (s *Service) liveKey(tx Tx, kind KeyKind, secret string) (Key, bool, error) {
	key, found, err := tx.FindKey(digest(secret))
	return key, found && key.Kind == kind && (key.Ends.IsZero() || s.now().Before(key.Ends)), err
}

// revoke removes an account's keys of these kinds, but for the one with the id spared.
func revoke(tx Tx, accountID, spared int64, kinds ...KeyKind) error {
	for _, kind := range kinds {
		keys, err := tx.Keys(accountID, kind)
		for _, key := range keys {
			if err == nil && key.ID != spared {
				err = tx.RemoveKey(key.ID)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
