# Why something outside has failed. Each follows a colon or stands in quotation marks, so it is no whole sentence.
cause:
  tooLarge: la respuesta supera los {.mebibytes} MiB
  noName: no se encuentra el nombre del servidor
  badCertificate: el certificado del servidor no es válido
  timeout: no respondió a tiempo
  connectionRefused: el servidor rechaza las conexiones
  cutShort: la respuesta llegó incompleta
  connectionFailed: falló la conexión con el servidor
  notURL: la dirección no es una dirección web; debe empezar por https://
  plainHTTP: la dirección, u otra a la que remite, no va cifrada; use https://, o arranque con --allow-private-feeds
  privateNetwork: la dirección, u otra a la que remite, está en una red privada; si es intencionado, arranque con --allow-private-feeds
  redirects: no deja de remitir a otras direcciones
  status: respondió HTTP {.status}
  detailed: "{.what}: {.cause}"
  period: del {.from} al {.to}
  noMailer: el correo no está conectado
  noTexter: este servidor no está configurado para enviar SMS
  noLinks: el correo necesita un enlace, y falta la dirección web
  senderRefused: el servidor de correo no acepta a este remitente
  mailUnwritten: "no se puede redactar el correo: {.reply}"
  mailRefused: "el servidor de correo rechazó el mensaje: {.reply}"
  mailNotTaken: "el servidor de correo no admitió el mensaje: {.reply}"
  noMailServer: no hay conexión con el servidor de correo (revise el servidor y el puerto)
  signInRefused: el servidor de correo rechazó el acceso (revise el usuario y la contraseña)
  noMechanism: no admite ni PLAIN ni LOGIN
  noTwilio: "no se puede contactar con Twilio: {.cause}"
  twilioAnswered: "Twilio respondió HTTP {.status} con el error {.code}: {.reply}"
  unanswered: el servidor que debe recibirlos aún no ha respondido
  diskFull: el disco de la base de datos está lleno. Libere espacio; después se vuelven a aceptar reservas, sin reiniciar
  unwritable: no se puede escribir en la base de datos. Compruebe que su disco tiene espacio, no es de solo lectura y no falla
  noFolder: "no se puede crear la carpeta {.folder}: {.cause}"
  oldCopyStays: "la copia nueva está hecha, pero no se puede borrar una antigua: {.cause}"
  noCalendar: la respuesta no es un calendario, sino quizá una página de acceso o de error; revise la dirección
  calendarCut: el calendario está incompleto
  calendarDamaged: el calendario está dañado
  event: el evento {.number} del calendario {.cause}
  eventTooMany: supera el límite de {.max} eventos futuros
  eventDuration: tiene una duración ilegible
  eventBackwards: termina antes de empezar
  eventNoStart: no tiene fecha de inicio
  eventDate: tiene una fecha ilegible
  eventRule: se repite con una regla que no se puede seguir; introduzca sus fechas una a una
  suddenlyEmpty: "de pronto está vacío, cuando tenía {.stays}; si es correcto, ejecute: gauvendi-core sync --confirm-empty {.target}"
  noPMSSecret: falta PMS_SECRET, así que no se pueden firmar las peticiones
  badAddress: la dirección no es una dirección web
  noStays: 'la respuesta no es JSON con una lista "stays"'
  tooManyStays: la lista tiene más de {.max} estancias
  badStay: la estancia {.number} de la respuesta necesita una habitación o un tipo, y una llegada anterior a la salida, ambas como AAAA-MM-DD
  strangeRooms: el hotel no tiene ninguna de sus habitaciones, como {.example}
  notStored: "no se pudo guardar lo que indica: {.why}"
  neverRead: aún no se ha leído
  unreadForAnHour: no se ha leído desde hace más de una hora
  cardGone: Stripe ya no tiene la tarjeta
  noPayment: la respuesta de Stripe no contiene ningún pago
  noPage: la respuesta de Stripe no contiene una página de pago
  needsApproval: el banco del huésped quiere que lo apruebe
  linkMailed: "{.why}, así que se le envió un enlace de pago"
  cancelledAtStripe: se canceló en Stripe
  declined: la tarjeta fue rechazada ({.reason})
  noLongerDue: se detuvo, porque los gastos o la tarjeta habían cambiado
  cardNotFound: "no se pudo recuperar una tarjeta guardada: {.cause}"
  cardNotDeleted: "no se pudo borrar una tarjeta guardada: {.cause}"
  feeNotCharged: "no se pudieron cobrar unos gastos: {.cause}"
  badStripeKey: Stripe no acepta la clave secreta
  keyNotAllowed: "{.cause} para esto: {.reply}"
  tooSmall: el importe es demasiado pequeño para Stripe
  noStripe: "no se puede contactar con Stripe: {.reply}"
  stripeAnswered: "Stripe respondió HTTP {.status}: {.reply}"
  wholeAmounts: Stripe solo admite importes enteros de {.currency}, no {.amount}
  noLinkToPay: "un huésped no recibiría el enlace para {if .card}guardar una tarjeta{else}pagar {.amount}{end}: {.cause}"
  pageNotClosed: "se puede crear una página de pago, pero no cerrarla: {.cause}"
  undecided: "el cobro aún no está resuelto: {.why}"
  bankSilent: el banco no ha respondido
  noPayments: Stripe no está conectado
  stripeSilent: Stripe aún no ha respondido, y se le sigue preguntando
  noPageInTime: No se pudo crear una página de pago antes de que venciera el plazo
  refundFailed: Stripe indica que el reembolso falló o se canceló.
  notThroughStripe: No se pagó a través de Stripe.
  needsDetails: Stripe necesita más datos del huésped, como su cuenta bancaria
  lowBalance: el saldo del hotel en Stripe es insuficiente
  pricesTooHigh: los precios son tan altos que una reserva podría costar más de {.max}
  otherCurrency: sus precios están en {.theirs}, y los del hotel en {.ours}
  typeLacking: en su calendario falta el tipo de habitación {.type}
  priceTooHigh: el precio del tipo {.type} para el {.day} supera {.max}
  noMappedType: no incluye ninguno de los tipos de habitación asociados
  tooManyLines: su calendario da más de {.max} líneas de precios y reglas
  noKey: no hay ninguna clave que funcione
  settingRefused: "{.cause}: se rechazó el código de invitación o el token de la configuración"
  keyLapsed: "{.cause}: la guardada ha caducado o fue retirada"
  keyDenied: "{.cause}: a la guardada le falta un permiso ({.rights})"
  noCredits: el cupo de llamadas de la cuenta está agotado por ahora
  listShifted: la lista no dejó de cambiar mientras se leía
  listPartial: falta una parte de la lista
  listTooLong: la lista tiene más de {.pages} páginas o {.entries} entradas
  noSuchProperty: la clave no da acceso al alojamiento {.property}
  noSuchBooking: allí no existe la reserva {.number}
  tooManyAtOnce: no admite tantas reservas a la vez
  noInviteCode: "{.cause}: no se ha dado un código de invitación"
  keyRenewing: se está renovando la clave
  keyNotStored: "aún no se pudo guardar la clave renovada: {.cause}"
  codeRefused: "{.cause}: se rechazó el código de invitación. Un código sirve una vez, y durante 24 horas"
  codeLacks: "{.cause}: al código de invitación le falta {.scopes}. Cree otro que lo incluya"
  keyRefused: la clave fue rechazada
  garbled: la respuesta no es la que describe su API
  switchedOff: no se le llama, porque BEDS24_BASE_URL está en off
  bookingIncomplete: a su reserva {.number} le falta el tipo de habitación, una fecha o un estado conocido
  noSuchKind: el hotel no tiene el tipo de habitación {.kind}
  noSuchType: "{.manager} no tiene el tipo de habitación {.type}. Tiene: {.choices}"
  typeTwice: el tipo {.type} está asociado a dos de los suyos, y solo puede corresponder a uno
  noProperty: la clave no da acceso a ningún alojamiento. Cree un código de invitación que pueda leer «properties»
  unlisted: ya no incluye {.stays}, pero su calendario no muestra libres esas noches
  emptyButTaken: no incluye estancias, pero su calendario muestra habitaciones ocupadas, así que aún no se envían nuestras reservas anteriores
  unreadForMinutes: no se ha leído desde hace más de 15 minutos
  pricesUnread: no se han leído desde hace más de una hora
  noPricesYet: aún no hay para {.kinds}
  cancelledThere: allí consta la cancelación
  placeThere: allí figura {.place}
  thereAndHere: "{.there} allí, {.here} aquí"
  noComingStays: no tiene estancias futuras
  staysLeftOut: "sin tener en cuenta: {.stays}"
  comingStays: '{count .stays "comingStay"}'
