package staff

import (
	"context"
	"math"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func eraseGuest(desk *staff.Desk) tools.Tool {
	return writing(desk, tools.Tool{
		Name: "erase_guest", Title: "Erase a Guest's Data", For: tools.OwnerOnly, Effect: tools.Destroys,
		Description: "Erase a guest's personal data from all their bookings and chats, for good, and cancel their pending bookings. " +
			"Ask whether all that the rehearsal lists is one person's.",
		Input: tools.Object(nil, tools.Properties{
			"email":              tools.Text(254, ""),
			"confirmationNumber": tools.Text(40, "Or one of their bookings."),
			"except":             tools.List(tools.Text(40, ""), staff.MaxExceptions, "Bookings to leave alone."),
			"exceptBlocks":       tools.List(tools.Integer(1, math.MaxInt32, ""), staff.MaxExceptions, ""),
		}),
	}, func(ctx context.Context, desk *staff.Desk, in wire.EraseInput) (staff.Written, error) {
		return desk.Erase(ctx, staff.Erasure{Email: in.Email, Number: in.ConfirmationNumber, Except: in.Except, ExceptBlocks: in.ExceptBlocks}, in.Confirm)
	})
}

// showErased names nobody once they are erased.
func showErased(w staff.Written, text *report) *wire.Erased {
	e := w.Erased
	shown := &wire.Erased{
		Bookings: e.Bookings, ComingBookings: e.ComingBookings, CancelledBookings: e.CancelledBookings, Conversations: e.Conversations, Questions: e.Questions,
	}
	if e.ComingBookings > 0 {
		text.add("%d coming booking(s) stay valid without a name, and the guest can no longer open them.", e.ComingBookings)
	}
	if e.CancelledBookings > 0 {
		text.add("%d pending or scheduled booking(s) are cancelled with it.", e.CancelledBookings)
	}
	if !w.Rehearsal || len(e.List) == 0 {
		return shown
	}
	for _, b := range e.List {
		stay, status := b.Stay(), b.AsOf(w.Now).Status
		shown.List = append(shown.List, wire.ErasedBooking{
			ConfirmationNumber: b.Number, GuestsOwnWords: b.Guest.Name(), Status: string(status),
			Arrival: stay.Arrival.String(), Departure: stay.Departure.String(), FoundBy: b.FoundBy, Kept: b.Kept,
		})
		text.add("%s %s %s, %s, %s%s", present.Either(b.Kept, "Left alone:", "To erase:"), b.Number, ownWords(b.Guest.Name()), stay, status,
			present.When(b.FoundBy == "phone", " (no email, but the same name and phone)"))
	}
	for _, note := range e.Notes {
		shown.Notes = append(shown.Notes, wire.ErasedNote{CalendarBlock: showBlock(note.Block), Kept: note.Kept})
		text.add("%s the note of block %d (%s): %q", present.Either(note.Kept, "Left alone:", "To erase:"), note.ID, blockText(note.Block), note.Reason)
	}
	text.add("To leave any of these alone, name it in except or exceptBlocks.")
	for _, block := range e.Mentions {
		shown.Mentions = append(shown.Mentions, showBlock(block))
		text.add("The note of block %d has only the surname, and stays: %q. If it means this guest, clear it with block_room.", block.ID, block.Reason)
	}
	text.add(notice)
	return shown
}
