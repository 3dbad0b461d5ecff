weekdays: dimanche, lundi, mardi, mercredi, jeudi, vendredi, samedi
months: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
and: "{.first} et {.last}"
colon: " : "
semicolon: " ; "
priceTag: fr-{.country}
stay: du {.from} au {.to} ({count .nights "night"})
instant: "{.day} à {.time} (heure de l’hôtel)"
party: '{count .adults "adult"}{with .children} et {count . "child"}{end}{with .ages} (âge : {.}){end}'

terms:
  noRefund: "Non remboursable : en cas d’annulation, la totalité est due, soit {.fee}."
  free: Annulation gratuite
  until: Annulation gratuite jusqu’au {.time} ; ensuite, les frais sont de {.fee}
  untilDay: Annulation gratuite jusqu’au {.day} inclus ; ensuite, les frais sont de {.fee}
  neverFree: Pas d’annulation gratuite. Les frais d’annulation sont de {.fee}
  late: "Le délai d’annulation gratuite est passé : les frais sont de {.fee}"
  step: à partir du {.time}, de {.fee}
  noShow: "Frais en cas de non-présentation : {.fee}."
  due: "À régler : {.list}."
  betweenDues: " ; "
  onBooking: "{.amount} à la réservation"
  byDay: "{.amount} au plus tard le {.day}"
  onArrival: "{.amount} à l’arrivée"

pay:
  paid: "Déjà réglé : {.amount}."
  settlement: "{if .group}Pour l’ensemble de la réservation, {else}Au total, {end}{if .owed}il reste {.owed} à régler{else if and .toCard .byHotel}la carte est recréditée de {.toCard}, et l’hôtel rembourse lui-même {.byHotel}{else if .toCard}la carte est recréditée de {.toCard}, et il ne reste rien à régler{else if .byHotel}l’hôtel rembourse {.byHotel}, et il ne reste rien à régler{else}il ne reste rien à régler{if not .live} ni à rembourser{end}{end}."
  atHotel: "{if .rest}Le solde se règle{else}Le règlement se fait{end} à l’hôtel{if .online}, ou à l’avance en ligne, depuis la page de la réservation{end}."
  ahead: "{if not .live}Le règlement se fait{else if .rest}Toute autre somme due avant l’arrivée se règle{else}Ce qui est dû avant l’arrivée se règle{end} {if .online}en ligne, par un lien reçu par e-mail ou depuis la page de la réservation{if .bank}, ou par virement bancaire{end}{else if .bank}par virement bancaire{else}directement auprès de l’hôtel, et non en ligne{end}."
  feeToCard: L’hôtel peut débiter ces frais de la carte enregistrée.
  page:
    part: Paiement à valoir sur un total de {.total}
    card: Rien n’est débité maintenant. En enregistrant cette carte, vous autorisez {.hotel} à la débiter des seuls frais d’annulation ou de non-présentation prévus par les conditions de la réservation {.number}. La carte est supprimée après le séjour, dès qu’il ne reste plus de frais à régler.
  link:
    heading: Le paiement en ligne n’est pas possible pour le moment
    unreachable: Notre service de paiement ne répond pas. Veuillez rouvrir ce lien dans quelques minutes.
    tooSmall: Ce montant est trop faible pour être payé en ligne par carte. Veuillez le régler directement à l’hôtel.
    notTaken: Nous sommes désolés, nous ne pouvons pas accepter ce paiement en ligne. Veuillez le régler directement à l’hôtel.
    tooOften: Ce lien a été ouvert trop souvent. Veuillez réessayer plus tard.
    charging: "Les frais sont en cours de débit sur votre carte enregistrée : vous n’avez pas à les régler ici. Votre réservation indiquera quand ils seront payés."
    contact: "Votre numéro de réservation est {.number}.{with .contact} Pour joindre l’hôtel : {.}.{end}"
  guarantee:
    none: La réservation est immédiatement définitive.
    email: Le client confirme par un lien reçu par e-mail.
    card: Le client enregistre une carte, et rien n’est débité à la réservation.
    transfer: Le client règle par virement bancaire ce qui est dû à la réservation.
    payment: Le client règle en ligne ce qui est dû à la réservation.

notes:
  agreed: Il s’agit d’un prix convenu.
  offer: "Offre appliquée : {.name}, soit une économie de {.amount}."
  offerByCode: "Offre appliquée : {.name} (grâce au code promo), soit une économie de {.amount}."
  compulsory: Le total comprend le supplément obligatoire « {.name} », de {.amount}.
  onSite: Sur ce total, la somme de {.amount} se règle sur place.

