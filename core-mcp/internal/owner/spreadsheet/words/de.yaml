# German. en.yaml explains the sections.
bookings:
  sheet: buchungen, reservierungen, belegung
  room: zimmernummer, zimmer nr, zi nr, zimmer, zi, wohnung, ferienwohnung, fewo, appartement
  kind: zimmertyp, zimmerart, zimmerkategorie, kategorie, art der wohneinheit, art der unterkunft, art der einheit, unterkunftstyp, unterkunftsart,
    einheitentyp, wohneinheit, unterkunft, inserat, typ?, art?, objekt?
  number of rooms: zimmer, anzahl zimmer, zimmeranzahl, einheiten, wohneinheiten, unterkünfte
  arrival: anreise, anreisedatum, anreisetag, ankunft, ankunftsdatum, erste nacht, von, vom, ab, beginn, startdatum
  departure: abreise, abreisedatum, abreisetag, bis, ende, enddatum
  last night: letzte nacht, bis, ende, enddatum
  nights: nächte, naechte, übernachtungen, dauer nächte, aufenthaltsdauer nächte, aufenthaltsdauer?, dauer?, anzahl nächte
  reference: buchungsnummer, buchungsnr, reservierungsnummer, reservierungsnr, buchungs id, buchungscode, referenz, buchung, reservierung, res nr
  confirmation number: bestätigungscode, bestätigungsnummer
  first name: vorname
  last name: nachname, familienname, zuname
  guest: gast, gastname, gästename, gästenamen, name des gastes, name des gasts, name der gäste, kunde, mieter
  booked by: gebucht von
  email: e-mail-adresse, kontakt?
  phone: telefon, telefonnummer, handy, mobil, kontakt?
  adults: erwachsene, erwachsenen, erw
  children: kinder
  infants: kleinkinder, babys
  guests: personen, gäste, pers, personenzahl
  child ages: alter der kinder, alter des kindes, kinderalter, alter des kindes/der kinder
  total: gesamtpreis, gesamtbetrag, gesamt, summe, endpreis, betrag, preis
  earnings: einkünfte, einnahmen, verdienst, auszahlung
  price per night: preis pro nacht, nachtpreis
  paid: bezahlt, gezahlt, bereits bezahlt, bezahlter betrag, zahlung?, beglichen, erhalten
  deposit: anzahlung, vorauszahlung
  deposit paid: angezahlt, anzahlung erhalten, anzahlung bezahlt, anzahlung eingegangen
  status: buchungsstatus, reservierungsstatus
  cancelled: storniert, storno
  cancelled on: stornierungsdatum, stornodatum, storniert am, datum der stornierung
  cancellation fee: stornogebühr, stornokosten
  channel: quelle, kanal, buchungskanal, buchungsquelle, plattform, gebucht über, herkunft?
  currency: währung
  package: paket
  promo code: aktionscode
  special requests: wünsche, sonderwünsche, besondere wünsche
  remarks: bemerkungen, bemerkung, anmerkungen, anmerkung, kommentar, kommentare
  notes: notiz, notizen
  private note: interne notiz
  language: sprache
rates:
  sheet: preise, preisliste
  from: von, vom, ab, gültig ab, gültig von, beginn, startdatum, erste nacht, anreise
  last night: letzte nacht, bis, gültig bis, ende, enddatum
  departure: abreise, bis, gültig bis, ende, enddatum
  date: datum, nacht?, tag?
  period: zeitraum, reisezeit, saisonzeit, datum?, saison?
  price: preis, preis pro nacht, zimmerpreis, betrag
  per: preis pro, pro, einheit?
  days: tage, wochentage, wochentag, tag
  rooms: zimmer, zimmertyp, zimmerart, zimmerkategorie, kategorie, typ, wohnung, unterkunft
  package: paket, verpflegung
  percent: prozent
  from nights: ab nächten
  minimum stay: mindestaufenthalt, mindestnächte, min nächte
  currency: währung
rooms:
  sheet: zimmer, zimmerliste
  number: zimmernummer, zimmer nr, zi nr, nummer, zimmer
  capacity: kapazität, max personen, max belegung, maximalbelegung, belegung, personen, gäste, schlafplätze
  name: zimmername, zimmertyp, zimmerart, zimmerkategorie, kategorie, bezeichnung, typ, zimmer
  floor: etage, stock, stockwerk, geschoss
  rate: preis, preis pro nacht, zimmerpreis, grundpreis
  features: ausstattung, merkmale
  feature: aussicht?, ausblick?, blick?, lage?, ausrichtung?, bett?, betten?, bettentyp?, bettenart?, bad?, küche?, balkon?, terrasse?
  description: beschreibung
  currency: währung

