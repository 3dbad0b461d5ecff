// Package concierge_test talks to the concierge through the built programs.
package concierge_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const (
	kevin      = "Nombre: Kevin Levano Guehi, DNI: 77777777,\nEmail: kevin@kevin.com, Tel: +51 999999999"
	suiteTotal = "S/2,079.00"
	staffToken = "a-staff-token-of-32-characters-or-more"
)

// lima is the test hotel's file, with more lines in its hotel section.
func lima(t *testing.T, more ...string) string {
	file, err := os.ReadFile("testdata/lima.yaml")
	require.NoError(t, err)
	return strings.Replace(string(file), "\nrooms:", "\n  "+strings.Join(more, "\n  ")+"\nrooms:", 1)
}

func send(method, url string, body any, header ...string) (status int, answer []byte, err error) {
	encoded, raw := body.([]byte)
	if !raw && body != nil {
		if encoded, err = json.Marshal(body); err != nil {
			return 0, nil, err
		}
	}
	request, err := http.NewRequest(method, url, bytes.NewReader(encoded))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if len(header) == 2 {
		request.Header.Set(header[0], header[1])
	}
	response, err := (&http.Client{Timeout: harness.Patience}).Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

func must[T any](t *testing.T, method, url string, body any, header ...string) T {
	t.Helper()
	status, answer, err := send(method, url, body, header...)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, status, "%s", answer)
	return harness.Decode[T](t, answer)
}

// guest is one conversation.
type guest struct {
	t       *testing.T
	url, id string
}

func newGuest(t *testing.T, adapter *harness.Adapter) *guest { return &guest{t: t, url: adapter.URL} }

func (g *guest) send(in wire.ChatRequest) wire.ChatResponse {
	g.t.Helper()
	in.ConversationID = g.id
	answer := must[wire.ChatResponse](g.t, http.MethodPost, g.url+"/api/chatbot/chat", in)
	g.id = answer.ConversationID
	return answer
}

// says sends the messages in turn, and returns the last answer.
func (g *guest) says(messages ...string) (answer wire.ChatResponse) {
	g.t.Helper()
	for _, message := range messages {
		answer = g.send(wire.ChatRequest{Message: message})
	}
	return answer
}

// reachesSummary leaves the Suite waiting for a yes, for a week from that day of a month.
func (g *guest) reachesSummary(arrival string) wire.ChatResponse {
	g.t.Helper()
	answer := g.says("The suite for 2 adults, " + arrival + " for 7 nights. My name is Ana Ruiz, ana@example.com, +51 987654321")
	require.Equal(g.t, "confirmation", answer.ReservationInProgress.Step, answer.Message)
	return answer
}

func (g *guest) history() wire.ConversationHistory {
	g.t.Helper()
	return must[wire.ConversationHistory](g.t, http.MethodGet, g.url+"/api/chatbot/conversation/"+g.id, nil)
}

// bookings counts the stored booked rooms.
func bookings(t *testing.T, h *harness.Hotel) int {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(h.Must("export", "bookings"), "\ufeff"))).ReadAll()
	require.NoError(t, err)
	return len(rows) - 1
}
