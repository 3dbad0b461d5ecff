package concierge

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

// call is one message, with what must outlast answering it anew.
type call struct {
	*Service
	ctx   context.Context
	actor booking.Actor
	in    wire.ChatRequest

	// summarySeen is the summary that stood when the message came, the only one that its yes can mean.
	summarySeen string
	// made is the booking that accepting summary madeFor gave.
	made    *booking.Outcome
	madeFor string

	// mayHandOver is true once the allowances for a hand-over have been spent.
	mayHandOver bool

	codeVerdicts map[string]error

	searched     bool
	found        *wire.WebResults
	consulted    bool
	modelReplies []chatmodel.Reply
	tokens       int
}

// turn is one attempt at answering a message.
type turn struct {
	*call
	wording
	c     *Conversation
	state *State
	// asked is what the message answers; state.Asked becomes what is asked next.
	asked question

	// message is without markup and personal details, and kept is what the history shows.
	message, kept string
	words         phrases.Words
	// moved is true once the message has changed the draft, or asked to get on with it.
	moved bool
	// These are true while a change has yet to be said back to the guest.
	echoStay, echoParty, echoExtras bool
	// wantsList is true when the rooms are to be listed even if nothing has changed.
	wantsList, wantsCheapest, wished bool
	// most measures what the guest wants the most of: beds, or price.
	most func(search.Card) int64
	// agreedTo is a total from the list that the guest has said yes to.
	agreedTo   hotel.Money
	note, code string
	sawCard    bool

	// said has the answer's paragraphs, of which the first courtesies are a greeting and the one at webAnswer quotes the web.
	said                  []string
	courtesies, webAnswer int
	response              wire.ChatResponse
	follow                []jobs.Job
}

var markup = regexp.MustCompile(`(?is)<script\b.*?</script>|<style\b.*?</style>|</?[a-z!][^<>@]*>`)

func (call *call) answer(c *Conversation) (wire.ChatResponse, error) {
	h, err := call.Search.Hotel(call.ctx)
	if err != nil {
		return wire.ChatResponse{}, err
	}
	t := &turn{call: call, c: c, state: &c.State, asked: c.State.Asked, kept: strings.TrimSpace(call.in.Message)}
	t.wording = wording{h: h, now: call.Bookings.Clock.At(h.Zone())}
	t.state.Suggestions = nil
	t.response.Metadata.Sources = []string{"hotel"}
	if err := t.respond(); err != nil {
		return wire.ChatResponse{}, err
	}

	r := &t.response
	r.Message, r.ConversationID, r.Language = strings.Join(t.said, "\n\n"), c.ID, t.lang.Code
	r.SuggestedActions, r.ReservationInProgress, r.Metadata.TokensUsed = t.state.Suggestions, t.state.Draft.progress(), t.tokens
	c.ClientID = cmp.Or(c.ClientID, call.in.ClienteID)
	c.record(t.kept, r.Message)
	return *r, t.save()
}

func (t *turn) save() error {
	t.c.UpdatedAt = t.now.Real
	return t.Store.SaveConversation(t.ctx, t.c, t.follow)
}

func (t *turn) respond() error {
	person := t.readPerson()
	t.chooseLanguage()
	answer := phrases.ReadAnswer(t.in.Message)
	if answered, err := t.confirm(answer); answered || err != nil {
		return err
	}
	if (t.asked == askedPrice || t.asked == askedRoom) && phrases.Assents(t.message) && answer == phrases.Neither {
		answer = phrases.Yes
	}
	if t.escalates(person) || t.leavesBooking() {
		return nil
	}

	statement, asides := t.splitAsides()
	if t.state.Draft.booked() {
		if t.afterBooking(answer, statement, person) {
			return nil
		}
	} else {
		t.takeContext()
		t.takePerson(person)
		if err := t.takeCode(); err != nil {
			return err
		}
		t.takeStatement(statement)
		t.takeAnswer(answer)
	}
	understood := t.moved || len(t.said) > 0
	answered, err := t.answerAsides(asides)
	if err != nil {
		return err
	}
	// A model may make out what the rules could not, or put an answer from the web better.
	d := t.state.Draft
	puzzled := !understood || d != nil && d.Arrival == 0 && d.Departure == 0 && len(t.said) == t.courtesies
	if puzzled && !answered && answer == phrases.Neither && !person.Found() && t.in.PersonalData == nil || t.found != nil {
		if err := t.consult(); err != nil {
			return err
		}
	}
	if len(t.said) == 0 && !t.moved {
		t.smallTalk(answer)
	}
	err = t.carryOn()
	// The same question again, with nothing before it, would read as if the message had been ignored.
	if last := len(t.c.Messages) - 1; last >= 0 && len(t.said) == 1 && strings.HasSuffix(t.c.Messages[last].Content, t.said[0]) {
		t.said = slices.Insert(t.said, 0, t.text("noted"))
	}
	return err
}

