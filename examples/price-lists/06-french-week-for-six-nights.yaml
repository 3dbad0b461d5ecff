# A week for the price of six nights, a cleaning fee, and a cancellation fee with a floor.
hotel: { name: Farmhouse in Provence, timezone: Europe/Paris, currency: EUR, guarantee: none }

rooms:
  - { id: room-a, name: Room A, number: A, capacity: 2 }
  - { id: room-b, name: Room B, number: B, capacity: 2 }
  - { id: studio, name: Studio, number: S, capacity: 4 }

seasons:
  - { id: middle, dates: [2027-04-01 to 2027-06-30, 2027-09-01 to 2027-09-30] }
  - { id: high, dates: 2027-07-01 to 2027-08-31 }

rates:
  - { rooms: room-a, price: 78 }
  - { rooms: room-b, price: 73 }
  - { rooms: studio, price: 85 }
  - { rooms: studio, price: 510, per: week }
  - { season: middle, rooms: room-a, price: 89 }
  - { season: middle, rooms: room-b, price: 84 }
  - { season: middle, rooms: studio, price: 95 }
  - { season: middle, rooms: studio, price: 570, per: week }
  - { season: high, rooms: room-a, price: 99 }
  - { season: high, rooms: room-b, price: 94 }
  - { season: high, rooms: studio, price: 105 }
  - { season: high, rooms: studio, price: 630, per: week }

guests:
  - { rooms: studio, place: 3+, price: 15 }
  - { ages: 0-2, price: 0, bed: false }

restrictions:
  - { rooms: [room-a, room-b], minStay: 2 }
  - { rooms: studio, minStay: 3 }

extras:
  - { code: cleaning, name: Cleaning, rooms: studio, price: 30, compulsory: true }
  - { code: breakfast, name: Breakfast, rooms: studio, price: 7.50, counted: true }
  - { code: cot, name: Cot, price: 10, counted: true }
  - { code: dog, name: Dog, price: 5, counted: true }

terms:
  - cancellation:
      - { after: 7 days, percent: 25, atLeast: { nights: 1, of: room } }
    noShow: 100%
