// Package beds24 speaks version 2 of Beds24's API.
package beds24

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/version"
)

const (
	LiveURL = "https://beds24.com/api/v2"
	// Off, in place of an address, lets no call out. It is for tests, and for a copy of a hotel's database.
	Off = "off"

	timeout  = 20 * time.Second
	maxBytes = 16 << 20
)

// Settings are BEDS24_BASE_URL, BEDS24_INVITE_CODE and BEDS24_REFRESH_TOKEN.
type Settings struct {
	// BaseURL has no default here, so that no test reaches the real service by leaving it out.
	BaseURL, InviteCode, RefreshToken string
}

// Client is a manager.Provider.
type Client struct {
	settings Settings
	accounts manager.Accounts
	clock    hotel.Clock
	http     *http.Client
	// unstored is the outcome of a renewal that the database has yet to take.
	unstored atomic.Pointer[func(*manager.Account)]
}

func New(s Settings, accounts manager.Accounts, clock hotel.Clock) (_ *Client, err error) {
	if s.BaseURL != Off {
		if s.BaseURL, err = httpclient.BaseURL("BEDS24_BASE_URL", s.BaseURL); err != nil {
			return nil, err
		}
	}
	s.InviteCode, s.RefreshToken = strings.TrimSpace(s.InviteCode), strings.TrimSpace(s.RefreshToken)
	for name, value := range map[string]string{"BEDS24_INVITE_CODE": s.InviteCode, "BEDS24_REFRESH_TOKEN": s.RefreshToken} {
		if value != "" && !looksLikeKey(value) {
			return nil, fmt.Errorf("%s must be as Beds24 shows it: %s", name, keyForm)
		}
	}
	// A redirect would take the token along.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{settings: s, accounts: accounts, clock: clock, http: &http.Client{CheckRedirect: stay}}, nil
}

type request struct {
	path  string
	query url.Values
	// body makes it a POST.
	body []byte
	// leave is how many credits it must leave unspent.
	leave float64
}

// purpose is what a key must be allowed, in words for the owner.
func (r request) purpose() string {
	subject, _, _ := strings.Cut(r.path[1:], "/")
	if r.body != nil {
		return "write " + subject
	}
	return "read " + subject
}

// errRefused is the service's own no to a token, key or code.
var errRefused = locale.NewPhrase("cause.keyRefused")

var errGarbled = locale.NewPhrase("cause.garbled")

func notDone(cause error) error {
	if _, already := errors.AsType[*manager.NotDone](cause); already || cause == nil {
		return cause
	}
	return &manager.NotDone{Cause: cause}
}

// call makes a request with a token. A token that has ended and one that lacks a scope are refused alike, so it is renewed once.
func (c *Client) call(ctx context.Context, r request) ([]byte, error) {
	account, err := c.withToken(ctx, "")
	if err == nil {
		err = c.afford(account, r.leave)
	}
	if err != nil {
		return nil, notDone(err)
	}
	answer, err := c.send(ctx, r, "token", account.Token)
	deniedAt, denied := account.Denied[r.purpose()]
	if errors.Is(err, errRefused) {
		if c.clock.Now().Sub(deniedAt) < askAgainAfter {
			return nil, notDone(account.KeyTrouble())
		}
		if account, err = c.withToken(ctx, account.Token); err != nil {
			return nil, notDone(err)
		}
		answer, err = c.send(ctx, r, "token", account.Token)
	}
	switch {
	case errors.Is(err, errRefused):
		trouble := manager.Account{Denied: map[string]time.Time{r.purpose(): c.clock.Now()}}
		c.note(ctx, func(a *manager.Account) {
			if a.Denied == nil {
				a.Denied = map[string]time.Time{}
			}
			a.Denied[r.purpose()] = c.clock.Now()
		})
		return nil, notDone(trouble.KeyTrouble())
	case err == nil && denied:
		c.note(ctx, func(a *manager.Account) { delete(a.Denied, r.purpose()) })
	}
	return answer, err
}

// note stores what the next answer would tell again, so a failure to store it must not spoil this one.
func (c *Client) note(ctx context.Context, change func(*manager.Account)) {
	_ = c.accounts.ChangeManagerAccount(context.WithoutCancel(ctx), change)
}

// send makes one request, and returns the body of a 2xx answer. No error quotes the answer, which may repeat a key or a guest's details.
func (c *Client) send(ctx context.Context, r request, header string, secret manager.Secret) ([]byte, error) {
	if c.settings.BaseURL == Off {
		return nil, notDone(locale.NewPhrase("cause.switchedOff"))
	}
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	method := http.MethodGet
	if r.body != nil {
		method = http.MethodPost
	}
	out, err := http.NewRequestWithContext(ctx, method, c.settings.BaseURL+r.path, bytes.NewReader(r.body))
	if err != nil {
		return nil, notDone(httpclient.Cause(err))
	}
	out.URL.RawQuery = r.query.Encode()
	out.Header = http.Header{"Accept": {"application/json"}, "User-Agent": {"gauvendi/" + version.Number}}
	out.Header.Set(header, string(secret))
	if r.body != nil {
		out.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(out)
	if err != nil && !connected.Load() {
		return nil, notDone(httpclient.Cause(err))
	} else if err != nil {
		return nil, httpclient.Cause(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxBytes+1))

	// A failure of the whole call can come under any status.
	var failure struct {
		Success *bool
		Code    int
	}
	status := response.StatusCode
	own := json.Unmarshal(answer, &failure) == nil && failure.Success != nil && !*failure.Success
	if own && status/100 == 2 {
		status = cmp.Or(failure.Code, http.StatusInternalServerError)
	}
	retryAt := c.noteCredits(ctx, response.Header, status == http.StatusTooManyRequests)
	switch {
	case status == http.StatusTooManyRequests:
		return nil, &manager.NotDone{Cause: manager.ErrNoCredits, RetryAt: retryAt}
	case status == http.StatusUnauthorized, own && status == http.StatusForbidden, own && status == http.StatusBadRequest && header != "token":
		return nil, notDone(errRefused)
	case status/100 == 4:
		return nil, notDone(httpclient.StatusError(status))
	case status/100 != 2 || own:
		return nil, httpclient.StatusError(status)
	case err != nil:
		return nil, httpclient.Cause(err)
	case len(answer) > maxBytes:
		return nil, locale.NewPhrase("cause.tooLarge", "mebibytes", maxBytes>>20)
	}
	return answer, nil
}
