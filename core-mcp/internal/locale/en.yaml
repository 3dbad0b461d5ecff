weekdays: Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday
months: January, February, March, April, May, June, July, August, September, October, November, December
and: "{.first} and {.last}"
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
    room: kind of room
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
  kind: { one: kind, other: kinds }
  moreKind: { one: more kind, other: more kinds }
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

# The concierge. Every entry may use {.contact}.
chat:
  bookingPage: I cannot open, change or cancel a booking that is already made.{with .site} You can do that with its confirmation number and your email at {.}/{end}
  sorry: I am very sorry to hear that.
  cannotPass: Thank you, but I cannot pass that on from this chat. {.contact}
  noStaff: This needs a person, and I cannot call one into this chat. {.contact}
  passedOn: Thank you. I have passed that on to the staff too.
  handover: I am passing this conversation to the hotel's staff.{if not .known} Leave your email or phone here so that they can answer you.{end} {.contact}
  restart: Let's start again.
  separate: This will be a separate booking; {.number} stays as it is.
  dropped: All right, I have dropped this request and booked nothing.
  noSecond: Your booking has the number {.number}, and I have made no second one.
  askChange: Nothing is booked. What would you like to change?
  help: I can book you a room, or answer questions about the hotel and what is nearby.
  thanked: You are welcome!
  bye: Goodbye, and we hope to see you soon.
  switched: Gladly, in English.
  hello: Hello, and welcome to {.name}!
  noHurry: Take your time. Nothing is booked or held yet.
  okay: All right.
  whyDetails: The hotel needs these details to make the booking and to reach you about it.
  unknown: I do not know that.
  unclear: I am sorry, I did not understand that.
  askWish: What would you like?
  onlyYes: I book only on a plain yes, so nothing is booked yet. To leave the hotel a request, write “note:” and your words.
  room: "{.name} sleeps {.beds}.{with .about} {.}{end}{with .list} It has: {.}.{end}"
  address: "You will find {.name} here: {.place}."
  bot: I am the hotel's automatic assistant. Ask for a person whenever you like.
  amenities: "Every stay comes with: {.list}."
  times: Check-in is from {.in}, and check-out is by {.out}.
  payLater: "Nothing is charged when you book here: you settle with the hotel."
  measures: "{.name}{with .size} measures {.}{end}{if and .size .floor} and{end}{with .floor} is on floor {.}{end}."
  currency: All prices are in {.code}.
  amenity: "The hotel offers this with every stay: {.name}."
  nameRoom: Name or choose a room, and I will tell you what comes with it.
  rateHas: Yes, {.name} includes {.wish}.
  rateLacks: Not with {.name}.
  roomHas: "Yes, {.name} has that: {.wish}."
  roomLacks: Not {.name}.
  ratesWith: "You get {.wish} with these packages only: {.list}. Say “with {.wish}” and I will look for it."
  noneHas: No room offers “{.wish}”.
  allHave: Every room offers “{.wish}”.
  roomsWith: "For “{.wish}” you can choose: {.list}."
  noWeb: I cannot look that up at the moment. {.contact}
  web: "This is what I found on the web; the hotel has not checked it:"
  sources: "Sources:"
  forYourStay: "For your stay: {.text}"
  exactWithStay: Once you have chosen dates and a room, I give you the exact days and amounts.
  deposit: You pay {.percent}% of the total online when you book, through a link that I give you.{if .onSite} What is paid on site is no part of that.{end}
  taxes: Every total that I give includes all taxes.
  childRates: "Children, before any meals, extras and added taxes: {.rule}"
  seasons: "The nights of each season: {.list}."
  moreRules: There are {.n} more. A total that I give has all that apply.
  openOffers: "I take these offers off by myself, though not all add up:"
  noOffers: There is no offer open to everyone at the moment.
  saves: "{.name} (saves {.amount})"
  optionalExtras: "You can add, before any added taxes:"
  noExtras: There are no extras to add.
  compulsoryExtras: "These are compulsory, and in every total that I give:"
  extra: “{.name}” can be added for {.rule}, before any added taxes.
  compulsory: "“{.name}” is compulsory where it applies, and then in every total that I give: {.rule}."
  tooManyOf: A room can have at most {.max} × “{.name}”, so I have not taken that number. {.contact}
  extraGone: I am sorry, no free room can have “{.name}” for this stay, so what follows is without it.
  extraNotWith: “{.name}” cannot be had with {.room} for this stay.
  askCode: If you have a promotion code, write “code” and then the code. I cannot give any out.
  codeNoted: I have noted the code {.code}.
  codeDropped: I have removed the code.
  # The kind of a refusal is its key.
  code:
    unknownCode: The hotel has no such promotion code. Please check its spelling.
    codeUsedUp: That promotion code has been used up, so my prices are without it.
    tooManyCodes: Too many promotion codes have been tried. Please try again in {.minutes} min, or go on without one.
    codeExpired: That promotion code has expired, so it saves nothing.
    codeNotYet: That promotion code is not valid yet, so it saves nothing.
    codeNotForStay: "Your promotion code saves nothing here: it is for other dates, rooms, lengths of stay or numbers of guests."
    codeBeaten: Your promotion code is valid, but saves no more than these prices do already.
  length: For an arrival on {.day} the {if .short}minimum{else}maximum{end} stay{with .room} in {.}{end} is {.nights}.
  wholeWeeks: For an arrival on {.day} only whole weeks are sold{with .room} in {.}{end}.
  shortNotice: It is too late to book an arrival on {.day} here. {.contact}
  tooFewFor: "{.room} needs at least {count .min .who}."
  tooManyFor: '{.room} takes at most {count .max .who}{if and (eq .who "adult") (lt .adultAge 18)}, and a guest of {.adultAge} or over is an adult here{end}.'
  combined: "{.rooms}: {.total}.{with .offers} Offer: {.}.{end}"
  askAges:
    one: How old is the child? The price depends on it.
    other: How old is each child? The price depends on it.
  doubt:
    unclearParty: I am not sure that I have the numbers right.
    noSuchDate: I cannot find that date in the calendar.
    wrongWeekday: That date does not fall on that day of the week.
    nightsDisagree: Those dates and that number of nights do not agree.
    severalDates: I am not sure which dates you mean.
  past: "{.day} is in the past."
  reversed: The departure must come after the arrival.
  tooLong: I can book at most {.max} nights at a time. {.contact}
  notedParty: "Noted: {.party}."
  askNights: You arrive on {.day}. For how many nights, or until when?
  arriveBy: You leave on {.day}. On which day do you arrive?
  arriveFor: "For {.nights}: on which day do you arrive?"
  askDates: What are your arrival and departure dates? For example, “{.day} for two nights”.
  group: A group of that size is one for the hotel's staff. {.contact}
  notedStay: "Very well: {.stay}."
  askAdults: How many adults come with the children? There must be at least one.
  askParty: How many adults and children are coming?
  adultEach: Each room needs an adult, so {.n} rooms need {.n}. How many adults are coming, and in how many rooms?
  askFamily: How many of the {.n} are children?
  askChildren: How many children are coming?
  moreAges: So far I have {.party}. How old are the others?
  overBudget: That is not to be had within {.total} in total.
  noneInBudget: I have nothing within {.total} in total. These come closest.
  roomsGone: Those rooms are not available for this stay.
  unmet: I am sorry, no room offers {.list}, so what follows is without “{.wish}”. {.contact}
  notSoldAs: "{.room} is not sold as {.rate} for this stay."
  noSuchRoom: I have no such room for this stay.
  tooSmall: "{.name} sleeps only {.beds}."
  lacks: "{.name} does not offer {.list}."
  roomGone: "{.name} is not available for these dates."
  listed: "{.room}: {.total}. Sleeps {.beds}.{with .has} With {.}.{else with .features} {.}.{end}{with .lacks} Without {.}.{end}{with .offers} Offer: {.}.{end}"
  option: Option {.n}
  split: No single room that is free holds you all, but several together do.
  offers: "For {.party}, {.stay}, I can offer (totals with all taxes):"
  askThis: Would you like it?
  askRoom: Which room would you like?
  tooMany: I am sorry, I have no rooms that hold {.party} with an adult in each. {.contact}
  noMatch: I am sorry, no room has all that you need. {.contact}
  notYet: The stay of {.stay} is not on sale yet.
  closed: I am sorry, the hotel does not sell the stay of {.stay}.
  soldOut: I am sorry, no room that suits {.party} is free from {.stay}.
  askOther: Would you like to try other dates, or another number of guests?
  span: "{.from} to {.to}"
  priceFrom: "{.dates}, from {.total} in total"
  otherDates: "These dates would work:"
  askWhich: Which would you like? You can also give me others.
  kind: • {.name}, sleeps {.beds}
  example: "Prices depend on dates and guests. For {.party}, {.stay}, with all taxes:"
  unpriced: A room without a price is not available for that stay.
  without: Please note that this room comes without {.list}.
  newPrice: The price has changed since I last gave it.
  askTotal: Do you agree with the price of {.total}?
  askPrice: Do you agree with this price?
  quote: "{.room} for {.party}, {.stay}: {.total} in total, with all taxes."
  average: That averages {.price} a night.
  alsoSold: Also sold as {.list}.
  includes: "Includes: {.list}."
  ageAssumed: A child whose age I lack is priced as {.age}; the ages may lower the price.
  wrong:
    name: name
    email: email address
    phone: phone number
    phone2: second phone number
    document: document number
    gender: gender
  needed:
    nombre: first name
    primerApellido: surname
    correo: email address
    telefono1: phone number
    numeroDocumento: ID or passport number
    genero: gender (M, F or X)
  noCards: Please do not send card numbers here. I have removed it.
  invalid: That {.field} does not look right.
  askDetails: To make the booking I need your {.list}.
  askRest: I still need your {.list}.
  guest: "• Guest: {.who}{with .document}, document {.}{end}{with .note}\n• Note: {.}{end}"
  payNow: "Pay {.due} before then, or the hold ends{with .link}: {.}{else}. The payment link is not ready yet: open your booking in a minute with its number and your email at {.site}/ and contact the hotel if there is none.{end}"
  cannotPay: The hotel cannot take this payment online, so there is no payment link. To keep the room, contact the hotel before then. {.contact}
  review: "Please check your booking:"
  askToBook: Shall I book it for {.total}? Answer yes or no.
  dates: "• Dates: {.stay}"
  roomLine: "• Room: {.room}, for {.party}."
  total: "• Total: {.total}, with all taxes"
  thenLink: You will then have to open a link sent to your email.
  thenSaveCard: You will then have to save a card online. Nothing is charged now.
  thenTransfer: You will then have to follow a link in an email, and pay {.due} by bank transfer.
  saveCardNow: "Save a card before then, or the hold ends. Nothing is charged now{with .link}: {.}{else}. The link is not ready yet: open your booking in a minute with its number and your email at {.site}/ and contact the hotel if there is none.{end}"
  transferNow: Open the link that we sent to {.email} before then, and press the button there. That holds the room for your transfer of {.due}; the mail has the bank details.
  depositByTransfer: To book, you pay {.percent}% of the total by bank transfer.
  cardSaved: To book, you save a card. Nothing is charged then; only a fee for cancelling or not coming may be.
  thenPay: You will then have to pay {.due} online.
  outdated: The booking has changed since the summary that you answered, so I have not made it yet.
  needYes: "Nothing is booked yet: I need a plain yes for that."
  newTerms: The terms have changed since that summary, so I have not booked yet.
  interrupted: Your earlier yes was interrupted, and nothing was booked.
  tooLate: Your yes came before this message, so the booking is as you confirmed it.
  number: "• Booking number: {.number}"
  confirmed: ✅ Your booking is confirmed.
  mailed: An email is on its way to {.email}.
  keepNumber: "Keep the number: with your email, it opens the booking. Check-in is from {.time}.{with .link}\nYour booking: {.}{end}"
  lapsed: Booking {.number} was made, but no longer stands. {.contact}
  held: Your room is on hold until {.time}. One step is left.
  checkingRoom: Your room is on hold, but not confirmed yet. We are making sure that it has not just been sold elsewhere, and there is nothing to pay meanwhile.
  outcomeFollows: "{if .mailed}We will write to {.email} with the outcome{else}Look the booking up again for the outcome{end}, by {.time} at the latest."
  openLink: Open the link that we are sending to {.email} before then, or the hold ends.
  repriced: The price has just changed from {.old} to {.new}, so I have not booked.
  taken: I am sorry, that room has just been taken, so I have not booked.
  throttled: "Nothing was booked: there have been too many bookings in a short time. Please try again in {.wait} min. {.contact}"
  signIn: This hotel takes bookings only from guests who have signed in, which this chat cannot do. Nothing was booked. {.contact}
  offline: The hotel cannot take bookings online at the moment. Nothing was booked. {.contact}
  refused: I am sorry, that stay can no longer be booked as it stood.
  inEnglish: English
  contact: "{if or .phone .email}You can reach the hotel at {.phone}{if and .phone .email} or {end}{.email}.{else}Please contact the hotel's reception.{end}"
  danger: Call the local emergency number now, and then the front desk{with .phone} at {.}{end}. Do not wait for an answer in this chat.
  remark: Thank you for telling me.{if .underWay} I have changed nothing.{end}
  offerIfAmiss: If something is wrong, I can pass you to a person.
  offerPerson: If I am not getting it, I can pass you to a person.
  faq: "On “{.question}” the hotel says: {.answer}"
  partly: "I do not know the answer to all of that. This much I have:"
  offerToAsk: I can put your question to the hotel, if you write “Ask the hotel”.
  askEmail: To which email address should the hotel send its answer?
  asked: "I have asked the hotel: “{.question}” The answer will go to {.email}."
  changed: I have changed {.list}.
  askToChange: I have changed nothing yet. Shall I change {.list}?
  keptAsItWas: All right, it stays as it was.
  appliedOnce: I have just done that, and have not done it twice. To change it again, give me the new dates or number.
  change:
    dates: the dates from “{.from}” to “{.to}”
    arrival: the arrival from {.from} to {.to}
    party: the guests from {.from} to {.to}
    room: the room from {.from} to {.to}
    package: the package from {.from} to {.to}
    extra: the extras from {.from} to {.to}
    name: the name from {.from} to {.to}
    email: the email from {.from} to {.to}
    phone: the phone from {.from} to {.to}
  requestKept: "The hotel gets this request with the booking, though I cannot promise it: “{.request}”"
  requestsFull: A booking holds {.max} characters of requests, so I could not keep that one. {.contact}
  askToAdd: Shall I add the request “{.request}” to {if .number}booking {.number}{else}your booking{end}?
  notAdded: I could not add that to the booking. {.contact}
  allTooSmall: "{.list} are too small for your party: none sleeps more than {.beds}."
  kindPriced: "{.kind}: {.total}"
  button:
    ask: Ask the hotel
    person: Talk to a person
    change: Yes
    keep: No
    add: Yes, please
    book: Book a room
    rooms: See the rooms
    eat: Where to eat?
    resume: Continue the booking
    restart: Start over
    new: New booking
    dates: Change the dates
    guests: Change the guests
    room: Change the room
    details: Change my details
    forget: Forget it
    tonight: Tonight
    tomorrow: Tomorrow
    weekend: This weekend
    agree: Yes, I agree
    yes: Yes, book it
    no: No
    retry: Try again

