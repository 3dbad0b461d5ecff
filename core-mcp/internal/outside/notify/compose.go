package notify

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// draft is news with all that is needed to write a message about it.
type draft struct {
	News
	hotel *hotel.Hotel
	now   hotel.Moment
	// booking is as it stood at the event, and current as it stands now.
	booking, current *booking.Booking
	link             string
	// tag is the reader's locale.
	tag string
}

// outdated is true of a message that was held up while the booking moved on.
func (d draft) outdated() bool { return !sameSale(d.booking, d.current) }

func (d draft) language() *locale.Language { return locale.For(d.tag) }

func (d draft) say(key string, pairs ...any) string { return d.language().Say("mail."+key, pairs...) }

func (d draft) money(amount hotel.Money) string {
	// Amounts follow the reader's region, unless we lack their language.
	tag := d.language().Code
	if strings.HasPrefix(strings.ToLower(d.tag), tag) {
		tag = d.tag
	}
	return locale.Money(d.booking.Currency.Amount(amount), tag)
}

func (d draft) instant(t time.Time) string {
	t = t.In(d.hotel.Zone())
	return d.say("instant", "day", hotel.DayOf(t), "time", t.Format("15:04"))
}

func (d draft) dates(stay hotel.Stay, dash string) string {
	return d.language().Date("abbreviated", stay.Arrival) + dash + d.language().Date("abbreviated", stay.Departure)
}

func (d draft) row(label, value string) row { return row{d.say("label." + label), value} }

// amountRow is empty unless there is an amount to speak of.
func (d draft) amountRow(label string, amount hotel.Money) row {
	if amount <= 0 {
		return row{}
	}
	return d.row(label, d.money(amount))
}

func (d draft) heading() string { return d.say("heading." + string(d.Facts.Topic)) }

func (d draft) letter(heading string, paragraphs ...string) letter {
	footer := slices.DeleteFunc([]string{d.hotel.Address, d.hotel.Phone, d.hotel.Email}, func(line string) bool { return line == "" })
	return letter{Language: d.language().Code, Hotel: d.hotel.Name, Heading: heading, Paragraphs: paragraphs, Footer: footer}
}

func (d draft) toGuest() letter {
	topic, b := d.Facts.Topic, d.booking
	l := d.letter(d.heading(), d.say("hello", "name", oneLine(d.current.Guest.Name())))
	if b.Schedule != nil && (d.Facts.Was == booking.Scheduled && b.Status.Live() || topic == askToPay || topic == cannotPay) {
		l.add(d.say("becameAvailable"))
	}
	d.explain(&l)
	if d.outdated() && topic != refunded {
		l.add(d.say("outdated"))
	}

	if topic == askToPay || topic == askToPayAgain {
		l.Links = []row{{d.say("pay", "amount", d.money(b.Payment.Due)), d.current.Payment.URL}}
	}
	action := d.say("view")
	if topic == askToConfirm {
		action = d.say("confirm")
	} else if d.current.Status.Live() {
		action = d.say("manage")
	}
	if d.link != "" {
		l.Links = append(l.Links, row{action, d.link})
	}

	l.Sections = d.sections(false)
	// Until an address is confirmed it may be a stranger's, who should get no text of the sender's choosing.
	if b.Status == booking.Confirmed {
		l.Sections[0].add(d.row("requests", b.Guest.SpecialRequests))
	}
	return l
}

// explain adds what happened, and what follows from it.
func (d draft) explain(l *letter) {
	b, facts := d.booking, d.Facts
	held := d.say("held", "until", d.instant(d.current.HoldUntil))
	switch facts.Topic {
	case confirmed:
		l.add(d.say("welcome", "hotel", d.hotel.Name))
	case askToConfirm:
		l.add(held, d.say("confirmOnPage"))
	case askToPay:
		l.add(held, d.say("payToConfirm", "amount", d.money(b.Payment.Due)))
	case askToPayAgain:
		l.add(d.say("newLink"), held)
	case cannotPay:
		l.add(d.say("cannotPay"), held)
	case changed:
		l.add(d.say("changed"))
	case cancelled, roomCancelled:
		if facts.Fee > 0 {
			l.add(d.say("fee", "amount", d.money(facts.Fee)))
		} else {
			l.add(d.say("noFee"))
		}
		if facts.Refund > 0 {
			l.add(d.say("willRefund", "amount", d.money(facts.Refund)))
		}
	case scheduled:
		l.add(d.say("scheduled", "amount", d.money(b.Schedule.MaxTotal), "until", d.instant(b.Schedule.ExpiresAt)))
	case holdExpired:
		l.add(d.say("holdExpired"))
		if b.Guarantee == hotel.GuaranteePayment && !b.Payment.NoLink {
			l.add(d.say("latePayment"))
		}
	case scheduleExpired:
		l.add(d.say("scheduleExpired"))
	case refunded:
		if b.Status == booking.Expired {
			l.add(d.say("paidTooLate"))
		}
		l.add(d.say("refunded", "amount", d.money(facts.Refund)))
	}
}

