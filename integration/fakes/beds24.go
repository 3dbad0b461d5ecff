package fakes

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
)

// Beds24Property is the id that the fake's one property starts with.
const Beds24Property = 1234

// Beds24 is a hotel's account there. Its methods are what the hotel and the portals do; its API is in beds24_api.go.
type Beds24 struct {
	Service
	t        T
	ways     Beds24Ways
	rooms    []Beds24Room
	bookings map[int]*Beds24Booking
	days     map[roomDay]Beds24Day
	serial   int
	glitches []plannedGlitch
	oversold []string

	firstKey string
	// codes, keys and tokens are those that work.
	codes, keys, tokens map[string]grant
	spent               float64
	windowEnds          time.Time
}

// Beds24Ways are the account's settings, and all that is unconfirmed about the real service or was seen to differ from its description.
type Beds24Ways struct {
	Property int
	Currency string
	Now      func() time.Time
	// Credits is the allowance for each Window. The real one is 100 for 5 minutes; this one starts with plenty.
	Credits  float64
	Window   time.Duration
	PageSize int

	// RotatesKeys answers a refresh with a new refresh token, and kills the old one.
	RotatesKeys bool
	// LatestFirst lists bookings by their last change, and not by id.
	LatestFirst bool
	// NullLinks leaves nextPageLink null although there is a next page.
	NullLinks bool
	// UntypedErrors leaves "type" out of a failure.
	UntypedErrors bool
	// DocumentedHeaders spells the credits' headers as the OpenAPI file does.
	DocumentedHeaders bool
	// Bare429 has neither JSON nor headers.
	Bare429 bool
	// ExclusiveBounds leaves out what lies on a filter's bound.
	ExclusiveBounds bool
	// NullUnits gives a booking without a unit null, and not 0. SharedUnits puts all into the first.
	NullUnits, SharedUnits bool
	// MasterNamesItself gives the first booking of a group its own id as masterId, and not null.
	MasterNamesItself bool
	// StampsCancellations sets cancelTime after a cancellation by API too.
	StampsCancellations bool
	RequestTakesRoom    bool
	// TerseRefusals refuses a full room type with a warning that says nothing of availability.
	TerseRefusals bool
	// GroupsFailWhole refuses all of a group if one has no room.
	GroupsFailWhole bool
	// OpenRanges ends a calendar's range on the day after its last.
	OpenRanges bool
	// NullValues has null for what a calendar's day lacks, and does not leave it out.
	NullValues bool
}

// Switches has each of the ways that is either on or off, by name.
func (w *Beds24Ways) Switches() map[string]*bool {
	return map[string]*bool{
		"RotatesKeys": &w.RotatesKeys, "LatestFirst": &w.LatestFirst, "NullLinks": &w.NullLinks, "UntypedErrors": &w.UntypedErrors,
		"DocumentedHeaders": &w.DocumentedHeaders, "Bare429": &w.Bare429, "ExclusiveBounds": &w.ExclusiveBounds, "NullUnits": &w.NullUnits,
		"SharedUnits": &w.SharedUnits, "MasterNamesItself": &w.MasterNamesItself, "StampsCancellations": &w.StampsCancellations,
		"RequestTakesRoom": &w.RequestTakesRoom, "TerseRefusals": &w.TerseRefusals, "GroupsFailWhole": &w.GroupsFailWhole,
		"OpenRanges": &w.OpenRanges, "NullValues": &w.NullValues,
	}
}

// Beds24Room is a room type.
type Beds24Room struct {
	ID        int    `json:"id"`
	Name      string `json:"name"`
	Qty       int    `json:"qty"`
	MaxPeople int    `json:"maxPeople,omitzero"`
	// RestrictionStrategy is firstNight or stayThrough.
	RestrictionStrategy string `json:"restrictionStrategy,omitzero"`
	// PriceRules are as the API has them.
	PriceRules []map[string]any `json:"priceRules,omitzero"`
}

