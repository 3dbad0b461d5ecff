# Weekends and holidays, a discount for longer stays, two added taxes, and a deposit that is kept.
hotel: { name: Country inn, timezone: America/New_York, currency: USD, guarantee: none, adultAge: 12 }

rooms:
  - { id: small, name: Small room, numbers: [1, 2], capacity: 2, maxAdults: 2, rate: 90 }
  - { id: large, name: Large room, numbers: [3, 4, 5, 6], capacity: 3, maxAdults: 2, rate: 110 }
  - { id: treehouse, name: Treehouse, number: 7, capacity: 2, maxAdults: 2, rate: 135 }

seasons:
  - { id: weekend, dates: [fri, sat, sun] }
  - { id: holiday, dates: [2027-05-31, 2027-07-05, 2027-09-06, 2027-11-25] }

rates:
  - { season: [weekend, holiday], rooms: small, price: 95 }
  - { season: [weekend, holiday], rooms: large, price: 125 }

offers:
  - { name: Three nights or more, nights: 3+, percentOff: 10 }

taxes:
  - { name: State sales tax, percent: 6 }
  - { name: County hotel tax, percent: 5 }

terms:
  - deposit: 50%
    cancellation:
      - { amount: 30 }
      - { from: 21 days, percent: 100, of: deposit }
  - nights: 1-3
    deposit: { nights: 1 }
