package fakes

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"time"
)

// Beds24Glitch is something that goes wrong with one request to Beds24. The zero one is none.
type Beds24Glitch struct {
	// before and after are delays around the work.
	before, after time.Duration
	// undone skips the work, and late does it once the caller has been cut off.
	undone, late bool
	// cut closes the connection in place of an answer, and page is a web page's status in place of one.
	cut  bool
	page int

	tooMany, partial, missingPage, empty bool
	// refuse counts a write's items from 1.
	refuse int
}

var (
	Down = Beds24Glitch{undone: true, page: http.StatusServiceUnavailable}
	// HTMLPage comes with the status 200.
	HTMLPage    = Beds24Glitch{undone: true, page: http.StatusOK}
	TooMany     = Beds24Glitch{tooMany: true}
	LostRequest = Beds24Glitch{undone: true, cut: true}
	// LostReply and GatewayTimeout follow work that was done.
	LostReply      = Beds24Glitch{cut: true}
	GatewayTimeout = Beds24Glitch{page: http.StatusGatewayTimeout}
	// PartialWrite stores each new booking, and says that it failed.
	PartialWrite = Beds24Glitch{partial: true}
	// MissingPage empties any page of a list but the first.
	MissingPage = Beds24Glitch{missingPage: true}
	EmptyList   = Beds24Glitch{empty: true}
)

// RefusedItem refuses the item of a write that has this index, and takes the others.
func RefusedItem(index int) Beds24Glitch { return Beds24Glitch{refuse: index + 1} }

// Slow waits before the work, which is done even if the caller has left. SlowReply waits after it.
func Slow(d time.Duration) Beds24Glitch      { return Beds24Glitch{before: d} }
func SlowReply(d time.Duration) Beds24Glitch { return Beds24Glitch{after: d} }

// Late cuts the caller off at once, and does the work after a while.
func Late(d time.Duration) Beds24Glitch { return Beds24Glitch{before: d, late: true} }

type plannedGlitch struct {
	route string
	draw  func() Beds24Glitch
	once  bool
}

// Next gives a glitch each to the next requests whose route starts like this: "POST /bookings", "GET" or "".
func (b *Beds24) Next(route string, glitches ...Beds24Glitch) {
	defer b.lock()()
	for _, glitch := range glitches {
		b.glitches = append(b.glitches, plannedGlitch{route, func() Beds24Glitch { return glitch }, true})
	}
}

// Always gives it to all such requests, until Recover.
func (b *Beds24) Always(route string, glitch Beds24Glitch) {
	b.Draw(route, func() Beds24Glitch { return glitch })
}

// Draw asks for the glitch of each such request, one at a time, until Recover. draw must not call the fake.
func (b *Beds24) Draw(route string, draw func() Beds24Glitch) {
	defer b.lock()()
	b.glitches = append(b.glitches, plannedGlitch{route, draw, false})
}

func (b *Beds24) Recover() {
	defer b.lock()()
	b.glitches = nil
}

func (b *Beds24) glitch(route string) Beds24Glitch {
	defer b.lock()()
	for i, planned := range b.glitches {
		if strings.HasPrefix(route, planned.route) {
			if planned.once {
				b.glitches = slices.Delete(b.glitches, i, i+1)
			}
			return planned.draw()
		}
	}
	return Beds24Glitch{}
}

func (b *Beds24) listen() {
	closing := make(chan struct{})
	wait := func(d time.Duration) {
		select {
		case <-time.After(d):
		case <-closing:
		}
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		route := r.Method + " " + strings.TrimPrefix(r.URL.Path, beds24Base)
		if scripted := b.record(Request{route, r.Header, string(body)}); scripted != nil {
			scripted(w, r)
			return
		}
		glitch, answer := b.glitch(route), httptest.NewRecorder()
		if glitch.late {
			hangUp(w)
		}
		wait(glitch.before)
		if !glitch.undone {
			b.serve(answer, r, route, body, glitch)
		}
		wait(glitch.after)
		switch {
		case glitch.late:
		case glitch.cut:
			hangUp(w)
		case glitch.page != 0:
			w.Header().Set("Content-Type", "text/html")
			w.WriteHeader(glitch.page)
			_, _ = io.WriteString(w, "<!DOCTYPE html><html><body><h1>We will be back soon</h1></body></html>")
		default:
			maps.Copy(w.Header(), answer.Header())
			w.WriteHeader(answer.Code)
			_, _ = answer.Body.WriteTo(w)
		}
	}))
	b.t.Cleanup(func() {
		close(closing)
		server.Close()
	})
	b.URL = server.URL
}

// hangUp begins an answer first. Otherwise Go's client would quietly repeat a GET.
func hangUp(w http.ResponseWriter) {
	if connection, _, err := http.NewResponseController(w).Hijack(); err == nil {
		_, _ = io.WriteString(connection, "HTTP/1.1 ")
		_ = connection.Close()
	}
}