change:
  inRoom: "chambre {.room} : {.what}"
  was: "{.after} (auparavant : {.before})"
  dropped: "{.name}, {.dates}, {with .fee}avec {.} de frais{else}sans frais{end}"
  span: du {.from} au {.to}
  guests: "{.party}{if .lacksAges}, avec un âge manquant{end}"
  amount: "{.amount}{if .agreed}, prix convenu{end}"
  saving: "{.name}, soit {.amount} d’économie"
  named: "{.name}{if .moved} à partir de la nuit du {.day}{end}{if .pinned}, épinglée{end}"
  nothing: néant
  of:
    cancelled: annulation
    dates: dates
    room: type de chambre
    roomNumber: numéro de chambre
    package: formule
    party: voyageurs
    extras: suppléments
    promoCode: code promo
    offers: offres
    price: prix
    terms: conditions
    status: statut
    name: nouveau nom
    email: nouvelle adresse e-mail
    phone: nouveau téléphone
    specialRequests: nouvelles demandes particulières
    note: nouvelle note interne
    account: ne figure plus dans le compte de la personne qui l’a faite
    payments: échéances
    fees: total des frais d’annulation
    presence: client
    paid: total des paiements
    refunded: total des remboursements
    total: total

# A part follows "sur" and a deadline "dès", since "de" and "à" would merge with their articles.
prices:
  or: ou
  plus: plus
  orMore: au moins {.n}
  upTo: jusqu’à {.n}
  between: "{.least} à {.most}"
  atLeast: au moins {.what}
  atMost: au plus {.what}
  fromAge: "{with .age}à partir de {.} an{if gt . 1}s{end}{else}à tout âge{end}"
  aged: '{.range} {if eq .range "0" "1" "jusqu’à 1"}an{else}ans{end}'
  place: personne de rang {.range} par âge décroissant
  child: enfant de rang {.range} par âge décroissant
  inRoom: en {.list}
  inPackage: avec la formule {.list}
  forNights: pour les nuits {.dates}
  forArrivals: pour les arrivées {.dates}
  forAnyNight: pour les séjours comptant une nuit {.dates}
  forEveryNight: pour les séjours dont toutes les nuits tombent {.dates}
  inSeason: en saison {.list}
  from: à partir du {.day}
  to: jusqu’au {.day}
  onDays: le {.list}
  length: pour les séjours comptant {.range} {if eq .range "1" "jusqu’à 1"}nuit{else}nuits{end}
  firstNights: pour {count .nights "night"} au plus
  nightOfStay: pour les nuits de rang {.range} dans le séjour
  forGuests: pour {.range} personne{if ne .range "1"}s{end}
  forAdults: pour {.range} adulte{if ne .range "1"}s{end}
  daysAhead: en réservant {.range} {if eq .range "0" "1" "jusqu’à 1" "au moins 1"}jour{else}jours{end} à l’avance
  bookedFrom: en réservant à partir du {.day}
  bookedBy: en réservant au plus tard le {.day}
  with: avec le supplément {.name}
  roomTakes: Une chambre accueille {.limits}
  part:
    price: le prix
    room: le prix de la chambre
    guests: le prix des personnes supplémentaires
    board: la pension
    nights: le prix des nuits
    extras: les suppléments
    taxes: les taxes
    total: le total
    deposit: l’acompte
  period: { stay: séjour, night: nuit, week: semaine }
  unit: par {if .person}personne{else}chambre{end} et par {.period}
  briefUnit: par {if .person}personne et par {end}{.period}
  perPerson: par personne
  each: l’unité
  forUpTo: jusqu’à {.n} pers.
  # "50 % sur le prix" would read as a discount, so this one does merge.
  share: '{.percent} %{with .of} {if eq (printf "%.3s" .) "le "}du{slice . 2}{else if eq (printf "%.4s" .) "les "}des{slice . 3}{else}de {.}{end}{end}'
  eachGuestsPart: sur la part de chaque personne
  changed: "{.percent} % de {if .less}moins{else}plus{end}"
  maxEach: au plus {.amount} à chaque fois
  maxTotal: au plus {.amount} par séjour
  topUp: le complément pour atteindre un minimum de {.amount} par séjour{with .of} sur {.}{end}
  onSite: à régler sur place
  included: déjà dans les prix
  added: en sus des prix
  requires: uniquement dans une chambre avec {.list}
  freeNights: "{.stay} nuits pour le prix de {.pay}{with .of}, sur {.}{end}"
  percentOff: "{.percent} % de réduction sur {.of}"
  amountOff: "{.amount} de réduction"
  everyGuest: chaque personne
  noCharge: gratuit
  ofOnePerson: "{.share} pour une personne"
  noBed: sans lit
  band: jusqu’à {.age} an{if gt .age 1}s{end}, {.price}
  aNight: "{.amount} par nuit, hors taxes en sus"
  childAsAdult: chacun occupe un lit et paie le tarif d’un adulte
  childInPrice: chacun occupe un lit et est compris dans le prix de la chambre
  childFree: sans supplément pour la chambre ; chacun compte dans sa capacité
  unlessGuests: sauf indication contraire des tarifs pour enfants et personnes supplémentaires
  olderAreAdults: les enfants plus âgés comptent comme des adultes
  adultFrom: à partir de {.age} ans, ils comptent comme des adultes
  exception: "{if .only}Uniquement{else}Toutefois,{end} {.condition} : {.text}"
  neverRefunded: "Les réservations ne sont pas remboursables : en cas d’annulation, la totalité est due."
  cancelFree: L’annulation est gratuite.
  freeUntil: Annulation gratuite jusqu’à {.deadline} ({.checkIn} le jour de l’arrivée, heure de l’hôtel) ; ensuite, elle coûte {.fee}.
  packageNotRefunded: En cas d’annulation d’une formule non remboursable{if .named} ({.list}){end}, la totalité est due.
  quoted: « {.name} »
  onSiteNoFee: Ce qui se règle sur place n’entre pas dans le calcul des frais.
  steps: L’annulation {if .freeAtFirst}est d’abord gratuite, puis {end}coûte {.list}.
  feeFromBooking: "{.fee} dès la réservation"
  feeFromTime: "{.fee} à partir de {.time} (heure de l’hôtel), {.deadline}"
  feeFrom: "{.fee} dès {.deadline}"
  feeAfter: "{.fee} si elle a lieu plus tard que {.deadline}"
  checkIn: l’heure d’arrivée
  beforeCheckIn: "{.notice} avant l’heure d’arrivée"
  dayOf: le jour de {if .booking}la réservation{else}l’arrivée{end}
  deadline: "{.notice} {if .booking}après la réservation{else}avant l’arrivée{end}"
  onTheDay: "{.day}"
  nightsFee:
    one: "{with .parts}{.} pour la première nuit{else}le prix de la première nuit, taxes comprises{end}"
    other: "{with .parts}{.} pour les{else}le prix des{end} {.count} premières nuits{if not .parts}, taxes comprises{end}"
  nothing: zéro
  deposit: "À régler à la réservation : {.sum}."
  instalment: "À régler {.when} : {.sum}."
  restOnArrival: Le solde est à régler à l’arrivée.
  balance: Le {if .all}total{else}solde{end} est à régler {.when}, ou à la réservation si cette date est passée.
  onSiteOnArrival: Ce qui se règle sur place est dû à l’arrivée et n’entre pas dans ces montants.

