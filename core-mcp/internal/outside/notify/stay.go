package notify

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// priced is false for a booking that was never made: its price is settled only then.
func (d draft) priced() bool {
	return d.Facts.Status != booking.Scheduled && (d.Facts.Was != booking.Scheduled || d.Facts.Status.Live())
}

// sections are the summary and then each room.
func (d draft) sections(forHotel bool) []section {
	all := []section{d.summary()}
	for _, room := range d.booking.Rooms {
		all = append(all, d.room(room, forHotel))
	}
	return all
}

func (d draft) summary() (s section) {
	b, facts := d.booking, d.Facts
	s.add(d.row("number", b.Number), d.row("guest", b.Guest.Name()))
	if b.Status.Live() && d.priced() {
		s.add(d.row("total", d.money(b.Total())))
		s.add(d.moneyRows()...)
	}
	if b.Status == booking.Scheduled {
		s.add(d.amountRow("ceiling", b.Schedule.MaxTotal))
		if !b.Schedule.NotBefore.IsZero() {
			s.add(d.row("notBefore", d.instant(b.Schedule.NotBefore)))
		}
	}
	fee := facts.Fee
	if len(b.Rooms) == 1 {
		fee = b.Fees()
	}
	if facts.Topic == noShow || b.Presence == booking.NoShow && len(b.Rooms) == 1 {
		s.add(d.amountRow("noShowFee", fee))
	} else {
		s.add(d.amountRow("fee", fee))
	}
	if b.Fees() > fee {
		s.add(d.amountRow("allFees", b.Fees()))
	}
	s.add(d.amountRow("refund", facts.Refund))
	return s
}

func (d draft) room(room *booking.Room, forHotel bool) section {
	sold := room.Sold
	s := section{Title: sold.KindName}
	if len(d.booking.Rooms) > 1 {
		s.Title = fmt.Sprintf("%d. %s", room.Position, s.Title)
	}
	if room.Cancelled {
		s.Title = d.say("cancelledRoom", "name", s.Title)
	}
	s.add(d.row("checkIn", d.say("arrival", "day", room.Stay.Arrival, "time", d.hotel.CheckIn)),
		d.row("checkOut", d.say("departure", "day", room.Stay.Departure, "time", d.hotel.CheckOut)))
	if !d.booking.Status.Live() || room.Cancelled {
		return s
	}
	number := sold.PromisedNumber
	if forHotel {
		number = room.Number
	}
	s.add(d.row("roomNumber", number), d.row("guests", d.language().Party(room.Party)),
		d.row("package", sold.PackageName), d.row("includes", strings.Join(sold.Includes, ", ")))
	if !d.priced() || sold.Quote.Agreed {
		// No line of the price names them.
		var extras []string
		for _, extra := range sold.Extras {
			extras = append(extras, locale.Counted(extra.Name, extra.Count))
		}
		s.add(d.row("extras", strings.Join(extras, ", ")))
	}
	if d.priced() {
		s.add(d.row("code", sold.Quote.UsedCode()))
		s.add(d.priceRows(&sold.Quote)...)
		s.add(d.row("terms", d.writer().Terms(sold.Terms)))
	}
	return s
}

// priceRows add up to the price that follows them, but for the taxes that are marked as included.
func (d draft) priceRows(quote *hotel.Quote) (rows []row) {
	var nights hotel.Money
	for _, night := range quote.Nights {
		nights += night
	}
	for _, offer := range quote.Offers {
		nights += offer.Amount
		rows = append(rows, row{d.say("offer", "name", offer.Name), "−" + d.money(offer.Amount)})
	}
	for _, line := range slices.Concat(quote.Extras, quote.Taxes) {
		label := d.say("line", "name", locale.Counted(line.Name, line.Count), "included", line.Included, "compulsory", line.Compulsory, "onSite", line.OnSite)
		rows = append(rows, row{label, d.money(line.Amount)})
	}
	if len(rows) > 0 {
		rows = slices.Insert(rows, 0, row{d.language().Count(len(quote.Nights), "night"), d.money(nights)})
	}
	return append(rows, d.row("price", d.money(quote.Total)), d.amountRow("onSite", quote.Total-quote.Payable()))
}
