package signin

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/shared/fault"
)

// issuer is a provider with one key at a time, and the clock of the Provider that trusts it.
type issuer struct {
	*Provider
	t     *testing.T
	clock time.Time

	mu     sync.Mutex
	server oidctest.Server
	down   bool
}

func newIssuer(t *testing.T) *issuer {
	i := &issuer{t: t, clock: time.Unix(1_800_000_000, 0), server: oidctest.Server{Algorithms: []string{oidc.ES256}}}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		i.mu.Lock()
		defer i.mu.Unlock()
		if i.down {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		i.server.ServeHTTP(w, r)
	}))
	t.Cleanup(site.Close)
	i.server.SetIssuer(site.URL)
	i.Provider = NewProvider(site.URL, []string{"ours"}, func() time.Time { return i.clock })
	return i
}

func (i *issuer) setDown(down bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.down = down
}

// rotate replaces the key, and returns a token that the new one signed.
func (i *issuer) rotate() string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(i.t, err)
	id := rand.Text()
	i.mu.Lock()
	defer i.mu.Unlock()
	i.server.PublicKeys = []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: id, Algorithm: oidc.ES256}}
	claims := fmt.Sprintf(`{"iss":%q,"aud":["other","ours"],"sub":"ana","exp":%d}`, i.Issuer, i.clock.Add(24*time.Hour).Unix())
	return oidctest.SignIDToken(key, id, oidc.ES256, claims)
}

// verdict is the token's subject, or the code that it is refused with.
func (i *issuer) verdict(token string) fault.Code {
	subject, refusal := i.Subject(i.t.Context(), token)
	if refusal != nil {
		return refusal.Public.Code
	}
	return fault.Code(subject)
}

func TestAWithdrawnKeyStopsWorking(t *testing.T) {
	i := newIssuer(t)
	old := i.rotate()
	assert.EqualValues(t, "ana", i.verdict(old))
	fresh := i.rotate()
	i.clock = i.clock.Add(keyLifetime)
	assert.Equal(t, fault.Unauthorized, i.verdict(old))
	assert.EqualValues(t, "ana", i.verdict(fresh))
}

func TestAProviderThatIsDownCostsNobodyTheirToken(t *testing.T) {
	i := newIssuer(t)
	token := i.rotate()
	i.setDown(true)
	assert.True(t, IsUnreachable(i.Discover(t.Context())), "so the start goes on")
	assert.Equal(t, fault.Busy, i.verdict(token))

	i.setDown(false)
	i.clock = i.clock.Add(retryAfter)
	assert.EqualValues(t, "ana", i.verdict(token))

	i.setDown(true)
	i.clock = i.clock.Add(keyLifetime)
	assert.EqualValues(t, "ana", i.verdict(token), "the keys in hand keep working")
	assert.Equal(t, fault.Busy, i.verdict(i.rotate()), "a new key cannot be fetched")
}
