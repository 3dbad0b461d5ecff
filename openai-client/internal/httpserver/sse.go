package httpserver

import (
	"context"
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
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

	openStreams, streamCalls *semaphore
	// streams maps a session's id to its *sseStream.
	streams sync.Map
}

func (s *Server) routeSSE() {
	hub := &sseHub{
		Server:      s,
		mcpServer:   s.public.SessionServer(),
		openStreams: newSemaphore(maxStreams, maxStreamsPerAddress),
		streamCalls: s.fairSemaphore(s.MaxCalls),
	}
	s.Handle(Route{Method: http.MethodGet, Path: ssePath, Open: true, stream: true}, hub.open)
	s.Handle(OpenPost(ssePath), hub.receive)
}

func (h *sseHub) open(w http.ResponseWriter, r *Request) {
	if !r.occupy(h.openStreams, 1) {
		h.Refuse(w, r, apps.Busy())
		return
	}
	defer r.vacate(h.openStreams, 1)
	id := rand.Text()
	stream := newSSEStream(w, r, id, h.streamCalls)
	defer stream.end()
	h.streams.Store(id, stream)
	defer h.streams.Delete(id)

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	conn := apps.Conn{Context: r.Context(), Visitor: func() apps.Visitor {
		return apps.Visitor{Address: r.Visitor.Address, Subject: stream.signIn(""), UserAgent: r.UserAgent()}
	}}
	session, err := h.mcpServer.Connect(apps.WithConn(r.Context(), conn), stream, nil)
	if err != nil {
		return // the first event could not be written
	}
	defer session.Close()
	h.keepOpen(r.Context(), session)
	stream.awaitAnswers(r.Context())
}

func (h *sseHub) keepOpen(ctx context.Context, session *mcp.ServerSession) {
	ticks := time.NewTicker(keepAliveEvery)
	defer ticks.Stop()
	for {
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
	found, _ := h.streams.Load(r.URL.Query().Get("sessionid"))
	stream, isOpen := found.(*sseStream)
	switch {
	case !isOpen:
		h.Refuse(w, r, fault.New(fault.NotFound, "This session is not open here. Connect again with GET /sse, or use /mcp."))
	case stream.signIn(r.Visitor.Subject) != r.Visitor.Subject:
		w.Header().Set("WWW-Authenticate", h.challenge(r))
		h.Refuse(w, r, fault.New(fault.Unauthorized, "This session needs the token of the user who signed in on it."))
	case !h.askToSignIn(w, r, h.public, peek(r.Payload)):
		h.forward(w, r, stream)
	}
}

func (h *sseHub) forward(w http.ResponseWriter, r *Request, stream *sseStream) {
	message, _ := jsonrpc.DecodeMessage(r.Payload) // the SDK refuses what is no message
	call, ok := message.(*jsonrpc.Request)
	if !ok || !call.IsCall() {
		stream.ServeHTTP(w, r.Request)
		return
	}
	if refusal := stream.begin(call.ID); refusal != nil {
		h.Refuse(w, r, refusal)
		return
	}
	recorder := &statusRecorder{ResponseWriter: w}
	if stream.ServeHTTP(recorder, r.Request); recorder.status != http.StatusAccepted {
		release := stream.finish(call.ID)
		release()
	}
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}
