// Package stdio is the transport by which both programs serve MCP on their standard streams.
package stdio

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	maxLine = 4 << 20
	// EdgeBytes is how much ReadLine keeps of each end of an overlong line.
	EdgeBytes = 128
	// drainTime is how long calls in progress get to answer once the input has ended.
	drainTime = 5 * time.Second
)

// Transport is MCP over a pair of streams, for one session. Unlike the SDK's own transport it outlives a line that
// is no message, answers the calls in progress when its input ends, and does not scan what it sends a second time.
// The shortcut may be nil.
func Transport(in io.Reader, out io.Writer, shortcut Shortcut) mcp.Transport {
	return &stdio{
		in: bufio.NewReaderSize(in, 64<<10), out: out, incoming: make(chan jsonrpc.Message), closed: make(chan struct{}),
		shortcut: shortcut, shortcutCalls: shortcutCalls{cancels: map[any]context.CancelFunc{}, idle: make(chan func())},
	}
}

type stdio struct {
	in       *bufio.Reader
	incoming chan jsonrpc.Message
	// ended is why incoming was closed.
	ended   error
	closed  chan struct{}
	closing sync.Once

	shortcut      Shortcut
	shortcutCalls shortcutCalls

	writing    sync.Mutex
	out        io.Writer
	unanswered atomic.Int64
	// subscriptions last as long as the session, so they are not among the unanswered.
	subscriptions sync.Map
	// modern is true for a client of protocol 2026-07-28 or later, which wants no answer to a call that it has cancelled.
	modern    atomic.Bool
	cancelled sync.Map
}

func (s *stdio) Connect(context.Context) (mcp.Connection, error) {
	// A read of standard input cannot be interrupted, so it has a goroutine that Close can leave behind.
	go s.readAll()
	return s, nil
}

func (s *stdio) readAll() {
	defer close(s.incoming)
	for s.ended == nil {
		line, whole, err := ReadLine(s.in, maxLine+len("\r\n"))
		s.ended = err
		if message := s.admit(line, whole); message != nil {
			select {
			case s.incoming <- message:
			case <-s.closed:
				s.ended = io.EOF
				return
			}
		}
	}
	for deadline := time.Now().Add(drainTime); s.unanswered.Load() > 0 && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	s.shortcutCalls.cancelAll()
}

// ReadLine returns the next line. Of one that is too long it keeps the two ends, and whole is false.
func ReadLine(r *bufio.Reader, limit int) (line []byte, whole bool, err error) {
	whole = true
	for {
		part, err := r.ReadSlice('\n')
		line = append(line, part...)
		if len(line) > limit {
			line, whole = append(line[:EdgeBytes], line[len(line)-EdgeBytes:]...), false
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, whole, err
		}
	}
}

// admit returns the message for the SDK, or nil for a line that it has dealt with itself.
func (s *stdio) admit(line []byte, whole bool) jsonrpc.Message {
	switch line = bytes.TrimSpace(line); {
	case !whole || len(line) > maxLine:
		s.refuse(fmt.Sprintf("a message may be at most %d MiB", maxLine>>20))
		return nil
	case len(line) == 0, s.takeShortcut(line):
		return nil
	}
	message, err := jsonrpc.DecodeMessage(line)
	if err != nil {
		s.refuse("each line must be one JSON-RPC 2.0 message")
		return nil
	}
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
		s.modern.Store(bytes.Contains(request.Params, []byte(`"`+mcp.MetaKeyProtocolVersion+`":`)))
		if request.Method == "subscriptions/listen" {
			s.subscriptions.Store(request.ID, true)
		} else {
			s.unanswered.Add(1)
		}
	} else if ok && request.Method == "notifications/cancelled" {
		s.shortcutCalls.noteCancellation(request.Params)
	}
	return message
}

func (s *stdio) refuse(problem string) {
	// If nobody reads the output any more, the input is about to end too.
	_ = s.writeLine(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":%q}}`+"\n", problem))
}

func (s *stdio) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message, open := <-s.incoming:
		if !open {
			return nil, s.ended
		}
		return message, nil
	case <-s.closed:
		return nil, io.EOF
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// DropResponse is how the SDK says that the client has cancelled a call that is not answered yet.
func (s *stdio) DropResponse(id jsonrpc.ID) {
	if s.modern.Load() {
		s.cancelled.Store(id, true)
	}
}

func (s *stdio) Write(_ context.Context, message jsonrpc.Message) error {
	var result []byte
	if response, ok := message.(*jsonrpc.Response); ok {
		if _, subscribed := s.subscriptions.LoadAndDelete(response.ID); !subscribed {
			defer s.unanswered.Add(-1)
		}
		if _, dropped := s.cancelled.LoadAndDelete(response.ID); dropped {
			return nil
		}
		if response.Error == nil {
			// The SDK has just encoded the result, and would now check each byte of it.
			message, result = &jsonrpc.Response{ID: response.ID}, response.Result
		}
	}
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	if result == nil {
		return s.writeLine(append(line, '\n'))
	}
	return s.writeLine(slices.Concat(bytes.TrimSuffix(line, []byte("}")), []byte(`,"result":`), result, []byte("}\n")))
}

func (s *stdio) writeLine(line []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, err := s.out.Write(line)
	return err
}

func (s *stdio) Close() error {
	s.shortcutCalls.close() // first, so that their cancellations are still read
	s.closing.Do(func() { close(s.closed) })
	return nil
}

func (s *stdio) SessionID() string { return "" }
