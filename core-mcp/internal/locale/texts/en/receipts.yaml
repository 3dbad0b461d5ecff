# What a booking's history says under the name of each write.
receipt:
  cardSaved: the guest saved a card
  cardForgotten: the saved card can no longer be charged
  cardLink: link to save a card
  payLink: payment link for {.amount}
  linkEnded: the payment failed or its link ran out
  refundWaits: "{.amount} not sent back yet: {.why}"
  refundSent: "{.amount} sent back"
  chargeOrdered: "{.amount} of the fee, to the saved card"
  chargeFailed: "{.amount} not charged: {.why}"
  managerAnswered: "the channel manager answered: {.reply}"
  guarantee: "{.guarantee}"
  method: "{.method}"
  presence: guest {.presence}
  total: total {.total}
  instant: '{.time.Format "2006-01-02T15:04:05Z07:00"}'
  scheduled: "{.booked}; at most {.max}"
  note: "{if .removed}private note removed{else}new private note{end}"
  marked: '{if .reinstated}no-show and its fee undone; {end}{say "receipt.presence" .}'
  heldForTransfer: held for a transfer until {.until}
  asked: asked for {.amount}, due by {.day}
  cancelled: "{with .only}room {.} only; {end}{if .waived}fee waived{else}fee {.fee}{end}{with .refund}; refund {.}{end}"
  waived: fee of {.fee} waived{with .refund}; refund {.}{end}
  secured: 'the wait for the channel manager is over; held for the guest''s {say "receipt.guarantee" .} until {.until}'
  waitsAgain: got no room at the channel manager, and waits again
  confirmedAfterWait: confirmed after the wait for the channel manager
  confirmedByMoney: "{.money}, which confirms the booking"
  confirmed: 'confirmed {if .without}without the guest''s{else}by{end} {say "receipt.guarantee" .}{with .amount} of {.}{end}'
  received: "from {.channel}: {.booked}"
  revised: "at {.channel}: {.booked}"
  withdrawn: cancelled at {.channel}
  seated: room {.room} has come free for it
  yielded: gave way while pending to a stay that another channel had sold
  rejected: "not made: the channel manager refused it, though it seems to have the room"
  notHad: "not made: the channel manager {if .declined}has no room for it{else}did not answer in time{end}"
  ranOut: ran out while {.status}
  madeWay: from room {.from} to room {.to}, to make room for another stay
  placed: "{if .moved}from room {.from} to {end}room {.to}{with .night} from the night of {.}{end}{if .pinned}, pinned{else if .wasPinned}, no longer pinned{end}"
  money: '{.amount} {if .undone}not {end}{.kind} ({say "receipt.method" .})'
  erased: the guest's personal data
  disconnected: "{.manager} is disconnected, so {.number} is changed here from now on"
  changeWaits: a change to {.stay}, total {.total}, waits for the channel manager
  changeWithdrawn: the guest withdrew the pending change
  changeDropped: "the pending change was not made: {.answer}"
