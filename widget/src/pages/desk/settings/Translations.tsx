// What guests still read in another language than theirs, and the fields to put that right.
import { useEffect, useState, type ReactElement } from "react";
import { useMessages } from "../../../i18n";
import translationTexts from "../../../texts/en/translations";
import { Badge, Button, Checkbox, Chip, Notice, SelectField } from "../../../ui";
import type { HotelText, Translations as Found } from "../../../wire.gen";
import { Read } from "../parts";
import { useStaff } from "../staff";
import { useFormTexts } from "../texts";
import { settingsLink } from "./address";
import { Card, HotelForm, Prose, Text, useHotelDraft, useLanguageName } from "./form";
import { same } from "./form/json";
import { pathOf, usePlace } from "./form/place";
import { baseOf } from "./form/wording";
import { placesIn } from "./places";

/** How many texts are listed at a time. */
const PAGE = 40;

export function Translations(): ReactElement {
  const found = useStaff("get_translations", {});
  return (
    <HotelForm id="translations" sections={["hotel"]}>
      <Read from={found}>{(found) => <Languages found={found} />}</Read>
    </HotelForm>
  );
}

function Languages({ found }: { found: Found }): ReactElement {
  const { t, tag } = useMessages(translationTexts);
  const nameOf = useLanguageName();
  const { file, saved, translating, translate } = useHotelDraft();
  const isOwn = (code: string): boolean => code === baseOf(found.language) || code === found.language;
  const missingIn = (code: string): number =>
    found.languages.find((language) => language.code === code)?.missing ?? found.total;
  const [added, setAdded] = useState(() => file.wording.languagesIn(file.value));
  // The hotel's own is among them only if some text lacks it.
  const offered = [...new Set([...found.languages.map(({ code }) => code), ...added])].filter(
    (code) => !isOwn(code) || missingIn(code) > 0,
  );
  const [first] = useState(() => {
    const inSaved = (code: string): boolean => file.wording.languagesIn(saved).includes(code);
    return added.find((code) => !inSaved(code)) ?? offered.find((code) => missingIn(code) > 0) ?? offered[0];
  });
  useEffect(() => translate(first), [first, translate]);

  return (
    <>
      <Card title={t.languages} hint={t.languagesHint(nameOf(found.language))}>
        <div className="row tight">
          {offered.map((code) => (
            <Chip key={code} pressed={code === translating} onClick={() => translate(code)}>
              {nameOf(code)}
              <Badge tone={missingIn(code) > 0 ? "warn" : "good"}>
                {missingIn(code) > 0 ? t.missing(missingIn(code)) : t.complete}
              </Badge>
            </Chip>
          ))}
        </div>
        <div className="fields">
          <SelectField
            label={t.another}
            hint={t.anotherHint}
            none=""
            options={placesIn(tag).languages.filter(({ id }) => !offered.includes(id) && !isOwn(id))}
            value=""
            onValue={(code) => {
              setAdded([...added, code]);
              translate(code);
            }}
          />
        </div>
      </Card>
      {translating && (
        <>
          {missingIn(translating) > 0 && (
            <Card title={t.claude} hint={t.claudeHint}>
              <p className="request">{t.request(nameOf(translating))}</p>
              <a href={settingsLink("accounts")}>{t.token}</a>
            </Card>
          )}
          <Texts key={translating} language={translating} />
        </>
      )}
    </>
  );
}

function Texts({ language }: { language: string }): ReactElement {
  const found = useStaff("get_translations", { languages: [language], all: true });
  return <Read from={found}>{(found) => <TextFields language={language} found={found} />}</Read>;
}

function TextFields({ language, found }: { language: string; found: Found }): ReactElement {
  const { t } = useMessages(translationTexts);
  const form = useFormTexts().t;
  const nameOf = useLanguageName();
  const { file } = useHotelDraft();
  const placeOf = usePlace(file);
  const [showsAll, setShowsAll] = useState(false);
  const [limit, setLimit] = useState(PAGE);

  const texts = found.texts
    .map((text) => ({ ...text, spot: file.at(...pathOf(text.field)) }))
    .map((text) => ({ ...text, pressing: !!text.spot.fault || !same(text.spot.value, text.spot.stored) }))
    .filter(
      (text) => (text.spot.text || text.pressing) && (showsAll || text.pressing || text.missing.includes(language)),
    );
  const shown = texts.filter(({ pressing }, at) => at < limit || pressing);
  const sectionOf = ({ field }: HotelText): string => placeOf(field)[0]!;

  return (
    <Card title={nameOf(language)}>
      <Checkbox value={showsAll} onValue={setShowsAll}>
        {t.showAll}
      </Checkbox>
      {texts.length === 0 && <Notice tone="good">{t.nothingMissing}</Notice>}
      {[...new Set(shown.map(sectionOf))].map((section) => (
        <div key={section} className="stack" role="group" aria-label={section}>
          <h4 className="eyebrow">{section}</h4>
          {shown
            .filter((text) => sectionOf(text) === section)
            .map(({ field, spot, lines, maxLength }) => {
              const Field = lines ? Prose : Text;
              return (
                <Field key={field} spot={spot} label={placeOf(field).slice(1).join(" › ")} maxLength={maxLength} />
              );
            })}
        </div>
      ))}
      {shown.length < texts.length && (
        <div className="row">
          <Button variant="quiet" onClick={() => setLimit(limit + PAGE)}>
            {form.showMore(texts.length - shown.length)}
          </Button>
        </div>
      )}
    </Card>
  );
}
