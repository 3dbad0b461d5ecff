package notify

import (
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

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
	ways             booking.Ways
	// publicURL is where the reader reaches the hotel's pages, or empty.
	publicURL string
	// tag is the reader's locale.
	tag string
}

// outdated is true of a message that was held up while the booking moved on.
func (d draft) outdated() bool { return altersSale(booking.Differences(d.booking, d.current, d.now)) }

func (d draft) language() *locale.Language { return locale.For(d.tag) }

func (d draft) say(key string, pairs ...any) string { return d.language().Say("mail."+key, pairs...) }

func (d draft) money(amount hotel.Money) string {
	return d.language().Amount(d.booking.Currency.Amount(amount))
}

func (d draft) writer() locale.Writer {
	return locale.Writer{
		Language: d.language(), Now: d.now, Money: d.money,
		Day:  func(day hotel.Day) string { return d.language().Date("mail", day) },
		Time: func(at time.Time) string { return d.say("instant", "day", hotel.DayOf(at), "time", at.Format("15:04")) },
	}
}

func (d draft) instant(t time.Time) string { return d.writer().Instant(t) }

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
	return letter{Language: d.language().Code, Hotel: d.hotel.Name, Heading: heading, Paragraphs: paragraphs, Footer: footer, Brand: brandOf(d.hotel, d.publicURL)}
}

// footerLinks are for a guest.
func (d draft) footerLinks(accepted hotel.AcceptedTerms) []row {
	var links section
	links.add(row{d.language().Say("legal.website"), d.hotel.Website})
	for _, page := range hotel.LegalPages {
		links.add(row{d.language().LegalTitle(page), d.language().Page(d.hotel.Legal.LinkFor(accepted, page, d.publicURL), d.publicURL)})
	}
	return links.Rows
}

func (d draft) toGuest() letter {
	topic, b := d.Facts.Topic, d.booking
	l := d.letter(d.heading(), d.say("hello", "name", oneLine(d.current.Guest.Name())))
	if b.Schedule != nil && (d.Facts.Was == booking.Scheduled && b.Status.Live() || topic == askToPay || topic == askToSaveCard || topic == cannotPay) {
		l.add(d.say("becameAvailable"))
	}
	d.explain(&l)
	if how := d.writer().HowToPay(b, d.ways); how != "" && topic != refunded && topic != approveFee {
		l.add(locale.Joined(" ", d.due(), how))
	}
	if d.outdated() && topic != refunded {
		l.add(d.say("outdated"))
	}

	l.Links, l.FooterLinks = d.payLink(), d.footerLinks(d.current.Accepted)
	action := d.say("view")
	if topic == askToConfirm || topic == askToTransfer {
		action = d.say("confirm")
	} else if d.current.Status.Live() {
		action = d.say("manage")
	}
	if d.link != "" {
		l.Links = append(l.Links, row{action, d.link})
	}

	l.Changes, l.Sections = d.changes(), d.sections(false)
	// Until an address is confirmed it may be a stranger's, who should get no text of the sender's choosing.
	if b.Status == booking.Confirmed {
		l.Sections[0].add(d.row("requests", b.Guest.SpecialRequests))
	}
	l.Sections = slices.Insert(l.Sections, 1, d.bank()...)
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
		l.add(held, d.say("payToConfirm", "amount", d.money(d.asked())))
	case askToSaveCard:
		l.add(held, d.say("saveToConfirm"))
	case askToTransfer:
		lastDay := d.hotel.LastDayForTransfer(d.now.Today, b.Stay().Arrival)
		l.add(held, d.say("keepForTransfer", "day", d.writer().Day(lastDay), "amount", d.money(d.asked())))
	case transferAwaited:
		l.add(held, d.say("transferToConfirm", "amount", d.money(d.asked())))
	case paymentDue:
		l.add(d.say("paymentDue", "amount", d.money(d.asked()), "day", d.writer().Day(facts.UpTo), "late", facts.UpTo < d.now.Today))
	case paid:
		l.add(d.say("paid", "amount", d.money(facts.Received)))
		if b.AwaitsPayment() && d.current.AwaitsPayment() {
			l.add(held, d.say("payToConfirm", "amount", d.money(d.asked())))
		}
		if b.Balance() <= 0 || !b.Status.Live() {
			l.add(d.writer().Settlement(b, facts.Refund))
		}
	case feeTaken:
		l.add(d.say("feeTaken", "amount", d.money(facts.Received), "noShow", b.Presence == booking.NoShow), d.writer().Settlement(b, 0))
	case feeWaived:
		l.add(d.say("feeWaived", "amount", d.money(facts.Undone)), d.writer().Settlement(b, facts.Refund))
	case repaid:
		l.add(d.say("repaid", "amount", d.money(facts.Undone)), d.writer().Settlement(b, 0))
	case approveFee:
		l.add(d.say("approveFee", "amount", d.money(d.current.FeeDue())))
	case noShow:
		l.add(d.say("noShow", "day", d.writer().Day(b.Stay().Arrival)))
		if facts.Fee > 0 {
			l.add(d.say("noShowFee", "amount", d.money(facts.Fee)))
		}
		l.add(d.writer().Settlement(b, facts.Refund))
	case reinstated:
		l.add(d.say("reinstated"))
		if d.current.CancellationRefunds() > 0 && b.Balance() > 0 {
			l.add(d.say("refundDueAgain"))
		}
	case askToPayAgain:
		l.add(d.say("newLink"), held)
	case cannotPay:
		l.add(d.say("cannotPay"), held)
	case changed:
		l.add(d.say("changed"))
		if facts.Refund > 0 || b.Balance() < 0 {
			l.add(d.writer().Settlement(b, facts.Refund))
		}
	case cancelled, roomCancelled:
		l.add(d.whichRoom()...)
		if facts.Fee > 0 {
			l.add(d.say("fee", "amount", d.money(facts.Fee)))
		} else {
			l.add(d.say("noFee"))
		}
		l.add(d.writer().Settlement(b, facts.Refund))
	case scheduled:
		l.add(d.say("scheduled", "amount", d.money(b.Schedule.MaxTotal), "until", d.instant(b.Schedule.ExpiresAt)))
	case holdExpired:
		if b.Yielded {
			l.add(d.say("holdYielded"))
		} else {
			l.add(d.say("holdExpired"))
		}
		if b.Guarantee == hotel.GuaranteePayment && !b.Payment.NoLink {
			l.add(d.say("latePayment"))
		}
		if b.Payment.TransferAwaited {
			l.add(d.say("lateTransfer"))
		}
		if b.Balance() < 0 {
			l.add(d.writer().Settlement(b, 0))
		}
	case notBooked:
		l.add(d.say("notBooked", "declined", b.Answer == booking.Declined, "rejected", b.Answer == booking.Rejected))
		if b.Balance() < 0 {
			l.add(d.writer().Settlement(b, 0))
		}
	case notChanged:
		l.add(d.say("notChanged", "declined", facts.Answer == booking.Declined, "rejected", facts.Answer == booking.Rejected))
	case scheduleExpired:
		l.add(d.say("scheduleExpired"))
	case refunded:
		if b.Status == booking.Expired {
			l.add(d.say("paidTooLate"))
		}
		l.add(d.say("refunded", "amount", d.money(facts.Refund)))
	}
}