# Places near the hotel
nearby:
  meters: "{.meters} m from the hotel"
  kilometers: "{.whole}.{.tenths} km from the hotel"
  alwaysOpen: open 24 hours
  openUntil: open now, until {.time}
  closed: closed
  closedUntil: closed now, opens {.weekday} at {.time}
  recommended: "Nearby, the hotel recommends:"
  phone: "Phone: {.phone}"
  map: "Map: {.url}"
  openThen: It is open at the time asked about.
  closedThen: It is closed at the time asked about.
  noHours: The guide does not list its hours.
  noGuide: The hotel has no guide to places nearby.
  notCovered: The hotel's guide lists only places near the hotel.
  notInGuide: The hotel's guide lists nothing of that kind.
  noSuchName: The hotel's guide lists no place of that name.
  outsideArea: "The hotel's guide has none in that area. These are the nearest:"
  offRoute: "I do not know that route. Near the hotel, its guide has:"
  instead: "Nothing in the hotel's guide is quite that. Leaving aside {.wishes}, it has:"
  advice: Nothing in the guide is quite that. Leave aside {.wishes}, and there are places to show.
  wish:
    rating: the rating
    price: the price
    distance: the distance
    hours: the opening hours
    with: “{.name}”
    without: “no {.name}”

# Mail and SMS
# The terms, the privacy notice and the legal notice, where the hotel has no text of its own
legal:
  title:
    terms: Booking terms
    privacy: Privacy notice
    legal: Legal notice
  byBooking: By booking you accept the hotel's terms.
  bookingPage: Book a room
  website: Our website
  superseded: These are earlier terms. They hold for the bookings that were made under them.
  operator: "This booking service is run by:"
  conditions:
    intro: These are the conditions on which {.hotel} takes bookings here. The summary that you see before you book, and your confirmation, give the exact dates and amounts for your stay.
    prices: Prices
    total: Prices are in {.currency}. The total that you confirm includes all taxes and compulsory charges.
    payment: Confirming and paying
    due: "{if .ahead}{.percent}% of the price is due on booking, and whatever is left on arrival{else}Unless your summary says otherwise, the price is due on arrival{end}."
    cancelling: Cancelling
    stay: Your stay
    times: Check-in is from {.checkIn}, and check-out by {.checkOut}.
    seasons: Seasons
    contact: Contact
  data:
    intro: This page says what the booking system of {.hotel} stores about you, who receives it, and how long it is kept.
    responsible: Who is responsible
    groundsHeading: On what grounds
    grounds: We need your booking's details, and your messages, to make and fulfil our contract with you. We keep records of payments because the law requires it. We limit misuse and count searches in our legitimate interest in running the service.
    choicesHeading: Your choices
    choices: You can open your booking with its number and your email address, and correct your details there while it can be changed. To get a copy of your data or have it erased, contact us{with .contact} ({.}){end}.
    rights: You may also ask us to restrict the use of your data or to hand it over, object to its use, and complain to your data protection authority.
  stored:
    heading: What we store, and why
    booking: "Your booking, to hold your room and write to you about it: your name, email address and phone number{if .phoneOptional} if you give one{end}, your language, dates and room, the number of guests and children's ages, your requests, our staff's notes, the terms that you accepted, and where you booked. If you signed in, also your account's identifier."
    identity: If you book in our chat, your {if .document}identity document's number{if .gender} and your {end}{end}{if .gender}gender{end}, for registering you as a guest.
    money: What you owe, have paid and were refunded, for our accounts. We never store a card's number.
    messages: What you write in our chat, and questions that you send us with your email address, to answer you.
    address: Your IP address, email address, phone number and the identifier that an assistant gives you, in scrambled form, to limit misuse.
    searches: Counts of searches, and of the dates and wishes that we could not meet, to improve what we offer. They do not say who searched. With a booking we note which way it came, such as through an assistant or our own page, for our statistics.
    browser: We set no cookie for guests, and track nobody. Your browser's tab remembers your chat, and a booking that is being sent, so that a reload loses neither. It also remembers which assistant's link brought you here.
  sent:
    heading: Who receives it
    staff: Our staff, and the services that host this system or that they work with.
    assistant: If you use an assistant such as ChatGPT or Claude, it gets our answers, with your booking. Its own privacy policy applies to that conversation.
    mail: Our email provider, which delivers the messages about your booking.
    sms: Twilio, which gets your phone number and the text messages about your booking.
    stripe: Stripe, if you pay or save a card online. We tell it the booking's number and the amount; you give it your card and contact details yourself.
    manager: Beds24, our channel manager, which gets your booking with your name, contact details and requests, so that no other site sells your room. If you book on another site, we get your booking from Beds24.
    pms: Our hotel management system, which gets your booking with your name, contact details and requests.
    calendars: Other booking sites, which learn only which nights are taken.
    model: "{with .provider}{.}{else}The provider of a language model{end}, which may get the latest messages of our chat to help answer them. We first remove the names and contact details that we recognise."
    web: Tavily, a web search, which gets what you ask our chat about the area, without your details.
    pictures: The sites that host some of our pictures, which see your IP address when your browser loads them.
  kept:
    heading: How long we keep it
    booking: "Your details in a booking: {with .months}{count . \"month\"} after the day of departure, or longer while we owe you money{if $.cards} or may still charge your card{end}{else}until you ask us to erase them, or we do so ourselves{end}. Dates, rooms and amounts then stay, without your name."
    card: "A card saved at Stripe: until {.days} days after your departure, or up to {.longest} days while a fee is unpaid."
    messages: "A chat: {.chatDays} days after its last message. A question: {.questionDays} days."
    address: "Scrambled addresses and identifiers: two days, or for as long as your booking is unconfirmed or on the waiting list."
    searches: "Dates and wishes that we could not meet: {.days} days."
    copies: Erasing does not reach our backups, messages already sent, or what the recipients above keep.

