package staff

import (
	"context"
	"encoding/base64"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// maxEncodedFile is 2 MB in base64.
const maxEncodedFile = (2<<20 + 2) / 3 * 4

// fileOf is the file that came with a call.
func fileOf(call tools.Call, encoded string) ([]byte, error) {
	if data, uploaded, err := call.Upload(); uploaded {
		return data, err
	}
	if encoded == "" {
		return nil, refusal.Invalid("data", "required")
	}
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || len(encoded) > maxEncodedFile {
		return nil, refusal.Invalid("data", "notAFile")
	}
	return data, nil
}

func addPicture(importer *hotelimport.Service) tools.Tool {
	return tools.Tool{
		Name: "add_picture", Title: "Add a Picture", For: tools.OwnerOnly, Effect: tools.Writes, Idempotent: true, MaxArguments: largeArguments,
		Description: "Store a photo or logo, for update_hotel to name. One with an https address needs no storing.",
		Input: tools.Object(nil, tools.Properties{
			"data": tools.Text(maxEncodedFile, "The file in base64."), "logo": tools.Flag(""),
		}),
		Output: wire.AddedPicture{},
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.AddPictureInput) (tools.Reply, error) {
			file, err := fileOf(call, in.Data)
			if err != nil {
				return tools.Reply{}, err
			}
			url, err := importer.AddPicture(ctx, file, in.Logo)
			return tools.Reply{Data: wire.AddedPicture{URL: url}, Text: "Stored as " + url + ". To show it, name it under images or as hotel.logo in update_hotel."}, err
		}),
	}
}
