package concierge

import (
	"crypto/rand"
	"math"
	"reflect"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// acceptanceLife is how long a yes whose booking was cut off, by a crash say, may still be carried out.
const acceptanceLife = 2 * time.Minute

func (t *turn) bookingRequest(chosen *offer) bookingRequest {
	d := t.draft()
	p := d.Person
	in := bookingRequest{Request: booking.Request{
		Arrival: d.Arrival.String(), Departure: d.Departure.String(), Locale: t.lang.Code,
		Extras: d.Extras, ExtraCounts: hotel.ExtraCounts(chosen.Rooms[0].Extras), PromoCode: usedCode(chosen.Rooms),
		GuestDetails: &booking.GuestDetails{
			FirstName: &p.Nombre, LastName: new(strings.TrimSpace(p.PrimerApellido + " " + p.SegundoApellido)),
			Email: &p.Correo, Phone: &p.Telefono1, SpecialRequests: new(d.Note),
		},
	}}
	for i, room := range chosen.Rooms {
		choice := booking.Choice{RoomID: room.Kind.ID, PackageID: room.Package.ID}
		party := booking.Party{NumberOfAdults: &room.Party.Adults, NumberOfChildren: &room.Party.Children, ChildAges: room.Party.ChildAges}
		if i == 0 {
			in.Choice, in.GuestDetails.Party = choice, party
		} else {
			in.AdditionalRooms = append(in.AdditionalRooms, booking.AdditionalRoom{Choice: choice, Party: party})
		}
	}
	return in
}

// create tells a refusal, which booked nothing, from an error, after which the booking may or may not exist.
func (t *turn) create(actor booking.Actor, in bookingRequest, confirm bool) (booking.Outcome, *refusal.Error, error) {
	p := t.draft().Person
	consent := booking.Consent{Confirm: confirm, Expected: in.ExpectedTotal}
	outcome, err := t.Bookings.CreateByChat(t.ctx, actor, in.Request, consent, booking.ChatDetails{Document: p.NumeroDocumento, Gender: p.Genero})
	if refused, ok := refusal.As(err); ok && refused.Code != refusal.Busy {
		return outcome, refused, nil
	}
	return outcome, nil, err
}

// summarise rehearses the booking and shows what a yes would make.
func (t *turn) summarise(chosen *offer, shown *Summary) error {
	d := t.draft()
	request := t.bookingRequest(chosen)
	rehearsal, refused, err := t.create(t.actor, request, false)
	if refused != nil {
		t.explainRefusal(refused)
		t.pause()
	}
	if refused != nil || err != nil {
		return err
	}
	b := rehearsal.Booking
	// The summary asks about the price, so a corrected detail need not ask again.
	d.Quoted.Total, d.Quoted.Agreed = b.Total(), true
	request.ExpectedTotal = new(b.Currency.Major(b.Total()))
	terms := b.TermsVersion(t.now)
	d.Summary = &Summary{ID: rand.Text()[len(terms):] + terms, Request: request, Terms: t.describeTerms(b, rehearsal.Ways), Alone: len(t.said) == t.courtesies}
	if shown != nil && strings.HasSuffix(shown.ID, terms) && reflect.DeepEqual(shown.Request, request) {
		d.Summary.ID = shown.ID
	}
	who := strings.TrimSuffix(b.Guest.Name()+", "+b.Guest.Email+", "+b.Guest.Phone, ", ")
	guest := t.text("guest", "who", who, "document", masked(d.Person).NumeroDocumento, "note", d.Note)
	t.add(t.text("review"), t.describeBooking(b), guest, t.agesAssumed(), d.Summary.Terms, t.lang.Acceptance(&t.h.Legal, t.LegalBase))
	t.ask(askedToBook, "askToBook", "total", b.Total())
	t.suggest("yes", "no")
	return nil
}

func (t *turn) describeBooking(b *booking.Booking) string {
	text := t.text("dates", "stay", b.Stay())
	for _, room := range b.Rooms {
		sold := room.Sold
		line := t.text("roomLine", "room", t.room(sold.KindName, sold.PackageName), "party", room.Party)
		text = lines(text, sentences(line, t.includes(sold.Includes, sold.Extras), t.writer().PriceNotes(&sold.Quote)))
	}
	return lines(text, t.text("total", "total", b.Total()))
}

func (t *turn) describeTerms(b *booking.Booking, ways booking.Ways) (text string) {
	for _, room := range b.Rooms {
		terms := t.writer().Terms(room.Sold.Terms)
		if len(b.Rooms) > 1 {
			terms = room.Sold.KindName + ": " + terms
		}
		text = lines(text, terms)
	}
	text = lines(text, t.writer().Payments(b, ways))
	switch b.Guarantee {
	case hotel.GuaranteeEmail:
		return lines(text, t.text("thenLink"))
	case hotel.GuaranteeCard:
		return lines(text, t.text("thenSaveCard"))
	case hotel.GuaranteeTransfer:
		return lines(text, t.text("thenTransfer", "due", b.Payment.Due))
	case hotel.GuaranteePayment:
		return lines(text, t.text("thenPay", "due", b.Payment.Due))
	}
	return text
}

// confirm books on a plain yes to the summary that the guest has seen. The yes is
// stored first: a message that comes meanwhile finishes that same booking, under
// the same key, instead of changing the draft beneath it.
func (t *turn) confirm(answer phrases.Answer) (answered bool, err error) {
	d := t.state.Draft
	if d == nil || d.Summary == nil {
		if answer == phrases.Yes && t.summarySeen != "" && !d.booked() {
			// The summary is gone, and this yes was not meant for whatever has been asked since.
			return true, t.advance()
		}
		return false, nil
	}
	summary := d.Summary
	if summary.AcceptedAt.IsZero() && t.madeFor != summary.ID {
		if answer != phrases.Yes || t.asked != askedToBook || t.hasNewContext() || t.in.PersonalData != nil {
			return false, nil
		}
		objection, err := t.objection(summary)
		if err != nil {
			return true, err
		}
		if objection != "" {
			t.add(objection)
			return true, t.advance()
		}
		summary.AcceptedAt, summary.Caller = t.now.Real, t.actor.Caller
		if err := t.save(); err != nil {
			return true, err
		}
	}
	return t.carryOut(summary, answer)
}

// objection says why a yes does not accept the summary, if it does not.
func (t *turn) objection(summary *Summary) (string, error) {
	switch {
	case t.summarySeen != summary.ID || t.in.SummaryID != "" && t.in.SummaryID != summary.ID:
		return t.text("outdated"), nil
	case !summary.Alone && phrases.OnlyAcknowledges(t.in.Message):
		return t.text("needYes"), nil
	}
	// Booking will meet the same refusal or other total, and explain it. It cannot catch other terms, such as free cancellation having ended.
	rehearsal, refused, err := t.create(t.actor, summary.Request, false)
	if b := rehearsal.Booking; err != nil || refused != nil ||
		b.Currency.Major(b.Total()) != *summary.Request.ExpectedTotal || strings.HasSuffix(summary.ID, b.TermsVersion(t.now)) {
		return "", err
	}
	return t.text("newTerms"), nil
}

func (t *turn) carryOut(summary *Summary, answer phrases.Answer) (answered bool, err error) {
	d := t.draft()
	if t.madeFor != summary.ID {
		request, actor := summary.Request, t.actor
		request.IdempotencyKey, actor.Caller = "chat:"+t.c.ID+":"+summary.ID, summary.Caller
		// A rehearsal under the key still finds the booking, if it was made.
		outcome, refused, err := t.create(actor, request, t.now.Real.Sub(summary.AcceptedAt) < acceptanceLife)
		switch {
		case refused != nil:
			d.Summary = nil
			return true, t.recoverFrom(refused)
		case err != nil:
			return true, err
		case outcome.Rehearsal:
			d.Summary = nil
			t.say("interrupted")
			return true, t.advance()
		}
		t.made, t.madeFor = &outcome, summary.ID
	}

	b := t.made.Booking
	d.Step, d.Number, d.Status, d.Summary, d.Listed, d.Person = stepCompleted, b.Number, b.Status, nil, nil, masked(d.Person)
	t.state.Asked, t.c.NewBooking, t.response.ReservationCreated = "", b.ID, b.ID
	t.drewOn("tools")
	t.announce(b)
	if answer != phrases.Yes {
		t.say("tooLate")
		t.sendToBookingPage()
	}
	return true, nil
}

func (t *turn) announce(b *booking.Booking) {
	details := lines(t.text("number", "number", b.Number), t.describeBooking(b))
	switch {
	case b.Status == booking.Confirmed:
		t.add(t.text("confirmed"), details, t.writer().Payments(b, t.made.Ways))
		if t.made.Mailed {
			t.say("mailed", "email", b.Guest.Email)
		}
		t.say("keepNumber", "time", t.h.CheckIn)
	case b.Status != booking.Pending:
		t.say("lapsed", "number", b.Number)
	default:
		t.add(t.text("held", "time", t.writer().Instant(b.HoldUntil)), details)
		switch site := strings.TrimRight(t.PublicURL, "/"); {
		case b.Guarantee == hotel.GuaranteeEmail:
			t.say("openLink", "email", b.Guest.Email)
		case b.Guarantee == hotel.GuaranteeTransfer:
			t.say("transferNow", "email", b.Guest.Email, "due", b.Payment.Due)
		case b.Payment.NoLink:
			t.say("cannotPay")
		case b.Guarantee == hotel.GuaranteeCard:
			t.say("saveCardNow", "link", t.made.Ways.URL, "site", site)
		default:
			t.say("payNow", "due", b.Payment.Due, "link", t.made.Ways.URL, "site", site)
		}
	}
}

// recoverFrom explains why a yes booked nothing, and asks again where that can help.
func (t *turn) recoverFrom(refused *refusal.Error) error {
	t.explainRefusal(refused)
	switch refused.Code {
	case refusal.RateLimited, refusal.Unauthorized, refusal.InvalidState:
		t.pause()
		return nil
	}
	t.moved = true
	return t.advance()
}

// pause leaves the booking where it is until the guest returns to it.
func (t *turn) pause() {
	t.state.Asked = askedChange
	t.suggest("retry", "forget")
}

func (t *turn) explainRefusal(refused *refusal.Error) {
	if refused.Field == "promoCode" {
		t.draft().Code = ""
		t.refuseCode(refused)
		return
	}
	switch refused.Code {
	case refusal.PriceChanged:
		t.say("repriced", "old", t.draft().Quoted.Total, "new", refused.Values["total"].(hotel.Amount).Minor)
	case refusal.RoomBooked:
		t.say("taken")
	case refusal.RateLimited:
		t.say("throttled", "wait", math.Ceil(max(refused.RetryAfter, time.Second).Minutes()))
	case refusal.Unauthorized:
		t.say("signIn")
	case refusal.InvalidState:
		t.say("offline")
	default:
		t.say("refused")
	}
}
