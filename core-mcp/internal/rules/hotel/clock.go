package hotel

import "time"

// Clock tells the time. The zero Clock is the real one.
type Clock struct {
	// Real replaces time.Now in tests and replays.
	Real func() time.Time
	// Pinned, if not zero, is the hotel's date whatever the real one is.
	Pinned Day
}

// Now is the real time, which holds, repeats and timers go by.
func (c Clock) Now() time.Time {
	if c.Real != nil {
		return c.Real()
	}
	return time.Now()
}

// At reads the clock once for the hotel in zone.
func (c Clock) At(zone *time.Location) Moment {
	now := c.Now().In(zone)
	if c.Pinned == 0 {
		return Moment{Real: now, Local: now, Today: DayOf(now)}
	}
	local := c.Pinned.At(TimeOfDay(now.Hour()*60+now.Minute()), zone)
	return Moment{Real: now, Local: local, Today: c.Pinned}
}

// Moment is one reading of the Clock, so that all of a call agrees on the time.
type Moment struct {
	// Real is for holds, repeats, receipts and timers, a timed release among them.
	Real time.Time
	// Local is for cancellation deadlines: Real, moved to the pinned date if there is one.
	Local time.Time
	Today Day
}
