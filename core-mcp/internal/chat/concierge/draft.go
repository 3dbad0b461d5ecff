package concierge

import (
	"cmp"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/wire"
)

const (
	mostGuests = hotel.MaxGuestsPerRoom * hotel.MaxRoomsPerStay
	// MaxFormField is the longest field of the fallback form, in characters.
	MaxFormField = 254
)

// A fact is settled once the booking has got past the step that asks for it.
func (d *Draft) staySettled() bool { return d.hasStay() && d.Step != stepDates }
func (d *Draft) partySettled() bool {
	return d.Party.Adults > 0 && d.Step != stepDates && d.Step != stepGuests
}

func (d *Draft) clone() (copied *Draft) {
	// A draft is stored as JSON, so neither call can fail.
	encoded, _ := json.Marshal(d)
	_ = json.Unmarshal(encoded, &copied)
	return copied
}

func (d *Draft) countOf(extra string) int {
	if !slices.Contains(d.Extras, extra) {
		return 0
	}
	return max(1, d.ExtraCounts[extra])
}

// requestOf checks dates and counts that came as fields, from a page or from a model.
func requestOf(given wire.ChatContext, prefix string) (r phrases.Request, err error) {
	if given.FechaEntrada != "" {
		r.Arrival, err = hotel.ParseDate(prefix+"fechaEntrada", given.FechaEntrada)
	}
	if given.FechaSalida != "" && err == nil {
		r.Departure, err = hotel.ParseDate(prefix+"fechaSalida", given.FechaSalida)
	}
	r.Adults, r.Children = given.CantidadAdultos, given.CantidadNinhos
	switch {
	case err != nil:
	case r.Adults != nil && *r.Adults < 1:
		err = refusal.Invalid(prefix+"cantidadAdultos", "chatNeedsAdult")
	case r.Adults != nil && *r.Adults > mostGuests:
		err = refusal.Invalid(prefix+"cantidadAdultos", "chatTooManyAdults", "max", mostGuests)
	case r.Children != nil && (*r.Children < 0 || *r.Children > mostGuests):
		err = refusal.Invalid(prefix+"cantidadNinhos", "chatTooManyChildren", "max", mostGuests)
	}
	return r, err
}

func (d *Draft) takeDates(r phrases.Request, longestStay int) {
	nights := hotel.Day(r.Nights)
	if r.Around != 0 {
		// Another month or week ends the dates that were agreed; the same one does not.
		if d.Around = r.Around; d.Arrival < r.Around || d.Arrival > r.Around+30 {
			d.Arrival, d.Departure = 0, 0
		}
	}
	switch {
	case r.Departure != 0:
		d.Arrival, d.Departure = cmp.Or(r.Arrival, d.Arrival), r.Departure
		if length := cmp.Or(nights, hotel.Day(d.Nights)); r.Arrival == 0 && length > 0 && (nights > 0 || d.Arrival == 0) {
			d.Arrival = d.Departure - length
		}
		d.Nights = 0
	case r.Nights > 0 && r.Arrival == 0 && d.Arrival == 0 && d.Departure != 0:
		d.Arrival = d.Departure - nights
	case r.Nights > 0 || r.Arrival != 0:
		const nudge = 3
		farMove := d.Arrival != 0 && max(r.Arrival-d.Arrival, d.Arrival-r.Arrival) > nudge
		d.Arrival, d.Nights = cmp.Or(r.Arrival, d.Arrival), cmp.Or(r.Nights, d.Nights)
		if d.Arrival != 0 && d.Nights > 0 {
			d.Departure = d.Arrival + hotel.Day(d.Nights)
		} else if n := d.stay().Nights(); farMove || n < 1 || n > longestStay {
			// The old departure does not go with the new arrival.
			d.Departure = 0
		}
	case d.hasStay() && (r.MoreNights != 0 || r.ArrivalMoves != 0):
		d.Arrival, d.Departure, d.Nights = d.Arrival+hotel.Day(r.ArrivalMoves), d.Departure+hotel.Day(r.MoreNights), 0
	case d.Arrival != 0:
		d.Arrival += hotel.Day(r.ArrivalMoves)
	}
}

