package chatmodel

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

const (
	maxReplyBytes = 1 << 20
	maxRedirects  = 10
	// empty stands for an empty string, which go-openai would leave out although providers require the field.
	empty = "\x00"
)

// asMeant cannot match inside a JSON string, where every quote is escaped.
var asMeant = strings.NewReplacer(`:"\u0000"`, `:""`, `,"stream":false`, "")

// refusal is an answer with a failing status.
type refusal struct {
	status           int
	code, retryAfter string
}

func (r refusal) Error() string {
	return fmt.Sprintf("the model's provider answered with HTTP status %d", r.status)
}

// sender tries once: a guest is waiting, and the turn can be answered without the model.
type sender struct{}

func (sender) Do(request *http.Request) (*http.Response, error) {
	encoded, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	exact, err := http.NewRequestWithContext(request.Context(), request.Method, request.URL.String(), strings.NewReader(asMeant.Replace(string(encoded))))
	if err != nil {
		return nil, err
	}
	exact.Header = request.Header
	response, err := (&http.Client{CheckRedirect: stayAtOrigin}).Do(exact)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxReplyBytes)
	if response.StatusCode < http.StatusBadRequest {
		return response, nil
	}
	defer response.Body.Close()
	var body struct{ Error struct{ Code string } }
	// The status alone will do when the body is a proxy's page.
	_ = json.NewDecoder(response.Body).Decode(&body)
	return nil, refusal{response.StatusCode, body.Error.Code, response.Header.Get("Retry-After")}
}

// stayAtOrigin keeps a redirect from taking the key or a guest's words elsewhere.
func stayAtOrigin(next *http.Request, via []*http.Request) error {
	if first := via[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(via) >= maxRedirects {
		return errors.New("the redirect is not followed")
	}
	return nil
}
