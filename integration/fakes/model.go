package fakes

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
)

// ModelKey is the one key that the model takes.
const ModelKey = "SECRET-of-the-model"

// Model is a language model behind the Chat Completions API. It writes "OK" until Will gives it Writes, Calls or an error.
type Model struct{ Service }

// StartModel starts a model whose base URL is its URL with /v1.
func StartModel(t T) *Model {
	m := &Model{}
	m.start(t, func(w http.ResponseWriter, r *http.Request, body []byte) {
		switch {
		case bearer(r) != ModelKey:
			ModelError(http.StatusUnauthorized, "invalid_api_key", "Invalid API Key")(w, r)
		case r.Method+" "+r.URL.Path != "POST /v1/chat/completions":
			ModelError(http.StatusNotFound, "unknown_url", "Unknown request URL")(w, r)
		default:
			judgeCompletion(body)(w, r)
		}
	})
	return m
}

var toolsOnlyWithoutReasoning = regexp.MustCompile(`gpt-(6-luna|6-sol|5\.6)`)

// judgeCompletion knows which models take which reasoning_effort.
func judgeCompletion(body []byte) http.HandlerFunc {
	var sent struct {
		Model  string
		Tools  []any
		Effort string `json:"reasoning_effort"`
	}
	switch {
	case json.Unmarshal(body, &sent) != nil:
		return ModelError(http.StatusBadRequest, "invalid_json", "The body is not JSON.")
	case toolsOnlyWithoutReasoning.MatchString(sent.Model) && len(sent.Tools) > 0 && sent.Effort != "none",
		strings.Contains(sent.Model, "gpt-oss") && sent.Effort == "none",
		strings.HasPrefix(sent.Model, "gpt-4") && sent.Effort != "":
		return RefusesEffort
	// This one reasons always, and so takes no tools at all.
	case sent.Model == "gpt-6-astra" && (len(sent.Tools) > 0 || sent.Effort == "none"):
		return RefusesEffort
	}
	return Writes("OK")
}

// RefusesEffort is OpenAI's answer to a reasoning_effort, or the lack of one, that does not suit the model.
func RefusesEffort(w http.ResponseWriter, r *http.Request) {
	failure := object{"message": "This reasoning_effort is not supported here.", "type": "invalid_request_error", "param": "reasoning_effort", "code": nil}
	Replies(http.StatusBadRequest, encode(object{"error": failure}))(w, r)
}

// Settings connect a hotel to the model.
func (m *Model) Settings() []string {
	return []string{"OPENAI_API_KEY=" + ModelKey, "OPENAI_BASE_URL=" + m.URL + "/v1"}
}

// Writes is a model's answer in words. Like Calls, it uses 7 tokens.
func Writes(text string) http.HandlerFunc { return completion("stop", object{"content": text}) }

// Calls is a model's native call of a tool, with arguments in JSON.
func Calls(tool, arguments string) http.HandlerFunc {
	call := object{"id": "c1", "type": "function", "function": object{"name": tool, "arguments": arguments}}
	return completion("tool_calls", object{"content": nil, "tool_calls": []object{call}})
}

func completion(finishReason string, message object) http.HandlerFunc {
	message["role"] = "assistant"
	choice := object{"finish_reason": finishReason, "message": message}
	return Replies(http.StatusOK, encode(object{"usage": object{"total_tokens": 7}, "choices": []object{choice}}))
}

// ModelError is a failure in the form of Groq and OpenAI.
func ModelError(status int, code, message string) http.HandlerFunc {
	return Replies(status, encode(object{"error": object{"message": message, "type": "invalid_request_error", "code": code}}))
}
