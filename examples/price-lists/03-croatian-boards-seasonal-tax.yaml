# A bed by the person, meals on top with a reduction for children, and a tax that changes with the season.
hotel: { name: Croatian guest house, timezone: Europe/Zagreb, currency: EUR, guarantee: none }

rooms:
  - { id: single, name: Single, capacity: 1, numbers: [101, 102, 103, 104] }
  - { id: double, name: Double, capacity: 2, minGuests: 2, numbers: [201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212] }
  - { id: triple, name: Triple, capacity: 3, minGuests: 3, numbers: [301, 302, 303, 304] }

packages:
  - { id: none, name: Room only }
  - { id: breakfast, name: Bed and breakfast, includes: [Breakfast], words: [breakfast] }
  - { id: half, name: Half board, includes: [Breakfast, Dinner], words: [half board, dinner] }

seasons:
  - { id: low, dates: [2027-01-01 to 2027-03-31, 2027-10-01 to 2027-12-31] }
  - { id: main, dates: 2027-04-01 to 2027-09-30 }

rates:
  - { season: low, rooms: single, price: 37, per: personNight }
  - { season: low, rooms: double, price: 33, per: personNight }
  - { season: low, rooms: triple, price: 30, per: personNight }
  - { season: main, rooms: single, price: 45, per: personNight }
  - { season: main, rooms: double, price: 38, per: personNight }
  - { season: main, rooms: triple, price: 32, per: personNight }
  - { package: [breakfast, half], amount: 7, per: personNight, part: board }
  - { package: half, amount: 11, per: personNight, part: board }
  - { nights: 1-2, percent: 30, of: [room, board] }

guests:
  - { ages: 0-3, pays: 0%, of: board }
  - { ages: 4-10, pays: 50%, of: board }

taxes:
  - name: Tourist tax
    per: personNight
    prices:
      - { season: low, price: 1.30 }
      - { season: main, price: 1.80 }
