import type { Fault, FaultCode } from "../wire.gen";
import type { ToolResult } from "./state";

/** The server's codes, and two that only a page can see. */
export type FailureCode = FaultCode | "ERR_NETWORK_FAILURE" | "ERR_NO_DATA";

/** Why a call gave no answer. `message` is the server's English, or empty. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly fault: Partial<Fault> = {},
  ) {
    super(fault.error ?? "");
  }

  /** True when a write may have happened although no answer came. */
  get unanswered(): boolean {
    return ["ERR_NETWORK_FAILURE", "ERR_TIMEOUT", "ERR_SERVER_ERROR", "ERR_BUSY"].includes(this.code);
  }
}

/** Anything thrown that is not a Failure came from the line to the server. */
export function asFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  const timedOut = thrown instanceof Error && /timed? ?out/i.test(thrown.message);
  return new Failure(timedOut ? "ERR_TIMEOUT" : "ERR_NETWORK_FAILURE");
}

export function textOf(result: ToolResult): string {
  return result.content?.map((block) => block.text ?? "").join("\n") ?? "";
}

/** The failure that a result reports, if any. Some hosts drop `isError`, and others `structuredContent`. */
export function failureOf(result: ToolResult): Failure | undefined {
  const fault = result.structuredContent as Partial<Fault> | undefined;
  if (typeof fault?.error === "string" && fault.code) return new Failure(fault.code, fault);
  return result.isError ? new Failure("ERR_SERVER_ERROR", { error: textOf(result) }) : undefined;
}
