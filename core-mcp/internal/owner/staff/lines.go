package staff

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	rateSet        booking.Action = "set_rate"
	restrictionSet booking.Action = "set_restriction"
)

// Lines are those that staff have set, without the hotel file's and the channel manager's.
type Lines struct {
	Rates        []hotel.Rate
	Restrictions []hotel.Restriction
}

func LinesOf(h *hotel.Hotel) Lines {
	return Lines{
		slices.DeleteFunc(slices.Clone(h.Rates), func(r hotel.Rate) bool { return r.StaffID <= 0 }),
		slices.DeleteFunc(slices.Clone(h.Restrictions), func(r hotel.Restriction) bool { return r.StaffID <= 0 }),
	}
}

// AskedRate is a rate as staff give it: one of its sizes, in major units or percent, and the unit as they spell it.
type AskedRate struct {
	hotel.Scope
	Price, Percent, Amount *float64
	// Prices are by the number of guests.
	Prices   map[string]float64
	Per      string
	Replaces bool
}

// SetRate adds a rate after all others or, given removeID, removes one that staff set. A line
// that already stands is not added again, so a percentage sent twice applies once. Nor is a price that is sure to change nothing.
func (d *Desk) SetRate(ctx context.Context, asked AskedRate, removeID int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		standing := LinesOf(l.Hotel).Rates
		var rate hotel.Rate
		if removeID != 0 {
			at := slices.IndexFunc(standing, func(r hotel.Rate) bool { return r.StaffID == removeID })
			if at < 0 {
				return noSuchLine(removeID)
			}
			rate, w.ID, err = standing[at], removeID, tx.RemoveStaffRate(removeID)
		} else {
			rate, err = newRate(l, asked)
			if err := cmp.Or(err, checkRoomForLine(len(standing))); err != nil {
				return err
			}
			if w.ID = standingRate(standing, rate); w.ID != 0 {
				return nil
			}
			w.ID, err = tx.AddStaffRate(rate)
		}
		if err != nil {
			return err
		}
		if !pricing.WithinCeiling(tx.Hotel()) {
			return refusal.Invalid("price", "rateTooHigh",
				"rooms", hotel.MaxRoomsPerStay, "nights", l.Hotel.LongestStay(), "max", l.Hotel.Currency.Amount(hotel.MaxAmount))
		}
		if removeID == 0 {
			if err := checkAmountsOff(l.Hotel, tx.Hotel(), rate); err != nil {
				return err
			}
		}
		w.Rate, w.RateEffect = &rate, effectOf(l.Hotel, tx.Hotel(), rate.Scope, l.Now.Today)
		if removeID == 0 {
			if w.RateEffect.OnTop = linesOnTop(l.Hotel, rate, l.Now.Today); w.RateEffect.idle(l.Hotel, &rate) {
				added := w.ID
				w.ID = 0
				return tx.RemoveStaffRate(added)
			}
		}
		return d.record(l, rateSet, w)
	})
}

func newRate(l *booking.Ledger, asked AskedRate) (rate hotel.Rate, err error) {
	if rate.Scope, err = checkScope(l, asked.Scope); err != nil {
		return rate, err
	}
	per, known := hotelfile.ParsePer(cmp.Or(asked.Per, string(hotel.PerNight)))
	if per != hotel.PerNight {
		rate.Per = per
	}
	sizes := slices.DeleteFunc([]*float64{asked.Price, asked.Percent, asked.Amount}, func(size *float64) bool { return size == nil })
	rate.Replaces = asked.Replaces
	switch currency := l.Hotel.Currency; {
	case len(sizes)+min(1, len(asked.Prices)) != 1:
		err = refusal.Invalid("price", "priceOrPercent")
	case asked.Replaces && (asked.Percent != nil || asked.Amount != nil):
		err = refusal.Invalid("replaces", "replacesNeedsPrice")
	case !known:
		err = refusal.Invalid("per", "unknownUnit", "given", asked.Per)
	case asked.Percent != nil && rate.Per != "", asked.Amount != nil && per.Nights() != 1:
		err = refusal.Invalid("per", "unitOfPriceOnly")
	case asked.Percent != nil:
		var ok bool
		if rate.Change, ok = hotel.RatePercents.Percent(*asked.Percent); !ok {
			err = refusal.Invalid("percent", "outOfRange", "min", hotel.RatePercents.Least, "max", hotel.RatePercents.Most)
		}
	case asked.Amount != nil:
		var exact bool
		if rate.Amount, exact = currency.Minor(*asked.Amount); !exact || rate.Amount == 0 {
			err = refusal.Invalid("amount", "badSignedAmount", "currency", currency.Code, "decimals", currency.Digits)
		}
	default:
		if rate.Price, err = asked.price(l.Hotel); err == nil && asked.Per == "" {
			err = checkByTheRoom(l, rate.Scope)
		}
	}
	return rate, err
}

