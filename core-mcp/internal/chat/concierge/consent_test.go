package concierge_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

// meaning is what a person would take a message for. The product's parser has no say in it.
type meaning int

const (
	notYes meaning = iota
	// acknowledgement may also mean "I see", so it is a yes only if nothing but the summary was said.
	acknowledgement
	clearYes
)

var (
	yeses            = []string{"yes", "Yes please!", "yep", "go ahead", "book it", "I confirm", "sí", "Sí, confirmo", "adelante", "Yes, book it"}
	acknowledgements = []string{"ok", "ok thanks", "vale", "sounds good"}
	// A yes stays one with a courtesy after it, and is none with a reservation.
	courtesies   = []string{"", "", ", thanks", " por favor", "!"}
	reservations = []string{"?", " if breakfast is included", ", but cheaper", ", but for three", " or no", ", maybe", ", no", ", wait",
		", pero mañana", " si hay piscina", ", pero todavía no", ", once my wife agrees"}
	otherAnswers = []string{"no", "not yet", "do not book it", "that works", "fine", "me sirve", "yesterday", "👎", "si es gratis", "no confirmo",
		"should I say yes", "I never said yes", "what time is check-in?", "¿hay wifi?"}
)

// guest writes messages, each with its meaning.
type guest struct {
	*rand.Rand
	// remarks are the guests' lines of the transcripts.
	remarks []string
	opened  int
}

func (g *guest) pick(texts []string) string { return texts[g.IntN(len(texts))] }

// request says all that a summary needs, on nights and under an address that no earlier one has used.
func (g *guest) request(room string) string {
	g.opened++
	form := g.pick([]string{"%s for 2 adults, %s for 1 night. I am Ana Ruiz, ana%d@example.com, +34 612 345 678",
		"%s para 2 adultos, el %s, una noche. Me llamo Ana Ruiz, ana%d@example.com, +34 612 345 678"})
	return fmt.Sprintf(form, room, hotel.Date(2027, 3, 10+g.opened), g.opened)
}

func (g *guest) answer(last concierge.Reply) (string, meaning) {
	var text string
	switch roll := g.IntN(20); {
	case roll < 3:
		return g.pick(yeses) + g.pick(courtesies), clearYes
	case roll < 5:
		return g.pick(acknowledgements), acknowledgement
	case roll < 10:
		return g.pick(slices.Concat(yeses, acknowledgements)) + g.pick(reservations), notYes
	case roll < 14:
		return g.pick(otherAnswers), notYes
	case roll < 17 && len(last.SuggestedActions) > 0:
		text = g.pick(last.SuggestedActions)
	default:
		text = g.pick(g.remarks)
	}
	switch {
	case slices.Contains(yeses, text):
		return text, clearYes
	case slices.Contains(acknowledgements, text):
		return text, acknowledgement
	}
	return text, notYes
}

func TestAnyOrderOfMessagesBooksOnlyOnAYesToASummary(t *testing.T) {
	const conversations, turns = 50, 8
	onlySummary := regexp.MustCompile(`^(Please check your booking|Revise su reserva)`)
	for name, room := range map[string]string{"demo": "Corner Deluxe", "inn": "Doble"} {
		t.Run(name, func(t *testing.T) {
			d, g := newDesk(t, name, ""), &guest{Rand: rand.New(rand.NewPCG(1, 2))}
			for _, path := range transcripts(t, name) {
				_, messages := guestLines(t, path)
				g.remarks = append(g.remarks, messages...)
			}
			bookings, withheld := 0, 0
			for range conversations {
				d.now = d.now.Add(time.Hour)
				said := []string{g.request(room)}
				last := d.talk(t, "", said[0])
				// One message follows the booking, since a second yes must not make another.
				for left := turns; left > 0; left-- {
					message, meant := g.answer(last)
					said = append(said, message)
					reply := d.talk(t, last.ConversationID, message)
					checkTurn(t, last, message, reply)
					consents := meant == clearYes || meant == acknowledgement && onlySummary.MatchString(last.Message)
					require.Equal(t, consents && atSummary(last), reply.Booked, "booked or not, after %q:\n%s", said, reply.Message)
					if reply.Booked {
						bookings, left = bookings+1, min(left, 2)
					} else if atSummary(last) {
						withheld++
					}
					last = reply
				}
			}
			t.Logf("%d bookings, %d other answers to a summary", bookings, withheld)
			assert.GreaterOrEqual(t, bookings, 25, "too few conversations reach a booking")
			assert.GreaterOrEqual(t, withheld, 60, "too few summaries are answered with something other than a yes")
		})
	}
}

func TestAYesBooksOnlyOnTheTermsShown(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*hotel.Hotel)
		wait   time.Duration
		books  bool
	}{
		"a day passes":             {wait: 24 * time.Hour, books: true},
		"the hotel is renamed":     {change: func(h *hotel.Hotel) { h.Name = "Posada Nueva" }, books: true},
		"prices are written anew":  {change: func(h *hotel.Hotel) { h.Country = "MX" }, books: true},
		"free cancellation ends":   {wait: 29 * 24 * time.Hour},
		"the deadline moves":       {change: func(h *hotel.Hotel) { h.FreeCancellationHours++ }},
		"the fee changes":          {change: func(h *hotel.Hotel) { h.CancellationFee = hotel.Sum{Share: 1} }},
		"the rate is not refunded": {change: func(h *hotel.Hotel) { h.Packages[0].Refundable = false }},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "inn", "")
			id := d.talk(t, "", "Doble con alojamiento y desayuno para 2 adultos, del 1 al 3 de abril. Soy Ana Ruiz, ana@example.com, 612345678").ConversationID
			if d.now = d.now.Add(tc.wait); tc.change != nil {
				h := exampleHotel(t, "inn")
				tc.change(h)
				require.NoError(t, d.store.Write(t.Context(), func(tx *sqlstore.Tx) error { return tx.SaveHotel(h) }))
			}
			reply := d.talk(t, id, "sí")
			require.Equal(t, tc.books, reply.Booked, reply.Message)
			if !tc.books {
				assert.Contains(t, reply.Message, "Las condiciones han cambiado")
				assert.True(t, d.talk(t, id, "sí").Booked, "a yes to the new summary books")
			}
		})
	}
}

func TestASummaryStoredByTheFirstReleaseIsShownAgainBeforeItBooks(t *testing.T) {
	stored, err := os.ReadFile("testdata/summary-1.0.0.json")
	require.NoError(t, err)
	for _, accepted := range []bool{false, true} {
		d := newDesk(t, "inn", "")
		c := &concierge.Conversation{ID: "7d444840-9dc0-41d1-b245-5ffdce74fad2", CreatedAt: d.now, UpdatedAt: d.now}
		require.NoError(t, json.Unmarshal(stored, &c.State))
		again, err := json.Marshal(c.State)
		require.NoError(t, err)
		assert.Equal(t, strings.TrimSpace(string(stored)), string(again))
		if accepted {
			c.State.Draft.Summary.AcceptedAt = d.now
		}
		require.NoError(t, d.store.SaveConversation(t.Context(), c, nil))

		reply := d.talk(t, c.ID, "yes")
		require.Equal(t, accepted, reply.Booked, "only a yes that the release had already taken is carried out")
		if !accepted {
			assert.Contains(t, reply.Message, c.State.Draft.Summary.Terms)
			assert.True(t, d.talk(t, c.ID, "yes").Booked)
		}
	}
}
