package guest

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func GetHotelInfo(current func(context.Context) *hotel.Hotel, clock hotel.Clock) tools.Tool {
	return tools.Tool{
		Name:  "get_hotel_info",
		Title: "Get Hotel Information",
		Description: "Use this when the guest asks about the hotel itself: its address and contacts, check-in and check-out times, cancellation policy, " +
			"children, taxes, amenities, room types and their features (accessibility too), packages and extras. It also gives today's date at the hotel. " +
			"It has no room prices or availability: for those use find_stay_options.",
		Input:   tools.Object(nil),
		Output:  wire.HotelInfo{},
		Effect:  tools.Reads,
		Failure: "Unable to load the hotel's information. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, _ struct{}) (tools.Reply, error) {
			h := current(ctx)
			info := present.HotelInfo(h, clock.At(h.Zone()).Today)
			return tools.Reply{Text: present.HotelInfoText(h, info), Data: info}, nil
		}),
	}
}
