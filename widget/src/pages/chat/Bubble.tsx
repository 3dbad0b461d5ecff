import type { ReactElement } from "react";
import { ExternalLink } from "../../ui";
import type { ChatMessage } from "../../wire.gen";
import type { Texts } from "./texts";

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