// Beds24Booking is by default confirmed, direct and for one room.
type Beds24Booking struct {
	ID           int       `json:"id"`
	MasterID     int       `json:"masterId"`
	RoomID       int       `json:"roomId"`
	RoomQty      int       `json:"roomQty"`
	Status       string    `json:"status"`
	Arrival      string    `json:"arrival"`
	Departure    string    `json:"departure"`
	NumAdult     int       `json:"numAdult"`
	NumChild     int       `json:"numChild"`
	FirstName    string    `json:"firstName"`
	LastName     string    `json:"lastName"`
	Email        string    `json:"email"`
	Phone        string    `json:"phone"`
	Mobile       string    `json:"mobile"`
	Comments     string    `json:"comments"`
	Custom1      string    `json:"custom1"`
	Channel      string    `json:"channel"`
	APIReference string    `json:"apiReference"`
	Referer      string    `json:"referer"`
	Price        float64   `json:"price"`
	BookingTime  time.Time `json:"bookingTime"`
	ModifiedTime time.Time `json:"modifiedTime"`
	CancelTime   time.Time `json:"cancelTime,omitzero"`
}

// Beds24Day is what the hotel has set in the calendar.
type Beds24Day struct {
	Price, Multiplier float64
	MinStay, MaxStay  int
	Override          string
}

type roomDay struct {
	room int
	day  string
}

// StartBeds24 starts an account in euros, with these room types and no bookings or prices.
func StartBeds24(t T, rooms ...Beds24Room) *Beds24 {
	b := &Beds24{
		t: t, rooms: rooms, serial: 70_000_000, bookings: map[int]*Beds24Booking{}, days: map[roomDay]Beds24Day{},
		codes: map[string]grant{}, keys: map[string]grant{}, tokens: map[string]grant{},
		ways: Beds24Ways{Property: Beds24Property, Currency: "EUR", Now: time.Now, Credits: 1e6, Window: 5 * time.Minute, PageSize: 100},
	}
	b.firstKey = b.issue(b.keys, allScopes, 0)
	b.listen()
	return b
}

func (b *Beds24) BaseURL() string { return b.URL + beds24Base }

// RefreshToken is the key that the account starts with.
func (b *Beds24) RefreshToken() string { return b.firstKey }

func (b *Beds24) Settings() []string {
	return []string{"BEDS24_BASE_URL=" + b.BaseURL(), "BEDS24_REFRESH_TOKEN=" + b.firstKey}
}

func (b *Beds24) lock() (unlock func()) {
	b.mu.Lock()
	return b.mu.Unlock
}

// Set changes its ways. A change of the allowance begins a new window.
func (b *Beds24) Set(change func(*Beds24Ways)) {
	defer b.lock()()
	before := b.ways
	if change(&b.ways); b.ways.Credits != before.Credits || b.ways.Window != before.Window {
		b.spent, b.windowEnds = 0, time.Time{}
	}
}

func (b *Beds24) SetRooms(rooms ...Beds24Room) {
	defer b.lock()()
	b.rooms = rooms
}

// SetDays sets the days from the first to the last, inclusive.
func (b *Beds24) SetDays(room int, first, last string, day Beds24Day) {
	defer b.lock()()
	for date := first; date <= last; date = dayAfter(date) {
		b.days[roomDay{room, date}] = day
	}
}

// Sell is a portal's sale, which needs a free room.
func (b *Beds24) Sell(booking Beds24Booking) (id int, sold bool) {
	defer b.lock()()
	if !b.fits(booking) {
		return 0, false
	}
	return b.add(booking).ID, true
}

// Put stores a booking whether or not there is room.
func (b *Beds24) Put(booking Beds24Booking) (id int) {
	defer b.lock()()
	return b.add(booking).ID
}

// Restore makes this the account of an earlier test, for a database that remembers its key and its bookings.
func (b *Beds24) Restore(refreshToken string, bookings []Beds24Booking) {
	defer b.lock()()
	b.keys[refreshToken] = grant{scopes: allScopes}
	for _, booking := range bookings {
		b.bookings[booking.ID], b.serial = &booking, max(b.serial, booking.ID)
	}
}

// Edit changes a booking as the hotel can, with no check.
func (b *Beds24) Edit(id int, change func(*Beds24Booking)) {
	defer b.lock()()
	booking := b.bookings[id]
	change(booking)
	if booking.ModifiedTime = b.now(); booking.Status == "cancelled" {
		booking.CancelTime = booking.ModifiedTime
	}
}

