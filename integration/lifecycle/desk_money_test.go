package lifecycle

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const byTransfer = `guarantee: transfer, deposit: { percent: 30 }, bankDetails: "Harbour & Pine <SL>\nIBAN ES91 2100 0418 4502 0005 1332"`

// frontDesk is the staff's tools on a day, so many after the hotel's today.
type frontDesk struct{ *harness.Core }

func (in *inn) deskOn(day int) frontDesk {
	return frontDesk{in.Core("--toolsets", "staff", "--today", date(day))}
}

// write rehearses, and confirms what the rehearsal showed.
func (d frontDesk) write(tool string, g guest, arguments harness.Args) wire.StaffWrite {
	arguments = arguments.With(harness.Args{"confirmationNumber": g.ConfirmationNumber})
	rehearsal := harness.Must[wire.StaffWrite](d.Client, tool, arguments)
	arguments = arguments.With(harness.Args{"confirm": true, "expectedReview": rehearsal.ReviewVersion})
	if rehearsal.Fee != nil {
		arguments["expectedFee"] = *rehearsal.Fee
	}
	return harness.Must[wire.StaffWrite](d.Client, tool, arguments)
}

func (d frontDesk) attention() (kinds []string) {
	for _, item := range harness.Must[wire.Attention](d.Client, "get_attention", nil).Items {
		kinds = append(kinds, fmt.Sprint(item.Kind, " ", item.Amount))
	}
	return kinds
}

func (d frontDesk) unpaid() (numbers []string) {
	for _, b := range harness.Must[wire.FoundBookings](d.Client, "find_bookings", harness.Args{"unpaid": true}).Bookings {
		numbers = append(numbers, b.ConfirmationNumber)
	}
	return numbers
}

func TestEachGuaranteeWithoutStripeRunsFromSearchToArrival(t *testing.T) {
	t.Parallel()
	for name, profile := range map[string]string{"none": "guarantee: none", "email": "guarantee: email", "transfer": byTransfer} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pgtest.EachDatabase(t, func(t *testing.T, location string) {
				in := newInn(t, location, "EUR", profile).serve()
				offers := in.Search(date(14), date(16), nil).Recommendations
				require.True(t, slices.ContainsFunc(offers, func(offer wire.Recommendation) bool { return offer.ID == suite }))
				ana, left := in.book(suite, 14, "ana@example.com"), 440.0
				if name != "none" {
					status, _ := in.link("confirm", in.mail.Await(ana.email, "Please confirm").Token(t))
					require.Equal(t, http.StatusOK, status)
				}
				if name == "transfer" {
					require.Equal(t, "pending", in.get(ana).Status)
					in.deskOn(2).write("record_payment", ana, harness.Args{"amount": *ana.AmountDue, "method": "transfer"})
					left = 308
				}
				assert.Contains(t, in.mail.Await(ana.email, "is confirmed").Text, fmt.Sprintf("Due: €%.2f on arrival. It is paid at the hotel.", left))

				arrival := in.deskOn(14)
				assert.Equal(t, []string{ana.ConfirmationNumber}, arrival.unpaid())
				assert.Equal(t, "arrived", arrival.write("mark_stay", ana, harness.Args{"as": "arrived"}).Booking.Presence)
				arrival.write("record_payment", ana, harness.Args{"amount": left, "method": "cash"})
				assert.Empty(t, arrival.unpaid())
				assert.Equal(t, wire.Account{AmountPaid: 440}, in.get(ana).Account)
				in.Must("check")
			})
		})
	}
}

func TestATransfersMailHasAllThatTheBankNeeds(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", byTransfer+", transferDays: 1").serve()
	ana := in.book(suite, 14, "ana@example.com")
	assert.Equal(t, 1, *ana.TransferDays)
	assert.Empty(t, ana.PaymentURL)
	first := in.mail.Await(ana.email, "pay by bank transfer")
	for _, line := range []string{"Account: Harbour & Pine <SL> · IBAN ES91 2100", "Reference: " + ana.ConfirmationNumber, "Amount: €132.00"} {
		assert.Contains(t, first.Text, line)
	}
	assert.NotContains(t, first.HTML, "<SL>")

	_, held := in.link("confirm", first.Token(t))
	assert.Greater(t, held.HoldUntil, ana.HoldUntil)
	assert.Nil(t, held.TransferDays)
	_, again := in.link("confirm", first.Token(t))
	assert.Equal(t, held.HoldUntil, again.HoldUntil, "pressing again holds no longer")
	in.quiet()
	assert.Len(t, in.mail.To(ana.email, "holding your booking"), 1)
	assert.Len(t, in.mail.To(desk, "Transfer expected"), 1)

	staff := in.deskOn(0)
	_, err := in.db.Exec(`UPDATE bookings SET hold_until = hold_until - 86400000, due_at = due_at - 86400000`)
	require.NoError(t, err)
	assert.Equal(t, []string{"transfer 132"}, staff.attention())

	in.runOut(ana)
	assert.Contains(t, in.mail.Await(ana.email, "hold has expired").Text, "If you have sent your transfer already")
	late := harness.Args{"confirmationNumber": ana.ConfirmationNumber, "amount": 132, "method": "transfer"}
	assert.Contains(t, staff.Refused(fault.InvalidState, "record_payment", late).Message, "Confirm it first")
}

