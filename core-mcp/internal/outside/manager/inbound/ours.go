package inbound

import (
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// storeOurs reports whether a stay is one that we sent. If the hotel has altered it there, it keeps its nights here, and those that it has gained are blocked.
func (p *pass) storeOurs(l ledger, stay manager.Stay) (ours bool, err error) {
	link, ours, err := manager.Recognize(l.Ledger, l.Tx, stay, p.now.Real)
	if err != nil {
		return false, err
	}
	old, stored, err := l.Tx.TheirStay(stay.ID)
	if err != nil || !ours && old.Status != stray {
		return false, err
	}
	r := Record{ID: stay.ID, Group: stay.ID, Stay: stay.Stay, Details: Details{RoomType: stay.RoomType, Rooms: 1, ReadAt: p.now.Real}}
	var gained []booking.KindStay
	switch {
	case ours && link.ID == 0 && link.Differs():
		r.Status, gained = stray, gainedBy(link, l.Hotel)
	case link.ID != 0 && link.TheirID == stay.ID && link.Differs():
		r.Status, r.RoomType, r.Stay, gained = altered, link.There.RoomType, link.There.Stay, gainedBy(link, l.Hotel)
	case !stored:
		return true, nil
	case ours && takesRoom(stay.Status) && p.now.Real.Before(old.ReadAt):
		return true, nil
	}
	if err := p.block(l, stay.ID, gained); err != nil {
		return true, err
	}
	if r.Status == "" {
		return ours, l.Tx.RemoveTheirStay(stay.ID)
	}
	if r.Status == altered && (old.Status != altered || old.Stay != r.Stay || old.RoomType != r.RoomType) {
		if err := l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.alteredSubject",
			"manager", Name), alteration(link, l.Hotel).Message, "\n")); err != nil {
			return true, err
		}
	}
	return true, l.Tx.SaveTheirStay(r)
}

func gainedBy(link manager.Link, h *hotel.Hotel) (gained []booking.KindStay) {
	kindID := kindOf(h, link.There.RoomType)
	if kindID == "" {
		return nil
	}
	var had []hotel.Stay
	if link.There.RoomType == link.Sent.RoomType {
		had = append(had, link.Sent.Stay)
	}
	there := link.There.Stay
	there.Departure = min(there.Departure, there.Arrival+booking.MaxSaleNights)
	for _, nights := range there.Without(had) {
		gained = append(gained, booking.KindStay{KindID: kindID, Stay: nights, Channel: "Changed in " + Name})
	}
	return gained
}
