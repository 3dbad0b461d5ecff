search:
  notOnOffer: No se ofrece ninguna habitación{.filters} en estas fechas.
  noSuchRoom: "{with .filters}El hotel no tiene ninguna habitación{.}, en ninguna fecha.{else}El hotel no ofrece habitaciones.{end}"
  overBudget: No hay nada dentro del presupuesto de {.limit}. El total más bajo en estas fechas es de {.lowest}, con todos los impuestos.
  onlyFree: Esto vale para {.room}; las demás habitaciones están agotadas.
  tooFewLeft: No quedan {with .rooms}{.}{else}suficientes{end} habitaciones{.filters} para {.party}.
  soldOut: Todas las habitaciones{.filters} para {.party} están agotadas.
  groupTooLarge: "Las habitaciones son pocas o demasiado pequeñas: el hotel no tiene {with .rooms}{.} {end}habitaciones{.filters} para {.party}{if .divided} con este reparto{else}, con un adulto en cada una{end}."
  notForParty: Ninguna habitación{.filters} admite a {.party}.
  tooSmall: 'Todas las habitaciones{.filters} son demasiado pequeñas para {.party}{with .largest}: la mayor es para {count . "guest"}{end}{if .alone}, y una segunda habitación necesitaría otro adulto{end}.'
  filters: "{with .with}con {.}{end}{if and .with .without} y {end}{with .without}sin {.}{end}"
  partOfWindow: Solo se han comparado las llegadas anteriores al {.day}, porque repartir estas habitaciones lleva tiempo.
  noneInWindow: "No podemos ofrecer ninguna estancia en este periodo. {if .dated}Fechas comprobadas: {.dates}. {end}{.why}"
  combinations: Su grupo cabe en estas combinaciones de habitaciones.
  noRooms: No hay habitaciones disponibles en las fechas elegidas.
  noExactMatch: Ninguna habitación coincide del todo. Estas son las más parecidas.
  stale: Se muestran resultados recientes. La disponibilidad puede haber cambiado.
  unknown: "No consta en este hotel, y no se ha tenido en cuenta: {.list}."
  everyStayHas: "Todas las estancias incluyen: {.list}."
  unavoidable: "No se puede excluir lo que tienen todas las estancias: {.list}."
  assumedAge: Un niño cuya edad no se ha indicado paga como si tuviera {.age} años. Si indica las edades, el precio puede bajar.
  assumedAdult: Un niño cuya edad no se ha indicado paga como si tuviera {.age} años, y aquí cuenta como adulto. Si indica las edades, el precio puede bajar.
