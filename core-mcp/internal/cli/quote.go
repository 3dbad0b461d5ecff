package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

type quoteCommand struct {
	Room      string   `arg:"" help:"The room's id or number."`
	Arrival   string   `arg:"" help:"The day of arrival, like 2027-07-01."`
	Departure string   `arg:"" help:"The day of departure."`
	Adults    *int     `env:"-" placeholder:"N" help:"How many adults. By default two, or as many as the room needs or takes."`
	ChildAges []int    `env:"-" placeholder:"3,9" help:"The age of each child."`
	Package   string   `env:"-" placeholder:"ID" help:"Only this package. By default each that the room is sold in."`
	Extra     []string `env:"-" placeholder:"CODE[=N]" help:"An extra, and how many of it. May be repeated."`
	Code      string   `env:"-" placeholder:"CODE" help:"A promotion code."`
	BookedOn  string   `env:"-" placeholder:"DATE" help:"The day of booking. By default today."`
	File      string   `env:"-" placeholder:"hotel.yaml" help:"Price this hotel file, without importing it."`
}

func (c *quoteCommand) Run(ctx context.Context, t *terminal) error {
	h, err := c.hotel(ctx, t)
	if err != nil {
		return err
	}
	clock := hotel.Clock{Pinned: t.config.Today}
	if c.BookedOn != "" {
		if clock.Pinned, err = dayOf("--booked-on", c.BookedOn); err != nil {
			return err
		}
	}
	now := clock.At(h.Zone())
	if c.BookedOn != "" {
		// A timed release goes by the real time, which a pinned date leaves alone.
		now.Real = now.Local
	}
	offer, err := c.offer(h, now.Today)
	if err != nil {
		return err
	}
	packages := slices.DeleteFunc(slices.Clone(h.Offered()), func(p hotel.Package) bool { return !p.Admits(offer.Kind) })
	if len(packages) == 0 {
		return fmt.Errorf("%s qualifies for no package, so it is not for sale", offer.Kind.Name)
	}
	if c.Package != "" {
		at := slices.IndexFunc(packages, func(p hotel.Package) bool { return p.ID == c.Package })
		if at < 0 {
			return fmt.Errorf("%s is not sold in a package %.50q. Choose from: %s",
				offer.Kind.Name, c.Package, choices(packages, func(p hotel.Package) string { return p.ID }))
		}
		packages = packages[at : at+1]
	}
	return pricesheet.Print(t.stdout, h, offer, packages, now)
}

func (c *quoteCommand) hotel(ctx context.Context, t *terminal) (*hotel.Hotel, error) {
	if c.File == "" {
		a, h, err := t.openHotel(ctx)
		if err != nil {
			return nil, err
		}
		return h, a.Store.Close()
	}
	file, err := t.openFile(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	h, err := hotelimport.Read(file, filepath.Dir(c.File))
	if faults, ok := errors.AsType[hotelfile.Faults](err); ok {
		return nil, fmt.Errorf("%s has %d fault(s):\n%w", c.File, len(faults), err)
	}
	return h, err
}

func (c *quoteCommand) offer(h *hotel.Hotel, today hotel.Day) (offer pricing.Offer, err error) {
	offer = pricing.Offer{Kind: cmp.Or(h.Kind(c.Room), h.KindOfRoom(c.Room)), Code: hotel.CodeKey(c.Code), BookedOn: today}
	if offer.Kind == nil {
		return offer, fmt.Errorf("there is no room %.50q. Choose from: %s", c.Room, choices(h.Kinds, func(k hotel.Kind) string { return k.ID }))
	}
	arrival, arrivalErr := dayOf("the arrival", c.Arrival)
	departure, departureErr := dayOf("the departure", c.Departure)
	switch offer.Stay = (hotel.Stay{Arrival: arrival, Departure: departure}); {
	case arrivalErr != nil || departureErr != nil:
		return offer, cmp.Or(arrivalErr, departureErr)
	case arrival < today:
		return offer, fmt.Errorf("the arrival is before the day of booking, %s. To price an earlier stay, give --booked-on", today)
	case offer.Stay.Nights() > h.LongestStay():
		return offer, fmt.Errorf("the stay has %d nights, and the hotel's maxStayNights is %d", offer.Stay.Nights(), h.LongestStay())
	}
	offer.Party = hotel.NewParty(*cmp.Or(c.Adults, new(pricesheet.UsualAdults(offer.Kind, len(c.ChildAges)))), nil, c.ChildAges)
	counts := map[string]int{}
	for _, extra := range c.Extra {
		code, text, counted := strings.Cut(extra, "=")
		count := 1
		if counted {
			if count, err = strconv.Atoi(text); err != nil || count < 0 {
				return offer, fmt.Errorf("--extra %.50q needs a count after the =, such as 2", extra)
			}
		}
		counts[code] += count
	}
	offer.Extras, err = h.ChooseExtras(nil, counts)
	return offer, cmp.Or(offer.Stay.Check(today, h.LongestStay(), ""), offer.Party.Check(1, ""), err)
}

func dayOf(what, text string) (hotel.Day, error) {
	day, err := staff.ParseDay(what, text)
	if err != nil {
		return 0, fmt.Errorf("%s, %.50q, is not a date from %d to %d written like 2027-07-31", what, text, hotel.Years.Least, hotel.Years.Most)
	}
	return day, nil
}

func choices[T any](items []T, id func(T) string) string {
	const most = 30
	var ids []string
	for _, item := range items[:min(len(items), most)] {
		ids = append(ids, id(item))
	}
	if len(items) > most {
		ids = append(ids, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(ids, ", ")
}
