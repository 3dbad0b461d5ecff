// The look that all pages share. Import this before a page's own CSS, so that the page's rules win.
import "./theme.css";
import "./components.css";
import "./stay.css";

export * from "./Agreement";
export * from "./Button";
export * from "./ChangeList";
export * from "./Choices";
export * from "./drafts";
export * from "./extras";
export * from "./Field";
export * from "./hooks";
export * from "./hotel";
export * from "./Icon";
export * from "./LanguageSwitch";
export * from "./messages";
export * from "./mount";
export * from "./People";
export * from "./Price";
export * from "./Site";
export * from "./Status";
export * from "./stayTexts";
export * from "./Terms";
