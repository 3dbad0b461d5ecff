package staff

import (
	"cmp"
	"context"
	"slices"

	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	MaxPriceNights = 93
	// KindsAPage is how many kinds are priced in one call.
	KindsAPage = 25
)

// PricesAsked is some nights to price. Without a package, each kind is in its plainest.
type PricesAsked struct {
	First, Last     hotel.Day
	KindID, Package string
	ChildAges       []int
	// StayNights is the least length of the stays that are priced, or 0.
	StayNights int
	// Skip passes over so many kinds.
	Skip int
}

// Prices are what some nights cost.
type Prices struct {
	Hotel *hotel.Hotel
	Today hotel.Day
	Kinds []KindPrices
	// More counts the kinds after these.
	More int
}

// KindPrices has no Package, and no Nights, if the kind is not sold in the one asked for.
type KindPrices struct {
	*hotel.Kind
	Package *hotel.Package
	Nights  []pricesheet.Night
}

// hotelNow is the hotel as it stands. It is never changed, so it can be priced outside of a transaction.
func (d *Desk) hotelNow(ctx context.Context) (h *hotel.Hotel, now hotel.Moment, err error) {
	err = d.read(ctx, func(tx Tx, at hotel.Moment) error {
		h, now = tx.Hotel(), at
		return nil
	})
	return h, now, err
}

// Prices works out each night for every number of adults that a kind takes.
func (d *Desk) Prices(ctx context.Context, asked PricesAsked) (Prices, error) {
	window, err := nights(asked.First, asked.Last, MaxPriceNights)
	if err := cmp.Or(err, hotel.NewParty(1, nil, asked.ChildAges).Check(1, "")); err != nil {
		return Prices{}, err
	}
	h, now, err := d.hotelNow(ctx)
	switch {
	case err != nil:
		return Prices{}, err
	case asked.KindID != "" && h.Kind(asked.KindID) == nil:
		return Prices{}, unknownKind(h, asked.KindID).In("roomId")
	case asked.Package != "" && h.Package(asked.Package) == nil:
		return Prices{}, refusal.NotFound.New("unknownLinePackage", "given", asked.Package).In("package")
	case asked.Skip < 0:
		return Prices{}, refusal.Invalid("skip", "outOfRange", "min", 0, "max", hotel.MaxRooms)
	}
	least, err := CountOr("stayNights", asked.StayNights, 1, h.LongestStay())
	if err != nil {
		return Prices{}, err
	}
	prices, calendar := Prices{Hotel: h, Today: now.Today}, pricesheet.NewCalendar(h, least, now)
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		switch {
		case asked.KindID != "" && kind.ID != asked.KindID, asked.KindID == "" && i < asked.Skip:
			continue
		case len(prices.Kinds) == KindsAPage:
			prices.More = len(h.Kinds) - i
			return prices, nil
		}
		parties := pricesheet.Parties(kind)
		if len(asked.ChildAges) > 0 {
			for at, party := range parties {
				parties[at] = hotel.NewParty(party.Adults, nil, asked.ChildAges)
			}
		}
		parties = pricesheet.Admitted(h, kind, parties)
		priced := KindPrices{Kind: kind}
		// The plainest package may be one that is not sold in this season.
		for _, id := range PackagesOf(h, kind) {
			if asked.Package != "" && id != asked.Package {
				continue
			}
			pkg := packageAt(h, id)
			tried := KindPrices{kind, &h.Offered()[pkg], calendar.Nights(window, i, pkg, parties)}
			sold := slices.ContainsFunc(tried.Nights, func(n pricesheet.Night) bool { return n.Prices != nil && !n.Closed })
			if sold || priced.Package == nil {
				priced = tried
			}
			if sold || ctx.Err() != nil {
				break
			}
		}
		prices.Kinds = append(prices.Kinds, priced)
	}
	return prices, ctx.Err()
}

func packageAt(h *hotel.Hotel, id string) int {
	return slices.IndexFunc(h.Offered(), func(p hotel.Package) bool { return p.ID == id })
}

// Quote is a stay's price with its working.
func (d *Desk) Quote(ctx context.Context, asked pricesheet.Asked) (pricesheet.Sheet, hotel.Currency, error) {
	h, _, err := d.hotelNow(ctx)
	if err != nil {
		return pricesheet.Sheet{}, hotel.Currency{}, err
	}
	sheet, err := pricesheet.Quote(h, asked, d.Bookings.Clock)
	return sheet, h.Currency, err
}
