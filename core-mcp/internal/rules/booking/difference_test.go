package booking_test

import (
	"fmt"
	"log/slog"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// toldBy names, for each stored field, the aspects of which one must be in the rehearsal if it differs. A field that is
// added to a booking fails the test until it is here. Those with none are bookkeeping that follows from the others.
var toldBy = map[string][]booking.Aspect{
	"ID": {"never"}, "Number": {"never"}, "Source": {"never"}, "Reference": {"never"}, "Locale": {"never"}, "Currency": {"never"}, "CreatedAt": {"never"},
	"Guarantee": {"never"}, "Schedule": {"never"}, "Erased": {"name"}, "Owner": {"account"}, "Status": {"status"}, "HoldUntil": {"status"}, "DueAt": {"status"},
	"Guest.FirstName": {"name"}, "Guest.LastName": {"name"}, "Guest.Email": {"email"}, "Guest.Phone": {"phone"}, "Guest.SpecialRequests": {"specialRequests"},
	"Note": {"note"}, "Guest.Document": {"never"}, "Guest.Gender": {"never"}, "Channel": {"never"},
	"Payment.Due": {"never"}, "Payment.URL": {"status"}, "Payment.NoLink": {"status"}, "Payment.TransferAwaited": {"status"}, "Payment.CardSaved": {"never"},
	"Accepted": {"never"}, "Elsewhere": {"never"}, "Forgotten": {"never"}, "Yielded": {"status"},
	"Payment.By": nil, "Payment.Overpaid": nil, "Payment.AskedOn": nil, "Presence": {"presence"}, "Room.NoShow": {"presence"},
	"Answer": {"status"}, "PendingChange": nil,
	"Entries": {"total", "fees", "status", "paid", "refunded"},

	"Room.ID": {"never"}, "Room.Position": {"never"}, "Room.KindID": {"room"}, "Room.PackageID": {"package"}, "Room.Number": {"roomNumber"},
	"Room.Earlier": {"roomNumber", "dates"}, "Room.Pinned": {"roomNumber"}, "Room.Stay": {"dates"}, "Room.Party": {"party"},
	"Room.HoldsNights": {"cancelled"}, "Room.Cancelled": {"cancelled"}, "Room.Fee": {"cancelled"},
	"Room.Sold.KindName": {"room"}, "Room.Sold.PromisedNumber": {"room"}, "Room.Sold.PackageName": {"package"}, "Room.Sold.Includes": {"package"},
	"Room.Sold.Extras": {"extras"}, "Room.Sold.Code": {"promoCode"}, "Room.Sold.BookedOn": {"never"}, "Room.Sold.Prices": nil,
	"Room.Sold.Words": nil, "Room.Sold.Agreement": nil, "Room.Sold.Compulsory": nil, "Room.Sold.RaisedOn": nil,
	"Room.Sold.Quote.Total": {"price", "total"}, "Room.Sold.Quote.Agreed": {"price"}, "Room.Sold.Quote.Offers": {"offers"},
	"Room.Sold.Quote.Nights": nil, "Room.Sold.Quote.Guests": nil, "Room.Sold.Quote.Board": nil, "Room.Sold.Quote.Extras": nil, "Room.Sold.Quote.Taxes": nil,
	"Room.Sold.Quote.Subtotal": nil, "Room.Sold.Quote.Base": nil, "Room.Sold.Quote.Surcharges": nil,
	"Room.Sold.Terms.Refundable": {"terms"}, "Room.Sold.Terms.Fee": {"terms"}, "Room.Sold.Terms.Later": {"terms"}, "Room.Sold.Terms.NoShow": {"terms"},
	"Room.Sold.Terms.FreeUntil": {"terms", "dates"}, "Room.Sold.Terms.Payments": {"payments", "dates", "total"}, "Room.Sold.Terms.Policy": nil,
}

// eachDifferingField goes into the structs that toldBy has no entry for.
func eachDifferingField(t *testing.T, path string, before, after reflect.Value, found func(field string)) {
	for i := range before.NumField() {
		field := path + before.Type().Field(i).Name
		if _, known := toldBy[field]; known {
			if !reflect.DeepEqual(before.Field(i).Interface(), after.Field(i).Interface()) {
				found(field)
			}
		} else if field != "Rooms" {
			require.Equal(t, reflect.Struct, before.Field(i).Kind(), "nothing tells of %s", field)
			eachDifferingField(t, field+".", before.Field(i), after.Field(i), found)
		}
	}
}

func randomWrite(dice hoteltest.Dice, h *hotel.Hotel, b *booking.Booking) func(*booking.Ledger, *booking.Booking) (booking.Event, error) {
	room := b.Standing()[dice.IntN(len(b.Standing()))]
	change, overrides, waive := randomChange(dice, h, room.Stay), booking.Overrides{IgnoreRules: true}, dice.OneIn(2)
	if !dice.OneIn(4) {
		change.Room = &room.Position
	}
	kind := h.Kinds[dice.IntN(len(h.Kinds))]
	number, text := kind.Numbers[dice.IntN(len(kind.Numbers))], fmt.Sprint("x", string(rune('a'+dice.IntN(26))))
	switch dice.IntN(12) {
	case 0:
		return func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
			return l.Cancel(b, change.Room, waive)
		}
	case 1, 6:
		from := []hotel.Day{0, 0, room.Stay.Arrival, room.Stay.Arrival + 1}[dice.IntN(4)]
		return func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
			return l.Move(b, b.Rooms[room.Position-1], number, from, waive)
		}
	case 5:
		return func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.SetNote(b, text) }
	case 2:
		overrides.AgreedTotal = new(hotel.Money(dice.IntN(90000)))
	case 3:
		overrides.ListPrice = true
	case 4:
		change.GuestDetails = []*booking.GuestDetails{
			{FirstName: &text}, {LastName: &text}, {Email: new(text + "@example.com")}, {Phone: new(fmt.Sprint(600000000 + dice.IntN(99)))}, {SpecialRequests: &text},
		}[dice.IntN(5)]
	}
	overrides.WaiveFee = waive
	return func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		return l.Change(b, change, overrides)
	}
}

