package hotel

import (
	"slices"
)

// FromManager is the StaffID of a line that was read from the channel manager. Like a line of staff's it is no part of the
// hotel file, and its price is meant for every stay; but only the next reading can take it away.
const FromManager int64 = -1

// TheirPrices is the channel manager's calendar as it was last read. It goes by their room types, so that
// a change of the hotel file takes effect without a new reading.
type TheirPrices struct {
	PropertyID string               `json:"propertyId"`
	Currency   string               `json:"currency"`
	RoomTypes  map[string]TypeLines `json:"roomTypes"`
}

// TypeLines are the lines of one room type, which name no kind.
type TypeLines struct {
	Rates        []Rate        `json:"rates,omitempty"`
	Restrictions []Restriction `json:"restrictions,omitempty"`
}

func (h *Hotel) HasTheirPrices() bool { return h.ChannelManager != nil && h.ChannelManager.TheirPrices }

// For is the lines of a kind, if they were read for the hotel as it now is.
func (p TheirPrices) For(h *Hotel, kindID string) (TypeLines, bool) {
	lines, read := p.RoomTypes[h.ChannelManager.Rooms[kindID]]
	return lines, read && p.PropertyID == h.ChannelManager.PropertyID && p.Currency == h.Currency.Code
}

// AddTheirLines puts them between the file's lines and those of staff. A kind whose prices are not known yet is closed,
// since the file's price is not what the hotel asks.
func (h *Hotel) AddTheirLines(prices TheirPrices) {
	var rates []Rate
	var restrictions []Restriction
	for _, kind := range h.Kinds {
		if h.ChannelManager.Rooms[kind.ID] == "" {
			continue
		}
		lines, read := prices.For(h, kind.ID)
		if !read {
			lines = TypeLines{Restrictions: []Restriction{{StopSell: true}}}
		}
		rooms := []string{kind.ID}
		for _, rate := range lines.Rates {
			rate.Rooms, rate.StaffID = rooms, FromManager
			rates = append(rates, rate)
		}
		for _, restriction := range lines.Restrictions {
			restriction.Rooms, restriction.StaffID = rooms, FromManager
			restrictions = append(restrictions, restriction)
		}
	}
	h.Rates = insertBefore(h.Rates, rates, func(r Rate) bool { return r.StaffID > 0 })
	h.Restrictions = insertBefore(h.Restrictions, restrictions, func(r Restriction) bool { return r.StaffID > 0 })
}

func insertBefore[T any](all, more []T, first func(T) bool) []T {
	if at := slices.IndexFunc(all, first); at >= 0 {
		return slices.Insert(all, at, more...)
	}
	return append(all, more...)
}
