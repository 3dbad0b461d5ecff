package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxNote = 500

var (
	cardNumber    = phrases.Lazy(`\b(?:[2-6]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})\b`)
	noteLabel     = phrases.Lazy(`(?is)(?:^|[\s,.;])(?:note|nota|special requests?|comentario|petici[oó]n especial)\s*:\s*(.+)`)
	correctedName = phrases.Lazy(`^(?i:no[,.]?\s+)?(?i:(?:es|it['’]?s|it is)\s+)?(\p{Lu}[\pL'’-]+(?:\s+\pL[\pL'’-]*){1,4})\.?$`)
	// capitalised tells "Stephen King" from "a king, please".
	capitalised = phrases.Lazy(`^\s*\p{Lu}\pL+(\s+\p{Lu}\pL+)+\s*$`)
	loneWord    = phrases.Lazy(`^\s*([\pL\d][\pL\d_.-]+[\pL\d])[.!]?\s*$`)
)

// readPrivate takes cards, a labelled note, a promotion code and personal details out of the message, before anything else reads it.
func (r reader) readPrivate(message string) reading {
	m := reading{sawCard: cardNumber().MatchString(message), kept: cardNumber().ReplaceAllString(message, "****")}
	text, tail := markup().ReplaceAllString(m.kept, " "), ""
	if at := noteLabel().FindStringSubmatchIndex(text); at != nil {
		text, tail = text[:at[0]], phrases.ReadPerson(text[at[0]:], phrases.Wanted{}).Masked
		m.requests = nonEmpty(clip(strings.TrimSpace(tail[strings.IndexByte(tail, ':')+1:]), maxNote-1))
	}
	m.code, text = r.readCode(text)
	if match := correctedName().FindStringSubmatch(text); match != nil && r.state.Asked == askedToBook && r.sharesName(match[1]) {
		text = "name: " + match[1]
		m.person = phrases.ReadPerson(text, r.wanted(text))
	} else if m.person = phrases.ReadPerson(text, r.wanted(text)); m.person.Masked != text || tail != "" {
		m.kept = strings.TrimSpace(m.person.Masked + tail)
	}
	m.text = m.person.Rest
	if d := r.state.Draft; d != nil && d.Person.PrimerApellido != "" && m.person.Email == "" && !r.sharesName(m.person.Name) {
		// "It's Spring Break" and "my daughter's name is Lucy" rename nobody.
		if words := phrases.WordsOf(text); !words.Shows("naming") || words.Shows("companion") && !words.Shows("wish") {
			if m.person.Name = ""; !m.person.Found() {
				m.text = text
			}
		}
	}
	return m
}

// wanted is the details that may come without a label.
func (r reader) wanted(text string) phrases.Wanted {
	d, asked := r.state.Draft, r.state.Asked
	if d == nil || asked != askedDetails && asked != askedPrice {
		return phrases.Wanted{Phone: asked == askedContact}
	}
	missing, words := missingDetails(r.h, d), phrases.WordsOf(text)
	// A bare word is a name only if it is nothing else: not "Deluxe", not "parking".
	otherwise := r.namesKind(text) || r.namesWishOrExtra(words) || phrases.IsQuestion(text) || len(subjectOf(words).things) > 0 ||
		words.Shows("web", "restart", "resume", "giveUp", "notName", "requestable", "danger", "complaint")
	return phrases.Wanted{
		Name: asked == askedDetails && !r.formHasName && (d.Person.Nombre == "" || d.Person.PrimerApellido == "") &&
			(!otherwise || strings.Contains(text, "@") || capitalised().MatchString(text) && !r.isHotelsName(words) && !words.Shows("announces", "notName")),
		Phone: slices.Contains(missing, "telefono1"), Document: slices.Contains(missing, "numeroDocumento"), Gender: slices.Contains(missing, "genero"),
	}
}

// sharesName reports whether a text repeats part of the guest's name, as a correction of it does.
func (r reader) sharesName(text string) bool {
	d := r.state.Draft
	return d != nil && phrases.WordsOf(text).Has(strings.Join(phrases.WordsOf(d.Person.Nombre+" "+d.Person.PrimerApellido), "|"))
}

// readCode takes a promotion code out of the message, so that SAVE2027 is read as no year and no name.
func (r reader) readCode(text string) (code, rest string) {
	if confirmationNumber().MatchString(text) || phrases.WordsOf(text).Shows("otherCode") {
		return "", text
	}
	if code, rest = phrases.ReadCode(text); code != "" || !r.state.AwaitsCode {
		return code, rest
	}
	if word := loneWord().FindStringSubmatch(text); word != nil && phrases.ReadAnswer(text) == phrases.Neither && !r.namesKind(text) &&
		!phrases.WordsOf(text).Shows("notCode", "resume") {
		return word[1], ""
	}
	return "", text
}

var (
	longNumber = phrases.Lazy(`\S*\d{5,}\S*|\S*@\S*|https?://\S+`)
	letters    = phrases.Lazy(`[\pL\pM]+`)
)

// withoutDetails takes out of a text whatever could tell who the guest is.
func (s *scene) withoutDetails(text string) string {
	for range 3 {
		text = phrases.ReadPerson(text, phrases.Wanted{Phone: true}).Rest
	}
	text = longNumber().ReplaceAllString(confirmationNumber().ReplaceAllString(text, ""), "")
	if s.state.Draft == nil {
		return text
	}
	p := s.state.Draft.Person
	names := phrases.WordsOf(p.Nombre + " " + p.PrimerApellido + " " + p.SegundoApellido)
	return letters().ReplaceAllStringFunc(text, func(word string) string {
		if len(word) > 2 && names.Has(hotel.Fold(word)) {
			return ""
		}
		return word
	})
}
