import type { ReactElement, ReactNode } from "react";
import type { Guest } from "../wire.gen";
import type { PartyDraft } from "./drafts";
import { SelectField, Stepper, TextArea, TextField, type Errors } from "./Field";
import { bind, type Bound } from "./hooks";
import { useHotel } from "./hotel";
import { useBaseTexts } from "./messages";

const CHILD_AGES = Array.from({ length: 18 }, (_, age) => ({ id: `${age}`, name: `${age}` }));

interface PartyFieldsProps extends Bound<PartyDraft> {
  most?: { adults: number; children: number };
  asksAges?: boolean;
  unknownAge?: string;
  errors?: Errors;
  /** Goes between the steppers and the ages. */
  children?: ReactNode;
}

export function PartyFields({
  most = { adults: 60, children: 60 },
  asksAges,
  unknownAge = "–",
  errors,
  children,
  ...party
}: PartyFieldsProps): ReactElement {
  const { t } = useBaseTexts();
  const field = bind(party);
  const { value: ages, onValue: setAges } = field("ages");
  return (
    <>
      <Stepper label={t.adults} min={1} max={most.adults} {...field("adults")} />
      <Stepper
        label={t.children}
        min={0}
        max={most.children}
        value={ages.length}
        onValue={(count) => setAges([...ages, null].slice(0, count))}
      />
      {children}
      {asksAges &&
        ages.map((age, child) => (
          <SelectField
            key={child}
            label={t.childAge(child + 1)}
            none={unknownAge}
            options={CHILD_AGES}
            value={String(age ?? "")}
            error={age === null ? errors?.age : undefined}
            onValue={(text) => setAges(ages.with(child, text ? +text : null))}
          />
        ))}
    </>
  );
}

/** How each of a guest's details is typed, wherever it is asked for. */
export const guestInputs = {
  firstName: { autoComplete: "given-name", maxLength: 50 },
  lastName: { autoComplete: "family-name", maxLength: 50 },
  email: { autoComplete: "email", maxLength: 254, type: "email" },
  phone: { autoComplete: "tel", maxLength: 40, type: "tel" },
} as const;

/** For the booking pages, where type="email" would rewrite an international address. */
export const verbatimEmail = { autoComplete: "email", inputMode: "email", autoCapitalize: "none" } as const;

interface GuestFieldsProps extends Bound<Guest> {
  labels: Record<keyof Guest, string>;
  errors?: Errors;
  byStaff?: boolean;
}

export function GuestFields({ labels, errors, byStaff, ...guest }: GuestFieldsProps): ReactElement {
  const { t } = useBaseTexts();
  const hotel = useHotel();
  const isOptional = (name: keyof Guest): boolean => name === "phone" && !byStaff && !!hotel?.phoneOptional;
  const inputs = byStaff ? guestInputs : { ...guestInputs, email: verbatimEmail };
  const field = (name: keyof Guest) => ({
    ...bind(guest)(name),
    value: guest.value[name] ?? "",
    label: isOptional(name) ? t.optional(labels[name]) : labels[name],
    error: errors?.[name],
    // The browser would offer the receptionist's own details, and remember every guest's.
    // A guest is told of a text that is too long, and not cut off.
    ...(byStaff ? { autoComplete: "off" } : { maxLength: undefined }),
  });
  return (
    <>
      {(["firstName", "lastName", "email", "phone"] as const).map((name) => (
        <TextField key={name} required={!byStaff && !isOptional(name)} {...inputs[name]} {...field(name)} />
      ))}
      <TextArea className="whole" rows={2} maxLength={500} {...field("specialRequests")} />
    </>
  );
}
