package concierge

import (
	"crypto/rand"
	"math"
	"reflect"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// acceptanceLife is how long a yes whose booking was cut off, by a crash say, may still be carried out.
const acceptanceLife = 2 * time.Minute

func (s seller) bookingRequest(chosen *offer) bookingRequest {
	d := s.draft()
	p := d.Person
	in := bookingRequest{Request: booking.Request{
		Arrival: d.Arrival.String(), Departure: d.Departure.String(), Locale: s.wording().lang.Tag,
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
func (s seller) create(actor booking.Actor, in bookingRequest, confirm bool) (booking.Outcome, *refusal.Error, error) {
	p := s.draft().Person
	consent := booking.Consent{Confirm: confirm, Expected: in.ExpectedTotal}
	outcome, err := s.Bookings.CreateByChat(s.ctx, actor, in.Request, consent, booking.ChatDetails{Document: p.NumeroDocumento, Gender: p.Genero})
	if refused, ok := refusal.As(err); ok && refused.Code != refusal.Busy {
		return outcome, refused, nil
	}
	if err == nil {
		outcome = outcome.ForGuest(in.Locale)
	}
	return outcome, nil, err
}

// summarise rehearses the booking and shows what a yes would make.
func (s seller) summarise(chosen *offer, shown *Summary) error {
	d := s.draft()
	request := s.bookingRequest(chosen)
	rehearsal, refused, err := s.create(s.actor, request, false)
	if refused != nil {
		s.explainRefusal(refused)
		s.pause()
	}
	if refused != nil || err != nil {
		return err
	}
	b := rehearsal.Booking
	// The summary asks about the price, so a corrected detail need not ask again.
	d.Quoted.Total, d.Quoted.Agreed = b.Total(), true
	request.ExpectedTotal = new(b.Currency.Major(b.Total()))
	terms := b.TermsVersion(s.now)
	d.Summary = &Summary{ID: rand.Text()[len(terms):] + terms, Request: request}
	s.summarised = true
	if shown != nil && strings.HasSuffix(shown.ID, terms) && reflect.DeepEqual(shown.Request, request) {
		d.Summary.ID = shown.ID
	}
	guest := text("guest", "who", locale.Joined(", ", b.Guest.Name(), b.Guest.Email, b.Guest.Phone), "document", masked(d.Person).NumeroDocumento, "note", d.Note)
	s.add(text("review"), bookedRooms{b}, guest, agesAssumed(d.Party), shownTerms{d.Summary, b, rehearsal.Ways},
		worded(func(w wording) string { return w.lang.Acceptance(&s.h.Legal, s.LegalBase) }))
	s.ask(askedToBook, "askToBook", "total", b.Total())
	s.suggest("yes", "no")
	return nil
}

// confirm books on a plain yes to the summary that the guest has seen. The yes is
// stored first: a message that comes meanwhile finishes that same booking, under
// the same key, instead of changing the draft beneath it.
func (s seller) confirm(answer phrases.Answer) (answered bool, err error) {
	d := s.state.Draft
	if d == nil || d.Summary == nil {
		if answer == phrases.Yes && s.summarySeen != "" && !d.booked() {
			// The summary is gone, and this yes was not meant for whatever has been asked since.
			return true, s.advance()
		}
		return false, nil
	}
	summary := d.Summary
	if summary.AcceptedAt.IsZero() && s.madeFor != summary.ID {
		if answer != phrases.Yes || s.asked != askedToBook || s.hasNewContext() || s.in.PersonalData != nil {
			return false, nil
		}
		objection, err := s.objection(summary)
		if err != nil {
			return true, err
		}
		if objection != nil {
			s.add(objection)
			return true, s.advance()
		}
		summary.AcceptedAt, summary.Caller = s.now.Real, s.actor.Caller
		if err := s.save(); err != nil {
			return true, err
		}
	}
	return s.carryOut(summary, answer)
}

// objection says why a yes does not accept the summary, if it does not.
func (s seller) objection(summary *Summary) (saying, error) {
	switch {
	case s.summarySeen != summary.ID || s.in.SummaryID != "" && s.in.SummaryID != summary.ID:
		return text("outdated"), nil
	case !summary.Alone && s.m.acknowledges:
		return text("needYes"), nil
	}
	// Booking will meet the same refusal or other total, and explain it. It cannot catch other terms, such as free cancellation having ended.
	rehearsal, refused, err := s.create(s.actor, summary.Request, false)
	if b := rehearsal.Booking; err != nil || refused != nil ||
		b.Currency.Major(b.Total()) != *summary.Request.ExpectedTotal || strings.HasSuffix(summary.ID, b.TermsVersion(s.now)) {
		return nil, err
	}
	return text("newTerms"), nil
}

func (s seller) carryOut(summary *Summary, answer phrases.Answer) (answered bool, err error) {
	d := s.draft()
	if s.madeFor != summary.ID {
		request, actor := summary.Request, s.actor
		request.IdempotencyKey, actor.Caller = "chat:"+s.c.ID+":"+summary.ID, summary.Caller
		// A rehearsal under the key still finds the booking, if it was made.
		outcome, refused, err := s.create(actor, request, s.now.Real.Sub(summary.AcceptedAt) < acceptanceLife)
		switch {
		case refused != nil:
			d.Summary = nil
			return true, s.recoverFrom(refused)
		case err != nil:
			return true, err
		case outcome.Rehearsal:
			d.Summary = nil
			s.say("interrupted")
			return true, s.advance()
		}
		s.made, s.madeFor = &outcome, summary.ID
	}

	b := s.made.Booking
	d.Step, d.Number, d.Status, d.Summary, d.Listed, d.Person = stepCompleted, b.Number, b.Status, nil, nil, masked(d.Person)
	s.state.Asked, s.c.NewBooking, s.response.ReservationCreated = "", b.ID, b.ID
	s.drewOn("tools")
	s.announce(b)
	if answer != phrases.Yes {
		s.say("tooLate")
		s.sendToBookingPage()
	}
	return true, nil
}

func (s seller) announce(b *booking.Booking) {
	details := paragraph(text("number", "number", b.Number), bookedRooms{b})
	switch {
	case b.Status == booking.Confirmed:
		s.add(text("confirmed"), details, payments(b, s.made.Ways))
		if s.made.Mailed {
			s.say("mailed", "email", b.Guest.Email)
		}
		s.say("keepNumber", "time", s.h.CheckIn, "link", s.linkTo(b))
	case b.AwaitsRoom():
		s.add(text("checkingRoom"), details)
		s.say("outcomeFollows", "mailed", s.made.Mailed, "email", b.Guest.Email, "time", b.HoldUntil)
	case b.Status != booking.Pending:
		s.say("lapsed", "number", b.Number)
	default:
		s.add(text("held", "time", b.HoldUntil), details)
		switch site := strings.TrimRight(s.PublicURL, "/"); {
		case b.Guarantee == hotel.GuaranteeEmail:
			s.say("openLink", "email", b.Guest.Email)
		case b.Guarantee == hotel.GuaranteeTransfer:
			s.say("transferNow", "email", b.Guest.Email, "due", b.Payment.Due)
		case b.Payment.NoLink:
			s.say("cannotPay")
		case b.Guarantee == hotel.GuaranteeCard:
			s.say("saveCardNow", "link", s.made.Ways.URL, "site", site)
		default:
			s.say("payNow", "due", b.Payment.Due, "link", s.made.Ways.URL, "site", site)
		}
	}
}

// recoverFrom explains why a yes booked nothing, and asks again where that can help.
func (s seller) recoverFrom(refused *refusal.Error) error {
	s.explainRefusal(refused)
	switch refused.Code {
	case refusal.RateLimited, refusal.Unauthorized, refusal.InvalidState:
		s.pause()
		return nil
	}
	s.moved = true
	return s.advance()
}

// pause leaves the booking where it is until the guest returns to it.
func (s seller) pause() {
	s.state.Asked = askedChange
	s.suggest("retry", "forget")
}

func (s seller) explainRefusal(refused *refusal.Error) {
	if refused.Field == "promoCode" {
		s.draft().Code = ""
		s.refuseCode(refused)
		return
	}
	switch refused.Code {
	case refusal.PriceChanged:
		s.say("repriced", "old", s.draft().Quoted.Total, "new", refused.Values["total"].(hotel.Amount).Minor)
	case refusal.RoomBooked:
		s.say("taken")
	case refusal.RateLimited:
		s.say("throttled", "wait", math.Ceil(max(refused.RetryAfter, time.Second).Minutes()))
	case refusal.Unauthorized:
		s.say("signIn")
	case refusal.InvalidState:
		s.say("offline")
	default:
		s.say("refused")
	}
}

// linkTo is empty without a public URL. It is for a confirmed booking only: the same link, opened from the mail, is what proves a pending one's address.
func (s seller) linkTo(b *booking.Booking) (link string) {
	if s.PublicURL == "" {
		return ""
	}
	// Without the link the number and the email still open the booking.
	_ = s.Bookings.Store.ReadBookings(s.ctx, func(r booking.Reader) error {
		link = links.ToBooking(r, strings.TrimRight(s.PublicURL, "/"), b, s.now)
		return nil
	})
	return link
}
