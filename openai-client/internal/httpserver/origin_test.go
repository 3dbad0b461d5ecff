package httpserver

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAddressBelievesOnlyTrustedProxies(t *testing.T) {
	s := &Server{Config: Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, tc := range []struct{ name, peer, forwarded, want string }{
		{"a stranger's header", "192.0.2.1:5", "198.51.100.7", "192.0.2.1"},
		{"one proxy", "10.0.0.1:5", "198.51.100.7", "198.51.100.7"},
		{"a client's own entry before the proxy's", "10.0.0.1:5", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{"two proxies", "10.0.0.1:5", "198.51.100.7:443, 10.0.0.2", "198.51.100.7"},
		{"nonsense", "10.0.0.1:5", "unknown", "10.0.0.1"},
		{"IPv6", "[::ffff:10.0.0.1]:5", "2001:db8::1234", "2001:db8::/64"},
	} {
		r := &http.Request{RemoteAddr: tc.peer, Header: http.Header{"X-Forwarded-For": {tc.forwarded}}}
		assert.Equal(t, tc.want, s.address(r), tc.name)
	}
}

func TestInlineHashesSkipTagsInsideAScript(t *testing.T) {
	hash := func(text string) []string {
		sum := sha256.Sum256([]byte(text))
		return []string{"'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"}
	}
	assert.Equal(t, map[string][]string{"style": hash("p{}\n"), "script": hash(`x="<style>a</style><script>"`)},
		inlineHashes([]byte("<style>p{}\r\n</style>"+`<script type="module">x="<style>a</style><script>"</script>`)))
}
