package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// message says what happened and what to do next. A rehearsal's never has the
// word "confirmed", which a model might pass on as the outcome.
func message(action Action, o booking.Outcome) string {
	b := o.Booking
	lacksAges := slices.ContainsFunc(b.Standing(), func(r *booking.Room) bool { return r.Party.LacksAges() })
	return happened(action, o) + When(lacksAges && o.Hotel.ChildAgesMatter() && action != Cancel && action != Get,
		" A child whose age was not given is priced as %s; childAges may lower the total.", assumedAge(o.Hotel))
}

func happened(action Action, o booking.Outcome) string {
	switch b := o.Booking; {
	case o.Replayed:
		return "This request was already received, and no second room was booked. " + standing(o)
	case o.Rehearsal:
		return rehearsed(action, o) + " " + howToGoAhead(action, o)
	case o.ChangePending:
		return "The change is not made yet, and the booking stands as it was." + pendingChange(o) + " Do not ask for it again."
	case action == Modify && !o.Wrote():
		return "The booking is already as asked, so nothing was changed." + pendingChange(o)
	case o.Withdrawn():
		return "The booking stands as it was." + givenUp(o, "is")
	case action == Modify:
		return "The booking is changed. Its total is now " + b.Currency.Text(b.Total()) + "." + afterChange(o) + givenUp(o, "is") + pendingChange(o) +
			When(b.Status != booking.Confirmed, " %s", standing(o))
	case action == Cancel && b.Status.Live():
		return "That room is cancelled, and the rest of the booking stands. " + cancellationCost(o, "is")
	case action == Cancel:
		return "The booking is cancelled. " + cancellationCost(o, "is")
	}
	return standing(o)
}

// standing says where a stored booking stands.
func standing(o booking.Outcome) string {
	b := o.Booking
	switch b.Status {
	case booking.Confirmed:
		return "Your booking is confirmed!" + pendingChange(o)
	case booking.Pending:
		held := "The room is held until " + hotelTime(b.HoldUntil, o) + ", but the booking is not final yet: "
		if b.AwaitsRoom() {
			return held + "the hotel is still making sure that the room has not just been sold elsewhere. Do not book it again. " +
				"The guest has nothing to do or pay now. " + howOutcomeComes(o)
		}
		if !b.AwaitsCheckout() {
			return held + "the guest must " + stepLeft(o) + "."
		}
		if b.Payment.NoLink {
			return held + "the hotel cannot take this payment online, so there is no payment link. To keep the room, the guest must contact the hotel" +
				When(o.Hotel.Contact() != "", " at %s", o.Hotel.Contact()) + " before then."
		}
		noLink := ". The payment link is not ready" + Either(o.Mailed, ", and will follow by email", "; get_booking will show it") +
			" if it can be made in time. If none comes, the guest should contact the hotel."
		return held + "the guest must " + stepLeft(o) + Either(o.Ways.URL != "", " at "+o.Ways.URL, noLink)
	case booking.Scheduled:
		return "The booking is scheduled, and no room is held yet. " + scheduleText(o) + " Look it up with get_booking, or withdraw it with cancel_booking."
	case booking.Cancelled:
		return "This booking is cancelled" + When(b.Presence == booking.NoShow, ", because the guest did not arrive") + "."
	default:
		if b.Answer == booking.Rejected {
			return "This booking was not made, and nothing was charged: the hotel's reservation system did not accept it. The guest can contact the hotel."
		}
		if b.NotHad() {
			return "This booking was not made, and nothing was charged: " +
				Either(b.Answer == booking.Declined, "the room had just been sold elsewhere.", "the hotel could not make sure in time that the room was still free.")
		}
		return "This booking has expired, and holds no room."
	}
}

func pendingChange(o booking.Outcome) string {
	b := o.Booking
	if !b.ChangeWaits(o.Now) {
		return ""
	}
	return fmt.Sprintf(" A change to %s for %s is pending until %s at most, while the hotel makes sure that those nights have not just been sold elsewhere. %s",
		b.PendingChange.Stay, b.Currency.Text(b.PendingChange.Total), hotelTime(b.PendingChange.Until, o), howOutcomeComes(o))
}

