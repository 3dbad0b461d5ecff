package accounts

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestTheFirstRunLinkWorksOnce(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db)
		one, other := hotel.Adapter(), hotel.Adapter()
		links := []string{secretOf(t, one.FirstRunLink()), secretOf(t, other.FirstRunLink())}
		assert.True(t, strings.HasPrefix(one.FirstRunLink(), one.URL+"/desk#"))
		assert.NotContains(t, one.Log.String(), links[0])

		follow := func(link, name, password string) answer {
			return visit(t, one).post("/desk/first-run", args{"token": link, "name": name, "password": password})
		}
		assert.Equal(t, "deadLink", follow("", "Olga", password).Kind)
		assert.Equal(t, "deadLink", follow(links[0]+"A", "Olga", password).Kind)
		assert.Equal(t, "password", follow(links[0], "Olga", "too short").Field)
		assert.Equal(t, "name", follow(links[0], " ", password).Field)
		assert.Equal(t, "deadLink", visit(t, one).post("/desk/new-password", args{"token": links[0], "password": password}).Kind)

		statuses := make([]int, 4)
		var racing sync.WaitGroup
		for i := range statuses {
			racer := visit(t, []*harness.Adapter{one, other}[i/2])
			racing.Go(func() {
				statuses[i] = racer.post("/desk/first-run", args{"token": links[i%2], "name": fmt.Sprint("Owner ", i), "password": password}).status
			})
		}
		racing.Wait()
		assert.ElementsMatch(t, []int{http.StatusNoContent, 401, 401, 401}, statuses)
		assert.Contains(t, hotel.Run("owner-link").Stderr, "has an owner already")
	})
}

func TestARunningHotelGetsItsLinksByCommand(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "").Import(inn)
	a := hotel.Adapter("--log-level=debug")
	require.Eventually(t, func() bool { return strings.Contains(a.Log.String(), "offer_first_run") }, harness.Patience, harness.Patience/1000)
	assert.Contains(t, hotel.Run("reset-password").Stderr, "owner-link")

	printed := hotel.Must("owner-link", "--public-url=https://stay.example")
	assert.Contains(t, printed, "https://stay.example/desk#first-run=")
	owner := visit(t, a).enter("/desk/first-run", args{"token": secretOf(t, printed), "name": "Olga", "password": password})
	token := owner.token()

	replaced, link := secretOf(t, hotel.Must("reset-password")), secretOf(t, hotel.Must("reset-password", "olga"))
	assert.True(t, owner.isIn(), "a link changes nothing until it is used")
	assert.Equal(t, "deadLink", visit(t, a).post("/desk/new-password", args{"token": replaced, "password": "another password"}).Kind)
	anew := visit(t, a).enter("/desk/new-password", args{"token": link, "password": "another password"})
	assert.Equal(t, "deadLink", visit(t, a).post("/desk/new-password", args{"token": link, "password": "a third password"}).Kind)
	assert.False(t, owner.isIn() || opensMCP(t, a, token))
	assert.Equal(t, "wrongSignIn", visit(t, a).post("/desk/session", args{"name": "Olga", "password": password}).Kind)
	signIn(t, a, " OLGA ", "another password")

	anew.add("Otto", "owner")
	assert.Regexp(t, "Olga.*Otto", hotel.Run("reset-password").Stderr)
	a.Stop()
	assert.Empty(t, a.Printed.String())

	files, err := filepath.Glob(hotel.DB + "*")
	require.NoError(t, err)
	kept := a.Log.String()
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		kept += string(content)
	}
	require.True(t, strings.Contains(kept, "Otto"))
	_, session, _ := strings.Cut(anew.headers["Cookie"], "=")
	for _, secret := range []string{password, "another password", token, link, session} {
		assert.False(t, strings.Contains(kept, secret), "%s is in the database or the log", secret)
	}
}

