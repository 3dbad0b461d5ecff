# A search's message. Where there are filters they start with a space.
search:
  notOnOffer: No room{.filters} is on offer for these dates.
  noSuchRoom: "{with .filters}The hotel has no room{.}, on any date.{else}The hotel has no rooms on offer.{end}"
  overBudget: Nothing is within the budget of {.limit}. The lowest total for these dates is {.lowest}, with all taxes.
  onlyFree: That goes for {.room}; other rooms are sold out.
  tooFewLeft: Too many are sold out to leave {with .rooms}{.} {end}rooms{.filters} for {.party}.
  soldOut: Every room{.filters} for {.party} is sold out.
  groupTooLarge: "The rooms are too small or too few: the hotel has no {with .rooms}{.} {end}rooms{.filters} that hold {.party}{if .divided} in these parties{else}, with an adult in each{end}."
  notForParty: No room{.filters} takes {.party}.
  tooSmall: "Every room{.filters} is too small for {.party}{with .largest}: the largest sleeps {.}{end}{if .alone}, and a second room would need an adult of its own{end}."
  filters: "{with .with}with {.}{end}{if and .with .without} and {end}{with .without}without {.}{end}"
  partOfWindow: Only arrivals before {.day} were compared, since sharing out these rooms takes long.
  noneInWindow: "No stay in this window can be offered. {if .dated}For {.dates}: {end}{.why}"
  # These take plain values only, and no logic.
  combinations: These combinations of rooms hold the party.
  noRooms: No rooms available for selected dates.
  noExactMatch: No exact matches. Here are close alternatives.
  stale: Showing recent results. Availability may have changed.
  unknown: "Unknown at this hotel, so left out of the search: {.list}."
  everyStayHas: Every stay here has {.list}.
  unavoidable: No room avoids {.list}, which every stay here has.
  assumedAge: A child whose age was not given is priced as {.age}; the children's ages (childAges) may lower the price.
  assumedAdult: A child whose age was not given is priced as {.age}, and so counts as an adult here; the children's ages (childAges) may lower the price.
