chat:
  bookingPage: Eine bestehende Buchung kann ich nicht öffnen, ändern oder stornieren.{with .site} Das können Sie mit der Buchungsnummer und Ihrer E-Mail-Adresse unter {.}/{end}
  sorry: Das tut mir sehr leid.
  cannotPass: Vielen Dank, aber aus diesem Chat kann ich das nicht weiterleiten. {.contact}
  noStaff: Darum muss sich jemand persönlich kümmern, und ich kann niemanden in diesen Chat holen. {.contact}
  passedOn: Vielen Dank. Auch das habe ich an das Team weitergeleitet.
  handover: Ich leite dieses Gespräch an das Team des Hotels weiter.{if not .known} Hinterlassen Sie hier Ihre E-Mail-Adresse oder Telefonnummer, damit man Ihnen antworten kann.{end} {.contact}
  restart: Fangen wir von vorn an.
  separate: Das wird eine eigene Buchung; {.number} bleibt unverändert.
  dropped: In Ordnung, ich habe diese Anfrage verworfen und nichts gebucht.
  noSecond: Ihre Buchung hat die Nummer {.number}; eine zweite habe ich nicht angelegt.
  askChange: Es ist nichts gebucht. Was möchten Sie ändern?
  help: Ich kann ein Zimmer für Sie buchen oder Fragen zum Hotel und zur Umgebung beantworten.
  thanked: Gern geschehen!
  bye: Auf Wiedersehen und hoffentlich bis bald.
  switched: Gern auf Deutsch.
  hello: "{.name} heißt Sie herzlich willkommen!"
  noHurry: Lassen Sie sich Zeit. Noch ist nichts gebucht oder reserviert.
  okay: In Ordnung.
  whyDetails: Das Hotel braucht diese Angaben, um die Buchung anzulegen und Sie dazu zu erreichen.
  unknown: Das weiß ich leider nicht.
  unclear: Entschuldigung, das habe ich nicht verstanden.
  askWish: Was kann ich für Sie tun?
  onlyYes: Ich buche nur nach einem eindeutigen Ja, daher ist noch nichts gebucht. Für einen Wunsch an das Hotel schreiben Sie „note:“ und dahinter Ihren Text.
  room: "{.name}, Schlafplätze: {.beds}.{with .about} {.}{end}{with .list} Ausstattung: {.}.{end}"
  address: "Hier finden Sie {.name}: {.place}."
  bot: Ich bin der automatische Assistent des Hotels. Sie können jederzeit nach einem Menschen fragen.
  amenities: "Bei jedem Aufenthalt inklusive: {.list}."
  times: Der Check-in ist ab {.in} Uhr möglich, der Check-out bis {.out} Uhr.
  payLater: "Wenn Sie hier buchen, wird nichts abgebucht: Sie zahlen direkt an das Hotel."
  measures: "{.name}{with .size} misst {.}{end}{if and .size .floor} und{end}{with .floor} liegt auf Etage {.}{end}."
  currency: Alle Preise verstehen sich in {.code}.
  amenity: "Das bietet das Hotel bei jedem Aufenthalt: {.name}."
  nameRoom: Nennen oder wählen Sie ein Zimmer, dann sage ich Ihnen, was dazugehört.
  rateHas: Ja, im Tarif {.name} ist {.wish} enthalten.
  rateLacks: Nicht im Tarif {.name}.
  roomHas: "Ja, die Kategorie {.name} bietet das: {.wish}."
  roomLacks: Nicht in der Kategorie {.name}.
  ratesWith: "{.wish} gibt es nur in diesen Tarifen: {.list}. Schreiben Sie „mit {.wish}“, dann suche ich danach."
  noneHas: Kein Zimmer bietet „{.wish}“.
  allHave: Jedes Zimmer bietet „{.wish}“.
  roomsWith: "Für „{.wish}“ stehen zur Wahl: {.list}."
  noWeb: Das kann ich im Moment nicht nachschlagen. {.contact}
  web: "Das habe ich im Internet gefunden; das Hotel hat es nicht geprüft:"
  sources: "Quellen:"
  forYourStay: "Für Ihren Aufenthalt: {.text}"
  exactWithStay: Sobald Sie Reisedaten und ein Zimmer gewählt haben, nenne ich Ihnen die genauen Termine und Beträge.
  deposit: Bei der Buchung zahlen Sie {.percent} % des Gesamtpreises online über einen Link, den Sie von mir erhalten.{if .onSite} Vor Ort zu zahlende Beträge zählen nicht dazu.{end}
  taxes: Jeder Gesamtpreis, den ich nenne, enthält alle Steuern.
  childRates: "Kinder, ohne Mahlzeiten, Zusatzleistungen und hinzukommende Steuern: {.rule}"
  seasons: "Die Nächte jeder Saison: {.list}."
  moreRules: "Weitere Regeln: {.n}. Ein Gesamtpreis, den ich nenne, berücksichtigt alle, die zutreffen."
  openOffers: "Diese Angebote ziehe ich von selbst ab, allerdings sind nicht alle kombinierbar:"
  noOffers: Zurzeit gibt es kein Angebot, das allen offensteht.
  saves: "{.name} (Ersparnis {.amount})"
  optionalExtras: "Das können Sie dazubuchen, ggf. zuzüglich Steuern:"
  noExtras: Es gibt keine Zusatzleistungen.
  compulsoryExtras: "Das ist obligatorisch und in jedem Gesamtpreis enthalten, den ich nenne:"
  extra: „{.name}“ können Sie für {.rule} dazubuchen, ggf. zuzüglich Steuern.
  compulsory: "„{.name}“ ist obligatorisch, wo es anfällt, und dann in jedem Gesamtpreis enthalten, den ich nenne: {.rule}."
  tooManyOf: Pro Zimmer ist höchstens {.max} × „{.name}“ möglich, daher habe ich diese Anzahl nicht übernommen. {.contact}
  extraGone: Leider ist „{.name}“ für diesen Aufenthalt in keinem freien Zimmer möglich, daher gilt das Folgende ohne diese Leistung.
  extraNotWith: „{.name}“ ist für diesen Aufenthalt in der Kategorie {.room} nicht buchbar.
  askCode: Wenn Sie einen Aktionscode haben, schreiben Sie „Code“ und dahinter den Code. Ich selbst kann keine vergeben.
  codeNoted: Ich habe den Code {.code} notiert.
  codeDropped: Ich habe den Code entfernt.
  code:
    unknownCode: Diesen Aktionscode kennt das Hotel nicht. Bitte prüfen Sie die Schreibweise.
    codeUsedUp: Dieser Aktionscode ist aufgebraucht, daher gelten meine Preise ohne ihn.
    tooManyCodes: Es wurden zu viele Aktionscodes ausprobiert. Bitte versuchen Sie es in {.minutes} Min. erneut oder fahren Sie ohne Code fort.
    codeExpired: Dieser Aktionscode ist abgelaufen und bringt daher keine Ersparnis.
    codeNotYet: Dieser Aktionscode gilt noch nicht und bringt daher keine Ersparnis.
    codeNotForStay: "Ihr Aktionscode bringt hier keine Ersparnis: Er gilt für andere Reisedaten, Zimmer, Aufenthaltsdauern oder Gästezahlen."
    codeBeaten: Ihr Aktionscode ist gültig, bringt aber keine größere Ersparnis, als diese Preise schon enthalten.
  length: Bei Anreise am {.day} beträgt der {if .short}Mindestaufenthalt{else}Höchstaufenthalt{end}{with .room} in der Kategorie {.}{end} {.nights}.
  wholeWeeks: Bei Anreise am {.day} sind{with .room} in der Kategorie {.}{end} nur ganze Wochen buchbar.
  shortNotice: Eine Anreise am {.day} lässt sich hier nicht mehr buchen. {.contact}
  tooFewFor: "Die Kategorie {.room} ist nur für mindestens {count .min .who} buchbar."
  tooManyFor: 'Die Kategorie {.room} bietet Platz für höchstens {count .max .who}{if and (eq .who "adult") (lt .adultAge 18)}, und ab {.adultAge} Jahren gilt ein Gast hier als erwachsen{end}.'
  combined: "{.rooms}: {.total}.{with .offers} Angebot: {.}.{end}"
  askAges:
    one: Wie alt ist das Kind? Davon hängt der Preis ab.
    other: Wie alt sind die Kinder? Davon hängt der Preis ab.
  doubt:
    unclearParty: Ich bin nicht sicher, ob ich die Zahlen richtig verstanden habe.
    noSuchDate: Dieses Datum finde ich im Kalender nicht.
    wrongWeekday: Dieses Datum fällt nicht auf diesen Wochentag.
    nightsDisagree: Die Reisedaten und die Zahl der Nächte passen nicht zusammen.
    severalDates: Ich bin nicht sicher, welche Reisedaten Sie meinen.
  past: "{.day} liegt in der Vergangenheit."
  reversed: Die Abreise muss nach der Anreise liegen.
  tooLong: Ich kann höchstens {.max} Nächte am Stück buchen. {.contact}
  notedParty: "Notiert: {.party}."
  askNights: Sie reisen am {.day} an. Für wie viele Nächte, oder bis wann?
  arriveBy: Sie reisen am {.day} ab. An welchem Tag reisen Sie an?
  arriveFor: "Für {.nights}: An welchem Tag reisen Sie an?"
  askDates: Wann möchten Sie an- und abreisen? Zum Beispiel „{.day} für zwei Nächte“.
  group: Um eine Gruppe dieser Größe kümmert sich das Team des Hotels persönlich. {.contact}
  notedStay: "Sehr gern: {.stay}."
  askAdults: Wie viele Erwachsene begleiten die Kinder? Mindestens eine erwachsene Person muss dabei sein.
  askParty: Wie viele Erwachsene und Kinder reisen an?
  adultEach: In jedem Zimmer muss eine erwachsene Person wohnen, für {.n} Zimmer also {.n}. Wie viele Erwachsene reisen an, und wie viele Zimmer brauchen Sie?
  askFamily: Wie viele der {.n} Gäste sind Kinder?
  askChildren: Wie viele Kinder reisen mit?
  moreAges: Bisher habe ich {.party} notiert. Wie alt sind die anderen?
  overBudget: Das ist für insgesamt höchstens {.total} nicht zu haben.
  noneInBudget: Für insgesamt höchstens {.total} habe ich nichts. Diese Angebote kommen dem am nächsten.
  roomsGone: Diese Zimmer sind für diesen Aufenthalt nicht verfügbar.
  unmet: Leider bietet kein Zimmer {.list}, daher gilt das Folgende ohne „{.wish}“. {.contact}
  notSoldAs: Die Kategorie {.room} ist für diesen Aufenthalt nicht im Tarif {.rate} buchbar.
  noSuchRoom: Ein solches Zimmer habe ich für diesen Aufenthalt nicht.
  tooSmall: "Die Kategorie {.name} ist zu klein (Schlafplätze: {.beds})."
  lacks: "Das bietet die Kategorie {.name} nicht: {.list}."
  roomGone: Die Kategorie {.name} ist zu diesen Reisedaten nicht verfügbar.
  listed: "{.room}: {.total}. Schlafplätze: {.beds}.{with .has} Mit {.}.{else with .features} {.}.{end}{with .lacks} Ohne {.}.{end}{with .offers} Angebot: {.}.{end}"
  option: Option {.n}
  split: Kein freies Zimmer bietet allein Platz für Sie alle, mehrere zusammen aber schon.
  offers: "Für {.party}, {.stay}, kann ich Ihnen anbieten (Gesamtpreise inkl. aller Steuern):"
  askThis: Möchten Sie es nehmen?
  askRoom: Welches Zimmer möchten Sie?
  tooMany: Leider habe ich keine Zimmer für {.party}, wenn in jedem eine erwachsene Person wohnen soll. {.contact}
  noMatch: Leider bietet kein Zimmer alles, was Sie brauchen. {.contact}
  notYet: Der Aufenthalt von {.stay} ist noch nicht buchbar.
  closed: Leider bietet das Hotel den Aufenthalt von {.stay} nicht an.
  soldOut: Leider ist von {.stay} kein passendes Zimmer für {.party} frei.
  askOther: Möchten Sie es mit anderen Reisedaten oder einer anderen Gästezahl versuchen?
  span: "{.from} bis {.to}"
  priceFrom: "{.dates}, insgesamt ab {.total}"
  otherDates: "Diese Reisedaten wären möglich:"
  askWhich: Welche passen Ihnen? Sie können mir auch andere nennen.
  kind: "• {.name}, Schlafplätze: {.beds}"
  example: "Die Preise hängen von Reisedaten und Gästen ab. Für {.party}, {.stay}, inkl. aller Steuern:"
  unpriced: Ein Zimmer ohne Preis ist für diesen Aufenthalt nicht verfügbar.
  without: "Bitte beachten Sie, was dieses Zimmer nicht bietet: {.list}."
  newPrice: Der Preis hat sich geändert, seit ich ihn zuletzt genannt habe.
  askTotal: Sind Sie mit dem Preis von {.total} einverstanden?
  askPrice: Sind Sie mit diesem Preis einverstanden?
  quote: "{.room} für {.party}, {.stay}: insgesamt {.total} inkl. aller Steuern."
  average: Das sind im Schnitt {.price} pro Nacht.
  alsoSold: Auch buchbar als {.list}.
  includes: "Inklusive: {.list}."
  ageAssumed: Für ein Kind, dessen Alter ich nicht kenne, rechne ich mit {.age} Jahren; mit dem richtigen Alter kann der Preis sinken.
  wrong:
    name: Der Name
    email: Die E-Mail-Adresse
    phone: Die Telefonnummer
    phone2: Die zweite Telefonnummer
    document: Die Ausweisnummer
    gender: Die Angabe zum Geschlecht
  needed:
    nombre: Ihren Vornamen
    primerApellido: Ihren Nachnamen
    correo: Ihre E-Mail-Adresse
    telefono1: Ihre Telefonnummer
    numeroDocumento: Ihre Ausweis- oder Passnummer
    genero: Ihr Geschlecht (M, F oder X)
  noCards: Bitte senden Sie hier keine Kartennummern. Ich habe die Nummer entfernt.
  invalid: "{.field} scheint nicht zu stimmen."
  askDetails: Für die Buchung brauche ich {.list}.
  askRest: Ich brauche noch {.list}.
  guest: "• Gast: {.who}{with .document}, Ausweis {.}{end}{with .note}\n• Hinweis: {.}{end}"
  payNow: "Zahlen Sie bis dahin {.due}, sonst verfällt die Reservierung{with .link}: {.}{else}. Der Zahlungslink ist noch nicht bereit: Öffnen Sie Ihre Buchung in einer Minute mit der Buchungsnummer und Ihrer E-Mail-Adresse unter {.site}/ und wenden Sie sich an das Hotel, falls er dort fehlt.{end}"
  cannotPay: Das Hotel kann diese Zahlung nicht online annehmen, daher gibt es keinen Zahlungslink. Bitte wenden Sie sich bis dahin an das Hotel, damit Ihnen das Zimmer erhalten bleibt. {.contact}
  review: "Bitte prüfen Sie Ihre Buchung:"
  askToBook: Soll ich für {.total} zahlungspflichtig buchen? Bitte antworten Sie mit Ja oder Nein.
  dates: "• Reisedaten: {.stay}"
  roomLine: "• Zimmer: {.room}, für {.party}."
  total: "• Gesamtpreis: {.total} inkl. aller Steuern"
  thenLink: Danach müssen Sie einen Link öffnen, den Sie per E-Mail erhalten.
  thenSaveCard: Danach müssen Sie online eine Karte hinterlegen. Jetzt wird nichts abgebucht.
  thenTransfer: Danach müssen Sie einen Link in einer E-Mail öffnen und {.due} überweisen.
  saveCardNow: "Hinterlegen Sie bis dahin eine Karte, sonst verfällt die Reservierung. Jetzt wird nichts abgebucht{with .link}: {.}{else}. Der Link ist noch nicht bereit: Öffnen Sie Ihre Buchung in einer Minute mit der Buchungsnummer und Ihrer E-Mail-Adresse unter {.site}/ und wenden Sie sich an das Hotel, falls er dort fehlt.{end}"
  transferNow: Öffnen Sie bis dahin den Link, den wir an {.email} gesendet haben, und bestätigen Sie dort. So bleibt das Zimmer für Ihre Überweisung von {.due} reserviert; die Bankverbindung steht in der E-Mail.
  depositByTransfer: Für die Buchung überweisen Sie {.percent} % des Gesamtpreises.
  cardSaved: Für die Buchung hinterlegen Sie eine Karte. Dabei wird nichts abgebucht; belastet werden kann nur eine Gebühr für Stornierung oder Nichtanreise.
  thenPay: Danach müssen Sie {.due} online bezahlen.
  outdated: Die Buchung hat sich seit der Übersicht geändert, auf die Sie geantwortet haben, daher habe ich noch nicht gebucht.
  needYes: "Noch ist nichts gebucht: Dafür brauche ich ein eindeutiges Ja."
  newTerms: Die Bedingungen haben sich seit dieser Übersicht geändert, daher habe ich noch nicht gebucht.
  interrupted: Die Bearbeitung Ihrer Zusage wurde unterbrochen, und es wurde nichts gebucht.
  tooLate: Ihr Ja kam vor dieser Nachricht, daher gilt die Buchung so, wie Sie sie bestätigt haben.
  number: "• Buchungsnummer: {.number}"
  confirmed: ✅ Ihre Buchung ist bestätigt.
  mailed: Eine E-Mail an {.email} ist unterwegs.
  keepNumber: "Bewahren Sie die Nummer auf: Mit ihr und Ihrer E-Mail-Adresse öffnen Sie die Buchung. Der Check-in ist ab {.time} Uhr möglich.{with .link}\nIhre Buchung: {.}{end}"
  lapsed: Die Buchung {.number} wurde angelegt, gilt aber nicht mehr. {.contact}
  held: Ihr Zimmer ist bis {.time} vorläufig reserviert. Ein Schritt fehlt noch.
  checkingRoom: Ihr Zimmer ist vorläufig reserviert, aber noch nicht bestätigt. Wir prüfen, ob es nicht gerade anderweitig vergeben wurde; bis dahin ist nichts zu zahlen.
  outcomeFollows: "{if .mailed}Das Ergebnis senden wir an {.email}{else}Das Ergebnis sehen Sie, wenn Sie die Buchung erneut aufrufen{end}, spätestens bis {.time}."
  openLink: Öffnen Sie bis dahin den Link, den wir an {.email} senden, sonst verfällt die Reservierung.
  repriced: Der Preis hat sich gerade von {.old} auf {.new} geändert, daher habe ich nicht gebucht.
  taken: Leider wurde dieses Zimmer gerade vergeben, daher habe ich nicht gebucht.
  throttled: "Es wurde nichts gebucht: In kurzer Zeit gab es zu viele Buchungen. Bitte versuchen Sie es in {.wait} Min. erneut. {.contact}"
  signIn: Dieses Hotel nimmt nur Buchungen von angemeldeten Gästen an, und in diesem Chat ist keine Anmeldung möglich. Es wurde nichts gebucht. {.contact}
  offline: Das Hotel kann zurzeit keine Online-Buchungen annehmen. Es wurde nichts gebucht. {.contact}
  refused: Leider lässt sich dieser Aufenthalt so nicht mehr buchen.
  inEnglish: German
  contact: "{if or .phone .email}Sie erreichen das Hotel unter {.phone}{if and .phone .email} oder {end}{.email}.{else}Bitte wenden Sie sich an die Rezeption des Hotels.{end}"
  danger: Wählen Sie sofort den örtlichen Notruf und rufen Sie danach die Rezeption{with .phone} unter {.}{end} an. Warten Sie nicht auf eine Antwort in diesem Chat.
  remark: Danke für den Hinweis.{if .underWay} Ich habe nichts geändert.{end}
  offerIfAmiss: Falls etwas nicht stimmt, kann ich Sie an das Team weiterleiten.
  offerPerson: Falls ich Sie nicht richtig verstehe, kann ich Sie an das Team weiterleiten.
  faq: "Zu „{.question}“ sagt das Hotel: {.answer}"
  partly: "Ich kann nicht alles davon beantworten. So viel weiß ich:"
  offerToAsk: Ich kann Ihre Frage an das Hotel weitergeben, wenn Sie „Das Hotel fragen“ schreiben.
  askEmail: An welche E-Mail-Adresse soll das Hotel seine Antwort senden?
  asked: "Ich habe das Hotel gefragt: „{.question}“ Die Antwort geht an {.email}."
  changed: Ich habe {.list} geändert.
  askToChange: Ich habe noch nichts geändert. Soll ich {.list} ändern?
  keptAsItWas: In Ordnung, es bleibt, wie es war.
  appliedOnce: Das habe ich gerade erledigt und kein zweites Mal ausgeführt. Für eine weitere Änderung nennen Sie mir bitte die neuen Reisedaten oder die neue Anzahl.
  change:
    dates: die Reisedaten von „{.from}“ auf „{.to}“
    arrival: die Anreise von {.from} auf {.to}
    party: die Gäste von „{.from}“ auf „{.to}“
    room: das Zimmer von {.from} auf {.to}
    package: den Tarif von {.from} auf {.to}
    extra: die Zusatzleistungen von {.from} auf {.to}
    name: den Namen von {.from} auf {.to}
    email: die E-Mail-Adresse von {.from} auf {.to}
    phone: die Telefonnummer von {.from} auf {.to}
  requestKept: "Das Hotel erhält diesen Wunsch mit der Buchung, zusagen kann ich ihn aber nicht: „{.request}“"
  requestsFull: Eine Buchung hat Platz für {.max} Zeichen an Wünschen, daher konnte ich diesen nicht aufnehmen. {.contact}
  askToAdd: Soll ich den Wunsch „{.request}“ zu {if .number}der Buchung {.number}{else}Ihrer Buchung{end} hinzufügen?
  notAdded: Das konnte ich der Buchung nicht hinzufügen. {.contact}
  allTooSmall: "{.list} sind für Sie zu klein (Schlafplätze: höchstens {.beds})."
  kindPriced: "{.kind}: {.total}"
  button:
    ask: Das Hotel fragen
    person: Mit einem Menschen sprechen
    change: Ja
    keep: Nein
    add: Ja, bitte
    book: Zimmer buchen
    rooms: Zimmer ansehen
    eat: Wo kann man essen?
    resume: Buchung fortsetzen
    restart: Von vorn beginnen
    new: Neue Buchung
    dates: Reisedaten ändern
    guests: Gäste ändern
    room: Zimmer ändern
    details: Meine Angaben ändern
    forget: Doch nicht
    tonight: Heute
    tomorrow: Morgen
    weekend: Dieses Wochenende
    agree: Ja, einverstanden
    yes: Ja, zahlungspflichtig buchen
    no: Nein
    retry: Erneut versuchen

