# The hotel that `make freeze` records. Its zone has no summer time, which a law could change.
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
packages:
  - { id: bb, name: Breakfast, includes: [Breakfast] }
  - { id: saver, name: Saver, modifier: 0.9, refundable: false }
  - { id: view, name: Romance, modifier: 1.2, requires: [SEA_VIEW], perAdultNight: 5 }
extras: [{ code: DOG, name: Dog, price: 12, per: night }]
rates: [{ from: 2027-07-01, to: 2027-08-31, percent: 25 }]
restrictions: [{ from: 2027-07-01, to: 2027-08-31, minStay: 3 }]
guide:
  - { name: Casa Pino, type: restaurant, cuisine: tapas, latitude: 42.241, longitude: -8.721, rating: 4.5 }
