package phrases

import "slices"

// role is which end of the stay a date is.
type role int

const (
	eitherEnd role = iota
	arrives
	leaves
)

const (
	arrivalWords = "arrive arrives arriving arrival start starts starting begin begins beginning commencing " +
		"llego llega llegamos llegar llegada llegando llegare llegaremos " +
		"llegaria llegariamos entrada entro entramos entrar entrando ingreso ingresamos partir empezando"
	departureWords = "leave leaves leaving depart departs departing departure end ends ending until through vacate " +
		"salgo sale salimos salir salida saliendo saldre saldremos saldria saldriamos hasta irnos irme regreso regresamos"
	corrections = "no|sorry|actually|mean|rather|wait|oops|perdon|mejor|digo|decir"
)

// cueAt tells which end of the stay the words at i speak of.
func (s sentence) cueAt(i int) role {
	if s.is(i, "check checks checking checked chek") {
		switch particle := s.skip(i+1, "- me us"); {
		case s.is(particle, "in into"):
			return arrives
		case s.is(particle, "out"):
			return leaves
		}
	}
	if s.starts(i, "be out by|be gone by|last day|go back|going back|go home|going home|head home|heading home|ultimo dia") && !s.is(i+2, "of de to") {
		return leaves
	}
	switch {
	case s.is(i, arrivalWords):
		return arrives
	case s.is(i, departureWords), s.is(i, "vamos voy") && s.is(i-1, "nos me"):
		return leaves
	}
	return eitherEnd
}

// assignRoles gives each date the last cue before it or, failing that, one later in its own clause.
func (s sentence) assignRoles(dates []mention) {
	from := 0
	for n := range dates {
		m := &dates[n]
		for i := from; i < m.from; i++ {
			if cue := s.cueAt(i); cue != eitherEnd {
				m.role = cue
			}
		}
		from = m.to
		if m.role == eitherEnd && s.is(s.before(m.from, "the el next this"), "from desde") {
			m.role = arrives
		}
		if to := s.before(m.from, "the"); m.role == eitherEnd && s.is(to, "to") && s.is(to-1, "up stay staying") {
			m.role = leaves
		}
		limit := len(s)
		if n+1 < len(dates) {
			limit = dates[n+1].from
		}
		for i := m.to; m.role == eitherEnd && i < limit && !s.endsClause(i) && !s.is(i, "and y until through hasta"); i++ {
			// A cue that runs straight into the next date is that date's.
			if n+1 == len(dates) || s.within(i, limit, "and|y|,|.") {
				m.role, from = s.cueAt(i), i+1
			}
		}
		if m.role == eitherEnd {
			from = m.to
		}
	}
}

// standing drops the dates that the message itself takes back.
func (s sentence) standing(dates []mention) []mention {
	dates = slices.DeleteFunc(dates, func(m mention) bool { return s.denied(m.from) })
	var kept []mention
	for _, m := range dates {
		if len(kept) > 0 {
			last := kept[len(kept)-1]
			corrected := s.within(last.to, m.from, corrections) && m.from-last.to <= 6 && (m.role == eitherEnd || m.role == last.role)
			if corrected || len(dates) == 2 && s.moved(last, m) {
				if m.role = last.role; m.open() && m.day != 0 {
					m.month, m.year = last.month, last.year
				}
				kept = kept[:len(kept)-1]
			}
		}
		kept = append(kept, m)
	}
	return kept
}

// moved recognises "change the check-in from the 5th to the 6th", which is no stay.
func (s sentence) moved(old, wanted mention) bool {
	from := s.before(old.from, "the el")
	cued := s.cueAt(s.before(from, "date day in out -")) != eitherEnd
	return cued && s.is(from, "from del") && s.linked(old, wanted) && s.within(0, from, "change|move|switch|cambiar|cambia|mover")
}

func (s sentence) readDates(c Context, dates []mention, r *Request) {
	s.assignRoles(dates)
	dates = s.standing(dates)
	s.lendWeek(dates)
	// "The weekend of March 12th" is that date's; the word adds nothing that the guest will not be asked.
	if len(dates) > 1 {
		dates = slices.DeleteFunc(dates, func(m mention) bool { return m.weekend })
	}
	var doubt Doubt
	switch {
	case len(dates) == 0:
		r.Around = s.period(c.Today)
	case slices.ContainsFunc(dates, s.lacksKnownMonth):
		doubt = NoSuchDate
	case len(dates) > 2, len(dates) == 2 && s.is(s.skip(dates[0].to, ","), "or o"), s.is(dates[0].from-1, "or o") && s.at(dates[0].from-2).digits:
		doubt = SeveralDates
	case len(dates) == 2:
		in, out := dates[0], dates[1]
		linked := s.linked(in, out)
		if !linked && (in.role == leaves && out.role != leaves || in.role == eitherEnd && out.role == arrives) {
			in, out = out, in
		}
		if !linked && in.role == arrives && out.role == arrives {
			doubt = SeveralDates
			break
		}
		r.Arrival, r.Departure, doubt = c.stay(in, out, linked)
	default:
		doubt = c.readOneDate(dates[0], r)
	}
	if doubt == "" && len(dates) > 0 {
		s.readNamedNights(dates[0], r)
	}
	if doubt == "" && r.Nights > 0 && r.Arrival != 0 && r.Departure != 0 && int(r.Departure-r.Arrival) != r.Nights {
		doubt = NightsDisagree
	}
	if doubt != "" {
		r.Arrival, r.Departure, r.Nights, r.Doubt = 0, 0, 0, doubt
	}
}

