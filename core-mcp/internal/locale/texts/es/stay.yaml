weekdays: domingo, lunes, martes, miércoles, jueves, viernes, sábado
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
and: "{.first} y {.last}"
colon: ": "
semicolon: "; "
priceTag: es-{.country}
stay: del {.from} al {.to} ({count .nights "night"})
instant: "{.day} a las {.time} (hora del hotel)"
party: '{count .adults "adult"}{with .children} y {count . "child"}{end}{with .ages} (edad: {.}){end}'

terms:
  noRefund: "No reembolsable: cancelar cuesta el total, {.fee}."
  free: Cancelación gratuita
  until: Cancelación gratuita hasta el {.time}; después cuesta {.fee}
  untilDay: Cancelación gratuita hasta el final del {.day}; después cuesta {.fee}
  neverFree: No hay cancelación gratuita. Cancelar cuesta {.fee}
  late: "Ya no hay cancelación gratuita: cancelar cuesta {.fee}"
  step: desde el {.time}, {.fee}
  noShow: No presentarse cuesta {.fee}.
  due: "Pagos: {.list}."
  betweenDues: "; "
  onBooking: "{.amount} al reservar"
  byDay: "{.amount} a más tardar el {.day}"
  onArrival: "{.amount} a la llegada"

pay:
  paid: "Pagado: {.amount}."
  settlement: >-
    {if .group}Por toda la reserva, {else}En total, {end}{if .owed}quedan por pagar {.owed}{else if and .toCard .byHotel}se devuelven {.toCard} a la tarjeta, y el
    hotel devuelve {.byHotel} por su cuenta{else if .toCard}se devuelven {.toCard} a la tarjeta, y no queda nada por pagar{else if .byHotel}el hotel devuelve {.byHotel},
    y no queda nada por pagar{else}no queda nada por pagar{if not .live} ni por devolver{end}{end}.
  atHotel: "{if .rest}El resto se{else}Se{end} paga en el hotel{if .online}, o antes en línea desde la página de la reserva{end}."
  ahead: >-
    {if not .live}Se{else if .rest}Lo demás que vence antes de la llegada se{else}Lo que vence antes de la llegada se{end} paga {if .online}en línea, con un enlace por correo o
    desde la página de la reserva{if .bank}, o por transferencia{end}{else if .bank}por transferencia{else}directamente al hotel, no en línea{end}.
  feeToCard: El hotel puede cobrar el cargo en la tarjeta guardada.
  page:
    part: Pago a cuenta de un total de {.total}
    card: >-
      Ahora no se cobra nada. Al guardar esta tarjeta, autoriza a {.hotel} a cobrar en ella un cargo si cancela o no se presenta, según las
      condiciones de la reserva {.number}, y nada más. La tarjeta se borra después de la estancia, cuando no se deba ningún cargo.
  link:
    heading: Ahora no puede pagar en línea
    unreachable: Nuestro servicio de pago no responde. Vuelva a abrir este enlace en unos minutos.
    tooSmall: Este importe es demasiado pequeño para pagarlo con tarjeta en línea. Páguelo directamente al hotel.
    notTaken: Lo sentimos, no podemos aceptar este pago en línea. Páguelo directamente al hotel.
    tooOften: Este enlace se ha abierto demasiadas veces. Inténtelo más tarde.
    charging: El cargo se está cobrando en su tarjeta guardada, así que no hace falta pagarlo aquí. Su reserva mostrará cuándo está pagado.
    contact: Su número de reserva es {.number}.{with .contact} Puede contactar con el hotel en {.}.{end}
  guarantee:
    none: La reserva es definitiva al momento.
    email: Se confirma con un enlace por correo.
    card: Se guarda una tarjeta, y no se cobra nada al reservar.
    transfer: Lo que vence al reservar se paga por transferencia.
    payment: Lo que vence al reservar se paga en línea.

notes:
  agreed: Es un precio acordado.
  offer: "Oferta aplicada: {.name}, con un ahorro de {.amount}."
  offerByCode: "Oferta aplicada: {.name} (por el código promocional), con un ahorro de {.amount}."
  compulsory: El total incluye el cargo obligatorio «{.name}», de {.amount}.
  onSite: Del total, {.amount} se pagan en el hotel.

