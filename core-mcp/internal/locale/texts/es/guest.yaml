guest:
  time: "{.day} a las {.time}"
  failure: "{if .timeout}La solicitud ha tardado demasiado.{else}Algo ha fallado.{end} Inténtelo de nuevo o póngase en contacto con el hotel."
  status:
    confirmed: confirmada
    pending: pendiente
    scheduled: programada
    cancelled: cancelada
    expired: caducada
  guarantee:
    none: ninguna garantía
    email: correo electrónico
    card: tarjeta
    transfer: transferencia
    payment: pago
  field:
    arrival: «Llegada»
    departure: «Salida»
    firstName: «Nombre»
    lastName: «Apellidos»
    email: «Correo electrónico»
    phone: «Teléfono»
    specialRequests: «Peticiones especiales»
    numberOfAdults: «Adultos»
    numberOfChildren: «Niños»
    childAges: «Edad de los niños»
    numberOfRooms: «Habitaciones»
    nights: «Noches»
    promoCode: «Código promocional»
    confirmationNumber: «Número de reserva»
    question: «Pregunta»
    maxTotalPrice: «Precio máximo»

language:
  name: Español
  label: Idioma
