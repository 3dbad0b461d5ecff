package stdio

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/shared/rawjson"
	"gauvendi/shared/toolcall"
)

// Shortcut answers some tool calls without the SDK; package toolcall says why. It must not panic.
type Shortcut interface {
	Takes(*mcp.CallToolParamsRaw) bool
	// Answer appends the message that answers the call to the buffer, in one line.
	Answer(ctx context.Context, call toolcall.Request, buffer []byte) ([]byte, error)
}

// workerPatience is how long a goroutine that has answered a call waits for another. A new one would have to grow its stack first.
const workerPatience = time.Second

var answerBuffers = sync.Pool{New: func() any { return new([]byte) }}

// shortcutCalls are the calls that a Shortcut is answering.
type shortcutCalls struct {
	mu      sync.Mutex
	cancels map[any]context.CancelFunc
	closed  bool
	running sync.WaitGroup
	// idle reaches the workers that wait.
	idle chan func()
}

// takeShortcut reports whether the line is a call that the SDK need not see.
func (s *stdio) takeShortcut(line []byte) bool {
	if s.shortcut == nil {
		return false
	}
	call, ordinary := toolcall.Read(line)
	if !ordinary || !s.shortcut.Takes(&call.Params) {
		return false
	}
	calls := &s.shortcutCalls
	calls.mu.Lock()
	defer calls.mu.Unlock()
	if calls.closed {
		_ = s.writeLine(append(failure(call, "the server is closing"), '\n')) // as in answer
		return true
	}
	if calls.cancels[call.ID] != nil {
		return false
	}
	ctx, cancel := context.WithCancel(context.Background())
	calls.cancels[call.ID] = cancel
	s.unanswered.Add(1)
	calls.running.Add(1)
	answer := func() {
		defer calls.running.Done()
		defer s.unanswered.Add(-1)
		s.answer(ctx, call)
	}
	select {
	case calls.idle <- answer:
	default:
		go calls.work(answer)
	}
	return true
}

func (c *shortcutCalls) work(answer func()) {
	for {
		answer()
		select {
		case answer = <-c.idle:
		case <-time.After(workerPatience):
			return
		}
	}
}

func (s *stdio) answer(ctx context.Context, call toolcall.Request) {
	buffer := answerBuffers.Get().(*[]byte)
	defer answerBuffers.Put(buffer)
	line, err := s.shortcut.Answer(ctx, call, (*buffer)[:0])
	s.shortcutCalls.cancel(call.ID)
	if err != nil {
		line = failure(call, err.Error())
	}
	*buffer = append(line, '\n')
	_ = s.writeLine(*buffer) // if nobody reads the output any more, the input is about to end too
}

func failure(call toolcall.Request, message string) []byte {
	return rawjson.Encode(map[string]any{"jsonrpc": "2.0", "id": call.ID, "error": jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: message}})
}

// noteCancellation is shown the parameters of every notifications/cancelled, whoever has the call.
func (c *shortcutCalls) noteCancellation(params []byte) {
	var cancelled struct {
		RequestID rawjson.Value `json:"requestId"`
	}
	_ = json.Unmarshal(params, &cancelled) // then it names no call
	if id, ok := toolcall.ReadID(cancelled.RequestID); ok {
		c.cancel(id)
	}
}

func (c *shortcutCalls) cancel(id any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if cancel := c.cancels[id]; cancel != nil {
		cancel()
		delete(c.cancels, id)
	}
}

func (c *shortcutCalls) cancelAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, cancel := range c.cancels {
		cancel()
	}
}

// close waits for the calls in progress, as the SDK does for its own.
func (c *shortcutCalls) close() {
	c.mu.Lock()
	c.closed = true
	c.mu.Unlock()
	c.running.Wait()
}
