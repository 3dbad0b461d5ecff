# A dearer first night, three discounts of which only one is given, and extras by the week.
hotel: { name: Holiday flats, timezone: Europe/Berlin, currency: EUR, guarantee: none }

rooms:
  - { id: flat, name: Flat, numbers: [1, 2], capacity: 5 }

seasons:
  - { id: middle, dates: [2027-04-01 to 2027-06-14, 2027-09-15 to 2027-10-31, 2027-12-25 to 2028-01-07] }
  - { id: high, dates: 2027-06-15 to 2027-09-14 }

rates:
  - { price: 50 }
  - { nightOfStay: 1, price: 125 }
  - { season: middle, price: 65 }
  - { season: middle, nightOfStay: 1, price: 140 }
  - { season: high, price: 90 }
  - { season: high, nightOfStay: 1, price: 165 }

guests:
  - { place: 5, price: 5 }

offers:
  - { name: Early booking, bookedBy: 2027-01-01, percentOff: 5, of: room }
  - { name: Returning guest, promoCode: RETURN, percentOff: 5, of: room }
  - { name: One bedroom only, promoCode: ONEBEDROOM, guests: 1-2, percentOff: 5, of: room }

extras:
  - { code: shortStay, name: Short stay, nights: 1-3, price: 10, per: person, compulsory: true }
  - code: dog
    name: Dog
    counted: true
    prices:
      - { price: 5, per: night }
      - { price: 10, per: stay }
  - { code: dogKit, name: Dog kit, price: 5, per: week, counted: true }
  - { code: sauna, name: Sauna, price: 15, per: week, counted: true }
