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
		writing(tools.Tool{
			Name: "block_room", Title: "Block a Room", Effect: tools.Writes,
			Description: "Use this to take one room off sale for some nights, for repairs or private use. " +
				"A block over a booking is refused, and names that booking.",
			Input: tools.Object([]string{"roomNumber", "from", "to"}, tools.Properties{
				"roomNumber":   tools.Text(50, "The room's number."),
				"from":         tools.Date("The first night blocked."),
				"to":           tools.Date("The last night blocked; the same as from for one night."),
				"reason":       tools.Text(staff.MaxReason, "A note for the calendar."),
				"moveBookings": tools.Flag("Move bookings in the way to like rooms, if they are not pinned and have not arrived."),
			}),
		}, func(ctx context.Context, in wire.BlockInput) (staff.Written, error) {
			first, fromErr := staff.ParseDay("from", in.From)
			last, toErr := staff.ParseDay("to", in.To)
			if err := cmp.Or(fromErr, toErr); err != nil {
				return staff.Written{}, err
			}
			return desk.Block(ctx, in.RoomNumber, first, last, in.Reason, in.MoveBookings, in.Confirm)
		}),

		writing(tools.Tool{
			Name: "unblock_room", Title: "Unblock a Room", Effect: tools.Writes,
			Description: "Use this to put a room that staff blocked back on sale. A guest who is waiting for those nights gets them at once.",
			Input: tools.Object([]string{"blockId"}, tools.Properties{
				"blockId": tools.Integer(1, math.MaxInt32, "The block's id, from get_calendar."),
			}),
		}, func(ctx context.Context, in wire.UnblockInput) (staff.Written, error) {
			return desk.Unblock(ctx, in.BlockID, in.Confirm)
		}),
	}
}
