weekdays: domingo, lunes, martes, miércoles, jueves, viernes, sábado
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
and: "{.first} y {.last}"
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

# The concierge
chat:
  bookingPage: No puedo consultar, cambiar ni cancelar una reserva ya hecha.{with .site} Puede hacerlo con el número de reserva y su correo en {.}/{end}
  sorry: Lamento mucho escuchar eso.
  cannotPass: Gracias, pero no puedo hacerlo llegar desde este chat. {.contact}
  noStaff: Esto debe atenderlo una persona, y no puedo llamarla desde este chat. {.contact}
  passedOn: Gracias. También se lo he pasado al personal.
  handover: Voy a pasar esta conversación a una persona del hotel.{if not .known} Deje aquí su correo o teléfono para que pueda responderle.{end} {.contact}
  restart: Empecemos de nuevo.
  separate: Será una reserva aparte; la {.number} queda como está.
  dropped: De acuerdo, he descartado esta solicitud y no he reservado nada.
  noSecond: Su reserva tiene el número {.number}, y no he hecho ninguna otra.
  askChange: No he reservado nada. ¿Qué desea cambiar?
  help: Puedo reservarle una habitación o responder a sus preguntas sobre el hotel y los alrededores.
  thanked: ¡Con mucho gusto!
  bye: Hasta pronto, será un placer recibirle.
  switched: Con gusto, en español.
  hello: ¡Hola! Le damos la bienvenida a {.name}.
  noHurry: Tómese su tiempo. Todavía no hay nada reservado ni apartado.
  okay: De acuerdo.
  whyDetails: El hotel necesita estos datos para hacer la reserva y poder avisarle.
  unknown: No lo sé.
  unclear: Perdone, no le he entendido.
  askWish: ¿Qué desea?
  onlyYes: Solo reservo con un sí claro, así que aún no hay nada reservado. Para dejar una petición al hotel, escriba «nota:» y su mensaje.
  room: "{.name} es para un máximo de {.beds}.{with .about} {.}{end}{with .list} Tiene: {.}.{end}"
  address: "{.name} está en {.place}."
  bot: Soy el asistente automático del hotel. Pida hablar con una persona cuando quiera.
  amenities: "Toda estancia cuenta con: {.list}."
  times: La entrada es a partir de las {.in} y la salida, hasta las {.out}.
  payLater: "Al reservar aquí no se cobra nada: el pago se hace con el hotel."
  measures: "{.name}{with .size} mide {.}{end}{if and .size .floor} y{end}{with .floor} está en la planta {.}{end}."
  currency: Todos los precios están en {.code}.
  amenity: El hotel cuenta con {.name}.
  nameRoom: Dígame o elija una habitación y le cuento qué incluye.
  rateHas: Sí, {.name} incluye {.wish}.
  rateLacks: Con {.name} no.
  roomHas: "Sí, {.name} lo tiene: {.wish}."
  roomLacks: "{.name} no."
  ratesWith: "Solo estos paquetes incluyen {.wish}: {.list}. Diga «con {.wish}» y lo busco."
  noneHas: Ninguna habitación ofrece «{.wish}».
  allHave: Todas las habitaciones ofrecen «{.wish}».
  roomsWith: "Con «{.wish}» tenemos: {.list}."
  noWeb: Ahora mismo no puedo consultar eso. {.contact}
  web: "Esto es lo que he encontrado en la web; el hotel no lo ha comprobado:"
  sources: "Fuentes:"
  forYourStay: "Para su estancia: {.text}"
  exactWithStay: Cuando elija fechas y habitación, le daré los días e importes exactos.
  deposit: Al reservar se paga en línea el {.percent} % del total, con un enlace que le daré.{if .onSite} Lo que se paga en el hotel queda aparte.{end}
  taxes: Todos los totales que le doy incluyen los impuestos.
  childRates: "Niños, sin contar comidas, extras ni impuestos añadidos: {.rule}"
  seasons: "Las noches de cada temporada: {.list}."
  moreRules: Hay {.n} más. Los totales que le doy tienen en cuenta todo lo que corresponda.
  openOffers: "Aplico estas ofertas automáticamente, aunque no todas se acumulan:"
  noOffers: Ahora mismo no hay ninguna oferta abierta a todos.
  saves: "{.name} (ahorra {.amount})"
  optionalExtras: "Puede añadir, más los impuestos que se añadan:"
  noExtras: No hay extras que añadir.
  compulsoryExtras: "Estos cargos son obligatorios, y entran en todos los totales que le doy:"
  extra: Se puede añadir «{.name}» por {.rule}, más los impuestos que se añadan.
  compulsory: "«{.name}» es obligatorio cuando corresponde, y entonces entra en todos los totales que le doy: {.rule}."
  tooManyOf: Una habitación admite como máximo {.max} × «{.name}», así que no he anotado esa cantidad. {.contact}
  extraGone: Lo siento, ninguna habitación libre admite «{.name}» en esta estancia, así que lo que sigue no lo incluye.
  extraNotWith: «{.name}» no se ofrece con {.room} para esta estancia.
  askCode: Si tiene un código promocional, escriba «código» y a continuación el código. Yo no puedo facilitar ninguno.
  codeNoted: He anotado el código {.code}.
  codeDropped: He quitado el código.
  code:
    unknownCode: El hotel no tiene ese código promocional. Compruebe cómo se escribe.
    codeUsedUp: Ese código promocional se ha agotado, así que mis precios no lo incluyen.
    tooManyCodes: Se han probado demasiados códigos promocionales. Inténtelo de nuevo en {.minutes} min, o continúe sin código.
    codeExpired: Ese código promocional ha caducado, así que no descuenta nada.
    codeNotYet: Ese código promocional aún no es válido, así que no descuenta nada.
    codeNotForStay: "Su código promocional no descuenta nada aquí: es para otras fechas, habitaciones, duraciones o número de huéspedes."
    codeBeaten: Su código promocional es válido, pero no mejora estos precios.
  length: Con llegada el {.day}, la estancia {if .short}mínima{else}máxima{end}{with .room} en {.}{end} es de {.nights}.
  wholeWeeks: Con llegada el {.day} solo se ofrecen semanas completas{with .room} en {.}{end}.
  shortNotice: Ya es tarde para reservar aquí una llegada el {.day}. {.contact}
  tooFewFor: "{.room} requiere como mínimo {count .min .who}."
  tooManyFor: '{.room} admite como máximo {count .max .who}{if and (eq .who "adult") (lt .adultAge 18)}, y aquí se es adulto desde los {.adultAge} años{end}.'
  combined: "{.rooms}: {.total}.{with .offers} Oferta: {.}.{end}"
  askAges:
    one: ¿Qué edad tiene el niño o la niña? El precio depende de ella.
    other: ¿Qué edad tiene cada niño? El precio depende de ella.
  doubt:
    unclearParty: No estoy seguro de haber entendido cuántos son.
    noSuchDate: No encuentro esa fecha en el calendario.
    wrongWeekday: Esa fecha no cae en ese día de la semana.
    nightsDisagree: Esas fechas no coinciden con ese número de noches.
    severalDates: No estoy seguro de a qué fechas se refiere.
  past: El {.day} ya pasó.
  reversed: La salida debe ser posterior a la llegada.
  tooLong: Puedo reservar como máximo {.max} noches seguidas. {.contact}
  notedParty: "Anotado: {.party}."
  askNights: Llegada el {.day}. ¿Cuántas noches, o hasta qué día?
  arriveBy: Salida el {.day}. ¿Qué día llega?
  arriveFor: "Para {.nights}: ¿qué día llega?"
  askDates: ¿Cuáles son sus fechas de entrada y salida? Por ejemplo, «el {.day}, dos noches».
  group: Un grupo de ese tamaño debe atenderlo el personal del hotel. {.contact}
  notedStay: "Perfecto: {.stay}."
  askAdults: ¿Cuántos adultos vienen con los niños? Debe haber al menos 1 adulto.
  askParty: ¿Cuántos adultos y niños vienen?
  adultEach: Cada habitación necesita un adulto, así que {.n} habitaciones necesitan {.n}. ¿Cuántos adultos vienen, y en cuántas habitaciones?
  askFamily: ¿Cuántos de los {.n} son niños?
  askChildren: ¿Cuántos niños vienen?
  moreAges: Por ahora tengo {.party}. ¿Qué edad tienen los demás?
  overBudget: Eso no es posible por {.total} en total o menos.
  noneInBudget: No tengo nada por {.total} en total o menos. Esto es lo más cercano.
  roomsGone: Esas habitaciones no están disponibles para esta estancia.
  unmet: Lo siento, ninguna habitación ofrece {.list}, así que lo que sigue es sin «{.wish}». {.contact}
  notSoldAs: "{.room} no se ofrece como {.rate} para esta estancia."
  noSuchRoom: No tengo una habitación así para esta estancia.
  tooSmall: "{.name} solo tiene capacidad para {.beds}."
  lacks: "{.name} no ofrece {.list}."
  roomGone: "{.name} no está disponible en esas fechas."
  listed: "{.room}: {.total}. Hasta {.beds} pers.{with .has} Con {.}.{else with .features} {.}.{end}{with .lacks} Sin {.}.{end}{with .offers} Oferta: {.}.{end}"
  option: Opción {.n}
  split: No hay una sola habitación libre para todos, pero sí varias juntas.
  offers: "Para {.party}, {.stay}, puedo ofrecerle (totales con impuestos):"
  askThis: ¿Le interesa?
  askRoom: ¿Qué habitación prefiere?
  tooMany: Lo siento, no tengo habitaciones para {.party} con un adulto en cada una. {.contact}
  noMatch: Lo siento, ninguna habitación tiene todo lo que necesita. {.contact}
  notYet: La estancia {.stay} todavía no está a la venta.
  closed: Lo siento, el hotel no ofrece la estancia {.stay}.
  soldOut: Lo siento, no queda ninguna habitación adecuada para {.party} {.stay}.
  askOther: ¿Quiere probar con otras fechas u otro número de personas?
  span: Del {.from} al {.to}
  priceFrom: "{.dates}, desde {.total} en total"
  otherDates: "Estas fechas sí son posibles:"
  askWhich: ¿Cuáles prefiere? También puede indicarme otras.
  kind: • {.name}, hasta {.beds} pers.
  example: "El precio depende de las fechas y las personas. Para {.party}, {.stay}, con impuestos:"
  unpriced: Las que no tienen precio no están disponibles para esa estancia.
  without: "Tenga en cuenta que esta habitación no incluye: {.list}."
  newPrice: El precio ha cambiado desde que se lo indiqué.
  askTotal: ¿Está de acuerdo con el precio de {.total}?
  askPrice: ¿Está de acuerdo con el precio?
  quote: "{.room} para {.party}, {.stay}: {.total} en total, con impuestos."
  average: Son {.price} por noche, en promedio.
  alsoSold: También disponible como {.list}.
  includes: "Incluye: {.list}."
  ageAssumed: Un niño cuya edad no conozco cuenta como de {.age} años; con las edades el precio puede bajar.
  wrong:
    name: nombre
    email: correo
    phone: teléfono
    phone2: segundo teléfono
    document: número de documento
    gender: género
  needed:
    nombre: nombre
    primerApellido: apellidos
    correo: correo electrónico
    telefono1: teléfono
    numeroDocumento: número de documento
    genero: género (M, F o X)
  noCards: Por favor, no envíe números de tarjeta por aquí. Lo he borrado.
  invalid: Ese {.field} no parece correcto.
  askDetails: "Para hacer la reserva necesito sus datos: {.list}."
  askRest: "Todavía necesito estos datos: {.list}."
  guest: "• Titular: {.who}{with .document}, documento {.}{end}{with .note}\n• Nota: {.}{end}"
  payNow: "Pague {.due} antes de esa hora; si no, la habitación se libera{with .link}: {.}{else}. El enlace de pago aún no está listo: abra su reserva en un minuto con el número y su correo en {.site}/ y, si no aparece, contacte con el hotel.{end}"
  cannotPay: El hotel no puede cobrar este pago en línea, así que no hay enlace de pago. Para conservar la habitación, contacte con el hotel antes de esa hora. {.contact}
  review: "Revise su reserva, por favor:"
  askToBook: ¿Hago la reserva por {.total}? Responda sí o no.
  dates: "• Fechas: {.stay}"
  roomLine: "• Habitación: {.room}, para {.party}."
  total: "• Total: {.total}, con impuestos"
  thenLink: Después tendrá que abrir un enlace que recibirá por correo.
  thenSaveCard: Después tendrá que guardar una tarjeta en línea. Ahora no se cobra nada.
  thenTransfer: Después tendrá que abrir un enlace que recibirá por correo y pagar {.due} por transferencia.
  saveCardNow: "Guarde una tarjeta antes de esa hora; si no, la habitación se libera. Ahora no se cobra nada{with .link}: {.}{else}. El enlace aún no está listo: abra su reserva en un minuto con el número y su correo en {.site}/ y, si no aparece, contacte con el hotel.{end}"
  transferNow: Abra antes de esa hora el enlace que enviamos a {.email} y pulse el botón. Así le guardamos la habitación hasta recibir su transferencia de {.due}; los datos bancarios están en el correo.
  depositByTransfer: Para reservar se paga el {.percent}% del total por transferencia.
  cardSaved: Para reservar se guarda una tarjeta. No se cobra nada entonces; solo podrá cobrarse un cargo por cancelar o no presentarse.
  thenPay: Después tendrá que pagar {.due} en línea.
  outdated: La reserva ha cambiado desde el resumen al que respondió, así que aún no la he hecho.
  needYes: "Aún no he reservado: para eso necesito un sí claro."
  newTerms: Las condiciones han cambiado desde ese resumen, así que aún no he reservado.
  interrupted: Su confirmación anterior se interrumpió y no se reservó nada.
  tooLate: Su sí llegó antes que este mensaje, así que la reserva es la que usted aceptó.
  number: "• Número de reserva: {.number}"
  confirmed: ✅ Su reserva está confirmada.
  mailed: Le enviamos un correo a {.email}.
  keepNumber: "Guarde el número: con él y su correo puede consultar la reserva. La entrada es a partir de las {.time}.{with .link}\nSu reserva: {.}{end}"
  lapsed: La reserva {.number} se hizo, pero ya no está vigente. {.contact}
  held: Su habitación queda apartada hasta el {.time}. Falta un paso.
  checkingRoom: Su habitación queda apartada, pero aún no está confirmada. Estamos comprobando que no acabe de venderse por otro canal; mientras tanto no hay nada que pagar.
  outcomeFollows: "{if .mailed}Le escribiremos a {.email} con el resultado{else}Vuelva a consultar la reserva para saber el resultado{end}, como muy tarde el {.time}."
  openLink: Abra antes el enlace que le enviamos a {.email}; si no, la habitación se libera.
  repriced: El precio acaba de cambiar de {.old} a {.new}, así que no he reservado.
  taken: Lo siento, esa habitación acaba de ocuparse, así que no he reservado.
  throttled: "No he reservado: ha habido demasiadas reservas en poco tiempo. Inténtelo de nuevo en {.wait} min. {.contact}"
  signIn: Este hotel solo acepta reservas de clientes que han iniciado sesión, y este chat no lo permite. No he reservado nada. {.contact}
  offline: El hotel no puede aceptar reservas en línea en este momento. No he reservado nada. {.contact}
  refused: Lo siento, esa estancia ya no se puede reservar tal como estaba.
  inEnglish: Spanish
  contact: "{if or .phone .email}Puede contactar con el hotel en {.phone}{if and .phone .email} o {end}{.email}.{else}Por favor, contacte con la recepción del hotel.{end}"
  danger: Llame ahora al número local de emergencias, y después a recepción{with .phone} al {.}{end}. No espere respuesta en este chat.
  remark: Gracias por contármelo.{if .underWay} No he cambiado nada.{end}
  offerIfAmiss: Si algo va mal, puedo pasarle con una persona.
  offerPerson: Si no le estoy entendiendo, puedo pasarle con una persona.
  faq: "Sobre «{.question}», el hotel dice: {.answer}"
  partly: "No sé la respuesta a todo eso. Esto es lo que tengo:"
  offerToAsk: Puedo trasladar su pregunta al hotel si escribe «Preguntar al hotel».
  askEmail: ¿A qué correo debe enviar el hotel su respuesta?
  asked: "He preguntado al hotel: «{.question}» La respuesta llegará a {.email}."
  changed: He cambiado {.list}.
  askToChange: Todavía no he cambiado nada. ¿Cambio {.list}?
  keptAsItWas: De acuerdo, queda como estaba.
  appliedOnce: Acabo de hacerlo, y no lo he repetido. Para cambiarlo otra vez, dígame las nuevas fechas o el nuevo número.
  change:
    dates: las fechas de «{.from}» a «{.to}»
    arrival: la llegada del {.from} al {.to}
    party: los huéspedes de {.from} a {.to}
    room: la habitación de {.from} a {.to}
    package: el paquete de {.from} a {.to}
    extra: los extras de {.from} a {.to}
    name: el nombre de {.from} a {.to}
    email: el correo de {.from} a {.to}
    phone: el teléfono de {.from} a {.to}
  requestKept: "El hotel recibe esta petición con la reserva, aunque no puedo garantizarla: «{.request}»"
  requestsFull: En una reserva caben {.max} caracteres de peticiones, así que no he podido guardar esa. {.contact}
  askToAdd: ¿Añado la petición «{.request}» a {if .number}la reserva {.number}{else}su reserva{end}?
  notAdded: No he podido añadirlo a la reserva. {.contact}
  allTooSmall: "En {.list} no caben todos: ninguna es para más de {.beds}."
  kindPriced: "{.kind}: {.total}"
  button:
    ask: Preguntar al hotel
    person: Hablar con una persona
    change: Sí
    keep: No
    add: Sí, por favor
    book: Hacer una reserva
    rooms: Ver habitaciones
    eat: ¿Dónde comer?
    resume: Continuar la reserva
    restart: Empezar de nuevo
    new: Nueva reserva
    dates: Cambiar las fechas
    guests: Cambiar las personas
    room: Cambiar la habitación
    details: Cambiar mis datos
    forget: Olvídelo
    tonight: Esta noche
    tomorrow: Mañana
    weekend: Este fin de semana
    agree: Sí, estoy de acuerdo
    yes: Sí, confirmo
    no: No
    retry: Intentar otra vez

