package phrases

// tally is the people that a message counts outright. A count that is not given is -1.
type tally struct {
	adults, people, children int
	// companions are adults named by their tie to the writer: "my wife".
	companions int
	// uncounted children or companions are there, in unknown number.
	uncountedChildren, uncountedAdults bool
	// relative is set by "one more adult", which needs a count to add to.
	relative   bool
	childNouns map[string]int
	// childrenStart follows the word that joins the children to a head count.
	childrenStart int
}

const (
	describing = "- more less fewer extra other little small young older younger " +
		"teenage single minor adult baby twin full best old elderly year years month months pequenos pequeno pequena"
	possessive = "my our his her their mi mis nuestro nuestra nuestros nuestras su sus"
)

// nounAfter passes over adjectives, some of which are nouns when they stand last: "baby girl", "a baby".
func (s sentence) nounAfter(i int) int {
	for {
		aged := s.at(i).number >= 0 && s.at(i).used
		next := s.skip(i+1, "-")
		if !aged && (!s.is(i, describing) || isPerson(s.word(i)) && !isPerson(s.word(next))) {
			return i
		}
		i++
	}
}

func isPerson(word string) bool { return isNoun(word) && !otherNouns[word] && nightsIn[word] == 0 }

func isChild(word string) bool { return oneChild[word] || manyChildren[word] }

func (s sentence) countPeople(c Context, r *Request) tally {
	t := tally{adults: -1, people: -1, children: -1, childNouns: map[string]int{}}
	for i := 0; i < len(s); i++ {
		n, at, counted := s.quantityAt(i)
		owned := s.is(i, possessive) || s.is(i, "the el la") && s.is(i-1, "and with y con plus") && (oneChild[s.word(i+1)] || s.is(i+1, "wife husband missus hubby"))
		if s.is(i, "no sin without zero ningun") {
			n, at, counted = 0, s.skip(i+1, "any"), true
		}
		if c.HasParty && s.is(i, "another otro otra") && isPerson(s.word(i+1)) && s.has("add|for|para|viene|coming|joining|suma|agregar|anadir") {
			n, at, counted = 1, i+1, true
		}
		if !counted && !owned {
			t.uncountedChildren = t.uncountedChildren || manyChildren[s.word(i)] && s.is(s.before(i, "the los las some unos"), "with con and y")
			if label, ok := s.labelled(i); ok {
				t.add(s, i, i, label)
				s.use(i, i+3)
			}
			continue
		}
		if owned {
			if _, more := s.count(i + 1); more {
				continue
			}
			n, at = -1, i+1
		}
		noun := s.nounAfter(s.skipPartitive(at))
		word := s.word(noun)
		switch {
		case s.is(noun, "couples parejas") && n > 0:
			t.adults = max(t.adults, 0) + 2*n
		case !isPerson(word) && n > 1 && i > 1 && s.is(i-1, "and y") && adultNouns[s.word(i-2)] && !s.endsClause(noun) && !known(word) && s.monthAt(noun) == 0:
			// Whatever comes with the adults under a name not known here is asked about.
			t.uncountedChildren = true
			continue
		case !isPerson(word), word == "son" && s.is(i-1, "las los"), n == 0 && !isChild(word) && !s.at(i).digits:
			continue
		case s.is(i, "a an un una") && peopleNouns[word] && !s.is(i-1, "for para solo") && i > 0, s.is(noun+1, "friendly club pool menu cot bed"):
			continue
		case s.denied(i), s.within(noun+1, noun+3, "each|per room|cada|por habitacion") && (t.adults >= 0 || t.people >= 0):
		case s.within(at, noun+1, "more|other") && !isChild(word) && s.writerComes():
			t.companions += n
		case peopleNouns[word] && n > 0 && s.starts(noun+1, "with me|besides me|conmigo"):
			t.companions += n
		case c.HasParty && s.joins(i, noun) != 0 && (n > 0 || oneChild[word] || oneCompanion[word]):
			if isChild(word) {
				r.MoreChildren += max(n, 1) * s.joins(i, noun)
			} else {
				r.MoreAdults += max(n, 1) * s.joins(i, noun)
			}
		case s.within(at, noun+1, "more|less|fewer") || s.is(noun+1, "mas more menos less") && s.endsClause(noun+2):
			t.relative = true
		default:
			t.add(s, i, noun, n)
		}
		s.use(i, noun+1)
		i = noun
	}
	for _, n := range t.childNouns {
		t.children = max(t.children, 0) + n
	}
	return t
}

