// Package httpclient calls the URLs in a hotel file. They are secrets, so no error quotes one,
// and they are not trusted, so none may lead into the network that this machine is on.
// It also checks the operator's addresses for services that are sent keys and guests' details, which have clients of their own.
package httpclient

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/shared/version"
)

const (
	MaxBytes     = 5 << 20
	timeout      = 30 * time.Second
	maxRedirects = 5
	// Any number of calls may run at once, so only a few at a time read on past usualBytes: a calendar of some 500 stays.
	usualBytes  = 128 << 10
	largeAtOnce = 16
)

// refusal is an error of ours, which is safe to show.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

var (
	errNotURL    = &refusal{locale.NewPhrase("cause.notURL")}
	errPlainHTTP = &refusal{locale.NewPhrase("cause.plainHTTP")}
	errPrivate   = &refusal{locale.NewPhrase("cause.privateNetwork")}
	errRedirects = &refusal{locale.NewPhrase("cause.redirects")}
)

// StatusError is an answer other than 2xx.
type StatusError int

func (e StatusError) Error() string { return e.Unwrap().Error() }

func (e StatusError) Unwrap() error {
	return locale.NewPhrase("cause.status", "status", strings.TrimSpace(fmt.Sprint(int(e), " ", http.StatusText(int(e)))))
}

// Client makes guarded calls. It uses no proxy, behind which it could not see the address.
type Client struct {
	http         *http.Client
	allowPrivate bool
	large        chan struct{}
}

// New makes a Client. With allowPrivate it also calls plain HTTP and private addresses.
func New(allowPrivate bool) *Client { return newClient(allowPrivate, isPublic, nil) }

func newClient(allowPrivate bool, allowed func(netip.AddrPort) bool, config *tls.Config) *Client {
	// The address is judged as it is dialled, so a name cannot resolve to one address for the check and another for the call.
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !allowPrivate && !allowed(target) {
			return errPrivate
		}
		return nil
	}}
	client := &Client{allowPrivate: allowPrivate, large: make(chan struct{}, largeAtOnce)}
	client.http = &http.Client{
		CheckRedirect: client.checkRedirect,
		Transport: &http.Transport{
			DialContext: dialer.DialContext, TLSClientConfig: config, ForceAttemptHTTP2: true,
			IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 64 << 10,
		},
	}
	return client
}

func (c *Client) checkRedirect(next *http.Request, earlier []*http.Request) error {
	// A redirected POST would turn into a GET that looks like success, and a signature is for one receiver.
	if first := earlier[0]; first.Method != http.MethodGet || first.Header.Get(SignatureHeader) != "" {
		return http.ErrUseLastResponse
	}
	if len(earlier) > maxRedirects {
		return errRedirects
	}
	next.Header.Del("Referer")
	return c.checkScheme(next.URL)
}

// SignatureHeader marks a request that is never redirected.
const SignatureHeader = "X-Gauvendi-Signature"

func (c *Client) checkScheme(address *url.URL) error {
	switch {
	case address.Host == "" || (address.Scheme != "https" && address.Scheme != "http"):
		return errNotURL
	case address.Scheme == "http" && !c.allowPrivate:
		return errPlainHTTP
	}
	return nil
}

// Do makes one call and returns the body of a 2xx answer.
func (c *Client) Do(ctx context.Context, method, address string, header http.Header, body []byte) (answer []byte, err error) {
	err = c.Use(ctx, method, address, header, body, func(data []byte) error {
		answer = data
		return nil
	})
	return answer, err
}

