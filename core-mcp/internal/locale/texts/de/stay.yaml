weekdays: Sonntag, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag
months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
and: "{.first} und {.last}"
colon: ": "
semicolon: "; "
priceTag: de-{.country}
stay: '{.from} bis {.to} ({count .nights "night"})'
instant: "{.day}, {.time} Uhr (Ortszeit)"
party: '{count .adults "adult"}{with .children} und {count . "child"}{end}{with .ages} (Alter: {.}){end}'

terms:
  noRefund: "Nicht erstattungsfähig: Bei Stornierung fällt der volle Betrag von {.fee} an."
  free: Kostenlose Stornierung
  until: Kostenlose Stornierung bis {.time}; danach kostet eine Stornierung {.fee}
  untilDay: Kostenlose Stornierung bis einschließlich {.day}; danach kostet eine Stornierung {.fee}
  neverFree: Eine kostenlose Stornierung ist nicht möglich. Die Stornierung kostet {.fee}
  late: "Die Frist für eine kostenlose Stornierung ist abgelaufen: Die Stornierung kostet {.fee}"
  step: "ab {.time}: {.fee}"
  noShow: Eine Nichtanreise kostet {.fee}.
  due: "Fällig: {.list}."
  betweenDues: "; "
  onBooking: "{.amount} bei Buchung"
  byDay: "{.amount} bis {.day}"
  onArrival: "{.amount} bei Anreise"

pay:
  paid: "Bezahlt: {.amount}."
  settlement: >-
    {if .group}Für die gesamte Buchung {else}Insgesamt {end}{if .owed}sind noch {.owed} zu zahlen{else if and .toCard .byHotel}werden {.toCard} auf die Karte erstattet, und
    {.byHotel} zahlt das Hotel direkt zurück{else if .toCard}werden {.toCard} auf die Karte erstattet, und es ist nichts mehr zu zahlen{else if .byHotel}zahlt das Hotel {.byHotel} zurück,
    und es ist nichts mehr zu zahlen{else}ist nichts mehr zu zahlen{if not .live} und nichts zu erstatten{end}{end}.
  atHotel: "{if .rest}Der Rest{else}Der Betrag{end} wird im Hotel bezahlt{if .online} oder vorab online über die Seite der Buchung{end}."
  ahead: >-
    {if not .live}Der Betrag{else if .rest}Was sonst noch vor der Anreise fällig ist,{else}Was vor der Anreise fällig ist,{end} wird {if .online}online bezahlt, über einen Link
    in einer E-Mail oder die Seite der Buchung{if .bank}, oder per Überweisung{end}{else if .bank}per Überweisung bezahlt{else}direkt an das Hotel bezahlt, nicht online{end}.
  feeToCard: Das Hotel kann die hinterlegte Karte mit der Gebühr belasten.
  page:
    part: Teilzahlung auf den Gesamtpreis von {.total}
    card: >-
      Jetzt wird nichts abgebucht. Indem Sie diese Karte hinterlegen, erlauben Sie {.hotel}, sie bei Stornierung oder Nichtanreise mit einer Gebühr nach den
      Bedingungen der Buchung {.number} zu belasten, und mit nichts anderem. Die Karte wird nach dem Aufenthalt gelöscht, sobald keine Gebühr mehr offen ist.
  link:
    heading: Die Online-Zahlung ist gerade nicht möglich
    unreachable: Unser Zahlungsdienst antwortet nicht. Bitte öffnen Sie diesen Link in einigen Minuten erneut.
    tooSmall: Dieser Betrag ist für eine Online-Kartenzahlung zu gering. Bitte zahlen Sie ihn direkt an das Hotel.
    notTaken: Leider können wir diese Zahlung nicht online annehmen. Bitte zahlen Sie direkt an das Hotel.
    tooOften: Dieser Link wurde zu oft geöffnet. Bitte versuchen Sie es später erneut.
    charging: Die Gebühr wird gerade von Ihrer hinterlegten Karte abgebucht, Sie müssen sie hier also nicht bezahlen. Sobald sie bezahlt ist, sehen Sie das in Ihrer Buchung.
    contact: Ihre Buchungsnummer lautet {.number}.{with .contact} Sie erreichen das Hotel unter {.}.{end}
  guarantee:
    none: Eine Buchung ist sofort verbindlich.
    email: Die Buchung wird über einen Link in einer E-Mail bestätigt.
    card: Es wird eine Karte hinterlegt; bei Buchung wird nichts abgebucht.
    transfer: Der bei Buchung fällige Betrag wird per Überweisung bezahlt.
    payment: Der bei Buchung fällige Betrag wird online bezahlt.

notes:
  agreed: Der Preis wurde individuell vereinbart.
  offer: "Berücksichtigtes Angebot: {.name}, Ersparnis {.amount}."
  offerByCode: "Berücksichtigtes Angebot: {.name} (mit Aktionscode), Ersparnis {.amount}."
  compulsory: Der Gesamtpreis enthält {.amount} für die obligatorische Leistung „{.name}“.
  onSite: Vom Gesamtpreis sind {.amount} vor Ort zu zahlen.

