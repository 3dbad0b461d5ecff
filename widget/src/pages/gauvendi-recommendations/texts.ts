import { useMessages, type Localized } from "../../i18n";
import bookingTexts from "../../texts/en/booking";

export type Texts = typeof bookingTexts;

export const useTexts = (): Localized<typeof bookingTexts> => useMessages(bookingTexts);
