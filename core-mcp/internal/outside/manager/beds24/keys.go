package beds24

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
)

const (
	// renewEarly leaves time to try again while the old token still works.
	renewEarly = 2 * time.Hour
	// turnLasts outlasts a renewal, and is how long the others wait for a process that died in one.
	turnLasts = timeout + 10*time.Second
	// askAgainAfter spaces out the renewals of a key that was refused.
	askAgainAfter = 10 * time.Minute
	lookEvery     = 50 * time.Millisecond
	maxTried      = 20

	keyForm = "one word of at most 1,000 characters"
)

func looksLikeKey(text string) bool {
	const longest = 1000
	return text != "" && len(text) <= longest && !strings.ContainsFunc(text, func(r rune) bool { return r < '!' || r > '~' })
}

// credential is something that can be traded for a token.
type credential struct {
	path, header string
	secret       manager.Secret
}

func inviteCode(code string) credential {
	return credential{"/authentication/setup", "code", manager.Secret(code)}
}

func refreshToken(key manager.Secret) credential {
	return credential{"/authentication/token", "refreshToken", key}
}

func (c credential) digest() string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(c.secret))) }

// untried is a credential of the settings that no process has used yet.
func (c *Client) untried(a manager.Account) (credential, bool) {
	for _, given := range []credential{refreshToken(manager.Secret(c.settings.RefreshToken)), inviteCode(c.settings.InviteCode)} {
		// One that was refused gets another chance while there is no other: the fault may have been fixed there.
		again := !a.Connected() && c.clock.Now().Sub(a.RefusedAt) >= askAgainAfter
		if given.secret != "" && (again || !slices.Contains(a.Tried, given.digest())) {
			return given, true
		}
	}
	return credential{}, false
}

// withToken returns the account once it has a token other than refused.
func (c *Client) withToken(ctx context.Context, refused manager.Secret) (manager.Account, error) {
	var failure error
	for renewed := false; ; {
		if err := c.storeRenewal(ctx); err != nil {
			return manager.Account{}, err
		}
		account, err := c.accounts.ManagerAccount(ctx)
		if err != nil {
			return account, err
		}
		now := c.clock.Now()
		usable := account.Token != "" && now.Before(account.TokenEnds) && (account.Token != refused || renewed && failure == nil)
		from, given := c.untried(account)
		// A key that was refused while the token still works may have met a passing fault, which only asking again shows.
		doubtful := account.TokenEnds.Sub(now) < renewEarly || !account.RefusedAt.IsZero()
		due := !renewed && (!usable || doubtful && !manager.IsUrgent(ctx))
		if !given && due && account.Connected() && now.Sub(account.RefusedAt) >= askAgainAfter {
			from = refreshToken(account.Key)
		}
		taken := now.Before(account.RenewerEnds)
		switch {
		case usable && (from.secret == "" || failure != nil || taken):
			return account, nil
		case failure != nil:
			return account, failure
		case from.secret == "":
			return account, cmp.Or[error](account.KeyTrouble(), locale.NewPhrase("cause.noInviteCode", "cause", manager.ErrNoKey))
		case taken:
			if err := pause(ctx); err != nil {
				return account, locale.NewPhrase("cause.keyRenewing")
			}
		default:
			var mine bool
			if mine, failure = c.renew(ctx, account, from); mine && failure == nil {
				renewed = true
			} else if errors.Is(failure, errRefused) {
				// That is stored, and there may be another credential to try.
				failure = nil
			}
		}
	}
}

func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(lookEvery):
		return nil
	}
}

// renew trades a credential, unless the account is no longer as it was seen. Only one caller of all processes
// may, since the trade can kill the old key. For the same reason it is seen through even if the caller has left.
func (c *Client) renew(ctx context.Context, seen manager.Account, from credential) (mine bool, err error) {
	if err := c.afford(seen, 0); err != nil {
		return false, err
	}
	turn := rand.Text()
	err = c.accounts.ChangeManagerAccount(ctx, func(a *manager.Account) {
		mine = a.Renewer == seen.Renewer && a.Token == seen.Token && a.Key == seen.Key && a.RefusedAt.Equal(seen.RefusedAt)
		if mine {
			a.Renewer, a.RenewerEnds = turn, c.clock.Now().Add(turnLasts)
		}
	})
	if err != nil || !mine {
		return false, err
	}
	ctx = context.WithoutCancel(ctx)
	got, failure := c.trade(ctx, from)
	refused, stored := errors.Is(failure, errRefused), from.secret == seen.Key
	given := string(from.secret) == c.settings.RefreshToken || string(from.secret) == c.settings.InviteCode
	outcome := func(a *manager.Account) {
		if a.Renewer == turn {
			a.RenewerEnds = time.Time{}
		}
		if given && (failure == nil || refused) && !slices.Contains(a.Tried, from.digest()) {
			a.Tried = append(a.Tried[max(0, len(a.Tried)-maxTried+1):], from.digest())
		}
		switch {
		case a.Key != seen.Key:
			// The hotel has connected anew meanwhile.
		case failure == nil && stored:
			a.Key, a.Token, a.TokenEnds, a.RefusedAt = got.Key, got.Token, got.TokenEnds, time.Time{}
		case failure == nil:
			adopt(a, got)
		case refused && (stored || !a.Connected()):
			a.RefusedAt = c.clock.Now()
		}
	}
	c.unstored.Store(&outcome)
	return true, cmp.Or(c.storeRenewal(ctx), failure)
}

