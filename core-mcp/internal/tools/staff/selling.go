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
			Description: "Take a room off sale: give roomNumber, from and to, or the blockId to edit.",
			Input: tools.Object(nil, tools.Properties{
				"blockId":      tools.Integer(1, math.MaxInt32, ""),
				"roomNumber":   tools.Text(50, ""),
				"from":         tools.Date("The first night blocked."),
				"to":           tools.Date("The last night blocked."),
				"reason":       tools.Text(staff.MaxReason, ""),
				"moveBookings": tools.Flag("Move bookings in the way to like rooms."),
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
			Description: "Put a blocked room back on sale. A waiting guest gets it at once.",
			Input: tools.Object([]string{"blockId"}, tools.Properties{
				"blockId": tools.Integer(1, math.MaxInt32, "From get_calendar."),
			}),
		}, func(ctx context.Context, desk *staff.Desk, in wire.UnblockInput) (staff.Written, error) {
			return desk.Unblock(ctx, in.BlockID, in.Confirm)
		}),
	}
}
