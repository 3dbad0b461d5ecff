chat:
  bookingPage: Je ne peux pas ouvrir, modifier ni annuler une réservation déjà effectuée.{with .site} Vous pouvez le faire avec son numéro et votre adresse e-mail sur {.}/{end}
  sorry: Je suis vraiment désolé de l’apprendre.
  cannotPass: Merci, mais je ne peux pas le transmettre depuis ce chat. {.contact}
  noStaff: Il faut pour cela un membre de l’équipe, et je ne peux en appeler aucun dans ce chat. {.contact}
  passedOn: Merci. Je l’ai également transmis à l’équipe.
  handover: Je transmets cette conversation à l’équipe de l’hôtel.{if not .known} Laissez ici votre e-mail ou votre téléphone pour qu’elle puisse vous répondre.{end} {.contact}
  restart: Reprenons depuis le début.
  separate: Ce sera une réservation distincte ; la réservation {.number} reste inchangée.
  dropped: Très bien, j’abandonne cette demande et je n’ai rien réservé.
  noSecond: Votre réservation porte le numéro {.number}, et je n’en ai pas fait de seconde.
  askChange: Rien n’est réservé. Que souhaitez-vous modifier ?
  help: Je peux vous réserver une chambre, ou répondre à vos questions sur l’hôtel et ses environs.
  thanked: Je vous en prie !
  bye: Au revoir, et à bientôt, nous l’espérons.
  switched: Volontiers, en français.
  hello: Bonjour ! {.name} vous souhaite la bienvenue.
  noHurry: Prenez votre temps. Rien n’est encore réservé ni mis en option.
  okay: Très bien.
  whyDetails: L’hôtel a besoin de ces informations pour effectuer la réservation et vous joindre à son sujet.
  unknown: Je ne le sais pas.
  unclear: Je suis désolé, je n’ai pas compris.
  askWish: Que désirez-vous ?
  onlyYes: Je ne réserve que sur un oui clair ; rien n’est donc encore réservé. Pour laisser une demande à l’hôtel, écrivez « note: » suivi de votre message.
  room: "{.name} : pour {.beds} pers.{with .about} {.}{end}{with .list} Équipements : {.}.{end}"
  address: "Vous trouverez {.name} à cette adresse : {.place}."
  bot: Je suis l’assistant automatique de l’hôtel. Vous pouvez demander à parler à quelqu’un à tout moment.
  amenities: "Chaque séjour comprend : {.list}."
  times: L’arrivée se fait à partir de {.in}, et le départ au plus tard à {.out}.
  payLater: "Rien n’est débité lorsque vous réservez ici : vous réglez auprès de l’hôtel."
  measures: "{.name}{with .size} mesure {.}{end}{if and .size .floor} et{end}{with .floor} se trouve à l’étage {.}{end}."
  currency: Tous les prix sont en {.code}.
  amenity: "L’hôtel le propose pour chaque séjour : {.name}."
  nameRoom: Nommez ou choisissez une chambre, et je vous dirai ce qu’elle comprend.
  rateHas: "Oui, la formule {.name} comprend ceci : {.wish}."
  rateLacks: Pas avec la formule {.name}.
  roomHas: "Oui, {.name} en dispose : {.wish}."
  roomLacks: "{.name} n’en dispose pas."
  ratesWith: "Seules ces formules comprennent « {.wish} » : {.list}. Écrivez « avec {.wish} » et je lancerai la recherche."
  noneHas: Aucune chambre ne propose « {.wish} ».
  allHave: Toutes les chambres proposent « {.wish} ».
  roomsWith: "Pour « {.wish} », vous avez le choix entre : {.list}."
  noWeb: Je ne peux pas faire cette recherche pour le moment. {.contact}
  web: "Voici ce que j’ai trouvé sur le web ; l’hôtel ne l’a pas vérifié :"
  sources: "Sources :"
  forYourStay: "Pour votre séjour : {.text}"
  exactWithStay: Dès que vous aurez choisi des dates et une chambre, je vous indiquerai les jours et les montants exacts.
  deposit: Vous réglez {.percent} % du total en ligne à la réservation, par un lien que je vous donne.{if .onSite} Ce qui se règle sur place n’en fait pas partie.{end}
  taxes: Tous les totaux que j’indique s’entendent toutes taxes comprises.
  childRates: "Enfants, hors repas, suppléments et taxes en sus : {.rule}"
  seasons: "Les nuits de chaque saison : {.list}."
  moreRules: Il y en a encore {.n}. Les totaux que j’indique tiennent compte de tout ce qui s’applique.
  openOffers: "J’applique ces offres de moi-même, mais elles ne sont pas toutes cumulables :"
  noOffers: Il n’y a pas d’offre ouverte à tous en ce moment.
  saves: "{.name} ({.amount} d’économie)"
  optionalExtras: "Vous pouvez ajouter, hors taxes en sus :"
  noExtras: Aucun supplément n’est proposé.
  compulsoryExtras: "Ces suppléments sont obligatoires, et compris dans tous les totaux que j’indique :"
  extra: Le supplément « {.name} » peut être ajouté pour {.rule}, hors taxes en sus.
  compulsory: "Le supplément « {.name} » est obligatoire lorsqu’il s’applique, et il est alors compris dans tous les totaux que j’indique : {.rule}."
  tooManyOf: Une chambre peut avoir au plus {.max} × « {.name} » ; je n’ai donc pas retenu ce nombre. {.contact}
  extraGone: Je suis désolé, « {.name} » n’est possible dans aucune chambre libre pour ce séjour ; ce qui suit ne le comprend donc pas.
  extraNotWith: « {.name} » n’est pas possible avec {.room} pour ce séjour.
  askCode: Si vous avez un code promo, écrivez « code » suivi de celui-ci. Je ne peux pas en fournir.
  codeNoted: J’ai noté le code {.code}.
  codeDropped: J’ai retiré le code.
  code:
    unknownCode: L’hôtel ne connaît pas ce code promo. Veuillez en vérifier l’orthographe.
    codeUsedUp: Ce code promo est épuisé ; mes prix n’en tiennent donc pas compte.
    tooManyCodes: Trop de codes promo ont été essayés. Veuillez réessayer dans {.minutes} min, ou continuer sans code.
    codeExpired: Ce code promo a expiré ; il ne donne donc aucune réduction.
    codeNotYet: Ce code promo n’est pas encore valable ; il ne donne donc aucune réduction.
    codeNotForStay: "Votre code promo ne donne ici aucune réduction : il vaut pour d’autres dates, chambres, durées de séjour ou nombres de personnes."
    codeBeaten: Votre code promo est valable, mais ces prix sont déjà au moins aussi avantageux.
  length: Pour une arrivée le {.day}, le séjour {if .short}minimum{else}maximum{end}{with .room} en {.}{end} est de {.nights}.
  wholeWeeks: Pour une arrivée le {.day}, seules des semaines entières sont proposées{with .room} en {.}{end}.
  shortNotice: Il est trop tard pour réserver ici une arrivée le {.day}. {.contact}
  tooFewFor: "{.room} se réserve pour au moins {count .min .who}."
  tooManyFor: '{.room} accueille au plus {count .max .who}{if and (eq .who "adult") (lt .adultAge 18)}, et toute personne de {.adultAge} ans ou plus compte ici comme un adulte{end}.'
  combined: "{.rooms} : {.total}.{with .offers} Offre : {.}.{end}"
  askAges:
    one: Quel âge a l’enfant ? Le prix en dépend.
    other: Quel âge a chaque enfant ? Le prix en dépend.
  doubt:
    unclearParty: Je ne suis pas sûr d’avoir bien compris le nombre de personnes.
    noSuchDate: Je ne trouve pas cette date dans le calendrier.
    wrongWeekday: Cette date ne tombe pas ce jour de la semaine.
    nightsDisagree: Ces dates et ce nombre de nuits ne concordent pas.
    severalDates: Je ne suis pas sûr des dates dont vous parlez.
  past: Le {.day} est déjà passé.
  reversed: Le départ doit être postérieur à l’arrivée.
  tooLong: Je peux réserver au plus {.max} nuits à la fois. {.contact}
  notedParty: "C’est noté : {.party}."
  askNights: Vous arrivez le {.day}. Pour combien de nuits, ou jusqu’à quand ?
  arriveBy: Vous partez le {.day}. Quel jour arrivez-vous ?
  arriveFor: "Pour {.nights} : quel jour arrivez-vous ?"
  askDates: "Quelles sont vos dates d’arrivée et de départ ? Par exemple : « le {.day} pour deux nuits »."
  group: Pour un groupe de cette taille, il faut vous adresser à l’équipe de l’hôtel. {.contact}
  notedStay: "Très bien : {.stay}."
  askAdults: Combien d’adultes accompagnent les enfants ? Il en faut au moins un.
  askParty: Combien d’adultes et d’enfants serez-vous ?
  adultEach: Il faut un adulte par chambre, donc {.n} pour {.n} chambres. Combien d’adultes serez-vous, et dans combien de chambres ?
  askFamily: Sur ces {.n} personnes, combien sont des enfants ?
  askChildren: Combien y aura-t-il d’enfants ?
  moreAges: Pour l’instant, j’ai noté {.party}. Quel âge ont les autres ?
  overBudget: Ce n’est pas possible pour {.total} au total.
  noneInBudget: Je n’ai rien pour {.total} au total ou moins. Voici ce qui s’en approche le plus.
  roomsGone: Ces chambres ne sont pas disponibles pour ce séjour.
  unmet: Je suis désolé, aucune chambre ne propose {.list} ; ce qui suit est donc sans « {.wish} ». {.contact}
  notSoldAs: Pour ce séjour, la formule {.rate} n’est pas proposée en {.room}.
  noSuchRoom: Je n’ai pas de chambre de ce type pour ce séjour.
  tooSmall: '{.name} n’accueille que {.beds} pers.'
  lacks: "{.name} ne propose pas ceci : {.list}."
  roomGone: "{.name} n’est pas disponible à ces dates."
  listed: "{.room} : {.total}. Pour {.beds} pers.{with .has} Avec {.}.{else with .features} {.}.{end}{with .lacks} Sans {.}.{end}{with .offers} Offre : {.}.{end}"
  option: Choix {.n}
  split: Aucune chambre libre ne peut vous accueillir tous, mais plusieurs ensemble le peuvent.
  offers: "Pour {.party}, {.stay}, je vous propose (totaux toutes taxes comprises) :"
  askThis: Cela vous convient-il ?
  askRoom: Quelle chambre souhaitez-vous ?
  tooMany: Je suis désolé, je n’ai pas de chambres pouvant accueillir {.party} avec un adulte dans chacune. {.contact}
  noMatch: Je suis désolé, aucune chambre ne réunit tout ce dont vous avez besoin. {.contact}
  notYet: Le séjour {.stay} n’est pas encore en vente.
  closed: Je suis désolé, l’hôtel ne propose pas le séjour {.stay}.
  soldOut: Je suis désolé, aucune chambre pour {.party} n’est libre {.stay}.
  askOther: Souhaitez-vous essayer d’autres dates, ou un autre nombre de personnes ?
  span: du {.from} au {.to}
  priceFrom: "{.dates}, à partir de {.total} au total"
  otherDates: "Ces dates seraient possibles :"
  askWhich: Lesquelles préférez-vous ? Vous pouvez aussi m’en proposer d’autres.
  kind: • {.name}, pour {.beds} pers.
  example: "Les prix dépendent des dates et du nombre de personnes. Pour {.party}, {.stay}, toutes taxes comprises :"
  unpriced: Une chambre sans prix n’est pas disponible pour ce séjour.
  without: Veuillez noter que cette chambre est sans {.list}.
  newPrice: Le prix a changé depuis que je vous l’ai indiqué.
  askTotal: Le prix de {.total} vous convient-il ?
  askPrice: Ce prix vous convient-il ?
  quote: "{.room} pour {.party}, {.stay} : {.total} au total, toutes taxes comprises."
  average: Soit en moyenne {.price} par nuit.
  alsoSold: "Autres formules : {.list}."
  includes: "Comprend : {.list}."
  ageAssumed: Un enfant dont j’ignore l’âge est compté comme ayant {.age} ans ; les âges exacts peuvent faire baisser le prix.
  wrong:
    name: Ce nom
    email: Cette adresse e-mail
    phone: Ce numéro de téléphone
    phone2: Ce second numéro de téléphone
    document: Ce numéro de pièce d’identité
    gender: Cette indication de sexe
  needed:
    nombre: votre prénom
    primerApellido: votre nom
    correo: votre adresse e-mail
    telefono1: votre numéro de téléphone
    numeroDocumento: votre numéro de carte d’identité ou de passeport
    genero: votre sexe (M, F ou X)
  noCards: Veuillez ne pas envoyer de numéro de carte ici. Je l’ai supprimé.
  invalid: "{.field} ne semble pas valide."
  askDetails: Pour effectuer la réservation, il me faut {.list}.
  askRest: Il me faut encore {.list}.
  guest: "• Client : {.who}{with .document}, pièce d’identité {.}{end}{with .note}\n• Note : {.}{end}"
  payNow: "Réglez {.due} d’ici là, sinon l’option expirera{with .link} : {.}{else}. Le lien de paiement n’est pas encore prêt : dans une minute, ouvrez votre réservation avec son numéro et votre e-mail sur {.site}/ et contactez l’hôtel s’il n’y figure pas.{end}"
  cannotPay: L’hôtel ne peut pas accepter ce paiement en ligne ; il n’y a donc pas de lien de paiement. Pour conserver la chambre, contactez l’hôtel d’ici là. {.contact}
  review: "Veuillez vérifier votre réservation :"
  askToBook: Dois-je réserver pour {.total}, avec obligation de paiement ? Répondez par oui ou par non.
  dates: "• Dates : {.stay}"
  roomLine: "• Chambre : {.room}, pour {.party}."
  total: "• Total : {.total}, toutes taxes comprises"
  thenLink: Vous devrez ensuite ouvrir un lien envoyé à votre adresse e-mail.
  thenSaveCard: Vous devrez ensuite enregistrer une carte en ligne. Rien n’est débité maintenant.
  thenTransfer: Vous devrez ensuite suivre un lien reçu par e-mail, et régler {.due} par virement bancaire.
  saveCardNow: "Enregistrez une carte d’ici là, sinon l’option expirera. Rien n’est débité maintenant{with .link} : {.}{else}. Le lien n’est pas encore prêt : dans une minute, ouvrez votre réservation avec son numéro et votre e-mail sur {.site}/ et contactez l’hôtel s’il n’y figure pas.{end}"
  transferNow: D’ici là, ouvrez le lien que nous avons envoyé à {.email} et appuyez sur le bouton de la page. La chambre vous sera ainsi gardée en attendant votre virement de {.due} ; les coordonnées bancaires figurent dans l’e-mail.
  depositByTransfer: Pour réserver, vous réglez {.percent} % du total par virement bancaire.
  cardSaved: Pour réserver, vous enregistrez une carte. Rien n’est alors débité ; seuls des frais d’annulation ou de non-présentation pourront l’être.
  thenPay: Vous devrez ensuite régler {.due} en ligne.
  outdated: La réservation a changé depuis le récapitulatif auquel vous avez répondu ; je ne l’ai donc pas encore effectuée.
  needYes: "Rien n’est encore réservé : il me faut pour cela un oui clair."
  newTerms: Les conditions ont changé depuis ce récapitulatif ; je n’ai donc pas encore réservé.
  interrupted: Votre précédente confirmation a été interrompue, et rien n’a été réservé.
  tooLate: Votre oui a précédé ce message ; la réservation est donc telle que vous l’avez confirmée.
  number: "• Numéro de réservation : {.number}"
  confirmed: ✅ Votre réservation est confirmée.
  mailed: Un e-mail est en cours d’envoi à {.email}.
  keepNumber: "Conservez ce numéro : avec votre e-mail, il permet d’ouvrir la réservation. L’arrivée se fait à partir de {.time}.{with .link}\nVotre réservation : {.}{end}"
  lapsed: La réservation {.number} a bien été effectuée, mais elle n’est plus valable. {.contact}
  held: Votre chambre est en option jusqu’au {.time}. Il reste une étape.
  checkingRoom: Votre chambre est en option, mais pas encore confirmée. Nous vérifions qu’elle ne vient pas d’être vendue ailleurs ; vous n’avez rien à payer en attendant.
  outcomeFollows: "{if .mailed}Nous enverrons la réponse à {.email}{else}Consultez de nouveau la réservation pour connaître la réponse{end}, au plus tard le {.time}."
  openLink: D’ici là, ouvrez le lien que nous envoyons à {.email}, sinon l’option expirera.
  repriced: Le prix vient de passer de {.old} à {.new} ; je n’ai donc pas réservé.
  taken: Je suis désolé, cette chambre vient d’être prise ; je n’ai donc pas réservé.
  throttled: "Rien n’a été réservé : il y a eu trop de réservations en peu de temps. Veuillez réessayer dans {.wait} min. {.contact}"
  signIn: Cet hôtel n’accepte que les réservations de clients connectés, ce que ce chat ne permet pas. Rien n’a été réservé. {.contact}
  offline: L’hôtel ne peut pas prendre de réservation en ligne pour le moment. Rien n’a été réservé. {.contact}
  refused: Je suis désolé, ce séjour ne peut plus être réservé tel quel.
  inEnglish: French
  contact: "{if or .phone .email}Vous pouvez joindre l’hôtel {with .phone}au {.}{end}{if and .phone .email} ou {end}{with .email}à l’adresse {.}{end}.{else}Veuillez contacter la réception de l’hôtel.{end}"
  danger: Appelez immédiatement le numéro d’urgence local, puis la réception{with .phone} au {.}{end}. N’attendez pas de réponse dans ce chat.
  remark: Merci de me l’avoir dit.{if .underWay} Je n’ai rien modifié.{end}
  offerIfAmiss: Si quelque chose ne va pas, je peux vous mettre en relation avec quelqu’un.
  offerPerson: Si je ne vous comprends pas, je peux vous mettre en relation avec quelqu’un.
  faq: "À la question « {.question} », l’hôtel répond : {.answer}"
  partly: "Je n’ai pas réponse à tout. Voici ce que je sais :"
  offerToAsk: Je peux transmettre votre question à l’hôtel si vous écrivez « Demander à l’hôtel ».
  askEmail: À quelle adresse e-mail l’hôtel doit-il envoyer sa réponse ?
  asked: "J’ai demandé à l’hôtel : « {.question} » La réponse sera envoyée à {.email}."
  changed: J’ai modifié {.list}.
  askToChange: Je n’ai encore rien modifié. Dois-je modifier {.list} ?
  keptAsItWas: Très bien, rien ne change.
  appliedOnce: Je viens de le faire, et je ne l’ai pas fait deux fois. Pour une autre modification, indiquez-moi les nouvelles dates ou le nouveau nombre.
  change:
    dates: les dates (« {.to} » au lieu de « {.from} »)
    arrival: l’arrivée (le {.to} au lieu du {.from})
    party: les voyageurs ({.from} → {.to})
    room: la chambre ({.from} → {.to})
    package: la formule ({.from} → {.to})
    extra: les suppléments ({.from} → {.to})
    name: le nom ({.from} → {.to})
    email: l’e-mail ({.from} → {.to})
    phone: le téléphone ({.from} → {.to})
  requestKept: "L’hôtel recevra cette demande avec la réservation, sans que je puisse la garantir : « {.request} »"
  requestsFull: Une réservation peut contenir {.max} caractères de demandes ; je n’ai donc pas pu conserver celle-ci. {.contact}
  askToAdd: Dois-je ajouter la demande « {.request} » à {if .number}la réservation {.number}{else}votre réservation{end} ?
  notAdded: Je n’ai pas pu l’ajouter à la réservation. {.contact}
  allTooSmall: "Ces chambres sont trop petites pour vous : {.list}. Aucune n’accueille plus de {.beds} pers."
  kindPriced: "{.kind} : {.total}"
  button:
    ask: Demander à l’hôtel
    person: Parler à quelqu’un
    change: Oui
    keep: Non
    add: Oui, volontiers
    book: Réserver une chambre
    rooms: Voir les chambres
    eat: Où manger ?
    resume: Reprendre la réservation
    restart: Recommencer
    new: Nouvelle réservation
    dates: Modifier les dates
    guests: Modifier les voyageurs
    room: Changer de chambre
    details: Modifier mes coordonnées
    forget: Abandonner
    tonight: Ce soir
    tomorrow: Demain
    weekend: Ce week-end
    agree: Oui, d’accord
    yes: Réserver avec obligation de paiement
    no: Non
    retry: Réessayer

