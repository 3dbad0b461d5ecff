package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
	"gauvendi/shared/wire"
)

const (
	// maxFAQ, in bytes, is how much of a faq goes with the rest of a hotel's information. Of the other entries, only the questions go.
	maxFAQ = 8000
	// maxNamed bounds the rooms that are named for a feature.
	maxNamed = 12
)

func answerOf(a hotel.Answer) wire.Answer { return wire.Answer{Question: a.Question, Answer: a.Answer} }

func questionsOf(faq []hotel.Answer) []string {
	return Each(faq, func(a hotel.Answer) string { return a.Question })
}

func wholeFAQ(h *hotel.Hotel, reach Reach) wire.HotelAnswers {
	fitting, size := 0, 0
	for _, entry := range h.FAQ {
		if size += len(entry.Question) + len(entry.Answer); size <= maxFAQ {
			fitting++
		}
	}
	return wire.HotelAnswers{FAQ: Each(h.FAQ[:fitting], answerOf), OtherQuestions: questionsOf(h.FAQ[fitting:]), Message: leftOpen(h, reach)}
}

func leftOpen(h *hotel.Hotel, reach Reach) string {
	return "If this leaves the guest's question open, do not guess: " + whomToAsk(h, reach)
}

func whomToAsk(h *hotel.Hotel, reach Reach) string {
	if reach.noAsking {
		return "the guest can ask the hotel" + When(h.Contact() != "", " at %s", h.Contact()) + "."
	}
	return "offer to send the question with ask_hotel" + When(h.Contact() != "", ", or give the hotel's contact, %s", h.Contact()) + "."
}

func answersText(answers wire.HotelAnswers) string {
	list := func(entries []wire.Answer) string {
		return strings.Join(Each(entries, func(a wire.Answer) string {
			return "- " + a.Question + Either(strings.HasSuffix(a.Question, "?"), " ", ": ") + strings.ReplaceAll(a.Answer, "\n", "\n  ")
		}), "\n")
	}
	return locale.Joined("\n", list(answers.FAQ), answers.Message,
		When(len(answers.Related) > 0, "These only share a word with the topic, and may be about something else:\n%s", list(answers.Related)),
		When(len(answers.OtherQuestions) > 0, "It has answered these, which can be sent as topic: %s", strings.Join(answers.OtherQuestions, " | ")))
}

// HotelTopic has the hotel's own answers first, and then the facts of its file in the same shape.
func HotelTopic(h *hotel.Hotel, today hotel.Day, found topics.Found, reach Reach) (topic wire.HotelTopic, text string) {
	prices, faq := priceList(h), Each(found.Answers, answerOf)
	fact := func(title string, lines ...string) {
		if answer := locale.Joined("\n", cutShort(lines)...); answer != "" {
			faq = append(faq, wire.Answer{Question: title, Answer: answer})
		}
	}
	things := func(subject topics.Subject, found topics.Found) {
		switch subject {
		case topics.Amenities:
			fact("Every stay has", strings.Join(found.Amenities, ", "))
		case topics.Features:
			fact("Room features", Each(found.Features, func(f hotel.Feature) string { return infoEntry(f.Name, f.Code, f.Description, roomsWith(h, f.Code)) })...)
		case topics.Rooms:
			fact("Rooms", Each(found.Kinds, func(k hotel.Kind) string { return roomEntry(prices, k) })...)
		case topics.Packages:
			fact("Packages", Each(found.Packages, func(p hotel.Package) string { return packageEntry(prices, p) })...)
		case topics.Extras:
			// The hotel with only these extras, which the price list then words as it does all.
			narrowed := *h
			narrowed.Extras = found.Extras
			fact(extrasTitle, Each(narrowed.Optional(), func(e hotel.Extra) string { return extraEntry(prices, e) })...)
			prices.Hotel = &narrowed
			fact(compulsoryTitle, prices.CompulsoryExtras()...)
			prices.Hotel = h
		}
	}
	for _, subject := range found.Subjects {
		fact(policyOn(prices, today, subject))
	}
	all := topics.Found{Amenities: h.Amenities, Features: h.Features, Kinds: h.Kinds, Packages: h.Packages, Extras: h.Extras}
	for _, subject := range []topics.Subject{topics.Amenities, topics.Extras, topics.Features, topics.Rooms, topics.Packages} {
		if slices.Contains(found.Subjects, subject) {
			things(subject, all)
		} else {
			things(subject, found)
		}
	}
	fact(seasonsTitle, prices.Seasons()...)

	answers := wire.HotelAnswers{FAQ: faq}
	notSaid := func(subject string) string {
		return "The hotel has not said anything on " + subject + ", which is neither a yes nor a no. Do not guess: " + whomToAsk(h, reach)
	}
	switch unmentioned := strconv.Quote(strings.Join(found.Unmentioned, ", ")); {
	case len(faq) == 0:
		answers.Message, answers.OtherQuestions = notSaid("this topic"), questionsOf(h.FAQ)
	case found.NearMiss:
		answers = wire.HotelAnswers{FAQ: []wire.Answer{}, Message: notSaid(unmentioned), Related: faq}
	case len(found.Unmentioned) > 0:
		answers.Message = "None of this mentions " + unmentioned + ". " + leftOpen(h, reach)
	}
	return wire.HotelTopic{Name: h.Name, Phone: h.Phone, Email: h.Email, Today: today.String(), HotelAnswers: answers}, h.Name + "\n" + answersText(answers)
}

// policyOn is empty for a subject that is a list of things.
func policyOn(prices *locale.PriceList, today hotel.Day, subject topics.Subject) (title, text string) {
	h := prices.Hotel
	lines := func(lists ...[]string) string { return locale.Joined("\n", cutShort(slices.Concat(lists...))...) }
	switch subject {
	case topics.CheckTimes:
		return "Check-in and check-out", checkTimes(h)
	case topics.Contact:
		return "Address and contact", locale.Joined("; ", h.FullAddress(), h.Phone, h.Email)
	case topics.Cancellation:
		return "Cancellation", cancellationPolicy(prices)
	case topics.Payment:
		return "Payment", locale.Joined(" ", "Prices are in "+h.Currency.Code+". Guarantee:", guarantee(prices), prices.Payment())
	case topics.Children:
		return "Children and further guests (before any added tax)", lines([]string{prices.Children()}, Each(h.Guests, prices.GuestPrice))
	case topics.Taxes:
		return "Taxes and compulsory charges", lines(Each(h.Taxes, prices.Tax), prices.CompulsoryExtras(), []string{"A search's totals have all that there are."})
	case topics.Offers:
		open := prices.OpenOffers(today)
		return offersTitle, lines(open, []string{
			When(len(open) == 0, "None is open to everyone."), When(hasPromoCodes(h), "A guest who has a code can give it as promoCode."),
		})
	case topics.Limits:
		return "Limits", lines([]string{onSale(h, today), fmt.Sprintf("A stay is at most %s.", english.Count(h.LongestStay(), "night"))}, prices.PartyRules())
	}
	return "", ""
}

func roomsWith(h *hotel.Hotel, code string) string {
	var names []string
	for _, kind := range h.Kinds {
		if kind.Has(code) {
			names = append(names, kind.Name)
		}
	}
	switch {
	case len(names) == 0:
		return "In no room at present"
	case len(names) == len(h.Kinds):
		return "In every room"
	case len(names) > maxNamed:
		return fmt.Sprintf("In %d room types, which find_stay_options finds", len(names))
	}
	return "In " + strings.Join(names, ", ")
}
