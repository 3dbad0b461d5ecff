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
	"arrival":       tools.Date("Yesterday at the earliest."),
	"departure":     tools.Date(""),
	"ignoreRules":   tools.Flag("Pass over minimum stays, closed dates and the horizon."),
	"agreedTotal":   tools.Amount("In place of the hotel's prices: the room's total with taxes and extras."),
	"expectedTotal": tools.Amount("The rehearsal's."),
}

var roomProperty = tools.Properties{"room": tools.RoomProperty["room"].Described("Position in a group; default all.")}

func bookingWrites(desk *staff.Desk) []tools.Tool {
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "book_for_guest", Title: "Book for a Guest", For: tools.AnyStaff, Effect: tools.Writes, OpenWorld: true,
			Description: "Book for a guest who phones or walks in, with no guarantee. Name the room by roomNumber (which pins it), roomId or recommendationId.",
			Input: tools.Object([]string{"arrival", "departure", "guestDetails"},
				tools.ChoiceProperties.Bare(), tools.StayProperties.Bare(), tools.NewBookingProperties.Bare(), overrideProperties, tools.Properties{
					"guestDetails": tools.Object([]string{"lastName", "numberOfAdults"}, tools.GuestProperties.Bare(), tools.PartyProperties.Bare()).
						Described("With an email, the guest is mailed. They read specialRequests; staff's remarks go in set_note."),
					"roomNumber": tools.Text(50, ""),
				}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffBookInput) (staff.Written, error) {
			return desk.Book(ctx, tools.Request(in.BookingRequest), in.RoomNumber, in.AgreedTotal, in.IgnoreRules,
				booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "confirm_for_guest", Title: "Confirm a Pending Booking", For: tools.AnyStaff, Effect: tools.Writes, OpenWorld: true,
			Description: "Confirm a pending booking whose guest got no mail, or pays another way. It records no payment.",
			Input:       tools.Object(numberRequired, numberProperty, tools.Properties{"expectedTotal": overrideProperties["expectedTotal"]}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffConfirmInput) (staff.Written, error) {
			return desk.Confirm(ctx, in.ConfirmationNumber, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "change_for_guest", Title: "Change a Booking", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Change a booking, also during the stay. Give only what changes. Kept nights keep their price, and no money moves.",
			Input: tools.Object(numberRequired, numberProperty, roomProperty,
				tools.ChoiceProperties.Bare(), tools.StayProperties.Bare(), overrideProperties, tools.Properties{
					"guestDetails": tools.Object(nil, tools.GuestProperties.Bare(), tools.PartyProperties.Bare()),
					"listPrice":    tools.Flag("End an agreed price."),
					"waiveFee":     tools.Flag("Charge no fee."),
				}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffChangeInput) (staff.Written, error) {
			return desk.Change(ctx, in.ConfirmationNumber, tools.Change(in.BookingChange), in.AgreedTotal,
				booking.Overrides{IgnoreRules: in.IgnoreRules, WaiveFee: in.WaiveFee, ListPrice: in.ListPrice},
				booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal})
		}),

		writing(desk, tools.Tool{
			Name: "cancel_for_guest", Title: "Cancel a Booking", For: tools.AnyStaff, Effect: tools.Destroys, OpenWorld: true,
			Description: "Cancel a booking or one of its rooms, for good; for a no-show use mark_stay. Online payments beyond the fee are refunded.",
			Input: tools.Object(numberRequired, numberProperty, roomProperty, tools.Properties{
				"waiveFee":    tools.Flag("Charge no fee."),
				"expectedFee": tools.Amount("The rehearsal's."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.StaffCancelInput) (staff.Written, error) {
			return desk.Cancel(ctx, in.ConfirmationNumber, in.Room, in.WaiveFee, booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedFee})
		}),

		writing(desk, tools.Tool{
			Name: "move_room", Title: "Move or Pin a Room", For: tools.AnyStaff, Effect: tools.Writes,
			Description: "Put a booking in a free room of any type at the same price, or pin or unpin it. One that is not pinned may be moved to make room.",
			Input: tools.Object(numberRequired, numberProperty, roomProperty, tools.Properties{
				"roomNumber": tools.Text(50, "Leave out to only pin or unpin."),
				"from":       tools.Date("During a stay, the first night there; tonight by default."),
				"pinned":     tools.Flag("True by default."),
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
			Description: "Keep a remark on a booking, for staff only. It replaces the earlier note.",
			Input: tools.Object([]string{"confirmationNumber", "note"}, numberProperty, tools.Properties{
				"note": tools.Text(booking.MaxNote, "Empty removes it. No card, passport or health details."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.NoteInput) (staff.Written, error) {
			if in.Note == nil {
				return staff.Written{}, refusal.Invalid("note", "required")
			}
			return desk.SetNote(ctx, in.ConfirmationNumber, *in.Note, in.Confirm)
		}),
	}
}
