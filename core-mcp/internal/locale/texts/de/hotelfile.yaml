file:
  onLine: "{with .line} in Zeile {.}{end}"
  didYouMean: Meinten Sie {quote 200 .meant}?
  listedUnder: Der Eintrag muss unter {quote 200 .section} stehen
  keysHere: "Möglich sind hier: {join .keys}"
  chooseFrom: "Zur Wahl stehen: {join .choices}"
  chooseUnit: 'Zur Wahl stehen: {join .choices} oder ein Block wie "3 nights"'
  andMore: und {.count} mehr
  alreadyUsed: '{.what} {quote 200 .name} ist schon vergeben{say "file.onLine" .}'
  collides: '{.what} {quote 200 .name} gleicht {quote 200 .other}{say "file.onLine" .}: Großschreibung oder Trennzeichen reichen zur Unterscheidung nicht'
  unknownName: "{.what} {quote 200 .name} ist unbekannt. {.advice}"
  listedTwice: "{quote 200 .name} steht zweimal in der Liste"
  notAList: 'hier muss eine Liste stehen: Beginnen Sie jeden Eintrag mit "- "'
  tooManyEntries: "{.count} Einträge sind zu viele: Die Grenze liegt bei {.most}"
  emptyEntry: ein Eintrag ist leer
  notPairs: 'hier gehören Paare "Schlüssel: Wert" hin, mit Schlüsseln wie {join .keys}'
  keyTwice: '{quote 200 .name} kommt zweimal vor und hat schon einen Wert{say "file.onLine" .}'
  commaAdvice: ein Komma in {"{ }"} beginnt einen neuen Schlüssel. Schreiben Sie Zahlen wie 1200.50 und setzen Sie Texte mit Komma in Anführungszeichen
  insteadOfMaxNights: "Schreiben Sie nights: 1-3 für Aufenthalte bis zu 3 Nächten und nightOfStay: 1-3 für die ersten 3 Nächte jedes Aufenthalts"
  insteadOfPromoCode: Nur ein Angebot (offers) kann einen Code verlangen
  insteadOfCode: Ein Code, den Gäste angeben, ist der promoCode eines Angebots (offers)
  unknownKey: unbekannter Schlüssel {quote 50 .name}. {.advice}
  missing: "{quote 200 .key} fehlt"
  onlyOne: geben Sie entweder {.first} oder {.second} an
  oneNeeded: "eine dieser Angaben ist nötig: {join .keys}"
  currencyOfKept: "die Währung wechselt von {.from} zu {.to}, doch hier sind Preise in {.from} gespeichert: {join .sections}. Ändern Sie diese zugleich, mit Claude oder in der Hoteldatei"
  notSingle: 'hier gehört ein einzelner Wert hin, keine Liste und keine Schlüssel. Setzen Sie Texte mit ": " oder Klammern in Anführungszeichen'
  tooLong: der Text ist länger als {.most} Zeichen
  controlCharacter: der Text enthält ein unsichtbares Steuerzeichen
  emptyAnswer: das darf nicht leer sein. Wenn Sie das Gefragte nicht anbieten, schreiben Sie das
  empty: das darf nicht leer sein
  badID: '{quote 200 .given} eignet sich nicht als Kennung oder Code: Beginnen Sie mit einem Buchstaben oder einer Ziffer und verwenden Sie nur diese sowie "_", "-" und "."'
  notAChoice: "{quote 200 .given} ist hier nicht möglich. {.advice}"
  notAFlag: "{quote 50 .given} muss true oder false sein"
  notAWebAddress: das muss eine Webadresse sein, die mit https:// beginnt und keine Leerzeichen enthält
  ambiguousDate: "{.given} kann der {.first} oder der {.second} sein. Schreiben Sie Jahr-Monat-Tag"
  notADate: "{quote 50 .given} ist kein Datum zwischen {.least} und {.most}. Schreiben Sie Jahr-Monat-Tag, etwa 2027-07-31"
  notAnInstant: "{quote 50 .given} ist kein Zeitpunkt zwischen {.least} und {.most}. Schreiben Sie ihn wie 2027-03-01 09:00, in der Ortszeit des Hotels"
  notATimeOfDay: '{quote 50 .given} ist keine Uhrzeit. Schreiben Sie sie wie "15:00"'
  notAWeekday: "{quote 200 .given} ist kein Wochentag. Nennen Sie jeden einzeln: [mon, tue, wed, thu, fri, sat, sun]"
  percentForNumber: "{quote 50 .given} ist ein Prozentsatz, hier gehört aber eine Zahl hin. Für einen Anteil am Preis gibt es percent"
  notANumber: "{quote 50 .given} ist keine einfache Zahl. Schreiben Sie sie wie 1200 oder 12.50, ohne Komma, Leerzeichen und Währungszeichen"
  notWhole: "{.given} muss eine ganze Zahl von {.least} bis {.most} sein"
  outOfRange: "{.given} muss zwischen {.least} und {.most} liegen"
  negative: "{.given} ist negativ, was ein Preis nicht sein kann"
  maybeThousands: "{.given} hat mehr Nachkommastellen als {.currency} ({.decimals}). Sind Tausender gemeint, schreiben Sie {.meant}"
  tooFine: "{.given} hat mehr Nachkommastellen als {.currency} ({.decimals})"
  tooLarge: "{.given} ist zu viel: Die Grenze liegt bei {.most}"
  emptyPrices: 'die Preistabelle ist leer. Schreiben Sie sie wie {"{ 1: 110, 2: 160 }"}'
  noPriceFor: '{printf "%.50s" .adults} hat keinen Preis: {.advice}'
  notAdults: '{quote 50 .given} ist keine Zahl von Erwachsenen zwischen 1 und {.most}. Schreiben Sie die Tabelle wie {"{ 1: 110, 2: 160 }"}'
  priceTwice: der Preis für {.adults} kommt zweimal vor
  percentOutOfRange: "{.given} muss zwischen {.least} und {.most} Prozent liegen"
  badModifier: "{.given} muss über 0 liegen und darf höchstens 10 sein. Damit wird der Zimmerpreis multipliziert: 1.15 sind 15 % mehr, 0.9 sind 10 % weniger"
  tooManyDecimals: "{.given} hat mehr als {.decimals} Nachkommastellen"
  hiddenAddress: diese verborgene Adresse ist hier nicht gespeichert. Geben Sie die Adresse selbst an
  tinyOffer: das zieht nur {.percent} % ab. Für ein Zehntel schreiben Sie 10
  bothLengths: für {count .nights "night"} gelten diese Regel und eine weitere{say "file.onLine" .}. Soll nur eine gelten, wählen Sie Dauern ohne Überschneidung, etwa 1-3 und 4-6
  sharedLength: ein Aufenthalt von {.nights} Nächten fällt auch unter eine andere Regel{say "file.onLine" .} und erhält deren Preis
  childrenPayMore: diese Kinder zahlen {.percent} % des Preises für Erwachsene. Eine Ermäßigung hat ein Minus, etwa -50
  childOnTop: "die Preise gelten je Zimmer, also kommt dies hinzu, und ein Erwachsener mit Kind zahlt womöglich mehr als zwei Erwachsene. Gilt der Zimmerpreis für zwei, lassen Sie die Regel erst ab dem dritten Gast gelten (place: 3+)"
  sharedAge: das Alter {.age} fällt auch unter eine spätere Regel{say "file.onLine" .}, die Vorrang hat. Ist das nicht gewollt, lassen Sie jene ein Jahr später beginnen
  night: '{with .period}{if .Yearly}{date "yearly" .To}{else}{date "long" .To}{end}{end}'
  sharedNight: der {.night} gehört auch zu einer anderen Regel{say "file.onLine" .}, als letzte Nacht der einen und erste der anderen. Ist das Enddatum Ihrer Preisliste der Abreisetag, lassen Sie die Regel einen Tag früher enden
  guestsOverruled: diese Regel gilt nie, weil eine spätere{say "file.onLine" .} dieselben Gäste erfasst und Vorrang hat. Stellen Sie die Ausnahme ans Ende
  neverMatches: "diese Regel kann nie zutreffen: {.why}"
  priceWithoutRoom: "dieser Preis gilt nie: Er nennt kein Zimmer, und jedes Zimmer hat einen eigenen Preis, der Vorrang hat. Nennen Sie die Zimmer"
  priceOverruled: dieser Preis gilt nie, weil ein späterer{say "file.onLine" .} dieselben Nächte erfasst und Vorrang hat. Stellen Sie die Ausnahme ans Ende
  minimumAboveLongest: "kein Aufenthalt ist möglich: Der Mindestaufenthalt ist {.least}, der längste Aufenthalt im Hotel aber {.most}"
  lengthsClash: 'wo diese Regel auf eine andere{say "file.onLine" .} trifft, ist kein Aufenthalt möglich: Das Minimum der einen liegt über dem Maximum der anderen'
  minimumIdle: 'dieser Mindestaufenthalt ändert nichts, weil auch das Minimum von {.least}{say "file.onLine" .} gilt. Um es zu senken, muss diese Regel es ersetzen (replaces: true)'
  usesDiffer: für den Code {.code} nennt ein anderes Angebot{say "file.onLine" .} eine andere Zahl von Einlösungen. Sie werden für alle seine Angebote gemeinsam gezählt
  noDeposit: es wird keine Anzahlung verlangt, also ergäbe das null
  notRefundable: der Tarif {.package} ist nicht erstattbar, eine Stornierung kostet also den Gesamtpreis. Ändern Sie das oder entfernen Sie die Stornobedingungen dieser Regel
  clauseOverruled: '{.key} gilt in dieser Regel nie, weil eine spätere{say "file.onLine" .} dieselben Aufenthalte erfasst und Vorrang hat. Stellen Sie die Ausnahme ans Ende'
  tooManyAmountsOff: "zu viele Regeln ziehen einen Betrag ab: Die Grenze liegt bei {.most}"
  overdraft: "ein Preis könnte negativ werden: Der Abzug ist höher als {.price}"
  endsBeforeStart: der {.to} liegt vor dem ersten Datum, dem {.from}
  firstNightAlone: firstNight gehört zu einem Preis (rates) für eine Woche oder einen anderen Block von Nächten
  notARange: "{quote 50 .given} ist weder Zahl noch Spanne. Schreiben Sie 2 für genau zwei, 1-3 oder 4+ für vier und mehr"
  backwards: "{.given} läuft rückwärts. Schreiben Sie die kleinere Zahl zuerst"
  adultAges: Gäste nennen nur das Alter von Kindern bis {.oldest}, daher lässt sich {.given} nicht unterscheiden. Für Erwachsene schreiben Sie {.adult}+
  tooManySeasonDates: "die Regeln nennen zu viele Saisons: Je Regel einmal gezählt, überschreiten ihre Zeiträume die Grenze von {.most}"
  seasonsShareNight: der {.night} gehört zu {.season} und zu {.other}{say "file.onLine" .}, als letzte Nacht der einen und erste der anderen Saison. Ist das Enddatum Ihrer Preisliste der Abreisetag, lassen Sie die Saison einen Tag früher enden
  oneYear: geben Sie bei {quote 200 .given} beiden Daten ein Jahr, oder keinem, wenn die Saison jedes Jahr gleich ist
  beforeFirstNight: der {.to} liegt vor der ersten Nacht, dem {.from}
  overTheTotal: mit den Zahlungen davor sind das {.percent} % des Gesamtpreises
  noTerms: "diese Regel legt keine Bedingungen fest. Ergänzen Sie eine davon: {join .keys}"
  timeWithoutDay: 'eine Uhrzeit gehört zu einem Tag, wie in after: 1 day, at: "18:00"'
  stepsOutOfOrder: diese Stufe liegt nicht nach der vorigen. Ordnen Sie die Stufen von der frühesten zur spätesten, jede mit ihrer Frist
  feeFalls: diese Gebühr ist niedriger als die vorige, darf aber zur Anreise hin nicht sinken
  notASum: 'schreiben Sie das als 50%, {"{ nights: 1 }"} oder {"{ amount: 30 }"}'
  needsAmount: das gehört zu einem Betrag (amount)
  totalAlone: total und deposit stehen allein, weil sie die übrigen Teile einschließen
  notADeadline: '{quote 200 .given} ist keine Frist. Schreiben Sie den Abstand zur Anreise, etwa "7 days", "2 weeks" oder "1 month"; oder "arrival" oder "3 days after booking"'
  wholeDays: "hier zählen ganze Tage: Geben Sie Tage, Wochen oder Monate an"
  noProfile: dieser Abschnitt fehlt. Er nennt Name, Zeitzone und Währung des Hotels
  adultAmongChildren: "{.age} liegt in den Altersstufen der Kinder, die bis {.oldest} reichen"
  noBankDetails: Gäste müssen wissen, wohin sie überweisen sollen. Ergänzen Sie die Bankverbindung des Hotels (bankDetails)
  bandCovered: kein Kind bekäme diesen Preis, weil eine frühere Stufe bis zum Alter {.oldest} reicht. Nennen Sie die Jüngsten zuerst
  notAFee: 'schreiben Sie die Gebühr als {"{ nights: 1 }"} oder {"{ percent: 50 }"}'
  notADeposit: 'schreiben Sie die Anzahlung als Anteil am Gesamtpreis: {"{ percent: 30 }"}'
  unknownZone: unbekannte Zeitzone {quote 200 .given}. Nennen Sie Region und Stadt, etwa Europe/Berlin oder Europe/Zurich
  unknownCurrency: unbekannte Währung {quote 200 .given}. Verwenden Sie den Code aus drei Buchstaben, etwa EUR oder CHF
  unknownLanguage: unbekannte Sprache {quote 50 .given}. Verwenden Sie ihren Code, etwa de oder en
  unknownCountry: unbekanntes Land {quote 200 .given}. Verwenden Sie den Code aus zwei Buchstaben, etwa DE oder AT
  notAnEmail: "{quote 200 .given} ist keine E-Mail-Adresse wie info@hotel.example"
  feedTwice: dieser Kalender ist für {.subject} schon eingetragen{say "file.onLine" .}
  proRataAlone: das gehört zu einem Preis für eine Woche oder einen anderen Block, dessen Nächte je nach ihrem Datum zählen
  onlyAmountsPick: hier kann nur ein Betrag pro Person bestimmte Gäste betreffen. Was Kinder oder weitere Gäste zahlen, gehört unter guests
  priceIsTheRooms: "ein Preis gilt immer für das Zimmer. Mahlzeiten schreiben Sie als Betrag mit part: board"
  percentNamesParts: ein Prozentsatz hat keine Einheit; nennen Sie mit of, was er ändert
  amountHasOnePart: "ein Betrag gehört zu genau einem Teil: Schreiben Sie part: room oder part: board"
  amountByNight: ein Betrag gilt hier pro Nacht oder pro Person und Nacht. Was einmal oder wöchentlich anfällt, ist eine verpflichtende Zusatzleistung, und ein Abzug ist ein Angebot
  priceReplacesShare: ein Preis ersetzt den Anteil des Gastes am Zimmer. Für Mahlzeiten von Kindern geben Sie einem Betrag unter rates ein Alter
  shareNeedsSign: "schreiben Sie einen Anteil mit Prozentzeichen, etwa pays: 70%, oder einen Betrag als price"
  percentHasNoUnit: ein Prozentsatz hat keine Einheit
  bedlessAdults: "nur Kinder können ohne Bett sein oder nicht mitzählen: Geben Sie ihr Alter an, etwa 0-2"
  bedByAgeAlone: wer ein Bett braucht oder mitzählt, hängt nur vom Alter ab. Legen Sie dafür eine eigene Regel vor dieser an
  forWhom: "geben Sie an, für wen diese Regel gilt: nach Alter oder nach dem Platz unter den Gästen oder Kindern"
  usesNeedCode: "die Einlösungen zählen Buchungen mit einem Code: Geben Sie einen an"
  needsStay: "das gehört zu stay, wie in stay: 4, pay: 3"
  offerHasNoUnit: nur ein Betrag oder ein Preis hat eine Einheit
  nothingOff: dieses Angebot zieht nichts ab
  noPartyFits: "das könnte niemand buchen: Das Zimmer nimmt höchstens {.most} auf"
  limitsCross: "{.most} liegt unter dem Minimum von {.least} ({.key}), also könnte das niemand buchen"
  lengthsCross: "{.most} liegt unter dem Mindestaufenthalt von {.least}, also wäre kein Aufenthalt möglich"
  noWholeWeek: "{.most} lässt keine ganzen Wochen zu, also wäre kein Aufenthalt möglich"
  replacesNothing: geben Sie den Mindestaufenthalt an, der den früheren ersetzt
  restrictsNothing: "diese Regel schränkt nichts ein. Ergänzen Sie eines davon: {join .keys}"
  alwaysEssential: ein Merkmal der Barrierefreiheit ist immer unverzichtbar
  emptyList: diese Liste darf nicht leer sein
  noRooms: dieser Abschnitt fehlt. Legen Sie mindestens ein Zimmer an
  tooManyRooms: "{.count} Zimmer sind zu viele: Die Grenze liegt bei {.most}"
  sizeNeedsUnit: geben Sie die Größe mit Einheit an, etwa 28 m²
  notARoomNumber: '{quote 200 .given} kann keine Zimmernummer sein. Für mehrere Zimmer schreiben Sie numbers: ["101", "102"], mit geraden Anführungszeichen'
  badPicture: "Bild {quote 200 .given}: {.cause}"
  percentAndPrice: geben Sie einen Prozentsatz oder einen Preis an, nicht beides
  topUpAlone: topUpTo ist ein Betrag für den Aufenthalt und steht anstelle eines Preises
  needsPercent: das gehört zu einem Prozentsatz (percent)
  percentsWithoutPrice: es gibt keinen Preis, den diese Prozentsätze ändern könnten
  onlyByPerson: das betrifft bestimmte Gäste, also muss der Preis pro Person oder pro Person und Nacht gelten
  topUpOptional: das würde kein Gast wählen. Machen Sie es verpflichtend
  compulsoryNotChosen: eine verpflichtende Zusatzleistung wird nicht gewählt, hat also keine Anzahl und verlangt kein Merkmal. Beschränken Sie sie auf Zimmerkategorien
  hasItsUnit: "{.key} hat schon seine Einheit"
  includedOnSite: eine im Preis enthaltene Steuer wird mit diesem bezahlt, nicht vor Ort
  includedHasNoUnit: ein im Preis enthaltener Prozentsatz hat keine Einheit
  exemptionByPerson: das passt nur zu einer Steuer pro Person, und nur anstelle von Altersangaben (ages)
  maxNightsByNight: das passt nur zu einem Prozentsatz oder einem Betrag pro Nacht, und nur anstelle von nightOfStay
  onlyAName: hier gehört der Text selbst hin. Die Adresse einer Seite gehört in das Feld für den Link ({.page}Url)
  passwordInLink: Gäste sehen diese Adresse, daher darf sie weder Benutzername noch Passwort enthalten
  notAColour: '{quote 200 .given} ist keine Farbe. Schreiben Sie ihren Hex-Code, etwa "#1a6b54"'
  answeredTwice: diese Frage hat schon eine Antwort{say "file.onLine" .}
  soldAndNotSold: die Zimmerkategorie {.id} steht als hier verkauft und als nicht verkauft da. Nehmen Sie sie aus einer der beiden Listen
  noRoomTypes: 'geben Sie jeder dort verkauften Zimmerkategorie ihre Nummer, etwa {"{ double: 5001, suite: 5002 }"}'
  noRoomType: die Nummer der Zimmerkategorie fehlt
  givenTwice: "{quote 200 .name} kommt zweimal vor"
  roomTypeShared: die Zimmerkategorie {.id} gehört schon zu {quote 200 .other}. Jede Kategorie braucht ihre eigene
  onlyOneDocument: geben Sie entweder den Link ({.page}Url) oder den Text an
  noLanguage: 'hier fehlt die Sprache. Schreiben Sie einen einfachen Text oder einen je Sprache: {"{ de: Doppelzimmer, en: Double }"}'
  tooManyLanguages: "{.count} Sprachen sind zu viele: Die Grenze liegt bei {.most}"
  falseForNorwegian: '"false" ist keine Sprache. Manche Programme machen das aus dem norwegischen no: Schreiben Sie "no" in Anführungszeichen'
  notALanguage: 'unbekannte Sprache {quote 50 .given}. Verwenden Sie ihren Code, etwa de oder en. Ist das ein einzelner Text mit ": ", setzen Sie ihn in Anführungszeichen'
  listsDiffer: die Zahl der Einträge ist hier {.count}, in der ersten Sprache aber {.first}. Nennen Sie dieselben in derselben Reihenfolge
  translatedOtherwise: '{quote 50 .text} ist anderswo{say "file.onLine" .} schon mit {quote 50 .earlier} ({.language}) übersetzt. Geben Sie beiden dieselbe Übersetzung oder verschiedene Namen'
  noTextHere: das Hotel hat hier keinen Text. Nennen Sie ein Feld, das get_translations aufführt
  translationsRemoved: damit entfallen die Übersetzungen ({join .languages}), und alle Gäste lesen diesen einen Text
  otherAccount: der Text in {.language} enthält andere Zahlen. Wer ihn liest, überweist womöglich auf ein anderes Konto. Bitte prüfen Sie jede Ziffer
  translationsStale: dieser Text ändert sich, seine Übersetzungen ({join .languages}) aber nicht
  subject: "{if .kind}die Kategorie {.kind}{else}Zimmer {.room}{end}"

  noun:
    roomId: Kennung der Zimmerkategorie
    roomNumber: Zimmernummer
    kind: Zimmerkategorie
    feature: Merkmal
    featureCode: Code des Merkmals
    featureId: Kennung des Merkmals
    packageId: Kennung des Tarifs
    packageCode: Code des Tarifs
    season: Saison
    extraCode: Code der Zusatzleistung
    code: Code
    optionalExtra: wählbare Zusatzleistung

  never:
    dates: Keines ihrer Daten fällt auf ihre Wochentage und in ihre Saisons
    longerThanSold: Sie verlangt {.nights} Nächte, der längste Aufenthalt im Hotel ist aber {.most}
    longerThanItself: Sie verlangt {.nights} Nächte, gilt aber nur für höchstens {.most}
    sold: Keines ihrer Zimmer wird in ihrem Tarif verkauft
    bookedFor: Sie verlangt {.guests} Gäste, ein Zimmer wird aber für höchstens {.most} gebucht
    sleeps: Sie verlangt {.guests} Gäste, ihre Zimmer bieten aber höchstens Platz für {.most}
    moreAdults: Sie verlangt mehr Erwachsene als Gäste
    bookedBackwards: Ihr Buchungszeitraum endet, bevor er beginnt
    overBeforeBooked: Ihre letzte Nacht ist vorbei, bevor sie gebucht werden kann
    beyondHorizon: Das Hotel nimmt Buchungen nur {.days} Tage im Voraus an

  beaten:
    board: jeder Betrag für die Verpflegung, der für dieselben Nächte und Gäste gilt
    room: der Preis von {.room}
    rate: der Preis einer anderen Regel{say "file.onLine" .}
    baseRate: der Grundpreis des Hotels

  picture:
    notStoredOrWeb: ein Bild muss hier eine https://-Adresse oder ein gespeichertes Bild sein
    notStored: dieses Bild ist nicht gespeichert. Fügen Sie es erneut hinzu
    damaged: das Bild ist beschädigt oder unvollständig. Speichern Sie es erneut als JPEG
    fileTooLarge: die Datei ist größer als {.megabytes} MB
    unknownFormat: das ist kein Bild im Format JPEG, PNG, WebP, GIF oder SVG. Speichern Sie es als JPEG
    svgTooLarge: ein SVG darf höchstens {.kilobytes} KB groß sein. Speichern Sie es als PNG
    svgDamaged: das SVG ist beschädigt. Speichern Sie es als PNG
    svgRefused: ein SVG darf nur Formen und Text enthalten, dieses enthält aber {quote 50 .found}. Speichern Sie es als PNG
    tooManyPixels: "{.width} × {.height} Pixel sind zu viele: Die Grenze liegt bei {.millions} Millionen"
    strip: "{.width} × {.height} Pixel sind ein zu langer Streifen: Eine Seite darf {.most} haben"
    tooHeavy: "{.width} × {.height} Pixel bräuchten zum Öffnen {.megabytes} MB, weit mehr als ein Foto dieser Dateigröße. Speichern Sie es kleiner"
    tooManyPasses: dieses JPEG wird in {.passes} Durchgängen aufgebaut, erlaubt sind {.most}. Speichern Sie es als gewöhnliches JPEG

  import:
    erases: binnen einer Stunde werden die Gästedaten von {count .bookings "booking"} mit Abreise bis zum {.day} endgültig gelöscht
    currencyInUse: 'die Währung kann nicht von {.from} zu {.to} wechseln: Es gibt schon {count .bookings "booking"} in {.from}. Eine andere Währung braucht eine neue Datenbank'
    bookingsHarmed: "künftige Buchungen verlören ihr Zimmer. Lassen Sie diese Zimmer, wie sie sind, oder verlegen oder stornieren Sie zuerst die Buchungen:{range .harms}\n  {.}{end}"
    harm: "{.harm}{range .bookings}\n    {.}{end}"
    harmed: "{.number}, {.stay}"
    roomMoves: Zimmer {.room} würde von {.from} zu {.to} wechseln
    kindRemoved: "{.kind} würde entfernt"
    roomRemoved: Zimmer {.room} ({.kind}) würde entfernt
    shrinks: die Belegung von {.kind} würde von {.from} auf {.to} sinken, zu wenig für diese Gäste
    takenRoomsRemoved: "es würden Zimmer entfernt, die gesperrt oder in anderen Kanälen belegt sind. Behalten Sie sie oder ändern Sie je Kategorie nur eine Nummer auf einmal. Um eines zu entfernen, heben Sie erst seine Sperren auf, verlegen die Gäste, entfernen seine Kalender und warten den nächsten Abgleich ab:{range .lost}\n  {.}{end}"
    blocked: Zimmer {.room} ist vom Personal gesperrt, {.stay}
    taken: Zimmer {.room} ist bei {.channel} belegt, {.stay}
    unseated: ein Zimmer der Kategorie {.kind} ist bei {.channel} belegt, {.stay}, und es bliebe kein anderes dafür
    renumbered: Zimmer {.from} wird zu Zimmer {.to}, samt Sperren, Aufenthalten aus anderen Kanälen und Kalenderadresse.
    feedMoved: "Achtung: Die Aufenthalte von {.channel} wechseln von Zimmer {.from} zu Zimmer {.to}, Buchungen und Sperren des Personals aber nicht. Geben Sie {.channel} den Kalender von Zimmer {.to}, sonst werden dort belegte Nächte verkauft."
    pricesUnread: "{.kind} wird erst verkauft, wenn die Preise aus dem Channel Manager gelesen sind. Das geschieht gleich nach dem Speichern."
    noPrice: "{.kind} hat keinen Preis und wird daher nicht verkauft. Tragen Sie einen üblichen Preis oder einen Saisonpreis ein."
    noPackage: "{.kind} passt zu keinem Tarif und wird daher nicht verkauft. Legen Sie einen Tarif ohne Voraussetzungen an."
    staffOverdraft: die Preisänderung {.id} des Personals zieht mehr ab, als manche Nächte jetzt kosten; diese wären gratis. Entfernen Sie sie an der Rezeption.
    overbooked: "Achtung: Die Buchung {.number} ist überbucht und lässt sich hier weder ändern noch stornieren. Klären Sie sie zuerst in {.manager}."
    disconnected: "Die Unterkunft in {.manager} wird nicht mehr gelesen und erfährt nichts mehr von Buchungen: Schließen Sie ihre Portale, sonst kommt es zu Überbuchungen. Was von dort kam (Buchungen: {.bookings}, Sperren: {.blocks}), behält seine Zimmer und lässt sich hier ändern."

  change:
    added: "hinzugefügt: {.what}"
    removed: "entfernt: {.what}"
    changed: "geändert: {.what} – {.how}"
    sectionRemoved: entfernt
    newURL: hat eine neue Adresse
    feed: ein Kalender für {.subject}
    order: die Reihenfolge ist geändert
    keyRemoved: "{.key} entfernt"
    keyChanged: "{.key} geändert"
    keySet: "{.key} auf {.to} gesetzt"
    keyFromTo: "{.key} von {.from} auf {.to}"
