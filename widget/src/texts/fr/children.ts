// The words for what children and further guests pay.
import type en from "../en/children";
import { count } from "./language";

export default {
  title: "Enfants et lits d’appoint",
  intro: "Ce que paient les enfants, et une troisième ou quatrième personne.",
  bands: "Enfants selon l’âge",
  bandsHint:
    "Du plus jeune au plus âgé. Chaque prix s’ajoute à celui de la chambre. Si cet écran reste vide, les enfants séjournent gratuitement dans une chambre vendue à un prix global.",
  addBand: "Ajouter une tranche d’âge",
  upTo: (age) => `Jusqu’à ${count(age, "an")}`,
  maxAge: "Jusqu’à l’âge de (inclus)",
  aNight: "Prix par nuit",
  free: "gratuit",
  inCot: "en lit bébé",
  bed: "Occupe un des lits de la chambre",
  adultAge: "Adulte à partir de (ans)",
  lines: "Personnes supplémentaires",
  linesHint:
    "Les personnes sont comptées à partir de la plus âgée. Si le prix d’une chambre vaut pour deux, ajoutez un prix à partir de la personne n° 3.",
  addLine: "Ajouter un prix par personne en plus",
  anyGuest: "Toute personne",
  placeSo: (range) => `Personne n° ${range}`,
  agesSo: (range) => `Âge : ${range}`,
  fromPlace: "À partir de la personne n°",
  toPlace: "Jusqu’à la personne n°",
  fromAge: "À partir de (ans)",
  toAge: "Jusqu’à (ans)",
  pays: "Cette personne paie",
  ways: { price: "Un prix fixe", percent: "Un pourcentage de moins qu’un adulte" },
  change: "Variation",
  changeHint: "Écrivez -50 pour moitié prix.",
} satisfies typeof en;
