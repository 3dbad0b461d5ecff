# Mail that tells the hotel of trouble. The checklist shows some of it too.
notice:
  copiesSubject: No se le avisa de algunas reservas y cambios
  copies: "Llega un número inusual de reservas, cambios o cancelaciones desde un mismo lugar. Durante una hora como mucho no recibirá un correo por cada uno.\n\nTodos son válidos. Mire ahora las últimas reservas en la recepción, y de nuevo dentro de una hora. El primer aviso omitido es de {.number}.\n"
  smsSubject: Algunos mensajes de texto no se enviaron
  sms: "Se ha pedido un número inusual de mensajes de texto en un día, así que se omiten algunos para proteger su factura y a los dueños de los teléfonos.\n\nLas reservas y el correo a los huéspedes siguen como siempre. El primero omitido es de {.number}.\n"
  ownSystem: el sistema propio del hotel
  feed: "{.name} ({with .room}habitación {.}{else}tipo {.kind}{end})"
  pushRefusedSubject: El sistema propio del hotel rechazó una reserva
  pushed: "{.event} de la reserva {.number}"
  pushRefused: El sistema propio del hotel rechazó {.what} {.times} veces ({.why}). Introdúzcalo allí a mano.
  pushWaitsSubject: Las reservas no llegan al sistema propio del hotel
  pushWaits: "El sistema propio del hotel no ha recibido {.what}: {.why}. Esta reserva y las siguientes esperan, y se enviarán en orden cuando responda."
  rivals: "{.rival} y {.channel} tienen cada uno un huésped en la habitación {.room} {.stay}, y aquí solo está bloqueada esa habitación. Dé allí otra habitación a uno de ellos, o bloquéele una aquí."
  overlap: "{.channel} indica dos estancias a la vez en la habitación {.room} {.stay}, y aquí solo está bloqueada esa habitación. Dé allí otra habitación a uno de los huéspedes, o bloquéele una aquí. Si el calendario abarca varias habitaciones, use uno para cada una."
  overlapSubject: Estancias solapadas en {.channel}
  unreadSubject: No se puede leer {.source}
  unread: "No se pudo leer {.source}, y no se ha liberado nada: {.why}. Hasta que vuelva a leerse, las reservas nuevas de allí no cierran sus noches aquí."
  clashSubject: La habitación {.room} está reservada dos veces
  echo: La habitación {.room} está cerrada en {.channel} {.stay}, probablemente por nuestra propia reserva {list .numbers}.
  clash: La habitación {.room} está ocupada en {.channel} {.stay}, y también por nuestra reserva {list .numbers}. No se pudo pasar a ese huésped a otra igual. Pase a uno de los dos a otra habitación, o cancele una de las reservas.
  kindEcho: "{.kind} está cerrada en {.channel} {.stay}, probablemente porque nuestro propio calendario la da por agotada."
  taken: "{.channel} ha ocupado una habitación del tipo {.kind} {.stay}{with .number} (reserva {.}){end}"
  split: "{.taken}. Todas las noches están bloqueadas, pero ninguna habitación está libre en todas, así que el huésped tendría que cambiar de habitación. Suelte o mueva una reserva que estorbe."
  overbooked: "{.taken}, pero todas las de ese tipo están ocupadas {list .lacks}. Pase a un huésped propio a otro tipo de habitación, levante un bloqueo o cambie la estancia en {.channel}. Recibirá las noches en cuanto queden libres."
  overbookedSubject: Sobreventa de {.kind}
  moreOverbooked: Hay {.more} más. La recepción muestra los más próximos.
  noLinkSubject: Sin enlace de pago para la reserva {.number}
  noLink: "El huésped de la reserva {.number} {if .held}no puede pagar, así que la reserva caducará si no la confirma usted{else}no pudo pagar, y la reserva ha caducado{end}.\n\n{.why}\n"
  unexpectedSubject: Pago inesperado de la reserva {.number}
  unexpected: "Stripe comunica un pago ({.payment}) de la reserva {.number} que no es el importe pedido, {.amount}. No se ha contado. Revíselo en el panel de Stripe.\n"
  refundNotedSubject: Su reembolso de la reserva {.number} está anotado
  refundNoted: "Se reembolsó {.amount} en el panel de Stripe. Un reembolso no cambia precios ni gastos, así que la reserva {.number} indica ahora que el huésped debe {.balance}.\n\nSi ha de pagar menos, cambie el precio de la estancia o condone los gastos. No registre este reembolso en la recepción: ya está contado.\n"
  refundWaitsSubject: El reembolso de la reserva {.number} aún no está hecho
  refundWaits: "Al huésped de la reserva {.number} se le debe {.amount}, pero {.why}.\n\nAbra el pago {.payment} en el panel de Stripe. No lo pague a mano mientras espere allí.\n"
  notChargedSubject: No se cobraron los gastos de la reserva {.number}
  notCharged: "No se pudo cobrar {.amount} en la tarjeta de la reserva {.number}: {.why}.\n\nLos gastos siguen pendientes, y la reserva figura en la lista de la recepción hasta que se paguen.\n"
  refundByHandSubject: Reembolse usted la reserva {.number}
  refundByHand: "Al huésped de la reserva {.number} se le debe {.amount}, que no se pudo devolver.\n\n{.why}\n\nDevuélvalo de otra forma y regístrelo en la recepción como reembolso. Si lo hace en el panel de Stripe, se anota solo.\n"
  refundFailedSubject: Ha fallado un reembolso de la reserva {.number}
  refundFailed: "No se pudo devolver {.amount} al huésped de la reserva {.number}, así que vuelve a contar como pagado.\n\n{.why}\n"
  subject: "{with .number}la reserva {.}{else}el bloqueo {.block}{end}"
  refusesSubject: El channel manager rechaza {.subject}
  refuses: "El channel manager rechaza {.subject} tal como está: {.reply}."
  unsent: "Aún sin enviar al channel manager{with .why} ({.}){end}: {join .subjects}{with .more} y {.} más{end}."
  fixThere: Los portales pueden mostrar mal las habitaciones libres de esas noches. Corrija allí la causa, como un tipo de habitación que ya no existe. Se reintenta al menos cada hora.
  onceItAnswers: "Se enviarán solos cuando responda. Hasta entonces los portales no lo saben: si se alarga, cierre allí las últimas habitaciones libres."
  whileItRuns: Se envían solos mientras el servidor está en marcha, tan rápido como permite el cupo de llamadas de la cuenta.
  unsentSubject: Las reservas no llegan al channel manager
  noneConfirmed: Mientras tanto no se confirma ninguna reserva nueva.
  stillConfirmed: Las reservas nuevas se siguen confirmando, como usted eligió, así que una habitación puede venderse dos veces.
  rejectedSubject: El channel manager rechazó a un huésped
  rejected: "El channel manager rechazó la reserva {.number}, o un cambio en ella, aunque no muestra la habitación como ocupada: {.reply}. Ese huésped no pudo reservar, y puede pasarles a otros. Busque allí la causa, como una estancia mínima o un tipo de habitación que ya no existe."
  stale: "Aquí pueden faltar reservas de {.manager}: {.why}. Compruebe que el servidor del hotel está en marcha."
  moreAlike: "{.trouble} Hay {.more} más así, que aparecerán al resolver estos."
  everyMinute: Se reintenta cada minuto. Hasta entonces, mire allí si hay reservas nuevas.
  newCode: Cree otro código de invitación en {.manager} e introdúzcalo en los ajustes, en Channel manager.
  moreCredits: "Se pasa en 5 minutos. Si se repite, otra aplicación gasta los créditos de la cuenta: pida más a {.manager}."
  outOfStep: "{.manager} no está sincronizado: {.why}. Aquí pueden faltar sus reservas nuevas; las últimas que indicó conservan su habitación. {.advice}"
  outOfStepSubject: No se puede leer {.manager}
  lastPrices: Se vende a los últimos precios leídos.
  unpriced: Hasta entonces no se puede reservar {.kinds}.
  oldPrices: "Los precios de {.manager} no están al día aquí: {.why}. {.effect} Si sigue así, elija sus propios precios en los ajustes, en Channel manager."
  doubted: "La lista de reservas de {.manager} parece errónea: {.why}. Mire en {.manager}. Si la lista es correcta, ejecute `gauvendi-core sync --confirm-empty beds24`."
  doubtedSubject: La lista de reservas de {.manager} parece errónea
  place: "{with .kind}{.}{else}tipo {.type}{end}, {.stay}"
  altered: "{with .number}La reserva {.}{else}El bloqueo {.block}{end} ({.place}) se cambió en {.manager}, donde tiene el número {.theirs}: {.why}. Las noches que dejó allí pueden venderse dos veces. {if .number}No se ha avisado al huésped. Deshágalo allí y haga el cambio aquí, o cancele aquí.{else}Deshágalo allí y haga el cambio aquí, o levántelo aquí.{end}"
  alteredSubject: Una reserva o un bloqueo suyo se cambió en {.manager}
  stray: El número {.theirs} de {.manager} ({.stay}) lleva nuestra marca, pero aquí no le corresponde ninguna reserva ni bloqueo. Se copió o reactivó allí, o aquí se restauró una copia de seguridad. Sus noches están bloqueadas. Cancélelo allí y, si el huésped viene, cree otra reserva.
  unstored: "El número {.theirs} de {.manager} ({.stay}) no se pudo guardar tal como está allí: {.why} Corríjalo allí, o bloquee aquí una habitación."
  currency: "{.manager} tiene otra moneda: {.why}. Los importes no se convierten, así que los precios de las reservas son erróneos en el otro lado. Use una sola moneda."
  unmapped: "El tipo {.type} ({.name}) de {.manager} no está asociado, así que sus reservas no ocupan habitación aquí: {.why}. Si vende aquí esas habitaciones, asócielo en los ajustes; si no, póngalo en channelManager > notSoldHere en el archivo del hotel."
  countsApart: "{.manager} tiene otro número de habitaciones de {.kind} (su tipo {.type}): {.why}. Con más allí, los portales pueden vender de más; con menos, sus últimas habitaciones no se pueden reservar aquí. Haga que coincidan."
  typeGone: "{.manager} no tiene el tipo {.type}, asociado a {.kind}, así que ese tipo no se puede reservar. Corríjalo en los ajustes, en Channel manager."
  bypassed: "{.manager} no sabe de las noches que ocupa aquí {.channel}, así que sus portales pueden venderlas de nuevo; y una estancia que figure en ambos ocupa dos habitaciones. {.advice}"
  connectFeed: Conecte ese canal o su calendario a {.manager}, y quítelo de los calendarios de aquí.
  enterThere: Haga que registre esas estancias en {.manager}, y que las omita del inventario que comunica aquí.
