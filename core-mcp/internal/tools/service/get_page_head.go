package service

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func GetPageHead(current func(context.Context) *hotel.Hotel, publicURL string) tools.Tool {
	return tools.Tool{
		Name:        "get_page_head",
		Title:       "Get Page Head",
		Description: "Gives the booking page's title, description, preview picture and schema.org data.",
		Input:       tools.Object(nil),
		Output:      wire.PageHead{},
		Effect:      tools.Reads,
		Handle: func(ctx context.Context, _ tools.Call) (tools.Reply, error) {
			head := present.PageHead(current(ctx).In(hotel.LocaleIn(ctx)), publicURL)
			return tools.Reply{Text: head.Title, Data: head}, nil
		},
	}
}
