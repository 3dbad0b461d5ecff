// The words for offers and promotion codes.
import type en from "../en/offers";

export default {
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
} satisfies typeof en;
