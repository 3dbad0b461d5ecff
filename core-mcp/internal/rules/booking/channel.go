package booking

import "cmp"

// The channels that follow from a booking's source. A guest's own booking has that of its Actor.
const (
	ByConcierge = "concierge"
	ByDesk      = "desk"
	ByImport    = "import"
	ByAssistant = "assistant"
)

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
