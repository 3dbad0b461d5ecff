package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

func listedRoom(room search.Room) saying {
	return worded(func(w wording) string {
		return w.text("listed", "room", w.room(room.Kind.Name, room.Package.Name), "total", room.Quote.Total, "beds", room.Kind.Capacity,
			"has", featureNames(room.Matching), "features", strings.Join(atMost(3, w.featuresOf(room.Kind)), ", "), "lacks", lacking(room),
			"offers", savings(room))
	})
}

// quote is the price of the chosen rooms.
type quote struct {
	offer
	party    hotel.Party
	stay     hotel.Stay
	perNight bool
}

func (chosen quote) in(w wording) string {
	var names, others []string
	for _, room := range chosen.Rooms {
		names = append(names, w.room(room.Kind.Name, room.Package.Name))
	}
	for _, other := range atMost(3, chosen.others) {
		others = append(others, other.Package.Name+" ("+w.money(other.Total)+")")
	}
	first := chosen.Rooms[0]
	text := w.text("quote", "room", strings.Join(names, " + "), "party", chosen.party, "stay", chosen.stay, "total", chosen.Total)
	if nights := hotel.Money(chosen.stay.Nights()); nights > 1 && chosen.perNight {
		text += " " + w.text("average", "price", (chosen.Total+nights/2)/nights)
	}
	text = lines(text, w.includes(first.Package.Includes, first.Extras), agesAssumed(chosen.party).in(w))
	if len(chosen.Rooms) == 1 {
		text = lines(text, w.writer().PriceNotes(&first.Quote), w.writer().Terms(first.Terms))
		if len(w.h.Terms) > 0 {
			text = lines(text, w.due(first))
		}
	}
	if len(others) > 0 {
		text = lines(text, w.text("alsoSold", "list", others))
	}
	return text
}

func (w wording) featuresOf(kind *hotel.Kind) []string {
	// The hotel may have changed between reading it and searching.
	return mapped(kind.Features, func(code string) string { return cmp.Or(w.h.Feature(code), &hotel.Feature{Name: code}).Name })
}

func (w wording) includes(included []string, extras []hotel.Extra) string {
	included = slices.Clone(included)
	for _, extra := range extras {
		included = append(included, locale.Counted(extra.Name, extra.Count))
	}
	if len(included) == 0 {
		return ""
	}
	return w.text("includes", "list", strings.Join(included, ", "))
}

// due is empty if all is due on arrival.
func (w wording) due(room search.Room) string {
	schedule, writer := room.Schedule(), w.writer()
	if len(schedule) == 0 {
		return ""
	}
	return writer.Due(writer.Dues(schedule, w.now.Today, room.Stay.Arrival))
}

func agesAssumed(party hotel.Party) saying {
	return worded(func(w wording) string {
		if !party.LacksAges() || !w.h.ChildAgesMatter() {
			return ""
		}
		return w.text("ageAssumed", "age", hotel.AssumedChildAge)
	})
}

func termsOf(room search.Room) saying {
	return worded(func(w wording) string { return w.writer().Terms(room.Terms) })
}

func payments(b *booking.Booking, ways booking.Ways) saying {
	return worded(func(w wording) string { return w.writer().Payments(b, ways) })
}

type bookedRooms struct{ *booking.Booking }

func (b bookedRooms) in(w wording) string {
	text := w.text("dates", "stay", b.Stay())
	for _, room := range b.Rooms {
		sold := room.Sold
		line := w.text("roomLine", "room", w.room(sold.KindName, sold.PackageName), "party", room.Party)
		text = lines(text, sentences(line, w.includes(sold.Includes, sold.Extras), w.writer().PriceNotes(&sold.Quote)))
	}
	return lines(text, w.text("total", "total", b.Total()))
}

// shownTerms also records in the summary the words in which the guest saw them.
type shownTerms struct {
	summary *Summary
	booking *booking.Booking
	ways    booking.Ways
}

func (t shownTerms) in(w wording) string {
	t.summary.Terms = w.describeTerms(t.booking, t.ways)
	return t.summary.Terms
}

func (w wording) describeTerms(b *booking.Booking, ways booking.Ways) (text string) {
	for _, room := range b.Rooms {
		terms := w.writer().Terms(room.Sold.Terms)
		if len(b.Rooms) > 1 {
			terms = room.Sold.KindName + w.lang.Colon() + terms
		}
		text = lines(text, terms)
	}
	text = lines(text, w.writer().Payments(b, ways))
	switch b.Guarantee {
	case hotel.GuaranteeEmail:
		return lines(text, w.text("thenLink"))
	case hotel.GuaranteeCard:
		return lines(text, w.text("thenSaveCard"))
	case hotel.GuaranteeTransfer:
		return lines(text, w.text("thenTransfer", "due", b.Payment.Due))
	case hotel.GuaranteePayment:
		return lines(text, w.text("thenPay", "due", b.Payment.Due))
	}
	return text
}
