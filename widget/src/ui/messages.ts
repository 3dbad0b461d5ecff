import type { Failure } from "../host";
import { useMessages, type Localized } from "../i18n";
import baseTexts from "../texts/en/base";

export const useBaseTexts = (): Localized<typeof baseTexts> => useMessages(baseTexts);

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
