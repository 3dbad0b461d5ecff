package concierge

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// reading is what a message is, and what it says. It may be several things, as a step with a question beside it is.
type reading struct {
	// kept is what the history shows, and text is the message without markup and personal details.
	kept, text    string
	language      phrases.Language
	languageShown bool
	// unread is the message's language if the rules do not read it. Then only trouble and person are known.
	unread *phrases.Unread

	// reply is a plain yes or no. assents is also true of a milder yes, and acknowledges of one that could mean "I see".
	reply                 phrases.Answer
	assents, acknowledges bool
	trouble               trouble
	course                course
	// step is plainly wished for. doubtful would change a settled fact, and may not be meant to.
	step      step
	doubtful  *Proposal
	inquiries []inquiry
	// requests are plainly made. mayRequest are put as questions, and may be no more than that.
	requests, mayRequest []string
	// talk is what the message is if it is none of the above.
	talk talk
	// glad is true of a remark that is plainly no complaint.
	greets, glad bool

	person               phrases.Person
	sawCard              bool
	code                 string
	hasCode, refusesCode bool

	// modelText is a model's answer that may be shown.
	modelText string
	// foreign counts the words that the rules could not place.
	foreign int
}

// course is a wish about the conversation itself.
type course int

const (
	goOn course = iota
	restart
	bookAnother
	giveUp
	// giveUpOwn may as well mean a booking that is already made, as openOwn does.
	giveUpOwn
	openOwn
	askHotel
)

// talk is also the key of its answer in the language file.
type talk string

const (
	unclear  talk = "unclear"
	remark   talk = "remark"
	thanks   talk = "thanked"
	farewell talk = "bye"
	switched talk = "switched"
	greeting talk = "hello"
	putsOff  talk = "noHurry"
	agrees   talk = "okay"
	asksWhy  talk = "whyDetails"
)

// inquiry is a question about the hotel or a place.
type inquiry struct {
	text string
	// place is true if it is surely about one, and tentative if it may be no question at all.
	place, tentative bool
	// setting is what the message states beside it.
	setting string
}

// reader reads by rules. Its state is a copy, and it writes to no draft.
type reader struct {
	names
	now    hotel.Moment
	state  State
	locale string
	// formHasName keeps the caption of a form, which is in the page's language, from being taken for the guest's name.
	formHasName bool
}

var (
	markup             = phrases.Lazy(`(?is)<script\b.*?</script>|<style\b.*?</style>|</?[a-z!][^<>@]*>`)
	confirmationNumber = phrases.Lazy(`\bBK[0-9A-Z]{8,}\b`)
	clausePattern      = phrases.Lazy(`(?s)¿?[^¿]*?(?:[?!;\n]+|[.,]\s|$)|[^¿]+`)
)

func (r reader) read(message string) reading {
	m := r.readPrivate(strings.TrimSpace(message))
	words := phrases.WordsOf(m.text)
	m.language, m.languageShown = r.languageOf(m.text)
	r.state.Language = m.language
	m.reply, m.assents, m.acknowledges = phrases.ReadAnswer(message), phrases.Assents(m.text), phrases.OnlyAcknowledges(message)
	m.greets, m.course = words.Shows("hello"), r.courseOf(m.text)
	if at, _ := words.Span("code"); at >= 0 {
		m.refusesCode = words.Refuses(at)
	}
	m.hasCode = words.Shows("promoCode") && !words.Shows("negation")
	if m.course == restart || m.course == bookAnother && r.state.Draft.booked() {
		r.state.Draft, r.state.Asked = nil, ""
	}
	m.talk, m.glad = r.talkOf(m), words.Shows("pleasant") && !words.Shows("negation", "fault", "but")
	if p := r.state.Proposal; p != nil && r.state.Asked == askedProposal && (m.reply == phrases.Yes || m.assents) {
		m.step = r.accepted(*p)
		return m
	}
	if m.reply != phrases.Neither && r.state.Asked != phrases.AskedChildren {
		return m
	}
	clauses := mapped(clausesOf(m.text), r.clauseOf)
	doubtQuestions(clauses)
	r.sort(&m, clauses)
	m.trouble = r.troubleIn(clauses, m)
	return m
}

// clausesOf cuts a text into a bounded number of clauses, since each is held against all of the hotel's names.
func clausesOf(text string) []string {
	const most = 12
	parts := clausePattern().FindAllString(text, -1)
	if len(parts) > most {
		parts = append(parts[:most-1], strings.Join(parts[most-1:], ""))
	}
	return parts
}

// clause is a part of a message, and what it would do if it were a step.
type clause struct {
	text  string
	words phrases.Words
	asks  bool
	step  step
	// foreign counts the words that have no place in talk about a booking.
	foreign int
}

