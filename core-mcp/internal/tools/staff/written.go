package staff

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// The instructions say how, once for all tools, and each rehearsal names the arguments that confirm it.
const rehearseFirst = " Call it without confirm first, to rehearse."

var confirmProperty = tools.Flag("Only after the user's yes.")

// writing completes a tool that rehearses and confirms a write.
func writing[In interface{ Reviewed() string }](desk *staff.Desk, tool tools.Tool,
	write func(context.Context, *staff.Desk, In) (staff.Written, error)) tools.Tool {
	tool.Description += rehearseFirst
	arguments := tool.Input["properties"].(tools.Properties)
	arguments["confirm"] = confirmProperty
	arguments["expectedReview"] = tools.Text(40, "")
	tool.Idempotent = true
	return wording(tool, desk, func(ctx context.Context, l *locale.Language, in In, text *report) (result wire.StaffWrite, err error) {
		w, err := write(ctx, desk.Expecting(in.Reviewed()), in)
		if err == nil {
			result = showWritten(l, w, arguments, text)
		}
		return result, err
	})
}

// Summary words a write for its receipt, which is stored in English.
func Summary(w staff.Written) string {
	switch {
	case w.PreviousBlock != nil:
		was, is := blockText(*w.PreviousBlock), blockText(*w.Block)
		return is + present.When(was != is, " (was %s)", was) + present.When(w.PreviousBlock.Reason != w.Block.Reason, "; new reason")
	case w.Block != nil:
		return blockText(*w.Block)
	case w.Rate != nil:
		rate, text := showRate(w.Hotel, *w.Rate)
		return present.Either(rate.ID == 0, "added: ", "removed: ") + text
	case w.Restriction != nil:
		restriction, text := showRestriction(w.Hotel, *w.Restriction)
		return present.Either(restriction.ID == 0, "added: ", "removed: ") + text
	case w.Erased != nil:
		return fmt.Sprintf("%d booking(s) and %d conversation(s)", w.Erased.Bookings, w.Erased.Conversations) +
			present.When(w.Erased.Questions > 0, ", and %d question(s) to the hotel", w.Erased.Questions)
	case w.ClosedQuestions != nil:
		return "closed question(s) " + strings.Join(present.Each(w.ClosedQuestions, func(id int64) string { return fmt.Sprint(id) }), ", ")
	}
	return ""
}

