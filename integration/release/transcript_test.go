package release

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

// step is a line of a transcript: a command, a tool call or an HTTP request, and its answer.
// Released transcripts are in this form, so it may only grow.
type step struct {
	// Command is run in a folder that has Files.
	Command []string          `json:"command,omitempty"`
	Files   map[string]string `json:"files,omitempty"`
	// Tool is called on a core with the toolset Via, or on the adapter if Via is /mcp.
	Tool string `json:"tool,omitempty"`
	Via  string `json:"via,omitempty"`
	// Route is "METHOD /path", and Arguments its body.
	Route     string `json:"route,omitempty"`
	Arguments any    `json:"arguments,omitempty"`
	// Bearer is a token for Route. /desk/call gets the cookie of the last sign-in.
	Bearer string `json:"bearer,omitempty"`
	Answer any    `json:"answer"`
}

// stage takes steps on one hotel. It starts each program when it is first needed.
type stage struct {
	t *testing.T
	*harness.Hotel
	outside *outside
	adapter *harness.Adapter
	clients map[string]*harness.Client
	cookies []*http.Cookie
}

func newStage(t *testing.T, location string) *stage {
	o := startOutside(t)
	env := append(o.settings(), "GAUVENDI_PUBLIC_URL=https://stay.hotel.example", "GAUVENDI_STAFF_TOKEN="+staffToken)
	return &stage{t: t, Hotel: harness.NewHotel(t, location, env...), outside: o, clients: map[string]*harness.Client{}}
}

// beds24Account is what Beds24 held when a hotel was frozen.
type beds24Account struct {
	RefreshToken string
	Bookings     []fakes.Beds24Booking
}

func beds24File(folder, location string) string {
	return filepath.Join(folder, kindOf(location)+"-beds24.json")
}

// restoreOutside tells Stripe and Beds24 what a database thawed from this folder remembers of them.
func (s *stage) restoreOutside(folder string) *stage {
	rows, err := openDatabase(s.t, s.DB).Query(`SELECT id, amount FROM checkouts`)
	require.NoError(s.t, err)
	defer rows.Close()
	for rows.Next() {
		var id string
		var amount int64
		require.NoError(s.t, rows.Scan(&id, &amount))
		s.outside.stripe.Restore(id, amount, "eur")
	}
	require.NoError(s.t, rows.Err())
	if isGrown(folder) {
		account := harness.Decode[beds24Account](s.t, []byte(read(s.t, beds24File(folder, s.DB))))
		s.outside.beds24.Restore(account.RefreshToken, account.Bookings)
		// Both services have to be reached with the keys that the database holds.
		s.Env = append(s.Env, "BEDS24_BASE_URL="+s.outside.beds24.BaseURL())
		s.dropStripeKeys()
	}
	return s
}

// isGrown is false of the first release, whose hotel could neither connect Beds24 nor store a key.
func isGrown(folder string) bool { return !strings.HasSuffix(folder, "1.0.0") }

func (s *stage) server() *harness.Adapter {
	if s.adapter == nil {
		s.adapter = s.Adapter()
	}
	return s.adapter
}

func (s *stage) client(via string) *harness.Client {
	if s.clients[via] == nil && via == "/mcp" {
		s.clients[via] = s.server().Client()
	} else if s.clients[via] == nil {
		s.clients[via] = s.Core("--toolsets", via, "--no-jobs").Client
	}
	return s.clients[via]
}

// stop ends every program.
func (s *stage) stop() {
	for _, client := range s.clients {
		_ = client.Close()
	}
	clear(s.clients)
	if s.adapter != nil {
		s.adapter.Stop()
		s.adapter = nil
	}
}

// take returns the answer as decoded JSON.
func (s *stage) take(st step) any {
	var answer harness.Args
	switch {
	case st.Tool != "":
		result := s.client(st.Via).Call(st.Tool, st.Arguments)
		answer = harness.Args{"isError": result.Fault != nil, "structuredContent": result.Data}
		if st.Via == "/mcp" {
			answer["_meta"] = result.Meta
		}
	case st.Route != "":
		answer = s.request(st)
	default:
		for name, content := range st.Files {
			s.File(name, strings.ReplaceAll(content, outsideURL, s.outside.channels.URL))
		}
		output := s.Run(st.Command...)
		s.t.Log(st.Command, output.Stderr)
		if output.ExitCode != 0 {
			s.t.Log(output.Stdout)
		}
		answer = harness.Args{"exitCode": output.ExitCode, "stdout": s.printed(st.Command, output.Stdout)}
	}
	return harness.Decode[any](s.t, []byte(encode(s.t, answer)))
}

