package hotelsite

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"net/http"
	"net/url"

	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/wire"
)

//go:embed legal.html
var legalHTML string

var legalPage = template.Must(template.New("legal").Parse(legalHTML))

// shownLegalPage is what legal.html reads.
type shownLegalPage struct {
	wire.LegalPage
	Site, name, version string
}

// In is the path of the same page and version in a language or, with none, in the reader's.
func (p shownLegalPage) In(language string) string {
	query := url.Values{}
	for name, value := range map[string]string{"lang": language, "version": p.version} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return (&url.URL{Path: "/" + p.name, RawQuery: query.Encode()}).String()
}

func (s *site) mountLegal() {
	for _, name := range []string{"terms", "privacy", "legal"} {
		s.Handle(get("/"+name), s.legal(name))
	}
}

func (s *site) legal(name string) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		query := r.URL.Query()
		input := wire.LegalPageInput{Page: name, Version: query.Get("version"), Languages: cmp.Or(query.Get("lang"), r.Header.Get("Accept-Language"))}
		words := noticeWordsFor(r)
		page, failure := askForPage[wire.LegalPage](s, r, "get_legal_page", input)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Add("Vary", "Accept-Language")
		switch {
		case failure != nil:
			words.writeFailure(w, words.NoPage, failure)
		case page.Elsewhere != "":
			http.Redirect(w, r.Request, page.Elsewhere, http.StatusFound)
		default:
			var html bytes.Buffer
			_ = legalPage.Execute(&html, shownLegalPage{page, s.guest.Address(), name, input.Version}) // the template reads only texts
			w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' https:; frame-ancestors 'none'")
			httpserver.Write(w, http.StatusOK, "text/html; charset=utf-8", html.Bytes())
		}
	}
}
