package beds24_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/integration/fakes"
)

const renewal = "GET /authentication/token"

func rotating(w *fakes.Beds24Ways) { w.RotatesKeys = true }

func TestOneOfManyProcessesRenewsTheToken(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.Set(rotating)
		f.fake.Always(renewal, fakes.Slow(30*time.Millisecond))
		for round := 1; round <= 3; round++ {
			var all sync.WaitGroup
			for range 8 {
				// Each starts with the setting, which is dead after the first round.
				m := open(f.process(beds24.Settings{RefreshToken: f.fake.RefreshToken()}))
				all.Go(func() { assert.NoError(f, f.read(m)) })
			}
			all.Wait()
			assert.Equal(f, round, f.calls(renewal))
			if f.fake.ExpireTokens(); round == 2 {
				f.pass(25 * time.Hour)
			}
		}
	})
}

// forgetful is a database that takes no new key for a while.
type forgetful struct {
	manager.Accounts
	failing atomic.Bool
}

func (d *forgetful) ChangeManagerAccount(ctx context.Context, change func(*manager.Account)) error {
	if d.failing.Load() {
		return errors.New("the disk is full")
	}
	return d.Accounts.ChangeManagerAccount(ctx, change)
}

func TestARotatedKeyOutlivesAFailingDatabaseAndACallerWhoLeft(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.Set(rotating)
		database := &forgetful{Accounts: f.Store}
		client, err := beds24.New(beds24.Settings{BaseURL: f.fake.BaseURL(), RefreshToken: f.fake.RefreshToken()}, database, f.Bookings.Clock)
		require.NoError(f, err)
		ctx, leave := context.WithCancel(f.Context())
		f.fake.Draw(renewal, func() (none fakes.Beds24Glitch) {
			database.failing.Store(true)
			leave()
			return none
		})
		_, err = open(client).Property(ctx)
		require.ErrorContains(f, err, "could not be stored yet")

		f.fake.Recover()
		database.failing.Store(false)
		require.NoError(f, client.KeepAlive(f.Context()))
		f.pass(25 * time.Hour)
		assert.NoError(f, f.read(open(f.process(beds24.Settings{}))))
	})
}

func TestAProcessThatDiedWhileRenewingHoldsNobodyUpForLong(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.Store.ChangeManagerAccount(f.Context(), func(a *manager.Account) { a.Renewer, a.RenewerEnds = "dead", f.Now.Add(30*time.Second) }))
		ctx, cancel := context.WithTimeout(f.Context(), 200*time.Millisecond)
		defer cancel()
		_, err := f.Manager.Book(ctx, []manager.Stay{ours("5001", 1, 2)}, false)
		assert.ErrorAs(f, err, new(*manager.NotDone))
		assert.Empty(f, f.fake.Requests())
		f.pass(31 * time.Second)
		assert.NoError(f, f.read(f.Manager))
	})
}

func TestAKeyIsKeptAliveThroughAQuietSeason(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.process(beds24.Settings{}).KeepAlive(f.Context()))
		assert.Empty(f, f.fake.Requests(), "there is no key to keep")
		for range 40 * 4 {
			require.NoError(f, f.client.KeepAlive(f.Context()))
			f.pass(6 * time.Hour)
		}
		assert.Equal(f, 40, f.calls(renewal))
		require.NoError(f, f.read(f.Manager))

		f.pass(31 * 24 * time.Hour)
		assert.ErrorIs(f, f.read(f.Manager), manager.ErrNoKey)
	})
}

func TestAFailedRenewalDoesNotStopATokenThatStillWorks(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.read(f.Manager))
		f.pass(23 * time.Hour)
		f.fake.Always(renewal, fakes.Down)
		assert.NoError(f, f.read(f.Manager))
		f.pass(2 * time.Hour)
		assert.ErrorContains(f, f.read(f.Manager), "503")
		assert.NoError(f, f.account().KeyTrouble(), "an outage says nothing about the key")
		f.fake.Recover()
		assert.NoError(f, f.read(f.Manager))
	})
}

func TestADeadKeyIsToldAndLeftAloneUntilThereIsANewOne(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.read(f.Manager))
		f.fake.RevokeKeys()
		f.fake.Will()
		for range 5 {
			assert.ErrorIs(f, f.read(f.Manager), manager.ErrNoKey)
		}
		assert.Equal(f, 1, f.calls(renewal))
		assert.ErrorContains(f, f.account().KeyTrouble(), "expired or was withdrawn")

		assert.NoError(f, f.read(open(f.process(beds24.Settings{InviteCode: f.fake.Invite()}))))
		assert.NoError(f, f.account().KeyTrouble())
		assert.NoError(f, f.read(f.Manager), "the old setting is not gone back to")
	})
}

