package lifecycle

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
)

func TestOnlyARefusalForLackOfARoomSaysThatItIsGone(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "").open("")
	in.there.Set(func(w *fakes.Beds24Ways) { w.TerseRefusals = true })
	staff := in.clerk()
	attention := func() string { return staff.Call("get_attention", harness.Args{}).Text }
	ana := in.book(double, 20, "ana@example.com")

	gone := in.agreed("create_booking", stay(suite, 14, "ben@example.com"))
	in.sellThere(theirSuite, 15, 1)
	assert.Equal(t, "roomGone", in.Refused(fault.RoomBooked, "create_booking", gone).Kind)
	assert.NotContains(t, attention(), "turned away")

	in.there.Always(posting, fakes.RefusedItem(0))
	assert.Equal(t, "managerRejected", in.Refused(fault.InvalidState, "create_booking", in.agreed("create_booking", stay(double, 14, "ben@example.com"))).Kind)
	longer := in.agreed("modify_booking", ana.key().With(harness.Args{"departure": date(23)}))
	assert.Equal(t, "managerRejected", in.Refused(fault.InvalidState, "modify_booking", longer).Kind)
	assert.Contains(t, attention(), "arrival: invalid")
	in.mail.Await(desk, "turned a guest away")

	in.there.Recover()
	var back atomic.Bool
	in.there.Draw(posting, func() fakes.Beds24Glitch {
		if back.Load() {
			return fakes.RefusedItem(0)
		}
		return fakes.Down
	})
	late := in.book(double, 14, "late@example.com")
	back.Store(true)
	in.Must("sync")
	assert.Contains(t, in.mail.Await(late.email, "could not confirm").Text, "did not accept")
	assert.Equal(t, "rejected", in.get(late).RoomCheck)
	in.quiet()
	assert.Len(t, in.mail.To(desk, "turned a guest away"), 1)

	in.there.Recover()
	in.book(double, 14, "cleo@example.com")
	assert.NotContains(t, attention(), "turned away")
	in.has(place(theirDouble, 14, 16), place(theirDouble, 20, 22))
}

func TestAGuestWhoseHoldGivesWayIsToldWhy(t *testing.T) {
	t.Parallel()
	in := newManagedInn(t, "", "guarantee: email").open("")
	ana := in.book(suite, 14, "ana@example.com")
	in.there.Edit(in.ours()[0].ID, func(b *fakes.Beds24Booking) { b.Status = "cancelled" })
	in.sellThere(theirSuite, 15, 2)
	assert.NotContains(t, in.Must("sync"), "OVERBOOKED")
	assert.Contains(t, in.mail.Await(ana.email, "hold has expired").Text, "sold elsewhere")
	assert.Equal(t, "expired", in.get(ana).Status)
	in.has()
	in.Must("check")
}
