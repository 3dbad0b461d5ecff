search:
  notOnOffer: Aucune chambre{.filters} n’est proposée à ces dates.
  noSuchRoom: "{with .filters}L’hôtel n’a aucune chambre{.}, quelle que soit la date.{else}L’hôtel ne propose aucune chambre.{end}"
  overBudget: Aucune offre ne respecte le budget de {.limit}. Le total le plus bas à ces dates est de {.lowest}, toutes taxes comprises.
  onlyFree: Cela concerne « {.room} » ; les autres chambres sont toutes réservées.
  tooFewLeft: Il ne reste pas {with .rooms}{.}{else}assez de{end} chambres{.filters} pour {.party}.
  soldOut: Toutes les chambres{.filters} pour {.party} sont réservées.
  groupTooLarge: "Les chambres sont trop petites ou trop peu nombreuses : l’hôtel n’a pas {with .rooms}{.}{else}assez de{end} chambres{.filters} pour {.party}{if .divided} selon cette répartition{else}, avec un adulte dans chacune{end}."
  notForParty: Aucune chambre{.filters} ne peut accueillir {.party}.
  tooSmall: 'Toutes les chambres{.filters} sont trop petites pour {.party}{with .largest} : la plus grande accueille {count . "guest"}{end}{if .alone}, et une deuxième chambre demanderait un autre adulte{end}.'
  filters: "{with .with}avec {.}{end}{if and .with .without} et {end}{with .without}sans {.}{end}"
  partOfWindow: Seules les arrivées avant le {.day} ont été comparées, car la répartition de ces chambres prend du temps.
  noneInWindow: "Nous ne pouvons proposer aucun séjour sur cette période. {if .dated}Dates vérifiées : {.dates}. {end}{.why}"
  combinations: Ces combinaisons de chambres peuvent accueillir votre groupe.
  noRooms: Aucune chambre ne peut être réservée aux dates choisies.
  noExactMatch: Aucune chambre ne correspond exactement. Voici les plus proches.
  stale: Voici des résultats récents. Les disponibilités ont pu changer.
  unknown: "Inconnu dans cet hôtel, et donc ignoré dans la recherche : {.list}."
  everyStayHas: "Chaque séjour comprend : {.list}."
  unavoidable: "Impossible d’exclure ce que comprend chaque séjour : {.list}."
  assumedAge: Un enfant dont l’âge n’est pas indiqué est compté comme ayant {.age} ans. Indiquer les âges peut faire baisser le prix.
  assumedAdult: Un enfant dont l’âge n’est pas indiqué est compté comme ayant {.age} ans, donc ici comme un adulte. Indiquer les âges peut faire baisser le prix.