func (a AskedRate) price(h *hotel.Hotel) (price hotel.Price, err error) {
	if a.Price != nil {
		minor, err := amount(h, "price", a.Price)
		if err != nil {
			return nil, err
		}
		return hotel.Flat(*minor), nil
	}
	for _, party := range slices.Sorted(maps.Keys(a.Prices)) {
		guests, _ := strconv.Atoi(party)
		if guests < 1 || guests > hotel.MaxGuestsPerRoom || party != strconv.Itoa(guests) {
			return nil, refusal.Invalid("prices", "badParty", "given", party, "max", hotel.MaxGuestsPerRoom)
		}
		minor, err := amount(h, "prices", new(a.Prices[party]))
		if err != nil {
			return nil, err
		}
		price = append(price, hotel.PriceStep{Adults: guests, Amount: *minor})
	}
	return price, nil
}

// checkByTheRoom refuses to guess the unit of a price that would replace one by the person: 80 for the room in place of 70 each is a costly mistake.
func checkByTheRoom(l *booking.Ledger, scope hotel.Scope) error {
	scope.From = max(scope.From, l.Now.Today)
	for _, other := range slices.Backward(l.Hotel.Rates) {
		if other.Price != nil && other.Per.ByPerson() && hotelfile.Meet(&scope, &other.Scope) {
			return refusal.Invalid("per", "unitRequired", "per", string(other.Per))
		}
	}
	return nil
}

// checkAmountsOff holds a new line to what the hotel file's amounts off are held to.
func checkAmountsOff(before, after *hotel.Hotel, rate hotel.Rate) error {
	field := "amount"
	if rate.Price != nil {
		field = "price"
	}
	switch {
	case rate.Price == nil && rate.Amount >= 0:
	case rate.Amount < 0 && len(hotelfile.AmountsOff(after)) > hotelfile.MaxAmountsOff:
		return refusal.InvalidState.New("tooManyAmountsOff", "max", hotelfile.MaxAmountsOff)
	case len(hotelfile.Overdrafts(after)) > len(hotelfile.Overdrafts(before)):
		return refusal.Invalid(field, "priceBelowZero")
	}
	return nil
}

// standingRate is the id of a line that already does what rate would, or 0.
// Of two prices the later wins, so a price stands only while no other follows it. The order also
// matters between a price that replaces and what it takes the place of.
func standingRate(standing []hotel.Rate, rate hotel.Rate) int64 {
	for _, other := range slices.Backward(standing) {
		if rate.StaffID = other.StaffID; reflect.DeepEqual(rate, other) {
			return other.StaffID
		}
		if rate.Price != nil && other.Price != nil || rate.TakesPlaceOf(&other) || other.TakesPlaceOf(&rate) && hotelfile.Meet(&rate.Scope, &other.Scope) {
			break
		}
	}
	return 0
}

// SetRestriction adds a restriction unless it already stands or, given removeID, removes one that staff set.
func (d *Desk) SetRestriction(ctx context.Context, line hotel.Restriction, removeID int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		standing := LinesOf(l.Hotel).Restrictions
		if removeID != 0 {
			at := slices.IndexFunc(standing, func(r hotel.Restriction) bool { return r.StaffID == removeID })
			if at < 0 {
				return noSuchLine(removeID)
			}
			line, w.ID, err = standing[at], removeID, tx.RemoveStaffRestriction(removeID)
		} else {
			line.Scope, err = checkScope(l, line.Scope)
			if err := cmp.Or(checkRules(line), err, checkRoomForLine(len(standing))); err != nil {
				return err
			}
			if w.ID = standingRestriction(standing, line); w.ID != 0 {
				w.Caveat = shortestStayRefused(l.Hotel, &line, l.Now)
				return nil
			}
			if w.ID, err = tx.AddStaffRestriction(line); err == nil {
				w.Caveat = shortestStayRefused(tx.Hotel(), &line, l.Now)
			}
		}
		if err != nil {
			return err
		}
		w.Restriction = &line
		return d.record(l, restrictionSet, w)
	})
}

