package coreproc

import (
	"bytes"
	"regexp"
	"strconv"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/shared/rawjson"
	"gauvendi/shared/stdio"
)

const (
	maxLineBytes = 8 << 20
	maxLineDepth = 900 // under the 1,000 levels that go-sdk clients accept
)

// Reply is a result. The fields of a tool result are picked out as its line is parsed.
type Reply struct {
	Content           rawjson.Value  `json:"content"`
	StructuredContent rawjson.Value  `json:"structuredContent"`
	IsError           bool           `json:"isError"`
	Meta              rawjson.Object `json:"_meta"`
	line              []byte
}

// Decode parses the whole result again, into v.
func (r *Reply) Decode(v any) error {
	var whole struct {
		Result rawjson.Value `json:"result"`
	}
	if err := rawjson.Decode(r.line, &whole); err != nil {
		return err
	}
	return rawjson.Decode(whole.Result, v)
}

// Progress is a child's report on a call that is still running.
type Progress = mcp.ProgressNotificationParams

type incoming struct {
	Version string         `json:"jsonrpc"`
	ID      rawjson.Value  `json:"id"`
	Method  string         `json:"method"`
	Params  rawjson.Value  `json:"params"`
	Result  *Reply         `json:"result"`
	Error   *jsonrpc.Error `json:"error"`
}

type outgoing struct {
	Version string         `json:"jsonrpc"`
	ID      rawjson.Value  `json:"id,omitempty"`
	Method  string         `json:"method,omitempty"`
	Params  any            `json:"params,omitempty"`
	Result  rawjson.Value  `json:"result,omitempty"`
	Error   *jsonrpc.Error `json:"error,omitempty"`
}

func (m outgoing) line() []byte {
	m.Version = "2.0"
	line := rawjson.Encode(m)
	// A client's arguments may be indented. In valid JSON a line break is never inside a string.
	for i, c := range line {
		if c == '\n' || c == '\r' {
			line[i] = ' '
		}
	}
	return append(line, '\n')
}

func parseLine(line []byte) (message incoming, ok bool) {
	// A stray print with no line break of its own ends up in front of the next message.
	line = line[max(0, bytes.IndexByte(line, '{')):]
	if rawjson.DeeperThan(line, maxLineDepth) || rawjson.Decode(line, &message) != nil {
		return message, false
	}
	if message.Result != nil {
		message.Result.line = line
	}
	// Without the version, a logged object that has an id and a result would pass for an answer.
	return message, message.Version == "2.0" && (message.Method != "" || message.Result != nil || message.Error != nil)
}

var (
	leadingID  = regexp.MustCompile(`^\{\s*(?:"jsonrpc":\s*"2.0",\s*)?"id":\s*(\d+),\s*(?:"jsonrpc":\s*"2.0",\s*)?"(?:result|error)"`)
	trailingID = regexp.MustCompile(`"id":\s*(\d+)\s*(?:,\s*"jsonrpc":\s*"2.0"\s*)?\}\s*$`)
)

// idAtEdge finds whose reply an unusable line was, so that its caller need not wait for the time-out.
func idAtEdge(line []byte) (int64, bool) {
	head, tail := line[:min(len(line), stdio.EdgeBytes)], line[max(0, len(line)-stdio.EdgeBytes):]
	match := leadingID.FindSubmatch(head)
	if match == nil && bytes.Contains(head, []byte(`"result"`)) {
		match = trailingID.FindSubmatch(tail)
	}
	if version := []byte(`"jsonrpc"`); match == nil || !bytes.Contains(head, version) && !bytes.Contains(tail, version) {
		return 0, false
	}
	return parseID(match[1])
}

func parseID(text []byte) (int64, bool) {
	id, err := strconv.ParseInt(string(text), 10, 64)
	return id, err == nil
}

func formatID(id int64) rawjson.Value { return strconv.AppendInt(nil, id, 10) }
