package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	DayFirst   = "dmy"
	MonthFirst = "mdy"
)

// A stay outside bookingYears is a slip of the finger.
var bookingYears = hotel.Range{Least: 1990, Most: 2199}

var (
	errNoDate        = errors.New("is not a date; write it like 2027-12-24")
	errNoSuchDate    = errors.New("is not a day of the calendar")
	errAmbiguousDate = errors.New("could have the day or the month first; add --date-order dmy (day first) or --date-order mdy (month first)")

	timeOfDay  = regexp.MustCompile(`(?i)(?:T|,?\s+)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?\s?m\.?|h)?\s*(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?$`)
	dateNumber = regexp.MustCompile(`^(\d{5})(?:[.,]\d+)?$`)
	dateParts  = regexp.MustCompile(`\d+|\pL+`)

	dateFillers = wordSet("de, del, of, the, st, nd, rd, th, o")
	monthNames  = numbered(1, "january, jan, enero, ene", "february, feb, febrero", "march, mar, marzo", "april, apr, abril, abr",
		"may, mayo", "june, jun, junio", "july, jul, julio", "august, aug, agosto, ago", "september, sep, sept, septiembre, setiembre, set",
		"october, oct, octubre", "november, nov, noviembre", "december, dec, diciembre, dic")
	weekdayNames = numbered(0, "sunday, sundays, sun, su, domingo, domingos, dom, do, d", "monday, mondays, mon, mo, lunes, lun, lu, l",
		"tuesday, tuesdays, tue, tues, tu, martes, mar, ma", "wednesday, wednesdays, wed, we, miércoles, mié, mi, x",
		"thursday, thursdays, thu, thur, thurs, th, jueves, jue, ju, j", "friday, fridays, fri, fr, viernes, vie, vi, v",
		"saturday, saturdays, sat, sa, sábado, sábados, sáb")
)

func numbered(first int, lists ...string) map[string]int {
	numbers := map[string]int{}
	for i, list := range lists {
		for word := range wordSet(list) {
			numbers[word] = first + i
		}
	}
	return numbers
}

// dateStyle is how one file writes its dates.
type dateStyle struct {
	order    string
	years    hotel.Range
	from1904 bool
	zone     *time.Location
}

func (s dateStyle) parse(text string) (hotel.Day, error) {
	day, err := s.parseAnyYear(plain(text))
	if err == nil && !s.years.HasDay(day) {
		return 0, fmt.Errorf("is not between %d and %d", s.years.Least, s.years.Most)
	}
	return day, err
}

func (s dateStyle) parseAnyYear(text string) (hotel.Day, error) {
	if day, err := hotel.ParseDay(text); err == nil {
		return day, nil
	}
	if len(text) > 60 {
		return 0, errNoDate
	}
	if number := dateNumber.FindStringSubmatch(text); number != nil {
		days, _ := strconv.Atoi(number[1])
		if s.from1904 {
			return hotel.Date(1904, 1, 1+days), nil
		}
		return hotel.Date(1899, 12, 30+days), nil
	}
	// Midnight with an offset is how programs write a plain date. Any other instant has its date at the hotel.
	for _, form := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		if instant, err := time.Parse(form, strings.Replace(text, " ", "T", 1)); err == nil && instant.Hour()+instant.Minute() > 0 {
			return hotel.DayOf(instant.In(s.zone)), nil
		}
	}
	numbers, month := splitDate(timeOfDay.ReplaceAllString(text, ""))
	switch {
	case month != "" && len(numbers) == 2 && len(numbers[0]) == 4:
		return calendarDay(numbers[0], month, numbers[1])
	case month != "" && len(numbers) == 2:
		return calendarDay(numbers[1], month, numbers[0])
	case month == "" && len(numbers) == 1 && len(numbers[0]) == 8:
		return calendarDay(numbers[0][:4], numbers[0][4:6], numbers[0][6:])
	case month != "" || len(numbers) != 3:
		return 0, errNoDate
	case len(numbers[0]) == 4:
		return calendarDay(numbers[0], numbers[1], numbers[2])
	}
	return s.inOrder(numbers[0], numbers[1], numbers[2])
}

