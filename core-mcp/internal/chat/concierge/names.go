package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// names finds what the hotel calls its rooms, packages, features and extras in a guest's words.
type names struct{ h *hotel.Hotel }

// synonyms let a guest use one language with a hotel file written in the other.
// What follows ">" is understood as the rest, but not the other way round.
const synonyms = `single|individual|sencilla|simple
	double|doble|matrimonial
	twin|twin beds|dos camas|two beds
	family|familiar
	standard|estándar
	ocean view|sea view|vista al mar|vistas al mar > frente al mar|view of the sea|view of the ocean|ver el mar
	city view|vista a la ciudad
	garden view|vista al jardín
	balcony|balcón > terraza|terrace
	fireplace|chimenea
	bathtub|bañera|tina
	quiet|tranquila|tranquilo|silenciosa
	romantic|romántica|romántico > luna de miel|aniversario
	luxury|lujo|lujosa
	business|negocios
	desk|escritorio
	kitchenette|kitchen|cocina
	king bed|cama king > king size|cama grande
	sofa bed|sofá cama
	high floor|piso alto|planta alta
	accessible|accesible|wheelchair access > wheelchair|silla de ruedas|adaptada
	pet friendly|admite mascotas|pet|mascota > dog|perro|perrito|cat|gato
	dog|perro > perrito
	breakfast|desayuno
	dinner|cena
	half board|media pensión
	full board|pensión completa
	non-refundable|no reembolsable
	pool|piscina|swimming pool|alberca|pileta
	parking|estacionamiento|aparcamiento|cochera|parqueo|garaje|garage|car park > park|aparcar|estacionar
	air conditioning|aire acondicionado > aircon|ac
	wifi|wi-fi|internet
	gym|gimnasio
	lift|elevator|ascensor
	transfer|traslado|airport transfer|shuttle
	cot|crib|cuna
	laundry|lavandería`

// saidAs maps a folded term to the ways in which guests say it.
var saidAs = func() map[string][]string {
	said := map[string][]string{}
	for group := range strings.SplitSeq(synonyms, "\n\t") {
		terms, more, _ := strings.Cut(group, " > ")
		for term := range strings.SplitSeq(terms, "|") {
			said[hotel.Fold(term)] = append(said[hotel.Fold(term)], nonEmpty(strings.Split(terms+"|"+more, "|")...)...)
		}
	}
	return said
}()

// hit is a term of the hotel's found in a message.
type hit struct {
	from, to int
	// said is the term, or the synonym that the guest used.
	said string
}

func find(words phrases.Words, terms ...string) (hit, bool) {
	for _, term := range terms {
		for _, said := range slices.Concat([]string{term}, saidAs[hotel.Fold(term)]) {
			name := phrases.WordsOf(said)
			if at := words.Find(name); at >= 0 {
				return hit{at, at + len(name), said}, true
			}
		}
	}
	return hit{}, false
}

// noun is the guest's word for a term, unless that was only a hint at it, such as a verb.
func (h hit) noun(term string) string {
	if _, isTerm := saidAs[hotel.Fold(h.said)]; isTerm {
		return h.said
	}
	return term
}

// blank keeps a hit's words from being given a second meaning.
func (h hit) blank(words phrases.Words) {
	for i := h.from; i < h.to; i++ {
		words[i] = "_"
	}
}

// withoutNames blanks the names of the hotel's rooms and packages, and says which package it was.
func (n names) withoutNames(words phrases.Words) (phrases.Words, *hotel.Package) {
	words = slices.Clone(words)
	n.namedKindsIn(words)
	pkg, _ := n.namedPackage(words)
	return words, pkg
}

type kindName struct{ ID, Name string }

// kindNames has each kind under its name in each language.
func (n names) kindNames() (all []kindName) {
	for _, kind := range n.h.Kinds {
		for _, name := range n.h.Names(hotel.KindName, kind.ID, kind.Name) {
			all = append(all, kindName{kind.ID, name})
		}
	}
	return all
}

