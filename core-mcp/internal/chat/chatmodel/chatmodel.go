// Package chatmodel talks to any OpenAI-compatible language model.
package chatmodel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sashabaranov/go-openai"

	"gauvendi/core-mcp/internal/outside/httpclient"
)

const (
	groqURL     = "https://api.groq.com/openai/v1"
	groqModel   = "openai/gpt-oss-20b"
	openAIURL   = "https://api.openai.com/v1"
	openAIModel = "gpt-4o-mini"

	// maxTokens leaves room for reasoning, which counts against it.
	maxTokens = 1000
	// After a time-out or a rate limit the model is left alone, so that guests do not each wait for it.
	defaultRest = 30 * time.Second
	longestRest = 10 * time.Minute
)

// Settings choose the model. With neither key nor URL there is none.
type Settings struct{ APIKey, BaseURL, Model string }

// Client is a model at one address.
type Client struct {
	api       *openai.Client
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
	config := openai.DefaultConfig(s.APIKey)
	config.BaseURL, config.HTTPClient = s.BaseURL, sender{}
	return &Client{settings: s, api: openai.NewClientWithConfig(config)}, nil
}

// Complete asks for the next message. Its errors quote nothing that was sent or received.
func (c *Client) Complete(ctx context.Context, messages []Message, tools []Tool) (Reply, error) {
	if time.Now().UnixNano() < c.restUntil.Load() {
		return Reply{}, errors.New("the model is left alone for a while after a rate limit or a time-out")
	}
	params := openai.ChatCompletionRequest{Model: c.settings.Model, MaxCompletionTokens: maxTokens}
	// Models that do not reason refuse this parameter.
	if strings.Contains(c.settings.Model, "gpt-oss") {
		params.ReasoningEffort = openai.ReasoningEffortLow
	}
	for _, message := range messages {
		params.Messages = append(params.Messages, message.param())
	}
	for _, tool := range tools {
		params.Tools = append(params.Tools, openai.Tool{Type: openai.ToolTypeFunction,
			Function: &openai.FunctionDefinition{Name: tool.Name, Description: tool.Description, Parameters: tool.Parameters}})
	}
	completion, err := c.api.CreateChatCompletion(ctx, params)
	if err != nil {
		return Reply{}, c.explain(err)
	}
	if len(completion.Choices) == 0 {
		return Reply{}, errors.New("the model's answer has no message")
	}
	choice := completion.Choices[0]
	reply := Reply{Tokens: completion.Usage.TotalTokens}
	if choice.FinishReason == openai.FinishReasonLength {
		return reply, errors.New("the model's answer was cut short")
	}
	reply.Text, reply.Calls = readMarkers(choice.Message.Content)
	for _, call := range choice.Message.ToolCalls {
		reply.Calls = append(reply.Calls, Call{ID: cmp.Or(call.ID, "call"), Name: call.Function.Name, Arguments: call.Function.Arguments})
	}
	return reply, nil
}

func (c *Client) explain(err error) error {
	answer, refused := errors.AsType[refusal](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		c.rest(defaultRest)
		return errors.New("the model did not answer in time")
	case !refused:
		return errors.New("the model could not be reached, or its answer could not be read: check OPENAI_BASE_URL")
	case answer.status == http.StatusTooManyRequests:
		wait := defaultRest
		if seconds, err := strconv.ParseUint(answer.retryAfter, 10, 16); err == nil {
			wait = time.Duration(seconds) * time.Second
		}
		c.rest(wait)
		return errors.New("the model's rate limit is reached")
	case answer.status == http.StatusUnauthorized, answer.status == http.StatusForbidden:
		return errors.New("the model's provider refused OPENAI_API_KEY")
	case answer.code == "model_not_found", answer.code == "model_decommissioned":
		return fmt.Errorf("the provider does not serve the model %q: set OPENAI_MODEL", c.settings.Model)
	}
	return answer
}

func (c *Client) rest(wait time.Duration) {
	c.restUntil.Store(time.Now().Add(min(wait, longestRest)).UnixNano())
}

// Probe makes the smallest request that shows the address, the key and the model to work.
func (c *Client) Probe(ctx context.Context) error {
	_, err := c.Complete(ctx, []Message{{Role: User, Content: "Reply with the word OK."}}, nil)
	return err
}