change:
  inRoom: "Zimmer {.room}: {.what}"
  was: "{.after} (bisher: {.before})"
  dropped: "{.name}, {.dates}, {with .fee}gegen eine Gebühr von {.}{else}kostenlos{end}"
  span: "{.from} bis {.to}"
  guests: "{.party}{if .lacksAges}, eine Altersangabe fehlt{end}"
  amount: "{.amount}{if .agreed}, vereinbart{end}"
  saving: "{.name}, Ersparnis {.amount}"
  named: "{.name}{if .moved} ab der Nacht vom {.day}{end}{if .pinned}, fest zugeteilt{end}"
  nothing: keine
  of:
    cancelled: Storniert
    dates: Reisedaten
    room: Zimmerkategorie
    roomNumber: Zimmernummer
    package: Tarif
    party: Gäste
    extras: Zusatzleistungen
    promoCode: Aktionscode
    offers: Angebote
    price: Preis
    terms: Bedingungen
    status: Status
    name: Neuer Name
    email: Neue E-Mail-Adresse
    phone: Neue Telefonnummer
    specialRequests: Neue Sonderwünsche
    note: Neue interne Notiz
    account: Erscheint nicht mehr im Konto, mit dem gebucht wurde
    payments: Fällige Zahlungen
    fees: Stornogebühren insgesamt
    presence: Gast
    paid: Zahlungen insgesamt
    refunded: Erstattungen insgesamt
    total: Gesamtpreis

# Counts, parts and deadlines are inserted as they are, so the entries around them must not need a dative or a genitive.
prices:
  or: oder
  plus: zuzüglich
  orMore: "{.n} oder mehr"
  upTo: bis zu {.n}
  between: "{.least} bis {.most}"
  atLeast: mindestens {.what}
  atMost: höchstens {.what}
  fromAge: "{with .age}ab einem Alter von {.}{else}in jedem Alter{end}"
  aged: im Alter von {.range}
  place: Gast Nr. {.range}, vom ältesten an gezählt
  child: Kind Nr. {.range}, vom ältesten an gezählt
  inRoom: in der Kategorie {.list}
  inPackage: im Tarif {.list}
  forNights: für Nächte {.dates}
  forArrivals: bei Anreise {.dates}
  forAnyNight: für Aufenthalte mit einer Nacht {.dates}
  forEveryNight: für Aufenthalte mit allen Nächten {.dates}
  inSeason: in der Saison {.list}
  from: ab {.day}
  to: bis {.day}
  onDays: am {.list}
  length: 'für {.range} {if eq .range "1" "bis zu 1"}Nacht{else}Nächte{end} Aufenthalt'
  firstNights: für höchstens {count .nights "night"}
  nightOfStay: für Nacht Nr. {.range} des Aufenthalts
  forGuests: 'für {.range} {if eq .range "1" "bis zu 1"}Gast{else}Gäste{end}'
  forAdults: 'für {.range} {if eq .range "1" "bis zu 1"}Erwachsenen{else}Erwachsene{end}'
  daysAhead: 'bei Buchung {.range} {if eq .range "1" "bis zu 1"}Tag{else}Tage{end} im Voraus'
  bookedFrom: bei Buchung ab {.day}
  bookedBy: bei Buchung bis {.day}
  with: mit der Zusatzleistung {.name}
  roomTakes: "Belegung pro Zimmer: {.limits}"
  part:
    price: Preis
    room: Zimmerpreis
    guests: Preis für weitere Gäste
    board: Verpflegungspreis
    nights: Übernachtungspreis
    extras: Zusatzleistungen
    taxes: Steuern
    total: Gesamtpreis
    deposit: Anzahlungsbetrag
  period: { stay: Aufenthalt, night: Nacht, week: Woche }
  unit: pro {if .person}Person{else}Zimmer{end} und {.period}
  briefUnit: pro {if .person}Person und {end}{.period}
  perPerson: pro Person
  each: je Einheit
  forUpTo: für bis zu {.n}
  share: '{.percent} %{with .of} {if eq . "Preis" "Zimmerpreis" "Preis für weitere Gäste" "Verpflegungspreis" "Übernachtungspreis" "Gesamtpreis" "Anzahlungsbetrag"}vom{else}von{end} {.}{end}'
  eachGuestsPart: auf den Anteil jedes Gastes
  changed: "{.percent} % {if .less}weniger{else}mehr{end}"
  maxEach: jeweils höchstens {.amount}
  maxTotal: höchstens {.amount} pro Aufenthalt
  topUp: die Differenz zum Mindestbetrag von {.amount} pro Aufenthalt{with .of} ({.}){end}
  onSite: vor Ort zu zahlen
  included: in den Preisen enthalten
  added: zusätzlich zu den Preisen
  requires: nur in Zimmern mit {.list}
  freeNights: "{.stay} Nächte bleiben, {.pay} bezahlen{with .of} ({.}){end}"
  percentOff: '{say "prices.share" .} als Rabatt'
  amountOff: "{.amount} Rabatt"
  everyGuest: jeder Gast
  noCharge: kostenlos
  ofOnePerson: "{.share} für eine Person"
  noBed: ohne eigenes Bett
  band: bis zum Alter von {.age} {.price}
  aNight: "{.amount} pro Nacht, ggf. zuzüglich Steuern"
  childAsAdult: jedes Kind belegt ein Bett und zahlt den Preis für Erwachsene
  childInPrice: jedes Kind belegt ein Bett und ist im Zimmerpreis enthalten
  childFree: kein Aufpreis für das Zimmer; jedes Kind zählt zur Belegung
  unlessGuests: sofern die Preise für Kinder und weitere Gäste nichts anderes vorsehen
  olderAreAdults: ältere Kinder gelten als Erwachsene
  adultFrom: ab {.age} Jahren gelten Kinder als Erwachsene
  exception: "{if .only}Nur{else}Abweichend{end} {.condition}: {.text}"
  neverRefunded: "Buchungen sind nicht erstattungsfähig: Bei Stornierung fällt der volle Gesamtpreis an."
  cancelFree: Die Stornierung ist kostenlos.
  freeUntil: Kostenlose Stornierung bis {.deadline} ({.checkIn} Uhr Ortszeit am Anreisetag); danach kostet eine Stornierung {.fee}.
  packageNotRefunded: Bei Stornierung eines nicht erstattungsfähigen Tarifs{if .named} ({.list}){end} fällt der volle Gesamtpreis an.
  quoted: „{.name}“
  onSiteNoFee: Vor Ort zu zahlende Beträge fließen in keine Gebühr ein.
  steps: Die Stornierung {if .freeAtFirst}ist zunächst kostenlos und kostet dann{else}kostet{end} {.list}.
  feeFromBooking: "{.fee} ab dem Zeitpunkt der Buchung"
  feeFromTime: "{.fee} ab {.deadline}, {.time} Uhr Ortszeit"
  feeFrom: "{.fee} ab {.deadline}"
  feeAfter: "{.fee} nach Ablauf der Frist ({.deadline})"
  checkIn: Check-in
  beforeCheckIn: "{.notice} vor dem Check-in"
  dayOf: "{if .booking}Buchungstag{else}Anreisetag{end}"
  deadline: "{.notice} {if .booking}nach Buchung{else}vor Anreise{end}"
  onTheDay: am {.day}
  nightsFee:
    one: "die erste Nacht {with .parts}({.}){else}inklusive Steuern{end}"
    other: "die ersten {.count} Nächte {with .parts}({.}){else}inklusive Steuern{end}"
  nothing: nichts
  deposit: "Fällig bei Buchung: {.sum}."
  instalment: "Fällig {.when}: {.sum}."
  restOnArrival: Der Rest ist bei Anreise fällig.
  balance: Der {if .all}Gesamtpreis{else}Rest{end} ist {.when} fällig, bei späterer Buchung sofort.
  onSiteOnArrival: Vor Ort zu zahlende Beträge sind darin nicht enthalten und bei Anreise fällig.

