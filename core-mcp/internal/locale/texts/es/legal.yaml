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
    browser: No usamos cookies con los huéspedes ni rastreamos a nadie. La pestaña de su navegador recuerda su chat y la reserva que se esté enviando, para que no se pierdan al recargar. También recuerda de qué asistente era el enlace que le trajo aquí. Su navegador guarda el idioma que usted elija.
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