func TestEveryStoredDifferenceIsInTheRehearsal(t *testing.T) {
	onEachDatabase(t, "", func(f *fixture) {
		engine, seen := search.New(f.store, f.Clock, slog.New(slog.DiscardHandler)), map[booking.Aspect]int{}
		onRandomHotels(f, 80, func(dice hoteltest.Dice, h *hotel.Hotel) {
			cards := f.randomSearch(dice, engine, 2).Cards
			if len(cards) == 0 {
				return
			}
			r := asked(cards[0].Room)
			r.GuestDetails.Email = new(fmt.Sprintf("guest%d@example.com", dice.Uint32()))
			for _, card := range cards[1:min(len(cards), 1+dice.IntN(3))] {
				r.AdditionalRooms = append(r.AdditionalRooms, booking.AdditionalRoom{Choice: booking.Choice{RecommendationID: card.ID()}, Party: partyOf(card.Party)})
			}
			b := f.get(f.book(r))
			defer func(start time.Time) { f.now = start }(f.now)
			inHouse := dice.OneIn(2)
			for step := 0; step < 10 && b.Status.Live(); step++ {
				if inHouse {
					f.now = b.Stay().Arrival.Time().Add(time.Duration(12+step*8) * time.Hour)
				}
				write, actor := randomWrite(dice, h, b), booking.Actor{Role: []booking.Role{booking.AsGuest, booking.AsStaff}[dice.IntN(2)]}
				if inHouse {
					actor.Role = booking.AsStaff
				}
				run := func(confirm bool) (event booking.Event, err error) {
					err = f.Service.Run(f.Context(), actor, confirm, func(l *booking.Ledger) error {
						fresh, err := l.Tx.Booking(b.ID)
						require.NoError(f, err)
						event, err = write(l, fresh)
						return err
					})
					return event, err
				}
				rehearsal, err := run(false)
				if f.code(booking.Outcome{}, err) != "" {
					continue
				}
				done, err := run(true)
				require.NoError(f, err)
				require.Equal(f, rehearsal.Receipt.Changes, done.Receipt.Changes)
				stored := f.get(done.Booking)
				requireTold(f.T, b, stored, rehearsal.Receipt.Changes)
				for _, d := range done.Receipt.Changes {
					seen[d.What]++
					if d.After.MovedOn != 0 {
						seen["during the stay"]++
					}
				}
				b = stored
			}
			report, err := f.store.Check(f.Context())
			require.NoError(f, err)
			require.Empty(f, report.Faults)
			_ = f.ledger(func(l *booking.Ledger) error {
				_, err := l.Cancel(b, nil, true)
				return err
			})
		})
		for _, what := range []booking.Aspect{
			"cancelled", "dates", "room", "roomNumber", "package", "party", "extras", "offers", "price", "terms", "payments", "name", "note", "during the stay",
		} {
			assert.Greater(f, seen[what], 4, what)
		}
	})
}

func requireTold(t *testing.T, before, after *booking.Booking, told []booking.Difference) {
	in := func(position int) func(string) {
		return func(field string) {
			require.True(t, toldBy[field] == nil || slices.ContainsFunc(told, func(d booking.Difference) bool {
				return d.Room == position && d.What == booking.RoomCancelled || (d.Room == position || d.Room == 0) && slices.Contains(toldBy[field], d.What)
			}), "%s of room %d differs, and the rehearsal has only %+v", field, position, told)
		}
	}
	eachDifferingField(t, "", reflect.ValueOf(*before), reflect.ValueOf(*after), in(0))
	for i, room := range after.Rooms {
		old, fresh := *before.Rooms[i], *room
		slices.Sort(old.Party.ChildAges)
		slices.Sort(fresh.Party.ChildAges)
		eachDifferingField(t, "Room.", reflect.ValueOf(old), reflect.ValueOf(fresh), in(room.Position))
	}
}
