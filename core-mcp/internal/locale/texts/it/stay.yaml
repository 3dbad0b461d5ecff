weekdays: domenica, lunedì, martedì, mercoledì, giovedì, venerdì, sabato
months: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
and: "{.first} e {.last}"
colon: ": "
semicolon: "; "
priceTag: it-{.country}
stay: da {.from} a {.to} ({count .nights "night"})
instant: "{.day} alle {.time} (ora dell’hotel)"
party: '{count .adults "adult"}{with .children} e {count . "child"}{end}{with .ages} (età: {.}){end}'

terms:
  noRefund: "Non rimborsabile: in caso di cancellazione è dovuto l’intero importo di {.fee}."
  free: Cancellazione gratuita
  until: Cancellazione gratuita fino a {.time}; in seguito la penale è di {.fee}
  untilDay: Cancellazione gratuita fino a {.day} a fine giornata; in seguito la penale è di {.fee}
  neverFree: Non è prevista la cancellazione gratuita. La penale è di {.fee}
  late: "Il termine per la cancellazione gratuita è scaduto: la penale è di {.fee}"
  step: da {.time}, {.fee}
  noShow: In caso di mancato arrivo si paga {.fee}.
  due: "Da pagare: {.list}."
  betweenDues: "; "
  onBooking: "{.amount} alla prenotazione"
  byDay: "{.amount} entro {.day}"
  onArrival: "{.amount} all’arrivo"

pay:
  paid: "Pagato: {.amount}."
  settlement: >-
    {if .group}Per l’intera prenotazione {else}In totale {end}{if .owed}restano da pagare {.owed}{else if and .toCard .byHotel}vengono riaccreditati {.toCard} sulla carta
    e l’hotel rimborsa direttamente {.byHotel}{else if .toCard}vengono riaccreditati {.toCard} sulla carta e non resta nulla da pagare{else if .byHotel}l’hotel
    rimborsa {.byHotel} e non resta nulla da pagare{else}non resta nulla da pagare{if not .live} né da rimborsare{end}{end}.
  atHotel: "{if .rest}Il saldo si{else}Si{end} paga in hotel{if .online}, oppure prima online, dalla pagina della prenotazione{end}."
  ahead: >-
    {if not .live}Si{else if .rest}Ogni altro importo dovuto prima dell’arrivo si{else}Quanto è dovuto prima dell’arrivo si{end} paga {if .online}online, dal link inviato
    per e-mail o dalla pagina della prenotazione{if .bank}, oppure con bonifico{end}{else if .bank}con bonifico{else}direttamente all’hotel, non online{end}.
  feeToCard: L’hotel può addebitare la penale sulla carta registrata.
  page:
    part: Pagamento parziale su un totale di {.total}
    card: >-
      Ora non viene addebitato nulla. Registrando questa carta autorizza {.hotel} ad addebitarvi unicamente la penale per cancellazione o mancato arrivo,
      alle condizioni della prenotazione {.number}. La carta viene eliminata dopo il soggiorno, quando non è più dovuta alcuna penale.
  link:
    heading: Al momento non è possibile pagare online
    unreachable: Il nostro servizio di pagamento non risponde. Riapra questo link tra qualche minuto.
    tooSmall: L’importo è troppo basso per il pagamento online con carta. La preghiamo di pagarlo direttamente all’hotel.
    notTaken: Siamo spiacenti, non possiamo accettare questo pagamento online. La preghiamo di pagare direttamente all’hotel.
    tooOften: Questo link è stato aperto troppe volte. Riprovi più tardi.
    charging: La penale è in corso di addebito sulla carta registrata, quindi non occorre pagarla qui. A pagamento avvenuto lo vedrà nella sua prenotazione.
    contact: "Il suo numero di prenotazione è {.number}.{with .contact} Per contattare l’hotel: {.}.{end}"
  guarantee:
    none: La prenotazione è subito definitiva.
    email: Si conferma con un link inviato per e-mail.
    card: Si registra una carta, senza alcun addebito alla prenotazione.
    transfer: Quanto è dovuto alla prenotazione si paga con bonifico.
    payment: Quanto è dovuto alla prenotazione si paga online.

notes:
  agreed: Il prezzo è stato concordato.
  offer: "Offerta applicata: {.name}, con un risparmio di {.amount}."
  offerByCode: "Offerta applicata: {.name} (con il codice promozionale), con un risparmio di {.amount}."
  compulsory: Il totale comprende la voce obbligatoria «{.name}», di {.amount}.
  onSite: Del totale, {.amount} si pagano in loco.

