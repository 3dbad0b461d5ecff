package accounts

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type args = harness.Args

const (
	staffToken = "a-staff-token-of-32-characters-or-more"
	password   = "señal de humo azul"
	inn        = "hotel: {name: The Inn, timezone: Europe/Madrid, currency: EUR}\n" +
		"rooms:\n  - {id: double, name: Double, capacity: 2, rate: 100, numbers: ['1', '2']}\n"
)

// browser is a visitor of the desk. It keeps its cookie when told to drop it, as a copy would.
type browser struct {
	t       *testing.T
	url     string
	headers map[string]string
}

func visit(t *testing.T, a *harness.Adapter) *browser {
	return &browser{t, a.URL, map[string]string{"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}}
}

// at is the same browser at another replica.
func (b *browser) at(a *harness.Adapter) *browser { return &browser{b.t, a.URL, b.headers} }

type answer struct {
	fault.Error
	status int
	body   string
	Data   json.RawMessage `json:"structuredContent"`
}

func (b *browser) send(method, path string, body any) answer {
	b.t.Helper()
	encoded, err := json.Marshal(body)
	require.NoError(b.t, err)
	request, err := http.NewRequest(method, b.url+path, bytes.NewReader(encoded))
	require.NoError(b.t, err)
	for name, value := range b.headers {
		request.Header.Set(name, value)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(b.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	for _, cookie := range response.Cookies() {
		if cookie.Value != "" {
			b.headers["Cookie"] = cookie.Name + "=" + cookie.Value
		}
	}
	got := answer{status: response.StatusCode, body: string(text)}
	if len(text) > 0 {
		require.NoError(b.t, json.Unmarshal(text, &got), got.body)
	}
	return got
}

func (b *browser) post(path string, body args) answer { return b.send(http.MethodPost, path, body) }

func (b *browser) enter(path string, body args) *browser {
	b.t.Helper()
	got := b.post(path, body)
	require.Equal(b.t, http.StatusNoContent, got.status, got.body)
	return b
}

func signIn(t *testing.T, a *harness.Adapter, name, password string) *browser {
	t.Helper()
	return visit(t, a).enter("/desk/session", args{"name": name, "password": password})
}

func (b *browser) isIn() bool {
	b.t.Helper()
	status := b.call("get_arrivals", nil).status
	require.Contains(b.t, []int{http.StatusOK, http.StatusUnauthorized}, status)
	return status == http.StatusOK
}

func (b *browser) call(tool string, arguments args) answer {
	return b.post("/desk/call", args{"name": tool, "arguments": arguments})
}

// manage calls a tool for accounts, which has to succeed.
func (b *browser) manage(tool string, arguments args) wire.DeskAccounts {
	b.t.Helper()
	got := b.call(tool, arguments)
	require.Equal(b.t, http.StatusOK, got.status, got.body)
	return harness.Decode[wire.DeskAccounts](b.t, got.Data)
}

// add returns the new account's id.
func (b *browser) add(name, role string) int64 {
	b.t.Helper()
	all := b.manage("add_account", args{"name": name, "role": role, "password": password}).Accounts
	return all[len(all)-1].ID
}

func (b *browser) token() string { return b.manage("add_token", args{"label": "Claude"}).NewToken }

func opensMCP(t *testing.T, a *harness.Adapter, token string) bool {
	t.Helper()
	client := visit(t, a)
	client.headers["Authorization"] = "Bearer " + token
	status := client.post("/staff/mcp", args{"jsonrpc": "2.0", "id": 1, "method": "ping"}).status
	require.Contains(t, []int{http.StatusOK, http.StatusUnauthorized}, status)
	return status == http.StatusOK
}

// secretOf finds the secret of the link in a text.
func secretOf(t *testing.T, text string) string {
	t.Helper()
	link := regexp.MustCompile(`http\S+/desk#[a-z-]+=\w{26,}`).FindString(text)
	require.NotEmpty(t, link, text)
	return link[strings.LastIndex(link, "=")+1:]
}

// firstRun makes Olga the owner of a new hotel.
func firstRun(t *testing.T, a *harness.Adapter) *browser {
	t.Helper()
	return visit(t, a).enter("/desk/first-run", args{"token": secretOf(t, a.FirstRunLink()), "name": "Olga", "password": password})
}