// Use is Do for many calls at once: a large answer counts against the bound on memory until use returns.
func (c *Client) Use(ctx context.Context, method, address string, header http.Header, body []byte, use func([]byte) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSpace(address), bytes.NewReader(body))
	if err != nil {
		return errNotURL
	}
	if request.URL.Scheme == "webcal" {
		request.URL.Scheme = "https"
	}
	if err := c.checkScheme(request.URL); err != nil {
		return err
	}
	request.Header.Set("User-Agent", "gauvendi/"+version.Number)
	maps.Copy(request.Header, header)
	response, err := c.http.Do(request)
	if err != nil {
		return Cause(err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return StatusError(response.StatusCode)
	}
	tooLarge := locale.NewPhrase("cause.tooLarge", "mebibytes", MaxBytes>>20)
	if response.ContentLength > MaxBytes {
		return tooLarge
	}
	var answer bytes.Buffer
	_, err = answer.ReadFrom(io.LimitReader(response.Body, usualBytes))
	if err == nil && answer.Len() == usualBytes {
		select {
		case c.large <- struct{}{}:
			defer func() { <-c.large }()
			_, err = answer.ReadFrom(io.LimitReader(response.Body, MaxBytes+1-usualBytes))
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	switch {
	case err != nil:
		return Cause(err)
	case answer.Len() > MaxBytes:
		return tooLarge
	}
	return use(answer.Bytes())
}

// Cause names the cause in our own words, since net/http quotes URLs at several depths.
func Cause(err error) error {
	if ours, ok := errors.AsType[*refusal](err); ok {
		return ours
	}
	_, noName := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case noName:
		return locale.NewPhrase("cause.noName")
	case badCertificate:
		return locale.NewPhrase("cause.badCertificate")
	case isNetwork && network.Timeout():
		return locale.NewPhrase("cause.timeout")
	case errors.Is(err, syscall.ECONNREFUSED):
		return locale.NewPhrase("cause.connectionRefused")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return locale.NewPhrase("cause.cutShort")
	}
	return locale.NewPhrase("cause.connectionFailed")
}

var (
	// reserved is what IANA sets aside besides the ranges that netip knows, and the tunnels that can wrap a private address.
	reserved = strings.Fields(`0.0.0.0/8 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15
		198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 2001::/23 2001:db8::/32 2002::/16 3fff::/20`)
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
)

func isPublic(target netip.AddrPort) bool {
	address := target.Addr().Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(address) })
}

// Loopback reports whether host is this machine, where nothing needs encrypting.
func Loopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// BaseURL checks the setting called name, and returns it without a final slash.
func BaseURL(name, value string) (string, error) {
	parsed, err := url.Parse(value)
	if err != nil || parsed.Hostname() == "" || parsed.RawQuery != "" || parsed.Fragment != "" ||
		parsed.Scheme != "https" && (parsed.Scheme != "http" || !Loopback(parsed.Hostname())) {
		return "", fmt.Errorf("%s must be an https:// address (http:// only on this machine)", name)
	}
	return strings.TrimRight(value, "/"), nil
}

// Settings are pairs of a variable's name and its value.
type Settings [][2]string

// Require refuses a service that is half set up: once any of these or of the optional settings is given, all of these must be.
func (required Settings) Require(optional Settings) error {
	var given string
	var missing []string
	for i, setting := range slices.Concat(required, optional) {
		if name, value := setting[0], setting[1]; value != "" {
			given = cmp.Or(given, name)
		} else if i < len(required) {
			missing = append(missing, name)
		}
	}
	if given != "" && missing != nil {
		return fmt.Errorf("%s is set, so %s must be set too", given, strings.Join(missing, " and "))
	}
	return nil
}

// WithoutURL drops the address that the HTTP client puts in its errors, which can hold an account's id.
func WithoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

// JSONPost is a request to an address that BaseURL has passed. key may be empty.
func JSONPost(ctx context.Context, address, key string, body map[string]any) *http.Request {
	data, _ := json.Marshal(body)
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(data))
	request.Header.Set("Content-Type", "application/json")
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	return request
}

// SettingError is a failure that one setting is to blame for, so that a form can show it beside that field.
type SettingError struct {
	Name string
	// Cause is what the other side said or did, if it was asked.
	Cause error
	what  error
}

// Blame says what has failed, followed by the cause if there is one.
func Blame(name string, what, cause error) error { return &SettingError{name, cause, what} }

func (e *SettingError) Error() string { return e.Unwrap().Error() }

func (e *SettingError) Unwrap() error {
	if e.Cause == nil {
		return e.what
	}
	return locale.NewPhrase("cause.detailed", "what", e.what, "cause", e.Cause)
}
