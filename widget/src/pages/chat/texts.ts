import type { Messages } from "../../i18n";

const en = {
  title: "Concierge",
  welcome:
    "Hello! I can book you a room, or answer questions about the hotel and what is nearby.",
  openers: ["Book a room", "See the rooms", "Where to eat?"],
  conversation: "Conversation",
  you: "You:",
  concierge: "Concierge:",
  writing: "Writing…",
  message: "Your message",
  send: "Send",
  restart: "New chat",
  quickReplies: "Quick replies",
  progress: "Booking progress",
  steps: {
    dates: "Dates",
    guests: "Guests",
    room_type: "Room",
    personal_data: "Details",
    confirmation: "Confirm",
  },
  done: "done",
  human: "To speak to someone at the hotel:",
  gone: "That conversation is no longer stored. Send your message again to start a new one.",
  openForm: "Use a form instead",
  form: "Your details",
  formSent: "These are my details.",
  submit: "Send details",
  closeForm: "Close",
  required: "Please fill this in.",
  fields: {
    nombre: "First name",
    primerApellido: "Surname",
    correo: "Email",
    telefono1: "Phone",
    numeroDocumento: "ID or passport number",
    genero: "Gender",
  },
  genders: { F: "Female", M: "Male", X: "Other" },
};

const es: typeof en = {
  title: "Conserje",
  welcome:
    "¡Hola! Puedo reservarle una habitación o responder a sus preguntas sobre el hotel y los alrededores.",
  openers: ["Hacer una reserva", "Ver habitaciones", "¿Dónde comer?"],
  conversation: "Conversación",
  you: "Usted:",
  concierge: "Conserje:",
  writing: "Escribiendo…",
  message: "Su mensaje",
  send: "Enviar",
  restart: "Nuevo chat",
  quickReplies: "Respuestas rápidas",
  progress: "Progreso de la reserva",
  steps: {
    dates: "Fechas",
    guests: "Personas",
    room_type: "Habitación",
    personal_data: "Datos",
    confirmation: "Confirmar",
  },
  done: "hecho",
  human: "Para hablar con alguien del hotel:",
  gone: "Esa conversación ya no está guardada. Envíe de nuevo su mensaje para empezar otra.",
  openForm: "Usar un formulario",
  form: "Sus datos",
  formSent: "Estos son mis datos.",
  submit: "Enviar datos",
  closeForm: "Cerrar",
  required: "Complete este campo.",
  fields: {
    nombre: "Nombre",
    primerApellido: "Apellidos",
    correo: "Correo electrónico",
    telefono1: "Teléfono",
    numeroDocumento: "Documento o pasaporte",
    genero: "Género",
  },
  genders: { F: "Femenino", M: "Masculino", X: "Otro" },
};

export type Texts = typeof en;

/** The page follows the conversation's language, which need not be the browser's. */
export const texts: Messages<Texts> = { en, es };
