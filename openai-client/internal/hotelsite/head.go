package hotelsite

import (
	"bytes"
	"context"
	_ "embed"
	"html/template"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/rawjson"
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

// hotelHead is one answer of the core.
type hotelHead struct {
	wire.PageHead
	answer rawjson.Value
}

func (h *hotelHead) language() string {
	if h == nil {
		return ""
	}
	return h.Language
}

type hotelHeads struct {
	*site
	asking atomic.Bool
	// latest holds a *hotelHead for each of the page's languages.
	latest sync.Map
}

// in gives the hotel's head in a language. While the core does not answer, that is the head last seen, if any.
func (h *hotelHeads) in(r *httpserver.Request, language string) *hotelHead {
	if h == nil {
		return nil
	}
	stored, _ := h.latest.Load(language)
	known, _ := stored.(*hotelHead)
	// One visit asks at a time, or a flood of page loads would take the calls that searches need.
	if !h.asking.CompareAndSwap(false, true) {
		return known
	}
	defer h.asking.Store(false)
	ctx, cancel := context.WithTimeout(r.Context(), headTimeout)
	defer cancel()
	visitor := r.Visitor
	visitor.Locale = language
	result := h.service.Call(ctx, visitor, apps.Call{Name: "get_page_head"})
	if result.IsError || known != nil && bytes.Equal(result.StructuredContent, known.answer) {
		return known
	}
	head := &hotelHead{answer: result.StructuredContent}
	if err := rawjson.Decode(head.answer, &head.PageHead); err != nil {
		h.Log.Warn("the booking page has no current head", "reason", err.Error())
		return known
	}
	h.latest.Store(language, head)
	return head
}

// pageHead is what head.html reads.
type pageHead struct {
	Title, Canonical string
	// Default is the address that follows the reader's language, and Alternates has one for each language.
	Default    string
	Alternates map[string]string
	Hotel      *wire.PageHead
}

func (h pageHead) putIn(page []byte) []byte {
	var tags bytes.Buffer
	_ = headTemplate.Execute(&tags, h) // the template reads only texts and decoded JSON
	if h.Hotel != nil && h.Hotel.Icon != "" {
		page = bytes.Replace(page, []byte(`<link rel="icon" href="data:,">`), nil, 1)
	}
	return bytes.Replace(page, titleTag.Find(page), tags.Bytes(), 1)
}
