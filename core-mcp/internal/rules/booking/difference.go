package booking

import (
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Aspect is a respect in which a booking, or one of its rooms, can change. Receipts store it and clients read it.
type Aspect string

// Those of a room, in the order in which they are told.
const (
	// RoomCancelled has the room's name and dates before, and its fee after.
	RoomCancelled Aspect = "cancelled"
	OfDates       Aspect = "dates"
	OfKind        Aspect = "room"
	// OfNumber is the very room and its pin, of which guests are not told.
	OfNumber  Aspect = "roomNumber"
	OfPackage Aspect = "package"
	OfParty   Aspect = "party"
	OfExtras  Aspect = "extras"
	OfCode    Aspect = "promoCode"
	OfOffers  Aspect = "offers"
	OfPrice   Aspect = "price"
	OfTerms   Aspect = "terms"
)

// Those of the booking.
const (
	OfStatus   Aspect = "status"
	OfName     Aspect = "name"
	OfEmail    Aspect = "email"
	OfPhone    Aspect = "phone"
	OfRequests Aspect = "specialRequests"
	OfNote     Aspect = "note"
	// OfAccount is that the signed-in user who made the booking no longer has it listed.
	OfAccount  Aspect = "account"
	OfPayments Aspect = "payments"
	OfFees     Aspect = "fees"
	OfPresence Aspect = "presence"
	OfPaid     Aspect = "paid"
	OfRefunded Aspect = "refunded"
	OfTotal    Aspect = "total"
)

// Difference is one entry of the account of a write, which every review, text and history gives.
type Difference struct {
	// Room is a position, or 0 for the booking as a whole.
	Room   int    `json:"room,omitempty"`
	What   Aspect `json:"what"`
	Before Facts  `json:"before"`
	After  Facts  `json:"after"`
}

// Facts is one side of a Difference. Only what its aspect is about is set.
type Facts struct {
	Stay    hotel.Stay `json:"stay,omitzero"`
	MovedOn hotel.Day  `json:"movedOn,omitzero"`
	// Name is the hotel's word for something, and Words are the guest's own.
	Name     string       `json:"name,omitempty"`
	Words    string       `json:"-"`
	Party    *hotel.Party `json:"party,omitempty"`
	Lines    []hotel.Line `json:"lines,omitempty"`
	Terms    *hotel.Terms `json:"terms,omitempty"`
	Payments []hotel.Due  `json:"payments,omitempty"`
	Amount   *hotel.Money `json:"amount,omitempty"`
	Agreed   bool         `json:"agreed,omitempty"`
	Pinned   bool         `json:"pinned,omitempty"`
}

type aspect[T any] struct {
	what Aspect
	of   func(T) Facts
}

var roomAspects = []aspect[*Room]{
	{OfDates, func(r *Room) Facts { return Facts{Stay: r.Stay} }},
	{OfKind, func(r *Room) Facts { return Facts{Name: r.Sold.KindName} }},
	{OfNumber, func(r *Room) Facts { return Facts{Name: r.Number, MovedOn: r.MovedOn(), Pinned: r.Pinned} }},
	{OfPackage, func(r *Room) Facts { return Facts{Name: r.Sold.PackageName} }},
	{OfParty, func(r *Room) Facts {
		return Facts{Party: &hotel.Party{Adults: r.Party.Adults, Children: r.Party.Children, ChildAges: slices.Sorted(slices.Values(r.Party.ChildAges))}}
	}},
	{OfExtras, func(r *Room) (facts Facts) {
		for _, extra := range r.Sold.Extras {
			facts.Lines = append(facts.Lines, hotel.Line{Code: extra.Code, Name: extra.Name, Count: extra.Count})
		}
		return facts
	}},
	{OfCode, func(r *Room) Facts { return Facts{Name: r.Sold.Code} }},
	{OfOffers, func(r *Room) Facts { return Facts{Lines: r.Sold.Quote.Offers} }},
	{OfPrice, func(r *Room) Facts { return Facts{Amount: new(r.Sold.Quote.Total), Agreed: r.Sold.Quote.Agreed} }},
	{OfTerms, func(r *Room) Facts {
		sold := r.Sold.Terms
		terms := hotel.Terms{Refundable: sold.Refundable, Fee: sold.Fee, NoShow: sold.NoShow}
		// One instant is one value, whichever zone it was read in.
		if sold.Fee > 0 {
			terms.FreeUntil = sold.FreeUntil.UTC()
		}
		for _, step := range sold.Later {
			terms.Later = append(terms.Later, hotel.Step{After: step.After.UTC(), Fee: step.Fee})
		}
		return Facts{Terms: &terms}
	}},
}

func bookingAspects(now hotel.Moment) []aspect[*Booking] {
	return []aspect[*Booking]{
		{OfStatus, func(b *Booking) Facts { return Facts{Name: string(b.Status)} }},
		{OfPresence, func(b *Booking) Facts { return Facts{Name: b.Presence.String()} }},
		{OfName, func(b *Booking) Facts { return Facts{Words: b.Guest.Name()} }},
		{OfEmail, func(b *Booking) Facts { return Facts{Words: b.Guest.Email} }},
		{OfPhone, func(b *Booking) Facts { return Facts{Words: b.Guest.Phone} }},
		{OfRequests, func(b *Booking) Facts { return Facts{Words: b.Guest.SpecialRequests} }},
		{OfNote, func(b *Booking) Facts { return Facts{Words: b.Note} }},
		{OfAccount, func(b *Booking) Facts { return Facts{Pinned: b.Owner != ""} }},
		{OfPayments, func(b *Booking) (facts Facts) {
			// All on arrival says nothing that the dates and the total do not.
			if schedule := b.PaymentSchedule(b.Total(), now); b.Status.holdsNights() && (len(schedule) > 1 || schedule[0].On < b.Stay().Arrival) {
				facts.Payments = schedule
			}
			return facts
		}},
		{OfFees, func(b *Booking) Facts { return Facts{Amount: new(b.Fees())} }},
		{OfPaid, func(b *Booking) Facts { return Facts{Amount: new(b.Sum(Paid))} }},
		{OfRefunded, func(b *Booking) Facts { return Facts{Amount: new(b.Sum(Refunded))} }},
		{OfTotal, func(b *Booking) Facts { return Facts{Amount: new(b.Total())} }},
	}
}

// Differences is the account of what a write makes of a booking. A new booking has none.
func Differences(before, after *Booking, now hotel.Moment) (all []Difference) {
	if before == nil {
		return nil
	}
	tell := func(room int, what Aspect, was, is Facts, anyway bool) {
		if anyway || !reflect.DeepEqual(was, is) {
			all = append(all, Difference{room, what, was, is})
		}
	}
	for i, room := range after.Rooms[:len(before.Rooms)] {
		old := before.Rooms[i]
		if room.Cancelled && !old.Cancelled {
			tell(room.Position, RoomCancelled, Facts{Name: old.Sold.KindName, Stay: old.Stay, Amount: new(old.Sold.Quote.Total)}, Facts{Amount: new(room.Fee)}, true)
			continue
		}
		for _, a := range roomAspects {
			was, is := a.of(old), a.of(room)
			// A lone room's price is the total, unless it is an agreed one.
			if a.what == OfPrice && len(after.Rooms) == 1 && !was.Agreed && !is.Agreed {
				continue
			}
			// Two kinds, or two packages, may have one name.
			tell(room.Position, a.what, was, is, a.what == OfKind && old.KindID != room.KindID || a.what == OfPackage && old.PackageID != room.PackageID)
		}
	}
	for _, a := range bookingAspects(now) {
		// Fees take what was paid, and then the rooms' schedule is no longer what the guest has to pay.
		if a.what == OfPayments && after.Fees() > 0 {
			continue
		}
		if a.what != OfTotal && a.what != OfPayments || after.Status.Live() {
			tell(0, a.what, a.of(before), a.of(after), a.what == OfName && before.Guest.FirstName != after.Guest.FirstName)
		}
	}
	return all
}

// EndsAgreedPrice reports whether an agreed price has been replaced by one that nobody agreed, because the dates or the room changed.
func (e Event) EndsAgreedPrice(room *Room) bool {
	old := e.Before.Rooms[room.Position-1]
	return !e.NewlyAgreed && old.Sold.Quote.Agreed && (!room.Sold.Quote.Agreed || old.Stay != room.Stay)
}