func showWritten(l *locale.Language, w staff.Written, arguments tools.Properties, text *report) wire.StaffWrite {
	result := wire.StaffWrite{Status: "unchanged", ID: w.ID, Receipt: present.Receipt(w.Receipt)}
	switch {
	case w.Replayed:
		result.Message = "This request was already received, and no second room was booked."
	case w.Receipt.ID == "" && w.Twin != nil:
		result.Message = "This payment is recorded already, so nothing was written."
	case w.Receipt.ID == "" && w.Erased != nil && len(w.Erased.List) > 0:
		result.Message = "Every booking that was found is left alone, so nothing was written."
	case w.Receipt.ID == "" && w.Erased != nil:
		result.Message = "Nothing is stored about this guest, so nothing was written. If that is unexpected, look for them with find_bookings."
	case w.Receipt.ID == "" && w.RateEffect != nil:
		result.Message = "This price would have no effect, so nothing was written."
	case w.Receipt.ID == "":
		result.Message = "Things already are as asked, so nothing was written."
	case w.Rehearsal:
		result.Status, result.Receipt, result.ID, result.ReviewVersion = "rehearsal", nil, 0, w.ReviewVersion()
		result.Message = fmt.Sprintf("Rehearsal only: nothing is written yet. %s would do this: %s. If the user agrees, call again with confirm: true%s.",
			w.Receipt.Action, locale.Kept(w.Receipt.Summary), expectation(w, arguments)+labelled(", expectedReview: ", result.ReviewVersion))
	default:
		result.Status, result.Message = "done", fmt.Sprintf("Done, %s: %s.", w.Receipt.Action, locale.Kept(w.Receipt.Summary))
	}
	if w.Booking != nil && w.Booking.AwaitsRoom() {
		result.Message += " The booking is pending, NOT confirmed: the channel manager has not yet said that the room is free. Do not promise it to the guest, " +
			"and do not book it again. It is confirmed by itself on a yes, and ends on a no or when its hold does."
	}
	if w.Charge != nil {
		showCharge(l, w, &result)
	}
	if w.Caveat != nil {
		caveat, words := showCaveat(w.Caveat)
		result.Caveat, result.Message = caveat, result.Message+" "+words
	}
	if w.RateEffect != nil && w.Rate.StaffID == 0 {
		caveat, words := rateCaveat(w)
		result.Caveat, result.Message = caveat, locale.Joined(" ", result.Message, words)
	}
	if w.Booking != nil {
		result.Message = locale.Joined(" ", result.Message, strings.TrimSpace(moneyWarning(w)))
	}
	if w.Twin != nil {
		result.SamePayment = new(showEntry(*w.Twin, w.Booking.Currency, w.Now))
	}
	text.add("%s", result.Message)
	if result.ID != 0 && w.PreviousBlock == nil {
		text.add("Its id is %d.", result.ID)
	}
	for _, move := range w.Moves {
		result.Moves = append(result.Moves, wire.RoomMove{ConfirmationNumber: move.Number, From: move.From, To: move.To})
		text.add("To make way, booking %s goes from room %s to room %s.", move.Number, move.From, move.To)
	}
	if w.RateEffect != nil {
		showRateEffect(w, &result, text)
	}
	if w.Block != nil {
		result.Block = new(showBlock(*w.Block))
		if w.PreviousBlock != nil {
			result.PreviousBlock = new(showBlock(*w.PreviousBlock))
		} else if w.Rehearsal && w.Receipt.Action == booking.ActionBlock {
			result.Block.ID = 0
		}
	}
	if w.Erased != nil {
		result.Erased, result.Notice = showErased(w, text), present.When(w.Rehearsal, notice)
	}
	if b := w.Booking; b != nil {
		result.Booking, result.Notice = new(showBooking(b, w.Now)), notice
		if w.Rehearsal && w.Before == nil {
			result.Booking.ConfirmationNumber, result.Booking.Status = "", "rehearsal"
		}
		account := present.AccountOf(w.Event, booking.AsStaff, w.Now)
		if result.Changes = account.Changes(); result.Changes != nil {
			text.add("%s", account.Text(w.Event))
		}
		switch w.Receipt.Action {
		case booking.ActionNote:
			if w.Before.Note != "" {
				text.add("The note was: %q", w.Before.Note)
			}
		case booking.ActionModify:
			result.PreviousTotal = new(b.Currency.Major(w.Before.Total()))
		case booking.ActionMark, booking.ActionReinstate:
			result.Fee = new(0.0)
		case booking.ActionWaive:
			result.Refund = new(b.Currency.Major(w.Refund))
		case booking.ActionNoShow:
			result.Fee, result.Refund = new(b.Currency.Major(w.Fee())), new(b.Currency.Major(w.Refund))
		case booking.ActionCancel:
			result.Fee, result.Refund = new(b.Currency.Major(w.Fee())), new(b.Currency.Major(w.Refund))
			if w.Rehearsal && slices.ContainsFunc(w.Rooms, func(r *booking.Room) bool { return r.Stay.Arrival < w.Now.Today }) {
				text.add("The stay has begun, and its past nights are freed too. For a guest who leaves early, change the departure instead.")
			}
		}
		text.booking(*result.Booking, b, w.Now)
		text.add(notice)
	}
	if result.Receipt != nil {
		text.add("Receipt: %s", result.Receipt.ID)
	}
	return result
}

// expectation is the amount that confirming needs, if the tool takes one.
func expectation(w staff.Written, arguments tools.Properties) string {
	switch {
	case arguments["expectedTotal"] != nil:
		return ", expectedTotal: " + w.Booking.Currency.Decimal(w.Booking.Total())
	case w.Charge != nil:
		return ", expectedFee: " + w.Booking.Currency.Decimal(w.Charge.Amount)
	case arguments["expectedFee"] != nil && w.Receipt.Action != booking.ActionMark && w.Receipt.Action != booking.ActionReinstate:
		return ", expectedFee: " + w.Booking.Currency.Decimal(w.Fee())
	}
	return ""
}
