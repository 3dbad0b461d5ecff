package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/search"
)

// informer answers questions with the hotel's facts, or says that it does not know. It never touches the draft.
type informer struct{ *scene }

func (i informer) inform() error {
	answered, unknown, earlier := false, false, i.state.PlaceTopic
	i.state.PlaceTopic = nil
	for _, q := range i.m.inquiries {
		facts, whole, err := i.answerTo(q, earlier)
		if err != nil {
			return err
		}
		if whole = whole && len(facts) > 0; len(facts) > 0 && !whole {
			facts = slices.Insert(facts, 0, text("partly"))
		}
		s := subjectOf(phrases.WordsOf(q.text))
		if !whole && (answered && len(s.things) == 0 || len(s.others) > 2 && !strings.ContainsAny(i.m.text, "?¿")) {
			// Part of an answer to a side question would only repeat what has been said, and to what may be no question it would be a guess.
			facts = nil
		}
		i.add(facts...)
		answered, unknown = answered || len(facts) > 0, unknown || !whole && (!q.tentative || len(facts) > 0)
	}
	if sell := seller(i); i.wantsList && !sell.canList() {
		var named []string
		if d := i.state.Draft; d.underWay() {
			named = d.Kinds
		}
		list, err := sell.priceList(named)
		if err != nil {
			return err
		}
		i.add(list)
	}
	words := phrases.WordsOf(i.m.text)
	forWeb := unknown && !answered && words.Shows("web")
	switch {
	case i.searchWeb(forWeb):
	case forWeb:
		i.say("noWeb")
	case unknown && !answered && i.m.modelText == "":
		i.add(prose(text("unknown"), i.offerToAsk()))
	case unknown && i.m.modelText == "":
		i.add(i.offerToAsk())
	case unknown, i.moved && !answered && i.m.modelText != "":
		i.lead(verbatim(i.m.modelText))
	}
	return nil
}

// informBesideTrouble answers a question that comes with a complaint and is about something else. What it cannot answer, the staff read.
func (i informer) informBesideTrouble() error {
	for _, q := range i.m.inquiries {
		words, setting := phrases.WordsOf(q.text), phrases.WordsOf(q.setting)
		things := subjectOf(words).things
		if i.m.trouble == danger || q.tentative || len(setting) == 0 || setting.Shows(things...) ||
			words.Shows("remedy", "person", "protest", "fault", "cancelling") || len(things) == 0 && !words.Shows("checking", "near") {
			continue
		}
		facts, whole, err := i.answerTo(q, nil)
		if err != nil {
			return err
		}
		if whole {
			i.add(facts...)
		}
	}
	return nil
}

func (i informer) offerToAsk() saying {
	if i.Questions == nil {
		return worded(wording.contact)
	}
	i.state.Unanswered, i.offers = clip(i.m.kept, questions.MaxText-1), append(i.offers, "ask")
	return text("offerToAsk")
}

// answerTo gives the facts on one question; whole is false if they may leave some of it open.
func (i informer) answerTo(q inquiry, earlier []string) (facts []saying, whole bool, err error) {
	words := phrases.WordsOf(q.text)
	if name := i.placeNamed(phrases.WordsOf(q.setting)); name != "" && words.Shows("refersBack") && len(subjectOf(words).things) == 0 {
		q.text = name + " " + strings.Join(words.Without("courtesy", "leadIn"), " ")
		words = phrases.WordsOf(q.text)
	}
	asked := i.askGuide(i.now, q.text, earlier)
	places := asked.Places
	fromGuide := func() saying {
		i.state.PlaceTopic = asked.Topic
		return guide(asked)
	}
	if len(places) > 0 && (q.place || words.Shows("near")) || asked.Asked && i.placeNamed(words) != "" || asked.FollowsUp && len(subjectOf(words).things) == 0 {
		return []saying{fromGuide()}, true, nil
	}
	if named := i.namedKinds(words); len(named) > 0 && words.Shows("price") && !i.namesWishOrExtra(i.blanked(words)) {
		list, err := seller(i).priceList(named)
		return []saying{list}, true, err
	}
	if facts, whole = i.factsOn(words); len(facts) == 0 {
		facts, whole = i.factsOnEach(words)
	}
	if len(facts) == 0 {
		facts = i.factsOnParts(subjectOf(words))
	}
	s := subjectOf(words)
	if told := subjectOf(phrases.WordsOf(q.setting)).things; len(s.things) > 0 && len(told) > 0 && words.Shows("refersBack") {
		// "He is vegan. Is there anything for him at breakfast?"
		if found := i.lookUp(subject{things: slices.Concat(told, s.things)}); found.titled && len(s.qualifying) == 0 {
			facts, whole = mapped(found.entries, faqEntry), len(s.others) == 0
		}
	}
	if len(facts) == 0 && len(s.things) == 0 && (len(s.others) == 0 || words.Shows("refersBack")) && (len(places) == 0 || !words.Shows("where")) {
		// "We have a dog. Is that all right?"
		if facts = i.factsOnSetting(phrases.WordsOf(q.setting)); len(facts) > 0 {
			return facts, len(s.others) == 0, nil
		}
	}
	// A garage in town is no answer about the hotel's own car park.
	own := len(facts) > 0 && whole && !words.Shows("where") ||
		slices.ContainsFunc(i.h.Amenities, func(amenity string) bool { return phrases.WordsOf(amenity).Shows(s.things...) })
	switch elsewhere := !own && (words.Shows("where") && (len(s.things) == 0 || !words.Shows("inHouse")) || !words.Shows("inHouse") && len(s.things) == 0); {
	case len(facts) == 0 && asked.Asked && len(i.h.Guide) > 0 && words.Shows("near") && !words.Shows("web"):
		return []saying{fromGuide()}, true, nil
	case len(places) == 0 || !elsewhere, q.setting != "" && !words.Shows("where", "seeks", "need"):
	case len(facts) == 0 || len(s.things) == 0 && (!whole || words.Shows("where")):
		return []saying{fromGuide()}, true, nil
	default:
		facts = append(facts, fromGuide())
	}
	return facts, whole, nil
}

