package notify

import (
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
)

var (
	messagesOfCaller  = booking.Allowance{Name: "messages to the hotel of a caller", Most: 3, Per: time.Hour}
	messagesOfAddress = booking.Allowance{Name: "messages to the hotel of an address", Most: 6, Per: time.Hour}
	messagesOfAll     = booking.Allowance{Name: "messages to the hotel", Most: 15, Per: time.Hour}

	alarmsOfCaller  = booking.Allowance{Name: "alarms of a caller", Most: 3, Per: time.Hour}
	alarmsOfAddress = booking.Allowance{Name: "alarms of an address", Most: 6, Per: time.Hour}
	alarmsOfAll     = booking.Allowance{Name: "alarms", Most: 15, Per: time.Hour}

	copiesOfCaller  = booking.Allowance{Name: "copies to the hotel of a caller", Most: 20, Per: time.Hour}
	copiesOfAddress = booking.Allowance{Name: "copies to the hotel of an address", Most: 40, Per: time.Hour}
	copiesLeftOut   = booking.Allowance{Name: "notices of copies left out", Most: 1, Per: time.Hour}

	smsToPhone   = booking.Allowance{Name: "SMS to a phone", Most: 10, Per: day}
	smsOfCaller  = booking.Allowance{Name: "SMS of a caller", Most: 15, Per: day}
	smsOfAddress = booking.Allowance{Name: "SMS of an address", Most: 100, Per: day}
	smsOfAll     = booking.Allowance{Name: "SMS", Most: 500, Per: day}
	smsLeftOut   = booking.Allowance{Name: "notices of SMS left out", Most: 1, Per: day}
)

// ToHotel lists the uses of one mail with which a stranger asks for the staff's attention. If they cannot be spent, tell the stranger so.
func ToHotel(from booking.Origin) []booking.Use {
	return []booking.Use{messagesOfCaller.By(from.Caller), messagesOfAddress.By(from.Address), messagesOfAll.ByAnyone()}
}

// AlarmToHotel is ToHotel for a report of danger. It is counted apart, so that an hour of questions does not keep one out.
func AlarmToHotel(from booking.Origin) []booking.Use {
	return []booking.Use{alarmsOfCaller.By(from.Caller), alarmsOfAddress.By(from.Address), alarmsOfAll.ByAnyone()}
}

// withinBounds leaves out an SMS or a copy to the hotel that would be one too many, and tells the hotel so. Neither is a reason to
// refuse a booking, since the guest has the mail and the hotel its desk. Mail to the guest is never left out: the ledger bounds it by refusing.
func withinBounds(tx Tx, event booking.Event, kinds []string) (allowed []string, err error) {
	b, from, now := event.Booking, event.Origin, event.Receipt.At
	for _, kind := range kinds {
		var uses []booking.Use
		var notices booking.Allowance
		var subject, body locale.Phrase
		switch {
		case kind == hotelMailJob:
			uses, notices = []booking.Use{copiesOfCaller.By(from.Caller), copiesOfAddress.By(from.Address)}, copiesLeftOut
			subject, body = locale.NewPhrase("notice.copiesSubject"),
				locale.NewPhrase("notice.copies", "number", b.Number)
		case kind == smsJob && !byStaff(event):
			phone, textable := toE164(b.Guest.Phone, tx.Hotel().Country)
			if textable {
				uses = []booking.Use{smsToPhone.By(phone), smsOfCaller.By(from.Caller), smsOfAddress.By(from.Address), smsOfAll.ByAnyone()}
			}
			notices, subject, body = smsLeftOut, locale.NewPhrase("notice.smsSubject"),
				locale.NewPhrase("notice.sms", "number", b.Number)
		}
		wait, err := booking.Spend(tx, now, b.ID, uses...)
		if wait == 0 {
			allowed = append(allowed, kind)
		} else if wait, err = booking.Spend(tx, now, 0, notices.ByAnyone()); err == nil && wait == 0 {
			err = tx.Enqueue(HotelNotice(tx.Hotel(), subject, body))
		}
		if err != nil {
			return nil, err
		}
	}
	return allowed, nil
}
