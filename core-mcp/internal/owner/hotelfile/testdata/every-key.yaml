hotel:
  name: "Café: 'Zum Löwen' #1"
  description: |
    First line.

      Second, indented.
  timezone: Asia/Kuwait
  currency: kwd
  language: es-MX
  address: "Calle 5 #12-34"
  city: "No"
  country: kw
  latitude: 29.3759
  longitude: 0
  phone: +96522223333
  email: o'neil@example.com
  checkIn: 2:30 pm
  checkOut: 10:00
  amenities: pool
  children: [{ maxAge: 0, bed: no }, { maxAge: 11, price: 1.125 }]
  baseRate: { 2: 30.5, 1: 20.005 }
  bookingHorizonDays: 365
  freeCancellationHours: 0
  cancellationFee: 12.5%
  guarantee: payment
  deposit: { percent: 30 }
  bankDetails: |-
    Hotel SL
    IBAN ES00 0000
  transferDays: 3
  holdMinutes: 60
  maxHoldsPerEmail: 2
  maxHeldRooms: 5
  confirmation: widget
  requireDocument: true
  requireGender: yes
  requirePhone: no
  website: http://loewe.example/?a=1&b=2
  logo: https://pictures.example/logo.png
  colour: 123456
  images: [{ url: "https://pictures.example/house.jpg", alt: "The house, at dusk" }]
  eraseGuestsAfterMonths: 24
  termsText: "# One\n\n  indented, with a space at the end \n\t- a tab"
  privacyText: "no"
  legalUrl: https://loewe.example/impressum
taxes:
  - { name: VAT, percent: 8.875, included: true }
  - { name: Cleaning, perStay: 5 }
  - { name: Resort, perNight: 1, maxNights: 3 }
  - { name: City, perPersonNight: 0.25, exemptUnderAge: 18 }
features:
  - { id: f1, code: RAMP, name: Ramp, type: location, description: Gentle, surcharge: 0.07, group: g, base: true, accessibility: true }
  - { code: "null", images: ["https://pictures.example/a.jpg?w=1"] }
keywords: [{ words: [step-free, "yes"], features: RAMP }]
rooms:
  - &plain { id: a, number: 010, capacity: 2, floor: 0, rate: 0 }
  - <<: *plain
    id: b_1
    number:
    numbers: [1.10, 1e3, 0x1F, no, "1-2"]
    floor: -1
    size: 28 m²
    features: [RAMP, "null"]
    images: [{ url: /media/0123456789abcdef01234567.jpg, alt: "A bed, made" }]
packages:
  - { id: p, code: PP, description: d, modifier: 1.123456, requires: [RAMP, [RAMP, "null"]], includes: [Tea], words: [tea], perAdultNight: 1, perChildNight: 0.5, refundable: false, luxury: true }
extras: [{ code: COT, price: 0 }, { code: SPA, name: Spa, price: 3, per: personNight }]
rates:
  - { from: 2027-01-01, to: 2027-01-01, days: [Friday, sáb], rooms: b_1, package: p, minNights: 2, price: { 1: 9 } }
  - { percent: 0 }
  - { percent: -100 }
restrictions:
  - { minStay: 2, maxStay: 9, closedToArrival: true, closedToDeparture: true, stopSell: true }
  - { stopSell: false }
  - { opensAt: 2027-03-01 }
  - { opensAt: 2027-03-01 09:30 }
  - { opensAt: 2027-03-01T09:30:00-05:00 }
feeds:
  - { room: 010, url: "webcal://channel.example/a.ics?s=secret", name: Channel, ignoreUnavailable: true }
  - { kind: a, url: "https://channel.example/kind.ics" }
pms: { url: "https://pms.example" }
channelManager: { provider: beds24, propertyId: 1234, rooms: { a: 5001, b_1: "5002" }, notSoldHere: [5003], prices: theirs, sellWhileDown: true }
guide:
  - { name: Bar, type: bar, cuisine: tapas, description: d, address: a, area: b, phone: "1", latitude: 1.5, longitude: -2.25, hours: 24/7, rating: 4.5, price: 2, attributes: [wifi] }
faq:
  - { question: "Is there a lift?", answer: No, words: [elevator, "up, down"] }
  - { question: "When: breakfast?", answer: "07:00\n\nOn Sundays at 8, #1." }
