# Faults and notes of a spreadsheet's import. A fault follows its row and column. The English also names the command's flags.
table:
  rows: "{if .several}Zeilen{else}Zeile{end} {.rows}"
  some: "{join .items}{with .more} und {.} weitere{end}"
  noDate: ist kein Datum; schreiben Sie es wie 2027-12-24
  noSuchDate: ist kein Tag des Kalenders
  dayOrMonth: kann mit dem Tag oder dem Monat beginnen
  notBetween: liegt nicht zwischen {.min} und {.max}
  inRow: "{.cell} in Zeile {.row}"
  otherOrder: in {.cell} stehen Tag und Monat andersherum als in {.other}; schreiben Sie alle Daten gleich
  dotted: Daten mit Punkten wurden als Tag.Monat.Jahr gelesen.
  cancelledInCell: eine Zelle sagt, dieser Aufenthalt sei storniert, aber kein Status; schreiben Sie „storniert“ oder „bestätigt“ in eine Spalte „Status“
  noStatus: "{.cell} ist kein Status; schreiben Sie „bestätigt“ oder „storniert“"
  unreadColumns: "Nicht gelesene Spalten: {.columns}."
  whosePrice: es ist unklar, wofür dieser Preis gilt
  maybePerGuest: "{.cell} kann bedeuten, dass die Preise pro Gast gelten"
  weeks: in {.row} ist von Wochen die Rede
  nightOrAll: das kann der Preis einer Nacht oder aller Nächte sein
  perGuest: das kann ein Preis pro Gast sein
  readPerRoom: Die Spalte {.column} wurde als Preis des ganzen Zimmers pro Nacht gelesen. Gilt er pro Gast, ergänzen Sie in der Überschrift „pro Person“.
  noUnit: "{.cell} ist keine Einheit; schreiben Sie „Nacht“, „Woche“, „Person“ oder „Person pro Woche“"
  zeroPrice: ein Preis von 0 würde das Zimmer verschenken; schließen Sie diese Nächte mit einer Regel im Preiskalender
  differentRooms: diese Spalte und die Zelle der Zeile nennen verschiedene Zimmer
  sameNights: Spalte {.column} gibt denselben Nächten einen Preis; lassen Sie eine der beiden weg
  unreadClosed: das wird nicht gelesen; die Nächte, die es schließt, wären also buchbar. Schließen Sie sie mit einer Regel im Preiskalender
  unreadPerson: das wird nicht gelesen, kann aber besagen, dass die Preise pro Person gelten
  unreadSomeNights: das wird nicht gelesen, sieht aber wie ein Preis nur für manche Nächte aus. Geben Sie diesen eigene Zeilen, mit Daten oder einer Spalte „Tage“
  unreadKindPrice: das wird nicht gelesen, sieht aber wie ein Preis aus. Gilt er für eine Kategorie wie {.kind}, nennen Sie sie
  tooManyCells: sie hat mehr Zellen als die Kopfzeile; setzen Sie jeden Wert, der {.separator} enthält, in Anführungszeichen
  passedOver: 'Übergangen: {count .number "row"} {.what} ({.rows}).'
  withRemark: mit einem Titel oder einer Bemerkung
  withSums: mit Summen
  withHeadings: mit wiederholten Überschriften
  noSheet: die Arbeitsmappe hat kein Blatt {.sheet}; sie hat {.sheets}
  whichSheet: "mehrere Blätter kommen infrage: {.sheets}"
  emptyFile: die Datei ist leer
  tooManyBooked: die Tabelle hat mehr als {.max} gebuchte Zimmer; teilen Sie sie auf
  otherNote: die Buchung, die in Zeile {.row} beginnt, hat eine andere Notiz; schreiben Sie sie in eine ihrer Zeilen oder in alle gleich
  badEarlier: "{.cell} ist kein Zimmer mit dem Tag, an dem der Gast es verließ, wie 11 until 2027-12-24"
  noRoomNumber: "{.cell} ist keine Zimmernummer"
  noSuchDay: "{.cell} ist kein Tag des Kalenders"
  badLeaving: der Auszug aus Zimmer {.room} muss nach dem {.after} und vor der Abreise am {.departure} liegen
  followsItself: Zimmer {.room} folgt auf sich selbst; behalten Sie nur den späteren Tag
  presentRoom: bei einem Gast, der umgezogen ist, muss in der Zimmerspalte die Nummer des jetzigen Zimmers stehen
  ownRoom: Zimmer {.room} ist das der Zeile selbst; nennen Sie nur die Zimmer davor
  moveToCome: der {.day} liegt in der Zukunft; schreiben Sie für einen geplanten Umzug je Zimmer eine Zeile
  sharedNight: die Nacht vom {.night} ist zugleich die letzte von Zeile {.first} und die erste von Zeile {.second}
  laterWins: "Wie in jedem Export ist „to“ die letzte Nacht. Das heißt: {.shared}, und die spätere Zeile gilt."
  twins: das wird nicht gelesen, und ohne es geben die {.rows} denselben Nächten zwei Preise, von denen der spätere gälte{if .byGuests}. Preise nach Gästezahl gehören in eine Zeile, unter „1 Person“, „2 Personen“ und so weiter{end}
  namesNoRoom: Zeile {.row} nennt kein Zimmer und gilt daher nicht für Zimmer mit eigenem Preis, etwa {.kind}. Soll sie gelten, nennen Sie diese in einer Spalte „Zimmer“.
  roomRateUnit: der eigene Preis eines Zimmers gilt für das ganze Zimmer und eine Nacht. Eine Preistabelle kann Preise pro Person oder Woche enthalten
  totalUnit: ein Gesamtpreis gilt für das ganze Zimmer und den ganzen Aufenthalt
  rateUnit: eine Tabelle hat Preise pro Nacht oder Woche; andere gehören in die Hoteldatei
  wrongUnit: das Feld „{.field}“ kann nicht diese Einheit haben
  needNumber: die Zimmernummer
  needCapacity: die Zahl der Schlafplätze
  needRoom: das gebuchte Zimmer oder die Kategorie
  needArrival: den Tag der Anreise
  needDeparture: den Tag der Abreise
  needFirstNight: die erste Nacht
  needLastNight: die letzte Nacht
  needPrice: den Preis
  noColumn: keine Spalte nennt {.what}{.hints}. Fügen Sie eine hinzu
  takenAs: "({.heading} ist das Feld „{.field}“)"
  roomOrCount: das gebuchte Zimmer oder die Zahl der Zimmer
  departureOrNight: der Tag der Abreise oder die Nacht davor
  either: das kann {.what} sein
  thisOrThat: diese Spalte oder Spalte {.column} kann das Feld „{.field}“ sein
  unknownHeading: genannt ist die Spalte {.heading}, aber diese Zeile, die als Kopfzeile gilt, hat {.headings}
  chosenTwice: diese Spalte und Spalte {.column} sind für dasselbe Feld gewählt („{.field}“)
  unreadSeason: das wird nicht gelesen, sieht aber wie ein Saisonpreis aus, der in eine Preistabelle gehört
  unreadPrice: das wird nicht gelesen, sieht aber wie ein Preis aus
  tooManyRooms: die Tabelle hat mehr als {.max} Zimmer
  roomTwice: Zimmer {.room} steht auch in Zeile {.row}
  noRooms: die Tabelle hat eine Kopfzeile, aber keine Zimmer, und ein Hotel braucht mindestens eines
  stillNamed: in der Tabelle fehlt {if .kind}die Kategorie{else}das Zimmer{end} {.name}, worauf das Hotel unter {.section} verweist. Behalten Sie den Eintrag in der Tabelle, oder entfernen Sie zuerst den Verweis
  zeroRate: ein Preis von 0 würde das Zimmer verschenken; lassen Sie die Zelle leer, wenn sein Preis aus der Preisliste kommt
  kindDiffers: Zeile {.row} hat dieselbe Kategorie-ID, weicht aber in Name, Schlafplätzen, Preis, Beschreibung oder Merkmalen ab; gleichen Sie beide an, oder leeren Sie diese Zelle
  oneKind: Zimmer, die sich nur in {.columns} unterscheiden, wurden zu einer Kategorie. Wählen Gäste danach, lassen Sie die Spalte als Merkmal lesen.
  noWholeNumber: "{.cell} ist keine ganze Zahl von {.min} bis {.max}"
  badParties: "{.cell} muss jede Zahl von Erwachsenen einmal nennen, wie 1: 110 | 2: 160"
  noPackage: "{.cell} ist keiner der Tarife des Hotels: {.choices}"
  referenceTaken: die Referenz {.reference} gehört schon zu Buchung {.number}, mit anderem Gast und Aufenthalt; geben Sie dieser Zeile eine andere
  empty: die Zelle ist leer
  tooLong: der Text hat mehr als {.max} Zeichen
  invisible: "{.cell} enthält unsichtbare Steuerzeichen; tippen Sie es neu"
  errorCell: "{.cell} ist ein Fehler der Tabellenkalkulation, kein Wert"
  notesTooLong: die Notizen dieser Buchung haben zusammen mehr als {.max} Zeichen
  payout: Die Spalte {.column} wurde als Gesamtpreis genommen. Sie ist die Auszahlung des Portals, also weniger, als der Gast gezahlt hat.
  pending: "Offene Buchungen gelten als bestätigt, damit ihre Zimmer nicht erneut verkauft werden: {.rows}."
  sharedTotal: "Mehrere Zimmer einer Zeile teilen sich den Gesamtpreis gleichmäßig und die Gäste nach ihren Betten: {.rows}."
  crowded: "Mehr Gäste als Schlafplätze: {.rows}."
  miscounted: "Die Zahl der Nächte passt nicht zu den Daten; es gelten die Daten: {.rows}."
  unpaid: "Wo die Tabelle nicht sagt, wie viel gezahlt wurde, ist keine Zahlung eingetragen: {.rows}."
  unpriced: "Ohne Gesamtpreis erhält eine neue Buchung den Preis des Hotels: {.rows}."
  strangeCodes: "Das Hotel hat kein Angebot mit diesem Aktionscode, daher wird er nicht übernommen: {.rows}."
  eachOrAll: das kann der Preis jedes Zimmers oder aller sein; schreiben Sie für jedes eine Zeile
  merged: die Zelle ist mit der darüber verbunden und kann der Preis jedes Zimmers oder aller sein; geben Sie jeder Zeile ihren eigenen
  totalTooLarge: der Gesamtpreis ist zu hoch
  lostDigits: "{.cell} hat in einer Tabellenkalkulation Ziffern verloren; formatieren Sie die Spalte als Text und geben Sie es neu ein"
  noEmail: "{.cell} ist keine einzelne E-Mail-Adresse; korrigieren Sie sie oder leeren Sie die Zelle"
  yesOrNo: "{.cell} ist weder ja noch nein"
  beforeFirstNight: der {.day} liegt vor der ersten Nacht am {.first}
  notAfterArrival: der {.day} liegt nicht nach der Anreise am {.arrival}
  stayTooLong: der {.day} liegt mehr als {.max} Nächte nach der Anreise am {.arrival}
  noAge: "{.cell} ist kein Alter von 0 bis {.max}"
  tooManyAges: es gibt mehr Altersangaben als Kinder in der Zeile
  noTime: "{.cell} ist kein Zeitpunkt wie 2027-12-24T18:30:00Z"
  noAmount: ist kein Betrag; schreiben Sie ihn wie 1234,50
  whichMark: kann ein Dezimal- oder ein Tausenderzeichen enthalten
  otherCurrency: ist nicht in der Währung des Hotels, {.currency}
  tooLarge: ist zu hoch
  decimals: hat mehr Nachkommastellen als die {.digits} von {.currency}
  notConverted: die Währung des Hotels ist {.currency}, und Beträge werden nicht umgerechnet
  strangeCurrency: "{.cell} ist nicht die Währung des Hotels, {.currency}, und Beträge werden nicht umgerechnet"
  noTick: "{.cell} ist weder ja noch nein; schreiben Sie x oder ja, oder lassen Sie die Zelle leer"
  noFeature: "{.cell} ist nicht der Name eines Merkmals; trennen Sie Merkmale mit Kommas"
  tooManyFeatures: ein Hotel kann höchstens {.max} Merkmale haben
  newFeatures: "Neue Merkmale: {.features}. Kennzeichnen Sie als unverzichtbar, worauf ein Gast angewiesen sein kann, etwa den Zugang mit Rollstuhl."
  unreadCancelled: das wird nicht gelesen, nennt aber einen Aufenthalt storniert
  unreadWhichCancelled: das wird nicht gelesen, kann aber sagen, welche Aufenthalte storniert sind
  unreadStatus: das wird nicht gelesen, sieht aber wie ein Status aus, und ein stornierter Aufenthalt gälte als bestätigt
  unreadRooms: das wird nicht gelesen, nennt aber Zimmer, die buchbar blieben. Schreiben Sie alle Zimmer einer Zeile in eine Zelle, wie 3, 4
  unreadRoomCount: das wird nicht gelesen, kann aber sagen, wie viele Zimmer gebucht sind
  unreadReference: das wird nicht gelesen, sieht aber wie eine Referenz aus, ohne die ein geänderter Aufenthalt doppelt importiert würde
  unreadHigher: das wird nicht gelesen, ist aber mehr als {.column}, was als Gesamtpreis gälte
  byThePerson: das ist ein Preis pro Person, und eine Buchung braucht den Gesamtpreis ihres Aufenthalts in einer eigenen Spalte
  unreadAmount: das wird nicht gelesen, sieht aber wie ein Betrag aus
  noRoom: das Zimmer fehlt
  ambiguousKind: "{.kinds} Zimmerkategorien heißen {.cell}; schreiben Sie eine Zimmernummer oder die ID einer Kategorie, etwa {.example}"
  tooManyInRow: eine Zeile kann höchstens {.max} Zimmer haben
  countedOtherwise: die Zeile zählt {.counted} Zimmer, nennt aber {.named}; nennen Sie jedes, mit Kommas
  datesAcross: die Daten stehen nebeneinander, aber jedes braucht eine Zeile. Drehen Sie die Tabelle (kopieren, dann Inhalte einfügen, Transponieren) und schreiben Sie „Zeitraum“ über die Daten
  tooManyRates: die Tabelle hat mehr als {.max} Preise
  refusesShorter: das würde kürzere Aufenthalte ablehnen
  noRates: die Tabelle hat eine Kopfzeile, aber keine Preise; um alle zu entfernen, verwenden Sie die Einstellungen
  gaps: "Eine Kategorie mit leerer Zelle behält ihren sonstigen Preis und wird nicht geschlossen: {.rows}."
  weekly: Wochenpreise gelten für ganze Wochen. Andere Nächte kosten ihren Nachtpreis und sind ohne einen nicht buchbar.
  personal: Preise pro Person zahlt jeder Gast, auch Kinder, sofern Ihre Kinderpreise nichts anderes sagen.
  replacesMinimums: Die Spalte {.column} ersetzt die Mindestaufenthalte des Hotels.
  noPeriod: "{.cell} sind keine zwei Daten; schreiben Sie sie wie 2027-07-01 - 2027-08-31"
  notAfterFirstNight: der {.day} liegt nicht nach der ersten Nacht am {.first}
  priceAndPercent: eine Zeile hat einen Preis oder einen Prozentsatz, nicht beides
  noPrice: der Preis fehlt
  noPercent: "{.cell} ist kein Prozentsatz von {.min} bis {.max}"
  noWeekdays: "{.cell} ist keine Liste von Wochentagen; schreiben Sie sie wie „Freitag, Samstag“ oder „Montag-Donnerstag“"
  partOfKind: Zimmer {.room} fehlt, wird aber zum selben Preis wie die anderen von {.kind} verkauft; schreiben Sie {.id} für alle
  unknownRoom: "{.cell} ist weder eine Zimmernummer noch eine Kategorie wie {join .kinds}"
  leftAlone: "Trotz anderer Angaben der Tabelle unverändert, weil hier angelegt oder geändert: {.rows}. Ändern Sie sie in der Rezeption."
  unlisted: "Früher importiert, nicht in dieser Tabelle und noch mit Zimmer: {.numbers}. Stornieren Sie, was entfallen ist, mit dem Status „storniert“ oder in der Rezeption."
  written: 'Zeile {.row}: {or .guest "ohne Namen"}, {.place}{with .more} und {count . "moreRoom"}{end}, {.stay}, {.total}{with .paid} ({.} bezahlt){end}, {.status}'
  fewerRooms: Buchung {.number} hat {.has} Zimmer, die Tabelle nennt {.listed}; behalten Sie für jedes eine Zeile, gegebenenfalls mit dem Status „storniert“
  overlap: dieser Aufenthalt in Zimmer {.room} ({.stay}) überschneidet sich mit dem in Zeile {.row} ({.other})
  moved: 'Damit alle Platz haben, gibt es für {count .moves "booking"} ein anderes Zimmer derselben Kategorie.'
  kindFull: "{.stay} ist kein Zimmer der Kategorie {.kind} mehr frei; Überschneidung: {.rows}"
  damaged: die Datei ist keine .xlsx-Arbeitsmappe oder ist beschädigt; öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie sie als .xlsx oder CSV
  longText: die Arbeitsmappe hat an einer Stelle einen Text von mehr als {.mebibytes} MiB; kürzen Sie ihn, oder speichern Sie das eine Blatt als CSV
  unpacksTooLarge: die Arbeitsmappe ist entpackt größer als {.mebibytes} MiB oder mehr als {.times}-mal so groß; speichern Sie das eine Blatt als CSV, oder teilen Sie sie auf
  openQuote: "Zeile {.row}, Spalte {.column}: Hier öffnet ein Anführungszeichen, das nie geschlossen wird"
  fileTooLarge: die Datei ist größer als {.mebibytes} MiB; teilen Sie sie auf
  oldExcel: das ist eine alte Excel-Datei (.xls) oder eine mit Passwort; speichern Sie sie ohne Passwort als .xlsx oder CSV
  pdf: das ist ein PDF, keine Tabelle; speichern Sie die Tabelle als .xlsx oder CSV
  undecodable: "der Text der Datei lässt sich nicht dekodieren: {.cause}"
  damagedLetters: Zeile {.line} hat Zeichen, die es in der Kodierung der Datei nicht gibt; speichern Sie sie neu als „CSV UTF-8“
  foreignLetters: Zeile {.line} hat Zeichen, die weder UTF-8 noch Windows-1252 zu sein scheinen; speichern Sie die Datei als „CSV UTF-8“
  tooManyRows: die Tabelle hat mehr als {.rows} Zeilen oder {.cells} Zellen; teilen Sie sie auf
  tooWide: Zeile {.row} hat mehr als {.max} Spalten
  place: Zeile {.row}{with .column}, Spalte {.}{end}
