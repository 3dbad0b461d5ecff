// The refusals that a clerk can meet, by their kind. Any other is shown in the server's own words.
import type en from "../en/refusals";
import { money } from "../parts";
import { count, dated } from "./language";

const PEOPLE: Partial<Record<string, [string, string]>> = {
  adult: ["adulto", "adulti"],
  child: ["bambino", "bambini"],
  cot: ["culla", "culle"],
};
const people = (many: number, who: string): string => count(many, ...(PEOPLE[who] ?? ["ospite", "ospiti"]));

export default {
  roomTaken: ({ roomNumber }) => `In quelle notti la camera ${roomNumber} è occupata da:`,
  wouldMove: ({ roomNumber }) =>
    `La camera ${roomNumber} è prenotata, ma ne è libera una equivalente. Spunti «Sposta le prenotazioni d’intralcio» per spostare:`,
  kindFull: ({ room, stay, night }, f) =>
    night
      ? `Tutte le camere ${room} sono occupate la notte ${dated("del", f.day(night))}:`
      : `Nessuna camera ${room} è libera per tutto il periodo ${f.stay(stay)}, nemmeno spostando le prenotazioni:`,
  moveFrom: () => "La prima notte nella nuova camera deve rientrare nel soggiorno ed essere al più tardi stanotte.",
  minStay: ({ nights, arrival }, f) =>
    `Con arrivo ${dated("il", f.day(arrival))} il soggiorno minimo è di ${count(nights, "notte", "notti")}.`,
  maxStay: ({ nights, arrival }, f) =>
    `Con arrivo ${dated("il", f.day(arrival))} il soggiorno massimo è di ${count(nights, "notte", "notti")}.`,
  wholeWeeks: ({ arrival }, f) => `Con arrivo ${dated("il", f.day(arrival))} si vendono solo settimane intere.`,
  closedToArrival: ({ date }, f) => `Non sono possibili arrivi ${dated("il", f.day(date))}.`,
  closedToDeparture: ({ date }, f) => `Non sono possibili partenze ${dated("il", f.day(date))}.`,
  stopSell: ({ date }, f) => `La notte ${dated("del", f.day(date))} è chiusa alla vendita.`,
  notYetOpen: ({ opensAt }, f) => `Queste date saranno in vendita ${dated("dal", f.wallClock(opensAt))}.`,
  beyondHorizon: ({ arrival, onSale }, f) =>
    `Un arrivo per ${dated("il", f.day(arrival))} sarà in vendita ${dated("dal", f.day(onSale))}.`,
  tooLate: ({ arrival, days, hour }, f) =>
    `Un arrivo per ${dated("il", f.day(arrival))} andava prenotato ${days ? `${count(days, "giorno", "giorni")} prima` : "il giorno stesso"}${hour ? `, entro le ${f.time(hour)}` : ""}.`,
  noPrice: ({ date }, f) =>
    `La notte ${dated("del", f.day(date))} non ha un prezzo. Ne imposti uno, oppure indichi un totale concordato.`,
  tooSmall: ({ room, sleeps, beds }) =>
    `${room} ha ${count(sleeps, "posto letto", "posti letto")}, e ne servono ${beds}.`,
  tooManyFor: ({ room, max, who, adultAge }) =>
    `${room} ospita al massimo ${people(max, who)}.${who === "adult" && adultAge < 18 ? ` Qui da ${adultAge} anni in su si conta come adulti.` : ""}`,
  tooFewFor: ({ room, min, who }) => `Per questo soggiorno ${room} richiede almeno ${people(min, who)}.`,
  notForAdults: ({ room, adults }) => `${room} non ha un prezzo per ${people(adults, "adult")}.`,
  tooManyNights: ({ max }) => `Un soggiorno può durare al massimo ${max} notti.`,
  windowTooLong: ({ max }) => `Un blocco può durare al massimo ${max} notti.`,
  arrivalPast: () => "L’arrivo non può essere precedente a ieri.",
  nightsPast: () => "Queste notti sono già passate.",
  datesPast: () => "Queste date sono già passate.",
  lastDateFirst: () => "L’ultima data non può precedere la prima.",
  stayOver: () => "Questo soggiorno è concluso, quindi non può più essere modificato né cancellato.",
  badFirstName: () => "Scriva il nome in lettere, oppure lo ometta.",
  badLastName: () => "Inserisca un cognome, in lettere.",
  badEmail: () => "Controlli l’indirizzo e-mail.",
  badPhone: () => "Controlli il numero di telefono.",
  extraCount: ({ extra, max }) => `${extra}: al massimo ${max} per camera.`,
  extraNeedsFeature: ({ extra, feature, room }) =>
    `Per «${extra}» serve una camera con ${feature}, che ${room} non ha.`,
  extraNotOffered: ({ extra, room, stay }, f) =>
    `«${extra}» non è disponibile con ${room} nel periodo ${f.stay(stay)}.`,
  unknownCode: () => "L’hotel non ha questo codice promozionale.",
  codeExpired: () => "Questo codice promozionale è scaduto.",
  codeNotYet: () => "Questo codice promozionale non è ancora valido.",
  codeUsedUp: () => "Questo codice promozionale è esaurito.",
  codeNotForStay: () =>
    "Questo codice promozionale vale per altre date, camere, durate o per un altro numero di ospiti.",
  mustWaiveFee: ({ fee }, f) =>
    `Cancellare costa ormai ${money(f, fee)}, quindi non si può togliere alcuna notte, a meno di rinunciare alla penale in «Eccezioni».`,
  belowFeeUnlessWaived: ({ fee, total }, f) =>
    `Cancellare costa ormai ${money(f, fee)}, quindi il prezzo non può scendere a ${money(f, total)}, a meno di rinunciare alla penale in «Eccezioni».`,
  awaitsRoom: () =>
    "Il channel manager non ha ancora confermato che la camera è libera. Fino ad allora si può solo cancellare.",
  managerDeclined: () =>
    "Il channel manager non ha più camere di questa tipologia per queste notti. Non è stato prenotato né modificato nulla.",
  managerRejected: () =>
    "Il channel manager ha rifiutato, quindi non è stato salvato nulla. Il motivo è in cima alla pagina.",
  managerSilent: () =>
    "Il channel manager non risponde, quindi non è stato modificato nulla. Riprovi tra qualche minuto.",
  awaitingPayment: () =>
    "All’ospite è stato chiesto di pagare il totale attuale. Prima confermi la prenotazione, oppure la cancelli.",
  badPayment: () => "Questo importo non può essere registrato. Controlli che non ci sia una cifra di troppo.",
  refundTooLarge: ({ paid }, f) =>
    `Per questa prenotazione l’hotel ha incassato solo ${money(f, paid)}, quindi non può rimborsare di più.`,
  moreThanOwed: ({ balance }, f) =>
    `Questa prenotazione è conclusa, e ${balance.amount > 0 ? `restano da pagare solo ${money(f, balance)}` : "non resta nulla da pagare"}. Controlli la prenotazione e l’importo.`,
  paymentTooLate: () =>
    "L’opzione è scaduta e la prenotazione non ha una camera. Prima la confermi per l’ospite, oppure restituisca il denaro.",
  paymentKeyReused: () =>
    "Un tentativo precedente ha già registrato un pagamento. Torni indietro e controlli i movimenti della prenotazione.",
  badCharge: () => "Questo importo non si può addebitare su una carta. Lo indichi con al massimo due decimali.",
  moreThanFee: ({ due }, f) => `Della penale restano dovuti solo ${money(f, due)}, e non si può addebitare di più.`,
  noFeeDue: () => "Non è dovuta alcuna penale, e su una carta registrata non si può addebitare altro.",
  noCardSaved: () => "Questa prenotazione non ha una carta registrata. Chieda all’ospite di pagare la penale.",
  chargeUnderWay: () => "Un addebito è ancora in corso. Attenda che la prenotazione ne mostri l’esito.",
  cannotCharge: () => "Non è stato addebitato nulla: il server dell’hotel non è configurato per Stripe.",
  hasArrived: () => "L’ospite risulta arrivato. Se è un errore, annulli prima l’arrivo.",
  notDueYet: ({ arrival }, f) => `L’ospite non è atteso prima ${dated("del", f.day(arrival))}.`,
  keyReused: () => "Un tentativo precedente ha già creato questa prenotazione. La apra per modificarla:",
  alreadyCancelled: () => "Questa prenotazione è già stata cancellata.",
  roomCancelled: () => "Questa camera è già stata cancellata.",
  unknownBlock: () => "Questo blocco è già stato rimosso.",
  unknownLine: () => "Questa voce è già stata rimossa.",
  ruleRequired: () => "Imposti almeno una regola.",
  badStayLimits: ({ max }) => `Le notti devono andare da 1 a ${max}, e il massimo non può essere inferiore al minimo.`,
  outOfRange: ({ field, min, max }) =>
    `${field === "percent" ? "La variazione percentuale" : "Il numero"} deve andare da ${min} a ${max}.`,
  noWholeWeek: ({ max }) =>
    `Con al massimo ${count(max, "notte", "notti")} non è possibile alcun soggiorno a settimane intere.`,
  priceBelowZero: () =>
    "Lo sconto su una notte potrebbe superarne il prezzo. Lo riduca, oppure scelga camere e date più care.",
  unitRequired: () =>
    "Queste notti hanno un prezzo a persona. In «Si applica» scelga tra ogni persona e l’intera camera.",
  rateTooHigh: () => "Questo prezzo è troppo alto. Controlli che non ci sia una cifra di troppo.",
} satisfies typeof en;