portals:
  Booking.com: gebucht von, kommissionsbetrag, provisionsbetrag, kommission %, provision %, art der wohneinheit, gästename(n)
  Airbnb: bestätigungscode, inserat, einkünfte, verdienst, einnahmen

fillers:
  small: der, des, pro
  number: anzahl, anz, zahl, nummer
  total: gesamt
  guest: gast, gastes, kunde
  date: datum, tag, am, saison
  price: nacht, zimmer, in, üf
  booking: buchung, aufenthalt, in, inkl, mwst
  room: zimmer
  most: maximale
  sort: typ, art

signs:
  status: zustand
  cancelled: storniert, storno, stornierung
  confirmed: bestätigt, aktiv, gültig
  rooms: zimmer, anzahl, anz, menge
  further: zweites, weitere, weiteres, gebuchte
  closed: geschlossen, gesperrt, verkaufsstopp
  reference: nr, nummer, referenz, kennung
  amount: preis, betrag, summe, kosten, gesamt, bezahlt, miete, umsatz, zuschlag, aufpreis, rabatt
  side amount: provision, kommission, kommissionsbetrag, provisionsbetrag, steuer, mwst, kurtaxe, ortstaxe, gebühr, rest, restbetrag, restzahlung, offen,
    saldo, endreinigung, reinigung, kaution
  harmless: zahlungsstatus, zahlungsart, zahlungsmethode, karte, pass, ausweis, plz, postleitzahl, land, telefon,
    rechnung, rechnungsnummer, rechnungsnr, kundennummer, hausnummer, kennzeichen, jahr, monat, kw, alter, größe, qm, verfügbar, grund

units:
  per: pro, je
  for: für
  and: und, u
  person: personen, erwachsener, erwachsene, erwachsenem, erw, gast, gäste, kopf
  room: zimmer, wohnung, einheit, haus, appartement, fewo
  night: nacht, tag, übernachtung
  nights: nächte, tage, übernachtungen
  week: woche
  stay: aufenthalt
  other: monat, wochenende
  by person: personenpreis
  by week: wochenpreis

statuses:
  confirmed: gebucht, reserviert, fest, fix, neu, geändert, bezahlt, angezahlt, eingecheckt, ausgecheckt, angereist, abgereist, abgeschlossen, akzeptiert,
    früherer gast, ehemaliger gast, vergangener gast, aktueller gast, derzeit zu gast, aktuell zu gast
  confirmed start: bestätigt, bestaetigt, reiseänderung, buchungsänderung, ankunft, anreise, gast bewerten
  cancelled: storno, stornierung, abgesagt, abgelehnt, nicht erschienen, nichtanreise, nicht angereist, vom gast storniert, von gast storniert,
    durch gast storniert, von dir storniert, vom gastgeber storniert, von airbnb storniert, vom hotel storniert,
    gast storniert, gast hat storniert, gast hat abgesagt, absage
  cancelled start: storniert, stornierung durch
  cancelled part: storn, abgesagt
  pending: ausstehend, offen, vorläufig, unbestätigt, angefragt, vorgemerkt

cells:
  "yes": ja, j, wahr
  "no": nein, falsch
  none: keine, kein, keiner, ohne, unbekannt, nein
  every: alle, immer, täglich, alle tage, alle zimmer
  sum: summe, gesamt, zwischensumme, gesamtsumme, insgesamt, monatssumme, übertrag
  unit: datum, personen, nächte, pro nacht, tt mm jjjj
  counted: personen, erwachsene, erw, kind, kinder, nacht, nächte, zimmer, gäste
  years: jahre, jahr
  room: zimmer, zi
  floor: etage, stock, og, obergeschoss
  date: den, vom
  through: bis
  days: und, von
  channel: direkt, telefon
  housekeeping: sauber, schmutzig, gereinigt, frei, belegt

months: [januar jänner jän, februar, märz maerz mär mrz, april, mai, juni, juli, august, september, oktober okt, november, dezember dez]
weekdays: [sonntag so, montag mo, dienstag di, mittwoch mi, donnerstag do, freitag fr, samstag sonnabend sa]
floors: [keller ug souterrain, erdgeschoss eg parterre, erste erster, zweite zweiter, dritte dritter, vierte vierter, fünfte fünfter]
