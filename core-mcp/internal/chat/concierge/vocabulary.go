package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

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
func (t *turn) withoutNames(words phrases.Words) (phrases.Words, *hotel.Package) {
	words = slices.Clone(words)
	t.namedKindsIn(words)
	pkg, _ := t.namedPackage(words)
	return words, pkg
}

// namedKindsIn finds kinds by their whole names, and blanks those. Of "Suite" and "Junior Suite" the longer wins.
func (t *turn) namedKindsIn(words phrases.Words) (named, refused []string) {
	kinds := slices.Clone(t.h.Kinds)
	slices.SortStableFunc(kinds, func(a, b hotel.Kind) int { return len(b.Name) - len(a.Name) })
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
			if namesake.Name == kind.Name {
				*list = append(*list, namesake.ID)
			}
		}
		found.blank(words)
	}
	return named, refused
}

func (t *turn) namedPackage(words phrases.Words) (pkg *hotel.Package, refused bool) {
	for i := range t.h.Packages {
		if found, ok := find(words, t.h.Packages[i].Name); ok {
			refused = words.Refuses(found.from)
			found.blank(words)
			return &t.h.Packages[i], refused
		}
	}
	return nil, false
}

// numberedKind finds the kind of "room 11", or of a bare "201".
func (t *turn) numberedKind(words phrases.Words) []string {
	for i, word := range words {
		called := words.Is(i-1, "room|habitacion|cuarto|suite|number|numero")
		counts := words.Is(i+1, "adult|adults|adulto|adultos|night|nights|noche|noches|people|person|personas|persona|bed|beds|days|dias|de|of")
		if kind := t.h.KindOfRoom(word); kind != nil && !counts && (called || len(word) == 3 && len(words) <= 6) {
			return []string{kind.ID}
		}
	}
	return nil
}

// commonInNames are words that tell no room from another, or that guests use for other things.
const commonInNames = "room|rooms|habitacion|cuarto|with|view|vista|para|hotel|" +
	"beds|cama|camas|adults|people|personas|night|noche|great|best|good|guest|stay|escape|first"

// partlyNamedKinds finds the kinds that share the most words with the message: "a suite", "the penthouse".
func (t *turn) partlyNamedKinds(words phrases.Words) (named []string) {
	most := 1
	for _, kind := range t.h.Kinds {
		shared := 0
		name := phrases.WordsOf(kind.Name)
		for i, word := range name {
			if found, ok := find(words, word); ok && len(word) > 3 && !words.Refuses(found.from) && !name.Is(i, commonInNames) {
				shared++
			}
		}
		if shared > most {
			most, named = shared, nil
		}
		if shared == most {
			named = append(named, kind.ID)
		}
	}
	return named
}

// namedKinds finds kinds by name, number or part of a name, and leaves the words as they are.
func (t *turn) namedKinds(words phrases.Words) []string {
	words = slices.Clone(words)
	if named, _ := t.namedKindsIn(words); len(named) > 0 {
		return named
	}
	if named := t.numberedKind(words); len(named) > 0 {
		return named
	}
	t.namedPackage(words)
	t.wishesIn(words)
	return t.partlyNamedKinds(words)
}

func (t *turn) namesKind(text string) bool { return len(t.namedKinds(phrases.WordsOf(text))) > 0 }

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
func (t *turn) wishesIn(words phrases.Words) (wishes []wish) {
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
	for _, feature := range t.h.Features {
		take(feature.Code, []string{feature.Code}, feature.Name, feature.Code)
	}
	for _, keyword := range t.h.Keywords {
		if len(keyword.Features) == 1 {
			take(keyword.Features[0], keyword.Features, keyword.Words...)
		} else if len(keyword.Words) > 0 {
			take(keyword.Words[0], keyword.Features, keyword.Words...)
		}
	}
	for _, pkg := range t.h.Packages {
		for _, word := range pkg.Words {
			take(word, nil, word)
		}
	}
	return wishes
}
