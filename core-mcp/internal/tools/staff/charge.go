package staff

import (
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

func chargeFee(desk *staff.Desk) tools.Tool {
	return writing(desk, tools.Tool{
		Name: "charge_fee", Title: "Charge a Fee to the Saved Card", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
		Description: "Take a cancellation or no-show fee that is due from the guest's saved card. It takes real money.",
		Input: tools.Object([]string{"confirmationNumber"}, numberProperty, tools.Properties{
			"amount":      tools.Amount("Only to charge a part."),
			"expectedFee": tools.Amount("The rehearsal's."),
		}),
	}, func(ctx context.Context, desk *staff.Desk, in wire.ChargeInput) (staff.Written, error) {
		return desk.ChargeFee(ctx, in.ConfirmationNumber, in.Amount, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedFee})
	})
}

// showCharge completes the result of charge_fee. Only the bank's answer says that it is done.
func showCharge(l *locale.Language, w staff.Written, result *wire.StaffWrite) {
	charge, currency := w.Charge, w.Booking.Currency
	result.Fee = new(currency.Major(charge.Amount))
	if result.Status == "rehearsal" {
		return
	}
	amount := currency.Text(charge.Amount)
	result.Charge = &wire.ChargeOutcome{State: string(charge.State), Cause: l.Recall(charge.Cause)}
	result.Message = fmt.Sprintf("%s was not charged: %s.", amount, charge.Cause)
	switch {
	case charge.UnderWay():
		result.Charge.State = "pending"
		result.Message = amount + " is being charged, and Stripe has not answered yet. Do not collect it in another way; the booking will show it once it is paid."
	case charge.State == payment.Paid:
		result.Message = amount + " was charged to the guest's card."
	case charge.State == payment.Failed:
		result.Charge.State = "stopped"
	}
	if w.Receipt.ID == "" {
		result.Message = "This charge was ordered already, so no second one is made. " + result.Message
	}
}
