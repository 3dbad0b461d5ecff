package inbound

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Wishes are what the owner says about connecting. What is left out stays as it is, or is proposed.
type Wishes struct {
	// InviteCode works once, so its key is stored even if nothing else is.
	InviteCode string
	PropertyID string
	// Rooms has their room type by our kind, and "" for a kind that is not sold there.
	Rooms       map[string]string
	TheirPrices *bool
}

// Proposal is a section for the hotel file, and the property that it is about.
type Proposal struct {
	Property manager.Property
	Section  *hotel.ChannelManager
}

// Propose maps the hotel's kinds to the room types of a property.
func (s *Service) Propose(ctx context.Context, h *hotel.Hotel, wishes Wishes) (Proposal, error) {
	if wishes.InviteCode != "" {
		if err := s.Provider.Connect(ctx, wishes.InviteCode); err != nil {
			return Proposal{}, fmt.Errorf("%s: %w", Name, err)
		}
	}
	section := hotel.ChannelManager{Provider: "beds24"}
	if h.ChannelManager != nil {
		section = *h.ChannelManager
	}
	property, err := s.property(ctx, h, cmp.Or(wishes.PropertyID, section.PropertyID))
	if err != nil {
		return Proposal{}, err
	}
	fixed := map[string]string{}
	if section.PropertyID == property.ID {
		// A kind that the owner has left out stays out.
		for _, kind := range h.Kinds {
			if id := section.Rooms[kind.ID]; id == "" || hasType(property, id) && !slices.Contains(slices.Collect(maps.Values(wishes.Rooms)), id) {
				fixed[kind.ID] = id
			}
		}
	}
	for _, kindID := range slices.Sorted(maps.Keys(wishes.Rooms)) {
		id := wishes.Rooms[kindID]
		switch {
		case h.Kind(kindID) == nil:
			return Proposal{}, locale.NewPhrase("cause.noSuchKind", "kind", fmt.Sprintf("%.80q", kindID))
		case id != "" && !hasType(property, id):
			return Proposal{}, locale.NewPhrase("cause.noSuchType", "manager", Name, "type", fmt.Sprintf("%.80q", id), "choices", typesOf(property))
		case id != "" && slices.ContainsFunc(h.Kinds, func(k hotel.Kind) bool { return k.ID != kindID && wishes.Rooms[k.ID] == id }):
			return Proposal{}, locale.NewPhrase("cause.typeTwice", "type", id)
		}
		fixed[kindID] = id
	}
	if section.PropertyID != property.ID {
		section.NotSoldHere = nil
	}
	onlyKey := wishes.InviteCode != "" && section.PropertyID == property.ID
	section.PropertyID, section.Rooms = property.ID, mapKinds(h.Kinds, property.RoomTypes, fixed)
	// While a kind has no room type, one that is left over may be its own.
	section.NotSoldHere = notSoldHere(section, property, !onlyKey && len(section.Rooms) == len(h.Kinds))
	if wishes.TheirPrices != nil {
		section.TheirPrices = *wishes.TheirPrices
	}
	return Proposal{property, &section}, nil
}

// SeveralProperties asks the owner which of them is this hotel.
type SeveralProperties []manager.Property

func (all SeveralProperties) Error() string {
	var names []string
	for _, p := range all {
		names = append(names, fmt.Sprintf("%s (%s)", p.ID, p.Name))
	}
	return "the account has several properties, so say which is this hotel: " + strings.Join(names, ", ")
}

func (s *Service) property(ctx context.Context, h *hotel.Hotel, id string) (property manager.Property, err error) {
	if id == "" {
		all, err := s.Provider.Properties(ctx)
		if err != nil {
			return property, fmt.Errorf("%s: %w", Name, err)
		} else if len(all) == 0 {
			return property, locale.NewPhrase("cause.noProperty")
		} else if len(all) > 1 {
			for i := range all {
				all[i].Name = label(all[i].Name)
			}
			return property, SeveralProperties(all)
		}
		id = all[0].ID
	}
	if property, err = s.Provider.Open(id, h.Currency).Property(ctx); err != nil {
		return property, fmt.Errorf("%s: %w", Name, err)
	}
	property.ID, property.Name = id, label(property.Name)
	for i := range property.RoomTypes {
		property.RoomTypes[i].Name = label(property.RoomTypes[i].Name)
	}
	return property, nil
}

