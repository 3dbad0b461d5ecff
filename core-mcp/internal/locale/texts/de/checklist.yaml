# Findings of the checklist that the desk has no words of its own for. Each follows its topic, and gets a full stop.
checklist:
  twilioWorks: Twilio akzeptiert das Konto; es wurde nichts gesendet
  modelWorks: es beantwortet die Anfrage des Chats
  searchWorks: Tavily antwortet
  notHTTPS: "{.url} ist kein HTTPS; Gästedaten werden also unverschlüsselt übertragen, und ChatGPT und Claude lehnen die Adresse ab"
  sharedProxy: alle Gäste teilen sich die Adresse Ihres Proxys und deren Nutzungsgrenzen. Nennen Sie ihn in GAUVENDI_TRUSTED_PROXIES
  noLimits: GAUVENDI_RATE_LIMITS steht auf off; nichts bremst also jemanden, der Buchungsnummern errät
  unreachable: "{.url} antwortet von hier aus nicht: {.why}"
  notReady: "der Server unter {.url} ist nicht bereit: {.why}"
  wrongAnswer: "{.url}/readyz antwortet mit HTTP {.status}. Prüfen Sie, ob der Server läuft und der Proxy auf ihn zeigt"
  openFile: jeder Benutzer dieses Rechners kann {.path} lesen, worin {.holds} stehen. Schützen Sie die Datei mit `chmod 600 {.path}`
  noServer: auf dieser Datenbank läuft keiner; es gehen also keine E-Mails hinaus, und kein Kalender wird gelesen. Starten Sie gauvendi-adapter
  otherSettings: er läuft mit anderen Einstellungen für E-Mail, SMS oder Zahlung. Starten Sie ihn neu, falls Sie sie geändert haben
  demoUnlisted: das Demohotel kann nicht aufgenommen werden; mit Ihrem eigenen steht hier, was die Formulare noch verlangen
  squareLogo: das von ChatGPT verlangt ein quadratisches Logo, und Ihres misst {.width} × {.height}
  challenge: das Formular von ChatGPT gibt Ihnen einen Token, der belegt, dass die Adresse Ihnen gehört. Tragen Sie ihn in GAUVENDI_OPENAI_CHALLENGE ein
  challengeUnserved: "{.url} liefert nicht den Token aus GAUVENDI_OPENAI_CHALLENGE. Starten Sie den Server neu, und lassen Sie Ihren Proxy diesen Pfad durchreichen"
  listable: Sie haben alles, was beide Formulare verlangen{if .longName}, müssen aber den Namen für ChatGPT auf 30 Zeichen kürzen{end}. Kein Verzeichnis sagt eine Aufnahme zu
  needAddress: beide brauchen eine öffentliche https://-Adresse. Tragen Sie Ihre unter Verbindungen ein
  needEmail: beide verlangen einen Kontakt für Rückfragen. Ergänzen Sie in den Hotelangaben eine E-Mail-Adresse
  needPrivacy: beide verlangen eine Datenschutzerklärung. Ergänzen Sie in den Hotelangaben ihren Link oder Text
  needLogo: beide verlangen ein Logo. Ergänzen Sie in den Hotelangaben ein quadratisches
  needTerms: das von ChatGPT verlangt Ihre AGB. Ergänzen Sie in den Hotelangaben deren Link oder Text
  needWebsite: das von ChatGPT verlangt Ihre Website. Ergänzen Sie sie in den Hotelangaben
  needCity: Assistenten erfahren nicht, in welchem Ort das Hotel liegt. Ergänzen Sie ihn in den Hotelangaben
  unnamedServices: Ihre Datenschutzerklärung nennt {list .services} nicht, wohin dieser Server Daten sendet
  unnamedPeriod: 'Ihre Datenschutzerklärung scheint die Löschfrist für Gästedaten ({count .months "month"}) nicht zu nennen'
  wrongConnection: "es funktioniert nicht{with .why}: {.}{end}. Prüfen Sie Ihre Angaben unter Verbindungen"
  deadKey: der Schlüssel zu {.manager} funktioniert nicht; neue Buchungen von dort fehlen hier also vielleicht. Erstellen Sie dort einen neuen Einladungscode und verbinden Sie erneut
  typeGone: "{.kind} ist einer Kategorie zugeordnet, die {.manager} nicht hat, und daher nicht buchbar. Ordnen Sie sie neu zu"
  guestsDetails: Gästedaten
  keys: Ihre Schlüssel
  noHotel: es ist noch kein Hotel gespeichert. Die Einrichtung legt eines an
  faults: "{.database} hat Fehler ({.faults}), die `gauvendi-core check` auflistet. Der erste: {.first}"
  unreadable: "{.source} ist nicht abrufbar; die Nächte können also doppelt verkauft werden: {.why}"
  unread: "{.source}: {.why}; die Nächte können also doppelt verkauft werden"
  read: '{.source}: {count .stays "comingStay"}'
  jobsGaveUp: "aufgegebene Aufgaben: {.jobs}. `gauvendi-core check` listet sie auf"
  overbooked: "Überbucht: {.what}"
  backlog: "Meldungen, die die Hotelsoftware nicht erreicht haben ({.events}): {.why}"
  pinnedDate: GAUVENDI_TODAY legt es auf den {.day} fest; Anreisen und Stornofristen übergehen also das echte Datum
  privateFeeds: mit GAUVENDI_ALLOW_PRIVATE_FEEDS kann ein Kalender unverschlüsselt übertragen werden oder in Ihr eigenes Netz weiterleiten
  keyOpens: der Schlüssel gilt für {.property} in {.manager}
  unwritable: "keine Buchung kann gespeichert werden: {.why}"
  lowSpace: auf dem Datenträger sind nur noch {.megabytes} MB frei, und ist er voll, kann niemand buchen
  lateMail: "E-Mails oder SMS wurden nicht gesendet ({.messages}); Reservierungen können also unbestätigt verfallen: {.why}"
