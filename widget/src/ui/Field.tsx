import { useId, type ComponentPropsWithoutRef, type ReactElement, type ReactNode } from "react";
import { Button } from "./Button";
import type { Bound } from "./hooks";
import { icons } from "./Icon";
import { useBaseTexts } from "./messages";

/** Messages by field name. */
export type Errors = Record<string, string | undefined>;

interface FieldProps extends Bound<string> {
  label: string;
  /** Shown beside the field, and announced. */
  error?: string;
  hint?: string;
}

type Field<Tag extends "input" | "textarea" | "select"> = FieldProps & Omit<ComponentPropsWithoutRef<Tag>, "value">;

function Labelled({
  as: Control,
  label,
  onValue,
  error,
  hint,
  className = "",
  ...rest
}: FieldProps & { as: "input" | "textarea" | "select"; className?: string; children?: ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        onChange={(event) => onValue(event.target.value)}
        {...rest}
      />
      {(error || hint) && (
        <p key={+!error} id={`${id}-note`} className={error ? "field-error" : "muted small"} role={error && "alert"}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

export const TextField = (props: Field<"input">): ReactElement => <Labelled as="input" {...props} />;
export const TextArea = (props: Field<"textarea">): ReactElement => <Labelled as="textarea" {...props} />;

export interface Option {
  id: string;
  name: string;
}

interface SelectProps extends Field<"select"> {
  options?: Option[];
  /** The words for choosing nothing, where that is a choice. */
  none?: string;
}

export function SelectField({ options, none, children, ...rest }: SelectProps): ReactElement {
  return (
    <Labelled as="select" {...rest}>
      {none !== undefined && <option value="">{none}</option>}
      {options?.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {children}
    </Labelled>
  );
}

interface CheckboxProps extends Bound<boolean> {
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ value, onValue, disabled, children }: CheckboxProps): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} disabled={disabled} onChange={() => onValue(!value)} />
      {children}
    </label>
  );
}

interface StepperProps extends Bound<number> {
  label: string;
  min: number;
  max: number;
}

export function Stepper({ label, value, min, max, onValue }: StepperProps): ReactElement {
  const id = useId();
  const { t } = useBaseTexts();
  const step = (to: number, name: string, icon: string): ReactElement => {
    const allowed = to >= min && to <= max;
    return (
      <Button
        variant="quiet"
        icon={icon}
        aria-label={name}
        aria-disabled={!allowed}
        onClick={() => allowed && onValue(to)}
      />
    );
  };
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="stepper">
        {step(value - 1, t.fewer(label), icons.minus)}
        <output>{value}</output>
        {step(value + 1, t.more(label), icons.plus)}
      </div>
    </div>
  );
}

/**
 * Calls onSubmit when Enter is pressed in one of its inputs; give its button the same function as onClick.
 * A sandboxed frame fires no submit event, so this cannot be left to the browser.
 */
export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentPropsWithoutRef<"form">, "onSubmit"> & { onSubmit: () => void }): ReactElement {
  return (
    <form
      noValidate
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.nativeEvent.isComposing || !(event.target instanceof HTMLInputElement))
          return;
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}

export const optionsOf = (names: Record<string, string>): Option[] =>
  Object.entries(names).map(([id, name]) => ({ id, name }));
