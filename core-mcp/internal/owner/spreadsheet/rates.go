package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	rateFrom = &column{required: true, holds: dateColumn, fillers: dateFillerWords, names: `from, date from, from date, valid from, start,
		start date, first night, begin, desde, válida desde, fecha desde, inicio, fecha inicio, fecha inicial, válido desde, primera noche`}
	rateTo = &column{required: true, holds: dateColumn, fillers: dateFillerWords, names: `to, date to, to date, valid to, valid until, until,
		till, through, end, end date, last night, hasta, válida hasta, final, fecha hasta, fin, fecha fin, fecha final, válido hasta, última noche`}
	ratePrice = &column{required: true, or: ratePercent, holds: amountColumn, fillers: priceFillers, names: `price, price night, nightly rate,
		nightly price, rate night, room rate, precio, precio noche, importe, pvp, amount, rate, tarifa, tarifa noche`}
	rateDays    = &column{names: "days, weekdays, days week, day week, day, días, días semana, día semana, día"}
	rateRooms   = &column{names: "rooms, room, room type, room types, type, kind, category, habitaciones, habitación, tipo habitación, tipo, categoría"}
	ratePackage = &column{names: "package, rate plan, plan, board, meal plan, paquete, régimen, plan tarifario"}
	ratePercent = &column{names: "percent, percentage, porcentaje"}
	// rateFromNights narrows a line to long stays, where rateMinStay refuses short ones.
	rateFromNights = &column{names: "from nights, a partir noches"}
	rateMinStay    = &column{names: `minimum stay, min stay, min nights, minimum nights, min los, estancia mínima, estancia mín, noches mínimas,
		mínimo noches, mín noches`}

	ratesLayout = &layout{
		years:   hotel.Years,
		titles:  "rates, prices, price list, tarifas, precios",
		columns: []*column{rateFrom, rateTo, ratePrice, rateDays, rateRooms, ratePackage, ratePercent, rateFromNights, rateMinStay, currencyColumn},
	}

	everyWords = wordSet(`any, all, always, all days, every day, daily, all rooms, todos, todas, todos los días, todas las habitaciones,
		cualquiera, siempre, diario`)
	dayRange   = regexp.MustCompile(`\s*(?:[-–—]|\.\.|\b(?:to|through|thru|al?|hasta)\b)\s*`)
	dayList    = regexp.MustCompile(`[\s,;|/+&.]+`)
	dayFillers = wordSet(", and, y, de, from, night, nights")

	spanishInitial = regexp.MustCompile(`\b[lxjvd]\b`)
	sharedInitial  = regexp.MustCompile(`\b[ms]\b`)
)

// ReadRates gives the hotel with the table's lines in place of those of its file. Those of staff stay.
func ReadRates(from io.Reader, h *hotel.Hotel, options Options) (Revision, error) {
	if err := checkTableHolds(h); err != nil {
		return Revision{}, err
	}
	t, err := open(from, ratesLayout, h, options)
	if err != nil {
		return Revision{}, err
	}
	if len(t.rows) > hotel.MaxLines {
		return Revision{}, fmt.Errorf("the table has more than %d rates", hotel.MaxLines)
	}
	t.noteIgnored(t.spareColumns())
	names := newRoomNames(h)
	var rates []hotel.Rate
	var minStays []hotel.Restriction
	for _, row := range t.rows {
		rate := row.rate(names)
		rates = append(rates, rate)
		if nights := row.within(rateMinStay, hotel.RuleNights); nights > 1 {
			if rate.Change < 0 {
				row.fail(rateMinStay, "this would refuse shorter stays; for a discount on long stays, name the column %q", rateFromNights.name())
			}
			minStays = append(minStays, hotel.Restriction{Scope: rate.Scope, MinStay: nights})
		}
	}
	if err := t.faults.err(); err != nil {
		return Revision{}, err
	}
	byStaff := slices.DeleteFunc(slices.Clone(h.Rates), func(r hotel.Rate) bool { return r.StaffID == 0 })
	if len(rates) == 0 && len(byStaff) < len(h.Rates) {
		return Revision{}, errors.New("the table has a header but no rates; to remove every rate, import a hotel file with \"rates: []\"")
	}
	t.noteIdleRates(rates)

	revised := *h
	revised.Rates = append(rates, byStaff...)
	if t.has(rateMinStay) {
		revised.Restrictions = append(minStays, slices.DeleteFunc(slices.Clone(h.Restrictions), func(r hotel.Restriction) bool {
			return beyondTable(r.Scope) == "" && reflect.DeepEqual(r, hotel.Restriction{Scope: r.Scope, MinStay: r.MinStay})
		})...)
		t.note("The column %s replaces the hotel file's minimum stays.", quote(t.header.cell(rateMinStay)))
	}
	return Revision{Hotel: &revised, Notes: t.notes}, revised.Prepare()
}

