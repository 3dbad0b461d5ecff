package notify

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// story is news with all that is needed to tell it.
type story struct {
	News
	hotel *hotel.Hotel
	now   hotel.Moment
	// booking is as it stood at the event, and current as it stands now.
	booking, current *booking.Booking
	link             string
}

// outdated is true of a message that was held up while the booking moved on.
func (s story) outdated() bool { return !sameSale(s.booking, s.current) }

// writer tells a story in one language.
type writer struct {
	story
	language
}

func (s story) writer(locale string) writer { return writer{s, languageOf(locale)} }

func (w writer) letter(heading string, paragraphs ...string) letter {
	footer := slices.DeleteFunc([]string{w.hotel.Address, w.hotel.Phone, w.hotel.Email}, func(line string) bool { return line == "" })
	return letter{Language: w.code, Hotel: w.hotel.Name, Heading: heading, Paragraphs: paragraphs, Footer: footer}
}

func (w writer) greeting() string { return w.say(sayHello, oneLine(w.current.Guest.Name())) }

func (w writer) toGuest() letter {
	topic, b := w.Facts.Topic, w.booking
	l := w.letter(w.say(headings[topic]), w.greeting())
	if b.Schedule != nil && (w.Facts.Was == booking.Scheduled && b.Status.Live() || topic == askToPay) {
		l.Paragraphs = append(l.Paragraphs, w.say(sayMadeFromSchedule))
	}
	l.Paragraphs = append(l.Paragraphs, w.opening()...)
	if w.outdated() && topic != refunded {
		l.Paragraphs = append(l.Paragraphs, w.say(sayOutdated))
	}

	if topic == askToPay || topic == askToPayAgain {
		l.Links = append(l.Links, row{w.say(sayPay, w.money(b.Payment.Due)), w.current.Payment.URL})
	}
	switch {
	case w.link == "":
	case topic == askToConfirm:
		l.Links = append(l.Links, row{w.say(sayReviewAndConfirm), w.link})
	case w.current.Status.Live():
		l.Links = append(l.Links, row{w.say(sayManage), w.link})
	default:
		l.Links = append(l.Links, row{w.say(sayView), w.link})
	}

	summary := w.summary()
	// Until an address is confirmed it may be a stranger's, who should get no text of the sender's choosing.
	if b.Status == booking.Confirmed {
		summary.add(w.say(labelRequests), b.Guest.SpecialRequests)
	}
	l.Sections = append([]section{summary}, w.rooms(false)...)
	return l
}

func (w writer) opening() []string {
	b, facts := w.booking, w.Facts
	holdEnds := w.instant(w.current.HoldUntil, w.hotel.Zone())
	switch facts.Topic {
	case confirmed:
		return []string{w.say(sayConfirmed, w.hotel.Name)}
	case askToConfirm:
		return []string{w.say(sayHeld, holdEnds), w.say(sayConfirmOnPage)}
	case askToPay:
		return []string{w.say(sayHeld, holdEnds), w.say(sayPayToConfirm, w.money(b.Payment.Due))}
	case askToPayAgain:
		return []string{w.say(sayNewLink), w.say(sayHeld, holdEnds)}
	case changed:
		return []string{w.say(sayChanged)}
	case cancelled, roomCancelled:
		said := []string{w.say(sayFree)}
		if facts.Fee > 0 {
			said[0] = w.say(sayFee, w.money(facts.Fee))
		}
		if facts.Refund > 0 {
			said = append(said, w.say(sayWillRefund, w.money(facts.Refund)))
		}
		return said
	case scheduled:
		return []string{w.say(sayScheduled, w.money(b.Schedule.MaxTotal), w.instant(b.Schedule.ExpiresAt, w.hotel.Zone()))}
	case holdExpired:
		if b.Guarantee == hotel.GuaranteePayment {
			return []string{w.say(sayHoldExpired), w.say(sayLatePayment)}
		}
		return []string{w.say(sayHoldExpired)}
	case waitExpired:
		return []string{w.say(sayWaitExpired)}
	default:
		if b.Status == booking.Expired {
			return []string{w.say(sayPaidTooLate), w.say(sayRefunded, w.money(facts.Refund))}
		}
		return []string{w.say(sayRefunded, w.money(facts.Refund))}
	}
}

// toFormerAddress says nothing of the booking as it now stands: not its new address, and no link.
func (w writer) toFormerAddress() letter {
	return w.letter(w.say(headFormer), w.say(sayFormer, w.current.Number, w.hotel.Name), w.say(sayNotYou))
}

// toHotel has no link, which is the guest's alone.
func (w writer) toHotel() letter {
	l := w.letter(w.say(hotelHeadings[w.Facts.Topic]))
	if w.outdated() {
		l.Paragraphs = append(l.Paragraphs, w.say(sayOutdated))
	}
	summary, guest := w.summary(), w.current.Guest
	summary.add(w.say(labelEmail), guest.Email)
	summary.add(w.say(labelPhone), guest.Phone)
	summary.add(w.say(labelRequests), guest.SpecialRequests)
	l.Sections = append([]section{summary}, w.rooms(true)...)
	return l
}

