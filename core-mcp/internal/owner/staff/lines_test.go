package staff_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (f fixture) setRate(scope hotel.Scope, price, percent *float64) (staff.Written, error) {
	return f.desk.SetRate(f.Context(), staff.AskedRate{Scope: scope, Price: price, Percent: percent}, 0, true)
}

func TestAPercentageSentTwiceAppliesOnce(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		weekend := hotel.Scope{Days: []time.Weekday{time.Friday, time.Saturday}, Rooms: []string{"double", "suite"}}
		shuffled := hotel.Scope{Days: []time.Weekday{time.Saturday, time.Friday, time.Saturday}, Rooms: []string{"suite", "double"}}
		first := f.wrote(f.setRate(weekend, nil, new(10.0)))
		f.wrote(f.setRate(hotel.Scope{}, nil, new(10.0)))
		f.wrote(f.setRate(weekend, nil, new(11.0)))
		f.wrote(f.setRate(weekend, new(10.0), nil))

		assert.Equal(f, first.ID, f.unchanged(f.setRate(shuffled, nil, new(10.0))).ID)
		f.unchanged(f.setRate(hotel.Scope{Days: []time.Weekday{}, Rooms: []string{}}, nil, new(10.0)))
		assert.Len(f, f.calendar().Rates, 4)
	})
}

func TestAPriceStandsOnlyUntilAnotherFollowsIt(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		doubles := hotel.Scope{Rooms: []string{"double"}}
		f.wrote(f.setRate(doubles, new(120.0), nil))
		f.wrote(f.setRate(doubles, nil, new(5.0)))
		f.unchanged(f.setRate(doubles, new(120.0), nil))
		f.wrote(f.setRate(doubles, new(130.0), nil))
		f.wrote(f.setRate(doubles, new(120.0), nil))
	})
}

func TestARateShowsWhatItDoesAndOnlyStaffsOwnCanBeRemoved(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		f.Load("rates: [{percent: 10}]")
		scope := hotel.Scope{From: july(1), Days: []time.Weekday{july(3).Weekday()}, Rooms: []string{"suite"}, MinNights: 2}
		rehearsed := f.wrote(f.desk.SetRate(f.Context(), staff.AskedRate{Scope: scope, Percent: new(50.0)}, 0, false))
		require.Len(f, rehearsed.RateEffect.Samples, 1)
		sample := rehearsed.RateEffect.Samples[0]
		assert.Equal(f, hotel.Stay{Arrival: july(3), Departure: july(5)}, sample.Stay)
		assert.Equal(f, []hotel.Money{44000, 55000}, []hotel.Money{*sample.Before, *sample.After})
		require.Empty(f, f.calendar().Rates)

		added := f.wrote(f.setRate(scope, nil, new(50.0)))
		assert.Equal(f, "unknownLine", f.Refused(f.desk.SetRate(f.Context(), staff.AskedRate{}, added.ID-1, true)))
		removed := f.wrote(f.desk.SetRate(f.Context(), staff.AskedRate{}, added.ID, true))
		assert.Equal(f, sample.Before, removed.RateEffect.Samples[0].After)
		assert.Empty(f, f.calendar().Rates)
	})
}

func TestARestrictionIsKnownAgainInAnyTimeZone(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		set := func(line hotel.Restriction) (staff.Written, error) {
			return f.desk.SetRestriction(f.Context(), line, 0, true)
		}
		opens := f.Now.Add(time.Hour)
		first := f.wrote(set(hotel.Restriction{MinStay: 2, OpensAt: opens}))
		again := f.unchanged(set(hotel.Restriction{MinStay: 2, OpensAt: opens.Add(time.Millisecond).In(time.FixedZone("", 3600))}))
		assert.Equal(f, first.ID, again.ID)
		f.wrote(set(hotel.Restriction{MinStay: 2, OpensAt: opens.Add(time.Second)}))
		f.wrote(set(hotel.Restriction{MinStay: 3, OpensAt: opens}))
		f.wrote(set(hotel.Restriction{MinStay: 2, OpensAt: opens, Scope: hotel.Scope{Packages: []string{"flex"}}}))

		f.wrote(f.desk.SetRestriction(f.Context(), hotel.Restriction{}, first.ID, true))
		assert.Len(f, f.calendar().Restrictions, 3)
	})
}

func TestALineThatMakesNoSenseIsRefusedAndNotStored(t *testing.T) {
	onEachDatabase(t, func(f fixture) {
		for kind, scope := range map[string]hotel.Scope{
			"lastDateFirst":      {From: july(2), To: july(1)},
			"datesPast":          {To: july(-40)},
			"unknownLinePackage": {Packages: []string{"spa"}},
			"fromOneTo":          {MinNights: 366},
			"unknownKind":        {Rooms: []string{"tent"}},
			"numberForKind":      {Rooms: []string{"9"}},
		} {
			assert.Equal(f, kind, f.Refused(f.setRate(scope, new(90.0), nil)))
			assert.Equal(f, kind, f.Refused(f.desk.SetRestriction(f.Context(), hotel.Restriction{Scope: scope, StopSell: true}, 0, true)))
		}
		for kind, amounts := range map[string][2]*float64{
			"priceOrPercent": {new(90.0), new(5.0)},
			"badAmount":      {new(90.001), nil},
			"outOfRange":     {nil, new(-101.0)},
			"rateTooHigh":    {new(9e9), nil},
		} {
			assert.Equal(f, kind, f.Refused(f.setRate(hotel.Scope{}, amounts[0], amounts[1])))
		}
		for kind, line := range map[string]hotel.Restriction{
			"ruleRequired":  {Scope: hotel.Scope{From: july(1)}},
			"badStayLimits": {MinStay: 3, MaxStay: 2},
		} {
			assert.Equal(f, kind, f.Refused(f.desk.SetRestriction(f.Context(), line, 0, true)))
		}
		assert.Empty(f, f.calendar().Rates)
		assert.Empty(f, f.calendar().Restrictions)
	})
}
