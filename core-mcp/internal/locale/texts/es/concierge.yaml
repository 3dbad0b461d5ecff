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
