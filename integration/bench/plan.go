package main

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	roomsOfKind = 5
	horizon     = 730
	seasonDays  = 61
	// The demo hotel's, whose features, packages and taxes the benchmark's hotels have.
	taxPercent   = 10
	plainPackage = "pkg_value"

	weekendPercent = 20

	festival, quietRooms = 100, 40
)

var today = time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)

func date(day int) string { return today.AddDate(0, 0, day).Format(time.DateOnly) }

// plan describes a hotel. Every kind and room has a seed of its own, so a larger hotel contains the smaller.
type plan struct {
	name      string
	kinds     int
	pastYears int
	// crowded makes all the rooms one kind, 90% full, with 30% of the bookings pinned.
	crowded bool
}

var (
	usual    = plan{"500-rooms", 100, 0, false}
	large    = plan{"5000-rooms", 1000, 0, false}
	withPast = plan{"500-rooms-with-past", 100, 5, false}
	crowded  = plan{"500-rooms-crowded", 100, 0, true}
)

var optionalFeatures = []string{
	"OCEAN_VIEW", "CITY_VIEW", "GARDEN_VIEW", "CORNER_VIEW", "BALCONY", "FIREPLACE", "LARGE_BATHTUB", "NESPRESSO_MACHINE",
	"MINIBAR", "WORK_DESK", "KITCHENETTE", "KING_BED", "QUEEN_BED", "TWIN_BEDS", "SOFA_BED", "BLUETOOTH_SPEAKER",
	"USB_CHARGING_PORTS", "QUIET_FLOOR", "PET_FRIENDLY", "WHEELCHAIR_ACCESS", "CONNECTING_ROOM", "HIGH_FLOOR", "POOLSIDE",
}

func kindID(kind int) string { return fmt.Sprint("kind", kind) }

func roomNumber(room int) string { return fmt.Sprint(1000 + room) }

func describeKind(kind int) (features []string, capacity int) {
	random := rand.New(rand.NewPCG(1, uint64(kind)))
	features = []string{"SMART_TV", "HIGH_SPEED_WIFI"}
	for _, code := range optionalFeatures {
		if random.IntN(4) == 0 {
			features = append(features, code)
		}
	}
	return features, 2 + random.IntN(3)
}

// seasonPrice is in whole tens, so that no percentage needs rounding.
func seasonPrice(kind, season int) int {
	return 150 + 10*rand.New(rand.NewPCG(uint64(kind), uint64(season))).IntN(30)
}

func (p plan) roomsOfKind() int {
	if p.crowded {
		return p.kinds * roomsOfKind
	}
	return roomsOfKind
}

// gap is the free nights before a room's next stay. On the night of a crowded hotel's festival, only its first rooms can have one.
func (p plan) gap(random *rand.Rand, room, day int) int {
	switch {
	case !p.crowded:
		return random.IntN(4)
	case day == festival && room >= quietRooms, random.IntN(18) >= 7:
		return 0
	}
	return 1
}

// file is the sections that replace the demo's. Each kind has a price of its own for each season.
func (p plan) file() map[string]any {
	var rooms, rates []map[string]any
	for kind := range p.kinds * roomsOfKind / p.roomsOfKind() {
		features, capacity := describeKind(kind)
		var numbers []string
		for room := range p.roomsOfKind() {
			numbers = append(numbers, roomNumber(kind*p.roomsOfKind()+room))
		}
		rooms = append(rooms, map[string]any{
			"id": kindID(kind), "name": fmt.Sprint("Garden Wing Suite ", kind), "numbers": numbers, "capacity": capacity, "features": features,
			"description": "A bright room with a reading corner, a walk-in shower and blackout curtains.",
		})
		for from := 0; from < horizon; from += seasonDays {
			rates = append(rates, map[string]any{
				"from": date(from), "to": date(from + seasonDays - 1), "rooms": []string{kindID(kind)}, "price": seasonPrice(kind, from/seasonDays),
			})
		}
	}
	return map[string]any{"rooms": rooms, "rates": append(rates, map[string]any{"percent": weekendPercent, "days": []string{"fri", "sat"}})}
}

// stay is a room's nights from one day up to another, counted from today.
type stay struct{ room, from, to int }

func (s stay) kind() int { return s.room / roomsOfKind }

// total is worked out here, apart from the program under test, which refuses a booking at any other price.
func (s stay) total() float64 {
	cents := 0
	for night := s.from; night < s.to; night++ {
		percent := 100
		if day := today.AddDate(0, 0, night).Weekday(); day == time.Friday || day == time.Saturday {
			percent += weekendPercent
		}
		cents += seasonPrice(s.kind(), night/seasonDays) * percent
	}
	return float64(cents*(100+taxPercent)/100) / 100
}

// stays are the bookings. They last 3.5 nights on average and leave gaps of 1.5, so the hotel is 70% full, unless it is crowded.
func (p plan) stays() iter.Seq[stay] {
	return func(yield func(stay) bool) {
		for _, span := range [][2]int{{-365 * p.pastYears, 0}, {0, horizon}} {
			for room := range p.kinds * roomsOfKind {
				random := rand.New(rand.NewPCG(2, uint64(room)))
				for day := span[0] + p.gap(random, room, 0); day < span[1]; day += p.gap(random, room, day) {
					s := stay{room, day, min(span[1], day+1+random.IntN(6))}
					if !yield(s) {
						return
					}
					day = s.to
				}
			}
		}
	}
}

// gaps are the free stays between coming bookings, shuffled. All of them can be sold, in any order:
// those of accessible rooms are left out, because their guests are never moved to make room.
func (p plan) gaps() (gaps []stay) {
	const untilAllMayMove = 7
	accessible := make([]bool, p.kinds)
	for kind := range accessible {
		features, _ := describeKind(kind)
		accessible[kind] = slices.Contains(features, "WHEELCHAIR_ACCESS")
	}
	var last stay
	for s := range p.stays() {
		if s.room == last.room && last.to > untilAllMayMove && s.from > last.to && !accessible[s.kind()] {
			gaps = append(gaps, stay{s.room, last.to, s.from})
		}
		last = s
	}
	rand.New(rand.NewPCG(3, 0)).Shuffle(len(gaps), func(i, j int) { gaps[i], gaps[j] = gaps[j], gaps[i] })
	return gaps
}
