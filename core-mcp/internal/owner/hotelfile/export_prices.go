package hotelfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func dayName(day time.Weekday) *yaml.Node { return bare(strings.ToLower(day.String()[:3])) }

// oneOrList writes a list of one without its brackets.
func oneOrList(items []string) *yaml.Node {
	if len(items) == 1 {
		return text(items[0])
	}
	return inlineList(items, text)
}

func conditions(s hotel.Scope) []any {
	var seasons []string
	for _, season := range s.Seasons {
		seasons = append(seasons, season.ID)
	}
	length := []any{"minNights", s.MinNights}
	if s.LongestStay > 0 {
		length = []any{"nights", &hotel.Range{Least: s.MinNights, Most: s.LongestStay}}
	}
	return slices.Concat([]any{
		"season", oneOrList(seasons), "from", s.From, "to", s.To, "days", inlineList(s.Days, dayName), "goesBy", string(s.GoesBy),
		"rooms", s.Rooms, "package", oneOrList(s.Packages),
	}, length, []any{
		"nightOfStay", s.NightOfStay, "daysAhead", s.DaysAhead, "bookedFrom", s.BookedFrom, "bookedBy", s.BookedBy,
		"guests", s.Guests, "adults", s.Adults, "with", s.With, "ages", s.Ages, "place", s.Place, "child", s.Child,
	})
}

func (w writer) scoped(scope hotel.Scope, rest ...any) *yaml.Node {
	return w.inline(append(conditions(scope), rest...)...)
}

func (w writer) season(season hotel.Season) *yaml.Node {
	dates := blockList(season.Days, dayName)
	for _, p := range season.Periods {
		nights := periodDay(p.From, p.Yearly)
		if p.To != p.From {
			nights += " to " + periodDay(p.To, p.Yearly)
		}
		dates.Content = append(dates.Content, bare(nights))
	}
	return w.inline("id", season.ID, "dates", dates)
}

func percent(share hotel.Factor) *yaml.Node { return bare(share.Percent()) }

func (w writer) rate(rate hotel.Rate) *yaml.Node {
	switch {
	case rate.Price != nil:
		return w.scoped(rate.Scope, "price", rate.Price, "per", string(rate.Per), "proRata", rate.ProRata, "replaces", rate.Replaces)
	case rate.Amount != 0:
		return w.scoped(rate.Scope, "amount", rate.Amount, "per", string(rate.Per), "part", oneOrList(rate.Of))
	}
	return w.scoped(rate.Scope, "percent", percent(rate.Change), "of", oneOrList(rate.Of))
}

func (w writer) guestLine(line hotel.GuestLine) *yaml.Node {
	pays := []any{"price", w.money(line.Price), "per", string(line.Per)}
	if line.Share != nil {
		pays = []any{"percent", percent(*line.Share - hotel.One), "of", oneOrList(line.Of)}
	}
	if line.Counts != nil {
		pays = append(pays, "counts", bare(*line.Counts))
	}
	return w.scoped(line.Scope, append(pays, "bed", no(!line.NoBed))...)
}

func (w writer) offer(o hotel.Discount) *yaml.Node {
	share := o.Amount == 0 && o.Price == nil && o.Stay == 0
	return w.inline(slices.Concat([]any{"name", o.Name, "promoCode", o.Code, "uses", o.Uses}, conditions(o.Scope), []any{
		"percentOff", when(share, percent(o.Share)), "amountOff", o.Amount, "price", o.Price, "per", string(o.Per),
		"stay", o.Stay, "pay", o.Pay, "freeNight", when(o.LastFree, text("last")), "of", oneOrList(o.Of), "group", o.Group,
	})...)
}

func limits(l hotel.PartyLimits) (pairs []any) {
	for i, field := range limitFields(&l) {
		pairs = append(pairs, limitKeys[i], *field)
	}
	return pairs
}

func (w writer) restriction(rule hotel.Restriction) *yaml.Node {
	rules := append([]any{
		"minStay", rule.MinStay, "replaces", rule.Replaces, "maxStay", rule.MaxStay, "wholeWeeks", rule.WholeWeeks,
		"closedToArrival", rule.ClosedToArrival, "closedToDeparture", rule.ClosedToDeparture, "stopSell", rule.StopSell,
		"noticeDays", rule.NoticeDays, "lastHour", rule.LastHour,
	}, limits(rule.PartyLimits)...)
	if !rule.OpensAt.IsZero() {
		rules = append(rules, "opensAt", rule.OpensAt.In(cmp.Or(w.Zone(), time.UTC)).Format(time.RFC3339))
	}
	if len(w.block(rules...).Content) == 0 {
		// A line that is switched off still needs a rule to be read again.
		rules = []any{"stopSell", bare(false)}
	}
	return w.scoped(rule.Scope, rules...)
}

