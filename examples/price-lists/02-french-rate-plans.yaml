# Three boards at two rates, each with its own price, and an extra bed by rate and season.
hotel: { name: Studios by the canal, timezone: Europe/Paris, currency: EUR, guarantee: none }

rooms:
  - { id: studio, name: Studio, capacity: 3, numbers: [1, 2, 3, 4, 5, 6] }

packages:
  - { id: none-standard, name: Studio only }
  - { id: none-nonrefundable, name: "Studio only, non-refundable", refundable: false, words: [non-refundable] }
  - { id: business-standard, name: Business evening for one, includes: [Evening package] }
  - { id: business-nonrefundable, name: "Business evening for one, non-refundable", includes: [Evening package], refundable: false }
  - { id: stopover-standard, name: Stopover evening for two, includes: [Evening package] }
  - { id: stopover-nonrefundable, name: "Stopover evening for two, non-refundable", includes: [Evening package], refundable: false }

seasons:
  - { id: high, dates: 2027-06-01 to 2027-09-30 }

rates:
  - { package: none-nonrefundable, price: 82 }
  - { package: none-standard, price: 90 }
  - { package: business-nonrefundable, price: 100 }
  - { package: business-standard, price: 108 }
  - { package: stopover-nonrefundable, price: 118 }
  - { package: stopover-standard, price: 129 }
  - { season: high, package: none-nonrefundable, price: 102 }
  - { season: high, package: none-standard, price: 110 }
  - { season: high, package: business-nonrefundable, price: 122 }
  - { season: high, package: business-standard, price: 130 }
  - { season: high, package: stopover-nonrefundable, price: 138 }
  - { season: high, package: stopover-standard, price: 149 }

guests:
  - { place: 3, package: [none-nonrefundable, stopover-nonrefundable], price: 12 }
  - { place: 3, package: [none-standard, stopover-standard], price: 15 }
  - { place: 3, season: high, package: [none-nonrefundable, stopover-nonrefundable], price: 15 }
  - { place: 3, season: high, package: [none-standard, stopover-standard], price: 19 }

restrictions:
  - { package: [business-standard, business-nonrefundable], maxGuests: 1 }
  - { package: [stopover-standard, stopover-nonrefundable], minGuests: 2 }

extras:
  - { code: lightBreakfast, name: Light breakfast, price: 8, counted: true }
  - { code: fullBreakfast, name: Full breakfast, price: 12, counted: true }
  - { code: mealTray, name: Meal tray, price: 17, counted: true }
  - { code: picnic, name: Picnic, price: 10, counted: true }

taxes:
  - { name: Tourist tax, price: 0.88, per: personNight, ages: 18+, onSite: true }

terms:
  - cancellation:
      - { after: 2 days, percent: 100 }
