package beds24_test

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest/inn"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/integration/fakes"
)

func TestAStayComesBackAsItWasSent(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		sent := ours("5002", 1, 3)
		sent.Mark, sent.FirstName, sent.LastName, sent.Email, sent.Phone = "BK1", "Zoë", strings.Repeat("ñ", 150), "zoe@example.com", "+34 600"
		sent.Adults, sent.Children, sent.Remarks, sent.Price = 2, 1, "A cot", 40010
		outcomes, err := f.Manager.Book(f.Context(), []manager.Stay{sent}, false)
		require.NoError(f, err)
		stays, err := f.Stays(f.Context(), manager.Filter{IDs: []string{outcomes[0].ID}})
		require.NoError(f, err)
		sent.ID, sent.Channel, sent.LastName, sent.MadeAt, sent.ChangedAt = outcomes[0].ID, "Beds24", strings.Repeat("ñ", 100), f.Now, f.Now
		assert.Equal(f, []manager.Stay{sent}, stays)

		outcomes, err = f.Change(f.Context(), []manager.Stay{{ID: sent.ID, Status: manager.Cancelled}, {ID: "7", Status: manager.Cancelled}})
		require.NoError(f, err)
		assert.Equal(f, []manager.Outcome{{ID: sent.ID}, {Refusal: "id: access denied"}}, outcomes)
		stays, err = f.Stays(f.Context(), manager.Filter{ChangedSince: f.Now})
		require.NoError(f, err)
		sent.Status = manager.Cancelled
		assert.Equal(f, []manager.Stay{sent}, stays)

		_, err = f.Change(f.Context(), []manager.Stay{ours("5001", 1, 2)})
		assert.ErrorAs(f, err, new(*manager.NotDone), "without an ID it would be a new booking")
	})
}

func TestListsAreWholeAndExactWhateverTheWays(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		old := f.fake.Put(theirs(double, -60, -58))
		f.fake.Put(theirs(double, 1, 2))
		f.pass(time.Second)
		var wanted []string
		for day := range 5 {
			wanted = append(wanted, strconv.Itoa(f.fake.Put(theirs(double, day+2, day+3))))
		}
		f.fake.SetDays(5001, "2083-07-02", "2083-07-03", fakes.Beds24Day{Price: 80.1, Multiplier: 1.5, MinStay: 2, Override: "noCheckIn"})
		for name := range new(fakes.Beds24Ways).Switches() {
			f.fake.Set(func(w *fakes.Beds24Ways) { w.PageSize, *w.Switches()[name] = 2, true })
			for _, filter := range []manager.Filter{{LeavingFrom: inn.July(3)}, {ChangedSince: f.Now}, {MadeSince: f.Now.Add(time.Millisecond)}, {IDs: wanted}} {
				stays, err := f.Stays(f.Context(), filter)
				require.NoError(f, err, name)
				var got []string
				for _, stay := range stays {
					got = append(got, stay.ID)
				}
				assert.ElementsMatch(f, wanted, got, "%s: %+v", name, filter)
			}
			nights, err := f.Nights(f.Context(), july(3, 5))
			require.NoError(f, err, name)
			assert.Equal(f, []manager.Night{
				{RoomType: "5001", Day: inn.July(3), Free: 1, Price: 12015, MinStay: 2, NoArrival: true}, {RoomType: "5001", Day: inn.July(4), Free: 1},
				{RoomType: "5002", Day: inn.July(3), Free: 1}, {RoomType: "5002", Day: inn.July(4), Free: 1},
			}, nights, name)
		}
		stays, err := f.Stays(f.Context(), manager.Filter{IDs: []string{strconv.Itoa(old)}})
		require.NoError(f, err)
		assert.Len(f, stays, 1, "a past one")
	})
}

func TestAListThatIsNotWholeIsNoList(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.Set(func(w *fakes.Beds24Ways) { w.PageSize = 1 })
		f.fake.Put(theirs(double, 1, 2))
		f.fake.Put(theirs(double, 1, 2))
		failed := func(about any) {
			stays, err := f.Stays(f.Context(), manager.Filter{})
			assert.ErrorAs(f, err, new(*manager.NotDone), about)
			assert.Empty(f, stays, about)
			f.pass(time.Minute)
		}
		for _, glitch := range []fakes.Beds24Glitch{fakes.MissingPage, fakes.HTMLPage, fakes.Down, fakes.LostReply, fakes.TooMany} {
			f.fake.Next("GET /bookings", fakes.Beds24Glitch{}, glitch)
			failed(glitch)
		}
		const one = `{"id": 1, "roomId": 5001, "arrival": "2083-07-01", "departure": "2083-07-02", "status": "new"}`
		for _, body := range []string{
			``, `{}`, `[]`, `{"success": true}`, `{"success": false, "data": []}`, `{"success": true, "count": 2, "data": [` + one + `]}`,
			`{"success": true, "data": [{"id": 1}]}`, `{"success": true, "data": [` + strings.Replace(one, "new", "novel", 1) + `]}`,
			`{"success": true, "pages": {"nextPageExists": true}, "data": [` + one + `]}`,
		} {
			f.fake.Will(fakes.Replies(http.StatusOK, body))
			failed(body)
		}
	})
}

