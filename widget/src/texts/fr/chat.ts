// The concierge's page.
import type en from "../en/chat";
import base from "./base";

export default {
  ...base,
  title: "Concierge",
  welcome:
    "Bonjour ! Dans ce chat, je ne peux réserver qu’en anglais ou en espagnol. Pour réserver en français, utilisez notre page de réservation.",
  openers: () => ["In English, please", "En español, por favor"],
  bookingPage: "Aller à la page de réservation",
  conversation: "Conversation",
  you: "Vous :",
  concierge: "Concierge :",
  writing: "Réponse en cours…",
  message: "Votre message",
  send: "Envoyer",
  restart: "Nouveau chat",
  quickReplies: "Réponses rapides",
  progress: "Avancement de la réservation",
  steps: {
    dates: "Dates",
    guests: "Voyageurs",
    room_type: "Chambre",
    personal_data: "Contact",
    confirmation: "Confirmer",
  },
  done: "terminé",
  human: "Pour parler à quelqu’un de l’hôtel :",
  gone: "Cette conversation n’est plus conservée. Renvoyez votre message pour en commencer une nouvelle.",
  openForm: "Utiliser un formulaire",
  form: "Vos coordonnées",
  formSent: "Voici mes coordonnées.",
  submit: "Envoyer",
  closeForm: "Fermer",
  required: "Veuillez remplir ce champ.",
  document: "Numéro de carte d’identité ou de passeport",
  gender: "Sexe",
  genders: { F: "Féminin", M: "Masculin", X: "Autre" },
} satisfies typeof en;
