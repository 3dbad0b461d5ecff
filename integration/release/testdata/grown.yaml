# hotel.yaml once it has taken up what came after 1.0.0. The new rules are for the new room types.
hotel:
  name: Harbour & Pine
  description: A small house by the water, which exists only in tests.
  timezone: Atlantic/Reykjavik
  currency: EUR
  address: Quay 1
  city: Pinehaven
  country: ES
  latitude: 42.24
  longitude: -8.72
  phone: "+34 986 000 000"
  email: desk@hotel.example
  amenities: [wifi, parking]
  children: [{ maxAge: 2, price: 0, bed: false }, { maxAge: 11, price: 30 }]
  cancellationFee: 50%
  holdMinutes: 600
  guarantee: none
  bankDetails: Harbour & Pine SL, IBAN ES00 0000
  website: https://hotel.example
  colour: "#1a6b54"
  logo: sea.svg
  termsText: { en: Quiet from 22:00., de: Ruhe ab 22:00. }
taxes:
  - { name: VAT, percent: 10 }
  - { name: City tax, perPersonNight: 2.50, exemptUnderAge: 13, maxNights: 7 }
features:
  - { code: SEA_VIEW, name: Sea view, type: view, surcharge: 20, images: [sea.svg] }
  - { code: BALCONY, name: Balcón, type: amenity }
keywords: [{ words: [romantic], features: [SEA_VIEW, BALCONY] }]
rooms:
  - { id: double, name: Double, numbers: ["11", "12", "13"], capacity: 2, rate: { 1: 80, 2: 100 } }
  - { id: suite, name: Suite, number: "21", capacity: 4, rate: 200, features: [SEA_VIEW, BALCONY], images: [sea.svg] }
  - { id: attic, name: { en: Attic, de: Dachzimmer }, numbers: ["31", "32"], capacity: 3, maxAdults: 2, size: 28 m², floor: 3, rate: 90 }
  - { id: loft, name: Loft, numbers: ["41", "42"], capacity: 2 }
packages:
  - { id: bb, name: Breakfast, includes: [Breakfast] }
  - { id: saver, name: Saver, modifier: 0.9, refundable: false }
  - { id: view, name: Romance, modifier: 1.2, requires: [SEA_VIEW], perAdultNight: 5 }
extras:
  - { code: DOG, name: Dog, price: 12, per: night }
  - { code: BIKE, name: { en: Bicycle, de: Fahrrad }, counted: true, price: 8 }
  - { code: CLEANING, name: Cleaning, rooms: attic, compulsory: true, price: 15 }
seasons: [{ id: autumn, dates: 1 Sep to 30 Nov }]
rates:
  - { from: 2027-07-01, to: 2027-08-31, percent: 25 }
  - { from: 2027-05-01, to: 2027-05-31, rooms: attic, price: 560, per: week, proRata: true }
  - { season: autumn, rooms: attic, package: bb, amount: 6, per: personNight, part: board }
guests: [{ rooms: attic, place: 3+, price: 20 }]
offers: [{ name: Returning guest, rooms: attic, promoCode: AGAIN, percentOff: 10 }]
restrictions:
  - { from: 2027-07-01, to: 2027-08-31, minStay: 3 }
  - { season: autumn, rooms: attic, noticeDays: 2 }
terms:
  - { rooms: attic, cancellation: [{ after: 1 month, percent: 30 }, { after: 7 days, percent: 80 }], noShow: 100% }
  - { rooms: attic, to: 2027-03-31, guarantee: card }
  - { rooms: attic, from: 2027-11-01, guarantee: transfer, deposit: 30%, balanceDue: 4 weeks }
faq:
  - { question: { en: "Is there parking?", de: "Gibt es Parkplätze?" }, answer: { en: "Yes, in the yard.", de: "Ja, im Hof." }, words: [parking] }
guide:
  - { name: Casa Pino, type: restaurant, cuisine: tapas, latitude: 42.241, longitude: -8.721, rating: 4.5 }
