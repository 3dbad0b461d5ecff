package release

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/meta"
)

// The second half of the frozen hotel's story: it takes up all that came after 1.0.0.

const grownChannels = `
feeds:
  - { room: "11", name: Channel, url: "{outside}/feed.ics?s=SECRET-of-the-feed" }
  - { kind: attic, name: Portal, url: "{outside}/feed.ics?s=SECRET-of-the-type" }
pms: { url: "{outside}" }
channelManager: { provider: beds24, propertyId: 1234, rooms: { loft: 5001 }, prices: theirs }
`

// Each of these nights of the loft has something to be sent to Beds24 after thawing.
const (
	addedNight     = "2027-04-16"
	loftArrival    = "2027-04-20"
	unblockedNight = "2027-04-25"
	heldNight      = "2027-04-27"
)

var (
	owner     = args{"name": "Olga", "password": "the password of the frozen owner"}
	promoStay = harness.Stay("bb_attic", "2027-09-06", "2027-09-10", "promo@example.com").With(args{
		"promoCode": "again", "extraCounts": args{"BIKE": 2}, "locale": "de", "idempotencyKey": "the-key-of-the-frozen-offer",
	})
)

// grown is what that half leaves to carry on with.
type grown struct {
	promo, transfer, instalments, noShow, moved, loft, longer args
	block                                                     any
	ownersToken                                               string
}

func numberOf(key args) args { return args{"confirmationNumber": key["confirmationNumber"]} }

// atDesk calls a tool as whoever signed in last.
func (r *recorder) atDesk(tool string, arguments args) reply {
	r.t.Helper()
	return reply{r.t, r.ask(http.StatusOK, "POST /desk/call", args{"name": tool, "arguments": arguments}).at("body.structuredContent")}
}

func (r *recorder) grow(db queries) (g grown) {
	r.stop()
	r.Env = append(r.Env, r.outside.beds24.Settings()...)
	r.run(map[string]string{"hotel.yaml": read(r.t, "testdata/grown.yaml"), "sea.svg": picture}, "import", "hotel.yaml")
	r.outside.beds24.Put(fakes.Beds24Booking{
		RoomID: loftType, Arrival: "2027-04-10", Departure: "2027-04-12", NumAdult: 2, FirstName: "Ida", LastName: "Berg", Channel: "booking", Price: 300,
	})
	r.connectChannels(grownChannels)
	r.run(nil, "calendars", "--kinds")

	r.ask(http.StatusNoContent, "POST /desk/session", args{"token": staffToken})
	r.atDesk("add_account", owner.With(args{"role": "owner"}))
	r.ask(http.StatusNoContent, "POST /desk/session", owner)
	g.ownersToken = r.atDesk("add_token", args{"label": "Claude"}).at("newToken").(string)
	write := func(tool string, arguments args) reply { return r.atDesk(tool, arguments.With(confirm)) }
	write("set_rate", args{"from": "2027-09-20", "to": "2027-09-25", "rooms": []string{"attic"}, "price": 95, "replaces": true})

	g.promo = r.book("/mcp", promoStay)
	write("set_note", numberOf(g.promo).With(args{"note": "A regular."}))
	g.loft = r.book("/mcp", harness.Stay("bb_loft", loftArrival, "2027-04-22", "loft@example.com"))
	g.longer = r.book("/mcp", harness.Stay("bb_loft", "2027-04-14", addedNight, "longer@example.com"))
	db.until("bookings WHERE status = 'confirmed' AND email_key IN ('loft@example.com', 'longer@example.com')", 2)
	g.block = write("block_room", args{"roomNumber": "42", "from": unblockedNight, "to": unblockedNight}).at("id")
	write("set_restriction", args{"from": "2027-12-20", "to": "2027-12-31", "opensAt": "2127-01-01T09:00:00Z"})

	g.transfer = r.book("/mcp", harness.Stay("bb_attic", "2027-11-10", "2027-11-12", "transfer@example.com"))
	r.ask(http.StatusOK, "POST /api/booking/confirm", args{"token": r.outside.mail.Await("transfer@example.com", "").Token(r.t)})
	g.instalments = r.book("/mcp", harness.Stay("bb_attic", "2027-11-14", "2027-11-16", "instalments@example.com"))
	write("record_payment", numberOf(g.instalments).With(args{"amount": 100, "method": "transfer", "idempotencyKey": "the-key-of-the-frozen-payment"}))

	stay := harness.Stay("bb_attic", "2027-02-28", "2027-03-04", "moved@example.com").With(args{"agreedTotal": 300, "expectedTotal": 300})
	g.moved = args{"confirmationNumber": write("book_for_guest", stay).at("booking.confirmationNumber")}
	write("mark_stay", g.moved.With(args{"as": "arrived"}))
	write("move_room", g.moved.With(args{"roomNumber": "21"}))
	write("record_payment", g.moved.With(args{"amount": 320, "method": "cash"}))

	g.noShow = r.book("/mcp", harness.Stay("bb_attic", "2027-03-01", "2027-03-03", "absent@example.com"))
	db.until("checkouts", 4)
	saved, _ := r.outside.stripe.Finish("cs_4")
	r.ask(http.StatusOK, "POST /webhooks/stripe", args{"type": "checkout.session.completed", "data": args{"object": saved}})
	db.until("bookings WHERE card_saved", 1)
	noShow := numberOf(g.noShow).With(args{"as": "noShow"})
	write("mark_stay", noShow.With(args{"expectedFee": r.atDesk("mark_stay", noShow).at("fee")}))
	write("charge_fee", numberOf(g.noShow).With(args{"amount": 40, "expectedFee": 40}))

	r.guestsAsk(g.promo)
	write("close_questions", args{"ids": []int{1}})

	// Stripe's keys move from the settings to the desk.
	r.stop()
	r.dropStripeKeys()
	r.atDesk("set_connection", args{"what": "stripe", "secretKey": fakes.StripeLiveKey, "webhookSecret": fakes.StripeWebhookSecret}).
		must("connections.stripe.setBy", "desk")
	return g
}

