import { useState, type ReactElement } from "react";
import { Button, Form, guestInputs, optionsOf, SelectField, TextField } from "../../ui";
import type { PersonalData, ReservationInProgress } from "../../wire.gen";
import type { Texts } from "./texts";

/** The concierge's names for the fields, and the pages'. */
const FIELDS = {
  nombre: "firstName",
  primerApellido: "lastName",
  correo: "email",
  telefono1: "phone",
  numeroDocumento: "document",
  genero: "gender",
} as const;
type FieldName = keyof typeof FIELDS;

const INPUTS = { ...guestInputs, document: { autoComplete: "off", maxLength: 30 } };

interface DetailsFormProps {
  reservation: ReservationInProgress;
  busy: boolean;
  onSend: (details: PersonalData) => void;
  onClose: () => void;
  t: Texts;
}

/** For details that the concierge cannot pick out of a sentence. The server judges them, as it does typed ones. */
export function DetailsForm({ reservation, busy, onSend, onClose, t }: DetailsFormProps): ReactElement {
  const { nombre, primerApellido, segundoApellido, correo, telefono1 } = reservation.personalData ?? {};
  // A document and a gender come back masked, so they cannot be filled in again.
  const [details, setDetails] = useState<PersonalData>({
    nombre,
    primerApellido: [primerApellido, segundoApellido].filter(Boolean).join(" "),
    correo,
    telefono1,
  });
  const [tried, setTried] = useState(false);
  const names = (reservation.requiredFields ?? []) as FieldName[];
  const isEmpty = (name: FieldName): boolean => !details[name]?.trim();

  function submit(): void {
    setTried(true);
    if (!busy && !names.some(isEmpty)) onSend(details);
  }

  return (
    <Form className="card padded chat-form" aria-label={t.form} onSubmit={submit}>
      {names.map((name) => {
        const kind = FIELDS[name];
        const field = {
          label: t[kind],
          value: details[name] ?? "",
          required: true,
          error: tried && isEmpty(name) ? t.required : undefined,
          onValue: (value: string) => setDetails({ ...details, [name]: value }),
        };
        return kind === "gender" ? (
          <SelectField key={name} {...field} none="" options={optionsOf(t.genders)} />
        ) : (
          <TextField key={name} {...field} {...INPUTS[kind]} autoFocus={kind === "firstName"} />
        );
      })}
      <div className="row whole">
        <Button variant="primary" busy={busy} onClick={submit}>
          {t.submit}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          {t.closeForm}
        </Button>
      </div>
    </Form>
  );
}
