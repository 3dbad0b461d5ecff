import { useMessages, type Localized } from "../../i18n";
import placeTexts from "../../texts/en/places";

export const useTexts = (): Localized<typeof placeTexts> => useMessages(placeTexts);
