// What a change does to a price that staff agreed with the guest.
import type { ReactNode } from "react";
import type { BookedRoom, Change } from "../wire.gen";
import { Notice } from "./Status";
import { useStayTexts } from "./stayTexts";

export interface Agreement {
  room: number;
  /** `shared` ends it too, but the nights that are kept keep their share of it. */
  fate: "ends" | "shared" | "stands" | "adjusted";
}

export const hasEnded = ({ fate }: Agreement): boolean => fate === "ends" || fate === "shared";

function fateOf({ room, agreed }: BookedRoom, changes: Change[]): Agreement["fate"] | undefined {
  const entry = (...aspects: string[]) =>
    changes.find((change) => change.room === room && aspects.includes(change.what));
  const price = entry("price");
  if (!(price ? price.before.agreed : agreed)) return undefined;
  if (!agreed) return "ends";
  if (entry("dates", "room")) return "shared";
  if (price) return "adjusted";
  return entry("package", "party", "extras") && "stands";
}

/**
 * Reads the account of a change that names no new price. The server goes on marking a price as agreed while any part
 * of it was, so the `rooms` and `changes` given back lack that mark on a total that nobody agreed to.
 */
export function reviewAgreements<Room extends BookedRoom>(
  rooms: Room[],
  changes: Change[] = [],
): { agreements: Agreement[]; rooms: Room[]; changes: Change[] } {
  const agreements = rooms.flatMap((room) => {
    const fate = fateOf(room, changes);
    return fate ? { room: room.room, fate } : [];
  });
  const ended = (room?: number): boolean => agreements.some((one) => one.room === room && hasEnded(one));
  return {
    agreements,
    rooms: rooms.map((room) => (ended(room.room) ? { ...room, agreed: false } : room)),
    changes: changes.map((change) =>
      ended(change.room) ? { ...change, after: { ...change.after, agreed: false } } : change,
    ),
  };
}

interface AgreementsProps {
  agreements: Agreement[];
  group: boolean;
  /** What the reader can do about one that ends. */
  advice?: string;
}

export function Agreements({ agreements, group, advice }: AgreementsProps): ReactNode {
  const { t } = useStayTexts();
  return agreements.map((one) => (
    <Notice key={one.room} tone={hasEnded(one) ? "warn" : "info"}>
      {group && `${t.nthRoom(one.room)}${t.colon}`}
      {t.agreement[one.fate]} {hasEnded(one) && advice}
    </Notice>
  ));
}
