package concierge

import (
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/core-mcp/internal/phrases"
)

// outcome is what came of the questions in a message.
type outcome int

const (
	notAnswered outcome = iota
	// canBeRephrased is an answer from the web, which a model may put better.
	canBeRephrased
	answeredFromData
)

const (
	// requestWords make a question a request: "can I have the suite?".
	requestWords = bookingWords + "|i have|i get|i take|we have|we get|we take|add|change|switch|make it|instead|room with|rooms with|room for|anything|something|" +
		"what about|how about|available|bring|stay|agregar|anadir|cambiar|habitacion con|habitacion para|algo|disponible|disponibles|llevar|traer|mejor|puede ser"
	timeWords = "time|when|early|late|hours|hora|horario|horarios|cuando|temprano|tarde"
)

var clause = regexp.MustCompile(`(?s)¿?[^¿]*?(?:[?!;\n]+|[.,]\s|$)|[^¿]+`)

// splitAsides parts what bears on the booking from questions beside it, so that
// "what is the weather tomorrow?" moves nobody's arrival.
func (t *turn) splitAsides() (statement string, asides []string) {
	for _, part := range clause.FindAllString(t.text, -1) {
		words := phrases.WordsOf(part)
		asks := phrases.IsQuestion(part)
		read := t.read(part)
		outside := words.Has(webWords+"|"+nearWords) && (asks || !read.HasParty() && read.Nights == 0 && read.Departure == 0 && (read.Arrival == 0 || len(words) <= 4))
		// "Check-in time" and "wifi" are questions too, where nobody is choosing a room.
		terse := len(words) <= 3 && !read.HasDates() && !read.HasParty() && (len(t.policies(words)) > 0 || len(t.amenities(words)) > 0 && !t.namesWishOrExtra(words))
		informs := outside || terse || asks && (len(t.policies(words)) > 0 || len(t.offerings(words)) > 0)
		switch {
		case informs && (!words.Has(requestWords) || outside && !words.Has(bookingWords) || len(t.policies(words)) > 0 && !read.HasDates()):
			asides = append(asides, part)
		case informs:
			asides = append(asides, part)
			statement += part
		case asks && !words.Has(requestWords+"|"+priceWords+"|"+roomListWords+"|"+cheapWords) && !read.HasParty() && read.Nights == 0 && len(words) > 4 && read.Departure == 0 && !words.Has("check|arrive|come|llegar|entrar|room|habitacion"):
			// Some other question, whose "today" or "Sunday" is no arrival.
			asides = append(asides, part)
		default:
			statement += part
		}
	}
	return statement, asides
}

func (t *turn) answerAsides(asides []string) (outcome, error) {
	before := len(t.said)
	unanswered := false
	for _, aside := range asides {
		words := phrases.WordsOf(aside)
		facts := t.policies(words)
		if len(facts) == 0 && !words.Has(nearWords) || words.Has("where is the|donde esta la|donde esta el") {
			facts = append(facts, t.offerings(words)...)
		}
		if len(facts) > 0 {
			t.add(lines(facts...))
		} else if !t.answerFromGuide(aside) {
			unanswered = true
		}
	}
	if len(asides) == 0 && !t.moved && len(t.said) == 0 {
		t.answerFromGuide(t.text)
	}
	if t.wantsList && !t.canList() || t.state.Draft.booked() && t.words.Has(roomListWords) && len(t.said) == before {
		var named []string
		if d := t.state.Draft; !d.booked() {
			named = d.Kinds
		}
		text, err := t.catalogue(named)
		if err != nil {
			return notAnswered, err
		}
		t.add(text)
	}
	fromData := len(t.said) > before
	switch {
	case t.answerFromWeb(fromData && !unanswered, unanswered):
		return canBeRephrased, nil
	case fromData:
		return answeredFromData, nil
	case unanswered && t.moved:
		t.say("I do not have an answer to your question. %s", "No tengo respuesta para su pregunta. %s", t.contact())
	}
	return notAnswered, nil
}