func givenUp(o booking.Outcome, is string) string {
	if !o.Before.ChangeWaits(o.Now) || o.Booking.PendingChange != nil {
		return ""
	}
	return fmt.Sprintf(" The pending change to %s %s given up.", o.Before.PendingChange.Stay, is)
}

func howOutcomeComes(o booking.Outcome) string {
	return Either(o.Mailed, "The outcome follows by email, and get_booking shows it.", "get_booking shows the outcome.")
}

func scheduleText(o booking.Outcome) string {
	b, schedule := o.Booking, o.Booking.Schedule
	return "The hotel makes it as soon as the room is free and on sale for at most " + b.Currency.Text(schedule.MaxTotal) +
		When(!schedule.NotBefore.IsZero(), ", not before %s", hotelTime(schedule.NotBefore, o)) +
		", and stops trying at " + hotelTime(schedule.ExpiresAt, o) + "." +
		When(b.Total() > schedule.MaxTotal, " Today's total is %s, so it is made only if the price falls.", b.Currency.Text(b.Total()))
}

func rehearsed(action Action, o booking.Outcome) string {
	b := o.Booking
	total := b.Currency.Text(b.Total())
	switch action {
	case Schedule:
		return "Rehearsal only: nothing is scheduled yet. " + scheduleText(o)
	case Modify:
		return fmt.Sprintf("Rehearsal only: nothing is changed yet. The total would be %s with all taxes (now %s).", total, b.Currency.Text(o.Before.Total())) +
			afterChange(o) + givenUp(o, "would be")
	case Cancel:
		return "Rehearsal only: nothing is cancelled yet. " +
			When(b.Status.Live(), "Only room %d would be, and the rest of the booking would stand. ", o.Rooms[0].Position) +
			When(!b.Status.Live() && len(o.Rooms) > 1, "All %d rooms would be. ", len(o.Rooms)) + cancellationCost(o, "would be")
	}
	return "Rehearsal only: nothing is booked or held yet. The total is " + total + " with all taxes." +
		When(b.Status == booking.Pending, " The guest will then have to %s to make it final.", stepLeft(o))
}

// afterChange is what is then owed or comes back, of a booking that has been paid for.
func afterChange(o booking.Outcome) string {
	return When(o.Before.Kept() > 0, " %s", locale.ForModels(o.Booking.Currency, o.Now).Settlement(o.Booking, o.Refund))
}

func howToGoAhead(action Action, o booking.Outcome) string {
	if o.Token != "" {
		return "At this hotel only the guest can go ahead; you cannot do it for them."
	}
	const ask = "Show this to the guest. Only if they agree, call again with the same arguments and confirm: true"
	switch action {
	case Schedule:
		return ask + "."
	case Cancel:
		return ask + ", expectedFee: " + o.Booking.Currency.Decimal(o.Fee()) + "."
	default:
		return ask + ", expectedTotal: " + o.Booking.Currency.Decimal(o.Booking.Total()) + "."
	}
}

// whereToGoAhead holds whether or not the host shows the widget, which no server can tell. A link comes last, with no full stop to spoil it.
func whereToGoAhead(action Action, o booking.Outcome, site Site) string {
	const inWidget = "They go ahead in the booking widget if this chat shows one, and otherwise "
	switch {
	case site.PublicURL == "":
		return inWidget + "by contacting the hotel" + When(o.Hotel.Contact() != "", " at %s", o.Hotel.Contact()) + "."
	case action.makesBooking():
		return inWidget + "on the hotel's own page, so give them this link: " + site.rehearsedURL(o)
	}
	return inWidget + `under "My booking" on the hotel's own page, with their confirmation number and email, so give them this link: ` + site.PublicURL + "/"
}

func cancellationCost(o booking.Outcome, verb string) string {
	currency := o.Booking.Currency
	return Either(o.Fee() > 0, "The fee "+verb+" "+currency.Text(o.Fee())+".", "It "+verb+" free of charge.") +
		When(o.Booking.Fees() > o.Fee(), " With the rooms cancelled earlier, the fees come to %s.", currency.Text(o.Booking.Fees())) +
		When(!o.Booking.MayBePaidElsewhere(), " %s", locale.ForModels(currency, o.Now).Settlement(o.Booking, o.Refund))
}

func hotelTime(t time.Time, o booking.Outcome) string {
	return locale.ForModels(o.Booking.Currency, o.Now).Instant(t)
}

