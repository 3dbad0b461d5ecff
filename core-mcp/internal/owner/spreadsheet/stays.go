package spreadsheet

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	maxStayNights = 730
	maxEmail      = 254
	maxPhone      = 40
	maxRequests   = 500
	// Portals call a child under two an infant.
	infantAge = 1
)

var (
	// roundedNumber is what a spreadsheet leaves of a long one, and the other two what it makes of one that it keeps whole.
	roundedNumber  = regexp.MustCompile(`^\d(?:[.,]\d{1,7})?[eE]\+\d\d$`)
	groupedNumber  = regexp.MustCompile(`^[1-9]\d{0,2}(?:[., '’]\d{3}){2,}$`)
	exponentNumber = regexp.MustCompile(`^(\d)[.,](\d+)[eE]\+(\d\d)$`)
)

// bareNumber is the same however a spreadsheet has formatted a long reference, so that the next import knows it again.
func bareNumber(reference string) string {
	text := plain(reference)
	if parts := exponentNumber.FindStringSubmatch(text); parts != nil && count(parts[3]) == len(parts[2]) {
		return parts[1] + parts[2]
	}
	if groupedNumber.MatchString(text) {
		return key(text)
	}
	return reference
}

type stayReader struct {
	record
	// exporter is the portal whose export this is, if any.
	exporter string
	// inAmounts holds the columns of payments that say more than yes or no, and unpaid the rows where one gives no amount.
	inAmounts map[*column]bool
	unpaid    []int
	// spareKind is another column that names kinds, for the rows whose own is empty.
	spareKind *column
	// doubtful holds the rows that are pending, and crowded those with more guests than beds.
	doubtful, crowded []int
	// unpriced holds the rows without a total, and miscounted those whose nights disagree with their dates.
	unpriced, miscounted []int
	// strangeCodes holds the rows with a promotion code that the hotel file does not have, and shared those with several rooms.
	strangeCodes, shared []int
}

func newStayReader(t *table) *stayReader {
	exporter, _ := t.portal()
	// A portal works out its prices to fractions of a cent.
	t.amounts.rounds = exporter != ""
	r := &stayReader{record: t.header, exporter: exporter, inAmounts: map[*column]bool{paid: t.countsMoney(paid), depositPaid: t.countsMoney(depositPaid)}}
	for _, d := range t.unreadColumns() {
		if r.spareKind == nil && claimed(t.claimsOf(d.Heading), bookedKind) && t.someCell(d.Column, t.namesRooms) {
			r.spareKind = t.copyOf(bookedKind)
			t.at[r.spareKind] = d.Column
		}
	}
	return r
}

// fact is a row as a booking.
func (r *stayReader) fact(row record) booking.Fact {
	r.record = row
	r.checkCurrency()
	fact := booking.Fact{
		Reference: r.code(reference, hotel.MaxName), Guest: r.guest(), Locale: r.text(language, hotel.MaxName), CreatedAt: r.instant(createdAt),
		Schedule: booking.Schedule{ExpiresAt: r.instant(expiresAt), NotBefore: r.instant(notBefore), MaxTotal: orZero(r.amount(maxTotal))},
		Channel:  cmp.Or(hotel.Legible(r.name(channel)), r.exporter), Rooms: r.rooms(),
	}
	if number := r.code(confirmation, hotel.MaxName); booking.IsNumber(number) {
		fact.Number = number
	} else {
		fact.Reference = cmp.Or(fact.Reference, number)
	}
	fact.Status = r.status(!fact.Schedule.ExpiresAt.IsZero())
	r.addRemarks(&fact)
	r.furnish(fact.Rooms, fact.Status == booking.Cancelled)
	fact.Paid = r.paid(fact.Rooms)
	return fact
}

