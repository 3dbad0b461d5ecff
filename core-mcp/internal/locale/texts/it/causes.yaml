# Why something outside has failed. Each follows a colon or stands in quotation marks, so it is no whole sentence.
cause:
  tooLarge: la risposta supera {.mebibytes} MiB
  noName: il nome del server non si trova
  badCertificate: il certificato del server non è valido
  timeout: la risposta non è arrivata in tempo
  connectionRefused: il server rifiuta le connessioni
  cutShort: la risposta si è interrotta
  connectionFailed: la connessione al server non è riuscita
  notURL: l’indirizzo non è un indirizzo web; deve iniziare con https://
  plainHTTP: l’indirizzo, o uno a cui rimanda, non è cifrato; usi https://, oppure avvii con --allow-private-feeds
  privateNetwork: l’indirizzo, o uno a cui rimanda, è in una rete privata; se è voluto, avvii con --allow-private-feeds
  redirects: continua a rimandare ad altri indirizzi
  status: la risposta è stata HTTP {.status}
  detailed: "{.what}: {.cause}"
  period: dal {.from} al {.to}
  noMailer: la posta non è collegata
  noTexter: questo server non è configurato per gli SMS
  noLinks: l’e-mail richiede un link, ma manca l’indirizzo web
  senderRefused: il server di posta non accetta questo mittente
  mailUnwritten: "impossibile comporre l’e-mail: {.reply}"
  mailRefused: "il server di posta ha rifiutato l’e-mail: {.reply}"
  mailNotTaken: "il server di posta non ha preso in carico l’e-mail: {.reply}"
  noMailServer: nessuna connessione al server di posta (controlli server e porta)
  signInRefused: il server di posta ha rifiutato l’accesso (controlli utente e password)
  noMechanism: non offre né PLAIN né LOGIN
  noTwilio: "Twilio non è raggiungibile: {.cause}"
  twilioAnswered: "Twilio ha risposto HTTP {.status} con l’errore {.code}: {.reply}"
  unanswered: il server che deve riceverli non ha ancora risposto
  diskFull: il disco del database è pieno. Liberi spazio; le prenotazioni riprenderanno senza riavvio
  unwritable: impossibile scrivere nel database. Controlli che il disco abbia spazio e non sia in sola lettura o guasto
  noFolder: "impossibile creare la cartella {.folder}: {.cause}"
  oldCopyStays: "la nuova copia è fatta, ma non si riesce a eliminarne una vecchia: {.cause}"
  noCalendar: la risposta non è un calendario, ma forse una pagina di accesso o di errore; controlli l’indirizzo
  calendarCut: il calendario è incompleto
  calendarDamaged: il calendario è danneggiato
  event: l’evento {.number} del calendario {.cause}
  eventTooMany: supera il limite di {.max} eventi futuri
  eventDuration: ha una durata illeggibile
  eventBackwards: finisce prima di iniziare
  eventNoStart: non ha una data di inizio
  eventDate: ha una data illeggibile
  eventRule: si ripete con una regola che non si può seguire; inserisca le date una per una
  suddenlyEmpty: "l’elenco è improvvisamente vuoto, mentre aveva {.stays}; se è corretto, esegua: gauvendi-core sync --confirm-empty {.target}"
  noPMSSecret: manca PMS_SECRET, quindi le richieste non si possono firmare
  badAddress: l’indirizzo non è un indirizzo web
  noStays: 'la risposta non è JSON con un elenco "stays"'
  tooManyStays: l’elenco ha più di {.max} soggiorni
  badStay: il soggiorno {.number} della risposta deve avere una camera o una tipologia, e un arrivo prima della partenza, nel formato AAAA-MM-GG
  strangeRooms: nessuna delle sue camere, come {.example}, esiste nell’hotel
  notStored: "non è stato possibile salvarne il contenuto: {.why}"
  neverRead: non c’è ancora stata una lettura
  unreadForAnHour: nessuna lettura da oltre un’ora
  cardGone: Stripe non ha più la carta
  noPayment: la risposta di Stripe non contiene alcun pagamento
  noPage: la risposta di Stripe non contiene una pagina di pagamento
  needsApproval: la banca dell’ospite chiede la sua approvazione
  linkMailed: "{.why}, quindi gli è stato inviato un link di pagamento"
  cancelledAtStripe: il pagamento è stato annullato su Stripe
  declined: la carta è stata rifiutata ({.reason})
  noLongerDue: l’addebito è stato fermato, perché la penale o la carta erano cambiate
  cardNotFound: "una carta salvata non si potrebbe ritrovare: {.cause}"
  cardNotDeleted: "una carta salvata non si potrebbe eliminare: {.cause}"
  feeNotCharged: "una penale non si potrebbe addebitare: {.cause}"
  badStripeKey: Stripe non accetta la chiave segreta
  keyNotAllowed: "{.cause} per questa operazione: {.reply}"
  tooSmall: l’importo è troppo basso per Stripe
  noStripe: "Stripe non è raggiungibile: {.reply}"
  stripeAnswered: "Stripe ha risposto HTTP {.status}: {.reply}"
  wholeAmounts: Stripe accetta solo importi interi in {.currency}, non {.amount}
  noLinkToPay: "un ospite non riceverebbe il link per {if .card}salvare una carta{else}pagare {.amount}{end}: {.cause}"
  pageNotClosed: "una pagina di pagamento si può creare, ma non chiudere: {.cause}"
  undecided: "l’addebito è ancora in sospeso: {.why}"
  bankSilent: la banca non ha risposto
  noPayments: Stripe non è collegato
  stripeSilent: Stripe non ha ancora risposto, e la richiesta continua
  noPageInTime: Non è stato possibile creare una pagina di pagamento prima della scadenza
  refundFailed: Stripe segnala che il rimborso è fallito o è stato annullato.
  notThroughStripe: Il pagamento non è passato da Stripe.
  needsDetails: a Stripe servono altri dati dell’ospite, come le coordinate bancarie
  lowBalance: il saldo dell’hotel su Stripe è insufficiente
  pricesTooHigh: i prezzi sono così alti che una prenotazione potrebbe superare {.max}
  otherCurrency: i suoi prezzi sono in {.theirs}, e quelli dell’hotel in {.ours}
  typeLacking: nel calendario manca la tipologia di camera {.type}
  priceTooHigh: il prezzo della tipologia {.type} per il giorno {.day} supera {.max}
  noMappedType: non compare nessuna delle tipologie di camera abbinate
  tooManyLines: il calendario dà più di {.max} righe di prezzi e regole
  noKey: nessuna chiave funziona
  settingRefused: "{.cause}: il codice di invito o il token delle impostazioni è stato rifiutato"
  keyLapsed: "{.cause}: quella salvata è scaduta o è stata revocata"
  keyDenied: "{.cause}: a quella salvata manca un permesso ({.rights})"
  noCredits: la quota di chiamate dell’account è esaurita per ora
  listShifted: l’elenco continuava a cambiare durante la lettura
  listPartial: manca una parte dell’elenco
  listTooLong: l’elenco ha più di {.pages} pagine o {.entries} voci
  noSuchProperty: la chiave non dà accesso alla struttura {.property}
  noSuchBooking: lì non esiste la prenotazione {.number}
  tooManyAtOnce: non accetta tante prenotazioni insieme
  noInviteCode: "{.cause}: non è stato inserito un codice di invito"
  keyRenewing: la chiave è in corso di rinnovo
  keyNotStored: "non è ancora stato possibile salvare la chiave rinnovata: {.cause}"
  codeRefused: "{.cause}: il codice di invito è stato rifiutato. Un codice vale una volta sola, e per 24 ore"
  codeLacks: "{.cause}: al codice di invito manca {.scopes}. Ne crei un altro che lo includa"
  keyRefused: la chiave è stata rifiutata
  garbled: la risposta non corrisponde alla descrizione dell’API
  switchedOff: non viene chiamato, perché BEDS24_BASE_URL è su off
  bookingIncomplete: alla sua prenotazione {.number} manca la tipologia, una data o uno stato noto
  noSuchKind: l’hotel non ha la tipologia di camera {.kind}
  noSuchType: "{.manager} non ha la tipologia di camera {.type}. Ha: {.choices}"
  typeTwice: la tipologia {.type} è abbinata a due delle Sue, ma può valere per una sola
  noProperty: la chiave non dà accesso ad alcuna struttura. Crei un codice di invito che possa leggere «properties»
  unlisted: l’elenco ha perso {.stays}, ma il calendario non mostra libere quelle notti
  emptyButTaken: l’elenco è vuoto, ma il calendario mostra camere occupate, quindi le nostre prenotazioni precedenti non vengono ancora inviate
  unreadForMinutes: nessuna lettura da oltre 15 minuti
  pricesUnread: non vengono letti da oltre un’ora
  noPricesYet: non ce ne sono ancora per {.kinds}
  cancelledThere: lì risulta la cancellazione
  placeThere: lì risulta {.place}
  thereAndHere: "{.there} lì, {.here} qui"
  noComingStays: nessun soggiorno futuro
  staysLeftOut: non si tiene conto di {.stays}
  comingStays: '{count .stays "comingStay"}'
