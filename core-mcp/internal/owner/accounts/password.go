package accounts

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	MinPassword = 10
	MaxPassword = 200
)

// A stored hash names its cost, so that a later release can raise it and still read the old.
const (
	passes     = 2
	kibibytes  = 19 << 10
	hashFormat = "argon2id %d %d %s %s"
)

func (s *Service) newPassword(password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < MinPassword || length > MaxPassword || strings.TrimSpace(password) == "" {
		return "", refusal.Invalid("password", "passwordLength", "min", MinPassword, "max", MaxPassword)
	}
	s.hashing.Lock()
	defer s.hashing.Unlock()
	return hash(password, rand.Text(), passes, kibibytes), nil
}

// hash normalises first, since keyboards differ in how they send an accent.
func hash(password, salt string, passes, kibibytes uint32) string {
	sum := argon2.IDKey([]byte(norm.NFKC.String(password)), []byte(salt), passes, kibibytes, 1, 32)
	return fmt.Sprintf(hashFormat, passes, kibibytes, salt, base64.RawStdEncoding.EncodeToString(sum))
}

// matches takes as long without a stored hash as with one, so that the time tells nobody which names have accounts.
func matches(password, stored string) bool {
	var salt, sum string
	var storedPasses, storedKibibytes uint32
	if _, err := fmt.Sscanf(stored, hashFormat, &storedPasses, &storedKibibytes, &salt, &sum); err != nil {
		storedPasses, storedKibibytes = passes, kibibytes
	}
	return subtle.ConstantTimeCompare([]byte(hash(password, salt, storedPasses, storedKibibytes)), []byte(stored)) == 1
}
