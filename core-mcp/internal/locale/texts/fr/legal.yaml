legal:
  title:
    terms: Conditions de réservation
    privacy: Politique de confidentialité
    legal: Mentions légales
  byBooking: En réservant, vous acceptez les conditions de l’hôtel.
  bookingPage: Réserver une chambre
  website: Notre site
  superseded: Il s’agit d’une version antérieure des conditions. Elle s’applique aux réservations effectuées lorsqu’elle était en vigueur.
  operator: "Ce service de réservation est exploité par :"
  conditions:
    intro: Voici les conditions auxquelles {.hotel} accepte les réservations sur ce site. Le récapitulatif présenté avant de réserver, ainsi que votre confirmation, indiquent les dates et les montants exacts de votre séjour.
    prices: Prix
    total: Les prix sont indiqués en {.currency}. Le total que vous confirmez comprend toutes les taxes et tous les frais obligatoires.
    payment: Confirmation et paiement
    due: "{if .ahead}Un acompte de {.percent} % du prix est dû à la réservation, et le solde éventuel à l’arrivée{else}Sauf indication contraire de votre récapitulatif, le prix est dû à l’arrivée{end}."
    cancelling: Annulation
    stay: Votre séjour
    times: L’arrivée se fait à partir de {.checkIn}, et le départ au plus tard à {.checkOut}.
    seasons: Saisons
    contact: Contact
  data:
    intro: Cette page indique quelles données à caractère personnel le système de réservation de l’établissement {.hotel} enregistre à votre sujet, qui les reçoit et combien de temps elles sont conservées.
    responsible: Responsable du traitement
    groundsHeading: Bases légales
    grounds: Les données de votre réservation et vos messages sont nécessaires à la conclusion et à l’exécution du contrat qui nous lie. Nous conservons la trace des paiements pour respecter une obligation légale. La prévention des abus et le comptage des recherches reposent sur notre intérêt légitime à faire fonctionner le service.
    choicesHeading: Vos droits
    choices: Vous pouvez ouvrir votre réservation avec son numéro et votre adresse e-mail, et y rectifier vos données tant qu’elle est modifiable. Pour obtenir une copie de vos données (droit d’accès) ou leur effacement, contactez-nous{with .contact} ({.}){end}.
    rights: Vous pouvez également demander la limitation du traitement ou la portabilité de vos données, vous opposer à leur traitement et introduire une réclamation auprès de votre autorité de contrôle en matière de protection des données.
  stored:
    heading: Données traitées et finalités
    booking: "Votre réservation, pour vous garder votre chambre et vous écrire à son sujet : votre nom, votre adresse e-mail et votre numéro de téléphone{if .phoneOptional} si vous en indiquez un{end}, votre langue, vos dates et votre chambre, le nombre de personnes et l’âge des enfants, vos demandes, les notes de notre personnel, les conditions que vous avez acceptées et le canal de réservation. En cas de connexion à un compte, également l’identifiant de celui-ci."
    identity: Si vous réservez dans notre chat, {if .document}le numéro de votre pièce d’identité{if .gender} et {end}{end}{if .gender}votre sexe{end}, pour votre enregistrement à l’hôtel.
    money: Les sommes dues, réglées et remboursées, pour notre comptabilité. Nous n’enregistrons jamais de numéro de carte.
    messages: Ce que vous écrivez dans notre chat, et les questions que vous nous envoyez avec votre adresse e-mail, pour vous répondre.
    address: Votre adresse IP, votre adresse e-mail, votre numéro de téléphone et l’identifiant qu’un assistant vous attribue, sous forme pseudonymisée, pour limiter les abus.
    searches: Le nombre de recherches, ainsi que les dates et les souhaits que nous n’avons pas pu satisfaire, pour améliorer notre offre. Ces chiffres n’indiquent pas qui a cherché. Pour nos statistiques, nous notons par quelle voie chaque réservation nous est parvenue, par exemple un assistant ou notre propre page.
    browser: Nous ne déposons aucun cookie chez nos clients et ne pistons personne. L’onglet de votre navigateur garde en mémoire votre chat et toute réservation en cours d’envoi, afin qu’ils ne soient pas perdus si la page est rechargée. Il retient aussi de quel assistant provient le lien que vous avez suivi. Votre navigateur conserve la langue que vous choisissez.
  sent:
    heading: Destinataires
    staff: Notre personnel, ainsi que les prestataires qui hébergent ce système ou avec lesquels il travaille.
    assistant: Si vous utilisez un assistant tel que ChatGPT ou Claude, il reçoit nos réponses, y compris votre réservation. Sa propre politique de confidentialité s’applique à cette conversation.
    mail: Notre prestataire de messagerie, qui achemine les e-mails relatifs à votre réservation.
    sms: Twilio, qui reçoit votre numéro de téléphone et les SMS relatifs à votre réservation.
    stripe: Stripe, si vous payez ou enregistrez une carte en ligne. Nous lui transmettons le numéro de la réservation et le montant ; vous lui communiquez vous-même votre carte et vos coordonnées.
    manager: Beds24, notre channel manager, qui reçoit votre réservation avec votre nom, vos coordonnées et vos demandes, afin qu’aucun autre site ne vende votre chambre. Si vous réservez sur un autre site, c’est Beds24 qui nous transmet votre réservation.
    pms: Notre logiciel de gestion hôtelière, qui reçoit votre réservation avec votre nom, vos coordonnées et vos demandes.
    calendars: D’autres sites de réservation, qui apprennent uniquement quelles nuits sont occupées.
    model: "{with .provider}{.}{else}Le fournisseur d’un modèle de langage{end}, qui peut recevoir les derniers messages de notre chat pour aider à y répondre. Nous en retirons d’abord les noms et les coordonnées que nous reconnaissons."
    web: Tavily, un moteur de recherche, qui reçoit les questions sur les environs que vous posez dans notre chat, sans vos coordonnées.
    pictures: Les sites qui hébergent certaines de nos photos, qui voient votre adresse IP lorsque votre navigateur les charge.
  kept:
    heading: Durées de conservation
    booking: 'Vos données dans une réservation : {with .months}{count . "month"} après le jour du départ, ou plus longtemps tant que nous vous devons de l’argent{if $.cards} ou pouvons encore débiter votre carte{end}{else}jusqu’à ce que vous en demandiez l’effacement ou que nous y procédions nous-mêmes{end}. Les dates, les chambres et les montants sont ensuite conservés sans votre nom.'
    card: "Une carte enregistrée chez Stripe : jusqu’à {.days} jours après votre départ, ou jusqu’à {.longest} jours tant que des frais restent impayés."
    messages: "Un chat : {.chatDays} jours après son dernier message. Une question : {.questionDays} jours."
    address: "Les adresses et identifiants pseudonymisés : deux jours, ou tant que votre réservation n’est pas confirmée ou figure sur la liste d’attente."
    searches: "Les dates et les souhaits que nous n’avons pas pu satisfaire : {.days} jours."
    copies: L’effacement ne s’étend ni à nos sauvegardes, ni aux messages déjà envoyés, ni à ce que conservent les destinataires ci-dessus.