nearby:
  meters: à {.meters} m de l’hôtel
  kilometers: à {.whole},{.tenths} km de l’hôtel
  alwaysOpen: ouvert 24 h/24
  openUntil: ouvert actuellement, jusqu’à {.time}
  closed: fermé
  closedUntil: fermé actuellement, ouvre {.weekday} à {.time}
  recommended: "À proximité, l’hôtel recommande :"
  phone: "Téléphone : {.phone}"
  map: "Plan : {.url}"
  openThen: Ce lieu est ouvert à l’heure demandée.
  closedThen: Ce lieu est fermé à l’heure demandée.
  noHours: Le guide n’indique pas ses horaires.
  noGuide: L’hôtel n’a pas de guide des environs.
  notCovered: Le guide de l’hôtel ne recense que des lieux proches de l’hôtel.
  notInGuide: Le guide de l’hôtel ne recense rien de ce genre.
  noSuchName: Le guide de l’hôtel ne recense aucun lieu de ce nom.
  outsideArea: "Le guide de l’hôtel n’en recense pas dans ce secteur. Voici les plus proches :"
  offRoute: "Je ne connais pas cet itinéraire. Près de l’hôtel, son guide propose :"
  instead: "Rien ne correspond tout à fait dans le guide de l’hôtel. En laissant de côté {.wishes}, il propose :"
  advice: Rien ne correspond tout à fait dans le guide. En laissant de côté {.wishes}, il y a des lieux à proposer.
  wish:
    rating: la note
    price: le prix
    distance: la distance
    hours: les horaires
    with: « {.name} »
    without: « sans {.name} »
