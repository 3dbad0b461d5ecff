import { Component, useEffect, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { connectHost, isPlainPage } from "../host";
import { showInFirstLanguage, useLocale } from "../i18n";
import { useBaseTexts } from "./messages";
import { StatusScreen } from "./Status";

function Crashed(): ReactElement {
  return <StatusScreen tone="bad" title={useBaseTexts().t.crashed} />;
}

/** Data of an unexpected shape must end in a message, not in an empty frame. */
class Boundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}

function Root({ children }: { children: ReactNode }): ReactElement {
  const { language } = useLocale();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return <Boundary>{children}</Boundary>;
}

/** Connects to the host and shows a page. Each page's main.tsx calls it once. A plain page posts its tool calls to `toolRoute`. */
export function mount(name: string, page: ReactNode, toolRoute?: string): void {
  connectHost(name, toolRoute);
  const root = createRoot(document.getElementById("root")!);
  const show = (): void => flushSync(() => root.render(<Root>{page}</Root>));
  if (isPlainPage) void showInFirstLanguage(name).then(show);
  else show();
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
