# Mail that tells the hotel of trouble. The checklist shows some of it too.
notice:
  copiesSubject: Certaines réservations et modifications ne vous sont pas signalées
  copies: "Un nombre inhabituel de réservations, de modifications ou d’annulations vient d’un même endroit. Pendant une heure au plus, vous ne recevrez pas d’e-mail pour chacune.\n\nToutes sont valables. Consultez les dernières réservations à la réception maintenant, puis dans une heure. Le premier e-mail omis concerne {.number}.\n"
  smsSubject: Certains SMS n’ont pas été envoyés
  sms: "Un nombre inhabituel de SMS a été demandé en un jour. Certains sont omis pour protéger votre facture et les destinataires.\n\nLes réservations et les e-mails aux clients continuent normalement. Le premier SMS omis concerne {.number}.\n"
  ownSystem: le logiciel de l’hôtel
  feed: "{.name} ({with .room}chambre {.}{else}type {.kind}{end})"
  pushRefusedSubject: Le logiciel de l’hôtel a refusé une réservation
  pushed: "{.event} de la réservation {.number}"
  pushRefused: Le logiciel de l’hôtel a refusé {.what} {.times} fois ({.why}). Saisissez-le à la main.
  pushWaitsSubject: Les réservations n’arrivent pas au logiciel de l’hôtel
  pushWaits: "Le logiciel de l’hôtel n’a pas reçu {.what} : {.why}. Cette réservation et les suivantes attendent, et partiront dans l’ordre dès qu’il répondra."
  rivals: "{.rival} et {.channel} ont chacun un client dans la chambre {.room} {.stay}, et seule cette chambre est bloquée ici. Donnez là-bas une autre chambre à l’un d’eux, ou bloquez-en une ici."
  overlap: "{.channel} indique deux séjours à la fois dans la chambre {.room} {.stay}, et seule cette chambre est bloquée ici. Donnez là-bas une autre chambre à l’un des clients, ou bloquez-en une ici. Si le calendrier couvre plusieurs chambres, utilisez-en un par chambre."
  overlapSubject: "Des séjours se chevauchent : {.channel}"
  unreadSubject: Impossible de lire {.source}
  unread: "Impossible de lire {.source}, et rien n’a été libéré : {.why}. D’ici là, les nouvelles réservations faites là-bas ne ferment pas leurs nuits ici."
  clashSubject: La chambre {.room} est réservée deux fois
  echo: La chambre {.room} est fermée sur {.channel} {.stay}, sans doute à cause de notre propre réservation {list .numbers}.
  clash: La chambre {.room} est occupée sur {.channel} {.stay}, et aussi par notre réservation {list .numbers}. Ce client n’a pas pu être déplacé dans une chambre identique. Déplacez l’un des deux clients, ou annulez l’une des réservations.
  kindEcho: Le type {.kind} est fermé sur {.channel} {.stay}, sans doute parce que notre propre calendrier l’indique complet.
  taken: "{.channel} a pris une chambre de type {.kind} {.stay}{with .number} (réservation {.}){end}"
  split: "{.taken}. Chaque nuit est bloquée, mais aucune chambre n’est libre pour toutes ; le client devrait donc changer de chambre. Détachez ou déplacez une réservation qui gêne."
  overbooked: "{.taken}, mais toutes ces chambres sont occupées {list .lacks}. Déplacez un de vos clients dans un autre type de chambre, levez un blocage, ou modifiez le séjour sur {.channel}. Il obtiendra les nuits dès qu’elles seront libres."
  overbookedSubject: "Surréservation : {.kind}"
  moreOverbooked: Il y en a {.more} de plus. La réception affiche les plus proches.
  noLinkSubject: Pas de lien de paiement pour la réservation {.number}
  noLink: "Le client de la réservation {.number} {if .held}ne peut pas payer. Elle expirera si vous ne la confirmez pas vous-même{else}n’a pas pu payer, et elle a expiré{end}.\n\n{.why}\n"
  unexpectedSubject: Paiement inattendu pour la réservation {.number}
  unexpected: "Stripe signale pour la réservation {.number} un paiement ({.payment}) qui n’est pas le montant demandé, {.amount}. Il n’a pas été compté. Vérifiez-le dans le tableau de bord Stripe.\n"
  refundNotedSubject: Votre remboursement de la réservation {.number} est noté
  refundNoted: "Un remboursement de {.amount} a été fait dans le tableau de bord Stripe. Il ne change ni le prix ni les frais : la réservation {.number} indique donc que le client doit {.balance}.\n\nS’il doit payer moins, modifiez le prix du séjour ou renoncez aux frais. Ne saisissez pas ce remboursement à la réception : il est déjà compté.\n"
  refundWaitsSubject: Le remboursement de la réservation {.number} n’est pas encore fait
  refundWaits: "Vous devez {.amount} au client de la réservation {.number}, mais {.why}.\n\nOuvrez le paiement {.payment} dans le tableau de bord Stripe. Ne remboursez pas à la main tant qu’il y est en attente.\n"
  notChargedSubject: Les frais de la réservation {.number} n’ont pas été débités
  notCharged: "La carte de la réservation {.number} n’a pas pu être débitée de {.amount} : {.why}.\n\nLes frais restent dus, et la réservation figure sur la liste de la réception jusqu’à leur paiement.\n"
  refundByHandSubject: Veuillez rembourser vous-même la réservation {.number}
  refundByHand: "Vous devez {.amount} au client de la réservation {.number}, et ce montant n’a pas pu être renvoyé.\n\n{.why}\n\nRemboursez-le autrement, et saisissez ce remboursement à la réception. S’il est fait dans le tableau de bord Stripe, il est noté automatiquement.\n"
  refundFailedSubject: Un remboursement de la réservation {.number} a échoué
  refundFailed: "Le montant de {.amount} n’a pas pu être renvoyé au client de la réservation {.number}, et compte de nouveau comme payé.\n\n{.why}\n"
  subject: "{with .number}la réservation {.}{else}le blocage {.block}{end}"
  refusesSubject: Le channel manager refuse {.subject}
  refuses: "Le channel manager refuse {.subject} en l’état : {.reply}."
  unsent: "Pas encore transmis au channel manager{with .why} ({.}){end} : {join .subjects}{with .more} et {.} de plus{end}."
  fixThere: Les portails peuvent afficher un nombre erroné de chambres libres pour ces nuits. Corrigez-y la cause, par exemple un type de chambre qui n’existe plus. Un nouvel essai a lieu au moins toutes les heures.
  onceItAnswers: "L’envoi se fera tout seul dès qu’il répondra. D’ici là, les portails n’en savent rien : si cela dure, fermez-y les dernières chambres libres."
  whileItRuns: L’envoi se fait tout seul tant que le serveur tourne, aussi vite que le permet le quota d’appels du compte.
  unsentSubject: Les réservations n’arrivent pas au channel manager
  noneConfirmed: Aucune nouvelle réservation n’est confirmée entre-temps.
  stillConfirmed: Les nouvelles réservations sont toujours confirmées, comme vous l’avez choisi ; une chambre peut donc être vendue deux fois.
  rejectedSubject: Le channel manager a refusé un client
  rejected: "Le channel manager a refusé la réservation {.number}, ou sa modification, sans montrer la chambre comme occupée : {.reply}. Ce client a été refusé, et d’autres peuvent l’être. Cherchez-y la cause, par exemple un séjour minimum ou un type de chambre qui n’existe plus."
  stale: "Des réservations de {.manager} peuvent manquer ici : {.why}. Vérifiez que le serveur de l’hôtel tourne."
  moreAlike: "{.trouble} D’autres cas semblables ({.more}) apparaîtront une fois ceux-ci réglés."
  everyMinute: Un nouvel essai a lieu chaque minute. D’ici là, consultez-y les nouvelles réservations.
  newCode: Créez un nouveau code d’invitation dans {.manager}, et saisissez-le dans les réglages, sous Channel manager.
  moreCredits: "Cela passe en 5 minutes. Si cela se répète, une autre application consomme les crédits du compte : demandez-en plus à {.manager}."
  outOfStep: "{.manager} n’est plus synchronisé : {.why}. Ses nouvelles réservations peuvent manquer ici ; les dernières indiquées gardent leur chambre. {.advice}"
  outOfStepSubject: Impossible de lire {.manager}
  lastPrices: Les chambres se vendent aux derniers prix lus.
  unpriced: D’ici là, impossible de réserver {.kinds}.
  oldPrices: "Les prix de {.manager} ne sont pas à jour ici : {.why}. {.effect} Si cela dure, choisissez vos propres prix dans les réglages, sous Channel manager."
  doubted: "La liste des réservations de {.manager} semble fausse : {.why}. Vérifiez dans {.manager}. Si elle est exacte, lancez `gauvendi-core sync --confirm-empty beds24`."
  doubtedSubject: La liste des réservations de {.manager} semble fausse
  place: "{with .kind}{.}{else}type {.type}{end}, {.stay}"
  altered: "{with .number}La réservation {.}{else}Le blocage {.block}{end} ({.place}) a changé dans {.manager}, sous le numéro {.theirs} : {.why}. Les nuits libérées là-bas peuvent être vendues deux fois. {if .number}Le client n’a pas été prévenu. Rétablissez-la là-bas, puis modifiez-la ou annulez-la ici.{else}Rétablissez-le là-bas, puis modifiez-le ou levez-le ici.{end}"
  alteredSubject: Une de vos réservations ou un de vos blocages a changé dans {.manager}
  stray: Le numéro {.theirs} de {.manager} ({.stay}) porte notre marque, mais aucune réservation ni aucun blocage n’y correspond ici. Il a été copié ou réactivé là-bas, ou une sauvegarde a été restaurée ici. Ses nuits sont bloquées. Annulez-le là-bas et, si le client vient, saisissez une nouvelle réservation.
  unstored: "Le numéro {.theirs} de {.manager} ({.stay}) n’a pas pu être enregistré tel quel : {.why} Corrigez-le là-bas, ou bloquez une chambre ici."
  currency: "{.manager} a une autre devise : {.why}. Les montants ne sont pas convertis, les prix des réservations sont donc faux de l’autre côté. Utilisez une seule devise."
  unmapped: "Le type {.type} ({.name}) de {.manager} n’est pas associé, ses réservations n’occupent donc aucune chambre ici : {.why}. Si vous vendez ces chambres ici, associez-le dans les réglages ; sinon, ajoutez-le à channelManager > notSoldHere dans le fichier de l’hôtel."
  countsApart: "{.manager} a un autre nombre de chambres pour {.kind} (son type {.type}) : {.why}. S’il en a plus, les portails peuvent surréserver ; s’il en a moins, vos dernières chambres ne sont pas réservables ici. Faites concorder les deux."
  typeGone: "{.manager} n’a pas le type {.type}, associé à {.kind}, qui n’est donc pas réservable. Corrigez cela dans les réglages, sous Channel manager."
  bypassed: "{.manager} ignore les nuits que {.channel} occupe ici ; ses portails peuvent les revendre, et un séjour indiqué par les deux occupe deux chambres. {.advice}"
  connectFeed: Connectez ce canal ou son calendrier à {.manager}, et retirez-le des calendriers ici.
  enterThere: Faites-lui saisir ces séjours dans {.manager}, et les omettre de l’inventaire qu’il transmet ici.
