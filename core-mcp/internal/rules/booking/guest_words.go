package booking

import (
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// noteWords takes down what the room's names are in the booking's language. earlier is what it was sold with before: those words stay.
func (l *Ledger) noteWords(b *Booking, room *Room, earlier hotel.Glossary) {
	sold := &room.Sold
	sold.Words = earlier
	note := func(sort hotel.Sort, of, name string) {
		sold.Words = sold.Words.With(l.Hotel, b.Locale, hotel.TextKey{Sort: sort, Of: of, Text: name})
	}
	note(hotel.KindName, room.KindID, sold.KindName)
	note(hotel.PackageName, room.PackageID, sold.PackageName)
	for _, part := range sold.Includes {
		note(hotel.PackagePart, room.PackageID, part)
	}
	for _, extra := range slices.Concat(sold.Extras, sold.Compulsory) {
		note(hotel.ExtraName, extra.Code, extra.Name)
	}
	for _, line := range sold.Quote.Taxes {
		note(hotel.TaxName, "", line.Name)
	}
	for _, line := range sold.Quote.Offers {
		note(hotel.OfferName, "", line.Name)
	}
}

func reworded[T any](items []T, words hotel.Glossary, sort hotel.Sort, name func(*T) *string) []T {
	items = slices.Clone(items)
	for i := range items {
		*name(&items[i]) = words.Say(sort, *name(&items[i]))
	}
	return items
}

func lineName(line *hotel.Line) *string { return &line.Name }

// InGuestsWords is a copy with the names that its guest was shown. It is for showing, and must not be saved. b may be nil.
func (b *Booking) InGuestsWords() *Booking {
	if b == nil {
		return nil
	}
	b = b.clone()
	for _, room := range b.Rooms {
		s, words := &room.Sold, room.Sold.Words
		s.KindName, s.PackageName = words.Say(hotel.KindName, s.KindName), words.Say(hotel.PackageName, s.PackageName)
		s.Includes = reworded(s.Includes, words, hotel.PackagePart, func(part *string) *string { return part })
		s.Extras = reworded(s.Extras, words, hotel.ExtraName, func(e *hotel.Extra) *string { return &e.Name })
		s.Quote.Extras = reworded(s.Quote.Extras, words, hotel.ExtraName, lineName)
		s.Quote.Taxes = reworded(s.Quote.Taxes, words, hotel.TaxName, lineName)
		s.Quote.Offers = reworded(s.Quote.Offers, words, hotel.OfferName, lineName)
	}
	return b
}

var namedIn = map[Aspect]hotel.Sort{
	RoomCancelled: hotel.KindName, OfKind: hotel.KindName, OfPackage: hotel.PackageName, OfExtras: hotel.ExtraName, OfOffers: hotel.OfferName,
}

// TellGuest is a copy of an account of this booking, with the names that its guest was shown.
func (b *Booking) TellGuest(account []Difference) []Difference {
	account = slices.Clone(account)
	for i, d := range account {
		if sort, named := namedIn[d.What]; named {
			words := b.Rooms[d.Room-1].Sold.Words
			for _, side := range []*Facts{&account[i].Before, &account[i].After} {
				side.Name, side.Lines = words.Say(sort, side.Name), reworded(side.Lines, words, sort, lineName)
			}
		}
	}
	return account
}

// ForGuest has the booking's names in the language that it was sold in, and the hotel's other texts in the reader's.
func (o Outcome) ForGuest(tag string) Outcome {
	o.stored, o.Hotel = new(o.Event), o.Hotel.In(tag)
	if o.Ways.BankDetails != "" {
		o.Ways.BankDetails = o.Hotel.BankDetails
	}
	o.Booking, o.Before, o.Receipt.Changes = o.Booking.InGuestsWords(), o.Before.InGuestsWords(), o.Booking.TellGuest(o.Receipt.Changes)
	return o
}

// TermsVersion is the same in whichever words the outcome is.
func (o Outcome) TermsVersion(now hotel.Moment) string {
	if o.stored != nil {
		return o.stored.TermsVersion(now)
	}
	return o.Event.TermsVersion(now)
}
