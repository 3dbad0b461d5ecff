import type { Failure } from "../host";
import { byName, count, useMessages, type Localized } from "../i18n";
import type { Party } from "../wire.gen";

const en = {
  nights: (nights: number): string => count(nights, "night"),
  room: (number: string): string => `Room ${number}`,
  adults: "Adults",
  children: "Children",
  childAge: (child: number): string => `Age of child ${child}`,
  firstName: "First name",
  lastName: "Last name",
  email: "Email",
  phone: "Phone",
  extras: "Extras",
  package: "Package",
  cancellation: "Cancellation",
  fee: "Cancellation fee",
  refund: "Refund",
  paid: "Paid",
  party: ({ numberOfAdults = 0, childAges, numberOfChildren = childAges?.length }: Party): string =>
    count(numberOfAdults, "adult") + (numberOfChildren ? `, ${count(numberOfChildren, "child", "children")}` : ""),

  legal: { terms: "Terms", privacy: "Privacy", legal: "Legal notice" },
  youAccept: "By booking you accept the ",
  optional: (label: string): string => `${label} (optional)`,

  retry: "Try again",
  fewer: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
  serverError: "Something went wrong. Please try again.",
  crashed: "This view could not be shown",
  rateLimited: (seconds: number): string =>
    `Too many requests. Please try again in ${seconds > 90 ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "second")}.`,
  failures: byName({
    ERR_NETWORK_FAILURE: "Connection lost. Check your internet and try again.",
    ERR_TIMEOUT: "Request timed out. Please try again.",
    ERR_BUSY: "We are very busy right now. Please try again in a moment.",

    ERR_NO_DATA: "Nothing arrived from the chat. Please ask again there.",
  }),
};

const es: typeof en = {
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
};

/** The words that several pages use. */
export const baseTexts = { en, es };

export const useBaseTexts = (): Localized<typeof en> => useMessages(baseTexts);

/** Puts a failure in words: the reader's language for trouble on the line, and otherwise the server's own reason, through `quote`. */
export function useFailureText(quote = ({ message }: Failure): string => message): (failure: Failure) => string {
  const { failures, rateLimited, serverError } = useBaseTexts().t;
  return (failure) => {
    const { code, message, fault } = failure;
    if (code === "ERR_RATE_LIMITED") return rateLimited(fault.retryAfterSeconds ?? 60);
    // A host that strips a result leaves only the text, which then says more than the stand-in code.
    if (message && !fault.code) return quote(failure);
    return failures[code] ?? (message && code !== "ERR_SERVER_ERROR" ? quote(failure) : serverError);
  };
}
