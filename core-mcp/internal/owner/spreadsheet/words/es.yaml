# Spanish. en.yaml explains the sections.
bookings:
  sheet: reservas
  room: habitación, número habitación, no habitación, núm habitación, hab, no hab, cuarto, apartamento, habitaciones?
  kind: tipo habitación, tipo unidad, tipo alojamiento, categoría, alojamiento, anuncio, tipo?, propiedad?, casa?
  number of rooms: habitaciones, número habitaciones, no habitaciones, unidades, cantidad, alojamientos
  arrival: llegada, fecha llegada, entrada, fecha entrada, día entrada, primera noche, desde, inicio, fecha inicio
  departure: salida, fecha salida, día salida, hasta, fin, fecha fin, fecha finalización
  last night: última noche, hasta, fin, fecha fin, fecha finalización
  nights: noches, duración noches, duración?, pernoctaciones
  reference: referencia, localizador, número reserva, no reserva, código reserva, id reserva, reserva, código
  confirmation number: número confirmación, código confirmación
  first name: nombre, nombre pila, nombres
  last name: apellidos, apellido, primer apellido, apellido 1
  second last name: segundo apellido, apellido 2
  guest: huésped, nombre huésped, cliente, nombre cliente, nombre completo, nombre y apellidos, titular, nombre viajero, viajero
  booked by: reservado por
  email: correo, correo electrónico, contacto?
  phone: teléfono móvil, telf, teléfono, tfno, tlf, móvil, celular, contacto?
  adults: adultos
  children: niños, menores
  infants: bebés
  guests: personas, huéspedes
  child ages: edades niños, edad niños, edades
  total: coste total, importe total, precio total, importe, monto, precio
  earnings: ganancias, ingresos
  price per night: precio noche, tarifa noche
  paid: pagado, importe pagado, total pagado, cobrado, abonado, pago?, pagada
  deposit: señal, anticipo, depósito, a cuenta, paga y señal, adelanto
  deposit paid: señal pagada, señal cobrada, señal recibida, anticipo pagado, anticipo recibido, depósito pagado
  status: estado, estado reserva, situación, estatus
  cancelled: cancelada, anulada, cancelado, anulado
  cancelled on: fecha cancelación, fecha anulación
  cancellation fee: gastos cancelación, penalización
  channel: canal, fuente, plataforma, origen?, procedencia?
  currency: moneda, divisa
  package: paquete
  promo code: código promocional
  special requests: peticiones, peticiones especiales
  remarks: comentarios, observaciones
  notes: notas, nota
  private note: nota interna, notas internas
  language: idioma
  pinned: fija
  earlier rooms: habitaciones anteriores
rates:
  sheet: tarifas, precios
  from: desde, válida desde, fecha desde, inicio, fecha inicio, fecha inicial, válido desde, primera noche, entrada, llegada, del
  last night: última noche, hasta, válida hasta, final, fecha hasta, fin, fecha fin, fecha final, válido hasta, al
  departure: salida, hasta, válida hasta, final, fecha hasta, fin, fecha fin, fecha final, válido hasta, al
  date: fecha, noche?, día?, fechas?
  period: periodo, fechas?, fecha?, temporada?
  price: precio, precio noche, importe, pvp, tarifa, tarifa noche
  per: precio por, por, unidad?
  days: días, días semana, día semana, día
  rooms: habitaciones, habitación, tipo habitación, tipo, categoría, alojamiento
  package: paquete, régimen, plan tarifario
  percent: porcentaje
  from nights: a partir noches
  minimum stay: estancia mínima, estancia mín, noches mínimas, mínimo noches, mín noches
  currency: moneda, divisa
