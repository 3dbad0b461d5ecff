// The desk's words for the steps from the demo to one's own hotel.
import type en from "../en/guide";

export default {
  title: "Guide de configuration",
  intro: "Du nom de votre hôtel à la première réservation, pas à pas.",
  stepOf: (step, steps) => `Étape ${step} sur ${steps}`,
  steps: {
    hotel: {
      name: "Votre hôtel",
      title: "Parlez-nous de votre hôtel",
      intro:
        "Les clients voient ces informations sur votre page de réservation et dans leurs e-mails. Vous pourrez tout modifier plus tard.",
    },
    rooms: {
      name: "Chambres",
      title: "Quelles chambres avez-vous ?",
      intro:
        "Saisissez chaque type de chambre une fois, avec son prix habituel. À partir de cette étape, votre hôtel est enregistré et la démo disparaît.",
    },
    prices: {
      name: "Prix",
      title: "Vos prix varient-ils selon la saison ?",
      intro:
        "Ajoutez vos saisons, si vous en avez, et vos taxes. En dehors d’une saison, une chambre coûte son prix habituel.",
    },
    terms: {
      name: "Conditions",
      title: "Acompte et annulation",
      intro:
        "Les clients les lisent avant de réserver, et chaque réservation garde les conditions auxquelles elle a été faite.",
    },
    bookings: {
      name: "Réservations existantes",
      title: "Importez vos réservations existantes",
      intro:
        "Ainsi, ces nuits ne seront pas revendues. Si vous n’en avez que quelques-unes, continuez, et saisissez-les ensuite à la réception.",
    },
    mail: {
      name: "E-mail",
      title: "Envoyez les confirmations depuis votre adresse",
      intro:
        "Sans messagerie, les clients ne reçoivent pas de confirmation, et les nouvelles réservations ne vous sont pas signalées.",
    },
    trial: {
      name: "Réservation d’essai",
      title: "Réservez une chambre comme le feront vos clients",
      intro: "C’est une vraie réservation : annulez-la quand vous en aurez assez vu.",
    },
    checklist: {
      name: "Liste de contrôle",
      title: "Tout est prêt pour vos clients ?",
      intro: "Vous retrouverez cette liste à tout moment sous Paramètres.",
    },
  },
  goOn: "Continuer",
  goOnWithout: "Continuer sans ce fichier",
  goOnUnsaved: "Continuer sans enregistrer",
  notSavedYet: "Votre saisie n’est pas encore enregistrée. Utilisez le bouton situé sous ses champs.",
  saveAndGoOn: "Enregistrer et continuer",
  back: "Retour",
  lookAround: "Voir d’abord la démo",
  later: "Terminer plus tard",
  finish: "Terminer",
  needsStripe:
    "Vos conditions demandent une carte aux clients : il vous faut donc aussi votre adresse web et un compte Stripe.",
  trial: {
    how: "Marche à suivre",
    steps: [
      "Ouvrez votre page de réservation, et cherchez des dates.",
      "Réservez une chambre avec votre propre adresse e-mail. Le total est-il celui que vous demanderiez ?",
      "Lisez l’e-mail, et suivez son lien s’il vous y invite.",
      "Revenez ici, et ouvrez la réservation pour la voir comme votre réception la verra. Vous pouvez y saisir un acompte, ou l’annuler.",
    ],
    open: "Ouvrir ma page de réservation",
    arrived: "Réservé sur votre page",
    none: "Rien pour l’instant. Votre réservation s’affichera ici.",
    show: (number) => `Ouvrir ${number}`,
  },
  isDemo: "Ceci est un hôtel de démonstration, fait pour essayer.",
  start: "Configurer votre hôtel",
  unfinished: "La configuration n’est pas terminée.",
  resume: (step) => `Reprendre : ${step}`,
} satisfies typeof en;
