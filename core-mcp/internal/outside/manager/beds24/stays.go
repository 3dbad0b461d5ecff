package beds24

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	maxText     = 100
	maxComments = 1000
	// idsAtOnce keeps an address short enough for any server.
	idsAtOnce = 100
)

var statuses = map[string]manager.Status{
	"confirmed": manager.Booked, "new": manager.Booked, "request": manager.Requested,
	"black": manager.Closed, "cancelled": manager.Cancelled, "inquiry": manager.Inquiry,
}

// portals has the names of the channels whose code is not just their name in small letters.
var portals = map[string]string{
	"": "Beds24", "direct": "Beds24", "bookingpage": "Beds24", "booking": "Booking.com", "airbnbical": "Airbnb", "vrboical": "Vrbo",
	"hrs": "HRS", "trip": "Trip.com", "hometogo": "HomeToGo", "googleads": "Google", "tripadvisorrentals": "Tripadvisor",
}

// channelCode is the form of every code that the API lists.
var channelCode = regexp.MustCompile(`^[A-Za-z0-9]{1,24}$`)

// channelName goes unquoted into receipts, refusals and mail, some of which a model reads. So free text is no name.
func channelName(code string) string {
	if name, known := portals[code]; known || !channelCode.MatchString(code) {
		return cmp.Or(name, portals[""])
	}
	return strings.ToUpper(code[:1]) + code[1:]
}

type listedBooking struct {
	ID, PropertyID, RoomID, MasterID          int64
	RoomQty, NumAdult, NumChild               int
	Arrival, Departure                        hotel.Day
	Status, Channel, APIReference, Custom1    string
	FirstName, LastName, Email, Phone, Mobile string
	Comments, BookingTime, ModifiedTime       string
	Price                                     float64
}

func (p property) Stays(ctx context.Context, filter manager.Filter) (stays []manager.Stay, err error) {
	// Cancelled ones come only if they are named, and past ones only with a date. Whether a bound is inclusive is not known, so each is moved out.
	query := url.Values{
		"propertyId": {p.id}, "status": slices.Sorted(maps.Keys(statuses)),
		"departureFrom": {(max(filter.LeavingFrom, hotel.Date(2000, time.January, 2)) - 1).String()},
	}
	for name, since := range map[string]time.Time{"modifiedFrom": filter.ChangedSince, "bookingTimeFrom": filter.MadeSince} {
		if !since.IsZero() {
			query.Set(name, since.Add(-time.Second).UTC().Format(time.RFC3339))
		}
	}
	batches := [][]string{nil}
	if len(filter.IDs) > 0 {
		batches = slices.Collect(slices.Chunk(slices.Compact(slices.Sorted(slices.Values(filter.IDs))), idsAtOnce))
	}
	masters := map[string]bool{}
	for _, ids := range batches {
		query["id"] = ids
		found, err := list(ctx, p.Client, "/bookings", query, func(b listedBooking) int64 { return b.ID })
		if err != nil {
			return nil, err
		}
		for _, b := range found {
			stay := p.stay(b)
			if b.ID <= 0 || b.RoomID <= 0 || b.Arrival == 0 || b.Departure == 0 || stay.Status == "" {
				return nil, notDone(locale.NewPhrase("cause.bookingIncomplete", "number", b.ID))
			}
			masters[stay.Group] = true
			// A parameter that it does not know is silently ignored.
			if (b.PropertyID == 0 || idText(b.PropertyID) == p.id) && (ids == nil || slices.Contains(ids, stay.ID)) &&
				b.Departure >= filter.LeavingFrom && since(stay.ChangedAt, filter.ChangedSince) && since(stay.MadeAt, filter.MadeSince) {
				stays = append(stays, stay)
			}
		}
	}
	for i, stay := range stays {
		// The first of a group need not name itself.
		if stay.Group == "" && masters[stay.ID] {
			stays[i].Group = stay.ID
		}
	}
	return stays, nil
}

// since gives a time that is not known the benefit of the doubt. Theirs are whole seconds.
func since(at, bound time.Time) bool { return at.IsZero() || !at.Before(bound.Truncate(time.Second)) }

func (p property) stay(b listedBooking) manager.Stay {
	stay := manager.Stay{
		ID: idText(b.ID), RoomType: idText(b.RoomID), Rooms: max(b.RoomQty, 1), Stay: hotel.Stay{Arrival: b.Arrival, Departure: b.Departure},
		Status: statuses[b.Status], Mark: cut(b.Custom1, maxText), Channel: channelName(b.Channel), Reference: cut(b.APIReference, maxText),
		FirstName: cut(b.FirstName, maxText), LastName: cut(b.LastName, maxText), Email: cut(b.Email, maxText), Phone: cut(cmp.Or(b.Phone, b.Mobile), maxText),
		Adults: max(b.NumAdult, 0), Children: max(b.NumChild, 0), Remarks: cut(b.Comments, maxComments), Price: p.money(b.Price),
		MadeAt: instant(b.BookingTime), ChangedAt: instant(cmp.Or(b.ModifiedTime, b.BookingTime)),
	}
	if b.MasterID > 0 {
		stay.Group = idText(b.MasterID)
	}
	return stay
}

// instant is zero for what is no time. One without a zone is in UTC.
func instant(text string) time.Time {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		at, _ = time.Parse(time.RFC3339, text+"Z")
	}
	return at
}

// cut also drops the one character that PostgreSQL cannot store.
func cut(text string, most int) string {
	runes := []rune(strings.TrimSpace(strings.ReplaceAll(text, "\x00", "")))
	return string(runes[:min(len(runes), most)])
}
