import type en from "../en/translations";
import { plural } from "./language";

export default {
  title: "Traducciones",
  intro: "Sus textos en los idiomas de sus huéspedes, y lo que aún falta.",
  textsIn: "Idioma de los textos",
  ownHint: "En él escribe sus textos. Añada otros idiomas en Traducciones.",
  standIn: (text) => `Mientras esté vacío, los huéspedes leen una traducción: «${text}»`,
  inLanguage: (text, language) => `${text} (${language})`,
  number: (place) => `N.º ${place}`,
  alt: "Qué muestra",
  languages: "Idiomas",
  languagesHint: (own) => `Donde falta una traducción, los huéspedes leen el texto en el idioma del hotel (${own}).`,
  missing: (texts) => `${plural(texts, "Falta", "Faltan")} ${texts}`,
  complete: "Completo",
  another: "Otro idioma",
  anotherHint: "Los huéspedes reciben sus textos en él, junto a botones y correos en un idioma que tengamos.",
  claude: "Deje que Claude traduzca",
  claudeHint:
    "Conecte Claude a su hotel y envíele esto. Le mostrará las traducciones antes de guardar nada. Pida a alguien que domine el idioma que lea sus textos legales.",
  request: (language) => `Traduce los textos de mi hotel que faltan por traducir. Idioma: ${language}.`,
  token: "Obtener un token para Claude",
  showAll: "Mostrar también lo traducido y lo que no necesita traducción",
  nothingMissing: "No falta nada en este idioma.",
} satisfies typeof en;
