package httpserver

import "sync"

// semaphore bounds how many of something are held at once, in all and from one address.
type semaphore struct {
	size, sizePerAddress int

	mu        sync.Mutex
	held      int
	byAddress map[string]int
}

func newSemaphore(size, sizePerAddress int) *semaphore {
	return &semaphore{size: size, sizePerAddress: sizePerAddress, byAddress: map[string]int{}}
}

// fairSemaphore keeps a quarter from any one address, which could otherwise shut everyone else out.
func (c Config) fairSemaphore(size int) *semaphore {
	if c.Flood == nil {
		return newSemaphore(size, size)
	}
	return newSemaphore(size, size-size/4)
}

// tryAcquire holds n places, if the address may have them all.
func (s *semaphore) tryAcquire(address string, n int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held+n > s.size || s.byAddress[address]+n > s.sizePerAddress {
		return false
	}
	s.held += n
	s.byAddress[address] += n
	return true
}

func (s *semaphore) release(address string, n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.held -= n
	if s.byAddress[address] -= n; s.byAddress[address] == 0 {
		delete(s.byAddress, address)
	}
}

// occupy holds n places for a request, and marks its connection as at work until they are vacated.
func (r *Request) occupy(places *semaphore, n int) bool {
	if !places.tryAcquire(r.Visitor.Address, n) {
		return false
	}
	connectionOf(r.Request).places.Add(int32(n))
	return true
}

func (r *Request) vacate(places *semaphore, n int) {
	connectionOf(r.Request).places.Add(-int32(n))
	places.release(r.Visitor.Address, n)
}
