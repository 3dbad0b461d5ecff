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