// spoken is a text in the hotel's language and in those of the rules. A word of another would be misread: Italian's camino is a fireplace.
func (n names) spoken(sort hotel.Sort, of, text string) []string {
	wording, all := n.h.Translations[hotel.TextKey{Sort: sort, Of: of, Text: text}], []string{text}
	for _, tag := range []string{n.h.Language, string(phrases.English), string(phrases.Spanish)} {
		if said := wording[wording.TagFor(tag)]; said != "" && !slices.Contains(all, said) {
			all = append(all, said)
		}
	}
	return all
}

// namedKindsIn finds kinds by their whole names, and blanks those. Of "Suite" and "Junior Suite" the longer wins.
func (n names) namedKindsIn(words phrases.Words) (named, refused []string) {
	kinds := n.kindNames()
	slices.SortStableFunc(kinds, func(a, b kindName) int { return len(b.Name) - len(a.Name) })
	for _, kind := range kinds {
		found, ok := find(words, kind.Name)
		if !ok || words.Is(found.to, "bed|beds|of|check") || words.Is(found.from-1, "cama") {
			continue
		}
		list := &named
		if words.Refuses(found.from) {
			list = &refused
		}
		for _, namesake := range kinds {
			if namesake.Name == kind.Name && !slices.Contains(*list, namesake.ID) {
				*list = append(*list, namesake.ID)
			}
		}
		found.blank(words)
	}
	return named, refused
}

func (n names) namedPackage(words phrases.Words) (pkg *hotel.Package, refused bool) {
	for i, offered := range n.h.Packages {
		if found, ok := find(words, n.h.Names(hotel.PackageName, offered.ID, offered.Name)...); ok {
			refused = words.Refuses(found.from)
			found.blank(words)
			return &n.h.Packages[i], refused
		}
	}
	return nil, false
}

// numberedKind finds the kind of "room 11", or of a bare "201".
func (n names) numberedKind(words phrases.Words) []string {
	for i, word := range words {
		called := words.Is(i-1, "room|habitacion|cuarto|suite|number|numero")
		counts := words.Is(i+1, "adult|adults|adulto|adultos|night|nights|noche|noches|people|person|personas|persona|bed|beds|days|dias|de|of")
		if kind := n.h.KindOfRoom(word); kind != nil && !counts && (called || len(word) == 3 && len(words) <= 6) {
			return []string{kind.ID}
		}
	}
	return nil
}

// commonInNames are words that tell no room from another, or that guests use for other things.
const commonInNames = "room|rooms|habitacion|cuarto|with|view|vista|para|hotel|" +
	"beds|cama|camas|adults|people|personas|night|noche|great|best|good|guest|stay|escape|first"

// partlyNamedKinds finds the kinds that share the most words with the message: "a suite", "the penthouse".
func (n names) partlyNamedKinds(words phrases.Words) (named []string) {
	most := 1
	for _, kind := range n.h.Kinds {
		shared := slices.Max(mapped(n.spoken(hotel.KindName, kind.ID, kind.Name), func(name string) int { return sharedWords(words, phrases.WordsOf(name)) }))
		if shared > most {
			most, named = shared, nil
		}
		if shared == most {
			named = append(named, kind.ID)
		}
	}
	return named
}

func sharedWords(words, name phrases.Words) (shared int) {
	for i, word := range name {
		if found, ok := find(words, word); ok && len(word) > 3 && !words.Refuses(found.from) && !name.Is(i, commonInNames) {
			shared++
		}
	}
	return shared
}

// namedKinds finds kinds by name, number or part of a name, and leaves the words as they are.
func (n names) namedKinds(words phrases.Words) []string {
	words = slices.Clone(words)
	if named, _ := n.namedKindsIn(words); len(named) > 0 {
		return named
	}
	if named := n.numberedKind(words); len(named) > 0 {
		return named
	}
	n.namedPackage(words)
	n.wishesIn(words)
	return n.partlyNamedKinds(words)
}

func (n names) namesKind(text string) bool { return len(n.namedKinds(phrases.WordsOf(text))) > 0 }

// wish is something that search knows by term.
type wish struct {
	hit
	term    string
	refused bool
	// features is empty for a package's word.
	features []string
}