change:
  inRoom: "habitación {.room}: {.what}"
  was: "{.after} (antes: {.before})"
  dropped: "{.name}, {.dates}, {with .fee}con un cargo de {.}{else}sin cargo{end}"
  span: del {.from} al {.to}
  guests: "{.party}{if .lacksAges}, a falta de una edad{end}"
  amount: "{.amount}{if .agreed}, acordado{end}"
  saving: "{.name}, con un ahorro de {.amount}"
  named: "{.name}{if .moved} desde la noche del {.day}{end}{if .pinned}, fijada{end}"
  nothing: nada
  of:
    cancelled: cancelada
    dates: fechas
    room: tipo de habitación
    roomNumber: número de habitación
    package: paquete
    party: huéspedes
    extras: extras
    promoCode: código promocional
    offers: ofertas
    price: precio
    terms: condiciones
    status: estado
    name: nuevo nombre
    email: nuevo correo
    phone: nuevo teléfono
    specialRequests: nuevas peticiones especiales
    note: nueva nota privada
    account: ya no figura en la cuenta de quien la hizo
    payments: pagos
    fees: total de cargos por cancelación
    presence: huésped
    paid: total de pagos
    refunded: total de reembolsos
    total: total

# A part follows "sobre", since "de" would merge with its article.
prices:
  or: o
  plus: más
  orMore: "{.n} o más"
  upTo: hasta {.n}
  between: "{.least} a {.most}"
  atLeast: como mínimo {.what}
  atMost: como máximo {.what}
  fromAge: "{with .age}desde los {.} años{else}a cualquier edad{end}"
  aged: de {.range} años
  place: huésped n.º {.range} contando desde el mayor
  child: niño n.º {.range} contando desde el mayor
  inRoom: en la habitación {.list}
  inPackage: con el paquete {.list}
  forNights: para las noches {.dates}
  forArrivals: para las llegadas {.dates}
  forAnyNight: para estancias con alguna noche {.dates}
  forEveryNight: para estancias con todas sus noches {.dates}
  inSeason: en la temporada {.list}
  from: desde el {.day}
  to: hasta el {.day}
  onDays: en {.list}
  length: para estancias de {.range} noches
  firstNights: durante un máximo de {count .nights "night"}
  nightOfStay: para la noche n.º {.range} de la estancia
  forGuests: para {.range} huéspedes
  forAdults: para {.range} adultos
  daysAhead: si se reserva con {.range} días de antelación
  bookedFrom: si se reserva desde el {.day}
  bookedBy: si se reserva a más tardar el {.day}
  with: con el extra {.name}
  roomTakes: Una habitación admite {.limits}
  part:
    price: el precio
    room: el precio de la habitación
    guests: el precio de los huéspedes adicionales
    board: las comidas
    nights: el precio de las noches
    extras: los extras
    taxes: los impuestos
    total: el total
    deposit: el depósito
  period: { stay: estancia, night: noche, week: semana }
  unit: por {if .person}persona{else}habitación{end} y {.period}
  briefUnit: por {if .person}persona y {end}{.period}
  perPerson: por persona
  each: la unidad
  forUpTo: para un máximo de {.n}
  share: el {.percent} %{with .of} sobre {.}{end}
  eachGuestsPart: según la parte de cada huésped
  changed: un {.percent} % {if .less}menos{else}más{end}
  maxEach: como máximo {.amount} cada vez
  maxTotal: como máximo {.amount} por estancia
  topUp: lo que falte hasta un mínimo de {.amount} por estancia{with .of} por {.}{end}
  onSite: se paga en el hotel
  included: incluido en los precios
  added: se añade a los precios
  requires: solo en una habitación con {.list}
  freeNights: "{.stay} noches por el precio de {.pay}{with .of}, sobre {.}{end}"
  percentOff: un {.percent} % de descuento sobre {.of}
  amountOff: "{.amount} de descuento"
  everyGuest: cada huésped
  noCharge: gratis
  ofOnePerson: "{.share} de una persona"
  noBed: no necesita cama
  band: hasta los {.age} años, {.price}
  aNight: "{.amount} por noche sin contar impuestos añadidos"
  childAsAdult: cada uno ocupa una cama y paga como un adulto
  childInPrice: cada uno ocupa una cama y entra en el precio de la habitación
  childFree: no aumentan el precio de la habitación; cada uno cuenta para su capacidad
  unlessGuests: salvo que los precios para niños y huéspedes adicionales digan otra cosa
  olderAreAdults: los mayores cuentan como adultos
  adultFrom: desde los {.age} años cuentan como adultos
  exception: "{if .only}Solo{else}Pero{end} {.condition}: {.text}"
  neverRefunded: "Las reservas no son reembolsables: cancelar cuesta el importe total."
  cancelFree: Cancelar es gratis.
  freeUntil: Cancelación gratuita hasta {.deadline} (las {.checkIn} del día de llegada, hora del hotel); después cuesta {.fee}.
  packageNotRefunded: Cancelar un paquete no reembolsable{if .named} ({.list}){end} cuesta el importe total.
  quoted: «{.name}»
  onSiteNoFee: Lo que se paga en el hotel no entra en ningún cargo.
  steps: Cancelar {if .freeAtFirst}es gratis al principio, y {end}cuesta {.list}.
  feeFromBooking: "{.fee} desde el momento de reservar"
  feeFromTime: "{.fee} desde las {.time} (hora del hotel), {.deadline}"
  feeFrom: "{.fee} desde {.deadline}"
  feeAfter: "{.fee} si es más tarde que {.deadline}"
  checkIn: la entrada
  beforeCheckIn: "{.notice} antes de la entrada"
  dayOf: el día de {if .booking}la reserva{else}llegada{end}
  deadline: "{.notice} {if .booking}después de reservar{else}antes de la llegada{end}"
  onTheDay: "{.day}"
  nightsFee:
    one: "{with .parts}{.} de la primera noche{else}la primera noche con sus impuestos{end}"
    other: "{with .parts}{.} de {end}las {.count} primeras noches{if not .parts} con sus impuestos{end}"
  nothing: nada
  deposit: "Se paga al reservar: {.sum}."
  instalment: "Se paga {.when}: {.sum}."
  restOnArrival: El resto se paga a la llegada.
  balance: El {if .all}total{else}resto{end} se paga {.when}, o al reservar si ya ha pasado esa fecha.
  onSiteOnArrival: Lo que se paga en el hotel vence a la llegada, y no entra en estos pagos.