# Places near the hotel
nearby:
  meters: a {.meters} m del hotel
  kilometers: a {.whole},{.tenths} km del hotel
  alwaysOpen: abierto las 24 horas
  openUntil: abierto ahora, hasta las {.time}
  closed: cerrado
  closedUntil: cerrado ahora, abre el {.weekday} a las {.time}
  recommended: "Cerca, el hotel recomienda:"
  phone: "Teléfono: {.phone}"
  map: "Mapa: {.url}"
  openThen: Abre en el momento que indica.
  closedThen: No abre en el momento que indica.
  noHours: La guía no indica su horario.
  noGuide: El hotel no tiene guía de la zona.
  notCovered: La guía del hotel solo incluye lugares cercanos al hotel.
  notInGuide: La guía del hotel no incluye nada de ese tipo.
  noSuchName: La guía del hotel no incluye ningún lugar con ese nombre.
  outsideArea: "La guía del hotel no tiene ninguno en esa zona. Estos son los más cercanos:"
  offRoute: "No conozco esa ruta. Cerca del hotel, su guía tiene:"
  instead: "La guía del hotel no tiene justo eso. Sin tener en cuenta {.wishes}, tiene:"
  advice: La guía no tiene justo eso. Sin tener en cuenta {.wishes}, sí hay lugares.
  wish:
    rating: la valoración
    price: el precio
    distance: la distancia
    hours: el horario
    with: «{.name}»
    without: «sin {.name}»

