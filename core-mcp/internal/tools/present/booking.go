package present

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// Action is what a booking tool did or rehearsed.
type Action string

const (
	Create   Action = "create"
	Schedule Action = "schedule"
	Get      Action = "get"
	Modify   Action = "modify"
	Cancel   Action = "cancel"
)

func (a Action) makesBooking() bool { return a == Create || a == Schedule }

func bookingResult(action Action, o booking.Outcome) wire.BookingResult {
	b := o.Booking
	amount := func(m hotel.Money) *float64 { return new(b.Currency.Major(m)) }
	result := wire.BookingResult{
		BookingConfirmed: b.Status == booking.Confirmed && !o.Rehearsal, Status: string(b.Status), Action: string(action),
		ConfirmationNumber: b.Number, Message: message(action, o), Details: Details(b, o.Now), Replayed: o.Replayed,
	}
	if action == Modify || action == Cancel {
		result.Changes = AccountOf(o.Event, booking.AsGuest, o.Now).Changes()
	}
	switch {
	case action == Modify:
		result.PreviousTotal = amount(o.Before.Total())
	case action == Cancel:
		result.Fee = amount(o.Fee())
	case b.Status == booking.Cancelled || b.Fees() > 0:
		result.Fee = amount(b.Fees())
	}
	for _, room := range b.Standing() {
		if room.Sold.Code != "" && (result.PromoCodeApplied == nil || !*result.PromoCodeApplied) {
			result.PromoCodeApplied = new(room.Sold.Quote.UsedCode() != "")
		}
	}
	if o.Refund > 0 {
		result.Refund = amount(o.Refund)
	}
	result.Account = MoneyOf(b, o.Now)
	addWaysToPay(&result, o)
	if b.Status == booking.Scheduled {
		result.Schedule = &wire.Schedule{MaxTotalPrice: *amount(b.Schedule.MaxTotal), NotBefore: Instant(b.Schedule.NotBefore, o.Now),
			ExpiresAt: Instant(b.Schedule.ExpiresAt, o.Now)}
	}
	if pending := b.PendingChange; b.ChangeWaits(o.Now) {
		result.PendingChange = &wire.PendingChange{
			Arrival: pending.Stay.Arrival.String(), Departure: pending.Stay.Departure.String(), TotalPrice: *amount(pending.Total), Until: Instant(pending.Until, o.Now),
		}
	}
	if o.ChangePending {
		// A program that knows no pendingChange must not take the change for made.
		result.Status, result.BookingConfirmed = string(booking.Pending), false
	}
	if o.Rehearsal {
		result.Status = "rehearsal"
		if action != Cancel {
			result.TermsVersion = o.TermsVersion(o.Now)
		}
		if action.makesBooking() {
			result.ConfirmationNumber, result.HoldUntil = "", ""
		}
	} else {
		result.Receipt = Receipt(o.Receipt)
	}
	if o.Wrote() {
		result.MailQueued = &o.Mailed
	}
	return result
}

// Receipt shows a receipt, or is nil if nothing was written.
func Receipt(receipt booking.Receipt) *wire.Receipt {
	if receipt.ID == "" {
		return nil
	}
	return &wire.Receipt{ID: receipt.ID, Action: string(receipt.Action), At: receipt.At.UTC().Format(time.RFC3339)}
}

// Details sums up a booking as its guest may see it.
func Details(b *booking.Booking, now hotel.Moment) wire.BookingDetails {
	lead, stay := b.Standing()[0], b.Stay()
	details := wire.BookingDetails{
		TotalPrice: b.Currency.Major(shownTotal(b)), Currency: b.Currency.Code,
		RoomID: lead.KindID, RoomName: lead.Sold.KindName, RoomNumber: lead.Sold.PromisedNumber,
		PackageID: lead.PackageID, PackageName: lead.Sold.PackageName,
		Arrival: stay.Arrival.String(), Departure: stay.Departure.String(), Nights: stay.Nights(),
		CancellationFees: b.Currency.Major(b.Fees()), SpecialRequests: b.Guest.SpecialRequests,
		GuestName: b.Guest.Name(), Cancellation: cancellation(b, now), PaymentSchedule: dues(b.PaymentSchedule(shownTotal(b), now), b.Currency),
	}
	for _, room := range b.Rooms {
		details.Rooms = append(details.Rooms, wire.BookedRoom{
			Room: room.Position, RecommendationID: hotel.RecommendationID(room.PackageID, room.KindID),
			RoomID: room.KindID, RoomName: room.Sold.KindName, RoomNumber: room.Sold.PromisedNumber,
			PackageID: room.PackageID, PackageName: room.Sold.PackageName,
			Arrival: room.Stay.Arrival.String(), Departure: room.Stay.Departure.String(),
			NumberOfAdults: room.Party.Adults, NumberOfChildren: room.Party.Children, ChildAges: room.Party.ChildAges,
			Extras: hotel.ExtraCodes(room.Sold.Extras), Includes: room.Sold.Includes, TotalPrice: b.Currency.Major(room.Sold.Quote.Total),
			ExtraCounts: hotel.ExtraCounts(room.Sold.Extras), Offers: savings(&room.Sold.Quote, b.Currency),
			Terms: Terms(room.Sold.Terms, b.Currency, b.BookedOn(room, now), now), Cancelled: room.Cancelled,
			Fee: b.Currency.Major(room.Fee), Agreed: room.Sold.Quote.Agreed,
		})
	}
	return details
}

