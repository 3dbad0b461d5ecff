// Package chatmodel talks to any OpenAI-compatible language model.
package chatmodel

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"gauvendi/core-mcp/internal/outside/httpclient"
)

const (
	groqURL     = "https://api.groq.com/openai/v1"
	groqModel   = "openai/gpt-oss-20b"
	openAIURL   = "https://api.openai.com/v1"
	openAIModel = "gpt-6-luna"

	temperature = 0.7
	maxTokens   = 500
	// maxReasoningTokens leaves room for reasoning, which counts against the cap.
	maxReasoningTokens = 1000
	maxReplyBytes      = 1 << 20
	// After a time-out or a rate limit the model is left alone, so that guests do not each wait for it.
	defaultRest = 30 * time.Second
	longestRest = 10 * time.Minute
)

// Settings choose the model. With neither key nor URL there is none.
type Settings struct{ APIKey, BaseURL, Model string }

type Client struct {
	settings  Settings
	restUntil atomic.Int64
}

// New returns nil when no model is set. A key goes to Groq only if it is Groq's.
func New(s Settings) (*Client, error) {
	if s.APIKey == "" && s.BaseURL == "" {
		return nil, nil
	}
	if strings.HasPrefix(s.APIKey, "gsk_") {
		s.BaseURL, s.Model = cmp.Or(s.BaseURL, groqURL), cmp.Or(s.Model, groqModel)
	}
	s.BaseURL, s.Model = cmp.Or(s.BaseURL, openAIURL), cmp.Or(s.Model, openAIModel)
	if _, err := httpclient.BaseURL("OPENAI_BASE_URL", s.BaseURL); err != nil {
		return nil, err
	}
	return &Client{settings: s}, nil
}

// Provider names the company that gets the messages, if we know its address. used is false without a model.
func (s Settings) Provider() (name string, used bool) {
	client, _ := New(s)
	if client == nil {
		return "", false
	}
	return map[string]string{openAIURL: "OpenAI", groqURL: "Groq"}[strings.TrimRight(client.settings.BaseURL, "/")], true
}

// Complete asks for the next message. Its errors quote nothing that was sent or received.
func (c *Client) Complete(ctx context.Context, messages []Message, tools []Tool) (Reply, error) {
	if time.Now().UnixNano() < c.restUntil.Load() {
		return Reply{}, errors.New("the model is left alone for a while after a rate limit or a time-out")
	}
	request := map[string]any{"model": c.settings.Model, "max_completion_tokens": maxTokens, "temperature": temperature, "messages": messages}
	if reasons.MatchString(c.settings.Model) && effortFor(c.settings.Model) != "none" {
		request["max_completion_tokens"] = maxReasoningTokens
	}
	if fixedTemperature.MatchString(c.settings.Model) {
		delete(request, "temperature")
	}
	effort := effortFor(c.settings.Model)
	if effort != "" {
		request[effortField] = effort
	}
	if len(tools) > 0 {
		request["tools"] = tools
	}
	completion, err := c.post(ctx, request)
	if _, sent := request["temperature"]; sent && err != nil && completion.Error.Param == "temperature" {
		delete(request, "temperature")
		completion, err = c.post(ctx, request)
	}
	if err != nil && completion.Error.Param == effortField {
		// The name misled: a gateway may call a model anything, and not every model of a family takes the same.
		if delete(request, effortField); effort == "" {
			request[effortField] = "none"
		}
		completion, err = c.post(ctx, request)
	}
	if err != nil {
		return Reply{}, err
	}
	if len(completion.Choices) == 0 {
		return Reply{}, errors.New("the model's answer has no message")
	}
	choice := completion.Choices[0]
	reply := Reply{Tokens: completion.Usage.TotalTokens}
	if choice.FinishReason == "length" {
		return reply, errors.New("the model's answer was cut short")
	}
	reply.Text, reply.Calls = readMarkers(choice.Message.Content)
	for _, call := range choice.Message.ToolCalls {
		reply.Calls = append(reply.Calls, Call{ID: cmp.Or(call.ID, "call"), Name: call.Function.Name, Arguments: string(call.Function.Arguments)})
	}
	return reply, nil
}