// furnish gives each room what the row says of all, and its share of the guests and the amounts.
func (r *stayReader) furnish(rooms []booking.FactRoom, isCancelled bool) {
	stay, extras, code, isPinned := r.stay(), r.extras(), r.promoCode(), r.yes(pinned)
	price, charged, named := r.total(stay, len(rooms)), orZero(r.amount(fee)), r.namedPackage(bookedPackage, nil)
	shareParty(r.party(), rooms)
	crowded := false
	for i := range rooms {
		room := &rooms[i]
		room.Stay, room.Code, room.Pinned, room.Cancelled = stay, code, isPinned, isCancelled
		if price != nil {
			room.AgreedTotal = new(share(*price, i, len(rooms)))
		}
		if isCancelled {
			room.Fee = share(charged, i, len(rooms))
		}
		if room.Kind != nil {
			room.Package = cmp.Or(named, r.plainestPackage(room.Kind))
			crowded = crowded || !isCancelled && r.hotel.Occupancy(room.Party).Beds() > room.Kind.Capacity
		}
	}
	first := &rooms[0]
	if first.Extras = extras; first.Kind != nil && stay.Nights() > 0 && !isCancelled {
		first.Earlier = r.earlier(*first)
	}
	if crowded {
		r.crowded = append(r.crowded, r.Number)
	}
	if len(rooms) > 1 {
		r.shared = append(r.shared, r.Number)
	}
}

func (r *stayReader) remarkColumns() []*column {
	return slices.Concat(r.copies[remarks], r.copies[notes])
}

// addRemarks shows a guest only what is surely their own, and keeps the rest for staff.
func (r *stayReader) addRemarks(fact *booking.Fact) {
	fact.Note = noteText(r.paragraph(privateNote, booking.MaxNote))
	for _, c := range r.remarkColumns() {
		text := noteText(r.paragraph(c, booking.MaxNote))
		switch guests := r.exporter != "" && slices.Contains(r.copies[remarks], c); {
		case isBlank(text):
		case guests && fact.Guest.SpecialRequests == "" && utf8.RuneCountInString(text) <= maxRequests:
			fact.Guest.SpecialRequests = text
		default:
			fact.Note = r.addNote(fact.Note, text)
		}
	}
}

func (r record) addNote(note, more string) string {
	if strings.Contains("\n"+note+"\n", "\n"+more+"\n") {
		return note
	}
	joined := strings.TrimSpace(note + "\n" + more)
	if utf8.RuneCountInString(joined) > booking.MaxNote {
		r.failAt(-1, locale.NewPhrase("table.notesTooLong", "max", booking.MaxNote))
		return note
	}
	return joined
}

func (r *stayReader) noteDoubts() {
	if r.has(earnings) {
		r.note(locale.NewPhrase("table.payout", "column", quote(r.header.cell(earnings))))
	}
	r.noteIf(len(r.doubtful) > 0, locale.NewPhrase("table.pending", "rows", rowList(r.doubtful)))
	r.noteIf(len(r.shared) > 0, locale.NewPhrase("table.sharedTotal", "rows", rowList(r.shared)))
	r.noteIf(len(r.crowded) > 0, locale.NewPhrase("table.crowded", "rows", rowList(r.crowded)))
	r.noteIf(len(r.miscounted) > 0, locale.NewPhrase("table.miscounted", "rows", rowList(r.miscounted)))
	r.noteIf(len(r.unpaid) > 0, locale.NewPhrase("table.unpaid", "rows", rowList(slices.Compact(r.unpaid))))
	r.noteIf(len(r.unpriced) > 0, locale.NewPhrase("table.unpriced", "rows", rowList(r.unpriced)))
	r.noteIf(len(r.strangeCodes) > 0, locale.NewPhrase("table.strangeCodes", "rows", rowList(r.strangeCodes)))
}

func (r *stayReader) promoCode() string {
	code := hotel.CodeKey(r.filled(promoCode))
	if _, known := r.hotel.CodeUses(code); known {
		return code
	}
	if !isNone(code) {
		r.strangeCodes = append(r.strangeCodes, r.Number)
	}
	return ""
}

