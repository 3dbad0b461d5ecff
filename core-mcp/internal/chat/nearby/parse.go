package nearby

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gauvendi/shared/wire"
)

// maxDistance keeps a distance finite and sane, in any unit.
const maxDistance = 100_000

// request is what one text asks for.
type request struct {
	types []string
	// hinted is true if no type was named outright: "somewhere to eat".
	hinted   bool
	location location
	filters  wire.PlaceFilters
	// route is true if the location is where the guest is going from the hotel.
	route bool
	// business is a name that was asked about: the key of a whole one in the guide, or else the guest's words.
	business string
	// bearers are the keys of the places that have those words in their names.
	bearers []string
	// waived is what the guest does not insist on.
	waived []meaning
	// These are true for "its address?", for "anything …", and if only "open for dinner" or the like suggests a type.
	details, anything, mealOnly bool
	// unknown holds the words that meant nothing, which may still be in a place's name or description.
	unknown []string
	// asks is true if the text has the form of a request, whatever it is for.
	asks bool
}

func (r request) hasFilters() bool { return !reflect.ValueOf(r.filters).IsZero() }

func asksHours(f wire.PlaceFilters) bool {
	return f.OpenNow || f.OpenLate || f.Open24Hours || f.OpenOn != "" || f.OpenAt != ""
}

// understood is false for nonsense, in which a stray "in" or "$" may still look like a place or a price.
func (r request) understood() bool {
	stray := r.location.reference == named && len(r.unknown) > 0 && r.location.text == strings.ToLower(r.location.text)
	return len(r.types) > 0 || r.location.reference != nowhere && !stray || r.hasFilters() && len(r.unknown) == 0 || r.business != "" || r.asks
}

// incidental is true for talk that only happens to hold a word such as "table", or one of a place's description.
func (r request) incidental() bool {
	vague := len(r.types) == 0 || r.hinted && len(r.unknown) > 1
	return vague && r.business == "" && !r.asks && (r.location.reference == nowhere || r.location.reference == guessed)
}

// parse reads a cleaned text. Numbers go first, so that "within 2 miles" is no
// address; then the place, so that its words are no filters; then the rest.
func parse(text string, local lexicon) request {
	return read(text, local).request()
}

func (s *sentence) request() request {
	var r request
	s.readMeasures(&r.filters)
	r.location = s.readLocation()
	r.route = r.location.reference == named && slices.ContainsFunc(s.terms, func(t term) bool { return t.is(roleRoute) })
	s.readHours(&r)
	s.readWishes(&r)
	return r
}

func (s *sentence) readMeasures(f *wire.PlaceFilters) {
	for i := range s.terms {
		t, before, next := s.at(i), s.at(i-1), s.at(i+1)
		switch {
		case t.distance.Value > 0 && f.Distance == nil:
			f.Distance = &t.distance
		case t.used:
		case t.number >= 1 && t.number <= 5 && next.is(roleStars):
			s.use(i, i+2)
			if s.polarity(i) == wanted {
				f.Rating = t.number
			}
		case t.number >= 1 && t.number <= 5 && before.is(roleRated) && next.unit == "":
			f.Rating = t.number
			s.use(i, i+1)
		case next.unit != "" && (t.number > 0 || t.is(roleArticle)):
			if distance := s.readDistance(i); distance != nil {
				f.Distance = distance
			}
		case before.is(roleClock) && t.startsWithDigit() && (s.at(i-2).is(roleOpen) || s.at(i-2).day != ""):
			f.OpenAt = s.readClock(i)
		}
	}
}

// readDistance reads a number at i and the unit after it.
func (s *sentence) readDistance(i int) *wire.Distance {
	distance := wire.Distance{Value: min(cmp.Or(s.at(i).number, 1), maxDistance), Unit: s.at(i + 1).unit}
	start, end := i, i+2
	if s.at(i - 1).is(roleLimit) {
		start--
	}
	mode := s.at(end).mode
	if mode != "" {
		end++
	}
	if distance.Unit == "minutes" {
		// "In ten minutes" is a time.
		if mode == "" && start == i && s.at(end).key != "away" && !s.at(end).is(roleNear) {
			return nil
		}
		distance.Mode = cmp.Or(mode, "walk")
	}
	text := s.use(start, end)
	s.terms[end-1].distance, s.terms[end-1].text = distance, text
	return &distance
}

// readClock reads "9", "9:30" or "21:30" at i, with any "pm" after it.
func (s *sentence) readClock(i int) string {
	hourText, minuteText, _ := strings.Cut(s.at(i).key, ":")
	hour, minute := int(min(numberOf(hourText), 99)), int(min(numberOf(minuteText), 99))
	if hour > 24 || minute > 59 || s.at(i).number == 0 && minuteText == "" {
		return ""
	}
	until, next := s.at(i-1).is(roleUntil), s.at(i+1)
	switch {
	case next.is(roleMorning):
		hour %= 12
	case hour < 12 && (next.is(roleEvening) || until && hour > 4):
		hour += 12
	}
	s.use(i, i+1)
	minute += hour * 60
	if until {
		// A place that closes at ten is open until ten.
		minute += 24*60 - 1
	}
	return fmt.Sprintf("%02d:%02d", minute/60%24, minute%60)
}

