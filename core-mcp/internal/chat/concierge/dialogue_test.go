package concierge_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/refusal"
)

var (
	update        = flag.Bool("update", false, "rewrite the concierge's side of the transcripts")
	bookingNumber = regexp.MustCompile(`BK[0-9A-Z]{10}`)
)

// guestLines reads a transcript, in which the guest's lines start with "> ".
func guestLines(t testing.TB, path string) (transcript string, messages []string) {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	for line := range strings.Lines(string(file)) {
		if message, typed := strings.CutPrefix(line, "> "); typed {
			messages = append(messages, strings.TrimSpace(message))
		}
	}
	return string(file), messages
}

func transcripts(t testing.TB, hotel string) []string {
	paths, err := filepath.Glob("testdata/" + hotel + "_*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func TestTranscripts(t *testing.T) {
	for _, hotel := range []string{"demo", "inn"} {
		for _, path := range transcripts(t, hotel) {
			t.Run(filepath.Base(path), func(t *testing.T) {
				want, messages := guestLines(t, path)
				d := newDesk(t, hotel, "")
				var got, id string
				for _, message := range messages {
					reply := d.talk(t, id, message)
					id = reply.ConversationID
					got += "> " + message + "\n" + bookingNumber.ReplaceAllString(strings.ReplaceAll(reply.Message, "\n\n", "\n"), "BK…") + "\n\n"
				}
				if *update {
					require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
					return
				}
				assert.Equal(t, want, got, "if the change is meant, run the test with -update")
			})
		}
	}
}

// checkTurn holds what must be true of every answer, whatever came before.
func checkTurn(t *testing.T, before concierge.Reply, message string, after concierge.Reply) {
	require.NotEmpty(t, after.Message, message)
	if slices.Contains(before.SuggestedActions, message) {
		require.NotRegexp(t, "not understand|no le he entendido", after.Message, "the concierge suggested %q itself", message)
	}
	if after.Booked {
		require.True(t, atSummary(before), "%q booked with no summary", message)
		require.Equal(t, before.ReservationInProgress.PrecioCalculado, after.ReservationInProgress.PrecioCalculado)
	}
}

func atSummary(reply concierge.Reply) bool {
	return reply.ReservationInProgress != nil && reply.ReservationInProgress.SummaryID != ""
}

func FuzzChat(f *testing.F) {
	d := newDesk(f, "inn", "")
	script := []string{"quiero reservar", "del 3 al 5 de mayo", "2 adultos y un niño", "5", "familiar", "sí", "Ana Ruiz, ana@example.com, 612345678"}
	for at, message := range append(script, "¿hay wifi? nota: <b>x</b>, sin perro") {
		f.Add(uint8(at), message)
	}
	f.Fuzz(func(t *testing.T, after uint8, message string) {
		before := d.talk(t, "", script[:int(after)%(len(script)+1)]...)
		reply, err := d.try(before.ConversationID, message)
		if !hoteltest.Refused(err, refusal.InvalidInput) || strings.TrimSpace(message) != "" && len(message) <= concierge.MaxMessage {
			require.NoError(t, err)
			checkTurn(t, before, message, reply)
			require.True(t, !reply.Booked || phrases.ReadAnswer(message) == phrases.Yes, message)
		}
	})
}
