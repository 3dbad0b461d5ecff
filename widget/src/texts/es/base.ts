// The words that several pages use.
import type en from "../en/base";
import { count } from "./language";

export default {
  nights: (nights) => count(nights, "noche"),
  room: (number) => `Habitación ${number}`,
  adults: "Adultos",
  children: "Niños",
  childAge: (child) => `Edad del niño ${child}`,
  firstName: "Nombre",
  lastName: "Apellidos",
  email: "Correo electrónico",
  phone: "Teléfono",
  extras: "Extras",
  package: "Paquete",
  cancellation: "Cancelación",
  fee: "Gastos de cancelación",
  refund: "Reembolso",
  paid: "Pagado",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }) =>
    count(numberOfAdults, "adulto") + (numberOfChildren ? `, ${count(numberOfChildren, "niño")}` : ""),

  legal: { terms: "Condiciones", privacy: "Privacidad", legal: "Aviso legal" },
  youAccept: "Al reservar acepta las ",
  colon: ": ",
  optional: (label) => `${label} (opcional)`,

  retry: "Reintentar",
  fewer: (what) => `Menos: ${what}`,
  more: (what) => `Más: ${what}`,
  serverError: "Algo salió mal. Inténtelo de nuevo.",
  crashed: "No se pudo mostrar esta vista",
  rateLimited: (seconds) =>
    `Demasiadas solicitudes. Inténtelo de nuevo en ${seconds > 90 ? count(Math.ceil(seconds / 60), "minuto") : count(seconds, "segundo")}.`,
  failures: {
    ERR_NETWORK_FAILURE: "Se perdió la conexión. Compruebe su internet e inténtelo de nuevo.",
    ERR_TIMEOUT: "La solicitud tardó demasiado. Inténtelo de nuevo.",
    ERR_BUSY: "Hay mucha demanda ahora. Inténtelo de nuevo en un momento.",

    ERR_NO_DATA: "No llegaron datos del chat. Vuelva a preguntar allí.",
  },
} satisfies typeof en;
