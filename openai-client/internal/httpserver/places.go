package httpserver

import "sync"

// places bounds how many of something are held at once, in all and from one address.
type places struct {
	most, mostPerAddress int

	mu        sync.Mutex
	held      int
	byAddress map[string]int
}

func newPlaces(most, mostPerAddress int) *places {
	return &places{most: most, mostPerAddress: mostPerAddress, byAddress: map[string]int{}}
}

// callPlaces keeps a quarter from any one address, or a client that reads its answers
// slowly would shut everyone else out with a handful of requests.
func (c Config) callPlaces() *places {
	if c.Flood == nil {
		return newPlaces(c.MaxCalls, c.MaxCalls)
	}
	return newPlaces(c.MaxCalls, c.MaxCalls-c.MaxCalls/4)
}

// take holds a place, if the address may have one.
func (p *places) take(address string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.held >= p.most || p.byAddress[address] >= p.mostPerAddress {
		return false
	}
	p.held++
	p.byAddress[address]++
	return true
}

func (p *places) free(address string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.held--
	if p.byAddress[address]--; p.byAddress[address] == 0 {
		delete(p.byAddress, address)
	}
}
