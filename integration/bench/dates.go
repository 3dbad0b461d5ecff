package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"gauvendi/shared/wire"
)

const (
	windowDays = 90
	// windows is how many of the searches are also asked with flexible dates. They hold every kind of search.
	windows = 200
)

// dates holds find_dates against the single searches whose parties, wishes and lengths it takes.
func (b *bench) dates() error {
	h, err := b.onSQLite(usual)
	if err != nil {
		return err
	}
	s, recorded, err := b.serve(b.adapter(h.location), nil)
	if err != nil {
		return err
	}
	defer s.stop()
	flexible, err := recordDates(s, false)
	if err != nil {
		return err
	}
	picker, err := recordDates(s, true)
	if err != nil {
		return err
	}
	single := func(c *caller, n int) error { return recorded.repeat(c, n%windows) }
	times, err := b.compare(b.load(s, 1, single), b.load(s, 1, flexible), b.load(s, 1, picker))
	if err == nil {
		b.table.add("End to end at 500 rooms: find_dates over 90 days, one search", meanTime, times[1], times[0], atMost(20))
		b.table.add("The same: our CPU a call", cpuTime, times[1], times[0], atMost(20))
		b.table.add("End to end at 500 rooms: the date picker's 90 days, one search", meanTime, times[2], times[0], goal{})
	}
	return err
}

// recordDates asks for each window once, and gives the work of asking again: each reply must be the same, byte for byte.
func recordDates(s *server, calendar bool) (work, error) {
	c, err := dial(s.address)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	var requests, messages [][]byte
	answered := 0
	for n, single := range searches[:windows] {
		in := datesOf(single.input, 1+n*(horizon-windowDays)/windows, calendar)
		requests = append(requests, request(n, "find_dates", in))
		message, err := c.call(requests[n])
		if err != nil {
			return nil, err
		}
		var reply struct {
			Result struct{ StructuredContent wire.DatesResult }
		}
		if err := json.Unmarshal(message, &reply); err != nil || reply.Result.StructuredContent.Currency == "" {
			return nil, fmt.Errorf("not a result of find_dates: %.400s", message)
		}
		if reply.Result.StructuredContent.PossibleArrivals > windowDays/2 {
			answered++
		}
		messages = append(messages, bytes.Clone(message))
	}
	if answered < windows*9/10 {
		return nil, fmt.Errorf("only %d of %d windows had an offer for most arrivals", answered, windows)
	}
	return func(c *caller, n int) error {
		message, err := c.call(requests[n%windows])
		if err == nil && !bytes.Equal(message, messages[n%windows]) {
			err = fmt.Errorf("the reply for window %d has changed: %.400s", n%windows, message)
		}
		return err
	}, nil
}

func datesOf(in wire.SearchInput, from int, calendar bool) wire.DatesInput {
	arrival, _ := time.Parse(time.DateOnly, in.Arrival)
	departure, _ := time.Parse(time.DateOnly, in.Departure)
	dates := wire.DatesInput{
		EarliestArrival: date(from), LatestDeparture: date(from + windowDays), Nights: int(departure.Sub(arrival).Hours() / 24), Calendar: calendar,
		NumberOfAdults: in.NumberOfAdults, ChildAges: in.ChildAges, NumberOfRooms: in.NumberOfRooms,
		FeaturePriorities: in.FeaturePriorities, MustHave: in.MustHave, MaxTotalPrice: in.MaxTotalPrice,
	}
	if calendar {
		dates.Nights = 1
	}
	return dates
}
