search:
  notOnOffer: Per queste date non è offerta nessuna camera{.filters}.
  noSuchRoom: "{with .filters}L’hotel non ha nessuna camera{.}, in nessuna data.{else}L’hotel non offre camere al momento.{end}"
  overBudget: Nessuna offerta rientra nel limite di {.limit}. Il totale più basso per queste date è di {.lowest}, tasse incluse.
  onlyFree: Questo vale per {.room}; le altre camere sono esaurite.
  tooFewLeft: Non restano {with .rooms}{.}{else}abbastanza{end} camere{.filters} per {.party}.
  soldOut: Tutte le camere{.filters} per {.party} sono esaurite.
  groupTooLarge: "Le camere sono troppo piccole o troppo poche: l’hotel non ha {with .rooms}{.} {end}camere{.filters} per {.party}{if .divided} con questa suddivisione{else}, con un adulto in ciascuna{end}."
  notForParty: Nessuna camera{.filters} può ospitare {.party}.
  tooSmall: 'Tutte le camere{.filters} sono troppo piccole per {.party}{with .largest}: la più grande è per {count . "guest"}{end}{if .alone}, e per una seconda camera servirebbe un altro adulto{end}.'
  filters: "{with .with}con {.}{end}{if and .with .without} e {end}{with .without}senza {.}{end}"
  partOfWindow: Sono stati confrontati solo gli arrivi prima del giorno {.day}, perché suddividere queste camere richiede tempo.
  noneInWindow: "In questo periodo non possiamo offrire nessun soggiorno. {if .dated}Date verificate: {.dates}. {end}{.why}"
  combinations: Queste combinazioni di camere possono ospitare il suo gruppo.
  noRooms: Non ci sono camere prenotabili per le date scelte.
  noExactMatch: Nessuna camera corrisponde esattamente. Ecco le più simili.
  stale: Questi sono risultati recenti. La disponibilità potrebbe essere cambiata.
  unknown: "Non risulta in questo hotel, quindi è escluso dalla ricerca: {.list}."
  everyStayHas: "Ogni soggiorno comprende: {.list}."
  unavoidable: "Non si può escludere ciò che ogni soggiorno comprende: {.list}."
  assumedAge: Per un bambino di cui non è indicata l’età vale il prezzo per {.age} anni. Indicando le età, il prezzo può scendere.
  assumedAdult: Per un bambino di cui non è indicata l’età vale il prezzo per {.age} anni, e qui conta come adulto. Indicando le età, il prezzo può scendere.
