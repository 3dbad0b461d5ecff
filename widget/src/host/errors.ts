import type { Fault, FaultCode } from "../wire.gen";
import type { ToolResult } from "./state";

/** The server's codes, and two that only a page can see. */
type FailureCode = FaultCode | "ERR_NETWORK_FAILURE" | "ERR_NO_DATA";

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
  return thrown instanceof Failure ? thrown : new Failure("ERR_NETWORK_FAILURE");
}

const CALL_TIMEOUT_MS = 30_000;

/** Rejects with a Failure, and does so at the latest after the time-out. */
export function withTimeout<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Failure("ERR_TIMEOUT")), CALL_TIMEOUT_MS);
    work.then(resolve, (thrown) => reject(asFailure(thrown))).finally(() => clearTimeout(timer));
  });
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
