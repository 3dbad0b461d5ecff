package staff

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// maxPeriodsInText keeps a large hotel's prices from filling a model's context twice.
const maxPeriodsInText = 200

var childAges = tools.List(tools.Integer(0, hotel.AssumedChildAge, ""), hotel.MaxGuestsPerRoom-1, "")

func getPrices(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_prices", Title: "Price Calendar", For: tools.AnyStaff,
		Description: "Use this to see what each night costs a guest, by room type and party, with minimum stays, closures and the lines that made it so.",
		Input: tools.Object([]string{"from", "to"}, tools.Properties{
			"from":       tools.Date("The first night."),
			"to":         tools.Date(fmt.Sprintf("The last night; at most %d in all.", staff.MaxPriceNights)),
			"roomId":     tools.Text(100, "Only this room type."),
			"package":    tools.Text(100, "By default each room type's plainest."),
			"childAges":  childAges,
			"stayNights": tools.Integer(1, hotel.MaxNights, "In a stay this long; by default the shortest."),
			"skip":       tools.Integer(0, hotel.MaxRooms, fmt.Sprintf("Room types to skip; a page has %d.", staff.KindsAPage)),
		}),
	}, func(ctx context.Context, in wire.PricesInput, text *report) (shown wire.Prices, err error) {
		first, last, err := optionalDays(in.From, in.To)
		if err := cmp.Or(required("from", in.From), required("to", in.To), err); err != nil {
			return shown, err
		}
		prices, err := desk.Prices(ctx, staff.PricesAsked{
			First: first, Last: last, KindID: in.RoomID, Package: in.Package, ChildAges: in.ChildAges, StayNights: in.StayNights, Skip: in.Skip,
		})
		if err != nil {
			return shown, err
		}
		shown = showPrices(prices)
		shown.From, shown.To = first.String(), last.String()
		text.prices(shown)
		if shown.MoreKinds > 0 {
			text.add("%d more room types follow: call again with skip: %d.", shown.MoreKinds, in.Skip+len(shown.Kinds))
		}
		return shown, nil
	})
}

func showPrices(prices staff.Prices) wire.Prices {
	currency, sources := prices.Hotel.Currency, newSources(prices.Hotel)
	shown := wire.Prices{Today: prices.Today.String(), Currency: currency.Code, MoreKinds: prices.More}
	shown.Kinds = present.Each(prices.Kinds, func(k staff.KindPrices) wire.KindPrices {
		kind := wire.KindPrices{ID: k.ID, Name: k.Name, Periods: []wire.PricePeriod{}}
		if k.Package != nil {
			kind.Package, kind.PackageName = k.Package.ID, k.Package.Name
		}
		var previous wire.PricePeriod
		for i, n := range k.Nights {
			period := wire.PricePeriod{
				WholeWeeks: n.WholeWeeks, StopSell: n.Closed, ClosedToArrival: n.NoArrival, ClosedToDeparture: n.NoDeparture, TooLate: n.TooLate,
				NotYetOpen: n.NotYetOpen, MinStay: overOne(n.MinStay), Rules: present.Each(n.Sources, sources.position),
				Prices: present.Each(n.Prices, func(p pricesheet.NightPrice) wire.PartyPrice {
					return wire.PartyPrice{
						Adults: p.Party.Adults, ChildAges: p.Party.ChildAges, Price: currency.Major(p.Price), Total: currency.Major(p.Total),
						StayNights: overOne(p.StayNights), Lines: present.Each(p.Sources, sources.position),
					}
				}),
			}
			if i == 0 || !reflect.DeepEqual(period, previous) {
				previous, period.From = period, n.Day.String()
				kind.Periods = append(kind.Periods, period)
			}
			kind.Periods[len(kind.Periods)-1].To = n.Day.String()
		}
		return kind
	})
	shown.Lines = sources.shown
	return shown
}

func overOne(count int) int {
	if count > 1 {
		return count
	}
	return 0
}