// carryOn ends the answer with the booking's next question, unless none is under way.
func (t *turn) carryOn() error {
	d := t.state.Draft
	paused := (t.asked == askedChange || t.asked == askedContact) && !t.moved
	switch {
	case !d.underWay():
		if t.state.Asked != askedContact {
			t.state.Asked = ""
		}
		t.suggest("book", "rooms", "eat")
	case paused:
		t.suggest("resume", "restart")
	case t.state.Asked == askedChange && t.asked != askedChange:
	default:
		return t.advance()
	}
	return nil
}

// advance finds the first step that is not settled, and asks for it.
func (t *turn) advance() error {
	d := t.draft()
	shown := d.Summary
	d.Summary, d.Required = nil, t.requiredFields()
	if d.Step = stepDates; !t.settleStay() {
		return nil
	}
	if d.Step = stepGuests; !t.settleParty() {
		return nil
	}
	d.Step = stepRoom
	t.drewOn("tools")
	chosen, err := t.settleRoom()
	if chosen == nil || err != nil {
		return err
	}
	if !t.settlePrice(chosen) {
		return nil
	}
	if d.Step = stepDetails; !t.settlePerson() {
		return nil
	}
	d.Step = stepConfirmation
	return t.summarise(chosen, shown)
}

// draft starts a booking if none is under way.
func (t *turn) draft() *Draft {
	if t.state.Draft == nil {
		t.state.Draft = &Draft{Step: stepDates}
	}
	return t.state.Draft
}

// change is the draft, for a message that alters it.
func (t *turn) change() *Draft {
	t.moved = true
	return t.draft()
}

func (t *turn) chooseLanguage() {
	// The hotel's names say nothing about the guest's language.
	words, _ := t.withoutNames(t.words)
	if strings.ContainsAny(t.message, "¿¡") {
		words = append(words, "¿")
	}
	lang, lead := phrases.Detect(strings.Join(words, " "))
	switch s := t.state; {
	case t.words.Has("in english|en ingles|english please|speak english") || slices.Equal(t.words, phrases.Words{"english"}):
		s.Language, s.LanguageShown = phrases.English, true
	case t.words.Has("in spanish|espanol|castellano|speak spanish"):
		s.Language, s.LanguageShown = phrases.Spanish, true
	case lead >= 2 || lead == 1 && !s.LanguageShown:
		s.Language, s.LanguageShown = lang, true
	case s.Language == "":
		// Only a language that is read too: a suggested answer comes back as a message.
		s.Language = phrases.English
		if code, _, _ := strings.Cut(hotel.Fold(cmp.Or(t.in.Locale, t.actor.Locale, t.h.Language)), " "); code == string(phrases.Spanish) {
			s.Language = phrases.Spanish
		}
	}
	t.lang = locale.For(string(t.state.Language))
}

func (t *turn) say(key string, pairs ...any) { t.add(t.text(key, pairs...)) }

// add makes a paragraph of the lines.
func (t *turn) add(texts ...string) {
	if paragraph := strings.TrimSpace(lines(texts...)); paragraph != "" && !slices.Contains(t.said, paragraph) {
		t.said = append(t.said, paragraph)
	}
}

func (t *turn) ask(q question, key string, pairs ...any) {
	t.state.Asked = q
	t.say(key, pairs...)
}

// suggest offers replies by their keys among the language file's buttons.
func (t *turn) suggest(keys ...string) {
	t.state.Suggestions = mapped(keys, func(key string) string { return t.text("button." + key) })
}

func (t *turn) drewOn(source string) {
	if sources := &t.response.Metadata.Sources; !slices.Contains(*sources, source) {
		*sources = append(*sources, source)
	}
}
