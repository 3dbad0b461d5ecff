package staff

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Book makes a booking for a guest on the phone or at the desk, pinned to roomNumber if that is given. It needs no guarantee.
func (d *Desk) Book(ctx context.Context, request booking.Request, roomNumber string, agreed *float64, ignoreRules bool,
	consent booking.Consent) (Written, error) {
	roomNumber = strings.TrimSpace(roomNumber)
	idempotency, err := booking.NewStaffIdempotency(request, []any{booking.FromStaff, roomNumber, agreed})
	if err != nil {
		return Written{}, err
	}
	written, err := d.write(ctx, consent.Confirm, func(l *booking.Ledger, _ Tx, w *Written) error {
		if consent.Confirm {
			if earlier, err := l.Repeated(idempotency); err != nil {
				return err
			} else if earlier != nil {
				w.Outcome = l.Replay(*earlier)
				return nil
			}
		}
		order, err := staffOrder(l, request, roomNumber, agreed)
		if err != nil {
			return err
		}
		order.Source, order.IgnoreRules = booking.FromStaff, ignoreRules
		if w.Event, err = l.Create(order); err != nil || !consent.Confirm {
			return err
		}
		if err := booking.ExpectTotal(w.Booking, consent.Expected); err != nil {
			return err
		}
		return l.Remember(idempotency, w.Event)
	})
	if err == nil {
		err = d.Bookings.Answered(ctx, booking.AsStaff, &written.Outcome)
	}
	return written, err
}

func staffOrder(l *booking.Ledger, request booking.Request, roomNumber string, agreed *float64) (order booking.Order, err error) {
	var kind *hotel.Kind
	if roomNumber != "" {
		if kind, err = l.KindOfRoom(roomNumber); err != nil {
			return order, err
		}
		if request.RecommendationID == "" {
			request.RoomID = cmp.Or(request.RoomID, kind.ID)
		}
	}
	err = addPackage(l.Hotel, &request.Choice)
	request.AdditionalRooms = slices.Clone(request.AdditionalRooms)
	for i := range request.AdditionalRooms {
		err = cmp.Or(err, addPackage(l.Hotel, &request.AdditionalRooms[i].Choice))
	}
	if err != nil {
		return order, err
	}
	if order, err = l.Order(request); err != nil {
		return order, err
	}
	first := &order.Rooms[0]
	if kind != nil {
		if kind != first.Kind {
			return order, refusal.Invalid("roomNumber", "otherKind", "roomNumber", roomNumber, "room", kind.Name, "wanted", first.Kind.Name)
		}
		first.Number, first.Pinned = roomNumber, true
	}
	if agreed != nil && len(order.Rooms) > 1 {
		return order, refusal.Invalid("agreedTotal", "agreedForGroup")
	}
	first.AgreedTotal, err = amount(l.Hotel, "agreedTotal", agreed)
	return order, err
}

// addPackage completes a choice that names only a kind.
func addPackage(h *hotel.Hotel, choice *booking.Choice) error {
	if choice.RecommendationID != "" || choice.RoomID == "" {
		return nil
	}
	kind := h.Kind(choice.RoomID)
	if kind == nil {
		return unknownKind(h, choice.RoomID).In("roomId")
	}
	choice.PackageID = cmp.Or(choice.PackageID, cmp.Or(PackagesOf(h, kind)...))
	return nil
}

// PackagesOf lists the ids of the packages that a kind is sold in: the refundable first,
// then those that add the least. The first is what a guest gets who asks for none.
func PackagesOf(h *hotel.Hotel, kind *hotel.Kind) []string {
	packages := slices.DeleteFunc(slices.Clone(h.Offered()), func(p hotel.Package) bool { return !p.Admits(kind) })
	slices.SortStableFunc(packages, func(a, b hotel.Package) int {
		switch {
		case a.Refundable == b.Refundable:
			return cmp.Or(cmp.Compare(a.PerAdultNight, b.PerAdultNight), cmp.Compare(a.Modifier, b.Modifier))
		case a.Refundable:
			return -1
		}
		return 1
	})
	ids := make([]string, len(packages))
	for i, p := range packages {
		ids[i] = p.ID
	}
	return ids
}

// amount reads an argument that may be left out.
func amount(h *hotel.Hotel, field string, major *float64) (*hotel.Money, error) {
	if major == nil {
		return nil, nil
	}
	minor, exact := h.Currency.Minor(*major)
	if !exact || minor < 0 {
		return nil, refusal.Invalid(field, "badAmount", "currency", h.Currency.Code, "decimals", h.Currency.Digits)
	}
	return &minor, nil
}

// alter writes to the booking with this number.
func (d *Desk) alter(ctx context.Context, number string, confirm bool, do func(*booking.Ledger, *booking.Booking) (booking.Event, error)) (Written, error) {
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		b, err := findBooking(tx, number)
		if err == nil {
			w.Event, err = do(l, b)
		}
		return err
	})
}

// Change changes a booking for its guest.
func (d *Desk) Change(ctx context.Context, number string, change booking.Change, agreed *float64, allow booking.Overrides,
	consent booking.Consent) (Written, error) {
	return d.alter(ctx, number, consent.Confirm, func(l *booking.Ledger, b *booking.Booking) (event booking.Event, err error) {
		if allow.AgreedTotal, err = amount(l.Hotel, "agreedTotal", agreed); err == nil {
			event, err = l.Change(b, change, allow)
		}
		if err == nil && consent.Confirm {
			err = booking.ExpectTotal(b, consent.Expected)
		}
		return event, err
	})
}

// Cancel cancels a booking, or one of its rooms, for its guest.
func (d *Desk) Cancel(ctx context.Context, number string, position *int, waiveFee bool, consent booking.Consent) (Written, error) {
	return d.alter(ctx, number, consent.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		event, err := l.Cancel(b, position, waiveFee)
		if err == nil && consent.Confirm {
			err = booking.ExpectFee(event, consent.Expected)
		}
		return event, err
	})
}

// Confirm ends a hold without the guarantee that it waits for.
func (d *Desk) Confirm(ctx context.Context, number string, consent booking.Consent) (Written, error) {
	return d.alter(ctx, number, consent.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		if b.Status == booking.Confirmed {
			return booking.Event{Booking: b, Before: b}, nil
		}
		event, err := l.Confirm(b)
		if err == nil && consent.Confirm {
			err = booking.ExpectTotal(b, consent.Expected)
		}
		return event, err
	})
}

// Move puts a booked room in another room, or pins or unpins it where it is.
func (d *Desk) Move(ctx context.Context, number string, position *int, roomNumber string, from hotel.Day, pinned, confirm bool) (Written, error) {
	return d.alter(ctx, number, confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		room, err := b.Room(position)
		if err != nil {
			return booking.Event{}, err
		}
		return l.Move(b, room, cmp.Or(strings.TrimSpace(roomNumber), room.Number), from, pinned)
	})
}

// SetNote replaces the note that only staff see.
func (d *Desk) SetNote(ctx context.Context, number, note string, confirm bool) (Written, error) {
	if note = strings.TrimSpace(note); utf8.RuneCountInString(note) > booking.MaxNote {
		return Written{}, refusal.Invalid("note", "tooLong", "max", booking.MaxNote)
	}
	return d.alter(ctx, number, confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) { return l.SetNote(b, note) })
}
