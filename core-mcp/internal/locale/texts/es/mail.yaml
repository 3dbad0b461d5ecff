# Mail and SMS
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
    not_changed: No hemos podido modificar su reserva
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
  notChanged: >-
    {if .declined}Lo sentimos: lo que pidió acababa de venderse por otro canal.{else if .rejected}Lo sentimos: no hemos podido hacer el cambio tal como usted lo aceptó.{else}Lo sentimos: no hemos podido comprobar a tiempo que la habitación está libre para su cambio.{end}
    Su reserva sigue como estaba. Puede volver a pedirlo o ponerse en contacto con nosotros.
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
