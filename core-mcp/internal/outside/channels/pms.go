package channels

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	maxInventoryStays = 50_000
	maxPMSNumber      = 100
)

// callPMS sends one signed request. The signature covers a timestamp, so that an old request cannot be played again.
func (s *Service) callPMS(ctx context.Context, pms *hotel.PMS, method, path string, header http.Header, body []byte) ([]byte, error) {
	if s.PMSSecret == "" {
		return nil, locale.NewPhrase("cause.noPMSSecret")
	}
	base, err := url.Parse(pms.URL)
	if err != nil {
		return nil, locale.NewPhrase("cause.badAddress")
	}
	base.Path, base.RawPath = strings.TrimSuffix(strings.TrimRight(base.Path, "/"), "/api/v1")+path, ""

	timestamp := s.Bookings.Clock.Now().Unix()
	mac := hmac.New(sha256.New, []byte(s.PMSSecret))
	fmt.Fprintf(mac, "%d.%s", timestamp, body)
	header.Set(httpclient.SignatureHeader, fmt.Sprintf("t=%d,v1=%x", timestamp, mac.Sum(nil)))
	header.Set("Accept", "application/json")
	return s.Client.Do(ctx, method, base.String(), header, body)
}

// code is a JSON string or number, since systems differ on which a room or an id is.
type code string

func (c *code) UnmarshalJSON(data []byte) error {
	var number json.Number
	if json.Unmarshal(data, &number) == nil {
		*c = code(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(c))
}

// printable is the code if it can be stored and shown, and otherwise empty.
func (c code) printable() string {
	if len(c) > maxPMSNumber || strings.ContainsFunc(string(c), func(r rune) bool { return r < ' ' }) {
		return ""
	}
	return string(c)
}

func codeIn(data json.RawMessage) string {
	var c code
	_ = json.Unmarshal(data, &c) // anything else names nothing
	return c.printable()
}

type inventory struct {
	Stays *[]struct {
		Room code `json:"room"`
		// Kind and RoomID, its name in the events that we send, count only without a room. Beside one they may hold anything.
		Kind               json.RawMessage `json:"kind"`
		RoomID             json.RawMessage `json:"roomId"`
		Arrival            string          `json:"arrival"`
		Departure          string          `json:"departure"`
		ConfirmationNumber code            `json:"confirmationNumber"`
	} `json:"stays"`
}

func (s *Service) pullInventory(ctx context.Context, read *reading, h *hotel.Hotel, within hotel.Stay) error {
	data, err := s.callPMS(ctx, h.PMS, http.MethodGet, "/api/v1/inventory", http.Header{}, nil)
	if err != nil {
		return err
	}
	var answer inventory
	if json.Unmarshal(data, &answer) != nil || answer.Stays == nil {
		return locale.NewPhrase("cause.noStays")
	}
	listed := *answer.Stays
	if len(listed) > maxInventoryStays {
		return locale.NewPhrase("cause.tooManyStays", "max", maxInventoryStays)
	}
	var entries []entry
	knowsARoom, example := false, ""
	for i, item := range listed {
		stay, err := hotel.ParseStay(item.Arrival, item.Departure)
		e := entry{room: item.Room.printable(), number: item.ConfirmationNumber.printable()}
		if item.Room == "" {
			e.kind = cmp.Or(codeIn(item.Kind), codeIn(item.RoomID))
		}
		if err != nil || stay.Nights() < 1 || e.room+e.kind == "" {
			return locale.NewPhrase("cause.badStay", "number", i+1)
		}
		knowsARoom = knowsARoom || e.kindIn(h) != nil
		example = cmp.Or(example, e.room, e.kind)
		if stay.Overlaps(within) {
			e.stay = hotel.Stay{Arrival: stay.Arrival, Departure: min(stay.Departure, within.Departure)}
			entries = append(entries, e)
		}
	}
	if len(listed) > 0 && !knowsARoom {
		return locale.NewPhrase("cause.strangeRooms", "example", fmt.Sprintf("%q", example))
	}
	read.entries, read.empty = entries, len(listed) == 0
	return nil
}

// othersStays leaves out of the inventory the rooms that we do not sell, and the nights
// that the same booking holds here. Nights that were added over there remain.
func othersStays(l ledger, listed []entry, renumbered map[string]string) (entries []entry, unknown []string, err error) {
	for i, e := range listed {
		if room := renumbered[e.room]; room != "" && l.Hotel.KindOfRoom(e.room) == nil {
			listed[i].room = room
		}
	}
	// Each booked room accounts for one entry. Those in the very same room are paired first.
	paired := map[int64]bool{}
	held := make([][]hotel.Stay, len(listed))
	for _, sameRoom := range []bool{true, false} {
		for i, e := range listed {
			kind := e.kindIn(l.Hotel)
			if kind == nil || e.number == "" || held[i] != nil {
				continue
			}
			bookings, err := l.Tx.BookingsKnownAs(e.number)
			if err != nil {
				return nil, nil, err
			}
			for _, b := range bookings {
				for _, room := range b.Rooms {
					if held[i] == nil && room.HoldsNights && !paired[room.ID] &&
						room.KindID == kind.ID && room.Stay.Overlaps(e.stay) && (room.Number == e.room) == sameRoom {
						paired[room.ID], held[i] = true, []hotel.Stay{room.Stay}
					}
				}
			}
		}
	}
	for i, e := range listed {
		if e.kindIn(l.Hotel) == nil {
			unknown = append(unknown, e.room+e.kind)
			continue
		}
		for _, run := range e.stay.Without(held[i]) {
			entries = append(entries, entry{room: e.room, kind: e.kind, stay: run})
		}
	}
	slices.Sort(unknown)
	return entries, slices.Compact(unknown), nil
}
