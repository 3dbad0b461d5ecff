package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"gauvendi/openai-client/internal/certificate"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/manifest"
)

const description = `Serves gauvendi-core, or any other stdio MCP server, to ChatGPT, Claude and browsers.

Every flag is also a variable, and ./.env is read. The core inherits them, so GAUVENDI_DB chooses its database.

Examples:

  gauvendi-adapter
  gauvendi-adapter --public-url https://stay.example.com --trusted-proxies 127.0.0.1
  gauvendi-adapter --stdio
  gauvendi-adapter --manifest my-server.yaml --core ./my-server`

const (
	minStaffToken = 32
	maxChallenge  = 1024
)

type flags struct {
	Listen    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Address to listen on (default: ${default}). Port 0 picks a free one."`
	PublicURL string `name:"public-url" placeholder:"URL" help:"The address that users reach: for links, and the Host accepted besides loopback."`
	Stdio     bool   `help:"Serve the public tools and widgets over stdio instead of HTTP."`
	Manifest  string `placeholder:"FILE" help:"What to spawn and how to present it (default: the built-in manifest)."`
	Core      string `placeholder:"PATH" help:"The server to spawn (default: the manifest's, beside this program or on PATH)."`

	TLS          string `name:"tls" enum:"off,auto" default:"off" placeholder:"off|auto" help:"auto also serves HTTPS, certified by Let's Encrypt."`
	TLSListen    string `name:"tls-listen" default:":443" placeholder:"HOST:PORT" help:"Address to serve HTTPS on (default: ${default})."`
	Certificates string `placeholder:"FOLDER" help:"Where certificates are kept (default: gauvendi/certificates in your cache folder)."`
	ACMEURL      string `name:"acme-url" default:"https://acme-v02.api.letsencrypt.org/directory" placeholder:"URL" help:"Another authority's directory."`

	RateLimits     string   `enum:"on,off" default:"on" placeholder:"on|off" help:"Apply the manifest's rate limits (default: ${default})."`
	MaxCalls       int      `default:"256" help:"Calls in progress at once; more get 503."`
	TrustedProxies []string `placeholder:"ADDRESS" help:"Addresses or CIDR ranges whose X-Forwarded-For is believed."`
	CORSOrigins    []string `name:"cors-origins" placeholder:"ORIGIN" help:"Other sites whose pages may call the public routes, or *."`
	FrameOrigins   []string `placeholder:"ORIGIN" help:"The only sites that may show / and /chat in a frame (default: none for /, any for /chat)."`

	OpenAIChallenge string `name:"openai-challenge" placeholder:"TOKEN" help:"The token by which OpenAI's directory verifies this address."`

	OIDCIssuer   string   `name:"oidc-issuer" placeholder:"URL" help:"OpenID Connect provider that users sign in with (default: anonymous)."`
	OIDCAudience string   `name:"oidc-audience" placeholder:"AUDIENCE" help:"Audience that tokens must have (default: the public URL with /mcp or /sse)."`
	OIDCScopes   []string `name:"oidc-scopes" default:"openid" help:"Scopes that clients are told to ask for."`
	StaffToken   string   `placeholder:"TOKEN" help:"Opens /desk and /staff/mcp as an owner, without an account; 32 characters or more."`
	MetricsToken string   `placeholder:"TOKEN" help:"Opens /metrics."`

	LogLevel      slog.Level       `default:"info" help:"debug, info, warn or error."`
	CheckHealth   bool             `env:"-" help:"Ask the adapter at --listen whether it is ready, and exit 0 or 1."`
	PrintManifest bool             `env:"-" help:"Print the built-in manifest and exit."`
	Version       kong.VersionFlag `env:"-" help:"Print the version and exit."`

	proxies []netip.Prefix
}