count:
  place: { one: Ort, other: Orte }
  night: { one: Nacht, other: Nächte }
  # "Erwachsener" would be wrong after "für".
  adult: { one: erwachsene Person, other: Erwachsene }
  child: { one: Kind, other: Kinder }
  guest: { one: Gast, other: Gäste }
  cot: { one: Babybett, other: Babybetten }
  childWithoutBed: { one: Kind ohne eigenes Bett, other: Kinder ohne eigenes Bett }
  hour: { one: Stunde, other: Stunden }
  day: { one: Tag, other: Tage }
  week: { one: Woche, other: Wochen }
  month: { one: Monat, other: Monate }
  room: { one: Zimmer, other: Zimmer }
  moreRoom: { one: weiteres Zimmer, other: weitere Zimmer }
  kind: { one: Kategorie, other: Kategorien }
  moreKind: { one: weitere Kategorie, other: weitere Kategorien }
  booking: { one: Buchung, other: Buchungen }
  newBooking: { one: neue Buchung, other: neue Buchungen }
  trialBooking: { one: Testbuchung, other: Testbuchungen }
  row: { one: Zeile, other: Zeilen }
  fault: { one: Fehler, other: Fehler }
  comingStay: { one: bevorstehender Aufenthalt, other: bevorstehende Aufenthalte }

date:
  mail: "{.weekday}, {.day}. {.month} {.year}"
  abbreviated: '{.day}. {printf "%.3s" .month} {.year}'
  full: "{.weekday}, {.day}. {.month} {.year}"
  dayMonth: "{.day}. {.month}"
  yearly: "{.day}. {.month}"
  noYear: "{.weekday}, {.day}. {.month}"
  long: "{.day}. {.month} {.year}"
