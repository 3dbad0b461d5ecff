package concierge

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

// editor applies to the draft what the guest has plainly wished for.
type editor struct{ *scene }

func (s *scene) hasNewContext() bool {
	return s.in.Context != nil && !reflect.DeepEqual(*s.in.Context, s.state.Context)
}

// link lets an erasure of that address find this conversation.
func (s *scene) link(email string) {
	if email != "" && len(email) <= MaxFormField {
		s.c.NewEmails = append(s.c.NewEmails, booking.EmailKey(email))
	}
}

func (e editor) takeContext() {
	if e.hasNewContext() {
		e.state.Context = *e.in.Context
		// checkRequest has refused a bad one.
		request, _ := requestOf(e.state.Context, "")
		e.takeRequest(request)
	}
}

func (e editor) takeRequest(r phrases.Request) {
	if r.HasDates() {
		e.change().takeDates(r, e.h.LongestStay())
		e.echoStay = true
	}
	if r.HasParty() {
		e.change().takeParty(r)
		e.echoParty = true
	}
	if r.Budget > 0 {
		d := e.change()
		d.dropRoom()
		d.Budget, d.BudgetPerNight = r.Budget, r.BudgetPerNight
	}
	if r.Rooms > 0 && r.Rooms != max(e.change().Rooms, 1) {
		e.change().dropRoom()
		e.draft().Rooms = r.Rooms
	}
}

// explainDoubt says what was not taken, and reopens that step so that nothing stale is booked.
func (e editor) explainDoubt(doubt phrases.Doubt) {
	if doubt == "" {
		return
	}
	e.say("doubt." + string(doubt))
	if d := e.change(); doubt == phrases.UnclearParty {
		d.Party = hotel.Party{}
	} else {
		d.Arrival, d.Departure, d.Nights = 0, 0, 0
	}
}

func (e editor) take(s step) {
	if s.pick != nil {
		e.choose(*s.pick)
		return
	}
	e.takeRequest(s.Request)
	if s.ages != nil {
		e.change().Party.ChildAges, e.echoParty = s.ages, true
	}
	e.takeRoom(s)
	e.explainDoubt(s.Doubt)
	if s.reopens != "" {
		e.reopen(s.reopens)
	}
	if s.proceeds {
		e.change()
	}
}

func (e editor) takeRoom(s step) {
	if s.count > 0 {
		e.draft().Rooms = s.count
	}
	if s.refusesPkg {
		e.dropPackage(func(p *hotel.Package) bool { return p.ID == s.pkg.ID })
	} else if s.pkg != nil {
		e.change().PackageID = s.pkg.ID
	}
	e.takeExtras(s.extras)
	for _, w := range s.wishes {
		e.takeWish(w, len(s.named) > 0)
	}
	switch d := e.state.Draft; {
	case len(s.named) > 0:
		e.change().Kinds, e.draft().Combination = s.named, ""
	case s.all:
		e.relist().ListAll = true
	case d != nil && len(d.Kinds) == 1 && slices.Contains(s.refused, d.Kinds[0]), s.list && d != nil && d.Quoted != nil && !s.price:
		e.relist()
	}
	if s.most != "" {
		e.change().dropRoom()
	}
	if s.cheap {
		e.takeCheapest(s.cheapest)
	}
	if s.price || s.list && len(s.named) == 0 {
		e.change()
		e.wantsList = true
	}
}

func (e editor) choose(listed Listed) {
	d := e.change()
	switch {
	case listed.Kind != "":
		d.Kinds, d.Combination = []string{listed.Kind}, ""
	case listed.Combination != "":
		d.Kinds, d.Combination = nil, listed.Combination
	default:
		d.Arrival, d.Departure, d.Nights = listed.Stay.Arrival, listed.Stay.Departure, 0
	}
}

// relist drops the chosen room, for the list.
func (e editor) relist() *Draft {
	e.wantsList = true
	e.change().dropRoom()
	return e.draft()
}

func (e editor) takeCheapest(chooses bool) {
	d := e.change()
	if e.asked == askedRoom && len(d.Listed) == 1 && !e.echoStay && !e.echoParty {
		e.choose(d.Listed[0])
		return
	}
	e.relist().Cheapest = true
	e.wantsCheapest = chooses
}

func (e editor) takeWish(w wish, roomNamed bool) {
	d := e.change()
	same := func(term string) bool {
		_, alike := find(phrases.WordsOf(term), w.term)
		return alike
	}
	d.Wishes = slices.DeleteFunc(d.Wishes, same)
	if w.refused {
		if len(w.features) == 0 {
			e.dropPackage(func(p *hotel.Package) bool { return slices.ContainsFunc(p.Words, same) })
		}
		return
	}
	d.Wishes, e.wished = append(d.Wishes, w.term), true
	d.Wishes = d.Wishes[max(0, len(d.Wishes)-search.MaxWishes):]
	if len(w.features) == 0 {
		d.PackageID = ""
	} else if !roomNamed {
		// A room that lacks what is now wished for is no longer the choice.
		d.Kinds = slices.DeleteFunc(d.Kinds, func(id string) bool {
			kind := e.h.Kind(id)
			return kind == nil || !slices.ContainsFunc(w.features, kind.Has)
		})
	}
}

