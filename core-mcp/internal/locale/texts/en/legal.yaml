# The terms, the privacy notice and the legal notice, where the hotel has no text of its own
legal:
  title:
    terms: Booking terms
    privacy: Privacy notice
    legal: Legal notice
  byBooking: By booking you accept the hotel's terms.
  bookingPage: Book a room
  website: Our website
  superseded: These are earlier terms. They hold for the bookings that were made under them.
  operator: "This booking service is run by:"
  conditions:
    intro: These are the conditions on which {.hotel} takes bookings here. The summary that you see before you book, and your confirmation, give the exact dates and amounts for your stay.
    prices: Prices
    total: Prices are in {.currency}. The total that you confirm includes all taxes and compulsory charges.
    payment: Confirming and paying
    due: "{if .ahead}{.percent}% of the price is due on booking, and whatever is left on arrival{else}Unless your summary says otherwise, the price is due on arrival{end}."
    cancelling: Cancelling
    stay: Your stay
    times: Check-in is from {.checkIn}, and check-out by {.checkOut}.
    seasons: Seasons
    contact: Contact
  data:
    intro: This page says what the booking system of {.hotel} stores about you, who receives it, and how long it is kept.
    responsible: Who is responsible
    groundsHeading: On what grounds
    grounds: We need your booking's details, and your messages, to make and fulfil our contract with you. We keep records of payments because the law requires it. We limit misuse and count searches in our legitimate interest in running the service.
    choicesHeading: Your choices
    choices: You can open your booking with its number and your email address, and correct your details there while it can be changed. To get a copy of your data or have it erased, contact us{with .contact} ({.}){end}.
    rights: You may also ask us to restrict the use of your data or to hand it over, object to its use, and complain to your data protection authority.
  stored:
    heading: What we store, and why
    booking: "Your booking, to hold your room and write to you about it: your name, email address and phone number{if .phoneOptional} if you give one{end}, your language, dates and room, the number of guests and children's ages, your requests, our staff's notes, the terms that you accepted, and where you booked. If you signed in, also your account's identifier."
    identity: If you book in our chat, your {if .document}identity document's number{if .gender} and your {end}{end}{if .gender}gender{end}, for registering you as a guest.
    money: What you owe, have paid and were refunded, for our accounts. We never store a card's number.
    messages: What you write in our chat, and questions that you send us with your email address, to answer you.
    address: Your IP address, email address, phone number and the identifier that an assistant gives you, in scrambled form, to limit misuse.
    searches: Counts of searches, and of the dates and wishes that we could not meet, to improve what we offer. They do not say who searched. With a booking we note which way it came, such as through an assistant or our own page, for our statistics.
    browser: We set no cookie for guests, and track nobody. Your browser's tab remembers your chat, and a booking that is being sent, so that a reload loses neither. It also remembers which assistant's link brought you here. Your browser keeps the language that you choose.
  sent:
    heading: Who receives it
    staff: Our staff, and the services that host this system or that they work with.
    assistant: If you use an assistant such as ChatGPT or Claude, it gets our answers, with your booking. Its own privacy policy applies to that conversation.
    mail: Our email provider, which delivers the messages about your booking.
    sms: Twilio, which gets your phone number and the text messages about your booking.
    stripe: Stripe, if you pay or save a card online. We tell it the booking's number and the amount; you give it your card and contact details yourself.
    manager: Beds24, our channel manager, which gets your booking with your name, contact details and requests, so that no other site sells your room. If you book on another site, we get your booking from Beds24.
    pms: Our hotel management system, which gets your booking with your name, contact details and requests.
    calendars: Other booking sites, which learn only which nights are taken.
    model: "{with .provider}{.}{else}The provider of a language model{end}, which may get the latest messages of our chat to help answer them. We first remove the names and contact details that we recognise."
    web: Tavily, a web search, which gets what you ask our chat about the area, without your details.
    pictures: The sites that host some of our pictures, which see your IP address when your browser loads them.
  kept:
    heading: How long we keep it
    booking: "Your details in a booking: {with .months}{count . \"month\"} after the day of departure, or longer while we owe you money{if $.cards} or may still charge your card{end}{else}until you ask us to erase them, or we do so ourselves{end}. Dates, rooms and amounts then stay, without your name."
    card: "A card saved at Stripe: until {.days} days after your departure, or up to {.longest} days while a fee is unpaid."
    messages: "A chat: {.chatDays} days after its last message. A question: {.questionDays} days."
    address: "Scrambled addresses and identifiers: two days, or for as long as your booking is unconfirmed or on the waiting list."
    searches: "Dates and wishes that we could not meet: {.days} days."
    copies: Erasing does not reach our backups, messages already sent, or what the recipients above keep.
