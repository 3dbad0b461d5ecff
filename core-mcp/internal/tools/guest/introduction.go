package guest

import (
	"cmp"
	"context"
	"encoding/base64"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/introduction"
)

// maxInlineIcon, in bytes, bounds a logo that is sent to every client that connects.
const maxInlineIcon = 64 << 10

// Introduce presents a server as this hotel. pictures holds the logo, for where no public URL leads to it.
func Introduce(ctx context.Context, h *hotel.Hotel, call tools.Call, pictures Pictures, publicURL string) introduction.Introduction {
	howToBook := "Tools that write take two calls: first without confirm, which only rehearses; " +
		"then, once the guest has seen the amount and agreed, with confirm: true. "
	switch {
	case !call.Serves("create_booking") && publicURL == "":
		howToBook = "Nothing can be booked in this chat: the guest contacts the hotel. "
	case !call.Serves("create_booking"):
		howToBook = "Nothing can be booked in this chat: the guest books on the hotel's own page, at an offer's bookingUrl. "
	case h.ConfirmInWidget:
		howToBook = "Call a booking tool without confirm, which only rehearses: the guest then confirms for themselves, where its result says. "
	}
	return introduction.Introduction{
		Title: h.Name, Description: present.Blurb(h), WebsiteURL: cmp.Or(h.Website, publicURL), Icons: icons(ctx, h.Logo, pictures, publicURL),
		Instructions: "These tools sell the rooms of one hotel: " + present.NameAndTown(h) + ". " +
			"Search with find_stay_options, and quote totalPrice, which has all taxes. " + howToBook + "Never invent a guest's details, a price or a confirmation.",
	}
}

func icons(ctx context.Context, logo string, pictures Pictures, publicURL string) []mcp.Icon {
	name, stored := media.NameOf(logo)
	mimeType := media.Picture{Name: strings.ToLower(logo)}.MimeType()
	if address := present.Absolute(logo, publicURL); address != "" {
		return []mcp.Icon{{Source: address, MIMEType: mimeType}}
	} else if !stored {
		return nil
	}
	picture, ok, err := pictures.Picture(ctx, name)
	if err != nil || !ok || len(picture.Data) > maxInlineIcon {
		return nil
	}
	return []mcp.Icon{{Source: "data:" + mimeType + ";base64," + base64.StdEncoding.EncodeToString(picture.Data), MIMEType: mimeType}}
}
