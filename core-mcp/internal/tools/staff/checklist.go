package staff

import (
	"context"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func getChecklist(store hotels, examine func(context.Context) *doctor.Report) tools.Tool {
	return answering(tools.Tool{
		Name: "get_checklist", Title: "Check the Set-up", For: tools.OwnerOnly, OpenWorld: true,
		Description: "What stands between the hotel and going live. It tries mail and payment, and sends nothing.",
		Input:       tools.Object(nil),
	}, func(ctx context.Context, call tools.Call, _ struct{}, text *report) (wire.Checklist, error) {
		found, l := examine(ctx), call.Language(store.CurrentHotel(ctx))
		text.add("%d problem(s), %d warning(s).", found.Problems, found.Warnings)
		return wire.Checklist{Problems: found.Problems, Warnings: found.Warnings, Items: present.Each(found.Findings, func(f doctor.Finding) wire.ChecklistItem {
			text.add("%s, %s: %s", f.Level, f.Topic, f.Text)
			// A caller who names no language is no page of ours, and gets the command's English.
			if f.OnDesk != nil && (call.Locale != "" || l.Code != locale.English.Code) {
				f.Text = strings.TrimSuffix(l.Word(f.OnDesk), ".") + "."
			}
			return wire.ChecklistItem{Level: string(f.Level), Topic: f.Topic, Text: f.Text, Kind: f.Kind}
		})}, nil
	})
}
