// The words for taxes.
import type en from "../en/taxes";

export default {
  title: "Taxes",
  intro: "TVA, taxe de vente et taxe de séjour.",
  list: "Vos taxes",
  listHint: "Les clients voient toujours le total toutes taxes comprises.",
  add: "Ajouter une taxe",
  example: "Taxe de séjour",
  ways: {
    percent: "Un pourcentage",
    perPersonNight: "Un montant par personne et par nuit",
    perNight: "Un montant par chambre et par nuit",
    perStay: "Un montant par séjour",
  },
  rate: "Taux",
  amount: "Montant",
  exempt: "Exonération avant (ans)",
  maxNights: "Facturée au maximum (nuits)",
  included: "Mes prix la comprennent déjà",
  isIncluded: "comprise",
} satisfies typeof en;
