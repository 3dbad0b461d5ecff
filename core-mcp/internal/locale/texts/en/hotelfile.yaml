# What is wrong or doubtful in a change of the hotel, as its owner reads it at the desk or from a command.
# A fault follows its place and a colon, so it begins in lower case. The hotel file's keys and values are not translated.
file:
  onLine: "{with .line} on line {.}{end}"
  didYouMean: Did you mean {quote 200 .meant}?
  listedUnder: It must be listed under {quote 200 .section}
  keysHere: "The keys here are: {join .keys}"
  chooseFrom: "Choose from: {join .choices}"
  chooseUnit: 'Choose from: {join .choices}, or a block like "3 nights"'
  andMore: and {.count} more
  alreadyUsed: the {.what} {quote 200 .name} is already used{say "file.onLine" .}
  collides: 'the {.what} {quote 200 .name} collides with {quote 200 .other}{say "file.onLine" .}: they must differ by more than capitals or separators'
  unknownName: unknown {.what} {quote 200 .name}. {.advice}
  listedTwice: "{quote 200 .name} is listed twice"
  notAList: 'this must be a list: start each entry with "- "'
  tooManyEntries: "{.count} entries are too many: the limit is {.most}"
  emptyEntry: an entry is empty
  notPairs: 'expected "key: value" pairs here, with keys such as {join .keys}'
  keyTwice: '{quote 200 .name} is given twice; its first value is{say "file.onLine" .}'
  commaAdvice: a comma inside {"{ }"} starts a new key. Write numbers as 1200.50, and put quotes around a text that has a comma
  insteadOfMaxNights: "For stays of at most 3 nights write nights: 1-3, and for the first 3 nights of any stay nightOfStay: 1-3"
  insteadOfPromoCode: Only a line under offers can ask for a code
  insteadOfCode: A code that guests give is the promoCode of a line under offers
  unknownKey: unknown key {quote 50 .name}. {.advice}
  missing: "{quote 200 .key} is missing"
  onlyOne: give only one of {.first} and {.second}
  oneNeeded: "one of these is needed: {join .keys}"
  currencyOfKept: "the currency changes from {.from} to {.to}, but the file leaves out sections whose stored prices are in {.from}: {join .sections}. Add them to the file"
  notSingle: 'expected a single value, not a list or keys. Put quotes around a text that has ": " or brackets'
  tooLong: the text is longer than {.most} characters
  controlCharacter: the text has an invisible control character
  emptyAnswer: this may not be empty. If you do not have what is asked for, say so
  empty: this may not be empty
  badID: '{quote 200 .given} cannot be an id or a code: start with a letter or digit, and use only those, "_", "-" and "."'
  notAChoice: "{quote 200 .given} is not possible here. {.advice}"
  notAFlag: "{quote 50 .given} must be true or false"
  notAWebAddress: this must be a web address that starts with https:// and has no spaces
  ambiguousDate: "{.given} could be {.first} or {.second}. Write year-month-day"
  notADate: "{quote 50 .given} is not a date from {.least} to {.most}. Write year-month-day, like 2027-07-31"
  notAnInstant: "{quote 50 .given} is not a time from {.least} to {.most}. Write it like 2027-03-01 09:00, in the hotel's time"
  notATimeOfDay: '{quote 50 .given} is not a time of day. Write it like "15:00"'
  notAWeekday: "{quote 200 .given} is not a day of the week. List each of them: [mon, tue, wed, thu, fri, sat, sun]"
  percentForNumber: "{quote 50 .given} is a percentage, but this key takes a plain number. For a share of the price, use percent"
  notANumber: "{quote 50 .given} is not a plain number. Write it like 1200 or 12.50, with no comma, space or currency sign"
  notWhole: "{.given} must be a whole number from {.least} to {.most}"
  outOfRange: "{.given} must be from {.least} to {.most}"
  negative: "{.given} is negative, which a price cannot be"
  maybeThousands: "{.given} has more decimals than {.currency}, which has {.decimals}. If it means thousands, write {.meant}"
  tooFine: "{.given} has more decimals than {.currency}, which has {.decimals}"
  tooLarge: "{.given} is too large: the limit is {.most}"
  emptyPrices: 'the table of prices is empty. Write it like {"{ 1: 110, 2: 160 }"}'
  noPriceFor: '{printf "%.50s" .adults} has no price: {.advice}'
  notAdults: '{quote 50 .given} is not a number of adults from 1 to {.most}. Write the table like {"{ 1: 110, 2: 160 }"}'
  priceTwice: the price for {.adults} is given twice
  percentOutOfRange: "{.given} must be from {.least} to {.most} percent"
  badModifier: "{.given} must be above 0 and at most 10. It multiplies the room's price: 1.15 adds 15%, 0.9 takes off 10%"
  tooManyDecimals: "{.given} has more than {.decimals} decimals"
  hiddenAddress: this hidden address is not stored here. Give the address itself
  tinyOffer: "this takes off only {.percent}%. For a tenth, write percentOff: 10"
  bothLengths: a stay of {.nights} night(s) gets both this line and the one{say "file.onLine" .}. If only one is meant, give them lengths that do not overlap, like 1-3 and 4-6
  sharedLength: a stay of {.nights} nights is also in the line{say "file.onLine" .}, whose price it gets
  childrenPayMore: "these children pay {.percent}% of an adult's price. A reduction has a minus, as in percent: -50"
  childOnTop: "rooms are priced as a whole, so this comes on top, and an adult with a child may pay more than two adults. If the room's price is for two, add place: 3+"
  sharedAge: a child of {.age} is also in the line{say "file.onLine" .}, which wins. If that is not meant, begin that line a year later
  night: '{with .period}{if .Yearly}{.To.Time.Format "2 Jan"}{else}{.To}{end}{end}'
  sharedNight: '{.night} is also in the one{say "file.onLine" .}, as the last night of one line and the first of the other. If a printed end date is the day of departure, end that line a day earlier'
  guestsOverruled: this line never applies, since the later one{say "file.onLine" .} covers the same guests and wins. Put the exception last
  neverMatches: "this line can never match: {.why}"
  priceWithoutRoom: "this price never applies: it names no room, and every room has a rate of its own, which wins. Add rooms"
  priceOverruled: this price never applies, since the later one{say "file.onLine" .} covers the same nights and wins. Put the exception last
  minimumAboveLongest: "no stay is possible: minStay is {.least}, and the hotel's maxStayNights is {.most}"
  lengthsClash: 'where this line meets the one{say "file.onLine" .}, no stay is possible: the minimum of one is above the maximum of the other'
  minimumIdle: 'this minStay changes nothing, since the minimum of {.least}{say "file.onLine" .} must pass too. Add replaces: true to lower it'
  usesDiffer: the code {.code} has another number of uses{say "file.onLine" .}. Its uses are counted for all its lines together
  noDeposit: no deposit is asked for, so this would come to nothing
  notRefundable: "the package {.package} has refundable: false, which costs the whole total. Remove that, or this line's cancellation"
  clauseOverruled: this line's {.key} never applies, since the later one{say "file.onLine" .} covers the same stays and wins. Put the exception last
  tooManyAmountsOff: "too many lines take an amount off: the limit is {.most}"
  overdraft: "this could make a price negative: it takes off more than {.price}"
  endsBeforeStart: "{.to} is before the line's first date, {.from}"
  firstNightAlone: firstNight is for a line of rates that prices a week or another block of nights
  notARange: "{quote 50 .given} is not a number or a range. Write 2 for just that, 1-3, or 4+ for four or more"
  backwards: "{.given} goes backwards. Write the lower number first"
  adultAges: guests give only the ages of children, up to {.oldest}, so {.given} cannot be told apart. Write {.adult}+ for adults
  tooManySeasonDates: "the lines name too many seasons: counted once for each line, their dates are more than the limit of {.most}"
  seasonsShareNight: '{.night} is in both {.season} and {.other}{say "file.onLine" .}, as the last night of one and the first of the other. If a printed end date is the day of departure, end that season a day earlier'
  oneYear: give both dates of {quote 200 .given} a year, or neither if the season is the same every year
  beforeFirstNight: "{.to} is before the first night, {.from}"
  overTheTotal: with the payments before it, this asks for {.percent}% of the total
  noTerms: "this line sets no terms. Add one of: {join .keys}"
  timeWithoutDay: 'a time goes with a day, as in after: 1 day, at: "18:00"'
  stepsOutOfOrder: this step does not come after the one before it. List the steps from the earliest to the latest, each with its after or from
  feeFalls: this fee is lower than the one before it, but a fee may not fall as the arrival nears
  notASum: 'write this as 50%, {"{ nights: 1 }"} or {"{ amount: 30 }"}'
  needsAmount: this goes with amount
  totalAlone: total and deposit stand alone, since they take in the other parts
  notADeadline: '{quote 200 .given} is not a deadline. Write how long before the arrival it is, like "7 days", "2 weeks" or "1 month"; or "arrival", or "3 days after booking"'
  wholeDays: this goes by whole days, so write it in days, weeks or months
  noProfile: this section is missing. It gives the hotel's name, timezone and currency
  adultAmongChildren: "{.age} is within the bands of children, which go up to {.oldest}"
  noBankDetails: 'guests need to know where to send the transfer. Add bankDetails to the hotel section, as in bankDetails: "Hotel Sol, IBAN ES00 …"'
  bandCovered: no child would get this price, since an earlier band covers ages up to {.oldest}. List the youngest first
  notAFee: 'write the fee as {"{ nights: 1 }"} or {"{ percent: 50 }"}'
  notADeposit: 'write the deposit as a share of the total: {"{ percent: 30 }"}'
  unknownZone: unknown time zone {quote 200 .given}. Name it by region and city, like Europe/Madrid or America/New_York
  unknownCurrency: unknown currency {quote 200 .given}. Use its three-letter code, like EUR or USD
  unknownLanguage: unknown language {quote 50 .given}. Use its code, like en or es
  unknownCountry: unknown country {quote 200 .given}. Use its two-letter code, like ES or US
  notAnEmail: "{quote 200 .given} is not an email address like stay@hotel.example"
  feedTwice: '{.subject} already has this feed{say "file.onLine" .}'
  proRataAlone: this goes with a price for a week or another block, each of whose nights goes by its own date
  onlyAmountsPick: only an amount by the person can pick guests here. What a child or a further guest pays goes under guests
  priceIsTheRooms: "a price is always the room's. Write meals as an amount with part: board"
  percentNamesParts: a percent has no unit; name what it changes with of
  amountHasOnePart: "an amount goes to one part: write part: room or part: board"
  amountByNight: an amount here is per night or personNight. What is paid once or by the week is a compulsory extra, and what is taken off an offer
  priceReplacesShare: a price takes the place of the guest's share of the room. For a child's meals, give ages to an amount under rates
  shareNeedsSign: "write a share with its sign, like pays: 70%, or an amount as price"
  percentHasNoUnit: a percent has no unit
  bedlessAdults: "bed: false and counts: false are for children: give their ages, such as ages: 0-2"
  bedByAgeAlone: "who takes a bed or is counted goes by age alone. Put bed: false or counts: false on a line of its own, before this one"
  forWhom: say whom this line is for, with ages, place or child
  usesNeedCode: uses counts the bookings made with a promoCode, so give one
  needsStay: "this goes with stay, as in stay: 4, pay: 3"
  offerHasNoUnit: only amountOff and price have a unit
  nothingOff: this offer takes nothing off
  noPartyFits: "no party could book this: the room takes at most {.most}"
  limitsCross: "{.most} is less than {.key}, {.least}, so no party could book this"
  lengthsCross: "{.most} is less than minStay, {.least}, so no stay would be possible"
  noWholeWeek: "{.most} allows no whole number of weeks, so no stay would be possible"
  replacesNothing: give the minStay that replaces the earlier one
  restrictsNothing: "this line restricts nothing. Add one of: {join .keys}"
  alwaysEssential: an accessibility feature is always essential
  emptyList: this list may not be empty
  noRooms: 'this section is missing. List at least one room, like: - {"{ id: double, number: 1, capacity: 2, rate: 100 }"}'
  tooManyRooms: "{.count} rooms are too many: the limit is {.most}"
  sizeNeedsUnit: give the size with its unit, such as 28 m² or 300 sq ft
  notARoomNumber: '{quote 200 .given} cannot be a room''s number. For several rooms write numbers: ["101", "102"], with straight quotes'
  badPicture: "picture {quote 200 .given}: {.cause}"
  percentAndPrice: give a percent or a price, not both
  topUpAlone: topUpTo is an amount for the stay, and stands in place of a price
  needsPercent: this goes with percent
  percentsWithoutPrice: there is no price for these percents to change
  onlyByPerson: "this picks guests, so the price must be by the person: add per: person or per: personNight"
  topUpOptional: "no guest would choose this. Add compulsory: true"
  compulsoryNotChosen: a compulsory extra is not chosen, so it has no count and needs no feature. Limit it with rooms
  hasItsUnit: "{.key} has its unit already"
  includedOnSite: a tax that the prices include is paid with them, not on site
  includedHasNoUnit: a percent that the prices include has no unit
  exemptionByPerson: this goes only with a tax by the person, such as perPersonNight, and in place of ages
  maxNightsByNight: this goes only with a percent, perNight or perPersonNight, and in place of nightOfStay
  onlyAName: 'this takes the text itself: write "{.page}Text: |" and the text on the lines below, indented. The address of a page goes in {.page}Url'
  passwordInLink: guests see this address, so it may not hold a user name or password
  notAColour: '{quote 200 .given} is not a colour. Write its hex code in quotes, as in colour: "#1a6b54"'
  answeredTwice: this question already has an answer{say "file.onLine" .}
  soldAndNotSold: room type {.id} is under rooms too. Take it out of one of the two
  noRoomTypes: 'give each room type that is sold there its number in the channel manager, like {"{ double: 5001, suite: 5002 }"}'
  noRoomType: its number in the channel manager is missing
  givenTwice: "{quote 200 .name} is given twice"
  roomTypeShared: room type {.id} is already that of {quote 200 .other}. Each of your room types needs its own in the channel manager
  onlyOneDocument: give only one of {.page}Url and {.page}Text
  noLanguage: 'this has no language. Write a plain text, or one for each language: {"{ en: Double, de: Doppelzimmer }"}'
  tooManyLanguages: "{.count} languages are too many: the limit is {.most}"
  falseForNorwegian: '"false" is no language. Some programs make it of Norwegian''s no: write "no" in quotes'
  notALanguage: 'unknown language {quote 50 .given}. Use its code, like en or de. If this is one text with ": " in it, put quotes around it'
  listsDiffer: this list has {.count} entries, and the first language's has {.first}. Give the same ones in the same order
  translatedOtherwise: '{quote 50 .text} is already {quote 50 .earlier} in {.language}{say "file.onLine" .}. Give both the same translation, or different names'
  noTextHere: the hotel has no text here. Give a field that get_translations lists
  translationsRemoved: this removes its translations ({join .languages}), so every guest reads this one text
  otherAccount: the text in {.language} has other numbers, so its readers may pay into another account. Check every digit
  translationsStale: this text changes, but its translations ({join .languages}) do not
  subject: "{if .kind}room type {.kind}{else}room {.room}{end}"

  noun:
    roomId: room id
    roomNumber: room number
    kind: room type
    feature: feature
    featureCode: feature code
    featureId: feature id
    packageId: package id
    packageCode: package code
    season: season
    extraCode: extra's code
    code: code
    optionalExtra: "extra that a guest can choose:"

  never:
    dates: none of its dates is on its days and in its seasons
    longerThanSold: it needs a stay of {.nights} nights, and the hotel's maxStayNights is {.most}
    longerThanItself: it needs a stay of {.nights} nights, but is only for stays of up to {.most}
    sold: none of its rooms is sold in its package
    bookedFor: it needs {.guests} guests, and a room is booked for at most {.most}
    sleeps: it needs {.guests} guests, and its rooms sleep at most {.most}
    moreAdults: it asks for more adults than guests
    bookedBackwards: bookedBy is before bookedFrom
    overBeforeBooked: its last night is over before it can be booked
    beyondHorizon: the hotel takes bookings only {.days} days ahead

  beaten:
    board: any amount for the board that covers the same nights and guests
    room: the rate of {.room}
    rate: the price{say "file.onLine" .}
    baseRate: the hotel's baseRate

  picture:
    notStoredOrWeb: a picture here must be an https:// address or a stored picture
    notStored: no such picture is stored. Add it again
    damaged: the picture is damaged or cut short. Save it again as JPEG
    fileTooLarge: the file is larger than {.megabytes} MB
    unknownFormat: this is not a JPEG, PNG, WebP, GIF or SVG picture. Save it as JPEG
    svgTooLarge: an SVG may have at most {.kilobytes} KB. Save it as PNG
    svgDamaged: the SVG is damaged. Save it as PNG
    svgRefused: an SVG may hold only shapes and text, and this one has {quote 50 .found}. Save it as PNG
    tooManyPixels: "{.width} × {.height} pixels are too many: the limit is {.millions} million"
    strip: "{.width} × {.height} pixels are too long a strip: a side may have {.most}"
    tooHeavy: "{.width} × {.height} pixels would take {.megabytes} MB to open, far more than a photo of this file's size. Save it smaller"
    tooManyPasses: this JPEG is drawn in {.passes} passes, and the limit is {.most}. Save it again as an ordinary JPEG

  import:
    erases: within the hour, a running server erases for good the guests of {count .bookings "booking"} that ended by {.day}
    currencyInUse: 'the currency cannot change from {.from} to {.to}: the database has {count .bookings "booking"} in {.from}. Start a new database with --db'
    bookingsHarmed: "coming bookings would lose their room. Keep these rooms as they are, or first move or cancel the bookings:{range .harms}\n  {.}{end}"
    harm: "{.harm}{range .bookings}\n    {.}{end}"
    harmed: "{.number}, {.stay}"
    roomMoves: room {.room} would move from {.from} to {.to}
    kindRemoved: "{.kind} would be removed"
    roomRemoved: room {.room} of {.kind} would be removed
    shrinks: the capacity of {.kind} would shrink from {.from} to {.to}, too few for these guests
    takenRoomsRemoved: "rooms would be removed that are blocked, or taken in other channels. Keep them, or renumber one room of a type at a time. To remove one, first lift its blocks, move those guests, take its feeds out of the hotel file and run `gauvendi-core sync`:{range .lost}\n  {.}{end}"
    blocked: room {.room} is blocked by staff, {.stay}
    taken: room {.room} is taken in {.channel}, {.stay}
    unseated: a room of the type {.kind} is taken in {.channel}, {.stay}, and no other would be left for it
    renumbered: Room {.from} becomes room {.to}, with its blocks, its stays from other channels and its calendar's address.
    feedMoved: "Warning: the stays of {.channel} go from room {.from} to room {.to}, but bookings and the blocks of staff do not. Give {.channel} the calendar of room {.to} (`gauvendi-core calendars`), or it will sell nights that are taken."
    pricesUnread: "{.kind} is not for sale until its prices have been read from the channel manager. A running server does that now; so does `gauvendi-core sync`."
    noPrice: "{.kind} has no price, so it is not for sale. Give it a rate, or a line under rates."
    noPackage: "{.kind} qualifies for no package, so it is not for sale. Add a package that requires nothing."
    staffOverdraft: staff's rate {.id} takes off more than some nights now cost, so those would be free. Remove it at the desk.
    overbooked: "Warning: booking {.number} is overbooked, and cannot be changed or cancelled here. Settle it in {.manager} first."
    disconnected: The property in {.manager} is no longer read or told of bookings, so close its portals or they will overbook you. Of what came from it, {count .bookings "booking"} and {.blocks} block(s) keep their rooms, and staff can change them here.

  change:
    added: added {.what}
    removed: removed {.what}
    changed: "changed {.what}: {.how}"
    sectionRemoved: removed
    newURL: has a new url
    feed: a feed of {.subject}
    order: the order changed
    keyRemoved: "{.key} removed"
    keyChanged: "{.key} changed"
    keySet: "{.key} set to {.to}"
    keyFromTo: "{.key} from {.from} to {.to}"
