package staff

import (
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// ReviewVersion stands for all that a write changes of what exists. It is empty for one that only adds something.
func (w *Written) ReviewVersion() string {
	var facts []any
	for _, change := range w.Receipt.Changes {
		facts = append(facts, change, change.Before.Words)
	}
	if w.PreviousBlock != nil {
		facts = append(facts, w.PreviousBlock, w.Moves)
	} else if w.Receipt.Action == booking.ActionUnblock {
		facts = append(facts, w.Block)
	}
	if w.Erased != nil {
		for _, b := range w.Erased.List {
			facts = append(facts, b.ID, b.Guest.Name(), b.Status, b.Kept)
		}
		facts = append(facts, w.Erased.Notes)
	}
	if facts == nil {
		return ""
	}
	return booking.Version(facts)
}

// Expecting is the desk for one confirmed write, which must still do what the rehearsal with this version showed.
func (d *Desk) Expecting(reviewVersion string) *Desk {
	bound := *d
	bound.expectedReview = reviewVersion
	return &bound
}

func (d *Desk) checkReview(w *Written) error {
	// A repeat finds nothing left to write.
	if d.expectedReview == "" || w.Receipt.ID == "" || w.Replayed || d.expectedReview == w.ReviewVersion() {
		return nil
	}
	return refusal.PriceChanged.New("reviewOutdated").In("expectedReview")
}
