# French. en.yaml explains the sections.
bookings:
  sheet: réservations
  room: numéro de chambre, no chambre, n chambre, chambre, ch, gîte, chambres?, hébergements?
  kind: type de chambre, type d'hébergement, type d'unité, type de logement, catégorie, hébergement, logement, annonce
  number of rooms: chambres, hébergements, nombre de chambres, nb chambres, nombre d'hébergements, unités, quantité, logements
  arrival: arrivée, date d'arrivée, première nuit, du, début, date de début
  departure: départ, date de départ, au, jusqu'au, fin, date de fin
  last night: dernière nuit, au, jusqu'au, fin, date de fin
  nights: nuits, nuitées, durée nuits, durée?
  reference: numéro de réservation, no réservation, n réservation, référence, réf, numéro de dossier
  confirmation number: code de confirmation, numéro de confirmation
  first name: prénom
  last name: nom de famille, nom
  guest: nom du client, nom des clients, nom du/des client, nom du voyageur, voyageur, nom complet, nom et prénom, nom prénom, locataire
  booked by: réservé par, réservée par
  email: courriel, mél, adresse e-mail
  phone: téléphone, portable
  adults: adultes
  children: enfants
  infants: bébés
  guests: personnes, voyageurs
  child ages: âge des enfants, âges des enfants, âge de l'enfant, âges?
  total: prix total, montant total, total ttc, montant, prix, tarif
  earnings: revenus, gains
  price per night: prix par nuit, tarif par nuit
  paid: payé, montant payé, réglé, déjà payé, versé, encaissé, paiement?, montant réglé, montant versé, payée, réglée
  deposit: acompte, arrhes
  deposit paid: acompte versé, acompte reçu, acompte payé, acompte réglé, arrhes versées, arrhes reçues, arrhes payées
  status: statut, statut de la réservation, état, état de la réservation
  cancelled: annulée, annulé
  cancelled on: date d'annulation, annulée le
  cancellation fee: frais d'annulation
  channel: plateforme, origine?, provenance?
  currency: devise
  package: formule
  promo code: code promo
  special requests: demandes spéciales, demandes
  remarks: remarques, remarque, commentaires, commentaire, observations
  private note: note interne
  language: langue
rates:
  sheet: tarifs, prix
  from: du, début, date de début, à partir du, première nuit, arrivée
  last night: dernière nuit, au, jusqu'au, fin, date de fin
  departure: départ, au, jusqu'au, fin, date de fin
  date: nuit?, jour?
  period: période
  price: prix, tarif, prix par nuit, tarif par nuit, montant
  per: prix par, par, unité?
  days: jours, jours de la semaine, jour
  rooms: chambres, chambre, type de chambre, catégorie, hébergement, logement
  package: formule, pension
  percent: pourcentage
  minimum stay: séjour minimum, durée minimum, nuits minimum, minimum de nuits
  currency: devise
rooms:
  sheet: chambres
  number: numéro de chambre, no chambre, n chambre, numéro, chambre
  capacity: capacité, personnes, couchages
  name: nom, nom de la chambre, type de chambre, catégorie, chambre
  floor: étage, niveau
  rate: prix, tarif, prix par nuit, tarif par nuit
  features: équipements, équipement, caractéristiques
  feature: vue?, exposition?, lit?, lits?, literie?, salle de bain?, salle de bains?, cuisine?
  currency: devise

portals:
  Booking.com: réservé par, montant de la commission, type d'hébergement, nom du/des client(s)
  Airbnb: code de confirmation, annonce, revenus

fillers:
  small: d, l, du, des, le, les, par
  number: nombre, nb, nbre
  guest: voyageur
  address: adresse
  date: jour, période
  price: nuit, nuitée, chambre, ttc, en
  booking: séjour, ttc, en
  room: chambre
  most: maximale

signs:
  status: statut, état
  cancelled: annulée, annulé, annulation
  confirmed: confirmée, confirmé, actif, valide
  rooms: chambre, chambres, nb, nbre, qté
  further: deuxième, autre, supplémentaire, réservées
  closed: fermé, fermée, fermeture
  reference: dossier
  amount: prix, tarif, montant, coût, payé, somme, loyer, supplément, remise
  side amount: taxe, tva, frais, solde, reste, ménage, caution
  harmless: statut paiement, mode paiement, moyen paiement, carte, passeport, pays, facture, année, mois,
    surface, motif

units:
  per: par
  for: pour
  and: et
  person: personne, personnes, adulte, adultes
  room: chambre, logement, gîte, hébergement
  night: nuit, nuitée, jour
  nights: nuits, nuitées, jours
  week: semaine
  stay: séjour
  other: mois
  by week: hebdomadaire

statuses:
  confirmed: réservée, réservé, payée, payé, acceptée, validée, validé, modifiée, terminée, terminé, parti, en cours, séjour en cours, ancien voyageur,
    voyageur actuel
  confirmed start: confirmée, confirmé, modification de voyage, arrive, arrivée, départ, laisser un commentaire, laissez un commentaire, en attente du commentaire
  cancelled: annulation, refusée, non présentation, non présenté, désistement
  cancelled start: annulée, annulé, annulation par
  cancelled part: annul
  pending: en attente, provisoire, à confirmer, non confirmée, en attente de paiement

cells:
  "yes": oui, vrai
  "no": non, faux
  none: aucun, aucune, sans, inconnu, non
  every: tous, toutes, toujours, tous les jours, toutes les chambres
  sum: sous-total, totaux, somme
  unit: personnes, nuits, par nuit, jj mm aaaa
  counted: personne, personnes, adulte, adultes, enfant, enfants, nuit, nuits, chambre, chambres, er, e, ème
  years: ans, an
  room: chambre, ch
  floor: étage
  date: er, le, du
  through: au
  days: et, du
  channel: site
  housekeeping: propre, sale, occupée

months: [janvier janv, février févr fév, mars, avril avr, mai, juin, juillet juil, août, septembre, octobre, novembre, décembre déc]
weekdays: [dimanche dim di, lundi lun lu, mardi mar ma, mercredi mer me, jeudi jeu je, vendredi ven ve, samedi sam sa]
floors: [sous-sol, rez-de-chaussée rdc, premier, deuxième, troisième, quatrième, cinquième]
