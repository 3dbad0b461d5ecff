# An invented hotel that sells two kinds of room in soles.
hotel:
  name: Hotel Miramar
  timezone: America/Lima
  currency: PEN
  language: es
  city: Lima
  phone: +51 1 5550100
  email: reservas@miramar.example
  amenities: [wifi, piscina]
rooms:
  - { id: deluxe, name: Deluxe, numbers: ["101", "102"], capacity: 4, rate: 180 }
  - { id: suite, name: Suite, numbers: ["201", "202"], capacity: 6, rate: 297, description: Habitación amplia con sala de estar. }
