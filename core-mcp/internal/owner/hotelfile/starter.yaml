# Your hotel. Change what is here, remove the "# " before the lines you want, then run:
#
#   gauvendi-core import --dry-run hotel.yaml    shows what would change, with sample prices
#   gauvendi-core import hotel.yaml              add --replace-demo if the demo has been served
#
# Indent with spaces. Write prices as 1200 or 12.50, and dates as 2027-07-31.
# Each import replaces the sections that the file has, and keeps the others.
# Every key is described in docs/hotel-file.md and docs/prices.md.

hotel:
  name: My Hotel
  timezone: Europe/Madrid # or America/New_York, Asia/Tokyo and so on
  currency: EUR
  # language: en
  # description: Twelve rooms above the harbour.
  # address: 1 Harbour Street, Seaview
  # city: Seaview
  # country: ES
  # latitude: 36.5298
  # longitude: -6.2926
  # phone: "+34 600 000 000"
  # email: stay@hotel.example
  # website: https://hotel.example
  # colour: "#1a6b54" # docs/website.md has the logo and pictures too
  # termsUrl: https://hotel.example/terms # docs/legal.md has privacy and the legal notice too
  # checkIn: "15:00"
  # checkOut: "11:00"
  # amenities: [wifi, parking] # true of every stay
  # freeCancellationHours: 48 # before check-in
  # cancellationFee: { nights: 1 } # after that; or { percent: 50 }
  # guarantee: none # or email, card, transfer, or payment (a deposit through Stripe)
  # children: # youngest first; older children count as adults
  #   - { maxAge: 2, price: 0, bed: false }
  #   - { maxAge: 11, price: 20 }

# Each entry is a room type: one room, or several that a guest cannot tell apart.
# If your rooms are in a spreadsheet, import this file as it is, then: gauvendi-core import --as rooms rooms.xlsx
# After that, delete this section, or the next import of this file would bring the example back.
rooms:
  - id: double
    name: Double Room
    numbers: ["1", "2"]
    capacity: 2
    rate: 100 # a night; or by the number of adults: { 1: 80, 2: 100 }
    # description: A bright room with a king bed.
    # features: [SEA_VIEW]
    # images: [pictures/double.jpg]

# What sets rooms apart. Guests search by these.
# features:
#   - { code: SEA_VIEW, name: Sea view, type: view }
#   - { code: STEP_FREE, name: Wheelchair accessible, accessibility: true }

# Other words that guests use for them.
# keywords:
#   - { words: [ocean view, waterfront], features: [SEA_VIEW] }

# taxes:
#   - { name: VAT, percent: 10, included: true }
#   - { name: City tax, perPersonNight: 2.50, exemptUnderAge: 13, maxNights: 7 }

# Seasons and supplements. "to" is the last night covered. Of two prices the later line wins; percentages all apply.
# rates:
#   - { from: 2027-07-01, to: 2027-08-31, rooms: [double], price: 140 }
#   - { days: [fri, sat], percent: 15 }
#   - { guests: 1, amount: -20 }

# What further guests and children pay.
# guests:
#   - { place: 3+, price: 30 }

# Guests see the offer that applies, and what it saves. Only the best one does.
# offers:
#   - { name: A week or more, nights: 7+, percentOff: 10 }
#   - { name: Returning guest, promoCode: AGAIN, percentOff: 5 }

# terms:
#   - { deposit: 30%, cancellation: [{ after: 1 month, percent: 30 }, { after: 7 days, percent: 80 }] }

# restrictions:
#   - { from: 2027-07-01, to: 2027-08-31, minStay: 3 }
#   - { from: 2027-12-24, to: 2027-12-25, stopSell: true }

# Ways to buy a room. Without any, each room is sold as it is.
# packages:
#   - { id: room_only, name: Room only }
#   - { id: breakfast, name: Bed and breakfast, perAdultNight: 12, includes: [Breakfast], words: [breakfast] }

# extras:
#   - { code: DOG, name: Dog, price: 12, per: night }

# What guests ask. Say what you do not have, too: of anything that is not here, assistants say that you have not said.
# faq:
#   - { question: "When is breakfast?", answer: "From 7:30 to 10:00." }
#   - { question: "Is there parking?", answer: "No. The nearest car park is five minutes away.", words: [car, garage] }

# The calendars of your other channels, a line for each room and channel.
# feeds:
#   - { room: "1", url: "https://channel.example/calendar/secret.ics" }