rooms:
  sheet: habitaciones
  number: número habitación, no habitación, núm habitación, no hab, número, habitación, hab, cuarto, nro
  capacity: capacidad, capacidad máxima, ocupación máxima, ocupación, plazas, personas, huéspedes, máx personas, máx adultos
  name: nombre, nombre habitación, tipo habitación, tipo, categoría, habitación
  floor: planta, piso, nivel
  rate: precio, tarifa, precio noche, tarifa noche, precio base, tarifa base, pvp
  features: características, servicios, equipamiento, comodidades
  feature: vista?, vistas?, orientación?, cama?, camas?, baño?, cocina?, balcón?, terraza?
  description: descripción
  currency: moneda, divisa

portals:
  Booking.com: reservado por, importe de la comisión, comisión %, grupo de reserva, tipo de unidad, nombre del cliente (o clientes)
  Airbnb: código de confirmación, anuncio, ganancias, ingresos

fillers:
  small: de, del, la, el, los, las, por
  number: nro, número
  code: código
  guest: huésped, cliente, contacto, titular
  address: dirección
  date: fecha, día, temporada, periodo, f
  price: noche, habitación
  booking: reserva, estancia, con, iva, incluido
  assigned: asignada
  room: habitación
  most: máxima, máximo
  sort: tipo

signs:
  status: estado, situación, estatus
  cancelled: cancelada, anulada, anulación
  confirmed: confirmada, confirmado, activa, activo, vigente
  rooms: habitación, habitaciones, hab, cant, uds
  further: segunda, otra, adicional, reservadas
  closed: cerrado, cerrada, cierre, paro ventas
  reference: referencia, localizador, código, número, confirmación, folio, bono
  amount: precio, tarifa, importe, coste, costo, pagado, monto, suplemento, descuento
  side amount: comisión, impuesto, impuestos, iva, tasa, saldo, pendiente, resto, limpieza, fianza
  harmless: estado pago, forma pago, método pago, estado civil,
    tarjeta, pasaporte, dni, nif, nie, documento, cp, país, teléfono, factura, vuelo, matrícula, año, mes, edad, disponibles, cupo, motivo

units:
  per: por, la, al
  for: para
  and: y
  person: persona, personas, adulto, adultos, huésped, huéspedes, cabeza
  room: habitación, apartamento, casa, alojamiento, unidad
  night: noche, día
  nights: noches, días
  week: semana
  stay: estancia
  other: mes, fin
  by week: semanal

statuses:
  confirmed: reservada, reservado, activa, nueva, modificada, pagada, pagado, garantizada, alojado, finalizada, completada, aceptada, estadía en curso,
    estancia en curso, huésped anterior, viajero anterior, antiguo viajero, antiguo huésped, hospedando actualmente, hospedado
  confirmed start: confirmada, confirmado, cambio de viaje, modificación del viaje, llega, sale, se va, evalúa al, evaluar al, escribe una evaluación
  cancelled: no presentado, no se presentó, no presentada, rechazada, cancelación
  cancelled start: cancelada, cancelado, anulada, anulado, cancelación por
  cancelled part: anula
  pending: pendiente, opción, sin confirmar, prerreserva, pendiente de pago

cells:
  "yes": sí, s, verdadero
  "no": falso
  none: n/d, sin email, no tiene, ninguna, ninguno
  every: todos, todas, todos los días, todas las habitaciones, cualquiera, siempre, diario
  sum: totales, total general, suma total, suma
  unit: fecha, personas, noches, por noche, dd mm aaaa, aaaa mm dd
  counted: persona, personas, plaza, plazas, huéspedes, adulto, adultos, niño, niños, noche, noches, a, o
  years: años, año
  room: habitación, hab
  floor: planta, piso
  date: de, del, o, desde
  through: a, al, hasta
  days: y, de
  channel: directo, directa, teléfono
  housekeeping: limpia, sucia, libre, ocupada

months: [enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto ago, septiembre setiembre set, octubre, noviembre, diciembre dic]
weekdays: [domingo domingos dom do d, lunes lun lu l, martes mar ma m, miércoles mié mi x, jueves jue ju j, viernes vie vi v, sábado sábados sáb sa s]
floors: [sótano, baja bajo pb b, primera primero primer, segunda segundo, tercera tercero tercer, cuarta cuarto, quinta quinto]
