// The look that all pages share. Import this before a page's own CSS, so that the page's rules win.
import "./theme.css";
import "./components.css";

export * from "./Button";
export * from "./drafts";
export * from "./Field";
export * from "./hooks";
export * from "./Icon";
export * from "./messages";
export * from "./mount";
export * from "./People";
export * from "./Status";
