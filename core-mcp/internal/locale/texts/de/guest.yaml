guest:
  time: "{.day} um {.time} Uhr"
  failure: "{if .timeout}Die Anfrage hat zu lange gedauert.{else}Etwas ist schiefgegangen.{end} Bitte versuchen Sie es noch einmal oder wenden Sie sich an das Hotel."
  status:
    confirmed: bestätigt
    pending: vorläufig reserviert
    scheduled: vorgemerkt
    cancelled: storniert
    expired: verfallen
  guarantee:
    none: keine Garantie
    email: E-Mail
    card: Karte
    transfer: Überweisung
    payment: Zahlung
  field:
    arrival: „Anreise“
    departure: „Abreise“
    firstName: „Vorname“
    lastName: „Nachname“
    email: „E-Mail“
    phone: „Telefon“
    specialRequests: „Sonderwünsche“
    numberOfAdults: „Erwachsene“
    numberOfChildren: „Kinder“
    childAges: „Alter der Kinder“
    numberOfRooms: „Zimmer“
    nights: „Nächte“
    promoCode: „Aktionscode“
    confirmationNumber: „Buchungsnummer“
    question: „Frage“
    maxTotalPrice: „Höchstpreis“

language:
  name: Deutsch
  label: Sprache
