unread:
  told: Lo siento, en este chat solo entiendo inglés y español, así que no he hecho nada con su mensaje.
  page: Puede buscar, reservar, modificar y cancelar en {with .site}{.}{else}la página de reservas.{end}
  emergency: En caso de emergencia, llame al número local de emergencias.
  common: >-
    el la los las un una unos unas yo mi mis nosotros nuestro su sus es soy somos estoy esta este estan ese esa eso y o pero de del al para por en con sin
    que cual cuales cuando donde como cuanto cuanta cuantos hay tiene tienen tengo tenemos puedo puede quiero quisiera queremos necesito gustaria favor
    porfa gracias hola buenas buenos si claro vale dale bueno mejor solo reserva reservar habitacion habitaciones cuarto noche noches dia dias semana finde
    adulto adultos nino ninos nina hijos persona personas nombre llamo correo telefono hoy manana proximo hasta desde desayuno precio barata barato acuerdo
    confirmo dos tres cuatro cinco primera segunda tercera ultima perdon espera ayuda cancelar cambiar llegamos salimos cerca comer clima queja hablar
    alguien anos muy bien perfecto correcto adelante listo hacer ver lo le se nos seremos vamos tambien luego pensar
  shared: a no me hotel
  danger: emergencia, ambulancia, incendio, huele a gas, no respira, inconsciente, infarto, sangra
  cries: socorro auxilio fuego
  naming: me llamo, mi nombre
  unsafe: reserv*, confirm*, cancel*, precio*, cuest*, pag*, gratis, descuento*, enviad*
