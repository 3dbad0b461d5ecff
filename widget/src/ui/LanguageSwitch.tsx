import type { ReactElement } from "react";
import { chooseLanguage, LANGUAGES, useMessages } from "../i18n";
import languageTexts from "../texts/en/language";
import { Icon } from "./Icon";

const GLOBE = "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** The browser's own menu lies unseen over a small button, which leaves a phone's header its room. */
export function LanguageSwitch({ disabled }: { disabled?: boolean }): ReactElement {
  const { t, language } = useMessages(languageTexts);
  return (
    <span className="button quiet language">
      <Icon path={GLOBE} />
      <span aria-hidden translate="no">
        {language.toUpperCase()}
      </span>
      <select
        aria-label={t.label}
        value={language}
        disabled={disabled}
        onChange={({ target }) => chooseLanguage(target.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code} translate="no">
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
