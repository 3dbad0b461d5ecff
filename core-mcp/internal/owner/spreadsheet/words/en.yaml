# How English tables name things. Each list is parted by commas; case, accents and punctuation do not matter.
# Under bookings, rates and rooms, each field has its headings, the best first. One that ends in ? is believed only if its cells bear it out.
# One that stands under two fields can mean either, and the table must show which.
bookings:
  sheet: bookings, reservations
  room: room number, room no, room nr, room num, unit, unit number, apartment, apt, room id?, rooms?, rm, rm no
  kind: room type, room name, room category, unit type, accommodation type, category, accommodation, room types, listing, listing name, unit name,
    apartment name, type?, house name?, rental?, rental name?, property?, property name?
  number of rooms: rooms, no of rooms, room count, rooms booked, units, quantity, qty, accommodations
  arrival: arrival date, date arrival, check in, check in date, arrive, arrives, first night, from, date from, start, start date, in
  departure: departure date, date departure, check out, check out date, depart, departs, leave, to, date to, until, end, end date, out
  last night: to, date to, until, end, end date
  nights: duration nights, length of stay, duration?, nts
  reference: ref, booking reference, booking ref, booking id, booking number, book number, booking no, reservation id, reservation number,
    reservation no, booking, reservation, id, book id, external reference id, external reference, master id, third party confirmation number,
    api reference, res no, res id
  confirmation number: confirmation code, confirmation no, confirmation
  first name: given name, forename, guest first name, customer first name, first, name
  last name: surname, family name, last, name
  guest: guest name, guest names, full name, customer, customer name, client, client name, lead guest
  booked by: booker, booker name
  email: mail, booker email, contact?
  phone: phone number, telephone, tel, mobile, mobile phone, cell, cell phone, contact?
  adults: adult
  children: kids, child
  infants: infant, babies
  guests: persons, people, pax
  child ages: children ages, children's age, children's ages, ages of children, kids ages, ages?
  total: total price, total amount, total cost, grand total, amount, price, total payment, gross amount, gross earnings, cost, final amount
  earnings: payout, total payout
  price per night: nightly rate, nightly price, rate per night, daily rate
  paid: amount paid, paid amount, total paid, payment amount, payments, prepaid, received, payment?
  deposit: down payment, prepayment, advance
  deposit paid: deposit received, advance paid, advance received
  status: booking status, reservation status, reservation state, booking state, guest status, state?
  cancelled: canceled, is cancelled, is canceled
  cancelled on: cancellation date, canceled on, cancelled at, canceled at, date cancelled, date canceled, cancel time
  channel: source, booking source, reservation source, booking channel, portal, platform, referer, referrer, ota, booked via, source text, origin?
  currency: currency code
  promo code: promotion code
  special requests: requests, guest comments, guest requests, guest request
  remarks: remark, comments, comment
  notes: note
  private note: private notes, staff note, staff notes, internal note, internal notes
  language: locale
rates:
  sheet: rates, prices, price list
  from: date from, from date, valid from, start, start date, first night, begin, arrival, check in
  last night: to, date to, to date, valid to, valid until, until, till, through, end, end date
  departure: check out, to, date to, to date, valid to, valid until, until, till, through, end, end date
  date: night?, day?, stay date, dates?
  period: dates?, date range, date?, season?
  price: price night, nightly rate, nightly price, rate night, room rate, amount, rate
  per: price per, price unit, unit?
  days: weekdays, days week, day week, day, weekday
  rooms: room, room type, room types, type, kind, category, room name, accommodation, unit type, listing
  package: rate plan, plan, board, meal plan
  percent: percentage
  minimum stay: min stay, min nights, minimum nights, min los
  currency: currency code
rooms:
  sheet: rooms, room list
  number: room number, room no, room nr, room num, unit number, room, unit, no, nr, num, n, room id, room code
  capacity: max guests, maximum guests, max occupancy, maximum occupancy, max persons, max people, max pax, sleeps, occupancy, guests, persons,
    people, pax, max adults, cap
  name: room name, room type, type, category, room category, kind, room
  floor: level, storey, story
  rate: price, nightly rate, rate night, price night, room rate, base rate, base price, rack rate
  features: amenities, facilities, equipment, extras
  feature: view?, views?, outlook?, aspect?, orientation?, facing?, bed?, beds?, bedding?, bathroom?, bath?, outdoor space?, kitchen?, balcony?, terrace?
  currency: currency code

