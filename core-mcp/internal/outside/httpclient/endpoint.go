package httpclient

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
)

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

// Given reports whether a service is set up. One that is half set up is an error that names what is missing.
func Given(getenv func(string) string, required, optional []string) (bool, error) {
	var set, missing []string
	for _, name := range required {
		if getenv(name) == "" {
			missing = append(missing, name)
		} else {
			set = append(set, name)
		}
	}
	for _, name := range optional {
		if getenv(name) != "" {
			set = append(set, name)
		}
	}
	if len(set) > 0 && len(missing) > 0 {
		return false, fmt.Errorf("%s is set, so %s must be set too", set[0], strings.Join(missing, " and "))
	}
	return len(set) > 0, nil
}

// WithoutURL drops the address that the HTTP client puts in its errors, which can hold an account's id.
func WithoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