count:
  place: { one: lieu, other: lieux }
  night: { one: nuit, other: nuits }
  adult: { one: adulte, other: adultes }
  child: { one: enfant, other: enfants }
  guest: { one: personne, other: personnes }
  cot: { one: lit bébé, other: lits bébé }
  childWithoutBed: { one: enfant sans lit, other: enfants sans lit }
  hour: { one: heure, other: heures }
  day: { one: jour, other: jours }
  week: { one: semaine, other: semaines }
  month: { one: mois, other: mois }
  room: { one: chambre, other: chambres }
  moreRoom: { one: autre chambre, other: autres chambres }
  kind: { one: type, other: types }
  moreKind: { one: autre type, other: autres types }
  booking: { one: réservation, other: réservations }
  newBooking: { one: nouvelle réservation, other: nouvelles réservations }
  trialBooking: { one: réservation d’essai, other: réservations d’essai }
  row: { one: ligne, other: lignes }
  fault: { one: erreur, other: erreurs }
  comingStay: { one: séjour à venir, other: séjours à venir }

date:
  mail: "{.weekday} {.day}{if eq .day 1}er{end} {.month} {.year}"
  # Three letters would not tell juin from juillet.
  abbreviated: "{.day}{if eq .day 1}er{end} {.month} {.year}"
  full: "{.weekday} {.day}{if eq .day 1}er{end} {.month} {.year}"
  dayMonth: "{.day}{if eq .day 1}er{end} {.month}"
  yearly: "{.day}{if eq .day 1}er{end} {.month}"
  noYear: "{.weekday} {.day}{if eq .day 1}er{end} {.month}"
  long: "{.day}{if eq .day 1}er{end} {.month} {.year}"