// charged writes an extra or a tax: on one line, unless it has a list of prices.
func (w writer) charged(c hotel.Charge, pairs ...any) *yaml.Node {
	pairs = slices.Concat(pairs, conditions(c.Scope), []any{"of", oneOrList(c.Of), "maxEach", c.MaxEach, "maxTotal", c.MaxTotal, "onSite", c.OnSite})
	if len(c.Prices) == 0 {
		return w.inline(pairs...)
	}
	return w.block(append(pairs, "prices", blockList(c.Prices, w.rate))...)
}

func (w writer) size(c hotel.Charge) []any {
	if c.TopUpTo > 0 {
		return []any{"topUpTo", c.TopUpTo}
	}
	if c.IsShare() {
		return []any{"percent", percent(c.Share), "per", string(c.Per)}
	}
	return []any{"price", when(c.Price > 0 || len(c.Prices) == 0, w.money(c.Price)), "per", string(c.Per)}
}

func (w writer) extra(e hotel.Extra) *yaml.Node {
	return w.charged(e.Charge, slices.Concat([]any{"code", e.Code, "name", e.Name}, w.size(e.Charge), []any{
		"compulsory", e.Compulsory, "counted", e.MaxCount == hotel.MaxExtraCount, "maxCount", e.MaxCount % hotel.MaxExtraCount, "requires", e.Requires,
	})...)
}

// tax uses the short keys wherever they say it all.
func (w writer) tax(tax hotel.Tax) *yaml.Node {
	size, c := w.size(tax.Charge), tax.Charge
	for key, per := range taxUnits {
		if per == c.Per && !c.IsShare() && len(c.Prices) == 0 {
			size = []any{key, w.money(c.Price)}
		}
	}
	size = append(size, "included", c.Included)
	if c.Ages != nil && c.Ages.Least > 0 && c.Ages.Most == hotel.NoLimit {
		size, c.Ages = append(size, "exemptUnderAge", c.Ages.Least), nil
	}
	if n := c.NightOfStay; n != nil && n.Least == 1 && n.Most != hotel.NoLimit && c.Per.Nights() != hotel.WholeStay {
		size, c.NightOfStay = append(size, "maxNights", n.Most), nil
	}
	return w.charged(c, append([]any{"name", c.Name, "code", c.Code}, size...)...)
}

func (w writer) termsLine(line hotel.TermsLine) *yaml.Node {
	instalment := func(part hotel.Instalment) *yaml.Node {
		return w.inline(append([]any{"due", &part.Due}, w.sum(part.Sum)...)...)
	}
	return w.block(append(conditions(line.Scope),
		"guarantee", string(line.Guarantee),
		"deposit", line.Deposit, "instalments", when(len(line.Instalments) > 0, blockList(line.Instalments, instalment)), "balanceDue", line.BalanceDue,
		"cancellation", when(len(line.Cancellation) > 0, blockList(line.Cancellation, w.feeStep)), "noShow", line.NoShow,
	)...)
}

func (w writer) feeStep(step hotel.FeeStep) *yaml.Node {
	key := "after"
	if step.Inclusive {
		key = "from"
	}
	return w.inline(append([]any{key, step.When, "at", step.At}, w.sum(step.Sum)...)...)
}

func (w writer) sum(s hotel.Sum) []any {
	share := s.Share > 0 || s.Nights == 0 && (s.Amount == 0 || len(s.Of) > 0)
	return []any{
		"percent", when(share, percent(s.Share)), "nights", s.Nights, "of", oneOrList(s.Of), "amount", s.Amount, "per", when(s.PerPerson, bare("person")),
		"atLeast", s.AtLeast, "atMost", s.AtMost,
	}
}

func deadline(d hotel.Deadline) *yaml.Node {
	words := fmt.Sprint(d.Count, " ", d.Unit)
	if d.Count != 1 {
		words += "s"
	}
	if d.AfterBooking {
		words += " after booking"
	}
	return bare(words)
}
