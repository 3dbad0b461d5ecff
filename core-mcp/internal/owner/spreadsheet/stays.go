package spreadsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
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
	confirmedWords = wordSet(`, confirmed, confirm, ok, booked, reserved, active, accepted, guaranteed, definite, new, modified, paid,
		checked in, check in, in house, arrived, checked out, check out, departed, completed, stayed, past guest, currently hosting, confirmada,
		confirmado, reservada, reservado, activa, nueva, modificada, pagada, pagado, garantizada, alojado, finalizada, completada`)
	cancelledWords = wordSet(`cancelled, canceled, cancel, cancellation, cancelled by guest, canceled by guest, cancelled by hotel,
		canceled by hotel, no show, void, declined, cancelada, cancelado, anulada, anulado, no presentado, rechazada`)
	pendingWords = wordSet(`pending, option, optional, tentative, provisional, unconfirmed, not confirmed, on hold, pendiente, opción,
		sin confirmar, prerreserva`)
	noneWords = wordSet(", n/a, none, no, unknown, n/d, no email, sin email, no tiene, ninguna, ninguno")

	// A status may go on, as in "Cancelled (late)". "Cancellation requested" is neither.
	cancelledStart = regexp.MustCompile(`^(?:cancell?ed|cancelad[ao]|anulad[ao]|no show)\b`)
	confirmedStart = regexp.MustCompile(`^(?:confirmed|confirmad[ao])\b`)
	cancelledPart  = regexp.MustCompile(`cancel|anula|no show`)

	// roundedNumber is what a spreadsheet leaves of a long one.
	roundedNumber = regexp.MustCompile(`^\d(?:[.,]\d{1,7})?[eE]\+\d\d$`)
)

type stayReader struct {
	record
	names roomNames
	// doubtful holds the rows that are pending, and crowded those with more guests than beds.
	doubtful, crowded []int
	// unpriced holds the rows without a total, and miscounted those whose nights disagree with their dates.
	unpriced, miscounted []int
	// strangeCodes holds the rows with a promotion code that the hotel file does not have.
	strangeCodes []int
}

// fact is a row as a booking of one room.
func (r *stayReader) fact(row record) booking.Fact {
	r.record = row
	r.checkCurrency()
	fact := booking.Fact{
		Reference: r.code(reference, hotel.MaxName), Guest: r.guest(), Locale: r.text(language, hotel.MaxName), CreatedAt: r.instant(createdAt),
		Schedule: booking.Schedule{ExpiresAt: r.instant(expiresAt), NotBefore: r.instant(notBefore), MaxTotal: orZero(r.amount(maxTotal))},
		Note:     noteText(r.paragraph(privateNote, booking.MaxNote)),
	}
	if number := r.code(confirmation, hotel.MaxName); booking.IsNumber(number) {
		fact.Number = number
	} else {
		fact.Reference = cmp.Or(fact.Reference, number)
	}
	fact.Status = r.status(!fact.Schedule.ExpiresAt.IsZero())

	room := booking.FactRoom{Cancelled: fact.Status == booking.Cancelled}
	room.Number, room.Kind = r.place()
	room.Stay, room.Party, room.Extras = r.stay(), r.party(), r.extras()
	room.AgreedTotal, room.Pinned, room.Code = r.total(), r.yes(pinned), r.promoCode()
	if rooms, _ := strconv.Atoi(r.cell(roomCount)); rooms > 1 {
		r.fail(roomCount, "a row holds one room; write a row for each of the %d, under the same reference. "+
			"If this is a room's number, name the column \"room\"", rooms)
	}
	if charged := r.amount(fee); room.Cancelled {
		room.Fee = orZero(charged)
	}
	if room.Kind != nil && room.Stay.Nights() > 0 && !room.Cancelled {
		room.Earlier = r.earlier(room)
	}
	if room.Kind != nil {
		room.Package = r.pkg(room.Kind)
		if !room.Cancelled && r.hotel.Occupancy(room.Party).Beds() > room.Kind.Capacity {
			r.crowded = append(r.crowded, r.Number)
		}
	}
	fact.Rooms = []booking.FactRoom{room}
	return fact
}

func (r *stayReader) noteDoubts() {
	r.noteRows("Pending bookings count as confirmed, so that their rooms are not sold again: %s.", r.doubtful)
	r.noteRows("More guests than the room sleeps: %s.", r.crowded)
	r.noteRows("The number of nights does not fit the dates, which were followed: %s.", r.miscounted)
	r.noteRows("Without a total, a new booking gets the hotel's own price: %s.", r.unpriced)
	r.noteRows("The hotel file has no offer with this promo code, so the code is not taken over: %s.", r.strangeCodes)
}

func (r *stayReader) promoCode() string {
	code := hotel.CodeKey(r.filled(promoCode))
	if _, known := r.hotel.CodeUses(code); known {
		return code
	}
	if !noneWords[key(code)] {
		r.strangeCodes = append(r.strangeCodes, r.Number)
	}
	return ""
}

func (r *stayReader) total() *hotel.Money {
	if r.filled(total) == "" {
		r.unpriced = append(r.unpriced, r.Number)
	} else if slices.Contains(r.Merged, r.at[total]) {
		r.fail(total, "the cell is merged with the one above, so it could be the price of each room or of all; give each row its own")
	}
	return r.amount(total)
}

