import { useEffect, useState } from "react";

import { callTool } from "./connection";
import { isPlainPage } from "./page";

const fetched = new Map<string, Promise<string>>();

function storedPicture(path: string): Promise<string> {
  let url = fetched.get(path);
  if (!url) {
    url = callTool("get_picture", { path }).then(({ data }) => `data:${data.mimeType};base64,${data.data}`);
    url.catch(() => fetched.delete(path));
    fetched.set(path, url);
  }
  return url;
}

/**
 * An address under which the browser can show a picture; undefined while it loads and when there is none.
 * Inside a chat a /media/ path leads nowhere and hosts may block any URL, so stored pictures come as data through a tool.
 */
export function usePicture(source: string | undefined): { url?: string; onError: () => void } {
  const [blocked, setBlocked] = useState<string>();
  const [stored, setStored] = useState<{ path: string; url: string }>();
  const direct = source && source !== blocked && (isPlainPage || !source.startsWith("/"));
  const path = direct ? undefined : source?.match(/\/media\/[^/]+$/)?.[0];
  useEffect(() => {
    if (path) storedPicture(path).then((url) => setStored({ path, url }), console.warn);
  }, [path]);
  return { url: direct ? source : stored?.path === path ? stored?.url : undefined, onError: () => setBlocked(source) };
}
