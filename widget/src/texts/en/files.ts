// The desk's words for dropping a file on the page.
import { byName } from "../parts";

export default {
  choose: "Choose a file",
  chooseSeveral: "Choose files",
  limits: {
    picture: (megabytes: number): string => `JPEG, PNG, WebP, GIF or SVG, up to ${megabytes} MB each`,
    table: (megabytes: number): string => `Excel (.xlsx) or CSV, up to ${megabytes} MB`,
  },
  tooLarge: (megabytes: number): string => `This file is larger than ${megabytes} MB.`,
  failures: byName({
    fileUnreadable: "This file cannot be opened. It may be a folder, or have changed since you chose it.",
    noSpaceForFile: "The server has no room for this file. Its disk may be full.",
  }),
};
