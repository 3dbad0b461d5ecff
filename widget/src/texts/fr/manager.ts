// What the desk says of trouble with the channel manager.
import type en from "../en/manager";

export default {
  manager_unsent: () => [
    "Des réservations ou des blocages n’arrivent pas au channel manager",
    "Ils attendent ici et seront renvoyés. Si cela dure, fermez-y les dernières chambres libres.",
  ],
  manager_stale: () => [
    "Les réservations de Beds24 n’arrivent plus",
    "Regardez s’il y en a de nouvelles, et prévenez la personne qui gère le serveur de l’hôtel.",
  ],
  manager_key: () => [
    "La clé de Beds24 ne fonctionne pas",
    "Créez un nouveau code d’invitation dans Beds24, et reconnectez-vous.",
  ],
  manager_credits: () => [
    "Beds24 n’accepte plus d’appels pour le moment",
    "Cela se résout en 5 minutes. Si cela se répète, demandez plus de crédits à Beds24.",
  ],
  manager_list: () => [
    "La liste des réservations de Beds24 semble erronée",
    "Rien n’a été libéré. Vérifiez-la, et prévenez la personne qui gère le serveur de l’hôtel.",
  ],
  manager_unmapped: ({ name }) => [
    `Les réservations « ${name} » de Beds24 n’occupent aucune chambre ici`,
    "Si vous vendez ces chambres ici, associez ce type au vôtre. Sinon, inscrivez-le sous notSoldHere dans le fichier de l’hôtel.",
  ],
  manager_type: ({ name }) => [
    `Le type ${name} est associé à un type de chambre que Beds24 n’a pas`,
    "Il ne peut pas être réservé tant que l’association n’est pas corrigée.",
  ],
  manager_count: ({ name }) => [
    `Beds24 n’a pas le même nombre de chambres du type ${name}`,
    "Faites concorder les deux.",
  ],
  manager_prices: () => [
    "Les prix de Beds24 n’arrivent plus",
    "Les chambres se vendent aux derniers prix lus, et celles qui n’en ont pas sont fermées. Prévenez la personne qui gère le serveur de l’hôtel.",
  ],
  manager_rejected: () => [
    "Beds24 a refusé une réservation, alors que la chambre semble libre",
    "Le client a été refusé, et d’autres pourraient l’être. Cherchez-en la cause dans Beds24, par exemple un séjour minimum.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 n’est pas informé des nuits prises par ${name}`,
    "Elles peuvent être vendues deux fois. Connectez ce canal à Beds24, et retirez-le ici.",
  ],
  manager_currency: () => [
    "Beds24 utilise une autre devise",
    "Les prix ne sont pas convertis. Utilisez une seule devise.",
  ],
  manager_altered: (_item, dates) => [
    `L’une de vos réservations ou l’un de vos blocages a été modifié dans Beds24, ${dates}`,
    "Le client n’a pas été prévenu. Rétablissez-le dans Beds24 et faites toute modification ici, ou annulez-le ici.",
  ],
  manager_stray: ({ name }, dates) => [
    `Le numéro ${name} de Beds24 est marqué comme venant d’ici, mais n’y figure pas, ${dates}`,
    "Ses nuits sont bloquées. Annulez-le dans Beds24 et, si le client vient, saisissez une nouvelle réservation.",
  ],
  manager_refused: ({ name }, dates) => [
    `Le numéro ${name} de Beds24 n’a pas pu être enregistré, ${dates}`,
    "Corrigez-le dans Beds24, ou bloquez-lui une chambre ici.",
  ],
} satisfies typeof en;
