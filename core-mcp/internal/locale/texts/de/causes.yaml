# Why something outside has failed. Each follows a colon or stands in quotation marks, so it is no whole sentence.
cause:
  tooLarge: die Antwort ist größer als {.mebibytes} MiB
  noName: der Name des Servers ist nicht zu finden
  badCertificate: das Zertifikat des Servers ist ungültig
  timeout: die Antwort kam nicht rechtzeitig
  connectionRefused: der Server lehnt Verbindungen ab
  cutShort: die Antwort ist abgebrochen
  connectionFailed: die Verbindung zum Server ist fehlgeschlagen
  notURL: die Adresse ist keine Webadresse; sie muss mit https:// beginnen
  plainHTTP: die Adresse oder eine, auf die sie weiterleitet, ist unverschlüsselt; verwenden Sie https:// oder starten Sie mit --allow-private-feeds
  privateNetwork: die Adresse oder eine, auf die sie weiterleitet, liegt in einem privaten Netz; ist das gewollt, starten Sie mit --allow-private-feeds
  redirects: es wird immer wieder auf andere Adressen weitergeleitet
  status: die Antwort war HTTP {.status}
  detailed: "{.what}: {.cause}"
  period: vom {.from} bis {.to}
  noMailer: es ist kein E-Mail-Konto verbunden
  noTexter: dieser Server ist nicht für SMS eingerichtet
  noLinks: die E-Mail braucht einen Link, aber die Webadresse fehlt
  senderRefused: der Mailserver nimmt von diesem Absender nichts an
  mailUnwritten: "die E-Mail lässt sich nicht erstellen: {.reply}"
  mailRefused: "der Mailserver hat die E-Mail abgelehnt: {.reply}"
  mailNotTaken: "der Mailserver hat die E-Mail nicht angenommen: {.reply}"
  noMailServer: keine Verbindung zum Mailserver (prüfen Sie Server und Port)
  signInRefused: der Mailserver hat die Anmeldung abgelehnt (prüfen Sie Benutzer und Passwort)
  noMechanism: er bietet weder PLAIN noch LOGIN an
  noTwilio: "Twilio ist nicht erreichbar: {.cause}"
  twilioAnswered: "Twilio antwortete mit HTTP {.status} und Fehler {.code}: {.reply}"
  unanswered: der Server, der sie annehmen soll, hat noch nicht geantwortet
  diskFull: der Datenträger der Datenbank ist voll. Schaffen Sie Platz; danach sind Buchungen ohne Neustart wieder möglich
  unwritable: in die Datenbank kann nicht geschrieben werden. Prüfen Sie, ob ihr Datenträger Platz hat und weder schreibgeschützt noch defekt ist
  noFolder: "der Ordner {.folder} lässt sich nicht anlegen: {.cause}"
  oldCopyStays: "die neue Sicherung ist erstellt, aber eine alte lässt sich nicht löschen: {.cause}"
  noCalendar: die Antwort ist kein Kalender, sondern vielleicht eine Anmelde- oder Fehlerseite; prüfen Sie die Adresse
  calendarCut: der Kalender ist unvollständig
  calendarDamaged: der Kalender ist beschädigt
  event: Eintrag {.number} des Kalenders {.cause}
  eventTooMany: überschreitet die Grenze von {.max} künftigen Einträgen
  eventDuration: hat eine unlesbare Dauer
  eventBackwards: endet vor seinem Beginn
  eventNoStart: hat kein Anfangsdatum
  eventDate: hat ein unlesbares Datum
  eventRule: wiederholt sich nach einer Regel, die sich nicht auswerten lässt; tragen Sie die Daten einzeln ein
  suddenlyEmpty: "die Liste ist plötzlich leer (zuvor: {.stays}); stimmt das, führen Sie aus: gauvendi-core sync --confirm-empty {.target}"
  noPMSSecret: PMS_SECRET fehlt, daher lassen sich Anfragen nicht signieren
  badAddress: die Adresse ist keine Webadresse
  noStays: 'die Antwort ist kein JSON mit einer Liste "stays"'
  tooManyStays: die Liste hat mehr als {.max} Aufenthalte
  badStay: Aufenthalt {.number} der Antwort braucht ein Zimmer oder eine Kategorie und eine Anreise vor der Abreise, beide als JJJJ-MM-TT
  strangeRooms: keines der Zimmer, etwa {.example}, gibt es im Hotel
  notStored: "der Inhalt ließ sich nicht speichern: {.why}"
  neverRead: es wurde noch nichts abgerufen
  unreadForAnHour: seit über einer Stunde wurde nichts abgerufen
  cardGone: Stripe hat die Karte nicht mehr
  noPayment: die Antwort von Stripe enthält keine Zahlung
  noPage: die Antwort von Stripe enthält keine Zahlungsseite
  needsApproval: die Bank des Gastes verlangt dessen Freigabe
  linkMailed: "{.why}, daher hat er einen Zahlungslink erhalten"
  cancelledAtStripe: die Zahlung wurde bei Stripe abgebrochen
  declined: die Karte wurde abgelehnt ({.reason})
  noLongerDue: die Abbuchung wurde gestoppt, da sich Gebühr oder Karte geändert hatten
  cardNotFound: "eine gespeicherte Karte ließe sich nicht wiederfinden: {.cause}"
  cardNotDeleted: "eine gespeicherte Karte ließe sich nicht löschen: {.cause}"
  feeNotCharged: "eine Gebühr ließe sich nicht abbuchen: {.cause}"
  badStripeKey: Stripe akzeptiert den geheimen Schlüssel nicht
  keyNotAllowed: "{.cause}, jedenfalls nicht hierfür: {.reply}"
  tooSmall: der Betrag ist für Stripe zu klein
  noStripe: "Stripe ist nicht erreichbar: {.reply}"
  stripeAnswered: "Stripe antwortete mit HTTP {.status}: {.reply}"
  wholeAmounts: Stripe nimmt nur ganze Beträge in {.currency} an, nicht {.amount}
  noLinkToPay: "ein Gast bekäme keinen Link, um {if .card}eine Karte zu hinterlegen{else}{.amount} zu zahlen{end}: {.cause}"
  pageNotClosed: "eine Zahlungsseite lässt sich anlegen, aber nicht schließen: {.cause}"
  undecided: "über die Abbuchung ist noch nicht entschieden: {.why}"
  bankSilent: die Bank hat nicht geantwortet
  noPayments: Stripe ist nicht verbunden
  stripeSilent: Stripe hat noch nicht geantwortet und wird weiter gefragt
  noPageInTime: Bis zum Ende der Reservierungsfrist ließ sich keine Zahlungsseite anlegen
  refundFailed: Stripe meldet, dass die Erstattung fehlgeschlagen ist oder abgebrochen wurde.
  notThroughStripe: Es wurde nicht über Stripe bezahlt.
  needsDetails: Stripe braucht weitere Angaben vom Gast, etwa seine Bankverbindung
  lowBalance: das Guthaben des Hotels bei Stripe reicht nicht
  pricesTooHigh: die Preise sind so hoch, dass eine Buchung mehr als {.max} kosten könnte
  otherCurrency: die Preise dort sind in {.theirs}, die des Hotels in {.ours}
  typeLacking: im Kalender fehlt die Zimmerkategorie {.type}
  priceTooHigh: der Preis der Kategorie {.type} am {.day} liegt über {.max}
  noMappedType: keine der zugeordneten Zimmerkategorien ist aufgeführt
  tooManyLines: der Kalender ergibt mehr als {.max} Zeilen mit Preisen und Regeln
  noKey: es gibt keinen gültigen Schlüssel
  settingRefused: "{.cause}: der Einladungscode oder Token aus den Einstellungen wurde abgelehnt"
  keyLapsed: "{.cause}: der gespeicherte ist abgelaufen oder wurde widerrufen"
  keyDenied: "{.cause}: dem gespeicherten fehlt eine Berechtigung ({.rights})"
  noCredits: das Abrufkontingent des Kontos ist vorerst aufgebraucht
  listShifted: die Liste hat sich beim Lesen ständig geändert
  listPartial: ein Teil der Liste fehlt
  listTooLong: die Liste hat mehr als {.pages} Seiten oder {.entries} Einträge
  noSuchProperty: der Schlüssel gilt nicht für die Unterkunft {.property}
  noSuchBooking: dort gibt es keine Buchung {.number}
  tooManyAtOnce: so viele Buchungen auf einmal werden nicht angenommen
  noInviteCode: "{.cause}: es wurde kein Einladungscode eingegeben"
  keyRenewing: der Schlüssel wird gerade erneuert
  keyNotStored: "der erneuerte Schlüssel ließ sich noch nicht speichern: {.cause}"
  codeRefused: "{.cause}: der Einladungscode wurde abgelehnt. Ein Code gilt einmal und 24 Stunden lang"
  codeLacks: "{.cause}: dem Einladungscode fehlt {.scopes}. Erstellen Sie einen neuen, der auch das umfasst"
  keyRefused: der Schlüssel wurde abgelehnt
  garbled: die Antwort entspricht nicht der Beschreibung der API
  switchedOff: es gibt keine Abrufe, da BEDS24_BASE_URL auf off steht
  bookingIncomplete: der dortigen Buchung {.number} fehlt die Kategorie, ein Datum oder ein bekannter Status
  noSuchKind: das Hotel hat keine Zimmerkategorie {.kind}
  noSuchType: "{.manager} hat keine Zimmerkategorie {.type}. Vorhanden: {.choices}"
  typeTwice: die Kategorie {.type} ist zwei eigenen zugeordnet, kann aber nur für eine stehen
  noProperty: der Schlüssel gilt für keine Unterkunft. Erstellen Sie einen Einladungscode, der „properties“ lesen darf
  unlisted: in der Liste fehlt etwas ({.stays}), aber der Kalender zeigt diese Nächte nicht als frei
  emptyButTaken: die Liste ist leer, aber der Kalender zeigt belegte Zimmer; unsere früheren Buchungen werden daher noch nicht gesendet
  unreadForMinutes: seit über 15 Minuten wurde nichts abgerufen
  pricesUnread: sie wurden seit über einer Stunde nicht abgerufen
  noPricesYet: für {.kinds} gibt es noch keine
  cancelledThere: dort storniert
  placeThere: dort steht {.place}
  thereAndHere: "{.there} dort, {.here} hier"
  noComingStays: es gibt keine künftigen Aufenthalte
  staysLeftOut: "nicht berücksichtigt: {.stays}"
  comingStays: '{count .stays "comingStay"}'