// total is for all of the row's rooms, and nil if the row has none.
func (r *stayReader) total(stay hotel.Stay, rooms int) *hotel.Money {
	for _, c := range []*column{total, earnings, nightlyPrice} {
		if r.filled(c) == "" {
			continue
		}
		// A host who cancels is fined.
		if _, err := r.amounts.number(r.cell(c)); c == earnings && errors.Is(err, errNegative) && r.isCancelled() {
			return new(hotel.Money)
		}
		amount, times := r.amount(c), 1
		if c == nightlyPrice {
			times = stay.Nights()
		}
		switch perRoom := rooms > 1 && unitIn(r.cell(c)).or(r.unitOf(c)).room; {
		case perRoom:
			times *= rooms
		case c == nightlyPrice && rooms > 1:
			r.fail(c, locale.NewPhrase("table.eachOrAll"))
			r.offerFields(", or add ", r.at[c], "price per night (per room)")
		case c != nightlyPrice && slices.Contains(r.Merged, r.at[c]):
			r.fail(c, locale.NewPhrase("table.merged"))
		}
		if amount != nil && float64(*amount)*float64(times) >= float64(hotel.MaxAmount) {
			r.fail(c, locale.NewPhrase("table.totalTooLarge"))
		} else if amount != nil {
			*amount *= hotel.Money(times)
		}
		return amount
	}
	r.unpriced = append(r.unpriced, r.Number)
	return nil
}

// name is "" for a dash or the like.
func (r record) name(c *column) string {
	if r.filled(c) == "" {
		return ""
	}
	return r.text(c, hotel.MaxName)
}

// code is a reference or a phone number, whose every digit matters.
func (r *stayReader) code(c *column, most int) string {
	text := r.filled(c)
	if isNone(text) {
		return ""
	}
	if value, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, "E") && value < 1e15 && r.isNumber(c) {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	if roundedNumber.MatchString(text) {
		r.fail(c, locale.NewPhrase("table.lostDigits", "cell", quote(text)))
	}
	return r.label(c, most)
}

func (r *stayReader) guest() booking.Guest {
	guest := booking.Guest{
		FirstName: r.text(firstName, hotel.MaxName), LastName: r.text(lastName, hotel.MaxName),
		Email: strings.TrimPrefix(r.text(email, maxEmail), "mailto:"), Phone: r.code(phone, maxPhone),
		SpecialRequests: r.paragraph(requests, maxRequests),
	}
	guest.LastName = strings.TrimSpace(guest.LastName + " " + r.text(secondLastName, hotel.MaxName))
	// Beside "First name", a column "Name" may hold the whole name.
	if r.has(lastName) && len(r.layout.named(headingKey(r.header.cell(lastName)))) > 1 {
		guest.LastName = strings.TrimPrefix(guest.LastName, guest.FirstName+" ")
	}
	// A whole name is not cut in two, since no rule finds the surname in every language.
	if guest.FirstName == "" && !strings.HasSuffix(guest.LastName, r.cell(wholeName)) {
		guest.FirstName = r.text(wholeName, hotel.MaxName)
		if strings.Contains(" "+hotel.Fold(guest.FirstName)+" ", " "+hotel.Fold(guest.LastName)+" ") {
			guest.LastName = ""
		}
	}
	if isBlank(guest.Name()) && r.filled(booker) != "" {
		guest.FirstName, guest.LastName = r.name(booker), ""
		if last, first, parted := strings.Cut(guest.FirstName, ","); parted && r.exporter != "" {
			guest.FirstName, guest.LastName = strings.TrimSpace(first), strings.TrimSpace(last)
		}
	}
	if isNone(guest.Email) {
		guest.Email = ""
	} else if !booking.ValidEmail(guest.Email) {
		r.fail(email, locale.NewPhrase("table.noEmail", "cell", quote(guest.Email)))
	}
	return guest.Legible()
}

func (r *stayReader) yes(c *column) bool {
	yes, ok := mark(r.cell(c))
	if !ok {
		r.fail(c, locale.NewPhrase("table.yesOrNo", "cell", quote(r.cell(c))))
	}
	return yes
}

