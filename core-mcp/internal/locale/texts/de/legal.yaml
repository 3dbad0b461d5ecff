legal:
  title:
    terms: Buchungsbedingungen
    privacy: Datenschutzerklärung
    legal: Impressum
  byBooking: Mit der Buchung akzeptieren Sie die Buchungsbedingungen des Hotels.
  bookingPage: Zimmer buchen
  website: Unsere Website
  superseded: Dies ist eine frühere Fassung der Bedingungen. Sie gilt für die Buchungen, die auf ihrer Grundlage vorgenommen wurden.
  operator: "Anbieter dieses Buchungsdienstes:"
  conditions:
    intro: Diese Bedingungen gelten für Buchungen, die hier für „{.hotel}“ angenommen werden. Die genauen Termine und Beträge für Ihren Aufenthalt finden Sie in der Übersicht vor der Buchung und in Ihrer Bestätigung.
    prices: Preise
    total: Die Preise verstehen sich in {.currency}. Der Gesamtpreis, den Sie bestätigen, enthält alle Steuern und obligatorischen Kosten.
    payment: Bestätigung und Zahlung
    due: "{if .ahead}{.percent} % des Preises sind bei Buchung fällig, ein etwaiger Rest bei Anreise{else}Sofern in Ihrer Übersicht nichts anderes angegeben ist, ist der Preis bei Anreise fällig{end}."
    cancelling: Stornierung
    stay: Ihr Aufenthalt
    times: Der Check-in ist ab {.checkIn} Uhr möglich, der Check-out bis {.checkOut} Uhr.
    seasons: Saisonzeiten
    contact: Kontakt
  data:
    intro: Hier erfahren Sie, welche personenbezogenen Daten das Buchungssystem von {.hotel} über Sie speichert, wer sie erhält und wie lange sie aufbewahrt werden.
    responsible: Verantwortlicher
    groundsHeading: Rechtsgrundlagen
    grounds: Ihre Buchungsdaten und Ihre Nachrichten benötigen wir für den Abschluss und die Erfüllung des Vertrags mit Ihnen. Zahlungsbelege bewahren wir auf, um rechtliche Verpflichtungen zu erfüllen. Missbrauch begrenzen und Suchanfragen zählen wir aufgrund unseres berechtigten Interesses am Betrieb dieses Dienstes.
    choicesHeading: Ihre Rechte
    choices: Mit der Buchungsnummer und Ihrer E-Mail-Adresse können Sie Ihre Buchung aufrufen und dort Ihre Angaben berichtigen, solange die Buchung geändert werden kann. Für eine Auskunft mit Kopie Ihrer Daten oder deren Löschung wenden Sie sich an uns{with .contact} ({.}){end}.
    rights: Außerdem können Sie die Einschränkung der Verarbeitung oder die Übertragung Ihrer Daten verlangen, der Verarbeitung widersprechen und sich bei Ihrer Datenschutzaufsichtsbehörde beschweren.
  stored:
    heading: Welche Daten wir speichern und wozu
    booking: "Ihre Buchung, um Ihr Zimmer zu reservieren und Ihnen dazu zu schreiben: Name, E-Mail-Adresse und Telefonnummer{if .phoneOptional} (sofern angegeben){end}, Sprache, Reisedaten und Zimmer, die Zahl der Gäste und das Alter der Kinder, Ihre Wünsche, Notizen unseres Personals, die von Ihnen akzeptierten Bedingungen und wo Sie gebucht haben. Wenn Sie angemeldet waren, auch die Kennung Ihres Kontos."
    identity: Bei einer Buchung in unserem Chat {if .document}Ihre Ausweisnummer{if .gender} und {end}{end}{if .gender}Ihr Geschlecht{end}, um Sie als Gast anzumelden.
    money: Offene Beträge, Zahlungen und Erstattungen, für unsere Buchhaltung. Kartennummern speichern wir nie.
    messages: Was Sie in unserem Chat schreiben, und Fragen, die Sie uns mit Ihrer E-Mail-Adresse senden, um Ihnen zu antworten.
    address: Ihre IP-Adresse, E-Mail-Adresse und Telefonnummer sowie die Kennung, die ein Assistent Ihnen zuweist, in pseudonymisierter Form, um Missbrauch zu begrenzen.
    searches: Die Zahl der Suchanfragen sowie der Reisedaten und Wünsche, die wir nicht erfüllen konnten, um unser Angebot zu verbessern. Wer gesucht hat, geht daraus nicht hervor. Bei einer Buchung vermerken wir für unsere Statistik, auf welchem Weg sie zustande kam, etwa über einen Assistenten oder unsere eigene Seite.
    browser: Wir setzen bei Gästen keine Cookies und verfolgen niemanden. Der Tab Ihres Browsers merkt sich Ihren Chat und eine Buchung, die gerade gesendet wird, damit beim Neuladen nichts verloren geht. Er merkt sich auch, über den Link welches Assistenten Sie zu uns gekommen sind. Die von Ihnen gewählte Sprache speichert Ihr Browser.
  sent:
    heading: Empfänger der Daten
    staff: Unser Personal sowie die Dienste, die dieses System betreiben oder mit denen unser Personal arbeitet.
    assistant: Wenn Sie einen Assistenten wie ChatGPT oder Claude nutzen, erhält dieser unsere Antworten samt Ihrer Buchung. Für diese Unterhaltung gilt dessen eigene Datenschutzerklärung.
    mail: Unser E-Mail-Anbieter, der die Nachrichten zu Ihrer Buchung zustellt.
    sms: Twilio, das Ihre Telefonnummer und die SMS zu Ihrer Buchung erhält.
    stripe: Stripe, wenn Sie online zahlen oder eine Karte hinterlegen. Wir übermitteln die Buchungsnummer und den Betrag; Ihre Karten- und Kontaktdaten geben Sie dort selbst an.
    manager: Beds24, unser Channel Manager, der Ihre Buchung mit Namen, Kontaktdaten und Wünschen erhält, damit kein anderes Portal Ihr Zimmer verkauft. Wenn Sie auf einem anderen Portal buchen, erhalten wir Ihre Buchung von Beds24.
    pms: Unsere Hotelsoftware, die Ihre Buchung mit Namen, Kontaktdaten und Wünschen erhält.
    calendars: Andere Buchungsportale, die nur erfahren, welche Nächte belegt sind.
    model: "{with .provider}{.}{else}Der Anbieter eines Sprachmodells{end}, an den die letzten Nachrichten unseres Chats übermittelt werden können, um bei der Antwort zu helfen. Namen und Kontaktdaten, die wir erkennen, entfernen wir vorher."
    web: Tavily, eine Websuche, die Ihre Fragen zur Umgebung aus unserem Chat erhält, ohne Ihre persönlichen Angaben.
    pictures: Die Websites, auf denen einige unserer Bilder liegen. Sie sehen Ihre IP-Adresse, wenn Ihr Browser die Bilder lädt.
  kept:
    heading: Speicherdauer
    booking: "Ihre Angaben in einer Buchung: {with .months}{count . \"month\"} ab dem Abreisetag, oder länger, solange wir Ihnen Geld schulden{if $.cards} oder Ihre Karte noch belasten dürfen{end}{else}bis Sie die Löschung verlangen oder wir sie selbst vornehmen{end}. Reisedaten, Zimmer und Beträge bleiben danach ohne Ihren Namen gespeichert."
    card: "Eine bei Stripe hinterlegte Karte: bis {.days} Tage nach Ihrer Abreise, oder bis zu {.longest} Tage, solange eine Gebühr offen ist."
    messages: "Ein Chat: {.chatDays} Tage ab der letzten Nachricht. Eine Frage: {.questionDays} Tage."
    address: "Pseudonymisierte Adressen und Kennungen: zwei Tage, oder solange Ihre Buchung unbestätigt ist oder auf der Warteliste steht."
    searches: "Reisedaten und Wünsche, die wir nicht erfüllen konnten: {.days} Tage."
    copies: Die Löschung erfasst nicht unsere Sicherungskopien, bereits versandte Nachrichten und Daten, die die oben genannten Empfänger aufbewahren.
