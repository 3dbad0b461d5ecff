package concierge

import (
	"regexp"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
)

const (
	bookingWords = "book|booking|reserve|reservation|reserva|reservar|reservacion|reservame|hospedarme|hospedarnos|alojarme|alojarnos|" +
		"availability|disponibilidad|vacancy|vacancies|need a room|want a room|like a room|una habitacion|un cuarto|busco habitacion|busco hotel|busco alojamiento"
	resumeWords  = "continue|continuar|continuemos|seguir|sigamos|carry on|summary|resumen|try again|otra vez"
	anotherWords = "new booking|another booking|new reservation|" +
		"another reservation|another room|second room|book a room|make a booking|make a reservation|book again|" +
		"otra reserva|nueva reserva|otra habitacion|hacer una reserva|reservar otra"
	restartWords = "start over|start again|restart|empezar de nuevo|empecemos de nuevo|comenzar de nuevo|volver a empezar|reiniciar"
	giveUpWords  = "forget it|never mind|nevermind|olvidalo|olvidelo|dejalo|dejelo|no quiero reservar|dont want to book|do not want to book"
	cancelWords  = "cancel|cancelar|cancela|cancele|cancelala|anular|anula"
	alterWords   = "change|modify|amend|update|move|extend|upgrade|check|cambiar|cambia|modificar|mover|ampliar|consultar|ver"
	ownedBooking = "my booking|my reservation|our booking|our reservation|existing booking|mi reserva|nuestra reserva|mi reservacion"

	complaintWords = "complaint|complaints|complain|unacceptable|disgusting|overcharged|charged twice|want a refund|want my money back|rude|filthy|" +
		"queja|quejas|quejarme|reclamo|reclamacion|reclamaciones|reclamar|inaceptable|pesimo|pesima|me cobraron|quiero un reembolso|estafa"
	// grievanceWords are a complaint in a statement, but not in "is it dirty?" or "those dates are not working".
	grievanceWords = "dirty|broken|unhappy|disappointed|upset|angry|terrible|awful|horrible|" +
		"worst|bad service|poor service|bad experience|not working|bedbugs|bed bugs|cockroaches|was noisy|stolen|" +
		"sucia|sucio|sucias|roto|rota|no funciona|no funcionaba|decepcionado|" +
		"decepcionada|molesto|molesta|indignado|indignada|mal servicio|mala atencion|mala experiencia|cucarachas|chinches|robaron"
	personWords = "customer service|customer support|atencion al cliente|servicio al cliente|" +
		"lost and found|i left my|i lost my|perdi mi|olvide mi|objetos perdidos|human|real person|live agent|operator|humano|humana|persona real|operador|operadora"
	talkWords  = "speak|talk|call me|contact|connect|transfer me|get me|hablar|comunicarme|contactar|pasame|paseme|llamen|atienda"
	roleWords  = "agent|manager|representative|supervisor|agente|asesor|asesora|gerente|representante"
	staffWords = roleWords + "|person|someone|somebody|staff|reception|receptionist|front desk|persona|alguien|encargado|responsable|recepcion|recepcionista"
)

var confirmationNumber = regexp.MustCompile(`\bBK[0-9A-Z]{8,}\b`)

// escalates handles a complaint or a wish for a person, and the contact details that follow one.
func (t *turn) escalates(person phrases.Person) bool {
	complains := t.words.Has(complaintWords) && !t.words.Has("no complaint|no complaints|ninguna queja|sin queja")
	complains = complains || t.words.Has(grievanceWords) && !phrases.IsQuestion(t.message) &&
		!t.words.Has("date|dates|fecha|fechas|need a room|want a room|busco habitacion") && !t.read(t.message).HasParty()
	wantsPerson := t.words.Has(personWords) || t.leadsTo(talkWords, staffWords) || t.leadsTo("want|need|quiero|necesito", roleWords) ||
		len(t.words) == 1 && t.words.Has(roleWords)
	followsUp := t.asked == askedContact && (person.Email != "" || len(person.Phones) > 0) && !t.words.Has(bookingWords)
	if !complains && !wantsPerson && !followsUp {
		return false
	}
	t.response.RequiresHuman, t.state.Asked = true, askedContact
	passed := t.handOver(t.c, false)
	sorry := ""
	if complains {
		sorry = t.text("sorry")
	}
	switch {
	case followsUp && !passed:
		t.say("cannotPass")
	case !passed:
		t.add(sentences(sorry, t.text("noStaff")))
	case followsUp:
		t.say("passedOn")
	default:
		t.add(sentences(sorry, t.text("handover")))
	}
	if d := t.state.Draft; d.underWay() {
		d.Summary = nil
		t.suggest("resume")
	}
	return true
}

// leadsTo reports whether an object closely follows a verb: "hablar con una persona", but not "para una persona, quiero hablar de precios".
func (t *turn) leadsTo(verbs, objects string) bool {
	const reach = 6
	for i := range t.words {
		if rest := t.words[i:]; atMost(2, rest).Has(verbs) && rest[1:min(len(rest), reach)].Has(objects) {
			return true
		}
	}
	return false
}

