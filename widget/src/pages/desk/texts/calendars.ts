// The words for other channels' calendars.

const en = {
  title: "Other calendars",
  intro: "Keep nights sold on Airbnb or Booking.com from being sold here too.",
  list: "Calendars that we read",
  listHint: "Add one for each listing. We read it every few minutes and block its nights.",
  add: "Add a calendar",
  calendar: "Calendar",
  channel: "Channel",
  target: "It is for",
  anyRoom: (type: string): string => `${type}: any room`,
  oneRoom: (type: string, number: string): string => `${type}: room ${number}`,
  address: "The calendar's link",
  addressHint: "Copy it from the channel, where it is called “Export calendar” or “iCal”.",
  hidden: "Its link is saved, and is not shown again.",
  replace: "Use another link",
  ignoreUnavailable: "Skip nights that it marks only as “Not available”",
  ours: "Calendars that they read",
  oursHint:
    "Paste each room's link into the channel, where it says “Import calendar”. It then closes the nights that you sell here. Keep the links private.",
  showLinks: "Show the links",
  ourCalendar: "Our calendar of",
  ourLink: "Link to copy",
  needsAddress: "A channel can only read them at your web address, so enter that first.",
};

const es: typeof en = {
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
};

export const calendarTexts = { en, es };