// sms has no link either: a phone number proves nothing about the mailbox.
func (w writer) sms() string {
	b := w.booking
	text := fmt.Sprintf("%s: %s. %s, %s - %s", oneLine(w.hotel.Name), w.say(headings[w.Facts.Topic]), b.Number, w.shortDate(b.Stay().Arrival), w.shortDate(b.Stay().Departure))
	if b.Status == booking.Confirmed {
		text += ", " + b.Currency.Text(b.Total())
	}
	return text + "."
}

func (w writer) money(amount hotel.Money) string {
	return locale.Money(w.booking.Currency.Amount(amount), w.locale)
}

// priced is false for a booking that was never made: its price is settled only then.
func (w writer) priced() bool {
	return w.Facts.Status != booking.Scheduled && (w.Facts.Was != booking.Scheduled || w.Facts.Status.Live())
}

func (w writer) summary() (s section) {
	b, facts := w.booking, w.Facts
	amount := func(label phrase, m hotel.Money) {
		if m > 0 {
			s.add(w.say(label), w.money(m))
		}
	}
	s.add(w.say(labelNumber), b.Number)
	s.add(w.say(labelGuest), b.Guest.Name())
	if b.Status.Live() && w.priced() {
		s.add(w.say(labelTotal), w.money(b.Total()))
		amount(labelFormerTotal, facts.FormerTotal)
		amount(labelPaid, facts.Paid)
		if facts.Paid > 0 && !slices.ContainsFunc(b.Rooms, func(r *booking.Room) bool { return r.Cancelled }) {
			amount(labelBalance, b.Total()-facts.Paid)
		}
	}
	if facts.FormerStay != (hotel.Stay{}) {
		s.add(w.say(labelFormerDates), w.shortDate(facts.FormerStay.Arrival)+" – "+w.shortDate(facts.FormerStay.Departure))
	}
	if b.Status == booking.Scheduled {
		amount(labelCeiling, b.Schedule.MaxTotal)
		if !b.Schedule.NotBefore.IsZero() {
			s.add(w.say(labelNotBefore), w.instant(b.Schedule.NotBefore, w.hotel.Zone()))
		}
	}
	amount(labelFee, facts.Fee)
	amount(labelRefund, facts.Refund)
	return s
}

func (w writer) rooms(forHotel bool) (sections []section) {
	b := w.booking
	for _, room := range b.Rooms {
		sold := room.Sold
		s := section{Title: sold.KindName}
		if len(b.Rooms) > 1 {
			s.Title = fmt.Sprintf("%d. %s", room.Position, s.Title)
		}
		if room.Cancelled {
			s.Title += " (" + w.say(wordCancelled) + ")"
		}
		s.add(w.say(labelCheckIn), w.say(sayFrom, w.date(room.Stay.Arrival), w.hotel.CheckIn))
		s.add(w.say(labelCheckOut), w.say(sayBy, w.date(room.Stay.Departure), w.hotel.CheckOut))
		if b.Status.Live() && !room.Cancelled {
			number := sold.PromisedNumber
			if forHotel {
				number = room.Number
			}
			s.add(w.say(labelRoomNumber), number)
			w.describeSale(&s, room)
		}
		sections = append(sections, s)
	}
	return sections
}

func (w writer) describeSale(s *section, room *booking.Room) {
	sold := room.Sold
	party := w.count(room.Party.Adults, wordAdult, wordAdults)
	if room.Party.Children > 0 {
		party += ", " + w.count(room.Party.Children, wordChild, wordChildren)
	}
	s.add(w.say(labelGuests), party)
	s.add(w.say(labelPackage), sold.PackageName)
	s.add(w.say(labelIncludes), strings.Join(sold.Includes, ", "))
	if !w.priced() {
		return
	}
	quote := sold.Quote
	s.add(w.say(labelPrice), w.money(quote.Total))
	if len(quote.Extras)+len(quote.Taxes) > 0 {
		var nights hotel.Money
		for _, night := range quote.Nights {
			nights += night
		}
		s.add(w.count(room.Stay.Nights(), wordNight, wordNights), w.money(nights))
	}
	for _, line := range slices.Concat(quote.Extras, quote.Taxes) {
		if line.Included {
			line.Name += " (" + w.say(wordIncluded) + ")"
		}
		s.add(line.Name, w.money(line.Amount))
	}
	s.add(w.say(labelCancellation), w.terms(sold.Terms))
}

func (w writer) terms(terms hotel.Terms) string {
	fee := w.money(terms.Fee)
	switch {
	case !terms.Refundable:
		return w.say(termsNonRefundable, fee)
	case terms.Fee == 0:
		return w.say(termsFree)
	case terms.Free(w.now):
		return w.say(termsFreeUntil, w.instant(terms.FreeUntil, w.hotel.Zone()), fee)
	default:
		return w.say(termsFee, fee)
	}
}
