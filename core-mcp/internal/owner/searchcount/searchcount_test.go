package searchcount_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/searchcount"
)

// failingStore takes so many counts, and then no more.
type failingStore struct {
	takes  int
	stored map[string]int
}

func (s *failingStore) AddSearches(_ context.Context, key searchcount.Key, searches int) error {
	if s.takes--; s.takes < 0 {
		return errors.New("the database is down")
	}
	s.stored[key.Day.String()+" "+key.Channel] += searches
	return nil
}

func TestAFlushThatFailsHalfwayLosesNothingAndCountsNothingTwice(t *testing.T) {
	store := &failingStore{takes: 1, stored: map[string]int{}}
	counter := &searchcount.Counter{Store: store}
	for i, channel := range []string{"claude", "page", "claude", "claude"} {
		counter.Count(channel, time.Date(2027, 3, 1, 21+i, 30, 0, 0, time.UTC))
	}
	require.Error(t, counter.Flush(t.Context()))
	store.takes = 10
	require.NoError(t, counter.Flush(t.Context()))
	require.NoError(t, counter.Flush(t.Context()))
	assert.Equal(t, map[string]int{"2027-03-01 claude": 2, "2027-03-01 page": 1, "2027-03-02 claude": 1}, store.stored)
}
