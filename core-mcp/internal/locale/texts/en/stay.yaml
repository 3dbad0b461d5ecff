weekdays: Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday
months: January, February, March, April, May, June, July, August, September, October, November, December
and: "{.first} and {.last}"
# Between a label and its value, and between clauses.
colon: ": "
semicolon: "; "
# The locale by which prices are written, for a hotel in that country.
priceTag: en
stay: '{.from} to {.to} ({count .nights "night"})'
instant: "{.day} at {.time} (hotel time)"
party: '{count .adults "adult"}{with .children} and {count . "child"}{end}{with .ages} (aged {.}){end}'

# One stay's terms, in dates and amounts. This section and the next take plain values only, and no logic.
terms:
  noRefund: "Non-refundable: cancelling costs the full {.fee}."
  free: Free cancellation
  until: Free cancellation until {.time}; after that it costs {.fee}
  untilDay: Free cancellation until the end of {.day}; after that it costs {.fee}
  neverFree: There is no free cancellation. Cancelling costs {.fee}
  late: "The time for free cancellation has passed: cancelling costs {.fee}"
  step: from {.time}, {.fee}
  noShow: Not coming at all costs {.fee}.
  due: "Due: {.list}."
  betweenDues: ", "
  onBooking: "{.amount} on booking"
  byDay: "{.amount} by {.day}"
  onArrival: "{.amount} on arrival"

# A booking's money
pay:
  paid: "Paid: {.amount}."
  settlement: >-
    {if .group}For the whole booking, {else}In all, {end}{if .owed}{.owed} is left to pay{else if and .toCard .byHotel}{.toCard} goes back to the card, and the
    hotel pays back {.byHotel} itself{else if .toCard}{.toCard} goes back to the card, and nothing is left to pay{else if .byHotel}the hotel pays back {.byHotel},
    and nothing is left to pay{else}nothing is left to pay{if not .live}, and nothing comes back{end}{end}.
  atHotel: "{if .rest}The rest{else}It{end} is paid at the hotel{if .online}, or online before then from the booking's page{end}."
  ahead: >-
    {if not .live}It{else if .rest}Anything else that is due before arrival{else}What is due before arrival{end} is paid {if .online}online, by a link in a mail or from the
    booking's page{if .bank}, or by bank transfer{end}{else if .bank}by bank transfer{else}to the hotel directly, not online{end}.
  feeToCard: The hotel may charge the fee to the saved card.
  # Stripe's page
  page:
    part: Payment towards a total of {.total}
    card: >-
      Nothing is charged now. By saving this card you allow {.hotel} to charge it a fee if you cancel or do not come, under the terms of
      booking {.number}, and nothing else. The card is deleted after the stay, once no fee is owed.
  # A payment link that leads to no such page
  link:
    heading: You cannot pay online just now
    unreachable: Our payment service is not answering. Please open this link again in a few minutes.
    tooSmall: This amount is too small to be paid by card online. Please pay it to the hotel directly.
    notTaken: We are sorry, we cannot take this payment online. Please pay it to the hotel directly.
    tooOften: This link has been opened too often. Please try again later.
    charging: The fee is being charged to your saved card, so there is no need to pay it here. Your booking will show when it is paid.
    contact: Your booking number is {.number}.{with .contact} You can reach the hotel at {.}.{end}
  guarantee:
    none: A booking is final at once.
    email: The guest confirms by a link in a mail.
    card: The guest saves a card, and nothing is charged on booking.
    transfer: The guest pays what is due on booking by bank transfer.
    payment: The guest pays what is due on booking online.

# What a total holds
notes:
  agreed: The price is an agreed one.
  offer: "Offer applied: {.name}, which saves {.amount}."
  offerByCode: "Offer applied: {.name} (by the promotion code), which saves {.amount}."
  compulsory: The total has the compulsory {.name}, {.amount}.
  onSite: Of the total, {.amount} is paid on site.

# The account of before and after
change:
  inRoom: "room {.room}: {.what}"
  was: "{.after} (was {.before})"
  dropped: "{.name}, {.dates}, {with .fee}for a fee of {.}{else}free of charge{end}"
  span: "{.from} to {.to}"
  guests: "{.party}{if .lacksAges}, with an age missing{end}"
  amount: "{.amount}{if .agreed}, agreed{end}"
  saving: "{.name}, saving {.amount}"
  named: "{.name}{if .moved} from the night of {.day}{end}{if .pinned}, pinned{end}"
  nothing: none
  # A booking.Aspect is its key.
  of:
    cancelled: cancelled
    dates: dates
    room: room type
    roomNumber: room number
    package: package
    party: party
    extras: extras
    promoCode: promotion code
    offers: offers
    price: price
    terms: terms
    status: status
    name: new name
    email: new email
    phone: new phone
    specialRequests: new special requests
    note: new private note
    account: no longer listed to the signed-in user who made it
    payments: payments due
    fees: cancellation fees in all
    presence: guest
    paid: payments in all
    refunded: refunds in all
    total: total

