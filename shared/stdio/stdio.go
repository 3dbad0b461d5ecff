// Package stdio is the transport by which both programs serve MCP on their standard streams.
package stdio

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	maxLine = 4 << 20
	// drainTime is how long calls in progress get to answer once the input has ended.
	drainTime = 5 * time.Second
)

// Transport is MCP over a pair of streams. Unlike the SDK's own transport it outlives
// a line that is no message, and answers the calls in progress when its input ends.
func Transport(in io.Reader, out io.Writer) mcp.Transport {
	s := &stdio{in: bufio.NewReaderSize(in, 64<<10), out: out}
	return &mcp.IOTransport{Reader: s, Writer: s, MaxLineLength: 2 * maxLine}
}

type stdio struct {
	in *bufio.Reader
	// unread is the rest of the line that is being handed to the SDK.
	unread []byte

	writing    sync.Mutex
	out        io.Writer
	unanswered atomic.Int64
}

func (s *stdio) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		line, err := s.nextLine()
		if len(line) == 0 && err != nil {
			for deadline := time.Now().Add(drainTime); s.unanswered.Load() > 0 && time.Now().Before(deadline); {
				time.Sleep(5 * time.Millisecond)
			}
			return 0, err
		}
		if len(line) > 0 {
			s.admit(line)
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// nextLine keeps no more of an overlong line than shows that it is one.
func (s *stdio) nextLine() (line []byte, err error) {
	for {
		part, err := s.in.ReadSlice('\n')
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return bytes.TrimSpace(line), err
		}
	}
}

func (s *stdio) admit(line []byte) {
	problem := fmt.Sprintf("a message may be at most %d MiB", maxLine>>20)
	if len(line) <= maxLine {
		message, err := jsonrpc.DecodeMessage(line)
		if err == nil {
			// A subscription is never answered, so it is not waited for.
			if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && request.Method != "subscriptions/listen" {
				s.unanswered.Add(1)
			}
			s.unread = append(line, '\n')
			return
		}
		problem = "each line must be one JSON-RPC 2.0 message"
	}
	s.unanswered.Add(1)
	// If nobody reads the output any more, the input is about to end too.
	_, _ = s.Write(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":%q}}`+"\n", problem))
}

// Write is given one whole message at a time.
func (s *stdio) Write(message []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if !bytes.HasPrefix(message, []byte(`{"jsonrpc":"2.0","method"`)) {
		defer s.unanswered.Add(-1)
	}
	return s.out.Write(message)
}

func (s *stdio) Close() error { return nil }
