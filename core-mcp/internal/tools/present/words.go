package present

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// message says what happened and what to do next. A rehearsal's never has the
// word "confirmed", which a model might pass on as the outcome.
func message(action Action, o booking.Outcome) string {
	b := o.Booking
	var sentences []string
	switch {
	case o.Replayed:
		sentences = []string{"This request was already received, and no second room was booked.", standing(o)}
	case o.Rehearsal:
		sentences = []string{rehearsed(action, o), howToGoAhead(action, o)}
	case action == Modify && !o.Wrote():
		sentences = []string{"The booking is already as asked, so nothing was changed."}
	case action == Modify:
		sentences = []string{fmt.Sprintf("The booking is changed. Its total is now %s.", b.Currency.Text(b.Total()))}
		if b.Status != booking.Confirmed {
			sentences = append(sentences, standing(o))
		}
	case action == Cancel && b.Status.Live():
		sentences = []string{"That room is cancelled, and the rest of the booking stands.", cancellationCost(o, "is")}
	case action == Cancel:
		sentences = []string{"The booking is cancelled.", cancellationCost(o, "is")}
	default:
		sentences = []string{standing(o)}
	}
	lacksAges := slices.ContainsFunc(b.Standing(), func(r *booking.Room) bool { return r.Party.LacksAges() })
	if lacksAges && o.Hotel.ChildAgesMatter() && action != Cancel && action != Get {
		sentences = append(sentences, fmt.Sprintf("A child whose age was not given is priced as %d; childAges may lower the total.", hotel.AssumedChildAge))
	}
	return strings.Join(sentences, " ")
}

// standing says where a stored booking stands.
func standing(o booking.Outcome) string {
	b := o.Booking
	switch b.Status {
	case booking.Confirmed:
		return "Your booking is confirmed!"
	case booking.Pending:
		held := "The room is held until " + hotelTime(b.HoldUntil, o) + ", but the booking is not final yet: "
		switch {
		case b.Guarantee == hotel.GuaranteeEmail:
			return held + "the guest must open the link in the email from the hotel and press the button there."
		case b.Payment.URL != "":
			return held + "the guest must pay " + b.Currency.Text(b.Payment.Due) + " at " + b.Payment.URL
		case o.Mailed:
			return held + "the guest must pay " + b.Currency.Text(b.Payment.Due) + ". The payment link is not ready, and will follow by email."
		default:
			return held + "the guest must pay " + b.Currency.Text(b.Payment.Due) + ". The payment link is not ready; get_booking will show it once it is."
		}
	case booking.Scheduled:
		return "The booking is scheduled, and no room is held yet. " + waiting(o) + " Look it up with get_booking, or withdraw it with cancel_booking."
	case booking.Cancelled:
		return "This booking is cancelled."
	default:
		return "This booking has expired, and holds no room."
	}
}

func waiting(o booking.Outcome) string {
	b := o.Booking
	text := "The hotel makes it as soon as the room is free and on sale for at most " + b.Currency.Text(b.Schedule.MaxTotal)
	if !b.Schedule.NotBefore.IsZero() {
		text += ", not before " + hotelTime(b.Schedule.NotBefore, o)
	}
	text += ", and stops trying at " + hotelTime(b.Schedule.ExpiresAt, o) + "."
	if b.Total() > b.Schedule.MaxTotal {
		text += " Today's total is " + b.Currency.Text(b.Total()) + ", so it is made only if the price falls."
	}
	return text
}

func rehearsed(action Action, o booking.Outcome) string {
	b := o.Booking
	total := b.Currency.Text(b.Total())
	switch action {
	case Schedule:
		return "Rehearsal only: nothing is scheduled yet. " + waiting(o)
	case Modify:
		return fmt.Sprintf("Rehearsal only: nothing is changed yet. The total would be %s with all taxes (now %s).", total, b.Currency.Text(o.Before.Total()))
	case Cancel:
		return "Rehearsal only: nothing is cancelled yet. " + cancellationCost(o, "would be")
	}
	text := "Rehearsal only: nothing is booked or held yet. The total is " + total + " with all taxes."
	switch b.Guarantee {
	case hotel.GuaranteeEmail:
		text += " The guest will then have to follow a link in an email to make it final."
	case hotel.GuaranteePayment:
		text += " The guest will then have to pay " + b.Currency.Text(b.Payment.Due) + " online to make it final."
	}
	return text
}

