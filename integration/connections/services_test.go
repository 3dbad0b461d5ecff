package connections

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMailFromTheDeskServesTheNextBookingAndItsPasswordIsNeverShown(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h, _ := newHotel(t, db, "email")
		mail, d := fakes.StartSMTP(t), openDesk(t, h)
		guest := d.Client()
		assert.Equal(t, "none", d.connections().Mail.SetBy)
		assert.Equal(t, "notConnected", d.test("mail").Reason)
		require.NotEmpty(t, guest.Call("create_booking", stay("ana@example.com")).Code(), "no link can be mailed yet")

		shown := d.set(mailOf(mail)).Mail
		assert.Equal(t, []any{"desk", true, sender}, []any{shown.SetBy, shown.HasPassword, shown.Account.FromEmail})
		mail.Await(sender, "can send mail")
		assert.Equal(t, "pending", guest.Confirm("create_booking", stay("ana@example.com")).Status)
		assert.NotEmpty(t, mail.Await("ana@example.com", "Please confirm").Token(t))

		// The fake takes no other password, so this one was kept.
		assert.True(t, d.set(mailOf(mail).With(args{"password": "", "fromEmail": "new@inn.example"})).Mail.HasPassword)
		doctor := h.Run("doctor").Stdout
		assert.Regexp(t, `OK +Mail`, doctor)
		staff := d.Staff(staffToken)
		assert.NotContains(t, strings.Join(staff.ToolNames(), " "), "connect")
		assert.NotEmpty(t, staff.Call("get_connections", nil).Code())
		for _, text := range []string{d.seen.String(), d.Log.String(), doctor, h.Must("export", "hotel")} {
			assert.NotContains(t, text, fakes.SMTPPassword)
		}

		assert.Equal(t, "none", d.set(args{"what": "mail", "remove": true}).Mail.SetBy)
		assert.NotEmpty(t, guest.Call("create_booking", stay("bo@example.com")).Code())
	})
}

func TestASlipIsNamedAndReplacesNothing(t *testing.T) {
	t.Parallel()
	h, _ := newHotel(t, "", "email")
	mail, down, d := fakes.StartSMTP(t), fakes.StartSMTP(t), openDesk(t, h)
	down.Down.Store(true)
	good, keys := mailOf(mail), args{"what": "stripe", "secretKey": fakes.StripeTestKey, "webhookSecret": fakes.StripeWebhookSecret}
	before := d.set(good)
	for _, mistake := range []struct {
		arguments args
		fault     string
	}{
		{good.With(args{"fromEmail": ""}), "fromEmail missing"},
		{good.With(args{"fromEmail": "Inn <stay@inn.example>"}), "fromEmail malformed"},
		{good.With(args{"host": "127.0.0.1:25"}), "host malformed"},
		{good.With(args{"port": "smtp"}), "port malformed"},
		{good.With(args{"user": "a\r\nb"}), "user malformed"},
		{good.With(args{"password": strings.Repeat("x", 1001)}), "password malformed"},
		{good.With(args{"password": "mistyped"}), "password failed"},
		{good.With(args{"host": "localhost", "password": ""}), "password missing"},
		{mailOf(down), "host failed"},
		{keys.With(args{"webhookSecret": ""}), "webhookSecret missing"},
		{keys.With(args{"secretKey": "pk_test_1"}), "secretKey malformed"},
		{keys.With(args{"secretKey": "sk_test_mistyped"}), "secretKey failed"},
		{args{"what": "address", "url": "http://stay.inn.example"}, "url malformed"},
		{args{"what": "address", "url": "stay.inn.example/book"}, "url malformed"},
		{args{"what": "address", "url": "inn"}, "url malformed"},
		{args{"what": "fax", "url": "stay.inn.example"}, " malformed"},
	} {
		if fault := d.try(mistake.arguments); assert.NotNil(t, fault, mistake.fault) {
			assert.Equal(t, mistake.fault, fault.Field+" "+fault.Reason)
		}
	}
	assert.Equal(t, before, d.connections())
	assert.Nil(t, d.test("mail"))
	assert.NotContains(t, d.seen.String(), "mistyped")
}

func TestTheEnvironmentWins(t *testing.T) {
	t.Parallel()
	h, _ := newHotel(t, "", "email")
	ofDesk, ofEnvironment, d := fakes.StartSMTP(t), fakes.StartSMTP(t), openDesk(t, h)
	d.set(mailOf(ofDesk))
	d.set(args{"what": "address", "url": "old.inn.example"})
	d.Stop()

	h.Env = append(append(h.Env, ofEnvironment.Settings()...), "GAUVENDI_PUBLIC_URL=https://new.inn.example")
	d = openDesk(t, h)
	shown := d.connections()
	assert.Equal(t, []any{"environment", false}, []any{shown.Mail.SetBy, shown.Mail.HasPassword})
	assert.Equal(t, wire.AddressConnection{SetBy: "environment", URL: "https://new.inn.example"}, shown.Address)
	assert.Equal(t, "environment", d.try(mailOf(ofDesk)).Reason)
	assert.Equal(t, "environment", d.try(args{"what": "address", "remove": true}).Reason)
	d.Client().Confirm("create_booking", stay("ana@example.com"))
	assert.Contains(t, ofEnvironment.Await("ana@example.com", "Please confirm").Text, "https://new.inn.example/?booking=")
	assert.Empty(t, ofDesk.To("ana@example.com", ""))
}