const effortField = "reasoning_effort"

var (
	// fixedTemperature matches OpenAI's reasoning models, which may refuse any temperature but their own.
	fixedTemperature = regexp.MustCompile(`\b(gpt-[5-9]|o\d)\b`)
	reasons          = regexp.MustCompile(fixedTemperature.String() + `|gpt-oss|qwen3|deepseek-r`)
)

// toolsNeedNoEffort matches gpt-5.6 and later, which take tools only when told not to reason.
var toolsNeedNoEffort = regexp.MustCompile(`\bgpt-(5\.([6-9]|\d\d)|[6-9])\b`)

// effortFor is empty for other models, as those that do not reason refuse the field.
func effortFor(model string) string {
	switch {
	case strings.Contains(model, "gpt-oss"):
		return "low"
	case toolsNeedNoEffort.MatchString(model):
		return "none"
	}
	return ""
}

type completion struct {
	Choices []struct {
		Message      Message
		FinishReason string `json:"finish_reason"`
	}
	Usage struct {
		TotalTokens int `json:"total_tokens"`
	}
	Error struct{ Code, Param string }
}

// post tries once: a guest is waiting, and the turn can be answered without the model.
func (c *Client) post(ctx context.Context, request map[string]any) (answer completion, err error) {
	post := httpclient.JSONPost(ctx, strings.TrimRight(c.settings.BaseURL, "/")+"/chat/completions", c.settings.APIKey, request)
	response, err := (&http.Client{CheckRedirect: stayAtOrigin}).Do(post)
	if err == nil {
		defer response.Body.Close()
		err = json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(&answer)
		// A field of an odd type spoils no other, and a failing status needs no body.
		if _, odd := errors.AsType[*json.UnmarshalTypeError](err); odd || response.StatusCode >= http.StatusBadRequest {
			return answer, c.judge(response, answer.Error.Code)
		}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		c.rest(defaultRest)
		return answer, errors.New("the model did not answer in time")
	} else if err != nil {
		return answer, errors.New("the model could not be reached, or its answer could not be read: check OPENAI_BASE_URL")
	}
	return answer, nil
}

// stayAtOrigin keeps a redirect from taking the key or a guest's words elsewhere.
func stayAtOrigin(next *http.Request, via []*http.Request) error {
	const most = 10
	if first := via[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(via) >= most {
		return errors.New("the redirect is not followed")
	}
	return nil
}

func (c *Client) judge(response *http.Response, code string) error {
	switch status := response.StatusCode; {
	case status < http.StatusBadRequest:
		return nil
	case status == http.StatusTooManyRequests:
		wait := defaultRest
		if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16); err == nil {
			wait = time.Duration(seconds) * time.Second
		}
		c.rest(wait)
		return errors.New("the model's rate limit is reached")
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return errors.New("the model's provider refused OPENAI_API_KEY")
	case code == "model_not_found", code == "model_decommissioned":
		return fmt.Errorf("the provider does not serve the model %q: set OPENAI_MODEL", c.settings.Model)
	case status == http.StatusBadRequest && code != "tool_use_failed":
		return fmt.Errorf("the model %q refuses the concierge's request (HTTP status 400): set OPENAI_MODEL to one that can call tools", c.settings.Model)
	}
	return fmt.Errorf("the model's provider answered with HTTP status %d", response.StatusCode)
}

func (c *Client) rest(wait time.Duration) {
	c.restUntil.Store(time.Now().Add(min(wait, longestRest)).UnixNano())
}

const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
	toolRole  = "tool"
)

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
		Name      string    `json:"name"`
		Arguments arguments `json:"arguments"`
	} `json:"function"`
}

// arguments are JSON inside a string, though some compatible servers send the object itself.
type arguments string

func (a *arguments) UnmarshalJSON(raw []byte) error {
	if json.Unmarshal(raw, (*string)(a)) != nil {
		*a = arguments(raw)
	}
	return nil
}

// Tool is something that the model may call. Parameters is a JSON schema.
type Tool struct {
	Name, Description string
	Parameters        map[string]any
}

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
		call.Function.Name, call.Function.Arguments = c.Name, arguments(c.Arguments)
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
