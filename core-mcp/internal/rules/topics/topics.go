// Package topics finds what a hotel has said on a topic: in its faq, its policies and the things that it sells.
package topics

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// MaxTopic is in characters.
	MaxTopic = 200
	// maxFound bounds each list of a Found.
	maxFound = 8
)

// Subject is something that any hotel file speaks of.
type Subject string

const (
	CheckTimes   Subject = "checkTimes"
	Contact      Subject = "contact"
	Cancellation Subject = "cancellation"
	Payment      Subject = "payment"
	Children     Subject = "children"
	Taxes        Subject = "taxes"
	Offers       Subject = "offers"
	Limits       Subject = "limits"
	Amenities    Subject = "amenities"
	Rooms        Subject = "rooms"
	Features     Subject = "features"
	Packages     Subject = "packages"
	Extras       Subject = "extras"
)

// subjects go by whole words, since "room service" asks neither for the rooms nor for the services.
var subjects = []struct {
	Subject
	phrases string
}{
	{CheckTimes, "checkin|checkout|arrival|arrive|departure|entrada|salida|llegada|anreise|abreise|arrivee|arrivo|partenza"},
	{Contact, "contact|contacts|phone|telephone|email|address|location|directions|contacto|telefono|correo|direccion|ubicacion|" +
		"kontakt|telefon|adresse|anschrift|contatti|indirizzo"},
	{Cancellation, "cancel|cancelling|canceling|cancellation|cancelation|refund|refunds|refundable|no show|cancelar|cancelacion|reembolso|" +
		"stornieren|stornierung|storno|annuler|annulation|cancellare|cancellazione|rimborso"},
	{Payment, "pay|paying|payment|payments|deposit|prepayment|guarantee|currency|pagar|pago|deposito|anticipo|" +
		"zahlung|bezahlen|anzahlung|payer|paiement|acompte|pagare|pagamento|acconto"},
	{Children, "child|children|kid|kids|baby|babies|infant|infants|extra guest|extra person|nino|ninos|bebe|bebes|kinder|enfant|enfants|bambino|bambini"},
	{Taxes, "tax|taxes|vat|resort fee|cleaning fee|hidden fees|extra fees|extra charges|impuesto|impuestos|iva|tasa|" +
		"steuer|steuern|kurtaxe|taxe|tva|tassa|tasse|imposta"},
	{Offers, "offers|special offer|discount|discounts|deals|promotion|promotions|promo|ofertas|descuento|descuentos|promociones|" +
		"angebote|rabatt|offres|reduction|offerte|sconto|sconti"},
	{Limits, "limits|maximum stay|longest stay|long stay|long stays|how far ahead|today|estancia maxima|hochstaufenthalt|sejour maximum|soggiorno massimo"},
	{Amenities, "amenities|facilities|services|servicios|instalaciones|ausstattung|servizi"},
	{Rooms, "rooms|room types|room type|habitaciones|zimmerkategorien|chambres|camere"},
	{Features, "features|caracteristicas|merkmale|equipements|caratteristiche"},
	{Packages, "packages|package|paquetes|tarife|formules|tariffe"},
	{Extras, "extras|add ons|addons|suplementos|zusatzleistungen|supplementi"},
}

// Found is what the hotel has said on a topic, each list with the best match first.
// That the hotel lacks something is known only from an Answer that says so.
type Found struct {
	Answers   []hotel.Answer
	Subjects  []Subject
	Amenities []string
	Features  []hotel.Feature
	Extras    []hotel.Extra
	Packages  []hotel.Package
	Kinds     []hotel.Kind
	// General is true if the topic, such as "the hotel", names nothing in particular.
	General bool
	// Unmentioned are the topic's words that nothing found speaks of, so that the rest may be beside the point.
	Unmentioned []string
	// NearMiss is true if all that was found only qualifies such a word: parking has "car", but "car rental" is about a rental.
	NearMiss bool
}

// Find looks up a few words, or a guest's whole question, in any of the hotel's languages. What it finds is in that of h.
func Find(h *hotel.Hotel, topic string) (Found, error) {
	if utf8.RuneCountInString(topic) > MaxTopic {
		return Found{}, refusal.Invalid("topic", "tooLong", "max", MaxTopic)
	}
	terms := termsOf(topic)
	if len(terms) == 0 {
		return Found{General: true}, nil
	}
	terms = terms[:min(len(terms), maxTerms)]
	found := lookUp(h, h, terms)
	// One language at a time, since a word of one is often another word in the next.
	for _, tag := range h.Languages() {
		if other := h.In(tag); other != h && len(found.Unmentioned) > 0 {
			if better := lookUp(other, h, terms); len(better.Unmentioned) == 0 || found.empty() && !better.empty() && len(better.Unmentioned) < len(found.Unmentioned) {
				found = better
			}
		}
	}
	return found, nil
}

func (f Found) empty() bool {
	return len(f.Answers)+len(f.Subjects)+len(f.Amenities)+len(f.Features)+len(f.Extras)+len(f.Packages)+len(f.Kinds) == 0
}

