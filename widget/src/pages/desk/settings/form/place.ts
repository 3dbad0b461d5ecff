import { useMessages } from "../../../../i18n";
import keyTexts from "../../../../texts/en/keys";
import translationTexts from "../../../../texts/en/translations";
import { useFormTexts } from "../../texts";
import type { Key } from "./json";
import { useLanguageName } from "./Languages";
import { seasonName } from "./names";
import type { Spot } from "./Spot";
import { isWorded } from "./wording";

/** The keys and places of a field as the server names it: "rooms.2.name". */
export const pathOf = (field: string): Key[] => field.split(".").map((step) => (/^\d+$/.test(step) ? +step : step));

/** What follows a text's key is a language, unless it is a mistake. */
const TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** Words a field step by step, as the forms label it: Room types, Double, Name. Without the `file`, entries go by number. */
export function usePlace(file?: Spot): (field: string) => string[] {
  const { sections } = useFormTexts().t;
  const { keys } = useMessages(keyTexts).t;
  const { t } = useMessages(translationTexts);
  const languageName = useLanguageName();
  return (field) =>
    pathOf(field).map((step, at, path) => {
      if (at === 0) return sections[step] ?? String(step);
      if (typeof step === "string") {
        if (isWorded(path.slice(0, at)) && TAG.test(step)) return languageName(step);
        return step === "alt" ? t.alt : (keys[step] ?? step);
      }
      const entry = at === 1 ? file?.at(...path.slice(0, 2)) : undefined;
      const name = entry && (entry.at("name").text || entry.at("question").text || seasonName(entry.at("id").text));
      // A table of prices goes by the number of guests, which is no place in a list.
      return name || (/^(rate|baseRate|price)$/.test(String(path[at - 1])) ? String(step) : t.number(step + 1));
    });
}
