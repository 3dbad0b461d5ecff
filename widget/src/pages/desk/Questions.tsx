import { useState, type ReactElement } from "react";
import type { Failure } from "../../host";
import { Badge, Button, firstClick, Notice, useFailureText, useWork } from "../../ui";
import type { ChatMessage, Question } from "../../wire.gen";
import { OpenBooking, OwnWords, Read, Section } from "./parts";
import { callStaff, useSession, useStaff } from "./staff";
import { useTexts } from "./texts";

/** Takes no room until guests have asked something. */
export function Questions(): ReactElement | null {
  const { t } = useTexts();
  const asked = useStaff("get_questions", {});
  if (!asked.data?.open && !asked.data?.oftenAsked.length) return null;
  return (
    <Section
      title={t.questions.title}
      className="questions"
      aside={
        asked.data.open > 0 && <Badge tone={asked.data.questions[0]?.danger ? "bad" : "warn"}>{asked.data.open}</Badge>
      }
    >
      <Read from={asked}>
        {({ questions, oftenAsked }) => (
          <>
            {questions.length > 0 && (
              <ul className="waiting">
                {questions.map((question) => (
                  <Waiting key={question.id} question={question} />
                ))}
              </ul>
            )}
            {oftenAsked.length > 0 && (
              <details>
                <summary>{t.questions.often}</summary>
                <p className="muted small">{t.questions.oftenHint}</p>
                <ul>
                  {oftenAsked.map(({ count, guestsOwnWords: { topic, example } }) => (
                    <li key={topic}>
                      <strong>
                        {count} × <bdi>{topic}</bdi>
                      </strong>{" "}
                      <bdi className="muted small">{example}</bdi>
                    </li>
                  ))}
                </ul>
              </details>
            )}
          </>
        )}
      </Read>
    </Section>
  );
}

function Waiting({
  question: { id, askedAt, fromChat, danger, confirmationNumber, guestsOwnWords },
}: {
  question: Question;
}): ReactElement {
  const { t, format } = useTexts();
  const { refresh, onLapsed } = useSession();
  const describe = useFailureText();
  const [failure, setFailure] = useState<Failure>();
  const [busy, run] = useWork(setFailure);
  const { question, email, name, phone, otherNumber, transcript } = guestsOwnWords;
  const close = (): void =>
    run(async () => {
      await callStaff("close_questions", { ids: [id], confirm: true }, onLapsed);
      refresh();
    });
  return (
    <li className={danger ? "row danger" : "row"}>
      <div className="stack tight">
        {fromChat && (
          <p>
            <Badge tone={danger ? "bad" : "warn"}>{danger ? t.questions.danger : t.questions.fromChat}</Badge>
          </p>
        )}
        <OwnWords>{question}</OwnWords>
        <p className="muted small">
          {[name, phone, email].filter(Boolean).map((detail, i) => (
            <span key={i}>
              <bdi>{detail}</bdi> ·{" "}
            </span>
          ))}
          {!email && !phone && `${t.questions.noContact} · `}
          {format.wallClock(askedAt)}
          {otherNumber && (
            <>
              {" · "}
              {email ? t.questions.otherNumber : t.questions.unprovenNumber} <bdi>{otherNumber}</bdi>
            </>
          )}
        </p>
        {transcript && <Transcript messages={transcript} />}
        {failure && <Notice tone="bad">{describe(failure)}</Notice>}
      </div>
      {confirmationNumber && <OpenBooking number={confirmationNumber}>{t.openBooking(confirmationNumber)}</OpenBooking>}
      {phone && (
        <a className="button" href={`tel:${phone.replace(/[^+\d]/g, "")}`}>
          {t.questions.call}
        </a>
      )}
      {/* An address may hold "?" and "&", which would add to the mail. */}
      {email && (
        <a className="button" href={`mailto:${email.split("@").map(encodeURIComponent).join("@")}`}>
          {t.questions.reply}
        </a>
      )}
      <Button busy={busy} onClick={firstClick(close)}>
        {fromChat ? t.questions.closeChat : t.questions.close}
      </Button>
    </li>
  );
}

function Transcript({ messages }: { messages: ChatMessage[] }): ReactElement {
  const { t } = useTexts();
  return (
    <details className="small">
      <summary>{t.questions.transcript}</summary>
      <dl className="transcript">
        {messages.map(({ role, content }, i) => (
          <div key={i} className={role === "user" ? undefined : "muted"}>
            <dt>{role === "user" ? t.questions.guest : t.questions.concierge}</dt>
            <dd dir="auto">{content}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
