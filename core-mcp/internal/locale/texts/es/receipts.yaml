# What a booking's history says under the name of each write.
receipt:
  cardSaved: el huésped guardó una tarjeta
  cardForgotten: ya no se puede cobrar en la tarjeta guardada
  cardLink: enlace para guardar una tarjeta
  payLink: enlace de pago de {.amount}
  linkEnded: el pago falló o su enlace caducó
  refundWaits: "{.amount} aún sin devolver: {.why}"
  refundSent: devolución de {.amount}
  chargeOrdered: "{.amount} de los gastos, a la tarjeta guardada"
  chargeFailed: "{.amount} sin cobrar: {.why}"
  managerAnswered: "el channel manager respondió: {.reply}"
  guarantee: '{if eq .guarantee "email"}correo{else if eq .guarantee "card"}tarjeta{else if eq .guarantee "transfer"}transferencia{else if eq .guarantee "payment"}pago{else}garantía{end}'
  method: '{if eq .method "cash"}efectivo{else if eq .method "card"}tarjeta{else if eq .method "transfer"}transferencia{else if eq .method "online"}en línea{else}otro{end}'
  presence: '{if eq .presence "expected"}se espera al huésped{else if eq .presence "arrived"}el huésped ha llegado{else if eq .presence "left"}el huésped se ha ido{else}el huésped no se presentó{end}'
  total: total {.total}
  instant: "{.time}"
  scheduled: "{.booked}; como máximo {.max}"
  note: "{if .removed}nota privada eliminada{else}nueva nota privada{end}"
  marked: '{if .reinstated}no presentación y sus gastos anulados; {end}{say "receipt.presence" .}'
  heldForTransfer: a la espera de una transferencia hasta el {.until}
  asked: se pidió {.amount}, a pagar hasta el {.day}
  cancelled: "{with .only}solo la habitación {.}; {end}{if .waived}gastos condonados{else}gastos {.fee}{end}{with .refund}; reembolso {.}{end}"
  waived: gastos de {.fee} condonados{with .refund}; reembolso {.}{end}
  secured: 'terminó la espera al channel manager; el huésped puede confirmar por {say "receipt.guarantee" .} hasta el {.until}'
  waitsAgain: no obtuvo habitación en el channel manager, y vuelve a esperar
  confirmedAfterWait: confirmada tras esperar al channel manager
  confirmedByMoney: "{.money}, lo que confirma la reserva"
  confirmed: 'confirmada {if .without}sin{else}por{end} {say "receipt.guarantee" .}{with .amount} de {.}{end}'
  received: "de {.channel}: {.booked}"
  revised: "en {.channel}: {.booked}"
  withdrawn: cancelada en {.channel}
  seated: ha quedado libre la habitación {.room}
  yielded: estando pendiente, cedió ante una estancia vendida por otro canal
  rejected: "no se hizo: el channel manager la rechazó, aunque parece tener la habitación"
  notHad: "no se hizo: el channel manager {if .declined}no tiene habitación{else}no respondió a tiempo{end}"
  ranOut: 'caducó estando {if eq .status "scheduled"}programada{else}pendiente{end}'
  madeWay: de la habitación {.from} a la {.to}, para hacer sitio a otra estancia
  placed: "{if .moved}de la habitación {.from} a la {end}habitación {.to}{with .night} desde la noche del {.}{end}{if .pinned}, fijada{else if .wasPinned}, ya sin fijar{end}"
  money: '{if eq .kind "paid"}pago{else}reembolso{end} de {.amount}{if .undone} anulado{end} ({say "receipt.method" .})'
  erased: los datos personales del huésped
  disconnected: "{.manager} está desconectado, así que {.number} se modifica aquí a partir de ahora"
  changeWaits: un cambio ({.stay}, total {.total}) espera al channel manager
  changeWithdrawn: el huésped retiró el cambio pendiente
  changeDropped: 'el cambio pendiente no se hizo: {if eq .answer "declined"}no hay habitación{else if eq .answer "rejected"}fue rechazado{else}sin confirmación{end}'
