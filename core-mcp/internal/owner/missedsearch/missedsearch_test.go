package missedsearch

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// storeFunc is a Store that can only be added to.
type storeFunc struct {
	Store
	add func(map[Key]int) error
}

func (s storeFunc) AddMisses(_ context.Context, counts map[Key]int, _ hotel.Day) error {
	return s.add(counts)
}

func wish(words ...string) *search.Result { return &search.Result{Unknown: words} }

func TestSearchesGoOnWhileTheStoreHangsAndNoCountIsLost(t *testing.T) {
	entered, answer := make(chan map[Key]int), make(chan error)
	counter := &Counter{Store: storeFunc{add: func(counts map[Key]int) error {
		entered <- counts
		return <-answer
	}}}
	flushed := make(chan error)
	flush := func() { flushed <- counter.Flush(t.Context()) }

	counter.Observe(wish("Sauna"))
	go flush()
	<-entered
	var searches sync.WaitGroup
	for range 50 {
		searches.Go(func() { counter.Observe(wish("sauna", "ana@example.com", "call 5550123")) })
	}
	searches.Wait()
	answer <- errors.New("the database is down")
	require.Error(t, <-flushed)

	go flush()
	require.Equal(t, map[Key]int{{Topic: ByWish, Value: "sauna"}: 51}, <-entered)
	answer <- nil
	require.NoError(t, <-flushed)
}

func TestInventedWishesCannotFillTheMemory(t *testing.T) {
	var counter Counter
	for i := range 2 * maxKeys {
		counter.Observe(wish(string(rune('一'+i)), strings.Repeat("a", maxWishLen+1)))
	}
	require.Len(t, counter.counts, maxKeys)
}
