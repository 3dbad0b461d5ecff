// The owner's screens, in the order of the navigation.
import type { ComponentType } from "react";
import { icons } from "../../../ui";
import { Accounts } from "../accounts/Accounts";
import { symbols } from "../parts";
import accountTexts from "../../../texts/en/accounts";
import { PriceScreen } from "../prices/PriceCalendar";
import calendarTexts from "../../../texts/en/calendars";
import childrenTexts from "../../../texts/en/children";
import extraTexts from "../../../texts/en/extras";
import taxTexts from "../../../texts/en/taxes";
import checklistTexts from "../../../texts/en/checklist";
import downloadTexts from "../../../texts/en/downloads";
import faqTexts from "../../../texts/en/faq";
import guideTexts from "../../../texts/en/guide";
import hotelTexts from "../../../texts/en/hotel";
import offerTexts from "../../../texts/en/offers";
import packageTexts from "../../../texts/en/packages";
import photoTexts from "../../../texts/en/photos";
import priceTexts from "../../../texts/en/prices";
import roomTexts from "../../../texts/en/rooms";
import seasonTexts from "../../../texts/en/seasons";
import tableTexts from "../../../texts/en/tables";
import termsTexts from "../../../texts/en/terms";
import translationTexts from "../../../texts/en/translations";
import { Calendars } from "./Calendars";
import { Extras, Taxes } from "./Charges";
import { Children } from "./Children";
import { Faq } from "./Faq";
import { Checklist } from "./guide/Checklist";
import { Guide } from "./guide/Guide";
import { Hotel } from "./Hotel";
import { Offers } from "./Offers";
import { Packages } from "./Packages";
import { AllPhotos } from "./Photos";
import { Rooms } from "./Rooms";
import { Seasons } from "./Seasons";
import { DOWNLOAD_ICON, Downloads } from "./tables/Downloads";
import { Spreadsheets } from "./tables/Spreadsheets";
import { Terms } from "./Terms";
import { Translations } from "./Translations";
import channelManagerTexts from "../../../texts/en/channelManager";
import connectionTexts from "../../../texts/en/connections";
import { ChannelManager } from "./connections/ChannelManager";
import { Connections } from "./connections/Connections";

export const GROUPS = ["start", "hotel", "prices", "running"] as const;

export interface SettingsScreen {
  /** Its part of the address. */
  id: string;
  group: (typeof GROUPS)[number];
  icon: string;
  texts: { title: string; intro: string };
  View: ComponentType;
  /** It takes the whole width of the window. */
  wide?: boolean;
  /** It has neither the navigation nor a heading around it. */
  alone?: boolean;
}

const pictograms = {
  flag: "M5.5 21V4h13l-3 4.5 3 4.5h-13",
  table: "M3.5 5h17v14h-17zM3.5 10h17M3.5 14.5h17M9.5 5v14",
  house: "M3 11l9-7.5 9 7.5M5.5 9.5V20h13V9.5M10 20v-6h4v6",
  bed: "M3 5v14M3 16h18v3M21 16v-4a3 3 0 00-3-3h-7v7M7 12.5v.1",
  photo: "M3.5 5h17v14h-17zM3.5 16l5-5 4 4 2.5-2.5 5.5 5M15.5 9v.1",
  cup: "M4 9h13v5a5 5 0 01-5 5H9a5 5 0 01-5-5zM17 10h1.5a2.5 2.5 0 010 5H17M8 3.5v2M13 3.5v2",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  percent: "M19 5L5 19M7 5a2 2 0 100 4 2 2 0 000-4zM17 15a2 2 0 100 4 2 2 0 000-4z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  page: "M6 3h8l4 4v14H6zM9.5 12h5M9.5 16h5",
};

export const screens: SettingsScreen[] = [
  // Getting started
  { id: "guide", group: "start", icon: pictograms.flag, texts: guideTexts, View: Guide, alone: true },
  { id: "checklist", group: "start", icon: icons.check, texts: checklistTexts, View: Checklist },
  { id: "spreadsheets", group: "start", icon: pictograms.table, texts: tableTexts, View: Spreadsheets },

  // The hotel
  { id: "hotel", group: "hotel", icon: pictograms.house, texts: hotelTexts, View: Hotel },
  { id: "rooms", group: "hotel", icon: pictograms.bed, texts: roomTexts, View: Rooms },
  { id: "photos", group: "hotel", icon: pictograms.photo, texts: photoTexts, View: AllPhotos },
  { id: "faq", group: "hotel", icon: symbols.note, texts: faqTexts, View: Faq },
  { id: "translations", group: "hotel", icon: pictograms.globe, texts: translationTexts, View: Translations },

  // Prices and terms
  { id: "seasons", group: "prices", icon: pictograms.sun, texts: seasonTexts, View: Seasons },
  { id: "prices", group: "prices", icon: symbols.money, texts: priceTexts, View: PriceScreen },
  { id: "packages", group: "prices", icon: pictograms.cup, texts: packageTexts, View: Packages },
  { id: "children", group: "prices", icon: symbols.group, texts: childrenTexts, View: Children },
  { id: "extras", group: "prices", icon: icons.plus, texts: extraTexts, View: Extras },
  { id: "taxes", group: "prices", icon: pictograms.percent, texts: taxTexts, View: Taxes },
  { id: "offers", group: "prices", icon: symbols.tag, texts: offerTexts, View: Offers },
  { id: "terms", group: "prices", icon: pictograms.page, texts: termsTexts, View: Terms },

  // Running it
  { id: "calendars", group: "running", icon: icons.calendar, texts: calendarTexts, View: Calendars },
  { id: "connections", group: "running", icon: symbols.mail, texts: connectionTexts, View: Connections },
  { id: "channel-manager", group: "running", icon: symbols.move, texts: channelManagerTexts, View: ChannelManager },
  { id: "accounts", group: "running", icon: symbols.group, texts: accountTexts, View: Accounts },
  { id: "downloads", group: "running", icon: DOWNLOAD_ICON, texts: downloadTexts, View: Downloads },
];
