legal:
  title:
    terms: Condizioni di prenotazione
    privacy: Informativa sulla privacy
    legal: Note legali
  byBooking: Prenotando accetta le condizioni dell’hotel.
  bookingPage: Prenota una camera
  website: Il nostro sito
  superseded: Queste condizioni sono una versione precedente. Restano valide per le prenotazioni effettuate quando erano in vigore.
  operator: "Questo servizio di prenotazione è gestito da:"
  conditions:
    intro: Queste sono le condizioni alle quali {.hotel} accetta prenotazioni tramite questo servizio. Il riepilogo che vede prima di prenotare e la conferma riportano le date e gli importi esatti del suo soggiorno.
    prices: Prezzi
    total: I prezzi sono espressi in {.currency}. Il totale che lei conferma comprende tutte le tasse e i costi obbligatori.
    payment: Conferma e pagamento
    due: "{if .ahead}Alla prenotazione è dovuta una quota del prezzo ({.percent}%), all’arrivo l’eventuale saldo{else}Salvo diversa indicazione nel riepilogo, il prezzo è dovuto all’arrivo{end}."
    cancelling: Cancellazione
    stay: Il suo soggiorno
    times: Il check-in è possibile dalle {.checkIn}, il check-out entro le {.checkOut}.
    seasons: Stagioni
    contact: Contatti
  data:
    intro: Questa pagina spiega quali dati personali conserva il sistema di prenotazione di {.hotel}, a chi vengono comunicati e per quanto tempo sono conservati.
    responsible: Titolare del trattamento
    groundsHeading: Base giuridica del trattamento
    grounds: I dati della prenotazione e i suoi messaggi ci sono necessari per concludere ed eseguire il contratto con lei. Conserviamo le registrazioni dei pagamenti per adempiere a un obbligo legale. Limitiamo gli abusi e contiamo le ricerche in base al nostro legittimo interesse a gestire il servizio.
    choicesHeading: I suoi diritti
    choices: Può aprire la prenotazione con il relativo numero e il suo indirizzo e-mail, e rettificare lì i suoi dati finché è modificabile. Per ottenere una copia dei suoi dati o la loro cancellazione, ci contatti{with .contact} ({.}){end}.
    rights: Può inoltre chiedere la limitazione del trattamento e la portabilità dei dati, opporsi al trattamento e proporre reclamo all’autorità di controllo per la protezione dei dati personali.
  stored:
    heading: Dati trattati e finalità
    booking: "La sua prenotazione, per riservarle la camera e scriverle in merito: nome, indirizzo e-mail e numero di telefono{if .phoneOptional} se lo indica{end}, lingua, date e camera, numero di ospiti ed età dei bambini, le sue richieste, le note del nostro personale, le condizioni che ha accettato e dove ha prenotato. Se ha effettuato l’accesso, anche l’identificativo del suo account."
    identity: Se prenota nella nostra chat, {if .document}il numero del suo documento d’identità{if .gender} e {end}{end}{if .gender}il suo genere{end}, per la registrazione come ospite.
    money: Gli importi dovuti, pagati e rimborsati, per la nostra contabilità. Non conserviamo mai i numeri delle carte.
    messages: Ciò che scrive nella nostra chat e le domande che ci invia con il suo indirizzo e-mail, per risponderle.
    address: Il suo indirizzo IP, l’indirizzo e-mail, il numero di telefono e l’identificativo che le assegna un assistente, in forma pseudonimizzata, per limitare gli abusi.
    searches: Il conteggio delle ricerche, e delle date e preferenze che non abbiamo potuto soddisfare, per migliorare la nostra offerta. Questi dati non rivelano chi ha cercato. Di ogni prenotazione annotiamo la provenienza, ad esempio un assistente o la nostra pagina, a fini statistici.
    browser: Non usiamo cookie per gli ospiti e non tracciamo nessuno. La scheda del suo browser ricorda la chat e una prenotazione in corso di invio, così che non vadano perse ricaricando la pagina. Ricorda anche da quale assistente proviene il link che ha seguito. Il suo browser conserva la lingua che sceglie.
  sent:
    heading: Destinatari dei dati
    staff: Il nostro personale e i servizi che ospitano questo sistema o di cui il personale si avvale.
    assistant: Se usa un assistente come ChatGPT o Claude, questo riceve le nostre risposte, con la sua prenotazione. A quella conversazione si applica l’informativa sulla privacy dell’assistente.
    mail: Il nostro fornitore di posta elettronica, che recapita i messaggi sulla sua prenotazione.
    sms: Twilio, che riceve il suo numero di telefono e gli SMS sulla sua prenotazione.
    stripe: Stripe, se paga o registra una carta online. Noi comunichiamo il numero della prenotazione e l’importo; i dati della carta e i recapiti li fornisce lei direttamente.
    manager: Beds24, il nostro channel manager, che riceve la prenotazione con nome, recapiti e richieste, affinché nessun altro sito venda la sua camera. Se prenota su un altro sito, riceviamo la prenotazione da Beds24.
    pms: Il nostro gestionale alberghiero, che riceve la prenotazione con nome, recapiti e richieste.
    calendars: Altri siti di prenotazione, che vengono a sapere soltanto quali notti sono occupate.
    model: "{with .provider}{.}{else}Il fornitore di un modello linguistico{end}, che può ricevere gli ultimi messaggi della nostra chat per aiutarci a rispondere. Prima rimuoviamo i nomi e i recapiti che riconosciamo."
    web: Tavily, un servizio di ricerca sul web, che riceve ciò che chiede alla nostra chat sui dintorni, senza i suoi dati.
    pictures: I siti che ospitano alcune delle nostre immagini, che vedono il suo indirizzo IP quando il browser le carica.
  kept:
    heading: Periodo di conservazione
    booking: "I suoi dati in una prenotazione: {with .months}{count . \"month\"} dal giorno della partenza, o più a lungo finché le dobbiamo del denaro{if $.cards} o possiamo ancora effettuare addebiti sulla sua carta{end}{else}finché non ce ne chiede la cancellazione o non vi provvediamo noi{end}. In seguito restano date, camere e importi, senza il suo nome."
    card: "Una carta registrata presso Stripe: fino a {.days} giorni dopo la partenza, o fino a {.longest} giorni se resta da pagare una penale."
    messages: "Una chat: {.chatDays} giorni dall’ultimo messaggio. Una domanda: {.questionDays} giorni."
    address: "Indirizzi e identificativi pseudonimizzati: due giorni, o finché la prenotazione non è confermata o resta in lista d’attesa."
    searches: "Date e preferenze che non abbiamo potuto soddisfare: {.days} giorni."
    copies: La cancellazione non si estende alle nostre copie di sicurezza, ai messaggi già inviati né a quanto conservano i destinatari indicati sopra.
