import { useState } from "react";
import type { ReactElement } from "react";
import { Button, Form, SelectField, TextField } from "../../ui";
import type { PersonalData, ReservationInProgress } from "../../wire.gen";
import type { Texts } from "./texts";

type FieldName = keyof Texts["fields"];

const INPUTS = {
  nombre: { autoComplete: "given-name", maxLength: 50, autoFocus: true },
  primerApellido: { autoComplete: "family-name", maxLength: 50 },
  correo: { autoComplete: "email", type: "email", maxLength: 254 },
  telefono1: { autoComplete: "tel", type: "tel", maxLength: 40 },
  numeroDocumento: { autoComplete: "off", maxLength: 30 },
};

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
        const field = {
          label: t.fields[name],
          value: details[name] ?? "",
          required: true,
          error: tried && isEmpty(name) ? t.required : undefined,
          onValue: (value: string) => setDetails({ ...details, [name]: value }),
        };
        return name === "genero" ? (
          <SelectField key={name} {...field}>
            <option value="" />
            {Object.entries(t.genders).map(([code, label]) => (
              <option key={code} value={code}>
                {label}
              </option>
            ))}
          </SelectField>
        ) : (
          <TextField key={name} {...field} {...INPUTS[name]} />
        );
      })}
      <div className="row">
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
