# Compulsory dinners on two dates, a transfer by the head, a code, and terms for the peak season.
hotel: { name: Beach resort, timezone: Asia/Bangkok, currency: THB, guarantee: none, amenities: [breakfast] }

rooms:
  - { id: mountain, name: Mountain view, capacity: 3, numbers: [101, 102, 103, 104, 105, 106] }
  - { id: garden, name: Garden, capacity: 3, numbers: [201, 202, 203, 204, 205, 206] }
  - { id: standard, name: Standard, capacity: 3, numbers: [301, 302, 303, 304, 305, 306] }
  - { id: superior, name: Superior, capacity: 3, numbers: [401, 402, 403, 404, 405, 406] }
  - { id: beach1, name: Beach I, capacity: 3, numbers: [501, 502, 503, 504, 505, 506] }
  - { id: beach2, name: Beach II, capacity: 3, numbers: [601, 602, 603, 604, 605, 606] }
  - { id: family, name: Family, capacity: 5, numbers: [701, 702, 703, 704, 705, 706] }

seasons:
  - { id: low, dates: [2027-05-01 to 2027-07-14, 2027-09-01 to 2027-12-14] }
  - { id: high, dates: [2027-07-15 to 2027-08-31, 2028-01-16 to 2028-04-30] }
  - { id: peak, dates: 2027-12-15 to 2028-01-15 }
  - { id: gala, dates: [24 Dec, 31 Dec] }

rates:
  - { season: low, rooms: mountain, price: 900 }
  - { season: high, rooms: mountain, price: 1100 }
  - { season: peak, rooms: mountain, price: 1400 }
  - { season: low, rooms: [garden, standard], price: 1200 }
  - { season: high, rooms: [garden, standard], price: 1300 }
  - { season: peak, rooms: [garden, standard], price: 1800 }
  - { season: low, rooms: superior, price: 1350 }
  - { season: high, rooms: superior, price: 1500 }
  - { season: peak, rooms: superior, price: 2300 }
  - { season: low, rooms: beach1, price: 2000 }
  - { season: high, rooms: beach1, price: 2500 }
  - { season: peak, rooms: beach1, price: 3200 }
  - { season: low, rooms: beach2, price: 2500 }
  - { season: high, rooms: beach2, price: 3000 }
  - { season: peak, rooms: beach2, price: 3500 }
  - { season: low, rooms: family, price: 3000 }
  - { season: high, rooms: family, price: 3200 }
  - { season: peak, rooms: family, price: 4000 }

guests:
  - { rooms: [mountain, garden, standard, superior, beach1, beach2], place: 3+, price: 500 }
  - { rooms: family, place: 5+, price: 500 }
  - { ages: 0-10, price: 0, bed: false }

offers:
  - { name: Loyalty card, promoCode: VIP, percentOff: 15, of: room }

extras:
  - code: gala
    name: Gala dinner
    compulsory: true
    season: gala
    per: personNight
    prices:
      - { ages: 12+, price: 1700 }
      - { ages: 4-11, price: 850 }
  - code: transfer
    name: Airport transfer, one way
    counted: true
    prices:
      - { price: 300 }
      - { place: 3+, ages: 0+, price: 100, per: person }

taxes:
  - { name: Service charge, percent: 3, included: true }
  - { name: VAT, percent: 7, included: true }

terms:
  - season: peak
    goesBy: anyNight
    deposit: 50%
    cancellation:
      - { percent: 100, of: deposit }