// splitDate finds a date's numbers, and the number of a month that it names.
func splitDate(text string) (numbers []string, month string) {
	parts := slices.DeleteFunc(dateParts.FindAllString(hotel.Fold(text), -1), func(part string) bool { return dateFillers[part] })
	// "mar" is March, or a Tuesday before a whole date.
	if len(parts) == 4 {
		if _, weekday := weekdayNames[parts[0]]; weekday {
			parts = parts[1:]
		}
	}
	for _, part := range parts {
		switch {
		case hasDigit(part):
			numbers = append(numbers, part)
		case monthNames[part] == 0 || month != "":
			return nil, ""
		default:
			month = strconv.Itoa(monthNames[part])
		}
	}
	return numbers, month
}

func (s dateStyle) inOrder(first, second, year string) (hotel.Day, error) {
	dayFirst, dayErr := calendarDay(year, second, first)
	monthFirst, monthErr := calendarDay(year, first, second)
	switch {
	case s.order == DayFirst:
		return dayFirst, dayErr
	case s.order == MonthFirst, dayErr != nil:
		return monthFirst, monthErr
	case monthErr != nil, dayFirst == monthFirst:
		return dayFirst, nil
	}
	return 0, errAmbiguousDate
}

func calendarDay(yearText, monthText, dayText string) (hotel.Day, error) {
	if (len(yearText) != 2 && len(yearText) != 4) || len(monthText) > 2 || len(dayText) > 2 {
		return 0, errNoDate
	}
	year, _ := strconv.Atoi(yearText)
	month, _ := strconv.Atoi(monthText)
	day, _ := strconv.Atoi(dayText)
	if len(yearText) == 2 {
		year += 2000
	}
	date := hotel.Date(year, time.Month(month), day)
	if _, m, d := date.Time().Date(); int(m) != month || d != day {
		return 0, errNoSuchDate
	}
	return date, nil
}

var dottedDate = regexp.MustCompile(`^\d\d?\. ?\d\d?\. ?\d\d`)

// findDateStyle lets one date that can be read only one way, such as 24/12/2027, settle all the others.
func (t *table) findDateStyle(columns []*column, years hotel.Range) dateStyle {
	style := dateStyle{order: t.options.DateOrder, years: years, from1904: t.sheet.From1904, zone: t.hotel.Zone()}
	if style.order != "" {
		return style
	}
	dayFirst, monthFirst := style, style
	dayFirst.order, monthFirst.order = DayFirst, MonthFirst
	var witness string
	dotted, undotted := false, false
	for _, row := range t.rows {
		for _, column := range columns {
			text := row.cell(column)
			asDay, dayErr := dayFirst.parse(text)
			asMonth, monthErr := monthFirst.parse(text)
			order := DayFirst
			switch {
			case (dayErr == nil) == (monthErr == nil):
				if asDay != asMonth {
					dots := dottedDate.MatchString(text)
					dotted, undotted = dotted || dots, undotted || !dots
				}
				continue
			case dayErr != nil:
				order = MonthFirst
			}
			if style.order == "" {
				style.order, witness = order, fmt.Sprint(quote(text), " in row ", row.Number)
			} else if style.order != order {
				row.fail(column, "%s has day and month the other way round than %s; write all dates the same way", quote(text), witness)
				style.order, t.asked[errAmbiguousDate] = "", true
				return style
			}
		}
	}
	// No country writes the month first with dots.
	if style.order == "" && dotted && !undotted {
		t.note("Dates with dots were read as day.month.year.")
		style.order = DayFirst
	}
	return style
}

func (r record) date(c *column) (day hotel.Day, ok bool) {
	text := r.filled(c)
	if text == "" {
		return 0, false
	}
	day, err := r.dates.parse(text)
	if errors.Is(err, errNoSuchDate) && r.options.DateOrder != "" {
		err = fmt.Errorf("%w with --date-order %s", err, r.options.DateOrder)
	}
	if err != nil {
		r.unreadable(c, text, err)
	}
	return day, err == nil
}
