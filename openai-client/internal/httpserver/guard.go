package httpserver

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/gorilla/mux"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/limit"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
)

const (
	maxBodyBytes = 256 << 10
	maxBodyDepth = 64
	// Only so many bodies of more than smallBodyBytes may be arriving at once.
	smallBodyBytes = 16 << 10
	maxUploads     = 128
	// restAfterShedding is well within the second that Retry-After asks for.
	restAfterShedding = 500 * time.Millisecond
)

// Route says how a path is guarded. Every route checks Host, Origin, the flood
// limit, the body's size and the bound on calls in progress.
type Route struct {
	Method, Path string
	// Open routes take a user's token, and calls from the origins allowed by CORS.
	// On the others, the Authorization header is the handler's to read.
	Open bool
	// JSON routes refuse a body that is not JSON.
	JSON bool
	// Upload routes leave the body unread, for the handler to Receive once it knows who sends it.
	Upload bool
	// stream routes stay open, and so are not counted as a call in progress.
	stream bool
}

// OpenPost is an Open route that takes JSON.
func OpenPost(path string) Route {
	return Route{Method: http.MethodPost, Path: path, Open: true, JSON: true}
}

// Request is a request that has passed its route's checks.
type Request struct {
	*http.Request
	// Payload is the whole body.
	Payload []byte
	Visitor apps.Visitor
	route   Route
}

// Var returns a {name} of the route's path.
func (r *Request) Var(name string) string { return mux.Vars(r.Request)[name] }

// Bearer returns the token of the Authorization header, or "".
func (r *Request) Bearer() string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// Handler answers a checked request.
type Handler func(http.ResponseWriter, *Request)

// Handle adds a route.
func (s *Server) Handle(route Route, handler Handler) {
	var guarded http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request := s.newRequest(r, route)
		w.Header().Set("X-Request-Id", request.Visitor.RequestID)
		if status, refusal := s.admit(w, request); refusal != nil {
			s.refuseAs(w, request, status, refusal)
			return
		}
		if route.Open && !s.authenticate(w, request) {
			return
		}
		if !route.stream {
			if !request.occupy(s.calls, 1) {
				s.shed(w, request)
				return
			}
			defer request.vacate(s.calls, 1)
		}
		handler(w, request)
	})
	methods := []string{route.Method}
	if route.Method == http.MethodGet && !route.stream {
		methods = append(methods, http.MethodHead)
	}
	if route.Open && s.cors != nil {
		guarded = s.cors.Handler(guarded)
		s.router.Handle(route.Path, guarded).Methods(http.MethodOptions).Headers("Access-Control-Request-Method", "")
	}
	s.router.Handle(route.Path, guarded).Methods(methods...)
}

func (s *Server) newRequest(r *http.Request, route Route) *Request {
	// Browsers put the preferred language first.
	locale, _, _ := strings.Cut(r.Header.Get("Accept-Language"), ",")
	locale, _, _ = strings.Cut(locale, ";")
	return &Request{Request: r, route: route, Visitor: apps.Visitor{
		RequestID:     apps.NewRequestID(),
		Address:       s.address(r),
		Plain:         true,
		SkippedSignIn: route.Open && s.Provider != nil,
		Locale:        strings.TrimSpace(locale),
	}}
}

// admit runs the checks, cheapest first, and returns the refusal of a request that fails one.
func (s *Server) admit(w http.ResponseWriter, r *Request) (status int, refusal *fault.Error) {
	// First, so that it also bounds the log lines of the other refusals.
	if refusal := s.countRequests(r, 1); refusal != nil {
		return http.StatusTooManyRequests, refusal
	}
	if !s.isOwnHost(r.Host) {
		return http.StatusForbidden, fault.New(fault.Unauthorized,
			"This server does not answer to the name %.100q. Start it with --public-url to serve that address.", r.Host)
	}
	if !s.allowsOrigin(r) {
		return http.StatusForbidden, fault.New(fault.Unauthorized, "Requests from other sites are not allowed here.")
	}
	if r.route.Upload {
		return 0, nil
	}
	return s.readBody(w, r)
}

// countRequests counts n against the flood limit.
func (s *Server) countRequests(r *Request, n int) *fault.Error {
	for range n {
		if _, wait := s.Flood.Take(r.Visitor.Address); wait > 0 {
			return limit.Refusal("requests from this address", wait)
		}
	}
	return nil
}

func (s *Server) readBody(w http.ResponseWriter, r *Request) (status int, refusal *fault.Error) {
	var err error
	body := http.MaxBytesReader(w, r.Body, maxBodyBytes)
	if r.ContentLength <= maxBodyBytes {
		r.Payload, err = io.ReadAll(io.LimitReader(body, smallBodyBytes+1))
	}
	if err == nil && len(r.Payload) > smallBodyBytes {
		if !s.uploads.tryAcquire(r.Visitor.Address, 1) {
			return http.StatusServiceUnavailable, apps.Busy()
		}
		defer s.uploads.release(r.Visitor.Address, 1)
		r.Payload, err = io.ReadAll(io.MultiReader(bytes.NewReader(r.Payload), body))
	}
	_, overran := errors.AsType[*http.MaxBytesError](err)
	switch {
	case overran || r.ContentLength > maxBodyBytes:
		return http.StatusRequestEntityTooLarge, fault.New(fault.InvalidInput, "The request is larger than %d KiB.", maxBodyBytes>>10)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return http.StatusRequestTimeout, fault.New(fault.Timeout, "The request took too long to arrive.")
	case r.route.JSON && rawjson.DeeperThan(r.Payload, maxBodyDepth):
		return http.StatusBadRequest, fault.New(fault.InvalidInput, "The request is nested more than %d levels deep.", maxBodyDepth)
	case err != nil, r.route.JSON && !json.Valid(r.Payload):
		return http.StatusBadRequest, Malformed()
	}
	r.Body = io.NopCloser(bytes.NewReader(r.Payload)) // for the SDK
	return 0, nil
}

// shed refuses a request for which there is no place, at once, and then rests its connection. A client that ignores
// Retry-After would otherwise keep the processor busy with refusals, and the calls that have a place would starve.
func (s *Server) shed(w http.ResponseWriter, r *Request) {
	s.Refuse(w, r, apps.Busy())
	// A proxy's connection carries other guests' requests, and over HTTP/2 the refusal would not end before the rest does.
	if r.ProtoMajor > 1 || s.isTrustedProxy(parseAddress(r.RemoteAddr)) {
		return
	}
	_ = http.NewResponseController(w).Flush() // a client that has gone ends the rest
	select {
	case <-time.After(restAfterShedding):
	case <-r.Context().Done():
	case <-s.closing:
	}
}

// Refuse answers a request that gets no further, with the status of the error's code.
func (s *Server) Refuse(w http.ResponseWriter, r *Request, refusal *fault.Error) {
	s.refuseAs(w, r, refusal.Code.HTTPStatus(), refusal)
}

func (s *Server) refuseAs(w http.ResponseWriter, r *Request, status int, refusal *fault.Error) {
	s.Metrics.Refused(refusal.Code)
	level := slog.LevelInfo
	if refusal.Code == fault.RateLimited || refusal.Code == fault.Busy {
		level = slog.LevelDebug // a flood must not fill the disk
	}
	// The route's pattern, never the path or query: those hold tokens.
	s.Log.Log(r.Context(), level, "refused", "requestId", r.Visitor.RequestID, "route", r.route.Path, "status", status)
	setRetryAfter(w, refusal)
	if r.route.Path == restPath {
		writeFailure(w, status, apps.Failure(refusal))
		return
	}
	WriteJSON(w, status, refusal)
}