mail:
  test:
    subject: Your booking engine can send mail
    body: This is a test. Your guests will get their confirmations from this address. If it landed among your spam, so may theirs.
  heading:
    confirmed: Your booking is confirmed
    ask_to_confirm: Please confirm your booking
    ask_to_pay: Please pay to complete your booking
    cannot_pay: Please contact us to complete your booking
    ask_to_pay_again: A new payment link for your booking
    changed: Your booking has been changed
    cancelled: Your booking is cancelled
    room_cancelled: One of your rooms is cancelled
    scheduled: Your booking is scheduled
    hold_expired: Your hold has expired
    not_booked: We could not confirm your booking
    wait_expired: Your scheduled booking has expired
    refunded: Your refund is on its way
    ask_to_save_card: Please save a card to complete your booking
    ask_to_transfer: Please confirm your booking, and pay by bank transfer
    transfer_awaited: We are holding your booking for your transfer
    payment_due: A payment is due for your booking
    paid: We have received your payment
    approve_fee: Please pay the fee for your booking
    no_show: Your booking has ended, as you did not arrive
    reinstated: Your booking stands again
    fee_taken: A fee was charged to your card
    fee_waived: We have waived your fee
    repaid: We have noted a refund
    newAddress: Your booking has a new email address
  hotelHeading:
    paid: Payment received
    fee_taken: Fee charged
    transfer_awaited: Transfer expected
    confirmed: New booking
    changed: Booking changed
    cancelled: Booking cancelled
    room_cancelled: Room cancelled
  question:
    subject: A guest has a question (no. {.id})
    from: "Someone who gave the address {.email} asks:"
    about: It is about booking {.number}, which has this address.
    otherNumber: "They gave this booking number, but no booking has both it and their address. Tell them nothing about it:"
    howToAnswer: Reply to this mail to answer them, and then mark the question as answered on your desk. Anyone can write this way, so do not trust links in it.
  handOver:
    subject: A guest in the chat needs a person (no. {.id})
    dangerSubject: "URGENT: a guest in the chat reports danger (no. {.id})"
    contactSubject: The guest in the chat has left their contact (no. {.id})
    opening: "A guest in the chat on your site needs a person. They wrote:"
    dangerOpening: "Please look into this at once. A guest in the chat on your site may be in danger. They wrote:"
    contact: "They can be reached at:"
    noContact: They have left no email or phone yet. If they do, you get another mail.
    about: Their booking is {.number}.
    otherNumber: "They gave this booking number, but not the email that goes with it. Make sure who they are before you tell them anything about it:"
    reply: Reply to this mail to write to them.
    howToClose: You cannot answer in the chat. When it is dealt with, mark it so on your desk. Anyone can write this way, so do not trust links in it.
    transcript: The last messages of the chat
    guest: "Guest:"
    concierge: "Concierge:"
  resent:
    heading:
      one: Your booking
      other: Your bookings
    why: Here is what is booked under this address, as you asked. If you did not ask, there is nothing to do; nobody else has seen it.
    more: These are the first {.max}. Please contact us for the others.
    status:
      confirmed: Confirmed
      pending: On hold, and not final yet
      scheduled: Scheduled, and not booked yet
  hello: Hello {.name},
  welcome: We look forward to welcoming you at {.hotel}.
  becameAvailable: "Good news: the stay that you scheduled became available."
  held: Your booking is not final yet. We are holding it for you until {.until}.
  confirmOnPage: "Open the link below and press the button on that page. If you did not ask for this booking, do nothing: it ends by itself."
  payToConfirm: Paying {.amount} completes it.
  cannotPay: We are sorry, we cannot take this payment online, so there is no payment link. Please contact us to keep the room.
  newLink: The payment did not go through, or its link ran out. Here is a new one.
  changed: This is how your booking now stands.
  noFee: The cancellation is free of charge.
  fee: The cancellation fee is {.amount}.
  refunded: We have refunded {.amount} the way you paid. It can take 5 to 10 working days to show.
  scheduled: Nothing is booked yet. We will book this stay as soon as it is available for at most {.amount}, and write to you. We keep trying until {.until}.
  notBooked: >-
    {if .declined}We are sorry: the room had just been sold elsewhere.{else if .rejected}We are sorry: our reservation system did not accept the booking.{else}We are sorry: we could not make sure in time that the room is still free.{end}
    Nothing is booked, and nothing has been charged. You are welcome to look for another room, or to contact us.
  holdYielded: "We are sorry: the room was sold elsewhere before your booking was complete, so nothing is booked. Please do not pay for it. You are welcome to choose another room or other dates."
  holdExpired: The booking was not completed in time, so nothing is booked. You are welcome to book again.
  latePayment: If your payment is still on its way, you get the room when it arrives, or all your money back if the room has gone.
  paidTooLate: "Your payment arrived after the hold had ended, and the room was no longer available. We are sorry: nothing is booked."
  scheduleExpired: The stay did not become available at your price in time. Nothing was booked, and nothing is owed.
  outdated: The booking has changed since this was written; the mail with the latest date counts.
  newAddress: The email address of booking {.number} at {.hotel} was changed. Mail about it now goes to the new address, and the links sent to this one no longer work.
  notYou: If you did not ask for this, please contact the hotel at once.
  arrival: '{date "mail" .day}, from {.time}'
  departure: '{date "mail" .day}, by {.time}'
  instant: '{date "mail" .day}, {.time} hotel time'
  changes: What has changed
  onlyRoom:
    one: Only room {.room} ({.name}) is cancelled. The other room is still booked.
    other: Only room {.room} ({.name}) is cancelled. The other {.count} rooms are still booked.
  saveToConfirm: Saving a card completes it. Nothing is charged now; only a fee for cancelling or not coming may be, under the terms below.
  keepForTransfer: >-
    First open the link below and press the button on that page: we then hold it until the end of {.day}. It is final once we have your
    transfer of {.amount}. If you did not ask for this booking, do nothing: it ends by itself.
  transferToConfirm: It is final once we have your transfer of {.amount}. Please give the reference with it.
  expectTransfer: The guest will send {.amount}, with the booking number as the reference. Record it on your desk by {.until}, or the hold ends.
  lateTransfer: If you have sent your transfer already, please contact us.
  paymentDue: "{.amount} {if .late}was{else}is{end} due by {.day}. If you have just paid it, please ignore this reminder."
  paid: We have received {.amount}. Thank you.
  noShow: You did not arrive on {.day}, so we have released your booking. If you are still on your way, please contact us at once.
  noShowFee: The fee for not coming is {.amount}.
  reinstated: We had noted that you did not arrive. That is undone, with its fee, and your booking stands as before.
  refundDueAgain: What had gone back to your card no longer counts as paid.
  feeTaken: We have charged {.amount} to the card that you saved, for {if .noShow}not coming{else}the cancellation{end}.
  feeWaived: We no longer ask for the fee of {.amount}.
  repaid: We have taken {.amount} off what you have paid, because we paid it back or had noted it by mistake.
  approveFee: A fee of {.amount} is due. Your bank wants you to approve it yourself, so nothing was charged to your saved card. Please pay it with the link below.
  saveCard: Save a card
  bank: Bank transfer
  pay: Pay {.amount}
  confirm: Review and confirm
  manage: Manage your booking
  view: View your booking
  cancelledRoom: "{.name} (cancelled)"
  offer: "{.name} (offer)"
  line: "{.name}{if .included} (included){else if and .compulsory .onSite} (compulsory, paid on site){else if .compulsory} (compulsory){else if .onSite} (paid on site){end}"
  deposit: Deposit towards a total of {.total}
  label:
    number: Booking number
    guest: Guest
    email: Email
    phone: Phone
    requests: Special requests
    total: Total with all taxes
    account: Account
    reference: Reference
    amount: Amount
    noShowFee: Fee for not coming
    paid: Paid
    balance: Still to pay
    ceiling: At most
    notBefore: Not before
    fee: Cancellation fee
    allFees: Fees for all cancelled rooms
    refund: Refund
    checkIn: Check-in
    checkOut: Check-out
    roomNumber: Room number
    guests: Guests
    package: Package
    includes: Includes
    price: Price with all taxes
    extras: Extras
    code: Promotion code
    onSite: Of that, paid on site
    terms: Terms

