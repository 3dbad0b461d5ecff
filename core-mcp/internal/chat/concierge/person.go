package concierge

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

const (
	// MaxFormField is the longest field of the fallback form, in characters.
	MaxFormField = 254
	maxNote      = 500
)

var (
	cardNumber    = regexp.MustCompile(`\b(?:[2-6]\d{3}(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})\b`)
	noteLabel     = regexp.MustCompile(`(?is)(?:^|[\s,.;])(?:note|nota|special requests?|comentario|petici[oó]n especial)\s*:\s*(.+)`)
	correctedName = regexp.MustCompile(`^(?i:no[,.]?\s+)?(?i:(?:es|it['’]?s|it is)\s+)?(\p{Lu}[\pL'’-]+(?:\s+\pL[\pL'’-]*){1,4})\.?$`)
	// capitalised tells "Stephen King" from "a king, please".
	capitalised   = regexp.MustCompile(`^\s*\p{Lu}\pL+(\s+\p{Lu}\pL+)+\s*$`)
	validDocument = regexp.MustCompile(`^[\pL\d][\pL\d .-]{3,29}$`)
)

// detail is one of a person's details: its name on the wire if it can be required, and its label among the language file's wrong ones.
type detail struct {
	name, label string
	value       *string
	valid       func(string) bool
}

func detailsOf(p *wire.PersonalData) []detail {
	return []detail{
		{"nombre", "name", &p.Nombre, booking.ValidName},
		{"primerApellido", "name", &p.PrimerApellido, booking.ValidName},
		{"", "name", &p.SegundoApellido, func(second string) bool { return booking.ValidName(p.PrimerApellido + " " + second) }},
		{"correo", "email", &p.Correo, booking.ValidEmail},
		{"telefono1", "phone", &p.Telefono1, booking.ValidPhone},
		{"", "phone2", &p.Telefono2, booking.ValidPhone},
		{"numeroDocumento", "document", &p.NumeroDocumento, validDocument.MatchString},
		{"genero", "gender", &p.Genero, func(g string) bool { return phrases.Gender(g) != "" }},
		{value: &p.CiudadReferencia},
		{value: &p.PaisReferencia},
	}
}

func checkForm(form *wire.PersonalData) error {
	if form != nil && slices.ContainsFunc(detailsOf(form), func(d detail) bool { return utf8.RuneCountInString(*d.value) > MaxFormField }) {
		return refusal.Invalid("personalData", "personalDataTooLong", "max", MaxFormField)
	}
	return nil
}

// readPerson takes the personal details out of the message, before anything else reads it.
func (t *turn) readPerson() phrases.Person {
	t.sawCard = cardNumber.MatchString(t.kept)
	t.kept = cardNumber.ReplaceAllString(t.kept, "****")
	text := markup.ReplaceAllString(t.kept, " ")
	tail := ""
	if at := noteLabel.FindStringSubmatchIndex(text); at != nil {
		text, tail = text[:at[0]], phrases.ReadPerson(text[at[0]:], phrases.Wanted{}).Masked
		t.note = clip(strings.TrimSpace(tail[strings.IndexByte(tail, ':')+1:]), maxNote-1)
	}
	text = t.readCode(text)
	var wanted phrases.Wanted
	if d := t.state.Draft; d != nil && (t.asked == askedDetails || t.asked == askedPrice) {
		missing := t.missingDetails()
		words := phrases.WordsOf(text)
		// A bare word is a name only if it is nothing else: not "Deluxe", not "parking".
		otherwise := t.namesKind(text) || t.namesWishOrExtra(words) || phrases.IsQuestion(text) || words.Has(webWords, restartWords, resumeWords, giveUpWords)
		wanted = phrases.Wanted{
			Name: t.asked == askedDetails && (d.Person.Nombre == "" || d.Person.PrimerApellido == "") &&
				(!otherwise || strings.Contains(text, "@") || capitalised.MatchString(text) && !t.isHotelsName(words)),
			Phone: slices.Contains(missing, "telefono1"), Document: slices.Contains(missing, "numeroDocumento"), Gender: slices.Contains(missing, "genero"),
		}
	}
	if match := correctedName.FindStringSubmatch(text); match != nil && t.asked == askedToBook && t.sharesName(match[1]) {
		return t.takeOut(phrases.ReadPerson("name: "+match[1], wanted))
	}
	wanted.Phone = wanted.Phone || t.asked == askedContact
	person := phrases.ReadPerson(text, wanted)
	if person.Masked != text || tail != "" {
		t.kept = strings.TrimSpace(person.Masked + tail)
	}
	return t.takeOut(person)
}

