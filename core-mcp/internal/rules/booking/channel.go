package booking

import (
	"cmp"
	"slices"
)

// The channels that follow from a booking's source. A guest's own booking has that of its Actor.
const (
	ByConcierge = "concierge"
	ByDesk      = "desk"
	ByImport    = "import"
	ByAssistant = "assistant"
)

// IsOwnChannel is false for a name that came from an imported table.
func IsOwnChannel(channel string) bool {
	return slices.Contains([]string{"chatgpt", "claude", ByAssistant, "page", ByConcierge, ByDesk, ByImport}, channel)
}

func channelOf(source Source, actor Actor) string {
	switch source {
	case FromChat:
		return ByConcierge
	case FromStaff:
		return ByDesk
	case FromImport:
		return ByImport
	default:
		return cmp.Or(actor.Channel, ByAssistant)
	}
}
