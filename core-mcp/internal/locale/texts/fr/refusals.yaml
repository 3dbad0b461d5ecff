refusal:
  adultPerRoom: "Il faut un adulte par chambre : pour {.rooms} chambres, il faut au moins {.rooms} adultes."
  agreedForGroup: Un prix convenu vaut pour une seule chambre. Réservez le groupe aux prix de l’hôtel, puis fixez le prix de chaque chambre en la modifiant.
  alreadyCancelled: La réservation {.number} est déjà annulée.
  ambiguousFeature: "{quote 200 .given} désigne plusieurs équipements. Choisissez parmi : {join .choices}"
  argumentsTooDeep: Les arguments contiennent un nombre trop grand, ou sont trop imbriqués.
  argumentsTooLarge: La demande est trop volumineuse ({.kibibytes} Kio au plus).
  arrivalPast: La date d’arrivée ne peut pas être antérieure à aujourd’hui.
  askTheHotel: "Veuillez contacter l’hôtel{with .contact} : {.}{end}."
  awaitingPayment: Cette réservation est en attente de paiement, et la modification en changerait le total. Veuillez l’annuler et réserver de nouveau.
  backupOfPostgres: Les données de cet hôtel sont dans PostgreSQL, dont les sauvegardes se font avec pg_dump sur le serveur.
  arrivalBeforeBooking: L’arrivée précède le jour de la réservation, le {.today}. Pour calculer le prix d’un séjour antérieur, indiquez {.argument}.
  choosePackage: "Aucune formule {quote 50 .given} n’est proposée en {.room}. Choisissez parmi : {join .choices}"
  chooseRoom: "Il n’y a pas de chambre {quote 50 .given}. Choisissez parmi : {join .choices}"
  inNoPackage: "{.room} ne remplit les conditions d’aucune formule, et n’est donc pas en vente."
  badAge: L’âge d’un enfant doit être compris entre 0 et {.max} ans.
  badAmount: "{.field} doit être un montant en {.currency}, positif ou nul, avec au plus {.decimals} décimales."
  badCursor: cursor doit être le nextCursor de la page précédente.
  badDate: Format de date non valide. Utilisez AAAA-MM-JJ.
  badDistance: "Une distance demande une valeur supérieure à 0 et au plus égale à {.max}, ainsi qu’une unité : miles, km, meters, feet, blocks, ou minutes avec le mode walk ou drive."
  badEmail: Veuillez saisir une adresse e-mail valide.
  badFirstName: Le prénom doit compter de 1 à {.max} lettres. Les espaces, traits d’union, apostrophes, points, virgules et & sont admis, mais pas les chiffres, parenthèses ou barres obliques.
  badGoesBy: "goesBy doit être l’une de ces valeurs : {join .choices}"
  badHour: "{.field} doit être une heure, par exemple 20:00."
  badInstant: "{.field} doit être une date et une heure avec leur décalage UTC, par exemple 2027-03-01T09:00:00+01:00."
  badKey: idempotencyKey doit compter de {.min} à {.max} caractères ; un UUID aléatoire convient.
  badLastName: Le nom doit compter de 1 à {.max} lettres. Les espaces, traits d’union, apostrophes, points, virgules et & sont admis, mais pas les chiffres, parenthèses ou barres obliques.
  badCharge: Le montant doit être supérieur à 0, en {.currency}, avec au plus {.decimals} décimales. Ne l’indiquez pas pour débiter la totalité des frais dus.
  downloadByRoute: Un fichier se télécharge à l’adresse /desk/download/NOM.
  noSuchDownload: "Ce fichier n’existe pas. Choisissez parmi : {join .choices}"
  nothingToDownload: Il n’y a pas encore d’hôtel, et donc rien à télécharger.
  ratesBeyondTable: Les prix de cet hôtel comportent des saisons ou des conditions qu’un tableau ne peut pas contenir. Le fichier de l’hôtel les contient toutes.
  cannotCharge: Rien n’a été débité, car le serveur de l’hôtel est arrêté ou n’est pas configuré pour Stripe.
  chargeChanged: Le montant à débiter est de {.fee}, et non de {.expected}. Rien n’a été débité. Si ce montant est exact, confirmez de nouveau.
  chargeUnderWay: Un débit de {.amount} est encore en cours pour la réservation {.number}. Attendez que la réservation en indique le résultat.
  chargeUnseen: La carte serait débitée de {.fee}. Ce montant doit d’abord être affiché, puis confirmé.
  moreThanFee: Les frais dus pour la réservation {.number} sont de {.due}, et la carte ne peut pas être débitée de davantage.
  noCardSaved: La réservation {.number} n’a pas de carte enregistrée. Demandez au client de régler les frais, puis enregistrez le paiement.
  noFeeDue: Aucuns frais ne sont dus pour la réservation {.number}, et une carte enregistrée ne peut servir à rien d’autre.
  badLink: Ce lien n’est pas valide, ou a expiré. Utilisez le lien du dernier e-mail, ou recherchez la réservation avec son numéro et votre adresse e-mail.
  badPayment: Le montant doit être en {.currency}, avec au plus {.decimals} décimales, non nul et au plus égal à {.max}. Un montant négatif est un remboursement.
  badParty: Les prix se donnent par nombre de personnes, de 1 à {.max}. {quote 20 .given} n’est pas un tel nombre.
  badPeriod: by doit valoir day ou month.
  badPhone: Veuillez saisir un numéro de téléphone valide.
  badPriceLevel: Le niveau de prix doit aller de 1 (bon marché) à 4.
  badRating: La note doit aller de 1 à 5.
  badSale: Une réservation d’un autre canal doit comporter au moins une chambre, d’un type que possède l’hôtel, pour 1 à {.max} nuits.
  badSignature: La signature de l’événement est incorrecte ou trop ancienne. S’il vient de Stripe, vérifiez STRIPE_WEBHOOK_SECRET et l’horloge de ce serveur.
  badSignedAmount: "{.field} doit être un montant en {.currency}, positif ou négatif, avec au plus {.decimals} décimales."
  badSort: sort doit valoir "match" ou "price".
  badStayLimits: Les durées minimale et maximale de séjour doivent aller de 1 à {.max}, et le maximum ne peut pas être inférieur au minimum.
  badTime: openAt doit être une heure, par exemple 21:30.
  badWeekday: openOn doit être un jour de la semaine, "today" ou "tomorrow".
  belowFee: L’annulation de cette réservation coûte déjà {.fee} ; une modification ne peut donc pas en ramener le prix à {.total}. {say "refusal.askTheHotel" .}
  belowFeeUnlessWaived: L’annulation de cette réservation coûte déjà {.fee}, et la modification en ramènerait le prix à {.total}. Renoncez aux frais pour l’autoriser.
  beyondHorizon: "L’hôtel accepte les réservations jusqu’à {.days} jours à l’avance : une arrivée le {.arrival} sera en vente à partir du {.onSale}."
  businessTypeTooLong: Le type d’établissement est trop long ({.max} caractères au plus).
  cancelWhole: "La réservation {.number} (statut : {.status}) ne peut être annulée qu’en totalité."
  ceilingRequired: Veuillez indiquer le prix maximal que vous acceptez de payer, toutes taxes comprises.
  channelBlock: Le blocage {.id} provient d’un autre canal, qui a vendu ou fermé ces nuits. Libérez-les sur ce canal.
  chatNeedsAdult: Il faut au moins 1 adulte.
  ceilingTooLow: Ce séjour coûte aujourd’hui {.total}, et son prix ne baissera pas de plus de moitié. Votre prix maximal doit être d’au moins {.least}.
  chatTooManyAdults: Le nombre d’adultes ne peut pas dépasser {.max}.
  chatTooManyChildren: Le nombre d’enfants doit aller de 0 à {.max}.
  choiceConflict: recommendationId désigne la chambre {.roomId} avec la formule {.packageId}, mais roomId ou packageId indique autre chose. Donnez recommendationId seul, ou packageId avec roomId.
  choiceRequired: Veuillez choisir une chambre et une formule parmi les résultats de la recherche.
  closedToArrival: "Aucune arrivée n’est possible le {.date} : un séjour ne peut pas commencer ce jour-là."
  closedToDeparture: "Aucun départ n’est possible le {.date} : un séjour ne peut pas se terminer ce jour-là."
  codeBeaten: Le code promo est valable, mais ces prix sont déjà au moins aussi avantageux.
  codeExpired: Ce code promo a expiré.
  codeNoOffer: Le code promo n’a pas été appliqué, faute d’offre à laquelle l’appliquer.
  codeNotForStay: "Ce code promo n’est pas valable pour ce séjour : il vaut pour d’autres dates, chambres, durées de séjour ou nombres de personnes."
  codeNotYet: Ce code promo n’est pas encore valable.
  codeUnchecked: Le code promo n’a pas pu être vérifié pour le moment ; ces prix n’en tiennent donc pas compte.
  codeUsedUp: Ce code promo est épuisé.
  confirmInWidget: Dans cet hôtel, les clients confirment eux-mêmes, dans le module de réservation ou sur la page de l’hôtel. Rien n’a été enregistré.
  conversationBusy: Trop de messages à la fois dans cette conversation. Veuillez renvoyer le vôtre.
  conversationIdTooLong: L’identifiant de la conversation est trop long ({.max} caractères au plus).
  databaseBusy: Le système de l’hôtel est occupé par une longue tâche. Rien n’a été enregistré. Veuillez réessayer dans un instant.
  datesPast: "Ces dates sont passées : nous sommes le {.today}."
  emailRequired: Veuillez indiquer l’adresse e-mail utilisée pour la réservation.
  emptyBlock: Un blocage doit couvrir au moins une nuit.
  emptyChange: "Veuillez indiquer ce que vous souhaitez modifier : les dates, la chambre, les suppléments ou vos coordonnées."
  entryTooLong: Une entrée de {.field} est trop longue ({.max} caractères au plus).
  expired: La réservation {.number} a expiré, et aucune chambre ne lui est plus gardée.
  expiredAndPast: La réservation {.number} a expiré, et sa date d’arrivée est passée.
  expiryPast: La date limite indiquée est déjà passée.
  extraCount: Le supplément « {.extra} » peut être réservé au plus {.max} fois par chambre, et non {.given}.
  extraNeedsFeature: Le supplément « {.extra} » demande une chambre avec l’équipement « {.feature} », dont {.room} ne dispose pas.
  extraNotOffered: Le supplément « {.extra} » n’est pas proposé en {.room} pour ce séjour ({.stay}).
  feeChanged: Les frais d’annulation sont de {.fee}, et non de {.expected}. Rien n’a été annulé. Si vous acceptez ces frais, veuillez confirmer de nouveau.
  feeRequired: L’annulation coûte {.fee}. Veuillez prendre connaissance de ces frais, puis confirmer.
  filterTooLong: Un critère de recherche est trop long ({.max} caractères au plus).
  fromOneTo: "La valeur de {.field} doit aller de 1 à {.max}."
  guestRequired: Veuillez indiquer vos prénom, nom, adresse e-mail et numéro de téléphone, ainsi que le nombre d’adultes.
  guideBusy: Le guide de l’hôtel est momentanément indisponible. Veuillez réessayer.
  hasArrived: Le client de la réservation {.number} est marqué comme arrivé. S’il s’agit d’une erreur, marquez-le d’abord comme attendu.
  holdsFull: L’hôtel a trop de chambres en option pour le moment. Veuillez réessayer {with .minutes}dans {.} min{else}plus tard{end}. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} ne doit pas contenir de caractère NUL."
  keptElsewhere: La réservation {.number} est gérée sur {.channel}. Faites-le sur {.channel}, et le changement sera repris ici. Ici, vous pouvez lui attribuer une autre chambre du même type, ajouter une note et marquer le client comme arrivé.
  keyOfAnother: Cette demande a déjà donné lieu à une réservation, qui porte désormais une autre adresse e-mail. Rien n’a été réservé. Pour une nouvelle réservation, veuillez recommencer.
  keyReused: Une demande précédente, différente de celle-ci, a déjà donné lieu à la réservation {.confirmationNumber}. Rien d’autre n’a été réservé. Pour une nouvelle réservation, veuillez recommencer.
  kindFull: Aucune chambre du type {.room} n’est libre pour ce séjour ({.stay}), même en déplaçant des réservations.{if .night} La nuit du {.night} est complète :{else if .takenBy} En cause :{end}{range $i, $_ := .takenBy}{if $i} ;{end} chambre {.Room}, {with .Booking}réservation {.}{else}blocage {.Block}{end} ({.Stay}){end}{if .more} ; et {.more} de plus{end}{if .takenBy}.{end}
  kindWithdrawn: "{.room} n’est plus en vente."
  lastDateFirst: La dernière date ne peut pas précéder la première.
  lastDayFirst: Le dernier jour ne peut pas précéder le premier.
  lastNightFirst: La dernière nuit ne peut pas précéder la première.
  linkExpired: La réservation {.number} a expiré, et aucune chambre ne lui est plus gardée. Veuillez réserver de nouveau.
  locationTooLong: Le lieu indiqué est trop long ({.max} caractères au plus).
  locationUnclear: Je n’ai pas compris le lieu. Veuillez indiquer une ville, un quartier ou une adresse.
  malformed: Les arguments n’ont pas la forme prévue par le schéma d’entrée de cet outil.
  markUnconfirmed: "La réservation {.number} n’est pas confirmée (statut : {.status}). Confirmez-la, ou enregistrez son paiement, avant d’indiquer l’arrivée ou le départ."
  maxStay: Le séjour maximum est de {count .nights "night"} pour une arrivée le {.arrival}.
  messageRequired: Veuillez écrire un message.
  messageTooLong: Le message est trop long ({.max} caractères au plus).
  minStay: Le séjour minimum est de {count .nights "night"} pour une arrivée le {.arrival}.
  moreThanOwed: "La réservation {.number} est {if .cancelled}annulée{else}terminée{end}, et il ne reste {if .owes}que {.balance}{else}rien{end} à régler. Rien n’a été enregistré : vérifiez le numéro et le montant."
  moreThanTheKindHas: L’hôtel n’a que {count .rooms "room"} du type {.room} ; attendre ne servirait donc à rien. Veuillez choisir un autre type pour les autres chambres.
  moveFrom: La première nuit dans la nouvelle chambre doit se situer entre le {.min} et le {.max}. Un changement de chambre ultérieur se saisit le jour même.
  mustKeepNights: Des frais d’annulation de {.fee} s’appliquent à cette réservation ; une modification doit donc conserver toutes les nuits réservées ({.stay}). {say "refusal.askTheHotel" .}
  mustWaiveFee: Des frais d’annulation de {.fee} s’appliquent à cette réservation ; une modification doit donc conserver toutes les nuits réservées ({.stay}). Renoncez aux frais pour l’autoriser.
  negativeBudget: Le budget ne peut pas être négatif.
  negativeChildren: Le nombre d’enfants ne peut pas être négatif.
  nightsPast: Ces nuits sont passées.
  noAdult: Il faut au moins 1 adulte.
  noCheckout: 'Rien n’a été réservé : cet hôtel demande une garantie en ligne, mais son système n’est pas configuré pour accepter les paiements. {say "refusal.askTheHotel" .}'
  noConversation: Conversation introuvable.
  noExtras: "Supplément {quote 50 .given} inconnu : cet hôtel ne propose pas de suppléments."
  noFeatures: "L’équipement {quote 200 .given} est inconnu : cet hôtel n’indique aucun équipement de chambre. Veuillez retirer ce critère."
  noMail: 'Rien n’a été réservé : la confirmation passe par un lien envoyé par e-mail, et le système de l’hôtel n’est pas configuré pour en envoyer. {say "refusal.askTheHotel" .}'
  noMatch: Aucune réservation ne correspond à ce numéro et à cette adresse e-mail.
  noNights: Le départ doit être postérieur à l’arrivée.
  noSuchArrival: Sur cette période, un séjour de {count .nights "night"} commence entre le {.from} et le {.to}, et aucun de ces jours ne fait partie des jours d’arrivée choisis. Élargissez la période ou ajoutez un jour.
  nightsOutsideWindow: Un séjour de {count .nights "night"} ne tient pas entre le {.from} et le {.to}, soit {count .max "night"}. Élargissez la période ou raccourcissez le séjour.
  tooManyDays: Vous pouvez indiquer au plus {.max} jours de la semaine.
  windowTooWide: La période compte {.nights} nuits, et une recherche en couvre au plus {.max}. Veuillez chercher en plusieurs fois.
  partyTooLarge: "Une réservation vaut pour au plus {.max} personnes dans {.rooms} chambres. Pour un groupe plus nombreux, veuillez contacter l’hôtel{with .contact} : {.}{end}."
  disagreesWithParties: "{.field} ne concorde pas avec parties, qui doit recenser tout le monde. Ne l’indiquez pas."
  noPayments: Cet hôtel n’est pas configuré pour les paiements.
  noPrice: La nuit du {.date} n’a pas encore de prix, et n’est donc pas en vente.
  noRoomYet: La réservation {.number} n’a pas encore de chambre.
  noScheduler: 'Rien n’a été programmé : le serveur de l’hôtel, qui effectue les réservations programmées, est arrêté. {say "refusal.askTheHotel" .}'
  noSuchPosition: Cette réservation n’a pas de chambre {.room}. Ses chambres sont numérotées de 1 à {.rooms}.
  noWholeWeek: Un séjour maximum de {.max} nuits ne permet aucun nombre entier de semaines ; aucun séjour ne serait donc possible.
  noWorker: 'Rien n’a été réservé : le serveur de l’hôtel, qui se charge de confirmer les réservations, est arrêté. {say "refusal.askTheHotel" .}'
  notAnEvent: Le corps de la requête n’est pas un événement Stripe.
  notAnObject: Les arguments doivent former un objet.
  notBase64: payload doit être en base64.
  notDueYet: Le client de la réservation {.number} n’est attendu que le {.arrival}. {if .noShow}S’il ne vient pas, annulez la réservation{else}S’il est arrivé en avance, modifiez d’abord la date d’arrivée{end}.
  notForAdults: '{.room} ne se réserve pas pour {count .adults "adult"}.'
  notInPackage: 'La formule {.package} n’est pas proposée en {.room}. Formules possibles : {or (join .choices) "aucune"}'
  notMadeYet: La réservation {.number} est programmée, et pas encore effectuée. Veuillez l’annuler et en programmer une autre.
  notYetOpen: Ces dates seront en vente à partir du {.opensAt}.
  awaitsRoom: La réservation {.number} attend encore que le système de l’hôtel confirme que sa chambre est libre. D’ici là, elle peut seulement être annulée.
  managerDeclined: Il ne reste plus de chambre de ce type pour ces nuits ; rien n’a donc été réservé ni modifié. La dernière vient probablement d’être vendue sur un autre site.
  managerRejected: "Le système de réservation de l’hôtel n’a pas accepté cette demande ; rien n’a donc été réservé, modifié ni débité. La chambre est peut-être encore libre : veuillez contacter l’hôtel{with .contact} ({.}){end}."
  managerSilent: "L’hôtel ne peut pas vérifier pour le moment que ces nuits sont toujours libres ; la réservation reste donc inchangée. Veuillez réessayer dans quelques minutes{with .contact}, ou contacter l’hôtel : {.}{end}."
  nothingToConfirm: "Il n’y a rien à confirmer pour la réservation {.number} (statut : {.status})."
  numberForKind: Il n’y a pas de type de chambre {quote 80 .given}. La chambre {.given} est du type {printf "%q" .roomId} ({count .rooms "room"}), dont les prix et les règles sont communs.
  oneOf: "{.field} doit être l’une de ces valeurs : {join .choices}"
  onlyBlocks: À ces dates, {.room} se réserve uniquement {if eq .nights 7}à la semaine{else}par périodes de {.nights} nuits{end}.
  otherKind: La chambre {.roomNumber} est du type {.room}, et non {.wanted}.
  outOfRange: "La valeur de {.field} doit aller de {.min} à {.max}."
  overMaxStayNights: Ce séjour compte {.nights} nuits, et l’hôtel en accepte au plus {.max}.
  overbooked: La réservation {.number} ({.channel}) n’a pas de chambre, car aucune chambre de son type n’est libre pour toutes ses nuits. Déplacez un autre client vers un autre type de chambre, ou modifiez cette réservation sur {.channel}. La chambre lui sera alors attribuée automatiquement.
  payToConfirm: La réservation {.number} attend {if .card}l’enregistrement d’une carte{else}son paiement{end}, seul moyen de la finaliser.
  paymentKeyReused: "Cette demande a déjà enregistré un autre paiement, de {.amount}. Rien n’a été enregistré : saisissez chaque paiement séparément."
  paymentTooEarly: La réservation {.number} est seulement programmée ; rien n’est donc encore dû. Rien n’a été enregistré.
  paymentTooLate: La réservation {.number} a expiré, et aucune chambre ne lui est plus gardée. Rien n’a été enregistré. {if .held}Confirmez-la d’abord, ce qui reprend ses chambres si elles sont libres, puis enregistrez le paiement ; sinon, remboursez{else}Remboursez{end} la somme.
  personalDataTooLong: L’une de vos coordonnées est trop longue ({.max} caractères au plus).
  priceBelowZero: Avec cette ligne, la réduction pourrait dépasser le prix d’une nuit. Réduisez moins, ou limitez la ligne aux chambres et aux dates plus chères.
  priceCeiling: avec l’ensemble des pourcentages, suppléments et taxes, {.rooms} chambres pour {.nights} nuits pourraient coûter plus de {.max}. Cherchez un prix comportant trop de chiffres, ou de nombreux pourcentages portant sur la même nuit
  priceOrPercent: Indiquez price, prices, percent ou amount, ou bien removeId pour supprimer une ligne.
  queryEmpty: La recherche de lieux ne comprend que l’anglais et l’espagnol, par exemple « pharmacy near the hotel ».
  queryTooLong: La demande est trop longue ({.max} caractères au plus).
  queryUnclear: Je n’ai pas compris cette demande. La recherche de lieux ne comprend que l’anglais et l’espagnol, par exemple « pharmacy near the hotel ».
  rateTooHigh: 'Ce tarif est trop élevé : {say "refusal.priceCeiling" .}.'
  refundTooLarge: L’hôtel n’a encaissé que {.paid} pour la réservation {.number}, et ne peut donc pas rembourser davantage. Rien n’a été enregistré.
  badPicture: "La photo n’a pas été enregistrée : {.cause}."
  demoHasBookings: Cet hôtel remplacerait la démo et supprimerait {count .bookings "trialBooking"}. Il faut d’abord accepter ce remplacement. Rien n’a été enregistré.
  hotelChanged: L’hôtel a été modifié entre-temps ; rien n’a donc été enregistré. Rechargez-le, puis refaites la modification.
  hotelFaults: '{count .total "fault"} ; rien n’a donc été modifié :{.faults}'
  noSuchPart: "{quote 50 .given} n’existe pas. Choisissez parmi : {join .choices}."
  unknownLanguage: "{quote 50 .given} n’est pas une langue. Utilisez son code, par exemple fr ou de."
  tooManyLanguages: "Indiquez au plus {.max} langues."
  notAFile: data doit être un fichier de 2 Mo au plus, en base64. L’espace Réception accepte des fichiers plus volumineux.
  tableFaults: '{count .total "fault"} ; rien n’a donc été importé :{.table}'
  textOrData: Donnez le tableau dans text ou dans data, mais pas dans les deux.
  removeAlone: Indiquez removeId seul. Pour remplacer une ligne, supprimez-la, puis ajoutez la nouvelle par un second appel.
  replacesNeedsPrice: Seul un prix peut remplacer des montants et pourcentages antérieurs. Indiquez un prix, ou renoncez au remplacement.
  replacesNeedsMinimum: Indiquez le séjour minimum qui remplace le précédent ; 1 pour aucun minimum.
  requestsFull: Les demandes particulières sont limitées à {.max} caractères en tout, et il en reste {.left}. Veuillez raccourcir celle-ci, ou réécrire l’ensemble.
  requestsTooLong: Les demandes particulières sont trop longues ({.max} caractères au plus).
  required: Le champ {.field} est obligatoire.
  resentTooOften: Trop d’e-mails ont été demandés en une journée, par vous ou pour cette adresse. Veuillez réessayer dans {.hours} h. {say "refusal.askTheHotel" .}
  sendsNoMail: Le système de cet hôtel n’envoie pas d’e-mails actuellement ; rien n’a donc été envoyé. {say "refusal.askTheHotel" .}
  reviewOutdated: Quelque chose a changé depuis la vérification, et l’effet ne serait plus le même. Rien n’a été enregistré. Veuillez vérifier de nouveau.
  roomCancelled: La chambre {.room} de la réservation {.number} est déjà annulée.
  roomGone: Cette chambre n’est plus disponible aux dates choisies. Veuillez en choisir une autre.
  roomTaken: La chambre {.roomNumber} est occupée par {range $i, $_ := .takenBy}{if $i} et {end}{with .Booking}la réservation {.}{else}le blocage {.Block}{end} ({.Stay}){end}.
  ruleRequired: "Indiquez une règle : minStay, maxStay, closedToArrival, closedToDeparture, stopSell, opensAt, wholeWeeks, noticeDays ou lastHour ; ou bien removeId pour supprimer une ligne."
  signInToBook: Cet hôtel n’accepte que les réservations de clients connectés, ce qui n’est pas possible ici. {say "refusal.askTheHotel" .}
  signInToList: Veuillez vous connecter pour voir vos réservations, ou en rechercher une avec son numéro et votre adresse e-mail.
  startAfterExpiry: Le début de l’attente doit précéder sa date limite, ainsi que la fin du jour d’arrivée.
  stayBegun: Ce séjour a déjà commencé. {say "refusal.askTheHotel" .}
  stayOver: Ce séjour est terminé ; il ne peut plus être modifié ni annulé.
  stopSell: La nuit du {.date} est fermée à la vente.
  strongerGuarantee: Ce tarif demande une garantie ({.guarantee}) que cette réservation n’a pas. Veuillez faire une nouvelle réservation et annuler celle-ci. {say "refusal.askTheHotel" .}
  summaryExpired: Ce récapitulatif date de plus de {.minutes} minutes. Rien n’a été enregistré. Veuillez le vérifier de nouveau.
  unknownTerms: Cette version des conditions de l’hôtel n’existe pas. Vérifiez que le lien est complet.
  termsChanged: La réservation, ou ses conditions d’annulation ou de paiement, ont changé depuis leur affichage. Rien n’a été réservé ni modifié. Veuillez vérifier les nouvelles conditions.
  tooFewFor: Pour ce séjour, {.room} se réserve pour au moins {count .min .who}.
  tooLarge: La valeur de {.field} est trop grande.
  tooLate: Une arrivée le {.arrival} doit être réservée {with .days}au moins {count . "day"} à l’avance{else}le jour même{end}{with .hour}, au plus tard à {.} (heure de l’hôtel){end}. {say "refusal.askTheHotel" .}
  tooLong: Le champ {.field} est limité à {.max} caractères.
  tooManyAges: Il y a plus d’âges indiqués ({.ages}) que d’enfants ({.children}).
  tooManyAmountsOff: "{.max} lignes retranchent déjà un montant. Supprimez d’abord les anciennes."
  tooManyBookings: Trop de réservations en peu de temps. Rien n’a été réservé. Veuillez réessayer dans {.minutes} min.
  tooManyChanges: Cette réservation a été modifiée trop souvent en une journée. Rien n’a été modifié. Veuillez réessayer dans {.hours} h. {say "refusal.askTheHotel" .}
  tooManyCodes: Trop de codes promo ont été essayés. Veuillez réessayer dans {.minutes} min, ou continuer sans code.
  tooManyEntries: Trop de critères de recherche ({.max} au plus).
  tooManyExtras: Trop de suppléments ({.max} au plus).
  tooManyFeatures: Trop d’équipements demandés.
  tooManyFor: '{.room} {if .max}accueille au plus {count .max .who}{else if eq .who "cot"}n’accueille pas de lit bébé{else if eq .who "childWithoutBed"}n’accueille pas d’enfant sans lit{else if eq .who "child"}n’accueille pas d’enfants{else if eq .who "adult"}n’accueille pas d’adultes{else}n’accueille personne{end}{if and (eq .who "adult") (lt .adultAge 18)}, et toute personne de {.adultAge} ans ou plus compte ici comme un adulte{end}.'
  tooManyGuests: "{.max} personnes au plus par chambre."
  tooManyHolds: Cette adresse e-mail a déjà {count .holds "booking"} en option. Veuillez en confirmer ou en annuler une{with .minutes}, ou réessayer dans {.} min{end}.
  tooManyLines: L’équipe a déjà défini {.max} lignes. Supprimez d’abord les anciennes.
  tooManyNewEmails: L’adresse e-mail d’une réservation peut être modifiée trois fois par jour. Rien n’a été modifié. Veuillez réessayer dans {.hours} h. {say "refusal.askTheHotel" .}
  tooManyNewPhones: Le numéro de téléphone d’une réservation peut être modifié trois fois par jour. Rien n’a été modifié. Veuillez réessayer dans {.hours} h. {say "refusal.askTheHotel" .}
  tooManyNights: "La durée maximale d’un séjour est de {.max} nuits. Pour un séjour plus long, veuillez contacter l’hôtel{with .contact} : {.}{end}."
  tooManyPayments: La réservation {.number} compte déjà {.max} écritures, et aucune autre ne peut être saisie à la main.
  tooManyQuestions: Trop de messages ont été envoyés à l’hôtel en une heure ; celui-ci n’a donc pas été transmis. Veuillez réessayer dans {.minutes} min. {say "refusal.askTheHotel" .}
  tooManyRooms: Une réservation peut comporter au plus {.max} chambres.
  tooManyScheduled: Cette adresse e-mail a déjà {.scheduled} réservations programmées. Veuillez d’abord en annuler une.
  tooMuchHeld: Avec vos autres réservations en option, cela dépasse la limite par client. Veuillez d’abord en confirmer ou en annuler une{with .minutes}, ou réessayer dans {.} min{end}. {say "refusal.askTheHotel" .}
  tooMuchMail: Trop d’e-mails ont été envoyés en une journée, pour vous ou à cette adresse. Rien n’a été réservé ni modifié. Veuillez réessayer dans {.hours} h. {say "refusal.askTheHotel" .}
  tooMuchScheduled: Avec vos autres réservations programmées, cela dépasse la limite par client. Veuillez d’abord en annuler une. {say "refusal.askTheHotel" .}
  tooSmall: '{.room} accueille au plus {count .sleeps "guest"}, et il vous faut {.beds} couchages.'
  totalChanged: Le total est de {.total}, et non de {.expected}. Rien n’a été réservé ni modifié. Si ce total vous convient, veuillez confirmer de nouveau.
  totalRequired: Veuillez prendre connaissance du total avant de confirmer.
  unitOfPriceOnly: Un pourcentage n’a pas d’unité, et un montant s’entend par nuit, ou par personne et par nuit. Seul un prix peut valoir pour une semaine ou un séjour.
  unitRequired: "Ces nuits sont tarifées par personne : précisez si le nouveau prix vaut pour chaque personne ou pour toute la chambre. Rien n’a été enregistré."
  unknownArgument: 'Argument {printf "%q" .field} inconnu. Arguments possibles ici : {or (join .choices) "aucun"}'
  unknownAttribute: "Critère {quote 50 .given} inconnu. Choisissez parmi : {join .choices}"
  unknownBlock: Le blocage {.id} n’existe pas ; il a peut-être déjà été levé.
  unknownBooking: La réservation {quote 40 .given} n’existe pas.
  unknownCalendar: Il n’y a pas de calendrier à cette adresse.
  unknownCalendarKind: Il n’y a pas de type de chambre {quote 80 .given}.
  unknownCode: L’hôtel ne connaît pas ce code promo. Veuillez en vérifier l’orthographe.
  unknownCuisine: Cuisine {quote 50 .given} inconnue. Veuillez en indiquer une autre, ou retirer ce critère.
  unknownExtra: "Supplément {quote 50 .given} inconnu. Choisissez parmi : {join .choices}"
  unknownFeature: "{quote 200 .given} n’est pas un équipement de cet hôtel. Choisissez parmi : {join .choices}"
  unknownJob: Il n’y a pas de tâche en échec {.id}.
  unknownKind: Il n’y a pas de type de chambre {quote 80 .given}.
  unknownLine: L’équipe n’a pas défini de ligne {.id} ; elle a peut-être déjà été supprimée. Les lignes du fichier de l’hôtel se modifient dans ce fichier.
  unknownLinePackage: Il n’y a pas de formule {quote 80 .given}.
  unknownOffer: Cette offre n’existe pas, ou plus. Veuillez relancer la recherche.
  unknownPackage: Cette formule n’existe pas, ou plus. Veuillez relancer la recherche.
  unknownPicture: Cette photo n’existe pas.
  unknownWebhook: Il n’y a pas de webhook à cette adresse.
  unknownQuestion: La question {.id} n’existe pas. Elle a peut-être été effacée.
  unknownRoom: Cette chambre n’existe pas, ou plus. Veuillez relancer la recherche.
  unknownRoomNumber: L’hôtel n’a pas de chambre portant le numéro {quote 50 .given}.
  ownerOnly: Seul un propriétaire de l’hôtel peut le faire. Veuillez vous adresser à l’un d’eux.
  deadLink: Ce lien a déjà été utilisé, ou a expiré.
  hasOwner: L’hôtel a déjà un propriétaire, qui ajoute les autres comptes dans l’espace Réception. En cas de mot de passe oublié, lancez `gauvendi-core reset-password`.
  lastOwner: L’hôtel doit avoir un propriétaire. Donnez d’abord ce rôle à quelqu’un d’autre.
  nameInvisible: Le nom contient un caractère invisible. Veuillez le saisir de nouveau.
  nameLength: Indiquez un nom de {.max} caractères au plus.
  nameTaken: Quelqu’un porte déjà ce nom. Ajoutez un nom de famille ou une initiale.
  noOwnAccount: Le jeton de l’équipe n’a pas de compte propre. Pour cela, connectez-vous avec un nom.
  noOwnerYet: L’hôtel n’a pas encore de compte propriétaire. `gauvendi-core owner-link` affiche un lien pour en créer un.
  notSignedIn: Cette session ou ce jeton a expiré, ou n’a jamais existé.
  ownPassword: Pour changer votre propre mot de passe, indiquez aussi le mot de passe actuel.
  passwordLength: Un mot de passe compte de {.min} à {.max} caractères.
  tooManyAccounts: Un hôtel peut avoir au plus {.max} comptes.
  tooManySignIns: Trop de tentatives de connexion ont échoué. Veuillez réessayer dans {.minutes} min.
  tooManyTokens: Un compte peut avoir au plus {.max} jetons. Supprimez-en d’abord un.
  unknownAccount: Ce compte n’existe pas. Il a peut-être été supprimé.
  unknownToken: Ce jeton n’existe pas. Il a peut-être été supprimé.
  whichAccount: "Indiquez l’un de ces comptes : {join .choices}"
  wrongPassword: Ce n’est pas votre mot de passe actuel.
  wrongSignIn: Le nom ou le mot de passe est incorrect.
  unknownTool: Il n’y a pas ici d’outil nommé {quote 80 .given}.
  unknownUnit: '{quote 50 .given} n’est pas une unité. Utilisez night, week, stay, personNight, personWeek, person, ou une période telle que "3 nights" ou "person 3 nights".'
  unknownWeekday: "{quote 20 .given} n’est pas un jour. Utilisez {join .choices}"
  scheduleFull: La liste d’attente de l’hôtel est complète. {say "refusal.askTheHotel" .}
  whichRoom: Cette réservation comporte plusieurs chambres. Veuillez préciser laquelle, de 1 à {.rooms}.
  wholeWeeks: Pour une arrivée le {.arrival}, seules des semaines entières sont proposées.
  whomToErase: Indiquez soit l’adresse e-mail du client, soit l’un de ses numéros de réservation.
  windowTooLong: La période peut couvrir au plus {.max} nuits.
  wouldMove: "La chambre {.roomNumber} est occupée par {range $i, $_ := .bookings}{if $i} et {end}la réservation {.}{end}. Une chambre équivalente est libre : autorisez le déplacement pour y loger le client."
  wrongType: '{.field} doit être {say (print "refusal.type." .type) .}.'
  type: { object: un objet, array: une liste, string: une chaîne de caractères, integer: un nombre entier, number: un nombre, boolean: true ou false }
