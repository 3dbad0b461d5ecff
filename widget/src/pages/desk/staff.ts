// The desk's line to the staff tools, and what every part of the page shares.
import { createContext, useContext, useEffect, useState } from "react";
import { asFailure, callRoute } from "../../host";
import type { Failure } from "../../host";
import type { AttentionItem, CalendarBlock, HotelInfo } from "../../wire.gen";

/** A room and a night picked on the chart. */
export interface Spot {
  room: string;
  night: string;
}

export type Panel =
  | { kind: "booking"; number: string }
  | { kind: "book" | "block"; spot?: Spot }
  | { kind: "unblock"; block: CalendarBlock }
  | { kind: "rates" };

export interface Session {
  /** Rises whenever what is on screen may be out of date. */
  revision: number;
  refresh: () => void;
  onLapsed: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext)!;

export interface Desk {
  hotel: HotelInfo;
  clashes: AttentionItem[];
  /** Without a panel, it closes the one that is open. */
  open: (panel?: Panel) => void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = (): Desk => useContext(DeskContext)!;

export async function callStaff<Data>(name: string, input: object, onLapsed: () => void): Promise<Data> {
  try {
    return (await callRoute<Data>("/desk/call", { name, arguments: input })).data;
  } catch (thrown) {
    if (asFailure(thrown).code === "ERR_UNAUTHORIZED") onLapsed();
    throw thrown;
  }
}

export interface Reading<Data> {
  /** The last answer, which stays while a newer one loads or fails. */
  data?: Data;
  failure?: Failure;
  /** True while data answers other arguments than the present ones. */
  outdated: boolean;
}

/** Calls a tool that only reads, and again at every revision. With null for its input it waits. */
export function useStaff<Data>(name: string, input: object | null = {}): Reading<Data> {
  const { revision, onLapsed } = useSession();
  const [last, setLast] = useState<{ asked?: string; data?: Data; failure?: Failure }>({});
  const asked = JSON.stringify(input);
  useEffect(() => {
    if (asked === "null") return;
    let current = true;
    callStaff<Data>(name, JSON.parse(asked), onLapsed).then(
      (data) => current && setLast({ asked, data }),
      (thrown) => current && setLast((before) => ({ ...before, failure: asFailure(thrown) })),
    );
    return () => {
      current = false;
    };
  }, [name, asked, revision, onLapsed]);
  return { data: last.data, failure: last.failure, outdated: last.asked !== asked };
}
