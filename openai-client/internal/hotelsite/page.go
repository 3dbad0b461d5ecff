package hotelsite

import (
	"bytes"
	"cmp"
	"net/http"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/fault"
	"gauvendi/widget"
)

// page serves a built-in page in the reader's language, marked so that it calls our routes instead of waiting for a host.
// The policy is that of the whole page, so a language that it fetches later may run too.
func (s *site) page(path, name string, page httpserver.Page) {
	if err := widget.Check(name); err != nil {
		s.Log.Warn("a page is missing", "route", path, "reason", err.Error())
		s.Handle(get(path), func(w http.ResponseWriter, _ *httpserver.Request) {
			httpserver.WriteFault(w, fault.New(fault.NotFound, "%s", err))
		})
		return
	}
	// Many a page is never asked for, so each is read at its first visit.
	html := sync.OnceValue(func() []byte {
		html, _ := widget.Page(name) // it was checked
		return html
	})
	served := &servedPage{site: s, path: path, split: sync.OnceValue(func() widget.Translated {
		return widget.Split(bytes.Replace(html(), []byte("<head>"), []byte(`<head><meta name="gauvendi-page" content="1">`), 1))
	})}
	if name == bookingPage {
		served.heads = &hotelHeads{site: s}
	}
	serve := sync.OnceValue(func() httpserver.Handler {
		page.HTML, page.Adapt, page.Connect = html(), served.body, []string{"'self'"}
		return s.ServePage(page)
	})
	s.Handle(get(path), func(w http.ResponseWriter, r *httpserver.Request) {
		w.Header().Add("Vary", "Accept-Language")
		serve()(w, r)
	})
	s.Handle(get("/texts/"+name+"/{language}"), served.texts)
}

type servedPage struct {
	*site
	path  string
	split func() widget.Translated
	// heads is nil for a page that crawlers have no use for.
	heads *hotelHeads
	// made holds the latest *madePage for each choice.
	made sync.Map
}

// choice is one of the page's languages, or none for a reader who states none.
type choice struct {
	language string
	// inAddress makes the page an alternate of the one without ?lang.
	inAddress bool
}

type madePage struct {
	head    *hotelHead
	address string
	body    *httpserver.Body
}

func baseOf(tag string) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	return strings.ToLower(base)
}

// languagesOf lists the tags that a reader asks for, the best first: ?lang, or else the browser's.
func languagesOf(r *httpserver.Request) (asked []string) {
	if inAddress := r.URL.Query().Get("lang"); inAddress != "" {
		return []string{inAddress}
	}
	const longestRead = 200
	accepted := r.Header.Get("Accept-Language")
	if len(accepted) > longestRead {
		accepted = accepted[:max(strings.LastIndex(accepted[:longestRead], ","), 0)]
	}
	tags, _, _ := language.ParseAcceptLanguage(accepted) // a broken header states nothing
	for _, tag := range tags {
		if baseOf(tag.String()) != "mul" { // which is "*"
			asked = append(asked, tag.String())
		}
	}
	return asked
}

func (p *servedPage) choose(r *httpserver.Request) (chosen choice) {
	for _, tag := range languagesOf(r) {
		texts, has := p.split().In(baseOf(tag))
		if chosen = (choice{texts.Language, has && r.URL.Query().Get("lang") != ""}); has {
			break
		}
	}
	return chosen
}

func (p *servedPage) body(r *httpserver.Request) *httpserver.Body {
	chosen := p.choose(r)
	head, address := p.heads.in(r, chosen.language), p.guest.Address()
	if known, ok := p.made.Load(chosen); ok {
		if made := known.(*madePage); made.head == head && made.address == address {
			return made.body
		}
	}
	texts, _ := p.split().In(cmp.Or(chosen.language, baseOf(head.language())))
	tags := pageHead{Title: texts.Title, Default: address + p.path, Alternates: map[string]string{}}
	for _, other := range p.split().Texts {
		tags.Alternates[other.Language] = tags.Default + "?lang=" + other.Language
	}
	if head != nil {
		tags.Title, tags.Hotel, tags.Canonical = head.Title, &head.PageHead, head.URL
		if chosen.inAddress && head.URL != "" {
			tags.Canonical += "?lang=" + chosen.language
		}
	}
	made := &madePage{head, address, httpserver.NewBody(tags.putIn(p.split().With(texts)))}
	p.made.Store(chosen, made)
	return made.body
}

// texts gives a page that is open another language.
func (p *servedPage) texts(w http.ResponseWriter, r *httpserver.Request) {
	texts, has := p.split().In(r.Var("language"))
	if !has {
		httpserver.WriteFault(w, fault.New(fault.NotFound, "The page has no texts in that language."))
		return
	}
	httpserver.Write(w, http.StatusOK, "text/javascript; charset=utf-8", texts.Script)
}
