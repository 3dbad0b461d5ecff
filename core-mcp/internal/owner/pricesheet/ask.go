package pricesheet

import (
	"cmp"
	"fmt"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Asked is a stay to quote. What is left out is the usual: two adults, each package, booked today.
type Asked struct {
	// Room is a kind's id or a room's number.
	Room      string
	Stay      hotel.Stay
	Adults    *int
	ChildAges []int
	Package   string
	Extras    map[string]int
	Code      string
	BookedOn  hotel.Day
	Spelling
}

// Spelling is what the asker calls the arguments that the text names.
type Spelling struct{ BookedOnArgument, PackageArgument string }

// Sheet is a stay's price in each package, and the working as text.
type Sheet struct {
	pricing.Offer
	Packages []PackageTotal
	Text     string
}

// PackageTotal has a Total, or else why the stay is Unsold.
type PackageTotal struct {
	*hotel.Package
	Total  hotel.Money
	Unsold *pricing.Refusal
}

// Quote prices a stay, whether or not a room is free.
func Quote(h *hotel.Hotel, asked Asked, clock hotel.Clock) (Sheet, error) {
	clock.Pinned = cmp.Or(asked.BookedOn, clock.Pinned)
	now := clock.At(h.Zone())
	if asked.BookedOn != 0 {
		// A timed release goes by the real time, which a pinned date leaves alone.
		now.Real = now.Local
	}
	offer, err := asked.offer(h, now.Today)
	if err != nil {
		return Sheet{}, err
	}
	packages := slices.DeleteFunc(slices.Clone(h.Offered()), func(p hotel.Package) bool { return !p.Admits(offer.Kind) })
	if len(packages) == 0 {
		return Sheet{}, refusal.NoAvailability.New("inNoPackage", "room", offer.Kind.Name)
	}
	if asked.Package != "" {
		at := slices.IndexFunc(packages, func(p hotel.Package) bool { return p.ID == asked.Package })
		if at < 0 {
			return Sheet{}, refusal.Invalid("package", "choosePackage",
				"room", offer.Kind.Name, "given", asked.Package, "choices", choices(packages, func(p hotel.Package) string { return p.ID }))
		}
		packages = packages[at : at+1]
	}
	return work(h, offer, packages, now, asked.Spelling), nil
}

func (a Asked) offer(h *hotel.Hotel, today hotel.Day) (offer pricing.Offer, err error) {
	offer = pricing.Offer{Kind: cmp.Or(h.Kind(a.Room), h.KindOfRoom(a.Room)), Stay: a.Stay, Code: hotel.CodeKey(a.Code), BookedOn: today}
	switch {
	case offer.Kind == nil:
		ids := choices(h.Kinds, func(k hotel.Kind) string { return k.ID })
		return offer, refusal.NotFound.New("chooseRoom", "given", a.Room, "choices", ids).In("roomId")
	case a.Stay.Arrival < today:
		return offer, refusal.Invalid("arrival", "arrivalBeforeBooking", "today", today, "argument", a.BookedOnArgument)
	case a.Stay.Nights() > h.LongestStay():
		return offer, refusal.Invalid("departure", "overMaxStayNights", "nights", a.Stay.Nights(), "max", h.LongestStay())
	}
	offer.Party = hotel.NewParty(*cmp.Or(a.Adults, new(UsualAdults(offer.Kind, len(a.ChildAges)))), nil, a.ChildAges)
	offer.Extras, err = h.ChooseExtras(nil, a.Extras)
	return offer, cmp.Or(offer.Stay.Check(today, h.LongestStay(), ""), offer.Party.Check(1, ""), err)
}

func choices[T any](items []T, id func(T) string) (ids []string) {
	const most = 30
	for _, item := range items[:min(len(items), most)] {
		ids = append(ids, id(item))
	}
	if len(items) > most {
		ids = append(ids, fmt.Sprintf("and %d more", len(items)-most))
	}
	return ids
}
