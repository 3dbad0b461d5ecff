package httpserver

import (
	"net/http"
	"strconv"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
)

// Malformed is the error for a body that is not the JSON that its route takes.
func Malformed() *fault.Error { return fault.New(fault.InvalidInput, "Invalid request format") }

// WriteJSON answers with body as JSON.
func WriteJSON(w http.ResponseWriter, status int, body any) {
	Write(w, status, "application/json", rawjson.Encode(body))
}

// Write answers with a whole body.
func Write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // nobody is left to tell
}

// WriteFault answers {error, code, field} with the status of the code.
func WriteFault(w http.ResponseWriter, failure *fault.Error) {
	setRetryAfter(w, failure)
	WriteJSON(w, failure.Code.HTTPStatus(), failure)
}

// WriteResult answers with a whole tool result. An error has its fields at the top level too.
func WriteResult(w http.ResponseWriter, result *apps.Result) {
	if !result.IsError {
		WriteJSON(w, http.StatusOK, result)
		return
	}
	setRetryAfter(w, result.Fault)
	writeFailure(w, result.HTTPStatus(), result)
}

func writeFailure(w http.ResponseWriter, status int, result *apps.Result) {
	WriteJSON(w, status, struct {
		apps.Result
		fault.Error
	}{*result, *result.Fault})
}

func setRetryAfter(w http.ResponseWriter, failure *fault.Error) {
	if failure.Code == fault.RateLimited || failure.Code == fault.Busy {
		w.Header().Set("Retry-After", strconv.Itoa(max(1, failure.RetryAfterSeconds)))
	}
}
