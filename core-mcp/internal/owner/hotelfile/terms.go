package hotelfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

var clauseKeys = []string{"cancellation", "noShow", "deposit", "instalments", "balanceDue", "guarantee"}

func (v value) termsLine() hotel.TermsLine {
	before := len(v.r.faults)
	o, scope := v.conditional(stayKeys, clauseKeys...)
	o.noBlanks(clauseKeys...)
	line := hotel.TermsLine{Scope: scope}
	line.NoShow, line.Deposit = o.get("noShow").optionalSum(true), o.get("deposit").optionalSum(false)
	if steps := o.get("cancellation"); steps.is(yaml.ScalarNode) && steps.present() {
		steps.choice("", "free")
		line.Cancellation = []hotel.FeeStep{{When: &hotel.Deadline{Unit: hotel.Days}}}
	} else {
		var earlier []hotel.FeeStep
		line.Cancellation = each(steps.filled(), maxSteps, func(item value) hotel.FeeStep {
			earlier = append(earlier, item.feeStep(earlier))
			return earlier[len(earlier)-1]
		})
	}
	asked := hotel.Factor(0)
	if line.Deposit != nil {
		asked = line.Deposit.Share
	}
	line.Instalments = each(o.get("instalments").filled(), maxSteps, func(item value) hotel.Instalment {
		part := item.object(append([]string{"due"}, sumKeys...)...)
		instalment := hotel.Instalment{Sum: part.sum(true)}
		if due := part.need("due").deadline(false); due != nil {
			instalment.Due = *due
		}
		if asked += instalment.Share; asked > hotel.One && len(instalment.Of) == 0 {
			item.fault("overTheTotal", "percent", locale.Percent(asked))
		}
		return instalment
	})
	line.BalanceDue = o.get("balanceDue").deadline(false)
	line.Guarantee = o.get("guarantee").guarantee("")
	if len(v.r.faults) == before && !slices.ContainsFunc(clauseKeys, o.has) {
		v.fault("noTerms", "keys", clauseKeys)
	}
	return line
}

func (v value) feeStep(earlier []hotel.FeeStep) hotel.FeeStep {
	o := v.object(append([]string{"after", "from", "at"}, sumKeys...)...)
	o.noBlanks("after", "from", "at")
	step := hotel.FeeStep{Sum: o.sum(true)}
	if o.has("after") || o.has("from") {
		key, when := o.oneOf("after", "from")
		if step.When = when.deadline(true); step.When == nil {
			return step
		}
		step.Inclusive = key == "from" && step.When.Unit != hotel.Hours
	}
	if at := o.get("at"); at.present() {
		if step.At, step.Inclusive = new(at.timeOfDay(0)), false; step.When == nil || step.When.Unit == hotel.Hours {
			at.fault("timeWithoutDay")
		}
	}
	if len(earlier) == 0 {
		return step
	}
	last := earlier[len(earlier)-1]
	if ordered, known := comesAfter(step, last); known && !ordered {
		v.fault("stepsOutOfOrder")
	} else if falls(last.Sum, step.Sum) {
		v.fault("feeFalls")
	}
	return step
}

// comesAfter compares two steps by the minutes before a usual arrival. known is false if that depends on the day of booking.
func comesAfter(step, last hotel.FeeStep) (ordered, known bool) {
	if step.When == nil || last.When == nil {
		return step.When != nil, true
	}
	minute := func(s hotel.FeeStep) int {
		const day, checkIn = 24 * 60, 15 * 60
		if s.When.Unit == hotel.Hours {
			return checkIn - 60*s.When.Count
		}
		anyDay := hotel.Date(hotel.AnyYear, 7, 15)
		start := int(s.When.Day(anyDay, anyDay)-anyDay) * day
		if s.At != nil {
			return start + int(*s.At)
		} else if s.Inclusive {
			return start
		}
		return start + day
	}
	return minute(step) > minute(last), step.When.AfterBooking == last.When.AfterBooking
}

// falls is true only where it is certain: both sums are of one sort.
func falls(before, after hotel.Sum) bool {
	if after.AtLeast != nil || before.AtMost != nil || before.PerPerson != after.PerPerson || !slices.Equal(before.Of, after.Of) {
		return false
	}
	return after.Share <= before.Share && after.Nights <= before.Nights && after.Amount <= before.Amount &&
		(after.Share < before.Share || after.Nights < before.Nights || after.Amount < before.Amount)
}

var sumKeys = []string{"percent", "nights", "amount", "per", "of", "atLeast", "atMost"}

// optionalSum reads "50%" or keys. ofDeposit allows it to be a share of the deposit.
func (v value) optionalSum(ofDeposit bool) *hotel.Sum {
	switch {
	case !v.present():
		return nil
	case v.isPercentage():
		return &hotel.Sum{Share: v.percent(0, 100)}
	case !v.is(yaml.MappingNode):
		v.fault("notASum")
		return nil
	}
	return new(v.object(sumKeys...).sum(ofDeposit))
}

func (o object) sum(ofDeposit bool) hotel.Sum {
	bases := append(o.r.partsSoFar(), hotel.PartTotal)
	if ofDeposit {
		bases = append(bases, hotel.PartDeposit)
	}
	if o.has("nights") {
		bases = append(slices.Clone(nightParts), hotel.PartTaxes)
	}
	sum := hotel.Sum{
		Share: o.get("percent").percent(0, 100), Nights: o.get("nights").within(hotel.RuleNights), Amount: o.get("amount").money(), Of: o.get("of").parts(bases...),
	}
	if sum.PerPerson = o.get("per").choice("stay", "stay", "person") == "person"; sum.Amount == 0 {
		o.without("needsAmount", "per")
	}
	sum.AtLeast, sum.AtMost = o.get("atLeast").bound(ofDeposit), o.get("atMost").bound(ofDeposit)
	if !o.has("amount") || o.has("of") || o.has("percent") {
		o.oneOf("percent", "nights")
	}
	if len(sum.Of) > 1 && (slices.Contains(sum.Of, hotel.PartTotal) || slices.Contains(sum.Of, hotel.PartDeposit)) {
		o.get("of").fault("totalAlone")
	}
	if slices.Contains(sum.Of, hotel.PartDeposit) {
		o.r.feesOfDeposit = append(o.r.feesOfDeposit, o.get("of"))
	}
	return sum
}

// bound is the least or the most of a sum, which has no bounds of its own.
func (v value) bound(ofDeposit bool) *hotel.Sum {
	if v.is(yaml.MappingNode) {
		return new(v.object("percent", "nights", "amount", "per", "of").sum(ofDeposit))
	}
	return v.optionalSum(ofDeposit)
}

var deadlineForm = regexp.MustCompile(`^(\d{1,4}) ?(hour|day|week|month)s?(?: before(?: arrival)?|( after booking))?$`)

// deadline reads a time such as "7 days", or returns nil.
func (v value) deadline(inHours bool) *hotel.Deadline {
	text := strings.ToLower(v.text(hotel.MaxName))
	form := deadlineForm.FindStringSubmatch(text)
	switch {
	case text == "":
		return nil
	case text == "arrival" || text == "booking":
		return &hotel.Deadline{Unit: hotel.Days, AfterBooking: text == "booking"}
	case form == nil:
		v.fault("notADeadline", "given", text)
		return nil
	}
	deadline := &hotel.Deadline{Unit: hotel.TimeUnit(form[2]), AfterBooking: form[3] != ""}
	deadline.Count, _ = strconv.Atoi(form[1])
	if deadline.Unit == hotel.Hours && (!inHours || deadline.AfterBooking) {
		v.fault("wholeDays")
	}
	return deadline
}
