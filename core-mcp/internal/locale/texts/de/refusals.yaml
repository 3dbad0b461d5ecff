refusal:
  adultPerRoom: "In jedem Zimmer muss eine erwachsene Person wohnen: Für {.rooms} Zimmer sind mindestens {.rooms} Erwachsene nötig."
  agreedForGroup: Ein vereinbarter Preis gilt für ein einzelnes Zimmer. Buchen Sie die Gruppe zu den Preisen des Hotels und ändern Sie danach den Preis jedes Zimmers.
  alreadyCancelled: Die Buchung {.number} ist bereits storniert.
  ambiguousFeature: "{quote 200 .given} kann mehrere Merkmale meinen. Zur Wahl stehen: {join .choices}"
  argumentsTooDeep: Die Argumente enthalten eine zu große Zahl oder sind zu tief verschachtelt.
  argumentsTooLarge: Die Anfrage ist zu groß (höchstens {.kibibytes} KiB).
  arrivalPast: Die Anreise darf nicht in der Vergangenheit liegen.
  askTheHotel: Bitte wenden Sie sich an das Hotel{with .contact} ({.}){end}.
  awaitingPayment: Diese Buchung wartet auf ihre Zahlung, und die Änderung würde den Gesamtpreis verändern. Bitte stornieren Sie sie und buchen Sie neu.
  backupOfPostgres: Die Daten dieses Hotels liegen in PostgreSQL. Sicherungen werden dort mit pg_dump auf dem Server erstellt.
  arrivalBeforeBooking: Die Anreise liegt vor dem Buchungstag ({.today}). Um einen früheren Aufenthalt zu berechnen, geben Sie {.argument} an.
  choosePackage: "Für {.room} gibt es keinen Tarif {quote 50 .given}. Zur Wahl stehen: {join .choices}"
  chooseRoom: "Es gibt kein Zimmer {quote 50 .given}. Zur Wahl stehen: {join .choices}"
  inNoPackage: Die Kategorie {.room} passt zu keinem Tarif und ist daher nicht buchbar.
  badAge: Das Alter eines Kindes muss zwischen 0 und {.max} liegen.
  badAmount: "{.field} muss ein Betrag in {.currency} ab 0 mit höchstens {.decimals} Nachkommastellen sein."
  badCursor: cursor muss der nextCursor der vorherigen Seite sein.
  badDate: Das Datum ist ungültig. Bitte geben Sie es in der Form JJJJ-MM-TT an.
  badDistance: "Eine Entfernung braucht einen Wert über 0 und bis {.max} sowie eine Einheit: miles, km, meters, feet, blocks oder minutes mit dem Modus walk oder drive."
  badEmail: Bitte geben Sie eine gültige E-Mail-Adresse ein.
  badFirstName: Der Vorname muss aus 1 bis {.max} Buchstaben bestehen. Leerzeichen, Bindestriche, Apostrophe, Punkte, Kommas und & sind erlaubt, Ziffern, Klammern und Schrägstriche nicht.
  badGoesBy: "goesBy muss einer dieser Werte sein: {join .choices}"
  badHour: "{.field} muss eine Uhrzeit wie 20:00 sein."
  badInstant: "{.field} muss ein Datum mit Uhrzeit und UTC-Abstand sein, etwa 2027-03-01T09:00:00+01:00."
  badKey: idempotencyKey muss {.min} bis {.max} Zeichen haben; eine zufällige UUID genügt.
  badLastName: Der Nachname muss aus 1 bis {.max} Buchstaben bestehen. Leerzeichen, Bindestriche, Apostrophe, Punkte, Kommas und & sind erlaubt, Ziffern, Klammern und Schrägstriche nicht.
  badCharge: Der Betrag muss über 0 liegen, in {.currency} mit höchstens {.decimals} Nachkommastellen. Ohne Betrag wird die gesamte fällige Gebühr abgebucht.
  downloadByRoute: Ein Download wird über /desk/download/NAME abgerufen.
  noSuchDownload: "Diese Datei gibt es nicht. Zur Wahl stehen: {join .choices}"
  nothingToDownload: Es gibt noch kein Hotel und daher nichts herunterzuladen.
  ratesBeyondTable: Die Preise dieses Hotels haben Saisonzeiten oder Bedingungen, die eine Tabelle nicht abbilden kann. Die Hoteldatei enthält sie alle.
  cannotCharge: Es wurde nichts abgebucht, da der Server des Hotels nicht läuft oder nicht für Stripe eingerichtet ist.
  chargeChanged: Abzubuchen sind {.fee}, nicht {.expected}. Es wurde nichts abgebucht. Wenn der Betrag stimmt, bestätigen Sie bitte erneut.
  chargeUnderWay: Eine Abbuchung von {.amount} für die Buchung {.number} läuft noch. Warten Sie, bis die Buchung das Ergebnis zeigt.
  chargeUnseen: Es würden {.fee} abgebucht. Bitte prüfen und bestätigen Sie diesen Betrag zuerst.
  moreThanFee: Für die Buchung {.number} ist eine Gebühr von {.due} fällig; mehr darf von der Karte nicht abgebucht werden.
  noCardSaved: Für die Buchung {.number} ist keine Karte hinterlegt. Bitten Sie den Gast, die Gebühr zu zahlen, und erfassen Sie die Zahlung.
  noFeeDue: Für die Buchung {.number} ist keine Gebühr fällig, und für nichts anderes darf eine hinterlegte Karte belastet werden.
  badLink: Dieser Link ist ungültig oder abgelaufen. Verwenden Sie den Link aus der neuesten E-Mail oder rufen Sie die Buchung mit Buchungsnummer und E-Mail-Adresse auf.
  badPayment: Der Betrag muss in {.currency} mit höchstens {.decimals} Nachkommastellen angegeben sein, darf nicht null sein und höchstens {.max} betragen. Ein negativer Betrag ist eine Erstattung.
  badParty: "prices nennt zu jeder Gästezahl von 1 bis {.max} einen Preis. {quote 20 .given} ist keine solche Zahl."
  badPeriod: by muss day oder month sein.
  badPhone: Bitte geben Sie eine gültige Telefonnummer ein.
  badPriceLevel: Die Preisklasse muss zwischen 1 (günstig) und 4 liegen.
  badRating: Die Bewertung muss zwischen 1 und 5 liegen.
  badSale: Eine Buchung aus einem anderen Kanal braucht mindestens ein Zimmer einer Kategorie des Hotels, für 1 bis {.max} Nächte.
  badSignature: Die Signatur des Ereignisses ist falsch oder zu alt. Falls es von Stripe stammt, prüfen Sie STRIPE_WEBHOOK_SECRET und die Uhr dieses Servers.
  badSignedAmount: "{.field} muss ein Betrag in {.currency} über oder unter 0 mit höchstens {.decimals} Nachkommastellen sein."
  badSort: sort muss "match" oder "price" sein.
  badStayLimits: Mindest- und Höchstaufenthalt müssen zwischen 1 und {.max} liegen, und der Höchstaufenthalt darf nicht kürzer als der Mindestaufenthalt sein.
  badTime: openAt muss eine Uhrzeit wie 21:30 sein.
  badWeekday: openOn muss ein Wochentag, "today" oder "tomorrow" sein.
  belowFee: Die Stornierung dieser Buchung kostet bereits {.fee}, daher kann eine Änderung den Preis nicht auf {.total} senken. {say "refusal.askTheHotel" .}
  belowFeeUnlessWaived: Die Stornierung dieser Buchung kostet bereits {.fee}, und die Änderung würde den Preis auf {.total} senken. Erlassen Sie die Gebühr, um das zuzulassen.
  beyondHorizon: "Das Hotel nimmt Buchungen bis zu {.days} Tage im Voraus an: Eine Anreise am {.arrival} ist ab {.onSale} buchbar."
  businessTypeTooLong: Die Art des Betriebs ist zu lang (höchstens {.max} Zeichen).
  cancelWhole: Die Buchung {.number} hat den Status „{.status}“ und kann daher nur als Ganzes storniert werden.
  ceilingRequired: Bitte geben Sie an, wie viel Sie einschließlich aller Steuern höchstens zahlen möchten.
  channelBlock: Die Sperre {.id} stammt aus einem anderen Kanal, der diese Nächte verkauft oder geschlossen hat. Geben Sie sie dort frei.
  chatNeedsAdult: Mindestens eine erwachsene Person muss dabei sein.
  ceilingTooLow: Der Aufenthalt kostet heute {.total} und wird nicht unter die Hälfte davon fallen. Ihr Höchstpreis muss mindestens {.least} betragen.
  chatTooManyAdults: Es sind höchstens {.max} Erwachsene möglich.
  chatTooManyChildren: Die Zahl der Kinder muss zwischen 0 und {.max} liegen.
  choiceConflict: recommendationId steht für das Zimmer {.roomId} im Tarif {.packageId}, aber roomId oder packageId besagt etwas anderes. Geben Sie nur recommendationId an, oder packageId mit roomId.
  choiceRequired: Bitte wählen Sie ein Zimmer und einen Tarif.
  closedToArrival: Am {.date} ist keine Anreise möglich.
  closedToDeparture: Am {.date} ist keine Abreise möglich.
  codeBeaten: Der Aktionscode ist gültig, bringt aber keine größere Ersparnis, als diese Preise schon enthalten.
  codeExpired: Dieser Aktionscode ist abgelaufen.
  codeNoOffer: Der Aktionscode wurde nicht angewendet, da es kein Angebot gibt, für das er gelten könnte.
  codeNotForStay: "Dieser Aktionscode gilt nicht für diesen Aufenthalt: Er ist für andere Reisedaten, Zimmer, Aufenthaltsdauern oder Gästezahlen bestimmt."
  codeNotYet: Dieser Aktionscode gilt noch nicht.
  codeUnchecked: Der Aktionscode konnte gerade nicht geprüft werden, daher gelten diese Preise ohne ihn.
  codeUsedUp: Dieser Aktionscode ist aufgebraucht.
  confirmInWidget: Bei diesem Hotel bestätigen Sie selbst, im Buchungsfenster oder auf der Seite des Hotels. Es wurde nichts gespeichert.
  conversationBusy: In dieser Unterhaltung kamen zu viele Nachrichten auf einmal. Bitte senden Sie Ihre Nachricht erneut.
  conversationIdTooLong: Die Kennung der Unterhaltung ist zu lang (höchstens {.max} Zeichen).
  databaseBusy: Die Datenbank des Hotels ist gerade ausgelastet. Es wurde nichts gespeichert. Bitte versuchen Sie es gleich noch einmal.
  datesPast: "Diese Reisedaten liegen in der Vergangenheit: Heute ist der {.today}."
  emailRequired: Bitte geben Sie die E-Mail-Adresse an, mit der gebucht wurde.
  emptyBlock: Eine Sperre muss mindestens eine Nacht umfassen.
  emptyChange: "Bitte geben Sie an, was sich ändern soll: Anreise, Abreise, Zimmer, Zusatzleistungen oder Ihre Angaben."
  entryTooLong: Ein Eintrag in {.field} ist zu lang (höchstens {.max} Zeichen).
  expired: Die Buchung {.number} ist verfallen; es ist kein Zimmer mehr reserviert.
  expiredAndPast: Die Buchung {.number} ist verfallen, und ihr Anreisetag ist vorbei.
  expiryPast: Das Ende der Vormerkung liegt in der Vergangenheit.
  extraCount: „{.extra}“ ist pro Zimmer höchstens {.max}-mal buchbar, nicht {.given}-mal.
  extraNeedsFeature: „{.extra}“ gibt es nur in Zimmern mit dem Merkmal „{.feature}“, das die Kategorie {.room} nicht hat.
  extraNotOffered: „{.extra}“ wird in der Kategorie {.room} für diesen Aufenthalt ({.stay}) nicht angeboten.
  feeChanged: Die Stornogebühr beträgt {.fee}, nicht {.expected}. Es wurde nichts storniert. Wenn Sie damit einverstanden sind, bestätigen Sie bitte erneut.
  feeRequired: Die Stornierung kostet {.fee}. Bitte prüfen und bestätigen Sie diese Gebühr zuerst.
  filterTooLong: Ein Eintrag in {.filter} ist zu lang (höchstens {.max} Zeichen).
  fromOneTo: "{.field} muss zwischen 1 und {.max} liegen."
  guestRequired: Bitte geben Sie Vornamen, Nachnamen, E-Mail-Adresse, Telefonnummer und die Zahl der Erwachsenen an.
  guideBusy: Die Tipps des Hotels können gerade nicht geladen werden. Bitte versuchen Sie es erneut.
  hasArrived: Der Gast der Buchung {.number} ist als angereist markiert. Falls das ein Versehen war, markieren Sie ihn zuerst als erwartet.
  holdsFull: Im Hotel sind gerade zu viele Zimmer vorläufig reserviert. Versuchen Sie es {with .minutes}in {.} Min.{else}später{end} erneut. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} darf kein NUL-Zeichen enthalten."
  keptElsewhere: Die Buchung {.number} wird bei {.channel} geführt. Erledigen Sie das bei {.channel}; es wird dann hier übernommen. Hier können Sie ihr ein anderes Zimmer derselben Kategorie zuteilen, eine Notiz schreiben und den Gast als angereist markieren.
  keyOfAnother: Mit dieser Anfrage wurde bereits eine Buchung angelegt, die jetzt eine andere E-Mail-Adresse hat. Es wurde nichts gebucht. Für eine neue Buchung beginnen Sie bitte von vorn.
  keyReused: Mit dieser Anfrage wurde bereits die Buchung {.confirmationNumber} mit anderen Angaben angelegt. Es wurde nichts weiter gebucht. Für eine neue Buchung beginnen Sie bitte von vorn.
  kindFull: "In der Kategorie {.room} ist für diesen Zeitraum ({.stay}) kein Zimmer frei, auch nicht durch Verlegen von Buchungen.{if .night} Die Nacht vom {.night} ist ausgebucht:{else if .takenBy} Im Weg:{end}{range $i, $_ := .takenBy}{if $i};{end} Zimmer {.Room} hat {with .Booking}die Buchung {.}{else}die Sperre {.Block}{end} ({.Stay}){end}{if .more}; und {.more} weitere{end}{if .takenBy}.{end}"
  kindWithdrawn: Die Kategorie {.room} wird nicht mehr angeboten.
  lastDateFirst: Das letzte Datum darf nicht vor dem ersten liegen.
  lastDayFirst: Der letzte Tag darf nicht vor dem ersten liegen.
  lastNightFirst: Die letzte Nacht darf nicht vor der ersten liegen.
  linkExpired: Die Buchung {.number} ist verfallen; es ist kein Zimmer mehr reserviert. Bitte buchen Sie erneut.
  locationTooLong: Die Ortsangabe ist zu lang (höchstens {.max} Zeichen).
  locationUnclear: Die Ortsangabe habe ich nicht verstanden. Nennen Sie bitte eine Stadt, eine Gegend oder eine Adresse.
  malformed: Die Argumente haben nicht die Form, die das Eingabeschema dieses Tools vorgibt.
  markUnconfirmed: Die Buchung {.number} hat den Status „{.status}“ und ist nicht bestätigt. Bestätigen Sie sie oder erfassen Sie ihre Zahlung, bevor Sie den Aufenthalt markieren.
  maxStay: Bei Anreise am {.arrival} beträgt der Höchstaufenthalt {count .nights "night"}.
  messageRequired: Bitte geben Sie eine Nachricht ein.
  messageTooLong: Die Nachricht ist zu lang (höchstens {.max} Zeichen).
  minStay: Bei Anreise am {.arrival} beträgt der Mindestaufenthalt {.nights} Nächte.
  moreThanOwed: "Die Buchung {.number} ist {if .cancelled}storniert{else}beendet{end}, und es {if .owes}sind nur noch {.balance}{else}ist nichts mehr{end} offen. Es wurde nichts erfasst: Prüfen Sie Nummer und Betrag."
  moreThanTheKindHas: Das Hotel hat nur {.rooms} Zimmer der Kategorie {.room}, Warten hilft also nicht. Wählen Sie für die übrigen Zimmer eine andere Kategorie.
  moveFrom: Die erste Nacht im neuen Zimmer muss zwischen {.min} und {.max} liegen. Ein späterer Umzug wird am jeweiligen Tag eingetragen.
  mustKeepNights: Für diese Buchung gilt bereits eine Stornogebühr von {.fee}, daher müssen bei einer Änderung alle gebuchten Nächte ({.stay}) erhalten bleiben. {say "refusal.askTheHotel" .}
  mustWaiveFee: Für diese Buchung gilt bereits eine Stornogebühr von {.fee}, daher müssen bei einer Änderung alle gebuchten Nächte ({.stay}) erhalten bleiben. Erlassen Sie die Gebühr, um die Änderung zuzulassen.
  negativeBudget: Der Höchstpreis darf nicht negativ sein.
  negativeChildren: Die Zahl der Kinder darf nicht negativ sein.
  nightsPast: Diese Nächte liegen in der Vergangenheit.
  noAdult: Mindestens eine erwachsene Person muss dabei sein.
  noCheckout: 'Es wurde nichts gebucht: Dieses Hotel verlangt eine Buchungsgarantie ({.guarantee}), aber sein Server ist nicht für Zahlungen eingerichtet. {say "refusal.askTheHotel" .}'
  noConversation: Die Unterhaltung wurde nicht gefunden.
  noExtras: "Die Zusatzleistung {quote 50 .given} ist unbekannt: Dieses Hotel bietet keine Zusatzleistungen an."
  noFeatures: "{quote 200 .given} ist unbekannt: Dieses Hotel nennt keine Zimmermerkmale. Bitte suchen Sie ohne diesen Wunsch."
  noMail: 'Es wurde nichts gebucht: Dieses Hotel verlangt eine Buchungsgarantie ({.guarantee}), aber sein Server ist nicht für den Versand von E-Mails mit Links eingerichtet. {say "refusal.askTheHotel" .}'
  noMatch: Zu dieser Buchungsnummer und E-Mail-Adresse gibt es keine Buchung.
  noNights: Die Abreise muss nach der Anreise liegen.
  noSuchArrival: 'Für {count .nights "night"} in diesem Zeitraum müsste die Anreise zwischen {.from} und {.to} liegen, und darunter ist keiner der gewünschten Wochentage. Erweitern Sie den Zeitraum oder wählen Sie einen weiteren Tag.'
  nightsOutsideWindow: 'Der Zeitraum von {.from} bis {.to} umfasst nur {count .max "night"} und reicht nicht für {count .nights "night"}. Erweitern Sie ihn oder verkürzen Sie den Aufenthalt.'
  tooManyDays: Es sind höchstens {.max} Wochentage möglich.
  windowTooWide: Der Zeitraum umfasst {.nights} Nächte, eine Suche aber höchstens {.max}. Bitte suchen Sie in Abschnitten.
  partyTooLarge: Eine Buchung ist für höchstens {.max} Gäste in {.rooms} Zimmern möglich. Mit einer größeren Gruppe wenden Sie sich bitte an das Hotel{with .contact} ({.}){end}.
  disagreesWithParties: "{.field} stimmt nicht mit parties überein, wo alle Gäste aufgeführt sein müssen. Lassen Sie es weg."
  noPayments: Dieses Hotel ist nicht für Zahlungen eingerichtet.
  noPrice: Die Nacht vom {.date} hat noch keinen Preis und ist daher nicht buchbar.
  noRoomYet: Die Buchung {.number} hat noch kein Zimmer.
  noScheduler: 'Es wurde nichts vorgemerkt: Der Server des Hotels, der vorgemerkte Buchungen ausführt, läuft nicht. {say "refusal.askTheHotel" .}'
  noSuchPosition: Diese Buchung hat kein Zimmer {.room}. Ihre Zimmer sind von 1 bis {.rooms} nummeriert.
  noWholeWeek: Ein Höchstaufenthalt von {.max} lässt keine ganze Woche zu, sodass kein Aufenthalt möglich wäre.
  noWorker: 'Es wurde nichts gebucht: Dieses Hotel verlangt eine Buchungsgarantie ({.guarantee}), aber sein Server, der sich darum kümmert, läuft nicht. {say "refusal.askTheHotel" .}'
  notAnEvent: Der Inhalt ist kein Stripe-Ereignis.
  notAnObject: Die Argumente müssen ein Objekt sein.
  notBase64: payload muss base64-kodiert sein.
  notDueYet: "Der Gast der Buchung {.number} wird erst am {.arrival} erwartet. {if .noShow}Wenn er nicht kommen wird, stornieren Sie die Buchung{else}Wenn er früher angereist ist, ändern Sie zuerst die Anreise{end}."
  notForAdults: Die Kategorie {.room} wird nicht für {count .adults "adult"} angeboten.
  notInPackage: 'Die Kategorie {.room} ist nicht im Tarif {.package} buchbar. Ihre Tarife: {or (join .choices) "keine"}'
  notMadeYet: Die Buchung {.number} ist nur vorgemerkt und noch nicht ausgeführt. Stornieren Sie sie und merken Sie eine neue vor.
  notYetOpen: Diese Reisedaten sind ab {.opensAt} buchbar.
  awaitsRoom: >-
    Die Buchung {.number} wartet noch auf die Bestätigung des Channel Managers, dass ihr Zimmer frei ist. Bis dahin kann sie nur storniert werden.
  managerDeclined: >-
    Für diese Nächte ist kein Zimmer dieser Kategorie mehr frei, daher wurde nichts gebucht oder geändert. Vermutlich wurde es gerade über ein Portal verkauft.
  managerRejected: >-
    Das Reservierungssystem des Hotels hat dies nicht angenommen, daher wurde nichts gebucht, geändert oder abgebucht.
    Das Zimmer kann trotzdem noch frei sein: Bitte wenden Sie sich an das Hotel{with .contact} ({.}){end}.
  managerSilent: >-
    Das Hotel kann gerade nicht prüfen, ob diese Nächte noch frei sind. Es wurde daher nichts geändert, und die Buchung gilt wie bisher.
    Bitte versuchen Sie es in einigen Minuten erneut{with .contact} oder wenden Sie sich an das Hotel ({.}){end}.
  nothingToConfirm: Die Buchung {.number} hat den Status „{.status}“, es gibt also nichts zu bestätigen.
  numberForKind: Es gibt keine Zimmerkategorie {quote 80 .given}. Zimmer {.given} gehört zur Kategorie „{.roomId}“ ({.rooms} Zimmer), und Preise und Regeln gelten für die ganze Kategorie.
  oneOf: "{.field} muss einer dieser Werte sein: {join .choices}"
  onlyBlocks: "Zu diesen Reisedaten ist die Kategorie {.room} nur {if eq .nights 7}wochenweise{else}in Blöcken von {.nights} Nächten{end} buchbar."
  otherKind: Zimmer {.roomNumber} gehört zur Kategorie {.room}, nicht zu {.wanted}.
  outOfRange: "{.field} muss zwischen {.min} und {.max} liegen."
  overMaxStayNights: Der Aufenthalt hat {.nights} Nächte, das Hotel erlaubt aber höchstens {.max}.
  overbooked: Die Buchung {.number} von {.channel} hat kein Zimmer, weil keines ihrer Kategorie in allen Nächten frei ist. Verlegen Sie einen anderen Gast in eine andere Kategorie oder ändern Sie diese Buchung bei {.channel}. Sie erhält das Zimmer dann von selbst.
  payToConfirm: Die Buchung {.number} wird erst mit {if .card}dem Hinterlegen einer Karte{else}der Zahlung{end} abgeschlossen.
  paymentKeyReused: "Mit diesem idempotencyKey wurde bereits eine andere Zahlung über {.amount} erfasst. Es wurde nichts erfasst: Jede Zahlung braucht einen eigenen Schlüssel."
  paymentTooEarly: Die Buchung {.number} ist nur vorgemerkt, daher ist noch nichts offen. Es wurde nichts erfasst.
  paymentTooLate: "Die Buchung {.number} ist verfallen; es ist kein Zimmer mehr reserviert. Es wurde nichts erfasst. {if .held}Bestätigen Sie sie zuerst, womit sie ihre Zimmer zurückerhält, sofern diese frei sind, und erfassen Sie dann die Zahlung; oder zahlen{else}Zahlen{end} Sie das Geld zurück."
  personalDataTooLong: Eine der persönlichen Angaben ist zu lang (höchstens {.max} Zeichen).
  priceBelowZero: Mit dieser Zeile könnte von einer Nacht mehr abgezogen werden, als sie kostet. Ziehen Sie weniger ab oder beschränken Sie die Zeile auf teurere Zimmer und Tage.
  priceCeiling: mit allen Prozentsätzen, Zusatzleistungen und Steuern könnten {.rooms} Zimmer für {.nights} Nächte mehr als {.max} kosten. Suchen Sie nach einem Preis mit zu vielen Stellen oder nach vielen Prozentzeilen für dieselbe Nacht
  priceOrPercent: Geben Sie genau eines von price, prices, percent und amount an, oder removeId, um eine Zeile zu entfernen.
  queryEmpty: Die Ortssuche versteht nur Englisch und Spanisch, etwa „pharmacy near the hotel“.
  queryTooLong: Die Suchanfrage ist zu lang (höchstens {.max} Zeichen).
  queryUnclear: Diese Anfrage habe ich nicht verstanden. Die Ortssuche versteht nur Englisch und Spanisch, etwa „pharmacy near the hotel“.
  rateTooHigh: 'Dieser Preis ist zu hoch: {say "refusal.priceCeiling" .}.'
  refundTooLarge: Das Hotel hat für die Buchung {.number} nur {.paid} erhalten, mehr kann nicht erstattet werden. Es wurde nichts erfasst.
  badPicture: "Das Bild wurde nicht gespeichert: {.cause}."
  demoHasBookings: Dieses Hotel würde die Demo ersetzen und dabei {count .bookings "trialBooking"} löschen. Das muss zuerst bestätigt werden. Es wurde nichts gespeichert.
  hotelChanged: Das Hotel wurde inzwischen geändert, daher wurde nichts gespeichert. Laden Sie es neu und nehmen Sie die Änderung am aktuellen Stand vor.
  hotelFaults: "{.total} Fehler, daher wurde nichts geändert:{.faults}"
  noSuchPart: "{quote 50 .given} gibt es nicht. Zur Wahl stehen: {join .choices}."
  unknownLanguage: "{quote 50 .given} ist keine Sprache. Verwenden Sie ihren Code, etwa de oder en."
  tooManyLanguages: "Nennen Sie höchstens {.max} Sprachen."
  notAFile: data muss eine Datei von höchstens 2 MB in base64 sein. Größere Dateien nimmt die Rezeption an.
  tableFaults: "{.total} Fehler, daher wurde nichts importiert:{.table}"
  textOrData: Geben Sie die Tabelle als text oder als data an, nicht beides.
  removeAlone: Geben Sie removeId allein an. Um eine Zeile zu ersetzen, entfernen Sie sie und fügen Sie die neue mit einem zweiten Aufruf hinzu.
  replacesNeedsPrice: Nur ein Preis kann frühere Beträge und Prozentsätze ersetzen. Geben Sie einen Preis an oder verzichten Sie auf das Ersetzen.
  replacesNeedsMinimum: Geben Sie den Mindestaufenthalt an, der den bisherigen ersetzt; 1 steht für keinen.
  requestsFull: Alle Sonderwünsche zusammen dürfen {.max} Zeichen haben, und {.left} sind noch frei. Kürzen Sie diesen Wunsch oder ersetzen Sie die bisherigen.
  requestsTooLong: Die Sonderwünsche sind zu lang (höchstens {.max} Zeichen).
  required: "Eine Pflichtangabe fehlt: {.field}."
  resentTooOften: Von Ihnen oder für diese Adresse wurden an einem Tag zu viele E-Mails angefordert. Versuchen Sie es in {.hours} Std. erneut. {say "refusal.askTheHotel" .}
  sendsNoMail: Das System dieses Hotels versendet zurzeit keine E-Mails, daher wurde nichts gesendet. {say "refusal.askTheHotel" .}
  reviewOutdated: Seit der Prüfung hat sich etwas geändert, sodass jetzt mehr oder etwas anderes geschehen würde. Es wurde nichts gespeichert. Bitte prüfen Sie erneut.
  roomCancelled: Zimmer {.room} der Buchung {.number} ist bereits storniert.
  roomGone: Dieses Zimmer ist zu den gewählten Reisedaten nicht mehr verfügbar. Bitte wählen Sie ein anderes.
  roomTaken: Zimmer {.roomNumber} ist belegt durch {range $i, $_ := .takenBy}{if $i} und {end}{with .Booking}die Buchung {.}{else}die Sperre {.Block}{end} ({.Stay}){end}.
  ruleRequired: "Geben Sie eine Regel an: minStay, maxStay, closedToArrival, closedToDeparture, stopSell, opensAt, wholeWeeks, noticeDays oder lastHour; oder removeId, um eine Zeile zu entfernen."
  signInToBook: Dieses Hotel nimmt nur Buchungen von angemeldeten Gästen an, und hier ist keine Anmeldung möglich. {say "refusal.askTheHotel" .}
  signInToList: Bitte melden Sie sich an, um Ihre Buchungen zu sehen, oder rufen Sie eine Buchung mit Buchungsnummer und E-Mail-Adresse auf.
  startAfterExpiry: Der früheste Buchungszeitpunkt muss vor dem Ende der Vormerkung und vor dem Ende des Anreisetags liegen.
  stayBegun: Dieser Aufenthalt hat bereits begonnen. {say "refusal.askTheHotel" .}
  stayOver: Dieser Aufenthalt ist vorbei und kann nicht mehr geändert oder storniert werden.
  stopSell: Die Nacht vom {.date} ist nicht buchbar.
  strongerGuarantee: 'Dieser Tarif verlangt eine Buchungsgarantie ({.guarantee}), die diese Buchung nicht hat. Buchen Sie ihn neu und stornieren Sie diese Buchung. {say "refusal.askTheHotel" .}'
  summaryExpired: Diese Übersicht ist älter als {.minutes} Minuten. Es wurde nichts gespeichert. Bitte prüfen Sie sie erneut.
  unknownTerms: Diese Fassung der Bedingungen gibt es nicht. Bitte prüfen Sie, ob der Link vollständig ist.
  termsChanged: Die Buchung oder ihre Storno- oder Zahlungsbedingungen haben sich geändert, seit sie Ihnen angezeigt wurden. Es wurde nichts gebucht oder geändert. Bitte prüfen Sie die Buchung mit den neuen Bedingungen erneut.
  tooFewFor: 'Die Kategorie {.room} ist für diesen Aufenthalt nur für mindestens {count .min .who} buchbar.'
  tooLarge: "{.field} ist zu groß."
  tooLate: 'Eine Anreise am {.arrival} muss {with .days}mindestens {count . "day"} im Voraus{else}am selben Tag{end}{with .hour} bis {.} Uhr Ortszeit{end} gebucht werden. {say "refusal.askTheHotel" .}'
  tooLong: "{.field} darf höchstens {.max} Zeichen haben."
  tooManyAges: Es gibt mehr Altersangaben ({.ages}) als Kinder ({.children}).
  tooManyAmountsOff: "{.max} Zeilen ziehen bereits einen Betrag ab. Entfernen Sie zuerst alte."
  tooManyBookings: In kurzer Zeit gab es zu viele Buchungen. Es wurde nichts gebucht. Bitte versuchen Sie es in {.minutes} Min. erneut.
  tooManyChanges: Diese Buchung wurde an einem Tag zu oft geändert. Es wurde nichts geändert. Versuchen Sie es in {.hours} Std. erneut. {say "refusal.askTheHotel" .}
  tooManyCodes: Es wurden zu viele Aktionscodes ausprobiert. Bitte versuchen Sie es in {.minutes} Min. erneut oder fahren Sie ohne Code fort.
  tooManyEntries: Zu viele Einträge in {.filter} (höchstens {.max}).
  tooManyExtras: Zu viele Zusatzleistungen (höchstens {.max}).
  tooManyFeatures: Es sind zu viele Merkmale ausgewählt.
  tooManyFor: 'Die Kategorie {.room} bietet {if .max}Platz für höchstens {count .max .who}{else}keinen Platz für {if eq .who "adult"}Erwachsene{else if eq .who "child"}Kinder{else if eq .who "cot"}Babybetten{else if eq .who "guest"}Gäste{else}Kinder ohne eigenes Bett{end}{end}{if and (eq .who "adult") (lt .adultAge 18)}, und ab {.adultAge} Jahren gilt ein Gast hier als erwachsen{end}.'
  tooManyGuests: Pro Zimmer sind höchstens {.max} Gäste möglich.
  tooManyHolds: Für diese E-Mail-Adresse ist die Höchstzahl vorläufiger Reservierungen ({.holds}) erreicht. Bestätigen oder stornieren Sie eine{with .minutes} oder versuchen Sie es in {.} Min. erneut{end}.
  tooManyLines: Das Team hat bereits {.max} Zeilen angelegt. Entfernen Sie zuerst alte.
  tooManyNewEmails: Die E-Mail-Adresse einer Buchung kann dreimal am Tag geändert werden. Es wurde nichts geändert. Versuchen Sie es in {.hours} Std. erneut. {say "refusal.askTheHotel" .}
  tooManyNewPhones: Die Telefonnummer einer Buchung kann dreimal am Tag geändert werden. Es wurde nichts geändert. Versuchen Sie es in {.hours} Std. erneut. {say "refusal.askTheHotel" .}
  tooManyNights: Ein Aufenthalt kann höchstens {.max} Nächte dauern. Für einen längeren wenden Sie sich bitte an das Hotel{with .contact} ({.}){end}.
  tooManyPayments: Die Buchung {.number} hat {.max} Zahlungseinträge; weitere können nicht von Hand erfasst werden.
  tooManyQuestions: In einer Stunde wurden zu viele Nachrichten an das Hotel gesendet, daher wurde diese nicht gesendet. Versuchen Sie es in {.minutes} Min. erneut. {say "refusal.askTheHotel" .}
  tooManyRooms: Eine Buchung kann höchstens {.max} Zimmer umfassen.
  tooManyScheduled: Für diese E-Mail-Adresse sind bereits {.scheduled} Buchungen vorgemerkt. Stornieren Sie zuerst eine davon.
  tooMuchHeld: Zusammen mit Ihren anderen vorläufigen Reservierungen ist das mehr, als ein Gast reservieren darf. Bestätigen oder stornieren Sie zuerst eine davon{with .minutes} oder versuchen Sie es in {.} Min. erneut{end}. {say "refusal.askTheHotel" .}
  tooMuchMail: An einem Tag wurden zu viele E-Mails für Sie oder an diese Adresse gesendet. Es wurde nichts gebucht oder geändert. Versuchen Sie es in {.hours} Std. erneut. {say "refusal.askTheHotel" .}
  tooMuchScheduled: Zusammen mit Ihren anderen Vormerkungen ist das mehr, als ein Gast vormerken darf. Stornieren Sie zuerst eine davon. {say "refusal.askTheHotel" .}
  tooSmall: Die Kategorie {.room} bietet Schlafplätze für höchstens {count .sleeps "guest"}, benötigt werden aber {.beds}.
  totalChanged: Der Gesamtpreis beträgt {.total}, nicht {.expected}. Es wurde nichts gebucht oder geändert. Wenn Sie mit diesem Preis einverstanden sind, bestätigen Sie bitte erneut.
  totalRequired: Bitte prüfen Sie zuerst den Gesamtpreis und bestätigen Sie dann.
  unitOfPriceOnly: Ein Prozentsatz hat keine Einheit, und ein Betrag gilt pro Nacht oder pro Person und Nacht. Nur ein Preis kann für eine Woche oder einen Aufenthalt gelten.
  unitRequired: Diese Nächte werden pro Person berechnet. Geben Sie daher an, ob der neue Preis pro Gast oder für das ganze Zimmer gilt. Es wurde nichts gespeichert.
  unknownArgument: 'Unbekanntes Argument {printf "%q" .field}. Möglich sind hier: {or (join .choices) "keine"}'
  unknownAttribute: "Die Eigenschaft {quote 50 .given} ist unbekannt. Zur Wahl stehen: {join .choices}"
  unknownBlock: Es gibt keine Sperre {.id}; vielleicht wurde sie schon aufgehoben. Der Kalender zeigt alle Sperren.
  unknownBooking: Es gibt keine Buchung {quote 40 .given}. Bitte suchen Sie in den Buchungen danach.
  unknownCalendar: Unter dieser Adresse gibt es keinen Kalender.
  unknownCalendarKind: Es gibt keine Zimmerkategorie {quote 80 .given}. Ohne Angabe einer Kategorie sehen Sie alle.
  unknownCode: Diesen Aktionscode kennt das Hotel nicht. Bitte prüfen Sie die Schreibweise.
  unknownCuisine: Die Küche {quote 50 .given} ist unbekannt. Nennen Sie eine andere, etwa Sushi oder vegan, oder lassen Sie die Angabe weg.
  unknownExtra: "Die Zusatzleistung {quote 50 .given} ist unbekannt. Zur Wahl stehen: {join .choices}"
  unknownFeature: "{quote 200 .given} ist kein Merkmal dieses Hotels. Zur Wahl stehen: {join .choices}"
  unknownJob: Es gibt keinen fehlgeschlagenen Auftrag {.id}.
  unknownKind: Es gibt keine Zimmerkategorie {quote 80 .given}.
  unknownLine: Das Team hat keine Zeile {.id} angelegt; vielleicht wurde sie schon entfernt. Der Kalender zeigt seine Zeilen. Zeilen aus der Hoteldatei werden in dieser Datei geändert.
  unknownLinePackage: Es gibt keinen Tarif {quote 80 .given}.
  unknownOffer: Dieses Angebot gibt es nicht oder nicht mehr. Bitte suchen Sie erneut.
  unknownPackage: Diesen Tarif gibt es nicht oder nicht mehr. Bitte suchen Sie erneut.
  unknownPicture: Dieses Bild gibt es nicht.
  unknownWebhook: Unter dieser Adresse gibt es keinen Webhook.
  unknownQuestion: Es gibt keine Frage {.id}. Vielleicht wurde sie gelöscht.
  unknownRoom: Dieses Zimmer gibt es nicht oder nicht mehr. Bitte suchen Sie erneut.
  unknownRoomNumber: Das Hotel hat kein Zimmer mit der Nummer {quote 50 .given}.
  ownerOnly: Das kann nur ein Inhaber des Hotels. Bitte wenden Sie sich an einen.
  deadLink: Dieser Link wurde bereits verwendet oder ist abgelaufen.
  hasOwner: Das Hotel hat bereits einen Inhaber, der weitere Konten in der Rezeption anlegt. Bei einem vergessenen Passwort führen Sie `gauvendi-core reset-password` aus.
  lastOwner: Das Hotel braucht einen Inhaber. Machen Sie zuerst jemand anderen zum Inhaber.
  nameInvisible: Der Name enthält ein unsichtbares Zeichen. Bitte geben Sie ihn erneut ein.
  nameLength: Geben Sie einen Namen mit höchstens {.max} Zeichen an.
  nameTaken: Dieser Name ist schon vergeben. Ergänzen Sie einen Nachnamen oder eine Initiale.
  noOwnAccount: Das Mitarbeiter-Token hat kein eigenes Konto. Melden Sie sich dafür mit einem Namen an.
  noOwnerYet: Das Hotel hat noch kein Inhaberkonto. `gauvendi-core owner-link` gibt einen Link aus, der eines anlegt.
  notSignedIn: Diese Anmeldung oder dieses Token ist abgelaufen oder hat nie existiert.
  ownPassword: Um Ihr eigenes Passwort zu ändern, geben Sie bitte auch das aktuelle an.
  passwordLength: Ein Passwort hat {.min} bis {.max} Zeichen.
  tooManyAccounts: Ein Hotel kann höchstens {.max} Konten haben.
  tooManySignIns: Zu viele fehlgeschlagene Anmeldungen. Bitte versuchen Sie es in {.minutes} Min. erneut.
  tooManyTokens: Ein Konto kann höchstens {.max} Tokens haben. Entfernen Sie zuerst eines.
  unknownAccount: Dieses Konto gibt es nicht. Vielleicht wurde es entfernt.
  unknownToken: Dieses Token gibt es nicht. Vielleicht wurde es entfernt.
  whichAccount: "Nennen Sie eines dieser Konten: {join .choices}"
  wrongPassword: Das ist nicht Ihr aktuelles Passwort.
  wrongSignIn: Der Name oder das Passwort ist falsch.
  unknownTool: Hier gibt es kein Tool namens {quote 80 .given}.
  unknownUnit: '{quote 50 .given} ist keine Einheit. Möglich sind night, week, stay, personNight, personWeek, person oder ein Block wie "3 nights" oder "person 3 nights".'
  unknownWeekday: "{quote 20 .given} ist kein Wochentag. Möglich sind: {join .choices}"
  scheduleFull: Die Warteliste des Hotels ist voll. {say "refusal.askTheHotel" .}
  whichRoom: Diese Buchung umfasst mehrere Zimmer. Bitte geben Sie an, welches Sie meinen (1 bis {.rooms}).
  wholeWeeks: Bei Anreise am {.arrival} sind nur ganze Wochen buchbar.
  whomToErase: Geben Sie entweder die E-Mail-Adresse des Gastes oder eine seiner Buchungsnummern an.
  windowTooLong: Der Zeitraum darf höchstens {.max} Nächte umfassen.
  wouldMove: "Zimmer {.roomNumber} ist belegt durch {range $i, $_ := .bookings}{if $i} und {end}die Buchung {.}{end}. Ein gleichwertiges Zimmer ist frei: Erlauben Sie das Verlegen, um den Gast dort unterzubringen."
  wrongType: '{.field} muss {say (print "refusal.type." .type) .} sein.'
  type: { object: ein Objekt, array: eine Liste, string: eine Zeichenkette, integer: eine ganze Zahl, number: eine Zahl, boolean: true oder false }
