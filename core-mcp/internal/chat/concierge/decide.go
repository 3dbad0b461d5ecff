package concierge

import (
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// effects is what the message has done so far.
type effects struct {
	// moved is true once the message has changed the draft, or asked to get on with it.
	moved bool
	// These are true while a change has yet to be said back to the guest.
	echoStay, echoParty, echoExtras bool
	// wantsList is true when the rooms are to be listed even if nothing has changed.
	wantsList, wantsCheapest, wished bool
	// agreedTo is a total from the list that the guest has said yes to.
	agreedTo hotel.Money
	// summarised is true once the answer has a summary.
	summarised bool
	// offers are buttons that come before those of the booking's next question.
	offers []string
}

// decider acts on a reading. It never looks at the message's words.
type decider struct{ *scene }

func (d decider) decide() error {
	m, s := &d.m, d.state
	proposal, puzzled := s.Proposal, s.Puzzled
	s.Language, s.LanguageShown, s.AwaitsCode, s.Proposal, s.Puzzled = m.language, m.languageShown, false, nil, false
	d.link(m.person.Email)
	if s.Unread = ""; m.unread != nil {
		d.unread()
		return nil
	}
	if answered, err := seller(d).confirm(m.reply); answered || err != nil {
		return err
	}
	if m.assents && m.reply == phrases.Neither && (d.asked == askedPrice || d.asked == askedRoom || d.asked == askedProposal) {
		m.reply = phrases.Yes
	}
	if d.passOn() {
		return informer(d).informBesideTrouble()
	}
	if d.askHotel() || d.changeCourse() {
		return nil
	}

	before := s.Draft.clone()
	var err error
	if s.Draft.booked() {
		err = d.afterBooking(proposal)
	} else {
		err = d.edit(proposal)
	}
	if err != nil {
		return err
	}
	if err := informer(d).inform(); err != nil {
		return err
	}
	if !d.propose() {
		if len(d.said) == 0 && !d.moved {
			d.smallTalk(puzzled)
		}
		err = d.carryOn()
	}
	if changes := changesBetween(d.h, before, s.Draft); len(changes) > 0 && m.course == goOn {
		d.lead(text("changed", "list", changes))
	}
	if d.summarised {
		const summaryAndQuestion = 2
		s.Draft.Summary.Alone = len(d.said) == d.courtesies+summaryAndQuestion
	}
	d.buttons = append(mapped(d.offers, button), d.buttons...)
	return err
}

// resendWindow is how soon the same message is taken for a second press of the button.
const resendWindow = 2 * time.Minute

func (d decider) edit(proposal *Proposal) error {
	e, m := editor(d), d.m
	e.takeContext()
	e.takePerson(m.person)
	if err := e.takeCode(); err != nil {
		return err
	}
	last := len(d.c.Messages) - 2
	resent := last >= 0 && d.c.Messages[last].Content == m.kept && d.now.Real.Sub(d.c.UpdatedAt) < resendWindow
	if s := m.step; resent && (s.MoreAdults != 0 || s.MoreChildren != 0 || s.MoreNights != 0 || s.ArrivalMoves != 0) {
		d.say("appliedOnce")
	} else {
		e.take(s)
	}
	if proposal != nil && proposal.Request != "" && m.reply == phrases.Yes {
		m.requests = []string{proposal.Request}
	}
	e.takeRequests(m.requests)
	e.takeReply(m.reply)
	if d.moved && len(d.c.Messages) == 0 && m.greets && m.modelText == "" {
		d.lead(text("hello", "name", d.h.Name))
		d.courtesies++
	}
	return nil
}

// propose asks before a doubtful change, and reports whether the answer ends with such a question.
func (d decider) propose() bool {
	draft, p := d.state.Draft, d.m.doubtful
	if p == nil || !draft.underWay() {
		return d.offerToAdd()
	}
	trial := d.trial()
	editor{trial}.take(reader{names: d.names, now: d.now, state: *d.state}.accepted(*p))
	changes := changesBetween(d.h, draft, trial.state.Draft)
	if len(changes) == 0 {
		return false
	}
	d.state.Proposal, draft.Summary = p, nil
	d.ask(askedProposal, "askToChange", "list", changes)
	d.suggest("change", "keep")
	return true
}

// offerToAdd asks before it keeps what may be only a question, and before any request joins a booking that is made.
func (d decider) offerToAdd() bool {
	draft, requests := d.state.Draft, d.m.mayRequest
	if draft.booked() {
		requests = slices.Concat(d.m.requests, requests)
	}
	if draft == nil || len(requests) == 0 {
		return false
	}
	if d.state.Proposal = (&Proposal{Request: strings.Join(requests, betweenRequests)}); draft.underWay() {
		draft.Summary = nil
	}
	d.ask(askedProposal, "askToAdd", "request", d.state.Proposal.Request, "number", draft.Number)
	d.suggest("add", "no")
	return true
}

// changeCourse handles giving up, starting over, and bookings that are already made. It reports whether that is the whole answer.
func (d decider) changeCourse() bool {
	draft := d.state.Draft
	switch d.m.course {
	case restart:
		d.state.Draft, d.asked = nil, ""
		d.change()
		d.say("restart")
		return false
	case bookAnother:
		// The document was masked once it had reached the booking.
		draft.Person.NumeroDocumento, draft.Person.Genero = "", ""
		d.state.Draft = &Draft{Person: draft.Person}
		d.say("separate", "number", draft.Number)
		d.change()
		return false
	case giveUp, giveUpOwn:
		d.state.Draft = nil
		if d.say("dropped"); d.m.course == giveUpOwn {
			d.sendToBookingPage()
		}
	case openOwn:
		d.sendToBookingPage()
	default:
		return false
	}
	if d.state.Asked = ""; d.state.Draft.underWay() {
		d.state.Asked, draft.Summary = askedChange, nil
		d.suggest("resume")
	} else {
		d.suggest("new")
	}
	return true
}

func (s *scene) sendToBookingPage() {
	s.add(text("bookingPage", "site", strings.TrimRight(s.PublicURL, "/")), worded(wording.contact))
}

// smallTalk answers a message that did nothing. The second in a row that it can make nothing of is offered a person.
func (d decider) smallTalk(puzzledBefore bool) {
	idle, talk := !d.state.Draft.underWay(), d.m.talk
	var help saying
	if d.state.Draft == nil {
		help = text("help")
	}
	switch {
	case d.m.modelText != "":
		d.add(verbatim(d.m.modelText))
	case talk == putsOff:
		d.say("noHurry")
		d.asked, d.state.Asked, d.state.Draft.Summary = askedChange, askedChange, nil
	case talk == thanks, talk == farewell, talk == asksWhy:
		d.say(string(talk))
	case talk != unclear && talk != remark:
		d.add(prose(text(string(talk), "name", d.h.Name), help))
	case d.asked == askedToBook && d.m.assents:
		d.say("onlyYes")
	case d.m.glad:
		d.add(prose(text(string(remark), "underWay", !idle), help))
	default:
		var ask, person saying
		if idle && talk == unclear {
			ask = text("askWish")
		}
		if d.state.Puzzled = true; puzzledBefore {
			person, d.offers = text("offerPerson"), append(d.offers, "person")
		} else if idle && talk == remark {
			// It may be a complaint in words that no list has.
			person, d.offers = text("offerIfAmiss"), append(d.offers, "person")
		}
		d.add(prose(text(string(talk), "underWay", !idle), help, person, ask))
	}
}

// carryOn ends the answer with the booking's next question, unless none is under way.
func (d decider) carryOn() error {
	switch paused := (d.asked == askedChange || d.asked == askedContact) && !d.moved; {
	case !d.state.Draft.underWay():
		if d.state.Asked != askedContact {
			d.state.Asked = ""
		}
		if d.suggest("book", "rooms"); len(d.h.Guide) > 0 {
			d.buttons = append(d.buttons, button("eat"))
		}
	case paused:
		d.suggest("resume", "restart")
	case d.state.Asked == askedChange && d.asked != askedChange:
	default:
		return seller(d).advance()
	}
	return nil
}
