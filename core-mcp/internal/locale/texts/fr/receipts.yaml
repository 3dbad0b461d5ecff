# What a booking's history says under the name of each write.
receipt:
  cardSaved: le client a enregistré une carte
  cardForgotten: la carte enregistrée ne peut plus être débitée
  cardLink: lien pour enregistrer une carte
  payLink: lien de paiement de {.amount}
  linkEnded: le paiement a échoué ou son lien a expiré
  refundWaits: "remboursement de {.amount} en attente : {.why}"
  refundSent: remboursement de {.amount}
  chargeOrdered: "{.amount} des frais, sur la carte enregistrée"
  chargeFailed: "débit de {.amount} non effectué : {.why}"
  managerAnswered: "le channel manager a répondu : {.reply}"
  guarantee: '{if eq .guarantee "email"}e-mail{else if eq .guarantee "card"}carte{else if eq .guarantee "transfer"}virement{else if eq .guarantee "payment"}paiement{else}garantie{end}'
  method: '{if eq .method "cash"}espèces{else if eq .method "card"}carte{else if eq .method "transfer"}virement{else if eq .method "online"}en ligne{else}autre{end}'
  presence: '{if eq .presence "expected"}client attendu{else if eq .presence "arrived"}client arrivé{else if eq .presence "left"}client parti{else}client non présenté{end}'
  total: total {.total}
  instant: "{.time}"
  scheduled: "{.booked} ; au plus {.max}"
  note: "{if .removed}note privée supprimée{else}nouvelle note privée{end}"
  marked: '{if .reinstated}non-présentation et ses frais annulés ; {end}{say "receipt.presence" .}'
  heldForTransfer: en attente d’un virement jusqu’au {.until}
  asked: demande de {.amount}, à payer au plus tard le {.day}
  cancelled: "{with .only}chambre {.} seulement ; {end}{if .waived}frais offerts{else}frais {.fee}{end}{with .refund} ; remboursement {.}{end}"
  waived: frais de {.fee} offerts{with .refund} ; remboursement {.}{end}
  secured: 'l’attente du channel manager est finie ; le client peut confirmer par {say "receipt.guarantee" .} jusqu’au {.until}'
  waitsAgain: pas de chambre dans le channel manager ; de nouveau en attente
  confirmedAfterWait: confirmée après l’attente du channel manager
  confirmedByMoney: "{.money}, ce qui confirme la réservation"
  confirmed: 'confirmée {if .without}sans{else}par{end} {say "receipt.guarantee" .}{with .amount} de {.}{end}'
  received: "de {.channel} : {.booked}"
  revised: "sur {.channel} : {.booked}"
  withdrawn: annulée sur {.channel}
  seated: la chambre {.room} s’est libérée
  yielded: encore en attente, elle a cédé la place à un séjour vendu par un autre canal
  rejected: "non effectuée : le channel manager l’a refusée, bien qu’il semble avoir la chambre"
  notHad: "non effectuée : le channel manager {if .declined}n’a pas de chambre{else}n’a pas répondu à temps{end}"
  ranOut: 'expirée alors qu’elle était {if eq .status "scheduled"}programmée{else}en attente{end}'
  madeWay: de la chambre {.from} à la chambre {.to}, pour faire place à un autre séjour
  placed: "{if .moved}de la chambre {.from} à la {end}chambre {.to}{with .night} à partir de la nuit du {.}{end}{if .pinned}, fixée{else if .wasPinned}, qui n’est plus fixée{end}"
  money: '{if eq .kind "paid"}paiement{else}remboursement{end} de {.amount}{if .undone} annulé{end} ({say "receipt.method" .})'
  erased: les données personnelles du client
  disconnected: "{.manager} est déconnecté : {.number} se modifie désormais ici"
  changeWaits: une modification ({.stay}, total {.total}) attend le channel manager
  changeWithdrawn: le client a retiré la modification en attente
  changeDropped: 'la modification en attente n’a pas été faite : {if eq .answer "declined"}pas de chambre{else if eq .answer "rejected"}refusée{else}pas de confirmation{end}'
