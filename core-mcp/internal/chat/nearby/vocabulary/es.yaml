# Spanish, in the form of en.yaml, whose canonical names it uses. Under types, cuisines
# and attributes the first phrase is also the label that a Spanish page shows.

types:
  restaurant: restaurante, restorán, marisquería, pizzería, taquería, asador, parrilla, mesón, fonda, bodegón, hamburguesería, chiringuito
  fast food: comida rápida
  food truck: puesto de comida, comida callejera
  food court: patio de comidas
  deli: charcutería, fiambrería
  coffee shop: cafetería, café
  tea house: salón de té, tetería
  bakery: panadería, pastelería, confitería
  ice cream shop: heladería, helado
  bar: bar, taberna, cervecería, coctelería, cantina, pub
  nightclub: discoteca, boliche, antro
  winery: bodega, viñedo
  grocery store: supermercado, súper, tienda de alimentación, tienda de comestibles, abarrotes, ultramarinos
  market: mercado, mercadillo
  liquor store: licorería, vinoteca
  pharmacy: farmacia, botica, droguería
  hospital: hospital, urgencias
  doctor: médico, clínica, centro de salud, ambulatorio
  dentist: dentista, clínica dental
  veterinarian: veterinario, veterinaria, clínica veterinaria
  optician: óptica
  bank: banco
  atm: cajero automático, cajero
  currency exchange: casa de cambio
  post office: oficina de correos
  police: comisaría, policía
  gas station: gasolinera, gasolina, estación de servicio
  charging station: punto de recarga, electrolinera
  auto repair: taller mecánico, taller, mecánico
  car wash: lavado de coches, autolavado
  car rental: alquiler de coches, alquiler de autos, alquilar un coche, alquilar un auto
  bike rental: alquiler de bicicletas, alquiler de bicis, alquilar una bici, alquilar una bicicleta, alquilar bicicletas
  parking: aparcamiento, estacionamiento, parking, aparcar, estacionar
  taxi: taxi, parada de taxis
  train station: estación de tren, estación de metro
  bus stop: parada de autobús, estación de autobuses
  airport: aeropuerto
  hotel: hotel, hostal, albergue
  hair salon: peluquería, barbería, peluquero, corte de pelo
  beauty salon: salón de belleza, manicura
  spa: spa, masaje, balneario
  gym: gimnasio
  yoga studio: centro de yoga
  swimming pool: piscina, alberca
  golf course: campo de golf
  laundry: lavandería, tintorería
  shopping mall: centro comercial
  clothing store: tienda de ropa, zapatería
  gift shop: tienda de regalos, recuerdos
  bookstore: librería
  florist: floristería, florería
  hardware store: ferretería
  electronics store: tienda de electrónica
  pet store: tienda de mascotas
  museum: museo, galería
  cinema: cine
  theater: teatro
  library: biblioteca
  park: parque
  beach: playa
  attraction: lugar de interés, monumento, mirador, qué ver, qué visitar, qué hacer
  place of worship: lugar de culto, iglesia, catedral, mezquita, sinagoga
  tourist office: oficina de turismo

hints:
  restaurant: comer, comida, cenar, cena, almorzar, almuerzo, hambre, picar, mesa, comemos, cenamos
  coffee shop: desayunar, merendar
  bar: copa, cerveza, beber, tomar algo, trago, cóctel, vino
  bakery: pan, pastel
  pharmacy: medicina, medicamento, aspirina
  atm: efectivo, sacar dinero
  shopping mall: compras
  attraction: visitar, turismo

cuisines:
  pizza: pizza, pizzería
  tacos: tacos, taquería
  burgers: hamburguesas, hamburguesa, hamburguesería
  steak: carne, asador, parrilla
  seafood: marisco, pescado, marisquería
  barbecue: barbacoa
  sandwiches: bocadillos, bocadillo
  breakfast: desayuno
  american: americana, americano
  argentinian: argentina, argentino
  asian: asiática, asiático
  chinese: china, chino
  french: francesa, francés
  greek: griega, griego
  indian: india, indio, hindú
  italian: italiana, italiano
  japanese: japonesa, japonés
  korean: coreana, coreano
  mediterranean: mediterránea, mediterráneo
  mexican: mexicana, mexicano
  peruvian: peruana, peruano
  spanish: española, español
  thai: tailandesa, tailandés
  vegan: vegana, vegano
  vegetarian: vegetariana, vegetariano
  gluten free: sin gluten, celíaco

attributes:
  wifi: wifi
  outdoor seating: terraza, al aire libre
  indoor seating: comedor interior
  delivery: a domicilio, reparto
  takeout: para llevar
  wheelchair accessible: accesible, silla de ruedas
  parking: aparcamiento, estacionamiento
  pet friendly: admite mascotas, mascota, perro
  family friendly: para familias, para niños, con niños
  live music: música en vivo, música en directo
  reservations: acepta reservas
  air conditioning: aire acondicionado
  credit cards: acepta tarjetas, con tarjeta
  smoking area: zona de fumadores
  view: vistas, vista al mar
  drive through: servicio al coche
  ev charging: carga eléctrica
  rooftop: azotea
  pool: piscina
  romantic: romántico, romántica
  quiet: tranquilo, tranquila

