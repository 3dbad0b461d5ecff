package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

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
	answers = append(answers, t.comparesListed(words)...)
	if place := cmp.Or(h.Address, h.City); place != "" {
		answer(words.Has("address|located|location|where are you|where is the hotel|direccion|ubicacion|ubicados|ubicado|donde estan|donde queda el hotel|donde esta el hotel") && !words.Has("email|correo"),
			t.format("You will find %s here: %s.", "%s está en %s.", h.Name, place))
	}
	answer(words.Has("your phone|your number|your email|hotels phone|hotel phone|contact you|call you|contact the hotel|su telefono|telefono del hotel|su correo|contactarlos|llamarlos"), t.contact())
	answer(words.Has("bot|robot|chatbot|who are you|quien eres|are you real|eres real"),
		t.pick("I am the hotel's automatic assistant. Ask for a person whenever you like.", "Soy el asistente automático del hotel. Pida hablar con una persona cuando quiera."))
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
			answer := t.format("The hotel offers this with every stay: %s.", "El hotel cuenta con %s.", found.noun(amenity))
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
	return append(answers, t.aboutRooms(words)...)
}

// aboutRooms answers for the room that the question names, or else for the one chosen.
func (t *turn) aboutRooms(words phrases.Words) (answers []string) {
	named, rest := t.namedKinds(words), slices.Clone(words)
	t.namedKindsIn(rest)
	pkg, _ := t.namedPackage(rest)
	wishes := t.wishesIn(rest)
	describes := len(wishes) == 0 && !words.Has(priceWords+"|"+requestWords) && (len(named) > 0 || pkg != nil || words.Has(includeWords) && len(words) <= 5)
	if d := t.state.Draft; d != nil && d.Quoted != nil && len(named) == 0 && pkg == nil && t.h.Kind(d.Quoted.Kind) != nil {
		named, pkg = []string{d.Quoted.Kind}, t.h.Package(d.Quoted.Package)
	}
	if describes {
		for _, id := range named[:min(len(named), 3)] {
			answers = append(answers, t.describeKind(t.h.Kind(id)))
		}
		if pkg != nil && len(pkg.Includes) > 0 {
			answers = append(answers, strings.Join(nonEmpty(pkg.Name+".", pkg.Description, t.includes(pkg.Includes, nil)), " "))
		}
		if len(answers) == 0 && t.asked == askedRoom {
			answers = []string{t.pick("Name or choose a room, and I will tell you what comes with it.", "Dígame o elija una habitación y le cuento qué incluye.")}
		}
	}
	for _, w := range wishes {
		switch {
		case len(w.features) > 1 || words.Has("room with|rooms with|habitacion con|add|anadir|agregar"):
		case len(w.features) == 0 && pkg != nil && slices.Contains(pkg.Words, w.term):
			answers = append(answers, t.format("Yes, %s includes %s.", "Sí, %s incluye %s.", pkg.Name, w.said))
		case len(w.features) == 0 && pkg != nil:
			answers = append(answers, t.format("Not with %s. ", "Con %s no. ", pkg.Name)+t.whoHas(w))
		case len(w.features) == 0 || len(named) != 1:
			answers = append(answers, t.whoHas(w))
		case t.h.Kind(named[0]).Has(w.features[0]):
			answers = append(answers, t.format("Yes, %s has that: %s.", "Sí, %s lo tiene: %s.", t.h.Kind(named[0]).Name, t.h.Feature(w.features[0]).Name))
		default:
			answers = append(answers, t.format("Not %s. ", "%s no. ", t.h.Kind(named[0]).Name)+t.whoHas(w))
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
	case len(names) == 0:
		return t.format("No room offers “%s”.", "Ninguna habitación ofrece «%s».", feature)
	case len(names) == len(t.h.Kinds):
		return t.format("Every room offers “%s”.", "Todas las habitaciones ofrecen «%s».", feature)
	}
	return t.format("For “%s” you can choose: %s.", "Con «%s» tenemos: %s.", feature, t.list(names))
}
