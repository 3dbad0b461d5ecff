# The adapter's built-in manifest. To change a limit or a status text, save a copy
# (gauvendi-adapter --print-manifest) and start with --manifest FILE.
name: gauvendi-hotel
site: hotel

children:
  guest:
    command: gauvendi-core
    args: [--toolsets, guest]
    env: ["*"]
    checksCaller: true
    required: true
    readyResource: gauvendi://ready
    introductionResource: gauvendi://introduction
  service:
    audience: routes
    command: gauvendi-core
    args: [--toolsets, service]
    env: ["*"]
    required: true
    readyResource: gauvendi://ready
  staff:
    audience: staff
    command: gauvendi-core
    args: [--toolsets, staff]
    env: ["*"]
    required: true
    readyResource: gauvendi://ready
    introductionResource: gauvendi://introduction
    timeout: 60s

widgets:
  gauvendi-recommendations:
    description: Interactive hotel stay recommendations
    redirectDomains: ["https://checkout.stripe.com"]
  gauvendi-places:
    description: Places near the hotel
    redirectDomains: ["https://www.openstreetmap.org"]

# A host shows "invoked" after a rehearsal too, so it must not claim that anything was done.
tools:
  find_stay_options:
    widget: gauvendi-recommendations
    invoking: Finding the perfect stay for you...
    invoked: Here are your personalized options
    limits: [searches]
  find_dates:
    widget: gauvendi-recommendations
    invoking: Comparing the dates...
    invoked: Here are the dates
    limits: [searches]
  create_booking:
    widget: gauvendi-recommendations
    invoking: Working on your booking...
    invoked: Here are the details
    signIn: true
    limits: [bookings]
  schedule_booking:
    widget: gauvendi-recommendations
    invoking: Working on your request...
    invoked: Here are the details
    signIn: true
    limits: [bookings]
  get_booking:
    widget: gauvendi-recommendations
    invoking: Looking up your booking...
    invoked: Here are the details
    limits: [lookups]
  modify_booking:
    widget: gauvendi-recommendations
    invoking: Checking the change...
    invoked: Here are the details
    limits: [lookups]
  cancel_booking:
    widget: gauvendi-recommendations
    invoking: Checking the cancellation terms...
    invoked: Here are the details
    limits: [lookups]
  list_my_bookings:
    invoking: Looking up your bookings...
    invoked: Here are your bookings
    signIn: true
  get_hotel_info:
    invoking: Reading about the hotel...
    invoked: Here is the hotel
  ask_hotel:
    invoking: Preparing your question...
    invoked: Here is your question
  resend_confirmation:
    invoking: Looking for your bookings...
    invoked: Here is what to expect
  search_businesses:
    widget: gauvendi-places
    invoking: Looking around the hotel...
    invoked: Here is what is nearby
    timeout: 30s
    limits: [places]
  get_picture:
    visibility: [app]

  chat:
    child: service
    timeout: 60s
    limits: [chat, bookings]
  get_conversation:
    child: service
    limits: [lookups]
  open_booking_link:
    child: service
    limits: [lookups]
  confirm_booking_link:
    child: service
    limits: [lookups]
  follow_payment_link:
    child: service
    timeout: 20s
    limits: [lookups, payments]

# /mcp/search: guests search in the chat, and book on the hotel's own page.
sets:
  search: [find_stay_options, find_dates, get_hotel_info, search_businesses, get_picture]

limits:
  searches: { perUser: 10, every: 1m }
  bookings: { perUser: 5, perAddress: 100, every: 1h, counts: spent }
  lookups: { perUser: 10, perAddress: 100, every: 15m, counts: notFound }
  places: { perUser: 30, perAddress: 300, every: 1m }
  payments: { perUser: 30, every: 1m }
  chat: { perUser: 30, every: 1m }

flood: { perAddress: 1200, every: 1m }
