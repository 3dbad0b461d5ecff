package hotel

import (
	"encoding/json"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// Charge is what extras and taxes have in common: a price by a unit, or a Share of named parts.
type Charge struct {
	Code string `json:"code,omitempty"`
	Name string `json:"name"`
	Scope
	Price Money `json:"price"`
	// Per is empty for a Share that is worked out once, for the stay.
	Per Per `json:"per"`
	// Prices come after Price. Of those with one unit the last that matches wins, and different units add up.
	Prices []Rate   `json:"prices,omitempty"`
	Share  Factor   `json:"share,omitempty"`
	Of     []string `json:"of,omitempty"`
	// TopUpTo makes the charge what the parts Of lack to this amount.
	TopUpTo Money `json:"topUpTo,omitempty"`
	// MaxEach caps each unit, and MaxTotal all of a room's stay.
	MaxEach  Money `json:"maxEach,omitempty"`
	MaxTotal Money `json:"maxTotal,omitempty"`
	// Included is a tax that the prices contain.
	Included bool `json:"included,omitempty"`
	// OnSite is paid on arrival, and is no part of a deposit or a fee.
	OnSite bool `json:"onSite,omitempty"`
}

// IsShare reports whether the charge is worked out from other parts of the price.
func (c *Charge) IsShare() bool { return c.Share > 0 || c.Per == "" }

func (c *Charge) charge() *Charge { return c }

// ChargesOf lists extras or taxes as charges.
func ChargesOf[T any, P interface {
	*T
	charge() *Charge
}](items []T) (charges []*Charge) {
	for i := range items {
		charges = append(charges, P(&items[i]).charge())
	}
	return charges
}

type Tax struct{ Charge }

// UnmarshalJSON also reads a tax as 1.0.0 stored it.
func (t *Tax) UnmarshalJSON(data []byte) error {
	var stored struct {
		Charge
		Amount         Money `json:"amount"`
		ExemptUnderAge int   `json:"exemptUnderAge"`
		MaxNights      int   `json:"maxNights"`
	}
	err := json.Unmarshal(data, &stored)
	t.Charge = stored.Charge
	t.Price += stored.Amount
	t.Exempt(stored.ExemptUnderAge, stored.MaxNights)
	return err
}

// Exempt frees the young and the later nights of a stay, unless a number is 0.
func (t *Tax) Exempt(underAge, afterNights int) {
	if underAge > 0 {
		t.Ages = &Range{underAge, NoLimit}
	}
	if afterNights > 0 {
		t.NightOfStay = &Range{1, afterNights}
	}
}

type Extra struct {
	Charge
	// Compulsory is charged unasked, whenever its condition holds.
	Compulsory bool `json:"compulsory,omitempty"`
	// MaxCount is how many a room can have, if more than one.
	MaxCount int `json:"maxCount,omitempty"`
	// Requires has the codes of the features that the room must have.
	Requires []string `json:"requires,omitempty"`
	// Count is how many a guest has chosen, if more than one.
	Count int `json:"count,omitempty"`
	// AddedOn is the day on which a change added it to a booking.
	AddedOn Day `json:"addedOn,omitzero"`
}

// Chosen is how many of a chosen extra there are.
func (e *Extra) Chosen() int { return max(1, e.Count) }

// Lacking is the code of a feature that the extra needs and the kind has not, or "".
func (e *Extra) Lacking(kind *Kind) string {
	for _, code := range e.Requires {
		if !kind.Has(code) {
			return code
		}
	}
	return ""
}

func ExtraCodes(extras []Extra) (codes []string) {
	for _, extra := range extras {
		codes = append(codes, extra.Code)
	}
	return codes
}

// ExtraCounts has the count of each extra that is chosen more than once, or is nil.
func ExtraCounts(extras []Extra) (counts map[string]int) {
	for _, extra := range extras {
		if extra.Count > 1 {
			if counts == nil {
				counts = map[string]int{}
			}
			counts[extra.Code] = extra.Count
		}
	}
	return counts
}

// SameExtras reports whether two lists choose the same extras, as often.
func SameExtras(a, b []Extra) bool {
	return slices.Equal(slices.Sorted(slices.Values(ExtraCodes(a))), slices.Sorted(slices.Values(ExtraCodes(b)))) && maps.Equal(ExtraCounts(a), ExtraCounts(b))
}

// ExtrasOfRoom is the share of a group's extras that its first or a further room has. What is
// priced by the person, such as breakfast, is for everybody; a dog or a transfer is needed once.
func ExtrasOfRoom(extras []Extra, first bool) (share []Extra) {
	for _, extra := range extras {
		if first || extra.Per.ByPerson() {
			share = append(share, extra)
		}
	}
	return share
}

// Optional lists the extras that a guest can choose.
func (h *Hotel) Optional() []Extra {
	return slices.DeleteFunc(slices.Clone(h.Extras), func(e Extra) bool { return e.Compulsory })
}

// ChooseExtras finds the extras that a guest names by code or name, in the hotel's order. A name counts each time if
// its extra can be counted, and an entry of counts says how many outright. A compulsory extra is passed over, being charged anyway.
func (h *Hotel) ChooseExtras(names []string, counts map[string]int) ([]Extra, error) {
	if len(names) > MaxExtras || len(counts) > MaxExtras {
		return nil, refusal.Invalid("extras", "tooManyExtras", "max", MaxExtras)
	}
	if len(names)+len(counts) == 0 {
		return nil, nil
	}
	wanted, field := make([]int, len(h.Extras)), "extras"
	for _, name := range names {
		at, err := h.findExtra(field, name)
		if err != nil {
			return nil, err
		}
		if wanted[at] == 0 || h.Extras[at].MaxCount > 1 {
			wanted[at]++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		field = "extraCounts"
		at, err := h.findExtra(field, name)
		if err != nil {
			return nil, err
		}
		wanted[at] = counts[name]
	}
	var chosen []Extra
	for i, extra := range h.Extras {
		if most := max(1, extra.MaxCount); wanted[i] < 0 || wanted[i] > most {
			return nil, refusal.Invalid(field, "extraCount", "extra", extra.Name, "given", wanted[i], "max", most)
		}
		if extra.Count = 0; wanted[i] > 1 {
			extra.Count = wanted[i]
		}
		if wanted[i] > 0 && !extra.Compulsory {
			chosen = append(chosen, extra)
		}
	}
	return chosen, nil
}

func (h *Hotel) findExtra(field, name string) (int, error) {
	at := slices.IndexFunc(h.Extras, func(e Extra) bool { return e.Code == name })
	if at < 0 {
		at = slices.IndexFunc(h.Extras, func(e Extra) bool { return Fold(e.Code) == Fold(name) || h.IsNamed(ExtraName, e.Code, e.Name, name) })
	}
	if at >= 0 {
		return at, nil
	}
	if choices := ExtraCodes(h.Optional()); len(choices) > 0 {
		return 0, refusal.Invalid(field, "unknownExtra", "given", name, "choices", choices)
	}
	return 0, refusal.Invalid(field, "noExtras", "given", name)
}
