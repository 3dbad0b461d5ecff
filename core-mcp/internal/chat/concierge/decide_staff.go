package concierge

import (
	"cmp"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// passOn hands trouble to the staff, and what the guest adds to it: contact details, or more of the story.
func (d decider) passOn() bool {
	m := d.m
	leavesContact := (m.person.Email != "" || len(m.person.Phones) > 0) && !m.step.proceeds
	tellsMore := m.talk == remark && m.step.isEmpty() && len(m.inquiries)+len(m.requests) == 0 && m.course == goOn
	if m.trouble == "" && (d.asked != askedContact || !leavesContact && !tellsMore) {
		return false
	}
	d.response.RequiresHuman, d.state.Asked = true, askedContact
	var first saying
	switch m.trouble {
	case danger:
		d.say("danger", "phone", d.h.Phone)
	case complaint:
		first = text("sorry")
	}
	draft := d.state.Draft
	switch passed := d.handOver(d.c, m.trouble == danger); {
	case !passed && m.trouble == "":
		d.say("cannotPass")
	case !passed:
		d.add(prose(first, text("noStaff")))
	case m.trouble == "":
		d.say("passedOn")
	default:
		d.add(prose(first, text("handover", "known", leavesContact || draft != nil && draft.Person.Correo != "")))
	}
	if draft.underWay() {
		draft.Summary = nil
		d.suggest("resume")
	}
	return true
}

// askHotel sends the question that had no answer, once the guest has said to and there is an address for the reply.
func (d decider) askHotel() bool {
	s, m, draft := d.state, d.m, d.state.Draft
	if s.Unanswered == "" || m.course != askHotel && (d.asked != askedEmail || m.person.Email == "") {
		return false
	}
	email, number := m.person.Email, ""
	if draft != nil {
		email, number = cmp.Or(email, draft.Person.Correo), draft.Number
	}
	if s.Asked = ""; draft.underWay() {
		s.Asked, draft.Summary = askedChange, nil
		d.suggest("resume")
	}
	if email == "" {
		d.ask(askedEmail, "askEmail")
		return true
	}
	// A question that already waits is not sent twice, so answering anew is safe.
	if _, err := d.Questions.Ask(d.ctx, d.actor, s.Unanswered, email, number, true); err != nil {
		d.Log.WarnContext(d.ctx, "a question from the chat was not passed on, and its guest was told so", "cause", err.Error())
		d.say("cannotPass")
		return true
	}
	d.say("asked", "question", s.Unanswered, "email", email)
	s.Unanswered = ""
	return true
}

// afterBooking keeps a second yes or a late correction from becoming a second booking, and adds a request once the guest has said yes to it.
func (d decider) afterBooking(proposal *Proposal) error {
	m, number := d.m, d.state.Draft.Number
	switch s := m.step; {
	case proposal != nil && m.reply == phrases.Yes:
		return d.addRequest(proposal.Request)
	case len(m.requests)+len(m.mayRequest) > 0:
	case m.reply == phrases.Yes:
		d.say("noSecond", "number", number)
	case s.list && !s.hasStay():
		d.wantsList = true
	case !s.isEmpty() && !s.price || m.person.Found() || m.code != "":
		d.say("noSecond", "number", number)
		d.sendToBookingPage()
	}
	return nil
}

func (d decider) addRequest(request string) error {
	draft := d.state.Draft
	key, change := booking.Key{ConfirmationNumber: draft.Number, Email: draft.Person.Correo}, booking.Change{AddRequest: request}
	rehearsal, err := d.Bookings.Modify(d.ctx, d.actor, key, change, booking.Consent{})
	if err == nil {
		// A request costs nothing, so the total is the booking's own. The guest's yes is the human step.
		b := rehearsal.Booking
		_, err = d.Bookings.Modify(d.ctx, d.actor, key, change, booking.Consent{Confirm: true, Token: rehearsal.Token, Expected: new(b.Currency.Major(b.Total()))})
	}
	if refused, ok := refusal.As(err); ok && refused.Code != refusal.Busy {
		d.say("notAdded")
		return nil
	}
	d.say("requestKept", "request", request)
	return err
}
