import { useEffect, useRef, type ReactElement } from "react";
import { messagesIn, useMessages } from "../../../i18n";
import { Icon, icons } from "../../../ui";
import settingsTexts from "../../../texts/en/settings";
import { settingsLink, type SettingsAddress } from "./address";
import { useUnsaved } from "./form/memory";
import { GROUPS, screens, type SettingsScreen } from "./screens";

/** The owner's view of the desk: one screen beside the list of all, or only that list. */
export function Settings({ screen: id }: SettingsAddress): ReactElement {
  const { t, tag } = useMessages(settingsTexts);
  const screen = screens.find((screen) => screen.id === id);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [id]);

  if (screen?.alone) return <screen.View />;
  const { title, intro } = screen ? messagesIn(screen.texts, tag) : t;
  return (
    <div className={`desk settings ${screen ? "" : "contents"} ${screen?.wide ? "wide" : ""}`}>
      {screen && <Screens current={screen} />}
      <main className="stack loose">
        {screen && (
          <a className="button quiet all-settings" href={settingsLink()}>
            <Icon path={icons.back} />
            {t.all}
          </a>
        )}
        <div className="stack tight">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p className="muted">{intro}</p>
        </div>
        {screen ? <screen.View key={screen.id} /> : <Screens />}
      </main>
    </div>
  );
}

/** Beside the `current` screen it is a narrow list. Alone, it also says what each screen is for. */
function Screens({ current }: { current?: SettingsScreen }): ReactElement {
  const { t, tag } = useMessages(settingsTexts);
  const unsaved = useUnsaved();
  return (
    <nav className="stack loose" aria-label={t.title}>
      {GROUPS.filter((group) => screens.some((screen) => screen.group === group)).map((group) => (
        <div key={group} className="stack tight">
          <p id={`settings-${group}`} className="eyebrow">
            {t.groups[group]}
          </p>
          <ul aria-labelledby={`settings-${group}`}>
            {screens
              .filter((screen) => screen.group === group)
              .map(({ id, icon, texts }) => (
                <li key={id}>
                  <a
                    className={current ? "" : "card"}
                    href={settingsLink(id)}
                    aria-current={id === current?.id ? "page" : undefined}
                  >
                    <Icon path={icon} />
                    <span>
                      {messagesIn(texts, tag).title}
                      {!current && <span className="muted small">{messagesIn(texts, tag).intro}</span>}
                    </span>
                    {unsaved.includes(id) && <span className="unsaved" role="img" aria-label={t.unsaved} />}
                  </a>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}
