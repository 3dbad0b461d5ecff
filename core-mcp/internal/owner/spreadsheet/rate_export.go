package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// ErrBeyondTable is in the error for a hotel whose rates no table can say.
var ErrBeyondTable = errors.New("which a table of rates cannot hold")

// checkTableHolds refuses a hotel with a rate that a table would misstate. Keeping such a line beside the table's would not do,
// since the order of the lines decides which price wins.
func checkTableHolds(h *hotel.Hotel) error {
	for i, rate := range h.Rates {
		what := beyondTable(rate.Scope)
		_, plainUnit := tableUnits[cmp.Or(rate.Per, hotel.PerNight)]
		switch {
		case rate.StaffID != 0:
			continue
		case !plainUnit:
			what = "a unit (per: " + string(rate.Per) + ")"
		case rate.ProRata:
			what = "proRata"
		case rate.Amount != 0:
			what = "an amount on or off"
		case len(rate.Of) > 0:
			what = "a part of the price (of)"
		}
		if what == "" {
			continue
		}
		where := fmt.Sprintf("rate %d", i+1)
		if lines := h.FileLines["rates"]; i < len(lines) {
			where = fmt.Sprintf("the rate on line %d", lines[i])
		}
		return fmt.Errorf("%s of the hotel file has %s, %w. Change this hotel's rates in its file: `gauvendi-core export hotel` prints it",
			where, what, ErrBeyondTable)
	}
	return nil
}

// beyondTable names what a scope has that no column says, or is "".
func beyondTable(scope hotel.Scope) string {
	switch {
	case len(scope.Seasons) > 0:
		return "a season"
	case len(scope.Packages) > 1:
		return "several packages"
	case !reflect.ValueOf(scope.Condition).IsZero():
		return "a condition other than from, to, days, rooms, package and minNights"
	}
	return ""
}

// WriteRates writes the lines of the hotel file, as ReadRates reads them.
func WriteRates(to io.Writer, h *hotel.Hotel) error {
	if err := checkTableHolds(h); err != nil {
		return err
	}
	header := exportedRates
	if slices.ContainsFunc(h.Rates, func(r hotel.Rate) bool { return r.StaffID == 0 && r.Per != "" && r.Per != hotel.PerNight }) {
		header = append(slices.Clone(header), ratePer.name)
	}
	out := tabular.NewWriter(to, header...)
	date := func(day hotel.Day) string {
		if day == 0 {
			return "any" // Not empty, so that a date left out by mistake is still a fault.
		}
		return day.String()
	}
	for _, rate := range h.Rates {
		if rate.StaffID != 0 {
			continue
		}
		days := commaList(rate.Days, func(day time.Weekday) string { return strings.ToLower(day.String()[:3]) })
		var percent, nights string
		if rate.Price == nil {
			percent = rate.Change.Percent()
		}
		if rate.MinNights > 0 {
			nights = strconv.Itoa(rate.MinNights)
		}
		out.Row([]string{
			date(rate.From), date(rate.To), priceText(h.Currency, rate.Price), days,
			strings.Join(rate.Rooms, ", "), strings.Join(rate.Packages, ", "), percent, nights, string(rate.Per),
		}[:len(header)]...)
	}
	return out.Close()
}
