package spreadsheet

import (
	"errors"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	DayFirst   = "dmy"
	MonthFirst = "mdy"

	maxDateText = 60
)

// A stay outside bookingYears is a typo.
var bookingYears = hotel.Range{Least: 1990, Most: 2199}

var (
	errNoDate        error = locale.NewPhrase("table.noDate")
	errNoSuchDate    error = locale.NewPhrase("table.noSuchDate")
	errAmbiguousDate       = &Question{locale.NewPhrase("table.dayOrMonth"),
		Remedy{Option: "dateOrder", flags: "; add --date-order dmy (day first) or --date-order mdy (month first)"}}

	timeOfDay  = regexp.MustCompile(`(?i)(?:T|,?\s+)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?\s?m\.?|h)?\s*(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?$`)
	dateNumber = regexp.MustCompile(`^(\d{5})(?:[.,]\d+)?$`)
	dateParts  = regexp.MustCompile(`\d+|\pL+`)

	dateWords  = listOf("cells", "date")
	monthNames = numbered(1, func(g glossary) []string { return g.Months })
)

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
		return 0, locale.NewPhrase("table.notBetween", "min", s.years.Least, "max", s.years.Most)
	}
	return day, err
}

func (s dateStyle) parseAnyYear(text string) (hotel.Day, error) {
	if day, err := hotel.ParseDay(text); err == nil {
		return day, nil
	}
	if len(text) > maxDateText {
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
	parts := slices.DeleteFunc(dateParts.FindAllString(hotel.Fold(text), -1), func(part string) bool { return dateWords()[part] })
	// "mar" is March, or a Tuesday before a whole date.
	if len(parts) == 4 {
		if _, weekday := anyWeekday()[parts[0]]; weekday {
			parts = parts[1:]
		}
	}
	for _, part := range parts {
		switch {
		case hasDigit(part):
			numbers = append(numbers, part)
		case monthNames()[part] == 0 || month != "":
			return nil, ""
		default:
			month = strconv.Itoa(monthNames()[part])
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

// findDateOrder lets one date that can be read only one way, such as 24/12/2027, settle all the others.
func (t *table) findDateOrder() {
	style, columns := &t.dates, t.columnsOf(dateColumn)
	if style.order != "" {
		return
	}
	dayFirst, monthFirst := *style, *style
	dayFirst.order, monthFirst.order = DayFirst, MonthFirst
	var witness locale.Phrase
	dotted, undotted := false, false
	for column, row := range t.cellsOf(columns) {
		for _, text := range t.datesIn(column, row.cell(column)) {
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
				style.order, witness = order, locale.NewPhrase("table.inRow", "cell", quote(text), "row", row.Number)
			} else if style.order != order {
				row.fail(column, locale.NewPhrase("table.otherOrder", "cell", quote(text), "other", witness))
				style.order, t.asked[errAmbiguousDate] = "", true
				return
			}
		}
	}
	switch {
	case style.order != "":
	case dotted && !undotted:
		// No country writes the month first with dots.
		t.note(locale.NewPhrase("table.dotted"))
		style.order = DayFirst
	case undotted && t.layout.dateOrders != nil:
		if orders := t.layout.dateOrders(t); len(orders) == 1 {
			style.order = orders[0]
		}
	}
}

func (t *table) cellsOf(columns []*column) iter.Seq2[*column, record] {
	return func(yield func(*column, record) bool) {
		for _, row := range t.rows {
			for _, c := range columns {
				if !yield(c, row) {
					return
				}
			}
		}
	}
}

func (t *table) isDate(text string) bool {
	if !hasDigit(text) {
		return false
	}
	_, err := t.dates.parse(text)
	return err == nil || errors.Is(err, errAmbiguousDate)
}

var (
	periodJoint = regexp.MustCompile(`[-–—]|\pL+`)
	lastYear    = regexp.MustCompile(`\D(\d{4})$`)
)

// ends are the two dates of "1.3.2027 - 31.5.2027", or nil.
func (t *table) ends(period string) []string {
	if period = strings.TrimSpace(unbracketed(period)); len(period) > 2*maxDateText {
		return nil
	}
	for _, joint := range periodJoint.FindAllStringIndex(period, -1) {
		from, word, to := strings.TrimSpace(period[:joint[0]]), period[joint[0]:joint[1]], strings.TrimSpace(period[joint[1]:])
		if key(word) != "" && !throughWords.has(word) || !t.isDate(to) {
			continue
		}
		if from = t.withYear(from, to); t.isDate(from) {
			return []string{from, to}
		}
	}
	return nil
}

// withYear completes the start of "1 March - 31 May 2027", and that of "20.12. - 06.01.2028" with the year before.
func (t *table) withYear(from, to string) string {
	year := lastYear.FindStringSubmatch(to)
	if year == nil || t.isDate(from) {
		return from
	}
	first, _ := t.dates.parse(from + " " + year[1])
	if last, err := t.dates.parse(to); err == nil && first > last {
		return from + " " + strconv.Itoa(count(year[1])-1)
	}
	return from + " " + year[1]
}

func (t *table) datesIn(c *column, cell string) []string {
	if c.twoDates {
		return t.ends(cell)
	}
	return []string{cell}
}

func (r record) date(c *column) (day hotel.Day, ok bool) {
	return r.dateIn(c, r.filled(c))
}

func (r record) dateIn(c *column, text string) (day hotel.Day, ok bool) {
	if text == "" {
		return 0, false
	}
	day, err := r.dates.parse(text)
	if errors.Is(err, errNoSuchDate) && r.options.DateOrder != "" {
		err = &Question{err, Remedy{Option: "dateOrder", flags: " with --date-order " + r.options.DateOrder}}
	}
	if err != nil {
		r.unreadable(c, text, err)
	}
	return day, err == nil
}