// shownTotal is the ceiling for a scheduled booking whose dates have no price yet.
func shownTotal(b *booking.Booking) hotel.Money {
	if !priced(b) {
		return b.Schedule.MaxTotal
	}
	return b.Total()
}

func priced(b *booking.Booking) bool {
	return b.Schedule == nil || !slices.ContainsFunc(b.Rooms, func(r *booking.Room) bool { return len(r.Sold.Quote.Nights) == 0 })
}

func cancellation(b *booking.Booking, now hotel.Moment) string {
	rooms := b.Standing()
	if !priced(b) {
		return "Free to cancel until it is made; from then on the hotel's terms apply."
	}
	if len(rooms) == 1 {
		return TermsText(rooms[0].Sold.Terms, b.Currency, now)
	}
	return strings.Join(Each(rooms, func(room *booking.Room) string {
		return fmt.Sprintf("Room %d: %s", room.Position, TermsText(room.Sold.Terms, b.Currency, now))
	}), " ")
}

func bookingMeta(o booking.Outcome, result wire.BookingResult) wire.BookingMeta {
	b, h := o.Booking, o.Hotel
	details := wire.BookingMeta{
		BookingDetails: wire.BookingFacts{
			// The stored id would tell any guest how many bookings the hotel takes.
			ConfirmationNumber: result.ConfirmationNumber, BookingID: result.ConfirmationNumber, HotelName: h.Name,
			CheckInTime: h.CheckIn.String(), CheckOutTime: h.CheckOut.String(), CancellationPolicy: result.Details.Cancellation,
			ContactPhone: h.Phone, HotelAddress: h.Address,
		},
		NextSteps:  nextSteps(o),
		Guest:      Guest(b.Guest),
		MailQueued: o.Mailed, ConfirmationToken: o.Token,
	}
	for _, room := range b.Rooms {
		details.PriceBreakdowns = append(details.PriceBreakdowns, Quote(&room.Sold.Quote, b.Currency, room.Stay))
	}
	return details
}

// Instant is RFC 3339 with the hotel's offset, and empty for the zero time.
func Instant(t time.Time, now hotel.Moment) string {
	if t.IsZero() {
		return ""
	}
	return t.In(now.Local.Location()).Format(time.RFC3339)
}

func Guest(g booking.Guest) wire.Guest {
	return wire.Guest{FirstName: g.FirstName, LastName: g.LastName, Email: g.Email, Phone: g.Phone, SpecialRequests: g.SpecialRequests}
}

// BookingHandler presents what a call to the booking service did.
func BookingHandler[In any](action Action, do func(context.Context, tools.Call, In) (booking.Outcome, error)) tools.Handler {
	return tools.Typed(func(ctx context.Context, call tools.Call, in In) (tools.Reply, error) {
		o, err := do(ctx, call, in)
		if err != nil {
			return tools.Reply{}, err
		}
		o = o.ForGuest(call.Locale)
		result := bookingResult(action, o)
		accepted := o.Booking.Accepted
		if o.Rehearsal && action.makesBooking() {
			accepted = hotel.AcceptedTerms{}
		}
		result.LegalLinks = legalLinks(o.Hotel, accepted, call.PublicURL)
		if o.Token != "" {
			result.Message += " " + whereToGoAhead(action, o, SiteFor(call, call.PublicURL))
		}
		details := bookingMeta(o, result)
		if o.Rehearsal {
			// The arguments were decoded once already, so this cannot fail.
			_ = json.Unmarshal(call.Arguments, &details.Request)
			if key, _ := details.Request["idempotencyKey"].(string); key == "" && action.makesBooking() {
				details.Request["idempotencyKey"] = booking.HandOverKey()
			}
			if result.TermsVersion != "" {
				details.Request["expectedTerms"] = result.TermsVersion
			}
		}
		return tools.Reply{Text: bookingText(result, o), Data: result, Details: details, Booked: action.makesBooking() && o.Wrote()}, nil
	})
}
