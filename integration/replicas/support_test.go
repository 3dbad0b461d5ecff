// Package replicas runs several adapters on one PostgreSQL, as a hotel that has outgrown one machine does.
package replicas

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

// The doubles are fought over, so that bookings move. Only the loft sleeps four.
const (
	hotelFile = `
hotel: {name: Replica Inn, timezone: UTC, currency: EUR, bookingHorizonDays: 1800}
rooms:
  - {id: double, numbers: ["1", "2", "3", "4"], capacity: 2, rate: 100}
  - {id: loft, number: "9", capacity: 4, rate: 100}`
	doubles    = 4
	nightPrice = 100
)

// stay is nights counted from 1 June 2027, as a half-open range.
type stay struct{ from, to int }

func date(day int) string {
	return time.Date(2027, time.June, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

func (s stay) search(adults int) harness.Args {
	return harness.Args{"arrival": date(s.from), "departure": date(s.to), "numberOfAdults": adults}
}

func (s stay) agreed() harness.Args {
	return harness.Args{"arrival": date(s.from), "departure": date(s.to), "confirm": true, "expectedTotal": (s.to - s.from) * nightPrice}
}

func (s stay) order(kind, email string) harness.Args {
	return s.agreed().With(harness.Args{"recommendationId": "standard_" + kind, "guestDetails": harness.Guest(email), "idempotencyKey": "key-of-" + email})
}

// answer is what came back from /mcp. The SDK's client would end its session at the first 502 or 503.
type answer struct {
	status     int
	retryAfter string
	code       fault.Code
	booking    wire.BookingResult
	search     wire.SearchResult
}

var client = &http.Client{Timeout: harness.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 200}}

func call(url, tool string, arguments harness.Args) (a answer, err error) {
	body, _ := json.Marshal(harness.Args{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": harness.Args{"name": tool, "arguments": arguments}})
	request, err := http.NewRequest(http.MethodPost, url+"/mcp", bytes.NewReader(body))
	if err != nil {
		return a, err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	response, err := client.Do(request)
	if err != nil {
		return a, err
	}
	defer response.Body.Close()
	a.status, a.retryAfter = response.StatusCode, response.Header.Get("Retry-After")
	var reply struct {
		Code   fault.Code
		Result struct{ StructuredContent json.RawMessage }
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || a.status != http.StatusOK {
		a.code = reply.Code
		return a, err
	}
	var failure fault.Error
	for _, into := range []any{&failure, &a.booking, &a.search} {
		if err := json.Unmarshal(reply.Result.StructuredContent, into); err != nil {
			return a, fmt.Errorf("%s answered %s: %w", tool, reply.Result.StructuredContent, err)
		}
	}
	a.code = failure.Code
	return a, nil
}

// openDatabase is for asking the database itself, not the program under test.
func openDatabase(t *testing.T, url string) *sql.DB {
	db, err := sql.Open("postgres", url)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func count(t *testing.T, db *sql.DB, query string) (n int) {
	t.Helper()
	require.NoError(t, db.QueryRow(query).Scan(&n))
	return n
}

// newsFor has, for each message to an address, the id of the event that it tells of.
func newsFor(server *fakes.SMTP, address string) (news []string) {
	for _, mail := range server.To(address, "") {
		id, _, _ := strings.Cut(strings.TrimPrefix(mail.Header.Get("Message-ID"), "<"), ".")
		news = append(news, id)
	}
	return news
}
