package tools

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

func TestARefusalReachesClientsAsItsKindAndValues(t *testing.T) {
	euros := hotel.Currency{Code: "EUR", Digits: 2}
	stay := hotel.Stay{Arrival: hotel.Date(2027, 7, 1), Departure: hotel.Date(2027, 7, 3)}
	for want, refused := range map[string]*refusal.Error{
		`{"kind": "feeChanged", "code": "ERR_PRICE_CHANGED", "field": "expectedFee", "fee": 12.5,
		  "values": {"fee": {"amount": 12.5, "currency": "EUR"}, "expected": 0}}`: refusal.PriceChanged.
			New("feeChanged", "fee", euros.Amount(1250), "expected", 0.0).In("expectedFee"),
		`{"kind": "kindFull", "code": "ERR_ROOM_BOOKED",
		  "values": {"room": "Suite", "night": "", "more": 0, "takenBy": [], "stay": {"arrival": "2027-07-01", "departure": "2027-07-03"}}}`: refusal.RoomBooked.
			New("kindFull", "room", "Suite", "stay", stay, "night", "", "takenBy", []string(nil), "more", 0),
		`{"kind": "tooManyBookings", "code": "ERR_RATE_LIMITED", "retryAfterSeconds": 2, "values": {"minutes": 1}}`: refusal.RateLimited.
			New("tooManyBookings", "minutes", 1).After(1100 * time.Millisecond),
		`{"kind": "unknownExtra", "code": "ERR_INVALID_INPUT", "field": "extras", "values": {"choices": [], "given": "` +
			strings.Repeat("é", longestValue) + `"}}`: refusal.Invalid("extras", "unknownExtra", "given", strings.Repeat("é", 999), "choices", []string(nil)),
	} {
		encoded, err := json.Marshal(publish(refused))
		require.NoError(t, err)
		var got map[string]any
		require.NoError(t, json.Unmarshal(encoded, &got))
		require.NotEmpty(t, got["error"])
		delete(got, "error")
		encoded, _ = json.Marshal(got)
		require.JSONEq(t, want, string(encoded))
	}
}