count:
  place: { one: lugar, other: lugares }
  night: { one: noche, other: noches }
  adult: { one: adulto, other: adultos }
  child: { one: niño, other: niños }
  guest: { one: huésped, other: huéspedes }
  cot: { one: cuna, other: cunas }
  childWithoutBed: { one: niño sin cama, other: niños sin cama }
  hour: { one: hora, other: horas }
  day: { one: día, other: días }
  week: { one: semana, other: semanas }
  month: { one: mes, other: meses }
  room: { one: habitación, other: habitaciones }
  moreRoom: { one: habitación más, other: habitaciones más }
  kind: { one: tipo, other: tipos }
  moreKind: { one: tipo más, other: tipos más }
  booking: { one: reserva, other: reservas }
  newBooking: { one: reserva nueva, other: reservas nuevas }
  trialBooking: { one: reserva de prueba, other: reservas de prueba }
  row: { one: fila, other: filas }
  fault: { one: error, other: errores }
  comingStay: { one: estancia próxima, other: estancias próximas }

date:
  mail: "{.weekday} {.day} de {.month} de {.year}"
  abbreviated: '{.day} {printf "%.3s" .month} {.year}'
  full: "{.weekday} {.day} de {.month} de {.year}"
  dayMonth: "{.day} de {.month}"
  yearly: "{.day} de {.month}"
  noYear: "{.weekday} {.day} de {.month}"
  long: "{.day} de {.month} de {.year}"
