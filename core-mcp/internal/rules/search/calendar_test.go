package search_test

import (
	"errors"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// doublesLeft is how many of the inn's six doubles a search shows.
func doublesLeft(m *memory) int {
	for _, card := range m.find(couple()).Cards {
		if card.Kind.ID == "double" {
			return card.RoomsLeft
		}
	}
	return 0
}

func TestTheNextSearchSeesEachWrite(t *testing.T) {
	m := inn(t)
	assert.Equal(t, 6, doublesLeft(m))
	booked := m.write(m.claim("11", arrival, departure))
	assert.Equal(t, 5, doublesLeft(m))
	booked.Room = "21"
	m.write(booked)
	assert.Equal(t, 6, doublesLeft(m))
	m.book(arrival, departure, "11", "12", "13", "14", "15", "16")
	assert.Equal(t, 0, doublesLeft(m))
}

func TestAHoldEndsWithoutAWrite(t *testing.T) {
	m := inn(t)
	lapsing, confirmed := m.claim("11", arrival, departure), m.claim("12", arrival, departure)
	lapsing.HoldUntil, confirmed.HoldUntil = noon.Add(time.Hour), noon.Add(time.Hour)
	lapsing, confirmed = m.write(lapsing), m.write(confirmed)
	assert.Equal(t, 4, doublesLeft(m))

	confirmed.HoldUntil = time.Time{}
	m.write(confirmed)
	m.set(func() { m.now = lapsing.HoldUntil.Add(-time.Second) })
	assert.Equal(t, 4, doublesLeft(m))
	m.set(func() { m.now = lapsing.HoldUntil })
	assert.Equal(t, 5, doublesLeft(m))

	lapsing.HoldUntil = time.Time{}
	m.write(lapsing)
	assert.Equal(t, 4, doublesLeft(m), "a late payment takes the room again")
}

func TestBookingsOutliveAnImportAndAChangeOfDate(t *testing.T) {
	m := inn(t)
	m.book(arrival, departure, "11")
	assert.Equal(t, 5, doublesLeft(m))

	grown := inn(t).hotel
	grown.Kinds[1].Numbers = append(grown.Kinds[1].Numbers, "17", "18")
	m.set(func() { m.hotel = grown })
	m.book(arrival, departure, "18")
	assert.Equal(t, 6, doublesLeft(m))

	m.set(func() { m.now = noon.AddDate(0, 0, 14) })
	assert.Equal(t, 6, doublesLeft(m))
}

func TestRoomsLeftCountsWhatMovesCanFree(t *testing.T) {
	for pinned, want := range map[bool]int{false: 3, true: 0} {
		m := inn(t)
		for i, room := range []string{"11", "12", "13", "14", "15", "16"} {
			claim := m.claim(room, "2027-03-14", "2027-03-16")
			if i%2 == 0 {
				claim = m.claim(room, "2027-03-16", "2027-03-18")
			}
			claim.Pinned = pinned
			m.write(claim)
		}
		assert.Equal(t, want, doublesLeft(m))
	}
}

func TestADatabaseThatIsDownGivesTheLastSnapshot(t *testing.T) {
	m := inn(t)
	down := func() error { return errors.New("connection refused") }
	m.set(func() { m.afterRead = down })
	_, err := m.engine.Find(t.Context(), couple(), nil)
	require.Error(t, err, "there is no snapshot yet")

	m.set(func() { m.afterRead = nil })
	assert.False(t, m.find(couple()).Stale)

	m.set(func() { m.afterRead = down })
	result := m.find(couple())
	assert.NotEmpty(t, result.Cards)
	assert.True(t, result.Structured().Stale)
	assert.Contains(t, result.Structured().Message, "Availability may have changed.")
	assert.Contains(t, result.Text(), "Availability may have changed.")
}

func TestAHungReadHoldsUpNeitherAnswersNorRecovery(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := inn(t)
		m.find(couple())
		hung := make(chan struct{})
		m.set(func() { m.afterRead = func() error { <-hung; return nil } })
		began := time.Now()
		assert.True(t, m.find(couple()).Stale)
		assert.Equal(t, 2*time.Second, time.Since(began))

		m.set(func() { m.afterRead = nil })
		m.book(arrival, departure, "11")
		time.Sleep(4 * time.Second)
		assert.Equal(t, 5, doublesLeft(m))

		close(hung)
		synctest.Wait()
		m.set(func() { m.afterRead = func() error { return errors.New("down again") } })
		assert.Equal(t, 5, doublesLeft(m), "the old read does not turn the snapshot back")
	})
}

func TestASearchNeverSharesAReadThatBeganBeforeIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := inn(t)
		m.set(func() { m.afterRead = func() error { time.Sleep(time.Second / 2); return nil } })
		var searches sync.WaitGroup
		for booked := 1; booked <= 6; booked++ {
			m.book(arrival, departure, strconv.Itoa(10+booked))
			searches.Go(func() { assert.LessOrEqual(t, doublesLeft(m), 6-booked) })
			time.Sleep(time.Second / 5)
		}
		searches.Wait()
	})
}
