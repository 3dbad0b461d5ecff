// The concierge's page.
import type en from "../en/chat";
import base from "./base";

export default {
  ...base,
  title: "Conserje",
  welcome: "¡Hola! Puedo reservarle una habitación o responder a sus preguntas sobre el hotel y los alrededores.",
  openers: () => ["Hacer una reserva", "Ver habitaciones", "¿Dónde comer?"],
  bookingPage: "Ir a la página de reservas",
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
  document: "Documento o pasaporte",
  gender: "Género",
  genders: { F: "Femenino", M: "Masculino", X: "Otro" },
} satisfies typeof en;
