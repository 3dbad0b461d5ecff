# Findings of the checklist that the desk has no words of its own for. Each follows its topic, and gets a full stop.
checklist:
  twilioWorks: Twilio accepts the account; nothing was sent
  modelWorks: it answers the concierge's request
  searchWorks: Tavily answers
  notHTTPS: "{.url} is not HTTPS, so guests' details travel unencrypted, and ChatGPT and Claude refuse it"
  sharedProxy: all guests will share your proxy's address and its rate limits. Name it in GAUVENDI_TRUSTED_PROXIES
  noLimits: GAUVENDI_RATE_LIMITS is off, so nothing slows down someone who guesses confirmation numbers
  unreachable: "{.url} does not answer from here: {.why}"
  notReady: "the server at {.url} is not ready: {.why}"
  wrongAnswer: "{.url}/readyz answers HTTP {.status}. Check that the adapter runs, and that the proxy points at it"
  openFile: every user of this machine may read {.path}, which holds {.holds}. Close it with `chmod 600 {.path}`
  noServer: none is running on this database, so no mail goes out and no feed is read. Start gauvendi-adapter
  otherSettings: it is running with other settings for mail, SMS or payment than these. Restart it if you have changed them
  demoUnlisted: the demo cannot be listed; with your own hotel, this says what their forms still need
  squareLogo: ChatGPT's asks for a square logo, and yours is {.width} by {.height}
  challenge: ChatGPT's form gives you a token that proves the address is yours. Put it in GAUVENDI_OPENAI_CHALLENGE
  challengeUnserved: "{.url} does not give the token in GAUVENDI_OPENAI_CHALLENGE. Restart the adapter, and let your proxy pass that path"
  listable: the hotel file and the settings have what both forms ask for{if .longName}, but you must shorten the name for ChatGPT's, to 30 characters{end}. Neither directory promises a listing
  needAddress: both need a public https:// address. Enter yours under Connections
  needEmail: both ask for a contact for support. Add an email address to your hotel's details
  needPrivacy: both ask for a privacy notice. Add its link or its text to your hotel's details
  needLogo: both ask for a logo. Add a square one to your hotel's details
  needTerms: ChatGPT's asks for your terms. Add their link or their text to your hotel's details
  needWebsite: ChatGPT's asks for your website. Add it to your hotel's details
  needCity: assistants are not told which town the hotel is in. Add it to your hotel's details
  unnamedServices: your privacy notice does not name {list .services}, which this server sends data to
  unnamedPeriod: 'your privacy notice does not seem to say that guests are erased after {count .months "month"}'
  wrongConnection: "it does not work{with .why}: {.}{end}. Check what you have entered under Connections"
  deadKey: the key to {.manager} does not work, so its new bookings may be missing here. Make a new invite code there, and connect again
  typeGone: "{.kind} is paired with a room type that {.manager} does not have, so it cannot be booked. Pair it again"
  guestsDetails: guests' details
  keys: your keys
  noHotel: no hotel is saved yet. The set-up guide makes one
  faults: "{.database} has {.faults} fault(s), which `gauvendi-core check` lists. The first: {.first}"
  unreadable: "{.source} cannot be read, so its nights may be sold twice: {.why}"
  unread: "{.source}: {.why}, so its nights may be sold twice"
  read: "{.source} lists {.stays} coming stay(s)"
  jobsGaveUp: "{.jobs} gave up; `gauvendi-core check` lists them"
  overbooked: "Overbooked: {.what}"
  backlog: "{.events} event(s) have not reached the hotel's PMS: {.why}"
  pinnedDate: GAUVENDI_TODAY pins it to {.day}, so arrivals and cancellation deadlines ignore the real date
  privateFeeds: with GAUVENDI_ALLOW_PRIVATE_FEEDS, a feed may travel unencrypted, or redirect into your own network
  keyOpens: the key opens {.property} in {.manager}
  unwritable: "no booking can be stored: {.why}"
  lowSpace: its disk has only {.megabytes} MB left, and bookings stop when it is full
  lateMail: "the running server has not sent {.messages} mail or text message(s), so holds may run out unconfirmed: {.why}"