// leaveErrands makes a change, a booking and a free night that Beds24 does not hear of. No worker may be running.
func (r *recorder) leaveErrands(g grown) {
	r.outside.beds24.Always("POST /bookings", fakes.Down)
	guest := r.client("guest")
	guest.Meta = mcp.Meta{meta.AddressKey: "192.0.2.7", meta.OwnAddressKey: true}
	require.NotNil(r.t, guest.Confirm("modify_booking", g.longer.With(args{"departure": "2027-04-17"})).PendingChange)
	require.Equal(r.t, "pending", guest.Confirm("create_booking", harness.Stay("bb_loft", heldNight, "2027-04-29", "held@example.com")).Status)
	r.call("staff", "unblock_room", args{"blockId": g.block, "confirm": true})
}

// awaitErrands waits for what leaveErrands and carryOnGrown have left to reach Beds24, which has two lofts.
func (s *stage) awaitErrands() {
	for night, free := range map[string]int{addedNight: 1, loftArrival: 2, unblockedNight: 2, heldNight: 1} {
		await(s.t, "Beds24's count for "+night, func() bool { return s.outside.beds24.Free(loftType, night) == free })
	}
	s.outside.mail.Await("longer@example.com", "has been changed")
	s.outside.mail.Await("held@example.com", "is confirmed")
}

// stopTheGrownClock does for the later tables what stopTheClock does for the first.
func (q queries) stopTheGrownClock(far time.Time) {
	q.change(`UPDATE guest_questions SET asked_at = $1`, far.UnixMilli())
	was := q.text(`SELECT pending_change FROM bookings WHERE pending_change <> 'null'`)
	q.change(`UPDATE bookings SET pending_change = $1 WHERE pending_change = $2`, q.inYear(far, "until", was), was)
	// A write that may have been lost is not repeated for a while. That while is over, however soon the hotel is thawed.
	q.change(`UPDATE manager_links SET sent_at = 1 WHERE sent_at IS NOT NULL`)
}

func (r *recorder) guestsAsk(key args) {
	r.call("/mcp", "ask_hotel", args{"question": "Is there a sauna?", "email": "curious@example.com", "confirm": true})
	r.call("/mcp", "ask_hotel", key.With(args{"question": "May we come at noon?", "confirm": true}))
	chat := r.ask(http.StatusOK, "POST /api/chatbot/chat", args{"message": "There is a fire in my room, help!"})
	r.ask(http.StatusOK, "POST /api/chatbot/chat", args{
		"message": "My name is Eva Sanz, eva@example.com, +34 612 345 679", "conversationId": chat.at("body.conversationId"),
	})
}

func (s *stage) dropStripeKeys() {
	s.Env = slices.DeleteFunc(s.Env, func(setting string) bool {
		return strings.HasPrefix(setting, "STRIPE_SECRET_KEY=") || strings.HasPrefix(setting, "STRIPE_WEBHOOK_SECRET=")
	})
}

// carryOnGrown reads back what grow left, and goes on with it.
func (r *recorder) carryOnGrown(g grown) {
	r.call("guest", "create_booking", promoStay).must("replayed", true)
	r.call("guest", "get_hotel_info", args{"topic": "parking", "locale": "de"})
	r.call("guest", "find_dates", args{"earliestArrival": "2027-09-18", "latestDeparture": "2027-09-26", "nights": 2, "numberOfAdults": 2, "limit": 3})
	r.call("staff", "get_prices", args{"from": "2027-09-19", "to": "2027-09-21", "roomId": "attic"})
	require.Len(r.t, r.call("staff", "get_questions", args{}).at("questions"), 2)
	r.call("staff", "find_bookings", args{"unpaid": true, "from": "2027-09-01", "to": "2027-12-31"})
	r.ask(http.StatusOK, "GET /terms", nil)
	r.ask(http.StatusOK, "GET /privacy", nil)
	r.ask(http.StatusOK, fmt.Sprint("GET /ical/", r.calendarToken("--kinds"), ".ics"), nil)

	r.record(step{Route: "POST /staff/mcp", Bearer: g.ownersToken, Arguments: args{"jsonrpc": "2.0", "id": 1, "method": "ping"}}).must("status", http.StatusOK)
	r.ask(http.StatusNoContent, "POST /desk/session", owner)
	write := func(tool string, arguments args) reply { return r.atDesk(tool, arguments.With(confirm)) }
	write("record_payment", numberOf(g.transfer).With(args{"amount": 100, "method": "transfer"})).must("booking.status", "confirmed")
	write("record_payment", numberOf(g.instalments).With(args{"amount": 100, "method": "transfer", "idempotencyKey": "the-key-of-the-frozen-payment"})).
		must("booking.amountPaid", 100)
	write("record_payment", g.moved.With(args{"amount": -20, "method": "cash"})).must("booking.balance", 0)
	r.call("/mcp", "get_booking", g.noShow).must("noShow", true)

	longer := g.promo.With(args{"departure": "2027-09-11"})
	total := r.call("/mcp", "modify_booking", longer).at("details.totalPrice")
	r.call("/mcp", "modify_booking", longer.With(args{"confirm": true, "expectedTotal": total}))
	r.call("/mcp", "cancel_booking", g.loft.With(confirm))
}
