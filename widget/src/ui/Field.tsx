import { useId } from "react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Button } from "./Button";
import { icons } from "./Icon";
import { useBaseTexts } from "./messages";

interface FieldProps {
  label: string;
  value: string;
  onValue: (value: string) => void;
  /** Shown beside the field, and announced. */
  error?: string;
}

type Field<Tag extends "input" | "textarea" | "select"> = FieldProps & Omit<ComponentProps<Tag>, "value">;

function Labelled({
  as: Control,
  label,
  onValue,
  error,
  className = "",
  ...rest
}: FieldProps & { as: "input" | "textarea" | "select"; className?: string }): ReactElement {
  const id = useId();
  return (
    <div className={`field ${className}`}>
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={(event) => onValue(event.target.value)}
        {...rest}
      />
      {error && (
        <p id={`${id}-error`} className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

export const TextField = (props: Field<"input">): ReactElement => <Labelled as="input" {...props} />;
export const TextArea = (props: Field<"textarea">): ReactElement => <Labelled as="textarea" {...props} />;
export const SelectField = (props: Field<"select">): ReactElement => <Labelled as="select" {...props} />;

interface CheckboxProps {
  checked: boolean;
  onChecked: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ checked, onChecked, disabled, children }: CheckboxProps): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => onChecked(!checked)} />
      {children}
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onValue: (value: number) => void;
}

export function Stepper({ label, value, min, max, onValue }: StepperProps): ReactElement {
  const id = useId();
  const t = useBaseTexts();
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
}: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }): ReactElement {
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
