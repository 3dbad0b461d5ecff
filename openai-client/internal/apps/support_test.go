package apps

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/metrics"
	"gauvendi/shared/rawjson"
)

// The test binary is also the child that the tests spawn.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_CHILD") == "" {
		os.Exit(m.Run())
	}
	serveAsChild()
}

const childTools = `{"tools":[` +
	`{"name":"read","annotations":{"readOnlyHint":true},` +
	`"_meta":{"own":1,"openai/outputTemplate":"ui://own","gauvendi/resourceDomains":["https://photos.example","javascript:x"]}},` +
	`{"name":"write"},{"name":"lookup"},{"name":"slow"},{"name":"unlisted"},` +
	`{"name":"strict","outputSchema":{"type":"object","required":["price"]}},` +
	`{"name":"reshaped","outputSchema":{"type":"object"}}]}`

// serveAsChild does as each call's arguments say. By default it echoes the _meta that it was sent.
func serveAsChild() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var request struct {
			ID     json.RawMessage
			Method string
			Params struct {
				Meta      json.RawMessage `json:"_meta"`
				Arguments struct {
					Result, Error json.RawMessage
					Hang          bool
					// DieOnce is a file, which the call that dies creates.
					DieOnce string
				}
			}
		}
		_ = json.Unmarshal(lines.Bytes(), &request)
		told, answer := request.Params.Arguments, `"result":{}`
		if _, err := os.Stat(told.DieOnce); told.DieOnce != "" && err != nil {
			_ = os.WriteFile(told.DieOnce, nil, 0o600)
			os.Exit(1)
		}
		switch {
		case request.ID == nil || told.Hang:
			continue
		case request.Method == "tools/list":
			answer = `"result":` + childTools
		case told.Error != nil:
			answer = `"error":` + string(told.Error)
		case told.Result != nil:
			answer = `"result":` + string(told.Result)
		case request.Method == "tools/call":
			answer = `"result":{"content":[],"structuredContent":` + string(request.Params.Meta) + `}`
		}
		fmt.Printf(`{"jsonrpc":"2.0","id":%s,%s}`+"\n", request.ID, answer)
	}
}

const testManifest = `
name: test
children:
  guest: { env: [BE_THE_CHILD=1], required: true, checksCaller: true, hangAfter: 1m, timeout: 1m }
widgets:
  card: { file: card.html }
tools:
  read: { widget: card, invoking: Reading, limits: [calls] }
  write: { signIn: true, limits: [orders] }
  lookup: { visibility: [app], limits: [lookups] }
  slow: { timeout: 100ms, limits: [orders] }
  strict: {}
  reshaped:
    readOnly: true
    result: { unwrap: data, errorField: error, toMeta: [rows], summary: "{{len .rows}} found{{.missing}}" }
limits:
  calls: { perUser: 2, perAddress: 3, every: 1m }
  orders: { perUser: 1, every: 1h, counts: spent }
  lookups: { perUser: 1, every: 1m, counts: notFound }
`

// testApp is the public app of testManifest, on a clock that stands still.
type testApp struct {
	*App
	t   *testing.T
	now time.Time
}

func startApp(t *testing.T, signIn *SignIn) *testApp {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "card.html"), []byte("<p>card</p>"), 0o600))
	m, err := manifest.Parse(filepath.Join(dir, "manifest.yaml"), []byte(testManifest), manifest.BuiltIn{})
	require.NoError(t, err)
	self, err := os.Executable()
	require.NoError(t, err)

	a := &testApp{t: t}
	fleet, err := Start(t.Context(), Launch{Audiences: []manifest.Audience{manifest.Public}, Command: self, MaxCalls: 4, Stderr: io.Discard}, Options{
		Manifest: m, SignIn: signIn, PublicURL: "https://stay.example", Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler),
		Limits: NewLimits(m.Limits, func() time.Time { return a.now }),
	})
	require.NoError(t, err)
	t.Cleanup(fleet.Stop)
	a.App = fleet.For(manifest.Public)
	return a
}

func (a *testApp) call(visitor Visitor, tool, arguments string) *Result {
	return a.Call(a.t.Context(), visitor, Call{Name: tool, Arguments: rawjson.Value(arguments)})
}

// answering makes the child answer a call with this result, and returns what a client gets.
func (a *testApp) answering(tool, result string) string {
	return text(a.call(Visitor{}, tool, `{"result":`+result+`}`))
}

func text(value any) string { return string(rawjson.Encode(value)) }
