guest:
  time: "{.day} alle {.time}"
  failure: "{if .timeout}La richiesta ha impiegato troppo tempo.{else}Qualcosa è andato storto.{end} Riprovi o contatti l’hotel."
  status:
    confirmed: confermata
    pending: in opzione
    scheduled: programmata
    cancelled: cancellata
    expired: scaduta
  guarantee:
    none: nessuna garanzia
    email: e-mail
    card: carta
    transfer: bonifico
    payment: pagamento
  field:
    arrival: «Arrivo»
    departure: «Partenza»
    firstName: «Nome»
    lastName: «Cognome»
    email: «E-mail»
    phone: «Telefono»
    specialRequests: «Richieste particolari»
    numberOfAdults: «Adulti»
    numberOfChildren: «Bambini»
    childAges: «Età dei bambini»
    numberOfRooms: «Camere»
    nights: «Notti»
    promoCode: «Codice promozionale»
    confirmationNumber: «Numero di prenotazione»
    question: «Domanda»
    maxTotalPrice: «Prezzo massimo»

language:
  name: Italiano
  label: Lingua
