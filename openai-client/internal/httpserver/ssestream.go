package httpserver

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/shared/fault"
)

// sseStream is one client's transport. A call's POST ends before the call does, so it is
// the stream that holds the call's slot, until the answer is written.
type sseStream struct {
	*mcp.SSEServerTransport
	// opening is the request that the answers are written to.
	opening *Request
	calls   *semaphore

	mu sync.Mutex
	// subject is set by the first request with a token.
	subject    string
	unanswered map[jsonrpc.ID]bool // nil once the stream has ended
	held       int
}

func newSSEStream(w http.ResponseWriter, r *Request, id string, calls *semaphore) *sseStream {
	return &sseStream{
		SSEServerTransport: &mcp.SSEServerTransport{Endpoint: ssePath + "?sessionid=" + id, Response: w},
		opening:            r,
		calls:              calls,
		subject:            r.Visitor.Subject,
		unanswered:         map[jsonrpc.ID]bool{},
	}
}

// signIn gives an anonymous stream to subject, and returns whose the stream is.
func (s *sseStream) signIn(subject string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subject == "" {
		s.subject = subject
	}
	return s.subject
}

// begin takes a slot for a call. It refuses an id that is in use, which go-sdk would never answer.
func (s *sseStream) begin(id jsonrpc.ID) *fault.Error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unanswered[id] {
		return fault.Invalid("id", "A request with this id is still in progress.")
	}
	if s.unanswered == nil || !s.opening.occupy(s.calls, 1) {
		return apps.Busy()
	}
	s.unanswered[id] = true
	s.held++
	return nil
}

// finish lets the id be used again, which a client may do the moment that it reads the
// answer. The slot stays held until release.
func (s *sseStream) finish(id jsonrpc.ID) (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	begun := s.unanswered[id]
	delete(s.unanswered, id)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if begun && s.held > 0 {
			s.held--
			s.opening.vacate(s.calls, 1)
		}
	}
}

// awaitAnswers comes before closing a go-sdk session, which waits for handlers but then drops their answers.
func (s *sseStream) awaitAnswers(ctx context.Context) {
	idle := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.held == 0
	}
	for !idle() && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}

func (s *sseStream) end() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for ; s.held > 0; s.held-- {
		s.opening.vacate(s.calls, 1)
	}
	s.unanswered = nil
}

func (s *sseStream) Connect(ctx context.Context) (mcp.Connection, error) {
	conn, err := s.SSEServerTransport.Connect(ctx)
	return sseConn{conn, s}, err
}

type sseConn struct {
	mcp.Connection
	stream *sseStream
}

func (c sseConn) Write(ctx context.Context, message jsonrpc.Message) error {
	if response, ok := message.(*jsonrpc.Response); ok {
		release := c.stream.finish(response.ID)
		defer release()
	}
	return c.Connection.Write(ctx, message)
}
