package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// namedExtra is an extra in a message, with the count that the guest gave, or 0.
type namedExtra struct {
	*hotel.Extra
	refused bool
	count   int
}

// extrasIn finds the hotel's extras. Of "Dog" and "Dog kit" the longer wins.
func (t *turn) extrasIn(words phrases.Words) (named []namedExtra) {
	words, extras := slices.Clone(words), slices.Clone(t.h.Extras)
	slices.SortStableFunc(extras, func(a, b hotel.Extra) int { return len(b.Name) - len(a.Name) })
	for i, extra := range extras {
		if found, ok := find(words, extra.Name, extra.Code); ok {
			count, from := countOf(words, found)
			named = append(named, namedExtra{&extras[i], words.Refuses(from), count})
			hit{from: from, to: found.to}.blank(words)
		}
	}
	return named
}

// countOf reads "2 bikes", "2 x bike" and "bike x2", but not the end of "May 3, breakfast". from is where the count, or else the name, starts.
func countOf(words phrases.Words, name hit) (count, from int) {
	number := func(at int) int {
		if at < 0 || at >= len(words) {
			return 0
		}
		return cmp.Or(phrases.Count(words[at]), phrases.Count(strings.Trim(words[at], "x")))
	}
	times := func(at int) bool { return number(at) > 0 && phrases.Count(words[at]) == 0 }
	before := name.from - 1
	plural := slices.ContainsFunc(words[name.from:name.to], func(word string) bool { return strings.HasSuffix(word, "s") })
	switch {
	case times(name.to):
		return number(name.to), name.from
	case words.Is(name.to, "x"):
		return number(name.to + 1), name.from
	case words.Is(before, "x") && number(before-1) > 0:
		return number(before - 1), before - 1
	case number(before) > 0 && (plural || times(before) || before == 0 || words.Is(before-1, "with|add|only|just|con|solo")):
		return number(before), before
	}
	return 0, name.from
}

func (t *turn) takeExtras(words phrases.Words) {
	for _, extra := range t.extrasIn(words) {
		most := max(1, extra.MaxCount)
		switch {
		case extra.Compulsory:
			t.add(t.describeExtra(extra.Extra))
		case extra.refused:
			t.change().dropExtra(extra.Code)
		// One by the person is for the whole party, however many of them the guest counts.
		case extra.count > most && (most > 1 || !extra.Per.ByPerson()):
			t.say("tooManyOf", "name", extra.Name, "max", most)
		default:
			t.change().chooseExtra(extra.Code, min(extra.count, most))
			t.echoExtras = true
		}
	}
}

// chooseExtra keeps an earlier count if count is 0.
func (d *Draft) chooseExtra(code string, count int) {
	if !slices.Contains(d.Extras, code) {
		d.Extras = append(d.Extras, code)
	}
	if count > 0 {
		if d.ExtraCounts == nil {
			d.ExtraCounts = map[string]int{}
		}
		d.ExtraCounts[code] = count
	}
}

func (d *Draft) dropExtra(code string) {
	d.Extras = slices.DeleteFunc(d.Extras, func(chosen string) bool { return chosen == code })
	delete(d.ExtraCounts, code)
}

// dropWithdrawnExtras drops those that the hotel no longer sells, or not so often, since the guest chose them.
func (t *turn) dropWithdrawnExtras() {
	d, optional := t.draft(), t.h.Optional()
	for _, code := range slices.Clone(d.Extras) {
		if !slices.ContainsFunc(optional, func(e hotel.Extra) bool { return e.Code == code && d.ExtraCounts[code] <= max(1, e.MaxCount) }) {
			d.dropExtra(code)
		}
	}
}

// giveUpExtra says that no room can have the extra which a refusal names, and sets it aside.
func (t *turn) giveUpExtra(name any) bool {
	d := t.draft()
	for _, extra := range t.h.Extras {
		if extra.Name == name && slices.Contains(d.Extras, extra.Code) {
			d.dropExtra(extra.Code)
			t.say("extraGone", "name", extra.Name)
			return true
		}
	}
	return false
}

func (t *turn) describeExtra(extra *hotel.Extra) string {
	prices := t.prices()
	rule := prices.Extra(extra, prices.BriefUnit)
	if extra.Compulsory {
		return t.withSeasons(prices, t.text("compulsory", "name", extra.Name, "rule", rule))
	}
	return t.withSeasons(prices, t.text("extra", "name", extra.Name, "rule", rule))
}
