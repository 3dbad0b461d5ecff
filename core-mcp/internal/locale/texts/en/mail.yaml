# Mail and SMS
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
    not_changed: We could not change your booking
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
  notChanged: >-
    {if .declined}We are sorry: what you asked for had just been sold elsewhere.{else if .rejected}We are sorry: we could not make the change as you agreed to it.{else}We are sorry: we could not make sure in time that the room is free for your change.{end}
    Your booking stands as it was. You are welcome to ask again, or to contact us.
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
