import { useId, type ReactElement, type ReactNode } from "react";

/** One matter of a settings screen. */
export function Card({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className="card padded stack matter" aria-labelledby={id}>
      <div className="stack tight">
        <h3 id={id}>{title}</h3>
        {hint && <p className="muted small">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
