package httpserver

import (
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/shared/fault"
)

const (
	ssePath              = "/sse"
	maxStreams           = 1024
	maxStreamsPerAddress = maxStreams / 4
	// Proxies close a stream that has been quiet for a minute or less.
	keepAliveEvery = 25 * time.Second
)

// sseHub serves the older transport. mcp.SSEHandler has no bound on streams, and
// would not let a client sign in after its stream has opened.
type sseHub struct {
	*Server
	mcpServer *mcp.Server

	mu        sync.Mutex
	streams   map[string]*sseStream
	byAddress map[string]int
}

type sseStream struct {
	transport *countedTransport
	address   string
	// subject is set, under the hub's lock, by the first request with a token.
	subject string
}

func (s *Server) routeSSE() {
	hub := &sseHub{Server: s, mcpServer: s.public.SessionServer(), streams: map[string]*sseStream{}, byAddress: map[string]int{}}
	s.Handle(Route{Method: http.MethodGet, Path: ssePath, Open: true, stream: true}, hub.open)
	s.Handle(Route{Method: http.MethodPost, Path: ssePath, Open: true, JSON: true}, hub.receive)
}

func (h *sseHub) open(w http.ResponseWriter, r *Request) {
	id := rand.Text()
	stream := &sseStream{
		transport: &countedTransport{SSEServerTransport: &mcp.SSEServerTransport{Endpoint: ssePath + "?sessionid=" + id, Response: w}},
		address:   r.Visitor.Address,
		subject:   r.Visitor.Subject,
	}
	if !h.add(id, stream) {
		h.Refuse(w, r, apps.Busy())
		return
	}
	defer h.remove(id, stream)

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	link := apps.Link{Context: r.Context(), Visitor: func() apps.Visitor {
		h.mu.Lock()
		defer h.mu.Unlock()
		return apps.Visitor{Address: stream.address, Subject: stream.subject}
	}}
	session, err := h.mcpServer.Connect(apps.WithLink(r.Context(), link), stream.transport, nil)
	if err != nil {
		return // the first event could not be written
	}
	defer session.Close()
	h.keepOpen(r.Context(), w, session)
	stream.transport.awaitAnswers(r.Context())
}

func (h *sseHub) keepOpen(ctx context.Context, w http.ResponseWriter, session *mcp.ServerSession) {
	ticks := time.NewTicker(keepAliveEvery)
	defer ticks.Stop()
	for {
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(keepAliveEvery + h.LongestCall + replyTimeout))
		select {
		case <-ctx.Done():
			return
		case <-h.closing:
			return
		case <-ticks.C:
			pingCtx, cancel := context.WithTimeout(ctx, headerTimeout)
			_ = session.Ping(pingCtx, nil) // only the traffic matters; a failed write ends ctx
			cancel()
		}
	}
}

func (h *sseHub) receive(w http.ResponseWriter, r *Request) {
	h.mu.Lock()
	stream := h.streams[r.URL.Query().Get("sessionid")]
	if stream != nil && stream.subject == "" {
		stream.subject = r.Visitor.Subject
	}
	sameUser := stream != nil && stream.subject == r.Visitor.Subject
	h.mu.Unlock()

	switch {
	case stream == nil:
		h.Refuse(w, r, fault.New(fault.NotFound, "This session is not open here. Connect again with GET /sse, or use /mcp."))
	case !sameUser:
		w.Header().Set("WWW-Authenticate", h.challenge(r))
		h.Refuse(w, r, fault.New(fault.Unauthorized, "This session needs the token of the user who signed in on it."))
	case !h.askToSignIn(w, r, h.public, peek(r.Payload)):
		r.Body = io.NopCloser(bytes.NewReader(r.Payload))
		stream.transport.ServeHTTP(w, r.Request)
	}
}

func (h *sseHub) add(id string, stream *sseStream) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.streams) >= maxStreams || h.byAddress[stream.address] >= maxStreamsPerAddress {
		return false
	}
	h.streams[id] = stream
	h.byAddress[stream.address]++
	return true
}

func (h *sseHub) remove(id string, stream *sseStream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.streams, id)
	if h.byAddress[stream.address]--; h.byAddress[stream.address] == 0 {
		delete(h.byAddress, stream.address)
	}
}
