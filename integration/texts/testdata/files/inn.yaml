# Its zone has no summer time, which a law could change. No place opens or closes during a Monday, since the time of day is real.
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
taxes:
  - { name: VAT, percent: 10, included: true }
  - { name: City tax, perPersonNight: 2.50, exemptUnderAge: 13, maxNights: 7 }
features:
  - { code: SEA_VIEW, name: Sea view, type: view, group: view, images: [sea.svg] }
  - { code: BALCONY, name: Balcony }
  - { code: DESK, name: Desk, base: true }
  - { code: WHEELCHAIR, name: Wheelchair access, accessibility: true, description: Doors of 90 cm. }
  - { code: PETS, name: Pet friendly, essential: true }
  - { code: FIREPLACE, name: Fireplace }
keywords: [{ words: [romantic], features: [SEA_VIEW, BALCONY] }]
rooms:
  - { id: double, name: Double, numbers: ["11", "12"], capacity: 2, rate: { 1: 80, 2: 100 }, features: [DESK, WHEELCHAIR] }
  - { id: suite, name: Suite, description: Under the roof., number: "21", capacity: 4, rate: 400, features: [SEA_VIEW, BALCONY, DESK] }
packages:
  - { id: bb, name: Classic, description: Our usual., includes: [Breakfast], words: [breakfast] }
  - { id: saver, name: Saver, modifier: 0.9, refundable: false }
  - { id: view, name: Gourmet, modifier: 1.2, requires: [SEA_VIEW], perAdultNight: 5, includes: [Dinner], words: [dinner], luxury: true }
extras:
  - { code: BIKE, name: Bike, price: 12, per: night }
  - { code: COT, name: Cot, price: 10 }
  - { code: SAUNA, name: Sauna, price: 4.50, per: personNight }
rates: [{ from: 2083-07-01, to: 2083-08-31, percent: 25 }]
restrictions:
  - { from: 2083-07-01, to: 2083-07-31, minStay: 3, maxStay: 5 }
  - { from: 2083-08-01, to: 2083-08-01, closedToArrival: true }
  - { from: 2083-08-10, to: 2083-08-10, closedToDeparture: true }
  - { from: 2083-09-01, to: 2083-09-30, stopSell: true }
  - { from: 2083-10-01, to: 2083-10-31, opensAt: "2083-06-01 09:00" }
guide:
  - name: Casa Pino
    type: restaurant
    cuisine: tapas
    description: Small plates.
    address: Quay 3
    area: Old Town
    phone: "+34 986 000 001"
    latitude: 42.241
    longitude: -8.721
    rating: 4.5
    price: 2
    attributes: [wifi, outdoor seating]
    hours: 24/7
  - { name: Da Rosa, type: restaurant, cuisine: italian, latitude: 42.26, longitude: -8.74, rating: 3.9, price: 4, hours: "We-Sa 18:00-23:30" }
  - { name: Bean, type: coffee shop, area: Harbour, latitude: 42.2402, longitude: -8.72, price: 1, hours: "Tu 08:00-12:00" }
  - { name: Night Owl, type: bar, latitude: 42.243, longitude: -8.72, hours: "Su 20:00-24:00; Mo 00:00-24:00; Tu 00:00-02:00" }
  - { name: Cruz Verde, type: pharmacy, latitude: 42.245, longitude: -8.72 }
