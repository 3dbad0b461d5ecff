package inbound

import (
	"context"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// overlap is read again at each poll, for clocks that differ and for changes that are listed late.
	overlap = 5 * time.Minute
	// pastDays is how long after a departure a change, such as of the price, is still followed.
	pastDays = 31
	// idsAtOnce keeps a look-up's address short.
	idsAtOnce = 50
)

// pass is one reading of the channel manager, and the storing of it.
type pass struct {
	hotel *hotel.Hotel
	// now is from before the first call, so that all which was read is at least that new.
	now   hotel.Moment
	state Reading
	// whole makes it a full comparison.
	whole, confirmEmpty bool
	// expected are the coming stays, theirs and ours, that took a room there when the pass began.
	expected map[string]manager.Place
	// unsent is where our stays would go that are not known to be there.
	unsent []manager.Place

	property manager.Property
	stays    []manager.Stay
	// deleted are the IDs of the expected stays that are certainly gone.
	deleted []string

	matches matches
	result  Result
}

// newPass is for the stored hotel or, given a section, for the hotel as it would be with that.
func (s *Service) newPass(ctx context.Context, proposed *hotel.ChannelManager) (*pass, error) {
	p := &pass{expected: map[string]manager.Place{}}
	return p, s.Store.ReadInbound(ctx, func(tx Tx) (err error) {
		if p.hotel = tx.Hotel(); p.hotel != nil && proposed != nil {
			p.hotel = with(p.hotel, proposed)
		}
		if account(p.hotel) == "" {
			return ErrNotConnected
		}
		p.now = s.Bookings.Clock.At(p.hotel.Zone())
		if account(p.hotel) != account(tx.Hotel()) {
			return nil
		}
		p.state, err = tx.Reading()
		return err
	})
}

// connecting is true until the hotel's section has been compared in full.
func (p *pass) connecting() bool { return p.state.Section != fingerprint(p.hotel) }

func with(h *hotel.Hotel, section *hotel.ChannelManager) *hotel.Hotel {
	copied := *h
	copied.ChannelManager = section
	return &copied
}

// expect notes what a full list must have.
func (p *pass) expect(l ledger) error {
	records, err := l.Tx.TheirStays(p.now.Today)
	if err != nil {
		return err
	}
	for _, r := range records {
		if takesRoom(r.Status) || r.Status == stray {
			p.expected[r.ID] = manager.Place{RoomType: r.RoomType, Stay: r.Stay}
		}
	}
	links, err := l.Tx.LiveLinks(p.now.Today + 1)
	if err != nil {
		return err
	}
	for _, link := range links {
		if link.There.Stay.Departure > p.now.Today {
			p.expected[link.TheirID] = link.There
		}
	}
	unsent, err := manager.Unsent(l.Ledger, l.Tx)
	for _, outgoing := range unsent {
		p.unsent = append(p.unsent, manager.Place{RoomType: outgoing.Stay.RoomType, Stay: outgoing.Stay.Stay})
	}
	return err
}

// read makes all of a pass's calls.
func (p *pass) read(ctx context.Context, provider manager.Provider) (err error) {
	from := provider.Open(p.hotel.ChannelManager.PropertyID, p.hotel.Currency)
	if !p.whole {
		since := p.state.ReadAt
		if since.After(p.now.Real) {
			since = p.state.ComparedAt
		}
		p.stays, err = from.Stays(ctx, manager.Filter{LeavingFrom: p.now.Today - pastDays, ChangedSince: since.Add(-overlap)})
		return err
	}
	if p.property, err = from.Property(ctx); err != nil {
		return err
	}
	// Their bound may not be inclusive, and today's departures belong on the desk.
	if p.stays, err = from.Stays(ctx, manager.Filter{LeavingFrom: p.now.Today - 1}); err != nil {
		return err
	}
	return p.findDeleted(ctx, from)
}

// findDeleted asks by ID for what the list lacks. That a stay is not in the answer counts only if the answer has a witness,
// a stay that was just listed: a service that answers every question with nothing must not empty the hotel.
func (p *pass) findDeleted(ctx context.Context, from manager.Manager) error {
	listed := idsOf(p.stays)
	var missing, witness, doubted []string
	for id := range p.expected {
		if !listed[id] {
			missing = append(missing, id)
		}
	}
	if slices.Sort(missing); len(p.stays) > 0 {
		witness = []string{p.stays[0].ID}
	}
	for ids := range slices.Chunk(missing, idsAtOnce) {
		found, err := from.Stays(ctx, manager.Filter{IDs: slices.Concat(ids, witness)})
		if err != nil {
			return err
		}
		p.stays = append(p.stays, found...)
		answered := idsOf(found)
		for _, id := range ids {
			switch {
			case answered[id]:
			case len(found) > 0 || p.confirmEmpty:
				p.deleted = append(p.deleted, id)
			default:
				doubted = append(doubted, id)
			}
		}
	}
	return p.askCalendar(ctx, from, doubted)
}

func idsOf(stays []manager.Stay) map[string]bool {
	ids := map[string]bool{}
	for _, stay := range stays {
		ids[stay.ID] = true
	}
	return ids
}

// askCalendar believes an empty answer as far as their calendar, too, has every room free. That goes for the stays that seem deleted,
// and for ours that seem not to be there yet, which would be doubled by sending them.
func (p *pass) askCalendar(ctx context.Context, from manager.Manager, doubted []string) error {
	var places []manager.Place
	if len(p.stays) == 0 && !p.confirmEmpty {
		places = slices.Clone(p.unsent)
	}
	unsent := len(places)
	for _, id := range doubted {
		places = append(places, p.expected[id])
	}
	if len(places) == 0 {
		return nil
	}
	span := hotel.Stay{Arrival: p.now.Today, Departure: p.now.Today + 1}
	for _, place := range places {
		span.Departure = max(span.Departure, place.Stay.Departure)
	}
	nights, err := from.Nights(ctx, span)
	if err != nil {
		return err
	}
	taken := takenIn(nights, p.property, p.now.Today)
	kept := 0
	for _, id := range doubted {
		if taken(p.expected[id], true) {
			kept++
		} else {
			p.deleted = append(p.deleted, id)
		}
	}
	if kept > 0 {
		p.result.Doubt = locale.NewPhrase("cause.unlisted", "stays", locale.NewPhrase("cause.comingStays", "stays", kept)).Keep()
	} else if slices.ContainsFunc(places[:unsent], func(place manager.Place) bool { return taken(place, false) }) {
		p.result.Doubt = locale.NewPhrase("cause.emptyButTaken").Keep()
	}
	return nil
}

// takenIn tells whether any room is taken at a place. A night that is closed, or left out, does not say, and counts as ifUnknown.
func takenIn(nights []manager.Night, property manager.Property, today hotel.Day) func(place manager.Place, ifUnknown bool) bool {
	type key struct {
		roomType string
		day      hotel.Day
	}
	rooms, byKey := map[string]int{}, map[key]manager.Night{}
	for _, roomType := range property.RoomTypes {
		rooms[roomType.ID] = roomType.Rooms
	}
	for _, night := range nights {
		byKey[key{night.RoomType, night.Day}] = night
	}
	return func(place manager.Place, ifUnknown bool) bool {
		for day := range place.Stay.From(today).EachNight() {
			night, listed := byKey[key{place.RoomType, day}]
			if (!listed || night.Free < rooms[place.RoomType]) && (ifUnknown || listed && !night.Closed) {
				return true
			}
		}
		return false
	}
}
