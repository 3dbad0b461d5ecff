# A refusal's kind is its key.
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
  badSale: Another channel's booking needs at least one room, of a type that the hotel has, for 1 to {.max} nights.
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
  keptElsewhere: Booking {.number} is kept at {.channel}. Do that at {.channel}, and it will follow here. Here you can give it another room of its type, write a note and mark the guest as arrived.
  keyOfAnother: This idempotencyKey made a booking that now has another email address. Nothing was booked. Use a new key for a new booking.
  keyReused: This idempotencyKey was already used for a different request, which made booking {.confirmationNumber}. Nothing more was booked. Use a new key for a new booking.
  kindFull: No room of the type {.room} is free from {.stay}, even after moving bookings.{if .night} The night of {.night} is full:{else if .takenBy} In the way:{end}{range $i, $_ := .takenBy}{if $i};{end} room {.Room} has {with .Booking}booking {.}{else}block {.Block}{end} ({.Stay}){end}{if .more}; and {.more} more{end}{if .takenBy}.{end}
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
  moreThanTheKindHas: The hotel has only {.rooms} room(s) of the type {.room}, so waiting cannot help. Choose another room type for the other rooms.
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
    The channel manager has no room of this type left for these nights, so nothing was booked or changed. It was probably just sold on a portal.
  managerRejected: >-
    The hotel's reservation system did not accept this, so nothing was booked, changed or charged.
    The room may still be free: please contact the hotel{with .contact} at {.}{end}.
  managerSilent: >-
    The hotel cannot make sure just now that these nights are still free, so nothing was changed and the booking stands as it was.
    Please try again in a few minutes{with .contact}, or contact the hotel at {.}{end}.
  nothingToConfirm: Booking {.number} is {.status}, so there is nothing to confirm.
  numberForKind: There is no room type {quote 80 .given}. Room {.given} belongs to the room type {printf "%q" .roomId}, whose {.rooms} room(s) share their prices and rules.
  oneOf: "{.field} must be one of {join .choices}"
  onlyBlocks: "For these dates, {.room} is sold only {if eq .nights 7}by the week{else}in blocks of {.nights} nights{end}."
  otherKind: Room {.roomNumber} is of the type {.room}, not {.wanted}.
  outOfRange: "{.field} must be from {.min} to {.max}"
  overMaxStayNights: The stay has {.nights} nights, and the hotel's maxStayNights is {.max}.
  overbooked: Booking {.number} from {.channel} has no room, because no room of its type is free for all its nights. Move another guest to a different room type, or change this booking at {.channel}. It then gets the room by itself.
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
  unknownLanguage: "{quote 50 .given} is not a language. Use its code, like en or de."
  tooManyLanguages: "Name at most {.max} languages."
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
  strongerGuarantee: 'That rate is booked with a guarantee by {.guarantee}, which this booking does not have. Make a new booking and cancel this one. {say "refusal.askTheHotel" .}'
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
  unknownCalendarKind: There is no room type {quote 80 .given}. Leave roomId out to see them all.
  unknownCode: This hotel has no such promotion code. Check its spelling.
  unknownCuisine: Unknown cuisine {quote 50 .given}. Give one such as italian, sushi or vegan, or leave it out
  unknownExtra: "Unknown extra {quote 50 .given}. Choose from: {join .choices}"
  unknownFeature: "{quote 200 .given} in {.field} is not a feature of this hotel. Choose from: {join .choices}"
  unknownJob: There is no failed job {.id}.
  unknownKind: There is no room type {quote 80 .given}. get_hotel_info lists their ids.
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
  wouldMove: "Room {.roomNumber} is taken by {range $i, $_ := .bookings}{if $i} and {end}booking {.}{end}. Another room of the same type is free: set moveBookings to move the guest there."
  wrongType: '{.field} must be {say (print "refusal.type." .type) .}'
  type: { object: an object, array: a list, string: a string, integer: a whole number, number: a number, boolean: true or false }
