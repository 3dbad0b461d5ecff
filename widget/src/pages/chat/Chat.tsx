import { useEffect, useRef, useState, type ReactElement } from "react";
import { useTool } from "../../host";
import { useMessages } from "../../i18n";
import {
  Button,
  Chip,
  ExternalLink,
  Form,
  Icon,
  icons,
  LanguageSwitch,
  Legal,
  Notice,
  useFailureText,
  useHotelColour,
  useTitle,
} from "../../ui";
import type { ChatMessage, PersonalData } from "../../wire.gen";
import { DetailsForm } from "./DetailsForm";
import chatTexts from "../../texts/en/chat";
import type { Texts } from "./texts";
import { useConversation } from "./useConversation";

const MAX_MESSAGE = 2000;

export function Chat(): ReactElement {
  const { t, language } = useMessages(chatTexts);
  const chat = useConversation();
  const { messages, busy, failure, reservationInProgress: reservation } = chat;
  const hotel = useTool("get_hotel_info", {}).answer?.data;
  const describe = useFailureText();
  const [draft, setDraft] = useState("");
  const [formOpen, setFormOpen] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const wantsDetails = reservation?.step === "personal_data";
  const showForm = formOpen && wantsDetails;
  const replies = messages.length ? (chat.suggestedActions ?? []) : t.openers();
  useHotelColour(hotel?.colour);
  useTitle(hotel ? `${t.title} · ${hotel.name}` : t.title);

  // Not scrollIntoView, which would also move the site that embeds this page.
  useEffect(() => {
    const box = scroller.current!;
    const last = [...box.querySelectorAll<HTMLElement>(".bubble")].at(-1);
    box.scrollTop = busy || showForm || failure || !last ? box.scrollHeight : last.offsetTop - 12;
  }, [messages, busy, showForm, failure]);

  async function sendDraft(): Promise<void> {
    const message = draft.trim();
    if (!message || busy) return;
    setDraft("");
    if (!(await chat.send(message))) setDraft((typed) => typed || message);
  }

  // The pressed button is about to vanish, and the focus must not vanish with it.
  function sendByButton(message: string, details?: PersonalData): void {
    void chat.send(message, details);
    (matchMedia("(pointer: coarse)").matches ? scroller : input).current?.focus({ preventScroll: true });
  }

  return (
    <main className="chat">
      <header>
        <div className="row spread">
          <h1>{hotel?.name ?? t.title}</h1>
          <div className="row tight">
            {messages.length > 0 && (
              <Button variant="quiet" disabled={busy} onClick={chat.restart}>
                {t.restart}
              </Button>
            )}
            <LanguageSwitch />
          </div>
        </div>
        {reservation && <Progress step={reservation.step} t={t} />}
      </header>

      <div className="chat-scroller stack" ref={scroller} role="region" aria-label={t.conversation} tabIndex={0}>
        <div className="stack" role="log">
          {[{ role: "assistant", content: t.welcome }, ...messages].map((message, at) => (
            <Bubble key={at} message={message} t={t} />
          ))}
        </div>
        {busy && (
          <p className="muted small" role="status">
            {t.writing}
          </p>
        )}
        {chat.requiresHuman && (hotel?.phone || hotel?.email) && (
          <Notice>
            {t.human} {hotel.phone && <a href={`tel:${hotel.phone}`}>{hotel.phone}</a>}{" "}
            {hotel.email && <a href={`mailto:${hotel.email}`}>{hotel.email}</a>}
          </Notice>
        )}
        {showForm && (
          <DetailsForm
            reservation={reservation}
            busy={busy}
            onSend={(details) => sendByButton(t.formSent, details)}
            onClose={() => setFormOpen(false)}
            t={t}
          />
        )}
        {failure && <Notice tone="bad">{failure.code === "ERR_NOT_FOUND" ? t.gone : describe(failure)}</Notice>}
        {!busy && !showForm && (
          <div className="row tight" role="group" aria-label={t.quickReplies}>
            {wantsDetails && <Chip onClick={() => setFormOpen(true)}>{t.openForm}</Chip>}
            {replies.map((reply) => (
              <Chip key={reply} onClick={() => sendByButton(reply)}>
                {reply}
              </Chip>
            ))}
          </div>
        )}
        {messages.length === 0 && (
          <p>
            <ExternalLink href={`${location.origin}/?lang=${language}`}>{t.bookingPage}</ExternalLink>
          </p>
        )}
      </div>

      <Form className="chat-composer" onSubmit={sendDraft}>
        <input
          className="input"
          ref={input}
          aria-label={t.message}
          placeholder={t.message}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MAX_MESSAGE}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <Button variant="primary" aria-disabled={busy} onClick={sendDraft}>
          {t.send}
        </Button>
      </Form>
      <Legal links={hotel} />
    </main>
  );
}

// The group makes split keep each address, at the odd positions.
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)])/;
const LINES = /[^\n]*\n|[^\n]+/g;
const LIST_ITEM = /^(•|\d+\.) /;

function withLinks(line: string): (ReactElement | string)[] {
  return line.split(ADDRESS).map((part, at) =>
    at % 2 ? (
      <ExternalLink key={at} href={part}>
        {part.length > 60 ? `${part.slice(0, 59)}…` : part}
      </ExternalLink>
    ) : (
      part
    ),
  );
}

/** A message as plain text. Only the concierge's addresses, such as a payment page or a source, become links. */
export function Bubble({ message: { role, content }, t }: { message: ChatMessage; t: Texts }): ReactElement {
  const own = role === "user";
  return (
    <p className={`bubble ${own ? "own" : ""}`}>
      <span className="visually-hidden">{own ? t.you : t.concierge} </span>
      {own
        ? content
        : (content.match(LINES) ?? []).map((line, at) => (
            <span key={at} className={LIST_ITEM.test(line) ? "item" : undefined}>
              {withLinks(line)}
            </span>
          ))}
    </p>
  );
}

export function Progress({ step, t }: { step: string; t: Texts }): ReactElement {
  const steps = Object.entries(t.steps);
  const reached = step === "completed" ? steps.length : steps.findIndex(([name]) => name === step);
  return (
    <ol className="chat-progress" aria-label={t.progress}>
      {steps.map(([name, label], at) => (
        <li key={name} data-reached={at <= reached} aria-current={at === reached ? "step" : undefined}>
          {at < reached && <Icon path={icons.check} />}
          {label}
          {at < reached && <span className="visually-hidden"> ({t.done})</span>}
        </li>
      ))}
    </ol>
  );
}
