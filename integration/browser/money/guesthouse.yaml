# An invented guesthouse with a rate for each guarantee. Two nights cost 200.00, or 220.00 with a dog.
hotel:
  name: Linden Guesthouse
  timezone: Europe/Vienna
  currency: EUR
  guarantee: none
  email: desk@example.com
  maxHoldsPerEmail: 10
  bankDetails: |
    Linden Guesthouse Ltd
    IBAN AT00 0000 0000 0000 0000

rooms:
  - { id: double, name: Double, numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], capacity: 2, rate: 100 }
  - { id: single, name: Single, number: 20, capacity: 1, rate: 100 }

packages:
  - { id: none, name: Open rate }
  - { id: email, name: Standard rate }
  - { id: card, name: Flexible rate }
  - { id: transfer, name: Holiday rate }
  - { id: payment, name: Advance rate }

extras:
  - { code: DOG, name: Dog, price: 10, per: night }

terms:
  - { cancellation: [{ from: 7 days, percent: 50 }], noShow: 80% }
  - { package: email, guarantee: email }
  - { package: card, guarantee: card }
  - { package: transfer, guarantee: transfer, deposit: 30% }
  - { package: payment, guarantee: payment, deposit: 30%, balanceDue: 7 days }
