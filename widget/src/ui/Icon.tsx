import type { ReactElement } from "react";

/** Strokes on a 24 by 24 grid. A page may pass a path of its own. */
export const icons = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "M14.5 5.5L8 12l6.5 6.5",
  next: "M9.5 5.5L16 12l-6.5 6.5",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l4.5 4.5",
  alert: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.2",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7v.2",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  leave: "M7 17L17 7M9 7h8v8",
  expand: "M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6",
};

/** Decoration only: the text beside it, or its button's label, carries the meaning. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
