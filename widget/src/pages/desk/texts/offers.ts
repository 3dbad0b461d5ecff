// The words for offers and promotion codes.

const en = {
  title: "Offers and codes",
  intro: "Discounts for early birds, long stays and guests with a code.",
  codes: {
    title: "Promotion codes",
    hint: "Only guests who type the code get these. Codes are never listed to guests.",
    add: "Add a code",
  },
  offers: {
    title: "Offers for everyone",
    hint: "They apply by themselves. Where several offers or codes fit, the guest gets the best one.",
    add: "Add an offer",
  },
  nameHint: "Guests see it beside what they save.",
  code: "Code",
  gives: "It gives",
  ways: { percentOff: "A percentage off", amountOff: "An amount off", stay: "Free nights", price: "A special price" },
  discount: "Discount",
  off: (size: string): string => `${size} off`,
  stay: "Stay (nights)",
  pay: "Pay for (nights)",
  stayPay: (stay: string, pay: string): string => `stay ${stay}, pay ${pay}`,
  leastAhead: "Booked at least (days ahead)",
  mostAhead: "Booked at most (days ahead)",
  bookedFrom: "Booked on or after",
  bookedBy: "Booked on or before",
  uses: "For at most (bookings)",
};

const es: typeof en = {
  title: "Ofertas y códigos",
  intro: "Descuentos por reserva anticipada, estancia larga o código.",
  codes: {
    title: "Códigos promocionales",
    hint: "Solo valen para quien escribe el código. Los códigos nunca se muestran a los huéspedes.",
    add: "Añadir un código",
  },
  offers: {
    title: "Ofertas para todos",
    hint: "Se aplican solas. Si valen varias ofertas o códigos, el huésped recibe la mejor.",
    add: "Añadir una oferta",
  },
  nameHint: "Los huéspedes lo ven junto a lo que ahorran.",
  code: "Código",
  gives: "Ofrece",
  ways: {
    percentOff: "Un porcentaje de descuento",
    amountOff: "Un importe de descuento",
    stay: "Noches gratis",
    price: "Un precio especial",
  },
  discount: "Descuento",
  off: (size) => `${size} de descuento`,
  stay: "Noches de estancia",
  pay: "Noches que se pagan",
  stayPay: (stay, pay) => `${stay} noches por ${pay}`,
  leastAhead: "Antelación mínima (días)",
  mostAhead: "Antelación máxima (días)",
  bookedFrom: "Reservado a partir del",
  bookedBy: "Reservado hasta el",
  uses: "Como máximo (reservas)",
};

export const offerTexts = { en, es };
