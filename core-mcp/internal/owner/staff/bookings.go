package staff

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// Book makes a booking for a guest on the phone or at the desk. It needs no guarantee.
func (d *Desk) Book(ctx context.Context, in wire.StaffBookInput) (Written, error) {
	in.RoomNumber = strings.TrimSpace(in.RoomNumber)
	repeat, err := booking.NewIdempotency(booking.Caller{}, tools.Request(in.BookingRequest), []any{booking.FromStaff, in.RoomNumber, in.AgreedTotal})
	if err != nil {
		return Written{}, err
	}
	return d.write(ctx, in.Confirm, func(l *booking.Ledger, _ Tx, w *Written) error {
		if in.Confirm {
			if earlier, err := l.Repeated(repeat); err != nil {
				return err
			} else if earlier != nil {
				w.Event, w.Replayed = *earlier, true
				return nil
			}
		}
		order, err := staffOrder(l, in)
		if err != nil {
			return err
		}
		if w.Event, err = l.Create(order); err != nil || !in.Confirm {
			return err
		}
		if err := booking.ExpectTotal(w.Booking, in.ExpectedTotal); err != nil {
			return err
		}
		return l.Remember(repeat, w.Event)
	})
}

func staffOrder(l *booking.Ledger, in wire.StaffBookInput) (order booking.Order, err error) {
	request := tools.Request(in.BookingRequest)
	var kind *hotel.Kind
	if in.RoomNumber != "" {
		if kind, err = l.KindOfRoom(in.RoomNumber); err != nil {
			return order, err
		}
		if request.RecommendationID == "" {
			request.RoomID = cmp.Or(request.RoomID, kind.ID)
		}
	}
	if request.Choice, err = withPackage(l.Hotel, request.Choice); err != nil {
		return order, err
	}
	request.AdditionalRooms = slices.Clone(request.AdditionalRooms)
	for i := range request.AdditionalRooms {
		more := &request.AdditionalRooms[i]
		if more.Choice, err = withPackage(l.Hotel, more.Choice); err != nil {
			return order, err
		}
	}
	if order, err = l.Order(request); err != nil {
		return order, err
	}
	order.Source, order.IgnoreRules = booking.FromStaff, in.IgnoreRules
	first := &order.Rooms[0]
	if kind != nil {
		if kind != first.Kind {
			return order, refusal.Invalid("roomNumber", "otherKind", "roomNumber", in.RoomNumber, "room", kind.Name, "wanted", first.Kind.Name)
		}
		first.Number, first.Pinned = in.RoomNumber, true
	}
	if in.AgreedTotal != nil && len(order.Rooms) > 1 {
		return order, refusal.Invalid("agreedTotal", "agreedForGroup")
	}
	first.AgreedTotal, err = amount(l.Hotel, "agreedTotal", in.AgreedTotal)
	return order, err
}

// withPackage completes a choice that names only a kind.
func withPackage(h *hotel.Hotel, choice booking.Choice) (booking.Choice, error) {
	if choice.RecommendationID != "" || choice.RoomID == "" {
		return choice, nil
	}
	kind := h.Kind(choice.RoomID)
	if kind == nil {
		return choice, unknownKind(h, choice.RoomID).In("roomId")
	}
	choice.PackageID = cmp.Or(choice.PackageID, plainPackage(h, kind))
	return choice, nil
}

// packagesOf lists the ids of the packages that a kind is sold in: the refundable first,
// then those that add the least. The first is what a guest gets who asks for none.
func packagesOf(h *hotel.Hotel, kind *hotel.Kind) []string {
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

// plainPackage is the first of packagesOf, or empty.
func plainPackage(h *hotel.Hotel, kind *hotel.Kind) string { return cmp.Or(packagesOf(h, kind)...) }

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
func (d *Desk) Change(ctx context.Context, in wire.StaffChangeInput) (Written, error) {
	return d.alter(ctx, in.ConfirmationNumber, in.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		agreed, err := amount(l.Hotel, "agreedTotal", in.AgreedTotal)
		if err != nil {
			return booking.Event{}, err
		}
		event, err := l.Change(b, tools.Change(in.BookingChange), booking.Overrides{IgnoreRules: in.IgnoreRules, WaiveFee: in.WaiveFee, AgreedTotal: agreed})
		if err == nil && in.Confirm {
			err = booking.ExpectTotal(b, in.ExpectedTotal)
		}
		return event, err
	})
}

// Cancel cancels a booking, or one of its rooms, for its guest.
func (d *Desk) Cancel(ctx context.Context, in wire.StaffCancelInput) (Written, error) {
	return d.alter(ctx, in.ConfirmationNumber, in.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		event, err := l.Cancel(b, in.Room, in.WaiveFee)
		if err == nil && in.Confirm {
			err = booking.ExpectFee(event, in.ExpectedFee)
		}
		return event, err
	})
}

// Confirm ends a hold without the guarantee that it waits for.
func (d *Desk) Confirm(ctx context.Context, in wire.StaffConfirmInput) (Written, error) {
	return d.alter(ctx, in.ConfirmationNumber, in.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		if b.Status == booking.Confirmed {
			return booking.Event{Booking: b, Before: b}, nil
		}
		event, err := l.Confirm(b, 0)
		if err == nil && in.Confirm {
			err = booking.ExpectTotal(b, in.ExpectedTotal)
		}
		return event, err
	})
}

// Move puts a booked room in another room, or pins or unpins it where it is.
func (d *Desk) Move(ctx context.Context, in wire.MoveInput) (Written, error) {
	return d.alter(ctx, in.ConfirmationNumber, in.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		room, err := b.Room(in.Room)
		if err != nil {
			return booking.Event{}, err
		}
		return l.Move(b, room, cmp.Or(strings.TrimSpace(in.RoomNumber), room.Number), in.Pinned == nil || *in.Pinned)
	})
}
