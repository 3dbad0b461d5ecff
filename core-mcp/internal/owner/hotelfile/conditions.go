package hotelfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	// stayKeys are the conditions that any line may have. Lines that price nights may add nightKeys, and those that price guests guestKeys.
	stayKeys = []string{
		"from", "to", "days", "rooms", "package", "minNights", "season", "goesBy", "nights", "daysAhead", "bookedFrom", "bookedBy", "guests", "adults", "with",
	}
	nightKeys = append(slices.Clone(stayKeys), "nightOfStay")
	guestKeys = append(slices.Clone(nightKeys), "ages", "place", "child")
)

// conditional reads an entry that has some keys of its own and some conditions.
func (v value) conditional(conditions []string, own ...string) (object, hotel.Scope) {
	o, r := v.object(slices.Concat(own, conditions)...), v.r
	o.noBlanks(conditions...)
	scope := hotel.Scope{
		From: o.get("from").day(), To: o.get("to").day(),
		Days:      each(o.get("days").filled(), 7, value.weekday),
		Rooms:     r.kindIDs.referAll(o.get("rooms").filled(), hotel.MaxRooms, "roomId", "rooms"),
		Packages:  r.packageIDs.referAll(o.get("package").filled(), maxPackages, "packageId", "packages"),
		MinNights: o.get("minNights").within(hotel.RuleNights),
		Condition: hotel.Condition{
			Seasons: r.seasonsNamed(o.get("season")),
			GoesBy: hotel.GoesBy(o.get("goesBy").choice("",
				string(hotel.ByArrival), string(hotel.ByAnyNight), string(hotel.ByEveryNight), string(hotel.ByFirstNight))),
			NightOfStay: o.get("nightOfStay").between(1, hotel.MaxNights),
			DaysAhead:   o.get("daysAhead").between(0, maxHorizon),
			BookedFrom:  o.get("bookedFrom").day(), BookedBy: o.get("bookedBy").day(),
			Guests: o.get("guests").between(1, hotel.Capacities.Most), Adults: o.get("adults").between(1, hotel.Capacities.Most),
			With:  r.optionalExtras.refer(o.get("with"), "optionalExtra", "extras"),
			Ages:  o.get("ages").ages(),
			Place: o.get("place").between(1, hotel.Capacities.Most), Child: o.get("child").between(1, hotel.Capacities.Most),
		},
	}
	if nights := o.get("nights").between(1, hotel.MaxNights); nights != nil {
		if scope.MinNights > 0 {
			o.get("nights").fault("onlyOne", "first", "nights", "second", "minNights")
		}
		scope.MinNights, scope.LongestStay = nights.Least, nights.Most%hotel.NoLimit
	}
	if scope.EndsBeforeStart() {
		o.get("to").fault("endsBeforeStart", "to", scope.To, "from", scope.From)
	}
	if scope.GoesBy == hotel.ByFirstNight && (!o.get("per").present() || !slices.Contains(own, "part")) {
		o.get("goesBy").fault("firstNightAlone")
	}
	return o, scope
}

// noBlanks is for keys whose default would be costly if they were left blank by mistake:
// a line for every date, an offer for everybody, a person's price for the room.
func (o object) noBlanks(keys ...string) {
	for _, key := range keys {
		if field := o.get(key); field.node != nil && !field.present() && field.node.Value == "" && field.node.Column > 0 {
			field.miswritten("this has no value. Fill it in, or remove the key")
		}
	}
}

// between reads "2", "1-3" or "4+", or returns nil.
func (v value) between(least, most int) *hotel.Range {
	text, ok := v.scalar()
	if !ok {
		return nil
	}
	var r hotel.Range
	switch err := r.UnmarshalText([]byte(text)); {
	case err != nil:
		v.fault("notARange", "given", text)
	case r.Most < r.Least:
		v.fault("backwards", "given", text)
	case r.Least < least || r.Least > most || r.Most > most && r.Most != hotel.NoLimit:
		v.fault("outOfRange", "given", text, "least", least, "most", most)
	default:
		return &r
	}
	return nil
}

func (v value) ages() *hotel.Range {
	ages := v.between(0, 150)
	if ages != nil && (ages.Least > hotel.GrownUp || ages.Most > hotel.GrownUp && ages.Most != hotel.NoLimit) {
		v.fault("adultAges", "oldest", hotel.AssumedChildAge, "given", ages, "adult", hotel.GrownUp)
	}
	return ages
}

