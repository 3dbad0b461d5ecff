weekdays: domingo, lunes, martes, miércoles, jueves, viernes, sábado
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
and: "{.first} y {.last}"
priceTag: es-{.country}
stay: del {.from} al {.to} ({count .nights "night"})
instant: el {.day} a las {.time} (hora del hotel)
party: '{count .adults "adult"}{with .children} y {count . "child"}{end}{with .ages} (edad: {.}){end}'

terms:
  noRefund: "No reembolsable: cancelar cuesta el importe total."
  free: Cancelación gratuita.
  until: Cancelación gratuita hasta {.time}; después cuesta {.fee}.
  late: "Ya no hay cancelación gratuita: cancelar costaría {.fee}."

count:
  night: { one: noche, other: noches }
  adult: { one: adulto, other: adultos }
  child: { one: niño, other: niños }
  room: { one: habitación, other: habitaciones }

date:
  full: "{.weekday} {.day} de {.month} de {.year}"
  noYear: "{.weekday} {.day} de {.month}"
  long: "{.day} de {.month} de {.year}"

# The concierge

# Places near the hotel

# Mail and SMS
