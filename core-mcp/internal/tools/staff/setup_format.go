package staff

import (
	"context"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/docs"
	"gauvendi/shared/wire"
)

// The manual is served as it is, so that a model reads what the tests hold to the file's reader.
var manual = map[string]string{"hotel": docs.HotelFile, "prices": docs.Prices, "tables": docs.Spreadsheets}

const aboutTheManual = "This is the manual of the hotel file. Give update_hotel the same sections as JSON: " +
	`rate: { 1: 110, 2: 160 } is "rate": {"1": 110, "2": 160}. You need none of its commands: import is update_hotel or import_table, ` +
	"--dry-run their rehearsal, export is get_hotel, and quote is quote_stay. Check a price list that you have entered by quoting a few stays."

func getHotelFormat() tools.Tool {
	topics := []string{"hotel", "prices", "tables"}
	return reporting(tools.Tool{
		Name: "get_hotel_format", Title: "Read the Hotel File's Manual", For: tools.AnyStaff,
		Description: "The manual of update_hotel's sections, with worked price lists.",
		Input:       tools.Object(nil, tools.Properties{"topics": tools.List(tools.OneOf("", topics...), len(topics), "By default hotel and prices.")}),
	}, func(_ context.Context, in wire.GetHotelFormatInput, text *report) (wire.HotelFormat, error) {
		if len(in.Topics) == 0 {
			in.Topics = topics[:2]
		}
		text.add("%s", aboutTheManual)
		for _, topic := range slices.Compact(slices.Sorted(slices.Values(in.Topics))) {
			if manual[topic] == "" {
				return wire.HotelFormat{}, refusal.Invalid("topics", "noSuchPart", "given", topic, "choices", topics)
			}
			text.add("\n%s", manual[topic])
		}
		return wire.HotelFormat{Text: strings.Join(*text, "\n")}, nil
	})
}
