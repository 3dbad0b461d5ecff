package httpserver

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// countedTransport knows how many calls are unanswered. Closing a go-sdk session
// waits for their handlers, but then drops the answers.
type countedTransport struct {
	*mcp.SSEServerTransport
	unanswered atomic.Int64
}

func (t *countedTransport) Connect(ctx context.Context) (mcp.Connection, error) {
	conn, err := t.SSEServerTransport.Connect(ctx)
	return countedConn{conn, &t.unanswered}, err
}

func (t *countedTransport) awaitAnswers(ctx context.Context) {
	for t.unanswered.Load() > 0 && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}

type countedConn struct {
	mcp.Connection
	unanswered *atomic.Int64
}

func (c countedConn) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := c.Connection.Read(ctx)
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() {
		c.unanswered.Add(1)
	}
	return message, err
}

func (c countedConn) Write(ctx context.Context, message jsonrpc.Message) error {
	if _, ok := message.(*jsonrpc.Response); ok {
		defer c.unanswered.Add(-1)
	}
	return c.Connection.Write(ctx, message)
}
