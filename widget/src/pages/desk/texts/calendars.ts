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
};

export const calendarTexts = { en, es };
