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

// callSemaphore keeps a quarter from any one address, or a client that reads its answers
// slowly would shut everyone else out with a handful of requests.
func (c Config) callSemaphore() *semaphore {
	if c.Flood == nil {
		return newSemaphore(c.MaxCalls, c.MaxCalls)
	}
	return newSemaphore(c.MaxCalls, c.MaxCalls-c.MaxCalls/4)
}

// tryAcquire holds a slot, if the address may have one.
func (s *semaphore) tryAcquire(address string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held >= s.size || s.byAddress[address] >= s.sizePerAddress {
		return false
	}
	s.held++
	s.byAddress[address]++
	return true
}

func (s *semaphore) release(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.held--
	if s.byAddress[address]--; s.byAddress[address] == 0 {
		delete(s.byAddress, address)
	}
}
