package fakes

import "net/http"

const modelKey = "SECRET-of-the-model"

// Model is a language model behind the Chat Completions API. It writes "OK" until Will gives it Writes, Calls or an error.
type Model struct{ Service }

// StartModel starts a model whose base URL is its URL with /v1.
func StartModel(t T) *Model {
	m := &Model{}
	m.start(t, func(w http.ResponseWriter, r *http.Request, _ []byte) {
		switch {
		case bearer(r) != modelKey:
			ModelError(http.StatusUnauthorized, "invalid_api_key", "Invalid API Key")(w, r)
		case r.Method+" "+r.URL.Path != "POST /v1/chat/completions":
			ModelError(http.StatusNotFound, "unknown_url", "Unknown request URL")(w, r)
		default:
			Writes("OK")(w, r)
		}
	})
	return m
}

// Settings connect a hotel to the model.
func (m *Model) Settings() []string {
	return []string{"OPENAI_API_KEY=" + modelKey, "OPENAI_BASE_URL=" + m.URL + "/v1"}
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
