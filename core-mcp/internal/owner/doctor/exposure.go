package doctor

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strings"

	"gauvendi/core-mcp/internal/outside/httpclient"
)

const addressTopic = "Public address"

// Exposure is the settings that bear on safety in public, the adapter's among them.
type Exposure struct{ PublicURL, TrustedProxies, RateLimits, StripeKey string }

// Settings looks for settings that are fine for a trial and unsafe for a real hotel.
func (r *Report) Settings(e Exposure) {
	address, err := url.Parse(e.PublicURL)
	switch {
	case err != nil || e.PublicURL == "" || httpclient.Loopback(address.Hostname()):
		r.Add(Warning, addressTopic, "ChatGPT, Claude and links in mail need one. Set GAUVENDI_PUBLIC_URL to your https:// address")
	case address.Scheme != "https":
		r.Add(Problem, addressTopic, "%s is not HTTPS, so guests' details travel unencrypted, and ChatGPT and Claude refuse it", e.PublicURL)
	case e.TrustedProxies == "":
		r.Add(Warning, addressTopic, "all guests will share your proxy's address and its rate limits. Name it in GAUVENDI_TRUSTED_PROXIES")
	}
	if e.RateLimits == "off" {
		r.Add(Warning, "Rate limits", "GAUVENDI_RATE_LIMITS is off, so nothing slows down someone who guesses confirmation numbers")
	}
	if strings.Contains(e.StripeKey, "_test_") {
		r.Add(Warning, "Stripe", "STRIPE_SECRET_KEY is a test key, so a test card pays for a real room")
	}
}

// Reach asks the public address whether a server is ready behind it.
func (r *Report) Reach(ctx context.Context, publicURL string) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var response *http.Response
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, publicURL+"/readyz", nil)
	if err == nil {
		response, err = http.DefaultClient.Do(request)
	}
	if err != nil {
		// Not a Problem: some networks cannot reach their own public address.
		r.Add(Warning, addressTopic, "%s does not answer from here: %v", publicURL, httpclient.WithoutURL(err))
		return
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		r.Add(Warning, addressTopic, "%s/readyz answers HTTP %s. Check that the adapter runs, and that the proxy points at it", publicURL, response.Status)
		return
	}
	r.Add(OK, addressTopic, "%s answers", publicURL)
}

// Private warns of a file that other users of this machine can read.
func (r *Report) Private(path, holds string) {
	const readByOthers = 0o004
	// Windows keeps its permissions elsewhere, and reports every file as open to all.
	if info, err := os.Stat(path); err == nil && runtime.GOOS != "windows" && info.Mode()&readByOthers != 0 {
		r.Add(Warning, "Files", "every user of this machine may read %s, which holds %s. Close it with `chmod 600 %[1]s`", path, holds)
	}
}