func TestAListWhosePagesShiftIsReadAgain(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		f.fake.Set(func(w *fakes.Beds24Ways) { w.PageSize, w.LatestFirst = 2, true })
		last := f.fake.Put(theirs(double, 1, 2))
		f.fake.Put(theirs(double, 2, 3))
		f.fake.Put(theirs(double, 3, 4))
		require.NoError(f, f.read(f.Manager))
		// The last booking is changed between the pages, and so moves to the first.
		f.fake.Will(nil, func(w http.ResponseWriter, _ *http.Request) {
			f.pass(time.Second)
			f.fake.Edit(last, func(*fakes.Beds24Booking) {})
			_, _ = w.Write([]byte(`{"success": true, "data": [{"id": ` + strconv.Itoa(last+1) + `}]}`))
		}, nil)
		stays, err := f.Stays(f.Context(), manager.Filter{})
		require.NoError(f, err)
		require.Len(f, stays, 3)
		assert.Equal(f, strconv.Itoa(last), stays[0].ID)
	})
}

func TestAWriteIsCalledNotDoneOnlyIfThatIsCertain(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		require.NoError(f, f.read(f.Manager))
		certain := func() bool {
			defer f.pass(time.Minute)
			_, err := f.Manager.Book(f.Context(), []manager.Stay{ours("5001", 1, 2)}, true)
			require.Error(f, err)
			return errors.As(err, new(*manager.NotDone))
		}
		for glitch, wanted := range map[fakes.Beds24Glitch]bool{
			fakes.TooMany: true, fakes.LostReply: false, fakes.LostRequest: false, fakes.GatewayTimeout: false, fakes.HTMLPage: false, fakes.Down: false,
		} {
			f.fake.Next("POST", glitch)
			assert.Equal(f, wanted, certain(), "%+v", glitch)
		}
		assert.Len(f, f.fake.Bookings(), 2, "nothing is sent twice")
		for _, body := range []string{`[]`, `[{}]`, `[{"success": true}]`, `[{"success": false, "new": {"id": "x"}}]`, `{"success": false}`} {
			f.fake.Will(fakes.Replies(http.StatusCreated, body))
			assert.False(f, certain(), body)
		}
		f.fake.Will(fakes.Replies(http.StatusBadRequest, `{"success": false, "code": 400}`))
		assert.True(f, certain())
	})
}

func TestEachStayOfAWriteHasItsOwnOutcome(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		outcomes, err := f.Manager.Book(f.Context(), []manager.Stay{ours("5002", 1, 3), ours("5002", 2, 4)}, false)
		require.NoError(f, err)
		assert.Equal(f, []manager.Outcome{{ID: strconv.Itoa(f.fake.Bookings()[0].ID)}, {Refusal: "roomId: no availability", NoRoom: true}}, outcomes)

		f.fake.Next("POST", fakes.PartialWrite)
		outcomes, err = f.Manager.Book(f.Context(), []manager.Stay{ours("5002", 2, 4)}, true)
		require.NoError(f, err)
		assert.Equal(f, []manager.Outcome{{ID: strconv.Itoa(f.fake.Bookings()[1].ID), Refusal: "code: invalid"}}, outcomes)

		named := ours("5001", 1, 2)
		named.Email = "ana@example.com"
		f.fake.Will(fakes.Replies(http.StatusCreated, `[{"success": false, "new": [], "errors": [{"message": "ana@example.com is barred"}]}]`))
		outcomes, err = f.Manager.Book(f.Context(), []manager.Stay{named}, false)
		require.NoError(f, err)
		assert.Equal(f, []manager.Outcome{{Refusal: "… is barred"}}, outcomes)
	})
}

func TestReadingLeavesCreditsForBookingsOverAllProcesses(t *testing.T) {
	onEachDatabase(t, func(f *fixture) {
		for _, documented := range []bool{false, true} {
			f.fake.Set(func(w *fakes.Beds24Ways) { w.Credits, w.DocumentedHeaders = 100, documented })
			f.fake.Will()
			var err error
			for i := 0; err == nil && i < 200; i++ {
				err = f.read(open(f.process(beds24.Settings{RefreshToken: f.fake.RefreshToken()})))
			}
			require.ErrorIs(f, err, manager.ErrNoCredits)
			assert.Len(f, f.fake.Requests(), 70)
			assert.Zero(f, f.account().SpentUntil(f.Now))
			_, err = f.Property(manager.Urgent(f.Context()))
			require.NoError(f, err)

			booked := -1
			for ; err == nil && booked < 200; booked++ {
				_, err = f.Manager.Book(f.Context(), []manager.Stay{ours("5001", 1, 2)}, false)
			}
			assert.Equal(f, 26, booked)
			assert.Len(f, f.fake.Requests(), 97, "no call is made that must fail")
			refused, _ := errors.AsType[*manager.NotDone](err)
			require.NotNil(f, refused)
			assert.WithinDuration(f, f.Now.Add(5*time.Minute), refused.RetryAt, 0)
			assert.WithinDuration(f, refused.RetryAt, f.account().SpentUntil(f.Now), 0)
			f.pass(5 * time.Minute)
		}
	})
}
