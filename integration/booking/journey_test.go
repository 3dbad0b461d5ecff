package booking

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var (
	confirmationNumber = regexp.MustCompile(`\bBK[0-9A-Z]{10}\b`)
	receiptID          = regexp.MustCompile(`\bRC[0-9A-Z]{14}\b`)
)

// A journey is a txtar file of pairs: a tool's name over its arguments, then
// "reply" over the text that a model reads. BK… stands for the latest
// confirmation number. UPDATE_SNAPSHOTS=1 records the replies anew.
func TestJourneys(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file)+"/stdio", func(t *testing.T) {
			pgtest.EachDatabase(t, func(t *testing.T, db string) { travel(t, harness.NewHotel(t, db).Core().Client, file) })
		})
		t.Run(filepath.Base(file)+"/http", func(t *testing.T) { travel(t, harness.NewHotel(t, "").Adapter().Client(), file) })
	}
}

func travel(t *testing.T, client *harness.Client, file string) {
	journey, err := txtar.ParseFile(file)
	require.NoError(t, err)
	var number string
	for i := 0; i < len(journey.Files); i += 2 {
		call, reply := journey.Files[i], &journey.Files[i+1]
		result := client.Call(call.Name, json.RawMessage(strings.ReplaceAll(string(call.Data), "BK…", number)))
		if seen := confirmationNumber.FindString(result.Text); seen != "" {
			number = seen
		}
		text := receiptID.ReplaceAllString(confirmationNumber.ReplaceAllString(result.Text, "BK…"), "RC…") + "\n"
		if result.Fault != nil {
			text = strings.TrimSpace(string(result.Fault.Code)+" "+result.Fault.Field) + ": " + text
		}
		if os.Getenv("UPDATE_SNAPSHOTS") == "1" {
			reply.Data = []byte(text)
			require.NoError(t, os.WriteFile(file, txtar.Format(journey), 0o644))
		}
		require.Equal(t, string(reply.Data), text, "step %d: %s", i/2+1, call.Name)
	}
}
