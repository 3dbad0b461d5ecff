package nearby

import (
	containers "container/list"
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

// recollection is what a conversation has said so far.
type recollection struct {
	// locations holds its last few places, the latest first.
	locations []location
	// business is the name of its last first result, for "near that restaurant".
	business string
	// pending is a request that was answered with a question.
	pending *request
}

// memory forgets a conversation when it has been idle for too long, or is the idlest of too many.
type memory struct {
	mu    sync.Mutex
	byKey map[conversation]*containers.Element
	// recent holds a *memo for each conversation, the latest first.
	recent containers.List
}

type memo struct {
	key  conversation
	used time.Time
	recollection
}

func (m *memory) recall(key conversation, now time.Time) recollection {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.forget(now)
	if element := m.byKey[key]; element != nil {
		return element.Value.(*memo).recollection
	}
	return recollection{}
}

func (m *memory) remember(key conversation, said recollection, now time.Time) {
	if key.id == "" {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byKey == nil {
		m.byKey = map[conversation]*containers.Element{}
	}
	if element := m.byKey[key]; element != nil {
		m.recent.Remove(element)
	}
	m.byKey[key] = m.recent.PushFront(&memo{key, now, said})
	m.forget(now)
}

func (m *memory) forget(now time.Time) {
	for last := m.recent.Back(); last != nil; last = m.recent.Back() {
		idlest := last.Value.(*memo)
		if m.recent.Len() <= maxConversations && now.Sub(idlest.used) < memoryLasts {
			return
		}
		m.recent.Remove(last)
		delete(m.byKey, idlest.key)
	}
}

// visit puts a place first among the conversation's places.
func (r *recollection) visit(place location) {
	locations := []location{place}
	for _, earlier := range r.locations {
		if keyOf(earlier.text) != keyOf(place.text) && len(locations) < maxLocations {
			locations = append(locations, earlier)
		}
	}
	r.locations = locations
}
