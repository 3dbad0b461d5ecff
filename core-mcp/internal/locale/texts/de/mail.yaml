mail:
  test:
    subject: Ihr Buchungssystem kann E-Mails versenden
    body: Dies ist ein Test. Ihre Gäste erhalten ihre Bestätigungen von dieser Adresse. Ist diese Nachricht in Ihrem Spam-Ordner gelandet, kann das auch Ihren Gästen passieren.
  heading:
    confirmed: Ihre Buchung ist bestätigt
    ask_to_confirm: Bitte bestätigen Sie Ihre Buchung
    ask_to_pay: Bitte schließen Sie Ihre Buchung mit der Zahlung ab
    cannot_pay: Bitte kontaktieren Sie uns, um Ihre Buchung abzuschließen
    ask_to_pay_again: Ein neuer Zahlungslink für Ihre Buchung
    changed: Ihre Buchung wurde geändert
    cancelled: Ihre Buchung ist storniert
    room_cancelled: Eines Ihrer Zimmer ist storniert
    scheduled: Ihre Buchung ist vorgemerkt
    hold_expired: Ihre vorläufige Reservierung ist abgelaufen
    not_changed: Wir konnten Ihre Buchung nicht ändern
    not_booked: Wir konnten Ihre Buchung nicht bestätigen
    wait_expired: Ihre Vormerkung ist abgelaufen
    refunded: Ihre Erstattung ist unterwegs
    ask_to_save_card: Bitte hinterlegen Sie eine Karte, um Ihre Buchung abzuschließen
    ask_to_transfer: Bitte bestätigen Sie Ihre Buchung und zahlen Sie per Überweisung
    transfer_awaited: Wir halten Ihr Zimmer für Ihre Überweisung frei
    payment_due: Für Ihre Buchung ist eine Zahlung fällig
    paid: Wir haben Ihre Zahlung erhalten
    approve_fee: Bitte zahlen Sie die Gebühr für Ihre Buchung
    no_show: Ihre Buchung wurde wegen Nichtanreise beendet
    reinstated: Ihre Buchung ist wieder gültig
    fee_taken: Ihre Karte wurde mit einer Gebühr belastet
    fee_waived: Wir erlassen Ihnen die Gebühr
    repaid: Wir haben eine Erstattung verbucht
    newAddress: Ihre Buchung hat eine neue E-Mail-Adresse
  hotelHeading:
    paid: Zahlung eingegangen
    fee_taken: Gebühr abgebucht
    transfer_awaited: Überweisung erwartet
    confirmed: Neue Buchung
    changed: Buchung geändert
    cancelled: Buchung storniert
    room_cancelled: Zimmer storniert
  question:
    subject: Ein Gast hat eine Frage (Nr. {.id})
    from: "Jemand, der die Adresse {.email} angegeben hat, fragt:"
    about: Es geht um die Buchung {.number}, zu der diese Adresse gehört.
    otherNumber: "Die Person hat diese Buchungsnummer angegeben, die aber zu keiner Buchung mit ihrer Adresse gehört. Geben Sie ihr dazu keine Auskunft:"
    howToAnswer: Antworten Sie einfach auf diese E-Mail und markieren Sie die Frage dann in der Rezeption als beantwortet. Auf diesem Weg kann jeder schreiben, vertrauen Sie also keinen Links in der Nachricht.
  handOver:
    subject: Ein Gast im Chat braucht persönliche Hilfe (Nr. {.id})
    dangerSubject: "DRINGEND: Ein Gast im Chat meldet eine Gefahr (Nr. {.id})"
    contactSubject: Der Gast im Chat hat Kontaktdaten hinterlassen (Nr. {.id})
    opening: "Ein Gast im Chat auf Ihrer Website braucht persönliche Hilfe. Die Nachricht:"
    dangerOpening: "Bitte kümmern Sie sich sofort darum. Ein Gast im Chat auf Ihrer Website ist möglicherweise in Gefahr. Die Nachricht:"
    contact: "Der Gast ist erreichbar unter:"
    noContact: Der Gast hat noch keine E-Mail-Adresse oder Telefonnummer hinterlassen. Holt er das nach, erhalten Sie eine weitere E-Mail.
    about: Die Buchungsnummer des Gastes lautet {.number}.
    otherNumber: "Der Gast hat diese Buchungsnummer angegeben, aber nicht die zugehörige E-Mail-Adresse. Vergewissern Sie sich, wer schreibt, bevor Sie dazu Auskunft geben:"
    reply: Antworten Sie auf diese E-Mail, um dem Gast zu schreiben.
    howToClose: Im Chat können Sie nicht antworten. Markieren Sie das Anliegen in der Rezeption, sobald es erledigt ist. Auf diesem Weg kann jeder schreiben, vertrauen Sie also keinen Links in der Nachricht.
    transcript: Die letzten Nachrichten des Chats
    guest: "Gast:"
    concierge: "Concierge:"
  resent:
    heading:
      one: Ihre Buchung
      other: Ihre Buchungen
    why: Wie gewünscht senden wir Ihnen, was unter dieser Adresse gebucht ist. Falls die Anfrage nicht von Ihnen stammt, müssen Sie nichts tun; niemand sonst hat diese Angaben gesehen.
    more: Dies sind die ersten {.max}. Für die übrigen wenden Sie sich bitte an uns.
    status:
      confirmed: Bestätigt
      pending: Vorläufig reserviert, noch nicht abgeschlossen
      scheduled: Vorgemerkt, noch nicht gebucht
  hello: Guten Tag, {.name}!
  welcome: "{.hotel} heißt Sie herzlich willkommen. Wir freuen uns auf Ihren Besuch."
  becameAvailable: "Gute Nachricht: Der Aufenthalt, den Sie vorgemerkt haben, ist verfügbar geworden."
  held: Ihre Buchung ist noch nicht abgeschlossen. Wir halten die Reservierung bis {.until} für Sie aufrecht.
  confirmOnPage: "Öffnen Sie den Link unten und bestätigen Sie die Buchung auf der Seite. Falls diese Buchung nicht von Ihnen stammt, müssen Sie nichts tun: Sie verfällt von selbst."
  payToConfirm: Mit der Zahlung von {.amount} schließen Sie die Buchung ab.
  cannotPay: Leider können wir diese Zahlung nicht online annehmen, daher gibt es keinen Zahlungslink. Bitte kontaktieren Sie uns, damit Ihnen das Zimmer erhalten bleibt.
  newLink: Die Zahlung ist fehlgeschlagen, oder der Link ist abgelaufen. Hier ist ein neuer.
  changed: Hier ist der aktuelle Stand Ihrer Buchung.
  noFee: Die Stornierung ist kostenlos.
  fee: Die Stornogebühr beträgt {.amount}.
  refunded: Wir haben {.amount} auf Ihr ursprüngliches Zahlungsmittel erstattet. Die Gutschrift kann 5 bis 10 Werktage dauern.
  scheduled: Noch ist nichts gebucht. Wir buchen diesen Aufenthalt, sobald er für höchstens {.amount} verfügbar ist, und benachrichtigen Sie dann. Wir versuchen es bis {.until}.
  notChanged: >-
    {if .declined}Es tut uns leid: Das Gewünschte wurde soeben anderweitig verkauft.{else if .rejected}Es tut uns leid: Wir konnten die Änderung nicht so vornehmen, wie Sie ihr zugestimmt haben.{else}Es tut uns leid: Wir konnten nicht rechtzeitig prüfen, ob das Zimmer für Ihre Änderung frei ist.{end}
    Ihre Buchung bleibt unverändert bestehen. Sie können es gern erneut versuchen oder sich an uns wenden.
  notBooked: >-
    {if .declined}Leider war das Zimmer kurz zuvor anderweitig vergeben worden.{else if .rejected}Leider hat unser Reservierungssystem die Buchung nicht angenommen.{else}Leider konnten wir nicht rechtzeitig klären, ob das Zimmer noch frei ist.{end}
    Es ist nichts gebucht, und es wurde nichts abgebucht. Suchen Sie gern nach einem anderen Zimmer oder kontaktieren Sie uns.
  holdYielded: Leider wurde das Zimmer anderweitig vergeben, bevor Ihre Buchung abgeschlossen war. Es ist daher nichts gebucht; bitte zahlen Sie nicht dafür. Wählen Sie gern ein anderes Zimmer oder andere Reisedaten.
  holdExpired: Die Buchung wurde nicht rechtzeitig abgeschlossen, daher ist nichts gebucht. Sie können gern erneut buchen.
  latePayment: Falls Ihre Zahlung noch unterwegs ist, erhalten Sie bei Eingang das Zimmer oder, wenn es inzwischen vergeben ist, den vollen Betrag zurück.
  paidTooLate: Ihre Zahlung ist erst nach Ablauf der vorläufigen Reservierung eingegangen, und das Zimmer war nicht mehr verfügbar. Leider ist daher nichts gebucht.
  scheduleExpired: Der Aufenthalt ist nicht rechtzeitig zu Ihrem Preis verfügbar geworden. Es wurde nichts gebucht, und Sie müssen nichts zahlen.
  outdated: Die Buchung hat sich geändert, seit diese Nachricht verfasst wurde; es gilt die E-Mail mit dem neuesten Datum.
  newAddress: Die E-Mail-Adresse der Buchung {.number} ({.hotel}) wurde geändert. Nachrichten dazu gehen jetzt an die neue Adresse, und die an diese Adresse gesendeten Links sind nicht mehr gültig.
  notYou: Falls Sie das nicht veranlasst haben, wenden Sie sich bitte umgehend an das Hotel.
  arrival: '{date "mail" .day}, ab {.time} Uhr'
  departure: '{date "mail" .day}, bis {.time} Uhr'
  instant: '{date "mail" .day}, {.time} Uhr Ortszeit'
  changes: Das hat sich geändert
  onlyRoom:
    one: Nur Zimmer {.room} ({.name}) ist storniert. Das andere Zimmer bleibt gebucht.
    other: Nur Zimmer {.room} ({.name}) ist storniert. Die anderen {.count} Zimmer bleiben gebucht.
  saveToConfirm: Hinterlegen Sie eine Karte, um die Buchung abzuschließen. Jetzt wird nichts abgebucht; belastet werden kann nur eine Gebühr für Stornierung oder Nichtanreise nach den unten genannten Bedingungen.
  keepForTransfer: >-
    Öffnen Sie zuerst den Link unten und bestätigen Sie auf der Seite: Wir verlängern die Reservierung dann bis einschließlich {.day}. Die Buchung ist abgeschlossen, sobald Ihre
    Überweisung von {.amount} bei uns eingeht. Falls diese Buchung nicht von Ihnen stammt, müssen Sie nichts tun: Sie verfällt von selbst.
  transferToConfirm: Die Buchung ist abgeschlossen, sobald Ihre Überweisung von {.amount} bei uns eingeht. Bitte geben Sie den Verwendungszweck an.
  expectTransfer: Der Gast überweist {.amount} mit der Buchungsnummer als Verwendungszweck. Erfassen Sie den Eingang bis {.until} in der Rezeption, sonst verfällt die Reservierung.
  lateTransfer: Falls Sie bereits überwiesen haben, kontaktieren Sie uns bitte.
  paymentDue: "Eine Zahlung von {.amount} {if .late}war{else}ist{end} bis {.day} fällig. Falls Sie inzwischen gezahlt haben, betrachten Sie diese Erinnerung bitte als gegenstandslos."
  paid: Wir haben {.amount} erhalten. Vielen Dank.
  noShow: Da Sie am {.day} nicht angereist sind, haben wir Ihre Buchung freigegeben. Falls Sie noch unterwegs sind, kontaktieren Sie uns bitte umgehend.
  noShowFee: Die Gebühr für die Nichtanreise beträgt {.amount}.
  reinstated: Wir hatten vermerkt, dass Sie nicht angereist sind. Das haben wir samt Gebühr zurückgenommen, und Ihre Buchung gilt wie zuvor.
  refundDueAgain: Was bereits auf Ihre Karte erstattet wurde, gilt nicht mehr als bezahlt.
  feeTaken: Wir haben Ihre hinterlegte Karte für die {if .noShow}Nichtanreise{else}Stornierung{end} mit {.amount} belastet.
  feeWaived: Wir verzichten auf die Gebühr von {.amount}.
  repaid: Wir haben {.amount} von Ihren Zahlungen abgezogen, weil wir den Betrag zurückgezahlt oder irrtümlich verbucht hatten.
  approveFee: Eine Gebühr von {.amount} ist fällig. Ihre Bank verlangt, dass Sie die Zahlung selbst freigeben, daher wurde Ihre hinterlegte Karte nicht belastet. Bitte zahlen Sie über den Link unten.
  saveCard: Karte hinterlegen
  bank: Überweisung
  pay: "{.amount} bezahlen"
  confirm: Prüfen und bestätigen
  manage: Buchung verwalten
  view: Buchung ansehen
  cancelledRoom: "{.name} (storniert)"
  offer: "{.name} (Angebot)"
  line: "{.name}{if .included} (inklusive){else if and .compulsory .onSite} (obligatorisch, vor Ort zu zahlen){else if .compulsory} (obligatorisch){else if .onSite} (vor Ort zu zahlen){end}"
  deposit: Anzahlung auf den Gesamtpreis von {.total}
  label:
    number: Buchungsnummer
    guest: Gast
    email: E-Mail
    phone: Telefon
    requests: Sonderwünsche
    total: Gesamtpreis inkl. aller Steuern
    account: Konto
    reference: Verwendungszweck
    amount: Betrag
    noShowFee: Gebühr für Nichtanreise
    paid: Bezahlt
    balance: Noch zu zahlen
    ceiling: Höchstens
    notBefore: Frühestens
    fee: Stornogebühr
    allFees: Gebühren für alle stornierten Zimmer
    refund: Erstattung
    checkIn: Anreise
    checkOut: Abreise
    roomNumber: Zimmernummer
    guests: Gäste
    package: Tarif
    includes: Inklusive
    price: Preis inkl. aller Steuern
    extras: Zusatzleistungen
    code: Aktionscode
    onSite: Davon vor Ort zu zahlen
    terms: Bedingungen