func (r *stayReader) stay() hotel.Stay {
	end := departure
	if r.has(lastNight) {
		end = lastNight
	}
	first, hasFirst := r.date(arrival)
	last, hasLast := r.departure(first, end)
	switch stay := (hotel.Stay{Arrival: first, Departure: last}); {
	case !hasFirst || !hasLast:
	case stay.Nights() < 1 && end == lastNight:
		r.fail(end, locale.NewPhrase("table.beforeFirstNight", "day", last-1, "first", first))
	case stay.Nights() < 1:
		r.fail(end, locale.NewPhrase("table.notAfterArrival", "day", last, "arrival", first))
	case stay.Nights() > maxStayNights:
		r.fail(end, locale.NewPhrase("table.stayTooLong", "day", last, "max", maxStayNights, "arrival", first))
	default:
		return stay
	}
	return hotel.Stay{}
}

// departure comes from the number of nights where the row has no date for its end.
func (r *stayReader) departure(first hotel.Day, end *column) (last hotel.Day, ok bool) {
	switch {
	case r.filled(end) != "":
		if last, ok = r.date(end); end == lastNight {
			last++
		}
		if nights := count(r.cell(nightCount)); ok && nights >= 0 && nights != int(last-first) {
			r.miscounted = append(r.miscounted, r.Number)
		}
	case r.filled(nightCount) != "":
		if nights := r.integer(nightCount, 1, maxStayNights); nights != nil {
			return first + hotel.Day(*nights), true
		}
	case r.has(end):
		r.fail(end, locale.NewPhrase("table.empty"))
	default:
		r.fail(nightCount, locale.NewPhrase("table.empty"))
	}
	return last, ok
}

var ageWords = listOf("cells", "years")

// ageList reads "4, 7" and "4 and 7 years". What is no age is below 0.
func ageList(cell string) (ages []int) {
	for _, item := range splitList(cell, nil) {
		words := slices.DeleteFunc(strings.Fields(item), func(word string) bool { return word == "&" || andWords.has(word) || ageWords.has(word) })
		ages = append(ages, mapped(words, count)...)
	}
	return ages
}

func (r *stayReader) party() hotel.Party {
	var ages []int
	for _, item := range r.list(childAges, nil) {
		for _, age := range ageList(item) {
			if age < 0 || age > hotel.AssumedChildAge {
				r.fail(childAges, locale.NewPhrase("table.noAge", "cell", quote(item), "max", hotel.AssumedChildAge))
			}
			ages = append(ages, age)
		}
	}
	party := hotel.NewParty(1, r.integer(children, 0, hotel.Capacities.Most), ages)
	if len(ages) > party.Children {
		r.fail(childAges, locale.NewPhrase("table.tooManyAges"))
	}
	for range r.within(infants, hotel.Range{Most: hotel.Capacities.Most}) {
		party.Children, party.ChildAges = party.Children+1, append(party.ChildAges, infantAge)
	}
	if given := r.integer(adults, 0, hotel.Capacities.Most); given != nil {
		party.Adults = *given
	} else if everyone := r.integer(partySize, 1, hotel.Capacities.Most); everyone != nil {
		party.Adults = max(1, *everyone-party.Children)
	}
	return party
}

func (r *stayReader) plainestPackage(kind *hotel.Kind) *hotel.Package {
	offered := r.hotel.Offered()
	return &offered[max(0, slices.IndexFunc(offered, func(p hotel.Package) bool { return p.Refundable && p.Admits(kind) }))]
}

func (r *stayReader) extras() []hotel.Extra {
	var names []string
	counts := map[string]int{}
	for _, item := range r.list(extraCodes, nil) {
		code, text, _ := strings.Cut(item, "=")
		if count, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
			counts[strings.TrimSpace(code)] = count
		} else {
			names = append(names, item)
		}
	}
	extras, err := r.hotel.ChooseExtras(names, counts)
	if err != nil {
		r.fail(extraCodes, err)
	}
	return extras
}

func (r *stayReader) instant(c *column) time.Time {
	text := r.filled(c)
	instant, err := time.Parse(time.RFC3339, text)
	if text != "" && (err != nil || !bookingYears.Has(instant.Year())) {
		r.fail(c, locale.NewPhrase("table.noTime", "cell", quote(text)))
	}
	return instant
}
