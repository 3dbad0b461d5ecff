package httpserver

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// IsLoopback reports whether a host name, without its port, always means this machine.
func IsLoopback(hostname string) bool {
	address, err := netip.ParseAddr(hostname)
	return strings.EqualFold(hostname, "localhost") || err == nil && address.IsLoopback()
}

func hostname(host string) string { return (&url.URL{Host: host}).Hostname() }

// isOwnHost stops DNS rebinding, in which another site's name is pointed at this server.
func (s *Server) isOwnHost(host string) bool {
	name := hostname(host)
	return IsLoopback(name) || s.IsPublicHost(name)
}

// IsPublicHost reports whether users reach this server by a name.
func (s *Server) IsPublicHost(name string) bool {
	return strings.EqualFold(name, s.BaseURL.Hostname()) || s.DeskAddress.Has(name)
}

// base is BaseURL, unless the owner has set an address on the desk.
func (s *Server) base() *url.URL { return cmp.Or(s.DeskAddress.URL(), s.BaseURL) }

// IsHTTPS reports whether the browser reached us over TLS, which a proxy may end.
func (s *Server) IsHTTPS(r *Request) bool {
	base := s.base()
	return r.TLS != nil || base.Scheme == "https" && (!IsLoopback(hostname(r.Host)) || r.Header.Get("Origin") == base.String())
}

// allowsOrigin keeps other sites' pages from acting through a visitor's browser.
func (s *Server) allowsOrigin(r *Request) bool {
	if (r.Method == http.MethodGet || r.Method == http.MethodHead) && !r.route.stream {
		return true
	}
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	switch {
	case site == "same-origin":
		// Under our Referrer-Policy some browsers send "Origin: null" to their own site.
		return true
	case origin == "":
		return site == "" || site == "none"
	case origin == s.base().String():
		return true
	case r.route.Open && s.cors != nil && s.cors.OriginAllowed(r.Request):
		return true
	}
	parsed, err := url.Parse(origin)
	return err == nil && site == "" && strings.EqualFold(parsed.Host, r.Host)
}

// address is the key of limits by address. X-Forwarded-For is read from the right,
// for only the entries that trusted proxies added can be believed.
func (s *Server) address(r *http.Request) string {
	client := parseAddress(r.RemoteAddr)
	if forwarded := r.Header.Values("X-Forwarded-For"); len(forwarded) > 0 {
		if len(s.TrustedProxies) == 0 && s.Flood != nil && (client.IsLoopback() || client.IsPrivate()) {
			s.proxyNotice.Do(func() {
				s.Log.Warn("requests come through a proxy, so all its users share one address's limits; name it with --trusted-proxies",
					"proxy", client.String())
			})
		}
		for _, entry := range slices.Backward(strings.Split(strings.Join(forwarded, ","), ",")) {
			earlier := parseAddress(strings.TrimSpace(entry))
			if !s.isTrustedProxy(client) || !earlier.IsValid() {
				break
			}
			client = earlier
		}
	}
	return addressKey(client)
}

func addressKey(client netip.Addr) string {
	if client.Is6() {
		// One subscriber has a whole /64 to choose from.
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

func (s *Server) isTrustedProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// parseAddress accepts an address with or without a port.
func parseAddress(text string) netip.Addr {
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(text) // the zero Addr is not valid, and is in no prefix
	}
	return address.Unmap().WithZone("")
}
