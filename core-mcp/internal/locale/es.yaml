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
  place: { one: lugar, other: lugares }
  night: { one: noche, other: noches }
  adult: { one: adulto, other: adultos }
  child: { one: niño, other: niños }
  room: { one: habitación, other: habitaciones }
  moreRoom: { one: habitación más, other: habitaciones más }
  kind: { one: tipo, other: tipos }
  moreKind: { one: tipo más, other: tipos más }
  booking: { one: reserva, other: reservas }
  newBooking: { one: reserva nueva, other: reservas nuevas }
  trialBooking: { one: reserva de prueba, other: reservas de prueba }
  fault: { one: error, other: errores }

date:
  mail: "{.weekday} {.day} de {.month} de {.year}"
  abbreviated: '{.day} {printf "%.3s" .month} {.year}'
  full: "{.weekday} {.day} de {.month} de {.year}"
  noYear: "{.weekday} {.day} de {.month}"
  long: "{.day} de {.month} de {.year}"

# The concierge

# Places near the hotel
nearby:
  meters: a {.meters} m del hotel
  kilometers: a {.whole},{.tenths} km del hotel
  alwaysOpen: abierto las 24 horas
  openUntil: abierto ahora, hasta las {.time}
  closed: cerrado
  closedUntil: cerrado ahora, abre el {.weekday} a las {.time}

# Mail and SMS
mail:
  heading:
    confirmed: Su reserva está confirmada
    ask_to_confirm: Confirme su reserva
    ask_to_pay: Pague para completar su reserva
    ask_to_pay_again: Un nuevo enlace de pago para su reserva
    changed: Su reserva ha sido modificada
    cancelled: Su reserva está cancelada
    room_cancelled: Una de sus habitaciones está cancelada
    scheduled: Su reserva está programada
    hold_expired: Su reserva provisional ha caducado
    wait_expired: Su reserva programada ha caducado
    refunded: Su reembolso está en camino
    newAddress: Su reserva tiene una nueva dirección de correo
  hotelHeading:
    confirmed: Nueva reserva
    changed: Reserva modificada
    cancelled: Reserva cancelada
    room_cancelled: Habitación cancelada
  hello: "Hola, {.name}:"
  welcome: Le esperamos en {.hotel}.
  becameAvailable: "Buenas noticias: la estancia que programó ya está disponible."
  held: Su reserva aún no es definitiva. Se la guardamos hasta el {.until}.
  confirmOnPage: "Abra el enlace y pulse el botón de esa página. Si usted no pidió esta reserva, no haga nada: caducará sola."
  payToConfirm: Se completa con el pago de {.amount}.
  newLink: El pago no se completó o su enlace caducó. Aquí tiene uno nuevo.
  changed: Así queda su reserva.
  noFee: La cancelación es gratuita.
  fee: El cargo por cancelación es de {.amount}.
  willRefund: Le reembolsaremos {.amount} por el mismo medio de pago.
  refunded: Le hemos reembolsado {.amount} por el mismo medio de pago. Puede tardar de 5 a 10 días hábiles en aparecer.
  scheduled: Aún no hay nada reservado. Reservaremos esta estancia en cuanto esté disponible por un máximo de {.amount}, y le escribiremos. Lo intentaremos hasta el {.until}.
  holdExpired: La reserva no se completó a tiempo, así que no hay nada reservado. Puede volver a reservar cuando quiera.
  latePayment: Si su pago aún está en curso, tendrá la habitación cuando llegue, o todo su dinero si ya no está libre.
  paidTooLate: "Su pago llegó cuando la reserva provisional ya había caducado y la habitación ya no estaba disponible. Lo sentimos: no hay nada reservado."
  scheduleExpired: La estancia no estuvo disponible a tiempo por su precio. No se reservó nada y no debe nada.
  outdated: La reserva ha cambiado desde que se escribió esto; vale el correo de fecha más reciente.
  newAddress: Se ha cambiado la dirección de correo de la reserva {.number} en {.hotel}. Los correos irán a la nueva dirección, y los enlaces enviados a esta ya no funcionan.
  notYou: Si usted no lo pidió, contacte con el hotel cuanto antes.
  arrival: '{date "mail" .day}, desde las {.time}'
  departure: '{date "mail" .day}, hasta las {.time}'
  instant: '{date "mail" .day}, {.time} (hora del hotel)'
  nonRefundable: "No reembolsable: cancelar cuesta el total, {.fee}."
  free: Gratuita.
  freeUntil: Gratuita hasta el {.until}; después, {.fee}.
  costs: Cancelar cuesta {.fee}.
  pay: Pagar {.amount}
  confirm: Revisar y confirmar
  manage: Gestionar su reserva
  view: Ver su reserva
  cancelledRoom: "{.name} (cancelada)"
  included: "{.name} (incluido)"
  party: '{count .adults "adult"}{if .children}, {count .children "child"}{end}'
  deposit: Depósito a cuenta de un total de {.total}
  label:
    number: Número de reserva
    guest: Huésped
    email: Correo
    phone: Teléfono
    requests: Peticiones especiales
    total: Total con impuestos
    formerTotal: Total anterior
    formerDates: Fechas anteriores
    paid: Pagado
    balance: A pagar en el hotel
    ceiling: Como máximo
    notBefore: No antes del
    fee: Cargo por cancelación
    refund: Reembolso
    checkIn: Entrada
    checkOut: Salida
    roomNumber: Número de habitación
    guests: Huéspedes
    package: Paquete
    includes: Incluye
    price: Precio con impuestos
    cancellation: Cancelación