// notWishes are phrases in which a hotel's keywords are everyday speech. Counting children must not sell a family package.
const notWishes = "kids|children|ninos|family of|familia de|my family|" +
	"mi familia|front desk|that work|it work|will work|would work|doesnt work|not work|dates work"

// wishesIn finds the hotel's features, keywords and package words, and blanks them.
func (n names) wishesIn(words phrases.Words) (wishes []wish) {
	for phrase := range strings.SplitSeq(notWishes, "|") {
		found, _ := find(words, phrase)
		found.blank(words)
	}
	take := func(term string, features []string, terms ...string) {
		if found, ok := find(words, terms...); ok {
			wishes = append(wishes, wish{found, term, words.Refuses(found.from), features})
			found.blank(words)
		}
	}
	for _, feature := range n.h.Features {
		take(feature.Code, []string{feature.Code}, append(n.spoken(hotel.FeatureName, feature.Code, feature.Name), feature.Code)...)
	}
	for _, keyword := range n.h.Keywords {
		if len(keyword.Features) == 1 {
			take(keyword.Features[0], keyword.Features, keyword.Words...)
		} else if len(keyword.Words) > 0 {
			take(keyword.Words[0], keyword.Features, keyword.Words...)
		}
	}
	for _, pkg := range n.h.Packages {
		for _, word := range pkg.Words {
			take(word, nil, word)
		}
	}
	return wishes
}

// isHotelsName reports whether the words are just a room's or a package's name.
func (n names) isHotelsName(words phrases.Words) bool {
	words, _ = n.withoutNames(words)
	return !slices.ContainsFunc(words, func(word string) bool { return word != "_" })
}

// namedExtra is an extra in a message, with the count that the guest gave, or 0.
type namedExtra struct {
	*hotel.Extra
	refused bool
	count   int
}

// extrasIn finds the hotel's extras. Of "Dog" and "Dog kit" the longer wins.
func (n names) extrasIn(words phrases.Words) []namedExtra { return n.takeExtras(slices.Clone(words)) }

// takeExtras also blanks them. Where none is named in full, a word that only one extra's name has will do.
func (n names) takeExtras(words phrases.Words) (named []namedExtra) {
	extras := slices.Clone(n.h.Extras)
	slices.SortStableFunc(extras, func(a, b hotel.Extra) int { return len(b.Name) - len(a.Name) })
	take := func(extra *hotel.Extra, terms ...string) {
		if found, ok := find(words, terms...); ok {
			count, from := countOf(words, found)
			named = append(named, namedExtra{extra, words.Refuses(from), count})
			hit{from: from, to: found.to}.blank(words)
		}
	}
	for i, extra := range extras {
		take(&extras[i], append(n.h.Names(hotel.ExtraName, extra.Code, extra.Name), extra.Code)...)
	}
	if len(named) == 0 {
		for i, extra := range extras {
			take(&extras[i], n.shortName(extra))
		}
	}
	return named
}

// shortName is the last word of an extra's name, which says what it is, unless another extra or a package goes by that word too.
func (n names) shortName(extra hotel.Extra) string {
	before, _, _ := strings.Cut(extra.Name, "(")
	name := phrases.WordsOf(before).Without("plain", "chatter").BesidesStay()
	if len(name) == 0 {
		return ""
	}
	last := name[len(name)-1:]
	shared := slices.ContainsFunc(n.h.Extras, func(other hotel.Extra) bool {
		return other.Code != extra.Code && phrases.WordsOf(other.Name).Find(last) >= 0
	})
	if shared || slices.ContainsFunc(n.h.Packages, func(p hotel.Package) bool { return slices.Contains(p.Words, last[0]) }) {
		return ""
	}
	return last[0]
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

// namesWishOrExtra tells "cancel the transfer" from "cancel".
func (n names) namesWishOrExtra(words phrases.Words) bool {
	return len(n.wishesIn(slices.Clone(words))) > 0 || len(n.extrasIn(words)) > 0
}

func (n names) allKinds() []string {
	return mapped(n.h.Kinds, func(kind hotel.Kind) string { return kind.ID })
}
