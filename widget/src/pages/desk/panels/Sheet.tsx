import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { Button, icons } from "../../../ui";
import { useDesk } from "../staff";
import { useTexts } from "../texts";

interface SheetProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** The buttons, which stay in view below the rest. */
  footer?: ReactNode;
  children: ReactNode;
}

/** One screen of the drawer. Its title takes the focus, so that a key still held down presses nothing. */
export function Sheet({ title, subtitle, footer, children }: SheetProps): ReactElement {
  const t = useTexts();
  const { open } = useDesk();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <div className="sheet">
      <div className="line sheet-head">
        <div className="stack tight">
          <h2 id="drawer-title" ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {subtitle && <div className="row tight muted">{subtitle}</div>}
        </div>
        <Button variant="quiet" icon={icons.close} aria-label={t.close} onClick={() => open()} />
      </div>
      <div className="sheet-body stack loose" tabIndex={0} role="group" aria-labelledby="drawer-title">
        {children}
      </div>
      {footer && <div className="sheet-foot stack">{footer}</div>}
    </div>
  );
}
