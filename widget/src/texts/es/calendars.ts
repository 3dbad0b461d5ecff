// The words for other channels' calendars.
import type en from "../en/calendars";

export default {
  title: "Otros calendarios",
  intro: "Evite que las noches vendidas en Airbnb o Booking.com se vendan también aquí.",
  list: "Calendarios que leemos",
  listHint: "Añada uno por cada anuncio. Lo leemos cada pocos minutos y bloqueamos sus noches.",
  add: "Añadir un calendario",
  calendar: "Calendario",
  channel: "Canal",
  target: "Corresponde a",
  anyRoom: (type) => `${type}: cualquier habitación`,
  oneRoom: (type, number) => `${type}: habitación ${number}`,
  address: "Enlace del calendario",
  addressHint: "Cópielo del canal, donde se llama «Exportar calendario» o «iCal».",
  hidden: "Su enlace está guardado y no se vuelve a mostrar.",
  replace: "Usar otro enlace",
  ignoreUnavailable: "Omitir las noches que solo marca como «No disponible»",
  ours: "Calendarios que leen ellos",
  oursHint:
    "Pegue el enlace de cada habitación en el canal, donde dice «Importar calendario». Así cierra las noches que vende aquí. No comparta los enlaces.",
  showLinks: "Mostrar los enlaces",
  ourCalendar: "Nuestro calendario de",
  ourLink: "Enlace para copiar",
  needsAddress: "Un canal solo puede leerlos en su dirección web, así que indíquela primero.",
} satisfies typeof en;