func howToGoAhead(action Action, o booking.Outcome) string {
	if o.Token != "" {
		return "At this hotel the guest goes ahead by pressing the button in the booking widget; you cannot do it for them."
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

func cancellationCost(o booking.Outcome, verb string) string {
	currency := o.Booking.Currency
	text := "It " + verb + " free of charge."
	if o.Fee() > 0 {
		text = "The fee " + verb + " " + currency.Text(o.Fee()) + "."
	}
	if o.Refund > 0 {
		text += " The refund to the card " + verb + " " + currency.Text(o.Refund) + "."
	}
	return text
}

func hotelTime(t time.Time, o booking.Outcome) string {
	return t.In(o.Hotel.Zone()).Format("2006-01-02 15:04") + " hotel time"
}

// BookingText is everything in a result, for a model that sees only text.
func BookingText(result wire.BookingResult, o booking.Outcome) string {
	b := o.Booking
	lines := []string{result.Message}
	if result.ConfirmationNumber != "" {
		lines = append(lines, "Confirmation number: "+result.ConfirmationNumber)
	}
	lines = append(lines, "Status: "+result.Status)
	if priced(b) && !b.Status.Live() {
		lines = append(lines, "Price of the stay, which is not owed: "+b.Currency.Text(b.Total()))
	} else if priced(b) {
		lines = append(lines, "Total with all taxes: "+b.Currency.Text(b.Total()))
	}
	for _, room := range b.Rooms {
		lines = append(lines, roomLine(room, b))
	}
	// Only the name goes to the model, and only if it is a name: an imported one can be any text.
	if name := b.Guest.Name(); booking.ValidName(b.Guest.FirstName) && booking.ValidName(b.Guest.LastName) {
		lines = append(lines, "Guest: "+name)
	}
	if b.Payment.Paid > 0 {
		lines = append(lines, "Paid: "+b.Currency.Text(b.Payment.Paid))
	}
	if b.Fees() > 0 {
		lines = append(lines, "Cancellation fee: "+b.Currency.Text(b.Fees()))
	}
	if b.Status.Live() {
		lines = append(lines, result.Details.Cancellation, fmt.Sprintf("Check-in from %s, check-out by %s.", o.Hotel.CheckIn, o.Hotel.CheckOut))
	}
	if o.Mailed {
		lines = append(lines, "An email to the guest is on its way.")
	}
	if result.Receipt != nil {
		lines = append(lines, "Receipt: "+result.Receipt.ID)
	}
	return strings.Join(lines, "\n")
}

func roomLine(room *booking.Room, b *booking.Booking) string {
	line := fmt.Sprintf("%s - %s (recommendationId %s), %s, %d night(s), %d adult(s)",
		room.Sold.PackageName, room.Sold.KindName, hotel.RecommendationID(room.PackageID, room.KindID), room.Stay, room.Stay.Nights(), room.Party.Adults)
	if room.Party.Children > 0 {
		line += fmt.Sprintf(", %d child(ren)", room.Party.Children)
	}
	for _, extra := range room.Sold.Extras {
		line += ", with " + extra.Name
	}
	if len(b.Rooms) == 1 {
		return line
	}
	line = fmt.Sprintf("Room %d: %s, %s", room.Position, line, b.Currency.Text(room.Sold.Quote.Total))
	if room.Cancelled {
		line += " (cancelled)"
	}
	return line
}

func nextSteps(o booking.Outcome) []string {
	steps := []string{}
	if o.Rehearsal {
		return append(steps, "Check the details, then confirm")
	}
	if o.Mailed {
		steps = append(steps, "Check your email for the details")
	}
	if o.Booking.Status.Live() {
		steps = append(steps, "Save your confirmation number: "+o.Booking.Number)
	}
	if o.Hotel.Phone != "" {
		steps = append(steps, "Call us at "+o.Hotel.Phone+" if you need help")
	}
	return steps
}