// code is a reference or a phone number, whose every digit matters.
func (r *stayReader) code(c *column, most int) string {
	text := r.filled(c)
	if noneWords[key(text)] {
		return ""
	}
	if value, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, "E") && value < 1e15 && r.isNumber(c) {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	if roundedNumber.MatchString(text) {
		r.fail(c, "%s has lost digits in a spreadsheet; format the column as text and enter it again", quote(text))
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
	// A whole name is not cut in two, since no rule finds the surname in every language.
	if guest.FirstName == "" && !strings.HasSuffix(guest.LastName, r.cell(wholeName)) {
		guest.FirstName = r.text(wholeName, hotel.MaxName)
		if strings.Contains(" "+hotel.Fold(guest.FirstName)+" ", " "+hotel.Fold(guest.LastName)+" ") {
			guest.LastName = ""
		}
	}
	if noneWords[key(guest.Email)] {
		guest.Email = ""
	} else if !booking.ValidEmail(guest.Email) {
		r.fail(email, "%s is not one email address; mend it or empty the cell", quote(guest.Email))
	}
	return guest.Legible()
}

// status keeps a hold or a wait only if the row says when it ends, as our own export does.
func (r *stayReader) status(ends bool) booking.Status {
	text := r.filled(status)
	switch word, folded := key(text), hotel.Fold(text); {
	case r.yes(cancelled), cancelledWords[word]:
		return booking.Cancelled
	case confirmedWords[word] && (word != "" || text == ""):
	case word == string(booking.Expired), ends && (word == string(booking.Pending) || word == string(booking.Scheduled)):
		return booking.Status(word)
	case cancelledStart.MatchString(folded) && !strings.Contains(text, "?"):
		return booking.Cancelled
	case confirmedStart.MatchString(folded) && !cancelledPart.MatchString(folded):
	case pendingWords[word]:
		r.doubtful = append(r.doubtful, r.Number)
	default:
		r.fail(status, "%s is not a status; write confirmed or cancelled", quote(text))
	}
	return booking.Confirmed
}

func (r *stayReader) yes(c *column) bool {
	yes, ok := mark(r.cell(c))
	if !ok {
		r.fail(c, "%s is neither yes nor no", quote(r.cell(c)))
	}
	return yes
}

// place is a room's number and kind, or only a kind, whose room is then ours to choose.
func (r *stayReader) place() (string, *hotel.Kind) {
	from := bookedRoom
	if r.filled(from) == "" && r.filled(bookedKind) != "" {
		from = bookedKind
	}
	text := r.label(from, hotel.MaxName)
	number, kinds := r.names.find(text, from == bookedKind)
	switch {
	case r.filled(from) == "":
		r.fail(from, "the room is empty")
	case len(kinds) == 0:
		r.fail(from, "%s", r.names.unknown(r.cell(from)))
	case len(kinds) > 1:
		r.fail(from, "%d kinds of room are called %s; write a room's number, or a kind's id such as %s", len(kinds), quote(text), kinds[0].ID)
	default:
		return number, kinds[0]
	}
	return "", nil
}

func (r *stayReader) stay() hotel.Stay {
	first, hasFirst := r.date(arrival)
	last, hasLast := r.departure(first)
	switch stay := (hotel.Stay{Arrival: first, Departure: last}); {
	case !hasFirst || !hasLast:
	case stay.Nights() < 1:
		r.fail(departure, "%s is not after the arrival, %s", last, first)
	case stay.Nights() > maxStayNights:
		r.fail(departure, "%s is more than %d nights after the arrival, %s", last, maxStayNights, first)
	default:
		return stay
	}
	return hotel.Stay{}
}

// departure comes from the number of nights where the row has no date for it.
func (r *stayReader) departure(first hotel.Day) (last hotel.Day, ok bool) {
	switch {
	case r.filled(departure) != "":
		last, ok = r.date(departure)
		if nights, err := strconv.Atoi(r.cell(nightCount)); err == nil && nights != int(last-first) {
			r.miscounted = append(r.miscounted, r.Number)
		}
	case r.filled(nightCount) != "":
		if nights := r.integer(nightCount, 1, maxStayNights); nights != nil {
			return first + hotel.Day(*nights), true
		}
	case r.has(departure):
		r.fail(departure, "it is empty")
	default:
		r.fail(nightCount, "it is empty")
	}
	return last, ok
}

func (r *stayReader) party() hotel.Party {
	var ages []int
	for _, item := range r.list(childAges, nil) {
		age, err := strconv.Atoi(trailingZeros.ReplaceAllString(plain(item), "$1"))
		if err != nil || age < 0 || age > hotel.AssumedChildAge {
			r.fail(childAges, "%s is not an age from 0 to %d", quote(item), hotel.AssumedChildAge)
		}
		ages = append(ages, age)
	}
	party := hotel.NewParty(1, r.integer(children, 0, hotel.Capacities.Most), ages)
	if len(ages) > party.Children {
		r.fail(childAges, "it has more ages than the row has children")
	}
	if given := r.integer(adults, 0, hotel.Capacities.Most); given != nil {
		party.Adults = *given
	} else if everyone := r.integer(partySize, 1, hotel.Capacities.Most); everyone != nil {
		party.Adults = max(1, *everyone-party.Children)
	}
	return party
}

// pkg is the one that the row names, or else the plainest that the room is sold in.
func (r *stayReader) pkg(kind *hotel.Kind) *hotel.Package {
	if named := r.namedPackage(bookedPackage, nil); named != nil {
		return named
	}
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
		r.fail(extraCodes, "%s", locale.English.Explain(err))
	}
	return extras
}

func (r *stayReader) instant(c *column) time.Time {
	text := r.filled(c)
	instant, err := time.Parse(time.RFC3339, text)
	if text != "" && (err != nil || !bookingYears.Has(instant.Year())) {
		r.fail(c, "%s is not a time like 2027-12-24T18:30:00Z", quote(text))
	}
	return instant
}
