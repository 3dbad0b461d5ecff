hotel:
  name: ""
  timezone: Mars/Olympus
  currency: EURO
  language: klingon
  country: Spain
  email: desk
  latitude: 100
  checkIn: noonish
  children: [{ maxAge: 11, price: 1 }, { maxAge: 2, price: -1 }]
  bookingHorizonDays: 0
  cancellationFee: { nights: 1, percent: 5 }
  deposit: 30
  guarantee: word
  requireGender: perhaps
  adress: Quay 1
features:
  - { code: VIEW, type: smell, surcharge: 1.234 }
  - { code: view }
  - { code: RAMP, accessibility: true, essential: false }
  - { code: "a b" }
keywords: [{ words: [], features: [VIEWS] }]
rooms:
  - { id: double, numbers: [1-5, "7", "7"], capacity: 99, rate: 1,200, features: [VIEW, VIEW] }
  - { id: double, number: "8", numbers: ["9"], capacity: 2, rate: { 0: 1, two: 2 }, images: [missing.png, { url: "http://photos.example/a.jpg" }] }
  - { id: single, capacity: 1, rate: {} }
  - { id: triple, number: "10", capacity: 3, rate: 100 EUR }
packages: [{ id: a, modifier: 11, requires: [[POOL]] }, { name: B }]
extras: [{ code: X, per: week }]
taxes: [{ name: A }, { name: B, perStay: 1, included: true, maxNights: 2, exemptUnderAge: 3 }, { name: C, percent: 101 }]
rates:
  - { from: 01/07/2083, price: 1 }
  - { from: 2083-07-02, to: 2083-07-01, days: [weekend], rooms: [suite], package: b, percent: 1.23456 }
  - { from: 2083-07-01 }
restrictions: [{ from: 2083-07-01 }]
feeds: [{ room: "99", url: "ftp://feeds.example" }]
pms: { url: "" }
guide: [{ name: A, type: bar, latitude: 1, longitude: 1, rating: 9, price: 9, hours: sometimes }]
