weekdays: Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday
months: January, February, March, April, May, June, July, August, September, October, November, December
and: "{.first} and {.last}"
# The locale by which prices are written, for a hotel in that country.
priceTag: en
stay: '{.from} to {.to} ({count .nights "night"})'
instant: "{.day} at {.time} (hotel time)"
party: '{count .adults "adult"}{with .children} and {count . "child"}{end}{with .ages} (aged {.}){end}'

terms:
  noRefund: "Non-refundable: cancelling costs the full price."
  free: Free cancellation.
  until: Free cancellation until {.time}; after that it costs {.fee}.
  late: "It is too late for free cancellation: cancelling would cost {.fee}."

count:
  place: { one: place, other: places }
  night: { one: night, other: nights }
  adult: { one: adult, other: adults }
  child: { one: child, other: children }
  room: { one: room, other: rooms }
  moreRoom: { one: more room, other: more rooms }
  kind: { one: kind, other: kinds }
  moreKind: { one: more kind, other: more kinds }
  booking: { one: booking, other: bookings }
  newBooking: { one: new booking, other: new bookings }
  trialBooking: { one: trial booking, other: trial bookings }
  fault: { one: fault, other: faults }

date:
  mail: "{.weekday} {.day} {.month} {.year}"
  abbreviated: '{.day} {printf "%.3s" .month} {.year}'
  full: "{.weekday}, {.month} {.day}, {.year}"
  noYear: "{.weekday}, {.month} {.day}"
  long: "{.month} {.day}, {.year}"

# The concierge

# Places near the hotel
nearby:
  meters: "{.meters} m from the hotel"
  kilometers: "{.whole}.{.tenths} km from the hotel"
  alwaysOpen: open 24 hours
  openUntil: open now, until {.time}
  closed: closed
  closedUntil: closed now, opens {.weekday} at {.time}

# Mail and SMS
mail:
  heading:
    confirmed: Your booking is confirmed
    ask_to_confirm: Please confirm your booking
    ask_to_pay: Please pay to complete your booking
    ask_to_pay_again: A new payment link for your booking
    changed: Your booking has been changed
    cancelled: Your booking is cancelled
    room_cancelled: One of your rooms is cancelled
    scheduled: Your booking is scheduled
    hold_expired: Your hold has expired
    wait_expired: Your scheduled booking has expired
    refunded: Your refund is on its way
    newAddress: Your booking has a new email address
  hotelHeading:
    confirmed: New booking
    changed: Booking changed
    cancelled: Booking cancelled
    room_cancelled: Room cancelled
  hello: Hello {.name},
  welcome: We look forward to welcoming you at {.hotel}.
  becameAvailable: "Good news: the stay that you scheduled became available."
  held: Your booking is not final yet. We are holding it for you until {.until}.
  confirmOnPage: "Open the link below and press the button on that page. If you did not ask for this booking, do nothing: it ends by itself."
  payToConfirm: Paying {.amount} completes it.
  newLink: The payment did not go through, or its link ran out. Here is a new one.
  changed: This is how your booking now stands.
  noFee: The cancellation is free of charge.
  fee: The cancellation fee is {.amount}.
  willRefund: We will refund {.amount} the way you paid.
  refunded: We have refunded {.amount} the way you paid. It can take 5 to 10 working days to show.
  scheduled: Nothing is booked yet. We will book this stay as soon as it is available for at most {.amount}, and write to you. We keep trying until {.until}.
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
  nonRefundable: "Non-refundable: cancelling costs the full {.fee}."
  free: Free.
  freeUntil: Free until {.until}; after that {.fee}.
  costs: Cancelling costs {.fee}.
  pay: Pay {.amount}
  confirm: Review and confirm
  manage: Manage your booking
  view: View your booking
  cancelledRoom: "{.name} (cancelled)"
  included: "{.name} (included)"
  party: '{count .adults "adult"}{if .children}, {count .children "child"}{end}'
  deposit: Deposit towards a total of {.total}
  label:
    number: Booking number
    guest: Guest
    email: Email
    phone: Phone
    requests: Special requests
    total: Total with all taxes
    formerTotal: Total before
    formerDates: Dates before
    paid: Paid
    balance: To pay at the hotel
    ceiling: At most
    notBefore: Not before
    fee: Cancellation fee
    refund: Refund
    checkIn: Check-in
    checkOut: Check-out
    roomNumber: Room number
    guests: Guests
    package: Package
    includes: Includes
    price: Price with all taxes
    cancellation: Cancellation