// lacksKnownMonth recognises "el 12 de dicbre", whose month must not be guessed.
func (s sentence) lacksKnownMonth(m mention) bool {
	next := s.word(m.to + 1)
	return m.open() && m.day > 0 && s.is(m.to, "de of") && len(next) > 2 && !known(next) && s.cueAt(m.to+1) == eitherEnd
}

func (c Context) readOneDate(m mention, r *Request) (doubt Doubt) {
	switch {
	case m.weekend:
		if r.Arrival, r.Departure = c.weekendOf(m); r.Nights > 0 {
			r.Departure = 0
		}
	case m.role == leaves || m.role == eitherEnd && c.Asked == AskedDeparture && r.Nights == 0:
		if c.Arrival != 0 {
			r.Departure, doubt = c.departureAfter(c.Arrival, m)
		} else {
			r.Departure, doubt = c.resolve(m, c.searchFrom(m))
		}
	default:
		r.Arrival, doubt = c.resolve(m, c.searchFrom(m))
	}
	return doubt
}

// lendWeek applies "next week" to a weekday that it does not stand beside: "next week, from Tuesday".
func (s sentence) lendWeek(dates []mention) {
	if len(dates) == 0 || !dates[0].open() || dates[0].day != 0 {
		return
	}
	if s.within(0, dates[0].from, nextWeek) {
		dates[0].week = following
	} else if s.within(0, dates[0].from, thisWeek) {
		dates[0].week = current
	}
}

// lengthAt reads "three nights", "a fortnight" or "un par de días" as a number of nights.
func (s sentence) lengthAt(i int) (nights, end int, found bool) {
	n, at, counted := s.quantityAt(i)
	at = s.skip(at, "- more full whole single extra consecutive sola")
	unit := nightsIn[s.word(at)]
	if !counted || unit == 0 || n > 999 || s.at(at).used {
		return 0, i, false
	}
	// "How much a night" and "have a nice day" give no length.
	if s.is(i, "a") && unit == 1 && !s.is(i-1, "for stay staying just only") && i > 0 {
		return 0, i, false
	}
	return n * unit, at + 1, !s.is(at+1, "ago old before after antes despues earlier later") && !s.is(i-1, "hace")
}

// quantityAt reads a number, an article or "a couple of".
func (s sentence) quantityAt(i int) (n, end int, found bool) {
	if end, found := s.phrase(i, "a couple of|couple of|un par de|a couple"); found {
		return 2, end, true
	}
	if s.is(i, "a an un una") && !s.at(i).used {
		return 1, i + 1, true
	}
	n, found = s.count(i)
	return n, i + 1, found
}

// readLength finds the length of the stay, and marks its tokens before dates are looked for.
func (s sentence) readLength(c Context, r *Request) {
	lastEnd, inNights := -1, false
	for i := 0; i < len(s); i++ {
		if m, ahead := s.daysAhead(i, c.Today); ahead {
			i = m.to - 1
			continue
		}
		nights, end, found := s.lengthAt(i)
		if !found {
			continue
		}
		saysNights := s.is(end-1, "night nights noche noches")
		switch {
		case s.denied(i), s.starts(end, "and a half|y media"):
		case s.within(i, end+1, "more|extra|mas") || s.is(i-1, "another extra otra otras"):
			r.MoreNights = nights
		case s.is(end, "less fewer menos"):
			r.MoreNights = -nights
		case s.is(i-1, "or o") && s.at(i-2).number > 0:
			r.Doubt = SeveralDates
			s.use(i-2, i)
		case i == lastEnd+1 && s.is(lastEnd, "and y") && s.is(lastEnd-1, "week weeks semana semanas"):
			r.Nights += nights
		case inNights && !saysNights:
			// "Three nights and four days" is three nights.
		default:
			r.Nights, inNights = nights, saysNights
		}
		s.use(i, end)
		lastEnd, i = end, end-1
	}
	if r.Nights == 0 && s.has("overnight|for the night|the next day|the following day|dia siguiente|just that night|only that night|solo esa noche|una sola|"+
		"just tonight|only tonight|tonight only|just for tonight|only for tonight|night only|solo esta noche|solo por esta noche|solo por hoy") {
		r.Nights = 1
	}
}
