package staff

import (
	"context"
	"errors"
	"os"
	"slices"

	"gauvendi/core-mcp/internal/owner/exports"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// Download writes an export or a backup to the file that the adapter then sends to the owner's browser.
func Download(files *exports.Service) tools.Tool {
	return tools.Tool{
		Name: "download", Title: "Download", For: tools.OwnerOnly, DeskOnly: true, Effect: tools.Reads,
		Description: "Writes an export or a backup for the desk's download route.",
		Input: tools.Object([]string{"what"}, tools.Properties{
			"what": tools.OneOf("", append(slices.Clone(exports.Names), "backup")...),
		}),
		Output:  wire.Download{},
		Failure: "The file could not be made. The server's log says why.",
		Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.DownloadInput) (tools.Reply, error) {
			if call.File == "" {
				return tools.Reply{}, refusal.InvalidState.New("downloadByRoute")
			}
			h, err := files.Store.Hotel(ctx)
			if err != nil {
				return tools.Reply{}, err
			} else if h == nil {
				return tools.Reply{}, refusal.InvalidState.New("nothingToDownload")
			}
			made := wire.Download{FileName: in.What + "-" + files.Clock.At(h.Zone()).Today.String()}
			switch in.What {
			case "backup":
				if !files.Store.CanBackUp() {
					return tools.Reply{}, refusal.InvalidState.New("backupOfPostgres")
				}
				made.FileName, made.MimeType = made.FileName+".db", "application/vnd.sqlite3"
				err = files.Store.Backup(ctx, call.File, false)
			case "hotel":
				made.FileName, made.MimeType = made.FileName+".yaml", "application/yaml"
				err = export(ctx, files, h, in.What, call.File, "")
			default:
				made.FileName, made.MimeType = made.FileName+".csv", "text/csv; charset=utf-8"
				// Without a byte order mark, a double click opens it in Excel with every accent garbled.
				err = export(ctx, files, h, in.What, call.File, "\ufeff")
			}
			if errors.Is(err, spreadsheet.ErrBeyondTable) {
				err = refusal.InvalidState.New("ratesBeyondTable")
			}
			return tools.Reply{Text: made.FileName, Data: made}, err
		}),
	}
}

func export(ctx context.Context, files *exports.Service, h *hotel.Hotel, what, path, prefix string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.WriteString(prefix); err == nil {
		err = files.Write(ctx, file, h, what)
	}
	return errors.Join(err, file.Close())
}