change:
  inRoom: "camera {.room}: {.what}"
  was: "{.after} (prima: {.before})"
  dropped: "{.name}, {.dates}, {with .fee}con una penale di {.}{else}senza penale{end}"
  span: da {.from} a {.to}
  guests: "{.party}{if .lacksAges}, con un’età mancante{end}"
  amount: "{.amount}{if .agreed}, importo concordato{end}"
  saving: "{.name}, con un risparmio di {.amount}"
  named: "{.name}{if .moved} dalla notte di {.day}{end}{if .pinned}, assegnazione fissa{end}"
  nothing: nulla
  of:
    cancelled: cancellata
    dates: date
    room: tipologia di camera
    roomNumber: numero di camera
    package: tariffa
    party: ospiti
    extras: extra
    promoCode: codice promozionale
    offers: offerte
    price: prezzo
    terms: condizioni
    status: stato
    name: nuovo nome
    email: nuova e-mail
    phone: nuovo telefono
    specialRequests: nuove richieste particolari
    note: nuova nota interna
    account: non compare più nell’account di chi l’ha effettuata
    payments: pagamenti dovuti
    fees: totale delle penali di cancellazione
    presence: ospite
    paid: totale dei pagamenti
    refunded: totale dei rimborsi
    total: totale

prices:
  or: o
  plus: più
  orMore: "{.n} o più"
  upTo: massimo {.n}
  between: "{.least}–{.most}"
  atLeast: almeno {.what}
  atMost: al massimo {.what}
  fromAge: "{with .age}da {.} {if eq . 1}anno{else}anni{end} in su{else}a qualsiasi età{end}"
  aged: di {.range} anni
  place: ospite n. {.range} a partire dal più grande
  child: bambino n. {.range} a partire dal più grande
  inRoom: nella camera {.list}
  inPackage: con la tariffa {.list}
  forNights: per le notti {.dates}
  forArrivals: per gli arrivi {.dates}
  forAnyNight: per soggiorni con almeno una notte {.dates}
  forEveryNight: per soggiorni con tutte le notti {.dates}
  inSeason: nella stagione {.list}
  from: da {.day}
  # A season's yearly date has no weekday, and so takes the article.
  to: fino {if ge .day "a"}a {else if eq (printf "%.2s" .day) "8 " "11"}all’{else}al {end}{.day}
  onDays: di {.list}
  length: per soggiorni di {.range} notti
  firstNights: per un massimo di {count .nights "night"}
  nightOfStay: per la notte n. {.range} del soggiorno
  forGuests: per {.range} ospiti
  forAdults: per {.range} adulti
  daysAhead: prenotando con {.range} giorni di anticipo
  bookedFrom: prenotando a partire da {.day}
  bookedBy: prenotando entro {.day}
  with: con l’extra {.name}
  roomTakes: Una camera ospita {.limits}
  # "Di" merges with the article, so each part has its own; a charge that the hotel has named gets a plain "di" where it is used.
  part:
    price: del prezzo
    room: del prezzo della camera
    guests: del prezzo degli ospiti aggiuntivi
    board: del prezzo dei pasti
    nights: del prezzo delle notti
    extras: degli extra
    taxes: delle tasse
    total: del totale
    deposit: dell’acconto
  period: { stay: soggiorno, night: notte, week: settimana }
  unit: a {if .person}persona{else}camera{end} per {.period}
  briefUnit: "{if .person}a persona {end}per {.period}"
  perPerson: a persona
  each: per unità
  forUpTo: per un massimo di {.n}
  # The article elides before uno, otto, undici and ottanta, and is "lo" before zero.
  share: >-
    {if or (eq (print .percent) "1" "11") (eq (printf "%.1s" (print .percent)) "8")}l’{else if eq (printf "%.1s" (print .percent)) "0"}lo {else}il {end}{.percent}%{with .of}
    {if ne (printf "%.2s" .) "de"}di {end}{.}{end}
  eachGuestsPart: sulla quota di ciascun ospite
  changed: "{.percent}% in {if .less}meno{else}più{end}"
  maxEach: al massimo {.amount} ogni volta
  maxTotal: al massimo {.amount} a soggiorno
  topUp: quanto manca a un minimo di {.amount} a soggiorno{with .of}, sulla base {if ne (printf "%.2s" .) "de"}di {end}{.}{end}
  onSite: da pagare in loco
  included: già nei prezzi
  added: in aggiunta ai prezzi
  requires: solo in una camera con {.list}
  freeNights: '{.stay} notti al prezzo di {.pay}{with .of}, sulla base {if ne (printf "%.2s" .) "de"}di {end}{.}{end}'
  percentOff: '{.percent}% di riduzione {if ne (printf "%.2s" .of) "de"}su {end}{.of}'
  amountOff: "{.amount} di sconto"
  everyGuest: ogni ospite
  noCharge: gratis
  ofOnePerson: "{.share} per una persona"
  noBed: senza letto
  band: fino a {.age} {if eq .age 1}anno{else}anni{end}, {.price}
  aNight: "{.amount} a notte, escluse eventuali tasse aggiuntive"
  childAsAdult: ognuno occupa un letto e paga come un adulto
  childInPrice: ognuno occupa un letto ed è compreso nel prezzo della camera
  childFree: nessun supplemento per la camera; ognuno conta ai fini della capienza
  unlessGuests: salvo quanto previsto dai prezzi per bambini e ospiti aggiuntivi
  olderAreAdults: i più grandi contano come adulti
  adultFrom: da {.age} anni in su contano come adulti
  exception: "{if .only}Solo{else}Tuttavia,{end} {.condition}: {.text}"
  neverRefunded: "Le prenotazioni non sono rimborsabili: in caso di cancellazione è dovuto l’intero importo."
  cancelFree: La cancellazione è gratuita.
  freeUntil: >-
    Cancellazione gratuita fino {if ne .deadline "al check-in"}a {end}{.deadline} (ore {.checkIn} del giorno di arrivo, ora dell’hotel); in seguito si paga {.fee}.
  packageNotRefunded: Se si cancella una tariffa non rimborsabile{if .named} ({.list}){end} è dovuto l’intero importo.
  quoted: «{.name}»
  onSiteNoFee: Quanto si paga in loco non rientra in alcuna penale.
  steps: La cancellazione {if .freeAtFirst}è inizialmente gratuita, poi {end}costa {.list}.
  feeFromBooking: "{.fee} dal momento della prenotazione"
  feeFromTime: "{.fee} a partire dalle {.time} (ora dell’hotel), {.deadline}"
  feeFrom: "{.fee} se avviene {.deadline} o più tardi"
  # A deadline starts with a number, or is "il giorno…".
  feeAfter: '{.fee} dopo {if lt .deadline "a"}il termine di {end}{.deadline}'
  checkIn: al check-in
  beforeCheckIn: "{.notice} prima del check-in"
  dayOf: il giorno {if .booking}della prenotazione{else}dell’arrivo{end}
  deadline: "{.notice} {if .booking}dopo la prenotazione{else}prima dell’arrivo{end}"
  onTheDay: "{.day}"
  nightsFee:
    one: '{with .parts}il 100% {if ne (printf "%.2s" .) "de"}di {end}{.} per la prima notte{else}la prima notte, tasse comprese{end}'
    other: '{with .parts}il 100% {if ne (printf "%.2s" .) "de"}di {end}{.} per {end}le prime {.count} notti{if not .parts}, tasse comprese{end}'
  nothing: zero
  deposit: "Da pagare alla prenotazione: {.sum}."
  instalment: "Da pagare {.when}: {.sum}."
  restOnArrival: Il saldo si paga all’arrivo.
  balance: Il {if .all}totale{else}saldo{end} si paga {.when}, oppure alla prenotazione se questa è successiva.
  onSiteOnArrival: Quanto si paga in loco è dovuto all’arrivo e non rientra in questi importi.