// printed is what a command writes for programs to read. The rest is for people, and may be reworded.
func (s *stage) printed(command []string, stdout string) any {
	switch {
	case command[0] == "calendars":
		var rooms []harness.Args
		for line := range strings.Lines(stdout) {
			room, address, _ := strings.Cut(strings.TrimSpace(line), "\t")
			rooms = append(rooms, harness.Args{"room": room, "token": strings.TrimSuffix(path.Base(address), ".ics")})
		}
		return rooms
	case command[0] == "export" && command[1] == "hotel":
		file, err := yaml.YAMLToJSON([]byte(stdout))
		require.NoError(s.t, err)
		return json.RawMessage(file)
	case command[0] == "export":
		table, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(stdout, "\ufeff"))).ReadAll()
		require.NoError(s.t, err)
		require.NotEmpty(s.t, table)
		var rows []harness.Args
		for _, cells := range table[1:] {
			row := harness.Args{}
			for i, cell := range cells {
				row[table[0][i]] = cell
			}
			rows = append(rows, row)
		}
		return rows
	}
	return nil
}

func (s *stage) request(st step) harness.Args {
	method, path, _ := strings.Cut(st.Route, " ")
	var body string
	if st.Arguments != nil {
		body = encode(s.t, st.Arguments)
	}
	request, err := http.NewRequest(method, s.server().URL+path, strings.NewReader(body))
	require.NoError(s.t, err)
	request.Header.Set("Content-Type", "application/json")
	switch {
	case st.Bearer != "":
		request.Header.Set("Authorization", "Bearer "+st.Bearer)
		request.Header.Set("Accept", "application/json, text/event-stream")
	case strings.HasPrefix(path, "/api/chatbot/client/"):
		request.Header.Set("Authorization", "Bearer "+staffToken)
	case path == "/webhooks/stripe":
		request.Header.Set("Stripe-Signature", fakes.Signature([]byte(body), fakes.StripeWebhookSecret, time.Now()))
	case path == "/desk/call":
		for _, cookie := range s.cookies {
			request.AddCookie(cookie)
		}
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	if path == "/desk/session" {
		s.cookies = response.Cookies()
	}
	content, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	kind, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";")
	answer := harness.Args{"status": response.StatusCode, "contentType": kind}
	switch kind {
	case "application/json":
		answer["body"] = json.RawMessage(content)
	case "text/calendar":
		answer["dates"] = findAll(`(DT(?:START|END);VALUE=DATE:\d+)`, string(content))
	}
	return answer
}

// The party's dog moves to the room that stays; 1.0.0 cancelled it with the group's first room.
var dogStays = []string{
	".structuredContent.booking.rooms[0].extras was [DOG], and is <nil>",
	".structuredContent.booking.rooms[0].terms.fee was 326.2, and is 313",
	".structuredContent.booking.rooms[0].totalPrice was 652.4, and is 626",
	".structuredContent.booking.rooms[1].terms.fee was 90.5, and is 103.7",
	".structuredContent.booking.rooms[1].totalPrice was 181, and is 207.4",
	".structuredContent.booking.totalPrice was 181, and is 207.4",
}

// corrected has, by transcript and step, all the ways in which a result that was wrong now differs.
var corrected = map[string][]string{"testdata/1.0.0/sqlite.json 27": dogStays, "testdata/1.0.0/postgres.json 27": dogStays}

// replay takes a transcript's steps. A random id that the database had at the start must stay as it is;
// any other stands for the one that is given in its place.
func (s *stage) replay(file, stored string) {
	ids := &renaming{stored: stored, now: map[string]string{}}
	steps := harness.Decode[[]step](s.t, []byte(read(s.t, file)))
	require.NotEmpty(s.t, steps)
	for i, recorded := range steps {
		asked := harness.Decode[step](s.t, []byte(ids.apply(encode(s.t, recorded))))
		answer := s.take(asked)
		want := corrected[fmt.Sprint(filepath.ToSlash(file), " ", i+1)]
		require.ElementsMatch(s.t, want, ids.breaks("", recorded.Answer, answer), "%s, step %d: %s%s%v", file, i+1, recorded.Tool, recorded.Route, recorded.Command)
	}
}

func encode(t *testing.T, value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	require.NoError(t, encoder.Encode(value))
	return strings.TrimSpace(text.String())
}
