// Package httpclient makes the core's HTTP calls. URLs that come from a hotel file
// are secrets, so no error quotes one, and they are not trusted, so none may lead
// into the network that this machine is on.
package httpclient

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"

	"gauvendi/shared/version"
)

// The limits of one call.
const (
	MaxBytes     = 5 << 20
	timeout      = 30 * time.Second
	maxRedirects = 5
)

// refusal is an error of ours, which is safe to show.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errNotURL    refusal = "its address is not a web address; it should start with https://"
	errPlainHTTP refusal = "its address, or one that it leads on to, is plain HTTP; use https://, or start with --allow-private-feeds"
	errPrivate   refusal = "its address, or one that it leads on to, is on a private network; if that is meant, start with --allow-private-feeds"
	errRedirects refusal = "it keeps redirecting to other addresses"
)

// StatusError is an answer other than 2xx.
type StatusError int

func (e StatusError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("it answered HTTP %d %s", int(e), http.StatusText(int(e))))
}

// Client makes guarded calls. It uses no proxy, behind which it could not see the address.
type Client struct {
	http         *http.Client
	allowPrivate bool
}

// New makes a Client. With allowPrivate it also calls plain HTTP and private addresses.
func New(allowPrivate bool) *Client {
	allowed := isPublic
	if allowPrivate {
		allowed = func(netip.AddrPort) bool { return true }
	}
	return newClient(allowPrivate, allowed, nil)
}

func newClient(allowPrivate bool, allowed func(netip.AddrPort) bool, config *tls.Config) *Client {
	// The address is judged as it is dialled, so a name cannot resolve to one address for the check and another for the call.
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !allowed(target) {
			return errPrivate
		}
		return nil
	}}
	client := &Client{allowPrivate: allowPrivate}
	client.http = &http.Client{
		Timeout:       timeout,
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
func (c *Client) Do(ctx context.Context, method, address string, header http.Header, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSpace(address), bytes.NewReader(body))
	if err != nil {
		return nil, errNotURL
	}
	if request.URL.Scheme == "webcal" {
		request.URL.Scheme = "https"
	}
	if err := c.checkScheme(request.URL); err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "gauvendi/"+version.Number)
	for name, values := range header {
		request.Header[name] = values
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return nil, StatusError(response.StatusCode)
	}
	tooLarge := fmt.Errorf("its answer is larger than %d MiB", MaxBytes>>20)
	if response.ContentLength > MaxBytes {
		return nil, tooLarge
	}
	answer, err := io.ReadAll(io.LimitReader(response.Body, MaxBytes+1))
	if err != nil {
		return nil, withoutURL(err)
	}
	if len(answer) > MaxBytes {
		return nil, tooLarge
	}
	return answer, nil
}

// withoutURL names the cause in our own words, since net/http quotes URLs at several depths.
func withoutURL(err error) error {
	if ours, ok := errors.AsType[refusal](err); ok {
		return ours
	}
	_, noName := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case noName:
		return errors.New("its server's name cannot be found")
	case badCertificate:
		return errors.New("its server's certificate is not valid")
	case isNetwork && network.Timeout():
		return errors.New("it did not answer in time")
	case errors.Is(err, syscall.ECONNREFUSED):
		return errors.New("its server refuses connections")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("its answer was cut short")
	}
	return errors.New("the connection to its server failed")
}

var (
	// reserved is what IANA sets aside besides the ranges that netip knows, and the tunnels that can wrap a private address.
	reserved = prefixes("0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15",
		"198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4", "2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20")
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
)

func prefixes(texts ...string) []netip.Prefix {
	parsed := make([]netip.Prefix, len(texts))
	for i, text := range texts {
		parsed[i] = netip.MustParsePrefix(text)
	}
	return parsed
}

func isPublic(target netip.AddrPort) bool {
	address := target.Addr().Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) &&
		!slices.ContainsFunc(reserved, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}
