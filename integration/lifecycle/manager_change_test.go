package lifecycle

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

// stayLonger asks for two more nights in the only suite while the channel manager does not answer.
func (in managedInn) stayLonger(g guest) harness.Args {
	in.t.Helper()
	longer := in.agreed("modify_booking", g.key().With(harness.Args{"departure": date(18)}))
	asked := harness.Must[wire.BookingResult](in.Client, "modify_booking", longer)
	require.Equal(in.t, []any{"pending", false, g.Details}, []any{asked.Status, asked.BookingConfirmed, asked.Details})
	require.Equal(in.t, []any{date(18), 880.0}, []any{asked.PendingChange.Departure, asked.PendingChange.TotalPrice})
	assert.Contains(in.t, asked.Message, "follows by email")
	return longer
}

func TestAChangeThatGetsNoAnswerIsPendingAndThenMadeOnce(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		in := newManagedInn(t, location, "").open("")
		ana := in.book(suite, 14, "ana@example.com")
		in.there.Next(posting, fakes.LostReply)
		in.there.Always("GET /bookings", fakes.Down)
		longer := in.stayLonger(ana)
		assert.Zero(t, in.there.Free(theirSuite, date(17)), "the nights were taken, and only the answer was lost")

		assert.Equal(t, "pending", harness.Must[wire.BookingResult](in.Client, "modify_booking", longer).Status, "a repeat")
		other := in.agreed("modify_booking", ana.key().With(harness.Args{"departure": date(17)}))
		assert.Equal(t, "managerSilent", in.Refused(fault.InvalidState, "modify_booking", other).Kind)
		in.Confirm("modify_booking", ana.key().With(harness.Args{"addRequest": "A cot, please"}))
		meanwhile := in.get(ana)
		require.Equal(t, []any{"confirmed", date(16), date(18)}, []any{meanwhile.Status, meanwhile.Details.Departure, meanwhile.PendingChange.Departure})

		in.there.Recover()
		in.Must("sync")
		in.has(place(theirSuite, 14, 18))
		now := in.get(ana)
		assert.Equal(t, []any{date(18), 880.0, "A cot, please"}, []any{now.Details.Departure, now.Details.TotalPrice, now.Details.SpecialRequests})
		assert.Nil(t, now.PendingChange)
		in.quiet()
		mails := in.mail.To(ana.email, "has been changed")
		require.Len(t, mails, 2)
		assert.Contains(t, mails[1].Text, "880.00")
		in.Must("check")
	})
}

func TestAPendingChangeThatCannotBeMadeLeavesTheBookingAsItWas(t *testing.T) {
	t.Parallel()
	for told, meanwhile := range map[string]func(managedInn){
		"sold elsewhere": func(in managedInn) { in.sellThere(theirSuite, 17, 1) },
		"as you agreed to it": func(in managedInn) {
			in.Import("rates: [{ from: " + date(16) + ", to: " + date(18) + ", percent: 50 }]")
		},
		"in time": func(in managedInn) {
			_, err := in.db.Exec(`UPDATE bookings SET pending_change = REPLACE(pending_change, '"until":"2', '"until":"1')`)
			require.NoError(in.t, err)
			in.Run("sync")
			in.mail.Await("ana@example.com", "could not change")
		},
	} {
		t.Run(told, func(t *testing.T) {
			t.Parallel()
			in := newManagedInn(t, "", "").open("")
			ana := in.book(suite, 14, "ana@example.com")
			in.there.Always("", fakes.Down)
			in.stayLonger(ana)
			meanwhile(in)
			in.there.Recover()
			in.Run("sync")

			assert.Contains(t, in.mail.Await(ana.email, "could not change").Text, told)
			in.has(place(theirSuite, 14, 16))
			assert.Equal(t, ana.Details, in.get(ana).Details)
			assert.Nil(t, in.get(ana).PendingChange)
			in.quiet()
			assert.Len(t, in.mail.To(ana.email, ""), 2)
			in.Must("check")
		})
	}
}

func TestAskingForTheOldDatesAgainWithdrawsAPendingChange(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	ana := in.book(suite, 14, "ana@example.com")
	in.there.Next(posting, fakes.LostReply)
	in.there.Always("GET /bookings", fakes.Down)
	in.stayLonger(ana)
	back := ana.key().With(harness.Args{"departure": date(16)})
	assert.Contains(t, in.Call("modify_booking", back).Text, "would be given up")
	require.NotNil(t, in.get(ana).PendingChange, "that was a rehearsal")
	assert.Contains(t, in.Confirm("modify_booking", back).Message, "is given up")

	in.there.Recover()
	in.Must("sync")
	in.has(place(theirSuite, 14, 16))
	assert.Equal(t, ana.Details, in.get(ana).Details)
	in.quiet()
	assert.Empty(t, in.mail.To(ana.email, "change"))
	in.Must("check")
}

func TestCancellingEndsAPendingChangeAndGivesItsNightsBack(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	ana := in.book(suite, 14, "ana@example.com")
	in.there.Next(posting, fakes.LostReply)
	in.there.Always("GET /bookings", fakes.Down)
	in.stayLonger(ana)
	assert.Nil(t, in.Confirm("cancel_booking", ana.key()).PendingChange)
	in.there.Recover()
	in.Must("sync")
	in.has()
	in.quiet()
	assert.Empty(t, in.mail.To(ana.email, "change"))
}
