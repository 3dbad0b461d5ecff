package staff

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	rateSet        booking.Action = "set_rate"
	restrictionSet booking.Action = "set_restriction"

	maxSamples = 5
)

// Lines are those that staff have set, without the hotel file's.
type Lines struct {
	Rates        []hotel.Rate
	Restrictions []hotel.Restriction
}

func linesOf(h *hotel.Hotel) Lines {
	return Lines{
		slices.DeleteFunc(slices.Clone(h.Rates), func(r hotel.Rate) bool { return r.StaffID == 0 }),
		slices.DeleteFunc(slices.Clone(h.Restrictions), func(r hotel.Restriction) bool { return r.StaffID == 0 }),
	}
}

// SetRate adds a rate after all others or, given removeID, removes one that staff set. A line
// that already stands is not added again, so a percentage sent twice applies once.
func (d *Desk) SetRate(ctx context.Context, scope hotel.Scope, price, percent *float64, removeID int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		standing := linesOf(l.Hotel).Rates
		var rate hotel.Rate
		if removeID != 0 {
			at := slices.IndexFunc(standing, func(r hotel.Rate) bool { return r.StaffID == removeID })
			if at < 0 {
				return noSuchLine(removeID)
			}
			rate, w.ID, err = standing[at], removeID, tx.RemoveStaffRate(removeID)
		} else {
			rate, err = newRate(l, scope, price, percent)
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
		w.Rate, w.Samples = &rate, samples(l.Hotel, tx.Hotel(), rate.Scope, l.Now.Today)
		return d.record(l, rateSet, w)
	})
}

func newRate(l *booking.Ledger, scope hotel.Scope, price, percent *float64) (rate hotel.Rate, err error) {
	rate.Scope, err = checkScope(l, scope)
	switch {
	case err != nil:
	case (price == nil) == (percent == nil):
		err = refusal.Invalid("price", "priceOrPercent")
	case percent != nil:
		var ok bool
		if rate.Change, ok = hotel.RatePercents.Percent(*percent); !ok {
			err = refusal.Invalid("percent", "outOfRange", "min", hotel.RatePercents.Least, "max", hotel.RatePercents.Most)
		}
	default:
		var minor *hotel.Money
		if minor, err = amount(l.Hotel, "price", price); err == nil {
			rate.Price = hotel.Flat(*minor)
		}
	}
	return rate, err
}

// standingRate is the id of a line that already does what rate would, or 0.
// Of two prices the later wins, so a price stands only while no other follows it.
func standingRate(standing []hotel.Rate, rate hotel.Rate) int64 {
	for _, other := range slices.Backward(standing) {
		if rate.StaffID = other.StaffID; reflect.DeepEqual(rate, other) {
			return other.StaffID
		}
		if rate.Price != nil && other.Price != nil {
			break
		}
	}
	return 0
}

// Sample is an offer's total before and after a change of rates; nil while it is not for sale.
type Sample struct {
	pricing.Offer
	Before, After *hotel.Money
}

// samples prices the first short stay that a line covers, in a few kinds.
func samples(before, after *hotel.Hotel, scope hotel.Scope, today hotel.Day) (priced []Sample) {
	arrival := max(scope.From, today)
	for week := arrival + 7; arrival < week && !scope.CoversDay(arrival); {
		arrival++
	}
	stay := hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(max(1, scope.MinNights))}
	for i := range before.Kinds {
		kind := &before.Kinds[i]
		pkg := before.Package(cmp.Or(cmp.Or(scope.Packages...), cmp.Or(PackagesOf(before, kind)...)))
		if len(priced) == maxSamples || pkg == nil || !pkg.Admits(kind) || !scope.CoversOffer(kind.ID, pkg.ID, stay.Nights()) {
			continue
		}
		offer := pricing.Offer{Kind: kind, Package: pkg, Stay: stay, Party: hotel.Party{Adults: min(2, kind.Capacity)}, BookedOn: today}
		total := func(h *hotel.Hotel) *hotel.Money {
			if quote, refused := pricing.Price(h, offer); refused == nil {
				return &quote.Total
			}
			return nil
		}
		priced = append(priced, Sample{offer, total(before), total(after)})
	}
	return priced
}

// SetRestriction adds a restriction unless it already stands or, given removeID, removes one that staff set.
func (d *Desk) SetRestriction(ctx context.Context, line hotel.Restriction, removeID int64, confirm bool) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		standing := linesOf(l.Hotel).Restrictions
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
			for _, other := range standing {
				if sameRestriction(line, other) {
					w.ID = other.StaffID
					return nil
				}
			}
			w.ID, err = tx.AddStaffRestriction(line)
		}
		if err != nil {
			return err
		}
		w.Restriction = &line
		return d.record(l, restrictionSet, w)
	})
}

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