# A refusal's kind is its key. Another language has either all of this section or none of it.
refusal:
  adultPerRoom: "Every room needs an adult: {.rooms} rooms need at least {.rooms} adults"
  agreedForGroup: agreedTotal is for one room. Book the group at the hotel's prices, then set each room's with change_for_guest.
  alreadyCancelled: Booking {.number} is already cancelled.
  alreadyPaid: This booking has been paid for, and the change would alter its total from {.before} to {.total}. {say "refusal.askTheHotel" .}
  ambiguousFeature: "{quote 200 .given} in {.field} stands for several features. Choose from: {join .choices}"
  argumentsTooDeep: The arguments hold a number that is too large, or are nested too deeply
  argumentsTooLarge: The arguments are too large (max {.kibibytes} KiB)
  arrivalPast: Arrival date must be today or in the future
  askTheHotel: Please contact the hotel{with .contact} at {.}{end}.
  awaitingPayment: This booking is waiting for its payment, and the change would alter its total. Cancel it and book again.
  badAge: A child's age must be from 0 to {.max}
  badAmount: "{.field} must be an amount of {.currency} from 0 up, with at most {.decimals} decimals"
  badCursor: cursor must be the nextCursor of the page before
  badDate: Invalid date format. Use YYYY-MM-DD
  badDistance: "A distance needs a value above 0 and at most {.max}, and a unit: miles, km, meters, feet, blocks, or minutes with the mode walk or drive"
  badEmail: Please enter a valid email address
  badFirstName: First name must be 1-{.max} letters
  badInstant: "{.field} must be a date and time with its UTC offset, such as 2027-03-01T09:00:00+01:00"
  badKey: idempotencyKey must be {.min} to {.max} characters; a random UUID will do
  badLastName: Last name must be 1-{.max} letters
  badLink: This link is not valid, or has expired. Use the link in the latest mail, or look the booking up by its confirmation number and email.
  badPeriod: by must be day or month
  badPhone: Please enter a valid phone number
  badPriceLevel: The price must be from 1 (cheap) to 4
  badRating: The rating must be from 1 to 5
  badSignature: The event's signature is wrong or too old. If Stripe sent it, check STRIPE_WEBHOOK_SECRET and this server's clock.
  badSort: sort must be "match" or "price"
  badTime: openAt must be a time such as 21:30
  badToken: token is not valid
  badWeekday: openOn must be a day of the week, "today" or "tomorrow"
  beyondHorizon: "The hotel takes bookings up to {.days} days ahead: an arrival on {.arrival} goes on sale on {.onSale}."
  businessTypeTooLong: Business type is too long (max {.max} characters)
  cancelWhole: Booking {.number} is {.status}, so it can only be cancelled as a whole.
  ceilingRequired: "maxTotalPrice is required: the most that the guest agrees to pay, with all taxes"
  channelBlock: Block {.id} comes from another channel, which has sold or closed those nights. Free them there.
  chatNeedsAdult: debe haber al menos 1 adulto
  chatTooManyAdults: cantidadAdultos must be at most {.max}
  chatTooManyChildren: cantidadNinhos must be from 0 to {.max}
  choiceConflict: recommendationId is room {.roomId} in package {.packageId}, but roomId or packageId says otherwise. Give recommendationId alone, or packageId with roomId.
  choiceRequired: Give recommendationId, or packageId with roomId. Use an id from find_stay_options.
  closedToArrival: "{.date} is closed to arrival: a stay cannot begin on that day."
  closedToDeparture: "{.date} is closed to departure: a stay cannot end on that day."
  confirmInWidget: This hotel has guests confirm in the booking widget themselves. Nothing was written. Call without confirm, and ask the guest to press the button there.
  conversationBusy: Too many messages at once in this conversation. Please send it again.
  conversationIdTooLong: Conversation id is too long (max {.max} characters)
  databaseBusy: The hotel's database is busy with a long task. Nothing was written. Please try again in a moment.
  emailRequired: "email is required: the address that the booking was made with"
  emptyBlock: A block must cover at least one night
  emptyChange: "Say what to change: arrival, departure, recommendationId, extras or guestDetails"
  entryTooLong: An entry of {.field} is too long (max {.max} characters)
  expired: Booking {.number} has expired, and holds no room.
  expiredAndPast: Booking {.number} has expired, and its arrival date has passed.
  expiryPast: expiresAt has already passed
  feeChanged: The cancellation fee is {.fee}, not {.expected}. Nothing was cancelled. Show the guest this fee and, if they agree, confirm with expectedFee {.fee.Decimal}.
  feeRequired: "Cancelling costs {.fee}, so expectedFee is required with confirm: true. Show the guest the fee first."
  filterTooLong: An entry in {.filter} is too long (max {.max} characters)
  fromOneTo: "{.field} must be from 1 to {.max}"
  guestRequired: "guestDetails is required: firstName, lastName, email, phone and numberOfAdults"
  guideBusy: The hotel's guide cannot be read just now. Please try again.
  holdsFull: The hotel has too many rooms on hold just now. Try again in {.minutes} minutes. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} must not hold a NUL character"
  keyReused: This idempotencyKey was already used for a different request. Nothing was booked. Use a new key for a new booking.
  kindFull: No room of the kind {.room} is free from {.stay}, even after moving bookings.
  kindWithdrawn: "{.room} is no longer sold."
  lastNightFirst: to is the last night covered, so it cannot be before from
  linkExpired: Booking {.number} has expired, and holds no room. Please book again.
  locationTooLong: Location is too long (max {.max} characters)
  locationUnclear: I couldn't understand the location. Give a town, an area, an address or "near me"
  malformed: The arguments do not have the form that this tool's input schema gives
  maxStay: The maximum stay is {.nights} night(s) for an arrival on {.arrival}.
  messageRequired: Message is required
  messageTooLong: Message is too long (max {.max} characters)
  minStay: The minimum stay is {.nights} nights for an arrival on {.arrival}.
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
  noPayments: This hotel is not set up for payments.
  noPrice: The night of {.date} has no price yet, so it is not for sale.
  noRoomYet: Booking {.number} has no room yet.
  noScheduler: 'Nothing was scheduled: the hotel''s server, whose worker makes scheduled bookings, is not running. {say "refusal.askTheHotel" .}'
  noSuchPosition: This booking has no room {.room}. Its rooms are numbered from 1 to {.rooms}.
  noWorker: 'Nothing was booked: this hotel confirms bookings by {.guarantee}, and the hotel''s server, whose worker does that, is not running. {say "refusal.askTheHotel" .}'
  notAnEvent: The body is not a Stripe event.
  notAnObject: The arguments must be an object
  notBase64: payload must be base64
  notForAdults: "{.room} is not offered to {.adults} adults."
  notInPackage: '{.room} is not sold in the package {.package}. Its packages: {or (join .choices) "none"}'
  notMadeYet: Booking {.number} is scheduled and not made yet. Cancel it and schedule another.
  notYetOpen: These dates go on sale on {.opensAt.Format "2006-01-02 at 15:04"}, hotel time.
  nothingToConfirm: Booking {.number} is {.status}, so there is nothing to confirm.
  oneOf: "{.field} must be one of {join .choices}"
  otherKind: Room {.roomNumber} is of the kind {.room}, not {.wanted}.
  outOfRange: "{.field} must be from {.min} to {.max}"
  payToConfirm: Booking {.number} is waiting for its payment, and only that completes it.
  personalDataTooLong: A field of personalData is too long (max {.max} characters)
  queryEmpty: Query cannot be empty. Say what you are looking for and where, such as "coffee shops near the hotel"
  queryTooLong: Query is too long (max {.max} characters)
  queryUnclear: I couldn't understand that request. Say what you are looking for and where, such as "coffee shops near the hotel"
  requestsTooLong: Special requests too long (max {.max} characters)
  required: "{.field} is required"
  roomCancelled: Room {.room} of booking {.number} is already cancelled.
  roomGone: This room is no longer available for the selected dates. Please choose another.
  roomTaken: Room {.roomNumber} is taken by {range $i, $_ := .takenBy}{if $i} and {end}{with .Booking}booking {.}{else}block {.Block}{end} ({.Stay}){end}.{if .past} Those nights are past, but a stay has one room throughout. To change rooms during a stay, end it today, waiving the fee, and book the rest in the new room.{end}
  signInToBook: This hotel takes bookings only from guests who have signed in, which is not possible here. {say "refusal.askTheHotel" .}
  signInToList: Please sign in to list your bookings, or look one up by its confirmation number and email.
  startAfterExpiry: notBefore must come before expiresAt and before the end of the arrival day
  stayBegun: This stay has already begun. {say "refusal.askTheHotel" .}
  stayOver: This stay is over, so it can no longer be changed or cancelled.
  stopSell: The night of {.date} is closed for sale.
  summaryExpired: That summary is more than {.minutes} minutes old. Nothing was written. Please review it again.
  tooLarge: "{.field} is too large"
  tooLong: "{.field} may have at most {.max} characters"
  tooManyAges: childAges has {.ages} ages, but numberOfChildren is {.children}
  tooManyBookings: Too many bookings in a short time. Nothing was booked. Please try again in {.minutes} minute(s).
  tooManyEntries: Too many entries in {.filter} (max {.max})
  tooManyExtras: Too many extras (max {.max})
  tooManyFeatures: Too many feature filters
  tooManyGuests: Maximum {.max} guests per room
  tooManyHolds: This email address already has {.holds} booking(s) on hold. Confirm or cancel one, or try again in {.minutes} minutes.
  tooManyNights: Maximum stay duration is {.max} days
  tooManyRooms: A booking can hold at most {.max} rooms
  tooManyScheduled: This email address already has {.scheduled} scheduled bookings. Cancel one first.
  tooSmall: "{.room} sleeps at most {.sleeps}, and the party needs {.beds} beds."
  totalChanged: The total is {.total}, not {.expected}. Nothing was booked or changed. Show the guest this total and, if they agree, confirm with expectedTotal {.total.Decimal}.
  totalRequired: "expectedTotal is required with confirm: true. Call without confirm to get the total, and show it to the guest first."
  unknownArgument: 'Unknown argument {printf "%q" .field}. The arguments here are: {or (join .choices) "none"}'
  unknownAttribute: "Unknown attribute {quote 50 .given}. Choose from: {join .choices}"
  unknownBlock: There is no block {.id}; it may have been lifted already. get_calendar lists the blocks.
  unknownBooking: There is no booking {quote 40 .given}. Look for it with find_bookings.
  unknownCalendar: There is no calendar at this address.
  unknownCalendarKind: There is no kind of room {quote 80 .given}. Leave roomId out to see them all.
  unknownCuisine: Unknown cuisine {quote 50 .given}. Give one such as italian, sushi or vegan, or leave it out
  unknownExtra: "Unknown extra {quote 50 .given}. Choose from: {join .choices}"
  unknownFeature: "{quote 200 .given} in {.field} is not a feature of this hotel. Choose from: {join .choices}"
  unknownJob: There is no failed job {.id}.
  unknownOffer: There is no offer {quote 80 .given}. Use an id from find_stay_options.
  unknownPackage: There is no package {quote 80 .given}. Use an id from find_stay_options.
  unknownPicture: There is no such picture.
  unknownRoom: There is no room {quote 80 .given}. Use an id from find_stay_options.
  unknownRoomNumber: The hotel has no room with the number {quote 50 .given}.
  unknownTool: There is no tool named {quote 80 .given} here.
  waitingListFull: The hotel's waiting list is full. {say "refusal.askTheHotel" .}
  whichRoom: This booking has several rooms. Say which one with room, from 1 to {.rooms}.
  whomToErase: Give either the guest's email or one of their confirmation numbers
  windowTooLong: from and to may cover at most {.max} nights
  wouldMove: "Room {.roomNumber} is taken by {range $i, $_ := .bookings}{if $i} and {end}booking {.}{end}. A like room is free: set moveBookings to move the guest there."
  wrongType: '{.field} must be {say (print "refusal.type." .type) .}'
  type: { object: an object, array: a list, string: a string, integer: a whole number, number: a number, boolean: true or false }