func TestAWrongSettingIsTriedOnceAndSpoilsNoKey(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		assert.ErrorContains(f, f.read(open(f.process(beds24.Settings{}))), "not been given an invite code")
		wrong := open(f.process(beds24.Settings{InviteCode: "SECRET-wrong"}))
		for range 3 {
			err := f.read(wrong)
			assert.ErrorContains(f, err, "in the settings was refused")
			assert.NotContains(f, err.Error(), "SECRET")
		}
		assert.Len(f, f.fake.Requests(), 1)
		require.NoError(f, f.read(f.Manager))
		assert.NoError(f, f.read(open(f.process(beds24.Settings{InviteCode: "SECRET-also-wrong"}))))
		assert.NoError(f, f.account().KeyTrouble())
	})
}

func TestConnectingChecksTheCode(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		code := f.fake.Invite()
		require.NoError(f, f.client.Connect(f.Context(), " "+code+"\n"))
		key := f.account().Key
		for given, told := range map[string]string{
			code: "A code works once", "two words": "one word", "": "one word",
			f.fake.Invite("all:bookings", "read:bookings-personal", "all:bookings-financial", "all:properties"): "lacks write:bookings-personal, read:inventory.",
		} {
			err := f.client.Connect(f.Context(), given)
			require.ErrorContains(f, err, told)
			assert.NotContains(f, err.Error(), "SECRET")
		}
		all, err := f.client.Properties(f.Context())
		require.NoError(f, err)
		assert.Equal(f, "1234", all[0].ID)
		assert.Equal(f, key, f.account().Key, "neither a bad code nor the older setting replaces it")
		assert.NotContains(f, fmt.Sprintf("%v %+v %#v", f.account(), f.account(), f.account()), "SECRET")
	})
}

func TestAMissingScopeIsRenewedOnceAndThenTold(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		m := open(f.process(beds24.Settings{InviteCode: f.fake.Invite("read:bookings", "read:properties")}))
		for range 3 {
			_, err := m.Book(f.Context(), []manager.Stay{ours("5001", 1, 2)}, false)
			assert.ErrorIs(f, err, manager.ErrNoKey)
			assert.ErrorAs(f, err, new(*manager.NotDone))
			assert.NoError(f, f.read(m))
		}
		assert.Equal(f, 1, f.calls(renewal))
		assert.ErrorContains(f, f.account().KeyTrouble(), "may not write bookings")
		require.NoError(f, f.client.Connect(f.Context(), f.fake.Invite()))
		assert.NoError(f, f.account().KeyTrouble())
	})
}

func TestATokenFollowsNoRedirect(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		elsewhere := fakes.StartBeds24(f.T)
		require.NoError(f, f.read(f.Manager))
		f.fake.Will(func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.BaseURL()+"/properties", http.StatusFound)
		})
		assert.ErrorContains(f, f.read(f.Manager), "302")
		assert.Empty(f, elsewhere.Requests())
	})
}

func TestSettingsAreChecked(t *testing.T) {
	for settings, named := range map[beds24.Settings]string{
		{}: "BEDS24_BASE_URL", {BaseURL: "beds24"}: "BEDS24_BASE_URL", {BaseURL: beds24.Off, RefreshToken: "SECRET with\nlines"}: "BEDS24_REFRESH_TOKEN",
	} {
		_, err := beds24.New(settings, nil, hotel.Clock{})
		require.ErrorContains(t, err, named)
		assert.NotContains(t, err.Error(), "SECRET")
	}
	off, err := beds24.New(beds24.Settings{BaseURL: beds24.Off}, nil, hotel.Clock{})
	require.NoError(t, err)
	assert.ErrorContains(t, off.Connect(t.Context(), "code"), "BEDS24_BASE_URL is off")
}

func TestAKeyThatWasRefusedInPassingIsAskedAboutAgain(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.read(f.Manager))
		require.NoError(f, f.Store.ChangeManagerAccount(f.Context(), func(a *manager.Account) { a.RefusedAt = f.Now }))
		require.NoError(f, f.read(f.Manager))
		require.ErrorIs(f, f.account().KeyTrouble(), manager.ErrNoKey)
		f.pass(10 * time.Minute)
		require.NoError(f, f.read(f.Manager))
		assert.NoError(f, f.account().KeyTrouble())
	})
}