func (r *reader) seasonsNamed(list value) (seasons []hotel.Season) {
	for _, id := range r.seasonIDs.referAll(list.filled(), maxSeasons, "season", "seasons") {
		if at := slices.IndexFunc(r.hotel.Seasons, func(s hotel.Season) bool { return s.ID == id }); at >= 0 {
			seasons = append(seasons, r.hotel.Seasons[at])
			before := r.seasonDates
			if r.seasonDates += len(r.hotel.Seasons[at].Periods); before <= maxSeasonDates && r.seasonDates > maxSeasonDates {
				list.fault("tooManySeasonDates", "most", maxSeasonDates)
			}
		}
	}
	return seasons
}

func (r *reader) seasons(section value) []hotel.Season {
	type placed struct {
		hotel.Period
		season string
		at     value
	}
	var all []placed
	return each(section, maxSeasons, func(item value) hotel.Season {
		o := item.object("id", "dates")
		season := hotel.Season{ID: o.need("id").id()}
		r.seasonIDs.declare(o.get("id"), "season", season.ID, strings.ToLower(season.ID))
		each(o.need("dates").filled(), maxWords, func(date value) bool {
			text := date.text(hotel.MaxName)
			if text != "" && !strings.ContainsAny(text, "0123456789") {
				season.Days = append(season.Days, date.weekday())
				return true
			}
			period := date.period(text)
			for _, other := range all {
				if day, shared := changeover(period, other.Period); shared && other.season != season.ID {
					date.fault("seasonsShareNight", "night", day, "season", season.ID, "other", other.season, "line", other.at.line)
				}
			}
			season.Periods, all = append(season.Periods, period), append(all, placed{period, season.ID, date})
			return true
		})
		return season
	})
}

// changeover is the one night that two longer periods share because one ends on the date that the other begins.
func changeover(a, b hotel.Period) (night locale.Phrase, shared bool) {
	if a.Yearly != b.Yearly || a.From == a.To || b.From == b.To {
		return night, false
	}
	if b.To == a.From {
		a, b = b, a
	}
	if a.To != b.From || a.To == 0 {
		return night, false
	}
	return locale.NewPhrase("file.night", "period", a), true
}

const yearlyLayout = "2 Jan"

func periodDay(day hotel.Day, yearly bool) string {
	if yearly {
		return day.Time().Format(yearlyLayout)
	}
	return day.String()
}

var periodSeparator = regexp.MustCompile(` +(?:to|-|–) +| *– *`)

// period reads one night, or the first and the last. Dates with no year are meant for every year.
func (v value) period(text string) (period hotel.Period) {
	ends := periodSeparator.Split(text, 2)
	var yearly [2]bool
	for i, day := range []*hotel.Day{&period.From, &period.To} {
		end := ends[min(i, len(ends)-1)]
		year := " " + strconv.Itoa(hotel.AnyYear)
		if t, ok := parseTime(end+year, time.UTC, "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"); ok {
			*day, yearly[i] = hotel.DayOf(t), true
		} else if *day = v.dayIn(end); *day == 0 {
			return hotel.Period{}
		}
	}
	switch period.Yearly = yearly[0]; {
	case yearly[0] != yearly[1]:
		v.fault("oneYear", "given", text)
	case !period.Yearly && period.To < period.From:
		v.fault("beforeFirstNight", "to", period.To, "from", period.From)
	}
	return period
}

var unitForm = regexp.MustCompile(`^(person)?(?:and)?(?:(\d{1,3})?(night|week)s?|stay)?$`)

// ParsePer reads a unit, in any capitals and with or without spaces.
func ParsePer(text string) (per hotel.Per, ok bool) {
	form := unitForm.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if form == nil || form[0] == "" {
		return "", false
	}
	count, _ := strconv.Atoi(cmp.Or(form[2], "1"))
	nights := count * map[string]int{"night": 1, "week": hotel.NightsPerWeek}[form[3]]
	return hotel.Unit(form[1] != "", nights), form[3] == "" || hotel.RuleNights.Has(nights) && nights > 0
}

func (v value) per(fallback hotel.Per) hotel.Per {
	text := v.text(hotel.MaxName)
	if text == "" {
		return fallback
	}
	if per, ok := ParsePer(text); ok {
		return per
	}
	units := []string{"stay", "night", "week", "person", "personNight", "personWeek"}
	v.fault("notAChoice", "given", text, "advice", advice(v.r.meant(text, units), locale.NewPhrase("file.chooseUnit", "choices", units)))
	return fallback
}

var nightParts = []string{hotel.PartRoom, hotel.PartGuests, hotel.PartBoard, hotel.PartNights}

// parts reads the names of parts of a price.
func (v value) parts(choices ...string) []string {
	return each(v.filled(), maxWords, func(item value) string { return item.choice(choices[0], choices...) })
}

// without refuses the keys that mean nothing beside what a line has. why is as fault takes it.
func (o object) without(why string, keys ...string) {
	for _, key := range keys {
		if o.get(key).present() {
			o.get(key).fault(why)
		}
	}
}
