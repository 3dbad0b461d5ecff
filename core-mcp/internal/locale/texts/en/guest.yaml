# What stands in a refusal for a time, a status, a guarantee or an argument's name. English refusals keep those as tools take them.
guest:
  time: "{.day} at {.time}"
  failure: "{if .timeout}The request took too long.{else}Something went wrong.{end} Please try again, or contact the hotel."
  status:
    confirmed: confirmed
    pending: on hold
    scheduled: scheduled
    cancelled: cancelled
    expired: expired
  guarantee:
    none: no guarantee
    email: email
    card: card
    transfer: bank transfer
    payment: payment
  field:
    arrival: arrival
    departure: departure
    firstName: first name
    lastName: last name
    email: email
    phone: phone
    specialRequests: special requests
    numberOfAdults: number of adults
    numberOfChildren: number of children
    childAges: children's ages
    numberOfRooms: number of rooms
    nights: nights
    promoCode: promotion code
    confirmationNumber: booking number
    question: question
    maxTotalPrice: highest total

language:
  name: English
  label: Language
