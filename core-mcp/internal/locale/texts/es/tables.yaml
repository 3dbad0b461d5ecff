# Faults and notes of a spreadsheet's import. A fault follows its row and column. The English also names the command's flags.
table:
  rows: "{if .several}filas{else}fila{end} {.rows}"
  some: "{join .items}{with .more} y {.} más{end}"
  noDate: no es una fecha; escríbala como 2027-12-24
  noSuchDate: no es un día del calendario
  dayOrMonth: puede empezar por el día o por el mes
  notBetween: no está entre {.min} y {.max}
  inRow: "{.cell} en la fila {.row}"
  otherOrder: "{.cell} tiene el día y el mes al revés que {.other}; escriba todas las fechas igual"
  dotted: Las fechas con puntos se leyeron como día.mes.año.
  cancelledInCell: una celda dice que esta estancia está cancelada, pero ningún estado lo dice; escriba «cancelada» o «confirmada» en una columna «estado»
  noStatus: "{.cell} no es un estado; escriba «confirmada» o «cancelada»"
  unreadColumns: "Columnas que no se leyeron: {.columns}."
  whosePrice: no está claro de qué habitación es este precio
  maybePerGuest: "{.cell} puede indicar que los precios son por huésped"
  weeks: la {.row} habla de semanas
  nightOrAll: puede ser el precio de una noche o de todas
  perGuest: puede ser un precio por huésped
  readPerRoom: La columna {.column} se leyó como el precio de toda la habitación por noche. Si es por huésped, añada «por persona» a su encabezado.
  noUnit: "{.cell} no es una unidad; escriba «noche», «semana», «persona» o «persona por semana»"
  zeroPrice: un precio de 0 regalaría la habitación; para cerrar estas noches, use una regla en el calendario de precios
  differentRooms: esta columna y la celda de la fila nombran habitaciones distintas
  sameNights: la columna {.column} pone precio a las mismas noches; omita una de las dos
  unreadClosed: no se lee, así que las noches que cierra quedarían a la venta. Ciérrelas con una regla en el calendario de precios
  unreadPerson: no se lee, pero puede indicar que los precios son por persona
  unreadSomeNights: no se lee, pero parece un precio solo para algunas noches. Deles filas propias, con fechas o una columna «días»
  unreadKindPrice: no se lee, pero parece un precio. Si es el de un tipo de habitación, como {.kind}, indique cuál
  tooManyCells: tiene más celdas que el encabezado; ponga entre comillas los valores que contengan {.separator}
  passedOver: 'Sin leer, {count .number "row"} {.what}: {.rows}.'
  withRemark: con un título o una observación
  withSums: con sumas
  withHeadings: con los encabezados repetidos
  noSheet: el libro no tiene la hoja {.sheet}; tiene {.sheets}
  whichSheet: "pueden valer varias hojas: {.sheets}"
  emptyFile: el archivo está vacío
  tooManyBooked: la tabla tiene más de {.max} habitaciones reservadas; divídala en varias
  otherNote: la reserva que empieza en la fila {.row} tiene otra nota; escríbala en una de sus filas, o igual en todas
  badEarlier: "{.cell} no es una habitación con el día en que el huésped la dejó, como 11 until 2027-12-24"
  noRoomNumber: "{.cell} no es el número de una habitación"
  noSuchDay: "{.cell} no es un día del calendario"
  badLeaving: el día en que deja la habitación {.room} debe ser posterior al {.after} y anterior a la salida, el {.departure}
  followsItself: la habitación {.room} se sigue a sí misma; deje solo el día posterior
  presentRoom: un huésped que ha cambiado de habitación necesita el número de la actual en la columna de la habitación
  ownRoom: la habitación {.room} es la de la propia fila; indique solo las anteriores
  moveToCome: el {.day} aún no ha llegado; para un cambio previsto, escriba una fila por habitación
  sharedNight: la noche del {.night} es a la vez la última de la fila {.first} y la primera de la fila {.second}
  laterWins: Como en toda exportación, «to» es la última noche. Así, {.shared}, y gana la fila posterior.
  twins: no se lee, y sin ella las {.rows} dan dos precios a las mismas noches, y ganaría el último{if .byGuests}. Los precios por número de huéspedes van en una fila, bajo «1 persona», «2 personas», etc{end}
  namesNoRoom: La fila {.row} no nombra ninguna habitación, así que no vale para las que tienen tarifa propia, como {.kind}. Si debe valer, nómbrelas en una columna «habitaciones».
  roomRateUnit: la tarifa propia de una habitación es por toda ella y por noche. Una tabla de tarifas admite precios por persona o por semana
  totalUnit: un total es por toda la habitación y toda la estancia
  rateUnit: una tabla tiene precios por noche o por semana; escriba los demás en el archivo del hotel
  wrongUnit: el campo «{.field}» no admite esta unidad
  needNumber: el número de la habitación
  needCapacity: cuántos huéspedes caben en una habitación
  needRoom: qué habitación o tipo se reserva
  needArrival: el día de llegada
  needDeparture: el día de salida
  needFirstNight: la primera noche
  needLastNight: la última noche
  needPrice: el precio
  noColumn: ninguna columna indica {.what}{.hints}. Añada una
  takenAs: "({.heading} es el campo «{.field}»)"
  roomOrCount: qué habitación se reserva, o cuántas
  departureOrNight: el día de salida, o la noche anterior
  either: puede ser {.what}
  thisOrThat: esta columna o la {.column} puede ser el campo «{.field}»
  unknownHeading: se indicó la columna {.heading}, pero esta fila, tomada como encabezado, tiene {.headings}
  chosenTwice: esta columna y la {.column} están elegidas para el mismo campo («{.field}»)
  unreadSeason: no se lee, pero parece el precio de una temporada, que va en una tabla de tarifas
  unreadPrice: no se lee, pero parece un precio
  tooManyRooms: la tabla tiene más de {.max} habitaciones
  roomTwice: la habitación {.room} figura también en la fila {.row}
  noRooms: la tabla tiene encabezado pero ninguna habitación, y un hotel necesita al menos una
  stillNamed: en la tabla falta {if .kind}el tipo{else}la habitación{end} {.name}, que el hotel usa en {.section}. Déjelo en la tabla, o quítelo antes de allí
  zeroRate: una tarifa de 0 regalaría la habitación; deje la celda vacía si su precio sale de las tarifas
  kindDiffers: la fila {.row} tiene el mismo id de tipo, pero otro nombre, capacidad, tarifa, descripción o características; iguálelas, o vacíe esta celda
  oneKind: Las habitaciones que solo difieren en {.columns} forman un solo tipo. Si los huéspedes eligen por eso, lea esa columna como característica.
  noWholeNumber: "{.cell} no es un número entero de {.min} a {.max}"
  badParties: "{.cell} debe dar cada número de adultos una sola vez, como 1: 110 | 2: 160"
  noPackage: "{.cell} no es uno de los paquetes del hotel: {.choices}"
  referenceTaken: la referencia {.reference} ya es la de la reserva {.number}, con otro huésped y otra estancia; dé otra a esta fila
  empty: la celda está vacía
  tooLong: tiene más de {.max} caracteres
  invisible: "{.cell} contiene caracteres de control invisibles; escríbalo de nuevo"
  errorCell: "{.cell} es un error de la hoja de cálculo, no un valor"
  notesTooLong: las notas de esta reserva suman más de {.max} caracteres
  payout: La columna {.column} se tomó como total. Es lo que paga el portal, que es menos de lo que pagó el huésped.
  pending: "Las reservas pendientes cuentan como confirmadas, para que sus habitaciones no se vendan otra vez: {.rows}."
  sharedTotal: "Varias habitaciones de una fila se reparten el total por igual, y los huéspedes según sus camas: {.rows}."
  crowded: "Más huéspedes que plazas: {.rows}."
  miscounted: "El número de noches no cuadra con las fechas, que son las que valen: {.rows}."
  unpaid: "No se registró ningún pago donde la tabla no dice cuánto se pagó: {.rows}."
  unpriced: "Sin total, una reserva nueva recibe el precio del hotel: {.rows}."
  strangeCodes: "El hotel no tiene ninguna oferta con este código promocional, así que no se conserva: {.rows}."
  eachOrAll: puede ser el precio de cada habitación o de todas; escriba una fila por cada una
  merged: la celda está combinada con la de arriba, así que puede ser el precio de cada habitación o de todas; dé a cada fila el suyo
  totalTooLarge: el total es demasiado alto
  lostDigits: "{.cell} ha perdido cifras en una hoja de cálculo; dé a la columna formato de texto y escríbalo de nuevo"
  noEmail: "{.cell} no es una sola dirección de correo; corríjala o vacíe la celda"
  yesOrNo: "{.cell} no es ni sí ni no"
  beforeFirstNight: el {.day} es anterior a la primera noche, el {.first}
  notAfterArrival: el {.day} no es posterior a la llegada, el {.arrival}
  stayTooLong: el {.day} es más de {.max} noches después de la llegada, el {.arrival}
  noAge: "{.cell} no es una edad de 0 a {.max}"
  tooManyAges: hay más edades que niños en la fila
  noTime: "{.cell} no es una fecha y hora como 2027-12-24T18:30:00Z"
  noAmount: no es un importe; escríbalo como 1234,50
  whichMark: puede llevar un separador decimal o de miles
  otherCurrency: no está en la moneda del hotel, {.currency}
  tooLarge: es demasiado alto
  decimals: tiene más decimales que los {.digits} de {.currency}
  notConverted: la moneda del hotel es {.currency}, y los importes no se convierten
  strangeCurrency: "{.cell} no es la moneda del hotel, {.currency}, y los importes no se convierten"
  noTick: "{.cell} no es ni sí ni no; escriba x o sí, o deje la celda vacía"
  noFeature: "{.cell} no es el nombre de una característica; sepárelas con comas"
  tooManyFeatures: un hotel puede tener como máximo {.max} características
  newFeatures: "Características nuevas: {.features}. Marque como imprescindibles aquellas de las que un huésped no pueda prescindir, como el acceso en silla de ruedas."
  unreadCancelled: no se lee, pero dice de una estancia que está cancelada
  unreadWhichCancelled: no se lee, pero puede indicar qué estancias están canceladas
  unreadStatus: no se lee, pero parece un estado, y una estancia cancelada contaría como confirmada
  unreadRooms: no se lee, pero nombra habitaciones, que seguirían a la venta. Escriba todas las de una fila en una celda, como 3, 4
  unreadRoomCount: no se lee, pero puede indicar cuántas habitaciones se reservan
  unreadReference: no se lee, pero parece una referencia, sin la cual una estancia modificada se importaría dos veces
  unreadHigher: no se lee, pero es mayor que {.column}, que se tomaría como total
  byThePerson: es un precio por persona, y una reserva necesita el total de su estancia, en una columna propia
  unreadAmount: no se lee, pero parece un importe
  noRoom: falta la habitación
  ambiguousKind: "{.kinds} tipos de habitación se llaman {.cell}; escriba un número de habitación, o el id de un tipo, como {.example}"
  tooManyInRow: una fila puede tener como máximo {.max} habitaciones
  countedOtherwise: la fila cuenta {.counted} habitaciones, pero nombra {.named}; nómbrelas todas, con comas
  datesAcross: las fechas están en horizontal, y cada una necesita una fila. Gire la tabla (cópiela y use Pegado especial, Transponer) y escriba «fechas» encima de ellas
  tooManyRates: la tabla tiene más de {.max} tarifas
  refusesShorter: esto rechazaría las estancias más cortas
  noRates: la tabla tiene encabezado pero ninguna tarifa; para quitarlas todas, hágalo en los ajustes
  gaps: "Un tipo con la celda vacía conserva el precio que tenga, y no se cierra: {.rows}."
  weekly: Los precios por semana son para semanas enteras. Las demás noches cuestan su precio por noche, y sin él no se venden.
  personal: Los precios por persona los paga cada huésped, también los niños, salvo que sus precios para niños digan otra cosa.
  replacesMinimums: La columna {.column} sustituye las estancias mínimas del hotel.
  noPeriod: "{.cell} no son dos fechas; escríbalas como 2027-07-01 - 2027-08-31"
  notAfterFirstNight: el {.day} no es posterior a la primera noche, el {.first}
  priceAndPercent: una fila lleva un precio o un porcentaje, no ambos
  noPrice: falta el precio
  noPercent: "{.cell} no es un porcentaje de {.min} a {.max}"
  noWeekdays: "{.cell} no es una lista de noches de la semana; escríbalas como «viernes, sábado» o «lunes-jueves»"
  partOfKind: la habitación {.room} no figura, pero se vende al mismo precio que las demás de {.kind}; escriba {.id} para todas
  unknownRoom: "{.cell} no es un número de habitación ni un tipo, como {join .kinds}"
  leftAlone: "Se dejan como están aquí, aunque la tabla diga otra cosa, porque se hicieron o cambiaron aquí: {.rows}. Cámbielas en la recepción."
  unlisted: "Importadas antes, ausentes de esta tabla y aún con habitación: {.numbers}. Cancele las que ya no existan, con el estado «cancelada» o en la recepción."
  written: 'fila {.row}: {or .guest "sin nombre"}, {.place}{with .more} y {count . "moreRoom"}{end}, {.stay}, {.total}{with .paid} (pagado: {.}){end}, {.status}'
  fewerRooms: la reserva {.number} tiene {.has} habitaciones, y la tabla indica {.listed}; deje una fila por cada una, con el estado «cancelada» si lo fue
  overlap: esta estancia en la habitación {.room} ({.stay}) se solapa con la de la fila {.row} ({.other})
  moved: 'Para que quepan todos, hay cambio a otra habitación del mismo tipo en {count .moves "booking"}.'
  kindFull: "no queda ninguna habitación del tipo {.kind} {.stay}; se solapa con: {.rows}"
  damaged: el archivo no es un libro .xlsx, o está dañado; ábralo en su hoja de cálculo y guárdelo como .xlsx o CSV
  longText: el libro tiene un texto de más de {.mebibytes} MiB en un solo sitio; acórtelo, o guarde esa hoja como CSV
  unpacksTooLarge: el libro descomprimido supera {.mebibytes} MiB, o {.times} veces su tamaño; guarde esa hoja como CSV, o divídalo
  openQuote: "fila {.row}, columna {.column}: aquí se abren comillas que nunca se cierran"
  fileTooLarge: el archivo supera los {.mebibytes} MiB; divídalo en varios
  oldExcel: es un archivo de Excel antiguo (.xls) o con contraseña; guárdelo como .xlsx o CSV, sin contraseña
  pdf: es un PDF, no una tabla; guarde la tabla como .xlsx o CSV
  undecodable: "no se puede descodificar el texto del archivo: {.cause}"
  damagedLetters: la línea {.line} tiene letras que no existen en la codificación del archivo; guárdelo de nuevo como «CSV UTF-8»
  foreignLetters: la línea {.line} tiene letras que no parecen UTF-8 ni Windows-1252; guarde el archivo como «CSV UTF-8»
  tooManyRows: la tabla tiene más de {.rows} filas o {.cells} celdas; divídala en varias
  tooWide: la fila {.row} tiene más de {.max} columnas
  place: fila {.row}{with .column}, columna {.}{end}
