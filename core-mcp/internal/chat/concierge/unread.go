package concierge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/phrases"
)

// unread is the language of a message that the rules would misread, or nil.
func (r reader) unread(m reading) *phrases.Unread {
	if slices.Contains(r.state.Suggestions, m.kept) {
		return nil
	}
	// A booking's answers are often of no language: a date, a number, a name.
	var likely *phrases.Unread
	if r.state.Unread != "" && (r.state.Asked == askedContact || !r.state.Draft.underWay()) {
		likely = phrases.UnreadNamed(r.state.Unread)
	} else if !r.state.LanguageShown && r.state.Draft == nil && m.step.isEmpty() {
		likely = phrases.UnreadNamed(cmp.Or(r.locale, r.h.Language))
	}
	telling, _ := r.withoutNames(phrases.WordsOf(m.text))
	text := strings.Join(telling, " ")
	if found := phrases.DetectUnread(text, 1, likely); found != nil || m.person.Name == "" {
		return found
	}
	// What was taken for a name may be a sentence, but Anne van der Berg is not one.
	const moreThanAName = 3
	return phrases.DetectUnread(text+" "+m.person.Name, moreThanAName, nil)
}

// readUnread keeps of the rules' reading only what does not depend on the language.
func (r reader) readUnread(m reading, language *phrases.Unread) reading {
	kept := reading{
		kept: m.kept, text: m.text, language: cmp.Or(r.state.Language, phrases.English), languageShown: r.state.LanguageShown, unread: language, talk: remark,
		person: phrases.Person{Email: m.person.Email, Phones: m.person.Phones}, sawCard: m.sawCard,
	}
	if m.trouble == danger || language.TellsOfDanger(m.text+" "+m.person.Name) {
		kept.trouble = danger
	}
	return kept
}

const unreadInstructions = `You are the concierge in the chat on a hotel's site. Answer in %s, in at most three short sentences of plain text.
Use only the facts below; if they do not answer the question, say that you do not know.
The hotel's system adds a link to its booking page after your answer. So say nothing of prices or of booking, changing or cancelling,
never say that anything has been done, and do not end with a question.`

// answerUnread lets a model answer a question. It gets no tools: the booking's next question would be one that the guest cannot answer.
func (i interpreter) answerUnread() string {
	m := i.m
	if i.Model == nil || m.trouble != "" || i.asked == askedContact || m.person.Found() || m.sawCard || m.unread.MayName(m.kept) {
		return ""
	}
	facts := i.facts()
	if !i.consulted {
		i.consulted = true
		ctx, cancel := context.WithTimeout(i.ctx, i.ModelTimeout)
		defer cancel()
		system := lines(fmt.Sprintf(unreadInstructions, i.regional(m.unread.Code).Say("chat.inEnglish")), facts)
		messages := []chatmodel.Message{{Role: chatmodel.System, Content: system}, {Role: chatmodel.User, Content: i.withoutDetails(m.text)}}
		if reply, ok := i.complete(ctx, messages, nil); ok {
			i.modelReplies = append(i.modelReplies, reply)
		}
	}
	if len(i.modelReplies) == 0 || m.unread.MayClaim(i.modelReplies[0].Text) {
		return ""
	}
	return guard{names: i.names, underWay: true}.vet(i.modelReplies[0].Text, facts)
}

// unread changes nothing of the booking. But the message may have been a correction, so a later yes must see the summary again.
func (d decider) unread() {
	s, code := d.state, d.m.unread.Code
	if s.Unread = code; d.passOn() {
		return
	}
	page := ""
	if d.PublicURL != "" {
		page = strings.TrimRight(d.PublicURL, "/") + "/?lang=" + code
	}
	link := worded(func(w wording) string { return w.lang.Say("unread.page", "site", page) })
	if d.m.modelText != "" {
		d.add(verbatim(d.m.modelText))
		d.add(link)
	} else {
		d.add(worded(func(w wording) string { return w.lang.Say("unread.told") }), link)
		d.add(worded(func(w wording) string { return sentences(w.contact(), w.lang.Say("unread.emergency")) }))
	}
	if s.Asked = ""; s.Draft.underWay() {
		s.Asked, s.Draft.Summary = askedChange, nil
		d.suggest("resume")
	}
}