// lookUp matches the texts of h, and gives the same entries of shown, which is the hotel in any language.
func lookUp(h, shown *hotel.Hotel, terms []term) Found {
	l := &lookup{topic: terms}
	l.telling = where(l.topic, func(t term) bool { return !t.filler })

	var found Found
	for _, subject := range subjects {
		var named positions
		for phrase := range strings.SplitSeq(subject.phrases, "|") {
			named |= phraseIn(l.topic, termsOf(phrase), func(a, b term) bool { return a.word == b.word })
		}
		// In "pets in rooms" the rooms are not the topic.
		if named&l.telling != 0 || named != 0 && l.telling == 0 {
			found.Subjects, l.known = append(found.Subjects, subject.Subject), l.known|named
		}
	}
	answers := match(l, h.FAQ, shown.FAQ, func(a hotel.Answer) ([]string, string) { return append([]string{a.Question}, a.Words...), a.Answer })
	amenities := match(l, h.Amenities, shown.Amenities, func(name string) ([]string, string) { return []string{name}, "" })
	synonyms := synonymsOf(h)
	features := match(l, h.Features, shown.Features, func(f hotel.Feature) ([]string, string) { return append(synonyms[f.Code], f.Name), f.Description })
	extras := match(l, h.Extras, shown.Extras, func(e hotel.Extra) ([]string, string) { return []string{e.Name, e.Code}, "" })
	packages := match(l, h.Packages, shown.Packages, func(p hotel.Package) ([]string, string) {
		return slices.Concat([]string{p.Name}, p.Words, p.Includes), ""
	})
	kinds := match(l, h.Kinds, shown.Kinds, func(k hotel.Kind) ([]string, string) { return []string{k.Name}, "" })

	// Half a name is chance, unless it is all of the topic: an ice machine is no coffee machine.
	// But a question is a sentence, of which a topic always has only a part.
	all := l.telling | l.known
	found.Answers, found.Amenities, found.Features = best(answers, 0), best(amenities, all), best(features, all)
	found.Extras, found.Packages, found.Kinds = best(extras, all), best(packages, all), best(kinds, all)
	found.General = all == 0
	unmentioned := l.telling & where(l.topic, term.spelled) &^ (l.known | l.mentioned)
	for at, t := range l.topic {
		if unmentioned.has(1 << at) {
			found.Unmentioned = append(found.Unmentioned, t.word)
		}
	}
	named := l.known & l.telling
	found.NearMiss = named != 0 && l.qualifiersOf(unmentioned&^where(l.topic, func(t term) bool { return vague[t.word] })).has(named)
	return found
}

// qualifiersOf is the words that say which kind of these is meant: those just before, as in "electric car rental", or after "de".
func (l *lookup) qualifiersOf(heads positions) (qualifiers positions) {
	for before := heads >> 1 & l.telling; before != 0; before = before >> 1 & l.telling {
		qualifiers |= before
	}
	of := where(l.topic, func(t term) bool { return t.word == "de" })
	for after := (heads << 1 & of) << 1 & l.telling; after != 0; after = after << 1 & l.telling {
		qualifiers |= after
	}
	return qualifiers
}

// synonymsOf has the keywords of each feature. It leaves out themes: a guest who asks for the spa does not mean a bathtub.
func synonymsOf(h *hotel.Hotel) map[string][]string {
	synonyms := map[string][]string{}
	for _, keyword := range h.Keywords {
		if len(keyword.Features) == 1 {
			synonyms[keyword.Features[0]] = append(synonyms[keyword.Features[0]], keyword.Words...)
		}
	}
	return synonyms
}

type lookup struct {
	topic []term
	// telling is the topic without its fillers, and known what of it the hotel has named so far.
	telling, known positions
	// mentioned is what the texts of the hits have of the topic.
	mentioned positions
}

type hit[T any] struct {
	item T
	// named is what the topic shares with the item's names. It is empty if only the item's text has the topic.
	named positions
	// whole is true if the topic has all of one name, or the text all of the topic.
	whole bool
}

func match[T any](l *lookup, items, shown []T, describe func(T) (names []string, text string)) (hits []hit[T]) {
	for i, item := range items {
		found := hit[T]{item: shown[i]}
		names, text := describe(item)
		for _, name := range names {
			terms := termsOf(name)
			named := phraseIn(l.topic, terms, term.like) | l.telling&where(l.topic, func(t term) bool { return t.in(terms) })
			found.named |= named
			found.whole = found.whole || named != 0 && !slices.ContainsFunc(terms, func(t term) bool { return !t.filler && !t.in(l.topic) })
		}
		terms := termsOf(text)
		mentioned := where(l.topic, func(t term) bool { return t.in(terms) })
		if found.named == 0 && l.telling != 0 {
			found.whole = mentioned.has(l.telling)
		}
		if found.named != 0 || found.whole {
			hits, l.known, l.mentioned = append(hits, found), l.known|found.named, l.mentioned|mentioned
		}
	}
	return hits
}

// best keeps the hits that are whole or have what is needed, and of those drops each that has only a part of what another has.
// So "parking and pets" keeps both, and "late check-out" only its own.
func best[T any](hits []hit[T], needed positions) (items []T) {
	hits = slices.DeleteFunc(hits, func(h hit[T]) bool { return !h.whole && !h.named.has(needed) })
	slices.SortStableFunc(hits, func(a, b hit[T]) int {
		return cmp.Compare(bits.OnesCount64(uint64(b.named)), bits.OnesCount64(uint64(a.named)))
	})
	var kept []positions
	for _, h := range hits {
		if len(items) < maxFound && !slices.ContainsFunc(kept, func(other positions) bool { return other != h.named && other.has(h.named) }) {
			items, kept = append(items, h.item), append(kept, h.named)
		}
	}
	return items
}
