guest:
  time: "{.day} à {.time}"
  failure: "{if .timeout}La demande a pris trop de temps.{else}Une erreur s’est produite.{end} Veuillez réessayer ou contacter l’hôtel."
  status:
    confirmed: confirmée
    pending: en attente
    scheduled: programmée
    cancelled: annulée
    expired: expirée
  guarantee:
    none: aucune garantie
    email: e-mail
    card: carte
    transfer: virement
    payment: paiement
  field:
    arrival: « Arrivée »
    departure: « Départ »
    firstName: « Prénom »
    lastName: « Nom »
    email: « E-mail »
    phone: « Téléphone »
    specialRequests: « Demandes particulières »
    numberOfAdults: « Adultes »
    numberOfChildren: « Enfants »
    childAges: « Âge des enfants »
    numberOfRooms: « Chambres »
    nights: « Nuits »
    promoCode: « Code promo »
    confirmationNumber: « Numéro de réservation »
    question: « Question »
    maxTotalPrice: « Prix maximal »

language:
  name: Français
  label: Langue