func (r reader) clauseOf(text string) clause {
	c := clause{text: text, words: phrases.WordsOf(text), asks: phrases.IsQuestion(text)}
	var rest phrases.Words
	c.step, rest = r.stepOf(text)
	if at, _ := rest.Span("because"); at > 0 && rest[:at].Shows("changes") {
		rest = rest[:at]
	}
	c.foreign = len(rest.Without(stepCues...).BesidesStay())
	return c
}

// doubtQuestions takes a clause with no question mark for a statement if only its first word asks, and something was told before it:
// "we went by train, which took hours".
func doubtQuestions(clauses []clause) {
	told := false
	for i, c := range clauses {
		if told && c.asks && !strings.ContainsAny(textOf(clauses[i:]), "?¿") && !c.words.Without("leadIn").Shows("asks", "near") {
			clauses[i].asks = len(subjectOf(c.words).things) > 0 || c.foreign == 0
		}
		told = told || !c.asks && len(c.words.Without("leadIn", "hello")) > 0
	}
}

func textOf(clauses []clause) string {
	return strings.Join(mapped(clauses, func(c clause) string { return c.text }), "")
}

// sort gives each clause its part: a request, a question, or something that bears on the booking.
func (r reader) sort(m *reading, clauses []clause) {
	words := phrases.WordsOf(m.text)
	var stated []clause
	condition, labelled := "", len(m.requests)
	for _, c := range clauses {
		m.foreign += c.foreign
		asked := strings.TrimSpace(c.text)
		switch {
		case len(c.words) == 0:
		case r.isRequest(c):
			request := strings.Trim(asked, " ,;.!?¿¡")
			if c.asks {
				m.inquiries = append(m.inquiries, inquiry{text: asked, tentative: true})
			}
			if c.asks && !words.Shows("please") {
				m.mayRequest = append(m.mayRequest, request)
			} else {
				m.requests = append(m.requests, request)
			}
		case c.asks && len(m.inquiries) > 0 && goesOn(c), c.asks && len(c.words.Without("courtesy", "chatter", "leadIn")) == 0 && c.words.Shows("courtesy"):
		case c.asks && !r.asksForStep(c), c.words.Shows("otherBooking") && !c.words.Shows("roomPart", "story") && c.words.Shows("wish", "need"):
			m.inquiries = append(m.inquiries, inquiry{text: condition + asked, tentative: c.words.Shows("tag")})
		case c.words.ShowsAt("if", 0) && c.words.Shows("cancelling"):
			// The question that follows, such as "what do I pay?", means nothing without this.
			condition = asked + " "
			m.inquiries = append(m.inquiries, inquiry{text: asked})
		case r.seeksPlace(c, words):
			m.inquiries = append(m.inquiries, inquiry{text: asked, place: true})
		default:
			stated = append(stated, c)
		}
	}
	if len(m.inquiries) > 0 && !words.Shows("please") {
		// "We land at midnight. Is the desk open?" tells why the guest asks.
		m.requests, m.mayRequest = m.requests[:labelled], append(m.mayRequest, m.requests[labelled:]...)
	}
	r.weigh(m, stated)
	for at := range m.inquiries {
		m.inquiries[at].setting = textOf(stated)
	}
	if len(stated) == 1 && isBareTopic(words) && m.step.isEmpty() && m.doubtful == nil && !m.person.Found() && m.code == "" && !m.hasCode &&
		!m.assents && !m.sawCard && (m.talk == unclear || m.talk == remark) && !words.Shows("story", "pleasant") {
		m.inquiries = append(m.inquiries, inquiry{text: m.text, tentative: len(words) <= 4 || len(subjectOf(words).others) > 1})
	}
	if m.hasCode || m.talk == asksWhy || m.talk == greeting || m.talk == switched {
		m.inquiries = slices.DeleteFunc(m.inquiries, func(q inquiry) bool { return len(subjectOf(phrases.WordsOf(q.text)).things) == 0 })
	}
}

// goesOn reports whether a question only carries on the one before it: "and for two children?", "or are we on our own?"
func goesOn(c clause) bool {
	s := subjectOf(c.words)
	return len(s.things)+len(s.others) == 0 && c.step.Arrival == 0 && !c.step.hasRoom() && !c.step.hasThing() && !c.step.list &&
		!c.words.Shows("booking", "changes", "checking", "cancelling", "paying", "childTerms", "near", "address", "contact")
}

// isBareTopic is true of "check-in time" and "el desayuno va aparte", which ask without the form of a question.
func isBareTopic(words phrases.Words) bool {
	s := subjectOf(words)
	return len(words) <= 4 || len(s.others) <= 1 && len(words) <= 9 && (len(s.things) > len(s.others) || words.Shows("checking")) &&
		!words.Shows("narrator", "negation", "fault", "lasting")
}