// standingRestriction is the id of a line that already does what line would, or 0. The order matters
// between a minimum and a line that replaces minimums, so neither stands once the other follows it.
func standingRestriction(standing []hotel.Restriction, line hotel.Restriction) int64 {
	for _, other := range slices.Backward(standing) {
		if sameRestriction(line, other) {
			return other.StaffID
		}
		if line.Replaces && setsMinimum(&other) || other.Replaces && setsMinimum(&line) {
			break
		}
	}
	return 0
}

func setsMinimum(r *hotel.Restriction) bool { return r.MinStay > 0 || r.WholeWeeks }

// sameRestriction compares times to the second, whatever their zones.
func sameRestriction(a, b hotel.Restriction) bool {
	sameTime := a.OpensAt.Unix() == b.OpensAt.Unix()
	a.OpensAt, a.StaffID = b.OpensAt, b.StaffID
	return sameTime && reflect.DeepEqual(a, b)
}

func checkRules(r hotel.Restriction) error {
	switch {
	case sameRestriction(r, hotel.Restriction{Scope: r.Scope}):
		return refusal.Invalid("minStay", "ruleRequired")
	case !hotel.RuleNights.Has(r.MinStay) || !hotel.RuleNights.Has(r.MaxStay) || r.AllowsNoLength():
		return refusal.Invalid("minStay", "badStayLimits", "max", hotel.RuleNights.Most)
	case r.AllowsNoWeek():
		return refusal.Invalid("maxStay", "noWholeWeek", "max", r.MaxStay)
	case r.Replaces && r.MinStay == 0:
		return refusal.Invalid("minStay", "replacesNeedsMinimum")
	case !hotel.RuleNights.Has(r.NoticeDays):
		return refusal.Invalid("noticeDays", "fromOneTo", "max", hotel.RuleNights.Most)
	}
	return nil
}

// checkScope also sorts the days and rooms, so that equal scopes are equal values.
func checkScope(l *booking.Ledger, scope hotel.Scope) (hotel.Scope, error) {
	switch {
	case scope.EndsBeforeStart():
		return scope, refusal.Invalid("to", "lastDateFirst")
	case scope.To != 0 && scope.To < l.Now.Today:
		return scope, refusal.Invalid("to", "datesPast", "today", l.Now.Today)
	case len(scope.Packages) > 0 && l.Hotel.Package(scope.Packages[0]) == nil:
		return scope, refusal.NotFound.New("unknownLinePackage", "given", scope.Packages[0]).In("package")
	case !hotel.RuleNights.Has(scope.MinNights):
		return scope, refusal.Invalid("minNights", "fromOneTo", "max", hotel.RuleNights.Most)
	}
	for _, id := range scope.Rooms {
		if l.Hotel.Kind(id) == nil {
			return scope, unknownKind(l.Hotel, id).In("rooms")
		}
	}
	scope.Days = slices.Compact(slices.Sorted(slices.Values(scope.Days)))
	scope.Rooms = slices.Compact(slices.Sorted(slices.Values(scope.Rooms)))
	return scope, nil
}

func unknownKind(h *hotel.Hotel, id string) *refusal.Error {
	if kind := h.KindOfRoom(id); kind != nil {
		return refusal.NotFound.New("numberForKind", "given", id, "roomId", kind.ID, "rooms", len(kind.Numbers))
	}
	return refusal.NotFound.New("unknownKind", "given", id)
}

func checkRoomForLine(standing int) error {
	if standing >= hotel.MaxLines {
		return refusal.InvalidState.New("tooManyLines", "max", hotel.MaxLines)
	}
	return nil
}

func noSuchLine(id int64) error { return refusal.NotFound.New("unknownLine", "id", id).In("removeId") }
