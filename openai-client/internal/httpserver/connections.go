package httpserver

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// sendBuffer keeps the system from taking in megabytes for a client that reads none of them.
	sendBuffer = 64 << 10
	// An answer is unread once it has waited this long for its client, and is looked at again as often.
	unreadAfter = 100 * time.Millisecond
	// stallTimeout is how long a client may read nothing of its answer.
	stallTimeout   = 5 * time.Second
	maxUnreadBytes = 32 << 20
)

// connections bounds what clients can make the server hold, over all its ports. At a bound it drops
// whoever makes the least use of it, since turning newcomers away would let one caller shut out the rest.
type connections struct {
	maxOpen, maxUnreadCalls int

	mu     sync.Mutex
	open   map[*connection]bool
	byPeer map[string]int
	// unread is in the order in which the answers began to wait.
	unread []unreadAnswer
}

type unreadAnswer struct {
	conn *connection
	size int
}

func boundConnections(maxCalls int) *connections {
	return &connections{
		maxOpen: maxStreams + 4*maxCalls, maxUnreadCalls: maxCalls / 4,
		open: map[*connection]bool{}, byPeer: map[string]int{},
	}
}

// boundListener is a port whose connections count among all.
type boundListener struct {
	net.Listener
	all *connections
}

func (l boundListener) Accept() (net.Conn, error) {
	all := l.all
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	if tcp, ok := accepted.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // the other bounds hold without it
	}
	conn := &connection{Conn: accepted, all: all, peer: addressKey(parseAddress(accepted.RemoteAddr().String()))}
	conn.lastUsed.Store(time.Now().UnixNano())
	if spare := all.add(conn); spare != nil {
		spare.drop()
	}
	return conn, nil
}

// add returns the connection to drop, if there are too many now: of the peer with the most, the one that has been idle longest.
func (all *connections) add(conn *connection) (spare *connection) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.open[conn] = true
	all.byPeer[conn.peer]++
	if len(all.open) <= all.maxOpen {
		return nil
	}
	spare = conn
	for other := range all.open {
		more := all.byPeer[other.peer] - all.byPeer[spare.peer]
		if other.places.Load() == 0 && (more > 0 || more == 0 && other.lastUsed.Load() < spare.lastUsed.Load()) {
			spare = other
		}
	}
	return spare
}

func (all *connections) remove(conn *connection) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if !all.open[conn] {
		return
	}
	delete(all.open, conn)
	if all.byPeer[conn.peer]--; all.byPeer[conn.peer] == 0 {
		delete(all.byPeer, conn.peer)
	}
}

// noteUnread returns the connections to drop, oldest first, so that unread answers keep within their share of memory and of calls.
func (all *connections) noteUnread(answer unreadAnswer) (excess []unreadAnswer) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if !slices.Contains(all.unread, answer) {
		all.unread = append(all.unread, answer)
	}
	size, calls := 0, 0
	for i, waiting := range slices.Backward(all.unread) {
		size, calls = size+waiting.size, calls+int(waiting.conn.places.Load())
		if isNewest := i == len(all.unread)-1; !isNewest && (size > maxUnreadBytes || calls > all.maxUnreadCalls) {
			excess, all.unread = all.unread[:i+1], slices.Clone(all.unread[i+1:])
			break
		}
	}
	return excess
}

func (all *connections) forgetUnread(answer unreadAnswer) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.unread = slices.DeleteFunc(all.unread, func(other unreadAnswer) bool { return other == answer })
}

type connection struct {
	net.Conn
	all  *connections
	peer string
	// places counts the calls in progress, and the stream, that answer on this connection.
	places   atomic.Int32
	lastUsed atomic.Int64
}

type connectionKey struct{}

func withConnection(ctx context.Context, conn net.Conn) context.Context {
	if secured, ok := conn.(*tls.Conn); ok {
		conn = secured.NetConn()
	}
	return context.WithValue(ctx, connectionKey{}, conn)
}

func connectionOf(r *http.Request) *connection {
	return r.Context().Value(connectionKey{}).(*connection)
}

// Write times the client's reading alone. A deadline for the whole request would have to allow for the longest call too.
func (c *connection) Write(data []byte) (int, error) {
	answer, written := unreadAnswer{c, len(data)}, 0
	for waited, progressed := false, time.Now(); ; waited = true {
		now := time.Now()
		c.lastUsed.Store(now.UnixNano())
		_ = c.SetWriteDeadline(now.Add(unreadAfter)) // it fails only where the write does too
		n, err := c.Conn.Write(data[written:])
		if written += n; !errors.Is(err, os.ErrDeadlineExceeded) {
			return written, err
		}
		if !waited {
			defer c.all.forgetUnread(answer)
		}
		if n > 0 {
			progressed = time.Now()
		} else if now.Sub(progressed) > stallTimeout {
			c.drop()
			return written, err
		}
		for _, excess := range c.all.noteUnread(answer) {
			excess.conn.drop()
		}
	}
}

// drop also throws away what the system has yet to send.
func (c *connection) drop() {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = c.Close() // it may be closed already
}

func (c *connection) Close() error {
	c.all.remove(c)
	return c.Conn.Close()
}

// CloseWrite lets net/http get a refusal to a client that is still sending.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
