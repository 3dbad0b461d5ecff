# What a booking's history says under the name of each write.
receipt:
  cardSaved: l’ospite ha salvato una carta
  cardForgotten: la carta salvata non è più addebitabile
  cardLink: link per salvare una carta
  payLink: link di pagamento di {.amount}
  linkEnded: il pagamento non è riuscito o il link è scaduto
  refundWaits: "rimborso di {.amount} in attesa: {.why}"
  refundSent: rimborso di {.amount}
  chargeOrdered: "{.amount} della penale, sulla carta salvata"
  chargeFailed: "addebito di {.amount} non riuscito: {.why}"
  managerAnswered: "il channel manager ha risposto: {.reply}"
  guarantee: '{if eq .guarantee "email"}e-mail{else if eq .guarantee "card"}carta{else if eq .guarantee "transfer"}bonifico{else if eq .guarantee "payment"}pagamento{else}garanzia{end}'
  method: '{if eq .method "cash"}contanti{else if eq .method "card"}carta{else if eq .method "transfer"}bonifico{else if eq .method "online"}online{else}altro{end}'
  presence: '{if eq .presence "expected"}ospite atteso{else if eq .presence "arrived"}ospite arrivato{else if eq .presence "left"}ospite partito{else}ospite non presentato{end}'
  total: totale {.total}
  instant: "{.time}"
  scheduled: "{.booked}; al massimo {.max}"
  note: "{if .removed}nota privata eliminata{else}nuova nota privata{end}"
  marked: '{if .reinstated}mancato arrivo e relativa penale annullati; {end}{say "receipt.presence" .}'
  heldForTransfer: "in attesa di un bonifico; scadenza: {.until}"
  asked: "richiesta di {.amount}; scadenza: {.day}"
  cancelled: "{with .only}solo la camera {.}; {end}{if .waived}penale condonata{else}penale {.fee}{end}{with .refund}; rimborso {.}{end}"
  waived: penale di {.fee} condonata{with .refund}; rimborso {.}{end}
  secured: 'l’attesa del channel manager è finita; l’ospite può confermare con {say "receipt.guarantee" .}; scadenza: {.until}'
  waitsAgain: nessuna camera nel channel manager; di nuovo in attesa
  confirmedAfterWait: confermata dopo l’attesa del channel manager
  confirmedByMoney: "{.money}, il che conferma la prenotazione"
  confirmed: 'confermata {if .without}senza{else}con{end} {say "receipt.guarantee" .}{with .amount} di {.}{end}'
  received: "da {.channel}: {.booked}"
  revised: "su {.channel}: {.booked}"
  withdrawn: cancellata su {.channel}
  seated: si è liberata la camera {.room}
  yielded: ancora in sospeso, ha ceduto il posto a un soggiorno venduto da un altro canale
  rejected: "non effettuata: il channel manager l’ha rifiutata, pur sembrando avere la camera"
  notHad: "non effettuata: il channel manager {if .declined}non ha una camera{else}non ha risposto in tempo{end}"
  ranOut: 'scaduta mentre era {if eq .status "scheduled"}programmata{else}in sospeso{end}'
  madeWay: dalla camera {.from} alla camera {.to}, per fare posto a un altro soggiorno
  placed: "{if .moved}dalla camera {.from} alla {end}camera {.to}{with .night} dalla notte del {.}{end}{if .pinned}, fissata{else if .wasPinned}, non più fissata{end}"
  money: '{if eq .kind "paid"}pagamento{else}rimborso{end} di {.amount}{if .undone} annullato{end} ({say "receipt.method" .})'
  erased: i dati personali dell’ospite
  disconnected: "{.manager} è scollegato, quindi d’ora in poi {.number} si modifica qui"
  changeWaits: una modifica ({.stay}, totale {.total}) attende il channel manager
  changeWithdrawn: l’ospite ha ritirato la modifica in sospeso
  changeDropped: 'la modifica in sospeso non è stata fatta: {if eq .answer "declined"}nessuna camera{else if eq .answer "rejected"}rifiutata{else}nessuna conferma{end}'