func TestAPaymentThatCannotBeMeantIsAnsweredClearly(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "").serve()
	ana, staff := in.book(suite, 14, "ana@example.com"), in.deskOn(0)
	cash := func(amount float64) harness.Args {
		return harness.Args{"confirmationNumber": ana.ConfirmationNumber, "amount": amount, "method": "cash"}
	}
	assert.Contains(t, staff.Refused(fault.InvalidInput, "record_payment", cash(10.005)).Message, "at most 2 decimals")
	assert.Contains(t, staff.Refused(fault.InvalidInput, "record_payment", cash(0)).Message, "not zero")
	assert.Contains(t, staff.Refused(fault.InvalidInput, "record_payment", cash(5).With(harness.Args{"method": "online"})).Message, "cash")
	assert.Equal(t, "done", staff.write("record_payment", ana, cash(100)).Status)
	twice := staff.write("record_payment", ana, cash(100))
	assert.Equal(t, "unchanged", twice.Status)
	assert.Contains(t, twice.Message, "recorded already")
	assert.Contains(t, staff.Refused(fault.InvalidInput, "record_payment", cash(-100.01)).Message, "only 100.00 EUR")
	assert.Contains(t, harness.Must[wire.StaffWrite](staff.Client, "record_payment", cash(400)).Message, "60.00 EUR more than is owed")

	assert.Contains(t, in.Confirm("cancel_booking", ana.key()).Message, "the hotel pays back 100.00 EUR")
	assert.Equal(t, []string{"overpaid 100"}, staff.attention())
	assert.Contains(t, staff.Refused(fault.InvalidState, "record_payment", cash(5)).Message, "is cancelled, and nothing is owed")
	assert.Zero(t, staff.write("record_payment", ana, cash(-100)).Booking.AmountPaid)
	assert.Empty(t, staff.attention())
}

func TestANoShowIsMailedChargedAndExported(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "").serve()
	ana, staff := in.book(suite, 14, "ana@example.com"), in.deskOn(15)
	staff.write("record_payment", ana, harness.Args{"amount": 50, "method": "card"})
	unseen := harness.Args{"confirmationNumber": ana.ConfirmationNumber, "as": "noShow", "confirm": true}
	_ = staff.Refused(fault.InvalidInput, "mark_stay", unseen)
	gone := staff.write("mark_stay", ana, harness.Args{"as": "noShow"}).Booking
	assert.Equal(t, "cancelled", gone.Status)
	assert.True(t, gone.NoShow && in.get(ana).NoShow)
	assert.Contains(t, in.mail.Await(ana.email, "did not arrive").Text, "In all, €170.00 is left to pay.")

	exported := in.Must("export", "bookings")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(exported, "\ufeff"))).ReadAll()
	require.NoError(t, err)
	money := func(row []string) []string { return row[slices.Index(rows[0], "paid"):][:3] }
	assert.Equal(t, [][]string{{"paid", "balance", "presence"}, {"50.00", "170.00", "noShow"}}, [][]string{money(rows[0]), money(rows[1])})
	in.Must("import", "--as", "bookings", in.File("bookings.csv", exported))
	assert.Equal(t, exported, in.Must("export", "bookings"))

	assert.Equal(t, -50.0, staff.write("waive_fee", ana, harness.Args{}).Booking.Balance)
	assert.Equal(t, "unchanged", staff.write("waive_fee", ana, harness.Args{}).Status)
	assert.Empty(t, staff.unpaid())
	in.Must("check")

	assert.Equal(t, 390.0, staff.write("mark_stay", ana, harness.Args{"as": "expected"}).Booking.Balance)
	in.mail.Await(ana.email, "stands again")
}

func TestALaterPartIsAskedForByMailAndThenNeedsAttention(t *testing.T) {
	t.Parallel()
	in := newInn(t, "", "EUR", "bankDetails: IBAN ES91")
	in.Import("terms: [{ balanceDue: 10 days }]")
	ana := in.serve().book(suite, 30, "ana@example.com")
	assert.Contains(t, in.mail.Await(ana.email, "is confirmed").Text, "is paid by bank transfer")
	in.quiet()
	in.adapter.Stop()

	in.Env = append(in.Env, "GAUVENDI_TODAY="+date(13))
	in.serve()
	asked := in.mail.Await(ana.email, "A payment is due").Text
	assert.Contains(t, asked, "€440.00 is due by")
	assert.Contains(t, asked, "Reference: "+ana.ConfirmationNumber)
	assert.Empty(t, in.deskOn(20).attention())
	late := in.deskOn(21)
	assert.Equal(t, []string{"overdue 440"}, late.attention())
	assert.Equal(t, "confirmed", late.write("record_payment", ana, harness.Args{"amount": 440, "method": "transfer"}).Booking.Status)
	assert.Empty(t, late.attention())
	in.mail.Await(ana.email, "received your payment")
}
