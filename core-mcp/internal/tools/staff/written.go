package staff

import (
	"context"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// writing completes a tool that rehearses and confirms a write. expect names the amount that confirming needs, if any.
func writing[In any](tool tools.Tool, expect string, write func(context.Context, In) (staff.Written, error)) tools.Tool {
	tool.Description += rehearseFirst
	tool.Output, tool.Idempotent = wire.StaffWrite{}, true
	tool.Handle = tools.Typed(func(ctx context.Context, _ tools.Call, in In) (tools.Reply, error) {
		w, err := write(ctx, in)
		if err != nil {
			return tools.Reply{}, err
		}
		return written(w, expect), nil
	})
	return tool
}

func written(w staff.Written, expect string) tools.Reply {
	result := wire.StaffWrite{Status: "done", ID: w.ID, Samples: w.Samples, Erased: w.Erased, Receipt: present.Receipt(w.Receipt)}
	what := w.Receipt.Summary
	switch {
	case w.Replayed:
		result.Status, result.Message = "unchanged", "This request was already received, and no second room was booked."
	case w.Receipt.ID == "" && w.Erased != nil:
		result.Status, result.Message = "unchanged", "Nothing is stored about this guest, so nothing was written. If that is unexpected, look for them with find_bookings."
	case w.Receipt.ID == "":
		result.Status, result.Message = "unchanged", "Things already are as asked, so nothing was written."
	case w.Rehearsal:
		result.Status, result.Receipt, result.ID = "rehearsal", nil, 0
		result.Message = fmt.Sprintf("Rehearsal only: nothing is written yet. %s would do this: %s. If the user agrees, call again with confirm: true%s.", w.Receipt.Action, what, expectation(w, expect))
	default:
		result.Message = fmt.Sprintf("Done, %s: %s.", w.Receipt.Action, what)
	}
	lines := []string{result.Message}
	if result.ID != 0 {
		lines = append(lines, fmt.Sprintf("Its id is %d.", result.ID))
	}
	for _, move := range w.Moves {
		result.Moves = append(result.Moves, wire.RoomMove{ConfirmationNumber: move.Number, From: move.From, To: move.To})
		lines = append(lines, fmt.Sprintf("To make way, booking %s goes from room %s to room %s.", move.Number, move.From, move.To))
	}
	for _, sample := range w.Samples {
		lines = append(lines, fmt.Sprintf("%s, %s to %s, %d adult(s), with all taxes: from %s to %s.",
			sample.RoomName, sample.Arrival, sample.Departure, sample.Adults, sampleText(sample.Before, w.Hotel), sampleText(sample.After, w.Hotel)))
	}
	if w.Erased != nil && w.Erased.ComingBookings > 0 {
		lines = append(lines, fmt.Sprintf("%d coming booking(s) stay valid without a name, and the guest can no longer open them.", w.Erased.ComingBookings))
	}
	if w.Erased != nil && w.Erased.CancelledBookings > 0 {
		lines = append(lines, fmt.Sprintf("%d pending or scheduled booking(s) are cancelled with it.", w.Erased.CancelledBookings))
	}
	if b := w.Booking; b != nil {
		result.Booking, result.Notice = new(showBooking(b, w.Now)), notice
		if w.Rehearsal && w.Before == nil {
			result.Booking.ConfirmationNumber, result.Booking.Status = "", "rehearsal"
		}
		switch w.Receipt.Action {
		case booking.ActionModify:
			result.PreviousTotal = new(b.Currency.Major(w.Before.Total()))
		case booking.ActionCancel:
			result.Fee, result.Refund = new(b.Currency.Major(w.Fee())), new(b.Currency.Major(w.Refund))
		}
		lines = append(lines, strings.TrimSpace(bookingText(*result.Booking, b)), notice)
	}
	if result.Receipt != nil {
		lines = append(lines, "Receipt: "+result.Receipt.ID)
	}
	return tools.Reply{Text: strings.Join(lines, "\n"), Data: result}
}

func expectation(w staff.Written, argument string) string {
	switch argument {
	case "expectedTotal":
		return ", expectedTotal: " + w.Booking.Currency.Decimal(w.Booking.Total())
	case "expectedFee":
		return ", expectedFee: " + w.Booking.Currency.Decimal(w.Fee())
	default:
		return ""
	}
}

func sampleText(total *float64, h *hotel.Hotel) string {
	if total == nil {
		return "not for sale"
	}
	return fmt.Sprintf("%.*f %s", h.Currency.Digits, *total, h.Currency.Code)
}
