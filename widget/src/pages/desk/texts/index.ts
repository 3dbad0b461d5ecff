import { useMessages, type Localized } from "../../../i18n";
import { en } from "./en";
import { es } from "./es";

export type Texts = typeof en;

export const useTexts = (): Localized<Texts> => useMessages({ en, es });
