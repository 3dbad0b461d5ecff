# A person's price by the size of the party and the kind of day, and children by what they eat and sleep on.
hotel: { name: Ryokan, timezone: Asia/Tokyo, currency: JPY, guarantee: none, amenities: [dinner, breakfast] }

rooms:
  - { id: standard, name: Standard room, numbers: [1, 2, 3, 4], capacity: 5, minGuests: 2 }
  - { id: garden, name: Garden room, numbers: [5, 6], capacity: 4, minGuests: 2 }
  - { id: large, name: Large room, numbers: [7, 8], capacity: 6, minGuests: 2 }

seasons:
  - { id: holiday, dates: [fri, sun, 2027-11-03] }
  - { id: eve, dates: [sat, 2027-11-02] }
  - { id: special, dates: [2027-05-01 to 2027-05-04, 2027-08-12 to 2027-08-15, 2027-12-30 to 2028-01-03] }

rates:
  - { rooms: standard, per: personNight, price: { 2: 26400, 3: 24200, 4: 23100, 5: 22000 } }
  - { rooms: standard, season: holiday, per: personNight, price: { 2: 28600, 3: 27500, 4: 26400, 5: 25300 } }
  - { rooms: standard, season: eve, per: personNight, price: { 2: 30800, 3: 27500, 4: 26400, 5: 25300 } }
  - { rooms: standard, season: special, per: personNight, price: { 2: 35200, 3: 30800, 4: 29700, 5: 28600 } }
  - { rooms: garden, per: personNight, price: { 2: 29700, 3: 27500, 4: 26400 } }
  - { rooms: garden, season: holiday, per: personNight, price: { 2: 31900, 3: 30800, 4: 29700 } }
  - { rooms: garden, season: eve, per: personNight, price: { 2: 34100, 3: 30800, 4: 29700 } }
  - { rooms: garden, season: special, per: personNight, price: { 2: 37400, 3: 34100, 4: 33000 } }
  - { rooms: large, per: personNight, price: { 2: 31900, 3: 29700, 4: 28600, 5: 27500, 6: 26400 } }
  - { rooms: large, season: holiday, per: personNight, price: { 2: 34100, 3: 33000, 4: 31900, 5: 30800, 6: 29700 } }
  - { rooms: large, season: eve, per: personNight, price: { 2: 36300, 3: 33000, 4: 31900, 5: 30800, 6: 29700 } }
  - { rooms: large, season: special, per: personNight, price: { 2: 39600, 3: 36300, 4: 35200, 5: 34100, 6: 33000 } }

guests:
  - { ages: 6-12, pays: 70% }
  - { ages: 3-5, price: 8800, counts: false, bed: false }
  - { ages: 3-5, with: noBedding, price: 7700 }
  - { ages: 0-2, price: 2200, counts: false, bed: false }

extras:
  - { code: noBedding, name: No bedding for a child of 3 to 5, price: 0, counted: true }
  - { code: bedding, name: Bedding for a child under 3, price: 1100, per: night, counted: true }

terms:
  - cancellation:
      - { from: 14 days, percent: 20 }
      - { from: 1 day, percent: 50 }
      - { from: arrival, percent: 70 }
    noShow: 100%
