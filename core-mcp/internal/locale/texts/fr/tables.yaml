# Faults and notes of a spreadsheet's import. A fault follows its row and column. The English also names the command's flags.
table:
  rows: "{if .several}lignes{else}ligne{end} {.rows}"
  some: "{join .items}{with .more} et {.} de plus{end}"
  noDate: n’est pas une date ; écrivez-la comme 2027-12-24
  noSuchDate: n’est pas un jour du calendrier
  dayOrMonth: peut commencer par le jour ou par le mois
  notBetween: n’est pas entre {.min} et {.max}
  inRow: "{.cell} à la ligne {.row}"
  otherOrder: "{.cell} inverse le jour et le mois par rapport à {.other} ; écrivez toutes les dates de la même façon"
  dotted: Les dates avec des points ont été lues comme jour.mois.année.
  cancelledInCell: une cellule dit que ce séjour est annulé, mais aucun statut ne le dit ; écrivez « annulée » ou « confirmée » dans une colonne « statut »
  noStatus: "{.cell} n’est pas un statut ; écrivez « confirmée » ou « annulée »"
  unreadColumns: "Colonnes non lues : {.columns}."
  whosePrice: on ne sait pas à quelle chambre ce prix s’applique
  maybePerGuest: "{.cell} peut signifier que les prix sont par personne"
  weeks: la {.row} parle de semaines
  nightOrAll: ce peut être le prix d’une nuit ou de toutes
  perGuest: ce peut être un prix par personne
  readPerRoom: La colonne {.column} a été lue comme le prix de toute la chambre par nuit. S’il est par client, ajoutez « par personne » à son en-tête.
  noUnit: "{.cell} n’est pas une unité ; écrivez « nuit », « semaine », « personne » ou « personne par semaine »"
  zeroPrice: un prix de 0 offrirait la chambre ; pour fermer ces nuits, utilisez une règle du calendrier des prix
  differentRooms: cette colonne et la cellule de la ligne nomment des chambres différentes
  sameNights: la colonne {.column} fixe le prix des mêmes nuits ; omettez l’une des deux
  unreadClosed: "ceci n’est pas lu : les nuits ainsi fermées seraient en vente. Fermez-les par une règle du calendrier des prix"
  unreadPerson: ceci n’est pas lu, mais indique peut-être des prix par personne
  unreadSomeNights: ceci n’est pas lu, mais ressemble à un prix pour certaines nuits. Donnez-leur leurs propres lignes, avec des dates ou une colonne « jours »
  unreadKindPrice: ceci n’est pas lu, mais ressemble à un prix. S’il est celui d’un type de chambre, comme {.kind}, indiquez lequel
  tooManyCells: elle a plus de cellules que l’en-tête ; mettez entre guillemets toute valeur qui contient {.separator}
  passedOver: 'Sans lecture, {count .number "row"} {.what} : {.rows}.'
  withRemark: avec un titre ou une remarque
  withSums: avec des totaux
  withHeadings: avec les en-têtes répétés
  noSheet: le classeur n’a pas de feuille {.sheet} ; il a {.sheets}
  whichSheet: "plusieurs feuilles sont possibles : {.sheets}"
  emptyFile: le fichier est vide
  tooManyBooked: le tableau compte plus de {.max} chambres réservées ; scindez-le
  otherNote: la réservation qui commence à la ligne {.row} a une autre note ; écrivez-la sur une seule de ses lignes, ou à l’identique sur toutes
  badEarlier: "{.cell} n’est pas une chambre suivie du jour où le client l’a quittée, comme 11 until 2027-12-24"
  noRoomNumber: "{.cell} n’est pas un numéro de chambre"
  noSuchDay: "{.cell} n’est pas un jour du calendrier"
  badLeaving: la chambre {.room} doit être quittée après le {.after} et avant le départ, le {.departure}
  followsItself: la chambre {.room} se suit elle-même ; ne gardez que le dernier jour
  presentRoom: un client qui a changé de chambre doit avoir le numéro de l’actuelle dans la colonne de la chambre
  ownRoom: la chambre {.room} est celle de la ligne ; n’indiquez que les précédentes
  moveToCome: le {.day} est à venir ; pour un changement prévu, écrivez une ligne par chambre
  sharedNight: la nuit du {.night} est à la fois la dernière de la ligne {.first} et la première de la ligne {.second}
  laterWins: Comme dans tout export, « to » est la dernière nuit. Donc {.shared}, et la dernière ligne l’emporte.
  twins: ceci n’est pas lu, et sans cela les {.rows} donnent deux prix aux mêmes nuits, dont le dernier l’emporterait{if .byGuests}. Les prix selon le nombre de clients vont sur une ligne, sous « 1 personne », « 2 personnes » et ainsi de suite{end}
  namesNoRoom: La ligne {.row} ne nomme aucune chambre, et ne vaut donc pas pour celles qui ont leur propre prix, comme {.kind}. Au besoin, nommez-les dans une colonne « chambres ».
  roomRateUnit: le prix propre d’une chambre vaut pour toute la chambre et une nuit. Un tableau de tarifs accepte des prix par personne ou par semaine
  totalUnit: un total vaut pour toute la chambre et tout le séjour
  rateUnit: un tableau a des prix par nuit ou par semaine ; écrivez les autres dans le fichier de l’hôtel
  wrongUnit: le champ « {.field} » ne peut pas avoir cette unité
  needNumber: le numéro de la chambre
  needCapacity: le nombre de couchages
  needRoom: la chambre ou le type réservé
  needArrival: le jour d’arrivée
  needDeparture: le jour du départ
  needFirstNight: la première nuit
  needLastNight: la dernière nuit
  needPrice: le prix
  noColumn: aucune colonne n’indique {.what}{.hints}. Ajoutez-en une
  takenAs: "({.heading} est le champ « {.field} »)"
  roomOrCount: la chambre réservée, ou le nombre de chambres
  departureOrNight: le jour du départ, ou la nuit précédente
  either: ce peut être {.what}
  thisOrThat: cette colonne ou la colonne {.column} peut être le champ « {.field} »
  unknownHeading: la colonne {.heading} est indiquée, mais cette ligne, prise pour l’en-tête, a {.headings}
  chosenTwice: cette colonne et la colonne {.column} sont choisies pour le même champ (« {.field} »)
  unreadSeason: ceci n’est pas lu, mais ressemble à un prix de saison, qui va dans un tableau de tarifs
  unreadPrice: ceci n’est pas lu, mais ressemble à un prix
  tooManyRooms: le tableau compte plus de {.max} chambres
  roomTwice: la chambre {.room} figure aussi à la ligne {.row}
  noRooms: le tableau a un en-tête mais aucune chambre, et un hôtel en a besoin d’au moins une
  stillNamed: il manque au tableau {if .kind}le type{else}la chambre{end} {.name}, que l’hôtel utilise sous {.section}. Gardez cette entrée dans le tableau, ou retirez-la d’abord de là
  zeroRate: un prix de 0 offrirait la chambre ; laissez la cellule vide si son prix vient des tarifs
  kindDiffers: la ligne {.row} a le même identifiant de type, mais un autre nom, capacité, prix, description ou équipement ; alignez-les, ou videz cette cellule
  oneKind: Les chambres qui ne diffèrent que par {.columns} forment un seul type. Si les clients choisissent selon cela, faites lire cette colonne comme équipement.
  noWholeNumber: "{.cell} n’est pas un nombre entier de {.min} à {.max}"
  badParties: "{.cell} doit donner chaque nombre d’adultes une seule fois, comme 1: 110 | 2: 160"
  noPackage: "{.cell} n’est pas une des formules de l’hôtel : {.choices}"
  referenceTaken: la référence {.reference} est déjà celle de la réservation {.number}, avec un autre client et un autre séjour ; donnez-en une autre à cette ligne
  empty: la cellule est vide
  tooLong: le texte dépasse {.max} caractères
  invisible: "{.cell} contient des caractères de contrôle invisibles ; saisissez-le de nouveau"
  errorCell: "{.cell} est une erreur du tableur, pas une valeur"
  notesTooLong: les notes de cette réservation dépassent ensemble {.max} caractères
  payout: La colonne {.column} a été prise pour le total. C’est ce que verse le portail, soit moins que ce que le client a payé.
  pending: "Les réservations en attente comptent comme confirmées, pour que leurs chambres ne soient pas revendues : {.rows}."
  sharedTotal: "Plusieurs chambres d’une ligne se partagent le total à parts égales, et les clients selon leurs lits : {.rows}."
  crowded: "Plus de clients que de couchages : {.rows}."
  miscounted: "Le nombre de nuits ne correspond pas aux dates, qui ont été retenues : {.rows}."
  unpaid: "Aucun paiement n’a été saisi là où le tableau ne dit pas combien a été payé : {.rows}."
  unpriced: "Sans total, une nouvelle réservation reçoit le prix de l’hôtel : {.rows}."
  strangeCodes: "L’hôtel n’a pas d’offre avec ce code promotionnel, qui n’est donc pas repris : {.rows}."
  eachOrAll: ce peut être le prix de chaque chambre ou de toutes ; écrivez une ligne par chambre
  merged: "la cellule est fusionnée avec celle du dessus : ce peut être le prix de chaque chambre ou de toutes ; donnez le sien à chaque ligne"
  totalTooLarge: le total est trop élevé
  lostDigits: "{.cell} a perdu des chiffres dans un tableur ; mettez la colonne au format texte et saisissez-le de nouveau"
  noEmail: "{.cell} n’est pas une adresse e-mail unique ; corrigez-la ou videz la cellule"
  yesOrNo: "{.cell} n’est ni oui ni non"
  beforeFirstNight: le {.day} précède la première nuit, le {.first}
  notAfterArrival: le {.day} n’est pas après l’arrivée, le {.arrival}
  stayTooLong: le {.day} est plus de {.max} nuits après l’arrivée, le {.arrival}
  noAge: "{.cell} n’est pas un âge de 0 à {.max}"
  tooManyAges: il y a plus d’âges que d’enfants sur la ligne
  noTime: "{.cell} n’est pas une date et heure comme 2027-12-24T18:30:00Z"
  noAmount: n’est pas un montant ; écrivez-le comme 1234,50
  whichMark: peut contenir un séparateur décimal ou de milliers
  otherCurrency: n’est pas dans la devise de l’hôtel, {.currency}
  tooLarge: est trop élevé
  decimals: a plus de décimales que les {.digits} de {.currency}
  notConverted: la devise de l’hôtel est {.currency}, et les montants ne sont pas convertis
  strangeCurrency: "{.cell} n’est pas la devise de l’hôtel, {.currency}, et les montants ne sont pas convertis"
  noTick: "{.cell} n’est ni oui ni non ; écrivez x ou oui, ou laissez la cellule vide"
  noFeature: "{.cell} n’est pas le nom d’un équipement ; séparez-les par des virgules"
  tooManyFeatures: un hôtel peut avoir au plus {.max} équipements
  newFeatures: "Nouveaux équipements : {.features}. Marquez comme indispensables ceux dont un client ne peut se passer, comme l’accès en fauteuil roulant."
  unreadCancelled: ceci n’est pas lu, mais dit d’un séjour qu’il est annulé
  unreadWhichCancelled: ceci n’est pas lu, mais indique peut-être les séjours annulés
  unreadStatus: ceci n’est pas lu, mais ressemble à un statut, et un séjour annulé compterait comme confirmé
  unreadRooms: ceci n’est pas lu, mais nomme des chambres, qui resteraient en vente. Écrivez toutes celles d’une ligne dans une cellule, comme 3, 4
  unreadRoomCount: ceci n’est pas lu, mais indique peut-être le nombre de chambres réservées
  unreadReference: ceci n’est pas lu, mais ressemble à une référence, sans laquelle un séjour modifié serait importé deux fois
  unreadHigher: ceci n’est pas lu, mais dépasse {.column}, qui serait pris pour le total
  byThePerson: c’est un prix par personne, et une réservation a besoin du total de son séjour, dans une colonne à part
  unreadAmount: ceci n’est pas lu, mais ressemble à un montant
  noRoom: la chambre manque
  ambiguousKind: "{.kinds} types de chambre s’appellent {.cell} ; écrivez un numéro de chambre, ou l’identifiant d’un type, comme {.example}"
  tooManyInRow: une ligne peut avoir au plus {.max} chambres
  countedOtherwise: la ligne compte {.counted} chambres, mais en nomme {.named} ; nommez-les toutes, avec des virgules
  datesAcross: les dates sont à l’horizontale, et chacune doit avoir sa ligne. Pivotez le tableau (copiez-le, puis Collage spécial, Transposer) et écrivez « dates » au-dessus
  tooManyRates: le tableau compte plus de {.max} tarifs
  refusesShorter: cela refuserait les séjours plus courts
  noRates: le tableau a un en-tête mais aucun tarif ; pour les supprimer tous, passez par les réglages
  gaps: "Un type dont la cellule est vide garde son prix habituel, et n’est pas fermé : {.rows}."
  weekly: Les prix à la semaine valent pour des semaines entières. Les autres nuits coûtent leur prix par nuit, et sans lui ne sont pas en vente.
  personal: Les prix par personne sont payés par chaque client, enfants compris, sauf si vos prix pour les enfants en décident autrement.
  replacesMinimums: La colonne {.column} remplace les séjours minimums de l’hôtel.
  noPeriod: "{.cell} ne contient pas deux dates ; écrivez-les comme 2027-07-01 - 2027-08-31"
  notAfterFirstNight: le {.day} n’est pas après la première nuit, le {.first}
  priceAndPercent: une ligne a un prix ou un pourcentage, pas les deux
  noPrice: le prix manque
  noPercent: "{.cell} n’est pas un pourcentage de {.min} à {.max}"
  noWeekdays: "{.cell} n’est pas une liste de jours de la semaine ; écrivez-les comme « vendredi, samedi » ou « lundi-jeudi »"
  partOfKind: la chambre {.room} ne figure pas, mais se vend au même prix que les autres de {.kind} ; écrivez {.id} pour toutes
  unknownRoom: "{.cell} n’est ni un numéro de chambre ni un type, comme {join .kinds}"
  leftAlone: "Laissées telles quelles malgré le tableau, car créées ou modifiées ici : {.rows}. Modifiez-les à la réception."
  unlisted: "Importées auparavant, absentes de ce tableau et occupant encore une chambre : {.numbers}. Annulez celles qui n’existent plus, par le statut « annulée » ou à la réception."
  written: 'ligne {.row} : {or .guest "sans nom"}, {.place}{with .more} et {count . "moreRoom"}{end}, {.stay}, {.total}{with .paid} (payé : {.}){end}, {.status}'
  fewerRooms: la réservation {.number} a {.has} chambres, et le tableau en indique {.listed} ; gardez une ligne par chambre, avec le statut « annulée » le cas échéant
  overlap: ce séjour dans la chambre {.room} ({.stay}) chevauche celui de la ligne {.row} ({.other})
  moved: 'Pour loger tout le monde, une autre chambre du même type a été attribuée à {count .moves "booking"}.'
  kindFull: "il ne reste aucune chambre de type {.kind} {.stay} ; chevauchement : {.rows}"
  damaged: le fichier n’est pas un classeur .xlsx, ou il est endommagé ; ouvrez-le dans votre tableur et enregistrez-le en .xlsx ou CSV
  longText: le classeur contient un texte de plus de {.mebibytes} Mio en un endroit ; raccourcissez-le, ou enregistrez la feuille en CSV
  unpacksTooLarge: décompressé, le classeur dépasse {.mebibytes} Mio, ou {.times} fois sa taille ; enregistrez la feuille en CSV, ou scindez-le
  openQuote: "ligne {.row}, colonne {.column} : un guillemet s’ouvre ici et n’est jamais fermé"
  fileTooLarge: le fichier dépasse {.mebibytes} Mio ; scindez-le
  oldExcel: c’est un ancien fichier Excel (.xls) ou un fichier protégé ; enregistrez-le en .xlsx ou CSV, sans mot de passe
  pdf: c’est un PDF, pas un tableau ; enregistrez le tableau en .xlsx ou CSV
  undecodable: "le texte du fichier ne peut pas être décodé : {.cause}"
  damagedLetters: la ligne {.line} a des lettres qui n’existent pas dans l’encodage du fichier ; réenregistrez-le en « CSV UTF-8 »
  foreignLetters: la ligne {.line} a des lettres qui ne semblent ni UTF-8 ni Windows-1252 ; enregistrez le fichier en « CSV UTF-8 »
  tooManyRows: le tableau compte plus de {.rows} lignes ou {.cells} cellules ; scindez-le
  tooWide: la ligne {.row} a plus de {.max} colonnes
  place: ligne {.row}{with .column}, colonne {.}{end}
