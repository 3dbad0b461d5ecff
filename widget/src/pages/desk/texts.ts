import { useMessages, type Localized } from "../../i18n";
import deskTexts from "../../texts/en/desk";
import fileTexts from "../../texts/en/files";
import formTexts from "../../texts/en/form";
import guideTexts from "../../texts/en/guide";
import priceTexts from "../../texts/en/prices";
import tableTexts from "../../texts/en/tables";

export type Texts = typeof deskTexts;

export const useTexts = (): Localized<typeof deskTexts> => useMessages(deskTexts);
export const useFileTexts = (): Localized<typeof fileTexts> => useMessages(fileTexts);
export const useFormTexts = (): Localized<typeof formTexts> => useMessages(formTexts);
export const useGuideTexts = (): Localized<typeof guideTexts> => useMessages(guideTexts);
export const usePriceTexts = (): Localized<typeof priceTexts> => useMessages(priceTexts);
export const useTableTexts = (): Localized<typeof tableTexts> => useMessages(tableTexts);
