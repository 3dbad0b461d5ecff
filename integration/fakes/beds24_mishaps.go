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

// Beds24Mishap is something that goes wrong with one request to Beds24. The zero one is none.
type Beds24Mishap struct {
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
	Down = Beds24Mishap{undone: true, page: http.StatusServiceUnavailable}
	// HTMLPage comes with the status 200.
	HTMLPage    = Beds24Mishap{undone: true, page: http.StatusOK}
	TooMany     = Beds24Mishap{tooMany: true}
	LostRequest = Beds24Mishap{undone: true, cut: true}
	// LostReply and GatewayTimeout follow work that was done.
	LostReply      = Beds24Mishap{cut: true}
	GatewayTimeout = Beds24Mishap{page: http.StatusGatewayTimeout}
	// PartialWrite stores each new booking, and says that it failed.
	PartialWrite = Beds24Mishap{partial: true}
	// MissingPage empties any page of a list but the first.
	MissingPage = Beds24Mishap{missingPage: true}
	EmptyList   = Beds24Mishap{empty: true}
)

// RefusedItem refuses the item of a write that has this index, and takes the others.
func RefusedItem(index int) Beds24Mishap { return Beds24Mishap{refuse: index + 1} }

// Slow waits before the work, which is done even if the caller has left. SlowReply waits after it.
func Slow(d time.Duration) Beds24Mishap      { return Beds24Mishap{before: d} }
func SlowReply(d time.Duration) Beds24Mishap { return Beds24Mishap{after: d} }

// Late cuts the caller off at once, and does the work after a while.
func Late(d time.Duration) Beds24Mishap { return Beds24Mishap{before: d, late: true} }

type plannedMishap struct {
	route string
	draw  func() Beds24Mishap
	once  bool
}

// Next gives a mishap each to the next requests whose route starts like this: "POST /bookings", "GET" or "".
func (b *Beds24) Next(route string, mishaps ...Beds24Mishap) {
	defer b.lock()()
	for _, mishap := range mishaps {
		b.mishaps = append(b.mishaps, plannedMishap{route, func() Beds24Mishap { return mishap }, true})
	}
}

// Always gives it to all such requests, until Mend.
func (b *Beds24) Always(route string, mishap Beds24Mishap) {
	b.Draw(route, func() Beds24Mishap { return mishap })
}

// Draw asks for the mishap of each such request, one at a time, until Mend. draw must not call the fake.
func (b *Beds24) Draw(route string, draw func() Beds24Mishap) {
	defer b.lock()()
	b.mishaps = append(b.mishaps, plannedMishap{route, draw, false})
}

func (b *Beds24) Mend() {
	defer b.lock()()
	b.mishaps = nil
}

func (b *Beds24) mishap(route string) Beds24Mishap {
	defer b.lock()()
	for i, planned := range b.mishaps {
		if strings.HasPrefix(route, planned.route) {
			if planned.once {
				b.mishaps = slices.Delete(b.mishaps, i, i+1)
			}
			return planned.draw()
		}
	}
	return Beds24Mishap{}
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
		mishap, answer := b.mishap(route), httptest.NewRecorder()
		if mishap.late {
			hangUp(w)
		}
		wait(mishap.before)
		if !mishap.undone {
			b.serve(answer, r, route, body, mishap)
		}
		wait(mishap.after)
		switch {
		case mishap.late:
		case mishap.cut:
			hangUp(w)
		case mishap.page != 0:
			w.Header().Set("Content-Type", "text/html")
			w.WriteHeader(mishap.page)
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
