# Half board by the person, with reductions for a third and fourth guest, and cancellation in steps.
hotel: { name: Alpine hotel, timezone: Europe/Vienna, currency: EUR, guarantee: none }

rooms:
  - { id: single, name: Single, capacity: 1, numbers: [101, 102, 103, 104] }
  - { id: double, name: Double, capacity: 2, numbers: [201, 202, 203, 204, 205, 206, 207, 208] }
  - { id: triple, name: Triple, capacity: 3, numbers: [301, 302, 303, 304, 305, 306, 307, 308, 309, 310] }
  - { id: family, name: Family room, capacity: 4, numbers: [401, 402, 403, 404, 405, 406] }

packages:
  - { id: half, name: Half board, includes: [Breakfast, Dinner], words: [half board, dinner] }
  - { id: breakfast, name: Bed and breakfast, includes: [Breakfast] }

rates:
  - { from: 2027-12-01, to: 2027-12-17, price: 99, per: personNight }
  - { from: 2027-12-18, to: 2027-12-24, price: 112, per: personNight }
  - { from: 2027-12-25, to: 2028-01-07, price: 130, per: personNight }
  - { from: 2028-01-08, to: 2028-01-28, price: 112, per: personNight }
  - { from: 2028-01-29, to: 2028-02-25, price: 119, per: personNight }
  - { from: 2028-02-26, to: 2028-03-03, price: 130, per: personNight }
  - { from: 2028-03-04, to: 2028-03-25, price: 117, per: personNight }
  - { guests: 1, amount: 10 }
  - { package: breakfast, amount: -10, per: personNight }
  - { nights: 1-2, percent: 20 }

guests:
  - { place: 3-4, ages: 0-3, price: 0 }
  - { place: 3-4, ages: 4-10, percent: -50 }
  - { place: 3-4, ages: 11-15, percent: -30 }
  - { place: 3-4, ages: 16+, percent: -10 }

extras:
  - { code: pet, name: Pet, price: 25, per: night, counted: true }

taxes:
  - { name: Local tax, price: 2, per: personNight, ages: 15+, onSite: true }

terms:
  - cancellation:
      - { after: 3 months, percent: 40 }
      - { after: 1 month, percent: 70 }
      - { after: 1 week, percent: 90 }
