# Whole stays and weeks at their own prices, and a tourist tax in percent for each adult, with a cap.
hotel: { name: Gîte, timezone: Europe/Paris, currency: EUR, guarantee: none }

rooms:
  - { id: gite, name: The house, number: 1, capacity: 4 }

seasons:
  - { id: low, dates: [2027-04-01 to 2027-04-28, 2027-09-29 to 2027-10-29] }
  - { id: middle, dates: [2027-04-29 to 2027-06-25, 2027-08-28 to 2027-09-28] }
  - { id: high, dates: [2027-06-26 to 2027-07-09, 2027-08-14 to 2027-08-27] }
  - { id: peak, dates: 2027-07-10 to 2027-08-13 }

rates:
  - { season: low, price: 516, per: week, goesBy: firstNight }
  - { season: middle, price: 613, per: week, goesBy: firstNight }
  - { season: high, price: 667, per: week, goesBy: firstNight }
  - { season: peak, price: 713, per: week, goesBy: firstNight }

  - { season: low, nights: 2, price: 267, per: stay, goesBy: firstNight }
  - { season: low, nights: 3, price: 344, per: stay, goesBy: firstNight }
  - { season: low, nights: 4, price: 397, per: stay, goesBy: firstNight }
  - { season: low, nights: 5, price: 420, per: stay, goesBy: firstNight }
  - { season: low, nights: 6, price: 472, per: stay, goesBy: firstNight }
  - { season: middle, nights: 2, price: 295, per: stay, goesBy: firstNight }
  - { season: middle, nights: 3, price: 408, per: stay, goesBy: firstNight }
  - { season: middle, nights: 4, price: 461, per: stay, goesBy: firstNight }
  - { season: middle, nights: 5, price: 548, per: stay, goesBy: firstNight }
  - { season: middle, nights: 6, price: 569, per: stay, goesBy: firstNight }

  # A night beyond a week
  - { season: low, price: 73 }
  - { season: middle, price: 86 }

restrictions:
  - { season: [low, middle], minStay: 2 }
  - { season: [high, peak], wholeWeeks: true }

taxes:
  - { name: Tourist tax of the town, code: town, percent: 5, per: personNight, ages: 18+, maxEach: 2.30 }
  - { name: Tourist tax of the department, percent: 10, of: town, per: personNight, ages: 18+ }
