// The desk's line to the staff tools, and what every part of the page shares.
import { createContext, useContext, useEffect, useState } from "react";
import { callTool, useHost, type DataOf, type Failure, type InputOf, type ToolName } from "../../host";
import type { AttentionItem, HotelInfo } from "../../wire.gen";
import type { Navigation } from "./trail";

export interface Session {
  /** The account's name, which is empty for the staff token. */
  name: string;
  isOwner: boolean;
  /** The owner's account has just been made. */
  firstRun: boolean;
  /** Rises whenever what is on screen may be out of date. */
  revision: number;
  refresh: () => void;
  onLapsed: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext)!;

export interface Desk extends Navigation {
  hotel: HotelInfo;
  clashes: AttentionItem[];
}

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = (): Desk => useContext(DeskContext)!;

export function callStaff<Name extends ToolName>(
  name: Name,
  input: InputOf<Name>,
  onLapsed: () => void,
): Promise<DataOf<Name>> {
  return callTool(name, input).then(
    ({ data }) => data,
    (failure: Failure) => {
      if (failure.code === "ERR_UNAUTHORIZED" && failure.fault.kind !== "ownerOnly") onLapsed();
      throw failure;
    },
  );
}

export interface Reading<Data> {
  /** The last answer, which stays while a newer one loads or fails. */
  data?: Data;
  failure?: Failure;
  /** True while data answers other arguments than the present ones. */
  outdated: boolean;
}

/** Calls a tool that only reads, and again at every revision. */
export function useStaff<Name extends ToolName>(name: Name, input: InputOf<Name>): Reading<DataOf<Name>> {
  const { revision, onLapsed } = useSession();
  const [last, setLast] = useState<{ asked?: string; data?: DataOf<Name>; failure?: Failure }>({});
  const asked = JSON.stringify(input);
  const { locale } = useHost();
  useEffect(() => {
    let current = true;
    callStaff(name, JSON.parse(asked), onLapsed).then(
      (data) => current && setLast({ asked, data }),
      (failure) => current && setLast((before) => ({ ...before, failure })),
    );
    return () => {
      current = false;
    };
  }, [name, asked, revision, onLapsed, locale]);
  return { ...last, outdated: last.asked !== asked };
}
