package signin

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"gauvendi/openai-client/internal/limit"
	"gauvendi/shared/fault"
)

const (
	failuresAllowed = 10
	failuresPeriod  = 15 * time.Minute
)

// Secret is a shared token. One that is not set admits nobody.
type Secret struct {
	name     string
	token    string
	failures *limit.Counter
	now      func() time.Time
}

// NewSecret guards a token that messages call by name, such as "staff token".
func NewSecret(name, token string, now func() time.Time) *Secret {
	return &Secret{name, token, limit.New(failuresAllowed, failuresPeriod, now), now}
}

// Check admits the right token. After too many wrong ones from an address it refuses
// the right one too; otherwise guessing would go on as before.
func (s *Secret) Check(offered, address string) *fault.Error {
	if offered == "" || s.token == "" {
		return s.refusal()
	}
	if wait := s.failures.Wait(address); wait > 0 {
		return limit.Refusal("failed sign-ins", wait)
	}
	// Digests have one length, so the comparison does not reveal the token's.
	got, want := sha256.Sum256([]byte(offered)), sha256.Sum256([]byte(s.token))
	if !hmac.Equal(got[:], want[:]) {
		s.failures.Take(address)
		return s.refusal()
	}
	return nil
}

func (s *Secret) IsSet() bool { return s.token != "" }

func (s *Secret) refusal() *fault.Error {
	return fault.New(fault.Unauthorized, "The %s is missing or wrong.", s.name)
}

// NewSession makes a signed value that stands for the token for a while. Any replica
// with the same token accepts it, and changing the token ends it.
func (s *Secret) NewSession(lifetime time.Duration) string {
	return s.sign(strconv.FormatInt(s.now().Add(lifetime).Unix(), 10) + "-" + rand.Text())
}

// AcceptsSession reports whether session came from NewSession and has not run out.
func (s *Secret) AcceptsSession(session string) bool {
	claim, _, _ := strings.Cut(session, ".")
	expiry, _, _ := strings.Cut(claim, "-")
	seconds, err := strconv.ParseInt(expiry, 10, 64)
	return s.token != "" && err == nil && s.now().Unix() < seconds && hmac.Equal([]byte(session), []byte(s.sign(claim)))
}

func (s *Secret) sign(claim string) string {
	mac := hmac.New(sha256.New, []byte(s.token))
	mac.Write([]byte("pass " + claim))
	return claim + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}
