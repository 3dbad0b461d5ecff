package hotelsite

import (
	"bytes"
	"context"
	_ "embed"
	"html"
	"html/template"
	"regexp"
	"sync/atomic"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/rawjson"
	"gauvendi/shared/wire"
)

// headTimeout is how long a guest waits for a head that only crawlers need.
const headTimeout = time.Second

var (
	//go:embed head.html
	headSource   string
	headTemplate = template.Must(template.New("head").Parse(headSource))
	titleTag     = regexp.MustCompile(`<title>[^<]*</title>`)
)

// headedPage is the booking page with the head that one answer of the core makes.
type headedPage struct {
	answer rawjson.Value
	body   *httpserver.Body
}

// withHead gives the page with the hotel's head. While the core does not answer, that is the head last seen, if any.
func (s *site) withHead() func(*httpserver.Request, []byte) *httpserver.Body {
	var latest atomic.Pointer[headedPage]
	var asking atomic.Bool
	latest.Store(&headedPage{})
	return func(r *httpserver.Request, page []byte) *httpserver.Body {
		// One visit asks at a time, or a flood of page loads would take the calls that searches need.
		if !asking.CompareAndSwap(false, true) {
			return latest.Load().body
		}
		defer asking.Store(false)
		ctx, cancel := context.WithTimeout(r.Context(), headTimeout)
		defer cancel()
		result, known := s.service.Call(ctx, r.Visitor, apps.Call{Name: "get_page_head"}), latest.Load()
		if result.IsError || bytes.Equal(result.StructuredContent, known.answer) {
			return known.body
		}
		headed, err := putHead(page, result.StructuredContent)
		if err != nil {
			s.Log.Warn("the booking page has no current head", "reason", err.Error())
			return known.body
		}
		known = &headedPage{result.StructuredContent, httpserver.NewBody(headed)}
		latest.Store(known)
		return known.body
	}
}

func putHead(page []byte, answer rawjson.Value) ([]byte, error) {
	var head wire.PageHead
	if err := rawjson.Decode(answer, &head); err != nil {
		return nil, err
	}
	var tags bytes.Buffer
	if err := headTemplate.Execute(&tags, head); err != nil {
		return nil, err
	}
	page = bytes.Replace(page, []byte(`<html lang="en">`), []byte(`<html lang="`+html.EscapeString(head.Language)+`">`), 1)
	if head.Icon != "" {
		page = bytes.Replace(page, []byte(`<link rel="icon" href="data:,">`), nil, 1)
	}
	return bytes.Replace(page, titleTag.Find(page), tags.Bytes(), 1), nil
}
