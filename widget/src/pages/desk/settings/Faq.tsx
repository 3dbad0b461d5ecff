import type { ReactElement } from "react";
import { useMessages } from "../../../i18n";
import faqTexts from "../../../texts/en/faq";
import { useFormTexts } from "../texts";
import { Card, Entries, HotelForm, More, Prose, Text, useHotelFile, Words } from "./form";

export const Faq = (): ReactElement => (
  <HotelForm id="faq" sections={["faq"]} worded>
    <Answers />
  </HotelForm>
);

function Answers(): ReactElement {
  const { t } = useMessages(faqTexts);
  const form = useFormTexts().t;
  return (
    <Card title={t.list} hint={t.listHint}>
      <Entries
        list={useHotelFile().at("faq")}
        known={["question", "answer", "words"]}
        ordered
        summary={(entry) => [entry.at("question").text, entry.at("answer").text]}
        addLabel={t.add}
        fresh={() => ({})}
      >
        {(entry) => (
          <>
            <Text spot={entry.at("question")} label={t.question} placeholder={t.example} className="whole" required />
            <Prose spot={entry.at("answer")} label={t.answer} hint={t.answerHint} required />
            <More>
              <Words spot={entry.at("words")} label={t.words} hint={form.onePerLine} />
            </More>
          </>
        )}
      </Entries>
    </Card>
  );
}
