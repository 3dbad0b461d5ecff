// The desk's words for the steps from the demo to one's own hotel.
import type en from "../en/guide";

export default {
  title: "Configurazione guidata",
  intro: "Dal nome dell’hotel alla prima prenotazione, passo dopo passo.",
  stepOf: (step, steps) => `Passo ${step} di ${steps}`,
  steps: {
    hotel: {
      name: "Il suo hotel",
      title: "Ci parli del suo hotel",
      intro:
        "Gli ospiti vedono questi dati sulla pagina di prenotazione e nelle e-mail. Potrà modificarli tutti in seguito.",
    },
    rooms: {
      name: "Camere",
      title: "Quali camere ha?",
      intro:
        "Inserisca ogni tipologia di camera una sola volta, con il prezzo abituale. Da questo passo il suo hotel è salvato e la demo scompare.",
    },
    prices: {
      name: "Prezzi",
      title: "I suoi prezzi cambiano con la stagione?",
      intro: "Aggiunga le stagioni, se ne ha, e le tasse. Al di fuori di esse una camera ha il prezzo abituale.",
    },
    terms: {
      name: "Condizioni",
      title: "Acconto e cancellazione",
      intro:
        "Gli ospiti le leggono prima di prenotare, e ogni prenotazione mantiene le condizioni con cui è stata effettuata.",
    },
    bookings: {
      name: "Prenotazioni esistenti",
      title: "Carichi le prenotazioni che ha già",
      intro:
        "Così quelle notti non verranno vendute di nuovo. Se sono poche, prosegua e le inserisca poi dal pannello Reception.",
    },
    mail: {
      name: "Posta",
      title: "Invii le conferme dal suo indirizzo",
      intro: "Senza la posta gli ospiti non ricevono la conferma, e lei non riceve avvisi delle nuove prenotazioni.",
    },
    trial: {
      name: "Prenotazione di prova",
      title: "Prenoti una camera come faranno i suoi ospiti",
      intro: "È una prenotazione vera, quindi la cancelli quando ha finito.",
    },
    checklist: {
      name: "Lista di controllo",
      title: "Tutto pronto per gli ospiti?",
      intro: "Può tornare a questa lista in qualsiasi momento, da Impostazioni.",
    },
  },
  goOn: "Continua",
  goOnWithout: "Continua senza questo file",
  goOnUnsaved: "Continua senza salvare",
  notSavedYet: "Ciò che ha scritto non è ancora salvato. Lo salvi con il pulsante sotto i campi.",
  saveAndGoOn: "Salva e continua",
  back: "Indietro",
  lookAround: "Guarda prima la demo",
  later: "Finisci più tardi",
  finish: "Fine",
  needsStripe:
    "Le sue condizioni richiedono una carta agli ospiti, quindi le servono anche l’indirizzo web e un account Stripe.",
  trial: {
    how: "Che cosa fare",
    steps: [
      "Apra la sua pagina di prenotazione e cerchi delle date.",
      "Prenoti una camera con il suo indirizzo e-mail. Il totale è quello che chiederebbe?",
      "Legga l’e-mail e, se richiesto, apra il link.",
      "Torni qui e apra la prenotazione per vederla come la vedrà la reception. Lì può registrare un acconto o cancellarla.",
    ],
    open: "Apri la mia pagina di prenotazione",
    arrived: "Prenotato sulla sua pagina",
    none: "Ancora nulla. La sua prenotazione comparirà qui.",
    show: (number) => `Apri ${number}`,
  },
  isDemo: "Questo è un hotel dimostrativo, per fare delle prove.",
  start: "Configura il mio hotel",
  unfinished: "Non ha completato la configurazione.",
  resume: (step) => `Riprendi da: ${step}`,
} satisfies typeof en;
