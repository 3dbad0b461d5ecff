# A more expensive first night, three discounts of which only one is given, and extras by the week. Its names are in two languages.
hotel: { name: Holiday flats, timezone: Europe/Berlin, currency: EUR, guarantee: none }

rooms:
  - { id: flat, name: { en: Flat, de: Ferienwohnung }, numbers: [1, 2], capacity: 5 }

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
  - { name: { en: Early booking, de: Frühbucher }, bookedBy: 2027-01-01, percentOff: 5, of: room }
  - { name: { en: Returning guest, de: Stammgast }, promoCode: RETURN, percentOff: 5, of: room }
  - { name: { en: One bedroom only, de: Nur ein Schlafzimmer }, promoCode: ONEBEDROOM, guests: 1-2, percentOff: 5, of: room }

extras:
  - { code: shortStay, name: { en: Short stay, de: Kurzaufenthalt }, nights: 1-3, price: 10, per: person, compulsory: true }
  - code: dog
    name: { en: Dog, de: Hund }
    counted: true
    prices:
      - { price: 5, per: night }
      - { price: 10, per: stay }
  - { code: dogKit, name: { en: Dog kit, de: Hundepaket }, price: 5, per: week, counted: true }
  - { code: sauna, name: { en: Sauna, de: Sauna }, price: 15, per: week, counted: true }