// joins is 1 if the people named from start to noun come as well, and -1 if they no longer do.
func (s sentence) joins(start, noun int) int {
	follows := func(phrases string) bool { return s.starts(s.skip(noun+1, "is are will be"), phrases) }
	last := s.endsClause(noun+2) || s.is(noun+2, "please porfa por")
	switch {
	case s.within(start, noun, "less|fewer"), last && follows("less|menos"), s.is(start-1, "remove quitar quita"),
		follows("not coming|isnt coming|arent coming|cant come|ya no viene|ya no vienen|no viene|no vienen"):
		return -1
	case s.within(start, noun, "more|extra|another|otro|otra"), last && follows("more|mas"),
		s.is(s.before(start, "a"), "add adding suma suman une unen agregar agrega anadir anade"), s.starts(start-2, "tambien viene|tambien vienen"),
		follows("coming too|comes too|also coming|coming as well|joining|joins|tambien viene|viene tambien"):
		return 1
	}
	return 0
}

// skipPartitive passes over the middle of "two of them are children".
func (s sentence) skipPartitive(i int) int {
	if end, found := s.phrase(i, "of them|of whom|of which|of my|of our|de ellos|de ellas"); found {
		return s.skip(end, "are is a son es")
	}
	if noun := s.skip(i+1, "a un una"); s.is(i, "are son is es") && isChild(s.word(noun)) {
		return noun
	}
	return i
}

// labelled reads "adults: 2".
func (s sentence) labelled(i int) (int, bool) {
	n, ok := s.count(i + 2)
	return n, ok && isPerson(s.word(i)) && s.is(i+1, ": =")
}

// add counts the people that a noun names. n is -1 where only a possessive came before it.
func (t *tally) add(s sentence, start, noun, n int) {
	word := s.word(noun)
	if n < 0 {
		switch {
		case oneChild[word], oneCompanion[word]:
			n = 1
		case s.is(noun, "parents grandparents padres papas abuelos twins gemelos mellizos"):
			n = 2
		default:
			t.uncountedChildren = t.uncountedChildren || manyChildren[word]
			t.uncountedAdults = t.uncountedAdults || manyCompanions[word]
			return
		}
	}
	switch {
	case s.is(noun, "men women man woman ladies gentlemen senior seniors mayores") || adultNouns[s.word(noun-1)] && isChild(word):
		t.adults = max(t.adults, 0) + n
	case adultNouns[word], adultNouns[s.word(noun-1)]:
		t.adults = n
	case peopleNouns[word]:
		t.people = n
	case isChild(word):
		if len(t.childNouns) == 0 {
			t.childrenStart = start
		} else if t.itemises(s, start) {
			return
		}
		t.childNouns[word] = n
		// "My son and daughter" shares one possessive.
		if s.is(noun+1, "and y e") && oneChild[s.word(noun+2)] {
			t.childNouns[s.word(noun+2)] = 1
		}
	default:
		t.companions += n
		if s.is(noun+1, "and y") && oneCompanion[s.word(noun+2)] {
			t.companions++
		} else if s.is(noun+1, "and y e") && oneChild[s.word(noun+2)] {
			t.childNouns[s.word(noun+2)] = 1
		}
	}
}

// itemises recognises the second half of "two children, a boy and a girl".
func (t *tally) itemises(s sentence, start int) bool {
	first := s.nounAfter(t.childrenStart + 1)
	return s.is(first, "children kids hijos") && s.is(first+1, ", ( : -") && s.is(s.nounAfter(start+1), "boy girl boys girls son daughter nino nina")
}

// headCount reads a number of people that has no noun: "we are three", "for 4".
func (s sentence) headCount(c Context) int {
	for i := range s {
		n, ok := s.count(i)
		if !ok || n > 99 || s.denied(i) || isNoun(s.word(i+1)) {
			continue
		}
		lead := s.before(i, "just only solo about be")
		ofUs := s.starts(i+1, "of us|in total|en total|in my party|in our party|in my group|in our group|in the group")
		closed := s.endsClause(i+1) ||
			s.is(i+1, "please porfa por from on starting for and with in at next this tomorrow tonight today del desde el y con en para este manana hoy")
		if ofUs || s.is(lead, "somos seremos seriamos vamos iremos were well sleeps sleep accommodate accommodates fit fits") ||
			s.is(lead, "are will") && s.is(lead-1, "we") ||
			s.is(lead, "of de") && s.is(lead-1, "party group family grupo familia") || s.is(lead, "for para") && closed ||
			c.Asked == AskedAdults && closed && (lead < 0 || len(s) <= 4) && !s.is(lead, "+ plus mas") {
			return n
		}
	}
	return -1
}

const (
	alone = "just me|only me|me only|myself|by my self|on my own|alone|just for me|only for me|solo yo|yo solo|yo sola|voy solo|voy sola|" +
		"viajo solo|viajo sola|solo para mi|para mi solo|para mi sola|travelling solo|traveling solo"
	couple = "both of us|a couple|un matrimonio|una pareja|en pareja|somos pareja|nosotros dos"
)

