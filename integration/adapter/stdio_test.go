package adapter

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func TestStdioAnswersEveryLineAndEndsWithItsInput(t *testing.T) {
	t.Parallel()
	var input strings.Builder
	encoder := json.NewEncoder(&input)
	call := toolCall("write", nil, nil)
	call["id"] = 2
	require.NoError(t, encoder.Encode(initialize()))
	fmt.Fprintln(&input, "not a message")
	require.NoError(t, encoder.Encode(call))

	var log harness.Log
	command := harness.NewHotel(t, "").Command("gauvendi-adapter", "--stdio", testManifest(t, "required: true, hangAfter: 1m", ""))
	command.Stdin, command.Stderr = strings.NewReader(input.String()), &log
	output, err := command.Output()
	require.NoError(t, err, log.String())

	answers := map[any]reply{}
	for line := range strings.Lines(string(output)) {
		require.Equal(t, "2.0", reply{text: line}.get("jsonrpc"), "nothing else is on stdout")
		answers[reply{text: line}.get("id")] = reply{text: line}
	}
	assert.Equal(t, "Be brief.", answers[1.0].get("result", "instructions"))
	assert.EqualValues(t, -32700, answers[nil].get("error", "code"))
	assert.Equal(t, object{"shown": true}, answers[2.0].get("result", "_meta"))

	child, err := os.FindProcess(int(answers[2.0].get("result", "structuredContent", "pid").(float64)))
	require.NoError(t, err)
	assert.Error(t, child.Signal(syscall.Signal(0)), "the child is gone")
}
