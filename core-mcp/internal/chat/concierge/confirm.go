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
		Arrival: d.Arrival.String(), Departure: d.Departure.String(), Extras: d.Extras, Locale: string(t.lang),
		GuestDetails: &booking.GuestDetails{
			FirstName: &p.Nombre, LastName: new(strings.TrimSpace(p.PrimerApellido + " " + p.SegundoApellido)),
			Email: &p.Correo, Phone: &p.Telefono1, SpecialRequests: new(d.Note),
		},
	}}
	for i, room := range chosen.rooms {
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

func (t *turn) create(actor booking.Actor, in bookingRequest) (booking.Outcome, error) {
	p := t.draft().Person
	consent := booking.Consent{Confirm: in.Confirm, Expected: in.ExpectedTotal}
	return t.Bookings.CreateByChat(t.ctx, actor, in.Request, consent, booking.ChatDetails{Document: p.NumeroDocumento, Gender: p.Genero})
}

// summarise rehearses the booking and shows what a yes would make.
func (t *turn) summarise(chosen *offer, shown *Summary) error {
	d := t.draft()
	request := t.bookingRequest(chosen)
	rehearsal, err := t.create(t.actor, request)
	if refused, ok := refusal.As(err); ok && !uncertain(refused) {
		t.explainRefusal(refused)
		t.park()
		return nil
	} else if err != nil {
		return err
	}
	b := rehearsal.Booking
	// The summary asks about the price, so a corrected detail need not ask again.
	d.Quoted.Total, d.Quoted.Agreed = b.Total(), true
	request.ExpectedTotal = new(b.Currency.Major(b.Total()))
	d.Summary = &Summary{ID: rand.Text(), Request: request, Terms: t.termsOf(b), Alone: len(t.said) == t.courtesies}
	if shown != nil && shown.Terms == d.Summary.Terms && reflect.DeepEqual(shown.Request, request) {
		d.Summary.ID = shown.ID
	}

	guest := strings.Join([]string{b.Guest.Name(), b.Guest.Email, b.Guest.Phone}, ", ")
	if d.Person.NumeroDocumento != "" {
		guest += t.pick(", document ", ", documento ") + phrases.Mask(d.Person.NumeroDocumento)
	}
	note := ""
	if d.Note != "" {
		note = t.pick("• Note: ", "• Nota: ") + d.Note
	}
	t.add(lines(t.pick("Please check your booking:", "Revise su reserva, por favor:"), t.describeBooking(b),
		t.pick("• Guest: ", "• Titular: ")+guest, note, t.agesAssumed(), d.Summary.Terms))
	t.ask(askedToBook, "Shall I book it for %s? Answer yes or no.", "¿Hago la reserva por %s? Responda sí o no.", t.money(b.Total()))
	t.suggest(t.pick("Yes, book it", "Sí, confirmo"), "No")
	return nil
}

func (t *turn) describeBooking(b *booking.Booking) string {
	text := t.pick("• Dates: ", "• Fechas: ") + t.stay(b.Stay())
	for _, room := range b.Rooms {
		text = lines(text, strings.TrimSpace(t.format("• Room: %s, for %s. %s", "• Habitación: %s, para %s. %s",
			t.room(room.Sold.KindName, room.Sold.PackageName), t.party(room.Party), t.includes(room.Sold.Includes, room.Sold.Extras))))
	}
	return lines(text, t.format("• Total: %s, with all taxes", "• Total: %s, con impuestos", t.money(b.Total())))
}

// termsOf is what binds the guest besides the total: cancellation and guarantee.
func (t *turn) termsOf(b *booking.Booking) (text string) {
	for _, room := range b.Rooms {
		if len(b.Rooms) > 1 {
			text = lines(text, room.Sold.KindName+": "+t.terms(room.Sold.Terms))
		} else {
			text = t.terms(room.Sold.Terms)
		}
	}
	switch b.Guarantee {
	case hotel.GuaranteeEmail:
		return lines(text, t.pick("You will then have to open a link sent to your email.", "Después tendrá que abrir un enlace que recibirá por correo."))
	case hotel.GuaranteePayment:
		return lines(text, t.format("You will then have to pay %s online.", "Después tendrá que pagar %s en línea.", t.money(b.Payment.Due)))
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
		if t.summarySeen != summary.ID || t.in.SummaryID != "" && t.in.SummaryID != summary.ID {
			t.say("The booking has changed since the summary that you answered, so I have not made it yet.",
				"La reserva ha cambiado desde el resumen al que respondió, así que aún no la he hecho.")
			return true, t.advance()
		}
		if !summary.Alone && phrases.OnlyAcknowledges(t.in.Message) {
			t.say("Nothing is booked yet: I need a plain yes for that.", "Aún no he reservado: para eso necesito un sí claro.")
			return true, t.advance()
		}
		if changed, err := t.termsChanged(summary); changed || err != nil {
			return true, err
		}
		summary.AcceptedAt, summary.Caller = t.now.Real, t.actor.Caller
		if err := t.save(); err != nil {
			return true, err
		}
	}
	return t.carryOut(summary, answer)
}

// termsChanged catches what the expected total cannot, such as free cancellation having ended.
func (t *turn) termsChanged(summary *Summary) (bool, error) {
	rehearsal, err := t.create(t.actor, summary.Request)
	if err != nil || rehearsal.Booking.Currency.Major(rehearsal.Booking.Total()) != *summary.Request.ExpectedTotal {
		// Booking will meet the same, and explain it.
		return false, nil
	}
	shownIn := *t
	shownIn.lang = phrases.Language(summary.Request.Locale)
	if shownIn.termsOf(rehearsal.Booking) == summary.Terms {
		return false, nil
	}
	t.say("The terms have changed since that summary, so I have not booked yet.", "Las condiciones han cambiado desde ese resumen, así que aún no he reservado.")
	return true, t.advance()
}

func (t *turn) carryOut(summary *Summary, answer phrases.Answer) (answered bool, err error) {
	d := t.draft()
	if t.madeFor != summary.ID {
		request, actor := summary.Request, t.actor
		request.IdempotencyKey, actor.Caller = "chat:"+t.c.ID+":"+summary.ID, summary.Caller
		// A rehearsal under the key still finds the booking, if it was made.
		request.Confirm = t.now.Real.Sub(summary.AcceptedAt) < acceptanceLife
		outcome, err := t.create(actor, request)
		refused, ok := refusal.As(err)
		switch {
		case ok && !uncertain(refused):
			d.Summary = nil
			return true, t.recoverFrom(refused)
		case err != nil:
			return true, err
		case outcome.Rehearsal:
			d.Summary = nil
			t.say("Your earlier yes was interrupted, and nothing was booked.", "Su confirmación anterior se interrumpió y no se reservó nada.")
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
		t.say("Your yes came before this message, so the booking is as you confirmed it.", "Su sí llegó antes que este mensaje, así que la reserva es la que usted aceptó.")
		t.sendToBookingPage()
	}
	return true, nil
}

// uncertain is a failure after which the booking may or may not exist.
func uncertain(refused *refusal.Error) bool {
	return refused.Code == refusal.Busy
}

func (t *turn) announce(b *booking.Booking) {
	number := t.pick("• Booking number: ", "• Número de reserva: ") + b.Number
	switch {
	case b.Status == booking.Confirmed:
		t.add(lines(t.pick("✅ Your booking is confirmed.", "✅ Su reserva está confirmada."), number, t.describeBooking(b)))
		if t.made.Mailed {
			t.say("An email is on its way to %s.", "Le enviamos un correo a %s.", b.Guest.Email)
		}
		t.say("Keep the number: with your email, it opens the booking. Check-in is from %s.",
			"Guarde el número: con él y su correo puede consultar la reserva. La entrada es a partir de las %s.", t.h.CheckIn)
		return
	case b.Status != booking.Pending:
		t.say("Booking %s was made, but no longer stands. %s", "La reserva %s se hizo, pero ya no está vigente. %s", b.Number, t.contact())
		return
	}
	t.add(lines(t.format("Your room is on hold until %s. One step is left.", "Su habitación queda apartada hasta %s. Falta un paso.", t.instant(b.HoldUntil)), number, t.describeBooking(b)))
	switch due := t.money(b.Payment.Due); {
	case b.Guarantee == hotel.GuaranteeEmail:
		t.say("Open the link that we are sending to %s before then, or the hold ends.", "Abra antes el enlace que le enviamos a %s; si no, la habitación se libera.", b.Guest.Email)
	case b.Payment.URL != "":
		t.say("Pay %s before then, or the hold ends: %s", "Pague %s antes de esa hora; si no, la habitación se libera: %s", due, b.Payment.URL)
	default:
		t.say("Pay %s before then, or the hold ends. The payment link is not ready yet: open your booking in a minute with its number and your email at %s/",
			"Pague %s antes de esa hora; si no, la habitación se libera. El enlace de pago aún no está listo: abra su reserva en un minuto con el número y su correo en %s/",
			due, strings.TrimRight(t.PublicURL, "/"))
	}
}

// recoverFrom explains why a yes booked nothing, and asks again where that can help.
func (t *turn) recoverFrom(refused *refusal.Error) error {
	t.explainRefusal(refused)
	switch refused.Code {
	case refusal.RateLimited, refusal.Unauthorized, refusal.InvalidState:
		t.park()
		return nil
	}
	t.moved = true
	return t.advance()
}

func (t *turn) park() {
	t.state.Asked = askedChange
	t.suggest(t.pick("Try again", "Intentar otra vez"), t.pick("Forget it", "Olvídelo"))
}

func (t *turn) explainRefusal(refused *refusal.Error) {
	switch refused.Code {
	case refusal.PriceChanged:
		total := refused.Values["total"].(hotel.Amount).Minor
		t.say("The price has just changed from %s to %s, so I have not booked.", "El precio acaba de cambiar de %s a %s, así que no he reservado.", t.money(t.draft().Quoted.Total), t.money(total))
	case refusal.RoomBooked:
		t.say("I am sorry, that room has just been taken, so I have not booked.", "Lo siento, esa habitación acaba de ocuparse, así que no he reservado.")
	case refusal.RateLimited:
		t.say("Nothing was booked: there have been too many bookings in a short time. Please try again in %.0f min. %s",
			"No he reservado: ha habido demasiadas reservas en poco tiempo. Inténtelo de nuevo en %.0f min. %s", math.Ceil(max(refused.RetryAfter, time.Second).Minutes()), t.contact())
	case refusal.Unauthorized:
		t.say("This hotel takes bookings only from guests who have signed in, which this chat cannot do. Nothing was booked. %s",
			"Este hotel solo acepta reservas de clientes que han iniciado sesión, y este chat no lo permite. No he reservado nada. %s", t.contact())
	case refusal.InvalidState:
		t.say("The hotel cannot take bookings online at the moment. Nothing was booked. %s", "El hotel no puede aceptar reservas en línea en este momento. No he reservado nada. %s", t.contact())
	default:
		t.say("I am sorry, that stay can no longer be booked as it stood.", "Lo siento, esa estancia ya no se puede reservar tal como estaba.")
	}
}