// isRequest reports whether the clause asks the hotel for something that goes with a stay.
func (r reader) isRequest(c clause) bool {
	if r.state.Draft == nil || len(c.step.extras) > 0 || c.words.Shows("elsewhere", "longAgo", "price", "near") {
		return false
	}
	if c.asks {
		return c.words.Shows("asksFavour") && c.words.Shows("requestable") && !c.step.hasStay()
	}
	return c.words.Shows("announces") && !c.step.HasDates() && !c.words.ShowsAt("if", 0) ||
		c.words.Shows("favour") && c.words.Shows("requestable") && !c.step.hasStay()
}

// seeksPlace reports whether a statement is after something outside the hotel: "I need a pharmacy tonight".
func (r reader) seeksPlace(c clause, message phrases.Words) bool {
	if c.foreign == 0 && !c.words.Shows("web") || c.words.Shows("booking", "roomWith", "changes") || message.Shows("story") ||
		c.step.HasParty() || c.step.Nights > 0 || len(c.step.extras) > 0 {
		return false
	}
	brief := len(message) <= 4 && (len(subjectOf(c.words).things) == 0 || c.words.Shows("near"))
	if !c.words.Shows("need") && !brief && !r.isSearch(message) {
		return false
	}
	return c.words.Shows("web") || len(r.askGuide(r.now, c.text, nil).Places) > 0
}

// isSearch is true of what is typed into a search box, with the kind of place first: "cafe open for breakfast".
func (r reader) isSearch(words phrases.Words) bool {
	head := words[:min(2, len(words))]
	ofHotel := slices.ContainsFunc(phrases.Things(), func(thing phrases.Cue) bool { return words.ShowsAt(thing, 0) }) && !words.Shows("near")
	return !ofHotel && !words.ShowsAt("chatter", 0) && !words.Shows("inHouse", "fault", "failing", "pleasant") &&
		r.askGuide(r.now, strings.Join(head, " "), nil).Asked
}

func (r reader) courseOf(text string) course {
	d, words := r.state.Draft, phrases.WordsOf(text)
	own := words.Shows("ownBooking")
	cancels := words.Shows("cancel") && !words.Shows("cancelTalk") && (!phrases.IsQuestion(text) && !words.Shows("story") || own)
	switch {
	case words.Shows("restart") && len(words) <= 8:
		return restart
	case r.state.Unanswered != "" && words.Shows("askHotel") && len(words) <= 8:
		return askHotel
	case d.booked() && words.Shows("another"):
		return bookAnother
	case confirmationNumber().MatchString(text), !d.underWay() && (cancels || own && words.Shows("alter")):
		return openOwn
	case !d.underWay():
	case cancels && (len(words) <= 3 || words.Shows("booking")) && !r.namesWishOrExtra(words) && !words.Shows("code"), words.Shows("giveUp") && len(words) <= 6:
		if own {
			return giveUpOwn
		}
		return giveUp
	}
	return goOn
}

func (r reader) talkOf(m reading) talk {
	words := phrases.WordsOf(m.text)
	_, lead := phrases.Detect(m.text)
	switch {
	case words.Shows("later") && r.state.Draft.underWay() && len(words) <= 7:
		return putsOff
	case words.Shows("thanks") && len(words) <= 5:
		return thanks
	case words.Shows("bye") && len(words) <= 6:
		return farewell
	case words.Shows("inEnglish", "inSpanish") && len(words) <= 6:
		return switched
	case m.greets && len(words.Without("hello")) <= 1, words.Shows("help") && len(words) <= 5:
		return greeting
	case m.reply != phrases.Neither:
		return agrees
	case r.state.Asked == askedDetails && words.Shows("why"):
		return asksWhy
	case len(words) >= 4 && lead > 0 || len(words) >= 6 || words.Shows("story", "pleasant"):
		return remark
	}
	return unclear
}

func (r reader) languageOf(text string) (lang phrases.Language, shown bool) {
	words := phrases.WordsOf(text)
	// The hotel's names say nothing about the guest's language.
	telling, _ := r.withoutNames(words)
	if strings.ContainsAny(text, "¿¡") {
		telling = append(telling, "¿")
	}
	lang, lead := phrases.Detect(strings.Join(telling, " "))
	switch code, _, _ := strings.Cut(hotel.Fold(cmp.Or(r.locale, r.h.Language)), " "); {
	case words.Shows("inEnglish"):
		return phrases.English, true
	case words.Shows("inSpanish"):
		return phrases.Spanish, true
	case lead >= 2 || lead == 1 && !r.state.LanguageShown:
		return lang, true
	case r.state.Language != "":
		return r.state.Language, r.state.LanguageShown
	// Only a language that is read too: a suggested answer comes back as a message.
	case code == string(phrases.Spanish):
		return phrases.Spanish, false
	}
	return phrases.English, false
}