func (d *Draft) takeParty(r phrases.Request) {
	party := &d.Party
	if r.Adults != nil {
		party.Adults = *r.Adults
	}
	party.Adults = max(0, party.Adults+r.MoreAdults)
	children := max(0, party.Children+r.MoreChildren)
	switch {
	case r.Children != nil:
		children = *r.Children
		if (r.AmongThem || d.Family) && r.Adults == nil {
			party.Adults = max(0, party.Guests()-children)
		}
	case r.HeadCount && !r.SomeChildren && party.Adults > party.Children:
		// "We are five", after children were named, includes them.
		party.Adults -= party.Children
	}
	if r.MoreChildren > 0 && r.Children == nil {
		// Those who were there keep their ages.
		party.Children, d.AgesAsked = children, false
	} else if children != party.Children {
		party.Children, party.ChildAges, d.AgesAsked = children, nil, false
	}
	if len(r.ChildAges) > 0 {
		if len(party.ChildAges)+len(r.ChildAges) > party.Children {
			party.ChildAges = nil
		}
		party.ChildAges = append(party.ChildAges, r.ChildAges...)
		party.Children = max(party.Children, len(party.ChildAges))
		d.AgesAsked = false
	}
	d.UncountedChildren = party.Children == 0 && r.Children == nil && (d.UncountedChildren && (!d.Family || r.Adults == nil) || r.SomeChildren || r.Family)
	d.Family = d.UncountedChildren && (d.Family || r.Family)
}

// chooseExtra keeps an earlier count if count is 0.
func (d *Draft) chooseExtra(code string, count int) {
	if !slices.Contains(d.Extras, code) {
		d.Extras = append(d.Extras, code)
	}
	if count > 0 {
		if d.ExtraCounts == nil {
			d.ExtraCounts = map[string]int{}
		}
		d.ExtraCounts[code] = count
	}
}

func (d *Draft) dropExtra(code string) {
	d.Extras = slices.DeleteFunc(d.Extras, func(chosen string) bool { return chosen == code })
	delete(d.ExtraCounts, code)
}

// roomsNeeded is what the guest asked for, or the fewest that any party of this size takes.
func (d *Draft) roomsNeeded() int {
	return max(d.Rooms, 1, (d.Party.Guests()+hotel.MaxGuestsPerRoom-1)/hotel.MaxGuestsPerRoom)
}

var validDocument = phrases.Lazy(`^[\pL\d][\pL\d .-]{3,29}$`)

// detail is one of a person's details: its name on the wire if it can be required, and its label among the language file's wrong ones.
type detail struct {
	name, label string
	value       *string
	valid       func(string) bool
}

func detailsOf(p *wire.PersonalData) []detail {
	return []detail{
		{"nombre", "name", &p.Nombre, booking.ValidName},
		{"primerApellido", "name", &p.PrimerApellido, booking.ValidName},
		{"", "name", &p.SegundoApellido, func(second string) bool { return booking.ValidName(p.PrimerApellido + " " + second) }},
		{"correo", "email", &p.Correo, booking.ValidEmail},
		{"telefono1", "phone", &p.Telefono1, booking.ValidPhone},
		{"", "phone2", &p.Telefono2, booking.ValidPhone},
		{"numeroDocumento", "document", &p.NumeroDocumento, validDocument().MatchString},
		{"genero", "gender", &p.Genero, func(g string) bool { return phrases.Gender(g) != "" }},
		{value: &p.CiudadReferencia},
		{value: &p.PaisReferencia},
	}
}

func checkForm(form *wire.PersonalData) error {
	if form != nil && slices.ContainsFunc(detailsOf(form), func(d detail) bool { return utf8.RuneCountInString(*d.value) > MaxFormField }) {
		return refusal.Invalid("personalData", "personalDataTooLong", "max", MaxFormField)
	}
	return nil
}

func requiredFields(h *hotel.Hotel) []string {
	fields := []string{"nombre", "primerApellido", "correo"}
	if !h.PhoneOptional {
		fields = append(fields, "telefono1")
	}
	if h.RequireDocument {
		fields = append(fields, "numeroDocumento")
	}
	if h.RequireGender {
		fields = append(fields, "genero")
	}
	return fields
}

func missingDetails(h *hotel.Hotel, d *Draft) (missing []string) {
	for _, field := range detailsOf(&d.Person) {
		if *field.value == "" && slices.Contains(requiredFields(h), field.name) {
			missing = append(missing, field.name)
		}
	}
	return missing
}
