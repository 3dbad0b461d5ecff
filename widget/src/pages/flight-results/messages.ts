import { useMessages, type Localized } from "../../i18n";
import flightTexts from "../../texts/en/flights";
import type { Money } from "./offers";

export function useTexts(): Localized<typeof flightTexts> & { money: (money: Money) => string } {
  const texts = useMessages(flightTexts);
  const { format, tag } = texts;
  return {
    ...texts,
    money: ({ amount, currency }) => (currency ? format.money(amount, currency) : amount.toLocaleString(tag)),
  };
}

/** A fare type in the reader's language, or as the server wrote it. */
export function fareLabel({ fares }: typeof flightTexts, fareType: string): string {
  return (Object.hasOwn(fares, fareType) && fares[fareType]) || fareType;
}
