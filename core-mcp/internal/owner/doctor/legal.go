package doctor

import (
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/legal"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Privacy looks for what has changed since the owner approved the privacy text.
func (r *Report) Privacy(h *hotel.Hotel, uses legal.Services) {
	const topic, draft = "Privacy", "`gauvendi-core export privacy` prints a new draft"
	text, months := h.Legal.Privacy.Text, h.Legal.EraseAfterMonths
	if text == "" {
		return
	}
	if names := legal.Unmentioned(text, h, uses); len(names) > 0 {
		r.Add(Warning, topic, "your privacyText does not name %s, which this server sends data to. %s", strings.Join(names, " or "), draft)
		r.OnDesk(locale.NewPhrase("checklist.unnamedServices", "services", names))
	}
	if months > 0 && !legal.StatesPeriod(text, months) {
		r.Add(Warning, topic, "your privacyText does not seem to say that guests are erased after %d month(s). %s", months, draft)
		r.OnDesk(locale.NewPhrase("checklist.unnamedPeriod", "months", months))
	}
}