# Mail and SMS
legal:
  title:
    terms: Condiciones de reserva
    privacy: Política de privacidad
    legal: Aviso legal
  byBooking: Al reservar, acepta las condiciones del hotel.
  bookingPage: Reservar una habitación
  website: Nuestra web
  superseded: Estas son unas condiciones anteriores. Siguen vigentes para las reservas que se hicieron con ellas.
  operator: "El titular de este servicio de reservas es:"
  conditions:
    intro: Estas son las condiciones con las que {.hotel} acepta reservas aquí. El resumen que verá antes de reservar y su confirmación indican las fechas y los importes exactos de su estancia.
    prices: Precios
    total: Los precios están en {.currency}. El total que usted confirma incluye todos los impuestos y cargos obligatorios.
    payment: Confirmación y pago
    due: "{if .ahead}El {.percent} % del precio se paga al reservar, y lo que quede, a la llegada{else}Salvo que su resumen indique otra cosa, el precio se paga a la llegada{end}."
    cancelling: Cancelación
    stay: Su estancia
    times: La entrada es a partir de las {.checkIn} y la salida, hasta las {.checkOut}.
    seasons: Temporadas
    contact: Contacto
  data:
    intro: Esta página explica qué datos suyos guarda el sistema de reservas de {.hotel}, quién los recibe y cuánto tiempo se conservan.
    responsible: Quién es el responsable
    groundsHeading: Con qué base
    grounds: Necesitamos los datos de su reserva y sus mensajes para celebrar y cumplir nuestro contrato con usted. Conservamos los registros de pagos porque lo exige la ley. Limitamos los abusos y contamos las búsquedas por nuestro interés legítimo en prestar el servicio.
    choicesHeading: Sus opciones
    choices: Puede abrir su reserva con el número y su correo, y corregir allí sus datos mientras admita cambios. Para obtener una copia de sus datos o pedir que los borremos, contáctenos{with .contact} ({.}){end}.
    rights: También puede pedirnos que limitemos el uso de sus datos o que se los entreguemos, oponerse a su uso y reclamar ante su autoridad de protección de datos.
  stored:
    heading: Qué guardamos y para qué
    booking: "Su reserva, para guardarle la habitación y escribirle sobre ella: su nombre, correo y teléfono{if .phoneOptional} si nos lo da{end}, su idioma, las fechas y la habitación, el número de huéspedes y la edad de los niños, sus peticiones, las notas de nuestro personal, las condiciones que aceptó y dónde reservó. Si inició sesión, también el identificador de su cuenta."
    identity: Si reserva en nuestro chat, su {if .document}número de documento de identidad{if .gender} y su {end}{end}{if .gender}género{end}, para el registro de huéspedes.
    money: Lo que debe, lo que ha pagado y lo que se le ha devuelto, para nuestra contabilidad. Nunca guardamos el número de una tarjeta.
    messages: Lo que escribe en nuestro chat y las preguntas que nos envía con su correo, para responderle.
    address: Su dirección IP, su correo, su teléfono y el identificador que le da un asistente, de forma codificada, para limitar los abusos.
    searches: Recuentos de búsquedas, y de las fechas y los deseos que no pudimos atender, para mejorar nuestra oferta. No indican quién buscó. Con cada reserva anotamos por qué vía llegó, por ejemplo un asistente o nuestra propia página, para nuestras estadísticas.
    browser: No usamos cookies con los huéspedes ni rastreamos a nadie. La pestaña de su navegador recuerda su chat y la reserva que se esté enviando, para que no se pierdan al recargar. También recuerda de qué asistente era el enlace que le trajo aquí.
  sent:
    heading: Quién los recibe
    staff: Nuestro personal y los servicios que alojan este sistema o con los que trabaja.
    assistant: Si usa un asistente como ChatGPT o Claude, este recibe nuestras respuestas, con su reserva. A esa conversación se aplica su propia política de privacidad.
    mail: Nuestro proveedor de correo, que entrega los mensajes sobre su reserva.
    sms: Twilio, que recibe su teléfono y los SMS sobre su reserva.
    stripe: Stripe, si paga o guarda una tarjeta en línea. Le comunicamos el número de la reserva y el importe; la tarjeta y los datos de contacto se los da usted.
    manager: Beds24, nuestro gestor de canales, que recibe su reserva con su nombre, sus datos de contacto y sus peticiones para que ningún otro portal venda su habitación. Si reserva en otro portal, recibimos de Beds24 su reserva.
    pms: Nuestro sistema de gestión hotelera, que recibe su reserva con su nombre, sus datos de contacto y sus peticiones.
    calendars: Otros portales de reservas, que solo saben qué noches están ocupadas.
    model: "{with .provider}{.}{else}El proveedor de un modelo de lenguaje{end}, que puede recibir los últimos mensajes de nuestro chat para ayudar a responderlos. Antes quitamos los nombres y datos de contacto que reconocemos."
    web: Tavily, un buscador, que recibe lo que pregunte a nuestro chat sobre la zona, sin sus datos.
    pictures: Los sitios que alojan algunas de nuestras imágenes, que ven su dirección IP cuando su navegador las carga.
  kept:
    heading: Cuánto tiempo los conservamos
    booking: "Sus datos en una reserva: {with .months}{count . \"month\"} desde el día de salida, o más mientras le debamos dinero{if $.cards} o aún podamos cobrar en su tarjeta{end}{else}hasta que nos pida borrarlos o lo hagamos nosotros{end}. Después quedan las fechas, las habitaciones y los importes, sin su nombre."
    card: "Una tarjeta guardada en Stripe: hasta {.days} días después de su salida, o hasta {.longest} días mientras haya un cargo sin pagar."
    messages: "Un chat: {.chatDays} días desde su último mensaje. Una pregunta: {.questionDays} días."
    address: "Direcciones e identificadores codificados: dos días, o mientras su reserva esté sin confirmar o en lista de espera."
    searches: "Fechas y deseos que no pudimos atender: {.days} días."
    copies: El borrado no alcanza a nuestras copias de seguridad, a los mensajes ya enviados ni a lo que conserven los destinatarios anteriores.