// dropPackage forgets the packages that the guest turns down, and the words that asked for them.
func (e editor) dropPackage(unwanted func(*hotel.Package) bool) {
	d := e.change()
	for i := range e.h.Packages {
		if pkg := &e.h.Packages[i]; unwanted(pkg) {
			d.Wishes = slices.DeleteFunc(d.Wishes, func(term string) bool { return slices.Contains(pkg.Words, term) })
			if d.PackageID == pkg.ID {
				d.PackageID = ""
			}
		}
	}
}

func (e editor) takeExtras(extras []namedExtra) {
	for _, extra := range extras {
		most := max(1, extra.MaxCount)
		switch {
		case extra.Compulsory:
			e.add(aboutExtra(extra.Extra))
		case extra.refused:
			e.change().dropExtra(extra.Code)
		// One by the person is for the whole party, however many of them the guest counts.
		case extra.count > most && (most > 1 || !extra.Per.ByPerson()):
			e.say("tooManyOf", "name", extra.Name, "max", most)
		default:
			e.change().chooseExtra(extra.Code, min(extra.count, most))
			e.echoExtras = true
		}
	}
}

func (e editor) offerChanges() {
	e.draft().Summary = nil
	e.ask(askedChange, "askChange")
	e.suggest("dates", "guests", "room", "details", "forget")
}

// takeReply applies a yes or a no to anything but the summary.
func (e editor) takeReply(answer phrases.Answer) {
	d := e.state.Draft
	switch {
	case d == nil || e.moved || answer == phrases.Neither:
	case e.asked == askedProposal:
		e.say("keptAsItWas")
	case e.asked == askedPrice && answer == phrases.Yes:
		e.change().Quoted.Agreed = true
	case e.asked == askedPrice && len(d.Listed) != 1:
		e.relist()
	case e.asked == askedRoom && answer == phrases.Yes && len(d.Listed) == 1:
		e.choose(d.Listed[0])
		e.agreedTo = d.Listed[0].Total
	case e.asked == askedChange && answer == phrases.Yes, e.asked == phrases.AskedAges:
		e.change()
	case answer == phrases.No && e.asked != askedChange && e.asked != askedContact:
		e.offerChanges()
	}
}

// reopen empties the part of the draft that the guest wants to change without saying to what.
func (e editor) reopen(part phrases.Cue) {
	switch d := e.change(); part {
	case "datesPart":
		d.Arrival, d.Departure, d.Nights = 0, 0, 0
	case "partyPart":
		d.Party, d.Rooms = hotel.Party{}, 0
	case "roomPart":
		e.relist().Wishes = nil
	case "emailPart":
		d.Person.Correo = ""
	case "phonePart":
		d.Person.Telefono1 = ""
	case "namePart":
		d.Person.Nombre, d.Person.PrimerApellido, d.Person.SegundoApellido = "", "", ""
	case "detailsPart":
		d.Person = wire.PersonalData{}
	}
}

const betweenRequests = "; "

// takeRequests keeps each request beside the earlier ones, as far as a booking has room for them.
func (e editor) takeRequests(requests []string) {
	for _, request := range requests {
		d := e.change()
		switch all := strings.Join(nonEmpty(d.Note, request), betweenRequests); {
		case strings.Contains(betweenRequests+d.Note+betweenRequests, betweenRequests+request+betweenRequests):
		case utf8.RuneCountInString(all) > maxNote:
			e.say("requestsFull", "max", maxNote)
			continue
		default:
			d.Note = all
		}
		e.say("requestKept", "request", request)
	}
}

func (e editor) takePerson(typed phrases.Person) {
	if e.m.sawCard {
		e.say("noCards")
	}
	if e.in.PersonalData != nil {
		e.link(e.in.PersonalData.Correo)
		e.takeDetails(*e.in.PersonalData)
	}
	if !typed.Found() {
		return
	}
	given := wire.PersonalData{Correo: typed.Email, NumeroDocumento: typed.Document, Genero: typed.Gender,
		CiudadReferencia: typed.City, PaisReferencia: typed.Country}
	phones := append(typed.Phones, "", "")
	given.Telefono1, given.Telefono2 = phones[0], phones[1]
	switch known := e.draft().Person; {
	case typed.Surnames != "":
		given.Nombre, given.PrimerApellido = typed.Name, typed.Surnames
	case known.Nombre != "" && known.PrimerApellido == "" && !strings.HasPrefix(strings.ToLower(typed.Name), strings.ToLower(known.Nombre)+" "):
		given.PrimerApellido = typed.Name
	default:
		given.Nombre, given.PrimerApellido, given.SegundoApellido = phrases.SplitName(typed.Name, e.state.Language)
	}
	if typed.BadEmail {
		given.Correo = "@"
	}
	e.takeDetails(given)
}

// takeDetails keeps each detail that a booking would accept, and says which it would not.
func (e editor) takeDetails(given wire.PersonalData) {
	d := e.change()
	if d.Quoted != nil && e.asked == askedPrice {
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
			e.say("invalid", "field", text("wrong."+field.label))
		}
	}
}
