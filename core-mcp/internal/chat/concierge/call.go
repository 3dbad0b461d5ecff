package concierge

import (
	"cmp"
	"context"
	"slices"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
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
	// webWording is the model's, of what was found.
	webWording *string
	tokens     int
}

// scene is one attempt at answering a message: where the conversation stands, and what is decided about it.
type scene struct {
	*call
	names
	answer
	now   hotel.Moment
	c     *Conversation
	state *State
	// asked is what the message answers; state.Asked becomes what is asked next.
	asked question
	m     reading
	effects
}

// respond takes the three steps. Reading changes nothing, deciding writes no sentence, and wording decides nothing.
func (call *call) respond(c *Conversation) (wire.ChatResponse, error) {
	h, err := call.Search.Hotel(call.ctx)
	if err != nil {
		return wire.ChatResponse{}, err
	}
	s := &scene{call: call, names: names{h}, now: call.Bookings.Clock.At(h.Zone()), c: c, state: &c.State, asked: c.State.Asked}
	s.response.Metadata.Sources = []string{"hotel"}

	rules := reader{names: s.names, now: s.now, state: c.State, locale: cmp.Or(call.in.Locale, call.actor.Locale)}
	rules.formHasName = call.in.PersonalData != nil && call.in.PersonalData.Nombre != ""
	s.m = rules.read(call.in.Message)
	if unread := rules.unread(s.m); unread != nil {
		s.m = rules.readUnread(s.m, unread)
		if call.in.PersonalData != nil {
			// A form needs no reading, so the booking goes on.
			s.m.unread = nil
		} else {
			s.m.modelText = interpreter{s, rules}.answerUnread()
		}
	} else if s.m, err = (interpreter{s, rules}).read(); err != nil {
		return wire.ChatResponse{}, err
	}

	s.speak(string(s.m.language))
	if err := (decider{s}).decide(); err != nil {
		return wire.ChatResponse{}, err
	}

	w := s.wording()
	interpreter{s, rules}.rewordWeb()
	r := &s.response
	// A button comes back as a message, so it is in a language that the rules read.
	s.state.Suggestions = w.each(s.buttons)
	if s.m.unread != nil {
		w.lang = s.regional(s.m.unread.Code)
	}
	r.Message = w.message(s.said)
	r.ConversationID, r.Language, r.SuggestedActions = c.ID, w.lang.Code, s.state.Suggestions
	r.ReservationInProgress, r.Metadata.TokensUsed = s.state.Draft.progress(), call.tokens
	c.ClientID = cmp.Or(c.ClientID, call.in.ClienteID)
	c.record(s.m.kept, r.Message)
	return *r, s.save()
}

// speak has the message, which was read by names in any language, answered with those in one.
func (s *scene) speak(tag string) {
	s.h, s.ctx = s.h.In(tag), hotel.WithLocale(s.ctx, tag)
	for i, named := range s.m.step.extras {
		s.m.step.extras[i].Extra = &s.h.Extras[slices.IndexFunc(s.h.Extras, func(e hotel.Extra) bool { return e.Code == named.Code })]
	}
}

func (s *scene) wording() wording {
	return wording{h: s.h, now: s.now, lang: s.regional(string(s.m.language))}
}

// regional is a language as the guest's region writes it, if their locale is of that language.
func (s *scene) regional(code string) *locale.Language {
	if asked := locale.For(cmp.Or(s.in.Locale, s.actor.Locale)); asked.Code == code {
		return asked
	}
	return locale.For(code)
}

func (s *scene) save() error {
	s.c.UpdatedAt = s.now.Real
	return s.Store.SaveConversation(s.ctx, s.c, s.follow)
}

// trial is a scene in which a step can be tried without consequence.
func (s *scene) trial() *scene {
	return &scene{call: s.call, names: s.names, now: s.now, c: &Conversation{}, state: &State{Draft: s.state.Draft.clone()}, asked: s.asked, m: s.m}
}

// draft starts a booking if none is under way.
func (s *scene) draft() *Draft {
	if s.state.Draft == nil {
		s.state.Draft = &Draft{Step: stepDates}
	}
	return s.state.Draft
}

// change is the draft, for a message that alters it.
func (s *scene) change() *Draft {
	s.moved = true
	return s.draft()
}
