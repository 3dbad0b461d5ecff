import type en from "../en/notice";

export default {
  noPage: "Impossibile mostrare questa pagina",
  noPayment: "Impossibile aprire questo link di pagamento",
  wrongAddress: "A questo indirizzo non c’è nessuna pagina. Controlli che sia scritto correttamente.",
  tryAgain: "Riprovi tra qualche minuto.",
  toBookingPage: "Vai alla pagina di prenotazione dell’hotel",
} satisfies typeof en;
