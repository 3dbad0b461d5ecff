package staff

import (
	"database/sql"
	"fmt"
	"math"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const zenobia, formerAddress = "Zenobia.Q@forgotten.example", "zq@earlier.example"

const pastStay = "room,arrival,departure,guest,email\n11,2027-02-10,2027-02-12,Zenobia Quillfeather," + zenobia

var traceOfZenobia = regexp.MustCompile(`(?i)zenobia|quillfeather|forgotten\.example|earlier\.example|612\D?987\D?345|feather pillows`)

func TestAnErasedGuestIsInNoTable(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		// Both quote what they refuse, so that failed jobs keep her details in the database.
		mail, pms := fakes.StartSMTP(t), fakes.StartChannelManager(t)
		mail.Refuse(fakes.Everyone, 550)
		pms.RefusePushes(math.MaxInt, http.StatusUnprocessableEntity)
		in := openInn(t, db, append(mail.Settings(), pms.Settings()...)...)
		in.Import(`pms: { url: "` + pms.URL + `" }`)
		adapter := in.Adapter()
		numbers := leaveTraces(in, adapter)
		bystander := in.book(double, 50, 52)
		eventually(t, "a mail to give up", func() bool { return in.attention()["job"].Cause != "" })
		assert.Contains(t, in.attention()["job"].Message, " about booking BK")
		require.Subset(t, in.tablesWith(traceOfZenobia),
			[]string{"bookings", "blocks", "booking_news", "conversation_history", "conversation_emails", "missed_searches"})
		figures := func() wire.Occupancy {
			return harness.Must[wire.Occupancy](in.staff, "get_occupancy", args{"from": day(-30), "to": day(60)})
		}
		before := figures()

		erased := in.write("erase_guest", args{"email": strings.ToUpper(zenobia)}).Erased
		assert.Equal(t, &wire.Erased{Bookings: 6, ComingBookings: 3, CancelledBookings: 1, Conversations: 2}, erased)
		assert.Empty(t, in.tablesWith(traceOfZenobia))
		assert.Equal(t, before, figures())
		assert.Empty(t, traceOfZenobia.FindString(in.Must("export", "bookings")+adapter.Log.String()))
		for _, number := range numbers {
			assert.True(t, in.booking(number).Erased)
			in.guest.Refused(fault.NotFound, "get_booking", harness.Key(number, zenobia))
		}
		assert.Equal(t, emma, in.booking(bystander).GuestsOwnWords.Email)

		in.importBookings(pastStay)
		adapter.Stop()
		assert.Empty(t, in.tablesWith(traceOfZenobia), "neither the old table nor the waiting jobs bring her back")
		if !strings.HasPrefix(db, "postgres") {
			for _, path := range []string{db, db + "-wal"} {
				file, err := os.ReadFile(path)
				require.NoError(t, err)
				assert.Empty(t, string(traceOfZenobia.Find(file)), path)
			}
		}
	})
}

// leaveTraces takes one guest through every way into the database, and returns some of her bookings.
func leaveTraces(in *inn, adapter *harness.Adapter) (numbers []string) {
	details := args{
		"firstName": "Zenobia", "lastName": "Quillfeather", "email": zenobia, "phone": "+34 612 987 345", "numberOfAdults": 2, "specialRequests": "Feather pillows",
	}
	stay := func(offer string, arrival int) args {
		return args{"recommendationId": offer, "arrival": day(arrival), "departure": day(arrival + 2), "guestDetails": details}
	}
	changed := in.guest.Confirm("create_booking", stay(suite, 10).With(args{"guestDetails": details.With(args{"email": formerAddress})})).ConfirmationNumber
	in.guest.Confirm("modify_booking", harness.Key(changed, formerAddress).With(args{"guestDetails": args{"email": zenobia}}))
	cancelled := in.guest.Confirm("create_booking", stay(double, 1).With(args{"idempotencyKey": "zenobia-quillfeather-1"})).ConfirmationNumber
	in.guest.Confirm("cancel_booking", harness.Key(cancelled, zenobia))
	scheduled := in.guest.Confirm("schedule_booking", stay(suite, 10).With(args{"maxTotalPrice": 999})).ConfirmationNumber
	caller := details.With(args{"email": "", "phone": "+34-612-987-345"})
	byPhone := in.write("book_for_guest", stay(double, 20).With(args{"guestDetails": caller})).Booking.ConfirmationNumber
	in.importBookings(pastStay)
	in.write("block_room", args{"roomNumber": "13", "from": day(40), "to": day(41), "reason": "Kept for Zenobia Quillfeather"})

	const hello = "The suite for 2 adults, 2027-04-01 for 2 nights. My name is Zenobia Quillfeather, " + zenobia + ", +34 612 987 345"
	chat(in.t, adapter, "I want to talk to a person. My email is "+zenobia)
	require.Positive(in.t, chat(in.t, adapter, hello, "yes").ReservationCreated)

	searcher := in.Core()
	searcher.Search(day(10), day(12), args{"featurePriorities": []string{"Quillfeather suite"}})
	require.NoError(in.t, searcher.Close())
	return []string{changed, cancelled, scheduled, byPhone}
}

// chat holds one conversation, and returns its last answer.
func chat(t *testing.T, adapter *harness.Adapter, messages ...string) (answer wire.ChatResponse) {
	for _, message := range messages {
		status, body := post(t, adapter.URL+"/api/chatbot/chat", "", wire.ChatRequest{Message: message, ConversationID: answer.ConversationID})
		require.Equal(t, http.StatusOK, status, "%s", body)
		answer = harness.Decode[wire.ChatResponse](t, body)
	}
	return answer
}

// tablesWith reads every cell of every table that the database itself lists, so that a new table is searched too.
func (in *inn) tablesWith(trace *regexp.Regexp) (tables []string) {
	driver, source, list := "sqlite", in.DB+"?_pragma=busy_timeout(30000)", `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if strings.HasPrefix(in.DB, "postgres") {
		driver, source, list = "postgres", in.DB, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	db, err := sql.Open(driver, source)
	require.NoError(in.t, err)
	defer db.Close()
	all := cells(in.t, db, list)
	require.Subset(in.t, all, []string{"river_job", "receipts", "pms_outbox"})
	for _, table := range all {
		if slices.ContainsFunc(cells(in.t, db, `SELECT * FROM "`+table+`"`), trace.MatchString) {
			tables = append(tables, table)
		}
	}
	return tables
}

func cells(t *testing.T, db *sql.DB, query string) (all []string) {
	rows, err := db.Query(query)
	require.NoError(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(t, err)
	for rows.Next() {
		row := make([]any, len(columns))
		for i := range row {
			row[i] = new(any)
		}
		require.NoError(t, rows.Scan(row...))
		for _, cell := range row {
			all = append(all, fmt.Sprintf("%s", *cell.(*any)))
		}
	}
	require.NoError(t, rows.Err())
	return all
}
