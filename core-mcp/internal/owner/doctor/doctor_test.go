package doctor

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSettingsThatAreUnsafeInPublic(t *testing.T) {
	const secure = "https://stay.example.com"
	for _, tc := range []struct{ url, proxies, limits, key, want string }{
		{secure, "127.0.0.1", "on", "sk_live_1", `^$`},
		{"", "", "", "", `^Warning .*GAUVENDI_PUBLIC_URL`},
		{"http://localhost:8080", "", "", "", `^Warning .*GAUVENDI_PUBLIC_URL`},
		{"http://stay.example.com", "127.0.0.1", "", "", `^Problem .*not HTTPS`},
		{secure, "", "", "", `^Warning .*GAUVENDI_TRUSTED_PROXIES`},
		{secure, "127.0.0.1", "off", "", `^Warning .*GAUVENDI_RATE_LIMITS`},
		{secure, "127.0.0.1", "", "rk_test_1", `^Warning .*test key`},
	} {
		var out strings.Builder
		(&Report{Out: &out}).Settings(Exposure{PublicURL: tc.url, TrustedProxies: tc.proxies, RateLimits: tc.limits, StripeKey: tc.key})
		assert.Regexp(t, tc.want, out.String(), "%+v", tc)
	}
	var out strings.Builder
	(&Report{Out: &out}).Settings(Exposure{PublicURL: secure, TLS: "auto"})
	assert.Empty(t, out.String(), "a server with its own certificate has no proxy to name")
}
