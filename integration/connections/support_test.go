// Package connections tests what the owner connects on the desk, the nightly backups, and the server's own certificate.
package connections

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	staffToken = "a-staff-token-of-32-characters-or-more"
	sender     = "stay@inn.example"
)

type args = harness.Args

func hotelFile(guarantee string) string {
	return `
hotel: { name: Inn, timezone: Europe/Madrid, currency: EUR, email: desk@inn.example, guarantee: ` + guarantee + ` }
rooms:
  - { id: double, name: Double, numbers: ["11", "12", "13"], capacity: 2, rate: 100 }
  - { id: suite, name: Suite, number: "21", capacity: 4, rate: 200 }
`
}

// newHotel has a fake Stripe's address and none of its keys, so that no key given on the desk reaches the real one.
func newHotel(t *testing.T, db, guarantee string, env ...string) (*harness.Hotel, *fakes.Stripe) {
	stripe := fakes.StartStripe(t)
	return harness.NewHotel(t, db, append(env, "GAUVENDI_STAFF_TOKEN="+staffToken, "STRIPE_BASE_URL="+stripe.URL)...).Import(hotelFile(guarantee)), stripe
}

// desk is an owner who is signed in. It keeps all that it was ever answered.
type desk struct {
	*harness.Adapter
	t       *testing.T
	browser *http.Client
	seen    bytes.Buffer
}

func openDesk(t *testing.T, h *harness.Hotel) *desk {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	d := &desk{Adapter: h.Adapter(), t: t, browser: &http.Client{Jar: jar}}
	d.post("/desk/session", args{"token": staffToken})
	return d
}

func (d *desk) post(path string, body any) []byte {
	d.t.Helper()
	encoded, err := json.Marshal(body)
	require.NoError(d.t, err)
	response, err := d.browser.Post(d.URL+path, "application/json", bytes.NewReader(encoded))
	require.NoError(d.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(io.TeeReader(response.Body, &d.seen))
	require.NoError(d.t, err)
	require.Less(d.t, response.StatusCode, 300, "%s", answer)
	return answer
}

func call[T any](d *desk, tool string, arguments args) T {
	d.t.Helper()
	answer := d.post("/desk/call", args{"name": tool, "arguments": arguments})
	require.NotContains(d.t, string(answer), `"isError":true`)
	return harness.Decode[struct{ StructuredContent T }](d.t, answer).StructuredContent
}

func (d *desk) try(arguments args) *wire.ConnectionFault {
	d.t.Helper()
	return call[wire.ConnectionResult](d, "set_connection", arguments).Fault
}

func (d *desk) set(arguments args) wire.Connections {
	d.t.Helper()
	result := call[wire.ConnectionResult](d, "set_connection", arguments)
	require.Nil(d.t, result.Fault)
	return result.Connections
}

func (d *desk) test(what string) *wire.ConnectionFault {
	d.t.Helper()
	return call[wire.ConnectionResult](d, "test_connection", args{"what": what}).Fault
}

func (d *desk) connections() wire.Connections {
	d.t.Helper()
	return call[wire.Connections](d, "get_connections", args{})
}

func mailOf(server *fakes.SMTP) args {
	setting := fakes.Getenv(server.Settings()...)
	return args{
		"what": "mail", "fromEmail": sender, "host": setting("SMTP_HOST"), "port": setting("SMTP_PORT"), "user": fakes.SMTPUser, "password": fakes.SMTPPassword,
	}
}

func stay(email string) args {
	return harness.Stay("standard_double", "2027-04-01", "2027-04-03", email)
}