# A refusal's kind is its key. Another language has either all of this section or none of it.
refusal:
  adultPerRoom: "Every room needs an adult: {.rooms} rooms need at least {.rooms} adults"
  agreedForGroup: agreedTotal is for one room. Book the group at the hotel's prices, then set each room's with change_for_guest.
  alreadyCancelled: Booking {.number} is already cancelled.
  ambiguousFeature: "{quote 200 .given} in {.field} stands for several features. Choose from: {join .choices}"
  argumentsTooDeep: The arguments hold a number that is too large, or are nested too deeply
  argumentsTooLarge: The arguments are too large (max {.kibibytes} KiB)
  arrivalPast: Arrival date must be today or in the future
  askTheHotel: Please contact the hotel{with .contact} at {.}{end}.
  awaitingPayment: This booking is waiting for its payment, and the change would alter its total. Cancel it and book again.
  backupOfPostgres: This hotel's data is in PostgreSQL, whose backups are made with pg_dump on the server.
  arrivalBeforeBooking: The arrival is before the day of booking, {.today}. To price an earlier stay, give {.argument}.
  choosePackage: '{.room} is not sold in a package {quote 50 .given}. Choose from: {join .choices}'
  chooseRoom: 'There is no room {quote 50 .given}. Choose from: {join .choices}'
  inNoPackage: '{.room} qualifies for no package, so it is not for sale.'
  badAge: A child's age must be from 0 to {.max}
  badAmount: "{.field} must be an amount of {.currency} from 0 up, with at most {.decimals} decimals"
  badCursor: cursor must be the nextCursor of the page before
  badDate: Invalid date format. Use YYYY-MM-DD
  badDistance: "A distance needs a value above 0 and at most {.max}, and a unit: miles, km, meters, feet, blocks, or minutes with the mode walk or drive"
  badEmail: Please enter a valid email address
  badFirstName: "First name must be 1-{.max} letters, with spaces, hyphens, apostrophes, full stops, commas or &, but no digits, brackets or slashes"
  badGoesBy: "goesBy must be one of: {join .choices}"
  badHour: "{.field} must be a time of day such as 20:00"
  badInstant: "{.field} must be a date and time with its UTC offset, such as 2027-03-01T09:00:00+01:00"
  badKey: idempotencyKey must be {.min} to {.max} characters; a random UUID will do
  badLastName: "Last name must be 1-{.max} letters, with spaces, hyphens, apostrophes, full stops, commas or &, but no digits, brackets or slashes"
  badCharge: amount must be above 0, in {.currency} with at most {.decimals} decimals. Leave it out to charge all of the fee that is due.
  downloadByRoute: A download is fetched from /desk/download/NAME.
  noSuchDownload: "There is no such file. Choose from: {join .choices}"
  nothingToDownload: There is no hotel yet, and so nothing to download.
  ratesBeyondTable: This hotel's prices have seasons or conditions that a table cannot hold. The hotel file has them all.
  cannotCharge: Nothing was charged, since the hotel's server is not running or is not set up for Stripe.
  chargeChanged: The amount to charge is {.fee}, not {.expected}. Nothing was charged. If that is right, confirm with expectedFee {.fee.Decimal}.
  chargeUnderWay: A charge of {.amount} for booking {.number} is still under way. Wait until the booking shows what has come of it.
  chargeUnseen: "{.fee} would be charged, so expectedFee is required with confirm: true. Show the user that amount first."
  moreThanFee: The fee that is due for booking {.number} is {.due}, and no more may be charged to the card.
  noCardSaved: Booking {.number} has no saved card. Ask the guest to pay the fee, and record the payment.
  noFeeDue: No fee is due for booking {.number}, and a saved card may be charged for nothing else.
  badLink: This link is not valid, or has expired. Use the link in the latest mail, or look the booking up by its confirmation number and email.
  badPayment: "amount must be in {.currency} with at most {.decimals} decimals, not zero, and at most {.max}. A negative one is a refund"
  badParty: 'prices goes by the number of guests, from 1 to {.max}, each with its price. {quote 20 .given} is no such number.'
  badPeriod: by must be day or month
  badPhone: Please enter a valid phone number
  badPriceLevel: The price must be from 1 (cheap) to 4
  badRating: The rating must be from 1 to 5
  badSale: Another channel's booking needs at least one room, of a kind that the hotel has, for 1 to {.max} nights.
  badSignature: The event's signature is wrong or too old. If Stripe sent it, check STRIPE_WEBHOOK_SECRET and this server's clock.
  badSignedAmount: "{.field} must be an amount of {.currency} above or below 0, with at most {.decimals} decimals"
  badSort: sort must be "match" or "price"
  badStayLimits: minStay and maxStay must be from 1 to {.max}, and maxStay not below minStay
  badTime: openAt must be a time such as 21:30
  badWeekday: openOn must be a day of the week, "today" or "tomorrow"
  belowFee: Cancelling this booking already costs {.fee}, so a change cannot bring its price down to {.total}. {say "refusal.askTheHotel" .}
  belowFeeUnlessWaived: Cancelling this booking already costs {.fee}, and the change would bring its price down to {.total}. Set waiveFee to allow it.
  beyondHorizon: "The hotel takes bookings up to {.days} days ahead: an arrival on {.arrival} goes on sale on {.onSale}."
  businessTypeTooLong: Business type is too long (max {.max} characters)
  cancelWhole: Booking {.number} is {.status}, so it can only be cancelled as a whole.
  ceilingRequired: "maxTotalPrice is required: the most that the guest agrees to pay, with all taxes"
  channelBlock: Block {.id} comes from another channel, which has sold or closed those nights. Free them there.
  chatNeedsAdult: debe haber al menos 1 adulto
  ceilingTooLow: The stay costs {.total} today, and is not going to fall below half of that. maxTotalPrice must be at least {.least}.
  chatTooManyAdults: cantidadAdultos must be at most {.max}
  chatTooManyChildren: cantidadNinhos must be from 0 to {.max}
  choiceConflict: recommendationId is room {.roomId} in package {.packageId}, but roomId or packageId says otherwise. Give recommendationId alone, or packageId with roomId.
  choiceRequired: Give recommendationId, or packageId with roomId. Use an id from find_stay_options.
  closedToArrival: "{.date} is closed to arrival: a stay cannot begin on that day."
  closedToDeparture: "{.date} is closed to departure: a stay cannot end on that day."
  codeBeaten: The promotion code is valid, but saves no more than these prices do already.
  codeExpired: That promotion code has expired.
  codeNoOffer: The promotion code was not applied, since there is no offer to apply it to.
  codeNotForStay: "That promotion code is not valid for this stay: it is for other dates, rooms, lengths of stay or numbers of guests."
  codeNotYet: That promotion code is not valid yet.
  codeUnchecked: The promotion code could not be checked just now, so these prices are without it.
  codeUsedUp: That promotion code has been used up.
  confirmInWidget: This hotel has guests confirm for themselves, in the booking widget or on its own page. Nothing was written. Call without confirm, which says where.
  conversationBusy: Too many messages at once in this conversation. Please send it again.
  conversationIdTooLong: Conversation id is too long (max {.max} characters)
  databaseBusy: The hotel's database is busy with a long task. Nothing was written. Please try again in a moment.
  datesPast: "Those dates have passed: today is {.today}"
  emailRequired: "email is required: the address that the booking was made with"
  emptyBlock: A block must cover at least one night
  emptyChange: "Say what to change: arrival, departure, recommendationId, extras or guestDetails"
  entryTooLong: An entry of {.field} is too long (max {.max} characters)
  expired: Booking {.number} has expired, and holds no room.
  expiredAndPast: Booking {.number} has expired, and its arrival date has passed.
  expiryPast: expiresAt has already passed
  extraCount: "{.extra} can be booked at most {.max} time(s) for a room, not {.given}."
  extraNeedsFeature: "{.extra} needs a room with {.feature}, which {.room} has not."
  extraNotOffered: "{.extra} is not offered with {.room} for this stay ({.stay})."
  feeChanged: The cancellation fee is {.fee}, not {.expected}. Nothing was cancelled. Show the guest this fee and, if they agree, confirm with expectedFee {.fee.Decimal}.
  feeRequired: "Cancelling costs {.fee}, so expectedFee is required with confirm: true. Show the guest the fee first."
  filterTooLong: An entry in {.filter} is too long (max {.max} characters)
  fromOneTo: "{.field} must be from 1 to {.max}"
  guestRequired: "guestDetails is required: firstName, lastName, email, phone and numberOfAdults"
  guideBusy: The hotel's guide cannot be read just now. Please try again.
  hasArrived: The guest of booking {.number} is marked as having come. If that was a mistake, mark them as expected first.
  holdsFull: The hotel has too many rooms on hold just now. Try again {with .minutes}in {.} minutes{else}later{end}. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} must not hold a NUL character"
  keptElsewhere: Booking {.number} is kept at {.channel}. Do that at {.channel}, and it will follow here. Here you can give it another room of its kind, write a note and mark the guest as arrived.
  keyOfAnother: This idempotencyKey made a booking that now has another email address. Nothing was booked. Use a new key for a new booking.
  keyReused: This idempotencyKey was already used for a different request, which made booking {.confirmationNumber}. Nothing more was booked. Use a new key for a new booking.
  kindFull: No room of the kind {.room} is free from {.stay}, even after moving bookings.{if .night} The night of {.night} is full:{else if .takenBy} In the way:{end}{range $i, $_ := .takenBy}{if $i};{end} room {.Room} has {with .Booking}booking {.}{else}block {.Block}{end} ({.Stay}){end}{if .more}; and {.more} more{end}{if .takenBy}.{end}
  kindWithdrawn: "{.room} is no longer sold."
  lastDateFirst: to is the last date covered, so it cannot be before from
  lastDayFirst: to is the last day covered, so it cannot be before from
  lastNightFirst: to is the last night covered, so it cannot be before from
  linkExpired: Booking {.number} has expired, and holds no room. Please book again.
  locationTooLong: Location is too long (max {.max} characters)
  locationUnclear: I couldn't understand the location. Give a town, an area, an address or "near me"
  malformed: The arguments do not have the form that this tool's input schema gives
  markUnconfirmed: Booking {.number} is {.status}, not confirmed. Confirm it, or record its payment, before marking the stay.
  maxStay: The maximum stay is {.nights} night(s) for an arrival on {.arrival}.
  messageRequired: Message is required
  messageTooLong: Message is too long (max {.max} characters)
  minStay: The minimum stay is {.nights} nights for an arrival on {.arrival}.
  moreThanOwed: "Booking {.number} {if .cancelled}is cancelled{else}is over{end}, and {if .owes}only {.balance}{else}nothing{end} is owed on it. Nothing was recorded: check the number and the amount."
  moreThanTheKindHas: The hotel has only {.rooms} room(s) of the kind {.room}, so waiting cannot help. Choose another kind for the other rooms.
  moveFrom: The first night in the new room must be from {.min} to {.max}. A move on a later day is entered on that day.
  mustKeepNights: A cancellation fee of {.fee} applies to this booking, so a change must keep every booked night ({.stay}). {say "refusal.askTheHotel" .}
  mustWaiveFee: A cancellation fee of {.fee} applies to this booking, so a change must keep every booked night ({.stay}). Set waiveFee to allow it.
  negativeBudget: maxTotalPrice cannot be negative
  negativeChildren: The number of children cannot be negative
  nightsPast: Those nights have passed
  noAdult: At least 1 adult required
  noCheckout: 'Nothing was booked: this hotel confirms bookings by {.guarantee}, and the hotel''s server is not set up to take payments. {say "refusal.askTheHotel" .}'
  noConversation: Conversation not found
  noExtras: "Unknown extra {quote 50 .given}: this hotel sells no extras"
  noFeatures: "{quote 200 .given} in {.field} is unknown: this hotel lists no room features. Leave it out."
  noMail: 'Nothing was booked: this hotel confirms bookings by {.guarantee}, and the hotel''s server is not set up to send mail with links. {say "refusal.askTheHotel" .}'
  noMatch: No booking matches that confirmation number and email.
  noNights: Departure must be after arrival
  noSuchArrival: 'A stay of {count .nights "night"} in this window arrives from {.from} to {.to}, and none of those is one of the arrivalDays. Widen the window or add a day.'
  nightsOutsideWindow: 'A stay of {count .nights "night"} does not fit between {.from} and {.to}, which is {count .max "night"}. Widen the window or shorten the stay.'
  tooManyDays: "{.field} takes at most {.max} days of the week"
  windowTooWide: The window is {.nights} nights, and one search covers at most {.max}. Search it in parts.
  partyTooLarge: One booking is for at most {.max} guests in {.rooms} rooms. For a larger group, please contact the hotel{with .contact} at {.}{end}.
  disagreesWithParties: "{.field} does not agree with parties, which must list everybody. Leave it out."
  noPayments: This hotel is not set up for payments.
  noPrice: The night of {.date} has no price yet, so it is not for sale.
  noRoomYet: Booking {.number} has no room yet.
  noScheduler: 'Nothing was scheduled: the hotel''s server, whose worker makes scheduled bookings, is not running. {say "refusal.askTheHotel" .}'
  noSuchPosition: This booking has no room {.room}. Its rooms are numbered from 1 to {.rooms}.
  noWholeWeek: A maxStay of {.max} allows no whole number of weeks, so no stay would be possible.
  noWorker: 'Nothing was booked: this hotel confirms bookings by {.guarantee}, and the hotel''s server, whose worker does that, is not running. {say "refusal.askTheHotel" .}'
  notAnEvent: The body is not a Stripe event.
  notAnObject: The arguments must be an object
  notBase64: payload must be base64
  notDueYet: "The guest of booking {.number} is not due until {.arrival}. {if .noShow}If they will not come, cancel the booking{else}If they have come early, change the arrival first{end}."
  notForAdults: "{.room} is not offered to {.adults} adults."
  notInPackage: '{.room} is not sold in the package {.package}. Its packages: {or (join .choices) "none"}'
  notMadeYet: Booking {.number} is scheduled and not made yet. Cancel it and schedule another.
  notYetOpen: These dates go on sale on {.opensAt.Format "2006-01-02 at 15:04"}, hotel time.
  awaitsRoom: >-
    Booking {.number} is still waiting for the hotel's channel manager to say that its room is free. Until then it can only be cancelled.
  managerDeclined: >-
    The channel manager has no room of this kind left for these nights, so nothing was booked or changed. It was probably just sold on a portal.
  managerRejected: >-
    The hotel's reservation system did not accept this, so nothing was booked, changed or charged.
    The room may still be free: please contact the hotel{with .contact} at {.}{end}.
  managerSilent: >-
    The hotel cannot make sure just now that these nights are still free, so nothing was changed and the booking stands as it was.
    Please try again in a few minutes{with .contact}, or contact the hotel at {.}{end}.
  nothingToConfirm: Booking {.number} is {.status}, so there is nothing to confirm.
  numberForKind: There is no kind of room {quote 80 .given}. Room {.given} belongs to the kind {printf "%q" .roomId}, whose {.rooms} room(s) share their prices and rules.
  oneOf: "{.field} must be one of {join .choices}"
  onlyBlocks: "For these dates, {.room} is sold only {if eq .nights 7}by the week{else}in blocks of {.nights} nights{end}."
  otherKind: Room {.roomNumber} is of the kind {.room}, not {.wanted}.
  outOfRange: "{.field} must be from {.min} to {.max}"
  overMaxStayNights: The stay has {.nights} nights, and the hotel's maxStayNights is {.max}.
  overbooked: Booking {.number} from {.channel} has no room, because no room of its kind is free for all its nights. Move another guest to a different kind of room, or change this booking at {.channel}. It then gets the room by itself.
  payToConfirm: Booking {.number} is waiting for {if .card}a card to be saved{else}its payment{end}, and only that completes it.
  paymentKeyReused: "This idempotencyKey has recorded another payment, of {.amount}. Nothing was recorded: give each payment a key of its own."
  paymentTooEarly: Booking {.number} is only scheduled, so nothing is owed on it yet. Nothing was recorded.
  paymentTooLate: "Booking {.number} has expired, and holds no room. Nothing was recorded. {if .held}Confirm it first, which takes its rooms again if they are free, and then record the payment; or else send{else}Send{end} the money back."
  personalDataTooLong: A field of personalData is too long (max {.max} characters)
  priceBelowZero: With this line, more could be taken off a night than it costs. Take off less, or narrow the line to the rooms and dates that cost more.
  priceCeiling: with all percentages, extras and taxes, {.rooms} rooms for {.nights} nights could cost more than {.max}. Look for a price with too many digits, or for many percent lines that cover the same night
  priceOrPercent: Give one of price, prices, percent and amount, or removeId to remove a line
  queryEmpty: Query cannot be empty. Say what you are looking for and where, such as "coffee shops near the hotel"
  queryTooLong: Query is too long (max {.max} characters)
  queryUnclear: I couldn't understand that request. Say what you are looking for and where, such as "coffee shops near the hotel"
  rateTooHigh: 'That rate is too high: {say "refusal.priceCeiling" .}.'
  refundTooLarge: The hotel holds only {.paid} of booking {.number}, so no more can be refunded. Nothing was recorded.
  badPicture: "The picture was not stored: {.cause}."
  demoHasBookings: This hotel would replace the demo, and delete its {.bookings} trial booking(s). If the user agrees, add replaceDemo true. Nothing was written.
  hotelChanged: The hotel has been changed since it was read, so nothing was written. Read it again, and make the change to what is there now.
  hotelFaults: "{.total} fault(s), so nothing was changed:{.faults}"
  noSuchPart: "There is no {quote 50 .given}. Choose from: {join .choices}."
  notAFile: data must be a file of at most 2 MB, in base64. The desk takes larger ones.
  tableFaults: "{.total} fault(s), so nothing was imported:{.table}"
  textOrData: Give the table as text or as data, not both.
  removeAlone: Give removeId alone. To replace a line, remove it, and add the new one with a second call.
  replacesNeedsPrice: Only a price can replace earlier amounts and percentages. Leave replaces out, or give price or prices.
  replacesNeedsMinimum: Give the minStay that replaces the earlier one; 1 for no minimum.
  requestsFull: "All special requests together can have {.max} characters, and {.left} are left. Shorten this one, or replace them all with guestDetails.specialRequests."
  requestsTooLong: Special requests too long (max {.max} characters)
  required: "{.field} is required"
  resentTooOften: Too many mails have been asked for, by you or for this address, in one day. Try again in {.hours} hour(s). {say "refusal.askTheHotel" .}
  sendsNoMail: This hotel's system sends no email at present, so nothing was sent. {say "refusal.askTheHotel" .}
  reviewOutdated: Something has changed since this was reviewed, so it would now do more, or something else. Nothing was written. Review it again.
  roomCancelled: Room {.room} of booking {.number} is already cancelled.
  roomGone: This room is no longer available for the selected dates. Please choose another.
  roomTaken: Room {.roomNumber} is taken by {range $i, $_ := .takenBy}{if $i} and {end}{with .Booking}booking {.}{else}block {.Block}{end} ({.Stay}){end}.
  ruleRequired: "Give a rule: minStay, maxStay, closedToArrival, closedToDeparture, stopSell, opensAt, wholeWeeks, noticeDays or lastHour; or removeId to remove a line"
  signInToBook: This hotel takes bookings only from guests who have signed in, which is not possible here. {say "refusal.askTheHotel" .}
  signInToList: Please sign in to list your bookings, or look one up by its confirmation number and email.
  startAfterExpiry: notBefore must come before expiresAt and before the end of the arrival day
  stayBegun: This stay has already begun. {say "refusal.askTheHotel" .}
  stayOver: This stay is over, so it can no longer be changed or cancelled.
  stopSell: The night of {.date} is closed for sale.
  strongerGuarantee: 'That rate is booked with a guarantee by {.guarantee}, which this booking does not have. Book it anew and cancel this one. {say "refusal.askTheHotel" .}'
  summaryExpired: That summary is more than {.minutes} minutes old. Nothing was written. Please review it again.
  unknownTerms: The hotel has no terms of this version. Check that the link is complete.
  termsChanged: The booking, or its terms of cancellation or payment, have changed since they were shown. Nothing was booked or changed. Review the booking again (call without confirm), and show the guest the new terms.
  tooFewFor: '{.room} needs at least {count .min .who} for this stay.'
  tooLarge: "{.field} is too large"
  tooLate: 'An arrival on {.arrival} must be booked {with .hour}by {.}, hotel time, {end}{with .days}at least {count . "day"} ahead{else}on that day{end}. {say "refusal.askTheHotel" .}'
  tooLong: "{.field} may have at most {.max} characters"
  tooManyAges: childAges has {.ages} ages, but numberOfChildren is {.children}
  tooManyAmountsOff: "{.max} lines take an amount off already. Remove old ones first."
  tooManyBookings: Too many bookings in a short time. Nothing was booked. Please try again in {.minutes} minute(s).
  tooManyChanges: This booking has been changed too often in one day. Nothing was changed. Try again in {.hours} hour(s). {say "refusal.askTheHotel" .}
  tooManyCodes: Too many promotion codes have been tried. Please try again in {.minutes} minute(s), or go on without one.
  tooManyEntries: Too many entries in {.filter} (max {.max})
  tooManyExtras: Too many extras (max {.max})
  tooManyFeatures: Too many feature filters
  tooManyFor: '{.room} takes {if .max}at most {count .max .who}{else}no {.who}{end}{if and (eq .who "adult") (lt .adultAge 18)}, and a guest of {.adultAge} or over is an adult here{end}.'
  tooManyGuests: Maximum {.max} guests per room
  tooManyHolds: This email address already has {.holds} booking(s) on hold. Confirm or cancel one{with .minutes}, or try again in {.} minutes{end}.
  tooManyLines: Staff have set {.max} lines already. Remove old ones first.
  tooManyNewEmails: A booking's email address can be changed three times a day. Nothing was changed. Try again in {.hours} hour(s). {say "refusal.askTheHotel" .}
  tooManyNewPhones: A booking's phone number can be changed three times a day. Nothing was changed. Try again in {.hours} hour(s). {say "refusal.askTheHotel" .}
  tooManyNights: Maximum stay duration is {.max} days. For a longer stay, please contact the hotel{with .contact} at {.}{end}.
  tooManyPayments: Booking {.number} has {.max} entries of money, and can take no more by hand.
  tooManyQuestions: Too many messages have been sent to the hotel in one hour, so this one was not sent. Try again in {.minutes} minute(s). {say "refusal.askTheHotel" .}
  tooManyRooms: A booking can hold at most {.max} rooms
  tooManyScheduled: This email address already has {.scheduled} scheduled bookings. Cancel one first.
  tooMuchHeld: With your other bookings on hold, that is more than one guest may hold. Confirm or cancel one of them first{with .minutes}, or try again in {.} minutes{end}. {say "refusal.askTheHotel" .}
  tooMuchMail: Too many mails have been sent for you, or to this email address, in one day. Nothing was booked or changed. Try again in {.hours} hour(s). {say "refusal.askTheHotel" .}
  tooMuchScheduled: With your other scheduled bookings, that is more than one guest may wait for. Cancel one of them first. {say "refusal.askTheHotel" .}
  tooSmall: "{.room} sleeps at most {.sleeps}, and the party needs {.beds} beds."
  totalChanged: The total is {.total}, not {.expected}. Nothing was booked or changed. Show the guest this total and, if they agree, confirm with expectedTotal {.total.Decimal}.
  totalRequired: "expectedTotal is required with confirm: true. Call without confirm to get the total, and show it to the guest first."
  unitOfPriceOnly: A percent has no unit, and an amount is per night or personNight. Only a price can be for a week or a stay.
  unitRequired: "These nights are priced by the person, so say what the new price is for. Nothing was written. Give per: {.per} for each guest, or per: night for the whole room."
  unknownArgument: 'Unknown argument {printf "%q" .field}. The arguments here are: {or (join .choices) "none"}'
  unknownAttribute: "Unknown attribute {quote 50 .given}. Choose from: {join .choices}"
  unknownBlock: There is no block {.id}; it may have been lifted already. get_calendar lists the blocks.
  unknownBooking: There is no booking {quote 40 .given}. Look for it with find_bookings.
  unknownCalendar: There is no calendar at this address.
  unknownCalendarKind: There is no kind of room {quote 80 .given}. Leave roomId out to see them all.
  unknownCode: This hotel has no such promotion code. Check its spelling.
  unknownCuisine: Unknown cuisine {quote 50 .given}. Give one such as italian, sushi or vegan, or leave it out
  unknownExtra: "Unknown extra {quote 50 .given}. Choose from: {join .choices}"
  unknownFeature: "{quote 200 .given} in {.field} is not a feature of this hotel. Choose from: {join .choices}"
  unknownJob: There is no failed job {.id}.
  unknownKind: There is no kind of room {quote 80 .given}. get_hotel_info lists their ids.
  unknownLine: Staff have set no line {.id}; it may have been removed already. get_calendar lists their lines. Those of the hotel file are changed in that file.
  unknownLinePackage: There is no package {quote 80 .given}. get_hotel_info lists them.
  unknownOffer: There is no offer {quote 80 .given}. Use an id from find_stay_options.
  unknownPackage: There is no package {quote 80 .given}. Use an id from find_stay_options.
  unknownPicture: There is no such picture.
  unknownWebhook: There is no webhook at this address.
  unknownQuestion: There is no question {.id}. It may have been erased.
  unknownRoom: There is no room {quote 80 .given}. Use an id from find_stay_options.
  unknownRoomNumber: The hotel has no room with the number {quote 50 .given}.
  ownerOnly: Only an owner of the hotel can do this. Please ask one.
  deadLink: This link has been used, or has run out.
  hasOwner: The hotel has an owner already, who adds other accounts on the desk. For a forgotten password, run `gauvendi-core reset-password`.
  lastOwner: The hotel needs an owner. Make someone else an owner first.
  nameInvisible: The name has a character that cannot be seen. Please type it again.
  nameLength: Give a name of at most {.max} characters.
  nameTaken: Someone has this name already. Add a surname or an initial.
  noOwnAccount: The staff token has no account of its own. Sign in with a name for this.
  noOwnerYet: The hotel has no owner's account yet. `gauvendi-core owner-link` prints a link that creates one.
  notSignedIn: This sign-in or token has ended, or never existed.
  ownPassword: To change your own password, give the present one too.
  passwordLength: A password has from {.min} to {.max} characters.
  tooManyAccounts: A hotel can have at most {.max} accounts.
  tooManySignIns: Too many failed sign-ins. Please try again in {.minutes} min.
  tooManyTokens: An account can have at most {.max} tokens. Remove one first.
  unknownAccount: There is no such account. It may have been removed.
  unknownToken: There is no such token. It may have been removed.
  whichAccount: "Name one of the accounts: {join .choices}"
  wrongPassword: That is not your present password.
  wrongSignIn: The name or the password is wrong.
  unknownTool: There is no tool named {quote 80 .given} here.
  unknownUnit: '{quote 50 .given} is not a unit. Use night, week, stay, personNight, personWeek, person, or a block such as "3 nights" or "person 3 nights"'
  unknownWeekday: "{quote 20 .given} is not a day. Use {join .choices}"
  scheduleFull: The hotel's waiting list is full. {say "refusal.askTheHotel" .}
  whichRoom: This booking has several rooms. Say which one with room, from 1 to {.rooms}.
  wholeWeeks: Only whole weeks are sold for an arrival on {.arrival}.
  whomToErase: Give either the guest's email or one of their confirmation numbers
  windowTooLong: from and to may cover at most {.max} nights
  wouldMove: "Room {.roomNumber} is taken by {range $i, $_ := .bookings}{if $i} and {end}booking {.}{end}. A like room is free: set moveBookings to move the guest there."
  wrongType: '{.field} must be {say (print "refusal.type." .type) .}'
  type: { object: an object, array: a list, string: a string, integer: a whole number, number: a number, boolean: true or false }
