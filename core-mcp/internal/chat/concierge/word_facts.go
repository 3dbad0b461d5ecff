package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	// maxRules keeps a long price list from filling the chat.
	maxRules    = 12
	placesShown = 3
)

// faqEntry has the hotel's question too, or its "Yes" would be read as the answer to the guest's.
func faqEntry(entry hotel.Answer) saying {
	return text("faq", "question", entry.Question, "answer", entry.Answer)
}

func aboutKind(kind *hotel.Kind) saying {
	return worded(func(w wording) string { return w.describeKind(kind) })
}

func aboutExtra(extra *hotel.Extra) saying {
	return worded(func(w wording) string { return w.describeExtra(extra) })
}

func aboutPackage(pkg *hotel.Package) saying {
	return worded(func(w wording) string { return sentences(pkg.Name+".", pkg.Description, w.includes(pkg.Includes, nil)) })
}

func guide(answer nearby.Answer) saying {
	return worded(func(w wording) string { return answer.Say(w.lang.Code, placesShown) })
}

// webAnswer is the model's wording of the results, or else quotations from them.
type webAnswer struct {
	*call
	quotes []saying
}

func (a webAnswer) in(w wording) string {
	if a.webWording != nil && *a.webWording != "" {
		return *a.webWording
	}
	return lines(w.each(a.quotes)...)
}

// paying is what is due for the room just quoted, or else the hotel's terms with a hint.
type paying struct {
	room *search.Room
	hint saying
}

func (p paying) in(w wording) string {
	switch stands := p.room != nil; {
	case stands && w.due(*p.room) != "":
		return sentences(w.text("forYourStay", "text", w.due(*p.room)), w.writer().WaysToPay(w.h))
	case (stands || w.prices().Payment() == "") && !w.h.Guarantee.TakesMoney() && w.h.Guarantee != hotel.GuaranteeCard && w.prices().Guarantees() == "":
		return w.text("payLater")
	}
	return paragraph(worded(wording.paymentPolicy), p.hint).in(w)
}

func (w wording) checkTimes() string {
	return w.text("times", "in", w.h.CheckIn, "out", w.h.CheckOut)
}

func (w wording) describeKind(kind *hotel.Kind) string {
	return w.text("room", "name", kind.Name, "beds", kind.Capacity, "about", kind.Description, "list", w.featuresOf(kind))
}

func (w wording) describeExtra(extra *hotel.Extra) string {
	prices := w.prices()
	rule := prices.Extra(extra, prices.BriefUnit)
	if extra.Compulsory {
		return w.withSeasons(prices, w.text("compulsory", "name", extra.Name, "rule", rule))
	}
	return w.withSeasons(prices, w.text("extra", "name", extra.Name, "rule", rule))
}

func (w wording) cancellationPolicy() string {
	prices := w.prices()
	return w.withSeasons(prices, prices.Cancellation())
}

func (w wording) paymentPolicy() string {
	prices, usually := w.prices(), w.text("payLater")
	switch schedule := prices.Payment(); {
	case schedule != "":
		usually = sentences(schedule, w.writer().WaysToPay(w.h))
	case w.h.Guarantee == hotel.GuaranteePayment:
		usually = w.text("deposit", "percent", w.h.Deposit, "onSite", prices.HasOnSite())
	case w.h.Guarantee == hotel.GuaranteeTransfer:
		usually = w.text("depositByTransfer", "percent", w.h.Deposit)
	case w.h.Guarantee == hotel.GuaranteeCard:
		usually = w.text("cardSaved")
	}
	return w.withSeasons(prices, sentences(usually, prices.Guarantees()))
}

func (w wording) taxPolicy() string {
	prices := w.prices()
	return w.withSeasons(prices, w.text("taxes"), w.bullets(mapped(w.h.Taxes, prices.Tax)))
}

func (w wording) childPolicy() string {
	prices := w.prices()
	// A line with no ages is about a child too, who may well be the third guest.
	ofChildren := slices.DeleteFunc(slices.Clone(w.h.Guests), func(line hotel.GuestLine) bool { return line.Ages != nil && line.Ages.Least >= hotel.GrownUp })
	return w.withSeasons(prices, w.text("childRates", "rule", prices.Children()), w.bullets(mapped(ofChildren, prices.GuestPrice)))
}

// offerPolicy names no offer that needs a code.
func (w wording) offerPolicy() string {
	prices := w.prices()
	text := w.text("noOffers")
	if open := prices.OpenOffers(w.now.Today); len(open) > 0 {
		text = w.withSeasons(prices, w.text("openOffers"), w.bullets(open))
	}
	if slices.ContainsFunc(w.h.Offers, func(offer hotel.Discount) bool { return offer.Code != "" }) {
		return lines(text, w.text("askCode"))
	}
	return text
}

func (w wording) extrasPolicy() string {
	prices, text := w.prices(), w.text("noExtras")
	if optional := w.h.Optional(); len(optional) > 0 {
		priced := func(e hotel.Extra) string { return e.Name + w.lang.Colon() + prices.Extra(&e, prices.BriefUnit) }
		text = lines(w.text("optionalExtras"), w.bullets(mapped(optional, priced)))
	}
	if compulsory := prices.CompulsoryExtras(); len(compulsory) > 0 {
		text = lines(text, w.text("compulsoryExtras"), w.bullets(compulsory))
	}
	return w.withSeasons(prices, text)
}

func (w wording) bullets(rules []string) string {
	text := lines(mapped(atMost(maxRules, rules), func(rule string) string { return "• " + rule })...)
	if more := len(rules) - maxRules; more > 0 {
		return lines(text, w.text("moreRules", "n", more))
	}
	return text
}

// withSeasons follows texts with the dates of the seasons that they name.
func (w wording) withSeasons(prices *locale.PriceList, texts ...string) string {
	if seasons := prices.Seasons(); len(seasons) > 0 {
		texts = append(texts, w.text("seasons", "list", strings.Join(atMost(maxRules, seasons), w.lang.Semicolon())))
	}
	return lines(texts...)
}
