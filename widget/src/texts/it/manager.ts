// What the desk says of trouble with the channel manager.
import type en from "../en/manager";

export default {
  manager_unsent: () => [
    "Prenotazioni o blocchi non arrivano al channel manager",
    "Restano in attesa qui e vengono inviati di nuovo. Se il problema continua, chiuda lì le ultime camere libere.",
  ],
  manager_stale: () => [
    "Le prenotazioni di Beds24 non arrivano",
    "Controlli lì se ce ne sono di nuove e avvisi chi gestisce il server dell’hotel.",
  ],
  manager_key: () => [
    "La chiave di Beds24 non funziona",
    "Crei un nuovo codice di invito in Beds24 e ripeta il collegamento.",
  ],
  manager_credits: () => [
    "Per il momento Beds24 non accetta altre richieste",
    "Si risolve entro 5 minuti. Se si ripete, chieda a Beds24 più crediti.",
  ],
  manager_list: () => [
    "L’elenco delle prenotazioni di Beds24 sembra errato",
    "Non è stato liberato nulla. Controlli lì e avvisi chi gestisce il server dell’hotel.",
  ],
  manager_unmapped: ({ name }) => [
    `Le prenotazioni di «${name}» in Beds24 qui non occupano alcuna camera`,
    "Se vende quelle camere anche qui, abbini la tipologia a una delle sue. Altrimenti la elenchi sotto notSoldHere nel file dell’hotel.",
  ],
  manager_type: ({ name }) => [
    `La tipologia ${name} è abbinata a una che in Beds24 non esiste`,
    "Non è prenotabile finché non corregge l’abbinamento.",
  ],
  manager_count: ({ name }) => [
    `In Beds24 la tipologia ${name} ha un numero diverso di camere`,
    "Faccia coincidere i due numeri.",
  ],
  manager_prices: () => [
    "I prezzi di Beds24 non arrivano",
    "Le camere si vendono agli ultimi prezzi letti, e quelle senza prezzo sono chiuse. Avvisi chi gestisce il server dell’hotel.",
  ],
  manager_rejected: () => [
    "Beds24 ha rifiutato una prenotazione, anche se la camera sembra libera",
    "L’ospite non ha potuto prenotare, e può succedere ad altri. Cerchi lì la causa, ad esempio un soggiorno minimo.",
  ],
  manager_feed: ({ name }) => [
    `Beds24 non viene informato delle notti occupate da ${name}`,
    "Potrebbero essere vendute due volte. Colleghi quel canale a Beds24 e lo rimuova da qui.",
  ],
  manager_currency: () => ["Beds24 usa un’altra valuta", "I prezzi non vengono convertiti. Usi una sola valuta."],
  manager_altered: (_item, dates) => [
    `Una sua prenotazione o un suo blocco ha subito una modifica in Beds24, ${dates}`,
    "L’ospite non è stato avvisato. Annulli lì la modifica e la faccia qui, oppure cancelli qui.",
  ],
  manager_stray: ({ name }, dates) => [
    `Il numero ${name} in Beds24 risulta nostro, ma qui non c’è, ${dates}`,
    "Le sue notti sono bloccate. Lo cancelli lì e, se l’ospite verrà, inserisca una nuova prenotazione.",
  ],
  manager_refused: ({ name }, dates) => [
    `Non è stato possibile salvare il numero ${name} di Beds24, ${dates}`,
    "Lo corregga lì, oppure blocchi qui una camera.",
  ],
} satisfies typeof en;