// ask is a request that came by some name of the server.
func ask(t *testing.T, a *harness.Adapter, host, method, path string, body []byte, header http.Header) int {
	request, err := http.NewRequest(method, a.URL+path, bytes.NewReader(body))
	require.NoError(t, err)
	request.Host, request.Header = host, header
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestTheAddressAndStripeFromTheDeskReachEveryReplica(t *testing.T) {
	t.Parallel()
	const host = "stay.inn.example"
	h, stripe := newHotel(t, "", "payment")
	d, other := openDesk(t, h), h.Adapter()
	opens := func(host string) bool { return ask(t, other, host, http.MethodGet, "/", nil, nil) == http.StatusOK }
	assert.False(t, opens(host))

	assert.Equal(t, "https://"+host, d.set(args{"what": "address", "url": " Stay.Inn.example/ "}).Address.URL)
	assert.Eventually(t, func() bool { return opens(host) }, harness.Patience, 50*time.Millisecond)
	assert.False(t, opens("elsewhere.example"))
	shown := d.set(args{"what": "stripe", "secretKey": fakes.StripeTestKey, "webhookSecret": fakes.StripeWebhookSecret}).Stripe
	assert.Equal(t, []any{"desk", true, "https://" + host + "/webhooks/stripe"}, []any{shown.SetBy, shown.TestMode, shown.WebhookURL})
	assert.Nil(t, d.test("stripe"))

	guest := other.Client()
	var held wire.BookingResult
	require.Eventually(t, func() bool { return guest.Call("create_booking", stay("ana@example.com")).Code() == "" }, harness.Patience, 50*time.Millisecond)
	key := harness.Key(guest.Confirm("create_booking", stay("ana@example.com")).ConfirmationNumber, "ana@example.com")
	require.Eventually(t, func() bool {
		held = harness.Must[wire.BookingResult](guest, "get_booking", key)
		return strings.HasPrefix(held.PaymentURL, "https://"+host+"/pay/")
	}, harness.Patience, 50*time.Millisecond)
	event := fakes.StripeEvent("checkout.session.completed", stripe.Submit(other.Follow(held.PaymentURL), "paid"))
	signed := http.Header{"Content-Type": {"application/json"}, "Stripe-Signature": {fakes.Signature(event, fakes.StripeWebhookSecret, time.Now())}}
	require.Equal(t, http.StatusOK, ask(t, other, host, http.MethodPost, "/webhooks/stripe", event, signed))
	assert.Equal(t, "confirmed", harness.Must[wire.BookingResult](guest, "get_booking", key).Status)
	for _, secret := range []string{fakes.StripeTestKey, fakes.StripeWebhookSecret} {
		assert.NotContains(t, d.seen.String()+d.Log.String()+other.Log.String(), secret)
	}

	d.set(args{"what": "address", "url": d.URL})
	assert.Nil(t, d.test("address"))
	d.set(args{"what": "address", "url": "mistyped.inn.example"})
	assert.Eventually(t, func() bool { return opens("mistyped.inn.example") }, harness.Patience, 50*time.Millisecond)
	assert.True(t, opens(host), "a mistake must not lock the owner out")
}

func TestTheChannelManagerIsRehearsedConnectedAndTakenOut(t *testing.T) {
	t.Parallel()
	beds24 := fakes.StartBeds24(t,
		fakes.Beds24Room{ID: 5001, Name: "Double Room", Qty: 3, MaxPeople: 2}, fakes.Beds24Room{ID: 5002, Name: "Loft", Qty: 1, MaxPeople: 3})
	beds24.Put(fakes.Beds24Booking{
		RoomID: 5001, Arrival: "2027-04-01", Departure: "2027-04-03", NumAdult: 2, FirstName: "Jo", LastName: "Portal", Channel: "booking",
	})
	h, _ := newHotel(t, "", "none", "BEDS24_BASE_URL="+beds24.BaseURL(), "GAUVENDI_PUBLIC_URL=https://stay.inn.example")
	d := openDesk(t, h)
	connect := func(arguments args) wire.ManagerResult {
		return call[wire.ManagerResult](d, "connect_channel_manager", arguments)
	}
	assert.Equal(t, "inviteCode", connect(args{"inviteCode": "mistyped"}).Fault.Field)

	code := beds24.Invite()
	proposed := connect(args{"inviteCode": code})
	require.Nil(t, proposed.Fault)
	assert.Equal(t, []wire.RoomPair{{KindID: "double", RoomTypeID: "5001"}, {KindID: "suite"}}, proposed.Pairs)
	assert.Equal(t, 1, proposed.Rehearsal.ComeIn)
	assert.NotContains(t, h.Must("export", "hotel"), "beds24")

	connected := connect(args{"pairs": []args{{"kindId": "suite", "roomTypeId": "5002"}}, "confirm": true})
	require.Nil(t, connected.Fault)
	assert.Contains(t, connected.WebhookURL, "https://stay.inn.example/webhooks/beds24/")
	assert.Contains(t, h.Must("export", "hotel"), "5002")
	assert.Nil(t, d.test("channelManager"))
	assert.Eventually(t, func() bool {
		return len(call[wire.FoundBookings](d, "find_bookings", args{"query": "Portal"}).Bookings) == 1
	},
		2*harness.Patience, 100*time.Millisecond)
	assert.NotContains(t, d.seen.String()+d.Log.String(), code)

	beds24.RevokeKeys()
	assert.Equal(t, "inviteCode", d.test("channelManager").Field)
	require.Nil(t, connect(args{"disconnect": true, "confirm": true}).Fault)
	assert.False(t, d.connections().ChannelManager.Connected)
}
