file:
  onLine: "{with .line} de la línea {.}{end}"
  didYouMean: ¿Quiso decir {quote 200 .meant}?
  listedUnder: Debe figurar en {quote 200 .section}
  keysHere: "Las claves posibles son: {join .keys}"
  chooseFrom: "Elija entre: {join .choices}"
  chooseUnit: 'Elija entre: {join .choices}, o un bloque como "3 nights"'
  andMore: y {.count} más
  alreadyUsed: '{quote 200 .name} ({.what}) ya se usa en otra entrada{say "file.onLine" .}'
  collides: '{quote 200 .name} ({.what}) se confunde con {quote 200 .other}{say "file.onLine" .}: deben diferir en algo más que mayúsculas o separadores'
  unknownName: no existe {quote 200 .name} ({.what}). {.advice}
  listedTwice: "{quote 200 .name} figura dos veces"
  notAList: 'debe ser una lista: empiece cada entrada con "- "'
  tooManyEntries: "{.count} entradas son demasiadas: el límite es {.most}"
  emptyEntry: hay una entrada vacía
  notPairs: 'aquí van pares "clave: valor", con claves como {join .keys}'
  keyTwice: '{quote 200 .name} aparece dos veces; ya tiene un valor{say "file.onLine" .}'
  commaAdvice: una coma dentro de {"{ }"} empieza otra clave. Escriba los números como 1200.50 y ponga entre comillas los textos con coma
  insteadOfMaxNights: "Para estancias de hasta 3 noches escriba nights: 1-3, y para las 3 primeras noches de cualquier estancia, nightOfStay: 1-3"
  insteadOfPromoCode: Solo una oferta (offers) puede pedir un código
  insteadOfCode: El código que dan los huéspedes es el promoCode de una oferta (offers)
  unknownKey: clave desconocida {quote 50 .name}. {.advice}
  missing: falta {quote 200 .key}
  onlyOne: indique {.first} o {.second}, no ambos
  oneNeeded: "hace falta uno de estos: {join .keys}"
  currencyOfKept: "la moneda pasa de {.from} a {.to}, pero hay precios guardados en {.from} en: {join .sections}. Cámbielos a la vez, con Claude o con el archivo del hotel"
  notSingle: 'aquí va un solo valor, no una lista ni claves. Ponga entre comillas los textos con ": " o corchetes'
  tooLong: el texto tiene más de {.most} caracteres
  controlCharacter: el texto contiene un carácter de control invisible
  emptyAnswer: no puede quedar vacío. Si no tiene lo que se pregunta, dígalo
  empty: no puede quedar vacío
  badID: '{quote 200 .given} no sirve como identificador ni como código: empiece por una letra o una cifra y use solo letras, cifras, "_", "-" y "."'
  notAChoice: "{quote 200 .given} no es posible aquí. {.advice}"
  notAFlag: "{quote 50 .given} debe ser true o false"
  notAWebAddress: debe ser una dirección web que empiece por https:// y no tenga espacios
  ambiguousDate: "{.given} puede ser el {.first} o el {.second}. Escriba año-mes-día"
  notADate: "{quote 50 .given} no es una fecha entre {.least} y {.most}. Escriba año-mes-día, como 2027-07-31"
  notAnInstant: "{quote 50 .given} no es un momento entre {.least} y {.most}. Escríbalo como 2027-03-01 09:00, en la hora del hotel"
  notATimeOfDay: '{quote 50 .given} no es una hora. Escríbala como "15:00"'
  notAWeekday: "{quote 200 .given} no es un día de la semana. Nombre cada uno: [mon, tue, wed, thu, fri, sat, sun]"
  percentForNumber: "{quote 50 .given} es un porcentaje, pero aquí va un número. Para una parte del precio, use percent"
  notANumber: "{quote 50 .given} no es un número simple. Escríbalo como 1200 o 12.50, sin coma, espacios ni símbolo de moneda"
  notWhole: "{.given} debe ser un número entero entre {.least} y {.most}"
  outOfRange: "{.given} debe estar entre {.least} y {.most}"
  negative: "{.given} es negativo, y un precio no puede serlo"
  maybeThousands: "{.given} tiene más decimales que {.currency}, que tiene {.decimals}. Si son miles, escriba {.meant}"
  tooFine: "{.given} tiene más decimales que {.currency}, que tiene {.decimals}"
  tooLarge: "{.given} es demasiado: el límite es {.most}"
  emptyPrices: 'la tabla de precios está vacía. Escríbala como {"{ 1: 110, 2: 160 }"}'
  noPriceFor: '{printf "%.50s" .adults} no tiene precio: {.advice}'
  notAdults: '{quote 50 .given} no es un número de adultos entre 1 y {.most}. Escriba la tabla como {"{ 1: 110, 2: 160 }"}'
  priceTwice: el precio para {.adults} aparece dos veces
  percentOutOfRange: "{.given} debe estar entre el {.least} y el {.most} por ciento"
  badModifier: "{.given} debe ser mayor que 0 y como mucho 10. Multiplica el precio de la habitación: 1.15 suma un 15 %, 0.9 resta un 10 %"
  tooManyDecimals: "{.given} tiene más de {.decimals} decimales"
  hiddenAddress: esta dirección oculta no está guardada aquí. Indique la dirección completa
  tinyOffer: esto descuenta solo un {.percent} %. Para una décima parte, escriba 10
  bothLengths: a una estancia de {count .nights "night"} se le aplican esta regla y otra{say "file.onLine" .}. Si solo debe valer una, deles duraciones que no se solapen, como 1-3 y 4-6
  sharedLength: una estancia de {.nights} noches entra también en otra regla{say "file.onLine" .}, cuyo precio se le aplica
  childrenPayMore: estos niños pagan el {.percent} % del precio de un adulto. Un descuento lleva signo menos, como -50
  childOnTop: "las habitaciones tienen un precio global, así que esto se suma, y un adulto con un niño puede pagar más que dos adultos. Si el precio es para dos, limite la regla al tercer huésped y siguientes (place: 3+)"
  sharedAge: la edad {.age} entra también en una regla posterior{say "file.onLine" .}, que prevalece. Si no es lo que quiere, empiece esa regla un año más tarde
  night: '{with .period}{if .Yearly}{date "yearly" .To}{else}{date "long" .To}{end}{end}'
  sharedNight: 'el {.night} entra también en otra regla{say "file.onLine" .}: es la última noche de una y la primera de la otra. Si la fecha final de su lista es el día de salida, termine esa regla un día antes'
  guestsOverruled: esta regla nunca se aplica, porque otra posterior{say "file.onLine" .} abarca a los mismos huéspedes y prevalece. Ponga la excepción al final
  neverMatches: "esta regla no puede cumplirse nunca: {.why}"
  priceWithoutRoom: "este precio nunca se aplica: no nombra ninguna habitación, y todas tienen su propio precio, que prevalece. Indique las habitaciones"
  priceOverruled: este precio nunca se aplica, porque otro posterior{say "file.onLine" .} abarca las mismas noches y prevalece. Ponga la excepción al final
  minimumAboveLongest: "ninguna estancia es posible: el mínimo es {.least}, y la estancia máxima del hotel es {.most}"
  lengthsClash: 'donde esta regla coincide con otra{say "file.onLine" .} no es posible ninguna estancia: el mínimo de una supera el máximo de la otra'
  minimumIdle: 'este mínimo no cambia nada, porque también debe cumplirse el de {.least}{say "file.onLine" .}. Para bajarlo, haga que esta regla lo sustituya (replaces: true)'
  usesDiffer: el código {.code} tiene otro número de usos en otra oferta{say "file.onLine" .}. Sus usos se cuentan juntos para todas sus ofertas
  noDeposit: no se pide ningún anticipo, así que esto sería cero
  notRefundable: el paquete {.package} no es reembolsable, así que cancelar cuesta el total. Cambie eso o quite la cancelación de esta regla
  clauseOverruled: '{.key} de esta regla nunca se aplica, porque otra posterior{say "file.onLine" .} abarca las mismas estancias y prevalece. Ponga la excepción al final'
  tooManyAmountsOff: "demasiadas reglas descuentan un importe: el límite es {.most}"
  overdraft: "un precio podría quedar en negativo: esto descuenta más que {.price}"
  endsBeforeStart: el {.to} es anterior a la primera fecha, el {.from}
  firstNightAlone: firstNight es para un precio (rates) por semana u otro bloque de noches
  notARange: "{quote 50 .given} no es un número ni un intervalo. Escriba 2 para solo ese, 1-3, o 4+ para cuatro o más"
  backwards: "{.given} va al revés. Escriba primero el número menor"
  adultAges: los huéspedes solo indican la edad de los niños, hasta {.oldest} años, así que {.given} no se puede distinguir. Para adultos escriba {.adult}+
  tooManySeasonDates: "las reglas nombran demasiadas temporadas: contadas una vez por regla, sus fechas superan el límite de {.most}"
  seasonsShareNight: 'el {.night} está en {.season} y en {.other}{say "file.onLine" .}: es la última noche de una y la primera de la otra. Si la fecha final de su lista es el día de salida, termine esa temporada un día antes'
  oneYear: ponga año a las dos fechas de {quote 200 .given}, o a ninguna si la temporada se repite cada año
  beforeFirstNight: el {.to} es anterior a la primera noche, el {.from}
  overTheTotal: con los pagos anteriores, esto pide el {.percent} % del total
  noTerms: "esta regla no fija ninguna condición. Añada una de estas: {join .keys}"
  timeWithoutDay: 'una hora va con un día, como en after: 1 day, at: "18:00"'
  stepsOutOfOrder: este tramo no va después del anterior. Ordene los tramos del más temprano al más tardío, cada uno con su plazo
  feeFalls: este cargo es menor que el anterior, pero no puede bajar al acercarse la llegada
  notASum: 'escríbalo como 50%, {"{ nights: 1 }"} o {"{ amount: 30 }"}'
  needsAmount: esto va con un importe (amount)
  totalAlone: total y deposit van solos, porque incluyen las demás partes
  notADeadline: '{quote 200 .given} no es un plazo. Escriba cuánto falta para la llegada, como "7 days", "2 weeks" o "1 month"; o bien "arrival" o "3 days after booking"'
  wholeDays: "esto se cuenta en días enteros: escríbalo en días, semanas o meses"
  noProfile: falta esta sección, con el nombre, la zona horaria y la moneda del hotel
  adultAmongChildren: "{.age} cae dentro de los tramos de niños, que llegan hasta {.oldest}"
  noBankDetails: los huéspedes necesitan saber adónde hacer la transferencia. Añada los datos bancarios del hotel (bankDetails)
  bandCovered: ningún niño tendría este precio, porque un tramo anterior llega hasta la edad de {.oldest}. Ponga primero a los más pequeños
  notAFee: 'escriba el cargo como {"{ nights: 1 }"} o {"{ percent: 50 }"}'
  notADeposit: 'escriba el anticipo como parte del total: {"{ percent: 30 }"}'
  unknownZone: zona horaria desconocida {quote 200 .given}. Indique región y ciudad, como Europe/Madrid o America/Mexico_City
  unknownCurrency: moneda desconocida {quote 200 .given}. Use su código de tres letras, como EUR o USD
  unknownLanguage: idioma desconocido {quote 50 .given}. Use su código, como es o en
  unknownCountry: país desconocido {quote 200 .given}. Use su código de dos letras, como ES o MX
  notAnEmail: "{quote 200 .given} no es una dirección de correo como reservas@hotel.example"
  feedTwice: este calendario ya figura para {.subject}{say "file.onLine" .}
  proRataAlone: esto va con un precio por semana u otro bloque, cuyas noches cuentan cada una por su fecha
  onlyAmountsPick: aquí solo un importe por persona puede elegir huéspedes. Lo que paga un niño o un huésped adicional va en guests
  priceIsTheRooms: "un precio es siempre el de la habitación. Escriba las comidas como importe, con part: board"
  percentNamesParts: un porcentaje no tiene unidad; indique con of a qué afecta
  amountHasOnePart: "un importe va a una sola parte: escriba part: room o part: board"
  amountByNight: aquí un importe es por noche o por persona y noche. Lo que se paga una vez o por semana es un extra obligatorio, y lo que se descuenta, una oferta
  priceReplacesShare: un precio sustituye a la parte del huésped en la habitación. Para las comidas de un niño, ponga edades a un importe en rates
  shareNeedsSign: "escriba una parte con su signo, como pays: 70%, o un importe como price"
  percentHasNoUnit: un porcentaje no tiene unidad
  bedlessAdults: "solo los niños pueden no ocupar cama o no contar: indique sus edades, como 0-2"
  bedByAgeAlone: quién ocupa cama o cuenta depende solo de la edad. Póngalo en una regla aparte, antes de esta
  forWhom: "indique para quién es esta regla: por edad, por su puesto entre los huéspedes o entre los niños"
  usesNeedCode: "los usos cuentan las reservas hechas con un código: indique uno"
  needsStay: "esto va con stay, como en stay: 4, pay: 3"
  offerHasNoUnit: solo un importe o un precio tienen unidad
  nothingOff: esta oferta no descuenta nada
  noPartyFits: "nadie podría reservar esto: la habitación admite {.most} como máximo"
  limitsCross: "{.most} es menos que el mínimo de {.least} ({.key}), así que nadie podría reservar esto"
  lengthsCross: "{.most} es menos que la estancia mínima, {.least}, así que no sería posible ninguna estancia"
  noWholeWeek: con {.most} no cabe un número entero de semanas, así que no sería posible ninguna estancia
  replacesNothing: indique la estancia mínima que sustituye a la anterior
  restrictsNothing: "esta regla no restringe nada. Añada uno de estos: {join .keys}"
  alwaysEssential: una característica de accesibilidad es siempre imprescindible
  emptyList: esta lista no puede quedar vacía
  noRooms: falta esta sección. Añada al menos una habitación
  tooManyRooms: "{.count} habitaciones son demasiadas: el límite es {.most}"
  sizeNeedsUnit: indique el tamaño con su unidad, como 28 m²
  notARoomNumber: '{quote 200 .given} no puede ser el número de una habitación. Para varias escriba numbers: ["101", "102"], con comillas rectas'
  badPicture: "imagen {quote 200 .given}: {.cause}"
  percentAndPrice: indique un porcentaje o un precio, no ambos
  topUpAlone: topUpTo es un importe por estancia y sustituye al precio
  needsPercent: esto va con un porcentaje (percent)
  percentsWithoutPrice: no hay ningún precio al que aplicar estos porcentajes
  onlyByPerson: esto elige huéspedes, así que el precio debe ser por persona, o por persona y noche
  topUpOptional: ningún huésped elegiría esto. Hágalo obligatorio
  compulsoryNotChosen: un extra obligatorio no se elige, así que no tiene cantidad ni exige características. Limítelo por tipo de habitación
  hasItsUnit: "{.key} ya tiene su unidad"
  includedOnSite: un impuesto incluido en los precios se paga con ellos, no en el hotel
  includedHasNoUnit: un porcentaje incluido en los precios no tiene unidad
  exemptionByPerson: esto solo va con un impuesto por persona, y en lugar de edades (ages)
  maxNightsByNight: esto solo va con un porcentaje o un importe por noche, y en lugar de nightOfStay
  onlyAName: aquí va el texto en sí. La dirección de una página va en el campo del enlace ({.page}Url)
  passwordInLink: los huéspedes ven esta dirección, así que no puede llevar usuario ni contraseña
  notAColour: '{quote 200 .given} no es un color. Escriba su código hexadecimal, como "#1a6b54"'
  answeredTwice: esta pregunta ya tiene respuesta{say "file.onLine" .}
  soldAndNotSold: el tipo de habitación {.id} figura como vendido y como no vendido aquí. Quítelo de una de las dos listas
  noRoomTypes: 'asigne a cada tipo de habitación que se vende allí su número, como {"{ double: 5001, suite: 5002 }"}'
  noRoomType: falta el número de su tipo de habitación
  givenTwice: "{quote 200 .name} aparece dos veces"
  roomTypeShared: el tipo de habitación {.id} ya es el de {quote 200 .other}. Cada tipo necesita el suyo
  onlyOneDocument: indique el enlace ({.page}Url) o el texto, no ambos
  noLanguage: 'esto no tiene ningún idioma. Escriba un texto simple, o uno por idioma: {"{ es: Doble, en: Double }"}'
  tooManyLanguages: "{.count} idiomas son demasiados: el límite es {.most}"
  falseForNorwegian: '"false" no es un idioma. Algunos programas convierten en eso el no del noruego: escriba "no" entre comillas'
  notALanguage: 'idioma desconocido {quote 50 .given}. Use su código, como es o en. Si es un solo texto con ": ", póngalo entre comillas'
  listsDiffer: el número de entradas de esta lista es {.count}, y el de la primera, {.first}. Ponga las mismas en el mismo orden
  translatedOtherwise: '{quote 50 .text} ya se traduce como {quote 50 .earlier} ({.language}) en otra entrada{say "file.onLine" .}. Deles la misma traducción o nombres distintos'
  noTextHere: el hotel no tiene ningún texto aquí. Indique un campo de los que da get_translations
  translationsRemoved: esto elimina sus traducciones ({join .languages}), así que todos los huéspedes leerán este único texto
  otherAccount: el texto en {.language} tiene otros números, así que quien lo lea podría pagar a otra cuenta. Compruebe cada cifra
  translationsStale: este texto cambia, pero sus traducciones ({join .languages}) no
  subject: "{if .kind}el tipo {.kind}{else}la habitación {.room}{end}"

  noun:
    roomId: identificador de tipo de habitación
    roomNumber: número de habitación
    kind: tipo de habitación
    feature: característica
    featureCode: código de característica
    featureId: identificador de característica
    packageId: identificador de paquete
    packageCode: código de paquete
    season: temporada
    extraCode: código de extra
    code: código
    optionalExtra: extra opcional

  never:
    dates: ninguna de sus fechas cae en sus días y temporadas
    longerThanSold: exige una estancia de {.nights} noches, y la estancia máxima del hotel es de {.most}
    longerThanItself: exige una estancia de {.nights} noches, pero solo vale para estancias de hasta {.most}
    sold: ninguna de sus habitaciones se vende en su paquete
    bookedFor: exige {.guests} huéspedes, y una habitación se reserva para {.most} como máximo
    sleeps: exige {.guests} huéspedes, y sus habitaciones admiten {.most} como máximo
    moreAdults: pide más adultos que huéspedes
    bookedBackwards: su plazo de reserva termina antes de empezar
    overBeforeBooked: su última noche pasa antes de que se pueda reservar
    beyondHorizon: el hotel solo acepta reservas con hasta {.days} días de antelación

  beaten:
    board: cualquier importe de la pensión para las mismas noches y huéspedes
    room: el precio de {.room}
    rate: el precio de otra regla{say "file.onLine" .}
    baseRate: el precio base del hotel

  picture:
    notStoredOrWeb: aquí una imagen debe ser una dirección https:// o una imagen guardada
    notStored: esa imagen no está guardada. Añádala de nuevo
    damaged: la imagen está dañada o incompleta. Guárdela de nuevo como JPEG
    fileTooLarge: el archivo supera los {.megabytes} MB
    unknownFormat: no es una imagen JPEG, PNG, WebP, GIF ni SVG. Guárdela como JPEG
    svgTooLarge: un SVG puede tener como máximo {.kilobytes} KB. Guárdelo como PNG
    svgDamaged: el SVG está dañado. Guárdelo como PNG
    svgRefused: un SVG solo puede contener formas y texto, y este tiene {quote 50 .found}. Guárdelo como PNG
    tooManyPixels: "{.width} × {.height} píxeles son demasiados: el límite es de {.millions} millones"
    strip: "{.width} × {.height} píxeles es una tira demasiado larga: un lado puede tener {.most}"
    tooHeavy: abrir {.width} × {.height} píxeles ocuparía {.megabytes} MB, mucho más que una foto de este tamaño. Guárdela más pequeña
    tooManyPasses: este JPEG se dibuja en {.passes} pasadas, y el límite es {.most}. Guárdelo de nuevo como JPEG normal

  import:
    erases: en menos de una hora se borrarán para siempre los datos de los huéspedes de {count .bookings "booking"} con salida hasta el {.day}
    currencyInUse: 'la moneda no puede pasar de {.from} a {.to}: ya hay {count .bookings "booking"} en {.from}. Otra moneda necesita una base de datos nueva'
    bookingsHarmed: "hay reservas futuras que se quedarían sin habitación. Deje estas habitaciones como están, o antes mueva o cancele las reservas:{range .harms}\n  {.}{end}"
    harm: "{.harm}{range .bookings}\n    {.}{end}"
    harmed: "{.number}, {.stay}"
    roomMoves: la habitación {.room} pasaría de {.from} a {.to}
    kindRemoved: se eliminaría {.kind}
    roomRemoved: se eliminaría la habitación {.room} de {.kind}
    shrinks: la capacidad de {.kind} bajaría de {.from} a {.to}, insuficiente para estos huéspedes
    takenRoomsRemoved: "se eliminarían habitaciones bloqueadas u ocupadas en otros canales. Consérvelas, o cambie el número de una sola habitación por tipo cada vez. Para eliminar una, antes quite sus bloqueos, mueva a esos huéspedes, quite sus calendarios y espere a la próxima sincronización:{range .lost}\n  {.}{end}"
    blocked: la habitación {.room} está bloqueada por el personal, {.stay}
    taken: la habitación {.room} está ocupada en {.channel}, {.stay}
    unseated: una habitación del tipo {.kind} está ocupada en {.channel}, {.stay}, y no quedaría otra para esa estancia
    renumbered: La habitación {.from} pasa a ser la {.to}, con sus bloqueos, sus estancias de otros canales y la dirección de su calendario.
    feedMoved: "Atención: las estancias de {.channel} pasan de la habitación {.from} a la {.to}, pero no las reservas ni los bloqueos del personal. Dé a {.channel} el calendario de la habitación {.to}, o venderá noches ocupadas."
    pricesUnread: "{.kind} no está a la venta hasta que se lean sus precios del channel manager, lo que ocurre justo después de guardar."
    noPrice: "{.kind} no tiene precio, así que no está a la venta. Dele un precio habitual o uno de temporada."
    noPackage: "{.kind} no cumple los requisitos de ningún paquete, así que no está a la venta. Añada un paquete sin requisitos."
    staffOverdraft: el cambio de precio {.id} del personal descuenta más de lo que ahora cuestan algunas noches, que saldrían gratis. Quítelo en la recepción.
    overbooked: "Atención: la reserva {.number} está en sobreventa y no se puede cambiar ni cancelar aquí. Resuélvala antes en {.manager}."
    disconnected: "El alojamiento en {.manager} ya no se lee ni recibe las reservas: cierre sus portales o habrá sobreventa. Lo que vino de allí (reservas: {.bookings}, bloqueos: {.blocks}) conserva sus habitaciones, y el personal puede cambiarlo aquí."

  change:
    added: se añade {.what}
    removed: se elimina {.what}
    changed: "cambia {.what}: {.how}"
    sectionRemoved: se elimina
    newURL: tiene una dirección nueva
    feed: un calendario de {.subject}
    order: cambia el orden
    keyRemoved: se quita {.key}
    keyChanged: cambia {.key}
    keySet: "{.key} pasa a {.to}"
    keyFromTo: "{.key} de {.from} a {.to}"
