import type { ReactNode } from "react";
import { useHotel } from "../model";
import { useTexts } from "../texts";

export function Contact(): ReactNode {
  const t = useTexts();
  const hotel = useHotel();
  const contact = hotel?.phone ?? hotel?.email;
  return contact && <p className="small muted centered">{t.needHelp(contact)}</p>;
}
