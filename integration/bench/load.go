package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// request is a whole HTTP request that calls a tool.
func request(id int, tool string, arguments any) []byte {
	body, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": map[string]any{"name": tool, "arguments": arguments}})
	return fmt.Appendf(nil, "POST /mcp HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\n"+
		"Mcp-Protocol-Version: 2025-06-18\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
}

// caller is one kept-alive connection. It takes less of the shared cores than an http.Client would.
type caller struct {
	net.Conn
	reader *bufio.Reader
	body   bytes.Buffer
}

func dial(address string) (*caller, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	return &caller{Conn: conn, reader: bufio.NewReaderSize(conn, 16<<10)}, conn.SetDeadline(time.Now().Add(patience))
}

// send returns the JSON-RPC message of the reply, which holds until the next request.
func (c *caller) send(request []byte) (status int, message []byte, err error) {
	if _, err := c.Write(request); err != nil {
		return 0, nil, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	message = c.body.Bytes()
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		_, message, _ = bytes.Cut(message, []byte("data: {"))
		message = slices.Concat([]byte("{"), bytes.TrimSpace(message))
	}
	return response.StatusCode, message, err
}

// call is send for a request that must be served.
func (c *caller) call(request []byte) ([]byte, error) {
	status, message, err := c.send(request)
	if err == nil && status != http.StatusOK {
		err = fmt.Errorf("status %d: %.300s", status, message)
	}
	return message, err
}

// work makes a turn's nth call, and checks its reply.
type work func(c *caller, n int) error

// load is a side that keeps so many connections to the server busy.
func (b *bench) load(s *server, connections int, do work) side {
	return func() (measured sample, err error) {
		callers := make([]*caller, connections)
		for i := range callers {
			if callers[i], err = dial(s.address); err != nil {
				return sample{}, err
			}
			defer callers[i].Close()
		}
		before := s.usage()
		measured, calls, err := b.drive(connections, func(worker, n int) error { return do(callers[worker], n) })
		after := s.usage()
		measured.cpu = (after.cpu - before.cpu) / time.Duration(max(calls, 1))
		measured.resident, measured.proportional = after.resident, after.proportional
		return measured, err
	}
}

// drive has each worker make one call after another, for the length of a turn.
func (b *bench) drive(workers int, call func(worker, n int) error) (measured sample, calls int, err error) {
	var next atomic.Int64
	times, failures := make([][]time.Duration, workers), make([]error, workers)
	var working sync.WaitGroup
	began := time.Now()
	for worker := range workers {
		working.Go(func() {
			for time.Since(began) < b.turn && failures[worker] == nil {
				sent := time.Now()
				failures[worker] = call(worker, int(next.Add(1)))
				times[worker] = append(times[worker], time.Since(sent))
			}
		})
	}
	working.Wait()
	all := slices.Concat(times...)
	return summarise(all, time.Since(began)), len(all), cmp.Or(failures...)
}

func summarise(times []time.Duration, elapsed time.Duration) sample {
	if len(times) == 0 {
		return sample{}
	}
	slices.Sort(times)
	var sum time.Duration
	for _, took := range times {
		sum += took
	}
	return sample{perSecond: float64(len(times)) / elapsed.Seconds(), mean: sum / time.Duration(len(times)), p99: times[len(times)*99/100]}
}
