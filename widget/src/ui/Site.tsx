// What makes a page this hotel's: its colour, and the links to its legal texts.
import { useLayoutEffect, type ReactNode } from "react";
import { isPlainPage, useTheme } from "../host";
import type { LegalLinks } from "../wire.gen";
import { ExternalLink } from "./Button";
import { useHotel } from "./hotel";
import { useBaseTexts } from "./messages";
import { paletteOf } from "./palette";

export function useHotelColour(colour?: string): void {
  const theme = useTheme();
  useLayoutEffect(() => {
    if (!colour || !/^#[\da-f]{6}$/i.test(colour)) return;
    const { style } = document.documentElement;
    for (const [name, value] of Object.entries(paletteOf(colour, theme))) style.setProperty(name, value);
  }, [colour, theme]);
}

interface LegalProps {
  /** Those of a result, which a widget has before it knows the hotel. */
  links?: LegalLinks;
  /** The button beside them binds the guest. */
  binding?: boolean;
}

/** Our own legal pages go by the browser's language, unless their address names another. */
function inLanguage(href: string, language: string): string {
  if (!href.startsWith(`${location.origin}/`) || navigator.language.startsWith(language)) return href;
  return `${href}${href.includes("?") ? "&" : "?"}lang=${language}`;
}

/** They open in a tab of their own, so that a form keeps what was typed. */
export function Legal({ links, binding }: LegalProps): ReactNode {
  const { t, language } = useBaseTexts();
  const hotel = useHotel();
  const shown = (["terms", "privacy", "legal"] as const).flatMap((page) => {
    const href = links?.[`${page}Url`] ?? hotel?.[`${page}Url`] ?? (isPlainPage && `${location.origin}/${page}`);
    return href ? { page, href: inLanguage(href, language) } : [];
  });
  return (
    shown.length > 0 && (
      <p className="row small muted legal">
        {shown.map(({ page, href }) => {
          const accepted = binding && page === "terms";
          return (
            <span key={page}>
              {accepted && t.youAccept}
              <ExternalLink href={href}>{t.legal[page]}</ExternalLink>
              {accepted && "."}
            </span>
          );
        })}
      </p>
    )
  );
}