// whichRoom keeps the cancellation of one room from reading as that of the booking.
func (d draft) whichRoom() (paragraphs []string) {
	for _, change := range d.Facts.Changes {
		if change.What == booking.RoomCancelled && d.Facts.Topic == roomCancelled {
			paragraphs = append(paragraphs, d.say("onlyRoom", "room", change.Room, "name", change.Before.Name, "count", len(d.booking.Standing())))
		}
	}
	return paragraphs
}

// changes is the account of before and after.
func (d draft) changes() (list list) {
	told := d.Facts.account(d.booking)
	if !d.priced() {
		told = slices.DeleteFunc(told, func(change booking.Difference) bool { return slices.Contains(ofPrice, change.What) })
	}
	for _, line := range d.writer().Changes(told, len(d.booking.Rooms) > 1) {
		first, size := utf8.DecodeRuneInString(line)
		list.Title, list.Items = d.say("changes"), append(list.Items, oneLine(string(unicode.ToUpper(first))+line[size:]))
	}
	return list
}

// toFormerAddress says nothing of the booking as it now stands: not its new address, and no link.
func (d draft) toFormerAddress() letter {
	return d.letter(d.say("heading.newAddress"), d.say("newAddress", "number", d.current.Number, "hotel", d.hotel.Name), d.say("notYou"))
}

// toHotel has no link, which is the guest's alone.
func (d draft) toHotel() letter {
	l, guest := d.letter(d.say("hotelHeading."+string(d.Facts.Topic))), d.current.Guest
	l.add(d.whichRoom()...)
	switch d.Facts.Topic {
	case transferAwaited:
		l.add(d.say("expectTransfer", "amount", d.money(d.booking.Payment.Due), "until", d.instant(d.current.HoldUntil)))
	case paid, feeTaken:
		l.Paragraphs = []string{d.language().Say("pay.paid", "amount", d.money(d.Facts.Received))}
	case cancelled, roomCancelled:
		l.add(d.writer().Settlement(d.booking, d.Facts.Refund))
	}
	if d.outdated() {
		l.add(d.say("outdated"))
	}
	l.Changes, l.Sections = d.changes(), d.sections(true)
	l.Sections[0].add(d.row("email", guest.Email), d.row("phone", guest.Phone), d.row("requests", guest.SpecialRequests))
	return l
}
