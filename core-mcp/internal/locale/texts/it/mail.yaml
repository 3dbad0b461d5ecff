mail:
  test:
    subject: Il suo sistema di prenotazione può inviare e-mail
    body: Questa è una prova. I suoi ospiti riceveranno le conferme da questo indirizzo. Se il messaggio è finito nello spam, può succedere anche a loro.
  heading:
    confirmed: La sua prenotazione è confermata
    ask_to_confirm: Confermi la sua prenotazione
    ask_to_pay: Completi la prenotazione con il pagamento
    cannot_pay: Ci contatti per completare la prenotazione
    ask_to_pay_again: Un nuovo link di pagamento per la sua prenotazione
    changed: La sua prenotazione è stata modificata
    cancelled: La sua prenotazione è stata cancellata
    room_cancelled: Una delle sue camere è stata cancellata
    scheduled: La sua prenotazione è programmata
    hold_expired: La sua opzione è scaduta
    not_changed: Non abbiamo potuto modificare la Sua prenotazione
    not_booked: Non abbiamo potuto confermare la sua prenotazione
    wait_expired: La sua prenotazione programmata è scaduta
    refunded: Il suo rimborso è in arrivo
    ask_to_save_card: Registri una carta per completare la prenotazione
    ask_to_transfer: Confermi la prenotazione e paghi con bonifico
    transfer_awaited: Le teniamo la prenotazione in attesa del bonifico
    payment_due: Promemoria di pagamento per la sua prenotazione
    paid: Abbiamo ricevuto il suo pagamento
    approve_fee: La preghiamo di pagare la penale della sua prenotazione
    no_show: La sua prenotazione è stata chiusa per mancato arrivo
    reinstated: La sua prenotazione è di nuovo valida
    fee_taken: Abbiamo addebitato una penale sulla sua carta
    fee_waived: Abbiamo rinunciato alla penale
    repaid: Abbiamo registrato un rimborso
    newAddress: La sua prenotazione ha un nuovo indirizzo e-mail
  hotelHeading:
    paid: Pagamento ricevuto
    fee_taken: Penale addebitata
    transfer_awaited: Bonifico atteso
    confirmed: Nuova prenotazione
    changed: Prenotazione modificata
    cancelled: Prenotazione cancellata
    room_cancelled: Camera cancellata
  question:
    subject: Un ospite ha una domanda (n. {.id})
    from: "Una persona che ha indicato l’indirizzo {.email} chiede:"
    about: Riguarda la prenotazione {.number}, che ha questo indirizzo.
    otherNumber: "Ha indicato questo numero di prenotazione, che però non corrisponde al suo indirizzo. Non dia alcuna informazione in merito:"
    howToAnswer: Risponda a questa e-mail, poi segni la domanda come evasa nel pannello Reception. Chiunque può scrivere in questo modo, quindi non si fidi dei link nel messaggio.
  handOver:
    subject: Un ospite in chat chiede di una persona (n. {.id})
    dangerSubject: "URGENTE: un ospite in chat segnala un pericolo (n. {.id})"
    contactSubject: L’ospite in chat ha lasciato un recapito (n. {.id})
    opening: "Un ospite nella chat del suo sito ha bisogno di parlare con una persona. Ha scritto:"
    dangerOpening: "Intervenga subito. Un ospite nella chat del suo sito potrebbe essere in pericolo. Ha scritto:"
    contact: "Recapito dell’ospite:"
    noContact: Non ha ancora lasciato un’e-mail o un telefono. Se lo farà, riceverà un altro messaggio.
    about: La prenotazione dell’ospite è {.number}.
    otherNumber: "Ha indicato questo numero di prenotazione, ma non l’e-mail corrispondente. Ne verifichi l’identità prima di dare qualsiasi informazione:"
    reply: Risponda a questa e-mail per scrivere all’ospite.
    howToClose: Non è possibile rispondere in chat. Quando la richiesta è risolta, lo segni nel pannello Reception. Chiunque può scrivere in questo modo, quindi non si fidi dei link nel messaggio.
    transcript: Gli ultimi messaggi della chat
    guest: "Ospite:"
    concierge: "Concierge:"
  resent:
    heading:
      one: La sua prenotazione
      other: Le sue prenotazioni
    why: Come richiesto, ecco quanto risulta prenotato con questo indirizzo. Se la richiesta non è sua, non deve fare nulla; nessun altro ha visto questi dati.
    more: Queste sono le prime {.max}. Per le altre ci contatti.
    status:
      confirmed: Confermata
      pending: In opzione, non ancora definitiva
      scheduled: Programmata, non ancora effettuata
  hello: Buongiorno, {.name}.
  welcome: Saremo lieti di darle il benvenuto presso {.hotel}.
  becameAvailable: "Una buona notizia: il soggiorno che aveva programmato si è reso disponibile."
  held: La sua prenotazione non è ancora definitiva. Gliela teniamo in opzione fino a {.until}.
  confirmOnPage: "Apra il link qui sotto e prema il pulsante nella pagina. Se non ha richiesto questa prenotazione, non faccia nulla: decadrà da sola."
  payToConfirm: Per completarla basta il pagamento di {.amount}.
  cannotPay: Siamo spiacenti, non possiamo accettare questo pagamento online, quindi non c’è un link di pagamento. Ci contatti per mantenere la camera.
  newLink: Il pagamento non è andato a buon fine, oppure il link è scaduto. Eccone uno nuovo.
  changed: Ecco la sua prenotazione aggiornata.
  noFee: La cancellazione è gratuita.
  fee: La penale di cancellazione è di {.amount}.
  refunded: Abbiamo rimborsato {.amount} sul metodo di pagamento che ha usato. L’accredito può richiedere da 5 a 10 giorni lavorativi.
  scheduled: Non è ancora stato prenotato nulla. Prenoteremo questo soggiorno appena sarà disponibile a non più di {.amount}, e le scriveremo. Continueremo a provare fino a {.until}.
  notChanged: >-
    {if .declined}Siamo spiacenti: quanto richiesto era appena stato venduto altrove.{else if .rejected}Siamo spiacenti: non abbiamo potuto effettuare la modifica così come Lei l’aveva accettata.{else}Siamo spiacenti: non abbiamo potuto verificare in tempo che la camera fosse libera per la Sua modifica.{end}
    La Sua prenotazione resta invariata. Può riprovare o contattarci.
  notBooked: >-
    {if .declined}Siamo spiacenti: la camera era appena stata venduta altrove.{else if .rejected}Siamo spiacenti: il nostro sistema non ha accettato la prenotazione.{else}Siamo spiacenti: non siamo riusciti a verificare in tempo che la camera fosse ancora libera.{end}
    Non è stato prenotato né addebitato nulla. Se lo desidera, può cercare un’altra camera o contattarci.
  holdYielded: "Siamo spiacenti: la camera è stata venduta altrove prima che la sua prenotazione fosse completata, quindi non è stato prenotato nulla. La preghiamo di non pagare. Se lo desidera, può scegliere un’altra camera o altre date."
  holdExpired: La prenotazione non è stata completata in tempo, quindi non è stato prenotato nulla. Se lo desidera, può prenotare di nuovo.
  latePayment: Se il suo pagamento è ancora in corso, quando lo riceveremo avrà la camera, oppure il rimborso completo se non sarà più libera.
  paidTooLate: "Il suo pagamento è arrivato dopo la scadenza dell’opzione e la camera non era più disponibile. Siamo spiacenti: non è stato prenotato nulla."
  scheduleExpired: Il soggiorno non si è reso disponibile in tempo al prezzo da lei indicato. Non è stato prenotato nulla e nulla è dovuto.
  outdated: La prenotazione è cambiata dopo la stesura di questo messaggio; fa fede l’e-mail con la data più recente.
  newAddress: L’indirizzo e-mail della prenotazione {.number} presso {.hotel} è stato modificato. I messaggi vanno ora al nuovo indirizzo, e i link inviati a questo non funzionano più.
  notYou: Se non ha richiesto questa modifica, contatti subito l’hotel.
  arrival: '{date "mail" .day}, dalle {.time}'
  departure: '{date "mail" .day}, entro le {.time}'
  instant: '{date "mail" .day} alle {.time} (ora dell’hotel)'
  changes: Che cosa è cambiato
  onlyRoom:
    one: È stata cancellata solo la camera {.room} ({.name}). L’altra camera resta prenotata.
    other: È stata cancellata solo la camera {.room} ({.name}). Le altre {.count} camere restano prenotate.
  saveToConfirm: Per completarla basta registrare una carta. Ora non viene addebitato nulla; potrà esserlo solo una penale per cancellazione o mancato arrivo, alle condizioni riportate sotto.
  keepForTransfer: >-
    Per prima cosa apra il link qui sotto e prema il pulsante nella pagina: le terremo la prenotazione fino a {.day} a fine giornata. Sarà definitiva
    quando riceveremo il suo bonifico di {.amount}. Se non ha richiesto questa prenotazione, non faccia nulla: decadrà da sola.
  transferToConfirm: Sarà definitiva quando riceveremo il suo bonifico di {.amount}. La preghiamo di indicare la causale.
  expectTransfer: L’ospite invierà {.amount}, con il numero di prenotazione come causale. Registri il pagamento nel pannello Reception entro {.until}, altrimenti l’opzione scade.
  lateTransfer: Se ha già disposto il bonifico, la preghiamo di contattarci.
  paymentDue: "Il pagamento di {.amount} {if .late}era{else}è{end} dovuto entro {.day}. Se ha appena provveduto, non tenga conto di questo promemoria."
  paid: Abbiamo ricevuto {.amount}. Grazie.
  noShow: Non avendo registrato il suo arrivo {.day}, abbiamo chiuso la sua prenotazione. Se è ancora in viaggio, ci contatti subito.
  noShowFee: La penale per il mancato arrivo è di {.amount}.
  reinstated: Avevamo registrato un mancato arrivo. Lo abbiamo annullato, insieme alla penale, e la sua prenotazione è valida come prima.
  refundDueAgain: Quanto era stato riaccreditato sulla sua carta non risulta più pagato.
  feeTaken: Abbiamo addebitato {.amount} sulla carta da lei registrata, per {if .noShow}il mancato arrivo{else}la cancellazione{end}.
  feeWaived: La penale di {.amount} non è più dovuta.
  repaid: Abbiamo detratto {.amount} da quanto risulta pagato, perché l’importo le è stato restituito o era stato registrato per errore.
  approveFee: È dovuta una penale di {.amount}. La sua banca richiede la sua autorizzazione, quindi non è stato addebitato nulla sulla carta registrata. La preghiamo di pagare con il link qui sotto.
  saveCard: Registra una carta
  bank: Bonifico bancario
  pay: Paga {.amount}
  confirm: Verifica e conferma
  manage: Gestisci la prenotazione
  view: Vedi la prenotazione
  cancelledRoom: "{.name} (cancellata)"
  offer: "{.name} (offerta)"
  line: "{.name}{if .included} (già nel prezzo){else if and .compulsory .onSite} (voce obbligatoria, da pagare in loco){else if .compulsory} (voce obbligatoria){else if .onSite} (da pagare in loco){end}"
  deposit: Acconto su un totale di {.total}
  label:
    number: Numero di prenotazione
    guest: Ospite
    email: E-mail
    phone: Telefono
    requests: Richieste particolari
    total: Totale, tasse incluse
    account: Conto
    reference: Causale
    amount: Importo
    noShowFee: Penale per mancato arrivo
    paid: Pagato
    balance: Ancora da pagare
    ceiling: Al massimo
    notBefore: Non prima di
    fee: Penale di cancellazione
    allFees: Penali per tutte le camere cancellate
    refund: Rimborso
    checkIn: Arrivo
    checkOut: Partenza
    roomNumber: Numero di camera
    guests: Ospiti
    package: Tariffa
    includes: Comprende
    price: Prezzo, tasse incluse
    extras: Extra
    code: Codice promozionale
    onSite: Di cui da pagare in loco
    terms: Condizioni
