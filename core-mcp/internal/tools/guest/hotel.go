package guest

import (
	"context"
	"encoding/base64"

	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/topics"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func GetHotelInfo(current func(context.Context) *hotel.Hotel, clock hotel.Clock, publicURL string) tools.Tool {
	return tools.Tool{
		Name:  "get_hotel_info",
		For:   tools.AnyStaff,
		Title: "Get Hotel Information",
		Description: "Use this for any question about the hotel: breakfast, parking, arrival, directions, paying, cancelling, children, accessibility, " +
			"room types, packages, extras, offers. It also gives today's date there. For prices and availability use find_stay_options.",
		Input: tools.Object(nil, tools.LocaleProperty.Bare(), tools.Properties{
			"topic": tools.Text(topics.MaxTopic, "A few words, such as \"late arrival\". Without it you get everything, which is long."),
		}),
		Output:  wire.HotelInfo{},
		Effect:  tools.Reads,
		Failure: "Unable to load the hotel's information. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.HotelInfoInput) (tools.Reply, error) {
			h := current(ctx).In(hotel.LocaleIn(ctx))
			today := clock.At(h.Zone()).Today
			found, err := topics.Find(h, in.Topic)
			if err != nil {
				return tools.Reply{}, err
			}
			if !found.General {
				topic, text := present.HotelTopic(h, today, found, present.ReachOf(call))
				return tools.Reply{Text: text, Data: topic}, nil
			}
			info := present.HotelInfo(h, today, present.ReachOf(call), publicURL)
			return tools.Reply{Text: present.HotelInfoText(h, today, info), Data: info}, nil
		}),
	}
}

type Pictures interface {
	Picture(ctx context.Context, name string) (picture media.Picture, ok bool, err error)
}

func GetPicture(pictures Pictures) tools.Tool {
	return tools.Tool{
		Name:        "get_picture",
		Title:       "Get Picture",
		Description: "Gives the widget a picture as data, where it cannot load the URL.",
		Input:       tools.Object([]string{"path"}, tools.Properties{"path": tools.Text(200, "/media/NAME")}),
		Output:      wire.Picture{},
		Effect:      tools.Reads,
		WidgetOnly:  true,
		Failure:     "Unable to load the picture. Please try again.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.PictureInput) (tools.Reply, error) {
			if in.Path == "" {
				return tools.Reply{}, refusal.Invalid("path", "required")
			}
			unknown := refusal.NotFound.New("unknownPicture").In("path")
			name, ok := media.NameOf(in.Path)
			if !ok {
				return tools.Reply{}, unknown
			}
			picture, ok, err := pictures.Picture(ctx, name)
			if err != nil {
				return tools.Reply{}, err
			} else if !ok {
				return tools.Reply{}, unknown
			}
			data := wire.Picture{MimeType: picture.MimeType(), Data: base64.StdEncoding.EncodeToString(picture.Data)}
			return tools.Reply{Text: "The picture " + in.Path + ", for the widget to show.", Data: data}, nil
		}),
	}
}
