package staff

import (
	"context"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// overrideProperties follow those of a guest's stay, and replace the ones that differ for staff.
var overrideProperties = tools.Properties{
	"arrival":       tools.Date("Check-in date; yesterday at the earliest, for a guest who walks in after midnight."),
	"departure":     tools.Date("Check-out date; at most 365 nights after arrival."),
	"ignoreRules":   tools.Flag("Pass over minimum stays, closed dates and the booking horizon. A taken night is never passed over."),
	"agreedTotal":   tools.Amount("The room's price for the whole stay with all taxes and extras, in place of the hotel's prices."),
	"expectedTotal": tools.Amount("Required with confirm: the whole total that the rehearsal gave."),
}

func bookingWrites(desk *staff.Desk) []tools.Tool {
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "book_for_guest", Title: "Book for a Guest", For: tools.AnyStaff, Effect: tools.Writes, OpenWorld: true,
			Description: "Use this to book for a guest who phones or walks in. It is confirmed at once, with no guarantee, and may override rules or the price. " +
				"Name the room by roomNumber, roomId or recommendationId; without a package it is the plainest that the room is sold in.",
			Input: tools.Object([]string{"arrival", "departure", "guestDetails"},
				tools.ChoiceProperties, tools.StayProperties, tools.NewBookingProperties, overrideProperties, tools.Properties{
					"guestDetails": tools.Object([]string{"lastName", "numberOfAdults"}, tools.GuestProperties, tools.PartyProperties).
						Described("With an email, the guest gets the confirmation and can manage the booking. " +
							"The guest reads specialRequests: for a remark of staff, use set_note."),
					"roomNumber": tools.Text(50, "The very room to give the guest, who is then pinned to it."),
				}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffBookInput) (staff.Written, error) {
			return desk.Book(ctx, tools.Request(in.BookingRequest), in.RoomNumber, in.AgreedTotal, in.IgnoreRules,
				booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "confirm_for_guest", Title: "Confirm a Pending Booking", For: tools.AnyStaff, Effect: tools.Writes, OpenWorld: true,
			Description: "Use this to confirm a pending booking whose guest got no mail, or will pay in another way. " +
				"It records no payment (record_payment does), and closes the payment link. A hold that has run out gets its rooms again if they are free.",
			Input: tools.Object(numberRequired, numberProperty, tools.Properties{"expectedTotal": overrideProperties["expectedTotal"]}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffConfirmInput) (staff.Written, error) {
			return desk.Confirm(ctx, in.ConfirmationNumber, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "change_for_guest", Title: "Change a Booking", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Use this to change a booking's dates, kind of room, package, party, extras, price or guest details, also during the stay. " +
				"Give only what changes. Nights that are kept keep their price. No money moves: the balance shows what is then owed, or to be paid back.",
			Input: tools.Object(numberRequired, numberProperty, tools.RoomProperty,
				tools.ChoiceProperties, tools.StayProperties, overrideProperties, tools.Properties{
					"guestDetails": tools.Object(nil, tools.GuestProperties, tools.PartyProperties).Described("Only the details that change."),
					"listPrice":    tools.Flag("End an agreed price, and charge the hotel's prices. An agreed price stands while the dates and the room do."),
					"waiveFee":     tools.Flag("Let the guest give up nights although a cancellation fee applies."),
				}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffChangeInput) (staff.Written, error) {
			return desk.Change(ctx, in.ConfirmationNumber, tools.Change(in.BookingChange), in.AgreedTotal,
				booking.Overrides{IgnoreRules: in.IgnoreRules, WaiveFee: in.WaiveFee, ListPrice: in.ListPrice},
				booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "cancel_for_guest", Title: "Cancel a Booking", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Use this to cancel a booking or one of its rooms; for a guest who has not come, use mark_stay. " +
				"What was paid online beyond the fee is refunded. It cannot be undone.",
			Input: tools.Object(numberRequired, numberProperty, tools.RoomProperty, tools.Properties{
				"waiveFee":    tools.Flag("Charge no cancellation fee."),
				"expectedFee": tools.Amount("Required with confirm if there is a fee: the fee that the rehearsal gave."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffCancelInput) (staff.Written, error) {
			return desk.Cancel(ctx, in.ConfirmationNumber, in.Room, in.WaiveFee, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedFee})
		}),

		writing(desk, tools.Tool{
			Name: "move_room", Title: "Move or Pin a Room", For: tools.AnyStaff, Effect: tools.Writes,
			Description: "Use this to put a booking in another room, of any kind and at the same price, or to pin or unpin it. " +
				"A booking that is not pinned may be moved within its kind, until the day of arrival, to make room for others. The new room must be free. " +
				"During a stay, past nights stay where they were slept.",
			Input: tools.Object(numberRequired, numberProperty, tools.RoomProperty, tools.Properties{
				"roomNumber": tools.Text(50, "The room to move to. Leave out to pin or unpin the booking where it is."),
				"from": tools.Date("The first night in the new room, if the stay has begun: tonight by default, " +
					"or an earlier one if the guest has slept there already."),
				"pinned": tools.Flag("Whether the booking must stay in that room. True by default."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.MoveInput) (staff.Written, error) {
			from, err := optionalDay("from", in.From)
			if err != nil {
				return staff.Written{}, err
			}
			return desk.Move(ctx, in.ConfirmationNumber, in.Room, in.RoomNumber, from, in.Pinned == nil || *in.Pinned, in.Confirm)
		}),

		writing(desk, tools.Tool{
			Name: "set_note", Title: "Set a Private Note", For: tools.AnyStaff, Effect: tools.Destroys,
			Description: "Use this to keep a remark on a booking for staff's eyes only. The guest never sees it, and no mail is sent. " +
				"It replaces the booking's note, so to add to one, give the whole text.",
			Input: tools.Object([]string{"confirmationNumber", "note"}, numberProperty, tools.Properties{
				"note": tools.Text(booking.MaxNote, "The whole note, or an empty one to remove it. No card, passport or health details."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.NoteInput) (staff.Written, error) {
			if in.Note == nil {
				return staff.Written{}, refusal.Invalid("note", "required")
			}
			return desk.SetNote(ctx, in.ConfirmationNumber, *in.Note, in.Confirm)
		}),
	}
}
