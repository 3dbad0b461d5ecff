file:
  onLine: "{with .line} à la ligne {.}{end}"
  didYouMean: Vouliez-vous dire {quote 200 .meant} ?
  listedUnder: Cette entrée doit figurer sous {quote 200 .section}
  keysHere: "Clés possibles ici : {join .keys}"
  chooseFrom: "Choisissez parmi : {join .choices}"
  chooseUnit: 'Choisissez parmi : {join .choices}, ou un bloc comme "3 nights"'
  andMore: et {.count} de plus
  alreadyUsed: '{quote 200 .name} ({.what}) sert déjà ailleurs{say "file.onLine" .}'
  collides: '{quote 200 .name} ({.what}) se confond avec {quote 200 .other}{say "file.onLine" .} : les majuscules ou les séparateurs ne suffisent pas à les distinguer'
  unknownName: "{quote 200 .name} ({.what}) n’existe pas. {.advice}"
  listedTwice: "{quote 200 .name} figure deux fois"
  notAList: 'il faut ici une liste : commencez chaque entrée par "- "'
  tooManyEntries: "{.count} entrées, c’est trop : la limite est de {.most}"
  emptyEntry: une entrée est vide
  notPairs: 'il faut ici des paires "clé: valeur", avec des clés comme {join .keys}'
  keyTwice: '{quote 200 .name} figure deux fois et a déjà une valeur{say "file.onLine" .}'
  commaAdvice: une virgule entre {"{ }"} commence une autre clé. Écrivez les nombres comme 1200.50 et mettez entre guillemets les textes à virgule
  insteadOfMaxNights: "Écrivez nights: 1-3 pour les séjours de 3 nuits au plus, et nightOfStay: 1-3 pour les 3 premières nuits de tout séjour"
  insteadOfPromoCode: Seule une offre (offers) peut demander un code
  insteadOfCode: Le code que donnent les clients est le promoCode d’une offre (offers)
  unknownKey: clé inconnue {quote 50 .name}. {.advice}
  missing: il manque {quote 200 .key}
  onlyOne: indiquez {.first} ou {.second}, pas les deux
  oneNeeded: "il faut l’une de ces indications : {join .keys}"
  currencyOfKept: "la devise passe de {.from} à {.to}, mais des prix en {.from} sont enregistrés ici : {join .sections}. Modifiez-les en même temps, avec Claude ou dans le fichier de l’hôtel"
  notSingle: 'il faut ici une seule valeur, pas une liste ni des clés. Mettez entre guillemets les textes contenant ": " ou des crochets'
  tooLong: le texte dépasse {.most} caractères
  controlCharacter: le texte contient un caractère de contrôle invisible
  emptyAnswer: ce champ ne peut pas être vide. Si vous ne proposez pas ce qui est demandé, dites-le
  empty: ce champ ne peut pas être vide
  badID: '{quote 200 .given} ne peut servir d’identifiant ni de code : commencez par une lettre ou un chiffre et n’utilisez que ceux-ci, "_", "-" et "."'
  notAChoice: "{quote 200 .given} n’est pas possible ici. {.advice}"
  notAFlag: "{quote 50 .given} doit être true ou false"
  notAWebAddress: il faut une adresse web qui commence par https:// et ne contient pas d’espace
  ambiguousDate: "{.given} peut être le {.first} ou le {.second}. Écrivez année-mois-jour"
  notADate: "{quote 50 .given} n’est pas une date entre {.least} et {.most}. Écrivez année-mois-jour, comme 2027-07-31"
  notAnInstant: "{quote 50 .given} n’est pas un instant entre {.least} et {.most}. Écrivez-le comme 2027-03-01 09:00, à l’heure de l’hôtel"
  notATimeOfDay: '{quote 50 .given} n’est pas une heure. Écrivez-la comme "15:00"'
  notAWeekday: "{quote 200 .given} n’est pas un jour de la semaine. Nommez chacun d’eux : [mon, tue, wed, thu, fri, sat, sun]"
  percentForNumber: "{quote 50 .given} est un pourcentage, mais il faut ici un nombre. Pour une part du prix, utilisez percent"
  notANumber: "{quote 50 .given} n’est pas un nombre simple. Écrivez-le comme 1200 ou 12.50, sans virgule, espace ni symbole monétaire"
  notWhole: "{.given} doit être un nombre entier de {.least} à {.most}"
  outOfRange: "{.given} doit être compris entre {.least} et {.most}"
  negative: "{.given} est négatif, ce qu’un prix ne peut pas être"
  maybeThousands: "{.given} a plus de décimales que {.currency}, qui en a {.decimals}. S’il s’agit de milliers, écrivez {.meant}"
  tooFine: "{.given} a plus de décimales que {.currency}, qui en a {.decimals}"
  tooLarge: "{.given} est trop élevé : la limite est de {.most}"
  emptyPrices: 'la table des prix est vide. Écrivez-la comme {"{ 1: 110, 2: 160 }"}'
  noPriceFor: '{printf "%.50s" .adults} n’a pas de prix : {.advice}'
  notAdults: '{quote 50 .given} n’est pas un nombre d’adultes de 1 à {.most}. Écrivez la table comme {"{ 1: 110, 2: 160 }"}'
  priceTwice: le prix pour {.adults} figure deux fois
  percentOutOfRange: "{.given} doit être compris entre {.least} et {.most} pour cent"
  badModifier: "{.given} doit être supérieur à 0 et au plus égal à 10. Il multiplie le prix de la chambre : 1.15 ajoute 15 %, 0.9 retire 10 %"
  tooManyDecimals: "{.given} a plus de {.decimals} décimales"
  hiddenAddress: cette adresse masquée n’est pas enregistrée ici. Indiquez l’adresse elle-même
  tinyOffer: cela ne retire que {.percent} %. Pour un dixième, écrivez 10
  bothLengths: un séjour de {count .nights "night"} relève de cette règle et d’une autre{say "file.onLine" .}. Si une seule doit valoir, donnez-leur des durées distinctes, comme 1-3 et 4-6
  sharedLength: un séjour de {.nights} nuits relève aussi d’une autre règle{say "file.onLine" .}, dont il prend le prix
  childrenPayMore: ces enfants paient {.percent} % du prix d’un adulte. Une réduction prend un signe moins, comme -50
  childOnTop: "les prix valent pour la chambre : ceci s’y ajoute, et un adulte avec un enfant peut payer plus que deux adultes. Si le prix vaut pour deux, n’appliquez la règle qu’à partir de la troisième personne (place: 3+)"
  sharedAge: l’âge {.age} relève aussi d’une règle suivante{say "file.onLine" .}, qui l’emporte. Si ce n’est pas voulu, faites-la commencer un an plus tard
  night: '{with .period}{if .Yearly}{date "yearly" .To}{else}{date "long" .To}{end}{end}'
  sharedNight: 'le {.night} relève aussi d’une autre règle{say "file.onLine" .} : c’est la dernière nuit de l’une et la première de l’autre. Si la date de fin de votre tarif est le jour du départ, terminez cette règle un jour plus tôt'
  guestsOverruled: cette règle ne s’applique jamais, car une suivante{say "file.onLine" .} couvre les mêmes personnes et l’emporte. Placez l’exception en dernier
  neverMatches: "cette règle ne peut jamais s’appliquer : {.why}"
  priceWithoutRoom: "ce prix ne s’applique jamais : il ne nomme aucune chambre, et chacune a son propre prix, qui l’emporte. Indiquez les chambres"
  priceOverruled: ce prix ne s’applique jamais, car un suivant{say "file.onLine" .} couvre les mêmes nuits et l’emporte. Placez l’exception en dernier
  minimumAboveLongest: "aucun séjour n’est possible : le minimum est de {.least}, et le séjour maximal de l’hôtel de {.most}"
  lengthsClash: 'là où cette règle en rencontre une autre{say "file.onLine" .}, aucun séjour n’est possible : le minimum de l’une dépasse le maximum de l’autre'
  minimumIdle: 'ce minimum ne change rien, car celui de {.least}{say "file.onLine" .} vaut aussi. Pour l’abaisser, cette règle doit le remplacer (replaces: true)'
  usesDiffer: le code {.code} a un autre nombre d’utilisations dans une autre offre{say "file.onLine" .}. Elles sont comptées ensemble pour toutes ses offres
  noDeposit: aucun acompte n’est demandé, le résultat serait donc nul
  notRefundable: "la formule {.package} n’est pas remboursable : l’annulation coûte le total. Changez cela ou retirez les conditions d’annulation de cette règle"
  clauseOverruled: '{.key} ne s’applique jamais dans cette règle, car une suivante{say "file.onLine" .} couvre les mêmes séjours et l’emporte. Placez l’exception en dernier'
  tooManyAmountsOff: "trop de règles retirent un montant : la limite est de {.most}"
  overdraft: "un prix pourrait devenir négatif : ceci retire plus que {.price}"
  endsBeforeStart: le {.to} précède la première date, le {.from}
  firstNightAlone: firstNight va avec un prix (rates) à la semaine ou pour un autre bloc de nuits
  notARange: "{quote 50 .given} n’est ni un nombre ni une plage. Écrivez 2 pour exactement deux, 1-3, ou 4+ pour quatre et plus"
  backwards: "{.given} est à l’envers. Écrivez d’abord le plus petit nombre"
  adultAges: "les clients ne donnent que l’âge des enfants, jusqu’à {.oldest} ans : on ne peut donc pas distinguer {.given}. Pour les adultes, écrivez {.adult}+"
  tooManySeasonDates: "les règles nomment trop de saisons : comptées une fois par règle, leurs dates dépassent la limite de {.most}"
  seasonsShareNight: 'le {.night} est à la fois dans {.season} et dans {.other}{say "file.onLine" .} : c’est la dernière nuit de l’une et la première de l’autre. Si la date de fin de votre tarif est le jour du départ, terminez cette saison un jour plus tôt'
  oneYear: donnez une année aux deux dates de {quote 200 .given}, ou à aucune si la saison revient chaque année
  beforeFirstNight: le {.to} précède la première nuit, le {.from}
  overTheTotal: avec les paiements précédents, cela fait {.percent} % du total
  noTerms: "cette règle ne fixe aucune condition. Ajoutez-en une : {join .keys}"
  timeWithoutDay: 'une heure va avec un jour, comme dans after: 1 day, at: "18:00"'
  stepsOutOfOrder: ce palier ne vient pas après le précédent. Classez les paliers du plus tôt au plus tard, chacun avec son délai
  feeFalls: ces frais sont inférieurs aux précédents, mais ils ne peuvent pas baisser à l’approche de l’arrivée
  notASum: 'écrivez-le comme 50%, {"{ nights: 1 }"} ou {"{ amount: 30 }"}'
  needsAmount: ceci va avec un montant (amount)
  totalAlone: total et deposit s’emploient seuls, car ils englobent les autres parts
  notADeadline: '{quote 200 .given} n’est pas un délai. Écrivez le temps avant l’arrivée, comme "7 days", "2 weeks" ou "1 month" ; ou bien "arrival" ou "3 days after booking"'
  wholeDays: "ceci se compte en jours entiers : indiquez des jours, des semaines ou des mois"
  noProfile: cette section manque. Elle donne le nom, le fuseau horaire et la devise de l’hôtel
  adultAmongChildren: "{.age} tombe dans les tranches d’âge des enfants, qui vont jusqu’à {.oldest}"
  noBankDetails: les clients doivent savoir où envoyer le virement. Ajoutez les coordonnées bancaires de l’hôtel (bankDetails)
  bandCovered: aucun enfant n’aurait ce prix, car une tranche précédente va jusqu’à l’âge de {.oldest}. Commencez par les plus jeunes
  notAFee: 'écrivez les frais comme {"{ nights: 1 }"} ou {"{ percent: 50 }"}'
  notADeposit: 'écrivez l’acompte comme une part du total : {"{ percent: 30 }"}'
  unknownZone: fuseau horaire inconnu {quote 200 .given}. Indiquez la région et la ville, comme Europe/Paris ou America/Toronto
  unknownCurrency: devise inconnue {quote 200 .given}. Utilisez son code à trois lettres, comme EUR ou CHF
  unknownLanguage: langue inconnue {quote 50 .given}. Utilisez son code, comme fr ou en
  unknownCountry: pays inconnu {quote 200 .given}. Utilisez son code à deux lettres, comme FR ou BE
  notAnEmail: "{quote 200 .given} n’est pas une adresse e-mail comme contact@hotel.example"
  feedTwice: ce calendrier figure déjà pour {.subject}{say "file.onLine" .}
  proRataAlone: ceci va avec un prix à la semaine ou pour un autre bloc, dont chaque nuit compte selon sa date
  onlyAmountsPick: ici, seul un montant par personne peut viser certains clients. Ce que paie un enfant ou une personne en plus va sous guests
  priceIsTheRooms: "un prix est toujours celui de la chambre. Écrivez les repas comme un montant, avec part: board"
  percentNamesParts: un pourcentage n’a pas d’unité ; indiquez avec of ce qu’il modifie
  amountHasOnePart: "un montant va à une seule part : écrivez part: room ou part: board"
  amountByNight: ici, un montant vaut par nuit ou par personne et par nuit. Ce qui se paie une fois ou à la semaine est un supplément obligatoire, et ce qui se déduit, une offre
  priceReplacesShare: un prix remplace la part du client dans la chambre. Pour les repas d’un enfant, donnez des âges à un montant sous rates
  shareNeedsSign: "écrivez une part avec son signe, comme pays: 70%, ou un montant comme price"
  percentHasNoUnit: un pourcentage n’a pas d’unité
  bedlessAdults: "seuls les enfants peuvent ne pas occuper de lit ou ne pas compter : indiquez leur âge, comme 0-2"
  bedByAgeAlone: qui occupe un lit ou compte ne dépend que de l’âge. Faites-en une règle à part, avant celle-ci
  forWhom: "indiquez à qui s’applique cette règle : selon l’âge, ou le rang parmi les personnes ou les enfants"
  usesNeedCode: "les utilisations comptent les réservations faites avec un code : indiquez-en un"
  needsStay: "ceci va avec stay, comme dans stay: 4, pay: 3"
  offerHasNoUnit: seuls un montant ou un prix ont une unité
  nothingOff: cette offre ne retire rien
  noPartyFits: "personne ne pourrait réserver : la chambre en accueille {.most} au plus"
  limitsCross: "{.most} est inférieur au minimum de {.least} ({.key}) : personne ne pourrait réserver"
  lengthsCross: "{.most} est inférieur au séjour minimum de {.least} : aucun séjour ne serait possible"
  noWholeWeek: "{.most} ne permet aucune semaine entière : aucun séjour ne serait possible"
  replacesNothing: indiquez le séjour minimum qui remplace le précédent
  restrictsNothing: "cette règle ne restreint rien. Ajoutez l’un de ces éléments : {join .keys}"
  alwaysEssential: un équipement d’accessibilité est toujours indispensable
  emptyList: cette liste ne peut pas être vide
  noRooms: cette section manque. Ajoutez au moins une chambre
  tooManyRooms: "{.count} chambres, c’est trop : la limite est de {.most}"
  sizeNeedsUnit: indiquez la surface avec son unité, comme 28 m²
  notARoomNumber: '{quote 200 .given} ne peut pas être un numéro de chambre. Pour plusieurs, écrivez numbers: ["101", "102"], avec des guillemets droits'
  badPicture: "image {quote 200 .given} : {.cause}"
  percentAndPrice: indiquez un pourcentage ou un prix, pas les deux
  topUpAlone: topUpTo est un montant pour le séjour et tient lieu de prix
  needsPercent: ceci va avec un pourcentage (percent)
  percentsWithoutPrice: il n’y a aucun prix auquel appliquer ces pourcentages
  onlyByPerson: "ceci vise certains clients : le prix doit donc être par personne, ou par personne et par nuit"
  topUpOptional: aucun client ne choisirait ceci. Rendez-le obligatoire
  compulsoryNotChosen: "un supplément obligatoire ne se choisit pas : il n’a pas de quantité et n’exige aucun équipement. Limitez-le à des types de chambre"
  hasItsUnit: "{.key} a déjà son unité"
  includedOnSite: une taxe comprise dans les prix se paie avec eux, pas sur place
  includedHasNoUnit: un pourcentage compris dans les prix n’a pas d’unité
  exemptionByPerson: ceci ne va qu’avec une taxe par personne, et à la place des âges (ages)
  maxNightsByNight: ceci ne va qu’avec un pourcentage ou un montant par nuit, et à la place de nightOfStay
  onlyAName: il faut ici le texte lui-même. L’adresse d’une page va dans le champ du lien ({.page}Url)
  passwordInLink: "les clients voient cette adresse : elle ne peut contenir ni identifiant ni mot de passe"
  notAColour: '{quote 200 .given} n’est pas une couleur. Écrivez son code hexadécimal, comme "#1a6b54"'
  answeredTwice: cette question a déjà une réponse{say "file.onLine" .}
  soldAndNotSold: le type de chambre {.id} figure comme vendu et comme non vendu ici. Retirez-le de l’une des deux listes
  noRoomTypes: 'donnez à chaque type de chambre qui y est vendu son numéro, comme {"{ double: 5001, suite: 5002 }"}'
  noRoomType: le numéro de son type de chambre manque
  givenTwice: "{quote 200 .name} figure deux fois"
  roomTypeShared: le type de chambre {.id} est déjà celui de {quote 200 .other}. Chaque type doit avoir le sien
  onlyOneDocument: indiquez le lien ({.page}Url) ou le texte, pas les deux
  noLanguage: 'aucune langue n’est indiquée. Écrivez un texte simple, ou un par langue : {"{ fr: Chambre double, en: Double }"}'
  tooManyLanguages: "{.count} langues, c’est trop : la limite est de {.most}"
  falseForNorwegian: '"false" n’est pas une langue. Certains programmes transforment ainsi le no du norvégien : écrivez "no" entre guillemets'
  notALanguage: 'langue inconnue {quote 50 .given}. Utilisez son code, comme fr ou en. S’il s’agit d’un seul texte contenant ": ", mettez-le entre guillemets'
  listsDiffer: le nombre d’entrées est ici de {.count}, et de {.first} dans la première langue. Donnez les mêmes, dans le même ordre
  translatedOtherwise: '{quote 50 .text} est déjà traduit ailleurs{say "file.onLine" .} par {quote 50 .earlier} ({.language}). Donnez aux deux la même traduction, ou des noms différents'
  noTextHere: l’hôtel n’a pas de texte ici. Indiquez un champ que liste get_translations
  translationsRemoved: "ses traductions ({join .languages}) sont supprimées : tous les clients liront ce seul texte"
  otherAccount: le texte en {.language} contient d’autres numéros, et ses lecteurs risquent de payer sur un autre compte. Vérifiez chaque chiffre
  translationsStale: ce texte change, mais pas ses traductions ({join .languages})
  subject: "{if .kind}le type {.kind}{else}la chambre {.room}{end}"

  noun:
    roomId: identifiant de type de chambre
    roomNumber: numéro de chambre
    kind: type de chambre
    feature: équipement
    featureCode: code d’équipement
    featureId: identifiant d’équipement
    packageId: identifiant de formule
    packageCode: code de formule
    season: saison
    extraCode: code de supplément
    code: code
    optionalExtra: supplément au choix

  never:
    dates: aucune de ses dates ne tombe sur ses jours et dans ses saisons
    longerThanSold: elle demande un séjour de {.nights} nuits, et le séjour maximal de l’hôtel est de {.most}
    longerThanItself: elle demande un séjour de {.nights} nuits, mais ne vaut que jusqu’à {.most}
    sold: aucune de ses chambres n’est vendue dans sa formule
    bookedFor: elle demande {.guests} personnes, et une chambre se réserve pour {.most} au plus
    sleeps: elle demande {.guests} personnes, et ses chambres en accueillent {.most} au plus
    moreAdults: elle demande plus d’adultes que de personnes
    bookedBackwards: sa période de réservation finit avant de commencer
    overBeforeBooked: sa dernière nuit est passée avant qu’on puisse la réserver
    beyondHorizon: l’hôtel ne prend les réservations que {.days} jours à l’avance

  beaten:
    board: tout montant de la pension pour les mêmes nuits et personnes
    room: le prix de {.room}
    rate: le prix d’une autre règle{say "file.onLine" .}
    baseRate: le prix de base de l’hôtel

  picture:
    notStoredOrWeb: une image doit être ici une adresse https:// ou une image enregistrée
    notStored: cette image n’est pas enregistrée. Ajoutez-la de nouveau
    damaged: l’image est endommagée ou incomplète. Enregistrez-la de nouveau en JPEG
    fileTooLarge: le fichier dépasse {.megabytes} Mo
    unknownFormat: ce n’est pas une image JPEG, PNG, WebP, GIF ou SVG. Enregistrez-la en JPEG
    svgTooLarge: un SVG ne peut dépasser {.kilobytes} Ko. Enregistrez-le en PNG
    svgDamaged: le SVG est endommagé. Enregistrez-le en PNG
    svgRefused: un SVG ne peut contenir que des formes et du texte, et celui-ci contient {quote 50 .found}. Enregistrez-le en PNG
    tooManyPixels: "{.width} × {.height} pixels, c’est trop : la limite est de {.millions} millions"
    strip: "{.width} × {.height} pixels font une bande trop longue : un côté peut en compter {.most}"
    tooHeavy: ouvrir {.width} × {.height} pixels prendrait {.megabytes} Mo, bien plus qu’une photo de ce poids. Enregistrez-la en plus petit
    tooManyPasses: ce JPEG s’affiche en {.passes} passes, et la limite est de {.most}. Enregistrez-le en JPEG ordinaire

  import:
    erases: dans l’heure, les données des clients de {count .bookings "booking"} avec un départ jusqu’au {.day} seront effacées définitivement
    currencyInUse: 'la devise ne peut pas passer de {.from} à {.to} : il y a déjà {count .bookings "booking"} en {.from}. Une autre devise demande une nouvelle base de données'
    bookingsHarmed: "des réservations à venir perdraient leur chambre. Laissez ces chambres telles quelles, ou déplacez ou annulez d’abord les réservations :{range .harms}\n  {.}{end}"
    harm: "{.harm}{range .bookings}\n    {.}{end}"
    harmed: "{.number}, {.stay}"
    roomMoves: la chambre {.room} passerait de {.from} à {.to}
    kindRemoved: "{.kind} disparaîtrait"
    roomRemoved: la chambre {.room} ({.kind}) serait supprimée
    shrinks: la capacité de {.kind} passerait de {.from} à {.to}, trop peu pour ces clients
    takenRoomsRemoved: "des chambres bloquées ou occupées sur d’autres canaux seraient supprimées. Gardez-les, ou renumérotez une seule chambre par type à la fois. Pour en supprimer une, levez d’abord ses blocages, déplacez ces clients, retirez ses calendriers et attendez la prochaine synchronisation :{range .lost}\n  {.}{end}"
    blocked: la chambre {.room} est bloquée par le personnel, {.stay}
    taken: la chambre {.room} est occupée sur {.channel}, {.stay}
    unseated: une chambre du type {.kind} est occupée sur {.channel}, {.stay}, et il n’en resterait aucune autre
    renumbered: La chambre {.from} devient la chambre {.to}, avec ses blocages, ses séjours d’autres canaux et l’adresse de son calendrier.
    feedMoved: "Attention : les séjours de {.channel} passent de la chambre {.from} à la chambre {.to}, mais pas les réservations ni les blocages du personnel. Donnez à {.channel} le calendrier de la chambre {.to}, sinon des nuits occupées y seront vendues."
    pricesUnread: "{.kind} ne sera en vente qu’une fois ses prix lus dans le channel manager, ce qui se fait juste après l’enregistrement."
    noPrice: "{.kind} n’a pas de prix et n’est donc pas en vente. Donnez-lui un prix habituel ou un prix de saison."
    noPackage: "{.kind} ne convient à aucune formule et n’est donc pas en vente. Ajoutez une formule sans condition."
    staffOverdraft: le changement de prix {.id} du personnel retire plus que ne coûtent désormais certaines nuits, qui seraient gratuites. Supprimez-le à la réception.
    overbooked: "Attention : la réservation {.number} est en surréservation et ne peut être ni modifiée ni annulée ici. Réglez-la d’abord dans {.manager}."
    disconnected: "L’établissement dans {.manager} n’est plus lu ni informé des réservations : fermez ses portails, sinon vous serez en surréservation. Ce qui en provenait (réservations : {.bookings}, blocages : {.blocks}) garde ses chambres, et le personnel peut le modifier ici."

  change:
    added: "ajout : {.what}"
    removed: "suppression : {.what}"
    changed: "modification de {.what} : {.how}"
    sectionRemoved: suppression
    newURL: a une nouvelle adresse
    feed: un calendrier pour {.subject}
    order: l’ordre a changé
    keyRemoved: "{.key} retiré"
    keyChanged: "{.key} modifié"
    keySet: "{.key} fixé à {.to}"
    keyFromTo: "{.key} de {.from} à {.to}"
