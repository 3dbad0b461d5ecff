package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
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
	asked, err := c.asked()
	if err != nil {
		return err
	}
	h, err := c.hotel(ctx, t)
	if err != nil {
		return err
	}
	sheet, err := pricesheet.Quote(h, asked, hotel.Clock{Pinned: t.config.Today})
	if err != nil {
		return err
	}
	if _, err := io.WriteString(t.stdout, sheet.Text); err != nil {
		return err
	}
	if !slices.ContainsFunc(sheet.Packages, func(p pricesheet.PackageTotal) bool { return p.Unsold == nil }) {
		return errors.New("this stay is not for sale")
	}
	return nil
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

func (c *quoteCommand) asked() (asked pricesheet.Asked, err error) {
	asked = pricesheet.Asked{
		Room: c.Room, Adults: c.Adults, ChildAges: c.ChildAges, Package: c.Package, Extras: map[string]int{}, Code: c.Code,
		Spelling: pricesheet.Spelling{BookedOnArgument: "--booked-on", PackageArgument: "--package"},
	}
	if c.BookedOn != "" {
		if asked.BookedOn, err = dayOf("--booked-on", c.BookedOn); err != nil {
			return asked, err
		}
	}
	for _, extra := range c.Extra {
		code, text, counted := strings.Cut(extra, "=")
		count := 1
		if counted {
			if count, err = strconv.Atoi(text); err != nil || count < 0 {
				return asked, fmt.Errorf("--extra %.50q needs a count after the =, such as 2", extra)
			}
		}
		asked.Extras[code] += count
	}
	arrival, arrivalErr := dayOf("the arrival", c.Arrival)
	departure, departureErr := dayOf("the departure", c.Departure)
	asked.Stay = hotel.Stay{Arrival: arrival, Departure: departure}
	return asked, cmp.Or(arrivalErr, departureErr)
}

func dayOf(what, text string) (hotel.Day, error) {
	day, err := staff.ParseDay(what, text)
	if err != nil {
		return 0, fmt.Errorf("%s, %.50q, is not a date from %d to %d written like 2027-07-31", what, text, hotel.Years.Least, hotel.Years.Most)
	}
	return day, nil
}
