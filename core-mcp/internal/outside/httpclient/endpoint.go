package httpclient

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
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
