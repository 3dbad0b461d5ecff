package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/goccy/go-yaml"
)

// everyConstruct goes over the usual hotel's sections. Its seasons cover the two years.
const everyConstruct = `
seasons:
  - { id: summer, dates: 1 Jun to 30 Sep }
  - { id: holiday, dates: [20 Dec to 6 Jan, 2027-05-01, 2028-05-01] }
  - { id: weekend, dates: [fri, sat] }
rates:
  - { guests: 1, amount: 10 }
  - { nights: 1-2, percent: 20, of: nights }
  - { season: holiday, percent: 25 }
  - { nightOfStay: 1, amount: 15 }
  - { package: pkg_romantic, amount: 18, per: personNight, part: board }
guests:
  - { place: 3+, price: 30 }
  - { place: 3+, season: summer, price: 40 }
  - { ages: 3-11, percent: -50, of: nights }
  - { ages: 0-2, bed: false }
offers:
  - { name: Early, daysAhead: 90+, percentOff: 10 }
  - { name: Last minute, daysAhead: 0-7, percentOff: 15 }
  - { name: Four for three, stay: 4, pay: 3 }
  - { name: A week, nights: 7+, amountOff: 50, group: length }
  - { name: Company, promoCode: ACME, price: 120, uses: 100 }
restrictions:
  - { season: holiday, minStay: 2, goesBy: anyNight }
  - { from: 2027-12-28, to: 2027-12-29, minStay: 1, replaces: true }
  - { from: 2028-08-01, to: 2028-08-14, rooms: kind1, wholeWeeks: true }
  - { noticeDays: 1 }
extras:
  - { code: cleaning, compulsory: true, price: 30, prices: [{ rooms: [kind2, kind3], price: 45 }] }
  - { code: gala, compulsory: true, from: 2027-12-31, to: 2027-12-31, per: personNight, price: 90, prices: [{ ages: 0-11, percent: -50 }] }
  - { code: dog, price: 12, per: night, maxCount: 2, requires: PET_FRIENDLY }
taxes:
  - { name: VAT, percent: 10, included: true }
  - { name: Hotel tax, percent: 6, of: nights }
  - { name: City, per: personNight, onSite: true, prices: [{ price: 2 }, { season: summer, price: 3 }, { ages: 0-13, percent: -50 }] }
  - { name: Region, percent: 3, per: personNight, ages: 18+, maxEach: 4 }
terms:
  - { deposit: 30%, balanceDue: 30 days, noShow: 100%, cancellation: [{ after: 2 months, percent: 20 }, { after: 1 week, percent: 80 }] }
  - { season: holiday, goesBy: anyNight, cancellation: [{ percent: 100, of: deposit }] }
`

// prices holds the usual hotel against the same rooms and bookings under a price list that uses every construct.
func (b *bench) prices() error {
	plain, err := b.onSQLite(usual)
	if err != nil {
		return err
	}
	rich := newHotel("SQLite", filepath.Join(b.dir, "every-construct.db"), usual)
	if err := b.runCore(plain, "backup", rich.location); err != nil {
		return err
	}
	file := filepath.Join(b.dir, "every-construct.json")
	if err := writeEveryConstruct(file); err != nil {
		return err
	}
	if err := b.runCore(rich, "import", file); err != nil {
		return err
	}
	var sides []side
	for _, h := range []*hotel{plain, rich} {
		s, recorded, err := b.serve(b.adapter(h.location), nil)
		if err != nil {
			return err
		}
		defer s.stop()
		sides = append(sides, b.load(s, 1, recorded.repeat))
	}
	times, err := b.compare(sides...)
	if err == nil {
		b.table.add("One search, end to end: every construct of prices, the usual hotel", meanTime, times[1], times[0], atMost(2))
	}
	return err
}

// writeEveryConstruct keeps the usual seasons of each kind, gives some kinds those by the person, and others a price by the week too.
func writeEveryConstruct(path string) error {
	var sections map[string][]map[string]any
	if err := yaml.Unmarshal([]byte(everyConstruct), &sections); err != nil {
		return err
	}
	var rates []map[string]any
	for i, rate := range usual.file()["rates"].([]map[string]any) {
		price, priced := rate["price"].(int)
		switch rates = append(rates, rate); {
		case !priced:
		case i%3 == 0:
			rate["price"], rate["per"] = price/2, "personNight"
		case i%3 == 1:
			rates = append(rates, map[string]any{"from": rate["from"], "to": rate["to"], "rooms": rate["rooms"], "price": 6 * price, "per": "week"})
		}
	}
	sections["rates"] = slices.Concat(rates, sections["rates"])
	data, _ := json.Marshal(sections)
	return os.WriteFile(path, data, 0o600)
}
