// Which language a form's texts are written in.
import { useMemo, type ReactNode } from "react";
import { memoize, useMessages } from "../../../../i18n";
import translationTexts from "../../../../texts/en/translations";
import { Chip } from "../../../../ui";
import { useHotelDraft } from "./HotelDraft";
import { Wording } from "./wording";

const namesIn = memoize((tag: string) => new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }));

/** Names a language as a label would. */
export function useLanguageName(): (language: string) => string {
  const { tag } = useMessages(translationTexts);
  return (language) => {
    const name = namesIn(tag).of(language) ?? language;
    return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
  };
}

/** A hotel with one language sees nothing of it. */
export function TextLanguage(): ReactNode {
  const { t } = useMessages(translationTexts);
  const nameOf = useLanguageName();
  const { file, saved, translating, translate } = useHotelDraft();
  const { own } = file.wording;
  const used = useMemo(() => new Wording(own).languagesIn(saved), [own, saved]);
  const others = translating && !used.includes(translating) ? [...used, translating] : used;
  return (
    others.length > 0 && (
      <div className="field whole" role="group" aria-label={t.textsIn}>
        <span>{t.textsIn}</span>
        <div className="row tight">
          {[undefined, ...others].map((tag) => (
            <Chip key={tag ?? ""} pressed={tag === translating} onClick={() => translate(tag)}>
              {nameOf(tag ?? own)}
            </Chip>
          ))}
        </div>
      </div>
    )
  );
}