// storeRenewal keeps the outcome in memory for as long as the database fails: it may hold the only key that works.
func (c *Client) storeRenewal(ctx context.Context) error {
	outcome := c.unstored.Load()
	if outcome == nil {
		return nil
	}
	if err := c.accounts.ChangeManagerAccount(ctx, *outcome); err != nil {
		return locale.NewPhrase("cause.keyNotStored", "cause", err)
	}
	c.unstored.CompareAndSwap(outcome, nil)
	return nil
}

func adopt(a *manager.Account, got manager.Account) {
	a.Key, a.Token, a.TokenEnds, a.RefusedAt, a.Denied = got.Key, got.Token, got.TokenEnds, time.Time{}, nil
}

// trade returns a key, a token and its end.
func (c *Client) trade(ctx context.Context, from credential) (got manager.Account, err error) {
	answer, err := c.send(ctx, request{path: from.path}, from.header, from.secret)
	if err != nil {
		return got, err
	}
	var reply struct {
		Token, RefreshToken manager.Secret
		ExpiresIn           int32
	}
	err = json.Unmarshal(answer, &reply)
	if from.header == "refreshToken" {
		reply.RefreshToken = cmp.Or(reply.RefreshToken, from.secret)
	}
	if err != nil || !looksLikeKey(string(reply.Token)) || !looksLikeKey(string(reply.RefreshToken)) {
		return got, errGarbled
	}
	lasts := 24 * time.Hour
	if reply.ExpiresIn > 0 {
		lasts = min(lasts, time.Duration(reply.ExpiresIn)*time.Second)
	}
	return manager.Account{Key: reply.RefreshToken, Token: reply.Token, TokenEnds: c.clock.Now().Add(lasts)}, nil
}

// KeepAlive renews the token once a day, and with it the key, which dies after 30 days without.
func (c *Client) KeepAlive(ctx context.Context) error {
	account, err := c.accounts.ManagerAccount(ctx)
	if _, given := c.untried(account); err == nil && (given || account.Connected()) {
		_, err = c.withToken(ctx, "")
	}
	return err
}

// Connect keeps the earlier key if the code is refused, or lacks a scope.
func (c *Client) Connect(ctx context.Context, code string) error {
	if code = strings.TrimSpace(code); !looksLikeKey(code) {
		return errors.New("an invite code is " + keyForm)
	}
	ctx = context.WithoutCancel(ctx)
	from := inviteCode(code)
	got, err := c.trade(ctx, from)
	if errors.Is(err, errRefused) {
		return locale.NewPhrase("cause.codeRefused", "cause", manager.ErrNoKey)
	} else if err != nil {
		return err
	}
	if missing := c.missingScopes(ctx, got.Token); missing != nil {
		return locale.NewPhrase("cause.codeLacks", "cause", manager.ErrNoKey, "scopes", strings.Join(missing, ", "))
	}
	return c.accounts.ChangeManagerAccount(ctx, func(a *manager.Account) {
		adopt(a, got)
		// What the settings hold is older than this.
		for given, ok := c.untried(*a); ok; given, ok = c.untried(*a) {
			a.Tried = append(a.Tried, given.digest())
		}
	})
}

// Scopes is what an invite code must allow.
var Scopes = []string{
	"read:bookings", "write:bookings", "read:bookings-personal", "write:bookings-personal", "read:bookings-financial", "write:bookings-financial",
	"read:inventory", "read:properties",
}

// missingScopes is nil if it cannot be told: a call that is denied will tell.
func (c *Client) missingScopes(ctx context.Context, token manager.Secret) (missing []string) {
	var details struct{ Token struct{ Scopes []string } }
	answer, err := c.send(ctx, request{path: "/authentication/details"}, "token", token)
	if err != nil || json.Unmarshal(answer, &details) != nil || len(details.Token.Scopes) == 0 {
		return nil
	}
	for _, scope := range Scopes {
		_, subject, _ := strings.Cut(scope, ":")
		if !slices.Contains(details.Token.Scopes, scope) && !slices.Contains(details.Token.Scopes, "all:"+subject) {
			missing = append(missing, scope)
		}
	}
	return missing
}
