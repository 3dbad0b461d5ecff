chat:
  bookingPage: Non posso aprire, modificare o cancellare una prenotazione già effettuata.{with .site} Può farlo con il numero di prenotazione e la sua e-mail su {.}/{end}
  sorry: Mi dispiace molto.
  cannotPass: Grazie, ma da questa chat non posso inoltrarlo. {.contact}
  noStaff: Per questo serve una persona, e non posso chiamarla in questa chat. {.contact}
  passedOn: Grazie. Ho inoltrato anche questo al personale.
  handover: Inoltro questa conversazione al personale dell’hotel.{if not .known} Lasci qui la sua e-mail o il suo telefono per ricevere una risposta.{end} {.contact}
  restart: Ricominciamo.
  separate: Questa sarà una prenotazione a parte; la {.number} resta invariata.
  dropped: Va bene, ho annullato questa richiesta e non ho prenotato nulla.
  noSecond: La sua prenotazione ha il numero {.number}, e non ne ho fatta una seconda.
  askChange: Non ho prenotato nulla. Che cosa desidera modificare?
  help: Posso prenotarle una camera o rispondere a domande sull’hotel e sui dintorni.
  thanked: Prego, è un piacere!
  bye: Arrivederci, speriamo di vederla presto.
  switched: Volentieri, in italiano.
  hello: Salve, {.name} le dà il benvenuto!
  noHurry: Faccia con calma. Non c’è ancora nulla di prenotato né in opzione.
  okay: Va bene.
  whyDetails: L’hotel ha bisogno di questi dati per effettuare la prenotazione e per contattarla in merito.
  unknown: Questo non lo so.
  unclear: Mi scusi, non ho capito.
  askWish: Che cosa desidera?
  onlyYes: Prenoto solo dopo un sì esplicito, quindi non ho ancora prenotato nulla. Per lasciare una richiesta all’hotel, scriva «nota:» e il suo testo.
  room: "{.name}, posti letto: {.beds}.{with .about} {.}{end}{with .list} Dispone di: {.}.{end}"
  address: "{.name} si trova qui: {.place}."
  bot: Sono l’assistente automatico dell’hotel. Può chiedere di una persona in qualsiasi momento.
  amenities: "Ogni soggiorno comprende: {.list}."
  times: Il check-in è possibile dalle {.in}, il check-out entro le {.out}.
  payLater: "Prenotando qui non le viene addebitato nulla: pagherà direttamente all’hotel."
  measures: "{.name}{with .size} misura {.}{end}{if and .size .floor} e{end}{with .floor} si trova al piano {.}{end}."
  currency: Tutti i prezzi sono in {.code}.
  amenity: "L’hotel lo offre con ogni soggiorno: {.name}."
  nameRoom: Indichi o scelga una camera e le dirò che cosa comprende.
  rateHas: Sì, {.name} comprende {.wish}.
  rateLacks: Non con {.name}.
  roomHas: "Sì, {.name} ne dispone: {.wish}."
  roomLacks: "{.name} non ne dispone."
  ratesWith: "Solo queste tariffe comprendono {.wish}: {.list}. Scriva «con {.wish}» e farò una ricerca."
  noneHas: Nessuna camera offre «{.wish}».
  allHave: Tutte le camere offrono «{.wish}».
  roomsWith: "Per «{.wish}» può scegliere: {.list}."
  noWeb: Al momento non posso fare questa ricerca. {.contact}
  web: "Ecco che cosa ho trovato sul web; l’hotel non lo ha verificato:"
  sources: "Fonti:"
  forYourStay: "Per il suo soggiorno: {.text}"
  exactWithStay: Quando avrà scelto date e camera, le indicherò i giorni e gli importi esatti.
  deposit: Alla prenotazione paga online una quota del totale ({.percent}%), con un link che le darò.{if .onSite} Ne è escluso quanto si paga in loco.{end}
  taxes: Ogni totale che indico comprende tutte le tasse.
  childRates: "Bambini, esclusi pasti, extra e tasse aggiuntive: {.rule}"
  seasons: "Le notti di ogni stagione: {.list}."
  moreRules: "Altre voci: {.n}. I totali che indico comprendono tutte quelle applicabili."
  openOffers: "Applico queste offerte automaticamente, anche se non tutte sono cumulabili:"
  noOffers: Al momento non ci sono offerte aperte a tutti.
  saves: "{.name} (risparmio di {.amount})"
  optionalExtras: "Può aggiungere, escluse eventuali tasse aggiuntive:"
  noExtras: Non ci sono extra da aggiungere.
  compulsoryExtras: "Queste voci sono obbligatorie e comprese in ogni totale che indico:"
  extra: "Si può aggiungere «{.name}»: {.rule}, escluse eventuali tasse aggiuntive."
  compulsory: "La voce «{.name}» è obbligatoria dove prevista, e in tal caso è compresa in ogni totale che indico: {.rule}."
  tooManyOf: Una camera può avere al massimo {.max} × «{.name}», quindi non ho registrato quella quantità. {.contact}
  extraGone: Mi dispiace, per questo soggiorno nessuna camera libera può avere «{.name}», quindi le proposte che seguono ne sono prive.
  extraNotWith: Per questo soggiorno «{.name}» non è disponibile con {.room}.
  askCode: Se ha un codice promozionale, scriva «code» seguito dal codice. Io non posso fornirne.
  codeNoted: Ho annotato il codice {.code}.
  codeDropped: Ho rimosso il codice.
  code:
    unknownCode: Questo codice promozionale non esiste. Controlli di averlo scritto correttamente.
    codeUsedUp: Questo codice promozionale è esaurito, quindi i miei prezzi non ne tengono conto.
    tooManyCodes: Sono stati provati troppi codici promozionali. Riprovi tra {.minutes} min, oppure prosegua senza codice.
    codeExpired: Questo codice promozionale è scaduto, quindi non dà alcuno sconto.
    codeNotYet: Questo codice promozionale non è ancora valido, quindi non dà alcuno sconto.
    codeNotForStay: "Qui il suo codice promozionale non dà alcuno sconto: vale per altre date, camere, durate del soggiorno o per un altro numero di ospiti."
    codeBeaten: Il suo codice promozionale è valido, ma questi prezzi sono già altrettanto convenienti.
  length: Con arrivo {.day} il soggiorno {if .short}minimo{else}massimo{end}{with .room} in {.}{end} è di {.nights}.
  wholeWeeks: Con arrivo {.day} si possono prenotare solo settimane intere{with .room} in {.}{end}.
  shortNotice: È troppo tardi per prenotare qui un arrivo per {.day}. {.contact}
  tooFewFor: "{.room} richiede almeno {count .min .who}."
  tooManyFor: '{.room} ospita al massimo {count .max .who}{if and (eq .who "adult") (lt .adultAge 18)}, e qui da {.adultAge} anni in su si conta come adulti{end}.'
  combined: "{.rooms}: {.total}.{with .offers} Offerta: {.}.{end}"
  askAges:
    one: Quanti anni ha il bambino? Il prezzo dipende dall’età.
    other: Quanti anni ha ciascun bambino? Il prezzo dipende dall’età.
  doubt:
    unclearParty: Temo di non aver capito bene i numeri.
    noSuchDate: Non trovo questa data nel calendario.
    wrongWeekday: Questa data non cade in quel giorno della settimana.
    nightsDisagree: Le date e il numero di notti non corrispondono.
    severalDates: Non ho capito bene quali date intende.
  past: "Questa data è già passata: {.day}."
  reversed: La partenza deve essere successiva all’arrivo.
  tooLong: Posso prenotare al massimo {.max} notti per volta. {.contact}
  notedParty: "Ho annotato: {.party}."
  askNights: Arriva {.day}. Per quante notti, o fino a quando?
  arriveBy: Parte {.day}. In che giorno arriva?
  arriveFor: "Per {.nights}: in che giorno arriva?"
  askDates: Quali sono le date di arrivo e di partenza? Ad esempio, «{.day} per due notti».
  group: Di un gruppo così numeroso si occupa il personale dell’hotel. {.contact}
  notedStay: "Benissimo: {.stay}."
  askAdults: Quanti adulti accompagnano i bambini? Ne serve almeno uno.
  askParty: Quanti adulti e quanti bambini siete?
  adultEach: In ogni camera serve un adulto, quindi per {.n} camere ne servono {.n}. Quanti adulti siete, e in quante camere?
  askFamily: Su {.n} persone, quanti sono i bambini?
  askChildren: Quanti bambini ci sono?
  moreAges: Finora ho {.party}. Quanti anni hanno gli altri?
  overBudget: Non è possibile restare entro un totale di {.total}.
  noneInBudget: Non ho nulla entro un totale di {.total}. Queste sono le proposte più vicine.
  roomsGone: Queste camere non sono disponibili per questo soggiorno.
  unmet: Mi dispiace, nessuna camera offre {.list}, quindi le proposte che seguono sono senza «{.wish}». {.contact}
  notSoldAs: Per questo soggiorno {.room} non è disponibile con la tariffa {.rate}.
  noSuchRoom: Non ho una camera di questo tipo per questo soggiorno.
  tooSmall: "{.name} non ha abbastanza posti letto: solo {.beds}."
  lacks: "{.name} non offre {.list}."
  roomGone: "{.name} non è disponibile in queste date."
  listed: "{.room}: {.total}. Posti letto: {.beds}.{with .has} Con {.}.{else with .features} {.}.{end}{with .lacks} Senza {.}.{end}{with .offers} Offerta: {.}.{end}"
  option: Proposta {.n}
  split: Nessuna camera libera può ospitarvi tutti da sola, ma è possibile con più camere.
  offers: "Per {.party}, {.stay}, posso proporle (totali con tasse incluse):"
  askThis: Le interessa?
  askRoom: Quale camera preferisce?
  tooMany: Mi dispiace, non ho camere che possano ospitare {.party} con un adulto in ciascuna. {.contact}
  noMatch: Mi dispiace, nessuna camera ha tutto ciò che le serve. {.contact}
  notYet: Il soggiorno {.stay} non è ancora in vendita.
  closed: Mi dispiace, il soggiorno {.stay} non è in vendita.
  soldOut: Mi dispiace, non ci sono camere libere per {.party} {.stay}.
  askOther: Vuole provare con altre date o con un altro numero di ospiti?
  span: "{.from} – {.to}"
  priceFrom: "{.dates}, da {.total} in totale"
  otherDates: "Queste date sarebbero possibili:"
  askWhich: Quali preferisce? Può anche indicarmene altre.
  kind: "• {.name}, posti letto: {.beds}"
  example: "I prezzi dipendono dalle date e dagli ospiti. Per {.party}, {.stay}, tasse incluse:"
  unpriced: Le camere senza prezzo non sono disponibili per quel soggiorno.
  without: Tenga presente che questa camera è senza {.list}.
  newPrice: Il prezzo è cambiato da quando gliel’ho indicato.
  askTotal: Accetta il prezzo di {.total}?
  askPrice: Accetta questo prezzo?
  quote: "{.room} per {.party}, {.stay}: {.total} in totale, tasse incluse."
  average: In media sono {.price} a notte.
  alsoSold: Disponibile anche come {.list}.
  includes: "Comprende: {.list}."
  ageAssumed: Per i bambini di cui non conosco l’età calcolo {.age} anni; indicandola, il prezzo potrebbe scendere.
  wrong:
    name: nome
    email: indirizzo e-mail
    phone: numero di telefono
    phone2: secondo numero di telefono
    document: numero del documento
    gender: genere
  needed:
    nombre: nome
    primerApellido: cognome
    correo: indirizzo e-mail
    telefono1: numero di telefono
    numeroDocumento: numero della carta d’identità o del passaporto
    genero: genere (M, F o X)
  noCards: Non invii qui numeri di carte di pagamento. L’ho rimosso.
  invalid: "Questo dato non sembra corretto: {.field}."
  askDetails: "Per prenotare mi servono questi dati: {.list}."
  askRest: "Mi occorre ancora: {.list}."
  guest: "• Ospite: {.who}{with .document}, documento {.}{end}{with .note}\n• Nota: {.}{end}"
  payNow: "Paghi {.due} entro quel termine, altrimenti l’opzione scade{with .link}: {.}{else}. Il link di pagamento non è ancora pronto: tra un minuto apra la prenotazione con il numero e la sua e-mail su {.site}/ e, se non lo trova, contatti l’hotel.{end}"
  cannotPay: L’hotel non può accettare questo pagamento online, quindi non c’è un link di pagamento. Per mantenere la camera, contatti l’hotel entro quel termine. {.contact}
  review: "Controlli la sua prenotazione:"
  askToBook: Prenoto per {.total}, con obbligo di pagare? Risponda sì o no.
  dates: "• Date: {.stay}"
  roomLine: "• Camera: {.room}, per {.party}."
  total: "• Totale: {.total}, tasse incluse"
  thenLink: Dovrà poi aprire un link inviato alla sua e-mail.
  thenSaveCard: Dovrà poi registrare una carta online. Ora non viene addebitato nulla.
  thenTransfer: Dovrà poi aprire un link ricevuto per e-mail e pagare {.due} con bonifico.
  saveCardNow: "Registri una carta entro quel termine, altrimenti l’opzione scade. Ora non viene addebitato nulla{with .link}: {.}{else}. Il link non è ancora pronto: tra un minuto apra la prenotazione con il numero e la sua e-mail su {.site}/ e, se non lo trova, contatti l’hotel.{end}"
  transferNow: Entro quel termine apra il link che abbiamo inviato a {.email} e prema il pulsante nella pagina. Così la camera resta in opzione in attesa del suo bonifico di {.due}; le coordinate bancarie sono nell’e-mail.
  depositByTransfer: Per prenotare paga con bonifico una quota del totale ({.percent}%).
  cardSaved: Per prenotare registra una carta, senza alcun addebito; potrà essere addebitata solo una penale per cancellazione o mancato arrivo.
  thenPay: Dovrà poi pagare {.due} online.
  outdated: La prenotazione è cambiata rispetto al riepilogo a cui ha risposto, quindi non l’ho ancora effettuata.
  needYes: "Non ho ancora prenotato nulla: mi serve un sì esplicito."
  newTerms: Le condizioni sono cambiate dopo quel riepilogo, quindi non ho ancora prenotato.
  interrupted: La sua conferma precedente si è interrotta e non è stato prenotato nulla.
  tooLate: Il suo sì è arrivato prima di questo messaggio, quindi la prenotazione è come l’ha confermata.
  number: "• Numero di prenotazione: {.number}"
  confirmed: ✅ La sua prenotazione è confermata.
  mailed: Stiamo inviando un’e-mail a {.email}.
  keepNumber: "Conservi il numero: insieme alla sua e-mail, le permette di aprire la prenotazione. Il check-in è possibile dalle {.time}.{with .link}\nLa sua prenotazione: {.}{end}"
  lapsed: La prenotazione {.number} è stata effettuata, ma non è più valida. {.contact}
  held: La sua camera è in opzione fino a {.time}. Manca un solo passaggio.
  checkingRoom: La sua camera è in opzione, ma non ancora confermata. Stiamo verificando che non sia appena stata venduta altrove; nel frattempo non c’è nulla da pagare.
  outcomeFollows: "{if .mailed}Le comunicheremo l’esito a {.email}{else}Troverà l’esito riaprendo la prenotazione{end}, al più tardi {.time}."
  openLink: Entro quel termine apra il link che stiamo inviando a {.email}, altrimenti l’opzione scade.
  repriced: Il prezzo è appena passato da {.old} a {.new}, quindi non ho prenotato.
  taken: Mi dispiace, questa camera è appena stata presa, quindi non ho prenotato.
  throttled: "Non è stato prenotato nulla: ci sono state troppe prenotazioni in poco tempo. Riprovi tra {.wait} min. {.contact}"
  signIn: Questo hotel accetta prenotazioni solo da ospiti che hanno effettuato l’accesso, cosa non possibile in questa chat. Non è stato prenotato nulla. {.contact}
  offline: Al momento l’hotel non può accettare prenotazioni online. Non è stato prenotato nulla. {.contact}
  refused: Mi dispiace, questo soggiorno non è più prenotabile così com’era.
  # The language's name, for a model's English instructions.
  inEnglish: Italian
  contact: "{if or .phone .email}Può contattare l’hotel{with .phone} al numero {.}{end}{if and .phone .email} o{end}{with .email} all’indirizzo {.}{end}.{else}La preghiamo di rivolgersi alla reception dell’hotel.{end}"
  danger: Chiami subito il numero di emergenza locale, poi la reception{with .phone} al numero {.}{end}. Non aspetti una risposta in questa chat.
  remark: Grazie per avermelo detto.{if .underWay} Non ho modificato nulla.{end}
  offerIfAmiss: Se qualcosa non va, posso metterla in contatto con una persona.
  offerPerson: Se non riesco a capirla, posso metterla in contatto con una persona.
  faq: "In merito a «{.question}» l’hotel dice: {.answer}"
  partly: "Non so rispondere a tutto. Ecco che cosa posso dirle:"
  offerToAsk: Posso inoltrare la sua domanda all’hotel, se scrive «Chiedi all’hotel».
  askEmail: A quale indirizzo e-mail desidera ricevere la risposta dell’hotel?
  asked: "Ho chiesto all’hotel: «{.question}» La risposta arriverà a {.email}."
  changed: Ho modificato {.list}.
  askToChange: Non ho ancora modificato nulla. Devo modificare {.list}?
  keptAsItWas: Va bene, resta tutto com’era.
  appliedOnce: L’ho appena fatto, e non l’ho ripetuto. Per un’altra modifica, mi indichi le nuove date o il nuovo numero.
  change:
    dates: le date da «{.from}» a «{.to}»
    arrival: l’arrivo da {.from} a {.to}
    party: gli ospiti da {.from} a {.to}
    room: la camera da {.from} a {.to}
    package: la tariffa da {.from} a {.to}
    extra: gli extra da {.from} a {.to}
    name: il nome da {.from} a {.to}
    email: l’e-mail da {.from} a {.to}
    phone: il telefono da {.from} a {.to}
  requestKept: "L’hotel riceverà questa richiesta con la prenotazione, ma non posso garantire che sarà soddisfatta: «{.request}»"
  requestsFull: Una prenotazione può contenere {.max} caratteri di richieste, quindi non ho potuto aggiungere questa. {.contact}
  askToAdd: Aggiungo la richiesta «{.request}» alla {if .number}prenotazione {.number}{else}sua prenotazione{end}?
  notAdded: Non ho potuto aggiungerlo alla prenotazione. {.contact}
  allTooSmall: "{.list} non hanno abbastanza posti letto per voi: al massimo {.beds}."
  kindPriced: "{.kind}: {.total}"
  button:
    ask: Chiedi all’hotel
    person: Parla con una persona
    change: Sì
    keep: No
    add: Sì, grazie
    book: Prenota una camera
    rooms: Vedi le camere
    eat: Dove mangiare?
    resume: Continua la prenotazione
    restart: Ricomincia
    new: Nuova prenotazione
    dates: Cambia le date
    guests: Cambia gli ospiti
    room: Cambia la camera
    details: Modifica i miei dati
    forget: Lascia stare
    tonight: Stanotte
    tomorrow: Domani
    weekend: Questo fine settimana
    agree: Sì, accetto
    yes: Prenota con obbligo di pagare
    no: No
    retry: Riprova

