file:
  onLine: "{with .line} alla riga {.}{end}"
  didYouMean: Intendeva {quote 200 .meant}?
  listedUnder: Deve comparire in {quote 200 .section}
  keysHere: "Le chiavi possibili sono: {join .keys}"
  chooseFrom: "Scelga tra: {join .choices}"
  chooseUnit: 'Scelga tra: {join .choices}, o un blocco come "3 nights"'
  andMore: e {.count} in più
  alreadyUsed: '{quote 200 .name} ({.what}) è già in uso{say "file.onLine" .}'
  collides: '{quote 200 .name} ({.what}) si confonde con {quote 200 .other}{say "file.onLine" .}: maiuscole o separatori non bastano a distinguerli'
  unknownName: "{quote 200 .name} ({.what}) non esiste. {.advice}"
  listedTwice: "{quote 200 .name} compare due volte"
  notAList: 'qui serve un elenco: inizi ogni voce con "- "'
  tooManyEntries: "{.count} voci sono troppe: il limite è {.most}"
  emptyEntry: una voce è vuota
  notPairs: 'qui servono coppie "chiave: valore", con chiavi come {join .keys}'
  keyTwice: '{quote 200 .name} compare due volte e ha già un valore{say "file.onLine" .}'
  commaAdvice: una virgola tra {"{ }"} inizia un’altra chiave. Scriva i numeri come 1200.50 e metta tra virgolette i testi con una virgola
  insteadOfMaxNights: "Scriva nights: 1-3 per i soggiorni fino a 3 notti e nightOfStay: 1-3 per le prime 3 notti di ogni soggiorno"
  insteadOfPromoCode: Solo un’offerta (offers) può richiedere un codice
  insteadOfCode: Il codice che indicano gli ospiti è il promoCode di un’offerta (offers)
  unknownKey: chiave sconosciuta {quote 50 .name}. {.advice}
  missing: manca {quote 200 .key}
  onlyOne: indichi {.first} o {.second}, non entrambi
  oneNeeded: "serve uno di questi dati: {join .keys}"
  currencyOfKept: "la valuta passa da {.from} a {.to}, ma qui sono salvati prezzi in {.from}: {join .sections}. Li modifichi insieme, con Claude o nel file dell’hotel"
  notSingle: 'qui serve un solo valore, non un elenco né chiavi. Metta tra virgolette i testi con ": " o parentesi'
  tooLong: il testo supera i {.most} caratteri
  controlCharacter: il testo contiene un carattere di controllo invisibile
  emptyAnswer: non può restare vuoto. Se non offre ciò che viene chiesto, lo dica
  empty: non può restare vuoto
  badID: '{quote 200 .given} non può essere un identificativo o un codice: inizi con una lettera o una cifra e usi solo quelle, "_", "-" e "."'
  notAChoice: "{quote 200 .given} non è possibile qui. {.advice}"
  notAFlag: "{quote 50 .given} deve essere true o false"
  notAWebAddress: deve essere un indirizzo web che inizia con https:// e non contiene spazi
  ambiguousDate: "{.given} può indicare {.first} o {.second}. Scriva anno-mese-giorno"
  notADate: "{quote 50 .given} non è una data tra il {.least} e il {.most}. Scriva anno-mese-giorno, come 2027-07-31"
  notAnInstant: "{quote 50 .given} non è un momento tra il {.least} e il {.most}. Lo scriva come 2027-03-01 09:00, nell’ora dell’hotel"
  notATimeOfDay: '{quote 50 .given} non è un orario. Lo scriva come "15:00"'
  notAWeekday: "{quote 200 .given} non è un giorno della settimana. Li indichi uno per uno: [mon, tue, wed, thu, fri, sat, sun]"
  percentForNumber: "{quote 50 .given} è una percentuale, ma qui serve un numero. Per una quota del prezzo usi percent"
  notANumber: "{quote 50 .given} non è un numero semplice. Lo scriva come 1200 o 12.50, senza virgola, spazi o simbolo di valuta"
  notWhole: "{.given} deve essere un numero intero da {.least} a {.most}"
  outOfRange: "{.given} deve essere compreso tra {.least} e {.most}"
  negative: "{.given} è negativo, e un prezzo non può esserlo"
  maybeThousands: "{.given} ha più decimali di {.currency}, che ne ha {.decimals}. Se sono migliaia, scriva {.meant}"
  tooFine: "{.given} ha più decimali di {.currency}, che ne ha {.decimals}"
  tooLarge: "{.given} è troppo: il limite è {.most}"
  emptyPrices: 'la tabella dei prezzi è vuota. La scriva come {"{ 1: 110, 2: 160 }"}'
  noPriceFor: '{printf "%.50s" .adults} non ha un prezzo: {.advice}'
  notAdults: '{quote 50 .given} non è un numero di adulti da 1 a {.most}. Scriva la tabella come {"{ 1: 110, 2: 160 }"}'
  priceTwice: il prezzo per {.adults} compare due volte
  percentOutOfRange: "{.given} deve essere compreso tra {.least} e {.most} per cento"
  badModifier: "{.given} deve essere maggiore di 0 e al massimo 10. Moltiplica il prezzo della camera: 1.15 aggiunge il 15%, 0.9 toglie il 10%"
  tooManyDecimals: "{.given} ha più di {.decimals} decimali"
  hiddenAddress: questo indirizzo nascosto non è salvato qui. Indichi l’indirizzo vero e proprio
  tinyOffer: così lo sconto è solo di {.percent}%. Per un decimo scriva 10
  bothLengths: a un soggiorno di {count .nights "night"} si applicano questa regola e un’altra{say "file.onLine" .}. Se deve valerne una sola, indichi durate che non si sovrappongono, come 1-3 e 4-6
  sharedLength: un soggiorno di {.nights} notti rientra anche in un’altra regola{say "file.onLine" .}, di cui prende il prezzo
  childrenPayMore: questi bambini pagano il {.percent}% del prezzo di un adulto. Una riduzione ha il segno meno, come -50
  childOnTop: "i prezzi sono a camera, quindi questo si aggiunge e un adulto con un bambino può pagare più di due adulti. Se il prezzo è per due, applichi la regola solo dal terzo ospite (place: 3+)"
  sharedAge: l’età {.age} rientra anche in una regola successiva{say "file.onLine" .}, che prevale. Se non è voluto, la faccia iniziare un anno dopo
  night: '{with .period}{if .Yearly}{date "yearly" .To}{else}{date "long" .To}{end}{end}'
  sharedNight: 'il giorno {.night} rientra anche in un’altra regola{say "file.onLine" .}: è l’ultima notte dell’una e la prima dell’altra. Se la data finale del listino è il giorno di partenza, termini quella regola un giorno prima'
  guestsOverruled: questa regola non si applica mai, perché una successiva{say "file.onLine" .} riguarda gli stessi ospiti e prevale. Metta l’eccezione per ultima
  neverMatches: "questa regola non può mai valere: {.why}"
  priceWithoutRoom: "questo prezzo non si applica mai: non indica alcuna camera, e ognuna ha un proprio prezzo, che prevale. Indichi le camere"
  priceOverruled: questo prezzo non si applica mai, perché uno successivo{say "file.onLine" .} riguarda le stesse notti e prevale. Metta l’eccezione per ultima
  minimumAboveLongest: "nessun soggiorno è possibile: il minimo è {.least} e il soggiorno massimo dell’hotel è {.most}"
  lengthsClash: 'dove questa regola ne incontra un’altra{say "file.onLine" .} nessun soggiorno è possibile: il minimo dell’una supera il massimo dell’altra'
  minimumIdle: 'questo minimo non cambia nulla, perché vale anche quello di {.least}{say "file.onLine" .}. Per abbassarlo, questa regola deve sostituirlo (replaces: true)'
  usesDiffer: il codice {.code} ha un altro numero di utilizzi in un’altra offerta{say "file.onLine" .}. Gli utilizzi si contano insieme per tutte le sue offerte
  noDeposit: non è richiesto alcun acconto, quindi il risultato sarebbe zero
  notRefundable: la tariffa {.package} non è rimborsabile, quindi cancellare costa l’intero importo. Cambi questo o tolga la cancellazione da questa regola
  clauseOverruled: '{.key} non si applica mai in questa regola, perché una successiva{say "file.onLine" .} riguarda gli stessi soggiorni e prevale. Metta l’eccezione per ultima'
  tooManyAmountsOff: "troppe regole tolgono un importo: il limite è {.most}"
  overdraft: "un prezzo potrebbe diventare negativo: la riduzione supera {.price}"
  endsBeforeStart: la data {.to} precede quella iniziale, {.from}
  firstNightAlone: firstNight vale per un prezzo (rates) a settimana o per un altro blocco di notti
  notARange: "{quote 50 .given} non è un numero né un intervallo. Scriva 2 per due esatti, 1-3, oppure 4+ per quattro o più"
  backwards: "{.given} è al contrario. Scriva prima il numero più basso"
  adultAges: gli ospiti indicano solo l’età dei bambini, fino a {.oldest} anni, quindi {.given} non si può distinguere. Per gli adulti scriva {.adult}+
  tooManySeasonDates: "le regole indicano troppe stagioni: contate una volta per regola, le loro date superano il limite di {.most}"
  seasonsShareNight: 'il giorno {.night} è sia in {.season} sia in {.other}{say "file.onLine" .}: è l’ultima notte dell’una e la prima dell’altra. Se la data finale del listino è il giorno di partenza, termini quella stagione un giorno prima'
  oneYear: indichi l’anno in entrambe le date di {quote 200 .given}, o in nessuna se la stagione è uguale ogni anno
  beforeFirstNight: la data {.to} precede la prima notte, {.from}
  overTheTotal: con i pagamenti precedenti si arriva al {.percent}% del totale
  noTerms: "questa regola non fissa alcuna condizione. Ne aggiunga una: {join .keys}"
  timeWithoutDay: 'un orario va con un giorno, come in after: 1 day, at: "18:00"'
  stepsOutOfOrder: questo scaglione non viene dopo il precedente. Ordini gli scaglioni dal primo all’ultimo, ciascuno con il suo termine
  feeFalls: questa penale è più bassa della precedente, ma non può diminuire con l’avvicinarsi dell’arrivo
  notASum: 'lo scriva come 50%, {"{ nights: 1 }"} o {"{ amount: 30 }"}'
  needsAmount: questo va con un importo (amount)
  totalAlone: total e deposit vanno da soli, perché comprendono le altre parti
  notADeadline: '{quote 200 .given} non è un termine. Scriva quanto manca all’arrivo, come "7 days", "2 weeks" o "1 month"; oppure "arrival" o "3 days after booking"'
  wholeDays: "qui contano i giorni interi: indichi giorni, settimane o mesi"
  noProfile: manca questa sezione, con il nome, il fuso orario e la valuta dell’hotel
  adultAmongChildren: "{.age} rientra nelle fasce dei bambini, che arrivano a {.oldest}"
  noBankDetails: gli ospiti devono sapere dove inviare il bonifico. Aggiunga le coordinate bancarie dell’hotel (bankDetails)
  bandCovered: nessun bambino avrebbe questo prezzo, perché una fascia precedente arriva all’età di {.oldest}. Metta per primi i più piccoli
  notAFee: 'scriva la penale come {"{ nights: 1 }"} o {"{ percent: 50 }"}'
  notADeposit: 'scriva l’acconto come quota del totale: {"{ percent: 30 }"}'
  unknownZone: fuso orario sconosciuto {quote 200 .given}. Indichi regione e città, come Europe/Rome o Europe/Zurich
  unknownCurrency: valuta sconosciuta {quote 200 .given}. Usi il codice di tre lettere, come EUR o CHF
  unknownLanguage: lingua sconosciuta {quote 50 .given}. Usi il suo codice, come it o en
  unknownCountry: paese sconosciuto {quote 200 .given}. Usi il codice di due lettere, come IT o CH
  notAnEmail: "{quote 200 .given} non è un indirizzo e-mail come info@hotel.example"
  feedTwice: questo calendario è già indicato per {.subject}{say "file.onLine" .}
  proRataAlone: questo va con un prezzo a settimana o per un altro blocco, le cui notti contano ciascuna secondo la propria data
  onlyAmountsPick: qui solo un importo a persona può riguardare certi ospiti. Ciò che paga un bambino o un ospite in più va in guests
  priceIsTheRooms: "un prezzo è sempre quello della camera. Scriva i pasti come importo, con part: board"
  percentNamesParts: una percentuale non ha unità; indichi con of che cosa modifica
  amountHasOnePart: "un importo va a una sola parte: scriva part: room o part: board"
  amountByNight: qui un importo vale a notte o a persona e notte. Ciò che si paga una volta o a settimana è un extra obbligatorio, e ciò che si toglie è un’offerta
  priceReplacesShare: un prezzo sostituisce la quota dell’ospite nella camera. Per i pasti di un bambino indichi le età in un importo in rates
  shareNeedsSign: "scriva una quota con il suo segno, come pays: 70%, o un importo come price"
  percentHasNoUnit: una percentuale non ha unità
  bedlessAdults: "solo i bambini possono non occupare un letto o non contare: indichi le loro età, come 0-2"
  bedByAgeAlone: chi occupa un letto o conta dipende solo dall’età. Lo indichi in una regola a parte, prima di questa
  forWhom: "indichi per chi vale questa regola: per età o per posizione tra gli ospiti o i bambini"
  usesNeedCode: "gli utilizzi contano le prenotazioni fatte con un codice: ne indichi uno"
  needsStay: "questo va con stay, come in stay: 4, pay: 3"
  offerHasNoUnit: solo un importo o un prezzo hanno un’unità
  nothingOff: questa offerta non toglie nulla
  noPartyFits: "nessuno potrebbe prenotare: la camera ne accoglie al massimo {.most}"
  limitsCross: "{.most} è meno del minimo di {.least} ({.key}), quindi nessuno potrebbe prenotare"
  lengthsCross: "{.most} è meno del soggiorno minimo di {.least}, quindi nessun soggiorno sarebbe possibile"
  noWholeWeek: "{.most} non consente settimane intere, quindi nessun soggiorno sarebbe possibile"
  replacesNothing: indichi il soggiorno minimo che sostituisce il precedente
  restrictsNothing: "questa regola non limita nulla. Aggiunga uno di questi: {join .keys}"
  alwaysEssential: una caratteristica di accessibilità è sempre indispensabile
  emptyList: questo elenco non può restare vuoto
  noRooms: manca questa sezione. Aggiunga almeno una camera
  tooManyRooms: "{.count} camere sono troppe: il limite è {.most}"
  sizeNeedsUnit: indichi la superficie con la sua unità, come 28 m²
  notARoomNumber: '{quote 200 .given} non può essere il numero di una camera. Per più camere scriva numbers: ["101", "102"], con virgolette dritte'
  badPicture: "immagine {quote 200 .given}: {.cause}"
  percentAndPrice: indichi una percentuale o un prezzo, non entrambi
  topUpAlone: topUpTo è un importo per il soggiorno e sostituisce il prezzo
  needsPercent: questo va con una percentuale (percent)
  percentsWithoutPrice: non c’è alcun prezzo a cui applicare queste percentuali
  onlyByPerson: questo riguarda certi ospiti, quindi il prezzo deve essere a persona, o a persona e notte
  topUpOptional: nessun ospite lo sceglierebbe. Lo renda obbligatorio
  compulsoryNotChosen: un extra obbligatorio non si sceglie, quindi non ha quantità né richiede caratteristiche. Lo limiti per tipologia di camera
  hasItsUnit: "{.key} ha già la sua unità"
  includedOnSite: un’imposta inclusa nei prezzi si paga con essi, non sul posto
  includedHasNoUnit: una percentuale inclusa nei prezzi non ha unità
  exemptionByPerson: questo vale solo per un’imposta a persona, e al posto delle età (ages)
  maxNightsByNight: questo vale solo per una percentuale o un importo a notte, e al posto di nightOfStay
  onlyAName: qui va il testo vero e proprio. L’indirizzo di una pagina va nel campo del link ({.page}Url)
  passwordInLink: gli ospiti vedono questo indirizzo, quindi non può contenere nome utente o password
  notAColour: '{quote 200 .given} non è un colore. Scriva il suo codice esadecimale, come "#1a6b54"'
  answeredTwice: questa domanda ha già una risposta{say "file.onLine" .}
  soldAndNotSold: la tipologia di camera {.id} risulta sia venduta sia non venduta qui. La tolga da uno dei due elenchi
  noRoomTypes: 'assegni a ogni tipologia di camera venduta lì il suo numero, come {"{ double: 5001, suite: 5002 }"}'
  noRoomType: manca il numero della tipologia di camera
  givenTwice: "{quote 200 .name} compare due volte"
  roomTypeShared: la tipologia di camera {.id} è già quella di {quote 200 .other}. Ognuna deve avere la propria
  onlyOneDocument: indichi il link ({.page}Url) o il testo, non entrambi
  noLanguage: 'manca la lingua. Scriva un testo semplice, o uno per lingua: {"{ it: Doppia, en: Double }"}'
  tooManyLanguages: "{.count} lingue sono troppe: il limite è {.most}"
  falseForNorwegian: '"false" non è una lingua. Alcuni programmi trasformano così il no del norvegese: scriva "no" tra virgolette'
  notALanguage: 'lingua sconosciuta {quote 50 .given}. Usi il suo codice, come it o en. Se è un solo testo con ": ", lo metta tra virgolette'
  listsDiffer: il numero di voci qui è {.count}, nella prima lingua {.first}. Indichi le stesse nello stesso ordine
  translatedOtherwise: '{quote 50 .text} è già tradotto altrove{say "file.onLine" .} con {quote 50 .earlier} ({.language}). Dia a entrambi la stessa traduzione o nomi diversi'
  noTextHere: l’hotel non ha un testo qui. Indichi un campo elencato da get_translations
  translationsRemoved: così le traduzioni ({join .languages}) vengono eliminate, e tutti gli ospiti leggeranno questo solo testo
  otherAccount: il testo in {.language} contiene numeri diversi, quindi chi lo legge potrebbe pagare su un altro conto. Controlli ogni cifra
  translationsStale: questo testo cambia, ma le sue traduzioni ({join .languages}) no
  subject: "{if .kind}la tipologia {.kind}{else}la camera {.room}{end}"

  noun:
    roomId: identificativo della tipologia di camera
    roomNumber: numero di camera
    kind: tipologia di camera
    feature: caratteristica
    featureCode: codice della caratteristica
    featureId: identificativo della caratteristica
    packageId: identificativo della tariffa
    packageCode: codice della tariffa
    season: stagione
    extraCode: codice dell’extra
    code: codice
    optionalExtra: extra facoltativo

  never:
    dates: nessuna delle sue date cade nei suoi giorni e nelle sue stagioni
    longerThanSold: richiede un soggiorno di {.nights} notti, e il soggiorno massimo dell’hotel è di {.most}
    longerThanItself: richiede un soggiorno di {.nights} notti, ma vale solo fino a {.most}
    sold: nessuna delle sue camere è venduta con la sua tariffa
    bookedFor: richiede {.guests} ospiti, e una camera si prenota al massimo per {.most}
    sleeps: richiede {.guests} ospiti, e le sue camere ne accolgono al massimo {.most}
    moreAdults: richiede più adulti che ospiti
    bookedBackwards: il suo periodo di prenotazione finisce prima di iniziare
    overBeforeBooked: la sua ultima notte è passata prima che si possa prenotare
    beyondHorizon: l’hotel accetta prenotazioni solo fino a {.days} giorni prima

  beaten:
    board: ogni importo del trattamento per le stesse notti e gli stessi ospiti
    room: il prezzo di {.room}
    rate: il prezzo di un’altra regola{say "file.onLine" .}
    baseRate: il prezzo base dell’hotel

  picture:
    notStoredOrWeb: qui un’immagine deve essere un indirizzo https:// o un’immagine salvata
    notStored: questa immagine non è salvata. La aggiunga di nuovo
    damaged: l’immagine è danneggiata o incompleta. La salvi di nuovo come JPEG
    fileTooLarge: il file supera i {.megabytes} MB
    unknownFormat: non è un’immagine JPEG, PNG, WebP, GIF o SVG. La salvi come JPEG
    svgTooLarge: un SVG può avere al massimo {.kilobytes} KB. Lo salvi come PNG
    svgDamaged: l’SVG è danneggiato. Lo salvi come PNG
    svgRefused: un SVG può contenere solo forme e testo, e questo contiene {quote 50 .found}. Lo salvi come PNG
    tooManyPixels: "{.width} × {.height} pixel sono troppi: il limite è di {.millions} milioni"
    strip: "{.width} × {.height} pixel sono una striscia troppo lunga: un lato può averne {.most}"
    tooHeavy: aprire {.width} × {.height} pixel richiederebbe {.megabytes} MB, molto più di una foto di questo peso. La salvi più piccola
    tooManyPasses: questo JPEG viene disegnato in {.passes} passaggi, e il limite è {.most}. Lo salvi come JPEG normale

  import:
    erases: entro un’ora saranno eliminati per sempre i dati degli ospiti di {count .bookings "booking"} con partenza entro il giorno {.day}
    currencyInUse: 'la valuta non può passare da {.from} a {.to}: l’archivio contiene già {count .bookings "booking"} in {.from}. Un’altra valuta richiede un nuovo database'
    bookingsHarmed: "alcune prenotazioni future perderebbero la camera. Lasci queste camere come sono, oppure prima sposti o cancelli le prenotazioni:{range .harms}\n  {.}{end}"
    harm: "{.harm}{range .bookings}\n    {.}{end}"
    harmed: "{.number}, {.stay}"
    roomMoves: la camera {.room} passerebbe da {.from} a {.to}
    kindRemoved: si eliminerebbe {.kind}
    roomRemoved: la camera {.room} ({.kind}) sarebbe eliminata
    shrinks: la capienza di {.kind} scenderebbe da {.from} a {.to}, troppo poco per questi ospiti
    takenRoomsRemoved: "sarebbero eliminate camere bloccate o occupate su altri canali. Le mantenga, o rinumeri una sola camera per tipologia alla volta. Per eliminarne una, prima tolga i blocchi, sposti quegli ospiti, rimuova i suoi calendari e attenda la prossima sincronizzazione:{range .lost}\n  {.}{end}"
    blocked: la camera {.room} è bloccata dal personale, {.stay}
    taken: la camera {.room} è occupata su {.channel}, {.stay}
    unseated: una camera della tipologia {.kind} è occupata su {.channel}, {.stay}, e non ne resterebbe un’altra
    renumbered: La camera {.from} diventa la camera {.to}, con i suoi blocchi, i soggiorni di altri canali e l’indirizzo del suo calendario.
    feedMoved: "Attenzione: i soggiorni di {.channel} passano dalla camera {.from} alla camera {.to}, ma non le prenotazioni né i blocchi del personale. Dia a {.channel} il calendario della camera {.to}, altrimenti venderà notti occupate."
    pricesUnread: "{.kind} non è in vendita finché i suoi prezzi non sono letti dal channel manager, cosa che avviene subito dopo il salvataggio."
    noPrice: "{.kind} non ha un prezzo, quindi non è in vendita. Indichi un prezzo abituale o uno stagionale."
    noPackage: "{.kind} non rientra in alcuna tariffa, quindi non è in vendita. Aggiunga una tariffa senza requisiti."
    staffOverdraft: la modifica di prezzo {.id} del personale toglie più di quanto ora costano alcune notti, che sarebbero gratuite. La elimini dalla reception.
    overbooked: "Attenzione: la prenotazione {.number} è in overbooking e qui non si può modificare né cancellare. La risolva prima in {.manager}."
    disconnected: "La struttura in {.manager} non viene più letta né informata delle prenotazioni: chiuda i suoi portali, o andrà in overbooking. Ciò che ne proveniva (prenotazioni: {.bookings}, blocchi: {.blocks}) mantiene le camere, e il personale può modificarlo qui."

  change:
    added: "aggiunta: {.what}"
    removed: "eliminazione: {.what}"
    changed: "modifica di {.what}: {.how}"
    sectionRemoved: eliminazione
    newURL: ha un nuovo indirizzo
    feed: un calendario per {.subject}
    order: l’ordine è cambiato
    keyRemoved: "{.key} rimosso"
    keyChanged: "{.key} modificato"
    keySet: "{.key} impostato su {.to}"
    keyFromTo: "{.key} da {.from} a {.to}"