func (i informer) blanked(words phrases.Words) phrases.Words {
	rest, _ := i.withoutNames(words)
	return rest
}

// factsOnSetting answers a question that names nothing by what was told beside it.
func (i informer) factsOnSetting(setting phrases.Words) []saying {
	if extras := i.extrasIn(i.blanked(setting)); len(extras) > 0 {
		return []saying{aboutExtra(extras[0].Extra)}
	}
	things := subjectOf(setting).things
	if found := i.lookUp(subject{things: things}); len(things) > 0 && len(found.entries) > 0 {
		return mapped(found.entries, faqEntry)
	}
	return i.factsOnParts(subject{things: things})
}

// factsOnEach answers "parking and pets?".
func (i informer) factsOnEach(words phrases.Words) (facts []saying, whole bool) {
	from, to := words.Span("and")
	if from < 1 {
		return nil, false
	}
	first, firstWhole := i.factsOn(words[:from])
	second, secondWhole := i.factsOn(words[to:])
	return append(first, second...), firstWhole && secondWhole
}

// factsOnParts answers a question that joins things of which the hotel speaks only one by one.
func (i informer) factsOnParts(s subject) (facts []saying) {
	if len(s.things) < 2 || len(s.qualifying) > 0 {
		return nil
	}
	for _, thing := range atMost(3, s.things) {
		found := i.lookUp(subject{things: []phrases.Cue{thing}})
		if !found.titled {
			return nil
		}
		facts = append(facts, faqEntry(found.entries[0]))
	}
	return facts
}

func (i informer) factsOn(words phrases.Words) (facts []saying, whole bool) {
	if facts = i.comparesListed(words); len(facts) > 0 {
		return facts, true
	}
	rest := i.blanked(words)
	s := subjectOf(slices.DeleteFunc(slices.Clone(rest), func(word string) bool { return word == "_" }))
	if facts = i.layoutOfRoom(words, subjectOf(rest.Without("roomMeasure", "beds"))); len(facts) > 0 {
		return facts, true
	}
	extras := i.extrasIn(rest)
	for _, extra := range extras {
		facts = append(facts, aboutExtra(extra.Extra))
	}
	if len(extras) == 0 {
		if policies, whole := i.policies(words, s); len(policies) > 0 {
			return policies, whole
		}
	}
	found := i.lookUp(s)
	if at := slices.IndexFunc(i.h.Amenities, s.isAllOf); at >= 0 && len(found.entries)+len(facts) == 0 {
		return []saying{text("amenity", "name", i.h.Amenities[at])}, true
	}
	// A room or an amenity answers only a question that is about nothing more.
	left := slices.Clone(rest)
	amenities := i.amenitiesIn(left)
	var known phrases.Words
	for _, w := range i.wishesIn(left) {
		if len(w.features) == 1 {
			known = append(known, phrases.WordsOf(i.h.Feature(w.features[0]).Name)...)
		}
	}
	i.takeExtras(left)
	more := subjectOf(slices.DeleteFunc(left, func(word string) bool { return word == "_" }))
	more.others = slices.DeleteFunc(more.others, func(word string) bool { return slices.Contains(known, word) })
	plain := len(more.things) == 0 && (len(more.others) == 0 || len(i.namedKinds(words)) > 0 && len(more.others) == 1)
	ofRoom := words.Shows("includes") || !slices.Equal(rest, words)
	if plain && len(amenities) == 0 && (ofRoom || !found.titled) {
		facts = append(facts, i.aboutRooms(words)...)
	}
	switch {
	case found.titled && (len(facts) == 0 || len(extras) > 0 || !slices.Contains(rest, "_")), len(found.entries) > 0 && len(facts)+len(amenities) == 0:
		return append(facts, mapped(found.entries, faqEntry)...), found.whole
	case plain:
		return append(amenities, facts...), true
	case len(more.things) > 0:
		return i.aboutFeature(words, subjectOf(words)), true
	}
	return facts, false
}

