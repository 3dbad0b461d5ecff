# Why something outside has failed. Each follows a colon or stands in quotation marks, so it is no whole sentence.
cause:
  tooLarge: la réponse dépasse {.mebibytes} Mio
  noName: le nom du serveur est introuvable
  badCertificate: le certificat du serveur n’est pas valide
  timeout: la réponse n’est pas arrivée à temps
  connectionRefused: le serveur refuse les connexions
  cutShort: la réponse a été interrompue
  connectionFailed: la connexion au serveur a échoué
  notURL: l’adresse n’est pas une adresse web ; elle doit commencer par https://
  plainHTTP: l’adresse, ou celle vers laquelle elle redirige, n’est pas chiffrée ; utilisez https://, ou démarrez avec --allow-private-feeds
  privateNetwork: l’adresse, ou celle vers laquelle elle redirige, est sur un réseau privé ; si c’est voulu, démarrez avec --allow-private-feeds
  redirects: les redirections vers d’autres adresses n’en finissent pas
  status: la réponse est HTTP {.status}
  detailed: "{.what} : {.cause}"
  period: du {.from} au {.to}
  noMailer: aucune messagerie n’est connectée
  noTexter: ce serveur n’est pas configuré pour les SMS
  noLinks: l’e-mail doit contenir un lien, mais l’adresse web manque
  senderRefused: le serveur de messagerie refuse cet expéditeur
  mailUnwritten: "l’e-mail ne peut pas être rédigé : {.reply}"
  mailRefused: "le serveur de messagerie a refusé l’e-mail : {.reply}"
  mailNotTaken: "le serveur de messagerie n’a pas pris l’e-mail : {.reply}"
  noMailServer: pas de connexion au serveur de messagerie (vérifiez le serveur et le port)
  signInRefused: le serveur de messagerie a refusé l’identification (vérifiez l’utilisateur et le mot de passe)
  noMechanism: il ne propose ni PLAIN ni LOGIN
  noTwilio: "Twilio est injoignable : {.cause}"
  twilioAnswered: "Twilio a répondu HTTP {.status} avec l’erreur {.code} : {.reply}"
  unanswered: le serveur qui doit les recevoir n’a pas encore répondu
  diskFull: le disque de la base de données est plein. Libérez de la place ; les réservations reprendront sans redémarrage
  unwritable: impossible d’écrire dans la base de données. Vérifiez que son disque a de la place et n’est ni en lecture seule ni défaillant
  noFolder: "impossible de créer le dossier {.folder} : {.cause}"
  oldCopyStays: "la nouvelle sauvegarde est faite, mais une ancienne ne peut pas être supprimée : {.cause}"
  noCalendar: la réponse n’est pas un calendrier, mais peut-être une page de connexion ou d’erreur ; vérifiez l’adresse
  calendarCut: le calendrier est incomplet
  calendarDamaged: le calendrier est endommagé
  event: l’événement {.number} du calendrier {.cause}
  eventTooMany: dépasse la limite de {.max} événements à venir
  eventDuration: a une durée illisible
  eventBackwards: se termine avant de commencer
  eventNoStart: n’a pas de date de début
  eventDate: a une date illisible
  eventRule: se répète selon une règle impossible à suivre ; saisissez ses dates une à une
  suddenlyEmpty: "la liste est soudain vide, alors qu’elle comptait {.stays} ; si c’est exact, lancez : gauvendi-core sync --confirm-empty {.target}"
  noPMSSecret: PMS_SECRET manque, les requêtes ne peuvent donc pas être signées
  badAddress: l’adresse n’est pas une adresse web
  noStays: 'la réponse n’est pas du JSON avec une liste "stays"'
  tooManyStays: la liste compte plus de {.max} séjours
  badStay: le séjour {.number} de la réponse doit avoir une chambre ou un type, et une arrivée avant le départ, au format AAAA-MM-JJ
  strangeRooms: aucune de ses chambres, comme {.example}, n’existe dans l’hôtel
  notStored: "son contenu n’a pas pu être enregistré : {.why}"
  neverRead: aucune lecture n’a encore eu lieu
  unreadForAnHour: aucune lecture depuis plus d’une heure
  cardGone: Stripe n’a plus la carte
  noPayment: la réponse de Stripe ne contient aucun paiement
  noPage: la réponse de Stripe ne contient aucune page de paiement
  needsApproval: la banque du client demande son approbation
  linkMailed: "{.why} ; un lien de paiement lui a donc été envoyé"
  cancelledAtStripe: le paiement a été annulé chez Stripe
  declined: la carte a été refusée ({.reason})
  noLongerDue: le débit a été arrêté, car les frais ou la carte avaient changé
  cardNotFound: "une carte enregistrée ne pourrait pas être retrouvée : {.cause}"
  cardNotDeleted: "une carte enregistrée ne pourrait pas être supprimée : {.cause}"
  feeNotCharged: "des frais ne pourraient pas être débités : {.cause}"
  badStripeKey: Stripe n’accepte pas la clé secrète
  keyNotAllowed: "{.cause} pour cette opération : {.reply}"
  tooSmall: le montant est trop faible pour Stripe
  noStripe: "Stripe est injoignable : {.reply}"
  stripeAnswered: "Stripe a répondu HTTP {.status} : {.reply}"
  wholeAmounts: Stripe n’accepte que des montants entiers en {.currency}, pas {.amount}
  noLinkToPay: "un client ne recevrait pas de lien pour {if .card}enregistrer une carte{else}payer {.amount}{end} : {.cause}"
  pageNotClosed: "une page de paiement peut être créée, mais pas fermée : {.cause}"
  undecided: "le débit est encore en suspens : {.why}"
  bankSilent: la banque n’a pas répondu
  noPayments: Stripe n’est pas connecté
  stripeSilent: Stripe n’a pas encore répondu, et la demande continue
  noPageInTime: Aucune page de paiement n’a pu être créée avant la fin de l’option
  refundFailed: Stripe indique que le remboursement a échoué ou a été annulé.
  notThroughStripe: Le paiement n’est pas passé par Stripe.
  needsDetails: Stripe a besoin d’autres informations du client, comme ses coordonnées bancaires
  lowBalance: le solde de l’hôtel chez Stripe est insuffisant
  pricesTooHigh: les prix sont si élevés qu’une réservation pourrait dépasser {.max}
  otherCurrency: ses prix sont en {.theirs}, et ceux de l’hôtel en {.ours}
  typeLacking: le type de chambre {.type} manque dans son calendrier
  priceTooHigh: le prix du type {.type} le {.day} dépasse {.max}
  noMappedType: aucun des types de chambre associés n’y figure
  tooManyLines: son calendrier donne plus de {.max} lignes de prix et de règles
  noKey: aucune clé ne fonctionne
  settingRefused: "{.cause} : le code d’invitation ou le jeton des réglages a été refusé"
  keyLapsed: "{.cause} : celle qui est enregistrée a expiré ou a été retirée"
  keyDenied: "{.cause} : il manque un droit à celle qui est enregistrée ({.rights})"
  noCredits: le quota d’appels du compte est épuisé pour le moment
  listShifted: la liste n’a cessé de changer pendant la lecture
  listPartial: une partie de la liste manque
  listTooLong: la liste compte plus de {.pages} pages ou {.entries} entrées
  noSuchProperty: la clé ne donne pas accès à l’établissement {.property}
  noSuchBooking: la réservation {.number} n’y existe pas
  tooManyAtOnce: autant de réservations à la fois ne sont pas acceptées
  noInviteCode: "{.cause} : aucun code d’invitation n’a été saisi"
  keyRenewing: la clé est en cours de renouvellement
  keyNotStored: "la clé renouvelée n’a pas encore pu être enregistrée : {.cause}"
  codeRefused: "{.cause} : le code d’invitation a été refusé. Un code ne sert qu’une fois, et pendant 24 heures"
  codeLacks: "{.cause} : il manque {.scopes} au code d’invitation. Créez-en un autre qui l’inclut"
  keyRefused: la clé a été refusée
  garbled: la réponse ne correspond pas à la description de l’API
  switchedOff: aucun appel n’est fait, car BEDS24_BASE_URL vaut off
  bookingIncomplete: il manque à sa réservation {.number} un type de chambre, une date ou un statut connu
  noSuchKind: l’hôtel n’a pas de type de chambre {.kind}
  noSuchType: "{.manager} n’a pas de type de chambre {.type}. Il a : {.choices}"
  typeTwice: le type {.type} est associé à deux des vôtres, et ne peut correspondre qu’à un seul
  noProperty: la clé ne donne accès à aucun établissement. Créez un code d’invitation qui peut lire « properties »
  unlisted: la liste a perdu {.stays}, mais le calendrier ne montre pas ces nuits comme libres
  emptyButTaken: la liste est vide, mais le calendrier montre des chambres occupées ; nos réservations antérieures ne sont donc pas encore envoyées
  unreadForMinutes: aucune lecture depuis plus de 15 minutes
  pricesUnread: ils n’ont pas été lus depuis plus d’une heure
  noPricesYet: il n’y en a pas encore pour {.kinds}
  cancelledThere: annulation enregistrée là-bas
  placeThere: il y figure {.place}
  thereAndHere: "{.there} là-bas, {.here} ici"
  noComingStays: aucun séjour à venir
  staysLeftOut: "non pris en compte : {.stays}"
  comingStays: '{count .stays "comingStay"}'
