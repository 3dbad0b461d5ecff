// The owner's screens, in the order of the navigation.
import type { ComponentType } from "react";
import type { Language } from "../../../i18n";

export const GROUPS = ["start", "hotel", "prices", "running"] as const;

export interface SettingsScreen {
  /** Its part of the address. */
  id: string;
  group: (typeof GROUPS)[number];
  icon: string;
  texts: Record<Language, { title: string; intro: string }>;
  View: ComponentType;
  /** It takes the whole width of the window. */
  wide?: boolean;
  /** It has neither the navigation nor a heading around it. */
  alone?: boolean;
}

export const screens: SettingsScreen[] = [
  // Getting started

  // The hotel

  // Prices and terms

  // Running it
];
