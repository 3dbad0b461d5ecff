# A currency with no decimals, no packages, no contacts, and prices for one season only.
hotel: { name: Ryokan Matsu, timezone: Asia/Tokyo, currency: JPY, language: ja, freeCancellationHours: 0, cancellationFee: { nights: 2 } }
taxes:
  - { name: Consumption tax, percent: 10 }
  - { name: Cleaning, perStay: 1500 }
  - { name: Bath tax, perNight: 150, maxNights: 3 }
rooms:
  - { id: tatami, name: Tatami, numbers: ["1", "2"], capacity: 3 }
# From tomorrow: the terms of a sample stay that began today would depend on the time of day.
rates: [{ from: 2083-03-02, to: 2083-04-30, price: { 1: 12000, 2: 18333 } }]
