package nearby

import (
	"slices"
	"sync"
	"time"
)

const (
	memoryLasts      = 30 * time.Minute
	maxConversations = 5000
	maxLocations     = 5
)

// conversation is whose memory a search uses. The caller is part of it, so that
// knowing another person's conversation id is not enough to read their places.
type conversation struct{ caller, id string }

// history is what a conversation has said so far.
type history struct {
	key  conversation
	used time.Time
	// locations holds its last few places, the latest first.
	locations []location
	// business is the name of its last first result, for "near that restaurant".
	business string
	// pending is a request that was answered with a question.
	pending *request
	// last is the latest request, for one that only refines it.
	last *request
}

// memory forgets a conversation when it has been idle for too long, or is the idlest of too many.
type memory struct {
	mu sync.Mutex
	// recent has the idlest first.
	recent []*history
}

func (m *memory) recall(key conversation, now time.Time) history {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.recent = slices.DeleteFunc(m.recent, func(h *history) bool { return now.Sub(h.used) >= memoryLasts })
	for _, said := range m.recent {
		if said.key == key {
			return *said
		}
	}
	return history{key: key}
}

func (m *memory) remember(said history, now time.Time) {
	if said.key.id == "" {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	said.used = now
	m.recent = append(slices.DeleteFunc(m.recent, func(h *history) bool { return h.key == said.key }), &said)
	m.recent = m.recent[max(0, len(m.recent)-maxConversations):]
}

// visit puts a place first among the conversation's places.
func (h *history) visit(latest location) {
	earlier := keep(h.locations, func(l location) bool { return keyOf(l.text) != keyOf(latest.text) })
	h.locations = append([]location{latest}, earlier[:min(len(earlier), maxLocations-1)]...)
}