// check names every bad setting, and puts the good ones in their usual form.
func (f *flags) check() error {
	var faults []error
	bad := func(flag, format string, args ...any) {
		variable := "GAUVENDI_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
		faults = append(faults, fmt.Errorf("--%s (%s) %s", flag, variable, fmt.Sprintf(format, args...)))
	}

	if f.PublicURL != "" {
		var ok bool
		if f.PublicURL, ok = asOrigin(f.PublicURL); !ok {
			bad("public-url", "must be like https://stay.example.com, with no path")
		}
	}
	if f.TLS == "auto" && f.PublicURL != "" && !certificate.Fits(f.PublicURL) {
		bad("tls", "needs a public URL with https and a domain name, like https://stay.example.com")
	}
	if f.TLS == "auto" && !strings.HasPrefix(f.ACMEURL, "https://") {
		bad("acme-url", "must be an https URL")
	}
	for i, origin := range f.CORSOrigins {
		var ok bool
		if f.CORSOrigins[i], ok = asOrigin(origin); !ok && f.CORSOrigins[i] != "*" {
			bad("cors-origins", "has %q: write it like https://www.example.com, or *", origin)
		}
	}
	for i, origin := range f.FrameOrigins {
		var ok bool
		if f.FrameOrigins[i], ok = asOrigin(origin); !ok {
			bad("frame-origins", "has %q: write each site like https://www.example.com, with no path, and commas between", origin)
		}
	}
	f.OpenAIChallenge = strings.TrimSpace(f.OpenAIChallenge)
	if len(f.OpenAIChallenge) > maxChallenge || strings.ContainsFunc(f.OpenAIChallenge, unicode.IsSpace) {
		bad("openai-challenge", "must be the token alone: no spaces or line breaks, and at most %d characters", maxChallenge)
	}
	for _, proxy := range f.TrustedProxies {
		prefix, err := asPrefix(strings.TrimSpace(proxy))
		if err != nil {
			bad("trusted-proxies", "has %q: write an address like 127.0.0.1, or a range like 10.0.0.0/8", proxy)
		}
		f.proxies = append(f.proxies, prefix)
	}
	if f.MaxCalls < 1 || f.MaxCalls > 100_000 {
		bad("max-calls", "must be from 1 to 100000")
	}
	if f.StaffToken = strings.TrimSpace(f.StaffToken); f.StaffToken != "" && len(f.StaffToken) < minStaffToken {
		bad("staff-token", "must have %d characters or more; `openssl rand -hex 24` makes one", minStaffToken)
	}

	if f.OIDCIssuer == "" {
		if f.OIDCAudience != "" {
			bad("oidc-audience", "has no effect without --oidc-issuer")
		}
		return errors.Join(faults...)
	}
	issuer, err := url.Parse(f.OIDCIssuer)
	if err != nil || issuer.Scheme != "https" && (issuer.Scheme != "http" || !httpserver.IsLoopback(issuer.Hostname())) {
		bad("oidc-issuer", "must be an https URL")
	}
	if f.OIDCAudience == "" && f.PublicURL == "" {
		bad("oidc-audience", "or --public-url is needed with --oidc-issuer")
	}
	return errors.Join(faults...)
}

// audiences are those that a token may be for. A client asks for the URL that it connects to.
func (f *flags) audiences(m *manifest.Manifest) []string {
	if f.OIDCAudience != "" {
		return []string{f.OIDCAudience}
	}
	var audiences []string
	for _, path := range httpserver.ResourcePaths(m) {
		audiences = append(audiences, f.PublicURL+path)
	}
	return audiences
}

// asOrigin writes a URL as browsers write an Origin.
func asOrigin(text string) (string, bool) {
	origin := strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), "/"))
	if strings.HasPrefix(origin, "https://") {
		return strings.TrimSuffix(origin, ":443"), manifest.IsOrigin(origin)
	}
	return strings.TrimSuffix(origin, ":80"), strings.HasPrefix(origin, "http://") && manifest.IsOrigin(origin)
}

func asPrefix(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}
