# Faults and notes of a spreadsheet's import. A fault follows its row and column. The English also names the command's flags.
table:
  rows: "{if .several}rows{else}row{end} {.rows}"
  some: "{join .items}{with .more} and {.} more{end}"
  noDate: is not a date; write it like 2027-12-24
  noSuchDate: is not a day of the calendar
  dayOrMonth: could have the day or the month first
  notBetween: is not between {.min} and {.max}
  inRow: "{.cell} in row {.row}"
  otherOrder: "{.cell} has day and month the other way round than {.other}; write all dates the same way"
  dotted: Dates with dots were read as day.month.year.
  cancelledInCell: 'a cell says that this stay is cancelled, but no status does; write cancelled or confirmed in a column "status"'
  noStatus: "{.cell} is not a status; write confirmed or cancelled"
  unreadColumns: "Columns that were not read: {.columns}."
  whosePrice: it is not clear whose price this is
  maybePerGuest: "{.cell} may mean that the prices are for each guest"
  weeks: "{.row} speaks of weeks"
  nightOrAll: this could be the price of one night or of them all
  perGuest: this may be a price for each guest
  readPerRoom: The column {.column} was read as the price of the whole room for any night. If it is for each guest, add --per person.
  noUnit: "{.cell} is not a unit; write night, week, person or person per week"
  zeroPrice: a price of 0 would give the room away; to close these nights, use stopSell in the hotel file
  differentRooms: this column and the row's own cell name different rooms
  sameNights: column {.column} prices the same nights; leave one of the two out
  unreadClosed: this is not read, so the nights that it closes would be on sale. Close them with stopSell in the hotel file
  unreadPerson: this is not read, but may say that prices are by the person
  unreadSomeNights: 'this is not read, but looks like a price for some nights only. Give those rows of their own, with dates or a column "days"'
  unreadKindPrice: this is not read, but looks like a price. If it is one room type's, such as that of {.kind}, name the room type
  tooManyCells: it has more cells than the header; put quotation marks around any value that holds a {.separator}
  passedOver: 'Passed over {count .number "row"} {.what}: {.rows}.'
  withRemark: with a title or a remark
  withSums: with sums
  withHeadings: with the headings again
  noSheet: the workbook has no sheet {.sheet}; it has {.sheets}
  whichSheet: "several sheets could be meant: {.sheets}"
  emptyFile: the file is empty
  tooManyBooked: the table has more than {.max} booked rooms; split it into several
  otherNote: the booking that starts in row {.row} has another note; write it in one of its rows, or the same in each
  badEarlier: "{.cell} is not a room and the day on which the guest left it, like 11 until 2027-12-24"
  noRoomNumber: "{.cell} is not a room's number"
  noSuchDay: "{.cell} is not a day of the calendar"
  badLeaving: the day of leaving room {.room} must be after {.after} and before the departure, {.departure}
  followsItself: room {.room} follows itself; keep only the later day
  presentRoom: a guest who has changed rooms needs the number of the present one in the column room
  ownRoom: room {.room} is the row's own; name only the rooms before it
  moveToCome: "{.day} is still to come; for a move that is planned, write a row for each room"
  sharedNight: the night of {.night} is both the last of row {.first} and the first of row {.second}
  laterWins: 'As in any export, "to" is the last night. So {.shared}, and the later row wins.'
  twins: 'this is not read, and without it {.rows} give two prices for the same nights, of which the later would win{if .byGuests}. Prices by the number of guests go in one row, under "1 person", "2 persons" and so on{end}'
  namesNoRoom: 'Row {.row} names no room, so it does not apply to rooms with a rate of their own, such as {.kind}. Name them in a column "rooms" if it should.'
  roomRateUnit: a room's own rate is for the whole room and one night. A table of rates can hold prices by the person or the week
  totalUnit: a total is for the whole room and stay
  rateUnit: a table has prices by the night or the week; write any other in the hotel file
  wrongUnit: the {.field} cannot be in this unit
  needNumber: the room's number
  needCapacity: how many guests a room sleeps
  needRoom: which room or room type is booked
  needArrival: the day of arrival
  needDeparture: the day of departure
  needFirstNight: the first night
  needLastNight: the last night
  needPrice: the price
  noColumn: no column says {.what}{.hints}. Add such a column
  takenAs: "({.heading} is the {.field})"
  roomOrCount: which room is booked, or how many
  departureOrNight: the day of departure, or the night before it
  either: this could be {.what}
  thisOrThat: this or column {.column} could be the {.field}
  unknownHeading: "--column names {.heading}, but this row, taken for the header, has {.headings}"
  chosenTwice: "--column makes both this and column {.column} the {.field}"
  unreadSeason: this is not read, but looks like a season's price, which belongs in a table of rates
  unreadPrice: this is not read, but looks like a price
  tooManyRooms: the table has more than {.max} rooms
  roomTwice: room {.room} is in row {.row} too
  noRooms: the table has a header but no rooms, and a hotel needs at least one
  stillNamed: the table has no {if .kind}rooms of the type{else}room{end} {.name}, which the hotel file names under {.section}. Keep it in the table, or first take it out of the hotel file
  zeroRate: a rate of 0 would give the room away; leave the cell empty if its price comes from the rates
  kindDiffers: row {.row} has this room type's id too, but another name, capacity, rate, description or features; make them alike, or empty this cell
  oneKind: 'Rooms that differ only in {.columns} became one room type. If guests choose by that, add --column "HEADING=feature".'
  noWholeNumber: "{.cell} is not a whole number from {.min} to {.max}"
  badParties: "{.cell} must give each number of adults once, like 1: 110 | 2: 160"
  noPackage: "{.cell} is not one of the packages in the hotel file: {.choices}"
  referenceTaken: the reference {.reference} is already that of booking {.number}, with another guest and another stay; give this row another
  empty: it is empty
  tooLong: it is longer than {.max} characters
  invisible: "{.cell} holds invisible control characters; type it again"
  errorCell: "{.cell} is a spreadsheet's error, not a value"
  notesTooLong: the notes of this booking are together longer than {.max} characters
  payout: The column {.column} was taken for the total. It is what the portal pays out, which is less than the guest paid.
  pending: "Pending bookings count as confirmed, so that their rooms are not sold again: {.rows}."
  sharedTotal: "Several rooms in a row share its total evenly, and its guests by their beds: {.rows}."
  crowded: "More guests than the room sleeps: {.rows}."
  miscounted: "The number of nights does not fit the dates, which were followed: {.rows}."
  unpaid: "No payment was entered where the table does not say how much was paid: {.rows}."
  unpriced: "Without a total, a new booking gets the hotel's own price: {.rows}."
  strangeCodes: "The hotel file has no offer with this promo code, so the code is not taken over: {.rows}."
  eachOrAll: this could be the price of each room or of all; write a row for each
  merged: the cell is merged with the one above, so it could be the price of each room or of all; give each row its own
  totalTooLarge: the total is too large
  lostDigits: "{.cell} has lost digits in a spreadsheet; format the column as text and enter it again"
  noEmail: "{.cell} is not one email address; correct it or empty the cell"
  yesOrNo: "{.cell} is neither yes nor no"
  beforeFirstNight: "{.day} is before the first night, {.first}"
  notAfterArrival: "{.day} is not after the arrival, {.arrival}"
  stayTooLong: "{.day} is more than {.max} nights after the arrival, {.arrival}"
  noAge: "{.cell} is not an age from 0 to {.max}"
  tooManyAges: it has more ages than the row has children
  noTime: "{.cell} is not a time like 2027-12-24T18:30:00Z"
  noAmount: is not an amount; write it like 1234.50
  whichMark: could have a decimal mark or a thousands mark
  otherCurrency: is not in the hotel's currency, {.currency}
  tooLarge: is too large
  decimals: has more decimals than the {.digits} of {.currency}
  notConverted: the hotel's currency is {.currency}, and amounts are not converted
  strangeCurrency: "{.cell} is not the hotel's currency, {.currency}, and amounts are not converted"
  noTick: "{.cell} is neither yes nor no; write x or yes, or leave it empty"
  noFeature: "{.cell} is not the name of a feature; separate features with commas"
  tooManyFeatures: a hotel can have at most {.max} features
  newFeatures: "New features: {.features}. Mark in the hotel file any that a guest cannot do without, such as wheelchair access, as essential."
  unreadCancelled: this is not read, but says of a stay that it is cancelled
  unreadWhichCancelled: this is not read, but may say which stays are cancelled
  unreadStatus: this is not read, but looks like a status, and a cancelled stay would count as confirmed
  unreadRooms: this is not read, but names rooms, which would stay on sale. Write all of a row's rooms in one cell, like 3, 4
  unreadRoomCount: this is not read, but may say how many rooms are booked
  unreadReference: this is not read, but looks like a reference, without which a stay that has changed would be imported twice
  unreadHigher: this is not read, but is more than {.column}, which would be taken for the total
  byThePerson: this is a price by the person, and a booking needs the total of its stay, in a column of its own
  unreadAmount: this is not read, but looks like an amount
  noRoom: the room is empty
  ambiguousKind: "{.kinds} room types are called {.cell}; write a room's number, or a room type's id such as {.example}"
  tooManyInRow: a row can have at most {.max} rooms
  countedOtherwise: the row counts {.counted} rooms, but names {.named}; name each, with commas
  datesAcross: 'the dates run across the top, and each needs a row. Turn the table (copy it, then Paste Special, Transpose), and write "dates" above the dates'
  tooManyRates: the table has more than {.max} rates
  refusesShorter: this would refuse shorter stays
  noRates: 'the table has a header but no rates; to remove every rate, import a hotel file with "rates: []"'
  gaps: "A room type whose cell is empty keeps the price that it has otherwise, and is not closed: {.rows}."
  weekly: Prices by the week are for whole weeks. Other nights cost their nightly price, and without one are not for sale.
  personal: 'Prices by the person are paid by each guest, children too, unless "guests" in the hotel file says otherwise.'
  replacesMinimums: The column {.column} replaces the hotel file's minimum stays.
  noPeriod: "{.cell} is not two dates; write them like 2027-07-01 to 2027-08-31"
  notAfterFirstNight: "{.day} is not after the first night, {.first}"
  priceAndPercent: a row has a price or a percent, not both
  noPrice: the price is empty
  noPercent: "{.cell} is not a percent from {.min} to {.max}"
  noWeekdays: '{.cell} is not a list of nights of the week; name them like "fri, sat" or "mon-thu"'
  partOfKind: room {.room} is not listed, but is sold at one price with the other rooms of {.kind}; write {.id} for all of them
  unknownRoom: "{.cell} is neither a room's number nor a room type, such as {join .kinds}"
  leftAlone: "Left as they are here, although the table says otherwise, because they were made or changed here: {.rows}. Change them at the front desk."
  unlisted: "Imported earlier, not in this table, and still holding a room: {.numbers}. Cancel any that are gone, with the status cancelled or at the front desk."
  written: 'row {.row}: {or .guest "no name"}, {.place}{with .more} and {count . "moreRoom"}{end}, {.stay}, {.total}{with .paid} ({.} paid){end}, {.status}'
  fewerRooms: booking {.number} has {.has} rooms, and the table lists {.listed}; keep a row for each, with the status cancelled if it was
  overlap: this stay in room {.room} ({.stay}) overlaps that of row {.row} ({.other})
  moved: 'To fit everyone in, {count .moves "booking"} changed to another room of the same type.'
  kindFull: no room of the type {.kind} is left from {.stay}; it overlaps {.rows}
  damaged: the file is not an .xlsx workbook, or is damaged; open it in your spreadsheet program and save it as .xlsx or CSV
  longText: the workbook has a text of more than {.mebibytes} MiB in one place; shorten it, or save the one sheet as CSV
  unpacksTooLarge: the workbook unpacks to more than {.mebibytes} MiB, or to more than {.times} times its size; save the one sheet as CSV, or split it
  openQuote: "row {.row}, column {.column}: a quotation mark opens here and is never closed"
  fileTooLarge: the file is larger than {.mebibytes} MiB; split it into several
  oldExcel: this is an old Excel file (.xls) or one with a password; save it as .xlsx or CSV, without a password
  pdf: this is a PDF, not a table; save the table as .xlsx or CSV
  undecodable: "the file's text cannot be decoded: {.cause}"
  damagedLetters: 'line {.line} has letters that do not exist in the file''s encoding; save it again as "CSV UTF-8"'
  foreignLetters: 'line {.line} has letters that seem to be neither UTF-8 nor Windows-1252; save the file as "CSV UTF-8", or name its encoding, as in --encoding windows-1251'
  tooManyRows: the table has more than {.rows} rows or {.cells} cells; split it into several
  tooWide: row {.row} has more than {.max} columns
  place: row {.row}{with .column}, column {.}{end}
