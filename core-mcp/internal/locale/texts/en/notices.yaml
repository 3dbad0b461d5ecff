# Mail that tells the hotel of trouble. The checklist shows some of it too.
notice:
  copiesSubject: Some bookings and changes are not mailed to you
  copies: "Unusually many bookings, changes or cancellations are coming from one place. For up to an hour you are not mailed about each of them.\n\nAll are valid. Please look at the latest bookings on your desk now, and again in an hour. The first one left out concerns {.number}.\n"
  smsSubject: Some text messages were not sent
  sms: "Unusually many text messages have been asked for in one day, so some are left out to protect your bill and the phones' owners.\n\nBookings and mail to guests go on as usual. The first one left out concerns {.number}.\n"
  ownSystem: the hotel's PMS
  feed: "{.name} for {with .room}room {.}{else}room type {.kind}{end}"
  pushRefusedSubject: The hotel's PMS refused a booking
  pushed: "{.event} for booking {.number}"
  pushRefused: The hotel's PMS refused {.what} {.times} times ({.why}). Enter it there by hand.
  pushWaitsSubject: Bookings are not reaching the hotel's PMS
  pushWaits: "The hotel's PMS has not taken {.what}: {.why}. This and later bookings wait, and are sent in order once it answers."
  rivals: "{.rival} and {.channel} each have a guest in room {.room} from {.stay}, and only that one room is blocked here. Give one of the guests another room there, or block one for them here."
  overlap: "{.channel} lists two stays at once in room {.room} from {.stay}, and only that one room is blocked here. Give one of the guests another room there, or block one for them here. If the calendar covers several rooms, use one for each room."
  overlapSubject: Stays overlap in {.channel}
  unreadSubject: Cannot read {.source}
  unread: "{.source} FAILED, and nothing was freed: {.why}. Until it can be read again, new bookings made there do not close their nights here."
  clashSubject: Room {.room} is booked twice
  echo: Room {.room} is closed in {.channel} from {.stay}, probably because of our own booking {range $i, $_ := .numbers}{if $i} and {end}{.}{end}.
  clash: Room {.room} is taken in {.channel} from {.stay}, and also by our booking {range $i, $_ := .numbers}{if $i} and {end}{.}{end}. That guest could not be moved to another room of the same type. Move one of the two guests to another room, or cancel one of the bookings.
  kindEcho: "{.kind} is closed in {.channel} from {.stay}, probably because our own calendar says that it is sold out."
  taken: "{.channel} has taken a room of the type {.kind} from {.stay}{with .number} (booking {.}){end}"
  split: "{.taken}. Each night is blocked for it, but no one room is free for them all, so the guest would have to change rooms. Unpin or move a booking that is in the way."
  overbooked: "{.taken}, but every such room is taken from {range $i, $_ := .lacks}{if $i} and from {end}{.}{end}. Move one of the hotel's own guests to another room type, lift a block, or change the stay at {.channel}. It gets the nights as soon as they are free."
  overbookedSubject: "{.kind} is overbooked"
  moreOverbooked: There are {.more} more. `gauvendi-core sync` lists them all.
  noLinkSubject: No payment link for booking {.number}
  noLink: "The guest of booking {.number} {if .held}cannot pay, so the booking will expire unless you confirm it yourself{else}could not pay, and the booking has expired{end}.\n\n{.why}\n"
  unexpectedSubject: Unexpected payment for booking {.number}
  unexpected: "Stripe reports a payment ({.payment}) for booking {.number} that is not the {.amount} asked for. It has not been counted. Please look at it in Stripe's dashboard.\n"
  refundNotedSubject: Your refund of booking {.number} is noted
  refundNoted: "{.amount} was refunded in Stripe's dashboard. A refund changes no price and no fee, so booking {.number} now shows that the guest owes {.balance}.\n\nIf they are to pay less, change the stay's price or waive the fee. Do not record this refund on your desk: it is counted already.\n"
  refundWaitsSubject: The refund of booking {.number} is not made yet
  refundWaits: "The guest of booking {.number} is owed {.amount}, but {.why}.\n\nOpen payment {.payment} in Stripe's dashboard. Do not pay it by hand while it waits there.\n"
  notChargedSubject: The fee of booking {.number} was not charged
  notCharged: "{.amount} could not be charged to the card of booking {.number}: {.why}.\n\nThe fee is still owed, and the booking is on your desk's list until it is paid.\n"
  refundByHandSubject: Please refund booking {.number} yourself
  refundByHand: "The guest of booking {.number} is owed {.amount}, which could not be sent back.\n\n{.why}\n\nPay it back in another way, and record that on your desk as a refund. One that you make in Stripe's dashboard is noted by itself.\n"
  refundFailedSubject: A refund of booking {.number} has failed
  refundFailed: "{.amount} could not be sent back to the guest of booking {.number}, so it counts as paid again.\n\n{.why}\n"
  subject: "{with .number}booking {.}{else}block {.block}{end}"
  refusesSubject: The channel manager refuses {.subject}
  refuses: "The channel manager refuses {.subject} as it now is: {.reply}."
  unsent: "Not yet sent to the channel manager{with .why}, because {.}{end}: {join .subjects}{with .more} and {.} more{end}."
  fixThere: The portals may show the wrong number of free rooms for its nights. Fix the cause there, such as a room type that no longer exists. It is tried again at least every hour, and at once by gauvendi-core sync.
  onceItAnswers: "They go out by themselves once it answers. Until then the portals do not know of them: if that lasts, close the last free rooms there."
  whileItRuns: They go out by themselves while the server runs, as fast as the account's allowance of calls permits. Without a server, run gauvendi-core sync.
  unsentSubject: Bookings are not reaching the channel manager
  noneConfirmed: No new booking is confirmed meanwhile.
  stillConfirmed: New bookings are still confirmed, as you have chosen, so a room can be sold twice.
  rejectedSubject: The channel manager turned a guest away
  rejected: "The channel manager refused booking {.number}, or a change to it, though it does not show the room as taken: {.reply}. That guest was turned away, and others may be. Look there for the cause, such as a minimum stay or a room type that no longer exists."
  stale: "Bookings from {.manager} may be missing here: {.why}. Run `gauvendi-core sync`, and check that the hotel's server runs."
  moreAlike: "{.trouble} There are {.more} more like this, which show once these are settled."
  everyMinute: It is tried again every minute. Until then, look there for new bookings.
  newCode: Make a new invite code in {.manager}, and run `gauvendi-core connect --invite-code CODE`.
  moreCredits: "That passes within 5 minutes. If it keeps happening, another app is using the account's credits: ask {.manager} for more."
  outOfStep: "{.manager} is out of step: {.why}. Its new bookings may be missing here; those that it last listed keep their rooms. {.advice}"
  outOfStepSubject: "{.manager} cannot be read"
  lastPrices: Rooms sell at the prices that were last read.
  unpriced: Until there are, {.kinds} cannot be booked.
  oldPrices: "{.manager}'s prices are not up to date here: {.why}. {.effect} Run `gauvendi-core sync`, or set channelManager > prices to ours."
  doubted: "{.manager}'s list of bookings looks wrong: {.why}. Look in {.manager}, and run `gauvendi-core sync`. If the list is right, add `--confirm-empty beds24`."
  doubtedSubject: "{.manager}'s list of bookings looks wrong"
  place: "{with .kind}{.}{else}room type {.type}{end}, {.stay}"
  altered: "{with .number}Booking {.}{else}Block {.block}{end} ({.place}) was changed in {.manager}, where it is number {.theirs}: {.why}. Nights that it gave up there can be sold twice. {if .number}The guest has not been told. Put it back there and make any change here, or cancel it here.{else}Put it back there and make any change here, or lift it here.{end}"
  alteredSubject: One of your own bookings or blocks was changed in {.manager}
  stray: Number {.theirs} in {.manager} ({.stay}) has our mark, but no booking or block here goes with it. It was copied or revived there, or a backup was restored here. Its nights are blocked. Cancel it there and, if the guest is coming, enter a new booking.
  unstored: "Number {.theirs} in {.manager} ({.stay}) could not be stored as it is there: {.why} Correct it there, or block a room for it here."
  currency: "{.manager} has another currency: {.why}. Amounts are not converted, so the prices of bookings are wrong on the other side. Use one currency."
  unmapped: "{.manager}'s room type {.type} ({.name}) is not mapped, so its bookings take no room here: {.why}. If you sell those rooms here, add it to channelManager > rooms in the hotel file; if not, to channelManager > notSoldHere."
  countsApart: "{.manager} has a different number of rooms of {.kind} (its room type {.type}): {.why}. With more there, the portals can overbook you; with fewer, your last rooms cannot be booked here. Make the two agree."
  typeGone: "{.manager} has no room type {.type}, which the hotel file gives for {.kind}, so that cannot be booked. `gauvendi-core connect` lists its room types; correct channelManager > rooms."
  bypassed: "{.manager} is not told of the nights that {.channel} takes here, so its portals can sell them again; and a stay that both list takes two rooms. {.advice}"
  connectFeed: Connect that channel or its calendar to {.manager}, and take it out of feeds in the hotel file.
  enterThere: Have it enter those stays in {.manager}, and leave them out of the inventory that it lists here.
