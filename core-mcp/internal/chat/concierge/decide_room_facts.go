package concierge

import (
	"slices"

	"gauvendi/core-mcp/internal/chat/phrases"
)

// kindsMeant are the rooms that a question names, or else the one chosen.
func (i informer) kindsMeant(words phrases.Words) []string {
	named := i.namedKinds(words)
	if d := i.state.Draft; d != nil && d.Quoted != nil && len(named) == 0 && i.h.Kind(d.Quoted.Kind) != nil {
		return []string{d.Quoted.Kind}
	}
	return atMost(3, named)
}

// layoutOfRoom gives a room's size and floor, or its beds. more is what else the question is about.
func (i informer) layoutOfRoom(words phrases.Words, more subject) (facts []saying) {
	for _, id := range i.kindsMeant(words) {
		switch kind := i.h.Kind(id); {
		case len(more.things) > 0:
		case words.Shows("roomMeasure") && len(more.others) == 0 && (kind.Size != "" || kind.Floor != nil):
			facts = append(facts, text("measures", "name", kind.Name, "size", kind.Size, "floor", kind.Floor))
		case words.Shows("beds") && len(more.others) <= 1:
			facts = append(facts, aboutKind(kind))
		}
	}
	return facts
}

// aboutFeature answers from the feature that has all of a subject's things in its name or its description, as a kitchen may have a fridge.
func (i informer) aboutFeature(words phrases.Words, s subject) []saying {
	if len(s.others) > 0 || slices.ContainsFunc(s.things, func(thing phrases.Cue) bool { return !standsAlone(thing) }) {
		return nil
	}
	for _, feature := range i.h.Features {
		all := phrases.WordsOf(feature.Name + " " + feature.Description)
		if slices.ContainsFunc(s.things, func(thing phrases.Cue) bool { return !all.Shows(thing) }) {
			continue
		}
		has, about := i.whoHas(wish{features: []string{feature.Code}}), saying(nil)
		if meant := i.kindsMeant(words); len(meant) == 1 && i.h.Kind(meant[0]).Has(feature.Code) {
			has = text("roomHas", "name", i.h.Kind(meant[0]).Name, "wish", feature.Name)
		}
		if feature.Description != "" {
			about = worded(func(w wording) string { return feature.Name + w.lang.Colon() + feature.Description })
		}
		return []saying{prose(has, about)}
	}
	return nil
}

// comparesListed answers "what is the difference?" with the rooms on the list.
func (i informer) comparesListed(words phrases.Words) (facts []saying) {
	if i.asked != askedRoom || i.state.Draft == nil || !words.Shows("compare") || len(subjectOf(words).things) > 0 || len(words) > 7 {
		return nil
	}
	for _, listed := range i.state.Draft.Listed {
		if kind := i.h.Kind(listed.Kind); kind != nil {
			facts = append(facts, aboutKind(kind))
		}
	}
	return facts
}

// aboutRooms answers for the room that the question names, or else for the one chosen.
func (i informer) aboutRooms(words phrases.Words) (answers []saying) {
	rest, pkg := i.withoutNames(words)
	named, wishes := i.namedKinds(words), i.wishesIn(rest)
	describes := len(wishes) == 0 && !words.Shows("price") && (len(named) > 0 || pkg != nil || words.Shows("includes") && len(words) <= 5)
	if d := i.state.Draft; d != nil && d.Quoted != nil && len(named) == 0 && pkg == nil && i.h.Kind(d.Quoted.Kind) != nil {
		named, pkg = []string{d.Quoted.Kind}, i.h.Package(d.Quoted.Package)
	}
	if describes {
		for _, id := range atMost(3, named) {
			answers = append(answers, aboutKind(i.h.Kind(id)))
		}
		if pkg != nil && len(pkg.Includes) > 0 {
			answers = append(answers, aboutPackage(pkg))
		}
		if len(answers) == 0 && i.asked == askedRoom {
			answers = []saying{text("nameRoom")}
		}
	}
	for _, w := range wishes {
		switch {
		case len(w.features) > 1:
		case len(w.features) == 0 && pkg != nil && slices.Contains(pkg.Words, w.term):
			answers = append(answers, text("rateHas", "name", pkg.Name, "wish", w.said))
		case len(w.features) == 0 && pkg != nil:
			answers = append(answers, prose(text("rateLacks", "name", pkg.Name), i.whoHas(w)))
		case len(w.features) == 0 || len(named) != 1:
			answers = append(answers, i.whoHas(w))
		case i.h.Kind(named[0]).Has(w.features[0]):
			answers = append(answers, text("roomHas", "name", i.h.Kind(named[0]).Name, "wish", i.h.Feature(w.features[0]).Name))
		default:
			answers = append(answers, prose(text("roomLacks", "name", i.h.Kind(named[0]).Name), i.whoHas(w)))
		}
	}
	return answers
}

// whoHas names the rooms with a feature, or the packages with a word.
func (i informer) whoHas(w wish) saying {
	var names []string
	if len(w.features) == 0 {
		for _, pkg := range i.h.Packages {
			if slices.Contains(pkg.Words, w.term) {
				names = append(names, pkg.Name)
			}
		}
		return text("ratesWith", "wish", w.said, "list", names)
	}
	for _, kind := range i.h.Kinds {
		if kind.Has(w.features[0]) {
			names = append(names, kind.Name)
		}
	}
	feature := i.h.Feature(w.features[0]).Name
	switch {
	case len(names) == 0:
		return text("noneHas", "wish", feature)
	case len(names) == len(i.h.Kinds):
		return text("allHave", "wish", feature)
	}
	return text("roomsWith", "wish", feature, "list", names)
}
