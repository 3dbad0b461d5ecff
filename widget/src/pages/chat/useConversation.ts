import { useEffect, useState } from "react";
import { asFailure, fetchJson, useWidgetState, type Failure } from "../../host";
import { showIn, useLocale } from "../../i18n";
import type { ChatMessage, ChatResponse, ConversationHistory, PersonalData } from "../../wire.gen";

type Standing = Partial<
  Pick<ChatResponse, "language" | "requiresHuman" | "reservationInProgress" | "suggestedActions">
>;

export interface Conversation extends Standing {
  messages: ChatMessage[];
  busy: boolean;
  failure?: Failure;
  /** Resolves to false if no answer came, so that the caller can give the guest's text back. */
  send: (message: string, personalData?: PersonalData) => Promise<boolean>;
  restart: () => void;
}

/** The page follows when the conversation takes a language, which need not be the browser's. */
async function follow(language?: string): Promise<void> {
  if (language && language !== document.documentElement.lang) await showIn(language).catch(console.warn);
}

/** The conversation on the server. Only its id is kept in the browser, so that a reload finds it again. */
export function useConversation(): Conversation {
  const locale = useLocale().tag;
  const [{ id }, remember] = useWidgetState<{ id?: string }>({});
  const [idAtLoad] = useState(id);
  const [messages, setMessages] = useState<ChatMessage[]>([]);
  const [standing, setStanding] = useState<Standing>({});
  const [busy, setBusy] = useState(!!id);
  const [failure, setFailure] = useState<Failure>();

  useEffect(() => {
    if (!idAtLoad) return;
    fetchJson<ConversationHistory>("GET", `/api/chatbot/conversation/${encodeURIComponent(idAtLoad)}`)
      .then(async (history) => {
        await follow(history.language);
        setMessages(history.messages);
        setStanding(history);
      }, setFailure)
      .finally(() => setBusy(false));
  }, [idAtLoad]);

  const gone = failure?.code === "ERR_NOT_FOUND";

  async function send(message: string, personalData?: PersonalData): Promise<boolean> {
    const asked = [...(gone ? [] : messages), { role: "user", content: message }];
    setMessages(asked);
    setBusy(true);
    setFailure(undefined);
    try {
      const answer = await fetchJson<ChatResponse>("POST", "/api/chatbot/chat", {
        message,
        personalData,
        locale,
        conversationId: gone ? undefined : id,
        // A yes must mean the summary on this screen, even if another tab has since made a new one.
        summaryId: standing.reservationInProgress?.summaryId ?? "none",
      });
      remember({ id: answer.conversationId });
      if (answer.language !== standing.language) await follow(answer.language);
      setMessages([...asked, { role: "assistant", content: answer.message }]);
      setStanding(answer);
      return true;
    } catch (thrown) {
      setMessages(messages);
      setFailure(asFailure(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  }

  function restart(): void {
    remember({ id: undefined });
    setMessages([]);
    setStanding({});
    setFailure(undefined);
  }

  return { ...standing, messages, busy, failure, send, restart };
}