// sharesName reports whether a text repeats part of the guest's name, as a correction of it does.
func (t *turn) sharesName(text string) bool {
	d := t.state.Draft
	return d != nil && phrases.WordsOf(text).Has(strings.Join(phrases.WordsOf(d.Person.Nombre+" "+d.Person.PrimerApellido), "|"))
}

// takeOut leaves the rest of the turn a message without the person's details.
func (t *turn) takeOut(person phrases.Person) phrases.Person {
	t.message, t.words = person.Rest, phrases.WordsOf(person.Rest)
	t.link(person.Email)
	return person
}

// isHotelsName reports whether the words are just a room's or a package's name.
func (t *turn) isHotelsName(words phrases.Words) bool {
	words, _ = t.withoutNames(words)
	return !slices.ContainsFunc(words, func(word string) bool { return word != "_" })
}

// link lets an erasure of that address find this conversation.
func (t *turn) link(email string) {
	if email != "" && len(email) <= MaxFormField {
		t.c.NewEmails = append(t.c.NewEmails, booking.EmailKey(email))
	}
}

func (t *turn) takePerson(typed phrases.Person) {
	if t.sawCard {
		t.say("noCards")
	}
	if t.note != "" {
		t.change().Note = t.note
	}
	if t.in.PersonalData != nil {
		t.link(t.in.PersonalData.Correo)
		t.takeDetails(*t.in.PersonalData)
	}
	if !typed.Found() {
		return
	}
	given := wire.PersonalData{Correo: typed.Email, NumeroDocumento: typed.Document, Genero: typed.Gender,
		CiudadReferencia: typed.City, PaisReferencia: typed.Country}
	phones := append(typed.Phones, "", "")
	given.Telefono1, given.Telefono2 = phones[0], phones[1]
	switch known := t.draft().Person; {
	case typed.Surnames != "":
		given.Nombre, given.PrimerApellido = typed.Name, typed.Surnames
	case known.Nombre != "" && known.PrimerApellido == "" && !strings.HasPrefix(strings.ToLower(typed.Name), strings.ToLower(known.Nombre)+" "):
		given.PrimerApellido = typed.Name
	default:
		given.Nombre, given.PrimerApellido, given.SegundoApellido = phrases.SplitName(typed.Name, t.state.Language)
	}
	if typed.BadEmail {
		given.Correo = "@"
	}
	t.takeDetails(given)
}

// takeDetails keeps each detail that a booking would accept, and says which it would not.
func (t *turn) takeDetails(given wire.PersonalData) {
	d := t.change()
	if d.Quoted != nil && t.asked == askedPrice {
		d.Quoted.Agreed = true
	}
	p := &d.Person
	if strings.TrimSpace(given.PrimerApellido) != "" {
		p.SegundoApellido = ""
	}
	given.Genero = cmp.Or(phrases.Gender(given.Genero), given.Genero)
	for i, field := range detailsOf(p) {
		switch value := strings.TrimSpace(*detailsOf(&given)[i].value); {
		case value == "":
		case field.valid == nil || field.valid(value):
			*field.value = value
		default:
			// The old value is not what the guest wants either.
			*field.value = ""
			t.say("invalid", "field", t.text("wrong."+field.label))
		}
	}
}

func (t *turn) reopenPerson(words phrases.Words) {
	switch p := &t.draft().Person; {
	case words.Has("email|mail|correo"):
		p.Correo = ""
	case words.Has("phone|telefono|celular|movil"):
		p.Telefono1 = ""
	case words.Has("name|surname|nombre|apellido|apellidos"):
		p.Nombre, p.PrimerApellido, p.SegundoApellido = "", "", ""
	case words.Has("details|data|datos"):
		*p = wire.PersonalData{}
	default:
		return
	}
	t.change()
}

func (t *turn) requiredFields() []string {
	fields := []string{"nombre", "primerApellido", "correo"}
	if !t.h.PhoneOptional {
		fields = append(fields, "telefono1")
	}
	if t.h.RequireDocument {
		fields = append(fields, "numeroDocumento")
	}
	if t.h.RequireGender {
		fields = append(fields, "genero")
	}
	return fields
}

func (t *turn) missingDetails() (missing []string) {
	for _, field := range detailsOf(&t.draft().Person) {
		if *field.value == "" && slices.Contains(t.requiredFields(), field.name) {
			missing = append(missing, field.name)
		}
	}
	return missing
}

func (t *turn) settlePerson() bool {
	missing := t.missingDetails()
	if len(missing) == 0 {
		return true
	}
	wanted := mapped(missing, func(name string) string { return t.text("needed." + name) })
	if len(missing) == len(t.requiredFields()) {
		t.ask(askedDetails, "askDetails", "list", wanted)
	} else {
		t.ask(askedDetails, "askRest", "list", wanted)
	}
	return false
}
