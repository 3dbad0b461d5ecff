package beds24

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// maxWrite is the size of request that the service takes.
	maxWrite  = 1_000_000
	maxGuests = 99
)

var statusNames = map[manager.Status]string{
	manager.Booked: "confirmed", manager.Requested: "request", manager.Closed: "black", manager.Cancelled: "cancelled", manager.Inquiry: "inquiry",
}

var saysNoRoom = regexp.MustCompile(`(?i)\bnot? (\w+ )?availab`)

// sentBooking has no info or invoice items, which each try would add again.
type sentBooking struct {
	ID        int64     `json:"id,omitzero"`
	RoomID    int64     `json:"roomId,omitzero"`
	RoomQty   int       `json:"roomQty,omitzero"`
	Arrival   hotel.Day `json:"arrival,omitzero"`
	Departure hotel.Day `json:"departure,omitzero"`
	Status    string    `json:"status,omitzero"`
	NumAdult  int       `json:"numAdult,omitzero"`
	NumChild  *int      `json:"numChild,omitzero"`
	FirstName string    `json:"firstName,omitzero"`
	LastName  string    `json:"lastName,omitzero"`
	Email     string    `json:"email,omitzero"`
	Phone     string    `json:"phone,omitzero"`
	Comments  string    `json:"comments,omitzero"`
	Custom1   string    `json:"custom1,omitzero"`
	Price     float64   `json:"price,omitzero"`
	Actions   struct {
		CheckAvailability bool `json:"checkAvailability,omitzero"`
		MakeGroup         bool `json:"makeGroup,omitzero"`
	} `json:"actions,omitzero"`
}

func (p property) booking(s manager.Stay) sentBooking {
	b := sentBooking{
		RoomQty: s.Rooms, Arrival: s.Stay.Arrival, Departure: s.Stay.Departure, Status: statusNames[s.Status], NumAdult: min(s.Adults, maxGuests),
		FirstName: cut(s.FirstName, maxText), LastName: cut(s.LastName, maxText), Phone: cut(s.Phone, maxText),
		Comments: cut(s.Remarks, maxComments), Custom1: s.Mark, Price: p.currency.Major(s.Price),
	}
	b.RoomID, _ = strconv.ParseInt(s.RoomType, 10, 64)
	if s.Adults+s.Children > 0 {
		b.NumChild = new(min(s.Children, maxGuests))
	}
	// Half an address would be somebody else's.
	if len(s.Email) <= maxText {
		b.Email = s.Email
	}
	return b
}

func (p property) Book(ctx context.Context, stays []manager.Stay, force bool) ([]manager.Outcome, error) {
	// A request can make only one group.
	oneGroup := len(stays) > 1 && !slices.ContainsFunc(stays, func(s manager.Stay) bool { return s.Group == "" || s.Group != stays[0].Group })
	bookings := make([]sentBooking, len(stays))
	for i, stay := range stays {
		b := p.booking(stay)
		b.Status, b.Actions.CheckAvailability, b.Actions.MakeGroup = cmp.Or(b.Status, "confirmed"), !force, oneGroup
		bookings[i] = b
	}
	return p.write(ctx, bookings)
}

func (p property) Change(ctx context.Context, stays []manager.Stay) (_ []manager.Outcome, err error) {
	bookings := make([]sentBooking, len(stays))
	for i, stay := range stays {
		bookings[i] = p.booking(stay)
		// Without its id it would be a new booking, and an unchecked one.
		if bookings[i].ID, err = strconv.ParseInt(stay.ID, 10, 64); err != nil || bookings[i].ID <= 0 {
			return nil, notDone(locale.NewPhrase("cause.noSuchBooking", "number", fmt.Sprintf("%q", stay.ID)))
		}
	}
	return p.write(ctx, bookings)
}

func (p property) write(ctx context.Context, bookings []sentBooking) ([]manager.Outcome, error) {
	if len(bookings) == 0 {
		return nil, nil
	}
	body, err := json.Marshal(bookings)
	if err != nil || len(body) > maxWrite {
		return nil, notDone(cmp.Or[error](err, locale.NewPhrase("cause.tooManyAtOnce")))
	}
	answer, err := p.call(manager.Urgent(ctx), request{path: "/bookings", body: body})
	if err != nil {
		return nil, err
	}
	var results []struct {
		Success *bool
		// An empty object can come as an empty list.
		New              json.RawMessage
		Errors, Warnings []struct{ Field, Message string }
	}
	if json.Unmarshal(answer, &results) != nil || len(results) != len(bookings) {
		return nil, errGarbled
	}
	outcomes := make([]manager.Outcome, len(bookings))
	for i, result := range results {
		var made struct{ ID int64 }
		unread := json.Unmarshal(result.New, &made) != nil && strings.HasPrefix(string(result.New), "{")
		isNew, taken := bookings[i].ID == 0, result.Success != nil && *result.Success
		switch {
		case isNew && made.ID > 0:
			outcomes[i].ID = idText(made.ID)
		case result.Success == nil || isNew && (taken || unread):
			return nil, errGarbled
		case taken:
			outcomes[i].ID = idText(bookings[i].ID)
		}
		if !taken {
			var reasons []string
			for _, reason := range slices.Concat(result.Errors, result.Warnings) {
				reasons = append(reasons, strings.TrimPrefix(reason.Field+": "+reason.Message, ": "))
			}
			outcomes[i].Refusal = cmp.Or(cut(bookings[i].withoutGuest(strings.Join(reasons, "; ")), 2*maxText), "no reason was given")
			outcomes[i].NoRoom = saysNoRoom.MatchString(outcomes[i].Refusal)
		}
	}
	return outcomes, nil
}

// withoutGuest makes a refusal fit for the log, which no erasure reaches.
func (b sentBooking) withoutGuest(text string) string {
	for _, detail := range []string{b.Comments, b.Email, b.Phone, b.LastName, b.FirstName} {
		if len(detail) > 2 {
			text = strings.ReplaceAll(text, detail, "…")
		}
	}
	return text
}
