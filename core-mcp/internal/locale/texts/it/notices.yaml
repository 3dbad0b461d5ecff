# Mail that tells the hotel of trouble. The checklist shows some of it too.
notice:
  copiesSubject: Alcune prenotazioni e modifiche non Le vengono segnalate
  copies: "Da uno stesso luogo arriva un numero insolito di prenotazioni, modifiche o cancellazioni. Per un’ora al massimo non riceverà un’e-mail per ciascuna.\n\nSono tutte valide. Controlli ora le ultime prenotazioni alla reception, e di nuovo tra un’ora. La prima e-mail omessa riguarda {.number}.\n"
  smsSubject: Alcuni SMS non sono stati inviati
  sms: "In un giorno è stato richiesto un numero insolito di SMS, quindi alcuni vengono omessi per proteggere la Sua bolletta e i destinatari.\n\nPrenotazioni ed e-mail agli ospiti proseguono come sempre. Il primo SMS omesso riguarda {.number}.\n"
  ownSystem: il gestionale dell’hotel
  feed: "{.name} ({with .room}camera {.}{else}tipologia {.kind}{end})"
  pushRefusedSubject: Il gestionale dell’hotel ha rifiutato una prenotazione
  pushed: "{.event} della prenotazione {.number}"
  pushRefused: Il gestionale dell’hotel ha rifiutato {.what} {.times} volte ({.why}). Lo inserisca lì a mano.
  pushWaitsSubject: Le prenotazioni non arrivano al gestionale dell’hotel
  pushWaits: "Il gestionale dell’hotel non ha ricevuto {.what}: {.why}. Questa prenotazione e le successive attendono, e partiranno in ordine appena risponde."
  rivals: "{.rival} e {.channel} hanno ciascuno un ospite nella camera {.room} {.stay}, e qui è bloccata solo quella camera. Assegni lì un’altra camera a uno dei due, o ne blocchi una qui."
  overlap: "{.channel} indica due soggiorni insieme nella camera {.room} {.stay}, e qui è bloccata solo quella camera. Assegni lì un’altra camera a uno degli ospiti, o ne blocchi una qui. Se il calendario copre più camere, ne usi uno per ciascuna."
  overlapSubject: "Soggiorni sovrapposti: {.channel}"
  unreadSubject: Impossibile leggere {.source}
  unread: "Impossibile leggere {.source}, e non è stato liberato nulla: {.why}. Nel frattempo le nuove prenotazioni fatte lì non chiudono le loro notti qui."
  clashSubject: La camera {.room} è prenotata due volte
  echo: La camera {.room} è chiusa su {.channel} {.stay}, probabilmente per la nostra prenotazione {list .numbers}.
  clash: La camera {.room} è occupata su {.channel} {.stay}, e anche dalla nostra prenotazione {list .numbers}. Non è stato possibile spostare quell’ospite in una camera uguale. Sposti uno dei due ospiti, o cancelli una delle prenotazioni.
  kindEcho: La tipologia {.kind} è chiusa su {.channel} {.stay}, probabilmente perché il nostro calendario la dà per esaurita.
  taken: "{.channel} ha occupato una camera della tipologia {.kind} {.stay}{with .number} (prenotazione {.}){end}"
  split: "{.taken}. Ogni notte è bloccata, ma nessuna camera è libera per tutte, quindi l’ospite dovrebbe cambiare camera. Sblocchi o sposti una prenotazione che è d’intralcio."
  overbooked: "{.taken}, ma tutte queste camere sono occupate {list .lacks}. Sposti un Suo ospite in un’altra tipologia, tolga un blocco, o modifichi il soggiorno su {.channel}. Otterrà le notti appena saranno libere."
  overbookedSubject: "Overbooking: {.kind}"
  moreOverbooked: "Ce ne sono altri: {.more}. La reception mostra i più vicini."
  noLinkSubject: Nessun link di pagamento per la prenotazione {.number}
  noLink: "L’ospite della prenotazione {.number} {if .held}non può pagare, quindi scadrà se non la conferma Lei{else}non ha potuto pagare, e la prenotazione è scaduta{end}.\n\n{.why}\n"
  unexpectedSubject: Pagamento inatteso per la prenotazione {.number}
  unexpected: "Stripe segnala per la prenotazione {.number} un pagamento ({.payment}) diverso dall’importo richiesto, {.amount}. Non è stato conteggiato. Lo controlli nella dashboard di Stripe.\n"
  refundNotedSubject: Il Suo rimborso della prenotazione {.number} è registrato
  refundNoted: "Nella dashboard di Stripe è stato fatto un rimborso di {.amount}. Un rimborso non cambia prezzo né penale, quindi la prenotazione {.number} ora indica che l’ospite deve {.balance}.\n\nSe deve pagare meno, modifichi il prezzo del soggiorno o rinunci alla penale. Non registri questo rimborso alla reception: è già conteggiato.\n"
  refundWaitsSubject: Il rimborso della prenotazione {.number} non è ancora avvenuto
  refundWaits: "All’ospite della prenotazione {.number} spetta un rimborso di {.amount}, ma {.why}.\n\nApra il pagamento {.payment} nella dashboard di Stripe. Non rimborsi a mano finché è in attesa lì.\n"
  notChargedSubject: La penale della prenotazione {.number} non è stata addebitata
  notCharged: "Non è stato possibile addebitare {.amount} sulla carta della prenotazione {.number}: {.why}.\n\nLa penale resta dovuta, e la prenotazione rimane nell’elenco della reception finché non è pagata.\n"
  refundByHandSubject: Rimborsi Lei la prenotazione {.number}
  refundByHand: "All’ospite della prenotazione {.number} spetta un rimborso di {.amount}, che non è stato possibile inviare.\n\n{.why}\n\nLo restituisca in altro modo e lo registri alla reception come rimborso. Se lo fa nella dashboard di Stripe, viene registrato da sé.\n"
  refundFailedSubject: Un rimborso della prenotazione {.number} non è riuscito
  refundFailed: "Non è stato possibile restituire {.amount} all’ospite della prenotazione {.number}, quindi l’importo risulta di nuovo pagato.\n\n{.why}\n"
  subject: "{with .number}la prenotazione {.}{else}il blocco {.block}{end}"
  refusesSubject: Il channel manager rifiuta {.subject}
  refuses: "Il channel manager rifiuta {.subject} nella forma attuale: {.reply}."
  unsent: "Non ancora inviato al channel manager{with .why} ({.}){end}: {join .subjects}{with .more} e {.} in più{end}."
  fixThere: I portali potrebbero mostrare un numero errato di camere libere per quelle notti. Corregga lì la causa, ad esempio una tipologia che non esiste più. Si riprova almeno ogni ora.
  onceItAnswers: "L’invio avverrà da sé appena risponde. Fino ad allora i portali non ne sanno nulla: se dura, chiuda lì le ultime camere libere."
  whileItRuns: L’invio avviene da sé mentre il server è in funzione, alla velocità consentita dalla quota di chiamate dell’account.
  unsentSubject: Le prenotazioni non arrivano al channel manager
  noneConfirmed: Nel frattempo non viene confermata alcuna nuova prenotazione.
  stillConfirmed: Le nuove prenotazioni vengono ancora confermate, come ha scelto, quindi una camera può essere venduta due volte.
  rejectedSubject: Il channel manager ha respinto un ospite
  rejected: "Il channel manager ha rifiutato la prenotazione {.number}, o una sua modifica, pur non mostrando la camera come occupata: {.reply}. Quell’ospite è stato respinto, e può capitare ad altri. Cerchi lì la causa, ad esempio un soggiorno minimo o una tipologia che non esiste più."
  stale: "Qui potrebbero mancare prenotazioni di {.manager}: {.why}. Controlli che il server dell’hotel sia in funzione."
  moreAlike: "{.trouble} Altri casi simili ({.more}) compariranno una volta risolti questi."
  everyMinute: Si riprova ogni minuto. Nel frattempo controlli lì le nuove prenotazioni.
  newCode: Crei un nuovo codice di invito in {.manager} e lo inserisca nelle impostazioni, alla voce Channel manager.
  moreCredits: "Passa entro 5 minuti. Se si ripete, un’altra app consuma i crediti dell’account: ne chieda di più a {.manager}."
  outOfStep: "{.manager} non è sincronizzato: {.why}. Qui potrebbero mancare le sue nuove prenotazioni; le ultime indicate mantengono la camera. {.advice}"
  outOfStepSubject: Impossibile leggere {.manager}
  lastPrices: Le camere si vendono agli ultimi prezzi letti.
  unpriced: Fino ad allora non si può prenotare {.kinds}.
  oldPrices: "I prezzi di {.manager} qui non sono aggiornati: {.why}. {.effect} Se continua, scelga i Suoi prezzi nelle impostazioni, alla voce Channel manager."
  doubted: "L’elenco delle prenotazioni di {.manager} sembra errato: {.why}. Controlli in {.manager}. Se è corretto, esegua `gauvendi-core sync --confirm-empty beds24`."
  doubtedSubject: L’elenco delle prenotazioni di {.manager} sembra errato
  place: "{with .kind}{.}{else}tipologia {.type}{end}, {.stay}"
  altered: "{with .number}La prenotazione {.}{else}Il blocco {.block}{end} ({.place}) ha subito una modifica in {.manager}, dove ha il numero {.theirs}: {.why}. Le notti liberate lì possono essere vendute due volte. {if .number}L’ospite non è stato avvisato. La ripristini lì, poi la modifichi o la cancelli qui.{else}Lo ripristini lì, poi lo modifichi o lo tolga qui.{end}"
  alteredSubject: Una Sua prenotazione o un Suo blocco è cambiato in {.manager}
  stray: Il numero {.theirs} di {.manager} ({.stay}) porta il nostro contrassegno, ma qui non gli corrisponde alcuna prenotazione o blocco. È stato copiato o riattivato lì, o qui è stato ripristinato un backup. Le sue notti sono bloccate. Lo cancelli lì e, se l’ospite arriva, inserisca una nuova prenotazione.
  unstored: "Non è stato possibile salvare così com’è il numero {.theirs} di {.manager} ({.stay}): {.why} Lo corregga lì, o blocchi qui una camera."
  currency: "{.manager} ha un’altra valuta: {.why}. Gli importi non vengono convertiti, quindi dall’altra parte i prezzi delle prenotazioni sono errati. Usi una sola valuta."
  unmapped: "La tipologia {.type} ({.name}) di {.manager} non è abbinata, quindi le sue prenotazioni qui non occupano camere: {.why}. Se vende qui quelle camere, la abbini nelle impostazioni; altrimenti la aggiunga a channelManager > notSoldHere nel file dell’hotel."
  countsApart: "{.manager} ha un numero diverso di camere per {.kind} (la sua tipologia {.type}): {.why}. Se lì sono di più, i portali possono causare overbooking; se sono di meno, le ultime camere qui non si possono prenotare. Le faccia coincidere."
  typeGone: "{.manager} non ha la tipologia {.type}, abbinata a {.kind}, che quindi non si può prenotare. Lo corregga nelle impostazioni, alla voce Channel manager."
  bypassed: "{.manager} non sa delle notti che {.channel} occupa qui, quindi i suoi portali possono rivenderle; e un soggiorno indicato da entrambi occupa due camere. {.advice}"
  connectFeed: Colleghi quel canale o il suo calendario a {.manager}, e lo tolga dai calendari qui.
  enterThere: Gli faccia inserire quei soggiorni in {.manager}, omettendoli dall’inventario che comunica qui.