// writerComes reports whether the writer counts among those named by their ties.
func (s sentence) writerComes() bool {
	for i := range s {
		if s.is(i, "me myself yo") && (s.is(i+1, "and with y con , plus + &") || s.is(i-1, "and y plus + & ,")) ||
			s.is(i, "i") && (s.is(i-1, "and &") && isPerson(s.word(i-2)) || s.is(i+1, "and")) ||
			s.is(i, "conmigo") && peopleNouns[s.word(i-1)] || s.is(i, "me") && s.is(i-1, "with besides") && peopleNouns[s.word(i-2)] ||
			s.is(i, "mi") && s.is(i-1, "para") && s.is(i+1, "y ,") ||
			s.is(i, "with con w") && s.is(s.skip(i+1, "/"), "my mi mis") && !s.is(0, "we were somos vamos") ||
			s.is(i, "with con") && (oneCompanion[s.word(i+2)] || manyCompanions[s.word(i+2)]) {
			return true
		}
	}
	return false
}

func (s sentence) readParty(c Context, t tally, namesChildren bool, r *Request) {
	s.readSum(c, &t)
	if t.people < 0 {
		t.people = s.headCount(c)
	}
	if t.children < 0 && (s.has("dont have|do not have|not bringing|no tenemos|no llevamos|no tengo|no hay") && s.has("children|kids|ninos|hijos") ||
		s.has("adults only|only adults|solo adultos")) {
		t.children = 0
	}
	if first := s.skip(0, "just only solo son"); c.Asked == AskedChildren && t.children < 0 {
		if n, ok := s.count(first); ok {
			t.children = n
		} else if s.is(first, "no none nope ninguno ninguna") {
			t.children = 0
		}
	}
	if namesChildren && c.Asked != AskedAges || t.children < 0 && t.uncountedChildren && len(r.ChildAges) > 0 {
		t.children = max(t.children, len(r.ChildAges))
	}
	if t.children >= 0 {
		r.Children = &t.children
	}
	r.AmongThem = s.has("of them|of us are|are children|are kids|is a child|" +
		"is a baby|de ellos|de ellas|son ninos|son ninas|son menores|es nino|es un nino|es menor")
	r.SomeChildren = t.children < 0 && t.uncountedChildren
	adults, writer := t.adults, s.skip(0, "nada mas nomas solamente")
	switch {
	case t.relative:
		r.Doubt = UnclearParty
	case t.adults >= 0:
		if t.people > t.adults+max(t.children, 0) && t.children >= 0 {
			r.Doubt = UnclearParty
		}
	case t.people >= 0 && t.children > 0:
		adults = s.adultsAmong(t, r)
	case t.people >= 0:
		adults, r.HeadCount = t.people, t.children < 0
		r.Family = r.HeadCount && t.people > 2 && s.has("family of|familia de")
	case t.uncountedAdults:
	case s.has(couple) && !s.has("couple of") && t.companions <= 1:
		adults = 2
	case t.companions > 0 || t.children > 0 || r.SomeChildren:
		if s.writerComes() {
			adults = t.companions + 1
		} else if t.companions > 0 && s.has("coming|come|staying|viene|vienen|ira") {
			adults = t.companions
		}
	case s.has(alone), c.Asked == AskedAdults && s.is(writer, "me yo") && s.isAll(0, writer+1):
		adults = 1
	}
	if r.Doubt == UnclearParty {
		r.Children, r.ChildAges = nil, nil
	} else if adults >= 0 {
		r.Adults = &adults
	}
}

// readSum reads "me plus two" and, where adults and children were asked for, "2 and 1".
func (s sentence) readSum(c Context, t *tally) {
	for i := range s {
		n, counts := s.count(i + 2)
		if !counts || n > 99 || !s.is(i+1, "+ plus mas and y ,") || isNoun(s.word(i+3)) {
			continue
		}
		if first, ok := s.count(i); ok && c.Asked == AskedAdults && s.isAll(i, i+3) {
			t.adults, t.children = first, n
		} else if s.is(i, "me myself yo") && !s.is(i+1, ",") {
			t.companions += n
		} else {
			continue
		}
		s.use(i, i+3)
	}
}

// adultsAmong decides whether a head count includes the children that the message also counts.
func (s sentence) adultsAmong(t tally, r *Request) int {
	included := s.has("including|includes|of them|of whom|of which|in total|" +
		"incluyendo|incluido|incluidos|contando|de ellos|de ellas|los cuales|las cuales|en total")
	switch {
	case t.companions > 0 && t.companions+1+t.children == t.people, (included || r.AmongThem) && t.people > t.children:
		return t.people - t.children
	case t.people > t.children && s.is(t.childrenStart-1, "with con") && s.is(t.childrenStart, "the el la"):
		// "Somos tres con el bebé" may count the baby or not.
	case t.people <= t.children || s.is(s.before(t.childrenStart, possessive), "and y plus mas + & with con"):
		return t.people
	}
	r.Doubt = UnclearParty
	return -1
}