// Delete leaves no trace of a booking.
func (b *Beds24) Delete(id int) {
	defer b.lock()()
	delete(b.bookings, id)
}

// Bookings lists all by id, the cancelled ones too.
func (b *Beds24) Bookings() (all []Beds24Booking) {
	defer b.lock()()
	for _, id := range slices.Sorted(maps.Keys(b.bookings)) {
		all = append(all, *b.bookings[id])
	}
	return all
}

// Has reports whether any booking is so. It must not call the fake.
func (b *Beds24) Has(is func(*Beds24Booking) bool) bool {
	defer b.lock()()
	return slices.ContainsFunc(slices.Collect(maps.Values(b.bookings)), is)
}

// Free is how many rooms of a type are left for a night. It is below zero if they are overbooked.
func (b *Beds24) Free(room int, night string) int {
	defer b.lock()()
	return b.free(room, night)
}

// Oversold lists each write by API that took a night for which there was no room at that moment.
// A change may take a night that a second stay of the same booking is keeping for it: that is one guest.
func (b *Beds24) Oversold() []string {
	defer b.lock()()
	return slices.Clone(b.oversold)
}

// noteOversold follows a write that has made after of before.
func (b *Beds24) noteOversold(before, after Beds24Booking) {
	number, _, _ := strings.Cut(after.Custom1, "/")
	for night := after.Arrival; night < after.Departure; night = dayAfter(night) {
		if !b.takes(&after, after.RoomID, night) || b.takes(&before, after.RoomID, night) {
			continue
		}
		free := b.free(after.RoomID, night)
		for _, other := range b.bookings {
			if before.ID != 0 && other.ID != after.ID && strings.HasPrefix(other.Custom1, number+"/") && b.takes(other, after.RoomID, night) {
				free++
				break
			}
		}
		if free < 0 {
			b.oversold = append(b.oversold, after.Custom1+" on "+night)
		}
	}
}

// Webhook is the body that would be posted for a booking.
func (b *Beds24) Webhook(id int) string {
	defer b.lock()()
	return encode(object{
		"timeStamp": b.now(), "booking": b.shown(b.bookings[id], allScopes), "infoItems": []any{}, "invoiceItems": []any{}, "messages": []any{}, "retries": 0,
	})
}

func (b *Beds24) now() time.Time { return b.ways.Now().UTC().Truncate(time.Second) }

func (b *Beds24) add(booking Beds24Booking) *Beds24Booking {
	b.serial++
	booking.ID, booking.RoomQty = b.serial, max(booking.RoomQty, 1)
	booking.Status, booking.Channel = cmp.Or(booking.Status, "confirmed"), cmp.Or(booking.Channel, "direct")
	booking.BookingTime, booking.ModifiedTime = cmp.Or(booking.BookingTime, b.now()), cmp.Or(booking.ModifiedTime, b.now())
	b.bookings[booking.ID] = &booking
	return &booking
}

func (b *Beds24) room(id int) (Beds24Room, bool) {
	if i := slices.IndexFunc(b.rooms, func(r Beds24Room) bool { return r.ID == id }); i >= 0 {
		return b.rooms[i], true
	}
	return Beds24Room{}, false
}

func (b *Beds24) takes(booking *Beds24Booking, room int, night string) bool {
	return booking.RoomID == room && booking.Arrival <= night && night < booking.Departure &&
		booking.Status != "cancelled" && booking.Status != "inquiry" && (booking.Status != "request" || b.ways.RequestTakesRoom)
}

func (b *Beds24) free(room int, night string) int {
	kind, _ := b.room(room)
	left := kind.Qty
	for _, booking := range b.bookings {
		if b.takes(booking, room, night) {
			left -= booking.RoomQty
		}
	}
	if b.days[roomDay{room, night}].Override == "blackout" {
		return min(left, 0)
	}
	return left
}

func (b *Beds24) fits(booking Beds24Booking) bool {
	for night := booking.Arrival; night < booking.Departure; night = dayAfter(night) {
		if b.free(booking.RoomID, night) < max(booking.RoomQty, 1) {
			return false
		}
	}
	return true
}

func dayAfter(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		panic(err)
	}
	return day.AddDate(0, 0, 1).Format(time.DateOnly)
}