nearby:
  meters: "{.meters} m vom Hotel"
  kilometers: "{.whole},{.tenths} km vom Hotel"
  alwaysOpen: rund um die Uhr geöffnet
  openUntil: jetzt geöffnet, bis {.time} Uhr
  closed: geschlossen
  closedUntil: jetzt geschlossen, öffnet am {.weekday} um {.time} Uhr
  recommended: "In der Nähe empfiehlt das Hotel:"
  phone: "Telefon: {.phone}"
  map: "Karte: {.url}"
  openThen: Zur gefragten Zeit ist geöffnet.
  closedThen: Zur gefragten Zeit ist geschlossen.
  noHours: Die Tipps des Hotels nennen dazu keine Öffnungszeiten.
  noGuide: Das Hotel hat keine Tipps für die Umgebung hinterlegt.
  notCovered: Die Tipps des Hotels umfassen nur Orte in seiner Nähe.
  notInGuide: Unter den Tipps des Hotels ist nichts dieser Art.
  noSuchName: Unter den Tipps des Hotels ist kein Ort dieses Namens.
  outsideArea: "In dieser Gegend hat das Hotel keine Tipps. Diese liegen am nächsten:"
  offRoute: "Diese Strecke kenne ich nicht. In seiner Nähe empfiehlt das Hotel:"
  instead: "Keiner der Tipps des Hotels passt genau. Lässt man {.wishes} außer Acht, gibt es:"
  advice: Keiner der Tipps passt genau. Wenn Sie {.wishes} außer Acht lassen, gibt es Vorschläge.
  wish:
    rating: die Bewertung
    price: den Preis
    distance: die Entfernung
    hours: die Öffnungszeiten
    with: „{.name}“
    without: „ohne {.name}“