func (r *report) prices(shown wire.Prices) {
	r.add("Prices a night in %s, for a booking made today, %s. \"In all\" is with the night's share of offers, compulsory extras and taxes, "+
		"in the shortest stay that is sold and asked for; quote_stay prices any other. [Numbers] name the lines below.", shown.Currency, shown.Today)
	periods := 0
	for _, kind := range shown.Kinds {
		r.add("%s (roomId %s)%s", kind.Name, kind.ID, present.Either(kind.Package == "", " is not sold in this package.", ", package "+kind.Package+":"))
		for _, p := range kind.Periods {
			if periods++; periods > maxPeriodsInText {
				continue
			}
			prices := present.Each(p.Prices, func(n wire.PartyPrice) string {
				return fmt.Sprintf("%s: %s%s%s %v", pricesheet.PartyText(hotel.NewParty(n.Adults, nil, n.ChildAges)), plain(n.Price),
					present.When(n.Total != n.Price, " (%s in all)", plain(n.Total)), present.When(n.StayNights > p.MinStay, " in %d nights", n.StayNights), n.Lines)
			})
			rules := locale.Joined(", ", present.When(p.StopSell, "CLOSED for sale"), present.When(p.NotYetOpen, "not on sale yet"),
				present.When(p.MinStay > 0, "at least %d nights", p.MinStay), present.When(p.WholeWeeks, "whole weeks"),
				present.When(p.ClosedToArrival, "no arrivals"), present.When(p.ClosedToDeparture, "no departures"), present.When(p.TooLate, "too late to book"))
			r.add("  %s%s: %s%s", p.From, present.When(p.To != p.From, " to %s", p.To), cmp.Or(strings.Join(prices, "; "), "no price, so not for sale"),
				labelled(". Rules: ", rules+present.When(rules != "" && len(p.Rules) > 0, " %v", p.Rules)))
		}
	}
	if periods > maxPeriodsInText {
		r.add("%d more periods are left out. Ask for one roomId, or for fewer nights.", periods-maxPeriodsInText)
	}
	for at, line := range shown.Lines[:min(len(shown.Lines), maxPeriodsInText)] {
		r.add("[%d] %s", at, sourceText(line))
	}
}

func quoteStay(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "quote_stay", Title: "Check a Price", For: tools.AnyStaff,
		Description: "Use this to check one stay against the price list: each amount with the line behind it, the payments and the cancellation fees, " +
			"or why it is not sold. It does not look at free rooms.",
		Input: tools.Object([]string{"roomId", "arrival", "departure"}, tools.Properties{
			"roomId":      tools.Text(100, "A room type's id or a room's number."),
			"arrival":     tools.Date(""),
			"departure":   tools.Date(""),
			"adults":      tools.Integer(1, hotel.MaxGuestsPerRoom, "Two by default."),
			"childAges":   childAges,
			"package":     tools.Text(100, "By default each."),
			"extraCounts": tools.Counts(hotel.MaxExtraCount, hotel.MaxExtras, "By code."),
			"promoCode":   tools.Text(hotel.MaxID, ""),
			"bookedOn":    tools.Date("Today by default."),
		}),
	}, func(ctx context.Context, in wire.QuoteInput, text *report) (shown wire.StayQuote, err error) {
		arrival, arrivalErr := optionalDay("arrival", in.Arrival)
		departure, departureErr := optionalDay("departure", in.Departure)
		bookedOn, bookedErr := optionalDay("bookedOn", in.BookedOn)
		err = cmp.Or(required("roomId", in.RoomID), required("arrival", in.Arrival), required("departure", in.Departure), arrivalErr, departureErr, bookedErr)
		if err != nil {
			return shown, err
		}
		sheet, currency, err := desk.Quote(ctx, pricesheet.Asked{
			Room: in.RoomID, Stay: hotel.Stay{Arrival: arrival, Departure: departure}, Adults: in.Adults, ChildAges: in.ChildAges, Package: in.Package,
			Extras: in.ExtraCounts, Code: in.PromoCode, BookedOn: bookedOn, Spelling: pricesheet.Spelling{BookedOnArgument: "bookedOn", PackageArgument: "package"},
		})
		if err != nil {
			return shown, err
		}
		text.add("%s", sheet.Text)
		packages := present.Each(sheet.Packages, func(p pricesheet.PackageTotal) wire.QuotedPackage {
			if p.Unsold != nil {
				return wire.QuotedPackage{ID: p.ID, Name: p.Name, NotForSale: locale.English.Refusal(p.Unsold.Cause)}
			}
			return wire.QuotedPackage{ID: p.ID, Name: p.Name, TotalPrice: new(currency.Major(p.Total))}
		})
		return wire.StayQuote{RoomName: sheet.Kind.Name, Currency: currency.Code, Packages: packages, Working: sheet.Text}, nil
	})
}
