package staff

import (
	"cmp"
	"context"
	"math"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

func sellingWrites(desk *staff.Desk) []tools.Tool {
	return []tools.Tool{
		writing(desk, tools.Tool{
			Name: "block_room", Title: "Block a Room", For: tools.AnyStaff, Effect: tools.Writes,
			Description: "Use this to take one room off sale for some nights, for repairs or private use. " +
				"A new block needs roomNumber, from and to; to edit or extend one, give its blockId and what changes. " +
				"A block over a booking is refused, and names that booking.",
			Input: tools.Object(nil, tools.Properties{
				"blockId":      tools.Integer(1, math.MaxInt32, "The block to edit, from get_calendar."),
				"roomNumber":   tools.Text(50, "The room's number."),
				"from":         tools.Date("The first night blocked."),
				"to":           tools.Date("The last night blocked; the same as from for one night."),
				"reason":       tools.Text(staff.MaxReason, "A note for the calendar."),
				"moveBookings": tools.Flag("Move bookings in the way to like rooms, if they are not pinned and have not arrived."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.BlockInput) (staff.Written, error) {
			first, last, err := optionalDays(in.From, in.To)
			if in.BlockID == 0 {
				err = cmp.Or(err, required("roomNumber", in.RoomNumber), required("from", in.From), required("to", in.To))
			}
			if err != nil {
				return staff.Written{}, err
			}
			return desk.Block(ctx, staff.BlockRequest{ID: in.BlockID, Room: in.RoomNumber, First: first, Last: last, Reason: in.Reason}, in.MoveBookings, in.Confirm)
		}),

		writing(desk, tools.Tool{
			Name: "unblock_room", Title: "Unblock a Room", For: tools.AnyStaff, Effect: tools.Writes,
			Description: "Use this to put a room that staff blocked back on sale. A guest who is waiting for those nights gets them at once.",
			Input: tools.Object([]string{"blockId"}, tools.Properties{
				"blockId": tools.Integer(1, math.MaxInt32, "The block's id, from get_calendar."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.UnblockInput) (staff.Written, error) {
			return desk.Unblock(ctx, in.BlockID, in.Confirm)
		}),
	}
}
