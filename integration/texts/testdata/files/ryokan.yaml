# A currency with no decimals, no packages, no contacts, and prices for one season only.
hotel: { name: Ryokan Matsu, timezone: Asia/Tokyo, currency: JPY, language: ja, freeCancellationHours: 0, cancellationFee: { nights: 2 } }
taxes:
  - { name: Consumption tax, percent: 10 }
  - { name: Cleaning, perStay: 1500 }
  - { name: Bath tax, perNight: 150, maxNights: 3 }
rooms:
  - { id: tatami, name: Tatami, numbers: ["1", "2"], capacity: 3 }
rates: [{ from: 2083-03-01, to: 2083-04-30, price: { 1: 12000, 2: 18333 } }]