mail:
  test:
    subject: Su motor de reservas puede enviar correo
    body: Esto es una prueba. Sus huéspedes recibirán las confirmaciones desde esta dirección. Si llegó al correo no deseado, las suyas también podrían llegar allí.
  heading:
    confirmed: Su reserva está confirmada
    ask_to_confirm: Confirme su reserva
    ask_to_pay: Pague para completar su reserva
    cannot_pay: Contáctenos para completar su reserva
    ask_to_pay_again: Un nuevo enlace de pago para su reserva
    changed: Su reserva ha sido modificada
    cancelled: Su reserva está cancelada
    room_cancelled: Una de sus habitaciones está cancelada
    scheduled: Su reserva está programada
    hold_expired: Su reserva provisional ha caducado
    not_booked: No hemos podido confirmar su reserva
    wait_expired: Su reserva programada ha caducado
    refunded: Su reembolso está en camino
    ask_to_save_card: Guarde una tarjeta para completar su reserva
    ask_to_transfer: Confirme su reserva y pague por transferencia
    transfer_awaited: Le guardamos la reserva hasta recibir su transferencia
    payment_due: Vence un pago de su reserva
    paid: Hemos recibido su pago
    approve_fee: Pague el cargo de su reserva
    no_show: Su reserva ha terminado porque no se presentó
    reinstated: Su reserva vuelve a estar en vigor
    fee_taken: Hemos cobrado un cargo en su tarjeta
    fee_waived: Hemos anulado su cargo
    repaid: Hemos anotado una devolución
    newAddress: Su reserva tiene una nueva dirección de correo
  hotelHeading:
    paid: Pago recibido
    fee_taken: Cargo cobrado
    transfer_awaited: Transferencia en camino
    confirmed: Nueva reserva
    changed: Reserva modificada
    cancelled: Reserva cancelada
    room_cancelled: Habitación cancelada
  question:
    subject: Un huésped tiene una pregunta (n.º {.id})
    from: "Alguien que dio la dirección {.email} pregunta:"
    about: Se refiere a la reserva {.number}, que tiene esta dirección.
    otherNumber: "Dio este número de reserva, pero ninguna tiene a la vez ese número y su dirección. No le diga nada sobre ella:"
    howToAnswer: Responda a este correo para contestarle y luego marque la pregunta como respondida en recepción. Cualquiera puede escribir así, de modo que no se fíe de los enlaces.
  handOver:
    subject: Un huésped del chat necesita a una persona (n.º {.id})
    dangerSubject: "URGENTE: un huésped del chat avisa de un peligro (n.º {.id})"
    contactSubject: El huésped del chat ha dejado su contacto (n.º {.id})
    opening: "Un huésped del chat de su web necesita a una persona. Escribió:"
    dangerOpening: "Atiéndalo de inmediato. Un huésped del chat de su web puede estar en peligro. Escribió:"
    contact: "Sus datos de contacto:"
    noContact: Aún no ha dejado correo ni teléfono. Si lo hace, recibirá otro correo.
    about: Su reserva es la {.number}.
    otherNumber: "Dio este número de reserva, pero no el correo que le corresponde. Compruebe quién es antes de decirle nada sobre ella:"
    reply: Responda a este correo para escribirle.
    howToClose: No se puede contestar en el chat. Cuando esté atendido, márquelo así en recepción. Cualquiera puede escribir así, de modo que no se fíe de los enlaces.
    transcript: Los últimos mensajes del chat
    guest: "Huésped:"
    concierge: "Conserje:"
  resent:
    heading:
      one: Su reserva
      other: Sus reservas
    why: Esto es lo que hay reservado con esta dirección, como pidió. Si no lo pidió, no tiene que hacer nada; nadie más lo ha visto.
    more: Estas son las primeras {.max}. Contáctenos para las demás.
    status:
      confirmed: Confirmada
      pending: Provisional, aún no definitiva
      scheduled: Programada, aún sin reservar
  hello: "Hola, {.name}:"
  welcome: Le esperamos en {.hotel}.
  becameAvailable: "Buenas noticias: la estancia que programó ya está disponible."
  held: Su reserva aún no es definitiva. Se la guardamos hasta el {.until}.
  confirmOnPage: "Abra el enlace y pulse el botón de esa página. Si usted no pidió esta reserva, no haga nada: caducará sola."
  payToConfirm: Se completa con el pago de {.amount}.
  cannotPay: Lo sentimos, no podemos cobrar este pago en línea, así que no hay enlace de pago. Contáctenos para conservar la habitación.
  newLink: El pago no se completó o su enlace caducó. Aquí tiene uno nuevo.
  changed: Así queda su reserva.
  noFee: La cancelación es gratuita.
  fee: El cargo por cancelación es de {.amount}.
  refunded: Le hemos reembolsado {.amount} por el mismo medio de pago. Puede tardar de 5 a 10 días hábiles en aparecer.
  scheduled: Aún no hay nada reservado. Reservaremos esta estancia en cuanto esté disponible por un máximo de {.amount}, y le escribiremos. Lo intentaremos hasta el {.until}.
  notBooked: >-
    {if .declined}Lo sentimos: la habitación acababa de venderse por otro canal.{else if .rejected}Lo sentimos: nuestro sistema de reservas no ha aceptado la reserva.{else}Lo sentimos: no hemos podido comprobar a tiempo que la habitación siga libre.{end}
    No hay nada reservado y no se ha cobrado nada. Puede buscar otra habitación o ponerse en contacto con nosotros.
  holdYielded: "Lo sentimos: la habitación se vendió por otro canal antes de que se completara su reserva, así que no hay nada reservado. No la pague. Puede elegir otra habitación u otras fechas."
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
  changes: Qué ha cambiado
  onlyRoom:
    one: Solo se ha cancelado la habitación {.room} ({.name}). La otra sigue reservada.
    other: Solo se ha cancelado la habitación {.room} ({.name}). Las otras {.count} siguen reservadas.
  saveToConfirm: Se completa al guardar una tarjeta. Ahora no se cobra nada; solo podrá cobrarse un cargo por cancelar o no presentarse, según las condiciones de abajo.
  keepForTransfer: >-
    Primero abra el enlace y pulse el botón de esa página: así se la guardamos hasta el final del {.day}. Será definitiva cuando recibamos su
    transferencia de {.amount}. Si usted no pidió esta reserva, no haga nada: caducará sola.
  transferToConfirm: Será definitiva cuando recibamos su transferencia de {.amount}. Indique en ella la referencia.
  expectTransfer: El huésped enviará {.amount}, con el número de reserva como referencia. Anótelo en recepción antes del {.until}, o la reserva caducará.
  lateTransfer: Si ya ha enviado su transferencia, contáctenos.
  paymentDue: "Un pago de {.amount} {if .late}venció{else}vence{end} el {.day}. Si acaba de hacerlo, ignore este aviso."
  paid: Hemos recibido {.amount}. Gracias.
  noShow: No llegó el {.day}, así que hemos liberado su reserva. Si aún está de camino, contáctenos cuanto antes.
  noShowFee: El cargo por no presentarse es de {.amount}.
  reinstated: Habíamos anotado que no se presentó. Lo hemos anulado, junto con su cargo, y su reserva sigue como antes.
  refundDueAgain: Lo que se había devuelto a su tarjeta ya no cuenta como pagado.
  feeTaken: Hemos cobrado {.amount} en la tarjeta que guardó, por {if .noShow}no presentarse{else}la cancelación{end}.
  feeWaived: Ya no le pedimos el cargo de {.amount}.
  repaid: Hemos restado {.amount} de lo que ha pagado, porque se lo devolvimos o lo habíamos anotado por error.
  approveFee: Hay un cargo pendiente de {.amount}. Su banco pide que lo autorice usted, así que no se ha cobrado nada en su tarjeta guardada. Páguelo con el enlace de abajo.
  saveCard: Guardar una tarjeta
  bank: Transferencia bancaria
  pay: Pagar {.amount}
  confirm: Revisar y confirmar
  manage: Gestionar su reserva
  view: Ver su reserva
  cancelledRoom: "{.name} (cancelada)"
  offer: "{.name} (oferta)"
  line: "{.name}{if .included} (incluido){else if and .compulsory .onSite} (obligatorio, se paga en el hotel){else if .compulsory} (obligatorio){else if .onSite} (se paga en el hotel){end}"
  deposit: Depósito a cuenta de un total de {.total}
  label:
    number: Número de reserva
    guest: Huésped
    email: Correo
    phone: Teléfono
    requests: Peticiones especiales
    total: Total con impuestos
    account: Cuenta
    reference: Referencia
    amount: Importe
    noShowFee: Cargo por no presentarse
    paid: Pagado
    balance: Queda por pagar
    ceiling: Como máximo
    notBefore: No antes del
    fee: Cargo por cancelación
    allFees: Cargos por todas las habitaciones canceladas
    refund: Reembolso
    checkIn: Entrada
    checkOut: Salida
    roomNumber: Número de habitación
    guests: Huéspedes
    package: Paquete
    includes: Incluye
    price: Precio con impuestos
    extras: Extras
    code: Código promocional
    onSite: De eso, se paga en el hotel
    terms: Condiciones
