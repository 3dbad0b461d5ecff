// Fields that each edit one place of the hotel file, and show its fault.
import { useState, type ComponentProps, type ReactElement } from "react";
import { memoize, useMessages } from "../../../../i18n";
import translationTexts from "../../../../texts/en/translations";
import { Checkbox, SelectField, TextArea, TextField, type Bound, type Option } from "../../../../ui";
import { readNumber, writeNumber } from "../../numbers";
import { Chips } from "../../panels/forms";
import { useTexts, useFormTexts } from "../../texts";
import { useHotelDraft, useHotelFile } from "./HotelDraft";
import { isEntry, listOf, same } from "./json";
import { useLanguageName } from "./Languages";
import type { Spot } from "./Spot";
import { tagsOf } from "./wording";

export interface FieldProps {
  spot: Spot;
  label: string;
  hint?: string;
  required?: boolean;
  /** What the form itself finds wrong with the value. */
  problem?: string | false;
  placeholder?: string;
  className?: string;
  /** Takes the place of setting the spot, where more than that follows from a change. */
  onValue?: (value: unknown) => void;
}

type Input = Pick<ComponentProps<"input">, "type" | "maxLength" | "autoComplete" | "min" | "onBlur">;

interface Wiring {
  set: (value: unknown) => void;
  /** For the control. */
  props: { label: string; error?: string };
}

function useWiring({ spot, required, problem, onValue, ...rest }: FieldProps, empty: boolean): Wiring {
  const { t } = useFormTexts();
  const { tried } = useHotelDraft();
  const error = (tried && (problem || (required && empty && t.required))) || spot.fault;
  const props = { ...rest, error, "data-field": spot.field, "aria-required": required };
  return { set: onValue ?? ((value) => spot.set(value)), props };
}

/** Keeps the very letters that were typed, for as long as the value is the one that they gave. */
export function useTyped(
  value: unknown,
  shown: string,
  read: (text: string) => unknown,
  set: (value: unknown) => void,
): Bound<string> {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  return {
    value: typed && same(typed.value, value) ? typed.text : shown,
    onValue(text) {
      const value = read(text);
      setTyped({ text, value });
      set(value);
    },
  };
}

/** More of an original would push its translation out of view. */
const MAX_ORIGINAL = 2000;

/** Wires a control to a text. Of one that guests read, it edits the language that the form shows and keeps the others. */
function useText(
  field: FieldProps,
  given?: string,
): Wiring["props"] & Bound<string> & Pick<FieldProps, "hint" | "className"> {
  const { t } = useMessages(translationTexts);
  const nameOf = useLanguageName();
  const { translating } = useHotelDraft();
  const { spot } = field;
  const { value, wording } = spot;
  const text = given ?? spot.text;
  const { set, props } = useWiring(field, !text.trim());
  if (!spot.isWorded) return { ...props, value: text, onValue: (text) => set(text || undefined) };

  const written = wording.written(value, translating);
  const atFault = tagsOf(value).find((tag) => spot.at(tag).fault);
  const control = {
    ...props,
    ...(atFault && { error: t.inLanguage(spot.at(atFault).fault!, nameOf(atFault)) }),
    value: written,
    onValue: (text: string) => set(wording.with(value, text, translating)),
  };
  if (!translating) return text && !written ? { ...control, hint: t.standIn(text.slice(0, 100)) } : control;
  return {
    ...control,
    ...{ lang: translating, placeholder: undefined, "aria-required": undefined },
    label: t.inLanguage(field.label, nameOf(translating)),
    hint: text.length > MAX_ORIGINAL ? `${text.slice(0, MAX_ORIGINAL)}…` : text,
    className: `${field.className ?? ""} translated`,
  };
}

export function Text({ value, ...field }: FieldProps & Input & { value?: string }): ReactElement {
  return <TextField maxLength={200} autoComplete="off" {...useText(field, value)} />;
}

export function Prose(field: FieldProps & { rows?: number; maxLength?: number }): ReactElement {
  return <TextArea rows={3} maxLength={2000} {...useText({ className: "whole", ...field })} />;
}

interface ChoiceProps extends FieldProps {
  options: Option[];
  /** The words for choosing nothing. */
  none?: string;
  /** What is shown as chosen, if not the spot's own text. */
  value?: string;
  /** What the file means when it says nothing. */
  usual?: string;
}

/** A value that only the file offers stays among the options. */
export function Choice({ options, value, usual = "", ...field }: ChoiceProps): ReactElement {
  const chosen = value ?? (field.spot.text || usual);
  const { set, props } = useWiring(field, !chosen);
  const [first] = useState(chosen);
  const others = [...new Set([first, chosen])].filter((id) => id && !options.some((option) => option.id === id));
  return (
    <SelectField
      {...props}
      options={[...options, ...others.map((id) => ({ id, name: id }))]}
      value={chosen}
      onValue={(id) => set(id || undefined)}
    />
  );
}

/** A fault that has no field to stand beside. With `own`, it leaves those further in to their fields. */
export function Fault({
  spot,
  problem,
  own,
}: Pick<FieldProps, "spot" | "problem"> & { own?: boolean }): ReactElement | undefined {
  const { tried } = useHotelDraft();
  const fault = (tried && problem) || (own ? spot.ownFault : spot.fault);
  return fault ? (
    <p
      className="field-error whole"
      role="alert"
      tabIndex={-1}
      data-invalid={own ? "own" : "all"}
      data-field={spot.field}
    >
      {fault}
    </p>
  ) : undefined;
}

