refusal:
  adultPerRoom: "Cada habitación necesita un adulto: para {.rooms} habitaciones hacen falta al menos {.rooms} adultos."
  agreedForGroup: El total acordado es para una sola habitación. Reserve el grupo a los precios del hotel y fije después el de cada habitación.
  alreadyCancelled: La reserva {.number} ya está cancelada.
  ambiguousFeature: "{quote 200 .given} puede referirse a varias características. Elija entre: {join .choices}"
  argumentsTooDeep: Los argumentos contienen un número demasiado grande o están demasiado anidados.
  argumentsTooLarge: Los argumentos son demasiado grandes (máximo {.kibibytes} KiB).
  arrivalPast: La llegada debe ser hoy o más adelante.
  askTheHotel: "Póngase en contacto con el hotel{with .contact}: {.}{end}."
  awaitingPayment: Esta reserva está pendiente de pago, y el cambio alteraría su total. Cancélela y reserve de nuevo.
  backupOfPostgres: Los datos de este hotel están en PostgreSQL, cuyas copias se hacen con pg_dump en el servidor.
  arrivalBeforeBooking: La llegada es anterior al día de la reserva, el {.today}. Para calcular una estancia anterior, indique {.argument}.
  choosePackage: "{.room} no se vende con la tarifa {quote 50 .given}. Elija entre: {join .choices}"
  chooseRoom: "No existe la habitación {quote 50 .given}. Elija entre: {join .choices}"
  inNoPackage: "{.room} no entra en ninguna tarifa, así que no está a la venta."
  badAge: La edad de un niño debe estar entre 0 y {.max} años.
  badAmount: "{.field} debe ser un importe en {.currency}, de 0 en adelante y con {.decimals} decimales como máximo."
  badCursor: cursor debe ser el nextCursor de la página anterior.
  badDate: La fecha no es válida. Escríbala como AAAA-MM-DD.
  badDistance: "Una distancia necesita un valor mayor que 0 y de {.max} como máximo, y una unidad: miles, km, meters, feet, blocks, o minutes con el modo walk o drive."
  badEmail: Escriba una dirección de correo válida.
  badFirstName: El nombre debe tener de 1 a {.max} letras. Puede llevar espacios, guiones, apóstrofos, puntos, comas o &, pero no cifras, paréntesis ni barras.
  badGoesBy: "goesBy debe ser uno de estos valores: {join .choices}"
  badHour: "{.field} debe ser una hora, como 20:00."
  badInstant: "{.field} debe ser una fecha y hora con su diferencia respecto a UTC, como 2027-03-01T09:00:00+01:00."
  badKey: idempotencyKey debe tener de {.min} a {.max} caracteres; sirve un UUID aleatorio.
  badLastName: Los apellidos deben tener de 1 a {.max} letras. Pueden llevar espacios, guiones, apóstrofos, puntos, comas o &, pero no cifras, paréntesis ni barras.
  badCharge: El importe debe ser mayor que 0, en {.currency} y con {.decimals} decimales como máximo. Omítalo para cobrar todos los gastos pendientes.
  downloadByRoute: Las descargas se obtienen en /desk/download/NOMBRE.
  noSuchDownload: "No existe ese archivo. Elija entre: {join .choices}"
  nothingToDownload: Aún no hay ningún hotel, así que no hay nada que descargar.
  ratesBeyondTable: Los precios de este hotel tienen temporadas o condiciones que no caben en una tabla. El archivo del hotel las contiene todas.
  cannotCharge: "No se ha cobrado nada: el servidor del hotel no está en marcha o no está configurado para Stripe."
  chargeChanged: El importe a cobrar es de {.fee}, no de {.expected}. No se ha cobrado nada. Si es correcto, confírmelo de nuevo.
  chargeUnderWay: Hay un cobro de {.amount} en curso para la reserva {.number}. Espere a que la reserva muestre su resultado.
  chargeUnseen: Se cobrarían {.fee}. Revise ese importe antes de confirmar.
  moreThanFee: Los gastos pendientes de la reserva {.number} son de {.due}, y no se puede cobrar más en la tarjeta.
  noCardSaved: La reserva {.number} no tiene tarjeta guardada. Pida al huésped que pague los gastos y registre el pago.
  noFeeDue: La reserva {.number} no tiene gastos pendientes, y en una tarjeta guardada no se puede cobrar otra cosa.
  badLink: Este enlace no es válido o ha caducado. Use el del último correo, o busque la reserva con su número y su correo electrónico.
  badPayment: El importe debe estar en {.currency}, con {.decimals} decimales como máximo, no ser cero ni superar {.max}. Uno negativo es un reembolso.
  badParty: Los precios van por número de huéspedes, de 1 a {.max}, cada uno con su precio. {quote 20 .given} no es uno de esos números.
  badPeriod: by debe ser day o month.
  badPhone: Escriba un número de teléfono válido.
  badPriceLevel: El precio debe ir de 1 (barato) a 4.
  badRating: La valoración debe ir de 1 a 5.
  badSale: Una reserva de otro canal necesita al menos una habitación, de un tipo que tenga el hotel, y de 1 a {.max} noches.
  badSignature: La firma del evento es incorrecta o demasiado antigua. Si lo envió Stripe, revise STRIPE_WEBHOOK_SECRET y el reloj de este servidor.
  badSignedAmount: "{.field} debe ser un importe en {.currency} mayor o menor que 0, con {.decimals} decimales como máximo."
  badSort: sort debe ser "match" o "price".
  badStayLimits: La estancia mínima y la máxima van de 1 a {.max} noches, y la máxima no puede ser menor que la mínima.
  badTime: openAt debe ser una hora, como 21:30.
  badWeekday: openOn debe ser un día de la semana, "today" o "tomorrow".
  belowFee: Cancelar esta reserva ya cuesta {.fee}, así que un cambio no puede bajar su precio a {.total}. {say "refusal.askTheHotel" .}
  belowFeeUnlessWaived: Cancelar esta reserva ya cuesta {.fee}, y el cambio bajaría su precio a {.total}. Para permitirlo, renuncie a los gastos.
  beyondHorizon: 'El hotel acepta reservas con hasta {count .days "day"} de antelación: una llegada el {.arrival} sale a la venta el {.onSale}.'
  businessTypeTooLong: El tipo de negocio es demasiado largo (máximo {.max} caracteres).
  cancelWhole: La reserva {.number} está {.status}, así que solo se puede cancelar entera.
  ceilingRequired: Indique el precio máximo que acepta pagar, con todos los impuestos.
  channelBlock: El bloqueo {.id} viene de otro canal, que ha vendido o cerrado esas noches. Libérelas allí.
  chatNeedsAdult: debe haber al menos 1 adulto
  ceilingTooLow: La estancia cuesta hoy {.total}, y no va a bajar de la mitad. El precio máximo debe ser de al menos {.least}.
  chatTooManyAdults: Puede haber {.max} adultos como máximo.
  chatTooManyChildren: El número de niños debe estar entre 0 y {.max}.
  choiceConflict: recommendationId es la habitación {.roomId} con la tarifa {.packageId}, pero roomId o packageId dicen otra cosa. Indique solo recommendationId, o packageId con roomId.
  choiceRequired: Elija una habitación y una tarifa entre los resultados de la búsqueda.
  closedToArrival: "El {.date} no se admiten llegadas: una estancia no puede empezar ese día."
  closedToDeparture: "El {.date} no se admiten salidas: una estancia no puede terminar ese día."
  codeBeaten: El código promocional es válido, pero no mejora estos precios.
  codeExpired: Ese código promocional ha caducado.
  codeNoOffer: No se ha aplicado el código promocional, porque no hay ninguna oferta a la que aplicarlo.
  codeNotForStay: "Ese código promocional no vale para esta estancia: es para otras fechas, habitaciones, duraciones o número de huéspedes."
  codeNotYet: Ese código promocional aún no es válido.
  codeUnchecked: Ahora no se ha podido comprobar el código promocional, así que estos precios no lo incluyen.
  codeUsedUp: Ese código promocional se ha agotado.
  confirmInWidget: En este hotel confirma usted personalmente, en el formulario de reserva o en la página del hotel. No se ha guardado nada.
  conversationBusy: Han llegado demasiados mensajes a la vez a esta conversación. Envíe el suyo de nuevo.
  conversationIdTooLong: El identificador de la conversación es demasiado largo (máximo {.max} caracteres).
  databaseBusy: El sistema del hotel está ocupado con una tarea larga. No se ha guardado nada. Inténtelo de nuevo en un momento.
  datesPast: "Esas fechas ya han pasado: hoy es {.today}."
  emailRequired: Indique el correo electrónico con el que hizo la reserva.
  emptyBlock: Un bloqueo debe abarcar al menos una noche.
  emptyChange: "Indique qué desea cambiar: las fechas, la habitación, los extras o sus datos."
  entryTooLong: Un elemento de {.field} es demasiado largo (máximo {.max} caracteres).
  expired: La reserva {.number} ha caducado y ya no tiene habitación.
  expiredAndPast: La reserva {.number} ha caducado, y su fecha de llegada ya ha pasado.
  expiryPast: El final del plazo de espera ya ha pasado.
  extraCount: "{.extra}: se puede reservar {if eq .max 1}una sola vez{else}hasta {.max} veces{end} por habitación, no {.given}."
  extraNeedsFeature: "{.extra} requiere una habitación con {.feature}, y {.room} no lo tiene."
  extraNotOffered: "{.extra} no se ofrece con {.room} para esta estancia ({.stay})."
  feeChanged: Los gastos de cancelación son de {.fee}, no de {.expected}. No se ha cancelado nada. Si está de acuerdo, confirme de nuevo.
  feeRequired: Cancelar cuesta {.fee}. Revise ese importe antes de confirmar.
  filterTooLong: Uno de los filtros es demasiado largo (máximo {.max} caracteres).
  fromOneTo: "{.field} debe estar entre 1 y {.max}."
  guestRequired: Indique su nombre, apellidos, correo electrónico, teléfono y el número de adultos.
  guideBusy: Ahora no se puede consultar la guía del hotel. Inténtelo de nuevo.
  hasArrived: El huésped de la reserva {.number} consta como llegado. Si fue un error, deshágalo primero.
  holdsFull: El hotel tiene ahora demasiadas habitaciones pendientes de confirmar. Inténtelo de nuevo {with .minutes}dentro de {.} min{else}más tarde{end}. {say "refusal.askTheHotel" .}
  holdsNul: "{.field} no puede contener un carácter NUL."
  keptElsewhere: La reserva {.number} se gestiona en {.channel}. Hágalo en {.channel}, y se reflejará aquí. Aquí puede darle otra habitación de su tipo, escribir una nota y marcar la llegada.
  keyOfAnother: Esta solicitud ya hizo una reserva, que ahora tiene otro correo electrónico. No se ha reservado nada. Para otra reserva, empiece de nuevo.
  keyReused: Un intento anterior ya hizo la reserva {.confirmationNumber}. No se ha reservado nada más. Para otra reserva, empiece de nuevo.
  kindFull: No queda ninguna habitación del tipo {.room} ({.stay}), ni moviendo reservas.{if .night} La noche del {.night} está completa:{else if .takenBy} Lo impiden:{end}{range $i, $_ := .takenBy}{if $i};{end} la habitación {.Room} tiene {with .Booking}la reserva {.}{else}el bloqueo {.Block}{end} ({.Stay}){end}{if .more}; y {.more} más{end}{if .takenBy}.{end}
  kindWithdrawn: "{.room} ya no está a la venta."
  lastDateFirst: La última fecha no puede ser anterior a la primera.
  lastDayFirst: El último día no puede ser anterior al primero.
  lastNightFirst: La última noche no puede ser anterior a la primera.
  linkExpired: La reserva {.number} ha caducado y ya no tiene habitación. Reserve de nuevo, por favor.
  locationTooLong: El lugar es demasiado largo (máximo {.max} caracteres).
  locationUnclear: No he entendido el lugar. Indique una localidad, una zona, una dirección o «cerca de mí».
  malformed: Los argumentos no tienen la forma que indica el esquema de esta herramienta.
  markUnconfirmed: La reserva {.number} está {.status}, no confirmada. Confírmela o registre su pago antes de marcar la estancia.
  maxStay: La estancia máxima con llegada el {.arrival} es de {count .nights "night"}.
  messageRequired: Escriba un mensaje.
  messageTooLong: El mensaje es demasiado largo (máximo {.max} caracteres).
  minStay: La estancia mínima con llegada el {.arrival} es de {count .nights "night"}.
  moreThanOwed: "La reserva {.number} {if .cancelled}está cancelada{else}ha terminado{end}, y {if .owes}solo se deben {.balance}{else}no se debe nada{end}. No se ha registrado nada: revise el número y el importe."
  moreThanTheKindHas: El hotel solo tiene {count .rooms "room"} del tipo {.room}, así que esperar no sirve. Elija otro tipo para las demás.
  moveFrom: La primera noche en la nueva habitación debe estar entre el {.min} y el {.max}. Un traslado posterior se anota ese mismo día.
  mustKeepNights: Cancelar esta reserva ya cuesta {.fee}, así que un cambio debe conservar todas las noches reservadas ({.stay}). {say "refusal.askTheHotel" .}
  mustWaiveFee: Cancelar esta reserva ya cuesta {.fee}, así que un cambio debe conservar todas las noches reservadas ({.stay}). Para permitirlo, renuncie a los gastos.
  negativeBudget: El precio máximo no puede ser negativo.
  negativeChildren: El número de niños no puede ser negativo.
  nightsPast: Esas noches ya han pasado.
  noAdult: Debe haber al menos un adulto.
  noCheckout: 'No se ha reservado nada: este hotel confirma las reservas mediante {.guarantee}, y su sistema no está configurado para cobrar. {say "refusal.askTheHotel" .}'
  noConversation: No se ha encontrado la conversación.
  noExtras: "No existe el extra {quote 50 .given}: este hotel no vende extras."
  noFeatures: "No se reconoce {quote 200 .given}: este hotel no indica características de sus habitaciones. Busque sin ella."
  noMail: 'No se ha reservado nada: este hotel confirma las reservas mediante {.guarantee}, y su sistema no está configurado para enviar correos con enlaces. {say "refusal.askTheHotel" .}'
  noMatch: Ninguna reserva coincide con ese número y ese correo electrónico.
  noNights: La salida debe ser posterior a la llegada.
  noSuchArrival: En este periodo, una estancia de {count .nights "night"} empieza entre el {.from} y el {.to}, y ninguno de esos días es de los elegidos. Amplíe el periodo o añada un día.
  nightsOutsideWindow: Una estancia de {count .nights "night"} no cabe entre el {.from} y el {.to} ({count .max "night"}). Amplíe el periodo o acorte la estancia.
  tooManyDays: Se pueden elegir {.max} días de la semana como máximo.
  windowTooWide: El periodo tiene {.nights} noches, y una búsqueda abarca {.max} como máximo. Búsquelo por partes.
  partyTooLarge: "Una reserva es para {.max} huéspedes en {.rooms} habitaciones como máximo. Para un grupo mayor, póngase en contacto con el hotel{with .contact}: {.}{end}."
  disagreesWithParties: "{.field} no coincide con el reparto por habitaciones, que debe incluir a todos."
  noPayments: Este hotel no está configurado para cobrar en línea.
  noPrice: La noche del {.date} aún no tiene precio, así que no está a la venta.
  noRoomYet: La reserva {.number} aún no tiene habitación.
  noScheduler: 'No se ha programado nada: el sistema del hotel que hace las reservas programadas no está en marcha. {say "refusal.askTheHotel" .}'
  noSuchPosition: Esta reserva no tiene una habitación {.room}. Sus habitaciones van de la 1 a la {.rooms}.
  noWholeWeek: Con un máximo de {.max} noches no cabe ninguna estancia de semanas enteras.
  noWorker: 'No se ha reservado nada: este hotel confirma las reservas mediante {.guarantee}, y el sistema que lo hace no está en marcha. {say "refusal.askTheHotel" .}'
  notAnEvent: El cuerpo no es un evento de Stripe.
  notAnObject: Los argumentos deben ser un objeto.
  notBase64: payload debe estar en base64.
  notDueYet: El huésped de la reserva {.number} no llega hasta el {.arrival}. {if .noShow}Si no va a venir, cancele la reserva{else}Si ha llegado antes, cambie primero la llegada{end}.
  notForAdults: '{.room} no se ofrece para {count .adults "adult"}.'
  notInPackage: '{.room} no se vende con la tarifa {.package}. Sus tarifas: {or (join .choices) "ninguna"}'
  notMadeYet: La reserva {.number} está programada y aún no se ha hecho. Cancélela y programe otra.
  notYetOpen: Estas fechas salen a la venta el {.opensAt} (hora del hotel).
  awaitsRoom: La reserva {.number} aún espera a que el sistema de reservas del hotel confirme la habitación. Hasta entonces solo se puede cancelar.
  managerDeclined: Ya no queda ninguna habitación de este tipo para esas noches, así que no se ha reservado ni cambiado nada. Es probable que se acabe de vender en otro portal.
  managerRejected: El sistema de reservas del hotel no lo ha aceptado, así que no se ha reservado, cambiado ni cobrado nada. Puede que la habitación siga libre. {say "refusal.askTheHotel" .}
  managerSilent: "El hotel no puede comprobar ahora que esas noches siguen libres, así que la reserva queda como estaba. Inténtelo de nuevo en unos minutos{with .contact} o póngase en contacto con el hotel: {.}{end}."
  nothingToConfirm: La reserva {.number} está {.status}, así que no hay nada que confirmar.
  numberForKind: No existe el tipo de habitación {quote 80 .given}. La habitación {.given} es del tipo {printf "%q" .roomId} ({count .rooms "room"}), con precios y reglas comunes.
  oneOf: "{.field} debe ser uno de estos valores: {join .choices}"
  onlyBlocks: En estas fechas, {.room} solo se vende {if eq .nights 7}por semanas{else}en bloques de {.nights} noches{end}.
  otherKind: La habitación {.roomNumber} es del tipo {.room}, no {.wanted}.
  outOfRange: "{.field} debe estar entre {.min} y {.max}."
  overMaxStayNights: La estancia tiene {.nights} noches, y el máximo del hotel es de {.max}.
  overbooked: La reserva {.number} de {.channel} no tiene habitación, porque ninguna de su tipo está libre todas sus noches. Pase a otro huésped a otro tipo de habitación, o cambie esta reserva en {.channel}. Entonces recibirá la habitación automáticamente.
  payToConfirm: La reserva {.number} está pendiente de {if .card}que se guarde una tarjeta{else}pago{end}, y solo así se completa.
  paymentKeyReused: Un intento anterior ya registró otro pago, de {.amount}. Ahora no se ha registrado nada.
  paymentTooEarly: La reserva {.number} solo está programada, así que aún no se debe nada. No se ha registrado nada.
  paymentTooLate: La reserva {.number} ha caducado y ya no tiene habitación. No se ha registrado nada. {if .held}Confírmela primero, con lo que recupera sus habitaciones si están libres, y registre después el pago; o bien devuelva{else}Devuelva{end} el dinero.
  personalDataTooLong: Uno de sus datos es demasiado largo (máximo {.max} caracteres).
  priceBelowZero: Esta línea podría restar a una noche más de lo que cuesta. Reste menos, o limítela a las habitaciones y fechas más caras.
  priceCeiling: con todos los porcentajes, extras e impuestos, {.rooms} habitaciones durante {.nights} noches podrían costar más de {.max}. Busque un precio con cifras de más, o muchas líneas de porcentaje sobre la misma noche
  priceOrPercent: Indique uno de price, prices, percent y amount, o removeId para quitar una línea.
  queryEmpty: Diga qué busca y dónde, por ejemplo «cafeterías cerca del hotel».
  queryTooLong: La consulta es demasiado larga (máximo {.max} caracteres).
  queryUnclear: No he entendido la consulta. Diga qué busca y dónde, por ejemplo «cafeterías cerca del hotel».
  rateTooHigh: 'Esa tarifa es demasiado alta: {say "refusal.priceCeiling" .}.'
  refundTooLarge: El hotel solo tiene {.paid} de la reserva {.number}, y no se puede reembolsar más. No se ha registrado nada.
  badPicture: "No se ha guardado la imagen: {.cause}."
  demoHasBookings: Este hotel sustituiría al de demostración y borraría sus reservas de prueba ({.bookings}). Hay que aceptarlo expresamente. No se ha guardado nada.
  hotelChanged: El hotel ha cambiado desde que se leyó, así que no se ha guardado nada. Vuelva a cargarlo y haga el cambio sobre lo que hay ahora.
  hotelFaults: No se ha cambiado nada, porque hay errores ({.total}):{.faults}
  noSuchPart: "No existe {quote 50 .given}. Elija entre: {join .choices}."
  notAFile: data debe ser un archivo de 2 MB como máximo, en base64. La recepción admite archivos mayores.
  tableFaults: No se ha importado nada, porque hay errores ({.total}):{.table}
  textOrData: Indique la tabla como text o como data, no de las dos formas.
  removeAlone: Indique solo removeId. Para sustituir una línea, quítela y añada la nueva con otra llamada.
  replacesNeedsPrice: Solo un precio puede sustituir importes y porcentajes anteriores. Indique un precio, o no los sustituya.
  replacesNeedsMinimum: Indique la estancia mínima que sustituye a la anterior; 1 si no hay mínimo.
  requestsFull: Todas las peticiones especiales juntas pueden tener {.max} caracteres, y quedan {.left}. Acorte esta, o sustitúyalas todas.
  requestsTooLong: Las peticiones especiales son demasiado largas (máximo {.max} caracteres).
  required: "Falta un dato: {.field}."
  resentTooOften: Hoy se han pedido demasiados correos, por usted o para esta dirección. Inténtelo de nuevo dentro de {count .hours "hour"}. {say "refusal.askTheHotel" .}
  sendsNoMail: El sistema de este hotel no envía correos por ahora, así que no se ha enviado nada. {say "refusal.askTheHotel" .}
  reviewOutdated: Algo ha cambiado desde que lo revisó, y el resultado ya no sería el mismo. No se ha guardado nada. Revíselo de nuevo.
  roomCancelled: La habitación {.room} de la reserva {.number} ya está cancelada.
  roomGone: Esta habitación ya no está disponible en las fechas elegidas. Elija otra, por favor.
  roomTaken: La habitación {.roomNumber} está ocupada por {range $i, $_ := .takenBy}{if $i} y {end}{with .Booking}la reserva {.}{else}el bloqueo {.Block}{end} ({.Stay}){end}.
  ruleRequired: Fije al menos una regla, o indique la línea que desea quitar.
  signInToBook: Este hotel solo acepta reservas de huéspedes que han iniciado sesión, y aquí no es posible. {say "refusal.askTheHotel" .}
  signInToList: Inicie sesión para ver sus reservas, o busque una con su número y su correo electrónico.
  startAfterExpiry: El inicio de la espera debe ser anterior a su final, y al final del día de llegada.
  stayBegun: Esta estancia ya ha comenzado. {say "refusal.askTheHotel" .}
  stayOver: Esta estancia ha terminado, y ya no se puede modificar ni cancelar.
  stopSell: La noche del {.date} está cerrada a la venta.
  strongerGuarantee: Esa tarifa se garantiza mediante {.guarantee}, y esta reserva no lo está. Haga una reserva nueva y cancele esta. {say "refusal.askTheHotel" .}
  summaryExpired: Ese resumen tiene más de {.minutes} minutos. No se ha guardado nada. Revíselo de nuevo.
  unknownLanguage: "{quote 50 .given} no es un idioma. Use su código, como es o de."
  tooManyLanguages: Indique {.max} idiomas como máximo.
  unknownTerms: El hotel no tiene esa versión de las condiciones. Compruebe que el enlace está completo.
  termsChanged: La reserva, o sus condiciones de cancelación o de pago, han cambiado desde que se mostraron. No se ha reservado ni cambiado nada. Revise las nuevas condiciones.
  tooFewFor: "{.room} exige al menos {count .min .who} en esta estancia."
  tooLarge: El valor de {.field} es demasiado grande.
  tooLate: Una llegada el {.arrival} debe reservarse {with .days}con al menos {count . "day"} de antelación{else}como tarde ese mismo día{end}{with .hour}, hasta las {.} (hora del hotel){end}. {say "refusal.askTheHotel" .}
  tooLong: "{.field} puede tener {.max} caracteres como máximo."
  tooManyAges: Hay más edades ({.ages}) que niños ({.children}).
  tooManyAmountsOff: Ya hay {.max} líneas que restan un importe. Quite primero las antiguas.
  tooManyBookings: Demasiadas reservas en poco tiempo. No se ha reservado nada. Inténtelo de nuevo dentro de {.minutes} min.
  tooManyChanges: Esta reserva se ha modificado demasiadas veces en un día. No se ha cambiado nada. Inténtelo de nuevo dentro de {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyCodes: Se han probado demasiados códigos promocionales. Inténtelo de nuevo dentro de {.minutes} min, o continúe sin código.
  tooManyEntries: Hay demasiados filtros (máximo {.max}).
  tooManyExtras: Hay demasiados extras (máximo {.max}).
  tooManyFeatures: Hay demasiadas características en la búsqueda.
  tooManyFor: '{.room} {if .max}admite como máximo {count .max .who}{else}no admite {if eq .who "cot"}cunas{else if eq .who "adult"}adultos{else if eq .who "child"}niños{else if eq .who "guest"}huéspedes{else}niños sin cama{end}{end}{if and (eq .who "adult") (lt .adultAge 18)}, y aquí se es adulto desde los {.adultAge} años{end}.'
  tooManyGuests: Puede haber {.max} huéspedes por habitación como máximo.
  tooManyHolds: Este correo electrónico ya tiene {count .holds "booking"} sin confirmar. Confirme o cancele una{with .minutes}, o inténtelo de nuevo dentro de {.} min{end}.
  tooManyLines: El personal ya ha fijado {.max} líneas. Quite primero las antiguas.
  tooManyNewEmails: El correo de una reserva se puede cambiar tres veces al día. No se ha cambiado nada. Inténtelo de nuevo dentro de {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyNewPhones: El teléfono de una reserva se puede cambiar tres veces al día. No se ha cambiado nada. Inténtelo de nuevo dentro de {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooManyNights: "La estancia máxima es de {.max} noches. Para una más larga, póngase en contacto con el hotel{with .contact}: {.}{end}."
  tooManyPayments: La reserva {.number} tiene {.max} movimientos, y no admite más a mano.
  tooManyQuestions: El hotel ha recibido demasiados mensajes en una hora, así que este no se ha enviado. Inténtelo de nuevo dentro de {.minutes} min. {say "refusal.askTheHotel" .}
  tooManyRooms: Una reserva puede tener {.max} habitaciones como máximo.
  tooManyScheduled: Este correo electrónico ya tiene {.scheduled} reservas programadas. Cancele una primero.
  tooMuchHeld: Con sus otras reservas pendientes, es más de lo que puede retener un huésped. Confirme o cancele antes una de ellas{with .minutes}, o inténtelo de nuevo dentro de {.} min{end}. {say "refusal.askTheHotel" .}
  tooMuchMail: Hoy se han enviado demasiados correos por usted o a esta dirección. No se ha reservado ni cambiado nada. Inténtelo de nuevo dentro de {count .hours "hour"}. {say "refusal.askTheHotel" .}
  tooMuchScheduled: Con sus otras reservas programadas, es más de lo que puede esperar un huésped. Cancele antes una de ellas. {say "refusal.askTheHotel" .}
  tooSmall: '{.room} es para {count .sleeps "guest"} como máximo, y hacen falta {.beds} plazas.'
  totalChanged: El total es de {.total}, no de {.expected}. No se ha reservado ni cambiado nada. Si está de acuerdo, confirme de nuevo.
  totalRequired: Revise el total antes de confirmar.
  unitOfPriceOnly: Un porcentaje no tiene unidad, y un importe es por noche o por persona y noche. Solo un precio puede ser por semana o por estancia.
  unitRequired: "Estas noches tienen precio por persona: indique si el nuevo precio es por huésped o por toda la habitación. No se ha guardado nada."
  unknownArgument: 'Argumento desconocido: {printf "%q" .field}. Los argumentos son: {or (join .choices) "ninguno"}'
  unknownAttribute: "No se reconoce el atributo {quote 50 .given}. Elija entre: {join .choices}"
  unknownBlock: No existe el bloqueo {.id}; puede que ya se haya levantado.
  unknownBooking: No existe la reserva {quote 40 .given}.
  unknownCalendar: No hay ningún calendario en esta dirección.
  unknownCalendarKind: No existe el tipo de habitación {quote 80 .given}.
  unknownCode: Este hotel no tiene ese código promocional. Compruebe cómo está escrito.
  unknownCuisine: No se reconoce la cocina {quote 50 .given}. Indique una como italiana, sushi o vegana, u omítala.
  unknownExtra: "No existe el extra {quote 50 .given}. Elija entre: {join .choices}"
  unknownFeature: "{quote 200 .given} no es una característica de este hotel. Elija entre: {join .choices}"
  unknownJob: No existe la tarea fallida {.id}.
  unknownKind: No existe el tipo de habitación {quote 80 .given}.
  unknownLine: El personal no ha fijado ninguna línea {.id}; puede que ya se haya quitado. Las del archivo del hotel se cambian en ese archivo.
  unknownLinePackage: No existe la tarifa {quote 80 .given}.
  unknownOffer: Esa oferta no existe. Busque de nuevo.
  unknownPackage: Esa tarifa no existe. Busque de nuevo.
  unknownPicture: Esa imagen no existe.
  unknownWebhook: No hay ningún webhook en esta dirección.
  unknownQuestion: No existe la pregunta {.id}. Puede que se haya borrado.
  unknownRoom: Esa habitación no existe. Busque de nuevo.
  unknownRoomNumber: El hotel no tiene ninguna habitación con el número {quote 50 .given}.
  ownerOnly: Solo un propietario del hotel puede hacerlo. Pídaselo a uno.
  deadLink: Este enlace ya se ha usado o ha caducado.
  hasOwner: El hotel ya tiene un propietario, que añade las demás cuentas en la recepción. Si ha olvidado la contraseña, ejecute `gauvendi-core reset-password`.
  lastOwner: El hotel necesita un propietario. Nombre antes a otra persona.
  nameInvisible: El nombre tiene un carácter invisible. Escríbalo de nuevo.
  nameLength: Indique un nombre de {.max} caracteres como máximo.
  nameTaken: Alguien tiene ya ese nombre. Añada un apellido o una inicial.
  noOwnAccount: El token del personal no tiene cuenta propia. Para esto, inicie sesión con un nombre.
  noOwnerYet: El hotel aún no tiene cuenta de propietario. `gauvendi-core owner-link` muestra un enlace para crearla.
  notSignedIn: Esta sesión o este token ha terminado, o nunca existió.
  ownPassword: Para cambiar su contraseña, indique también la actual.
  passwordLength: Una contraseña tiene de {.min} a {.max} caracteres.
  tooManyAccounts: Un hotel puede tener {.max} cuentas como máximo.
  tooManySignIns: Demasiados intentos fallidos. Inténtelo de nuevo dentro de {.minutes} min.
  tooManyTokens: Una cuenta puede tener {.max} tokens como máximo. Quite uno primero.
  unknownAccount: Esa cuenta no existe. Puede que se haya eliminado.
  unknownToken: Ese token no existe. Puede que se haya eliminado.
  whichAccount: "Indique una de las cuentas: {join .choices}"
  wrongPassword: Esa no es su contraseña actual.
  wrongSignIn: El nombre o la contraseña no son correctos.
  unknownTool: Aquí no hay ninguna herramienta llamada {quote 80 .given}.
  unknownUnit: '{quote 50 .given} no es una unidad. Use night, week, stay, personNight, personWeek, person, o un bloque como "3 nights" o "person 3 nights".'
  unknownWeekday: "{quote 20 .given} no es un día. Use {join .choices}"
  scheduleFull: La lista de espera del hotel está llena. {say "refusal.askTheHotel" .}
  whichRoom: Esta reserva tiene varias habitaciones. Indique cuál, de la 1 a la {.rooms}.
  wholeWeeks: Con llegada el {.arrival} solo se venden semanas enteras.
  whomToErase: Indique el correo electrónico del huésped o uno de sus números de reserva.
  windowTooLong: El periodo puede abarcar {.max} noches como máximo.
  wouldMove: La habitación {.roomNumber} está ocupada por {range $i, $_ := .bookings}{if $i} y {end}la reserva {.}{end}. Hay otra igual libre, a la que se puede pasar al huésped.
  wrongType: '{.field} debe ser {say (print "refusal.type." .type) .}.'
  type: { object: un objeto, array: una lista, string: un texto, integer: un número entero, number: un número, boolean: true o false }
