# A price for two with each further guest, cleaning that is not taxed, and a balance that is due before arrival.
hotel: { name: Island suites, timezone: America/St_Thomas, currency: USD, guarantee: none }

rooms:
  - { id: studio, name: Studio, numbers: [1, 2, 3, 4, 5], capacity: 3 }
  - { id: two-bed, name: Two bedrooms, numbers: [6, 7, 8], capacity: 4 }
  - { id: three-bed, name: Three bedrooms, number: 9, capacity: 6 }

seasons:
  - { id: winter, dates: 16 Dec to 15 Apr }
  - { id: summer, dates: 16 Apr to 15 Dec }
  - { id: holiday, dates: 24 Dec to 3 Jan }

rates:
  - { season: winter, rooms: studio, price: 369 }
  - { season: winter, rooms: two-bed, price: 479 }
  - { season: winter, rooms: three-bed, price: 665 }
  - { season: summer, rooms: studio, price: 267 }
  - { season: summer, rooms: two-bed, price: 367 }
  - { season: summer, rooms: three-bed, price: 533 }
  - { season: holiday, rooms: studio, price: 389 }
  - { season: holiday, rooms: two-bed, price: 499 }
  - { season: holiday, rooms: three-bed, price: 685 }

guests:
  - { place: 3+, price: 50 }

restrictions:
  - { minStay: 3 }

extras:
  - code: cleaning
    name: Cleaning
    compulsory: true
    prices:
      - { rooms: studio, price: 100 }
      - { rooms: two-bed, price: 200 }
      - { rooms: three-bed, price: 300 }
  - code: midStayClean
    name: A clean during the stay
    counted: true
    prices:
      - { rooms: studio, price: 100 }
      - { rooms: two-bed, price: 200 }
      - { rooms: three-bed, price: 300 }
      - { nights: 10+, price: 0 }

taxes:
  - { name: Hotel tax, percent: 12.5, of: nights }

terms:
  - deposit: 50%
    balanceDue: 60 days
    cancellation:
      - { percent: 10 }
      - { after: 60 days, percent: 100 }