// leavesBooking handles giving up, starting over, and bookings that are already made.
func (t *turn) leavesBooking() bool {
	d := t.state.Draft
	cancels := t.words.Has(cancelWords) && !t.words.Has("if i|if we|si|policy|politica|free|gratis|dont|no") &&
		(!phrases.IsQuestion(t.message) || t.words.Has(ownedBooking))
	switch {
	case t.words.Has(restartWords):
		t.state.Draft, t.asked = nil, ""
		t.change()
		t.say("restart")
		return false
	case d.booked() && t.words.Has(anotherWords):
		// The document was masked once it had reached the booking.
		d.Person.NumeroDocumento, d.Person.Genero = "", ""
		t.state.Draft = &Draft{Person: d.Person}
		t.say("separate", "number", d.Number)
		t.change()
		return false
	case confirmationNumber.MatchString(t.message), !d.underWay() && (cancels || t.words.Has(ownedBooking) && t.words.Has(alterWords)):
		t.sendToBookingPage()
	case d.underWay() && (cancels && (len(t.words) <= 3 || t.words.Has(bookingWords)) && !t.namesWishOrExtra(t.words) && !t.words.Has(codeWords) ||
		t.words.Has(giveUpWords) && len(t.words) <= 6):
		t.state.Draft = nil
		t.say("dropped")
		if t.words.Has(ownedBooking) {
			t.sendToBookingPage()
		}
	default:
		return false
	}
	if t.state.Asked = ""; t.state.Draft.underWay() {
		t.state.Asked, d.Summary = askedChange, nil
		t.suggest("resume")
	} else {
		t.suggest("new")
	}
	return true
}

func (t *turn) sendToBookingPage() {
	t.add(t.text("bookingPage", "site", strings.TrimRight(t.PublicURL, "/")), t.contact())
}

// afterBooking keeps a second yes or a late correction from becoming a second booking.
func (t *turn) afterBooking(answer phrases.Answer, statement string, person phrases.Person) bool {
	read := t.read(statement)
	corrects := read.HasDates() || read.HasParty() || person.Found() || t.code != "" || !phrases.IsQuestion(statement) && t.namesKind(statement)
	if !corrects && (answer != phrases.Yes && !phrases.WordsOf(statement).Has(bookingWords, alterWords) || t.words.Has(roomListWords)) {
		return false
	}
	t.say("noSecond", "number", t.state.Draft.Number)
	if answer != phrases.Yes {
		t.sendToBookingPage()
	}
	t.suggest("new")
	return true
}

// takeAnswer applies a yes or a no to anything but the summary.
func (t *turn) takeAnswer(answer phrases.Answer) {
	d := t.state.Draft
	switch {
	case d == nil || t.moved || answer == phrases.Neither:
	case t.asked == askedPrice && answer == phrases.Yes:
		t.change().Quoted.Agreed = true
	case t.asked == askedPrice && len(d.Listed) != 1:
		t.relist()
	case t.asked == askedRoom && answer == phrases.Yes && len(d.Listed) == 1:
		t.choose(d.Listed[0])
		t.agreedTo = d.Listed[0].Total
	case t.asked == askedChange && answer == phrases.Yes, t.asked == phrases.AskedAges:
		t.change()
	case answer == phrases.No && t.asked != askedChange && t.asked != askedContact:
		t.offerChanges()
	}
}

func (t *turn) offerChanges() {
	t.draft().Summary = nil
	t.ask(askedChange, "askChange")
	t.suggest("dates", "guests", "room", "details", "forget")
}

// reopen empties the part of the draft that the guest wants to change without saying to what.
func (t *turn) reopen(words phrases.Words) {
	wantsChange := t.asked == askedChange ||
		words.Has("change|other|another|different|wrong|edit|incorrect|cambiar|cambio|cambia|otra|otras|otro|otros|mal|incorrecto|corregir")
	switch d := t.state.Draft; {
	case d == nil || !wantsChange:
	case words.Has("date|dates|days|fecha|fechas|dias"):
		t.change().Arrival, d.Departure, d.Nights = 0, 0, 0
	case words.Has("guests|people|adults|children|personas|huespedes|adultos|ninos"):
		t.change().Party.Adults, d.Party.Children, d.Party.ChildAges, d.Rooms = 0, 0, nil, 0
	case words.Has("room|rooms|option|options|one|habitacion|habitaciones|cuarto|opcion|opciones"):
		t.relist().Wishes = nil
	default:
		t.reopenPerson(words)
	}
}

func (t *turn) smallTalk(answer phrases.Answer) {
	idle := !t.state.Draft.underWay()
	help := ""
	if idle {
		help = t.text("help")
	}
	switch {
	case t.asked == askedContact && !phrases.IsQuestion(t.message) && len(t.words) > 3:
		t.response.RequiresHuman = true
		t.say("kept")
	case t.words.Has("thanks|thank you|thx|gracias"):
		t.say("thanked")
	case t.words.Has("bye|goodbye|adios|chao|chau|hasta luego"):
		t.say("bye")
	case t.words.Has("english|ingles|spanish|espanol|castellano"):
		t.add(sentences(t.text("switched"), help))
	case t.greets() && len(t.words) <= 5, t.words.Has("help|ayuda|ayudarme|what can you do") && len(t.words) <= 6:
		t.add(sentences(t.text("hello", "name", t.h.Name), help))
	case t.words.Has("think about|let me think|later|maybe|not sure|wait|pensar|pensarlo|pienso|"+
		"luego|mas tarde|espera|espere|un momento|quizas|tal vez") && !idle:
		t.say("noHurry")
		t.asked, t.state.Asked, t.state.Draft.Summary = askedChange, askedChange, nil
	case answer != phrases.Neither:
		t.add(sentences(t.text("okay"), help))
	case t.asked == askedDetails && t.words.Has("why|what for|do you need|that for|dont want|dont have|por que|para que|no quiero|no tengo"):
		t.say("whyDetails")
	case phrases.IsQuestion(t.message):
		t.say("unknown")
	case idle:
		t.add(sentences(t.text("unclear"), help, t.text("askWish")))
	case t.asked == askedToBook:
		t.say("onlyYes")
	default:
		t.say("unclear")
	}
}

func (t *turn) greets() bool {
	return t.words.Has("hello|hi|hey|good morning|good afternoon|good evening|hola|buenas|buenos dias|saludos")
}