// policies answers from the hotel's profile.
func (t *turn) policies(words phrases.Words) (answers []string) {
	h := t.h
	answer := func(asked bool, text string) {
		if asked && text != "" {
			answers = append(answers, text)
		}
	}
	checking := words.Has("check in|checkin|check out|checkout|entrada|salida|entrar|ingreso|arrive|leave|llegar|salir")
	answer(checking && words.Has(timeWords) && !words.Has(webWords), t.checkTimes())
	answer(words.Has("cancellation|cancelation|cancel|refund|refundable|cancelacion|cancelar|cancelo|reembolso|reembolsable") && !words.Has("non refundable|no reembolsable"), t.cancellationPolicy())
	answer(words.Has("pay|payment|deposit|prepay|credit card|pagar|pago|paga|deposito|anticipo|tarjeta") && !words.Has("kids|children|ninos"), t.paymentPolicy())
	answer(words.Has("tax|taxes|vat|impuesto|impuestos|iva|igv|tasa"), t.taxes())
	answer(words.Has("kids|children|child|baby|babies|ninos|nino|bebe|bebes") && words.Has("pay|free|charge|policy|allowed|welcome|pagan|paga|gratis|cobran|admiten|aceptan"), t.childPolicy())
	if h.Address != "" {
		answer(words.Has("address|located|location|where are you|where is the hotel|direccion|ubicacion|ubicados|ubicado|donde estan|donde queda el hotel|donde esta el hotel") && !words.Has("email|correo"),
			t.format("%s is at %s.", "%s está en %s.", h.Name, h.Address))
	}
	answer(words.Has("your phone|your number|your email|hotels phone|hotel phone|contact you|call you|contact the hotel|su telefono|telefono del hotel|su correo|contactarlos|llamarlos"), t.contact())
	answer(words.Has("about the hotel|sobre el hotel|como es el hotel"), h.Description)
	if len(h.Amenities) > 0 {
		answer(words.Has("amenities|facilities|services|servicios|instalaciones|comodidades"), t.format("Every stay comes with: %s.", "Toda estancia cuenta con: %s.", t.list(h.Amenities)))
	}
	return answers
}

func (t *turn) checkTimes() string {
	return t.format("Check-in is from %s, and check-out is by %s.", "La entrada es a partir de las %s y la salida, hasta las %s.", t.h.CheckIn, t.h.CheckOut)
}

func (t *turn) cancellationPolicy() string {
	rule := t.h.CancellationFee
	fee := t.format("%s%% of the total", "el %s %% del total", rule.Share.Percent())
	if rule.Nights > 0 {
		fee = t.nights(rule.Nights)
	}
	text := t.format("Cancelling is free until %d hours before check-in; after that it costs %s.", "Cancelar es gratis hasta %d horas antes de la entrada; después cuesta %s.", t.h.FreeCancellationHours, fee)
	if rule.Nights == 0 && rule.Share == 0 {
		text = t.pick("Cancelling is free.", "Cancelar es gratis.")
	}
	for _, pkg := range t.h.Packages {
		if !pkg.Refundable {
			text += t.format(" “%s” is never refunded.", " La tarifa «%s» no se reembolsa nunca.", pkg.Name)
		}
	}
	return text
}

func (t *turn) paymentPolicy() string {
	if t.h.Guarantee == hotel.GuaranteePayment {
		return t.format("You pay %s%% of the total online when you book, through a link that I give you.", "Al reservar se paga en línea el %s %% del total, con un enlace que le daré.", t.h.Deposit.Percent())
	}
	return t.pick("Nothing is charged when you book here: you settle with the hotel.", "Al reservar aquí no se cobra nada: el pago se hace con el hotel.")
}

func (t *turn) taxes() string {
	var names []string
	for _, tax := range t.h.Taxes {
		names = append(names, tax.Name)
	}
	text := t.pick("Every total that I give includes all taxes", "Todos los totales que le doy incluyen los impuestos")
	if len(names) > 0 {
		text += " (" + t.list(names) + ")"
	}
	return text + "."
}

