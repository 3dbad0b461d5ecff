package spreadsheet

import (
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// WriteBookings writes a row for each booked room, as ReadBookings reads it.
func WriteBookings(to io.Writer, bookings iter.Seq2[*booking.Booking, error], now hotel.Moment) error {
	out := newWriter(to, exportedColumns...)
	for b, err := range bookings {
		if err != nil {
			return err
		}
		b = b.AsOf(now)
		for _, room := range b.Rooms {
			cells := exportedCells(b, room)
			row := make([]string, len(exportedColumns))
			for i, column := range exportedColumns {
				row[i] = cells[column]
			}
			out.Row(row...)
		}
	}
	return out.Close()
}

func exportedCells(b *booking.Booking, room *booking.Room) map[*column]string {
	var ages, extras []string
	for _, age := range room.Party.ChildAges {
		ages = append(ages, strconv.Itoa(age))
	}
	for _, extra := range room.Sold.Extras {
		extras = append(extras, extra.Code)
	}
	cells := map[*column]string{
		confirmation: b.Number, reference: b.Reference, status: string(b.Status), createdAt: utc(b.CreatedAt), language: b.Locale,
		firstName: b.Guest.FirstName, lastName: b.Guest.LastName, email: b.Guest.Email, phone: b.Guest.Phone, requests: b.Guest.SpecialRequests,
		bookedRoom: room.Number, bookedKind: room.KindID, bookedPackage: room.PackageID, extraCodes: strings.Join(extras, ", "),
		arrival: room.Stay.Arrival.String(), departure: room.Stay.Departure.String(),
		adults: strconv.Itoa(room.Party.Adults), children: strconv.Itoa(room.Party.Children), childAges: strings.Join(ages, ", "),
		total: b.Currency.Decimal(room.Sold.Quote.Total), currencyColumn: b.Currency.Code,
	}
	if room.Pinned {
		cells[pinned] = "yes"
	}
	switch {
	case room.Cancelled:
		cells[status], cells[fee] = string(booking.Cancelled), b.Currency.Decimal(room.Fee)
	case b.Status == booking.Pending:
		cells[expiresAt] = utc(b.HoldUntil)
	case b.Status == booking.Scheduled:
		cells[expiresAt], cells[notBefore], cells[maxTotal] = utc(b.Schedule.ExpiresAt), utc(b.Schedule.NotBefore), b.Currency.Decimal(b.Schedule.MaxTotal)
	}
	return cells
}

func utc(instant time.Time) string {
	if instant.IsZero() {
		return ""
	}
	return instant.UTC().Format(time.RFC3339)
}
