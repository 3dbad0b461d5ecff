package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	maxStayNights = 730
	maxEmail      = 254
	maxPhone      = 40
	maxRequests   = 500
)

var (
	confirmedWords = wordSet(", confirmed, confirm, ok, booked, reserved, active, accepted, guaranteed, definite, new, modified, paid, checked in, check in, in house, arrived, " +
		"checked out, check out, departed, completed, stayed, past guest, currently hosting, confirmada, confirmado, reservada, reservado, activa, nueva, modificada, pagada, pagado, garantizada, alojado, finalizada, completada")
	cancelledWords = wordSet("cancelled, canceled, cancel, cancellation, cancelled by guest, canceled by guest, cancelled by hotel, canceled by hotel, no show, void, declined, " +
		"cancelada, cancelado, anulada, anulado, no presentado, rechazada")
	pendingWords = wordSet("pending, option, optional, tentative, provisional, unconfirmed, not confirmed, on hold, pendiente, opción, sin confirmar, prerreserva")
	noneWords    = wordSet(", n/a, none, no, unknown, n/d, no email, sin email, no tiene, ninguna, ninguno")

	// A status may go on, as in "Cancelled (late)". "Cancellation requested" is neither.
	cancelledStart = regexp.MustCompile(`^(?:cancell?ed|cancelad[ao]|anulad[ao]|no show)\b`)
	confirmedStart = regexp.MustCompile(`^(?:confirmed|confirmad[ao])\b`)
	cancelledPart  = regexp.MustCompile(`cancel|anula|no show`)

	// roundedNumber is what a spreadsheet leaves of a long one.
	roundedNumber = regexp.MustCompile(`^\d(?:[.,]\d{1,7})?[eE]\+\d\d$`)
)

// stayReader reads the rows of a bookings table one by one.
type stayReader struct {
	*table
	names roomNames
	// doubtful holds the rows that are pending, and crowded those with more guests than beds.
	doubtful, crowded []int
	// unpriced holds the rows without a total, and miscounted those whose nights disagree with their dates.
	unpriced, miscounted []int
}

// fact is a row as a booking of one room.
func (r *stayReader) fact(row tabular.Row) booking.Fact {
	r.checkCurrency(row)
	fact := booking.Fact{
		Reference: r.code(row, reference, hotel.MaxName), Guest: r.guest(row), Locale: r.text(row, language, hotel.MaxName), CreatedAt: r.instant(row, createdAt),
		Schedule: booking.Schedule{ExpiresAt: r.instant(row, expiresAt), NotBefore: r.instant(row, notBefore), MaxTotal: orElse(r.amount(row, maxTotal), 0)},
	}
	if number := r.code(row, confirmation, hotel.MaxName); booking.IsNumber(number) {
		fact.Number = number
	} else {
		fact.Reference = cmp.Or(fact.Reference, number)
	}
	fact.Status = r.status(row, !fact.Schedule.ExpiresAt.IsZero())

	room := booking.FactRoom{Cancelled: fact.Status == booking.Cancelled}
	room.Number, room.Kind = r.place(row)
	room.Stay, room.Party, room.Extras = r.stay(row), r.party(row), r.extras(row)
	room.AgreedTotal, room.Pinned = r.total(row), r.yes(row, pinned)
	if rooms, _ := strconv.Atoi(r.cell(row, roomCount)); rooms > 1 {
		r.fail(row, roomCount, "a row holds one room; write a row for each of the %d, under the same reference. If this is a room's number, name the column \"room\"", rooms)
	}
	if charged := r.amount(row, fee); room.Cancelled {
		room.Fee = orElse(charged, 0)
	}
	if room.Kind != nil {
		room.Package = r.pkg(row, room.Kind)
		if !room.Cancelled && r.hotel.Occupancy(room.Party).Beds() > room.Kind.Capacity {
			r.crowded = append(r.crowded, row.Number)
		}
	}
	fact.Rooms = []booking.FactRoom{room}
	return fact
}

