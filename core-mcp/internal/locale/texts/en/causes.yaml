# Why something outside has failed. Each follows a colon or stands in quotation marks, so it is no whole sentence.
cause:
  tooLarge: its answer is larger than {.mebibytes} MiB
  noName: its server's name cannot be found
  badCertificate: its server's certificate is not valid
  timeout: it did not answer in time
  connectionRefused: its server refuses connections
  cutShort: its answer was cut short
  connectionFailed: the connection to its server failed
  notURL: its address is not a web address; it should start with https://
  plainHTTP: its address, or one that it leads on to, is plain HTTP; use https://, or start with --allow-private-feeds
  privateNetwork: its address, or one that it leads on to, is on a private network; if that is meant, start with --allow-private-feeds
  redirects: it keeps redirecting to other addresses
  status: it answered HTTP {.status}
  detailed: "{.what}: {.cause}"
  period: "{.from} to {.to}"
  noMailer: "this server is not set up to send mail: SMTP_HOST is missing"
  noTexter: "this server is not set up to send SMS: TWILIO_ACCOUNT_SID is missing"
  noLinks: the mail needs a link, and this server has no --public-url
  senderRefused: the mail server takes no mail from SMTP_FROM_EMAIL
  mailUnwritten: "the mail cannot be written: {.reply}"
  mailRefused: "the mail server refused the mail: {.reply}"
  mailNotTaken: "the mail server did not take the mail: {.reply}"
  noMailServer: no connection to the mail server (check SMTP_HOST and SMTP_PORT)
  signInRefused: the mail server refused the sign-in (check SMTP_USER and SMTP_PASSWORD)
  noMechanism: it offers neither PLAIN nor LOGIN
  noTwilio: "Twilio cannot be reached: {.cause}"
  twilioAnswered: "Twilio answered HTTP {.status} with error {.code}: {.reply}"
  unanswered: the server that should take them has not answered yet
  diskFull: the database's disk is full. Free some space on it; bookings are then taken again, with no restart
  unwritable: the database cannot be written. Check that its disk has space left, and is neither read-only nor failing
  noFolder: "cannot make the folder {.folder}: {.cause}"
  oldCopyStays: "the new copy is made, but an old one cannot be removed: {.cause}"
  noCalendar: its answer is not a calendar, but perhaps a sign-in or error page; check the feed's address
  calendarCut: its calendar is cut short
  calendarDamaged: its calendar is damaged
  event: event {.number} of its calendar {.cause}
  eventTooMany: takes it past the limit of {.max} coming events
  eventDuration: has a duration that cannot be read
  eventBackwards: ends before it starts
  eventNoStart: has no start date
  eventDate: has a date that cannot be read
  eventRule: repeats by a rule that cannot be followed; enter its dates one by one
  suddenlyEmpty: "it is suddenly empty, where it had {.stays}; if that is right, run: gauvendi-core sync --confirm-empty {.target}"
  noPMSSecret: PMS_SECRET is not set, so requests to it cannot be signed
  badAddress: its address is not a web address
  noStays: 'its answer is not JSON with a list "stays"'
  tooManyStays: it lists more than {.max} stays
  badStay: stay {.number} of its answer needs a room or a kind (room type), and an arrival before its departure, both as YYYY-MM-DD
  strangeRooms: none of its rooms, such as {.example}, is in the hotel file
  notStored: "what it lists could not be stored: {.why}"
  neverRead: it has not been read yet
  unreadForAnHour: it has not been read for over an hour
  cardGone: Stripe no longer has the card
  noPayment: Stripe's reply has no payment
  noPage: Stripe's reply has no payment page
  needsApproval: the guest's bank wants them to approve it
  linkMailed: "{.why}, so they were mailed a payment link"
  cancelledAtStripe: it was cancelled at Stripe
  declined: the card was declined ({.reason})
  noLongerDue: it was stopped, since the fee or the card had changed
  cardNotFound: "a saved card could not be found again: {.cause}"
  cardNotDeleted: "a saved card could not be deleted: {.cause}"
  feeNotCharged: "a fee could not be charged: {.cause}"
  badStripeKey: Stripe does not accept STRIPE_SECRET_KEY
  keyNotAllowed: "{.cause} for this: {.reply}"
  tooSmall: the amount is too small for Stripe
  noStripe: "Stripe cannot be reached: {.reply}"
  stripeAnswered: "Stripe answered HTTP {.status}: {.reply}"
  wholeAmounts: Stripe takes only whole amounts of {.currency}, not {.amount}
  noLinkToPay: "a guest would get no link to {if .card}save a card{else}pay {.amount}{end}: {.cause}"
  pageNotClosed: "a payment page can be made, but not closed: {.cause}"
  undecided: "the charge is not decided yet: {.why}"
  bankSilent: the bank has not answered
  noPayments: "this server is not set up for payments: STRIPE_SECRET_KEY is missing"
  stripeSilent: Stripe has not answered yet, and is still being asked
  noPageInTime: No payment page could be made before the hold ended
  refundFailed: Stripe reports that the refund failed or was cancelled.
  notThroughStripe: It was not paid through Stripe.
  needsDetails: Stripe needs more from the guest, such as their bank details
  lowBalance: the hotel's balance at Stripe is too low
  pricesTooHigh: its prices are so high that a booking could cost more than {.max}
  otherCurrency: its prices are in {.theirs}, and the hotel's in {.ours}
  typeLacking: its calendar lacks room type {.type}
  priceTooHigh: its price for room type {.type} on {.day} is more than {.max}
  noMappedType: it lists none of the room types under channelManager
  tooManyLines: its calendar makes more than {.max} lines of prices and rules
  noKey: it has no key that works
  settingRefused: "{.cause}: the invite code or token in the settings was refused"
  keyLapsed: "{.cause}: the stored one has expired or was withdrawn"
  keyDenied: "{.cause}: the stored one may not {.rights}"
  noCredits: the account's allowance of calls is spent for the moment
  listShifted: its list kept changing while it was read
  listPartial: a part of its list is missing
  listTooLong: its list has more than {.pages} pages or {.entries} entries
  noSuchProperty: its key opens no property {.property}
  noSuchBooking: it has no booking {.number}
  tooManyAtOnce: it does not take so many bookings at once
  noInviteCode: "{.cause}: it has not been given an invite code"
  keyRenewing: its key is being renewed
  keyNotStored: "its renewed key could not be stored yet: {.cause}"
  codeRefused: "{.cause}: the invite code was refused. A code works once, and for 24 hours"
  codeLacks: "{.cause}: the invite code lacks {.scopes}. Make a new one that has them too"
  keyRefused: it refused the key
  garbled: its answer is not what its API describes
  switchedOff: it is not called, since BEDS24_BASE_URL is off
  bookingIncomplete: its booking {.number} lacks a room type, a date or a known status
  noSuchKind: the hotel has no room type {.kind}
  noSuchType: "{.manager} has no room type {.type}. It has: {.choices}"
  typeTwice: its room type {.type} is given for two of yours, and can stand for only one
  noProperty: the key opens no property. Make an invite code that may read properties
  unlisted: it no longer lists {.stays}, but its calendar does not show those nights as free
  emptyButTaken: it lists no stays, but its calendar shows rooms as taken, so our earlier bookings are not sent yet
  unreadForMinutes: it has not been read for over 15 minutes
  pricesUnread: they have not been read for over an hour
  noPricesYet: there are none yet for {.kinds}
  cancelledThere: it is cancelled there
  placeThere: there it is {.place}
  thereAndHere: "{.there} there, {.here} here"
  noComingStays: it has no coming stays
  staysLeftOut: "{.stays} left out"
  comingStays: '{count .stays "comingStay"}'
