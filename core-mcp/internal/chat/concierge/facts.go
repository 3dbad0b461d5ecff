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
	answer(words.Has("tax|taxes|vat|impuesto|impuestos|iva|igv|tasa"), t.text("taxes", "list", mapped(h.Taxes, func(tax hotel.Tax) string { return tax.Name })))
	answer(words.Has("kids|children|child|baby|babies|ninos|nino|bebe|bebes") && words.Has("pay|free|charge|policy|allowed|welcome|pagan|paga|gratis|cobran|admiten|aceptan"), t.childPolicy())
	answers = append(answers, t.comparesListed(words)...)
	if place := cmp.Or(h.Address, h.City); place != "" {
		answer(words.Has("address|located|location|where are you|where is the hotel|direccion|ubicacion|ubicados|ubicado|donde estan|donde queda el hotel|donde esta el hotel") && !words.Has("email|correo"),
			t.text("address", "name", h.Name, "place", place))
	}
	answer(words.Has("your phone|your number|your email|hotels phone|hotel phone|contact you|call you|contact the hotel|su telefono|telefono del hotel|su correo|contactarlos|llamarlos"), t.contact())
	answer(words.Has("bot|robot|chatbot|who are you|quien eres|are you real|eres real"),
		t.text("bot"))
	answer(words.Has("about the hotel|sobre el hotel|como es el hotel"), h.Description)
	if len(h.Amenities) > 0 {
		answer(words.Has("amenities|facilities|services|servicios|instalaciones|comodidades"), t.text("amenities", "list", h.Amenities))
	}
	return answers
}

func (t *turn) checkTimes() string {
	return t.text("times", "in", t.h.CheckIn, "out", t.h.CheckOut)
}

func (t *turn) cancellationPolicy() string {
	fee := t.h.CancellationFee
	text := t.text("cancelFee", "hours", t.h.FreeCancellationHours, "nights", fee.Nights, "percent", fee.Share.Percent())
	if fee.Nights == 0 && fee.Share == 0 {
		text = t.text("cancelFree")
	}
	for _, pkg := range t.h.Packages {
		if !pkg.Refundable {
			text += " " + t.text("noRefund", "name", pkg.Name)
		}
	}
	return text
}

func (t *turn) paymentPolicy() string {
	if t.h.Guarantee == hotel.GuaranteePayment {
		return t.text("deposit", "percent", t.h.Deposit.Percent())
	}
	return t.text("payLater")
}

func (t *turn) childPolicy() string {
	if len(t.h.Children) == 0 {
		return t.text("childFree")
	}
	var bands []string
	for _, band := range t.h.Children {
		bands = append(bands, t.text("ageBand", "age", band.MaxAge, "price", band.Price))
	}
	return t.text("childRates", "list", strings.Join(bands, "; "))
}

func (t *turn) amenities(words phrases.Words) (answers []string) {
	for _, amenity := range t.h.Amenities {
		if found, ok := find(words, amenity); ok {
			answer := t.text("amenity", "name", found.noun(amenity))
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
			answers = append(answers, t.text("extra", "name", extra.Name, "price", extra.Price, "per", t.text("per."+string(extra.Per))))
		}
	}
	if isAmenity {
		return answers
	}
	return append(answers, t.aboutRooms(words)...)
}

// aboutRooms answers for the room that the question names, or else for the one chosen.
func (t *turn) aboutRooms(words phrases.Words) (answers []string) {
	rest, pkg := t.withoutNames(words)
	named, wishes := t.namedKinds(words), t.wishesIn(rest)
	describes := len(wishes) == 0 && !words.Has(priceWords+"|"+requestWords) && (len(named) > 0 || pkg != nil || words.Has(includeWords) && len(words) <= 5)
	if d := t.state.Draft; d != nil && d.Quoted != nil && len(named) == 0 && pkg == nil && t.h.Kind(d.Quoted.Kind) != nil {
		named, pkg = []string{d.Quoted.Kind}, t.h.Package(d.Quoted.Package)
	}
	if describes {
		for _, id := range atMost(3, named) {
			answers = append(answers, t.describeKind(t.h.Kind(id)))
		}
		if pkg != nil && len(pkg.Includes) > 0 {
			answers = append(answers, sentences(pkg.Name+".", pkg.Description, t.includes(pkg.Includes, nil)))
		}
		if len(answers) == 0 && t.asked == askedRoom {
			answers = []string{t.text("nameRoom")}
		}
	}
	for _, w := range wishes {
		switch {
		case len(w.features) > 1 || words.Has("room with|rooms with|habitacion con|add|anadir|agregar"):
		case len(w.features) == 0 && pkg != nil && slices.Contains(pkg.Words, w.term):
			answers = append(answers, t.text("rateHas", "name", pkg.Name, "wish", w.said))
		case len(w.features) == 0 && pkg != nil:
			answers = append(answers, t.text("rateLacks", "name", pkg.Name)+" "+t.whoHas(w))
		case len(w.features) == 0 || len(named) != 1:
			answers = append(answers, t.whoHas(w))
		case t.h.Kind(named[0]).Has(w.features[0]):
			answers = append(answers, t.text("roomHas", "name", t.h.Kind(named[0]).Name, "wish", t.h.Feature(w.features[0]).Name))
		default:
			answers = append(answers, t.text("roomLacks", "name", t.h.Kind(named[0]).Name)+" "+t.whoHas(w))
		}
	}
	return answers
}

func (t *turn) describeKind(kind *hotel.Kind) string {
	return t.text("room", "name", kind.Name, "beds", kind.Capacity, "about", kind.Description, "list", t.featuresOf(kind))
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
		return t.text("ratesWith", "wish", w.said, "list", names)
	}
	for _, kind := range t.h.Kinds {
		if kind.Has(w.features[0]) {
			names = append(names, kind.Name)
		}
	}
	feature := t.h.Feature(w.features[0]).Name
	switch {
	case len(names) == 0:
		return t.text("noneHas", "wish", feature)
	case len(names) == len(t.h.Kinds):
		return t.text("allHave", "wish", feature)
	}
	return t.text("roomsWith", "wish", feature, "list", names)
}
