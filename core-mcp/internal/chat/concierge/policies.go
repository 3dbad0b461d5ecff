package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

// maxRules keeps a long price list from filling the chat.
const maxRules = 12

// offerWords leave out the verb of "which room offers a balcony?".
const offerWords = "discount|discounts|any offers|what offers|have offers|your offers|special offer|special offers|deals|promotions|" +
	"descuento|descuentos|ofertas|promociones"

// pricePolicies answers from the price list and the terms.
func (t *turn) pricePolicies(words phrases.Words) (answers []string) {
	children := words.Has("kids|children|child|baby|babies|ninos|nino|bebe|bebes")
	if words.Has("cancellation|cancelation|cancel|refund|refundable|no show|dont show up|"+
		"cancelacion|cancelar|cancelo|reembolso|reembolsable|no me presento|no presentarse") && !words.Has("non refundable|no reembolsable") {
		answers = append(answers, t.aboutCancelling())
	}
	taxes := words.Has("tax|taxes|vat|impuesto|impuestos|iva|igv|tasa")
	if words.Has("payment|deposit|prepay|credit card|deposito|anticipo|tarjeta") && !children || words.Has("pay|pagar|pago|paga") && !children && !taxes {
		answers = append(answers, t.aboutPaying())
	}
	if taxes {
		answers = append(answers, t.taxPolicy())
	}
	if children && words.Has("pay|free|charge|policy|allowed|welcome|discount|discounts|pagan|paga|gratis|cobran|admiten|aceptan|descuento") {
		answers = append(answers, t.childPolicy())
	} else if words.Has(offerWords) && !words.Has(codeWords) {
		answers = append(answers, t.offerPolicy())
	}
	if words.Has("extras|extra fees|other fees|hidden fees|hidden costs|extra charges|suplementos|otros cargos|cargos adicionales") && len(answers) == 0 {
		answers = append(answers, t.extrasPolicy())
	}
	return answers
}

// quotedRoom is the one room whose price the guest was last given, unless this message or the hotel has changed something since.
func (t *turn) quotedRoom() (room search.Room, stands bool) {
	d := t.state.Draft
	if !d.underWay() || d.Quoted == nil || d.Combination != "" || t.moved {
		return room, false
	}
	extras, err := t.h.ChooseExtras(d.Extras, d.ExtraCounts)
	offer := pricing.Offer{
		Kind: t.h.Kind(d.Quoted.Kind), Package: t.h.Package(d.Quoted.Package), Stay: d.stay(), Party: d.Party, Extras: extras, Code: d.Code, BookedOn: t.now.Today,
	}
	if err != nil || offer.Kind == nil || offer.Package == nil || d.Quoted.Stay != offer.Stay || d.Party.Check(1, "") != nil {
		return room, false
	}
	room, unsold := t.sell(search.Room{Offer: offer})
	return room, unsold == nil && room.Quote.Total == d.Quoted.Total
}

func (t *turn) aboutCancelling() string {
	if room, stands := t.quotedRoom(); stands {
		return t.text("forYourStay", "text", t.writer().Terms(room.Terms))
	}
	return lines(t.cancellationPolicy(), t.exactWithStay())
}

func (t *turn) aboutPaying() string {
	room, stands := t.quotedRoom()
	switch due := t.due(room); {
	case stands && due != "":
		return sentences(t.text("forYourStay", "text", due), t.writer().WaysToPay(t.h))
	case (stands || t.prices().Payment() == "") && !t.h.Guarantee.TakesMoney() && t.h.Guarantee != hotel.GuaranteeCard && t.prices().Guarantees() == "":
		return t.text("payLater")
	}
	return lines(t.paymentPolicy(), t.exactWithStay())
}

// due is empty if all is due on arrival.
func (t *turn) due(room search.Room) string {
	schedule, w := room.Schedule(), t.writer()
	if len(schedule) == 0 {
		return ""
	}
	return w.Due(w.Dues(schedule, t.now.Today, room.Stay.Arrival))
}

func (t *turn) exactWithStay() string {
	if len(t.h.Terms) == 0 || t.state.Draft.booked() {
		return ""
	}
	return t.text("exactWithStay")
}

func (t *turn) cancellationPolicy() string {
	prices := t.prices()
	return t.withSeasons(prices, prices.Cancellation())
}

func (t *turn) paymentPolicy() string {
	prices, usually := t.prices(), t.text("payLater")
	switch schedule := prices.Payment(); {
	case schedule != "":
		usually = sentences(schedule, t.writer().WaysToPay(t.h))
	case t.h.Guarantee == hotel.GuaranteePayment:
		usually = t.text("deposit", "percent", t.h.Deposit.Percent(), "onSite", prices.HasOnSite())
	case t.h.Guarantee == hotel.GuaranteeTransfer:
		usually = t.text("depositByTransfer", "percent", t.h.Deposit.Percent())
	case t.h.Guarantee == hotel.GuaranteeCard:
		usually = t.text("cardSaved")
	}
	return t.withSeasons(prices, sentences(usually, prices.Guarantees()))
}

func (t *turn) taxPolicy() string {
	prices := t.prices()
	return t.withSeasons(prices, t.text("taxes"), t.bullets(mapped(t.h.Taxes, prices.Tax)))
}

func (t *turn) childPolicy() string {
	prices := t.prices()
	// A line with no ages is about a child too, who may well be the third guest.
	ofChildren := slices.DeleteFunc(slices.Clone(t.h.Guests), func(line hotel.GuestLine) bool { return line.Ages != nil && line.Ages.Least >= hotel.GrownUp })
	return t.withSeasons(prices, t.text("childRates", "rule", prices.Children()), t.bullets(mapped(ofChildren, prices.GuestPrice)))
}

// offerPolicy names no offer that needs a code.
func (t *turn) offerPolicy() string {
	prices := t.prices()
	text := t.text("noOffers")
	if open := prices.OpenOffers(t.now.Today); len(open) > 0 {
		text = t.withSeasons(prices, t.text("openOffers"), t.bullets(open))
	}
	if slices.ContainsFunc(t.h.Offers, func(offer hotel.Discount) bool { return offer.Code != "" }) {
		return lines(text, t.text("askCode"))
	}
	return text
}

func (t *turn) extrasPolicy() string {
	prices, text := t.prices(), t.text("noExtras")
	if optional := t.h.Optional(); len(optional) > 0 {
		text = lines(t.text("optionalExtras"), t.bullets(mapped(optional, func(e hotel.Extra) string { return e.Name + ": " + prices.Extra(&e, prices.BriefUnit) })))
	}
	if compulsory := prices.CompulsoryExtras(); len(compulsory) > 0 {
		text = lines(text, t.text("compulsoryExtras"), t.bullets(compulsory))
	}
	return t.withSeasons(prices, text)
}

func (t *turn) bullets(rules []string) string {
	text := lines(mapped(atMost(maxRules, rules), func(rule string) string { return "• " + rule })...)
	if more := len(rules) - maxRules; more > 0 {
		return lines(text, t.text("moreRules", "n", more))
	}
	return text
}

// withSeasons follows texts with the dates of the seasons that they name.
func (t *turn) withSeasons(prices *locale.PriceList, texts ...string) string {
	if seasons := prices.Seasons(); len(seasons) > 0 {
		texts = append(texts, t.text("seasons", "list", strings.Join(atMost(maxRules, seasons), "; ")))
	}
	return lines(texts...)
}