func (r record) rate(names roomNames) hotel.Rate {
	r.checkCurrency()
	rate := hotel.Rate{Price: r.price(ratePrice), Change: r.percent(), Scope: hotel.Scope{
		From: r.openDate(rateFrom), To: r.openDate(rateTo),
		Days: r.weekdays(), Rooms: r.rateKinds(names),
		MinNights: r.within(rateFromNights, hotel.RuleNights),
	}}
	if rate.EndsBeforeStart() {
		r.fail(rateTo, "%s is before the first night, %s", rate.To, rate.From)
	}
	switch price, percent := r.filled(ratePrice) != "", r.filled(ratePercent) != ""; {
	case price && percent:
		r.fail(ratePercent, "a row has a price or a percent, not both")
	case !price && !percent:
		r.fail(ratePrice, "the price is empty")
	case isFree(rate.Price) && !slices.ContainsFunc(r.hotel.Rates, func(r hotel.Rate) bool { return isFree(r.Price) }):
		r.fail(ratePrice, "a price of 0 would give the room away; to close these nights, use stopSell in the hotel file")
	}
	if pkg := r.namedPackage(ratePackage, everyWords); pkg != nil {
		rate.Packages = []string{pkg.ID}
	}
	return rate
}

// isFree is how price lists mark a closed season. Only a hotel whose file has such a line can mean it.
func isFree(price hotel.Price) bool { return len(price) > 0 && price[0].Amount == 0 }

func (r record) openDate(c *column) hotel.Day {
	if everyWords[key(r.cell(c))] {
		return 0
	}
	day, _ := r.date(c)
	return day
}

func (r record) percent() hotel.Factor {
	text := r.filled(ratePercent)
	if text == "" {
		return 0
	}
	value, err := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", ".", "%", "", " ", "").Replace(plain(text)), 64)
	// A workbook stores 15% as 0.15.
	if r.IsPercent(r.at[ratePercent]) {
		value *= 100
	}
	change, ok := hotel.RatePercents.Percent(value)
	if err != nil || !ok {
		r.fail(ratePercent, "%s is not a percent from %d to %d", quote(text), hotel.RatePercents.Least, hotel.RatePercents.Most)
	}
	return change
}

func (r record) weekdays() []time.Weekday {
	text := r.text(rateDays, hotel.MaxName)
	if key(text) == "" || everyWords[key(text)] {
		return nil
	}
	days, ok := parseWeekdays(text)
	if !ok {
		r.fail(rateDays, "%s is not a list of nights of the week; name them like \"fri, sat\" or \"mon-thu\"", quote(text))
	}
	return days
}

// parseWeekdays reads "fri, sat" and "lunes a jueves". It refuses "weekend", since hotels differ on its nights.
func parseWeekdays(text string) (days []time.Weekday, ok bool) {
	spaced := strings.Map(func(r rune) rune {
		if folded := []rune(hotel.Fold(string(r))); len(folded) == 1 {
			return folded[0]
		}
		return r
	}, plain(text))
	// M and S are martes and sábado only beside a letter that starts no English day.
	if spanishInitial.MatchString(spaced) {
		spaced = sharedInitial.ReplaceAllStringFunc(spaced, func(letter string) string { return map[string]string{"m": "martes", "s": "sab"}[letter] })
	}
	for _, item := range dayList.Split(dayRange.ReplaceAllString(strings.ReplaceAll(spaced, ".-", "-"), "-"), -1) {
		if dayFillers[key(item)] {
			continue
		}
		firstName, lastName, isRange := strings.Cut(item, "-")
		if !isRange {
			lastName = firstName
		}
		first, firstKnown := weekdayNames[firstName]
		last, lastKnown := weekdayNames[lastName]
		if !firstKnown || !lastKnown {
			return nil, false
		}
		for step := range (last-first+7)%7 + 1 {
			if day := time.Weekday((first + step) % 7); !slices.Contains(days, day) {
				days = append(days, day)
			}
		}
	}
	return days, len(days) > 0
}

