package staff

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

const (
	rateSet        booking.Action = "set_rate"
	restrictionSet booking.Action = "set_restriction"

	maxSamples = 5
)

var errRemoveAndAdd = fault.Invalid("removeId", "Give removeId alone. To replace a line, remove it, and add the new one with a second call.")

// SetRate adds a rate after all others, or removes one that staff set. A line
// that already stands is not added again, so a percentage sent twice applies once.
func (d *Desk) SetRate(ctx context.Context, in wire.SetRateInput) (Written, error) {
	if in.RemoveID != 0 && !reflect.ValueOf(in.RateLine).IsZero() {
		return Written{}, errRemoveAndAdd
	}
	return d.write(ctx, in.Confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		h, verb := l.Hotel, "removed"
		var rate hotel.Rate
		if in.RemoveID != 0 {
			at := slices.IndexFunc(h.Rates, func(r hotel.Rate) bool { return r.StaffID == in.RemoveID })
			if at < 0 {
				return noSuchLine(in.RemoveID)
			}
			rate, w.ID = h.Rates[at], in.RemoveID
			err = tx.RemoveStaffRate(in.RemoveID)
		} else {
			if rate, err = readRate(h, l.Now.Today, in.RateLine); err != nil {
				return err
			}
			if w.ID = standingRate(h, rate); w.ID != 0 {
				return nil
			}
			verb = "added"
			w.ID, err = tx.AddStaffRate(rate)
		}
		if err != nil {
			return err
		}
		if err := hotelfile.CheckCeiling(tx.Hotel()); err != nil {
			return fault.Invalid("price", "That rate is too high: %v.", err)
		}
		w.Samples = samples(h, tx.Hotel(), rate.Scope, l.Now.Today)
		w.Receipt, err = l.Record(rateSet, "%s: %s", verb, DescribeRate(showRate(h, rate)))
		return err
	})
}

func readRate(h *hotel.Hotel, today hotel.Day, in wire.RateLine) (rate hotel.Rate, err error) {
	if rate.Scope, err = readScope(h, today, in.LineScope); err != nil {
		return rate, err
	}
	switch {
	case (in.Price == nil) == (in.Percent == nil):
		return rate, fault.Invalid("price", "Give either price or percent, or removeId to remove a line")
	case in.Percent != nil:
		var ok bool
		if rate.Change, ok = hotel.RatePercents.Percent(*in.Percent); !ok {
			return rate, fault.Invalid("percent", "percent must be from %d to %d", hotel.RatePercents.Least, hotel.RatePercents.Most)
		}
	default:
		price, err := amount(h, "price", in.Price)
		if err != nil {
			return rate, err
		}
		rate.Price = hotel.Flat(*price)
	}
	rates, _ := staffLines(h)
	return rate, checkRoomForLine(len(rates))
}

// standingRate is the id of a line of staff that already does what rate would, or 0.
// Of two prices the later wins, so a price stands only while no other follows it.
func standingRate(h *hotel.Hotel, rate hotel.Rate) int64 {
	for _, other := range slices.Backward(h.Rates) {
		if other.StaffID != 0 && DescribeRate(showRate(h, other)) == DescribeRate(showRate(h, rate)) {
			return other.StaffID
		}
		if rate.Price != nil && other.Price != nil {
			break
		}
	}
	return 0
}

// samples prices the first short stay that a line covers, in a few kinds, before and after.
func samples(before, after *hotel.Hotel, scope hotel.Scope, today hotel.Day) (shown []wire.PriceSample) {
	arrival := max(scope.From, today)
	for week := arrival + 7; arrival < week && !scope.CoversDay(arrival); {
		arrival++
	}
	stay := hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(max(1, scope.MinNights))}
	for i := range before.Kinds {
		kind := &before.Kinds[i]
		offer := pricing.Offer{Kind: kind, Package: before.Package(cmp.Or(scope.Package, plainPackage(before, kind))), Stay: stay, Party: hotel.Party{Adults: min(2, kind.Capacity)}}
		if len(shown) == maxSamples || offer.Package == nil || !offer.Package.Admits(kind) || !scope.CoversOffer(kind.ID, offer.Package.ID, stay.Nights()) {
			continue
		}
		total := func(h *hotel.Hotel) *float64 {
			if quote, refusal := pricing.Price(h, offer, nil); refusal == nil {
				return new(h.Currency.Major(quote.Total))
			}
			return nil
		}
		shown = append(shown, wire.PriceSample{
			RoomName: kind.Name, Arrival: stay.Arrival.String(), Departure: stay.Departure.String(), Adults: offer.Party.Adults,
			Before: total(before), After: total(after),
		})
	}
	return shown
}

