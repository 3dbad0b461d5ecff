refusal:
  adultPerRoom: "In ogni camera serve un adulto: per {.rooms} camere servono almeno {.rooms} adulti."
  agreedForGroup: Il prezzo concordato vale per una sola camera. Prenoti il gruppo ai prezzi dell’hotel, poi modifichi il prezzo di ciascuna camera.
  alreadyCancelled: La prenotazione {.number} è già stata cancellata.
  ambiguousFeature: "{quote 200 .given} può indicare più caratteristiche. Scelga tra: {join .choices}"
  argumentsTooDeep: Gli argomenti contengono un numero troppo grande o hanno troppi livelli di annidamento.
  argumentsTooLarge: La richiesta è troppo grande (massimo {.kibibytes} KiB).
  arrivalPast: La data di arrivo non può essere nel passato.
  askTheHotel: La preghiamo di contattare l’hotel{with .contact} ({.}){end}.
  awaitingPayment: Questa prenotazione è in attesa di pagamento, e la modifica ne cambierebbe il totale. La cancelli e prenoti di nuovo.
  backupOfPostgres: I dati di questo hotel sono in PostgreSQL, le cui copie di sicurezza si fanno con pg_dump sul server.
  arrivalBeforeBooking: L’arrivo precede il giorno della prenotazione, {.today}. Per calcolare un soggiorno precedente, indichi {.argument}.
  choosePackage: '{.room} non è in vendita con la tariffa {quote 50 .given}. Scelga tra: {join .choices}'
  chooseRoom: 'La camera {quote 50 .given} non esiste. Scelga tra: {join .choices}'
  inNoPackage: '{.room} non rientra in alcuna tariffa, quindi non è in vendita.'
  badAge: L’età di un bambino deve essere compresa tra 0 e {.max} anni.
  badAmount: "{.field} deve essere un importo in {.currency} non negativo, con al massimo {.decimals} decimali."
  badCursor: cursor deve essere il nextCursor della pagina precedente.
  badDate: La data non è valida. Usi il formato AAAA-MM-GG.
  badDistance: "Una distanza richiede un valore maggiore di 0 e non superiore a {.max}, e un’unità: miles, km, meters, feet, blocks, oppure minutes con la modalità walk o drive."
  badEmail: Inserisca un indirizzo e-mail valido.
  badFirstName: "Il nome deve avere da 1 a {.max} lettere; sono ammessi spazi, trattini, apostrofi, punti, virgole e &, ma non cifre, parentesi o barre."
  badGoesBy: "goesBy deve essere uno di questi valori: {join .choices}"
  badHour: "{.field} deve essere un orario, ad esempio 20:00."
  badInstant: "{.field} deve essere una data con ora e scarto da UTC, ad esempio 2027-03-01T09:00:00+01:00."
  badKey: idempotencyKey deve avere da {.min} a {.max} caratteri; va bene un UUID casuale.
  badLastName: "Il cognome deve avere da 1 a {.max} lettere; sono ammessi spazi, trattini, apostrofi, punti, virgole e &, ma non cifre, parentesi o barre."
  badCharge: L’importo deve essere maggiore di 0, in {.currency} e con al massimo {.decimals} decimali. Lo ometta per addebitare l’intera penale dovuta.
  downloadByRoute: I file si scaricano da /desk/download/NAME.
  noSuchDownload: "Questo file non esiste. Scelga tra: {join .choices}"
  nothingToDownload: Non c’è ancora un hotel, quindi non c’è nulla da scaricare.
  ratesBeyondTable: I prezzi di questo hotel hanno stagioni o condizioni che una tabella non può contenere. Il file dell’hotel li riporta tutti.
  cannotCharge: Non è stato addebitato nulla, perché il server dell’hotel non è in funzione o non è configurato per Stripe.
  chargeChanged: L’importo da addebitare è {.fee}, non {.expected}. Non è stato addebitato nulla. Se è corretto, confermi di nuovo.
  chargeUnderWay: Un addebito di {.amount} per la prenotazione {.number} è ancora in corso. Attenda che la prenotazione ne mostri l’esito.
  chargeUnseen: L’addebito sarebbe di {.fee}. Verifichi l’importo prima di confermare.
  moreThanFee: La penale dovuta per la prenotazione {.number} è di {.due}, e sulla carta non si può addebitare di più.
  noCardSaved: La prenotazione {.number} non ha una carta registrata. Chieda all’ospite di pagare la penale e registri il pagamento.
  noFeeDue: Per la prenotazione {.number} non è dovuta alcuna penale, e su una carta registrata non si può addebitare altro.
  badLink: Questo link non è valido o è scaduto. Usi il link dell’e-mail più recente, oppure cerchi la prenotazione con il numero e l’indirizzo e-mail.
  badPayment: L’importo deve essere in {.currency} con al massimo {.decimals} decimali, diverso da zero e non superiore a {.max}. Un importo negativo è un rimborso.
  badParty: 'I prezzi si indicano per numero di ospiti, da 1 a {.max}. {quote 20 .given} non è un numero ammesso.'
  badPeriod: by deve essere day o month.
  badPhone: Inserisca un numero di telefono valido.
  badPriceLevel: La fascia di prezzo deve andare da 1 (economica) a 4.
  badRating: La valutazione deve andare da 1 a 5.
  badSale: La prenotazione di un altro canale richiede almeno una camera, di una tipologia presente in hotel, per un numero di notti da 1 a {.max}.
  badSignature: La firma dell’evento è errata o troppo vecchia. Se lo ha inviato Stripe, controlli STRIPE_WEBHOOK_SECRET e l’orologio di questo server.
  badSignedAmount: "{.field} deve essere un importo in {.currency} maggiore o minore di 0, con al massimo {.decimals} decimali."
  badSort: sort deve essere "match" o "price".
  badStayLimits: Il soggiorno minimo e quello massimo devono andare da 1 a {.max} notti, e il massimo non può essere inferiore al minimo.
  badTime: openAt deve essere un orario, ad esempio 21:30.
  badWeekday: openOn deve essere un giorno della settimana, "today" o "tomorrow".
  belowFee: Cancellare questa prenotazione costa già {.fee}, quindi una modifica non può ridurne il prezzo a {.total}. {say "refusal.askTheHotel" .}
  belowFeeUnlessWaived: Cancellare questa prenotazione costa già {.fee}, e la modifica ne ridurrebbe il prezzo a {.total}. Per consentirla, rinunci alla penale.
  beyondHorizon: "L’hotel accetta prenotazioni con al massimo {.days} giorni di anticipo: un arrivo per {.arrival} sarà prenotabile da {.onSale}."
  businessTypeTooLong: Il tipo di attività è troppo lungo (massimo {.max} caratteri).
  cancelWhole: La prenotazione {.number} risulta {.status}, quindi può essere cancellata solo per intero.
  ceilingRequired: Indichi l’importo massimo che intende pagare, tasse incluse.
  channelBlock: Il blocco {.id} proviene da un altro canale, che ha venduto o chiuso quelle notti. Le liberi su quel canale.
  chatNeedsAdult: Serve almeno 1 adulto.
  ceilingTooLow: Oggi il soggiorno costa {.total}, e non scenderà sotto la metà. L’importo massimo deve essere almeno {.least}.
  chatTooManyAdults: Gli adulti possono essere al massimo {.max}.
  chatTooManyChildren: Il numero di bambini deve andare da 0 a {.max}.
  choiceConflict: recommendationId è la camera {.roomId} con la tariffa {.packageId}, ma roomId o packageId indica altro. Indichi solo recommendationId, oppure packageId con roomId.
  choiceRequired: Scelga una camera e una tariffa tra i risultati della ricerca.
  closedToArrival: "Non sono possibili arrivi {.date}: il soggiorno non può iniziare in quel giorno."
  closedToDeparture: "Non sono possibili partenze {.date}: il soggiorno non può terminare in quel giorno."
  codeBeaten: Il codice promozionale è valido, ma questi prezzi sono già altrettanto convenienti.
  codeExpired: Questo codice promozionale è scaduto.
  codeNoOffer: Il codice promozionale non è stato applicato, perché non c’è alcuna proposta a cui applicarlo.
  codeNotForStay: "Questo codice promozionale non è valido per questo soggiorno: vale per altre date, camere, durate o per un altro numero di ospiti."
  codeNotYet: Questo codice promozionale non è ancora valido.
  codeUnchecked: Al momento non è stato possibile verificare il codice promozionale, quindi questi prezzi non ne tengono conto.
  codeUsedUp: Questo codice promozionale è esaurito.
  confirmInWidget: In questo hotel è l’ospite a confermare di persona, nel modulo di prenotazione o sulla pagina dell’hotel. Non è stato salvato nulla.
  conversationBusy: Troppi messaggi contemporanei in questa conversazione. Invii di nuovo il suo.
  conversationIdTooLong: L’identificativo della conversazione è troppo lungo (massimo {.max} caratteri).
  databaseBusy: Il sistema dell’hotel è occupato in un’operazione lunga. Non è stato salvato nulla. Riprovi tra un momento.
  datesPast: "Queste date sono già passate: oggi è {.today}."
  emailRequired: Indichi l’indirizzo e-mail con cui è stata effettuata la prenotazione.
  emptyBlock: Un blocco deve comprendere almeno una notte.
  emptyChange: "Indichi che cosa modificare: arrivo, partenza, camera, extra o dati dell’ospite."
  entryTooLong: Una voce di {.field} è troppo lunga (massimo {.max} caratteri).
  expired: La prenotazione {.number} è scaduta e non ha più alcuna camera riservata.
  expiredAndPast: La prenotazione {.number} è scaduta e la data di arrivo è già passata.
  expiryPast: La scadenza indicata è già passata.
  extraCount: "La quantità massima di «{.extra}» per camera è {.max}, non {.given}."
  extraNeedsFeature: "Per «{.extra}» serve una camera con {.feature}, che {.room} non ha."
  extraNotOffered: "«{.extra}» non è disponibile con {.room} per questo soggiorno ({.stay})."
  feeChanged: La penale di cancellazione è di {.fee}, non di {.expected}. Non è stato cancellato nulla. Se accetta questa penale, confermi di nuovo.
  feeRequired: La cancellazione costa {.fee}. Verifichi la penale prima di confermare.
  filterTooLong: Una voce di {.filter} è troppo lunga (massimo {.max} caratteri).
  fromOneTo: "{.field} deve andare da 1 a {.max}."
  guestRequired: "Servono i dati dell’ospite: nome, cognome, e-mail, telefono e numero di adulti."
  guideBusy: Al momento non è possibile consultare la guida dell’hotel. Riprovi.
  hasArrived: L’ospite della prenotazione {.number} risulta arrivato. Se è un errore, lo segni prima come atteso.
  holdsFull: Al momento l’hotel ha troppe camere in opzione. Riprovi {with .minutes}tra {.} min{else}più tardi{end}. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} non può contenere il carattere NUL."
  keptElsewhere: La prenotazione {.number} è gestita su {.channel}. Esegua l’operazione su {.channel}, e verrà riportata qui. Qui può assegnarle un’altra camera della stessa tipologia, scrivere una nota e segnare l’ospite come arrivato.
  keyOfAnother: Questa richiesta ha già creato una prenotazione, che ora ha un altro indirizzo e-mail. Non è stato prenotato nulla. Per una nuova prenotazione ricominci da capo.
  keyReused: Una richiesta precedente, con dati diversi, ha già creato la prenotazione {.confirmationNumber}. Non è stato prenotato altro. Per una nuova prenotazione ricominci da capo.
  kindFull: "Nessuna camera della tipologia {.room} è libera ({.stay}), nemmeno spostando le prenotazioni.{if .night} La notte di {.night} è al completo:{else if .takenBy} Lo impediscono:{end}{range $i, $_ := .takenBy}{if $i};{end} camera {.Room}, {with .Booking}prenotazione {.}{else}blocco {.Block}{end} ({.Stay}){end}{if .more}; e ancora {.more}{end}{if .takenBy}.{end}"
  kindWithdrawn: "{.room} non è più in vendita."
  lastDateFirst: L’ultima data non può precedere la prima.
  lastDayFirst: L’ultimo giorno non può precedere il primo.
  lastNightFirst: L’ultima notte non può precedere la prima.
  linkExpired: La prenotazione {.number} è scaduta e non ha più alcuna camera riservata. La preghiamo di prenotare di nuovo.
  locationTooLong: Il luogo indicato è troppo lungo (massimo {.max} caratteri).
  locationUnclear: Non ho capito il luogo. Indichi una città, una zona o un indirizzo.
  malformed: Gli argomenti non hanno la forma prevista dallo schema di questo strumento.
  markUnconfirmed: La prenotazione {.number} risulta {.status}, non confermata. La confermi, o ne registri il pagamento, prima di segnare il soggiorno.
  maxStay: Con arrivo {.arrival} il soggiorno massimo è di {count .nights "night"}.
  messageRequired: Scriva un messaggio.
  messageTooLong: Il messaggio è troppo lungo (massimo {.max} caratteri).
  minStay: Con arrivo {.arrival} il soggiorno minimo è di {count .nights "night"}.
  moreThanOwed: "La prenotazione {.number} è {if .cancelled}cancellata{else}conclusa{end}, e {if .owes}restano da pagare solo {.balance}{else}non resta nulla da pagare{end}. Non è stato registrato nulla: controlli il numero e l’importo."
  moreThanTheKindHas: L’hotel ha solo {count .rooms "room"} della tipologia {.room}, quindi attendere non serve. Scelga un’altra tipologia per le altre camere.
  moveFrom: La prima notte nella nuova camera deve essere compresa tra {.min} e {.max}. Uno spostamento successivo va inserito il giorno stesso.
  mustKeepNights: A questa prenotazione si applica una penale di cancellazione di {.fee}, quindi una modifica deve mantenere tutte le notti prenotate ({.stay}). {say "refusal.askTheHotel" .}
  mustWaiveFee: A questa prenotazione si applica una penale di cancellazione di {.fee}, quindi una modifica deve mantenere tutte le notti prenotate ({.stay}). Per consentirla, rinunci alla penale.
  negativeBudget: L’importo massimo non può essere negativo.
  negativeChildren: Il numero di bambini non può essere negativo.
  nightsPast: Queste notti sono già passate.
  noAdult: Serve almeno 1 adulto.
  noCheckout: 'Non è stato prenotato nulla: questo hotel richiede una garanzia ({.guarantee}), ma il suo sistema non è configurato per ricevere pagamenti. {say "refusal.askTheHotel" .}'
  noConversation: Conversazione non trovata.
  noExtras: "L’extra {quote 50 .given} non esiste: questo hotel non vende extra."
  noFeatures: "La caratteristica {quote 200 .given} non esiste: questo hotel non ne elenca per le sue camere. La ometta."
  noMail: 'Non è stato prenotato nulla: questo hotel richiede una garanzia ({.guarantee}), ma il suo sistema non è configurato per inviare e-mail con link. {say "refusal.askTheHotel" .}'
  noMatch: Nessuna prenotazione corrisponde a questo numero e a questo indirizzo e-mail.
  noNights: La partenza deve essere successiva all’arrivo.
  noSuchArrival: 'In questo periodo un soggiorno di {count .nights "night"} può iniziare da {.from} a {.to}, e nessuno di questi giorni è tra quelli scelti per l’arrivo. Ampli il periodo o aggiunga un giorno.'
  nightsOutsideWindow: 'Un soggiorno di {count .nights "night"} non rientra tra {.from} e {.to}, cioè in {count .max "night"}. Ampli il periodo o accorci il soggiorno.'
  tooManyDays: Si possono indicare al massimo {.max} giorni della settimana.
  windowTooWide: Il periodo è di {.nights} notti, e una ricerca ne copre al massimo {.max}. Lo suddivida in più ricerche.
  partyTooLarge: Una prenotazione può comprendere al massimo {.max} ospiti in {.rooms} camere. Per un gruppo più numeroso contatti l’hotel{with .contact} ({.}){end}.
  disagreesWithParties: "{.field} non corrisponde a parties, che deve elencare tutti gli ospiti. Lo ometta."
  noPayments: Questo hotel non è configurato per i pagamenti.
  noPrice: La notte di {.date} non ha ancora un prezzo, quindi non è in vendita.
  noRoomYet: La prenotazione {.number} non ha ancora una camera.
  noScheduler: 'Non è stato programmato nulla: il sistema dell’hotel che effettua le prenotazioni programmate non è in funzione. {say "refusal.askTheHotel" .}'
  noSuchPosition: Questa prenotazione non ha una camera {.room}. Le sue camere sono numerate da 1 a {.rooms}.
  noWholeWeek: Un soggiorno massimo di {.max} notti non consente settimane intere, quindi nessun soggiorno sarebbe possibile.
  noWorker: 'Non è stato prenotato nulla: questo hotel richiede una garanzia ({.guarantee}), ma il sistema che se ne occupa non è in funzione. {say "refusal.askTheHotel" .}'
  notAnEvent: Il contenuto non è un evento di Stripe.
  notAnObject: Gli argomenti devono essere un oggetto.
  notBase64: payload deve essere in base64.
  notDueYet: "L’ospite della prenotazione {.number} non è atteso prima di {.arrival}. {if .noShow}Se non verrà, cancelli la prenotazione{else}Se è arrivato in anticipo, modifichi prima la data di arrivo{end}."
  notForAdults: '{.room} non è disponibile per {count .adults "adult"}.'
  notInPackage: '{.room} non è in vendita con la tariffa {.package}. Le sue tariffe: {or (join .choices) "nessuna"}'
  notMadeYet: La prenotazione {.number} è programmata e non ancora effettuata. La cancelli e ne programmi un’altra.
  notYetOpen: Queste date saranno prenotabili da {.opensAt}.
  awaitsRoom: >-
    Per la prenotazione {.number} l’hotel sta ancora verificando che la camera sia libera. Fino ad allora può solo essere cancellata.
  managerDeclined: >-
    Per queste notti non restano camere di questa tipologia, quindi non è stato prenotato né modificato nulla. Probabilmente l’ultima è appena stata venduta su un portale.
  managerRejected: >-
    Il sistema di prenotazione dell’hotel non ha accettato la richiesta, quindi non è stato prenotato, modificato né addebitato nulla.
    La camera potrebbe essere ancora libera: contatti l’hotel{with .contact} ({.}){end}.
  managerSilent: >-
    Al momento l’hotel non può verificare che queste notti siano ancora libere, quindi non è stato modificato nulla e la prenotazione resta com’era.
    Riprovi tra qualche minuto{with .contact}, oppure contatti l’hotel ({.}){end}.
  nothingToConfirm: La prenotazione {.number} risulta {.status}, quindi non c’è nulla da confermare.
  numberForKind: La tipologia di camera {quote 80 .given} non esiste. La camera {.given} appartiene alla tipologia {printf "%q" .roomId} ({count .rooms "room"}), per la quale valgono gli stessi prezzi e le stesse regole.
  oneOf: "{.field} deve essere uno di questi valori: {join .choices}"
  onlyBlocks: "In queste date {.room} si può prenotare solo {if eq .nights 7}a settimane intere{else}per periodi di {.nights} notti{end}."
  otherKind: La camera {.roomNumber} è della tipologia {.room}, non {.wanted}.
  outOfRange: "{.field} deve andare da {.min} a {.max}."
  overMaxStayNights: Il soggiorno è di {.nights} notti, e il massimo consentito dall’hotel è {.max}.
  overbooked: La prenotazione {.number} di {.channel} non ha una camera, perché nessuna della sua tipologia è libera per tutte le notti. Sposti un altro ospite in una tipologia diversa, oppure modifichi questa prenotazione su {.channel}. La camera le verrà poi assegnata automaticamente.
  payToConfirm: La prenotazione {.number} è in attesa {if .card}della registrazione di una carta{else}del pagamento{end}, e solo così si completa.
  paymentKeyReused: "Con questa idempotencyKey è stato registrato un altro pagamento, di {.amount}. Non è stato registrato nulla: ogni pagamento deve avere una chiave propria."
  paymentTooEarly: La prenotazione {.number} è solo programmata, quindi non c’è ancora nulla da pagare. Non è stato registrato nulla.
  paymentTooLate: "La prenotazione {.number} è scaduta e non ha più alcuna camera riservata. Non è stato registrato nulla. {if .held}Prima la confermi, così riprende le sue camere se sono libere, poi registri il pagamento; altrimenti restituisca{else}Restituisca{end} il denaro."
  personalDataTooLong: Uno dei dati personali è troppo lungo (massimo {.max} caratteri).
  priceBelowZero: Con questa regola lo sconto su una notte potrebbe superarne il prezzo. Riduca lo sconto, oppure limiti la regola alle camere e alle date che costano di più.
  priceCeiling: con tutte le percentuali, gli extra e le tasse, {.rooms} camere per {.nights} notti potrebbero costare più di {.max}. Cerchi un prezzo con troppe cifre, o molte percentuali applicate alla stessa notte
  priceOrPercent: Indichi uno tra price, prices, percent e amount, oppure removeId per rimuovere una regola.
  queryEmpty: La ricerca non può essere vuota. La ricerca di luoghi capisce solo l’inglese e lo spagnolo, ad esempio «pharmacy near the hotel».
  queryTooLong: La ricerca è troppo lunga (massimo {.max} caratteri).
  queryUnclear: Non ho capito la richiesta. La ricerca di luoghi capisce solo l’inglese e lo spagnolo, ad esempio «pharmacy near the hotel».
  rateTooHigh: 'Questo prezzo è troppo alto: {say "refusal.priceCeiling" .}.'
  refundTooLarge: Per la prenotazione {.number} l’hotel ha incassato solo {.paid}, quindi non può rimborsare di più. Non è stato registrato nulla.
  badPicture: "L’immagine non è stata salvata: {.cause}."
  demoHasBookings: Questo hotel sostituirebbe quello dimostrativo ed eliminerebbe {count .bookings "trialBooking"}. Serve una conferma. Non è stato salvato nulla.
  hotelChanged: Nel frattempo i dati dell’hotel sono stati modificati, quindi non è stato salvato nulla. Li ricarichi e ripeta la modifica.
  hotelFaults: '{count .total "fault"}, quindi non è stato modificato nulla:{.faults}'
  noSuchPart: "{quote 50 .given} non esiste. Scelga tra: {join .choices}."
  unknownLanguage: "{quote 50 .given} non è una lingua. Usi il suo codice, ad esempio it o de."
  tooManyLanguages: "Indichi al massimo {.max} lingue."
  notAFile: data deve essere un file di al massimo 2 MB, in base64. Il pannello Reception ne accetta di più grandi.
  tableFaults: '{count .total "fault"}, quindi non è stato importato nulla:{.table}'
  textOrData: Fornisca la tabella in text o in data, non in entrambi.
  removeAlone: Indichi solo removeId. Per sostituire una regola, la rimuova e aggiunga quella nuova con una seconda chiamata.
  replacesNeedsPrice: Solo un prezzo può sostituire importi e percentuali precedenti. Ometta replaces, oppure indichi price o prices.
  replacesNeedsMinimum: Indichi il soggiorno minimo che sostituisce il precedente; 1 per nessun minimo.
  requestsFull: Le richieste particolari possono avere in tutto {.max} caratteri, e ne restano {.left}. Accorci questa, oppure le riscriva tutte.
  requestsTooLong: Le richieste particolari sono troppo lunghe (massimo {.max} caratteri).
  required: "Manca un dato obbligatorio: {.field}."
  resentTooOften: In un giorno sono state richieste troppe e-mail, da lei o per questo indirizzo. Riprovi tra {count .hours "hour"}. {say "refusal.askTheHotel" .}
  sendsNoMail: Al momento il sistema di questo hotel non invia e-mail, quindi non è stato inviato nulla. {say "refusal.askTheHotel" .}
  reviewOutdated: Dopo il riepilogo è cambiato qualcosa, quindi ora l’effetto sarebbe diverso. Non è stato salvato nulla. Controlli di nuovo il riepilogo.
  roomCancelled: La camera {.room} della prenotazione {.number} è già stata cancellata.
  roomGone: Questa camera non è più disponibile per le date scelte. Ne scelga un’altra.
  roomTaken: La camera {.roomNumber} è occupata {range $i, $_ := .takenBy}{if $i} e {end}{with .Booking}dalla prenotazione {.}{else}dal blocco {.Block}{end} ({.Stay}){end}.
  ruleRequired: "Indichi una regola: minStay, maxStay, closedToArrival, closedToDeparture, stopSell, opensAt, wholeWeeks, noticeDays o lastHour; oppure removeId per rimuoverne una."
  signInToBook: Questo hotel accetta prenotazioni solo da ospiti che hanno effettuato l’accesso, cosa che qui non è possibile. {say "refusal.askTheHotel" .}
  signInToList: Acceda per vedere le sue prenotazioni, oppure ne cerchi una con il numero e l’indirizzo e-mail.
  startAfterExpiry: L’inizio deve precedere la scadenza e la fine del giorno di arrivo.
  stayBegun: Questo soggiorno è già iniziato. {say "refusal.askTheHotel" .}
  stayOver: Questo soggiorno è concluso, quindi non può più essere modificato né cancellato.
  stopSell: La notte di {.date} non è in vendita.
  strongerGuarantee: 'Questa tariffa richiede una garanzia ({.guarantee}) che la prenotazione non ha. Faccia una nuova prenotazione e cancelli questa. {say "refusal.askTheHotel" .}'
  summaryExpired: Questo riepilogo risale a più di {.minutes} minuti fa. Non è stato salvato nulla. Lo controlli di nuovo.
  unknownTerms: L’hotel non ha questa versione delle condizioni. Controlli che il link sia completo.
  termsChanged: La prenotazione, o le sue condizioni di cancellazione o di pagamento, sono cambiate da quando le ha viste. Non è stato prenotato né modificato nulla. Controlli di nuovo il riepilogo con le nuove condizioni.
  tooFewFor: 'Per questo soggiorno {.room} richiede almeno {count .min .who}.'
  tooLarge: "Il valore di {.field} è troppo grande."
  tooLate: 'Un arrivo per {.arrival} va prenotato {with .days}almeno {count . "day"} prima{else}al più tardi il giorno stesso{end}{with .hour}, entro le {.} (ora dell’hotel){end}. {say "refusal.askTheHotel" .}'
  tooLong: "{.field} può avere al massimo {.max} caratteri."
  tooManyAges: Le età indicate ({.ages}) sono più dei bambini ({.children}).
  tooManyAmountsOff: Ci sono già {.max} regole che detraggono un importo. Rimuova prima quelle vecchie.
  tooManyBookings: Troppe prenotazioni in poco tempo. Non è stato prenotato nulla. Riprovi tra {.minutes} min.
  tooManyChanges: Questa prenotazione è stata modificata troppe volte in un giorno. Non è stato modificato nulla. Riprovi tra {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyCodes: Sono stati provati troppi codici promozionali. Riprovi tra {.minutes} min, oppure prosegua senza codice.
  tooManyEntries: Troppe voci in {.filter} (massimo {.max}).
  tooManyExtras: Troppi extra (massimo {.max}).
  tooManyFeatures: Sono state scelte troppe caratteristiche.
  tooManyFor: '{.room} {if .max}ospita al massimo {count .max .who}{else}non ospita {if eq .who "adult"}adulti{else if eq .who "child"}bambini{else if eq .who "guest"}nessuno{else}bambini senza letto{end}{end}{if and (eq .who "adult") (lt .adultAge 18)}, e qui da {.adultAge} anni in su si conta come adulti{end}.'
  tooManyGuests: Al massimo {.max} ospiti per camera.
  tooManyHolds: Questo indirizzo e-mail ha già {count .holds "booking"} in opzione. Ne confermi o ne cancelli una{with .minutes}, oppure riprovi tra {.} min{end}.
  tooManyLines: Il personale ha già impostato {.max} regole. Rimuova prima quelle vecchie.
  tooManyNewEmails: L’indirizzo e-mail di una prenotazione si può modificare tre volte al giorno. Non è stato modificato nulla. Riprovi tra {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyNewPhones: Il numero di telefono di una prenotazione si può modificare tre volte al giorno. Non è stato modificato nulla. Riprovi tra {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyNights: Il soggiorno può durare al massimo {.max} notti. Per un soggiorno più lungo contatti l’hotel{with .contact} ({.}){end}.
  tooManyPayments: La prenotazione {.number} ha già {.max} movimenti, e non se ne possono inserire altri a mano.
  tooManyQuestions: In un’ora sono stati inviati troppi messaggi all’hotel, quindi questo non è partito. Riprovi tra {.minutes} min. {say "refusal.askTheHotel" .}
  tooManyRooms: Una prenotazione può comprendere al massimo {.max} camere.
  tooManyScheduled: Questo indirizzo e-mail ha già {.scheduled} prenotazioni programmate. Ne cancelli prima una.
  tooMuchHeld: Insieme alle sue altre prenotazioni in opzione, si supera il limite per un singolo ospite. Prima ne confermi o ne cancelli una{with .minutes}, oppure riprovi tra {.} min{end}. {say "refusal.askTheHotel" .}
  tooMuchMail: In un giorno sono state inviate troppe e-mail per suo conto o a questo indirizzo. Non è stato prenotato né modificato nulla. Riprovi tra {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooMuchScheduled: Insieme alle sue altre prenotazioni programmate, si supera il limite per un singolo ospite. Ne cancelli prima una. {say "refusal.askTheHotel" .}
  tooSmall: '{.room} può accogliere al massimo {count .sleeps "guest"}, mentre servono {.beds} posti letto.'
  totalChanged: Il totale è di {.total}, non di {.expected}. Non è stato prenotato né modificato nulla. Se accetta questo totale, confermi di nuovo.
  totalRequired: Prima di confermare occorre vedere il totale nel riepilogo.
  unitOfPriceOnly: Una percentuale non ha unità, e un importo vale a notte o a persona per notte. Solo un prezzo può valere per una settimana o un soggiorno.
  unitRequired: "Queste notti hanno un prezzo a persona, quindi indichi se il nuovo prezzo vale per ciascun ospite o per l’intera camera. Non è stato salvato nulla."
  unknownArgument: 'Argomento sconosciuto: {printf "%q" .field}. Gli argomenti ammessi sono: {or (join .choices) "nessuno"}'
  unknownAttribute: "Attributo sconosciuto: {quote 50 .given}. Scelga tra: {join .choices}"
  unknownBlock: Il blocco {.id} non esiste; forse è già stato rimosso.
  unknownBooking: La prenotazione {quote 40 .given} non esiste.
  unknownCalendar: A questo indirizzo non c’è alcun calendario.
  unknownCalendarKind: La tipologia di camera {quote 80 .given} non esiste.
  unknownCode: Questo codice promozionale non esiste. Controlli di averlo scritto correttamente.
  unknownCuisine: "Tipo di cucina sconosciuto: {quote 50 .given}. Ne indichi un altro, oppure lo ometta."
  unknownExtra: "L’extra {quote 50 .given} non esiste. Scelga tra: {join .choices}"
  unknownFeature: "{quote 200 .given} non è una caratteristica di questo hotel. Scelga tra: {join .choices}"
  unknownJob: Non c’è alcuna operazione non riuscita con il numero {.id}.
  unknownKind: La tipologia di camera {quote 80 .given} non esiste.
  unknownLine: Il personale non ha impostato la regola {.id}; forse è già stata rimossa. Le regole del file dell’hotel si modificano in quel file.
  unknownLinePackage: La tariffa {quote 80 .given} non esiste.
  unknownOffer: Questa proposta non esiste o non è più disponibile. Ripeta la ricerca.
  unknownPackage: Questa tariffa non esiste o non è più disponibile. Ripeta la ricerca.
  unknownPicture: Questa immagine non esiste.
  unknownWebhook: A questo indirizzo non c’è alcun webhook.
  unknownQuestion: La domanda {.id} non esiste. Forse è stata eliminata.
  unknownRoom: Questa camera non esiste o non è più disponibile. Ripeta la ricerca.
  unknownRoomNumber: L’hotel non ha una camera con il numero {quote 50 .given}.
  ownerOnly: Può farlo solo un titolare dell’hotel. Si rivolga a un titolare.
  deadLink: Questo link è già stato usato o è scaduto.
  hasOwner: L’hotel ha già un titolare, che aggiunge gli altri account dal pannello Reception. In caso di password dimenticata, esegua `gauvendi-core reset-password`.
  lastOwner: L’hotel deve avere un titolare. Nomini prima un altro titolare.
  nameInvisible: Il nome contiene un carattere invisibile. Lo digiti di nuovo.
  nameLength: Indichi un nome di al massimo {.max} caratteri.
  nameTaken: Questo nome è già in uso. Aggiunga un cognome o un’iniziale.
  noOwnAccount: Il token del personale non ha un proprio account. Per questa operazione acceda con un nome.
  noOwnerYet: L’hotel non ha ancora l’account di un titolare. `gauvendi-core owner-link` stampa un link per crearlo.
  notSignedIn: Questo accesso o token è scaduto, o non è mai esistito.
  ownPassword: Per cambiare la sua password, indichi anche quella attuale.
  passwordLength: La password deve avere da {.min} a {.max} caratteri.
  tooManyAccounts: Un hotel può avere al massimo {.max} account.
  tooManySignIns: Troppi tentativi di accesso non riusciti. Riprovi tra {.minutes} min.
  tooManyTokens: Un account può avere al massimo {.max} token. Ne rimuova prima uno.
  unknownAccount: Questo account non esiste. Forse è stato rimosso.
  unknownToken: Questo token non esiste. Forse è stato rimosso.
  whichAccount: "Indichi uno di questi account: {join .choices}"
  wrongPassword: Questa non è la sua password attuale.
  wrongSignIn: Il nome o la password non sono corretti.
  unknownTool: Qui non esiste uno strumento chiamato {quote 80 .given}.
  unknownUnit: '{quote 50 .given} non è un’unità. Usi night, week, stay, personNight, personWeek, person, oppure un periodo come "3 nights" o "person 3 nights".'
  unknownWeekday: "{quote 20 .given} non è un giorno. Usi {join .choices}"
  scheduleFull: La lista d’attesa dell’hotel è al completo. {say "refusal.askTheHotel" .}
  whichRoom: Questa prenotazione comprende più camere. Indichi quale, da 1 a {.rooms}.
  wholeWeeks: Con arrivo {.arrival} si possono prenotare solo settimane intere.
  whomToErase: Indichi l’e-mail dell’ospite oppure uno dei suoi numeri di prenotazione.
  windowTooLong: Il periodo può comprendere al massimo {.max} notti.
  wouldMove: "La camera {.roomNumber} è occupata {range $i, $_ := .bookings}{if $i} e {end}dalla prenotazione {.}{end}. È libera una camera equivalente, in cui può spostare l’ospite."
  wrongType: '{.field} deve essere {say (print "refusal.type." .type) .}.'
  type: { object: un oggetto, array: un elenco, string: un testo, integer: un numero intero, number: un numero, boolean: true o false }
