package hotelsite

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"net/http"

	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/wire"
)

//go:embed legal.html
var legalHTML string

var legalPage = template.Must(template.New("legal").Parse(legalHTML))

func (s *site) mountLegal() {
	for _, name := range []string{"terms", "privacy", "legal"} {
		s.Handle(get("/"+name), s.legal(name))
	}
}

func (s *site) legal(name string) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		query := r.URL.Query()
		input := wire.LegalPageInput{Page: name, Version: query.Get("version"), Languages: cmp.Or(query.Get("lang"), r.Header.Get("Accept-Language"))}
		page, failure := askForPage[wire.LegalPage](s, r, "get_legal_page", input)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Add("Vary", "Accept-Language")
		switch {
		case failure != nil:
			writeFailure(w, "This page cannot be shown", failure)
		case page.Elsewhere != "":
			http.Redirect(w, r.Request, page.Elsewhere, http.StatusFound)
		default:
			var html bytes.Buffer
			_ = legalPage.Execute(&html, page) // the template reads only texts
			w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' https:; frame-ancestors 'none'")
			httpserver.Write(w, http.StatusOK, "text/html; charset=utf-8", html.Bytes())
		}
	}
}
