package chatmodel

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/sashabaranov/go-openai"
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
	Role, Content string
	calls         []Call
	answers       string
}

// Tool is something that the model may call. Parameters is a JSON schema.
type Tool struct {
	Name, Description string
	Parameters        map[string]any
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
		return []Message{{Role: Assistant, calls: []Call{c}}, {Role: toolRole, Content: result, answers: c.ID}}
	}
	return []Message{
		{Role: Assistant, Content: "[USE_TOOL: " + c.Name + "]\n" + c.Arguments + "\n[END_TOOL]"},
		{Role: User, Content: "[RESULTADO DE " + strings.ToUpper(c.Name) + "]:\n" + result + "\n[FIN RESULTADO]"},
	}
}

func (m Message) param() openai.ChatCompletionMessage {
	message := openai.ChatCompletionMessage{Role: m.Role, Content: m.Content, ToolCallID: m.answers}
	if len(m.calls) == 0 {
		message.Content = cmp.Or(m.Content, empty)
	}
	for _, call := range m.calls {
		message.ToolCalls = append(message.ToolCalls, openai.ToolCall{ID: call.ID, Type: openai.ToolTypeFunction,
			Function: openai.FunctionCall{Name: call.Name, Arguments: cmp.Or(call.Arguments, empty)}})
	}
	return message
}

// A marker that the model forgot to close runs to the end of the text.
var marker = regexp.MustCompile(`(?s)\[USE_TOOL:\s*(\w+)\s*\](.*?)(?:\[END_TOOL\]|$)`)

func readMarkers(content string) (text string, calls []Call) {
	for _, match := range marker.FindAllStringSubmatch(content, -1) {
		calls = append(calls, Call{Name: match[1], Arguments: strings.TrimSpace(match[2])})
	}
	return strings.TrimSpace(marker.ReplaceAllString(content, "\n")), calls
}
