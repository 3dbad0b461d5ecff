package staff

import (
	"context"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

var presences = []booking.Presence{booking.Arrived, booking.Left, booking.NoShow, booking.Expected}

func moneyWrites(desk *staff.Desk) []tools.Tool {
	marks := present.Each(presences, booking.Presence.String)
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "record_payment", Title: "Record a Payment", For: tools.AnyStaff, Effect: tools.Writes, OpenWorld: true,
			Description: "Note money that the hotel took or gave back outside Stripe. Paying what is due on booking confirms a pending booking.",
			Input: tools.Object([]string{"confirmationNumber", "amount", "method"}, numberProperty, tools.Properties{
				"amount": tools.Schema{"type": "number"}.Described("Negative for a refund."),
				"method": tools.OneOf("",
					present.Each(booking.MethodsOfStaff, func(m booking.Method) string { return string(m) })...),
				"idempotencyKey": tools.Text(255, "Without one, a like payment within a day is taken for a repeat."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.PaymentInput) (staff.Written, error) {
			if in.Amount == nil {
				return staff.Written{}, refusal.Invalid("amount", "required")
			}
			return desk.RecordPayment(ctx, in.ConfirmationNumber, *in.Amount, booking.Method(in.Method), in.IdempotencyKey, in.Confirm)
		}),

		writing(desk, tools.Tool{
			Name: "mark_stay", Title: "Mark Arrival, Departure or No-show", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Mark a guest as arrived, left or a no-show, which cancels for its fee and mails them. " +
				"To free nights of one who leaves early, change the departure.",
			Input: tools.Object([]string{"confirmationNumber", "as"}, numberProperty, tools.Properties{
				"as":          tools.OneOf("", marks...),
				"waiveFee":    tools.Flag("Charge no fee."),
				"expectedFee": tools.Amount("The rehearsal's."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.MarkInput) (staff.Written, error) {
			at := slices.Index(marks, in.As)
			if at < 0 {
				return staff.Written{}, refusal.Invalid("as", "oneOf", "choices", marks)
			}
			return desk.MarkStay(ctx, in.ConfirmationNumber, presences[at], in.WaiveFee, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedFee})
		}),

		writing(desk, tools.Tool{
			Name: "waive_fee", Title: "Waive a Fee", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Take back the fee of an earlier cancellation or no-show, and refund what was paid online for it.",
			Input: tools.Object(numberRequired, numberProperty, tools.Properties{
				"room": tools.Integer(1, hotel.MaxRoomsPerStay, "Position in a group; default all."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.WaiveInput) (staff.Written, error) {
			return desk.WaiveFee(ctx, in.ConfirmationNumber, in.Room, in.Confirm)
		}),
	}
}

func showAccount(b *booking.Booking, now hotel.Moment) wire.StaffAccount {
	major := b.Currency.Major
	account := wire.StaffAccount{Account: present.MoneyOf(b, now), Overdue: major(b.Overdue(now)), FeeDue: major(b.FeeDue()), NextDue: major(b.NextDue(now))}
	if b.Elsewhere {
		// What the guest has paid there we are not told, so nothing is said to be owed.
		account.Balance, account.StillDue, account.NextDue = min(0, account.Balance), nil, 0
	}
	for _, entry := range b.Entries {
		account.Entries = append(account.Entries, showEntry(entry, b.Currency, now))
	}
	return account
}

func showEntry(e booking.Entry, currency hotel.Currency, now hotel.Moment) wire.MoneyEntry {
	return wire.MoneyEntry{Kind: string(e.Kind), Amount: currency.Major(e.Amount), Method: string(e.Method), At: present.Instant(e.At, now)}
}

// balanceText is empty for a booking that never cost anything.
func balanceText(b *booking.Booking, now hotel.Moment) string {
	switch balance := b.Balance(); {
	case balance > 0 && b.Elsewhere:
		return "see at its channel whether it is paid"
	case balance > 0:
		return "the guest owes " + b.Currency.Text(balance) + present.When(b.Overdue(now) > 0, " (%s overdue)", b.Currency.Text(b.Overdue(now)))
	case balance < 0:
		return "the hotel owes the guest " + b.Currency.Text(-balance)
	}
	return present.When(len(b.Entries) > 0, "nothing is owed")
}

// moneyWarning is what a clerk should know before they go on, or is empty.
func moneyWarning(w staff.Written) (warning string) {
	b := w.Booking
	if twin := w.Twin; twin != nil {
		earlier := fmt.Sprintf("%s by %s was recorded at %s.", b.Currency.Text(twin.Received()), twin.Method, present.Instant(twin.At, w.Now))
		if w.Receipt.ID == "" {
			return earlier + " If this is another payment, give it an idempotencyKey of its own."
		}
		warning = "Make sure that this is not the same payment twice: " + earlier + " "
	}
	if w.Receipt.ID != "" && w.Before != nil && b.Balance() < min(0, w.Before.Balance()) {
		warning += "The guest has then paid " + b.Currency.Text(-b.Balance()) + " more than is owed: pay it back yourself, and note that with record_payment."
	}
	if w.Receipt.Action == booking.ActionRecordPayment && w.Received() < 0 && b.Balance() > 0 && !b.Elsewhere {
		warning += "A refund lowers no price and no fee, so the guest then owes " + b.Currency.Text(b.Balance()) + ". " +
			present.When(slices.ContainsFunc(b.Entries, func(e booking.Entry) bool { return e.Method == booking.Online }),
				"Do not record one that was made in Stripe: it is noted by itself. ")
	}
	if w.Receipt.Action == booking.ActionRecordPayment && b.Status == booking.Pending {
		warning += "That is less than what is due on booking, so the booking is not confirmed."
	}
	if w.Receipt.Action == booking.ActionMark && b.Presence == booking.Left && b.Stay().Departure > w.Now.Today {
		warning += fmt.Sprintf("The nights until %s stay taken and charged. To free them, change the departure.", b.Stay().Departure)
	}
	return warning
}

func unsettledItems(found staff.Unsettled, now hotel.Moment) (items []wire.AttentionItem) {
	add := func(kind string, b *booking.Booking, amount hotel.Money, since, format string, args ...any) {
		items = append(items, wire.AttentionItem{
			Kind: kind, ConfirmationNumbers: []string{b.Number}, Amount: b.Currency.Major(amount), Currency: b.Currency.Code, Since: since,
			Message: fmt.Sprintf(format, append([]any{b.Number, b.Currency.Text(amount)}, args...)...),
		})
	}
	for _, b := range found.LastDay {
		add("transfer", b, b.Payable(booking.Whenever, now), present.Instant(b.HoldUntil, now),
			"Booking %s waits for a transfer of %s, and its hold ends at %s. Look at your bank account, and record the payment if it has come.",
			present.Instant(b.HoldUntil, now))
	}
	for i, b := range found.Overdue {
		if i == staff.MostUnsettled {
			items = append(items, wire.AttentionItem{Kind: "overdue", Message: fmt.Sprintf(
				"%d more bookings have an overdue payment. The list of unpaid bookings has them all.", len(found.Overdue)-i)})
			break
		}
		add("overdue", b, b.Overdue(now), present.Instant(b.Payment.By.At(0, now.Local.Location()), now),
			"Booking %s has %s overdue since %s. It is not cancelled by itself: record the payment if it has come, or contact the guest.", b.Payment.By)
	}
	for _, b := range found.Overpaid {
		add("overpaid", b, -b.Balance(), "", "You owe the guest of booking %s %s. Pay it back, and record it as a refund; one made in Stripe is noted by itself.")
	}
	return items
}