// toFormerAddress says nothing of the booking as it now stands: not its new address, and no link.
func (d draft) toFormerAddress() letter {
	return d.letter(d.say("heading.newAddress"), d.say("newAddress", "number", d.current.Number, "hotel", d.hotel.Name), d.say("notYou"))
}

// toHotel has no link, which is the guest's alone.
func (d draft) toHotel() letter {
	l, guest := d.letter(d.say("hotelHeading."+string(d.Facts.Topic))), d.current.Guest
	if d.outdated() {
		l.add(d.say("outdated"))
	}
	l.Sections = d.sections(true)
	l.Sections[0].add(d.row("email", guest.Email), d.row("phone", guest.Phone), d.row("requests", guest.SpecialRequests))
	return l
}

// sms has no link either: a phone number proves nothing about the mailbox.
func (d draft) sms() string {
	b := d.booking
	text := fmt.Sprintf("%s: %s. %s, %s", oneLine(d.hotel.Name), d.heading(), b.Number, d.dates(b.Stay(), " - "))
	if b.Status == booking.Confirmed {
		text += ", " + b.Currency.Text(b.Total())
	}
	return text + "."
}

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
		s.add(d.row("total", d.money(b.Total())), d.amountRow("formerTotal", facts.FormerTotal), d.amountRow("paid", facts.Paid))
		if facts.Paid > 0 && !slices.ContainsFunc(b.Rooms, func(r *booking.Room) bool { return r.Cancelled }) {
			s.add(d.amountRow("balance", b.Total()-facts.Paid))
		}
	}
	if facts.FormerStay != (hotel.Stay{}) {
		s.add(d.row("formerDates", d.dates(facts.FormerStay, " – ")))
	}
	if b.Status == booking.Scheduled {
		s.add(d.amountRow("ceiling", b.Schedule.MaxTotal))
		if !b.Schedule.NotBefore.IsZero() {
			s.add(d.row("notBefore", d.instant(b.Schedule.NotBefore)))
		}
	}
	s.add(d.amountRow("fee", facts.Fee), d.amountRow("refund", facts.Refund))
	return s
}

func (d draft) room(room *booking.Room, forHotel bool) section {
	sold, quote := room.Sold, room.Sold.Quote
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
	s.add(d.row("roomNumber", number), d.row("guests", d.say("party", "adults", room.Party.Adults, "children", room.Party.Children)),
		d.row("package", sold.PackageName), d.row("includes", strings.Join(sold.Includes, ", ")))
	if !d.priced() {
		return s
	}
	s.add(d.row("price", d.money(quote.Total)))
	if len(quote.Extras)+len(quote.Taxes) > 0 {
		var nights hotel.Money
		for _, night := range quote.Nights {
			nights += night
		}
		s.add(row{d.language().Count(room.Stay.Nights(), "night"), d.money(nights)})
	}
	for _, line := range slices.Concat(quote.Extras, quote.Taxes) {
		if line.Included {
			line.Name = d.say("included", "name", line.Name)
		}
		s.add(row{line.Name, d.money(line.Amount)})
	}
	s.add(d.row("cancellation", d.terms(sold.Terms)))
	return s
}

func (d draft) terms(terms hotel.Terms) string {
	fee := d.money(terms.Fee)
	switch {
	case !terms.Refundable:
		return d.say("nonRefundable", "fee", fee)
	case terms.Fee == 0:
		return d.say("free")
	case terms.Free(d.now):
		return d.say("freeUntil", "until", d.instant(terms.FreeUntil), "fee", fee)
	}
	return d.say("costs", "fee", fee)
}
