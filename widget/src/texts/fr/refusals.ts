// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import type en from "../en/refusals";
import { count } from "./language";
import { money } from "../parts";

const NOUNS: Partial<Record<string, [one: string, other?: string]>> = {
  adult: ["adulte"],
  child: ["enfant"],
  cot: ["lit bébé", "lits bébé"],
  childWithoutBed: ["enfant sans lit", "enfants sans lit"],
};
const people = (many: number, who: string): string => count(many, ...(NOUNS[who] ?? (["personne"] as [string])));

export default {
  roomTaken: ({ roomNumber }) => `La chambre ${roomNumber} est occupée ces nuits-là par :`,
  wouldMove: ({ roomNumber }) =>
    `La chambre ${roomNumber} est réservée, mais une chambre équivalente est libre. Cochez « Déplacer les réservations gênantes » pour déplacer :`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `Toutes les chambres du type ${room} sont occupées la nuit du ${f.day(night)} :`
      : `Aucune chambre du type ${room} n’est libre pour tout le séjour (${f.stay(stay)}), même en déplaçant des réservations :`,
  moveFrom: () =>
    "La première nuit dans la nouvelle chambre doit faire partie du séjour, et être ce soir au plus tard.",
  minStay: ({ nights, arrival }, f) =>
    `Le séjour minimum pour une arrivée le ${f.day(arrival)} est de ${count(nights, "nuit")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `Le séjour maximum pour une arrivée le ${f.day(arrival)} est de ${count(nights, "nuit")}.`,
  wholeWeeks: ({ arrival }, f) => `Pour une arrivée le ${f.day(arrival)}, seules des semaines entières sont vendues.`,
  closedToArrival: ({ date }, f) => `Le ${f.day(date)} est fermé aux arrivées.`,
  closedToDeparture: ({ date }, f) => `Le ${f.day(date)} est fermé aux départs.`,
  stopSell: ({ date }, f) => `La nuit du ${f.day(date)} est fermée à la vente.`,
  notYetOpen: ({ opensAt }, f) => `Ces dates seront en vente à partir du ${f.wallClock(opensAt)}.`,
  beyondHorizon: ({ arrival, onSale }, f) =>
    `Une arrivée le ${f.day(arrival)} sera en vente à partir du ${f.day(onSale)}.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `Une arrivée le ${f.day(arrival)} devait être réservée ${days ? `${count(days, "jour")} à l’avance` : "le jour même"}${hour ? `, au plus tard à ${f.time(hour)}` : ""}.`,
  noPrice: ({ date }, f) =>
    `La nuit du ${f.day(date)} n’a pas de prix. Définissez un tarif, ou indiquez un total convenu.`,
  tooSmall: ({ room, sleeps, beds }) => `${room} accueille ${count(sleeps, "personne")}, et il faut ${beds} couchages.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `${room} accueille au plus ${people(max, who)}.${who === "adult" && adultAge < 18 ? ` Toute personne de ${adultAge} ans ou plus compte ici comme un adulte.` : ""}`,
  tooFewFor: ({ room, min, who }) => `Pour ce séjour, ${room} se réserve pour au moins ${people(min, who)}.`,
  notForAdults: ({ room, adults }) => `${room} n’a pas de prix pour ${count(adults, "adulte")}.`,
  tooManyNights: ({ max }) => `Un séjour peut compter au plus ${max} nuits.`,
  windowTooLong: ({ max }) => `Un blocage peut compter au plus ${max} nuits.`,
  arrivalPast: () => "L’arrivée ne peut pas être antérieure à hier.",
  nightsPast: () => "Ces nuits sont passées.",
  datesPast: () => "Ces dates sont passées.",
  lastDateFirst: () => "La dernière date ne peut pas précéder la première.",
  stayOver: () => "Ce séjour est terminé ; il ne peut plus être modifié ni annulé.",
  badFirstName: () => "Écrivez le prénom en lettres, ou laissez-le vide.",
  badLastName: () => "Saisissez un nom, en lettres.",
  badEmail: () => "Vérifiez l’adresse e-mail.",
  badPhone: () => "Vérifiez le numéro de téléphone.",
  extraCount: ({ extra, max }) => `${extra} : ${max} au plus par chambre.`,
  extraNeedsFeature: ({ extra, feature, room }) =>
    `Le supplément « ${extra} » demande l’équipement « ${feature} », dont ${room} ne dispose pas.`,
  extraNotOffered: ({ extra, room, stay }, f) =>
    `Le supplément « ${extra} » n’est pas proposé en ${room} pour ce séjour (${f.stay(stay)}).`,
  unknownCode: () => "L’hôtel ne connaît pas ce code promo.",
  codeExpired: () => "Ce code promo a expiré.",
  codeNotYet: () => "Ce code promo n’est pas encore valable.",
  codeUsedUp: () => "Ce code promo est épuisé.",
  codeNotForStay: () => "Ce code promo vaut pour d’autres dates, chambres, durées de séjour ou nombres de personnes.",
  mustWaiveFee: ({ fee }, f) =>
    `L’annulation coûte désormais ${money(f, fee)} ; aucune nuit ne peut donc être retirée, sauf si vous renoncez aux frais sous Exceptions.`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `L’annulation coûte désormais ${money(f, fee)} ; le prix ne peut donc pas descendre à ${money(f, total)}, sauf si vous renoncez aux frais sous Exceptions.`,
  awaitsRoom: () =>
    "Le channel manager n’a pas encore confirmé que la chambre est libre. D’ici là, seule l’annulation est possible.",
  managerDeclined: () =>
    "Le channel manager n’a plus de chambre de ce type pour ces nuits. Rien n’a été réservé ni modifié.",
  managerRejected: () =>
    "Le channel manager a refusé ; rien n’a donc été enregistré. Le motif figure en haut de la page Réception.",
  managerSilent: () => "Le channel manager ne répond pas ; rien n’a donc été modifié. Réessayez dans quelques minutes.",
  awaitingPayment: () =>
    "Le client est invité à régler le total actuel. Confirmez d’abord la réservation, ou annulez-la.",
  badPayment: () => "Ce montant ne peut pas être enregistré. Vérifiez qu’il n’y a pas un chiffre de trop.",
  refundTooLarge: ({ paid }, f) =>
    `L’hôtel n’a encaissé que ${money(f, paid)} pour cette réservation, et ne peut donc pas rembourser davantage.`,
  moreThanOwed: ({ balance }, f) =>
    `Cette réservation est terminée, et il ne reste ${balance.amount > 0 ? `que ${money(f, balance)}` : "rien"} à régler. Vérifiez la réservation et le montant.`,
  paymentTooLate: () =>
    "L’option a expiré, et la réservation n’a plus de chambre. Confirmez-la d’abord pour le client, ou remboursez la somme.",
  paymentKeyReused: () =>
    "Une tentative précédente a bien enregistré un paiement. Revenez en arrière, et consultez les écritures de la réservation.",
  badCharge: () => "Une carte ne peut pas être débitée de ce montant. Indiquez-le avec deux décimales au plus.",
  moreThanFee: ({ due }, f) =>
    `Il ne reste que ${money(f, due)} de frais à régler, et vous ne pouvez pas débiter davantage.`,
  noFeeDue: () => "Il n’y a pas de frais à régler, et une carte enregistrée ne peut servir à rien d’autre.",
  noCardSaved: () => "Cette réservation n’a pas de carte enregistrée. Demandez au client de régler les frais.",
  chargeUnderWay: () => "Un débit est encore en cours. Attendez que la réservation en indique le résultat.",
  cannotCharge: () => "Rien n’a été débité : le serveur de l’hôtel n’est pas configuré pour Stripe.",
  hasArrived: () => "Le client est noté comme arrivé. S’il s’agit d’une erreur, annulez d’abord l’arrivée.",
  notDueYet: ({ arrival }, f) => `Le client n’est attendu que le ${f.day(arrival)}.`,
  keyReused: () => "Une tentative précédente a bien créé cette réservation. Ouvrez-la pour la modifier :",
  alreadyCancelled: () => "Cette réservation est déjà annulée.",
  roomCancelled: () => "Cette chambre est déjà annulée.",
  unknownBlock: () => "Ce blocage a déjà été levé.",
  unknownLine: () => "Cette ligne a déjà été supprimée.",
  ruleRequired: () => "Définissez au moins une règle.",
  badStayLimits: ({ max }) =>
    `Le nombre de nuits doit aller de 1 à ${max}, et le maximum ne peut pas être inférieur au minimum.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "La variation en pourcentage" : "Le nombre"} doit aller de ${min} à ${max}.`,
  noWholeWeek: ({ max }) => `Avec ${count(max, "nuit")} au plus, aucun séjour en semaines entières n’est possible.`,
  priceBelowZero: () =>
    "La réduction pourrait dépasser le prix d’une nuit. Réduisez moins, ou choisissez des chambres et des dates plus chères.",
  unitRequired: () =>
    "Ces nuits sont tarifées par personne. Sous « Facturation », choisissez par personne ou pour toute la chambre.",
  rateTooHigh: () => "Ce tarif est trop élevé. Vérifiez qu’il n’y a pas un chiffre de trop.",
} satisfies typeof en;