// SetRestriction adds a restriction, or removes one that staff set.
func (d *Desk) SetRestriction(ctx context.Context, in wire.SetRestrictionInput) (Written, error) {
	if in.RemoveID != 0 && !reflect.ValueOf(in.RestrictionLine).IsZero() {
		return Written{}, errRemoveAndAdd
	}
	return d.write(ctx, in.Confirm, func(l *booking.Ledger, tx Tx, w *Written) (err error) {
		h, verb := l.Hotel, "removed"
		_, standing := staffLines(h)
		var line wire.RestrictionLine
		if in.RemoveID != 0 {
			at := slices.IndexFunc(standing, func(r wire.StaffRestriction) bool { return r.ID == in.RemoveID })
			if at < 0 {
				return noSuchLine(in.RemoveID)
			}
			line, w.ID = standing[at].RestrictionLine, in.RemoveID
			err = tx.RemoveStaffRestriction(in.RemoveID)
		} else {
			var restriction hotel.Restriction
			if restriction, err = readRestriction(h, l.Now.Today, in.RestrictionLine); err != nil {
				return err
			}
			line, verb = showRestriction(h, restriction), "added"
			if at := slices.IndexFunc(standing, func(r wire.StaffRestriction) bool {
				return DescribeRestriction(r.RestrictionLine) == DescribeRestriction(line)
			}); at >= 0 {
				w.ID = standing[at].ID
				return nil
			}
			w.ID, err = tx.AddStaffRestriction(restriction)
		}
		if err == nil {
			w.Receipt, err = l.Record(restrictionSet, "%s: %s", verb, DescribeRestriction(line))
		}
		return err
	})
}

func readRestriction(h *hotel.Hotel, today hotel.Day, in wire.RestrictionLine) (r hotel.Restriction, err error) {
	r = hotel.Restriction{MinStay: in.MinStay, MaxStay: in.MaxStay, ClosedToArrival: in.ClosedToArrival, ClosedToDeparture: in.ClosedToDeparture, StopSell: in.StopSell}
	if in.OpensAt != "" {
		if r.OpensAt, err = time.Parse(time.RFC3339, in.OpensAt); err != nil {
			return r, fault.Invalid("opensAt", "opensAt must be a date and time with its UTC offset, such as 2027-03-01T09:00:00+01:00")
		}
	}
	switch {
	case reflect.ValueOf(r).IsZero():
		return r, fault.Invalid("minStay", "Give a rule: minStay, maxStay, closedToArrival, closedToDeparture, stopSell or opensAt; or removeId to remove a line")
	case !hotel.RuleNights.Has(r.MinStay) || !hotel.RuleNights.Has(r.MaxStay) || r.AllowsNoLength():
		return r, fault.Invalid("minStay", "minStay and maxStay must be from 1 to %d, and maxStay not below minStay", hotel.RuleNights.Most)
	}
	if r.Scope, err = readScope(h, today, in.LineScope); err != nil {
		return r, err
	}
	_, restrictions := staffLines(h)
	return r, checkRoomForLine(len(restrictions))
}

func checkRoomForLine(standing int) error {
	if standing >= hotel.MaxLines {
		return fault.New(fault.InvalidState, "Staff have set %d lines already. Remove old ones first.", hotel.MaxLines)
	}
	return nil
}

func noSuchLine(id int64) error {
	return fault.New(fault.NotFound, "Staff have set no line %d; it may have been removed already. get_calendar lists their lines. Those of the hotel file are changed in that file.", id).In("removeId")
}
