# Findings of the checklist that the desk has no words of its own for. Each follows its topic, and gets a full stop.
checklist:
  twilioWorks: Twilio acepta la cuenta; no se envió nada
  modelWorks: responde a la petición del chat
  searchWorks: Tavily responde
  notHTTPS: "{.url} no es HTTPS, así que los datos de los huéspedes viajan sin cifrar, y ChatGPT y Claude la rechazan"
  sharedProxy: todos los huéspedes compartirán la dirección de su proxy y sus límites de uso. Indíquelo en GAUVENDI_TRUSTED_PROXIES
  noLimits: GAUVENDI_RATE_LIMITS está en off, así que nada frena a quien intente adivinar números de reserva
  unreachable: "{.url} no responde desde aquí: {.why}"
  notReady: "el servidor de {.url} no está listo: {.why}"
  wrongAnswer: "{.url}/readyz responde HTTP {.status}. Compruebe que el servidor está en marcha y que el proxy apunta a él"
  openFile: cualquier usuario de este equipo puede leer {.path}, que contiene {.holds}. Ciérrelo con `chmod 600 {.path}`
  noServer: no hay ninguno en marcha con esta base de datos, así que no sale correo ni se leen calendarios. Arranque gauvendi-adapter
  otherSettings: está en marcha con otros ajustes de correo, SMS o pago. Reinícielo si los ha cambiado
  demoUnlisted: el hotel de demostración no se puede incluir; con el suyo, aquí verá qué piden aún sus formularios
  squareLogo: el de ChatGPT pide un logotipo cuadrado, y el suyo mide {.width} por {.height}
  challenge: el formulario de ChatGPT le da un token que prueba que la dirección es suya. Póngalo en GAUVENDI_OPENAI_CHALLENGE
  challengeUnserved: "{.url} no devuelve el token de GAUVENDI_OPENAI_CHALLENGE. Reinicie el servidor y deje que su proxy pase esa ruta"
  listable: tiene lo que piden ambos formularios{if .longName}, pero para el de ChatGPT debe acortar el nombre a 30 caracteres{end}. Ningún directorio garantiza la inclusión
  needAddress: ambos necesitan una dirección https:// pública. Escriba la suya en Conexiones
  needEmail: ambos piden un contacto de soporte. Añada un correo a los datos del hotel
  needPrivacy: ambos piden un aviso de privacidad. Añada su enlace o su texto a los datos del hotel
  needLogo: ambos piden un logotipo. Añada uno cuadrado a los datos del hotel
  needTerms: el de ChatGPT pide sus condiciones. Añada su enlace o su texto a los datos del hotel
  needWebsite: el de ChatGPT pide su sitio web. Añádalo a los datos del hotel
  needCity: los asistentes no saben en qué localidad está el hotel. Añádala a los datos del hotel
  unnamedServices: su aviso de privacidad no menciona a {list .services}, adonde este servidor envía datos
  unnamedPeriod: 'su aviso de privacidad no parece decir que los huéspedes se borran tras {count .months "month"}'
  wrongConnection: "no funciona{with .why}: {.}{end}. Revise lo que ha escrito en Conexiones"
  deadKey: la clave de {.manager} no funciona, así que aquí pueden faltar sus reservas nuevas. Cree allí otro código de invitación y conecte de nuevo
  typeGone: "{.kind} está asociada a un tipo que {.manager} no tiene, así que no se puede reservar. Asóciela de nuevo"
  guestsDetails: datos de los huéspedes
  keys: sus claves
  noHotel: aún no hay ningún hotel guardado. La guía de configuración crea uno
  faults: "{.database} tiene errores ({.faults}), que `gauvendi-core check` enumera. El primero: {.first}"
  unreadable: "no se puede leer {.source}, así que sus noches pueden venderse dos veces: {.why}"
  unread: "{.source}: {.why}, así que sus noches pueden venderse dos veces"
  read: '{.source} indica {count .stays "comingStay"}'
  jobsGaveUp: "tareas abandonadas: {.jobs}. `gauvendi-core check` las enumera"
  overbooked: "Sobreventa: {.what}"
  backlog: "avisos que no han llegado al sistema propio del hotel ({.events}): {.why}"
  pinnedDate: GAUVENDI_TODAY la fija en el {.day}, así que las llegadas y los plazos de cancelación ignoran la fecha real
  privateFeeds: con GAUVENDI_ALLOW_PRIVATE_FEEDS, un calendario puede viajar sin cifrar o redirigir a su propia red
  keyOpens: la clave da acceso a {.property} en {.manager}
  unwritable: "no se puede guardar ninguna reserva: {.why}"
  lowSpace: a su disco solo le quedan {.megabytes} MB, y las reservas se detienen cuando se llena
  lateMail: "hay correos o mensajes de texto sin enviar ({.messages}), así que pueden caducar reservas sin confirmar: {.why}"
