package service

import (
	"context"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/tools"
)

type calendarInput struct {
	Token string `json:"token"`
}

type calendarOutput struct {
	Calendar string `json:"calendar"`
}

// GetRoomCalendar, if it may write, notes what each channel has been shown.
func GetRoomCalendar(calendars *channels.Service, effect tools.Effect) tools.Tool {
	return tools.Tool{
		Name:        "get_room_calendar",
		Title:       "Get Room Calendar",
		Description: "Gives a room's taken nights as iCal, for another channel. It holds nothing about guests.",
		Input:       tools.Object([]string{"token"}, tools.Properties{"token": tools.Text(100, "The secret in the calendar's address")}),
		Output:      calendarOutput{},
		Effect:      effect,
		Idempotent:  true,
		Failure:     "Unable to load the calendar. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in calendarInput) (tools.Reply, error) {
			calendar, err := calendars.Calendar(ctx, in.Token, effect != tools.Reads)
			return tools.Reply{Text: calendar, Data: calendarOutput{calendar}}, err
		}),
	}
}
