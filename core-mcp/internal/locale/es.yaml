weekdays: domingo, lunes, martes, miércoles, jueves, viernes, sábado
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
and: "{.first} y {.last}"

count:
  night: { one: noche, other: noches }
  adult: { one: adulto, other: adultos }
  child: { one: niño, other: niños }
  room: { one: habitación, other: habitaciones }

date:
  full: "{.weekday} {.day} de {.month} de {.year}"

# The concierge

# Places near the hotel

# Mail and SMS
