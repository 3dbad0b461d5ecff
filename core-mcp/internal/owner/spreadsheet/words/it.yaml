# Italian. en.yaml explains the sections.
bookings:
  sheet: prenotazioni
  room: numero camera, n camera, camera, stanza, appartamento, camere?, stanze?
  kind: tipo di camera, tipologia camera, tipologia di unità, tipo di unità, tipologia di alloggio, tipo di alloggio, alloggio, annuncio, tipologia?
  number of rooms: camere, stanze, numero camere, n camere, unità, quantità, alloggi
  arrival: arrivo, data di arrivo, prima notte, dal, da, inizio, data di inizio
  departure: partenza, data di partenza, al, a, fino al, fine, data di fine
  last night: ultima notte, al, a, fino al, fine, data di fine
  nights: notti, durata notti, durata?, pernottamenti
  reference: numero di prenotazione, n di prenotazione, codice prenotazione, id prenotazione, riferimento, rif, prenotazione, codice
  confirmation number: codice di conferma, numero di conferma
  first name: nome
  last name: cognome
  guest: ospite, nome dell'ospite, nome ospite/i, nomi degli ospiti, nome degli ospiti, nome del cliente, nominativo, nome e cognome, cognome e nome
  booked by: prenotato da, prenotata da
  email: posta elettronica, contatto?, contatti?
  phone: cellulare, contatto?, contatti?
  adults: adulti
  children: bambini, bimbi
  infants: neonati
  guests: persone, ospiti
  child ages: età dei bambini, età del bambino
  total: totale, prezzo totale, importo totale, importo, prezzo
  earnings: guadagni, compenso
  price per night: prezzo a notte, prezzo per notte
  paid: pagato, importo pagato, versato, incassato, pagamento?, saldato, pagata
  deposit: acconto, caparra, anticipo
  deposit paid: acconto versato, acconto pagato, acconto ricevuto, caparra versata, caparra pagata, caparra ricevuta
  status: stato, stato della prenotazione
  cancelled: cancellata, annullata
  cancelled on: data di cancellazione, data di annullamento
  cancellation fee: penale
  channel: canale, fonte, portale, piattaforma, provenienza?
  currency: valuta
  package: pacchetto
  promo code: codice promozionale
  special requests: richieste, richieste speciali
  remarks: commenti, osservazioni
  notes: annotazioni
  private note: note interne
  language: lingua
rates:
  sheet: prezzi, tariffe, listino
  from: dal, da, inizio, data di inizio, valido dal, prima notte, arrivo
  last night: ultima notte, al, a, fino al, fine, data di fine
  departure: partenza, al, a, fino al, fine, data di fine
  date: data, notte?, giorno?
  period: data?, stagione?
  price: prezzo, tariffa, prezzo a notte, prezzo per notte, importo
  per: prezzo per, unità?
  days: giorni, giorni della settimana, giorno
  rooms: camere, camera, tipo di camera, tipologia camera, tipologia, alloggio
  package: pacchetto, trattamento
  percent: percentuale
  minimum stay: soggiorno minimo, notti minime, minimo notti
  currency: valuta
rooms:
  sheet: camere
  number: numero camera, n camera, camera, stanza
  capacity: capienza, capacità, posti letto, posti, persone, ospiti
  name: nome, nome camera, tipo di camera, tipologia camera, tipologia, camera
  floor: piano
  rate: prezzo, tariffa, prezzo a notte, prezzo per notte
  features: dotazioni, servizi, caratteristiche
  feature: affaccio?, esposizione?, letto?, letti?, bagno?, cucina?, balcone?, terrazza?
  description: descrizione
  currency: valuta

portals:
  Booking.com: prenotato da, importo commissione, importo della commissione, commissione %, tipologia di unità, nome ospite(i)
  Airbnb: codice di conferma, annuncio, guadagni

fillers:
  small: di, dell, della, dei, degli
  total: totale
  guest: ospite
  address: indirizzo
  date: data, giorno, stagione
  price: notte, camera, a
  booking: prenotazione, soggiorno, inclusa
  room: camera
  most: massima, massimo
  sort: tipologia

signs:
  status: stato
  cancelled: cancellata, annullata, cancellazione
  confirmed: confermata, confermato, attiva, valida
  rooms: camera, camere, qtà
  further: seconda, altra, aggiuntiva, prenotate
  closed: chiuso, chiusa, chiusura
  reference: codice, riferimento, pratica
  amount: prezzo, tariffa, importo, totale, pagato, supplemento, sconto
  side amount: commissione, commissioni, tassa, imposta, pulizie, pulizia, cauzione
  harmless: stato pagamento, metodo pagamento, carta, passaporto, fiscale, cap,
    paese, fattura, targa, anno, mese, età, mq

units:
  and: e
  person: persone, adulti, ospite, ospiti, testa, capite
  room: camera, appartamento, stanza, alloggio
  night: notte, giorno
  nights: notti, giorni
  week: settimana
  stay: soggiorno
  other: mese
  by week: settimanale
  by person: cadauno

statuses:
  confirmed: prenotata, prenotato, pagata, pagato, saldato, accettata, modificata, conclusa, completata, arrivato, partito, in casa, in corso,
    soggiorno in corso, ospite precedente, ospite passato, ospite attuale, attualmente ospitato
  confirmed start: confermata, confermato, modifica del viaggio, in arrivo, arriva, in partenza, recensisci, in attesa della recensione
  cancelled: cancellazione, disdetta, rifiutata, mancata presentazione, non presentato, rinuncia, disdetto
  cancelled start: cancellata, cancellato, annullata, annullato, cancellazione da parte
  cancelled part: disdett
  pending: in attesa, opzione, provvisoria, da confermare, in attesa di pagamento

cells:
  "yes": vero
  none: nessuno, nessuna, senza
  every: tutti, tutte, sempre, tutti i giorni, tutte le camere
  sum: totale, totali, subtotale, somma
  unit: data, persone, notti, a notte, gg mm aaaa
  counted: persone, adulti, bambino, bambini, notte, notti, camera, camere, posti
  years: anni, anno
  room: camera, stanza
  floor: piano
  date: il, dal
  days: e, da, dal
  channel: diretto, diretta, sito
  housekeeping: pulita, sporca, libera, occupata

months: [gennaio gen, febbraio, marzo, aprile, maggio mag, giugno giu, luglio lug, agosto, settembre sett, ottobre ott, novembre, dicembre]
weekdays: [domenica dom, lunedì lun, martedì mar, mercoledì mer, giovedì gio, venerdì ven, sabato sab]
floors: [seminterrato, terra pt, primo, secondo, terzo, quarto, quinto]
