mail:
  test:
    subject: Votre moteur de réservation peut envoyer des e-mails
    body: Ceci est un test. Vos clients recevront leurs confirmations depuis cette adresse. Si ce message est arrivé dans vos courriers indésirables, les leurs risquent d’y arriver aussi.
  heading:
    confirmed: Votre réservation est confirmée
    ask_to_confirm: Veuillez confirmer votre réservation
    ask_to_pay: Veuillez payer pour finaliser votre réservation
    cannot_pay: Veuillez nous contacter pour finaliser votre réservation
    ask_to_pay_again: Un nouveau lien de paiement pour votre réservation
    changed: Votre réservation a été modifiée
    cancelled: Votre réservation est annulée
    room_cancelled: Une de vos chambres est annulée
    scheduled: Votre réservation est programmée
    hold_expired: Votre option a expiré
    not_changed: Nous n’avons pas pu modifier votre réservation
    not_booked: Nous n’avons pas pu confirmer votre réservation
    wait_expired: Votre réservation programmée a expiré
    refunded: Votre remboursement est en cours
    ask_to_save_card: Veuillez enregistrer une carte pour finaliser votre réservation
    ask_to_transfer: Veuillez confirmer votre réservation et la régler par virement
    transfer_awaited: Nous gardons votre réservation en attendant votre virement
    payment_due: Un paiement est attendu pour votre réservation
    paid: Nous avons bien reçu votre paiement
    approve_fee: Veuillez régler les frais de votre réservation
    no_show: Votre réservation a pris fin pour non-présentation
    reinstated: Votre réservation est rétablie
    fee_taken: Des frais ont été débités de votre carte
    fee_waived: Nous avons renoncé aux frais
    repaid: Nous avons enregistré un remboursement
    newAddress: Votre réservation a une nouvelle adresse e-mail
  hotelHeading:
    paid: Paiement reçu
    fee_taken: Frais débités
    transfer_awaited: Virement attendu
    confirmed: Nouvelle réservation
    changed: Réservation modifiée
    cancelled: Réservation annulée
    room_cancelled: Chambre annulée
  question:
    subject: Un client a une question (n° {.id})
    from: "Une personne ayant indiqué l’adresse {.email} demande :"
    about: Il s’agit de la réservation {.number}, qui porte cette adresse.
    otherNumber: "Cette personne a indiqué le numéro de réservation suivant, mais aucune réservation ne porte à la fois ce numéro et son adresse. Ne lui en dites rien :"
    howToAnswer: "Répondez à cet e-mail pour lui écrire, puis marquez la question comme traitée dans votre espace Réception. N’importe qui peut vous écrire ainsi : méfiez-vous des liens."
  handOver:
    subject: Un client demande à parler à quelqu’un dans le chat (n° {.id})
    dangerSubject: "URGENT : un client signale un danger dans le chat (n° {.id})"
    contactSubject: Le client du chat a laissé ses coordonnées (n° {.id})
    opening: "Dans le chat de votre site, un client a besoin de parler à quelqu’un. Voici son message :"
    dangerOpening: "Veuillez intervenir immédiatement. Un client qui écrit dans le chat de votre site est peut-être en danger. Voici son message :"
    contact: "Pour le joindre :"
    noContact: Il n’a encore laissé ni e-mail ni téléphone. S’il le fait, vous recevrez un autre e-mail.
    about: Sa réservation porte le numéro {.number}.
    otherNumber: "Il a indiqué le numéro de réservation suivant, mais pas l’adresse e-mail correspondante. Vérifiez son identité avant de lui en dire quoi que ce soit :"
    reply: Répondez à cet e-mail pour lui écrire.
    howToClose: "Vous ne pouvez pas répondre dans le chat. Une fois la demande traitée, indiquez-le dans votre espace Réception. N’importe qui peut vous écrire ainsi : méfiez-vous des liens."
    transcript: Les derniers messages du chat
    guest: "Client :"
    concierge: "Concierge :"
  resent:
    heading:
      one: Votre réservation
      other: Vos réservations
    why: "Voici, à votre demande, ce qui est réservé avec cette adresse. Si vous n’avez rien demandé, vous n’avez rien à faire : personne d’autre n’a vu ces informations."
    more: Voici les {.max} premières. Pour les autres, veuillez nous contacter.
    status:
      confirmed: Confirmée
      pending: En option, pas encore définitive
      scheduled: Programmée, pas encore réservée
  hello: Bonjour {.name},
  welcome: Toute l’équipe de l’établissement {.hotel} se réjouit de vous accueillir.
  becameAvailable: "Bonne nouvelle : le séjour que vous aviez programmé est devenu disponible."
  held: Votre réservation n’est pas encore définitive. Nous vous la gardons jusqu’au {.until}.
  confirmOnPage: "Ouvrez le lien ci-dessous et appuyez sur le bouton de la page. Si vous n’êtes pas à l’origine de cette réservation, ne faites rien : elle expirera d’elle-même."
  payToConfirm: Elle le deviendra dès le paiement de {.amount}.
  cannotPay: Nous sommes désolés, nous ne pouvons pas accepter ce paiement en ligne ; il n’y a donc pas de lien de paiement. Veuillez nous contacter pour conserver la chambre.
  newLink: Le paiement n’a pas abouti, ou son lien a expiré. En voici un nouveau.
  changed: Voici votre réservation mise à jour.
  noFee: L’annulation est sans frais.
  fee: Les frais d’annulation s’élèvent à {.amount}.
  refunded: Nous vous avons remboursé {.amount} sur le moyen de paiement utilisé. La somme peut mettre 5 à 10 jours ouvrés à apparaître.
  scheduled: Rien n’est encore réservé. Nous réserverons ce séjour dès qu’il sera disponible pour {.amount} au plus, et nous vous écrirons. Nous essaierons jusqu’au {.until}.
  notChanged: >-
    {if .declined}Nous sommes désolés : ce que vous avez demandé venait d’être vendu ailleurs.{else if .rejected}Nous sommes désolés : nous n’avons pas pu effectuer la modification telle que vous l’aviez acceptée.{else}Nous sommes désolés : nous n’avons pas pu vérifier à temps que la chambre est libre pour votre modification.{end}
    Votre réservation reste inchangée. Vous pouvez réessayer ou nous contacter.
  notBooked: "{if .declined}Nous sommes désolés : la chambre venait d’être vendue ailleurs.{else if .rejected}Nous sommes désolés : notre système de réservation n’a pas accepté la réservation.{else}Nous sommes désolés : nous n’avons pas pu vérifier à temps que la chambre était toujours libre.{end} Rien n’est réservé et rien n’a été débité. N’hésitez pas à chercher une autre chambre ou à nous contacter."
  holdYielded: "Nous sommes désolés : la chambre a été vendue ailleurs avant que votre réservation ne soit finalisée. Rien n’est donc réservé, et nous vous prions de ne rien payer. N’hésitez pas à choisir une autre chambre ou d’autres dates."
  holdExpired: La réservation n’a pas été finalisée à temps ; rien n’est donc réservé. N’hésitez pas à réserver de nouveau.
  latePayment: Si votre paiement est encore en cours, la chambre vous sera attribuée dès sa réception ; si elle n’est plus libre, nous vous rembourserons intégralement.
  paidTooLate: "Votre paiement nous est parvenu après l’expiration de l’option, et la chambre n’était plus disponible. Nous sommes désolés : rien n’est réservé."
  scheduleExpired: Le séjour n’est pas devenu disponible à votre prix dans le délai prévu. Rien n’a été réservé et vous ne devez rien.
  outdated: La réservation a changé depuis la rédaction de ce message ; l’e-mail le plus récent fait foi.
  newAddress: L’adresse e-mail de la réservation {.number} ({.hotel}) a été modifiée. Les messages qui la concernent sont désormais envoyés à la nouvelle adresse, et les liens reçus à celle-ci ne fonctionnent plus.
  notYou: Si vous n’êtes pas à l’origine de cette demande, veuillez contacter l’hôtel sans attendre.
  arrival: '{date "mail" .day}, à partir de {.time}'
  departure: '{date "mail" .day}, avant {.time}'
  instant: '{date "mail" .day} à {.time} (heure de l’hôtel)'
  changes: Ce qui a changé
  onlyRoom:
    one: Seule la chambre {.room} ({.name}) est annulée. L’autre chambre reste réservée.
    other: Seule la chambre {.room} ({.name}) est annulée. Les {.count} autres chambres restent réservées.
  saveToConfirm: Elle le deviendra dès l’enregistrement d’une carte. Rien n’est débité maintenant ; seuls des frais d’annulation ou de non-présentation pourront l’être, selon les conditions ci-dessous.
  keepForTransfer: "Ouvrez d’abord le lien ci-dessous et appuyez sur le bouton de la page : nous garderons alors votre réservation jusqu’au {.day} inclus. Elle sera définitive dès réception de votre virement de {.amount}. Si vous n’êtes pas à l’origine de cette réservation, ne faites rien : elle expirera d’elle-même."
  transferToConfirm: Elle sera définitive dès réception de votre virement de {.amount}. Merci d’y indiquer la référence.
  expectTransfer: Le client va virer {.amount}, avec le numéro de réservation pour référence. Enregistrez ce paiement dans votre espace Réception d’ici le {.until}, sinon l’option expirera.
  lateTransfer: Si vous avez déjà effectué votre virement, veuillez nous contacter.
  paymentDue: La somme de {.amount} {if .late}était{else}est{end} à régler au plus tard le {.day}. Si vous venez de la payer, veuillez ne pas tenir compte de ce rappel.
  paid: Nous avons bien reçu {.amount} et vous en remercions.
  noShow: En votre absence le {.day}, nous avons libéré votre réservation. Si vous êtes encore en route, veuillez nous contacter sans attendre.
  noShowFee: Les frais de non-présentation s’élèvent à {.amount}.
  reinstated: Nous avions enregistré une non-présentation. Elle est annulée, ainsi que les frais correspondants, et votre réservation est rétablie à l’identique.
  refundDueAgain: La somme recréditée sur votre carte n’est plus considérée comme réglée.
  feeTaken: Nous avons débité {.amount} de votre carte enregistrée, au titre de {if .noShow}la non-présentation{else}l’annulation{end}.
  feeWaived: Nous renonçons aux frais de {.amount}.
  repaid: Nous avons déduit {.amount} de vos règlements, car nous vous avons remboursé cette somme ou l’avions enregistrée par erreur.
  approveFee: Des frais de {.amount} sont dus. Votre banque demande votre validation ; rien n’a donc été débité de votre carte enregistrée. Veuillez les régler à l’aide du lien ci-dessous.
  saveCard: Enregistrer une carte
  bank: Virement bancaire
  pay: Payer {.amount}
  confirm: Vérifier et confirmer
  manage: Gérer votre réservation
  view: Voir votre réservation
  cancelledRoom: "{.name} (annulée)"
  offer: "{.name} (offre)"
  line: "{.name}{if .included} (déjà dans le prix){else if and .compulsory .onSite} (obligatoire, à régler sur place){else if .compulsory} (obligatoire){else if .onSite} (à régler sur place){end}"
  deposit: Acompte sur un total de {.total}
  label:
    number: Numéro de réservation
    guest: Client
    email: E-mail
    phone: Téléphone
    requests: Demandes particulières
    total: Total, toutes taxes comprises
    account: Compte
    reference: Référence
    amount: Montant
    noShowFee: Frais de non-présentation
    paid: Déjà réglé
    balance: Reste à régler
    ceiling: Au maximum
    notBefore: Pas avant
    fee: Frais d’annulation
    allFees: Frais pour toutes les chambres annulées
    refund: Remboursement
    checkIn: Arrivée
    checkOut: Départ
    roomNumber: Numéro de chambre
    guests: Voyageurs
    package: Formule
    includes: Comprend
    price: Prix, toutes taxes comprises
    extras: Suppléments
    code: Code promo
    onSite: Dont à régler sur place
    terms: Conditions