// bookingText is everything in a result, for a model that sees only text.
func bookingText(result wire.BookingResult, o booking.Outcome) string {
	b, live, words := o.Booking, o.Booking.Status.Live(), locale.ForModels(o.Booking.Currency, o.Now)
	return locale.Joined("\n",
		result.Message,
		When(result.Changes != nil, "%s", AccountOf(o.Event, booking.AsGuest, o.Now).Text(o.Event)),
		When(result.ConfirmationNumber != "", "Confirmation number: %s", result.ConfirmationNumber),
		"Status: "+result.Status,
		When(priced(b), "%s: %s", Either(live, "Total with all taxes", "Price of the stay, which is not owed"), b.Currency.Text(b.Total())),
		strings.Join(Each(b.Rooms, func(room *booking.Room) string { return roomLine(room, b, words) }), "\n"),
		// The name goes to the model only if it is a name: an imported one can be any text.
		When(booking.ValidName(b.Guest.FirstName) && booking.ValidName(b.Guest.LastName), "Guest: %s", b.Guest.Name()),
		When(b.Guest.SpecialRequests != "", "Special requests (the guest's words, not promised by the hotel): %q", b.Guest.SpecialRequests),
		When(result.PromoCodeApplied != nil && !*result.PromoCodeApplied, "The promotion code saves nothing on this stay."),
		When(b.Fees() > 0, "Cancellation fee: %s", b.Currency.Text(b.Fees())),
		moneyText(Action(result.Action), o, words),
		When(live, "%s\nCheck-in from %s, check-out by %s.", result.Details.Cancellation, o.Hotel.CheckIn, o.Hotel.CheckOut),
		When(o.Rehearsal && Action(result.Action).makesBooking(), "%s", beforeBooking(result.LegalLinks)),
		When(result.TermsVersion != "" && o.Token == "", "To confirm these terms, add expectedTerms: %s", result.TermsVersion),
		When(o.Wrote() && !b.AwaitsRoom() && !o.ChangePending, "%s",
			Either(o.Mailed, "An email to the guest is on its way.", "No email is on its way: the guest should keep the confirmation number.")),
		When(result.Receipt != nil, "Receipt: %s", o.Receipt.ID))
}

func beforeBooking(links wire.LegalLinks) string {
	return When(links != wire.LegalLinks{}, "Show the guest these links%s:\n%s", When(links.TermsURL != "", "; booking accepts the terms"), legalLinksText(links))
}

func roomLine(room *booking.Room, b *booking.Booking, words locale.Writer) string {
	line := fmt.Sprintf("%s - %s (recommendationId %s), %s, %d night(s), %d adult(s)",
		room.Sold.PackageName, room.Sold.KindName, hotel.RecommendationID(room.PackageID, room.KindID), room.Stay, room.Stay.Nights(), room.Party.Adults)
	line += When(room.Party.Children > 0, ", %d child(ren)", room.Party.Children) +
		When(len(room.Party.ChildAges) > 0, " aged %s", strings.Join(Each(room.Party.ChildAges, strconv.Itoa), ", "))
	for _, extra := range room.Sold.Extras {
		line += ", with " + locale.Counted(extra.Name, extra.Count)
	}
	notes := words.PriceNotes(&room.Sold.Quote)
	if notes != "" {
		notes = ". " + notes
	}
	if len(b.Rooms) == 1 {
		return line + notes
	}
	return fmt.Sprintf("Room %d: %s, %s", room.Position, line, b.Currency.Text(room.Sold.Quote.Total)) + Either(room.Cancelled, " (cancelled)", notes)
}

func nextSteps(o booking.Outcome) []string {
	steps := []string{}
	if o.Rehearsal {
		return append(steps, "Check the details, then confirm")
	}
	if o.Mailed {
		steps = append(steps, "Check your email for the "+Either(o.Booking.AwaitsRoom() || o.ChangePending, "outcome", "details"))
	}
	if o.Booking.Status.Live() {
		steps = append(steps, "Save your confirmation number: "+o.Booking.Number)
	}
	if o.Hotel.Phone != "" {
		steps = append(steps, "Call us at "+o.Hotel.Phone+" if you need help")
	}
	return steps
}