ratings:
  "4": bien valorado, bien valorada, bien valorados, bien valoradas, buenas reseñas, buenas opiniones, mejor, mejores, popular
  "4.5": mejor valorado, mejor valorada, mejor valorados, mejor valoradas
prices:
  "1": barato, barata, baratos, baratas, económico, económica, económicos, económicas
  "2": asequible, asequibles, buen precio, precio medio
  "3": caro, cara, caros, caras, elegante, elegantes
  "4": de lujo, alta cocina
days:
  monday: lunes
  tuesday: martes
  wednesday: miércoles
  thursday: jueves
  friday: viernes
  saturday: sábado, sábados, fin de semana
  sunday: domingo, domingos
  today: hoy, esta noche
  tomorrow: mañana
times:
  "08:30": desayuno, desayunar
  "10:00": por la mañana, en la mañana
  "14:00": almuerzo, almorzar, comer, mediodía
  "17:00": tarde, merendar
  "21:00": cena, cenar
  "22:00": noche
numbers:
  "0.5": medio, media
  "1": uno
  "2": dos
  "3": tres
  "4": cuatro
  "5": cinco
  "6": seis
  "7": siete
  "8": ocho
  "9": nueve
  "10": diez
  "15": quince
  "20": veinte
  "30": treinta
units:
  miles: milla, millas
  km: km, kilómetro, kilómetros
  meters: m, metros
  blocks: cuadra, cuadras, manzana, manzanas
  minutes: minuto, minutos, min
modes:
  walk: a pie, andando, caminando
  drive: en coche, en auto, en carro, en taxi
distances:
  15 minutes walk: ir a pie, ir andando, ir caminando, a un paso

roles:
  article: un, una, unos, unas, algún, alguna, algunos, algunas
  definite: el, la, los, las, este, esta
  possessive: mi, mis, nuestro, nuestra, su, tu
  link: de, del, la, los, las, de la, de los, y
  or: o, u, ni, y
  negation: no, sin, nada, ni, excepto, salvo
  waiver: no hace falta, no necesito, no importa
  intensifier: muy, tan, demasiado, sea, sean, es, quiero, que
  request: dónde, adónde, busco, buscamos, buscar, recomienda, recomiendas, recomiendan, recomiéndame, recomendar, necesito, quiero, hay
  anything: algo, sitio, sitios, lugar, lugares, tienda, tiendas
  in: en
  at: desde
  "on": por
  of: de, del, de la
  near: cerca de, cerca del, cerca de la, junto a, junto al, al lado de, al lado del, frente a, frente al, alrededor de, alrededor del, cercano a, cercana a, cercano al, cercana al
  route: >-
    de camino a, de camino al, de camino hacia, camino a, camino al, en el camino a, en el camino al, en camino a, en camino al, de paso a, de paso al,
    rumbo a, rumbo al, yendo a, yendo al
  nearby: de camino, en el camino, de paso, cerca, cercano, cercana, cercanos, cercanas, en la zona, por la zona, alrededores, próximo, próxima
  self: mí, nosotros, aquí, acá, hotel, ubicación
  here: aquí, acá
  speaker: mí, nosotros, aquí, acá
  there: allí, ahí, allá, esa zona, ese lugar, ese sitio
  that: ese, esa, aquel, aquella
  centre: centro, centro de la ciudad
  landmark: calle, avenida, paseo, plaza, parque, playa, puerto, estación, aeropuerto, museo, mercado, catedral, iglesia, barrio, casco, ciudad, puente
  abbreviation: av, avda, sta, sto
  company: para, con, y, llamado, llamada
  limit: a, menos de, máximo
  stars: estrella, estrellas
  open: abierto, abierta, abiertos, abiertas, abre, abren, abra, abran, de guardia
  now: ahora, ahora mismo
  purpose: para
  verb: está, están, estará, sigue, abre, abren
  detail: dirección, teléfono, número de teléfono, horario, horarios, mapa, cierra, cierran, cerrado, cerrada, cómo llego, cómo llegar
  price: precio
  until: hasta las, hasta la
  clock: a las, hasta las, hasta la, después de las
  late: hasta tarde, de madrugada
  allDay: 24 horas, 24 h, 24/7, toda la noche
  morning: am, de la mañana
  evening: pm, de la tarde, de la noche
  time: >-
    ahora, ahora mismo, noche, tarde, mediodía, por la mañana, hora, horas, día, días, semana, mes, enero, febrero, marzo, abril, mayo, junio,
    julio, agosto, septiembre, octubre, noviembre, diciembre, verano, invierno
  filler: >-
    yo, me, nos, se, te, le, lo, al, cuál, cómo, puedo, podemos, puede, puedes, está, están, esté, queda, ir, tomar, comprar, encontrar,
    tengo, tenemos, tenga, tiene, gustaría, quisiera, por favor, gracias, hola, pero, más, buen, bueno, buena, buenos, buenas, bien, personas