count:
  place: { one: luogo, other: luoghi }
  night: { one: notte, other: notti }
  adult: { one: adulto, other: adulti }
  child: { one: bambino, other: bambini }
  guest: { one: ospite, other: ospiti }
  cot: { one: culla, other: culle }
  childWithoutBed: { one: bambino senza letto, other: bambini senza letto }
  hour: { one: ora, other: ore }
  day: { one: giorno, other: giorni }
  week: { one: settimana, other: settimane }
  month: { one: mese, other: mesi }
  room: { one: camera, other: camere }
  moreRoom: { one: altra camera, other: altre camere }
  kind: { one: tipologia, other: tipologie }
  moreKind: { one: altra tipologia, other: altre tipologie }
  booking: { one: prenotazione, other: prenotazioni }
  newBooking: { one: nuova prenotazione, other: nuove prenotazioni }
  trialBooking: { one: prenotazione di prova, other: prenotazioni di prova }
  row: { one: riga, other: righe }
  fault: { one: errore, other: errori }
  comingStay: { one: soggiorno futuro, other: soggiorni futuri }

# A date in a sentence starts with its weekday, and so takes no article, which would change with the number (il 7, l’8): "entro lunedì 8 marzo".
date:
  mail: "{.weekday} {.day}{if eq .day 1}°{end} {.month} {.year}"
  abbreviated: '{.day} {printf "%.3s" .month} {.year}'
  full: "{.weekday} {.day}{if eq .day 1}°{end} {.month} {.year}"
  dayMonth: "{.day}{if eq .day 1}°{end} {.month}"
  yearly: "{.day}{if eq .day 1}°{end} {.month}"
  noYear: "{.weekday} {.day}{if eq .day 1}°{end} {.month}"
  long: "{.weekday} {.day}{if eq .day 1}°{end} {.month} {.year}"
