package httpserver

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Page is one self-contained HTML file.
type Page struct {
	HTML []byte
	// Framable lets other sites show the page in a frame.
	Framable bool
	// FramedBy lists the origins that may frame a page which is not Framable by all.
	FramedBy []string
	// Adapt, if set, gives a body made from HTML to send in its place. No script or style that it adds can run.
	Adapt func(r *Request) *Body
	// Connect lists the sources that the page may fetch from.
	Connect []string
	// Widget names the widget, if any, whose origins of pictures the page may use too.
	Widget string
}

func (s *Server) routeWidgets() {
	for _, template := range s.public.Templates() {
		s.Handle(Route{Method: http.MethodGet, Path: "/widget/" + template.Name + ".html"}, s.ServePage(Page{
			HTML:     template.HTML,
			Framable: true,
			Connect:  template.ConnectDomains,
			Widget:   template.Name,
		}))
	}
}

// Body is a page's bytes. Hashing and compressing wait for the first visit, to keep the start quick.
type Body struct {
	html       []byte
	etag       func() string
	compressed func() []byte
}

func NewBody(html []byte) *Body {
	return &Body{
		html: html,
		etag: sync.OnceValue(func() string { return fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(html)) }),
		compressed: sync.OnceValue(func() []byte {
			var buffer bytes.Buffer
			writer := gzip.NewWriter(&buffer)
			_, _ = writer.Write(html) // a bytes.Buffer cannot fail
			_ = writer.Close()
			return buffer.Bytes()
		}),
	}
}

// ServePage serves a page under a policy that lets only its own inline scripts and styles run.
func (s *Server) ServePage(page Page) Handler {
	policy, plain := sync.OnceValue(page.policy), NewBody(page.HTML)
	return func(w http.ResponseWriter, r *Request) {
		body := plain
		if page.Adapt != nil {
			body = page.Adapt(r)
		}
		pictures := append([]string{"'self'", "data:"}, s.public.ResourceDomains(r.Context(), page.Widget)...)
		header := w.Header()
		header.Set("Content-Security-Policy", policy()+"; img-src "+strings.Join(pictures, " "))
		if !page.Framable && len(page.FramedBy) == 0 {
			header.Set("X-Frame-Options", "DENY")
		}
		header.Set("Content-Type", "text/html; charset=utf-8")
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", body.etag())
		header.Add("Vary", "Accept-Encoding")
		sent := body.html
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			sent = body.compressed()
		}
		http.ServeContent(w, r.Request, "", time.Time{}, bytes.NewReader(sent))
	}
}

var inlineTag = regexp.MustCompile(`(?i)<(script|style)\b[^>]*>`)

func (p Page) policy() string {
	hashes := inlineHashes(p.HTML)
	sources := func(list []string) string { return cmp.Or(strings.Join(list, " "), "'none'") }
	directives := []string{
		"default-src 'none'",
		"script-src " + sources(hashes["script"]),
		"style-src " + sources(hashes["style"]),
		"connect-src " + sources(p.Connect),
		"base-uri 'none'",
		"form-action 'none'",
	}
	if !p.Framable {
		directives = append(directives, "frame-ancestors "+sources(p.FramedBy))
	}
	return strings.Join(directives, "; ")
}

// inlineHashes reads as a browser does: an element ends at its closing tag, whatever
// other tags its text holds, and line ends are normalised before hashing.
func inlineHashes(html []byte) map[string][]string {
	html = bytes.ReplaceAll(html, []byte("\r\n"), []byte("\n"))
	hashes := map[string][]string{}
	for {
		open := inlineTag.FindSubmatchIndex(html)
		if open == nil {
			return hashes
		}
		tag := string(html[open[2]:open[3]])
		var text []byte
		text, html, _ = bytes.Cut(html[open[1]:], []byte("</"+tag))
		sum := sha256.Sum256(text)
		kind := strings.ToLower(tag)
		hashes[kind] = append(hashes[kind], "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	}
}
