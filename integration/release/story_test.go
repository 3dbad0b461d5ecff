package release

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

type args = harness.Args

// queuedGuest's booking is frozen before any worker has seen it.
const queuedGuest = "queued@example.com"

const (
	picture       = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="navy"/></svg>`
	bookingsTable = "reference,room,arrival,departure,guest,email,total\n2027-014,13,2027-03-02,2027-03-05,Ana Ruiz,ana@example.com,620\n"
)

var (
	confirm = args{"confirm": true}
	// groupBooking is sent again after thawing, so it is complete.
	groupBooking = args{
		"recommendationId": "view_suite", "arrival": "2027-03-15", "departure": "2027-03-17", "extras": []string{"DOG"}, "locale": "es",
		"guestDetails": harness.Guest("o'neil@example.com").With(args{
			"firstName": "Zoë", "lastName": "山田", "numberOfChildren": 2, "childAges": []int{1, 5}, "specialRequests": "A cot, please; we're <late>.",
		}),
		"additionalRooms": []args{{"recommendationId": "bb_double", "numberOfAdults": 1}},
		"idempotencyKey":  "the-key-of-the-frozen-group",
	}
)

func search(arrival, departure string) args {
	return args{"arrival": arrival, "departure": departure, "numberOfAdults": 2}
}

// book rehearses and confirms, and returns the arguments that open the booking.
func (r *recorder) book(via string, request args) args {
	total := r.call(via, "create_booking", request).at("details.totalPrice")
	booked := r.call(via, "create_booking", request.With(args{"confirm": true, "expectedTotal": total}))
	return args{"confirmationNumber": booked.at("confirmationNumber"), "email": request["guestDetails"].(args)["email"]}
}

func (r *recorder) importHotel(guarantee string) {
	file := strings.Replace(read(r.t, "testdata/hotel.yaml"), "guarantee: none", "guarantee: "+guarantee, 1)
	r.run(map[string]string{"hotel.yaml": file, "sea.svg": picture}, "import", "hotel.yaml")
}

func (r *recorder) connectChannels(file string) {
	r.run(map[string]string{"channels.yaml": file}, "import", "channels.yaml")
	r.run(nil, "sync")
}

// firstDays is the transcript that starts from nothing. No answer in it may depend on when a job runs.
func (r *recorder) firstDays() {
	r.importHotel("none")
	r.run(nil, "export", "hotel")
	r.run(map[string]string{"bookings.csv": bookingsTable}, "import", "--as", "bookings", "bookings.csv")
	r.connectChannels(channelsFile)
	r.guestsBook()
	r.staffWork()
	r.routesAnswer()
	for _, table := range []string{"rooms", "rates"} {
		r.run(nil, "export", table)
	}
	r.run(nil, "check")
}

func (r *recorder) guestsBook() {
	r.call("/mcp", "get_hotel_info", args{})
	r.call("/mcp", "search_businesses", args{"query": "tapas"})
	for _, via := range []string{"/mcp", "guest"} {
		r.call(via, "find_stay_options", search("2027-03-15", "2027-03-17").With(args{"featurePriorities": []string{"romantic", "sauna"}}))
	}
	r.call("/mcp", "find_stay_options", search("2027-03-15", "2027-03-17").With(args{"numberOfAdults": 5, "numberOfRooms": 2}))
	r.call("/mcp", "find_stay_options", search("2027-07-01", "2027-07-02"))

	group := r.book("/mcp", groupBooking)
	r.call("/mcp", "get_booking", group)
	suite := harness.Stay("bb_suite", "2027-03-15", "2027-03-17", "waiting@example.com")
	r.refused("ERR_ROOM_BOOKED", "create_booking", suite)
	r.call("/mcp", "schedule_booking", suite.With(args{"confirm": true, "maxTotalPrice": 600}))
	r.refused("ERR_NOT_FOUND", "get_booking", group.With(args{"email": "other@example.com"}))
	r.refused("ERR_IDEMPOTENCY_MISMATCH", "create_booking", groupBooking.With(args{"departure": "2027-03-18", "confirm": true, "expectedTotal": 1}))
	r.refused("ERR_INVALID_INPUT", "find_stay_options", search("2027-03-17", "2027-03-15"))
	r.refused("ERR_INVALID_EMAIL", "create_booking", harness.Stay("bb_double", "2027-04-01", "2027-04-03", "emma"))
	r.refused("ERR_NO_AVAILABILITY", "create_booking", harness.Stay("bb_double", "2027-07-01", "2027-07-02", "emma@example.com"))

	double := harness.Stay("saver_double", "2027-04-01", "2027-04-03", "emma@example.com")
	r.refused("ERR_PRICE_CHANGED", "create_booking", double.With(args{"confirm": true, "expectedTotal": 1}))
	emma := r.book("/mcp", double.With(args{"recommendationId": "bb_double"}))
	longer := emma.With(args{"departure": "2027-04-04"})
	total := r.call("/mcp", "modify_booking", longer).at("details.totalPrice")
	r.call("/mcp", "modify_booking", longer.With(args{"confirm": true, "expectedTotal": total}))
	r.call("/mcp", "cancel_booking", emma.With(confirm))
	r.refused("ERR_INVALID_STATE", "modify_booking", longer)
	saver := r.book("guest", double)
	fee := r.call("guest", "cancel_booking", saver).at("fee")
	r.call("guest", "cancel_booking", saver.With(args{"confirm": true, "expectedFee": fee}))
}

func (r *recorder) staffWork() {
	write := func(tool string, arguments args) reply { return r.call("staff", tool, arguments.With(confirm)) }
	write("set_rate", args{"from": "2027-05-01", "to": "2027-05-31", "rooms": []string{"double"}, "price": 120})
	write("set_restriction", args{"from": "2027-05-01", "to": "2027-05-02", "closedToArrival": true})
	write("block_room", args{"roomNumber": "12", "from": "2027-03-20", "to": "2027-03-21", "reason": "Painting"})
	write("unblock_room", args{"blockId": write("block_room", args{"roomNumber": "13", "from": "2027-03-20", "to": "2027-03-20"}).at("id")})
	bookByPhone := func(email string) args {
		stay := harness.Stay("bb_double", "2027-05-10", "2027-05-12", email).With(args{"agreedTotal": 199, "expectedTotal": 199})
		return args{"confirmationNumber": write("book_for_guest", stay).at("booking.confirmationNumber")}
	}
	friend := bookByPhone("friend@example.com")
	write("move_room", friend.With(args{"roomNumber": "13"}))
	write("change_for_guest", friend.With(args{"departure": "2027-05-13", "agreedTotal": 250, "expectedTotal": 250}))
	write("cancel_for_guest", bookByPhone("gone@example.com"))
	write("erase_guest", args{"email": "gone@example.com"})
	r.staffLook()
}

func (r *recorder) staffLook() {
	r.call("staff", "get_arrivals", args{"date": "2027-03-15"})
	r.call("staff", "find_bookings", args{"from": "2027-03-01", "to": "2027-12-31"})
	r.call("staff", "get_calendar", args{"from": "2027-03-14", "nights": 8, "byRoom": true})
	r.call("staff", "get_occupancy", args{"from": "2027-03-01", "to": "2027-06-30"})
}

func (r *recorder) routesAnswer() {
	for _, route := range []string{"/", "/chat", "/desk", "/widget/gauvendi-recommendations.html", "/healthz"} {
		r.ask(http.StatusOK, "GET "+route, nil)
	}
	r.ask(http.StatusUnauthorized, "GET /metrics", nil)
	r.ask(http.StatusOK, "POST /api/mcp/tools/call", args{"name": "find_stay_options", "arguments": search("2027-05-10", "2027-05-12")})
	r.ask(http.StatusNotFound, "POST /api/mcp/tools/call", args{"name": "get_arrivals"})
	r.ask(http.StatusOK, "GET /ical/"+r.calendarToken()+".ics", nil)

	chat := r.ask(http.StatusOK, "POST /api/chatbot/chat", args{"message": "I want to book from 2027-09-10 to 2027-09-12 for 2 adults", "clienteId": 7})
	say := func(more args) reply {
		return r.ask(http.StatusOK, "POST /api/chatbot/chat", more.With(args{"conversationId": chat.at("body.conversationId")}))
	}
	say(args{"message": "The Double"})
	say(args{"message": "My name is Luis Gil, luis@example.com, +34 612 345 678"})
	say(args{"message": "yes"}).must("body.reservationInProgress.step", "completed")
	r.ask(http.StatusOK, fmt.Sprint("GET /api/chatbot/conversation/", chat.at("body.conversationId")), nil)
}

func (r *recorder) calendarToken(flags ...string) string {
	return r.run(nil, append([]string{"calendars"}, flags...)...).at("stdout").([]any)[0].(map[string]any)["token"].(string)
}

func (r *recorder) pay(checkout string, amount any) {
	session := args{"id": checkout, "status": "complete", "payment_status": "paid", "payment_intent": "pi_" + checkout, "currency": "eur", "amount_total": amount}
	r.ask(http.StatusOK, "POST /webhooks/stripe", args{"type": "checkout.session.completed", "data": args{"object": session}})
}

// leftOver is what the frozen database has to carry on with.
type leftOver struct {
	paid, unpaid, unconfirmed args
	link, picture             string
	grown
}

// heldTotal is what each of the bookings with a guarantee costs, in cents.
const heldTotal = 23000

// leaveEveryKindOfRow adds what takes jobs or time, and stops the programs.
func (r *recorder) leaveEveryKindOfRow() (left leftOver) {
	db := queries{r.t, openDatabase(r.t, r.DB)}
	hold := func(day int, email string) args {
		return r.book("/mcp", harness.Stay("bb_double", fmt.Sprint("2027-10-", day), fmt.Sprint("2027-10-", day+2), email))
	}

	r.importHotel("payment")
	left.paid = hold(10, "paid@example.com")
	db.until("checkouts", 1)
	r.pay("cs_1", heldTotal)
	refunded := hold(12, "refunded@example.com")
	db.until("checkouts", 2)
	r.pay("cs_2", heldTotal)
	r.call("/mcp", "cancel_booking", refunded.With(confirm))
	left.unpaid = hold(14, "unpaid@example.com")
	db.until("checkouts", 3)
	r.importHotel("email")
	left.unconfirmed = hold(16, "unconfirmed@example.com")
	db.change(`UPDATE bookings SET hold_until = 1, due_at = 1 WHERE confirmation_number = $1`, hold(18, "expired@example.com")["confirmationNumber"])
	db.until("bookings WHERE status = 'expired'", 1)
	left.grown = r.grow(db)
	db.until("river_job WHERE finalized_at IS NULL AND kind <> 'check_checkout'", 0)
	db.until("pms_outbox", 0)
	db.until("manager_errands", 0)
	r.stop()
	r.book("guest", harness.Stay("bb_double", "2027-10-20", "2027-10-22", queuedGuest))
	r.leaveErrands(left.grown)
	r.stop()
	require.Equal(r.t, "5", db.text(`SELECT COUNT(DISTINCT status) FROM bookings`))

	far := db.stopTheClock()
	db.stopTheGrownClock(far)
	// This is the row that a killed server leaves.
	db.change(`INSERT INTO workers (id, abilities, seen_at) VALUES ('killed', '{"mail":true}', 1)`)

	// The link in the mail has the real clock's expiry too, so this one is signed in the same way with a later one.
	claim := fmt.Sprint(left.unconfirmed["confirmationNumber"], ".", strconv.FormatInt(far.Unix(), 36))
	mac := hmac.New(sha256.New, []byte(db.text(`SELECT secret FROM hotel_state`)))
	fmt.Fprintf(mac, "booking link %q %q", claim, left.unconfirmed["email"])
	left.link = claim + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:18])
	left.picture = db.text(`SELECT name FROM pictures`)
	return left
}

// carryOn is the transcript that starts from the frozen database.
func (r *recorder) carryOn(left leftOver) {
	r.run(nil, "export", "hotel")
	r.run(nil, "export", "bookings")
	r.staffLook()
	r.call("staff", "list_receipts", args{"limit": 100})
	r.call("staff", "get_missed_searches", args{})
	r.call("guest", "find_stay_options", search("2027-05-10", "2027-05-12"))
	r.call("guest", "find_stay_options", search("2027-05-01", "2027-05-03"))
	r.call("guest", "find_stay_options", search("2027-06-01", "2027-06-12").With(args{"sort": "price"}))
	r.call("guest", "create_booking", groupBooking).must("replayed", true)
	token := r.calendarToken()

	// The stored addresses are of servers long gone, so they are replaced before anything works jobs.
	r.connectChannels(grownChannels)
	r.ask(http.StatusOK, "GET /media/"+left.picture, nil)
	r.ask(http.StatusOK, "GET /ical/"+token+".ics", nil)
	r.ask(http.StatusOK, "GET /api/chatbot/client/7/conversations", nil)
	r.refused("ERR_ROOM_BOOKED", "create_booking", harness.Stay("bb_suite", "2027-03-16", "2027-03-18", "new@example.com"))
	r.book("/mcp", harness.Stay("bb_suite", "2027-03-17", "2027-03-19", "new@example.com"))
	r.ask(http.StatusOK, "POST /api/booking/confirm", args{"token": left.link}).must("body.structuredContent.status", "confirmed")
	r.pay("cs_3", heldTotal)
	r.call("/mcp", "get_booking", left.unpaid).must("status", "confirmed")
	r.call("/mcp", "cancel_booking", left.paid.With(confirm)).must("refund", heldTotal/100)

	r.carryOnGrown(left.grown)

	// Freeing the suite gives it to the guest who has waited for it.
	group := r.call("guest", "create_booking", groupBooking).at("confirmationNumber")
	r.call("staff", "cancel_for_guest", args{"confirmationNumber": group, "room": 1, "confirm": true})
	require.Len(r.t, r.call("staff", "find_bookings", args{"query": "waiting@example.com", "status": "confirmed"}).at("bookings"), 1)
	r.run(nil, "check")
}
