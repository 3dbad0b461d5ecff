package main

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	overloadFactor = 10
	// floodConnections is several times the adapter's default --max-calls.
	floodConnections = 1000
)

// flooding gives a flood's nth request, and checks the reply if it is served.
type flooding struct {
	what    string
	request func(n int) []byte
	check   func(message []byte, n int) error
	flags   []string
}

// overload offers ten times what the adapter has just served, and measures it again straight afterwards.
// On few cores the generator cannot offer that many searches, so rehearsals, which cost more, are flooded too.
func (b *bench) overload() error {
	h, err := b.onSQLite(usual)
	if err != nil {
		return err
	}
	var rehearsals [][]byte
	for _, gap := range usual.gaps()[:1000] {
		rehearsals = append(rehearsals, order(gap, false))
	}
	search := func(n int) []byte { return searches[n%len(searches)].request }
	for _, f := range []flooding{
		{"searches", search, checkFresh, nil},
		// The adapter does not rest a proxy's connections.
		{"searches from a proxy", search, checkFresh, []string{"--trusted-proxies", "127.0.0.1"}},
		{"rehearsals", func(n int) []byte { return rehearsals[n%len(rehearsals)] }, func(message []byte, _ int) error {
			if !bytes.Contains(message, []byte(`"status":"rehearsal"`)) {
				return fmt.Errorf("not a rehearsal: %.400s", message)
			}
			return nil
		}, nil},
	} {
		if err := b.overloadWith(h, f); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) overloadWith(h *hotel, f flooding) error {
	s, err := b.launch(b.adapter(h.location, f.flags...))
	if err != nil {
		return err
	}
	defer s.stop()
	calm := b.load(s, connections, func(c *caller, n int) error {
		message, err := c.call(f.request(n))
		if err != nil {
			return err
		}
		return f.check(message, n)
	})
	// No later turn is free of the floods before it, so every round is held against this one.
	var before sample
	for range 2 {
		if before, err = calm(); err != nil {
			return err
		}
	}
	var offered, served, shed, after series
	for range b.rounds {
		in, out, err := b.flood(s, f, overloadFactor*before.perSecond)
		if err != nil {
			return err
		}
		recovered, err := calm()
		if err != nil {
			return err
		}
		offered = append(offered, sample{perSecond: in.perSecond + out.perSecond})
		served, shed, after = append(served, in), append(shed, out), append(after, recovered)
	}
	normal, name := slices.Repeat(series{before}, b.rounds), "Flood of "+f.what
	b.table.add(name+": offered, what it can serve", rate, offered, normal, goal{})
	b.table.add(name+": served, before", rate, served, normal, atLeast(0.7))
	b.table.add(name+": time to a 503, to an answer", meanTime, shed, served, goal{})
	b.table.add(name+": memory (RSS), before", memory, served, normal, goal{})
	b.table.add(name+": served straight after, before", rate, after, normal, goal{})
	return nil
}

// flood sends each request when it is due, as long as a connection is free for it.
func (b *bench) flood(s *server, f flooding, perSecond float64) (served, shed sample, err error) {
	due, failures := make(chan int), make([]error, floodConnections)
	var mu sync.Mutex
	times := map[int][]time.Duration{}
	call := func(c *caller, n int) error {
		sent := time.Now()
		status, message, err := c.send(f.request(n))
		took := time.Since(sent)
		mu.Lock()
		times[status] = append(times[status], took)
		mu.Unlock()
		if err != nil || status == http.StatusServiceUnavailable {
			return err
		}
		return f.check(message, n)
	}
	var calling sync.WaitGroup
	for i := range floodConnections {
		c, err := dial(s.address)
		if err != nil {
			close(due)
			return served, shed, err
		}
		defer c.Close()
		calling.Go(func() {
			for n := range due {
				failures[i] = cmp.Or(failures[i], call(c, n))
			}
		})
	}
	began := time.Now()
	for n := 0; time.Since(began) < b.turn; n++ {
		time.Sleep(time.Duration(float64(n)/perSecond*float64(time.Second)) - time.Since(began))
		due <- n
	}
	close(due)
	calling.Wait()
	elapsed := time.Since(began)
	served, shed = summarise(times[http.StatusOK], elapsed), summarise(times[http.StatusServiceUnavailable], elapsed)
	served.resident = s.usage().resident
	return served, shed, cmp.Or(failures...)
}
