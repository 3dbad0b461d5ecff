package hoteltest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Codes are the promotion codes of random price lists.
var Codes = []string{"VIP", "ACME"}

// PriceList is a hotel that draws on every construct of prices, rules and terms. It is written as a file, an entry a line,
// and the entries that the file's checks refuse are dropped.
func (d Dice) PriceList() *hotel.Hotel {
	lines := strings.Split(d.fill(priceListTemplate), "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "  - ?") && d.OneIn(3) })
	for {
		h, err := Parse([]byte(strings.ReplaceAll(strings.Join(lines, "\n"), "- ?", "- ")))
		faults, faulty := errors.AsType[hotelfile.Faults](err)
		if !faulty {
			return h
		}
		at := faults[0].Line - 1
		if at < 0 || !strings.HasPrefix(lines[at], "  - ?") {
			panic(fmt.Sprint(err, "\n", strings.Join(lines, "\n")))
		}
		lines = slices.Delete(lines, at, at+1)
	}
}

// fill replaces each $name by one of its choices, and each <a|b> by a or b.
func (d Dice) fill(text string) string {
	day := func() string { return (d.Today + hotel.Day(d.IntN(Days))).String() }
	for _, word := range []struct {
		name string
		draw func() string
	}{
		{"$when", func() string { return d.pick(conditions) + d.pick(conditions) }},
		{"$day", day},
		{"$price", func() string { return fmt.Sprintf("%d.%02d", 60+d.IntN(90), d.IntN(100)) }},
		{"$week", func() string { return fmt.Sprint(400 + d.IntN(300)) }},
		{"$small", func() string { return fmt.Sprintf("%d.%02d", 1+d.IntN(20), d.IntN(100)) }},
		{"$percent", func() string { return fmt.Sprintf("%d.%d", 1+d.IntN(30), d.IntN(10)) }},
	} {
		for strings.Contains(text, word.name) {
			text = strings.Replace(text, word.name, word.draw(), 1)
		}
	}
	for open := strings.LastIndex(text, "<"); open >= 0; open = strings.LastIndex(text, "<") {
		end := open + strings.Index(text[open:], ">")
		text = text[:open] + d.pick(strings.Split(text[open+1:end], "|")) + text[end+1:]
	}
	return strings.NewReplacer("$early", (d.Today + 6).String(), "$after", (d.Today + 7).String(), "$end", (d.Today + 2*Days).String(),
		"$today", d.Today.String()).Replace(text)
}

func (d Dice) pick(choices []string) string { return choices[d.IntN(len(choices))] }

var conditions = []string{
	"", "", "", "", "", "", "", "", "", "", "season: <low|high|weekend|[low, weekend]>, ", "season: high, goesBy: <arrival|anyNight|everyNight>, ",
	"from: $day, ", "to: $day, ", "days: [mon, tue, wed], ", "rooms: <double|[double, family]>, ", "package: <half|[room, saver]>, ",
	"nights: <1-2|3+|7+>, ", "daysAhead: <0-5|8+>, ", "<bookedBy|bookedFrom>: $today, ", "guests: <1|3+>, ", "adults: <1|2+>, ", "with: dog, ",
}

const priceListTemplate = `
hotel: { name: Random, timezone: <Europe/Madrid|Pacific/Auckland>, currency: EUR, baseRate: $price, <|adultAge: 14, ><|deposit: 30%, >maxStayNights: 40 }
features: [{ code: PETS, surcharge: $small }]
rooms:
  - { id: single, numbers: [1, 2], capacity: 1<|, rate: $price> }
  - { id: double, numbers: [3, 4, 5], capacity: 3, features: PETS<|, maxAdults: 2|, maxCots: 0> }
  - { id: family, numbers: [6, 7], capacity: 5<|, minGuests: 2|, maxChildren: 1|, minAdults: 2> }
packages:
  - { id: room }
  - { id: half<|, perAdultNight: $small, perChildNight: $small> }
  - { id: saver, modifier: 0.9, refundable: false }
seasons:
  - { id: low, dates: $today to $early }
  - { id: high, dates: [$after to $end, 24 Dec to 3 Jan] }
  - { id: weekend, dates: [fri, sat] }
rates:
  - ?{ $when price: $price }
  - ?{ $when price: $price, per: personNight }
  - ?{ $when price: { 1: $price, 2: $price, 4: $price }, per: <night|personNight> }
  - ?{ season: low, price: $week, per: <week|personWeek><|, goesBy: firstNight> }
  - ?{ season: high, price: $week, per: week<|, goesBy: firstNight> }
  - ?{ $when price: $week, per: <3 nights|stay|week, proRata: true> }
  - ?{ nightOfStay: 1, price: $price }
  - ?{ $when amount: <-|>$small, per: <night|personNight> }
  - ?{ package: half, amount: $small, per: personNight, part: board<|, ages: 6+> }
  - ?{ $when percent: <-|>$percent<|, of: nights|, of: [room, board]> }
  - ?{ minNights: <3|7>, percent: -30 }
guests:
  - ?{ $when place: 3+, <price: $small|price: $price, per: week|percent: -$percent> }
  - ?{ $when ages: 3-12, <pays: 70%|percent: -50, of: nights|price: $small, counts: true> }
  - ?{ child: 2+, ages: 0-17, price: 0 }
  - ?{ ages: 0-2, bed: false<|, counts: false> }
offers:
  - ?{ name: Early, daysAhead: 5+, percentOff: $percent<|, of: room> }
  - ?{ name: Season, $when percentOff: $percent<|, group: more> }
  - ?{ name: Free night, $when stay: <3|4>, pay: 2<|, freeNight: last> }
  - ?{ name: Voucher, promoCode: VIP, $when amountOff: $small, per: <stay|night|personNight|week><|, group: more> }
  - ?{ name: Company, promoCode: acme, $when price: $price, uses: 1000 }
restrictions:
  - ?{ season: weekend, minStay: 2<|, goesBy: anyNight> }
  - ?{ $when minStay: 1, replaces: true }
  - ?{ from: $day, rooms: family, <wholeWeeks: true|maxGuests: 3|minGuests: 3> }
  - ?{ <noticeDays: 1|lastHour: "11:00"> }
extras:
  - { code: dog, requires: PETS, maxCount: 2, prices: [{ price: $small, per: night }, { price: $small }] }
  - { code: bike, counted: true, price: $small, per: <stay|week|personNight><|, maxTotal: 30|, onSite: true> }
  - ?{ code: cleaning, $when compulsory: true, price: $small, per: <stay|person> }
  - ?{ code: gala, compulsory: true, days: sat, per: personNight, price: $small, prices: [{ ages: 0-11, percent: -50 }] }
  - ?{ code: minimum, compulsory: true, topUpTo: $week }
  - ?{ code: service, compulsory: true, percent: $percent }
taxes:
  - ?{ name: VAT, percent: 10, included: true<|, of: room> }
  - ?{ name: Sales, $when percent: $percent<|, of: nights|, of: [board, extras]|, maxNights: 3> }
  - ?{ name: City, per: personNight, <|onSite: true, >prices: [{ price: 2.50 }, { season: high, price: 3.10 }, { ages: 0-12, percent: -50 }] }
  - ?{ name: Town, percent: 5, per: personNight, ages: 18+, maxEach: 2.30<|, onSite: true> }
  - ?{ name: Region, percent: 10, of: taxes }
terms:
  - ?{ deposit: <30%|{ nights: 1 }|{ amount: $price }|{ percent: 20, atLeast: { amount: 100 } }><|, balanceDue: 7 days|, balanceDue: arrival> }
  - ?{ nights: 7+, deposit: { amount: $small, per: person } }
  - ?{ instalments: [{ due: <10 days|2 days after booking>, percent: 25 }] }
  - ?{ cancellation: [{ after: 2 weeks, percent: 20 }, { from: 5 days, nights: 2 }, { after: 24 hours, percent: 90 }]<|, noShow: 100%> }
  - ?{ $when cancellation: [{ amount: 30 }, { after: 3 days, at: "18:00", percent: 50, of: nights, atMost: { nights: 3 } }] }
  - ?{ $when cancellation: <free|[{ percent: 100, of: deposit }]> }
  - ?{ season: high, goesBy: anyNight, noShow: { nights: 1, amount: $small }, guarantee: none }
`
