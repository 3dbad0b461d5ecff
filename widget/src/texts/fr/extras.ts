// The words for extras.
import type en from "../en/extras";

export default {
  title: "Suppléments",
  intro: "Ce que les clients peuvent ajouter à un séjour, et les frais tels que le ménage final.",
  list: "Vos suppléments",
  listHint:
    "Les clients les choisissent en réservant. Un supplément toujours facturé est compris dans tous les prix qu’ils voient.",
  add: "Ajouter un supplément",
  example: "Parking",
  way: "Il coûte",
  ways: { price: "Un prix fixe", percent: "Une part du prix des nuits" },
  share: "Part",
  change: "Variation",
  varies: "plusieurs prix",
  variants: "Prix différents selon la saison ou le type de chambre",
  addVariant: "Ajouter un prix",
  compulsory: "Toujours facturé : les clients ne peuvent pas le retirer",
  alwaysCharged: "toujours facturé",
  counted: "Les clients peuvent en demander plusieurs",
  maxCount: "Maximum par chambre",
  onSite: "Réglé à l’arrivée, hors acompte",
  requires: "Seulement dans les chambres avec",
} satisfies typeof en;