func TestAccessEndsOnEveryReplica(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db, "GAUVENDI_STAFF_TOKEN="+staffToken)
		here, there := hotel.Adapter(), hotel.Adapter()
		link := secretOf(t, hotel.Must("owner-link"))
		byToken := visit(t, here).enter("/desk/session", args{"token": staffToken})
		byToken.add("Olga", "owner")
		assert.Equal(t, "deadLink", visit(t, there).post("/desk/first-run", args{"token": link, "name": "Late", "password": password}).Kind)
		owner := signIn(t, here, "Olga", password)
		id := owner.add("Dani", "desk")

		clerk, phone := signIn(t, here, "Dani", password), signIn(t, here, "Dani", password)
		for _, leaving := range []*browser{byToken, phone} {
			require.True(t, leaving.at(there).isIn())
			require.Equal(t, http.StatusNoContent, leaving.send(http.MethodDelete, "/desk/session", nil).status)
			assert.False(t, leaving.at(there).isIn())
		}
		require.True(t, clerk.at(there).isIn())

		owner.manage("set_role", args{"id": id, "role": "owner"})
		assert.Len(t, clerk.at(there).manage("list_accounts", nil).Accounts, 2)
		owner.manage("set_role", args{"id": id, "role": "desk"})
		assert.Len(t, clerk.at(there).manage("list_accounts", nil).Accounts, 1)

		ended, token := clerk.token(), clerk.token()
		owner.token()
		listed := owner.manage("list_accounts", nil).Accounts
		assert.Equal(t, "unknownToken", clerk.call("remove_token", args{"id": listed[0].Tokens[0].ID}).Kind)
		require.True(t, opensMCP(t, there, ended))
		owner.manage("remove_token", args{"id": listed[1].Tokens[0].ID})
		for range 11 {
			assert.False(t, opensMCP(t, there, ended))
		}
		assert.True(t, opensMCP(t, there, token))
		asCookie := visit(t, there)
		asCookie.headers["Cookie"] = "gauvendi_desk=" + token
		assert.False(t, asCookie.isIn(), "a model's token does not open the desk's own tools")

		phone = signIn(t, there, "Dani", password)
		assert.Equal(t, "current", clerk.call("change_password", args{"current": "not this", "password": "a password of my own"}).Field)
		clerk.manage("change_password", args{"current": password, "password": "a password of my own"})
		assert.False(t, phone.isIn())
		assert.True(t, clerk.isIn() && opensMCP(t, there, token))

		owner.manage("reset_password", args{"id": id, "password": password})
		assert.False(t, clerk.at(there).isIn() || opensMCP(t, there, token))

		clerk = signIn(t, there, "Dani", password)
		token = clerk.token()
		owner.manage("remove_account", args{"id": id})
		owner.add("Dani", "desk")
		assert.False(t, clerk.isIn() || opensMCP(t, there, token), "nor does a namesake inherit them")

		here.Stop()
		assert.Empty(t, here.Printed.String(), "a hotel with a staff token gets no link at its start")
	})
}

func TestSignInIsLimitedAndRevealsNoAccount(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "", "GAUVENDI_TRUSTED_PROXIES=127.0.0.1")
	replicas := []*harness.Adapter{hotel.Adapter(), hotel.Adapter()}
	owner := firstRun(t, replicas[0])
	tries := 0
	try := func(address, name, password string) answer {
		tries++
		b := visit(t, replicas[tries%2])
		b.headers["X-Forwarded-For"] = address
		return b.post("/desk/session", args{"name": name, "password": password})
	}
	for range 5 {
		known, unknown := try("192.0.2.1", "Olga", "mistyped"), try("192.0.2.1", "Nobody", "mistyped")
		assert.Equal(t, http.StatusUnauthorized, known.status)
		assert.Equal(t, known, unknown)
	}
	for _, name := range []string{"Olga", "Nobody"} {
		assert.Equal(t, http.StatusTooManyRequests, try("192.0.2.1", name, password).status)
	}
	assert.Equal(t, http.StatusNoContent, try("192.0.2.2", "Olga", password).status)
	assert.True(t, owner.isIn())
}

func TestAReadOnlyServerStillTakesTheStaffToken(t *testing.T) {
	t.Parallel()
	hotel := harness.NewHotel(t, "").Import(inn)
	hotel.Env = append(hotel.Env, "GAUVENDI_READ_ONLY=true")
	a := hotel.Adapter("--staff-token=" + staffToken)
	b := visit(t, a).enter("/desk/session", args{"token": staffToken})
	assert.True(t, b.isIn())
	assert.Equal(t, http.StatusNoContent, b.send(http.MethodDelete, "/desk/session", nil).status)
	assert.Equal(t, "readOnly", b.post("/desk/session", args{"name": "Olga", "password": password}).Kind)
}
