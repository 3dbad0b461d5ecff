// Files to and from the server. They have routes of their own, and no time-out, since a line may be slow.
import { answerIn, asFailure, Failure, fetchInLocale, fetchJson } from "../../host";
import { useFailureText } from "../../ui";
import { useFileTexts } from "./texts";

/** A test holds the limits to the server's. */
export const UPLOADS = {
  picture: { megabytes: 30, accept: "image/jpeg,image/png,image/webp,image/gif,image/svg+xml" },
  table: { megabytes: 32, accept: ".xlsx,.csv,.tsv,.txt" },
};

export type UploadKind = keyof typeof UPLOADS;

async function signedIn<Value>(onLapsed: () => void, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (thrown) {
    const failure = asFailure(thrown);
    if (failure.code === "ERR_UNAUTHORIZED" && failure.fault.kind !== "ownerOnly") onLapsed();
    throw failure;
  }
}

/** Sends a file with the other arguments of its tool, and gives the tool's structuredContent. */
export function upload<Data>(kind: UploadKind, file: Blob, input: object, onLapsed: () => void): Promise<Data> {
  return signedIn(onLapsed, async () => {
    // The server refuses these two without reading the file, which a browser reports as a lost connection.
    const { megabytes } = UPLOADS[kind];
    if (file.size > megabytes * 2 ** 20) {
      throw new Failure("ERR_INVALID_INPUT", { kind: "fileTooLarge", values: { megabytes } });
    }
    await fetchJson("GET", "/desk/session");

    const body = await file.arrayBuffer().catch(() => {
      throw new Failure("ERR_INVALID_INPUT", { kind: "fileUnreadable" });
    });
    const response = await fetchInLocale(
      `/desk/upload/${kind}?${new URLSearchParams({ arguments: JSON.stringify(input) })}`,
      {
        method: "POST",
        headers: { "Content-Type": "application/octet-stream" },
        body,
      },
    );
    return (await answerIn<{ structuredContent: Data }>(response)).structuredContent;
  });
}

/** Has the browser save a file. A plain link would save a refusal as if it were the file. */
export function download(what: string, onLapsed: () => void): Promise<void> {
  return signedIn(onLapsed, async () => {
    const response = await fetchInLocale(`/desk/download/${what}`);
    if (!response.ok) return answerIn(response);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? what;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

/** Puts the failure of an upload or a download in words. */
export function useFileFailure(): (failure: Failure) => string {
  const { t } = useFileTexts();
  const describe = useFailureText();
  return (failure) => {
    const { kind = "", values } = failure.fault;
    return kind === "fileTooLarge" ? t.tooLarge(Number(values?.megabytes)) : (t.failures[kind] ?? describe(failure));
  };
}
