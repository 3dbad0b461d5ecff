# Faults and notes of a spreadsheet's import. A fault follows its row and column. The English also names the command's flags.
table:
  rows: "{if .several}righe{else}riga{end} {.rows}"
  some: "{join .items}{with .more} e {.} in più{end}"
  noDate: non è una data; la scriva come 2027-12-24
  noSuchDate: non è un giorno del calendario
  dayOrMonth: può iniziare con il giorno o con il mese
  notBetween: non è tra {.min} e {.max}
  inRow: "{.cell} nella riga {.row}"
  otherOrder: "{.cell} ha giorno e mese invertiti rispetto a {.other}; scriva tutte le date allo stesso modo"
  dotted: Le date con i punti sono state lette come giorno.mese.anno.
  cancelledInCell: una cella dice che questo soggiorno è cancellato, ma nessuno stato lo dice; scriva «cancellata» o «confermata» in una colonna «stato»
  noStatus: "{.cell} non è uno stato; scriva «confermata» o «cancellata»"
  unreadColumns: "Colonne non lette: {.columns}."
  whosePrice: non è chiaro a quale camera si riferisca questo prezzo
  maybePerGuest: "{.cell} può indicare che i prezzi sono a persona"
  weeks: la {.row} parla di settimane
  nightOrAll: può essere il prezzo di una notte o di tutte
  perGuest: può essere un prezzo a persona
  readPerRoom: La colonna {.column} è stata letta come prezzo dell’intera camera a notte. Se è per ospite, aggiunga «per persona» all’intestazione.
  noUnit: "{.cell} non è un’unità; scriva «notte», «settimana», «persona» o «persona per settimana»"
  zeroPrice: un prezzo di 0 regalerebbe la camera; per chiudere queste notti, usi una regola nel calendario dei prezzi
  differentRooms: questa colonna e la cella della riga indicano camere diverse
  sameNights: la colonna {.column} dà il prezzo alle stesse notti; ne ometta una delle due
  unreadClosed: non viene letta, quindi le notti che chiude sarebbero in vendita. Le chiuda con una regola nel calendario dei prezzi
  unreadPerson: non viene letta, ma può indicare che i prezzi sono a persona
  unreadSomeNights: non viene letta, ma sembra un prezzo solo per alcune notti. Dia loro righe proprie, con le date o una colonna «giorni»
  unreadKindPrice: non viene letta, ma sembra un prezzo. Se è quello di una tipologia, come {.kind}, indichi quale
  tooManyCells: ha più celle dell’intestazione; metta tra virgolette ogni valore che contiene {.separator}
  passedOver: 'Senza lettura, {count .number "row"} {.what}: {.rows}.'
  withRemark: con un titolo o un’osservazione
  withSums: con somme
  withHeadings: con le intestazioni ripetute
  noSheet: la cartella non ha il foglio {.sheet}; ha {.sheets}
  whichSheet: "sono possibili più fogli: {.sheets}"
  emptyFile: il file è vuoto
  tooManyBooked: la tabella ha più di {.max} camere prenotate; la divida in più parti
  otherNote: la prenotazione che inizia alla riga {.row} ha un’altra nota; la scriva in una sola riga, o uguale in tutte
  badEarlier: "{.cell} non è una camera con il giorno in cui l’ospite l’ha lasciata, come 11 until 2027-12-24"
  noRoomNumber: "{.cell} non è il numero di una camera"
  noSuchDay: "{.cell} non è un giorno del calendario"
  badLeaving: la camera {.room} va lasciata dopo il giorno {.after} e prima della partenza ({.departure})
  followsItself: la camera {.room} segue se stessa; tenga solo il giorno successivo
  presentRoom: per un ospite che ha cambiato camera serve il numero di quella attuale nella colonna della camera
  ownRoom: la camera {.room} è quella della riga; indichi solo le precedenti
  moveToCome: il giorno {.day} deve ancora venire; per un cambio previsto, scriva una riga per camera
  sharedNight: la notte del {.night} è insieme l’ultima della riga {.first} e la prima della riga {.second}
  laterWins: Come in ogni esportazione, «to» è l’ultima notte. Quindi {.shared}, e vale la riga successiva.
  twins: non viene letta, e senza di essa le {.rows} danno due prezzi alle stesse notti, e varrebbe l’ultimo{if .byGuests}. I prezzi per numero di ospiti vanno in una riga, sotto «1 persona», «2 persone» e così via{end}
  namesNoRoom: La riga {.row} non nomina alcuna camera, quindi non vale per quelle con un prezzo proprio, come {.kind}. Se deve valere, le nomini in una colonna «camere».
  roomRateUnit: il prezzo proprio di una camera vale per l’intera camera e una notte. Una tabella dei prezzi ammette prezzi a persona o a settimana
  totalUnit: un totale vale per l’intera camera e l’intero soggiorno
  rateUnit: una tabella ha prezzi a notte o a settimana; scriva gli altri nel file dell’hotel
  wrongUnit: il campo «{.field}» non può avere questa unità
  needNumber: il numero della camera
  needCapacity: i posti letto
  needRoom: la camera o la tipologia prenotata
  needArrival: il giorno di arrivo
  needDeparture: il giorno di partenza
  needFirstNight: la prima notte
  needLastNight: l’ultima notte
  needPrice: il prezzo
  noColumn: nessuna colonna indica {.what}{.hints}. Ne aggiunga una
  takenAs: "({.heading} è il campo «{.field}»)"
  roomOrCount: la camera prenotata, o il numero di camere
  departureOrNight: il giorno di partenza, o la notte precedente
  either: può essere {.what}
  thisOrThat: questa colonna o la {.column} può essere il campo «{.field}»
  unknownHeading: è indicata la colonna {.heading}, ma questa riga, presa come intestazione, ha {.headings}
  chosenTwice: questa colonna e la {.column} sono scelte per lo stesso campo («{.field}»)
  unreadSeason: non viene letta, ma sembra un prezzo stagionale, che va in una tabella dei prezzi
  unreadPrice: non viene letta, ma sembra un prezzo
  tooManyRooms: la tabella ha più di {.max} camere
  roomTwice: la camera {.room} compare anche nella riga {.row}
  noRooms: la tabella ha un’intestazione ma nessuna camera, e a un hotel ne serve almeno una
  stillNamed: nella tabella manca {if .kind}la tipologia{else}la camera{end} {.name}, che l’hotel usa in {.section}. La tenga nella tabella, o la tolga prima da lì
  zeroRate: un prezzo di 0 regalerebbe la camera; lasci vuota la cella se il prezzo viene dal listino
  kindDiffers: la riga {.row} ha lo stesso id di tipologia, ma nome, capienza, prezzo, descrizione o caratteristiche diversi; li renda uguali, o svuoti questa cella
  oneKind: Le camere che differiscono solo per {.columns} formano una sola tipologia. Se gli ospiti scelgono in base a questo, faccia leggere la colonna come caratteristica.
  noWholeNumber: "{.cell} non è un numero intero da {.min} a {.max}"
  badParties: "{.cell} deve dare ogni numero di adulti una sola volta, come 1: 110 | 2: 160"
  noPackage: "{.cell} non è una delle tariffe dell’hotel: {.choices}"
  referenceTaken: il riferimento {.reference} è già della prenotazione {.number}, con un altro ospite e un altro soggiorno; ne dia un altro a questa riga
  empty: la cella è vuota
  tooLong: il testo supera i {.max} caratteri
  invisible: "{.cell} contiene caratteri di controllo invisibili; lo riscriva"
  errorCell: "{.cell} è un errore del foglio di calcolo, non un valore"
  notesTooLong: le note di questa prenotazione superano insieme i {.max} caratteri
  payout: La colonna {.column} è stata presa come totale. È quanto versa il portale, cioè meno di quanto ha pagato l’ospite.
  pending: "Le prenotazioni in sospeso valgono come confermate, perché le loro camere non siano rivendute: {.rows}."
  sharedTotal: "Più camere di una riga si dividono il totale in parti uguali, e gli ospiti secondo i letti: {.rows}."
  crowded: "Più ospiti che posti letto: {.rows}."
  miscounted: "Il numero di notti non torna con le date, che sono state seguite: {.rows}."
  unpaid: "Non è stato registrato alcun pagamento dove la tabella non dice quanto è stato pagato: {.rows}."
  unpriced: "Senza totale, una nuova prenotazione riceve il prezzo dell’hotel: {.rows}."
  strangeCodes: "L’hotel non ha offerte con questo codice promozionale, che quindi non viene ripreso: {.rows}."
  eachOrAll: può essere il prezzo di ogni camera o di tutte; scriva una riga per ciascuna
  merged: la cella è unita a quella sopra, quindi può essere il prezzo di ogni camera o di tutte; dia a ogni riga il suo
  totalTooLarge: il totale è troppo alto
  lostDigits: "{.cell} ha perso cifre in un foglio di calcolo; formatti la colonna come testo e lo riscriva"
  noEmail: "{.cell} non è un singolo indirizzo e-mail; lo corregga o svuoti la cella"
  yesOrNo: "{.cell} non è né sì né no"
  beforeFirstNight: il giorno {.day} precede la prima notte ({.first})
  notAfterArrival: il giorno {.day} non è dopo l’arrivo ({.arrival})
  stayTooLong: il giorno {.day} è più di {.max} notti dopo l’arrivo ({.arrival})
  noAge: "{.cell} non è un’età da 0 a {.max}"
  tooManyAges: ci sono più età che bambini nella riga
  noTime: "{.cell} non è una data e ora come 2027-12-24T18:30:00Z"
  noAmount: non è un importo; lo scriva come 1234,50
  whichMark: può avere un separatore decimale o delle migliaia
  otherCurrency: non è nella valuta dell’hotel, {.currency}
  tooLarge: è troppo alto
  decimals: ha più decimali dei {.digits} di {.currency}
  notConverted: la valuta dell’hotel è {.currency}, e gli importi non vengono convertiti
  strangeCurrency: "{.cell} non è la valuta dell’hotel, {.currency}, e gli importi non vengono convertiti"
  noTick: "{.cell} non è né sì né no; scriva x o sì, o lasci vuota la cella"
  noFeature: "{.cell} non è il nome di una caratteristica; le separi con virgole"
  tooManyFeatures: un hotel può avere al massimo {.max} caratteristiche
  newFeatures: "Nuove caratteristiche: {.features}. Segni come indispensabili quelle di cui un ospite non può fare a meno, come l’accesso in sedia a rotelle."
  unreadCancelled: non viene letta, ma dice che un soggiorno è cancellato
  unreadWhichCancelled: non viene letta, ma può indicare quali soggiorni sono cancellati
  unreadStatus: non viene letta, ma sembra uno stato, e un soggiorno cancellato varrebbe come confermato
  unreadRooms: non viene letta, ma nomina camere, che resterebbero in vendita. Scriva tutte quelle di una riga in una cella, come 3, 4
  unreadRoomCount: non viene letta, ma può indicare quante camere sono prenotate
  unreadReference: non viene letta, ma sembra un riferimento, senza il quale un soggiorno modificato verrebbe importato due volte
  unreadHigher: non viene letta, ma supera {.column}, che verrebbe presa come totale
  byThePerson: è un prezzo a persona, e a una prenotazione serve il totale del soggiorno, in una colonna a sé
  unreadAmount: non viene letta, ma sembra un importo
  noRoom: manca la camera
  ambiguousKind: "{.kinds} tipologie di camera si chiamano {.cell}; scriva un numero di camera, o l’id di una tipologia, come {.example}"
  tooManyInRow: una riga può avere al massimo {.max} camere
  countedOtherwise: la riga conta {.counted} camere, ma ne nomina {.named}; le nomini tutte, con virgole
  datesAcross: le date sono in orizzontale, e a ciascuna serve una riga. Ruoti la tabella (la copi, poi Incolla speciale, Trasponi) e scriva «periodo» sopra le date
  tooManyRates: la tabella ha più di {.max} prezzi
  refusesShorter: questo rifiuterebbe i soggiorni più brevi
  noRates: la tabella ha un’intestazione ma nessun prezzo; per toglierli tutti, usi le impostazioni
  gaps: "Una tipologia con la cella vuota mantiene il prezzo che ha, e non viene chiusa: {.rows}."
  weekly: I prezzi a settimana valgono per settimane intere. Le altre notti costano il loro prezzo a notte, e senza di esso non sono in vendita.
  personal: I prezzi a persona li paga ogni ospite, anche i bambini, salvo che i Suoi prezzi per i bambini dicano altro.
  replacesMinimums: La colonna {.column} sostituisce i soggiorni minimi dell’hotel.
  noPeriod: "{.cell} non contiene due date; le scriva come 2027-07-01 - 2027-08-31"
  notAfterFirstNight: il giorno {.day} non è dopo la prima notte ({.first})
  priceAndPercent: una riga ha un prezzo o una percentuale, non entrambi
  noPrice: manca il prezzo
  noPercent: "{.cell} non è una percentuale da {.min} a {.max}"
  noWeekdays: "{.cell} non è un elenco di giorni della settimana; li scriva come «venerdì, sabato» o «lunedì-giovedì»"
  partOfKind: la camera {.room} non compare, ma si vende allo stesso prezzo delle altre di {.kind}; scriva {.id} per tutte
  unknownRoom: "{.cell} non è né un numero di camera né una tipologia, come {join .kinds}"
  leftAlone: "Lasciate come sono nonostante la tabella, perché create o modificate qui: {.rows}. Le modifichi alla reception."
  unlisted: "Importate in precedenza, assenti da questa tabella e ancora con una camera: {.numbers}. Cancelli quelle che non esistono più, con lo stato «cancellata» o alla reception."
  written: 'riga {.row}: {or .guest "senza nome"}, {.place}{with .more} e {count . "moreRoom"}{end}, {.stay}, {.total}{with .paid} (pagato: {.}){end}, {.status}'
  fewerRooms: la prenotazione {.number} ha {.has} camere, e la tabella ne indica {.listed}; tenga una riga per ciascuna, con lo stato «cancellata» se lo è
  overlap: questo soggiorno nella camera {.room} ({.stay}) si sovrappone a quello della riga {.row} ({.other})
  moved: 'Per far posto a tutti, è stata assegnata un’altra camera della stessa tipologia a {count .moves "booking"}.'
  kindFull: "non resta alcuna camera della tipologia {.kind} {.stay}; si sovrappone a: {.rows}"
  damaged: il file non è una cartella .xlsx, o è danneggiato; lo apra nel Suo foglio di calcolo e lo salvi come .xlsx o CSV
  longText: la cartella ha in un punto un testo di oltre {.mebibytes} MiB; lo accorci, o salvi quel foglio come CSV
  unpacksTooLarge: la cartella decompressa supera {.mebibytes} MiB, o {.times} volte la sua dimensione; salvi quel foglio come CSV, o la divida
  openQuote: "riga {.row}, colonna {.column}: qui si aprono virgolette che non vengono mai chiuse"
  fileTooLarge: il file supera {.mebibytes} MiB; lo divida in più parti
  oldExcel: è un vecchio file Excel (.xls) o ha una password; lo salvi come .xlsx o CSV, senza password
  pdf: è un PDF, non una tabella; salvi la tabella come .xlsx o CSV
  undecodable: "impossibile decodificare il testo del file: {.cause}"
  damagedLetters: la riga {.line} ha lettere che non esistono nella codifica del file; lo salvi di nuovo come «CSV UTF-8»
  foreignLetters: la riga {.line} ha lettere che non sembrano né UTF-8 né Windows-1252; salvi il file come «CSV UTF-8»
  tooManyRows: la tabella ha più di {.rows} righe o {.cells} celle; la divida in più parti
  tooWide: la riga {.row} ha più di {.max} colonne
  place: riga {.row}{with .column}, colonna {.}{end}
