package adapter

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

// The test binary doubles as an MCP server that misbehaves on request.
const childFlag = "--as-child"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childFlag {
		runChild(os.Getenv("CHILD_MODE"))
		return
	}
	os.Exit(m.Run())
}

type childRequest struct {
	ID     json.RawMessage
	Method string
	Params struct {
		Name      string
		Arguments object
		Meta      object `json:"_meta"`
	}
}

var childStdout sync.Mutex

func childSends(message object) {
	message["jsonrpc"] = "2.0"
	childStdout.Lock()
	defer childStdout.Unlock()
	_ = json.NewEncoder(os.Stdout).Encode(message)
}

func runChild(mode string) {
	switch mode {
	case "refuse":
		fmt.Fprintln(os.Stderr, "the setting COLOUR is not a colour")
		os.Exit(2)
	case "mute":
		childStdout.Lock()
	}
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		var request childRequest
		if err := json.Unmarshal(lines.Bytes(), &request); err != nil {
			panic(err)
		}
		if request.ID == nil {
			fmt.Fprintln(os.Stderr, "got", request.Method)
			continue
		}
		go func() { childSends(object{"id": request.ID, "result": childAnswers(request)}) }()
	}
}

func childAnswers(request childRequest) object {
	switch request.Method {
	case "initialize":
		return object{"protocolVersion": "2025-11-25", "instructions": "Be brief."}
	case "tools/list":
		var tools []object
		for _, name := range []string{"read", "write", "find", "spend", "unnamed"} {
			tools = append(tools, object{
				"name": name, "description": name, "inputSchema": object{"type": "object", "properties": object{
					"head": object{"type": "number"}, "tail": object{"type": "number"}, "note": object{"type": "string"},
					"edits": object{"type": "array", "items": object{"type": "object", "properties": object{"dryRun": object{"type": "boolean"}}}},
				}},
				"annotations": object{"readOnlyHint": name == "read"},
				"_meta":       object{"gauvendi/resourceDomains": []string{"https://pictures.example", "bad; script-src *"}},
			})
		}
		return object{"tools": tools}
	case "tools/call":
		return childCalled(request)
	default:
		return object{}
	}
}

// childCalled echoes the call, after doing what its `do` argument says.
func childCalled(request childRequest) object {
	arguments := request.Params.Arguments
	echo := object{"arguments": arguments, "meta": request.Params.Meta, "pid": os.Getpid()}
	resultMeta := object{"gauvendi/details": object{"shown": true}}
	if arguments["do"] != nil {
		fmt.Fprintln(os.Stderr, "doing", arguments["do"])
	}
	switch arguments["do"] {
	case "env":
		echo["env"] = os.Environ()
	case "wait":
		for !exists(arguments["until"].(string)) {
			time.Sleep(5 * time.Millisecond)
		}
	case "die":
		os.Exit(3)
	case "die once":
		if marker := arguments["marker"].(string); !exists(marker) {
			_ = os.WriteFile(marker, nil, 0o600)
			os.Exit(3)
		}
	case "hang":
		childStdout.Lock()
	case "babble":
		childStdout.Lock()
		for id := range 50 {
			fmt.Printf("{\"id\":%d,\"result\":{\"isError\":true}}\n{\"result\":\"logged\",\"id\":%[1]d}\n", id)
		}
		fmt.Print("debug\n{not json\n[1]\n", strings.Repeat(`{"a":`, 100_000), "\n{\"jsonrpc\":\"2.0\",\"id\":999999,\"result\":{}}\nno line break ")
		childStdout.Unlock()
	case "flood":
		echo["bulk"] = strings.Repeat("x", 9<<20)
	case "progress":
		for step := range 3 {
			childSends(object{"method": "notifications/progress", "params": object{
				"progressToken": request.Params.Meta["progressToken"], "progress": step + 1, "total": 3,
			}})
		}
	case "spend":
		resultMeta["gauvendi/spent"] = []string{"spending"}
	case "read a file": // as @modelcontextprotocol/server-filesystem answers
		if text, found := arguments["note"]; found {
			return object{"content": []object{{"type": "text", "text": text}}, "structuredContent": object{"content": text}}
		}
		return object{"isError": true, "content": []object{{"type": "text", "text": "ENOENT: no such file or directory"}}}
	case "fail":
		return object{"isError": true, "content": []object{{"type": "text", "text": "No."}},
			"structuredContent": object{"error": "No.", "code": arguments["code"], "field": "do"}}
	}
	return object{"content": []object{{"type": "text", "text": "done"}}, "structuredContent": echo, "_meta": resultMeta}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