func (r *stayReader) noteDoubts() {
	if len(r.doubtful) > 0 {
		r.note("Pending bookings count as confirmed, so that their rooms are not sold again: %s.", rowList(r.doubtful))
	}
	if len(r.crowded) > 0 {
		r.note("More guests than the room sleeps: %s.", rowList(r.crowded))
	}
	if len(r.miscounted) > 0 {
		r.note("The number of nights does not fit the dates, which were followed: %s.", rowList(r.miscounted))
	}
	if len(r.unpriced) > 0 {
		r.note("Without a total, a new booking gets the hotel's own price: %s.", rowList(r.unpriced))
	}
}

func (r *stayReader) total(row tabular.Row) *hotel.Money {
	if r.filled(row, total) == "" {
		r.unpriced = append(r.unpriced, row.Number)
	} else if slices.Contains(row.Merged, r.at[total]) {
		r.fail(row, total, "the cell is merged with the one above, so it could be the price of each room or of all; give each row its own")
	}
	return r.amount(row, total)
}

// code is a reference or a phone number, whose every digit matters.
func (r *stayReader) code(row tabular.Row, c *column, most int) string {
	text := r.filled(row, c)
	if noneWords[key(text)] {
		return ""
	}
	if value, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, "E") && value < 1e15 && r.sheet.IsNumber(row, r.at[c]) {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	if roundedNumber.MatchString(text) {
		r.fail(row, c, "%s has lost digits in a spreadsheet; format the column as text and enter it again", quote(text))
	}
	return r.label(row, c, most)
}

func (r *stayReader) guest(row tabular.Row) booking.Guest {
	guest := booking.Guest{
		FirstName: r.text(row, firstName, hotel.MaxName), LastName: r.text(row, lastName, hotel.MaxName),
		Email: strings.TrimPrefix(r.text(row, email, maxEmail), "mailto:"), Phone: r.code(row, phone, maxPhone),
		SpecialRequests: r.paragraph(row, requests, maxRequests),
	}
	guest.LastName = strings.TrimSpace(guest.LastName + " " + r.text(row, secondLastName, hotel.MaxName))
	// A whole name is not cut in two, since no rule finds the surname in every language.
	if guest.FirstName == "" && !strings.HasSuffix(guest.LastName, r.cell(row, wholeName)) {
		guest.FirstName = r.text(row, wholeName, hotel.MaxName)
		if strings.Contains(" "+hotel.Fold(guest.FirstName)+" ", " "+hotel.Fold(guest.LastName)+" ") {
			guest.LastName = ""
		}
	}
	if noneWords[key(guest.Email)] {
		guest.Email = ""
	} else if !booking.ValidEmail(guest.Email) {
		r.fail(row, email, "%s is not one email address; mend it or empty the cell", quote(guest.Email))
	}
	return guest
}

// status keeps a hold or a wait only if the row says when it ends, as our own export does.
func (r *stayReader) status(row tabular.Row, ends bool) booking.Status {
	text := r.filled(row, status)
	switch word := key(text); {
	case r.yes(row, cancelled), cancelledWords[word]:
		return booking.Cancelled
	case confirmedWords[word] && (word != "" || text == ""):
	case word == string(booking.Expired), ends && (word == string(booking.Pending) || word == string(booking.Scheduled)):
		return booking.Status(word)
	case cancelledStart.MatchString(hotel.Fold(text)) && !strings.Contains(text, "?"):
		return booking.Cancelled
	case confirmedStart.MatchString(hotel.Fold(text)) && !cancelledPart.MatchString(hotel.Fold(text)):
	case pendingWords[word]:
		r.doubtful = append(r.doubtful, row.Number)
	default:
		r.fail(row, status, "%s is not a status; write confirmed or cancelled", quote(text))
	}
	return booking.Confirmed
}

func (r *stayReader) yes(row tabular.Row, c *column) bool {
	yes, ok := mark(r.cell(row, c))
	if !ok {
		r.fail(row, c, "%s is neither yes nor no", quote(r.cell(row, c)))
	}
	return yes
}