nearby:
  meters: a {.meters} m dall’hotel
  kilometers: a {.whole},{.tenths} km dall’hotel
  alwaysOpen: aperto 24 ore su 24
  openUntil: ora aperto, fino alle {.time}
  closed: chiuso
  closedUntil: ora chiuso, apre {.weekday} alle {.time}
  recommended: "Nei dintorni l’hotel consiglia:"
  phone: "Telefono: {.phone}"
  map: "Mappa: {.url}"
  openThen: All’ora richiesta è aperto.
  closedThen: All’ora richiesta è chiuso.
  noHours: La guida non ne riporta gli orari.
  noGuide: L’hotel non ha una guida dei dintorni.
  notCovered: La guida dell’hotel riporta solo luoghi nei dintorni.
  notInGuide: La guida dell’hotel non riporta nulla del genere.
  noSuchName: La guida dell’hotel non riporta luoghi con questo nome.
  outsideArea: "La guida dell’hotel non ha nulla in quella zona. Questi sono i luoghi più vicini:"
  offRoute: "Non conosco quel percorso. Vicino all’hotel, la guida riporta:"
  instead: "Nella guida dell’hotel nulla corrisponde esattamente. Tralasciando {.wishes}, riporta:"
  advice: Nella guida nulla corrisponde esattamente. Tralasciando {.wishes}, ci sono dei luoghi da mostrare.
  wish:
    rating: la valutazione
    price: il prezzo
    distance: la distanza
    hours: gli orari di apertura
    with: «{.name}»
    without: «senza {.name}»
