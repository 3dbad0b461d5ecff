# Findings of the checklist that the desk has no words of its own for. Each follows its topic, and gets a full stop.
checklist:
  twilioWorks: Twilio accetta l’account; non è stato inviato nulla
  modelWorks: risponde alla richiesta della chat
  searchWorks: Tavily risponde
  notHTTPS: "{.url} non è HTTPS, quindi i dati degli ospiti viaggiano in chiaro, e ChatGPT e Claude lo rifiutano"
  sharedProxy: tutti gli ospiti condivideranno l’indirizzo del Suo proxy e i suoi limiti d’uso. Lo indichi in GAUVENDI_TRUSTED_PROXIES
  noLimits: GAUVENDI_RATE_LIMITS è su off, quindi nulla frena chi prova a indovinare i numeri di prenotazione
  unreachable: "{.url} non risponde da qui: {.why}"
  notReady: "il server all’indirizzo {.url} non è pronto: {.why}"
  wrongAnswer: "{.url}/readyz risponde HTTP {.status}. Controlli che il server sia in funzione e che il proxy punti a esso"
  openFile: ogni utente di questo computer può leggere {.path}, che contiene {.holds}. Lo protegga con `chmod 600 {.path}`
  noServer: nessuno è in funzione su questo database, quindi non partono e-mail e non si leggono calendari. Avvii gauvendi-adapter
  otherSettings: è in funzione con altre impostazioni di posta, SMS o pagamento. Lo riavvii se le ha cambiate
  demoUnlisted: l’hotel dimostrativo non può essere inserito; con il Suo, qui vedrà che cosa chiedono ancora i moduli
  squareLogo: quella di ChatGPT chiede un logo quadrato, e il Suo misura {.width} per {.height}
  challenge: il modulo di ChatGPT Le dà un token che prova che l’indirizzo è Suo. Lo inserisca in GAUVENDI_OPENAI_CHALLENGE
  challengeUnserved: "{.url} non restituisce il token di GAUVENDI_OPENAI_CHALLENGE. Riavvii il server e faccia passare quel percorso dal proxy"
  listable: ha ciò che chiedono entrambi i moduli{if .longName}, ma per ChatGPT deve accorciare il nome a 30 caratteri{end}. Nessuna delle due directory garantisce l’inserimento
  needAddress: entrambe richiedono un indirizzo https:// pubblico. Inserisca il Suo in Collegamenti
  needEmail: entrambe chiedono un contatto per l’assistenza. Aggiunga un’e-mail ai dati dell’hotel
  needPrivacy: entrambe chiedono un’informativa sulla privacy. Ne aggiunga il link o il testo ai dati dell’hotel
  needLogo: entrambe chiedono un logo. Ne aggiunga uno quadrato ai dati dell’hotel
  needTerms: quella di ChatGPT chiede le Sue condizioni. Ne aggiunga il link o il testo ai dati dell’hotel
  needWebsite: quella di ChatGPT chiede il Suo sito web. Lo aggiunga ai dati dell’hotel
  needCity: gli assistenti non sanno in quale località si trova l’hotel. La aggiunga ai dati dell’hotel
  unnamedServices: la Sua informativa sulla privacy non cita {list .services}, a cui questo server invia dati
  unnamedPeriod: 'la Sua informativa sulla privacy non sembra dire che gli ospiti vengono cancellati dopo {count .months "month"}'
  wrongConnection: "non funziona{with .why}: {.}{end}. Controlli quanto ha inserito in Collegamenti"
  deadKey: la chiave di {.manager} non funziona, quindi qui potrebbero mancare le sue nuove prenotazioni. Crei lì un nuovo codice di invito e ricolleghi
  typeGone: la tipologia {.kind} è abbinata a una che {.manager} non ha, quindi non si può prenotare. La abbini di nuovo
  guestsDetails: dati degli ospiti
  keys: le Sue chiavi
  noHotel: non è ancora salvato alcun hotel. La configurazione guidata ne crea uno
  faults: "{.database} contiene errori ({.faults}), che `gauvendi-core check` elenca. Il primo: {.first}"
  unreadable: "impossibile leggere {.source}, quindi le sue notti possono essere vendute due volte: {.why}"
  unread: "{.source}: {.why}, quindi le sue notti possono essere vendute due volte"
  read: '{.source} indica {count .stays "comingStay"}'
  jobsGaveUp: "operazioni abbandonate: {.jobs}. `gauvendi-core check` le elenca"
  overbooked: "Overbooking: {.what}"
  backlog: "messaggi non arrivati al gestionale dell’hotel ({.events}): {.why}"
  pinnedDate: GAUVENDI_TODAY la fissa al giorno {.day}, quindi arrivi e termini di cancellazione ignorano la data reale
  privateFeeds: con GAUVENDI_ALLOW_PRIVATE_FEEDS, un calendario può viaggiare in chiaro o rimandare alla Sua rete interna
  keyOpens: la chiave dà accesso a {.property} in {.manager}
  unwritable: "non si può salvare alcuna prenotazione: {.why}"
  lowSpace: sul disco restano solo {.megabytes} MB, e quando è pieno le prenotazioni si fermano
  lateMail: "ci sono e-mail o SMS non inviati ({.messages}), quindi alcune prenotazioni possono scadere senza conferma: {.why}"
