package nearby

import (
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// maxTopic is how many messages one search can be built from.
const maxTopic = 5

// Answer is the guide's answer to a message in a chat.
type Answer struct {
	// Asked is true if the message asks for a kind of place, or for one by its name. Otherwise all else is empty.
	Asked bool
	// FollowsUp is true if it does so only together with the earlier messages: "open now?".
	FollowsUp bool
	// Outcome is as in wire.PlacesResult.
	Outcome string
	// Places has the open ones first, and then the nearest.
	Places []wire.Place
	// Topic is what to pass as earlier with the next message.
	Topic []string

	byName bool
	found  found
	// instead has the places that there are without the filters in drop.
	drop    *wire.PlaceFilters
	instead []wire.Place
}

// Ask answers a message such as "¿dónde comer?" from the guide, near the hotel unless it names somewhere else.
// It remembers nothing: earlier is the Topic of the answer just before, if there was one.
func Ask(h *hotel.Hotel, now hotel.Moment, message string, earlier []string) Answer {
	g := guideOf(h)
	message = clean(fmt.Sprintf("%.*s", MaxQueryLength, message))
	r, a := g.parse(message), Answer{Asked: true, Topic: []string{message}}
	switch {
	case r.refines() && len(earlier) > 0:
		sofar := g.parse(earlier[0])
		for _, text := range earlier[1:] {
			sofar = g.parse(text).after(sofar)
		}
		r, a.FollowsUp = r.after(sofar), true
		a.Topic = slices.Concat(earlier[:1], earlier[max(1, len(earlier)-maxTopic+2):], a.Topic)
	case r.incidental() && !strings.Contains(message, "?"):
		return Answer{}
	}
	if r.location.reference == guessed {
		r.location.reference = named
	}
	var result wire.PlacesResult
	a.found = g.find(r, now.Local, &result)
	if classify(r, &result); result.Confidence.BusinessType <= aGuess && r.business == "" {
		return Answer{}
	}
	a.Outcome, a.byName, a.drop = result.Outcome, r.business != "", result.DropFilters
	for _, e := range a.found.places {
		a.Places = append(a.Places, g.show(e, now.Local))
	}
	// Whether it is open now says nothing about Sunday.
	if f := r.filters; f.OpenAt == "" && (f.OpenOn == "" || f.OpenOn == "today") {
		slices.SortStableFunc(a.Places, func(x, y wire.Place) int { return shut(x) - shut(y) })
	}
	a.Places = translated(h, a.Places[:min(len(a.Places), MaxResults)])
	if a.drop != nil {
		a.instead, a.Places = a.Places, nil
	}
	return a
}

// shut orders the open before those without hours, and those before the closed.
func shut(place wire.Place) int {
	switch {
	case place.OpenNow == nil:
		return 1
	case *place.OpenNow:
		return 0
	}
	return 2
}

// Near is the places of Ask, for a message that stands alone.
func Near(h *hotel.Hotel, now hotel.Moment, message string) []wire.Place {
	return Ask(h, now, message, nil).Places
}

// Say words the answer for a guest, with at most so many places, in the language with this code.
func (a Answer) Say(code string, most int) string {
	language, places := locale.For(code), a.Places
	var opening string
	switch {
	case !a.Asked:
		return ""
	case a.Outcome == outcomeNoGuide:
		return language.Say("nearby.noGuide")
	case a.Outcome == outcomeNotCovered:
		return language.Say("nearby.notCovered")
	case a.Outcome == outcomeNotInGuide && a.byName:
		return language.Say("nearby.noSuchName")
	case a.Outcome == outcomeNotInGuide:
		return language.Say("nearby.notInGuide")
	case a.drop != nil:
		opening, places = language.Say("nearby.instead", "wishes", wishes(language, *a.drop)), a.instead
	case a.Outcome == outcomeOutsideArea:
		opening = language.Say("nearby.outsideArea")
	case a.found.offRoute:
		opening = language.Say("nearby.offRoute")
	case a.found.asAsked != "":
		opening = language.Say("nearby." + a.found.asAsked)
	case !a.byName:
		opening = language.Say("nearby.recommended")
	}
	lines := []string{opening}
	for _, place := range places[:min(len(places), most)] {
		lines = append(lines, "• "+Describe(place, code), Directions(place, code))
	}
	return locale.Joined("\n", lines...)
}

// Directions is a place's address and phone, where the guide has them, and on a line of its own the link to a map.
func Directions(place wire.Place, code string) string {
	language := locale.For(code)
	var phone string
	if place.Phone != "" {
		phone = language.Say("nearby.phone", "phone", place.Phone)
	}
	return locale.Joined("\n", locale.Joined(" · ", place.Address, phone), language.Say("nearby.map", "url", place.MapURL))
}