// notSoldHere keeps those of the section that still have no kind and, with all, adds every other room type that has none.
func notSoldHere(section hotel.ChannelManager, property manager.Property, all bool) (ids []string) {
	listed := slices.Clone(section.NotSoldHere)
	for _, roomType := range property.RoomTypes {
		if all {
			listed = append(listed, roomType.ID)
		}
	}
	mapped := slices.Collect(maps.Values(section.Rooms))
	for _, id := range listed {
		if !slices.Contains(mapped, id) && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func hasType(property manager.Property, id string) bool {
	return slices.ContainsFunc(property.RoomTypes, func(t manager.RoomType) bool { return t.ID == id })
}

func typesOf(property manager.Property) string {
	var names []string
	for _, t := range property.RoomTypes {
		names = append(names, fmt.Sprintf("%s (%s)", t.ID, t.Name))
	}
	return strings.Join(names, ", ")
}

// mapKinds adds each pair of a kind and a room type that are more like each other than like any other that is left. A tie is for the owner to decide.
func mapKinds(kinds []hotel.Kind, types []manager.RoomType, fixed map[string]string) map[string]string {
	mapped := maps.Clone(fixed)
	for again := true; again; {
		again = false
		kinds = slices.DeleteFunc(slices.Clone(kinds), func(k hotel.Kind) bool { _, done := mapped[k.ID]; return done })
		used := slices.Collect(maps.Values(mapped))
		types = slices.DeleteFunc(slices.Clone(types), func(t manager.RoomType) bool { return slices.Contains(used, t.ID) })
		for _, kind := range kinds {
			roomType, clear := likest(types, func(t manager.RoomType) float64 { return likeness(kind, t) })
			if back, mutual := likest(kinds, func(k hotel.Kind) float64 { return likeness(k, roomType) }); clear && mutual && back.ID == kind.ID {
				mapped[kind.ID], again = roomType.ID, true
			}
		}
	}
	maps.DeleteFunc(mapped, func(_, id string) bool { return id == "" })
	return mapped
}

func likest[T any](all []T, score func(T) float64) (best T, clear bool) {
	most := 0.0
	for _, one := range all {
		if s := score(one); s > most {
			best, most, clear = one, s, true
		} else if s == most {
			clear = false
		}
	}
	return best, clear
}

// likeness goes by the words that the names share. Sizes settle a tie, and by themselves count only if both agree.
func likeness(kind hotel.Kind, roomType manager.RoomType) float64 {
	names := max(sharedWords(kind.Name, roomType.Name), sharedWords(kind.ID, roomType.Name))
	sizes := 0.0
	for _, same := range []bool{len(kind.Numbers) == roomType.Rooms, kind.Capacity == roomType.MaxGuests} {
		if same {
			sizes++
		}
	}
	if names == 0 && sizes < 2 {
		return 0
	}
	return names + sizes/100
}

func sharedWords(a, b string) float64 {
	in := map[string]int{}
	for side, name := range []string{a, b} {
		for word := range strings.FieldsSeq(hotel.Fold(name)) {
			if word != "room" && word != "habitacion" {
				in[hotel.Stem(word)] |= 1 << side
			}
		}
	}
	shared := 0.0
	for _, sides := range in {
		if sides == 3 {
			shared++
		}
	}
	return shared / float64(max(len(in), 1))
}

// Rehearsal is what connecting would do.
type Rehearsal struct {
	Result
	// Out are our rooms and blocks that would be sent.
	Out          []manager.Outgoing
	Overbookings []booking.Overbooking
	Troubles     []Trouble
}

// Rehearse is the first full comparison with a section, rolled back. It only reads there.
func (s *Service) Rehearse(ctx context.Context, section *hotel.ChannelManager) (r Rehearsal, err error) {
	p, err := s.newPass(ctx, section)
	if err != nil {
		return r, err
	}
	p.whole = true
	if err := s.tryOut(ctx, section, p.expect); err != nil {
		return r, err
	}
	if err := p.read(ctx, s.Provider); err != nil {
		return r, fmt.Errorf("%s: %w", Name, err)
	}
	err = s.tryOut(ctx, section, append(p.steps(), func(l ledger) (err error) {
		if r.Out, err = manager.Unsent(l.Ledger, l.Tx); err != nil {
			return err
		}
		if r.Overbookings, err = booking.Overbookings(l.Tx, l.Now.Today); err != nil {
			return err
		}
		r.Troubles, err = FindTrouble(l.Tx, l.Now)
		return err
	})...)
	r.Result = p.result
	return r, err
}

// Probe makes one call, to see that the key opens the property.
func (s *Service) Probe(ctx context.Context, h *hotel.Hotel) (manager.Property, error) {
	return s.property(ctx, h, h.ChannelManager.PropertyID)
}