// policies answers from the hotel's profile, its price list and its terms.
func (i informer) policies(words phrases.Words, s subject) (facts []saying, whole bool) {
	only := func(things ...phrases.Cue) bool {
		return !slices.ContainsFunc(s.things, func(thing phrases.Cue) bool { return !slices.Contains(things, thing) })
	}
	answer := func(asked bool, fact saying) {
		if asked {
			facts = append(facts, fact)
		}
	}
	h, general := i.h, len(s.things) == 0
	children, taxes := words.Shows("children") && words.Shows("childTerms"), words.Shows("taxes")
	cancelling := words.Shows("cancelling") && !words.Shows("nonRefundable") && only("thing:deposit")
	answer(cancelling, i.aboutCancelling())
	answer(general && taxes, worded(wording.taxPolicy))
	answer(general && children && !cancelling && len(phrases.Words(s.others).Without("childTerms")) == 0, worded(wording.childPolicy))
	answer(general && !children && words.Shows("offers") && !words.Shows("code"), worded(wording.offerPolicy))
	answer(general && words.Shows("extras") && len(facts) == 0, worded(wording.extrasPolicy))
	answer(words.Shows("currency") && only("thing:foreign money") && !words.Shows("paying"), text("currency", "code", h.Currency.Code))
	place := cmp.Or(h.Address, h.City)
	answer(general && place != "" && words.Shows("address") && !words.Shows("emailPart"), text("address", "name", h.Name, "place", place))
	answer(words.Shows("contact"), worded(wording.contact))
	answer(words.Shows("bot"), text("bot"))
	answer(general && h.Description != "" && words.Shows("aboutHotel"), verbatim(h.Description))
	answer(general && len(h.Amenities) > 0 && words.Shows("amenities") && len(s.others) == 1, text("amenities", "list", h.Amenities))
	if len(facts) > 0 {
		// The open offers say nothing of a discount for some kind of guest.
		return facts, !words.Shows("offers") || len(phrases.Words(s.others).Without("offers")) == 0
	}
	switch offHours := []phrases.Cue{"thing:early check-in", "thing:late check-out", "thing:late arrival"}; {
	case only(offHours...) && (words.Shows("checking") || !general):
		facts = []saying{worded(wording.checkTimes)}
		if general {
			return facts, len(s.others) == 0
		}
		s.others, s.qualifying = nil, nil
		found := i.lookUp(s)
		return append(facts, mapped(found.entries, faqEntry)...), len(found.entries) > 0
	case only("thing:deposit") && (words.Shows("paying") || !general) && len(s.others) <= 1 && !i.namesWishOrExtra(words):
		entries := i.lookUp(subject{things: []phrases.Cue{"paying"}})
		if facts = []saying{i.aboutPaying()}; entries.titled {
			facts = append(facts, faqEntry(entries.entries[0]))
		}
		return facts, len(s.others) == 0 || !general || i.lookUp(subject{things: []phrases.Cue{"paying"}, others: s.others}).whole
	}
	return nil, false
}

// amenitiesIn also blanks them.
func (i informer) amenitiesIn(words phrases.Words) (facts []saying) {
	for _, amenity := range i.h.Amenities {
		if found, ok := find(words, i.spoken(hotel.AmenityName, "", amenity)...); ok {
			facts = append(facts, text("amenity", "name", found.noun(amenity)))
			found.blank(words)
		}
	}
	return facts
}

// quotedRoom is the one room whose price the guest was last given, unless this message or the hotel has changed something since.
func (i informer) quotedRoom() (room search.Room, stands bool) {
	d := i.state.Draft
	if !d.underWay() || d.Quoted == nil || d.Combination != "" || i.moved {
		return room, false
	}
	extras, err := i.h.ChooseExtras(d.Extras, d.ExtraCounts)
	offer := pricing.Offer{
		Kind: i.h.Kind(d.Quoted.Kind), Package: i.h.Package(d.Quoted.Package), Stay: d.stay(), Party: d.Party, Extras: extras, Code: d.Code, BookedOn: i.now.Today,
	}
	if err != nil || offer.Kind == nil || offer.Package == nil || d.Quoted.Stay != offer.Stay || d.Party.Check(1, "") != nil {
		return room, false
	}
	room, unsold := seller(i).sell(search.Room{Offer: offer})
	return room, unsold == nil && room.Quote.Total == d.Quoted.Total
}

func (i informer) aboutCancelling() saying {
	if room, stands := i.quotedRoom(); stands {
		return text("forYourStay", "text", termsOf(room))
	}
	return paragraph(worded(wording.cancellationPolicy), i.exactWithStay())
}

func (i informer) aboutPaying() saying {
	if room, stands := i.quotedRoom(); stands {
		return paying{&room, i.exactWithStay()}
	}
	return paying{nil, i.exactWithStay()}
}

func (i informer) exactWithStay() saying {
	if len(i.h.Terms) == 0 || i.state.Draft.booked() {
		return nil
	}
	return text("exactWithStay")
}
