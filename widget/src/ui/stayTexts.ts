import { useMessages, type Localized } from "../i18n";
import stayTexts from "../texts/en/stay";

export const useStayTexts = (): Localized<typeof stayTexts> => useMessages(stayTexts);