# The hotel's price list and terms, as they hold for any stay
prices:
  or: or
  plus: plus
  orMore: "{.n} or more"
  upTo: up to {.n}
  between: "{.least} to {.most}"
  atLeast: at least {.what}
  atMost: at most {.what}
  fromAge: "{with .age}from age {.}{else}at any age{end}"
  aged: aged {.range}
  place: guest no. {.range} counted from the oldest
  child: child no. {.range} counted from the oldest
  inRoom: in room {.list}
  inPackage: in package {.list}
  forNights: for nights {.dates}
  forArrivals: for arrivals {.dates}
  forAnyNight: for stays with a night {.dates}
  forEveryNight: for stays with every night {.dates}
  inSeason: in season {.list}
  from: from {.day}
  to: to {.day}
  onDays: on a {.list}
  length: for stays of {.range} nights
  firstNights: for at most {count .nights "night"}
  nightOfStay: for night no. {.range} of the stay
  forGuests: for {.range} guests
  forAdults: for {.range} adults
  daysAhead: if booked {.range} days ahead
  bookedFrom: if booked from {.day}
  bookedBy: if booked by {.day}
  with: with the extra {.name}
  roomTakes: A room takes {.limits}
  part:
    price: the price
    room: the room price
    guests: further guests' prices
    board: the board
    nights: the nights' price
    extras: the extras
    taxes: the taxes
    total: the total
    deposit: the deposit
  period: { stay: stay, night: night, week: week }
  unit: per {if .person}person{else}room{end} and {.period}
  briefUnit: per {if .person}person and {end}{.period}
  perPerson: per person
  each: each
  forUpTo: for up to {.n}
  share: "{.percent}%{with .of} of {.}{end}"
  eachGuestsPart: on each guest's part
  changed: "{.percent}% {if .less}less{else}more{end}"
  maxEach: at most {.amount} each
  maxTotal: at most {.amount} a stay
  topUp: what is lacking to a minimum of {.amount} a stay{with .of} for {.}{end}
  onSite: paid on site
  included: included in the prices
  added: added to the prices
  requires: only in a room with {.list}
  freeNights: stay {.stay} nights, pay {.pay}{with .of} of {.}{end}
  percentOff: "{.percent}% off {.of}"
  amountOff: "{.amount} off"
  everyGuest: every guest
  noCharge: free
  ofOnePerson: "{.share} for one person"
  noBed: needs no bed
  band: up to age {.age}, {.price}
  aNight: "{.amount} a night before any added tax"
  childAsAdult: each takes a bed, and is priced as an adult is
  childInPrice: each takes a bed, and is in the room's price
  childFree: no charge for the room; each counts towards its capacity
  unlessGuests: unless the prices for children and further guests say otherwise
  olderAreAdults: older children count as adults
  adultFrom: from age {.age} they count as adults
  exception: "{if .only}Only{else}But{end} {.condition}: {.text}"
  neverRefunded: "Bookings are non-refundable: cancelling costs the full total."
  cancelFree: Cancelling is free.
  freeUntil: Free cancellation until {.deadline} ({.checkIn} hotel time on the day of arrival); after that it costs {.fee}.
  packageNotRefunded: Cancelling a non-refundable package{if .named} ({.list}){end} costs the full total.
  quoted: “{.name}”
  onSiteNoFee: What is paid on site is no part of any fee.
  steps: Cancelling {if .freeAtFirst}is free at first, and {end}costs {.list}.
  feeFromBooking: "{.fee} from the moment of booking"
  feeFromTime: "{.fee} from {.time} hotel time, {.deadline}"
  feeFrom: "{.fee} from {.deadline}"
  feeAfter: "{.fee} if later than {.deadline}"
  checkIn: check-in
  beforeCheckIn: "{.notice} before check-in"
  dayOf: the day of {if .booking}booking{else}arrival{end}
  deadline: "{.notice} {if .booking}after booking{else}before arrival{end}"
  onTheDay: on {.day}
  nightsFee:
    one: "{with .parts}{.} of the first night{else}the first night with its taxes{end}"
    other: "{with .parts}{.} of {end}the first {.count} nights{if not .parts} with their taxes{end}"
  nothing: nothing
  deposit: "Due on booking: {.sum}."
  instalment: "Due {.when}: {.sum}."
  restOnArrival: The rest is due on arrival.
  balance: The {if .all}total{else}rest{end} is due {.when}, or on booking if that is later.
  onSiteOnArrival: What is paid on site is due on arrival, and is no part of these.

count:
  place: { one: place, other: places }
  night: { one: night, other: nights }
  adult: { one: adult, other: adults }
  child: { one: child, other: children }
  guest: { one: guest, other: guests }
  cot: { one: cot, other: cots }
  childWithoutBed: { one: child without a bed, other: children without a bed }
  hour: { one: hour, other: hours }
  day: { one: day, other: days }
  week: { one: week, other: weeks }
  month: { one: month, other: months }
  room: { one: room, other: rooms }
  moreRoom: { one: more room, other: more rooms }
  kind: { one: room type, other: room types }
  moreKind: { one: more room type, other: more room types }
  booking: { one: booking, other: bookings }
  newBooking: { one: new booking, other: new bookings }
  trialBooking: { one: trial booking, other: trial bookings }
  row: { one: row, other: rows }
  fault: { one: fault, other: faults }
  comingStay: { one: coming stay, other: coming stays }

date:
  mail: "{.weekday} {.day} {.month} {.year}"
  abbreviated: '{.day} {printf "%.3s" .month} {.year}'
  full: "{.weekday}, {.month} {.day}, {.year}"
  dayMonth: "{.month} {.day}"
  yearly: "{.day} {.month}"
  noYear: "{.weekday}, {.month} {.day}"
  long: "{.month} {.day}, {.year}"