/** `usual` is what the file means when it says nothing. */
export function Tick({ spot, label, usual = false, onValue }: FieldProps & { usual?: boolean }): ReactElement {
  const set = onValue ?? ((value) => spot.set(value));
  return (
    <div className="whole tick">
      <Checkbox value={Boolean(spot.value ?? usual)} onValue={(ticked) => set(ticked === usual ? undefined : ticked)}>
        {label}
      </Checkbox>
      <Fault spot={spot} />
    </div>
  );
}

/** Any number of the options. */
export function Several({ spot, label, options }: FieldProps & { options: Option[] }): ReactElement {
  return (
    <div className="whole">
      <Chips label={label} options={options} value={spot.words} onValue={(ids) => spot.changeList(() => ids)} />
      <Fault spot={spot} />
    </div>
  );
}

/** A list, with an item on each line, since an item may hold a comma. */
export function Words(field: FieldProps): ReactElement {
  const { t } = useMessages(translationTexts);
  const { spot, label } = field;
  if (!useHotelDraft().translating || !spot.isWorded) return <Lines {...field} />;
  return (
    <>
      {spot.items().map((item, at) => (
        <Text key={at} spot={item} label={`${label} › ${t.number(at + 1)}`} />
      ))}
    </>
  );
}

function Lines(field: FieldProps): ReactElement {
  const { spot } = field;
  const { set, props } = useWiring(field, spot.words.length === 0);
  function read(text: string): unknown[] | undefined {
    const lines = text.split("\n").flatMap((item) => item.trim() || []);
    return lines.length > 0 ? spot.wording.relisted(listOf(spot.value), listOf(spot.stored), lines) : undefined;
  }
  const typed = useTyped(spot.value, spot.words.join("\n"), read, set);
  return (
    <TextArea
      className="whole"
      rows={Math.min(8, Math.max(2, spot.words.length + 1))}
      maxLength={20_000}
      {...props}
      {...typed}
    />
  );
}

export interface NumberProps extends FieldProps {
  least?: number;
  most?: number;
  /** What is shown, if not the spot's own value. */
  shown?: { value: unknown };
}

/** What cannot be read as a number stays in the draft in this form, so that it is neither lost nor saved. */
const unreadText = (value: unknown): string | undefined =>
  isEntry(value) && typeof value.unread === "string" ? value.unread : undefined;

export const isUnread = (value: unknown): boolean => unreadText(value) !== undefined;

function NumberField({
  decimals,
  percent,
  padded,
  least = 0,
  most = Infinity,
  shown,
  ...field
}: NumberProps & { decimals: number; percent?: boolean; padded?: boolean }): ReactElement {
  const { t, tag } = useFormTexts();
  const { problems } = useTexts().t;
  const { value } = shown ?? field.spot;
  const MINUS = /^\s*[-−–]/;
  const parse = (text: string): ReturnType<typeof readNumber> =>
    readNumber(least < 0 ? text.replace(MINUS, "") : text, { tag, decimals, percent });

  function read(text: string): unknown {
    const { value } = parse(text);
    if (value === undefined) return text.trim() ? { unread: text } : undefined;
    return MINUS.test(text) ? -value : value;
  }

  function write(number: number): string {
    const digits = String(number).split(".")[1]?.length ?? 0;
    // Three decimals could be taken for thousands.
    const unmistakable = digits === 3 && decimals > 3 ? 4 : digits;
    return writeNumber(number, { tag, decimals: digits > 0 && padded ? Math.max(digits, decimals) : unmistakable });
  }

  function problem(): string | false {
    const text = unreadText(value);
    if (text !== undefined) return problems[parse(text).flaw ?? "unreadable"](text.trim(), decimals);
    if (typeof value !== "number" || (value >= least && value <= most)) return field.problem ?? false;
    return most === Infinity ? t.atLeast(least) : t.between(least, most);
  }

  const { set, props } = useWiring({ ...field, problem: problem() }, value === undefined);
  const typed = useTyped(value, typeof value === "number" ? write(value) : (unreadText(value) ?? ""), read, set);
  // A phone's keypad for numbers has no minus.
  const inputMode = least < 0 ? "text" : decimals > 0 ? "decimal" : "numeric";
  return <TextField inputMode={inputMode} maxLength={20} autoComplete="off" {...props} {...typed} />;
}

export const Whole = (field: NumberProps): ReactElement => <NumberField decimals={0} {...field} />;

export const Percent = ({ label, ...field }: NumberProps): ReactElement => (
  <NumberField decimals={4} percent most={100} label={`${label} (%)`} {...field} />
);

/** Browsers show some currencies whole that have cents. The server knows, and refuses what is too fine. */
const decimalsOf = memoize((currency: string): number =>
  Math.max(
    2,
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2,
  ),
);

export function useCurrency(): { currency: string; decimals: number; money: (amount: number) => string } {
  const { format } = useFormTexts();
  const currency = useHotelFile().at("hotel", "currency").text || "EUR";
  return { currency, decimals: decimalsOf(currency), money: (amount) => format.money(amount, currency) };
}

export function Amount({ label, ...field }: NumberProps): ReactElement {
  const { currency, decimals } = useCurrency();
  return <NumberField decimals={decimals} padded label={`${label} (${currency})`} {...field} />;
}
