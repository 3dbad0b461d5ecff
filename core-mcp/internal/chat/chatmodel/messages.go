package chatmodel

import (
	"encoding/json"
	"regexp"
	"strings"
)

// The roles of a Message.
const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
	toolRole  = "tool"
)

// Message is one entry of what the model is shown.
type Message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

// MarshalJSON leaves the content out of a message that calls tools, and only there: providers require it even when empty.
func (m Message) MarshalJSON() ([]byte, error) {
	if len(m.ToolCalls) > 0 {
		return json.Marshal(map[string]any{"role": m.Role, "tool_calls": m.ToolCalls})
	}
	type plain Message
	return json.Marshal(plain(m))
}

type toolCall struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Function struct {
		Name      string `json:"name"`
		Arguments string `json:"arguments"`
	} `json:"function"`
}

// Tool is something that the model may call. Parameters is a JSON schema.
type Tool struct {
	Name, Description string
	Parameters        map[string]any
}

// MarshalJSON writes the tool as the API takes it.
func (t Tool) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"type": "function", "function": map[string]any{"name": t.Name, "description": t.Description, "parameters": t.Parameters}})
}

// Call is the model's wish to use a tool. ID is empty when it came as a marker in the text.
type Call struct{ ID, Name, Arguments string }

// Reply is the model's answer, with any markers taken out of Text.
type Reply struct {
	Text   string
	Calls  []Call
	Tokens int
}

// Exchange is the messages that give the model the result of its call, in the form that it used.
func (c Call) Exchange(result string) []Message {
	if c.ID != "" {
		call := toolCall{ID: c.ID, Type: "function"}
		call.Function.Name, call.Function.Arguments = c.Name, c.Arguments
		return []Message{{Role: Assistant, ToolCalls: []toolCall{call}}, {Role: toolRole, Content: result, ToolCallID: c.ID}}
	}
	return []Message{
		{Role: Assistant, Content: "[USE_TOOL: " + c.Name + "]\n" + c.Arguments + "\n[END_TOOL]"},
		{Role: User, Content: "[RESULTADO DE " + strings.ToUpper(c.Name) + "]:\n" + result + "\n[FIN RESULTADO]"},
	}
}

// A marker that the model forgot to close runs to the end of the text.
var marker = regexp.MustCompile(`(?s)\[USE_TOOL:\s*(\w+)\s*\](.*?)(?:\[END_TOOL\]|$)`)

func readMarkers(content string) (text string, calls []Call) {
	for _, match := range marker.FindAllStringSubmatch(content, -1) {
		calls = append(calls, Call{Name: match[1], Arguments: strings.TrimSpace(match[2])})
	}
	return strings.TrimSpace(marker.ReplaceAllString(content, "\n")), calls
}
