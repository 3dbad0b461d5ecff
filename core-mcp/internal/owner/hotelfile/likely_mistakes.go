package hotelfile

import (
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// findLikelyMistakes warns of lines that could be meant, but more often say something other than the printed list does.
func (r *reader) findLikelyMistakes() {
	r.warnOfLengths()
	r.warnOfChildren()
	for i, offer := range r.hotel.Offers {
		if offer.Share > 0 && offer.Share < hotel.One/100 {
			r.entries["offers"][i].warn("tinyOffer", "percent", locale.Percent(offer.Share))
		}
	}
}

// touches reports whether a range ends on the number that the other begins with, and both go further.
func touches(a, b *hotel.Range) bool {
	return a != nil && b != nil && a.Least < a.Most && b.Least < b.Most && (a.Most == b.Least || b.Most == a.Least)
}

// warnOfLengths is for lines that differ only in the length of the stay, which lists print as steps of one scale.
func (r *reader) warnOfLengths() {
	rates, entries := r.hotel.Rates, r.entries["rates"]
	anyLength := func(rate hotel.Rate) []any {
		rate.MinNights, rate.LongestStay = 0, 0
		return []any{rate.Scope, rate.Per, rate.Of, rate.Price == nil, rate.Amount == 0}
	}
	for i := range rates {
		for j := i + 1; j < min(len(rates), i+1+reach(len(rates))) && lengthOf(&rates[i].Scope) != nil; j++ {
			ours, theirs := lengthOf(&rates[i].Scope), lengthOf(&rates[j].Scope)
			if theirs == nil || *ours == *theirs || !ours.Meets(theirs) || !reflect.DeepEqual(anyLength(rates[i]), anyLength(rates[j])) {
				continue
			}
			if nights := max(ours.Least, theirs.Least); rates[i].Price == nil {
				entries[i].warn("bothLengths", "nights", nights, "line", entries[j].line)
			} else if touches(ours, theirs) {
				entries[i].warn("sharedLength", "nights", nights, "line", entries[j].line)
			}
		}
	}
}

func (r *reader) warnOfChildren() {
	lines, entries := r.hotel.Guests, r.entries["guests"]
	byPerson := slices.ContainsFunc(r.hotel.Rates, func(rate hotel.Rate) bool { return rate.Price != nil && rate.Per.ByPerson() })
	for i := range lines {
		line := &lines[i]
		if line.Ages == nil || line.Ages.Has(hotel.GrownUp) {
			continue
		}
		ofRoom := len(line.Of) == 0 || slices.ContainsFunc(line.Of, func(part string) bool { return part != hotel.PartBoard })
		switch {
		case line.Share == nil || *line.Share == 0:
		case *line.Share > hotel.One:
			entries[i].warn("childrenPayMore", "percent", locale.Percent(*line.Share))
		case ofRoom && !byPerson && line.Place == nil && line.Child == nil && line.Guests == nil && line.Adults == nil:
			entries[i].warn("childOnTop")
		}
		for j := i + 1; j < len(lines); j++ {
			if later := &lines[j]; touches(line.Ages, later.Ages) && slices.Equal(line.Of, later.Of) && Meet(&line.Scope, &later.Scope) {
				entries[i].warn("sharedAge", "age", max(line.Ages.Least, later.Ages.Least), "line", entries[j].line)
			}
		}
	}
}
