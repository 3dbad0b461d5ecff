package stress

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const (
	modelRooms   = 3
	modelNights  = 10
	modelClients = 6
	modelSteps   = 20
)

// step is one call. slot names the booking that it makes or concerns.
type step struct {
	tool string
	slot int
	stay stay
}

// seen is a call's outcome: its error code and, for a look-up or a search, what it showed.
type seen struct {
	code    fault.Code
	stay    stay
	offered bool
}

// calendar has each slot's stay; the zero stay is a booking that is not, or no longer, there.
type calendar [modelClients * modelSteps]stay

// fits is all that the model knows of rooms: with rearranging, a stay fits whenever no night is full.
func (c *calendar) fits(wanted stay) bool {
	for night := wanted.from; night < wanted.to; night++ {
		taken := 0
		for _, other := range c {
			if other.from <= night && night < other.to {
				taken++
			}
		}
		if taken >= modelRooms {
			return false
		}
	}
	return true
}

var hotelModel = porcupine.Model{
	Init: func() any { return calendar{} },
	Step: func(state, input, output any) (bool, any) {
		before, call := state.(calendar), input.(step)
		after, want := before, seen{}
		after[call.slot] = stay{}
		switch {
		case call.tool == "find_stay_options":
			after, want.offered = before, before.fits(call.stay)
		case call.tool == "get_booking":
			after, want.stay = before, before[call.slot]
		case call.tool != "create_booking" && before[call.slot] == stay{}:
			want.code = fault.InvalidState
		case call.tool == "cancel_booking":
		case after.fits(call.stay):
			after[call.slot] = call.stay
		default:
			after, want.code = before, fault.RoomBooked
		}
		return output == want, after
	},
}

// history is what the clients share: the calls so far, and the bookings that any of them may touch.
type history struct {
	sync.Mutex
	operations []porcupine.Operation
	slots      []int
	numbers    map[int]string
	// firstDay keeps each round on nights of its own.
	firstDay int
}

func (h *history) next(random *rand.Rand, ownSlot int) (step, harness.Args) {
	h.Lock()
	defer h.Unlock()
	from := random.IntN(modelNights)
	call := step{"create_booking", ownSlot, stay{from, min(modelNights, from+1+random.IntN(4))}}
	if len(h.slots) > 0 {
		tools := []string{"create_booking", "create_booking", "modify_booking", "modify_booking", "cancel_booking", "get_booking", "find_stay_options"}
		call.tool = tools[random.IntN(len(tools))]
	}
	if call.tool != "create_booking" {
		// Mostly recent bookings, so that clients meet on the same one.
		call.slot = h.slots[max(0, len(h.slots)-1-random.IntN(10))]
	}
	email := fmt.Sprintf("guest%d.%d@example.com", h.firstDay, call.slot)
	dated, key := stay{h.firstDay + call.stay.from, h.firstDay + call.stay.to}, harness.Key(h.numbers[call.slot], email)
	return call, map[string]harness.Args{
		"create_booking": dated.order(email), "modify_booking": key.With(dated.dates()),
		"cancel_booking": key.With(harness.Args{"confirm": true}), "get_booking": key,
		"find_stay_options": {"arrival": date(dated.from), "departure": date(dated.to), "numberOfAdults": 1},
	}[call.tool]
}

func (h *history) record(t *testing.T, client int, call step, began time.Time, result harness.Result) {
	ended := time.Since(epoch)
	h.Lock()
	defer h.Unlock()
	outcome, booked := seen{code: result.Code()}, harness.Decode[wire.BookingResult](t, result.Data)
	switch {
	case call.tool == "find_stay_options":
		outcome.offered = len(harness.Decode[wire.SearchResult](t, result.Data).Recommendations) > 0
	case call.tool == "get_booking" && booked.BookingConfirmed:
		for date(h.firstDay+outcome.stay.from) != booked.Details.Arrival {
			outcome.stay.from++
		}
		outcome.stay.to = outcome.stay.from + booked.Details.Nights
	case call.tool == "create_booking" && booked.BookingConfirmed:
		h.slots, h.numbers[call.slot] = append(h.slots, call.slot), booked.ConfirmationNumber
	}
	h.operations = append(h.operations, porcupine.Operation{ClientId: client, Input: call, Output: outcome, Call: int64(began.Sub(epoch)), Return: int64(ended)})
}

var epoch = time.Now()

func TestConcurrentHistoriesAreLinearizable(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		hotel := harness.NewHotel(t, db).Import(hotelOf(modelRooms))
		cores := []*harness.Core{hotel.Core(), hotel.Core(), hotel.Core()}
		var last *history
		rounds := few(3, 50)
		for round := range rounds {
			last = &history{numbers: map[int]string{}, firstDay: round * modelNights}
			var clients sync.WaitGroup
			for client := range modelClients {
				clients.Go(func() {
					random := rand.New(rand.NewPCG(uint64(round), uint64(client)))
					for i := range modelSteps {
						call, arguments := last.next(random, client*modelSteps+i)
						began := time.Now()
						result, err := cores[client%len(cores)].Try(call.tool, arguments)
						if assert.NoError(t, err) {
							last.record(t, client, call, began, result)
						}
					}
				})
			}
			clients.Wait()
			require.True(t, porcupine.CheckOperations(hotelModel, last.operations), "round %d: %+v", round, last.operations)
			hotel.Must("check")
		}
		moves := count(t, db, `SELECT COUNT(*) FROM receipts WHERE action = 'move_room'`)
		t.Logf("%d histories of %d calls, with %d room moves", rounds, modelClients*modelSteps, moves)

		// The control: the checker must object to one booking too many.
		oversold := last.operations
		for slot := range modelRooms + 1 {
			after := int64(time.Since(epoch)) + int64(2*slot)
			oversold = append(oversold, porcupine.Operation{Input: step{"create_booking", slot, stay{0, 1}}, Output: seen{}, Call: after, Return: after + 1})
		}
		require.False(t, porcupine.CheckOperations(hotelModel, oversold))
	})
}
