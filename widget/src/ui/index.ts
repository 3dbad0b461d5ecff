// The look that all pages share. Import this before a page's own CSS, so that the page's rules win.
import "./theme.css";
import "./components.css";

export { Button, Chip, ExternalLink } from "./Button";
export { Checkbox, Form, SelectField, Stepper, TextArea, TextField } from "./Field";
export { Icon, icons } from "./Icon";
export { useBaseTexts, useFailureText } from "./messages";
export { mount, useTitle } from "./mount";
export { Badge, FailureScreen, Loading, Notice, StatusScreen } from "./Status";
export type { Tone } from "./Status";