// place is a room's number and kind, or only a kind, whose room is then ours to choose.
func (r *stayReader) place(row tabular.Row) (string, *hotel.Kind) {
	from := bookedRoom
	if r.filled(row, from) == "" && r.filled(row, bookedKind) != "" {
		from = bookedKind
	}
	text := r.label(row, from, hotel.MaxName)
	number, kinds := r.names.find(text)
	if kind := r.hotel.Kind(text); kind != nil && from == bookedKind {
		number, kinds = "", []*hotel.Kind{kind}
	}
	switch {
	case r.filled(row, from) == "":
		r.fail(row, from, "the room is empty")
	case len(kinds) == 0:
		r.fail(row, from, "%s", r.names.unknown(r.cell(row, from)))
	case len(kinds) > 1:
		r.fail(row, from, "%d kinds of room are called %s; write a room's number, or a kind's id such as %s", len(kinds), quote(text), kinds[0].ID)
	default:
		return number, kinds[0]
	}
	return "", nil
}

func (r *stayReader) stay(row tabular.Row) hotel.Stay {
	first, hasFirst := r.date(row, arrival)
	last, hasLast := r.departure(row, first)
	switch stay := (hotel.Stay{Arrival: first, Departure: last}); {
	case !hasFirst || !hasLast:
	case stay.Nights() < 1:
		r.fail(row, departure, "%s is not after the arrival, %s", last, first)
	case stay.Nights() > maxStayNights:
		r.fail(row, departure, "%s is more than %d nights after the arrival, %s", last, maxStayNights, first)
	default:
		return stay
	}
	return hotel.Stay{}
}

// departure comes from the number of nights where the row has no date for it.
func (r *stayReader) departure(row tabular.Row, first hotel.Day) (last hotel.Day, ok bool) {
	switch {
	case r.filled(row, departure) != "":
		last, ok = r.date(row, departure)
		if nights, err := strconv.Atoi(r.cell(row, nightCount)); err == nil && nights != int(last-first) {
			r.miscounted = append(r.miscounted, row.Number)
		}
	case r.filled(row, nightCount) != "":
		if nights := r.integer(row, nightCount, 1, maxStayNights); nights != nil {
			return first + hotel.Day(*nights), true
		}
	case r.has(departure):
		r.fail(row, departure, "it is empty")
	default:
		r.fail(row, nightCount, "it is empty")
	}
	return last, ok
}

func (r *stayReader) party(row tabular.Row) hotel.Party {
	var ages []int
	for _, item := range r.list(row, childAges, func(string) bool { return false }) {
		age, err := strconv.Atoi(trailingZeros.ReplaceAllString(plain(item), "$1"))
		if err != nil || age < 0 || age > hotel.AssumedChildAge {
			r.fail(row, childAges, "%s is not an age from 0 to %d", quote(item), hotel.AssumedChildAge)
		}
		ages = append(ages, age)
	}
	party := hotel.NewParty(1, r.integer(row, children, 0, hotel.Capacities.Most), ages)
	if len(ages) > party.Children {
		r.fail(row, childAges, "it has more ages than the row has children")
	}
	if given := r.integer(row, adults, 0, hotel.Capacities.Most); given != nil {
		party.Adults = *given
	} else if everyone := r.integer(row, partySize, 1, hotel.Capacities.Most); everyone != nil {
		party.Adults = max(1, *everyone-party.Children)
	}
	return party
}

// pkg is the one that the row names, or else the plainest that the room is sold in.
func (r *stayReader) pkg(row tabular.Row, kind *hotel.Kind) *hotel.Package {
	if text := r.filled(row, bookedPackage); text != "" {
		if named := findPackage(r.hotel, text); named != nil {
			return named
		}
		r.fail(row, bookedPackage, "%s is not one of the packages in the hotel file: %s", quote(text), packageNames(r.hotel))
	}
	offered := r.hotel.Offered()
	return &offered[max(0, slices.IndexFunc(offered, func(p hotel.Package) bool { return p.Refundable && p.Admits(kind) }))]
}

func (r *stayReader) extras(row tabular.Row) []hotel.Extra {
	extras, err := r.hotel.ChooseExtras(r.list(row, extraCodes, func(string) bool { return false }))
	if err != nil {
		r.fail(row, extraCodes, "%s", locale.English.Explain(err))
	}
	return extras
}

func (r *stayReader) instant(row tabular.Row, c *column) time.Time {
	text := r.filled(row, c)
	instant, err := time.Parse(time.RFC3339, text)
	if text != "" && (err != nil || !bookingYears.Has(instant.Year())) {
		r.fail(row, c, "%s is not a time like 2027-12-24T18:30:00Z", quote(text))
	}
	return instant
}
