package spreadsheet

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var (
	rateFrom      = &column{name: "from", required: true, holds: dateColumn, fillers: dateFillers}
	rateLastNight = &column{name: "last night", required: true, holds: dateColumn, fillers: dateFillers}
	rateDeparture = &column{name: "departure", required: true, holds: dateColumn, fillers: dateFillers, unless: rateLastNight}
	ratePeriod    = &column{name: "period", required: true, holds: dateColumn, twoDates: true, unless: rateFrom, fillers: listOf("fillers", "booking"),
		fits: func(t *table, cell string) bool { return t.ends(cell) != nil }}
	rateDate = &column{name: "date", required: true, holds: dateColumn, unless: rateFrom, fits: (*table).isDate}

	ratePrice = &column{name: "price", holds: amountColumn, fillers: priceFillers, units: priceUnits,
		advice: locale.NewPhrase("table.rateUnit")}
	// gridPrice has a heading that says whose price it is.
	gridPrice   = &column{name: "grid price", holds: amountColumn, units: priceUnits, advice: ratePrice.advice, many: true}
	ratePer     = &column{name: "per", fits: func(_ *table, cell string) bool { return unitIn("/"+cell) != unit{} }}
	ratePercent = &column{name: "percent"}

	rateDays    = &column{name: "days"}
	rateRooms   = &column{name: "rooms"}
	ratePackage = &column{name: "package"}
	// rateFromNights narrows a line to long stays, where rateMinStay refuses short ones.
	rateFromNights = &column{name: "from nights"}
	rateMinStay    = &column{name: "minimum stay"}

	ratesLayout = &layout{
		section: "rates",
		years:   hotel.Years,
		columns: []*column{
			rateFrom, rateLastNight, rateDeparture, ratePeriod, rateDate, ratePrice, gridPrice, ratePer, ratePercent,
			rateDays, rateRooms, ratePackage, rateFromNights, rateMinStay, currencyColumn,
		},
		needs: []need{
			{locale.NewPhrase("table.needFirstNight"), []*column{rateFrom, ratePeriod, rateDate}},
			{locale.NewPhrase("table.needLastNight"), []*column{rateLastNight, rateDeparture, ratePeriod, rateDate}},
			{locale.NewPhrase("table.needPrice"), []*column{ratePrice, gridPrice, ratePercent}},
		},
		suspicions: []suspicion{(*table).suspectPrice},
		recognise:  (*table).recognisePrice,
	}

	exportedRates = []string{rateFrom.name, "to", ratePrice.name, rateDays.name, rateRooms.name, ratePackage.name, ratePercent.name, rateFromNights.name}

	everyWords = listOf("cells", "every")
)

// listedRate is a line, with the row that it comes from.
type listedRate struct {
	hotel.Rate
	row record
}

// ReadRates gives the hotel with the table's lines in place of those of its file. Those of staff stay.
func ReadRates(from io.Reader, h *hotel.Hotel, options Options) (Revision, error) {
	if err := checkTableHolds(h); err != nil {
		return Revision{}, err
	}
	t, err := open(from, ratesLayout, h, options)
	if err != nil {
		return Revision{}, err
	}
	if len(t.layout.lacking(t.has)) > 0 && slices.ContainsFunc(t.header.Cells, func(cell string) bool { return t.isDate(cell) || t.ends(cell) != nil }) {
		t.faults = nil
		t.header.failAt(-1, locale.NewPhrase("table.datesAcross"))
		return Revision{Decisions: t.decisions}, t.faults
	}
	t.finishHeader()
	columns := t.priceColumns()
	var listed []listedRate
	var minStays []hotel.Restriction
	var gaps []int
	for _, row := range t.rows {
		scope := row.scope()
		lines := row.rates(columns, scope)
		if listed = append(listed, mapped(lines, func(rate hotel.Rate) listedRate { return listedRate{rate, row} })...); len(listed) > hotel.MaxLines {
			return Revision{}, locale.NewPhrase("table.tooManyRates", "max", hotel.MaxLines)
		}
		if slices.ContainsFunc(columns, func(c priceColumn) bool { return c.kinds != nil && row.filled(c.column) == "" }) {
			gaps = append(gaps, row.Number)
		}
		if nights := row.within(rateMinStay, hotel.RuleNights); nights > 1 {
			if len(lines) > 0 && lines[0].Change < 0 {
				row.fail(rateMinStay, locale.NewPhrase("table.refusesShorter"))
				t.offerFields("; if it is a discount on long stays, add ", t.at[rateMinStay], rateFromNights.name)
			}
			minStays = append(minStays, hotel.Restriction{Scope: scope, MinStay: nights})
		}
	}
	t.checkChangeover(listed)
	t.checkTwins(listed)
	rates := mapped(listed, func(l listedRate) hotel.Rate { return l.Rate })
	if err := t.faults.err(); err != nil {
		return Revision{Decisions: t.decisions}, err
	}
	byStaff := slices.DeleteFunc(slices.Clone(h.Rates), func(r hotel.Rate) bool { return r.StaffID == 0 })
	if len(rates) == 0 && len(byStaff) < len(h.Rates) {
		return Revision{}, locale.NewPhrase("table.noRates")
	}
	t.noteIdleRates(listed)
	t.noteIf(len(gaps) > 0, locale.NewPhrase("table.gaps", "rows", rowList(gaps)))
	if slices.ContainsFunc(rates, func(r hotel.Rate) bool { return r.Block() > 1 }) {
		t.note(locale.NewPhrase("table.weekly"))
	}
	if slices.ContainsFunc(rates, func(r hotel.Rate) bool { return r.Per.ByPerson() }) {
		t.note(locale.NewPhrase("table.personal"))
	}

	revised := *h
	revised.Rates = append(rates, byStaff...)
	if t.has(rateMinStay) {
		revised.Restrictions = append(minStays, slices.DeleteFunc(slices.Clone(h.Restrictions), func(r hotel.Restriction) bool {
			return beyondTable(r.Scope) == "" && reflect.DeepEqual(r, hotel.Restriction{Scope: r.Scope, MinStay: r.MinStay})
		})...)
		t.note(locale.NewPhrase("table.replacesMinimums", "column", quote(t.header.cell(rateMinStay))))
	}
	return Revision{Hotel: &revised, Decisions: t.decisions, Notes: t.notes}, revised.Prepare()
}

