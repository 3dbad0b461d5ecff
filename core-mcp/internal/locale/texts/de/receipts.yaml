# What a booking's history says under the name of each write.
receipt:
  cardSaved: der Gast hat eine Karte hinterlegt
  cardForgotten: die hinterlegte Karte kann nicht mehr belastet werden
  cardLink: Link zum Hinterlegen einer Karte
  payLink: Zahlungslink über {.amount}
  linkEnded: die Zahlung ist fehlgeschlagen oder ihr Link abgelaufen
  refundWaits: "{.amount} noch nicht erstattet: {.why}"
  refundSent: "{.amount} erstattet"
  chargeOrdered: "{.amount} der Gebühr, von der hinterlegten Karte"
  chargeFailed: "{.amount} nicht abgebucht: {.why}"
  managerAnswered: "der Channel Manager antwortete: {.reply}"
  guarantee: '{if eq .guarantee "email"}E-Mail{else if eq .guarantee "card"}Karte{else if eq .guarantee "transfer"}Überweisung{else if eq .guarantee "payment"}Zahlung{else}Garantie{end}'
  method: '{if eq .method "cash"}bar{else if eq .method "card"}Karte{else if eq .method "transfer"}Überweisung{else if eq .method "online"}online{else}sonstige{end}'
  presence: '{if eq .presence "expected"}Gast wird erwartet{else if eq .presence "arrived"}Gast ist angereist{else if eq .presence "left"}Gast ist abgereist{else}Gast ist nicht erschienen{end}'
  total: Gesamtpreis {.total}
  instant: "{.time}"
  scheduled: "{.booked}; höchstens {.max}"
  note: "{if .removed}interne Notiz entfernt{else}neue interne Notiz{end}"
  marked: '{if .reinstated}Nichtanreise samt Gebühr zurückgenommen; {end}{say "receipt.presence" .}'
  heldForTransfer: für eine Überweisung reserviert bis {.until}
  asked: "{.amount} angefordert, fällig bis {.day}"
  cancelled: "{with .only}nur Zimmer {.}; {end}{if .waived}Gebühr erlassen{else}Gebühr {.fee}{end}{with .refund}; Erstattung {.}{end}"
  waived: Gebühr von {.fee} erlassen{with .refund}; Erstattung {.}{end}
  secured: 'das Warten auf den Channel Manager ist vorbei; der Gast kann bis {.until} per {say "receipt.guarantee" .} bestätigen'
  waitsAgain: hat im Channel Manager kein Zimmer erhalten und wartet wieder
  confirmedAfterWait: nach dem Warten auf den Channel Manager bestätigt
  confirmedByMoney: "{.money}; damit ist die Buchung bestätigt"
  confirmed: '{if .without}ohne{else}per{end} {say "receipt.guarantee" .}{with .amount} von {.}{end} bestätigt'
  received: "von {.channel}: {.booked}"
  revised: "bei {.channel}: {.booked}"
  withdrawn: bei {.channel} storniert
  seated: Zimmer {.room} ist dafür frei geworden
  yielded: ist noch unbestätigt einem Aufenthalt gewichen, den ein anderer Kanal verkauft hatte
  rejected: "nicht zustande gekommen: Der Channel Manager hat sie abgelehnt, obwohl das Zimmer frei zu sein scheint"
  notHad: "nicht zustande gekommen: Der Channel Manager hat {if .declined}kein Zimmer dafür{else}nicht rechtzeitig geantwortet{end}"
  ranOut: 'als {if eq .status "scheduled"}Vormerkung{else}vorläufige Reservierung{end} verfallen'
  madeWay: von Zimmer {.from} in Zimmer {.to}, um Platz für einen anderen Aufenthalt zu machen
  placed: "{if .moved}von Zimmer {.from} in {end}Zimmer {.to}{with .night} ab der Nacht vom {.}{end}{if .pinned}, fest zugeteilt{else if .wasPinned}, nicht mehr fest zugeteilt{end}"
  money: '{if eq .kind "paid"}Zahlung{else}Erstattung{end} von {.amount}{if .undone} zurückgenommen{end} ({say "receipt.method" .})'
  erased: die personenbezogenen Daten des Gastes
  disconnected: "{.manager} ist getrennt; {.number} wird daher ab jetzt hier geändert"
  changeWaits: eine Änderung ({.stay}, Gesamtpreis {.total}) wartet auf den Channel Manager
  changeWithdrawn: der Gast hat die ausstehende Änderung zurückgezogen
  changeDropped: 'die wartende Änderung ist nicht zustande gekommen: {if eq .answer "declined"}kein Zimmer frei{else if eq .answer "rejected"}abgelehnt{else}keine Bestätigung{end}'
