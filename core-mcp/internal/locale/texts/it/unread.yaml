unread:
  told: Mi dispiace, in questa chat capisco solo l’inglese e lo spagnolo, quindi non ho elaborato il suo messaggio.
  page: Può cercare, prenotare, modificare e cancellare in italiano {with .site}su {.}{else}nella pagina di prenotazione.{end}
  emergency: In caso di emergenza, chiami il numero di emergenza locale.
  common: >-
    io noi voi vostro vostra nostro nostra mio gli della delle dei degli nella nel alla alle dalla dal sul sulla di che perché anche questo questa sono
    siamo avete abbiamo ho c’è ci vorrei vorremmo voglio posso possiamo può potete cerco cerchiamo serve bisogno senza quanto quanti quale quali quando dove
    dov’è grazie buongiorno buonasera ciao prego favore molto bene camere stanza stanze matrimoniale doppia singola prenotare prenota prenotazione
    cancellare annullare disdire modificare notte notti settimana giorni oggi domani stasera adulti bambino bambini persone colazione prezzo parcheggio cane
    arrivo partenza disponibile disponibilità vedere mangiare quattro cinque parla parlate parlare vicino prossimo prossima funziona qui il
  shared: per camera a e è i in la le lo un una con del al se si mi su no me solo come due tre da ma non costa persona marzo agosto hotel
  danger: >-
    emergenza, un’emergenza, ambulanza, un’ambulanza, pompieri, vigili del fuoco, al fuoco, a fuoco, in fiamme, del fumo, c’è fumo, odore di
    gas, puzza di gas, fuga di gas, non respira, a respirare, svenuto, svenuta, privo di sensi, perso i sensi, un infarto, ictus, sanguina, ferito, ferita,
    annegando, soffocando, aggredito, aggredita, minaccia, un ladro, polizia, carabinieri, sta male, è scomparso, è scomparsa
  cries: aiuto fuoco soccorso
  naming: mi chiamo, mio nome, a nome
  unsafe: >-
    prenot*, riserv*, conferm*, cancell*, annull*, prezz*, tariff*, cost*, pag*, gratis, gratuit*, omaggio, offert*, scont*, rimbors*, garant*, invia*,
    inoltrat*, avvisat*, registrat*, bloccat*, franchi, chf, *cento*, mille, *anta, venti*, trenta*, ho, le abbiamo, sua camera, suo nome, aspettiamo,
    fatto, a notte, upgrade