func (r record) scope() hotel.Scope {
	scope := hotel.Scope{Days: r.weekdays(), Rooms: r.rateKinds(), MinNights: r.within(rateFromNights, hotel.RuleNights)}
	end := r.endColumn()
	switch {
	case end == ratePeriod:
		if ends := r.ends(r.filled(end)); ends != nil {
			scope.From, _ = r.dateIn(end, ends[0])
			scope.To, _ = r.dateIn(end, ends[1])
		} else if r.cell(end) != "" && !everyWords.has(r.cell(end)) {
			r.fail(end, locale.NewPhrase("table.noPeriod", "cell", quote(r.cell(end))))
		}
	case end == rateDate:
		scope.From = r.openDate(end)
		scope.To = scope.From
	case r.has(rateFrom):
		scope.From, scope.To = r.openDate(rateFrom), r.openDate(end)
	default:
		scope.From, scope.To = r.openDate(rateDate), r.openDate(end)
	}
	if r.endsOnDeparture() && scope.To != 0 {
		if scope.To--; scope.EndsBeforeStart() {
			r.fail(end, locale.NewPhrase("table.notAfterFirstNight", "day", scope.To+1, "first", scope.From))
		}
	} else if scope.EndsBeforeStart() {
		r.fail(end, locale.NewPhrase("table.beforeFirstNight", "day", scope.To, "first", scope.From))
	}
	if pkg := r.namedPackage(ratePackage, everyWords); pkg != nil {
		scope.Packages = []string{pkg.ID}
	}
	return scope
}

func (t *table) endColumn() *column {
	for _, c := range []*column{ratePeriod, rateLastNight, rateDeparture} {
		if t.has(c) {
			return c
		}
	}
	return rateDate
}

// endIsVague is true of "to" and "until", which are the last night unless Options.EndDate says otherwise.
func (t *table) endIsVague() bool {
	end := t.endColumn()
	return end == ratePeriod || end == rateLastNight && claimed(t.claimsOf(t.meaning(end)), rateDeparture)
}

func (t *table) endsOnDeparture() bool {
	return t.endColumn() == rateDeparture || t.options.EndDate == EndDeparture && t.endIsVague()
}

func (r record) rates(columns []priceColumn, scope hotel.Scope) []hotel.Rate {
	r.checkCurrency()
	rates, change := r.prices(columns, scope), r.percent()
	priced := slices.ContainsFunc(columns, func(c priceColumn) bool { return r.filled(c.column) != "" })
	switch percent := r.filled(ratePercent) != ""; {
	case priced && percent:
		r.fail(ratePercent, locale.NewPhrase("table.priceAndPercent"))
	case percent:
		return []hotel.Rate{{Scope: scope, Change: change}}
	case !priced && len(columns) > 0:
		r.fail(columns[0].column, locale.NewPhrase("table.noPrice"))
	case !priced:
		r.fail(ratePercent, locale.NewPhrase("table.empty"))
	}
	return rates
}

// isFree is how price lists mark a closed season. Only a hotel whose file has such a line can mean it.
func isFree(price hotel.Price) bool { return len(price) > 0 && price[0].Amount == 0 }

func (r record) openDate(c *column) hotel.Day {
	if everyWords.has(r.cell(c)) {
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
		r.fail(ratePercent, locale.NewPhrase("table.noPercent", "cell", quote(text), "min", hotel.RatePercents.Least, "max", hotel.RatePercents.Most))
	}
	return change
}

func (r record) weekdays() []time.Weekday {
	text := r.text(rateDays, hotel.MaxName)
	if key(text) == "" || isBlank(text) || everyWords.has(text) {
		return nil
	}
	days, ok := parseWeekdays(text, r.header.cell(rateDays))
	if !ok {
		r.fail(rateDays, locale.NewPhrase("table.noWeekdays", "cell", quote(text)))
	}
	return days
}

// rateKinds refuses some of a kind's rooms without the others, since a kind has one price.
func (r record) rateKinds() []string {
	names := r.names
	if text := r.cell(rateRooms); everyWords.has(text) && !names.known(text) {
		return nil
	}
	var ids, numbers []string
	for _, item := range r.list(rateRooms, names.known) {
		if parts := trailingZeros.FindStringSubmatch(item); parts != nil && !names.known(item) {
			item = parts[1]
		}
		number, kinds := names.find(item, true)
		if kinds == nil {
			r.unknownRoom(rateRooms, item)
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
			r.fail(rateRooms, locale.NewPhrase("table.partOfKind", "room", kind.Numbers[at], "kind", quote(kind.Name), "id", fmt.Sprintf("%q", id)))
		}
	}
	return ids
}
