# An invented lodge, five hours behind UTC, for the tests of the desk's day.
hotel: { name: Harbor Lodge, timezone: America/New_York, currency: USD, guarantee: none, email: desk@example.com }

rooms:
  - { id: double, name: Double, numbers: [11, 12, 13, 14], capacity: 3, rate: 100 }
  - { id: suite, name: Junior Suite with Terrace and Harbor View, numbers: [21, 22], capacity: 4, rate: 200 }
  - { id: loft, name: Lighthouse Keeper's Loft, number: 31, capacity: 2, rate: 300 }

guests:
  - { ages: 0-2, price: 0 }
  - { ages: 3-11, price: 20 }

offers:
  - { name: Newsletter, promoCode: SPRING, percentOff: 10 }

extras:
  - { code: picnic, name: Picnic, price: 12, maxCount: 4 }

restrictions:
  - { from: 2027-07-01, to: 2027-07-31, rooms: [double], minStay: 5 }

terms:
  - from: 2027-09-01
    to: 2027-09-30
    deposit: 30%
    balanceDue: 4 weeks
    cancellation:
      - { from: 30 days, percent: 25 }
      - { from: 7 days, percent: 80 }
