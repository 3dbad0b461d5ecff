import type en from "../en/notice";

export default {
  noPage: "No se puede mostrar esta página",
  noPayment: "No se puede abrir este enlace de pago",
  wrongAddress: "En esta dirección no hay ninguna página. Compruebe que esté bien escrita.",
  tryAgain: "Inténtelo de nuevo dentro de unos minutos.",
  toBookingPage: "Ir a la página de reservas del hotel",
} satisfies typeof en;