# Headings that few tables have but a portal's export. Three of them tell whose it is.
portals:
  Booking.com: book number, booked by, commission amount, commission %, booker country, booker group, unit type, guest name(s)
  Airbnb: confirmation code, listing, earnings

# Words that may stand beside a heading, as "date" does in "Date of check-in".
fillers:
  small: of, the, per
  number: n, o, no, nr, num, number
  code: code, hotel
  total: total
  guest: guest, guests, s, customer, client, contact
  address: address
  date: date, day, season, period
  price: night, nightly, daily, room, base, standard
  booking: booking, reservation, stay, rental, incl, including, with, tax, taxes, vat
  assigned: assigned
  room: room
  most: max, maximum, guest
  sort: type, list, configuration

# Words in the heading of a column that was not read. A side amount is no part of a booking's total, and harmless outweighs the rest.
# A heading made of only rooms and further may name or count more rooms. Closed is said of nights in a table of rates.
signs:
  status: status
  cancelled: cancelled, canceled, cancel
  confirmed: confirmed, active, valid
  rooms: room, rooms, count, how many
  further: 1, 2, 3, 4, second, 2nd, third, extra, additional, other, booked, reserved
  closed: closed, stop sell, stopsell, stop sale, stop sales, blocked, sold out
  reference: ref, reference, id, code, number, no, confirmation, locator, voucher
  amount: price, rate, total, amount, cost, paid, charge, revenue, sum, deposit, rent, supplement, surcharge, discount
  side amount: commission, tax, taxes, vat, fee, fees, balance, due, outstanding, products, cleaning, security deposit, accommodation total, subtotal,
    original amount
  harmless: payment status, payment type,
    payment method, housekeeping, card, passport, document, zip, postcode, postal, country, phone, fax, invoice, property, house id, internal code,
    customer id, guest id, flight, plate, door, key, row, index, year, month, week number, age, size, sqm, m2, available, availability, inventory, lead time,
    by, policy, reason

units:
  per: per, a, each, p
  for: for
  and: and
  person: person, persons, people, pax, adult, adults, guest, guests, head, pers, p
  room: room, unit, apartment, suite, cabin, cottage, house, accommodation
  night: night, day, n
  nights: nights, days
  week: week, wk
  stay: stay
  other: month, weekend, hour
  by person: pp, ppn, pppn, pppd, pps
  by week: weekly

statuses:
  confirmed: confirm, ok, booked, reserved, active, accepted, guaranteed, definite, new, modified, paid, checked in, check in, in house, arrived,
    checked out, check out, departed, completed, stayed, past guest, currently hosting, not checked in, successful, black, blocked
  confirmed start: confirmed, arriving, checking out, review guest, awaiting guest review, trip change
  cancelled: cancel, cancellation, void, declined, rejected, noshow, cxl, guest cancelled, guest canceled
  cancelled start: cancelled, canceled, no show
  cancelled part: cancel, no show
  pending: pending, option, optional, tentative, provisional, unconfirmed, not confirmed, on hold, confirmation pending, awaiting payment, request, open

cells:
  "yes": x, yes, y, true, 1
  "no": no, n, false, 0
  none: n/a, none, no, unknown, no email, unassigned
  every: any, all, always, all days, every day, daily, all rooms
  sum: total, totals, grand total, subtotal, sub total, sum
  unit: eur, usd, gbp, chf, date, text, number, pax, persons, people, guests, nights, per night, yyyy mm dd, dd mm yyyy, mm dd yyyy
  counted: pax, p, pers, person, persons, people, guest, guests, adult, adults, child, children, night, nights, room, rooms, st, nd, rd, th
  years: years, year, yrs
  room: room, no, nr
  floor: floor, level
  date: of, the, st, nd, rd, th, from
  through: to, through, thru, until
  days: and, from, night, nights
  after its value: view, views, bed, beds, bathroom, kitchen, balcony, terrace, facing, aspect, outlook
  channel: booking, airbnb, expedia, vrbo, direct, website, web, phone, email, walk in
  housekeeping: clean, dirty, inspected, vacant, occupied, ready, available

months: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec]
# From Sunday on.
weekdays: [sunday sundays sun su, monday mondays mon mo, tuesday tuesdays tue tues tu, wednesday wednesdays wed we,
  thursday thursdays thu thur thurs th, friday fridays fri fr, saturday saturdays sat sa]
# From the basement up.
floors: [basement, ground g gf, first, second, third, fourth, fifth]
