package accounts_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/owner/accounts"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const password = "se\u00f1al de humo"

func kindOf(err error) string {
	if refused, ok := refusal.As(err); ok {
		return refused.Kind
	}
	return fmt.Sprint(err)
}

func serviceOf(i *inn.Inn) *accounts.Service {
	return &accounts.Service{Store: i.Store, Bookings: i.Bookings}
}

func TestLinksAndSessionsRunOutAndTokensDoNot(t *testing.T) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		s, ctx := serviceOf(i), i.Context()
		stale, err := s.OwnerLink(ctx)
		require.NoError(i, err)
		i.Now = i.Now.Add(time.Minute)
		link, err := s.OwnerLink(ctx)
		require.NoError(i, err)
		i.Now = i.Now.Add(accounts.LinkLife - time.Minute)
		_, err = s.FirstRun(ctx, stale, "Olga", password)
		assert.Equal(i, "deadLink", kindOf(err))
		session, err := s.FirstRun(ctx, link, "Olga", password)
		require.NoError(i, err)

		i.Now = i.Now.Add(accounts.SessionLife - time.Second)
		owner, _, err := s.Identify(ctx, accounts.Session, session)
		require.NoError(i, err)
		token, err := s.AddToken(ctx, accounts.Caller{ID: owner.ID}, "Claude", "")
		require.NoError(i, err)
		i.Now = i.Now.Add(time.Second)
		_, _, err = s.Identify(ctx, accounts.Session, session)
		assert.Equal(i, "notSignedIn", kindOf(err))

		i.Now = i.Now.AddDate(2, 0, 0)
		_, err = s.SignIn(ctx, "olga", "sen\u0303al de humo", "")
		require.NoError(i, err, "the same password from another keyboard")
		_, _, err = s.Identify(ctx, accounts.Token, token)
		assert.NoError(i, err)
	})
}

func TestANameIsTheSameFromAnyKeyboard(t *testing.T) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		s, ctx := serviceOf(i), i.Context()
		require.NoError(i, s.Add(ctx, "Maggie O'Neill-Ruiz", password, accounts.Owner))
		for _, name := range []string{"Maggie O’Neill-Ruiz", "Maggie O´Neill–Ruiz"} {
			_, err := s.SignIn(ctx, name, password, "")
			require.NoError(i, err, name)
			assert.Equal(i, "nameTaken", kindOf(s.Add(ctx, name, password, accounts.Desk)), name)
		}
	})
}

func TestWhatAnOwnerCannotDo(t *testing.T) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		s, ctx := serviceOf(i), i.Context()
		require.NoError(i, s.Add(ctx, "Zoë  Ruiz", password, accounts.Owner))
		listed, err := s.List(ctx, accounts.Caller{IsOwner: true})
		require.NoError(i, err)
		zoe := accounts.Caller{ID: listed[0].ID, IsOwner: true}

		for name, kind := range map[string]string{"ZOE\u0308 ruiz ": "nameTaken", "Zoë\u200b Ruiz": "nameInvisible", strings.Repeat("a", 61): "nameLength"} {
			assert.Equal(i, kind, kindOf(s.Add(ctx, name, password, accounts.Desk)), name)
		}
		assert.Equal(i, "oneOf", kindOf(s.Add(ctx, "Dani", password, "adapter")))
		assert.Equal(i, "oneOf", kindOf(s.SetRole(ctx, zoe.ID, "adapter")))
		assert.Equal(i, "lastOwner", kindOf(s.SetRole(ctx, zoe.ID, accounts.Desk)))
		assert.Equal(i, "lastOwner", kindOf(s.Remove(ctx, zoe.ID)))
		assert.Equal(i, "ownPassword", kindOf(s.ResetPassword(ctx, zoe, zoe.ID, password)))
		for range accounts.MaxTokens {
			_, err = s.AddToken(ctx, zoe, "Claude", "")
			require.NoError(i, err)
		}
		_, err = s.AddToken(ctx, zoe, "Claude", "")
		assert.Equal(i, "tooManyTokens", kindOf(err))
	})
}

func TestGuessesFromManyAddressesAreLimitedForAnHour(t *testing.T) {
	inn.OnEachDatabase(t, func(i *inn.Inn) {
		s, ctx := serviceOf(i), i.Context()
		// A hash that names a low cost keeps a hundred guesses quick.
		require.NoError(i, i.Store.WriteAccounts(ctx, func(tx accounts.Tx) error {
			return tx.SaveAccount(&accounts.Account{Name: "Olga", Role: accounts.Owner, Password: "argon2id 1 8 salt sum"})
		}))
		guess := func(name string, n int) string {
			_, err := s.SignIn(ctx, name, "a guess", fmt.Sprint("192.0.2.", n))
			return kindOf(err)
		}
		for n := range 100 {
			require.Equal(i, "wrongSignIn", guess("Olga", n))
		}
		assert.Equal(i, "tooManySignIns", guess("OLGA", 100))
		assert.Equal(i, "wrongSignIn", guess("Dani", 100))
		i.Now = i.Now.Add(time.Hour)
		assert.Equal(i, "wrongSignIn", guess("Olga", 100))
	})
}
