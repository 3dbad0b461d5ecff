package openinghours

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// MaxLength is the most characters that Parse reads, as in OpenStreetMap.
const MaxLength = 255

const example = `"Mo-Fr 09:00-18:00; Sa 10:00-14:00"`

var (
	tokenPattern = regexp.MustCompile(`24/7|[0-9][0-9:.]*\pL*|\pL+|\S`)
	timePattern  = regexp.MustCompile(`^([0-9]{1,2}):([0-5][0-9])$`)
	monthPattern = regexp.MustCompile(`(?i)^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week|easter|[0-9]{4}$)`)
	// Word processors turn a hyphen into a dash, and a space into one that does not break.
	typography = strings.NewReplacer("–", "-", "—", "-", "\u00a0", " ")
)

// rule is what stands between two separators. Nil times mean all day.
type rule struct {
	days  []time.Weekday
	times []span
	off   bool
	// adds is true after a comma, where a rule leaves its days' earlier hours in place.
	adds bool
}

// Parse reads opening hours such as "Mo-Fr 09:00-18:00; Sa 10:00-14:00". It
// refuses what it could not honour (holidays, months, sunset) and says what to write instead.
func Parse(text string) (Hours, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return Hours{}, fmt.Errorf("opening hours can be at most %d characters long", MaxLength)
	}
	r := reader{tokens: tokenPattern.FindAllString(typography.Replace(text), -1)}
	if len(r.tokens) == 0 {
		return Hours{}, errors.New("the opening hours are empty: write them like " + example)
	}
	var hours Hours
	for adds := false; r.peek(0) != ""; {
		next, err := r.rule()
		if err != nil {
			return Hours{}, err
		}
		next.adds = adds
		hours.apply(next)
		if adds = r.take(","); !adds && !r.take(";") && r.peek(0) != "" {
			return Hours{}, r.unexpected(`";" before the next rule`)
		}
	}
	return hours, nil
}

type reader struct{ tokens []string }

func (r *reader) peek(ahead int) string {
	if ahead < len(r.tokens) {
		return r.tokens[ahead]
	}
	return ""
}

func (r *reader) take(token string) bool {
	if !strings.EqualFold(r.peek(0), token) {
		return false
	}
	r.tokens = r.tokens[1:]
	return true
}

func (r *reader) rule() (read rule, err error) {
	before := len(r.tokens)
	if !r.take("24/7") {
		if read.days, err = r.days(); err != nil {
			return rule{}, err
		}
		if read.times, err = r.times(); err != nil {
			return rule{}, err
		}
	}
	read.off = r.take("off") || r.take("closed")
	if len(r.tokens) == before {
		return rule{}, r.unexpected("days or times")
	}
	if read.days == nil {
		read.days = dayRange(time.Sunday, time.Saturday)
	}
	return read, nil
}

func (r *reader) days() (days []time.Weekday, err error) {
	for {
		first, ok := r.day()
		if !ok && days == nil {
			return nil, nil
		}
		last := first
		if ok && r.take("-") {
			last, ok = r.day()
		}
		if !ok {
			return nil, r.unexpected("a day")
		}
		days = append(days, dayRange(first, last)...)
		if !r.take(",") {
			slices.Sort(days)
			return slices.Compact(days), nil
		}
	}
}

func (r *reader) day() (time.Weekday, bool) {
	day, ok := dayNamed(r.peek(0))
	return day, ok && r.take(r.peek(0))
}

func dayNamed(token string) (time.Weekday, bool) {
	for day := range time.Saturday + 1 {
		if strings.EqualFold(token, day.String()[:2]) {
			return day, true
		}
	}
	return 0, false
}

func dayRange(first, last time.Weekday) []time.Weekday {
	days := []time.Weekday{first}
	for day := first; day != last; {
		day = (day + 1) % daysPerWeek
		days = append(days, day)
	}
	return days
}

func (r *reader) times() (times []span, err error) {
	for more := startsWithDigit(r.peek(0)); more; more = startsWithDigit(r.peek(1)) && r.take(",") {
		from, err := r.clock(minutesPerDay - 1)
		if err != nil {
			return nil, err
		}
		if !r.take("-") {
			return nil, r.unexpected(`"-" and a closing time`)
		}
		// OpenStreetMap lets 26:00 stand for two in the next morning.
		to, err := r.clock(from + minutesPerDay)
		if err != nil {
			return nil, err
		}
		if to <= from {
			to += minutesPerDay
		}
		times = append(times, span{from, to})
	}
	return times, nil
}

func (r *reader) clock(latest int) (int, error) {
	parts := timePattern.FindStringSubmatch(r.peek(0))
	if parts == nil {
		return 0, r.unexpected("a time")
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	if hour*60+minute > latest {
		return 0, fmt.Errorf("%q is too late a time: a day runs from 00:00 to 24:00, and a night is written like 22:00-02:00", parts[0])
	}
	r.tokens = r.tokens[1:]
	return hour*60 + minute, nil
}

func startsWithDigit(token string) bool {
	return token != "" && token[0] >= '0' && token[0] <= '9'
}

// unexpected explains the next token, which is not what was wanted.
func (r *reader) unexpected(wanted string) error {
	token := r.peek(0)
	lower := strings.ToLower(token)
	_, isDay := dayNamed(token)
	switch {
	case token == "":
		return fmt.Errorf("the opening hours end too soon: %s should follow, as in %s", wanted, example)
	case lower == "ph" || lower == "sh":
		return fmt.Errorf("holidays (%q) are not supported in opening hours: give the ordinary week, and mention holidays in the description", token)
	case slices.Contains([]string{"sunrise", "sunset", "dawn", "dusk"}, lower):
		return fmt.Errorf("%q is not supported in opening hours: give a time on the clock, such as 19:30", token)
	case monthPattern.MatchString(token) && lower != "martes":
		return fmt.Errorf("%q looks like a date or a season, which opening hours do not support: give the ordinary week, like %s", token, example)
	case startsWithDigit(token) && token != "24/7" && !timePattern.MatchString(token):
		return fmt.Errorf("%q is not a time: use the 24-hour clock with minutes, like 09:00-18:30", token)
	case utf8.RuneCountInString(token) > 1 && !startsWithDigit(token) && !isDay && lower != "off":
		return fmt.Errorf("%q is not understood in opening hours: the days are Mo Tu We Th Fr Sa Su, as in %s", token, example)
	}
	return fmt.Errorf("the opening hours have %q where %s should be: write them like %s", token, wanted, example)
}
