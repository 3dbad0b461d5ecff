import type { Failure } from "../host";
import { count, useMessages } from "../i18n";

const en = {
  retry: "Try again",
  fewer: (what: string) => `Fewer: ${what}`,
  more: (what: string) => `More: ${what}`,
  crashed: "This view could not be shown",
  rateLimited: (seconds: number) =>
    `Too many requests. Please try again in ${seconds > 90 ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "second")}.`,
  failures: {
    ERR_NETWORK_FAILURE: "Connection lost. Check your internet and try again.",
    ERR_TIMEOUT: "Request timed out. Please try again.",
    ERR_BUSY: "We are very busy right now. Please try again in a moment.",
    ERR_SERVER_ERROR: "Something went wrong. Please try again.",
    ERR_NO_DATA: "Nothing arrived from the chat. Please ask again there.",
  },
};

const es: typeof en = {
  retry: "Reintentar",
  fewer: (what) => `Menos: ${what}`,
  more: (what) => `Más: ${what}`,
  crashed: "No se pudo mostrar esta vista",
  rateLimited: (seconds) =>
    `Demasiadas solicitudes. Inténtelo de nuevo en ${seconds > 90 ? count(Math.ceil(seconds / 60), "minuto") : count(seconds, "segundo")}.`,
  failures: {
    ERR_NETWORK_FAILURE: "Se perdió la conexión. Compruebe su internet e inténtelo de nuevo.",
    ERR_TIMEOUT: "La solicitud tardó demasiado. Inténtelo de nuevo.",
    ERR_BUSY: "Hay mucha demanda ahora. Inténtelo de nuevo en un momento.",
    ERR_SERVER_ERROR: "Algo salió mal. Inténtelo de nuevo.",
    ERR_NO_DATA: "No llegaron datos del chat. Vuelva a preguntar allí.",
  },
};

export const useBaseTexts = (): typeof en => useMessages({ en, es });

/** Puts a failure in words: the reader's language for trouble on the line, and otherwise the server's own reason. */
export function useFailureText(): (failure: Failure) => string {
  const { failures, rateLimited } = useBaseTexts();
  return ({ code, message, fault }) => {
    if (code === "ERR_RATE_LIMITED") return rateLimited(fault.retryAfterSeconds ?? 60);
    // A host that strips a result leaves only the text, which then says more than the stand-in code.
    if (message && !fault.code) return message;
    return (failures as Record<string, string>)[code] ?? (message || failures.ERR_SERVER_ERROR);
  };
}
