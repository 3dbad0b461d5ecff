# Findings of the checklist that the desk has no words of its own for. Each follows its topic, and gets a full stop.
checklist:
  twilioWorks: Twilio accepte le compte ; rien n’a été envoyé
  modelWorks: il répond à la demande du chat
  searchWorks: Tavily répond
  notHTTPS: "{.url} n’est pas en HTTPS : les données des clients circulent en clair, et ChatGPT et Claude la refusent"
  sharedProxy: tous les clients partageront l’adresse de votre proxy et ses limites d’usage. Indiquez-le dans GAUVENDI_TRUSTED_PROXIES
  noLimits: "GAUVENDI_RATE_LIMITS vaut off : rien ne freine celui qui devine des numéros de réservation"
  unreachable: "{.url} ne répond pas d’ici : {.why}"
  notReady: "le serveur à l’adresse {.url} n’est pas prêt : {.why}"
  wrongAnswer: "{.url}/readyz répond HTTP {.status}. Vérifiez que le serveur tourne et que le proxy pointe vers lui"
  openFile: tout utilisateur de cette machine peut lire {.path}, qui contient {.holds}. Protégez-le avec `chmod 600 {.path}`
  noServer: "aucun ne tourne sur cette base de données : aucun e-mail ne part et aucun calendrier n’est lu. Démarrez gauvendi-adapter"
  otherSettings: il tourne avec d’autres réglages d’e-mail, de SMS ou de paiement. Redémarrez-le si vous les avez modifiés
  demoUnlisted: l’hôtel de démonstration ne peut pas y figurer ; avec le vôtre, vous verrez ici ce que leurs formulaires demandent encore
  squareLogo: celui de ChatGPT demande un logo carré, et le vôtre fait {.width} sur {.height}
  challenge: le formulaire de ChatGPT vous donne un jeton qui prouve que l’adresse est à vous. Mettez-le dans GAUVENDI_OPENAI_CHALLENGE
  challengeUnserved: "{.url} ne renvoie pas le jeton de GAUVENDI_OPENAI_CHALLENGE. Redémarrez le serveur, et laissez votre proxy transmettre ce chemin"
  listable: vous avez ce que demandent les deux formulaires{if .longName}, mais il faut raccourcir le nom à 30 caractères pour ChatGPT{end}. Aucun annuaire ne garantit l’inscription
  needAddress: les deux exigent une adresse https:// publique. Saisissez la vôtre sous Connexions
  needEmail: les deux demandent un contact d’assistance. Ajoutez une adresse e-mail aux informations de l’hôtel
  needPrivacy: les deux demandent une politique de confidentialité. Ajoutez son lien ou son texte aux informations de l’hôtel
  needLogo: les deux demandent un logo. Ajoutez-en un carré aux informations de l’hôtel
  needTerms: celui de ChatGPT demande vos conditions générales. Ajoutez leur lien ou leur texte aux informations de l’hôtel
  needWebsite: celui de ChatGPT demande votre site web. Ajoutez-le aux informations de l’hôtel
  needCity: les assistants ne savent pas dans quelle ville est l’hôtel. Ajoutez-la aux informations de l’hôtel
  unnamedServices: votre politique de confidentialité ne mentionne pas {list .services}, à qui ce serveur envoie des données
  unnamedPeriod: 'votre politique de confidentialité ne semble pas dire que les clients sont effacés après {count .months "month"}'
  wrongConnection: "cela ne fonctionne pas{with .why} : {.}{end}. Vérifiez ce que vous avez saisi sous Connexions"
  deadKey: "la clé de {.manager} ne fonctionne pas : ses nouvelles réservations peuvent manquer ici. Créez-y un nouveau code d’invitation, et reconnectez-vous"
  typeGone: le type {.kind} est associé à un type que {.manager} n’a pas, et n’est donc pas réservable. Associez-le de nouveau
  guestsDetails: des données de clients
  keys: vos clés
  noHotel: aucun hôtel n’est encore enregistré. Le guide de configuration en crée un
  faults: "{.database} contient des erreurs ({.faults}), que `gauvendi-core check` énumère. La première : {.first}"
  unreadable: "impossible de lire {.source}, dont les nuits peuvent être vendues deux fois : {.why}"
  unread: "{.source} : {.why} ; ses nuits peuvent donc être vendues deux fois"
  read: '{.source} indique {count .stays "comingStay"}'
  jobsGaveUp: "tâches abandonnées : {.jobs}. `gauvendi-core check` les énumère"
  overbooked: "Surréservation : {.what}"
  backlog: "messages non parvenus au logiciel de l’hôtel ({.events}) : {.why}"
  pinnedDate: "GAUVENDI_TODAY la fixe au {.day} : les arrivées et les délais d’annulation ignorent la vraie date"
  privateFeeds: avec GAUVENDI_ALLOW_PRIVATE_FEEDS, un calendrier peut circuler en clair ou rediriger vers votre propre réseau
  keyOpens: la clé donne accès à {.property} dans {.manager}
  unwritable: "aucune réservation ne peut être enregistrée : {.why}"
  lowSpace: il ne reste que {.megabytes} Mo sur le disque, et les réservations s’arrêtent quand il est plein
  lateMail: "des e-mails ou SMS ne sont pas partis ({.messages}), des options peuvent donc expirer sans confirmation : {.why}"