func (s *sentence) readHours(r *request) {
	f := &r.filters
	open, now, when := false, false, -1
	for i, t := range s.terms {
		if t.used || s.polarity(i) != wanted {
			continue
		}
		open, now = open || t.is(roleOpen), now || t.is(roleNow)
		// A meal is a time in "open for lunch", but not in "a lunch place that is open".
		if t.clock != "" && (!t.suggestsBusiness() || s.at(i-1).is(rolePurpose) || s.at(i-2).is(rolePurpose) && s.at(i-1).is(roleDefinite|roleArticle)) {
			when = i
		}
		f.OpenLate = f.OpenLate || t.is(roleLate)
		f.Open24Hours = f.Open24Hours || t.is(roleAllDay)
		f.OpenOn = cmp.Or(f.OpenOn, t.day)
	}
	if open && !now && when >= 0 && f.OpenAt == "" && !f.OpenLate && !f.Open24Hours {
		f.OpenAt = s.at(when).clock
		others := slices.Delete(slices.Clone(s.terms), when, when+1)
		if slices.ContainsFunc(others, func(t term) bool { return !t.used && t.suggestsBusiness() }) {
			s.use(when, when+1)
		} else {
			r.mealOnly = true
		}
	}
	f.OpenNow = open && !asksHours(*f)
}

// polarity is what the words before a wish make of it.
type polarity int

const (
	wanted polarity = iota
	unwanted
	// waived is a wish that the guest does not insist on: "it doesn't need wifi".
	waived
)

// polarity looks back from term i over "too", "a" and the like, and along "no bars or pubs".
func (s *sentence) polarity(i int) polarity {
	for ; !s.at(i).afterPause(); i-- {
		before := s.at(i - 1)
		switch {
		case before.is(roleWaiver):
			return waived
		case before.is(roleNegation):
			return unwanted
		case before.is(roleOr) && !before.is(roleLink):
			i--
		case before.is(roleDefinite) && s.at(i-2).is(roleWaiver):
		case !before.is(roleIntensifier|roleArticle|roleAnything) && before.cuisine == "":
			return wanted
		}
	}
	return wanted
}

func (s *sentence) readWishes(r *request) {
	var hints []string
	var cuisines [][]string
	f := &r.filters
	for i, t := range s.terms {
		if t.used {
			continue
		}
		if t.attribute != "" && t.kind != "" {
			if s.describesAnother(i) {
				t.kind = ""
			} else {
				t.attribute = ""
			}
		}
		if t.isPriceSign() {
			if signs := len([]rune(t.key)); signs > 1 || len(s.terms) > 1 && !s.at(i+1).startsWithDigit() && !s.at(i-1).startsWithDigit() {
				t.price = min(signs, 4)
			}
		}
		r.asks = r.asks || t.is(roleRequest|roleAnything)
		r.details, r.anything = r.details || t.is(roleDetail), r.anything || t.is(roleAnything)
		switch s.polarity(i) {
		case waived:
			r.waived = append(r.waived, t.meaning)
		case unwanted:
			if t.price > 0 {
				f.Price = oppositePrice(t.price)
			}
			// "No sushi restaurants" rules out sushi, not restaurants.
			if t.kind != "" && (t.cuisine != "" || s.at(i-1).cuisine != "" || s.at(i-1).price > 0) {
				hints = appendNew(hints, t.kind)
				t.kind = ""
			}
			f.Exclude = appendNew(f.Exclude, t.kind, t.cuisine, t.attribute)
		default:
			if t.cuisine != "" {
				t.hint = "restaurant"
			}
			if t.kind == "" && s.isAlternative(i) {
				t.kind = t.hint
			}
			r.types, hints = appendNew(r.types, t.kind), appendNew(hints, t.hint)
			if last := len(cuisines) - 1; t.cuisine != "" && last >= 0 && s.continuesChoice(i) {
				cuisines[last] = appendNew(cuisines[last], t.cuisine)
			} else if t.cuisine != "" {
				cuisines = append(cuisines, []string{t.cuisine})
			}
			f.Attributes = appendNew(f.Attributes, t.attribute)
			f.Rating, f.Price = cmp.Or(f.Rating, t.rating), cmp.Or(f.Price, t.price)
			if t.is(roleBusinessName) {
				r.business = t.key
			}
			if t.unknown() && !t.startsWithDigit() {
				r.unknown = append(r.unknown, t.key)
			}
		}
	}
	if len(r.types) == 0 {
		r.types, r.hinted = slices.DeleteFunc(hints, func(hint string) bool { return slices.Contains(f.Exclude, hint) }), true
	}
	setCuisines(f, cuisines)
}

// describesAnother reports whether a word such as "parking" says what another
// business should have, rather than being the business sought.
func (s *sentence) describesAnother(i int) bool {
	if s.at(i-1).is(roleCompany) && !s.at(i-1).is(roleOr) && s.at(i-1).key != "for" {
		return true
	}
	return !s.isAlternative(i) && slices.ContainsFunc(s.terms, func(t term) bool {
		return !t.used && t.suggestsBusiness() && t.attribute == ""
	})
}

// isAlternative reports whether "or" joins term i to a business type: "tacos or coffee".
func (s *sentence) isAlternative(i int) bool {
	for _, step := range []int{-1, 1} {
		if other := s.at(i + 2*step); s.at(i+step).is(roleOr) && other.kind != "" && other.attribute == "" && !other.used {
			return true
		}
	}
	return false
}

// oppositePrice makes "not expensive" at most 2, and "not cheap" at least 3.
func oppositePrice(price int) int {
	if price >= 3 {
		return 2
	}
	return 3
}

func appendNew(items []string, more ...string) []string {
	for _, item := range more {
		if item != "" && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}