// rateKinds refuses some of a kind's rooms without the others, since a kind has one price.
func (r record) rateKinds(names roomNames) []string {
	if text := r.cell(rateRooms); everyWords[key(text)] && !names.known(text) {
		return nil
	}
	var ids, numbers []string
	for _, item := range r.list(rateRooms, names.known) {
		if parts := trailingZeros.FindStringSubmatch(item); parts != nil && !names.known(item) {
			item = parts[1]
		}
		number, kinds := names.find(item, true)
		if kinds == nil {
			r.fail(rateRooms, "%s", names.unknown(item))
		}
		for _, kind := range kinds {
			if !slices.Contains(ids, kind.ID) {
				ids = append(ids, kind.ID)
			}
			if number == "" {
				numbers = append(numbers, kind.Numbers...)
			}
		}
		numbers = append(numbers, number)
	}
	for _, id := range ids {
		kind := r.hotel.Kind(id)
		if at := slices.IndexFunc(kind.Numbers, func(number string) bool { return !slices.Contains(numbers, number) }); at >= 0 {
			r.fail(rateRooms, "room %s is not listed, but is sold at one price with the other rooms of %s; write %q for all of them",
				kind.Numbers[at], quote(kind.Name), id)
		}
	}
	return ids
}

// noteIdleRates warns of the rule that surprises most: a room's own rate beats a price that names no room.
func (t *table) noteIdleRates(rates []hotel.Rate) {
	general := slices.IndexFunc(rates, func(r hotel.Rate) bool { return r.Price != nil && len(r.Rooms) == 0 })
	own := slices.IndexFunc(t.hotel.Kinds, func(k hotel.Kind) bool { return k.Rate != nil })
	if general >= 0 && own >= 0 {
		t.note("Row %d names no room, so it does not apply to rooms with a rate of their own, such as %s. Name them in a column \"rooms\" if it should.",
			t.rows[general].Number, quote(t.hotel.Kinds[own].Name))
	}
}

// checkTableHolds refuses a hotel with a rate that a table would misstate. Keeping such a line beside the table's would not do,
// since the order of the lines decides which price wins.
func checkTableHolds(h *hotel.Hotel) error {
	for i, rate := range h.Rates {
		what := beyondTable(rate.Scope)
		switch {
		case rate.StaffID != 0:
			continue
		case rate.Per != "" && rate.Per != hotel.PerNight:
			what = "a unit (per: " + string(rate.Per) + ")"
		case rate.Amount != 0:
			what = "an amount on or off"
		case len(rate.Of) > 0:
			what = "a part of the price (of)"
		}
		if what == "" {
			continue
		}
		where := fmt.Sprintf("rate %d", i+1)
		if lines := h.FileLines["rates"]; i < len(lines) {
			where = fmt.Sprintf("the rate on line %d", lines[i])
		}
		return fmt.Errorf("%s of the hotel file has %s, which a table of rates cannot hold. "+
			"Change this hotel's rates in its file: `gauvendi-core export hotel` prints it", where, what)
	}
	return nil
}

// beyondTable names what a scope has that no column says, or is "".
func beyondTable(scope hotel.Scope) string {
	switch {
	case len(scope.Seasons) > 0:
		return "a season"
	case len(scope.Packages) > 1:
		return "several packages"
	case !reflect.ValueOf(scope.Condition).IsZero():
		return "a condition other than from, to, days, rooms, package and minNights"
	}
	return ""
}

// WriteRates writes the lines of the hotel file, as ReadRates reads them.
func WriteRates(to io.Writer, h *hotel.Hotel) error {
	if err := checkTableHolds(h); err != nil {
		return err
	}
	out := newWriter(to, rateFrom, rateTo, ratePrice, rateDays, rateRooms, ratePackage, ratePercent, rateFromNights)
	date := func(day hotel.Day) string {
		if day == 0 {
			return "any" // Not empty, so that a date left out by mistake is still a fault.
		}
		return day.String()
	}
	for _, rate := range h.Rates {
		if rate.StaffID != 0 {
			continue
		}
		days := commaList(rate.Days, func(day time.Weekday) string { return strings.ToLower(day.String()[:3]) })
		var percent, nights string
		if rate.Price == nil {
			percent = rate.Change.Percent()
		}
		if rate.MinNights > 0 {
			nights = strconv.Itoa(rate.MinNights)
		}
		out.Row(date(rate.From), date(rate.To), priceText(h.Currency, rate.Price), days,
			strings.Join(rate.Rooms, ", "), strings.Join(rate.Packages, ", "), percent, nights)
	}
	return out.Close()
}