func (t *turn) childPolicy() string {
	if len(t.h.Children) == 0 {
		return t.pick("Children add nothing to the room's rate, and count towards its capacity.", "Los niños no aumentan la tarifa de la habitación, y cuentan para su capacidad.")
	}
	var bands []string
	for _, band := range t.h.Children {
		bands = append(bands, t.format("up to age %d, %s a night", "hasta los %d años, %s por noche", band.MaxAge, t.money(band.Price)))
	}
	return t.format("Children, before any meals and added taxes: %s. Older ones count as adults.", "Niños, sin contar comidas ni impuestos añadidos: %s. Los mayores cuentan como adultos.", strings.Join(bands, "; "))
}

func (t *turn) amenities(words phrases.Words) (answers []string) {
	for _, amenity := range t.h.Amenities {
		if found, ok := find(words, amenity); ok {
			answer := t.format("Every stay here comes with %s.", "Toda estancia cuenta con %s.", found.noun(amenity))
			if !slices.Contains(answers, answer) {
				answers = append(answers, answer)
			}
		}
	}
	return answers
}

// offerings answers about amenities, rooms, features, packages and extras.
func (t *turn) offerings(words phrases.Words) []string {
	answers := t.amenities(words)
	isAmenity := len(answers) > 0
	for _, extra := range t.h.Extras {
		if _, ok := find(words, extra.Name, extra.Code); ok {
			per := map[hotel.Per]string{hotel.PerStay: t.pick("stay", "estancia"), hotel.PerNight: t.pick("night", "noche"), hotel.PerPersonNight: t.pick("person and night", "persona y noche")}
			answers = append(answers, t.format("“%s” can be added for %s per %s, before any added taxes.", "Se puede añadir «%s» por %s por %s, más los impuestos que se añadan.", extra.Name, t.money(extra.Price), per[extra.Per]))
		}
	}
	if isAmenity {
		return answers
	}
	if kinds := t.namedKinds(words); len(kinds) > 0 && !words.Has(priceWords+"|"+requestWords) {
		for _, id := range kinds[:min(len(kinds), 3)] {
			answers = append(answers, t.describeKind(t.h.Kind(id)))
		}
	}
	rest := slices.Clone(words)
	t.namedKindsIn(rest)
	if pkg, _ := t.namedPackage(rest); pkg != nil && !words.Has(priceWords+"|"+requestWords) {
		answers = append(answers, strings.Join(nonEmpty(pkg.Name+".", pkg.Description, t.includes(pkg.Includes, nil)), " "))
	}
	for _, w := range t.wishesIn(rest) {
		if answer := t.whoHas(w); answer != "" && !words.Has("room with|rooms with|habitacion con|add|anadir|agregar") {
			answers = append(answers, answer)
		}
	}
	return answers
}

func (t *turn) describeKind(kind *hotel.Kind) string {
	text := strings.Join(nonEmpty(t.format("%s sleeps %d.", "%s es para un máximo de %d.", kind.Name, kind.Capacity), kind.Description), " ")
	if len(kind.Features) > 0 {
		text += t.format(" It has: %s.", " Tiene: %s.", t.list(t.featuresOf(kind)))
	}
	return text
}

// whoHas names the rooms with a feature, or the packages with a word.
func (t *turn) whoHas(w wish) string {
	var names []string
	if len(w.features) == 0 {
		for _, pkg := range t.h.Packages {
			if slices.Contains(pkg.Words, w.term) {
				names = append(names, pkg.Name)
			}
		}
		return t.format("You get %s with these packages only: %s. Say “with %[1]s” and I will look for it.", "Solo estos paquetes incluyen %s: %s. Diga «con %[1]s» y lo busco.", w.said, t.list(names))
	}
	for _, kind := range t.h.Kinds {
		if kind.Has(w.features[0]) {
			names = append(names, kind.Name)
		}
	}
	feature := t.h.Feature(w.features[0]).Name
	switch {
	case len(w.features) > 1:
		return ""
	case len(names) == 0:
		return t.format("%s: none of the rooms.", "%s: en ninguna habitación.", feature)
	case len(names) == len(t.h.Kinds):
		return t.format("%s: yes, every room.", "%s: sí, en todas las habitaciones.", feature)
	}
	return t.format("%s: yes, %s.", "%s: sí, en %s.", feature, t.list(names))
}
