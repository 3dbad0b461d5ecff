package inbound

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// findBypasses names each channel that takes rooms of a mapped kind here without going through the channel manager.
// Its nights are not sent, since nothing tells whether they are there already: each would then close a second room.
func findBypasses(tx Tx, today hotel.Day) (found []Trouble, err error) {
	h := tx.Hotel()
	mapped := func(kindID, room string) bool {
		if kind := h.KindOfRoom(room); kind != nil {
			kindID = kind.ID
		}
		return h.ChannelManager.Rooms[kindID] != ""
	}
	add := func(name string, advice locale.Phrase) {
		if !slices.ContainsFunc(found, func(t Trouble) bool { return t.Name == name }) {
			found = append(found, Trouble{Kind: Bypassed, Name: name, Message: locale.NewPhrase("notice.bypassed", "manager", Name,
				"channel", channels.Named(name), "advice", advice).Keep()})
		}
	}
	for _, source := range channels.SourcesOf(h) {
		if mapped(source.Feed.Kind, source.Feed.Room) {
			add(source.Name, locale.NewPhrase("notice.connectFeed", "manager", Name))
		}
	}
	if h.PMS == nil {
		return found, nil
	}
	// One that only receives our bookings takes nothing.
	blocks, err := tx.BlocksFrom(channels.PMSSource, today)
	if err != nil {
		return nil, err
	}
	stays, err := tx.KindStays(channels.PMSSource)
	if slices.ContainsFunc(blocks, func(b booking.Block) bool { return mapped("", b.Room) }) ||
		slices.ContainsFunc(stays, func(s booking.KindStay) bool { return s.Stay.Departure > today && mapped(s.KindID, "") }) {
		add(channels.PMSName, locale.NewPhrase("notice.enterThere", "manager", Name))
	}
	return found, err
}
