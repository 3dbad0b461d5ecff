package staff

import (
	"cmp"
	"context"
	"slices"

	"gauvendi/core-mcp/internal/booking"
	"gauvendi/core-mcp/internal/hotel"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
	"gauvendi/shared/wire"
)

// Book makes a booking for a guest on the phone or at the desk. It needs no guarantee.
func (d *Desk) Book(ctx context.Context, in wire.StaffBookInput) (Written, error) {
	repeat, err := booking.NewRepeat(meta.Caller{}, in.BookingRequest, []any{booking.FromStaff, in.RoomNumber, in.AgreedTotal})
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
	request := in.BookingRequest
	var kind *hotel.Kind
	if in.RoomNumber != "" {
		if kind, err = l.KindOfRoom(in.RoomNumber); err != nil {
			return order, err
		}
		if request.RecommendationID == "" {
			request.RoomID = cmp.Or(request.RoomID, kind.ID)
		}
	}
	if named := l.Hotel.Kind(request.RoomID); named != nil && request.RecommendationID == "" && request.PackageID == "" {
		if pkg := plainPackage(l.Hotel, named); pkg != nil {
			request.PackageID = pkg.ID
		}
	}
	if order, err = l.Order(request); err != nil {
		return order, err
	}
	order.Source, order.IgnoreRules = booking.FromStaff, in.IgnoreRules
	first := &order.Rooms[0]
	if kind != nil {
		if kind != first.Kind {
			return order, fault.Invalid("roomNumber", "Room %s is of the kind %s, not %s.", in.RoomNumber, kind.Name, first.Kind.Name)
		}
		first.Number, first.Pinned = in.RoomNumber, true
	}
	if in.AgreedTotal != nil && len(order.Rooms) > 1 {
		return order, fault.Invalid("agreedTotal", "agreedTotal is for one room. Book the group at the hotel's prices, then set each room's with change_for_guest.")
	}
	first.AgreedTotal, err = amount(l.Hotel, "agreedTotal", in.AgreedTotal)
	return order, err
}

// plainPackage is the first package that a kind is sold in, or nil.
func plainPackage(h *hotel.Hotel, kind *hotel.Kind) *hotel.Package {
	if at := slices.IndexFunc(h.Offered(), func(p hotel.Package) bool { return p.Admits(kind) }); at >= 0 {
		return &h.Offered()[at]
	}
	return nil
}

// amount reads an argument that may be left out.
func amount(h *hotel.Hotel, field string, major *float64) (*hotel.Money, error) {
	if major == nil {
		return nil, nil
	}
	minor, exact := h.Currency.Minor(*major)
	if !exact || minor < 0 {
		return nil, fault.Invalid(field, "%s must be an amount of %s from 0 up, with at most %d decimals", field, h.Currency.Code, h.Currency.Digits)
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
		event, err := l.Change(b, in.BookingChange, booking.Overrides{IgnoreRules: in.IgnoreRules, WaiveFee: in.WaiveFee, AgreedTotal: agreed})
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

// Move puts a booked room in another room, or pins or unpins it where it is.
func (d *Desk) Move(ctx context.Context, in wire.MoveInput) (Written, error) {
	return d.alter(ctx, in.ConfirmationNumber, in.Confirm, func(l *booking.Ledger, b *booking.Booking) (booking.Event, error) {
		room, err := b.Room(in.Room)
		if err != nil {
			return booking.Event{}, err
		}
		return l.Move(b, room, cmp.Or(in.RoomNumber, room.Number), in.Pinned == nil || *in.Pinned)
	})
}
