package doctor

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/pricesheet"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// Hotel looks at what the hotel file says. can is what a server with these settings could do.
func (r *Report) Hotel(h *hotel.Hotel, now hotel.Moment, can jobs.Abilities) {
	const topic = "Hotel"
	if h.Demo {
		r.Add(Warning, topic, "%s is the demo. Load yours with `gauvendi-core import --replace-demo FILE`", h.Name)
		r.as("demo")
	} else {
		r.Add(OK, topic, "%s, in %s, where it is now %s", h.Name, h.Currency.Code, now.Local.Format("2006-01-02 15:04"))
	}
	if h.Email == "" {
		r.Add(Warning, topic, "the hotel file has no email, so you are not told of bookings, clashes or failed refunds")
		r.as("noEmail")
	}
	var unsold []string
	for _, kind := range h.Kinds {
		if _, sold := forSale(h, &kind, now); !sold {
			unsold = append(unsold, kind.Name)
		}
	}
	const why = "`gauvendi-core import --dry-run` of the hotel file shows why"
	if len(unsold) == len(h.Kinds) {
		r.Add(Problem, topic, "no room can be booked on any date; %s", why)
		r.as("unsold")
	} else if len(unsold) > 0 {
		r.Add(Warning, topic, "%s cannot be booked on any date; %s", strings.Join(unsold, ", "), why)
		r.as("unsold")
	}
	for _, guarantee := range h.AskedGuarantees() {
		r.guarantee(guarantee, can)
	}
}

// SmallPayment is about the least that a guest of this hotel is asked to pay online. h may be nil.
func SmallPayment(h *hotel.Hotel, clock hotel.Clock) hotel.Amount {
	var dues []hotel.Money
	for i := 0; h != nil && i < len(h.Kinds); i++ {
		first, _ := forSale(h, &h.Kinds[i], clock.At(h.Zone()))
		if due := h.Currency.Chargeable(first); due > 0 {
			dues = append(dues, due)
		}
	}
	if dues == nil {
		return hotel.Currency{Code: "USD", Digits: 2}.Amount(100_00)
	}
	return h.Currency.Amount(slices.Min(dues))
}

// forSale reports whether prices and rules allow any stay at all in this kind of room, and what the first asks for on booking.
func forSale(h *hotel.Hotel, kind *hotel.Kind, now hotel.Moment) (due hotel.Money, sold bool) {
	lengths := pricesheet.Lengths(h, 1)
	parties := pricesheet.Parties(kind)
	slices.SortFunc(parties, func(a, b hotel.Party) int { return a.Adults - b.Adults })
	for _, party := range parties {
		for _, pkg := range h.Offered() {
			for arrival := now.Today; pkg.Admits(kind) && arrival <= now.Today+hotel.Day(h.BookingHorizonDays); arrival++ {
				for _, nights := range lengths {
					stay := hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}
					offer := pricing.Offer{Kind: kind, Package: &pkg, Stay: stay, Party: party, BookedOn: now.Today}
					if quote, refusal := pricing.Sell(h, offer, now); refusal == nil {
						return firstPayment(h, offer, quote), true
					} else if !refusal.OpensAt.IsZero() {
						return 0, true
					}
				}
			}
		}
	}
	return 0, false
}

// firstPayment is all that can be paid ahead, where the terms ask for nothing before the arrival.
func firstPayment(h *hotel.Hotel, offer pricing.Offer, quote hotel.Quote) hotel.Money {
	policy := pricing.Policy(h, offer)
	if payments := pricing.Terms(h, offer, quote, policy).Payments; len(payments) > 0 {
		return payments[0].Amount
	} else if policy.Deposit != nil {
		return 0
	}
	return quote.Payable()
}

func (r *Report) guarantee(asked hotel.Guarantee, can jobs.Abilities) {
	const topic = "Guarantee"
	switch {
	case asked == hotel.GuaranteeNone:
		r.Add(Warning, topic, "anyone who finds your address can book every room for nothing. Set guarantee to email, card, transfer or payment in the hotel file")
		r.as("noGuarantee")
	case asked.ByMail() && !can.Mail:
		r.Add(Problem, topic, "guests must confirm by mail, but mail is not set up, so every booking is refused. Set SMTP_HOST and SMTP_FROM_EMAIL")
		r.as("needsMail")
	case asked.ByMail() && !can.Links:
		r.Add(Problem, topic, "guests must confirm by a link in a mail, but it cannot lead them here. Set GAUVENDI_PUBLIC_URL")
		r.as("needsAddress")
	case asked == hotel.GuaranteePayment && !can.Payment:
		r.Add(Problem, topic, "guests must pay, but Stripe is not set up, so every booking is refused. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET")
		r.as("needsStripe")
	case asked == hotel.GuaranteeCard && !can.Payment:
		r.Add(Problem, topic, "guests must save a card, but Stripe is not set up, so every booking is refused. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET")
		r.as("needsStripe")
	default:
		r.Add(OK, topic, "bookings are confirmed by %s", asked)
	}
}

// Worker compares the server that is running, if one is, with what these settings would let it do.
func (r *Report) Worker(running, can jobs.Abilities) {
	const topic = "Server"
	switch {
	case !running.Alive:
		r.Say(Warning, topic, locale.NewPhrase("checklist.noServer"))
	case running.Mail != can.Mail || running.SMS != can.SMS || running.Payment != can.Payment:
		r.Say(Warning, topic, locale.NewPhrase("checklist.otherSettings"))
	default:
		r.Add(OK, topic, "it is running, and works the jobs")
	}
}
