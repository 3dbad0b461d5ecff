package coreproc

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"gauvendi/shared/rawjson"
	"gauvendi/shared/stdio"
)

const (
	pipeBuffer     = 64 << 10
	progressBuffer = 64
)

// conn is a JSON-RPC client on a pair of pipes.
type conn struct {
	log            *slog.Logger
	onToolsChanged func()
	queue          chan []byte
	// closed is closed when the child's stdout ends.
	closed chan struct{}
	// heard counts the child's messages, as a sign of life.
	heard  atomic.Int64
	lastID atomic.Int64

	mu      sync.Mutex
	pending map[int64]*pendingCall
}

type pendingCall struct {
	answer   chan answer
	progress chan Progress // nil if the caller wants none
}

type answer struct {
	reply *Reply
	err   error
}

func newConn(log *slog.Logger, maxCalls int, onToolsChanged func()) *conn {
	return &conn{
		log:            log,
		onToolsChanged: onToolsChanged,
		queue:          make(chan []byte, 2*maxCalls+8), // each call and its cancellation
		closed:         make(chan struct{}),
		pending:        map[int64]*pendingCall{},
	}
}

func (c *conn) nextID() int64 { return c.lastID.Add(1) }

func (c *conn) isClosed() bool {
	select {
	case <-c.closed:
		return true
	default:
		return false
	}
}

func (c *conn) request(ctx context.Context, method string, params any) (*Reply, error) {
	return c.exchange(ctx, c.nextID(), method, params, nil)
}

// exchange runs onProgress on the caller's goroutine, so that a slow client delays no other.
func (c *conn) exchange(ctx context.Context, id int64, method string, params any, onProgress func(Progress)) (*Reply, error) {
	call := &pendingCall{answer: make(chan answer, 1)}
	if onProgress != nil {
		call.progress = make(chan Progress, progressBuffer)
	}
	c.mu.Lock()
	c.pending[id] = call
	c.mu.Unlock()
	defer c.forget(id)

	select {
	case c.queue <- outgoing{ID: formatID(id), Method: method, Params: params}.line():
	case <-c.closed:
		return nil, ErrDied
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	for {
		select {
		case report := <-call.progress:
			onProgress(report)
		case got := <-call.answer:
			for len(call.progress) > 0 {
				onProgress(<-call.progress)
			}
			return got.reply, got.err
		case <-c.closed:
			if len(call.answer) == 0 {
				return nil, ErrDied
			}
		case <-ctx.Done():
			c.post(outgoing{Method: "notifications/cancelled", Params: map[string]any{"requestId": id}})
			return nil, ctx.Err()
		}
	}
}

// post sends a message that nobody waits on. It is dropped if the child has stopped reading.
func (c *conn) post(message outgoing) {
	select {
	case c.queue <- message.line():
	default:
	}
}

func (c *conn) forget(id int64) *pendingCall {
	c.mu.Lock()
	defer c.mu.Unlock()
	call := c.pending[id]
	delete(c.pending, id)
	return call
}

func (c *conn) write(stdin io.Writer) {
	buffered := bufio.NewWriterSize(stdin, pipeBuffer)
	for {
		select {
		case line := <-c.queue:
			// After a failed write the child exits or fails its next ping, which ends the calls.
			_, _ = buffered.Write(line)
			if len(c.queue) == 0 {
				_ = buffered.Flush()
			}
		case <-c.closed:
			return
		}
	}
}

func (c *conn) read(stdout io.Reader) {
	defer close(c.closed)
	reader := bufio.NewReaderSize(stdout, pipeBuffer)
	for {
		line, whole, err := stdio.ReadLine(reader, maxLineBytes)
		if err != nil {
			return
		}
		if whole {
			if message, ok := parseLine(line); ok {
				c.heard.Add(1)
				c.dispatch(message)
				continue
			}
		}
		// The line is not logged: it may hold a user's details.
		c.log.Warn("child wrote an unusable line to stdout", "tooLong", !whole)
		if id, ok := idAtEdge(line); ok {
			c.deliver(id, answer{err: ErrBadReply})
		}
	}
}

func (c *conn) dispatch(message incoming) {
	switch {
	case message.Method == "":
		id, _ := parseID(message.ID)
		if message.Error != nil {
			c.deliver(id, answer{err: message.Error})
		} else {
			c.deliver(id, answer{reply: message.Result})
		}
	case message.Method == "notifications/progress":
		c.deliverProgress(message.Params)
	case message.Method == "notifications/tools/list_changed":
		c.onToolsChanged()
	case rawjson.IsAbsent(message.ID):
	case message.Method == "ping":
		c.post(outgoing{ID: message.ID, Result: rawjson.Value("{}")})
	default:
		c.post(outgoing{ID: message.ID, Error: &jsonrpc.Error{Code: jsonrpc.CodeMethodNotFound, Message: "not supported"}})
	}
}

func (c *conn) deliver(id int64, got answer) {
	if call := c.forget(id); call != nil {
		call.answer <- got
	}
}

func (c *conn) deliverProgress(params rawjson.Value) {
	var report Progress
	if rawjson.Decode(params, &report) != nil {
		return
	}
	id, _ := parseID(rawjson.Encode(report.ProgressToken))
	c.mu.Lock()
	defer c.mu.Unlock()
	if call := c.pending[id]; call != nil {
		select {
		case call.progress <- report:
		default:
		}
	}
}
