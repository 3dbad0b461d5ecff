package pricing

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// cancellingLine is a policy that may apply to the quoter's stay, and what cancelling under it would cost now.
type cancellingLine struct {
	*hotel.Scope
	// due is false while no fee has begun, and certain is true once one has that no price can bring to nothing.
	due, certain bool
}

// CancelsFree is Terms.CancelsFree for an offer that is for sale. It prices the offer only where a fee could come to nothing.
func (q *Quoter) CancelsFree(kind, pkg int) bool {
	if !q.tariff.packages[pkg].Refundable {
		return false
	}
	if q.cancelling == nil {
		q.cancelling = q.cancellingLines()
	}
	at := len(q.cancelling) - 1
	for !q.cancelling[at].CoversKind(q.tariff.rooms[kind].kind.ID) || !q.cancelling[at].CoversPackage(q.tariff.packages[pkg].ID) {
		at--
	}
	if line := q.cancelling[at]; !line.due || line.certain {
		return !line.due
	}
	offer, quote := q.Offer, q.Quote(kind, pkg)
	offer.Kind, offer.Package = q.room.kind, q.pkg
	return q.Terms(offer, &quote).CancelsFree(q.now)
}

var everyOffer hotel.Scope

// cancellingLines begins with the hotel's own section, which covers every offer.
func (q *Quoter) cancellingLines() []cancellingLine {
	h := q.tariff.hotel
	policy, s := h.Policy(), sale{h: h, offer: q.Offer}
	judge := func(scope *hotel.Scope) cancellingLine {
		line := cancellingLine{Scope: scope}
		for _, step := range policy.Steps() {
			if q.now.Local.After(s.begins(&step, policy.CheckIn)) {
				ofAll := len(step.Of) == 0 || slices.Contains(step.Of, hotel.PartTotal)
				line.due, line.certain = true, line.certain || step.AtMost == nil && (step.Amount > 0 || ofAll && (step.Nights > 0 || step.Share > 0))
			}
		}
		return line
	}
	lines := []cancellingLine{judge(&everyOffer)}
	for i := range h.Terms {
		if line := &h.Terms[i]; line.Cancellation != nil && q.holds(&line.Scope) && line.CoversStay(q.Stay) {
			policy.Cancellation = line.Cancellation
			lines = append(lines, judge(&line.Scope))
		}
	}
	return lines
}
